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
_RATIO = re.compile(r"(.*);\s*ratio\b\s*[:=]?\s*(.*)", re.IGNORECASE)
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


def _by_look(text: str, path: str) -> list[int | float | None]:
    items = [item.strip() for item in text.replace("−", "-").removesuffix(",").split(", ")]
    if any("," in item for item in items):  # 0,2 could be one number or two
        raise Invalid({path: ["Put a space after each comma, and use a point for decimals."]})
    return [None if item.casefold() == _NONE else number(item, path) for item in items]


def _one_or_by_look(text: str, path: str) -> Any:
    values = _by_look(text, path)
    return values if "," in text or values == [None] else values[0]


def _by_look_text(values: list[float | None]) -> str:
    return _joined([_NONE if each is None else _NUMBER.show(each) for each in values])


def _one_or_by_look_text(value: Any) -> str:
    """A last comma tells a list of one from a number for all looks."""
    return _by_look_text(value) + "," * (len(value) == 1) if isinstance(value, list) else _NUMBER.show(value)


def _arms(text: str, path: str) -> list[Json]:
    arms: list[Json] = []
    for line in filter(str.strip, text.splitlines()):
        given = _RATIO.fullmatch(line.strip())
        id, _, name = map(str.strip, (given[1] if given else line).partition(":"))
        ratio = {"ratio": number(given[2], f"{path}[{len(arms)}].ratio")} if given else {}
        arms.append({"id": id, "name": name or id, **ratio})
    return arms


def _arm_line(arm: Json) -> str:
    named = arm["id"] if arm["name"] == arm["id"] else f"{arm['id']}: {arm['name']}"
    return f"{named}; ratio: {arm['ratio']}" if "ratio" in arm else str(named)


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
    "by_look": BoxKind(_by_look, _by_look_text),
    "one_or_by_look": BoxKind(_one_or_by_look, _one_or_by_look_text),
    "arms": BoxKind(_arms, lambda arms: "\n".join(map(_arm_line, arms)), "textarea"),
    "strata": BoxKind(
        lambda text, path: {name: listed(levels) for name, levels in _by_name(text, path).items()},
        lambda strata: "\n".join(f"{name}: {_joined(levels)}" for name, levels in strata.items()),
        "textarea",
    ),
    "targets": BoxKind(
        lambda text, path: {name: number(each, path) for name, each in _by_name(text, path).items()},
        lambda targets: "\n".join(f"{name}: {each}" for name, each in targets.items()),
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
