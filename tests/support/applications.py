"""Building the application again for each test, without compiling the same things again."""

from unittest.mock import patch

from flask import Flask
from jinja2 import BytecodeCache
from werkzeug.routing import Rule

from armwise.app.factory import create_app


class _CompiledTemplates(BytecodeCache):
    """Jinja checks each entry against its template's source."""

    def __init__(self):
        self._compiled = {}

    def load_bytecode(self, bucket):
        bucket.bytecode_from_string(self._compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket):
        self._compiled[bucket.key] = bucket.bytecode_to_string()


class _LazyRule(Rule):
    """Werkzeug compiles two functions for each rule to write its address, and a test calls few of them."""

    def _compile_builder(self, append_unknown=True):
        compiled = None

        def build(rule, /, **values):
            nonlocal compiled
            compiled = compiled or Rule._compile_builder(rule, append_unknown)
            return compiled(rule, **values)

        return build


_TEMPLATES = _CompiledTemplates()


def application(service):
    with patch.object(Flask, "url_rule_class", _LazyRule):
        app = create_app(service)
    app.jinja_env.bytecode_cache = _TEMPLATES
    return app
