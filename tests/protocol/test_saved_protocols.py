"""Protocols that went through Notepad, PowerShell or Word."""

import pytest

from armwise.errors import Unreadable
from armwise.protocol import read_protocol

TOML = """id = "knee"
title = "Kräftigung"
arms = [{id = "a"}, {id = "b"}]
sample_size = 20
outcome = {name = "score", type = "continuous", better = "higher", follow_up_days = 0}
"""
JSON = """{"id": "knee",
"title": "Kräftigung", "arms": [{"id": "a"}, {"id": "b"}], "sample_size": 20,
"outcome": {"name": "score", "type": "continuous", "better": "higher", "follow_up_days": 0}}
"""
both = pytest.mark.parametrize(("text", "suffix"), [(TOML, ".toml"), (JSON, ".json")], ids=["toml", "json"])


@both
@pytest.mark.parametrize("added", ["", ".txt"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_any_unicode_under_any_name_is_read(tmp_path, text, suffix, added, encoding):
    (path := tmp_path / f"p{suffix}{added}").write_text(text, encoding)
    assert read_protocol(path).title == "Kräftigung"


@both
@pytest.mark.parametrize(
    ("title", "encoding", "cause"),
    [
        ('"Kräftigung"', "cp1252", "line 2 has a character in another encoding. Save the file as UTF-8"),
        ("“Knee”", "utf-8", "line 2 has curly quotation marks"),
        ('\u00a0"Knee"', "utf-16", "line 2 has a no-break space"),
    ],
)
def test_a_refusal_says_what_to_change(tmp_path, text, suffix, title, encoding, cause):
    (path := tmp_path / f"p{suffix}").write_text(text.replace('"Kräftigung"', title), encoding)
    with pytest.raises(Unreadable, match=cause):
        read_protocol(path)
