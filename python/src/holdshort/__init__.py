"""Holdshort for Python agents: what a person decides is exactly what runs."""

from ._approval import ApprovalOptions, requires_approval
from ._client import AsyncClient, Client
from ._errors import HoldshortError
from ._json import Json, JsonError, JsonObject
from ._resources import AsyncListing, Listing, Page
from ._version import VERSION
from ._worker import END, AsyncStep, NonRetryableError, Step, Worker

__version__ = VERSION

__all__ = [
    "END",
    "ApprovalOptions",
    "AsyncClient",
    "AsyncListing",
    "AsyncStep",
    "Client",
    "HoldshortError",
    "Json",
    "JsonError",
    "JsonObject",
    "Listing",
    "NonRetryableError",
    "Page",
    "Step",
    "Worker",
    "requires_approval",
]
