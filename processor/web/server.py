"""Listening on a port, with waitress."""

import ipaddress
import logging
import os
import socket
import threading
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from processor.core.problems import refusal
from processor.web.memory import share_one_heap

LOOPBACK = "127.0.0.1"

_THREADS = 32
_CONNECTIONS = 400  # Windows can wait on 512 sockets.
_IDLE_S = 30


class WebServer:
    """The port is taken at once, so that its address can be given out before it is run."""

    def __init__(self, app: Flask, host: str, port: int | None, usual_port: int) -> None:
        """With no `port`, the usual one, or any free one if that is taken."""
        logging.getLogger("waitress").setLevel(logging.CRITICAL + 1)  # Its lines hold addresses.
        share_one_heap()
        listener = _listen(host, port, usual_port)
        self.address = f"http://{_reached_as(host)}:{listener.getsockname()[1]}"
        self._sockets: dict[int, Any] = {}
        self._server: Any = create_server(
            app,
            map=self._sockets,
            sockets=[listener],
            threads=_THREADS,
            connection_limit=_CONNECTIONS,
            channel_timeout=_IDLE_S,
            cleanup_interval=_IDLE_S // 3,
            # A body a little too large is read, so that its sender can be told so in words.
            max_request_body_size=2 * app.config["MAX_CONTENT_LENGTH"],
            max_request_header_size=32_768,
            ident="flagplot",
        )
        self._thread = threading.Thread(target=self._server.run, name="server", daemon=True)

    def run(self) -> None:
        """Serve until Ctrl-C."""
        self._server.run()

    def start(self) -> "WebServer":
        """Serve in the background, until `stop`."""
        self._thread.start()
        return self

    def stop(self) -> None:
        self._server.task_dispatcher.shutdown()
        pulled = threading.Event()

        def close() -> None:
            pulled.wait()  # A reply may wake the loop first, and the trigger is one of the sockets.
            wasyncore.close_all(self._sockets)

        self._server.trigger.pull_trigger(close)
        pulled.set()
        self._thread.join()


def _listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port is None:
        with suppress(OSError):
            return socket.create_server((host, usual_port), family=family)
    try:
        return socket.create_server((host, port or 0), family=family)
    except OSError as error:
        code = error.errno or 0
        why = os.strerror(code) if code > 0 else "there is no such address"
        raise refusal(
            f"flagplot cannot listen on {host}, port {port or 0}: {why}.",
            "Is it running already? If not, choose another with --port or --host.",
        ) from None


def _reached_as(host: str) -> str:
    """A name for others to use. One that means every address is no use to them."""
    with suppress(ValueError):
        if ipaddress.ip_address(host).is_unspecified:
            return socket.gethostname()
    return f"[{host}]" if ":" in host else host
