"""LangGraph's threads as Holdshort's sessions. It needs the extra `holdshort[langgraph]`."""

from ._approve import approve
from ._decoding import UnreadableValueError
from ._encoding import UnstorableValueError
from ._resume import aresume_graph, resume_graph
from ._saver import HoldshortSaver
from ._watch import watch_graph

__all__ = [
    "HoldshortSaver",
    "UnreadableValueError",
    "UnstorableValueError",
    "approve",
    "aresume_graph",
    "resume_graph",
    "watch_graph",
]
