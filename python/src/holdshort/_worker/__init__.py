"""Runs a pipeline's stages under leases. Which answer covers which question is the server's to say."""

from .attempt import NonRetryableError
from .stage import END
from .step import AsyncStep, Step
from .worker import Worker

__all__ = ["END", "AsyncStep", "NonRetryableError", "Step", "Worker"]
