import json
from contextlib import closing

import pytest
from sqlalchemy import delete

from armwise import scheduler
from armwise.features.audit import integrity
from armwise.features.notifications import deliveries, sending
from armwise.features.notifications.sending import signature
from armwise.storage import outbox, tables
from tests.support.client import at_once
from tests.support.histories import run_eventful_trial
from tests.support.processes import eventually
from tests.support.receivers import MailServer, WebServer, certificate


def hook(clinic, server, name="hook", **changes):
    return clinic.admin.put(
        f"/destinations/{name}", {"webhook": {"url": f"{server.url}/in?key=k3y"}, **changes}
    )


def bodies(server):
    return [json.loads(body) for _, _, body in server.requests]


def backlog(clinic):
    return {each["name"]: (each["waiting"], each["failure"]) for each in clinic.admin.items("/destinations")}


def test_the_signature_matches_the_standards_own_example():
    secret, body = "whsec_" + "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", b'{"test": 2432232314}'
    signed = signature(secret, "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, body)
    assert signed == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


def test_each_event_is_announced_signed_and_says_nothing_blinded(either_clinic):
    clinic = either_clinic
    with WebServer() as web, MailServer() as mail:
        secret = hook(clinic, web)["secret"]
        clinic.admin.put("/destinations/mail", mail.settings())
        run_eventful_trial(clinic)
        clinic.start(id="u", approval="committee")
        clinic.record(clinic.enrol(30, "u"), trial="u")
        clinic.tick()
    assert sorted(
        (body["type"], *sorted(body["data"].keys() - {"trial", "entry"})) for body in bodies(web)
    ) == [
        ("approval.waiting", "look"),
        ("look.overdue", "boundary"),
        ("participant.unblinded",),
        *[("plan.published", "plan")] * 4,
    ]
    for path, headers, body in web.requests:
        expected = signature(secret, headers["webhook-id"], headers["webhook-timestamp"], body)
        assert (path, headers["webhook-signature"]) == ("/in?key=k3y", expected)
    assert [letter["Subject"] for _, letter in mail.letters] == [
        f"[Armwise] {body['summary']}" for body in bodies(web)
    ]
    everything = str(bodies(web)) + "".join(letter.get_content() for _, letter in mail.letters)
    assert not [word for word in ("alder", "birch", "cedar", "p3", "Overdose") if word in everything]
    assert all(verdict.ok for verdict in integrity.check_installation(clinic.service))


def test_a_destination_gets_only_its_events_and_trials(clinic):
    with WebServer() as web:
        clinic.start(id="other")
        hook(clinic, web, "other", trials=["other"])
        hook(clinic, web, "unblindings", events=["participant.unblinded"])
        run_eventful_trial(clinic)
        clinic.tick()
    assert [body["type"] for body in bodies(web)] == ["participant.unblinded"]


def test_there_is_no_entry_without_its_message_and_no_message_without_its_entry(clinic, monkeypatch):
    clinic.start()
    clinic.enrol(1)
    with closing(WebServer()) as web:
        hook(clinic, web)
    add = outbox.add
    monkeypatch.setattr(outbox, "add", lambda *arguments: add(*arguments) or 1 / 0)
    clinic.unblinder.post("/trials/t/participants/p1/unblind", {"reason": "Overdose."}, expect=500)
    assert clinic.auditor.items("/trials/t/audit?action=participant.unblinded") == []
    assert backlog(clinic) == {"hook": (0, None)}


def test_receivers_that_are_down_or_failing_lose_no_message(clinic):
    with closing(WebServer()) as web, closing(MailServer()) as mail:
        hook(clinic, web)
        clinic.admin.put("/destinations/mail", mail.settings())
        clinic.start()
        clinic.tick()
        assert set(backlog(clinic).values()) == {(1, "The server refused the connection.")}
        web.status, mail.status = 500, 451
        web.start(), mail.start()
        clinic.tick()
        assert web.connections == mail.connections == 0, "It did not wait before trying again."
        for _ in range(30):
            clinic.wait(hours=1)
            clinic.tick()
        assert backlog(clinic) == {
            "hook": (1, "The server answered 500."),
            "mail": (
                1,
                "The mail server could not take the mail for now (451). This happened at the message itself.",
            ),
        }
        web.status, mail.status = 200, 250
        for _ in range(2):
            clinic.wait(hours=1)
            clinic.tick()
    assert set(backlog(clinic).values()) == {(0, None)}
    assert (len(web.requests), len({body["id"] for body in bodies(web)}), len(mail.letters)) == (31, 1, 1)
    (message,) = clinic.admin.items("/destinations/hook/messages")
    assert (message["attempts"], message["due_at"]) == (32, None)


def test_slow_receivers_delay_no_enrolment_no_look_and_no_other_receiver(clinic):
    with WebServer() as slow, MailServer() as slow_mail, WebServer() as quick:
        slow.answering.clear(), slow_mail.answering.clear()
        for number in range(6):
            hook(clinic, slow, f"slow{number}")
        hook(clinic, quick)
        clinic.admin.put("/destinations/mail", slow_mail.settings())
        with scheduler.in_background(clinic.service):
            clinic.start()
            eventually(lambda: len(slow.requests) == 6 and slow_mail.connections)
            clinic.record(clinic.enrol(30))
            eventually(lambda: [body["data"]["plan"] for body in bodies(quick)] == [1, 2])
            assert (len(slow.requests), backlog(clinic)["mail"]) == (6, (2, None))
            slow.answering.set(), slow_mail.answering.set()
            eventually(lambda: set(backlog(clinic).values()) == {(0, None)})
    assert (len(slow.requests), len(slow_mail.letters)) == (12, 2)


def test_a_receiver_that_never_answers_is_tried_again(clinic, monkeypatch):
    monkeypatch.setattr("armwise.features.notifications.mail.SECONDS", 0.1)
    with MailServer() as mail:
        mail.answering.clear()
        clinic.admin.put("/destinations/mail", mail.settings())
        clinic.admin.post("/destinations/mail/test", expect=202)
        clinic.tick()
    waiting, cause = backlog(clinic)["mail"]
    assert waiting == 1
    assert cause.startswith("The server did not answer within 0.1 seconds. This happened at the greeting.")


def test_a_message_outlives_its_sender_and_two_senders_do_not_both_send_it(either_clinic):
    clinic = either_clinic
    with WebServer() as web:
        hook(clinic, web)
        for _ in range(10):
            clinic.admin.post("/destinations/hook/test", expect=202)
        abandoned = deliveries.take_message(clinic.service, "hook")
        at_once(lambda _: sending.deliver(clinic.service, "hook"), 4)
        assert len(web.requests) == len({body["id"] for body in bodies(web)}) == 9
        clinic.wait(minutes=2)
        clinic.tick()
    assert bodies(web)[9:] == [abandoned.body]


def test_a_refused_mailbox_holds_up_no_other(clinic):
    with MailServer() as mail:
        mail.unknown = {"gone@example.org"}
        clinic.admin.put("/destinations/mail", mail.settings(to=["gone@example.org", "desk@example.org"]))
        clinic.start()
        for _ in range(2):
            clinic.tick()
            clinic.wait(hours=1)
        cause = "The mail server refused the recipient gone@example.org (550 5.1.1)."
        assert backlog(clinic) == {"mail": (1, cause)}
        mail.unknown = set()
        clinic.tick()
    assert [recipients for recipients, _ in mail.letters] == [["desk@example.org"], ["gone@example.org"]]


@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_a_password_travels_only_encrypted_to_a_trusted_server(clinic, tmp_path, monkeypatch, security):
    context, trusted = certificate(tmp_path)
    login = {"security": security, "username": "armwise", "password": "hunter2"}
    with MailServer() as plain, MailServer(**{security: context}) as mail:
        clinic.admin.put("/destinations/plain", plain.settings(**login))
        clinic.admin.put("/destinations/mail", mail.settings(**login))
        clinic.start()
        clinic.tick()
        assert "certificate" in backlog(clinic)["mail"][1]
        monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
        clinic.wait(minutes=1)
        clinic.tick()
    assert (plain.logins, mail.logins, len(mail.letters)) == ([], [("armwise", "hunter2", True)], 1)


def test_credentials_are_encrypted_and_shown_at_most_once(clinic):
    with closing(WebServer()) as web, closing(MailServer()) as mail:
        secret = hook(clinic, web)["secret"]
        assert "secret" not in hook(clinic, web)
        renewed = clinic.admin.put(
            "/destinations/hook", {"webhook": {"url": web.url + "?key=k3y", "new_secret": True}}
        )
        clinic.admin.put("/destinations/mail", mail.settings(username="armwise", password="hunter2"))
        clinic.admin.put("/destinations/mail", mail.settings(username="armwise"), expect=422)
    ledger = clinic.admin.items("/audit")
    stored = b"".join(path.read_bytes() for path in clinic.home.folder.glob("armwise.db*"))
    seen = stored.decode("latin-1") + str(clinic.admin.items("/destinations")) + str(ledger)
    assert [each for each in (secret, renewed["secret"], "k3y", "hunter2") if each in seen] == []
    assert [entry["action"] for entry in ledger].count("destination.set") == 4


def test_a_destination_removed_behind_the_ledgers_back_is_noticed(clinic):
    with closing(WebServer()) as web:
        hook(clinic, web), hook(clinic, web, "other")
    clinic.start()
    clinic.admin.call("DELETE", "/destinations/other")
    assert clinic.admin.items("/audit")[-1]["details"]["undelivered"] == 1
    assert integrity.check_installation(clinic.service)[-1].ok
    with clinic.service.database.write() as connection:
        connection.execute(delete(tables.destinations))
    assert "destinations" in integrity.check_installation(clinic.service)[-1].problem


def test_a_malformed_address_is_refused(clinic):
    for url in (
        "ftp://host.test/",
        "https://a:b@host.test/",
        "https://host.test/a b",
        "https://host.test:0",
        "https://[",
        "host.test",
    ):
        clinic.admin.put("/destinations/hook", {"webhook": {"url": url}}, expect=422)
    email = {"to": ["a@host.test\r\nBcc: b@host.test"], "sender": "a@host.test\n", "host": "host.test:25"}
    assert (
        clinic.admin.put("/destinations/mail", {"email": email}, expect=422)["errors"]["email"].keys()
        == email.keys()
    )
    clinic.admin.put("/destinations/none", {}, expect=422)
