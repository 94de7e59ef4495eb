"""Making a form from a schema, so that a field cannot be added without getting a box."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Any

from marshmallow import Schema, fields, missing

from armwise.features.trials.form.applicability import Applicability
from armwise.features.trials.form.boxes import NAME, VALUE, Box, Form, Part, Rows, Section
from armwise.features.trials.form.conditions import ALWAYS, ROW, When, all_of
from armwise.features.trials.form.syntax import or_none, syntax_of
from armwise.methods.numerics.arrays import Json
from armwise.protocol import PolicySettings
from armwise.protocol.authoring.reference import default_in_words, description, section_schema
from armwise.protocol.fields import Items, Label, Named
from armwise.protocol.outcome import OUTCOMES, outcome_schema
from armwise.web.filters import words

Fields = Mapping[str, fields.Field[Any]]


def derived_form(wording: str, declared: Fields, model: type, applicability: Applicability) -> Form:
    """`wording` names a file beside this one. A field that none of its sections lists goes in the last."""
    said = tomllib.loads((files(__package__) / f"{wording}.toml").read_text("utf-8"))
    left = list(_Derivation(said["boxes"], said["options"], applicability).parts(declared, [model]))
    sections = []
    for section in said["sections"]:
        parts: list[Part] = []
        for path in section["fields"]:
            parts += [part for part in left if f"{part.path}.".startswith(f"{path}.")]
            left = [part for part in left if not f"{part.path}.".startswith(f"{path}.")]
        sections.append(Section(section["id"], section["title"], section.get("hint", ""), tuple(parts)))
    return Form((*sections[:-1], replace(sections[-1], parts=(*sections[-1].parts, *left))))


@dataclass(frozen=True)
class _Derivation:
    """A name here is a whole one, with `ROW` for any index."""

    wording: Mapping[str, Json]
    option_words: Mapping[str, Mapping[str, str]]
    applicability: Applicability

    def parts(
        self, declared: Fields, models: list[Any], prefix: str = "", may_be_empty: tuple[str, ...] = ()
    ) -> Iterator[Part]:
        """`models` are the classes that have the fields' defaults."""
        for key, field in declared.items():
            name = prefix + key
            if isinstance(field, fields.Nested):
                yield from self._of_a_section(field.schema, f"{name}.")
            elif ROW not in name and _takes_rows(field):
                yield self._rows(name, field)
            else:
                default = next((getattr(model, key) for model in models if hasattr(model, key)), None)
                yield self._box(name, field, default, key in may_be_empty)

    def _of_a_section(self, schema: Schema, prefix: str) -> Iterator[Part]:
        models = [getattr(schema, "model", None)]
        if schema is outcome_schema(None):
            models = list(OUTCOMES.values())
        elif prefix == "policy.":
            models = [PolicySettings]
        return self.parts(schema.fields, models, prefix, getattr(schema, "meaningful_when_empty", ()))

    def _rows(self, path: str, field: Any) -> Rows:
        said = self._wording_of(path)
        name, item = said.get("name", path), getattr(field, "inner", None) or field.value_field
        prefix = f"{name}[{ROW}]."
        boxes: list[Any] = []
        if isinstance(field, Named):
            boxes.append(self._box(prefix + NAME, Label(required=True)))
        if schema := section_schema(field):
            boxes += self._of_a_section(schema, prefix)
        else:
            boxes.append(replace(self._box(prefix + VALUE, item), required=True))
        first = [prefix + each for each in (NAME, *said.get("first", ()))]
        boxes.sort(key=lambda box: first.index(box.name) if box.name in first else len(first))
        return Rows(
            name,
            path,
            said["label"],
            said.get("noun", "item"),
            said["hint"],
            tuple(replace(box, name=box.name.removeprefix(prefix)) for box in boxes),
            item,
            getattr(field, "least", 0),
            field.most,
            self._when(name),
        )

    def _box(
        self, name: str, field: fields.Field[Any], default: Any = None, may_be_empty: bool = False
    ) -> Box:
        said, syntax, control = self._wording_of(name), syntax_of(field), "text"
        values: list[str] = list(getattr(field.validate, "choices", ()))
        if isinstance(field, fields.Boolean):
            # A tick cannot tell false from left out, which matters unless false is the default.
            control, values = ("checkbox", []) if default is False else ("select", ["no", "yes"])
        elif values or isinstance(field, fields.Date):
            control = "select" if values else "date"
        default = default if field.load_default is missing else field.load_default
        text = syntax.show(default) if type(default) in (int, float, str, bool) else ""
        usual_words = self._default_words(name) if "{default}" in said["hint"] else ""
        hint = said["hint"].replace("{default}", usual_words)
        hint += f" It is {text} unless given." * (type(default) in (int, float))
        spoken, offered = self._option_words(name), self.applicability.options.get(name, {})
        usual = {} if field.required or not values else {text or values[0]: ALWAYS}
        return Box(
            name,
            said["label"],
            hint.strip(),
            or_none(syntax) if may_be_empty else syntax,
            said.get("control", control),
            said.get("required", field.required),
            self._when(name),
            text,
            usual_words,
            {each: (spoken.get(each, words(each)), offered.get(each, ALWAYS)) for each in values},
            self.applicability.defaults.get(name, usual),
        )

    def _when(self, name: str) -> When:
        """A box applies only if its section does. A row's own section is its list, which is judged apart."""
        conditions = self.applicability.boxes
        found = [conditions[each] for each in (name.rpartition(".")[0], name) if each in conditions]
        return all_of(*found)

    def _paths(self, name: str) -> list[str]:
        """Its own, and then that of the field whose wording it shares."""
        path = name.replace(f"[{ROW}]", "")
        section, _, key = path.rpartition(".")
        return [path, *([f"{like}.{key}"] if (like := self.wording.get(section, {}).get("like")) else [])]

    def _wording_of(self, name: str) -> Json:
        paths = self._paths(name)
        said = {"label": words(paths[0].rpartition(".")[2]), "hint": description(paths[-1]).replace("`", "")}
        for path in reversed(paths):
            said |= self.wording.get(path, {})
        return said

    def _default_words(self, name: str) -> str:
        """As the reference has it, with a list as it would be typed."""
        return re.sub(r'[`"\[\]]', "", default_in_words(self._paths(name)[-1]) or "")

    def _option_words(self, name: str) -> Mapping[str, str]:
        return self.option_words.get(self._paths(name)[-1], {})


def _takes_rows(field: fields.Field[Any]) -> bool:
    """A plain list fits in one box."""
    holds_more = isinstance(field, Items) and isinstance(field.inner, fields.Nested | Items)
    return holds_more or isinstance(field, Named)
