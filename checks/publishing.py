"""Publishes the web page as its workflow does, on a server of this machine."""

import functools
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browsing import PAGE
from press import ROOT, run


class Files(SimpleHTTPRequestHandler):
    def end_headers(self):
        # GitHub Pages lets a browser keep a file for ten minutes.
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        pass


def publish(page=PAGE):
    """Writes the site, in a folder of the server's as a repository's is."""
    run("node", ROOT / "web/build/site.js", "served/cards", page)


@contextmanager
def serving(port=0):
    """Gives the site's address, for as long as the server runs."""
    handler = functools.partial(Files, directory=Path("served").resolve())
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/cards/"
        finally:
            server.shutdown()
