"""The randomiser for each `randomisation.method`."""

from armwise.methods.randomisers.minimisation import Minimisation
from armwise.methods.randomisers.urn import Urn

BUILTIN = {"urn": Urn, "minimisation": Minimisation}
