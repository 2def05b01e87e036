from collections.abc import Iterator

import pytest

from .testing import Holdshort, start_holdshort


@pytest.fixture
def holdshort(monkeypatch: pytest.MonkeyPatch) -> Iterator[Holdshort]:
    """An empty Holdshort in memory, which HOLDSHORT_URL names during the test."""
    with start_holdshort() as started:
        monkeypatch.setenv("HOLDSHORT_URL", started.url)
        monkeypatch.delenv("HOLDSHORT_API_KEY", raising=False)
        yield started
