"""A stand-in for one REDCap project's API on loopback, after PyCap's and REDCapR's docs and source."""

import json
from datetime import datetime
from urllib.parse import parse_qsl
from zoneinfo import ZoneInfo

from armwise import scheduler
from tests.support.receivers import WebServer

TOKEN = "0123456789ABCDEF" * 2


def field(name, form, kind="text", choices="", validation=""):
    return {
        "field_name": name,
        "form_name": form,
        "field_type": kind,
        "select_choices_or_calculations": choices,
        "text_validation_type_or_show_slider_number": validation,
    }


class Redcap(WebServer):
    """`events` gives each event's forms. `rows` holds cells by record, event and instance."""

    def __init__(self, clock):
        super().__init__()
        self.clock, self.zone, self.status = clock, ZoneInfo("America/Chicago"), 200
        self.fields = [
            field("record_id", "entry"),
            field("allocation", "entry"),
            field("responded", "result", "yesno"),
        ]
        self.events, self.missing_codes, self.locked, self.hidden = {}, {}, set(), set()
        self.rows, self.changed_at, self.calls = {}, {}, []

    def settings(self, **changes):
        return {"url": f"{self.url}/api/", "token": TOKEN, "field": "responded", **changes}

    def enter(self, record, event="", instance="", **cells):
        self.rows.setdefault((record, event, instance), {}).update(cells)
        self.changed_at[record] = self.clock().astimezone(self.zone).replace(tzinfo=None)

    @property
    def exports(self):
        return [call for call in self.calls if call["content"] == "record" and "data" not in call]

    def answer(self, request, body):
        self.calls.append(call := dict(parse_qsl(body.decode())))
        if request.path != "/api/":
            return 200, {}, b"<html>Log in</html>"
        if call["token"] != TOKEN:
            status, content = 403, {"error": "You do not have permissions to use the API"}
        elif self.status != 200:
            status, content = self.status, {"error": f"Trouble with records {list(self.changed_at)}"}
        else:
            status, content = self._serve(call)
        return status, {"Content-Type": "application/json"}, json.dumps(content).encode()

    def _serve(self, call):
        if call["content"] == "project":
            codes = " | ".join(f"{code}, {label}" for code, label in self.missing_codes.items())
            return 200, {
                "project_id": "7",
                "project_title": "Trial forms",
                "is_longitudinal": int(bool(self.events)),
                "missing_data_codes": codes,
            }
        if call["content"] == "metadata":
            return 200, self.fields
        if call["content"] == "formEventMapping":
            pairs = [
                {"unique_event_name": event, "form": form}
                for event, forms in self.events.items()
                for form in forms
            ]
            return (
                (200, pairs)
                if pairs
                else (400, {"error": "You cannot export form/event mappings for classic projects"})
            )
        return self._import(json.loads(call["data"])) if "data" in call else (200, self._export(call))

    def _import(self, rows):
        if locked := [row["record_id"] for row in rows if row["record_id"] in self.locked]:
            return 400, {"error": f"These records are locked: {locked}"}
        for row in rows:
            self.enter(row.pop("record_id"), row.pop("redcap_event_name", ""), **row)
        return 200, {"count": len(rows)}

    def _export(self, call):
        fields, events, records = (
            [value for name, value in call.items() if name.startswith(f"{kind}[")]
            for kind in ("fields", "events", "records")
        )
        since = datetime.fromisoformat(call.get("dateRangeBegin", "1970-01-01 00:00:00"))
        blanks = {
            name: blank for each in fields if each not in self.hidden for name, blank in self._columns(each)
        }
        repeats, found = any(instance for _, _, instance in self.rows), []
        for (record, event, instance), cells in self.rows.items():
            if (
                record in (records or [record])
                and event in (events or [event])
                and self.changed_at[record] > since
            ):
                row = {name: cells.get(name, blank) for name, blank in blanks.items()} | {"record_id": record}
                row |= {"redcap_event_name": event} if self.events else {}
                row |= (
                    {"redcap_repeat_instrument": instance and "result", "redcap_repeat_instance": instance}
                    if repeats
                    else {}
                )
                found.append(row)
        return found

    def _columns(self, name):
        """A checkbox has a column for each choice and missing-data code, and 0 where it is unanswered."""
        described = next((each for each in self.fields if each["field_name"] == name), None)
        if described is None:
            return [(name, "0")]  # a form's status
        if described["field_type"] != "checkbox":
            return [(name, "")]
        codes = [
            choice.split(",")[0].strip() for choice in described["select_choices_or_calculations"].split("|")
        ]
        return [(f"{name}___{code.lower().replace('-', '_')}", "0") for code in [*codes, *self.missing_codes]]


def connect(clinic, redcap, **changes):
    """As an admin sets it and a manager approves it."""
    version = clinic.admin.put("/trials/t/redcap", redcap.settings(**changes))["version"]
    clinic.manager.post("/trials/t/redcap/approve", {"version": version})


def later(clinic, **length):
    """The scheduler's pass at the time of the next pull, or after `length`. Returns its failures."""
    clinic.wait(**length or {"minutes": 15})
    return [each.failure for each in scheduler.tick(clinic.service) if each.failure]


def findings(clinic):
    return {
        each["record"]: each["kind"] for each in clinic.manager.items("/trials/t/worklist/redcap?limit=2")
    }


def outcomes(clinic):
    """Each value, or else status, that is not pending."""
    known = [each for each in clinic.statistician.items("/trials/t/participants") if each["outcome"]]
    return {each["id"]: each["outcome"].get("value", each["outcome"]["status"]) for each in known}
