"""The pre-specified design of a trial, as frozen dataclasses and the schema that loads them."""

from armwise.protocol.arms import Arm
from armwise.protocol.files import read_protocol
from armwise.protocol.outcome import Outcome
from armwise.protocol.policy import PolicySettings
from armwise.protocol.schedule import Schedule
from armwise.protocol.trial import Protocol, load_protocol

__all__ = ["Arm", "Outcome", "PolicySettings", "Protocol", "Schedule", "load_protocol", "read_protocol"]
