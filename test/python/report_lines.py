"""A pytest plugin that writes each result as a line of JSON, for pytest.test.ts."""

import json
import os

import pytest


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    if report.when == "call" or not report.passed:
        with open(os.environ["REPORT_LINES"], "a") as file:
            print(json.dumps({"name": report.nodeid, "outcome": report.outcome, "text": report.longreprtext}), file=file)
