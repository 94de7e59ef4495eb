"""Sending the outbox's messages: webhooks, signed as Standard Webhooks are, and email."""

import base64
import hmac
from datetime import datetime
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime

import msgspec

from armwise.features.notifications import deliveries, mail
from armwise.features.notifications.deliveries import OutboxMessage
from armwise.logs import log
from armwise.methods.numerics.arrays import Json
from armwise.runtime.network import Failed, post
from armwise.runtime.service import Service

WEBHOOK_SECONDS = 15


def deliver(service: Service, destination: str) -> None:
    """Send what is due, until one attempt fails. That message then waits behind the others."""
    while message := deliveries.take_message(service, destination):
        try:
            if "webhook" in message.settings:
                _send_webhook(message, service.clock())
            else:
                _send_email(message)
        except Failed as failure:
            log.warning(
                "a message was not delivered, and will be sent again",
                destination=destination,
                cause=str(failure),
            )
            return deliveries.note_attempt(service, message, str(failure), **failure.facts)
        deliveries.note_attempt(service, message, None)
    return None


def signature(secret: str, message_id: str, timestamp: int, body: bytes) -> str:
    key = base64.b64decode(secret.removeprefix("whsec_"))
    digest = hmac.digest(key, f"{message_id}.{timestamp}.".encode() + body, "sha256")
    return "v1," + base64.b64encode(digest).decode()


def _send_webhook(message: OutboxMessage, now: datetime) -> None:
    body, message_id, timestamp = msgspec.json.encode(message.body), message.body["id"], int(now.timestamp())
    headers = {
        "Content-Type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(timestamp),
        "webhook-signature": signature(message.credentials["secret"], message_id, timestamp, body),
    }
    status = post(message.credentials["url"], body, headers, WEBHOOK_SECONDS).status
    if not 200 <= status < 300:
        raise Failed(f"The server answered {status}.")


def _send_email(message: OutboxMessage) -> None:
    """A mailbox that is refused holds up no other, and only it is tried again."""
    email = message.settings["email"]
    if recipients := [each for each in email["to"] if each not in message.body.get("reached", ())]:
        mail.send(_letter(message.body, email), recipients, email, message.credentials)


def _letter(body: Json, email: Json) -> EmailMessage:
    letter = EmailMessage(SMTP)
    letter["From"], letter["To"] = email["sender"], ", ".join(email["to"])
    letter["Subject"] = f"[Armwise] {body['summary']}"
    letter["Date"] = format_datetime(datetime.fromisoformat(body["timestamp"]))
    letter["Message-ID"] = f"<{body['id']}@{email['sender'].partition('@')[2]}>"
    letter["Auto-Submitted"] = "auto-generated"
    facts = [f"{name}: {value}" for name, value in {"time": body["timestamp"], **body["data"]}.items()]
    letter.set_content("\n".join([f"{body['summary']}.", "", *facts]), cte="quoted-printable")
    return letter
