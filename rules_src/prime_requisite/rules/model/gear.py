"""What characters may wear and wield, and what its weight costs them."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from prime_requisite.hints import Between, IdOf

from .base import WHOLE, Audience, Part, Rule, TableId, Using
from .values import Influence

# The columns of items that the engine itself reads. `common` defines them.
WEIGHT = "item_weight"
BUNDLE_WEIGHT = "bundle_weight"
ITEM_SLOTS = "item_slots"
PER_SLOT = "per_slot"
COST = "item_cost"
SOLD_IN = "sold_in"
ARMOR_RATING = "armor_rating"
SHIELD_BONUS = "shield_bonus"
WEAPON_KINDS = "weapon_kinds"
WEAPON_SIZE = "weapon_size"
WEAPON_HANDS = "weapon_hands"
WEAPON_DAMAGES = ("weapon_damage", "weapon_damage_large")
STARTING_MONEY = "starting_money"

SIZES = {"S": "small", "M": "medium", "L": "large"}
"""The words for the letters that books print."""
NO_ARMOR = "none"
"""The row for a character who wears none."""
MAGIC_ARMOR = "magic armor"
"""What `using` calls any armor that has a plus."""

Arms = Literal["armor", "shield", "weapon"]
"""The slots whose items are used, and not only carried."""

LoadUnit = Literal["pounds", "coins", "slots", "items"]
BY_NUMBER = ("slots", "items")
"""The units in which things are counted, and not weighed."""

_Weight = Annotated[int, Between(0, 999_999)]


class Caution(Part):
    """A note for the sheet, on what gear that is allowed will still cost."""

    note: str
    applies_to: Audience = field(default_factory=Audience)
    using: Using


class Allowed(Part):
    """Items, or kinds or sizes of weapon."""

    only: tuple[str, ...] | None = None
    """An empty list allows none, and no list allows any."""
    never: tuple[str, ...] = ()


class Permit(Part):
    """A list alone is of the only items that are allowed."""

    armor: Allowed | tuple[str, ...] | None = None
    """The only kinds of armor allowed. With no list, any are."""
    shield: Allowed | tuple[str, ...] | None = None
    """The only shields allowed. With no list, any are."""
    weapon: Allowed | tuple[str, ...] | None = None
    """The only weapons, or kinds of weapon, allowed. With no list, any are."""
    binding: tuple[Arms, ...] = ()
    """Where a multi-class character cannot use what only another class allows: this class's
    limits hold there, or for a race those of every class."""
    cautions: tuple[Caution, ...] = ()

    def allowed(self, slot: str) -> Allowed:
        given = {"armor": self.armor, "shield": self.shield, "weapon": self.weapon}.get(slot)
        return given if isinstance(given, Allowed) else Allowed(only=given)


class LoadBand(Influence):
    up_to: _Weight | None = None
    """The heaviest load in this band, if it is the same for everyone."""
    limit: Annotated[Annotated[str, IdOf(("effects", "values"))] | None, WHOLE] = None
    """The effect or the value that gives it, if it goes by the character."""
    over: int = 0
    """How far the band reaches past that."""


class Load(Rule):
    name: str = "Load"
    unit: LoadUnit | None = None
    """What it is counted in, if not as its limits are or as items are weighed."""
    bands: Annotated[tuple[LoadBand, ...], WHOLE]
    """Lightest first. More than the last cannot be carried."""
    magic_armor: Literal["counts", "is weightless"] = "counts"
    """While it is worn."""
    flat_weights: Mapping[TableId, _Weight] = field(default_factory=dict)
    """What the items of a table add to a load all together, however many are carried."""
