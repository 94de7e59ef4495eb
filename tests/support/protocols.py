"""Small protocols to build tests from."""

BINARY = {"name": "responded", "type": "binary", "better": "higher", "follow_up_days": 0}
ARMS = ("alder", "birch", "cedar")


def protocol(**changes):
    """Three arms with looks at 30 and 60 of 120, unless changed."""
    return {
        "id": "t",
        "arms": [{"id": arm} for arm in ARMS],
        "outcome": BINARY,
        "sample_size": 120,
        "schedule": {"type": "counts", "at": [30, 60]},
        **changes,
    }
