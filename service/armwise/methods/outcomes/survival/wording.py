"""How reports, pages and the command line speak of this kind of outcome."""

from armwise.methods.outcomes.wording import Wording


class HazardWording(Wording):
    log_scale = True
