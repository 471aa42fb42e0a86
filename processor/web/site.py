"""What every server here shares: its templates, its headers, and plain words for a fault."""

import base64
import hashlib
import logging
import re
import threading
from functools import cache
from pathlib import PurePosixPath

from flask import Flask, Response, abort, render_template, request
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from processor import formats
from processor.core.problems import Refusal, system_cause
from processor.game import AwaitingResults

DRAWING = threading.RLock()
"""Fonts and charts are for one thread at a time. Take it before a campaign's lock, never after."""

TEXT, HTML = "text/plain; charset=utf-8", "text/html; charset=utf-8"

_TYPES = {
    ".html": HTML,
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_INLINE = re.compile(rb"<(script|style)\b([^>]*)>(.*?)</\1>", re.DOTALL | re.IGNORECASE)
_POLICY = (
    "default-src 'none'; script-src {script}; style-src {style}; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src data:; connect-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_TROUBLES = {
    400: ("That was not understood", "Go back, reload the page and try again."),
    404: ("There is no such page", "If this is your private link, ask the umpire for it again."),
    413: ("That is too large", "Is it the right file?"),
    429: ("Too many requests", "Nothing was stored. Wait a few seconds, then try again."),
    503: ("Not just now", "Nothing was changed. Try again, and tell the umpire if it goes on."),
}

_log = logging.getLogger(__name__)


def new_site(*, most_bytes: int, referrer: str = "no-referrer") -> Flask:
    """An application with no routes. It logs no address, since an address may hold a token."""
    app = Flask(__name__, template_folder=formats.bundled("templates") / "web", static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=most_bytes, MAX_FORM_MEMORY_SIZE=most_bytes)
    app.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    app.url_map.merge_slashes = False
    app.jinja_options = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals["verbatim"] = lambda name: Markup(asset(name).decode())

    @app.after_request
    def guard(response: Response) -> Response:
        page = response.get_data() if response.mimetype == "text/html" else b""
        response.headers["Content-Security-Policy"] = _policy(page)
        response.headers["Referrer-Policy"] = referrer
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["X-Robots-Tag"] = "noindex, nofollow"
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.errorhandler(Exception)
    def explain(error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return trouble(404 if error.code == 405 else error.code or 400)
        _log.warning("A page could not be served. %s", " ".join(in_words(error)))
        return trouble(503)

    return app


def trouble(status: int, title: str = "", advice: str = "") -> Response:
    """A page for a person, or one line for a script."""
    usual = _TROUBLES.get(status, _TROUBLES[400])
    title, advice = title or usual[0], advice or usual[1]
    if "text/html" in request.headers.get("Accept", ""):
        page = render_template("trouble.html.j2", title=title, advice=advice)
        response = Response(page, status, content_type=HTML)
    else:
        response = Response(f"{title}. {advice}\n", status, content_type=TEXT)
    if status in (429, 503):
        response.headers["Retry-After"] = "5"
    return response


def in_words(error: Exception) -> list[str]:
    """What went wrong, for the umpire alone."""
    if isinstance(error, Refusal):
        return [str(problem) for problem in error.problems]
    if isinstance(error, AwaitingResults):
        return [f"Turn {error.standing.current} waits for the results of battle."]
    if isinstance(error, OSError):
        return [system_cause(error)]
    _log.debug("A fault", exc_info=error)
    return [f"flagplot met a fault of its own ({type(error).__name__}). No turn is ever half made."]


def file_response(name: str, content: bytes | None) -> Response:
    if content is None:
        abort(404)
    return Response(content, content_type=_TYPES.get(PurePosixPath(name).suffix, TEXT))


@cache
def asset(name: str) -> bytes:
    return (formats.bundled("templates") / "web" / name).read_bytes()


def _policy(page: bytes) -> str:
    """Only a page's own scripts and styles run, and they can reach no other host."""
    allowed = {"script": ["'self'"], "style": ["'self'"]}
    for tag, attributes, body in _INLINE.findall(page):
        if body and b"application/json" not in attributes:
            as_parsed = body.replace(b"\r\n", b"\n")
            digest = base64.b64encode(hashlib.sha256(as_parsed).digest()).decode()
            allowed[tag.decode().lower()].append(f"'sha256-{digest}'")
    return _POLICY.format(**{tag: " ".join(dict.fromkeys(each)) for tag, each in allowed.items()})
