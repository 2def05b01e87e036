"""A pipeline of three stages. Install the package with `pip install "./python[pydantic]"`.

The run stops before its second stage, because the invoice has no currency. Open the review that it prints, add
"currency": "EUR" to the payload and approve. It then asks whether the total is right, and has you approve the email,
whose address you can change.
"""

import time
from decimal import Decimal

from pydantic import BaseModel

from holdshort import Client, NonRetryableError, Step, Worker


class Lines(BaseModel):
    lines: list[Decimal]


class Total(BaseModel):
    total: Decimal


class Priced(Total):
    currency: str


class Invoice(BaseModel):
    invoice: str


class Email(BaseModel):
    to: str
    text: str


class Sent(BaseModel):
    sent_to: str | None


worker = Worker("invoices", version="2", input=Lines)


@worker.stage
def total(order: Lines) -> Total:
    return Total(total=sum(order.lines, Decimal(0)))


@worker.stage
def bill(order: Priced, step: Step) -> Invoice:
    invoice = f"{order.total} {order.currency}"
    if not step.ask("Is this total right?", data={"total": invoice}):
        raise NonRetryableError("The total was turned down")
    return Invoice(invoice=invoice)


@worker.stage(retries=2)
def send(order: Invoice, step: Step) -> Sent:
    email = step.approve("Send the invoice?", Email(to="billing@example.com", text=order.invoice))
    if email is None:
        return Sent(sent_to=None)
    step.effect("send_email", lambda key: print(f"Sending {email.text!r} to {email.to}"))
    return Sent(sent_to=email.to)


def main() -> None:
    client = Client()
    context = {"user_id": "u-7", "originating_task": "send_invoice"}
    session = worker.start(Lines(lines=[Decimal("39.90"), Decimal("2.10")]), user_context=context)
    printed = None
    with worker.running():
        while session["status"] in ("running", "waiting"):
            if session["review_id"] not in (None, printed):
                printed = session["review_id"]
                print(f"Waiting for a decision: {client.url}/reviews/{printed}", flush=True)
            time.sleep(0.2)
            session = client.sessions.get(session)
    print(session["status"], session["payload"])


if __name__ == "__main__":
    main()
