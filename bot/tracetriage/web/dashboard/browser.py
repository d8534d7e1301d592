"""What the browser is told to keep the dashboard safe: cookies, CSRF and response headers."""

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface
from flask_wtf.csrf import CSRFProtect

from tracetriage.web.dashboard.access import LINK_SESSION
from tracetriage.web.dashboard.current import base_url, services

csrf = CSRFProtect()
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
    " connect-src 'self'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'"
)


class _Cookies(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        """Plain HTTP on loopback has to work too, so this is decided for each request."""
        return base_url().startswith("https:")


def protect(app: Flask, cookie_key: str) -> None:
    """Set the app up. `csrf.protect` is left to the guard, since the webhook must not call it."""
    app.secret_key = cookie_key
    app.session_interface = _Cookies()
    app.config.update(
        SESSION_COOKIE_NAME="tracetriage",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=LINK_SESSION,
        WTF_CSRF_CHECK_DEFAULT=False,
        WTF_CSRF_TIME_LIMIT=None,
        # It compares the referrer with the Host header, which a proxy often rewrites.
        WTF_CSRF_SSL_STRICT=False,
    )
    csrf.init_app(app)
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    to_github = f" {services().config.web_url}" if request.blueprint == "setup" else ""
    response.headers["Content-Security-Policy"] = _POLICY + to_github
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
