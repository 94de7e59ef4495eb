from pathlib import Path

import armwise
from armwise.protocol import read_protocol

COLON = Path(__file__).parents[2] / "examples" / "colon.json"


def test_a_protocol_can_be_given_as_the_name_of_its_file():
    by_name, loaded = (
        armwise.simulate(each, [0.5, 0.5, 0.6], runs=100) for each in (str(COLON), read_protocol(COLON))
    )
    assert by_name.regret == loaded.regret
