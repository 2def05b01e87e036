from __future__ import annotations

import re
from collections.abc import Mapping
from typing import cast

import httpx

from ._json import loads
from .types import Effect, FieldError, Problem

# Answers that say "not now", from Holdshort or a proxy in front of it. Those from 520 on are proxies' own inventions.
_PASSING_STATUSES = {408, 425, 429, 502, 503, 504, 520, 521, 522, 523, 524, 525, 527, 529, 530, 598, 599}
_MOST_QUOTED = 200


class HoldshortError(Exception):
    """A request that was refused, or that could not be delivered: then `code` is `unreachable` and `status` is 0."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem
        self.code = problem["code"]
        self.status = problem["status"]
        self.errors: list[FieldError] = problem.get("errors", [])
        self.effects: list[Effect] = problem.get("effects", [])
        """With `effects_undecided`: the recorded effects that the edit or revert would cross."""

    def __str__(self) -> str:
        return self.problem["detail"]

    @property
    def went_unanswered(self) -> bool:
        """The request was not judged: the server is down, or too busy."""
        is_proxys_500 = self.status == 500 and self.code == "unexpected_response"
        return self.status == 0 or self.status in _PASSING_STATUSES or is_proxys_500


def error_in(response: httpx.Response, url: str) -> HoldshortError:
    """Holdshort's own refusal, or what else answered at its URL."""
    status = response.status_code
    try:
        body = loads(response.content)
    except ValueError:
        body = None
    if isinstance(body, dict) and isinstance(body.get("code"), str) and isinstance(body.get("detail"), str):
        return HoldshortError(cast("Problem", {"title": body["code"], **body, "status": status}))
    if response.has_redirect_location:
        target = _quoted(re.sub(r"[?#].*", "", response.headers["location"]))
        detail = (
            f"{url} redirects to {target}, where this request cannot safely follow. "
            "If Holdshort is there, give that as its URL."
        )
    else:
        advice = "A proxy in front of it may be unable to reach it." if status >= 500 else "Check the URL."
        sent = f" It sent: {_quoted(response.text)}" if response.text.strip() else ""
        detail = f"{url} answered {status}, but not as Holdshort does. {advice}{sent}"
    return HoldshortError(
        {"title": "unexpected response", "status": status, "code": "unexpected_response", "detail": detail}
    )


def unreachable(cause: Exception, url: str, was_reached: bool) -> HoldshortError:
    reason = str(cause) or type(cause).__name__
    detail = (
        f"Holdshort at {url} stopped answering ({reason}). Check that it is still running."
        if was_reached
        else f"Cannot reach Holdshort at {url} ({reason}). Start it with `holdshort serve` "
        "(`npm start` in its repository), or set HOLDSHORT_URL to where it runs."
    )
    error = HoldshortError({"title": "unreachable", "status": 0, "code": "unreachable", "detail": detail})
    error.__cause__ = cause
    return error


def _quoted(text: str) -> str:
    start = text[:_MOST_QUOTED]
    return "(bytes that are not text)" if re.search("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd]", start) else start


def refuse_unknown(owner: str, options: Mapping[str, object], known: type) -> None:
    """A misspelt `url` would send requests to another server, and a misspelt `key` let a function run twice."""
    if unknown := options.keys() - known.__annotations__.keys():
        raise TypeError(f"{owner} has no option `{min(unknown)}`")
