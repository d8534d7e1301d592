"""HTTP: reading a request, authenticating it, routing it, and striking it with a fault."""

import json
import socket
import sys
import time
import traceback
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import jwt

from tests.fake_github import graphql_api, pages, rest_apps, rest_issues, rest_repository  # noqa: F401
from tests.fake_github.accounts import Caller, now, private_key
from tests.fake_github.routing import API, ROUTES, Reply, Request, error, find_repository, not_found


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, github):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.github = github
        self.connections = set()

    def handle_error(self, request, client_address):
        # Tests kill clients in mid-request.
        if not isinstance(sys.exception(), OSError):
            self.github.crashes.append(traceback.format_exc())

    def stop(self):
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def handle(self):
        self.server.connections.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def log_message(self, *args):
        pass

    def serve(self):
        reply = _answer(self.server.github, self._read())
        if reply.status == 0:
            self.close_connection = True
            return
        content_type, body = reply.encode()
        self.send_response(reply.status)
        headers = {"Content-Type": content_type, "Content-Length": len(body), **reply.headers}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = serve

    def _read(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        length = int(headers.get("content-length", 0))
        raw = self.rfile.read(length)
        if len(raw) < length:
            raise ConnectionError
        is_form = "urlencoded" in headers.get("content-type", "")
        body = dict(parse_qsl(raw.decode())) if is_form else json.loads(raw or "null")
        url = urlsplit(self.path)
        path = "/graphql" if url.path == "/api/graphql" else url.path.removeprefix(API)
        request = Request(self.command, path, dict(parse_qsl(url.query)), body, headers)
        request.github, request.on_api, request.at = (
            self.server.github,
            path != url.path,
            time.time(),
        )
        return request


def _answer(github, request):
    with github.lock:
        github.requests.append(request)
        fault = github.fault_for(request)
    reply = _serve(github, request) if fault is None or fault.after_write else None
    if fault:
        deadline = time.monotonic() + fault.seconds
        while time.monotonic() < deadline and any(fault is each for each in github.faults):
            time.sleep(0.01)
        if fault.status is not None:
            page = "<html>Unicorn!</html>"
            reply = (
                error(fault.status, fault.message) if fault.message else Reply(fault.status, page)
            )
    reply = reply or _serve(github, request)
    request.status, request.reply = reply.status, reply.body
    return reply


def _serve(github, request):
    with github.changing(in_background=True):
        try:
            request.caller = _authenticate(github, request)
        except Reply as refusal:
            return refusal
        return github.metered(request, lambda: _route(request))


def _authenticate(github, request):
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if not token or not request.on_api:
        return Caller("anonymous")
    if scheme == "Bearer" and token.startswith("eyJ"):
        try:
            key = jwt.Key.load(private_key().public_key(), "RS256")
            claims = jwt.decode(
                token, key, ["RS256"], issuer=[str(github.app.id), github.app.client_id]
            )
        except jwt.PyJWTError:
            raise error(401, "A JSON web token could not be decoded") from None
        if claims["exp"] > time.time() + 600:
            raise error(401, "'Expiration time' claim ('exp') is too far in the future")
        return Caller("app", github.app.login)
    caller = github.tokens.get(token)
    if caller is None or (caller.expires_at and caller.expires_at <= now()):
        raise error(401, "Bad credentials")
    if caller.installation and caller.installation.id not in github.installations:
        raise error(401, "Bad credentials")
    if caller.installation and caller.installation.suspended_at:
        raise error(403, "This installation has been suspended")
    return caller


def _route(request):
    for method, on_api, pattern, handler in ROUTES:
        if (method, on_api) == (request.method, request.on_api) and (
            match := pattern.fullmatch(request.path)
        ):
            arguments = {name: unquote(text) for name, text in match.groupdict().items() if text}
            try:
                if "repo" in arguments:
                    arguments["repo"] = find_repository(request, arguments["repo"])
                return handler(request, **arguments)
            except Reply as refusal:
                return refusal
    return not_found()
