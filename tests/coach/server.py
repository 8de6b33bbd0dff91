"""A chat server on this machine that says what a test tells it to."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple

SILENCE = object()


class Raw(NamedTuple):
    status: int
    body: str = ""
    location: str = ""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((dict(self.headers), request))
        reply = self.server.reply_to(json.loads(request["messages"][-1]["content"]))
        if reply is SILENCE:
            self.server.closing.wait()
            return
        if not isinstance(reply, Raw):
            content = json.dumps(reply) if isinstance(reply, dict) else reply
            reply = Raw(200, json.dumps({"choices": [{"message": {"content": content}}]}))
        self.send_response(reply.status)
        self.send_header("Location", reply.location)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(reply.body.encode())

    def log_message(self, *_):
        pass


class ChatServer(ThreadingHTTPServer):
    def __init__(self, reply_to):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.reply_to, self.requests, self.closing = reply_to, [], Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


def ruling(verdict, quote, reason="It means the same."):
    return {"reason": reason, "reason_zh": "意思相同。", "verdict": verdict, "quote": quote}


def hearing(**said):
    spoken = ("challenge", "correction", "answer", "follow_up")
    blank = dict.fromkeys([*spoken, *(f"{it}_zh" for it in spoken), "false_quote", "fluent"], "")
    return blank | {"points": {}, "takes_it_back": False} | said
