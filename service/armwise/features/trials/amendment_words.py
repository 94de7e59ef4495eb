"""An amendment to a trial's arms or size, as its pages, its reports and its audit trail tell it."""

from collections.abc import Mapping

from armwise.methods.numerics.arrays import Json
from armwise.protocol.fields import listed


def platform_change_in_words(change: Json, names: Mapping[str, str]) -> str | None:
    """`change` is as the ledger has it. An arm that `names` lacks is called by its id."""
    match change:
        case {"add_arm": arm}:
            settings = listed(_settings_of(arm))
            return f"The arm {arm.get('name', arm['id'])} was added{', with ' * bool(settings)}{settings}"
        case {"close_arm": arm}:
            return f"The arm {names.get(arm, arm)} was closed"
        case {"site_arms": {"site": site, "arms": None}}:
            return f"The limit on the arms at site {site} was lifted"
        case {"site_arms": {"site": site, "arms": arms}}:
            return f"Site {site} was limited to {listed([names.get(arm, arm) for arm in arms])}"
        case {"sample_size": size}:
            return f"The sample size was changed to {size:,}"
    return None


def _settings_of(arm: Json) -> list[str]:
    forms = {
        "dose": "a dose of {:g}",
        "ratio": "a ratio of {}",
        "alpha": "an alpha of {:g}",
        "sample_size": "a size of {:,}",
    }
    levels = [f"{factor} at {level}" for factor, level in arm.get("factors", {}).items()]
    return [*levels, *(form.format(arm[name]) for name, form in forms.items() if name in arm)]
