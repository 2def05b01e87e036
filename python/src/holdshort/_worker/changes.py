"""A lease that carries only what has changed since the session's last one."""

from __future__ import annotations

import copy
from typing import Any, cast

from .. import types
from .._json import Json, JsonObject


def whole(sent: types.Lease | types.LeaseWithPatch, last: types.Lease) -> types.Lease:
    """It uses up the last lease's payload, of which stages have had only copies."""
    if sent["carries"] == "payload":
        return sent
    held: JsonObject = {
        "payload": last["session"]["payload"],
        "user_context": cast("Json", last["session"]["user_context"]),
    }
    for change in cast("list[JsonObject]", sent["patch"]):
        value = change.get("value")
        if "from" in change:
            within, key = _place(held, change["from"])
            value = within.pop(key) if change["op"] == "move" else copy.deepcopy(within[key])
        within, key = _place(held, change["path"])
        if change["op"] == "remove":
            del within[key]
        elif isinstance(within, list) and change["op"] != "replace":
            within.insert(key, value)
        else:
            within[key] = value
    return cast("types.Lease", {**sent, "carries": "payload", "session": {**sent["session"], **held}})


def _place(held: JsonObject, pointer: Json) -> tuple[Any, Any]:
    """The list or object that the pointer leads into, and the index or key there."""
    within: Any = held
    key: int | str = "payload"
    for token in str(pointer).split("/")[1:]:
        within, key = within[key], token.replace("~1", "/").replace("~0", "~")
        if isinstance(within, list):
            key = len(within) if token == "-" else int(token)
    return within, key
