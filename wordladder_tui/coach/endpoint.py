"""An OpenAI-compatible chat server. No other part of the app sends what the learner wrote."""

import asyncio
import json
import os
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple, TypeVar
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.base.strings import say

T = TypeVar("T")

KEY_VARIABLE = "WORDLADDER_COACH_KEY"
PATIENCE_SECONDS = 20.0
MOST_BYTES = 256 * 1024
_PATH = "/chat/completions"
_TROUBLES = {401: "key_refused", 403: "key_refused", 404: "not_found", 429: "rate_limited"}


class CoachError(RefusalError):
    """Its reason never quotes the server, which might echo the key."""

    def __init__(self, trouble: str, **facts: object) -> None:
        super().__init__(say(f"coach.{trouble}", **facts))
        self.trouble = trouble


class _Message(Struct):
    content: str | None = None


class _Choice(Struct):
    message: _Message


class _Completion(Struct):
    choices: list[_Choice]


class Endpoint(NamedTuple):
    url: str
    model: str
    seconds: float = PATIENCE_SECONDS

    @staticmethod
    def checked(url: str, model: str) -> "Endpoint":
        """Raises InputError. A secret in the address would be stored, so none may be there."""
        url = url.strip().rstrip("/").removesuffix(_PATH)
        try:
            parts = urlsplit(url)
            is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_sound = False
        if not (is_sound and url.isprintable() and " " not in url):
            raise InputError("coach_url")
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise InputError("coach_url_secret")
        if not (model.strip() and model.isprintable()):
            raise InputError("coach_model")
        return Endpoint(url if parts.path else f"{url}/v1", model.strip())

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def is_local(self) -> bool:
        with suppress(ValueError):
            return ip_address(self.host).is_loopback
        return self.host == "localhost"

    def headers(self) -> dict[str, str]:
        if not (key := os.environ.get(KEY_VARIABLE, "").strip()):
            return {}
        if not (self.is_local or urlsplit(self.url).scheme == "https"):
            raise CoachError("key_in_the_clear")
        if not (key.isascii() and key.isprintable()):
            raise CoachError("key_refused")
        return {"Authorization": f"Bearer {key}"}

    async def ask(self, instructions: str, given: object, kind: type[T]) -> T:
        """The reply as a `kind`, or else a CoachError."""
        messages = [
            {"role": "system", "content": instructions},
            {"role": "user", "content": json.dumps(given, ensure_ascii=False)},
        ]
        request = {"model": self.model, "messages": messages}
        shape = {"type": "json_schema", "json_schema": {"name": "reply", "schema": _schema(kind)}}
        try:
            async with asyncio.timeout(self.seconds):
                status, body = await self._post(request | {"response_format": shape})
                # Some servers know no schemas. The instructions give the shape too.
                if status in (400, 422):
                    status, body = await self._post(request)
        except TimeoutError:
            raise CoachError("too_slow") from None
        if status != 200:
            raise CoachError(_TROUBLES.get(status, "failed"), status=status)
        return _read(body, kind)

    async def _post(self, request: object) -> tuple[int, bytes]:
        import httpx2

        headers, body = self.headers(), b""
        try:
            # Making a client reads the system's certificates. A local server needs no proxy.
            client = await asyncio.to_thread(
                httpx2.AsyncClient,
                timeout=None,
                follow_redirects=False,
                trust_env=not self.is_local,
            )
            async with (
                client,
                client.stream("POST", self.url + _PATH, json=request, headers=headers) as response,
            ):
                async for chunk in response.aiter_bytes():
                    if len(body := body + chunk) > MOST_BYTES:
                        raise CoachError("unreadable")
                return response.status_code, body
        except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, ImportError, OSError):
            raise CoachError("unreachable") from None


def _schema(kind: type) -> object:
    _, shapes = msgspec.json.schema_components([kind])
    return shapes[kind.__name__]


def _read(body: bytes, kind: type[T]) -> T:
    """Models wrap their JSON in fences, and some think aloud before it."""
    try:
        (choice, *_) = msgspec.json.decode(body, type=_Completion).choices
        text = (choice.message.content or "").rpartition("</think>")[2]
        return msgspec.convert(json.JSONDecoder().raw_decode(text, text.index("{"))[0], kind)
    except (ValueError, RecursionError, msgspec.MsgspecError):
        raise CoachError("unreadable") from None
