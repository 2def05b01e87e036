"""A worker over plain HTTP, with the standard library alone.

Its second stage fails, because the invoice has no currency. Open the review that it prints, add
"currency": "EUR" to the payload and retry: the run then completes.
"""

import http.client
import json
import os
import threading
import time
import urllib.error
import urllib.request
import uuid

URL = os.environ.get("HOLDSHORT_URL", "http://127.0.0.1:4100").rstrip("/")
API_KEY = os.environ.get("HOLDSHORT_API_KEY")
PIPELINE, VERSION = "invoices", "1"
LEASE_MS = int(os.environ.get("LEASE_MS", "30000"))
WORK_SECONDS = float(os.environ.get("WORK_SECONDS", "0.2"))
TRIES = 6
# The session has moved on without this worker, which must then write nothing.
FENCED = {"lease_lost", "stale_epoch", "session_waiting", "session_ended"}

CONTRACT = {
    "stages": [
        {"name": "total", "input": {"required": ["lines"]}, "writes": ["total"]},
        {"name": "bill", "input": {"required": ["total"]}, "output": {"required": ["invoice"]}},
    ]
}


def total(payload):
    time.sleep(WORK_SECONDS)  # Stands for a slow call, which the heartbeats outlast.
    return {"total": sum(payload["lines"])}


def bill(payload):
    if "currency" not in payload:
        raise ValueError("The invoice has no currency")
    return {"invoice": f"{payload['total']} {payload['currency']}"}


STAGES = {"total": total, "bill": bill}


class Refusal(Exception):
    def __init__(self, problem):
        super().__init__(problem["detail"])
        self.code = problem["code"]
        self.review_id = problem.get("review_id")


def call(method, path, body=None):
    """Repeats an unanswered request under the same Idempotency-Key, so that it is recorded once."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    if API_KEY:
        headers["Authorization"] = f"Bearer {API_KEY}"
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{URL}/api/v1{path}", data, headers, method=method)
    for attempt in range(TRIES):
        try:
            with urllib.request.urlopen(request, timeout=60) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            if error.code not in (429, 502, 503, 504):
                raise Refusal(json.load(error)) from None
            trouble = error
        except (OSError, http.client.HTTPException) as error:
            trouble = error
        time.sleep(0.1 * 2**attempt)
    raise SystemExit(f"Cannot reach Holdshort at {URL} ({trouble}). Start it, or set HOLDSHORT_URL.")


def keep_alive(lease, finished):
    while not finished.wait(LEASE_MS / 3000):
        try:
            call("POST", f"/leases/{lease['lease_id']}/heartbeat", {})
        except Refusal:
            return  # The lease is lost, and the step will be refused too.


def run(lease):
    session = lease["session"]
    finished = threading.Event()
    threading.Thread(target=keep_alive, args=(lease, finished), daemon=True).start()
    step = {"agent": lease["stage"], "lease_id": lease["lease_id"], "epoch": session["epoch"], "base_seq": session["seq"]}
    try:
        step.update(status="passed", output=STAGES[lease["stage"]](session["payload"]))
    except Exception as error:
        step.update(status="failed", error={"type": type(error).__name__, "message": str(error)})
    try:
        call("POST", f"/sessions/{session['session_id']}/steps", step)
        print(step["agent"], step["status"], flush=True)
    except Refusal as refusal:
        if refusal.code not in FENCED and not refusal.review_id:
            raise
    finally:
        finished.set()


def main():
    call("PUT", f"/pipelines/{PIPELINE}/versions/{VERSION}", CONTRACT)
    start = {
        "session_id": str(uuid.uuid4()),
        "pipeline": PIPELINE,
        "pipeline_version": VERSION,
        "user_context": {"user_id": "u-7", "originating_task": "send_invoice"},
        "payload": {"lines": [40, 2]},
    }
    session = call("POST", "/sessions", start)
    path = f"/sessions/{session['session_id']}"
    wanted = {"worker": f"python:{os.getpid()}", "pipeline": PIPELINE, "versions": [VERSION], "lease_ms": LEASE_MS}

    while session["status"] in ("running", "waiting"):
        if session["status"] == "waiting":
            print(f"Waiting for a decision: {URL}/reviews/{session['review_id']}", flush=True)
            while session["status"] == "waiting":
                session = call("GET", f"{path}/wait?timeout=30")
            continue
        for lease in call("POST", "/leases", {**wanted, "wait_ms": 2000})["items"]:
            run(lease)
        session = call("GET", path)
    print(session["status"], json.dumps(session["payload"]))


if __name__ == "__main__":
    main()
