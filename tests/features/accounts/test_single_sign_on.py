"""Signing in through an OpenID provider that runs on loopback."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urljoin, urlsplit

import pyotp
import pytest
from bs4 import BeautifulSoup

from armwise.features.accounts.provider import MOST_CALLS_AT_ONCE
from armwise.features.audit.user_integrity import check_users
from tests.features.accounts.test_second_factors import after_password, with_password
from tests.features.accounts.test_sign_in import PASSWORD, is_signed_in, link_for
from tests.support.openid import CLIENT, providing
from tests.support.processes import session
from tests.support.results import T
from tests.support.visitor import Visitor, boxes, words

START = "/single-sign-on"


@pytest.fixture
def provider(clinic, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    clinic.now = datetime.now(UTC)
    with providing() as (server, issuer):
        for name, value in (CLIENT | {"ISSUER": issuer}).items():
            monkeypatch.setenv(f"ARMWISE_OIDC_{name}", value)
        yield server


def way_back(address, sub):
    """Sign in at the provider, which asks first."""
    with session("") as browser:
        asking = urljoin(address, browser.get(address, allow_redirects=False).headers["Location"])
        browser.get(urljoin(address, f"/login?as={sub}"))
        answer = browser.get(
            urljoin(address, parse_qs(urlsplit(asking).query)["next"][0]), allow_redirects=False
        )
    return answer.headers["Location"]


def through(someone, page, account="alice"):
    """The page that they come back to."""
    return someone.get(way_back(someone.get(page).location, sub=account), follow_redirects=True)


def link_in(response, text="sign in again with your organisation's account"):
    return BeautifulSoup(response.text, "html.parser").find("a", string=text)["href"]


@pytest.fixture
def manager(clinic, provider):
    through(someone := Visitor(clinic), f"{link_for(clinic)}?single_sign_on")
    return someone


@pytest.mark.slow
def test_a_user_connects_their_account_by_a_set_up_link_and_then_signs_in_with_it(clinic, manager):
    assert is_signed_in(manager) and check_users(clinic.service).ok
    asked = parse_qs(urlsplit(manager.get(START).location).query)
    assert asked["code_challenge_method"] == ["S256"] and asked["scope"] == ["openid"]
    assert "Roles of manager" in words(through(Visitor(clinic), f"{START}?then=/account").text)
    assert "opens no user" in through(stranger := Visitor(clinic), START, "mallory").text
    assert not is_signed_in(stranger)
    assert "another user" in through(stranger, f"{link_for(clinic, 'auditor')}?single_sign_on").text


def test_a_disabled_user_is_refused(clinic, manager):
    clinic.admin.post("/users/manager/disable")
    assert through(someone := Visitor(clinic), START).status_code == 400
    assert not is_signed_in(someone) and not is_signed_in(manager)


def test_a_token_for_another_audience_is_refused(clinic, manager, monkeypatch):
    from oauth2_provider.oauth2_validators import OAuth2Validator

    monkeypatch.setattr(OAuth2Validator, "get_additional_claims", lambda *_: {"aud": "another-client"})
    monkeypatch.setattr(OAuth2Validator, "oidc_claim_scope", None)
    assert "aud" in words(through(someone := Visitor(clinic), START).text) and not is_signed_in(someone)


def test_an_expired_token_is_refused(clinic, manager):
    clinic.now += timedelta(hours=2)
    assert "expired" in through(someone := Visitor(clinic), START).text and not is_signed_in(someone)


def test_an_answer_works_once_and_only_in_the_browser_that_asked(clinic, manager):
    someone, other = Visitor(clinic), Visitor(clinic)
    back = way_back(someone.get(START).location, sub="alice")
    assert "another browser" in other.get(back).text and not is_signed_in(other)
    assert someone.get(back).status_code == 303 and someone.get(back).status_code == 400
    state = parse_qs(urlsplit(other.get(START).location).query)["state"][0]
    declined = other.get(START, query_string={"state": state, "error": "access_denied"})
    assert "did not sign you in" in declined.text


def test_it_confirms_a_new_second_factor_and_does_not_stand_in_for_one(clinic, manager):
    page = manager.get("/second-factor")
    app = pyotp.TOTP(boxes(page)["secret"][0])
    sent = {"secret": app.secret, "code": app.at(clinic.now)}
    assert "account first" in manager.submit("/second-factor", "set_up", sent, 422)
    through(manager, link_in(page))
    manager.submit("/second-factor", "set_up", sent | {"code": "0"}, 422)
    assert "is set up" in manager.submit("/second-factor", "set_up", sent)
    assert "Give your code" in through(someone := Visitor(clinic), START).text and not is_signed_in(someone)


def test_an_unblinder_keeps_a_password_that_works_while_the_provider_is_down(clinic, provider):
    refused = through(Visitor(clinic), f"{(link := link_for(clinic, 'unblinder'))}?single_sign_on")
    assert "choose a password first" in refused.text and f'href="{link}"' in refused.text
    doctor = with_password(clinic, "unblinder")
    page = BeautifulSoup(doctor.post("/account", "link", {"confirm_password": PASSWORD}).text, "html.parser")
    doctor.get(way_back(page.find("a", string="Go on to your organisation")["href"], sub="doc"))
    assert "Roles of unblinder" in words(through(Visitor(clinic), f"{START}?then=/account", "doc").text)
    back = way_back((someone := Visitor(clinic)).get(START).location, sub="doc")
    provider.shutdown(), provider.server_close()
    assert "use a password" in someone.get(back).text
    assert "use a password" in Visitor(clinic).get(START).text
    assert is_signed_in(after_password(clinic, "unblinder"))


def test_a_step_is_confirmed_by_signing_in_again_as_the_same_person(clinic, manager):
    clinic.start()
    page = f"{T}/manage"
    sent = boxes(asked := manager.post(page, "close", {"reason": "It is\r\nover.", "sure": "yes"}))
    assert "nothing is confirmed" in through(manager, link_in(asked), "mallory").text
    manager.submit(page, "close", sent, 422)
    assert "signed in again" in through(manager, link_in(asked)).text
    assert "is closed" in manager.submit(page, "close", sent)
    assert (
        clinic.auditor.items(f"{T}/audit?action=trial.closed")[0]["details"]["signed"]["confirmed_by"]
        == "single_sign_on"
    )
    manager.submit("/account", "link", {"confirmed_at_provider": "yes"}, 422)


def test_someone_without_a_password_cannot_be_made_an_unblinder(clinic, manager):
    refused = clinic.admin.put("/users/manager/grants", {"grants": [{"role": "unblinder"}]}, expect=409)
    assert "needs a password" in refused["detail"]


def test_a_confirmation_serves_only_the_step_that_asked_for_it(clinic, manager):
    clinic.start(), clinic.start(id="other")
    why = {"reason": "It is over.", "sure": "yes"}
    through(manager, link_in(manager.post(f"{T}/lock", "lock", why)))
    sent = why | {"confirmed_at_provider": "yes"}
    manager.submit(f"{T}/manage", "close", sent, 422)
    manager.submit("/trials/other/lock", "lock", sent, 422)
    manager.submit(f"{T}/lock", "lock", sent | {"advised": "yes"}, 422)
    assert "are locked" in manager.submit(f"{T}/lock", "lock", sent)


def test_a_provider_that_hangs_holds_only_a_few_requests(clinic, manager, provider):
    people = [Visitor(clinic) for _ in range(MOST_CALLS_AT_ONCE + 1)]
    ways = [way_back(each.get(START).location, sub="alice") for each in people]
    answer, arrived, let_go = provider.app, threading.Semaphore(0), threading.Event()

    def hanging(environ, start):
        arrived.release(), let_go.wait(60)
        start("503 Service Unavailable", [])
        return []

    provider.app = hanging
    with ThreadPoolExecutor(MOST_CALLS_AT_ONCE) as pool:
        try:
            for each, way in zip(people[1:], ways[1:], strict=True):
                pool.submit(each.get, way)
            assert all(arrived.acquire(timeout=60) for _ in people[1:])
            assert people[0].get(ways[0]).status_code == 429
            assert Visitor(clinic).get(START).status_code == 302
        finally:
            let_go.set()
    provider.app = answer
    assert people[0].get(ways[0]).status_code == 303
