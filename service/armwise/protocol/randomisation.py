"""How a plan's shares become each participant's chances."""

from dataclasses import dataclass
from typing import Any

from marshmallow import Schema

from armwise.protocol.fields import Choice, Problems, Section
from armwise.protocol.registry import Registry

RANDOMISERS: Registry[type[Any]] = Registry("armwise.methods.randomisers.builtin")


@dataclass(frozen=True)
class RandomisationSettings:
    method: str = "urn"

    def problems(self) -> Problems:
        return ()


def randomisation_schema() -> Schema:
    return Section.of("RandomisationSchema", RandomisationSettings, method=Choice(*RANDOMISERS))
