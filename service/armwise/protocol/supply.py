"""How a blinded trial's treatment is handed out."""

from dataclasses import dataclass

from armwise.protocol.fields import Count, Problems, Section


@dataclass(frozen=True)
class KitSettings:
    low_stock: int = 2  # a site's usable kits of one arm, at or below which it is low
    shelf_days: int = 0  # for which a kit must still be in date when it is given

    def problems(self) -> Problems:
        return ()


class KitSettingsSchema(Section):
    model = KitSettings

    low_stock = Count(0, 100_000)
    shelf_days = Count(0, 3650)
