"""A stand-in for one REDCap project's API on loopback, after PyCap, REDCapR and redcapAPI."""

import hashlib
import json
import re
from datetime import datetime
from urllib.parse import parse_qsl
from zoneinfo import ZoneInfo

from armwise import scheduler
from tests.support.receivers import WebServer

TOKEN = "0123456789ABCDEF" * 2


def field(name, form, kind="text", choices="", validation="", **more):
    return {
        "field_name": name,
        "form_name": form,
        "field_type": kind,
        "select_choices_or_calculations": choices,
        "text_validation_type_or_show_slider_number": validation,
        "text_validation_min": "",
        "text_validation_max": "",
        "identifier": "",
        "field_annotation": "",
    } | more


def _with_numbers(described):
    """REDCap sends a description's text as a number if it looks like one."""
    return {
        name: json.loads(text) if re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", text) else text
        for name, text in described.items()
    }


class Redcap(WebServer):
    """`events` gives each event's forms. `rows` holds cells by record, event and instance.

    `group` is the number of the token's data access group, and `groups` gives each record's. `limited` are
    the forms that the token may export only without their identifiers. `repeating` has pairs of an event
    and a form, and REDCap lists them only if `may_design`.
    """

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
        self.title, self.labels, self.repeating, self.may_design = "Trial forms", {}, set(), True
        self.group, self.groups, self.limited = None, {}, set()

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
        text = content if isinstance(content, str) else json.dumps(content)
        return status, {"Content-Type": "application/json"}, text.encode()

    def _serve(self, call):
        match call["content"]:
            case "project":
                codes = "\n".join(f"{code}, {label}" for code, label in self.missing_codes.items())
                return 200, _with_numbers(
                    {
                        "project_id": "7",
                        "project_title": self.title,
                        "is_longitudinal": "1" if self.events else "0",
                        "has_repeating_instruments_or_events": "1" if self.repeating else "0",
                        "missing_data_codes": codes,
                    }
                )
            case "metadata":
                return 200, [_with_numbers(each) for each in self.fields]
            case "event" | "formEventMapping" if not self.events:
                return 400, {"error": "You cannot export events for classic projects"}
            case "event":
                return 200, [self._event(name) for name in self.events]
            case "formEventMapping":
                return 200, [
                    {"arm_num": self._event(event)["arm_num"], "unique_event_name": event, "form": form}
                    for event, forms in self.events.items()
                    for form in forms
                ]
            case "repeatingFormsEvents" if not self.may_design:
                return 403, {"error": "Insufficient user privileges"}
            case "repeatingFormsEvents":
                return 200, [
                    {"form_name": form} | ({"event_name": event} if event else {})
                    for event, form in self.repeating
                ]
            case "generateNextRecordName":
                prefix = f"{self.group}-" if self.group else ""
                taken = [int(n) for each in self.changed_at for n in re.findall(rf"^{prefix}(\d+)$", each)]
                return 200, f"{prefix}{max(taken, default=0) + 1}"
        return self._import(json.loads(call["data"])) if "data" in call else (200, self._export(call))

    def _event(self, name):
        """A label is cut to 18 characters in the name, and a letter follows the arm if two then collide."""
        short, arm, letter = re.fullmatch(r"(.*)_arm_(\d+)([a-z]?)", name).groups()
        label = self.labels.get(name, f"{short.replace('_', ' ').capitalize()} {letter}".strip())
        return _with_numbers({"event_name": label, "arm_num": arm, "unique_event_name": name})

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
        first, *others = self.fields
        hashed = first["identifier"] and first["form_name"] in self.limited
        hidden = self.hidden | {
            each["field_name"] for each in others if each["identifier"] and each["form_name"] in self.limited
        }
        blanks = {name: blank for each in fields if each not in hidden for name, blank in self._columns(each)}
        repeats, found = any(instance for _, _, instance in self.rows), []
        for (record, event, instance), cells in self.rows.items():
            if (
                record in (records or [record])
                and event in (events or [event])
                and self.changed_at[record] > since
                and self.group in (None, self.groups.get(record))
            ):
                row = {name: cells.get(name, blank) for name, blank in blanks.items()}
                row[first["field_name"]] = hashlib.md5(record.encode()).hexdigest() if hashed else record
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
        codes += [] if "@NOMISSING" in described["field_annotation"].split() else self.missing_codes
        return [(f"{name}___{re.sub('[-.]', '_', code.lower())}", "0") for code in codes]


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
