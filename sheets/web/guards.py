"""Who may use the page. There is no login, so other sites open in the browser are kept out."""

import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sheets.web.address import Address

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guarded(app: ASGIApp, address: Address) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        answer = _turned_away(HTTPConnection(scope), address) or app
        await answer(scope, receive, send_with_headers)

    return guard


def _turned_away(visit: HTTPConnection, address: Address) -> Response | None:
    host = visit.headers.get("host", "")
    if _host_name(host) not in address.hosts:
        return PlainTextResponse("This page answers only at the address that it printed.", 403)
    own = visit.headers.get("origin", f"http://{host}") == f"http://{host}"
    own &= visit.headers.get("sec-fetch-site", "none") in ("same-origin", "none")
    if not own and visit.scope.get("method") not in ("GET", "HEAD"):
        return PlainTextResponse("Another site may not change anything here.", 403)
    return _without_secret(visit, address) if address.secret else None


def _host_name(host: str) -> str | None:
    try:
        return None if "@" in host else urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def _without_secret(visit: HTTPConnection, address: Address) -> Response | None:
    """The link's secret is traded for a cookie, so that it does not linger in the address bar."""
    cookie = f"sheets-{address.port}"

    def knows(given: str) -> bool:
        return secrets.compare_digest(given.encode(), address.secret.encode())

    if knows(visit.query_params.get("key", "")):
        onward = RedirectResponse("/", 303)
        onward.set_cookie(cookie, address.secret, httponly=True, samesite="lax")
        return onward
    if knows(visit.cookies.get(cookie, "")):
        return None
    return PlainTextResponse("Open the whole link that the GM's computer printed, or scan it.", 403)
