"""What an admin is told when setting, changing and removing a destination or a connection."""

from armwise.storage import outbox
from tests.support.receivers import WebServer
from tests.support.visitor import visitor, words

NOWHERE = "http://127.0.0.1:9/in"
HOOK = {"webhook": {"url": NOWHERE}}


def test_a_mistyped_trial_is_refused_with_the_one_that_was_meant(either_clinic):
    clinic = either_clinic
    clinic.start(id="sprain")
    refusal = clinic.admin.put("/destinations/desk", HOOK | {"trials": ["sprain", "spain"]}, expect=422)
    assert refusal["detail"] == "trials: There is no trial 'spain'. Did you mean 'sprain'?"
    assert clinic.admin.items("/destinations") == []


def test_an_unknown_trial_that_is_already_stored_is_pointed_out_and_may_stay(clinic):
    clinic.admin.put("/destinations/desk", HOOK)
    with clinic.service.database.write() as connection:
        stored = outbox.destination(connection, "desk")._replace(settings=HOOK | {"trials": ["later"]})
        outbox.save_destination(connection, stored, clinic.now)
    assert clinic.admin.put("/destinations/desk", HOOK | {"trials": ["later"]})["unknown_trials"] == ["later"]
    assert "No trial has the id later" in words(visitor(clinic, "admin").get("/integrations").text)


def test_the_form_for_a_new_destination_replaces_none(clinic):
    clinic.start()
    clinic.admin.put("/destinations/desk", HOOK | {"trials": ["t"]})
    again = {"name": "desk", "webhook.url": NOWHERE}
    assert "already a destination" in visitor(clinic, "admin").submit("/integrations", "webhook", again, 422)
    assert clinic.admin.items("/destinations")[0]["trials"] == ["t"]


def test_a_delivery_is_confirmed_only_once_it_is_made(either_clinic):
    clinic = either_clinic
    with WebServer() as web:
        clinic.admin.put("/destinations/desk", {"webhook": {"url": web.url}})
        assert clinic.admin.post("/destinations/desk/test", expect=202)["delivered_at"] is None
        clinic.wait(minutes=1)
        clinic.tick()
    assert clinic.admin.items("/destinations")[0]["delivered_at"] == "2030-01-01T09:01:00Z"


def test_a_connection_that_was_replaced_after_the_question_is_not_removed(clinic):
    clinic.start()
    settings = {"url": "http://127.0.0.1:9/api/", "token": "A" * 32, "field": "responded"}
    seen = clinic.admin.put("/trials/t/redcap", settings)["version"]
    clinic.admin.put("/trials/t/redcap", settings | {"field": "healed"})
    answer = {"confirmed": "yes", "version": seen}
    assert "healed" in visitor(clinic, "admin").submit("/redcap?trial=t", "disconnect", answer)
    visitor(clinic, "manager").submit("/redcap?trial=t", "disconnect", expect=403)
    assert clinic.admin.get("/trials/t/redcap")["settings"]["field"] == "healed"
