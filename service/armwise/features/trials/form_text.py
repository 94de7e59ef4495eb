"""How each kind of box on the protocol form holds a value as text."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from armwise.errors import Invalid
from armwise.methods.numerics.arrays import Json
from armwise.web.forms import listed, number

_NONE = "none"  # an empty box leaves a list to its default, so an empty list needs a word
_OPTIONAL = "; optional"
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,9}")
_SPAN = re.compile(r"[-−+.0-9e]+ to [-−+.0-9e]+")


class BoxKind(NamedTuple):
    parse: Callable[[str, str], Any]  # given the text, and the path to name in a refusal
    show: Callable[[Any], str]
    control: str = "text"


def _pairs(text: str) -> list[tuple[str, str]]:
    split = (line.partition(":") for line in text.splitlines() if line.strip())
    return [(name.strip(), rest.strip()) for name, _, rest in split]


def _by_name(text: str, path: str) -> dict[str, str]:
    pairs = _pairs(text)
    for name, times in Counter(name for name, _ in pairs).items():
        if times > 1:
            raise Invalid({path: [f"{name!r} is listed twice."]})
    return dict(pairs)


def _range(text: str, path: str) -> list[int | float]:
    ends = text.replace("−", "-").split("to")
    if len(ends) != 2:
        raise Invalid({path: ["Give the lowest and the highest value, as 0 to 52."]})
    return [number(end.strip(), path) for end in ends]


def _levels(text: str, path: str) -> list[Any]:
    names = listed(text)
    return list(map(int, names)) if all(map(_WHOLE_NUMBER.fullmatch, names)) else names


def _joined(items: list[Any]) -> str:
    return ", ".join(map(str, items))


def _or_none(kind: BoxKind) -> BoxKind:
    return BoxKind(
        lambda text, path: [] if text.casefold() == _NONE else kind.parse(text, path),
        lambda items: kind.show(items) or _NONE,
    )


_TEXT = BoxKind(lambda text, path: text, str)
_NUMBER = BoxKind(number, lambda value: f"{value:.15g}", "number")
_LIST = BoxKind(lambda text, path: listed(text), _joined)
_RANGE = BoxKind(_range, lambda ends: " to ".join(map(_NUMBER.show, ends)))
_LEVELS = BoxKind(_levels, _joined)
# What may follow the type, direction and days of an outcome that is written on one line.
_SETTINGS = {
    "levels": _LEVELS,
    "early_levels": _or_none(_LEVELS),
    "range": _RANGE,
    "scale": _TEXT,
    "contact_days": _NUMBER,
    "events_known": _TEXT,
    "window_days": _NUMBER,
}


def _outcome(name: str, text: str, path: str) -> Json:
    first, *settings = text.split(";")
    if len(words := listed(first)) != 3:
        advice = "Give its name, type, what is better and days of follow-up, as falls: count, lower, 90."
        raise Invalid({path: [advice]})
    outcome = {"name": name, "type": words[0], "better": words[1], "follow_up_days": number(words[2], path)}
    for setting, value in _by_name("\n".join(settings), path).items():
        if setting not in _SETTINGS:
            raise Invalid(
                {path: [f"After a semicolon, name one of these, with its value: {_joined([*_SETTINGS])}."]}
            )
        outcome[setting] = _SETTINGS[setting].parse(value, path)
    return outcome


def _outcome_line(outcome: Json) -> str:
    first = _joined([outcome["type"], outcome["better"], _NUMBER.show(outcome["follow_up_days"])])
    settings = [f"{name}: {kind.show(outcome[name])}" for name, kind in _SETTINGS.items() if name in outcome]
    return "; ".join([f"{outcome['name']}: {first}", *settings])


def _covariate(text: str, path: str) -> Json:
    values = text.removesuffix(_OPTIONAL).strip()
    optional = text.endswith(_OPTIONAL)
    if _SPAN.fullmatch(values):
        return {"type": "number", "range": _range(values, path), "optional": optional}
    return {"type": "category", "levels": listed(values), "optional": optional}


def _covariate_line(name: str, covariate: Json) -> str:
    values = _RANGE.show(covariate["range"]) if "range" in covariate else _joined(covariate["levels"])
    return f"{name}: {values}{_OPTIONAL if covariate.get('optional') else ''}"


KINDS = {
    "text": _TEXT,
    "choice": _TEXT._replace(control="select"),
    "number": _NUMBER,
    "flag": BoxKind(lambda text, path: True, lambda value: "yes" if value else "", "checkbox"),
    "list": _LIST,
    "list_or_none": _or_none(_LIST),
    "range": _RANGE,
    "levels": _LEVELS,
    "levels_or_none": _or_none(_LEVELS),
    "boundaries": BoxKind(
        lambda text, path: [int(item) if item.isdecimal() else item for item in listed(text)], _joined
    ),
    "arms": BoxKind(
        lambda text, path: [{"id": id, "name": name or id} for id, name in _pairs(text)],
        lambda arms: "\n".join(
            arm["id"] if arm["name"] == arm["id"] else f"{arm['id']}: {arm['name']}" for arm in arms
        ),
        "textarea",
    ),
    "strata": BoxKind(
        lambda text, path: {name: listed(levels) for name, levels in _by_name(text, path).items()},
        lambda strata: "\n".join(f"{name}: {_joined(levels)}" for name, levels in strata.items()),
        "textarea",
    ),
    "covariates": BoxKind(
        lambda text, path: {
            name: _covariate(rest, f"{path}.{name}") for name, rest in _by_name(text, path).items()
        },
        lambda covariates: "\n".join(_covariate_line(*each) for each in covariates.items()),
        "textarea",
    ),
    "outcomes": BoxKind(
        lambda text, path: [_outcome(*line, f"{path}[{place}]") for place, line in enumerate(_pairs(text))],
        lambda outcomes: "\n".join(map(_outcome_line, outcomes)),
        "textarea",
    ),
}
