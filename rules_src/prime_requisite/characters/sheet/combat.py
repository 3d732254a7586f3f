"""Armor Class, and what a weapon does in this character's hands."""

from dataclasses import dataclass
from typing import Literal

from prime_requisite.characters.character import Gear
from prime_requisite.characters.life.state import State
from prime_requisite.dice import odds, parse, total_range
from prime_requisite.rules.display import NOT_DEFINED, number, signed
from prime_requisite.rules.model import Attack

from .lines import Line, contribution, origin, rule_address
from .load import Burden, burden

_NOT_COUNTED = "Add in by hand what level, magic and the gifts of a race or class give."


@dataclass(frozen=True)
class Defense:
    armor_class: int | None
    """None if the score that adjusts it is not defined."""
    from_behind: int | None
    lines: list[Line]


@dataclass(frozen=True)
class Blow:
    attack: str
    hit: int | None
    bonus: int | None
    dice: str
    """The damage to roll, bonus included. Empty if there is no weapon."""
    lowest: int | None
    highest: int | None
    lines: list[Line]


def defense(state: State, gear: Gear) -> Defense | None:
    rules, combat = state.rules, state.rules.combat
    worn = combat.unarmored_class if gear.armor is None and combat else gear.armor
    if worn is None:
        return None
    reading, where = state.readings.in_role("armor_class"), rule_address(rules, "combat")
    load = burden(state, gear.load)
    cost, load_steps = _load_cost(state, load, "armor_class")
    base = worn + cost
    how = [f"{'No armor' if gear.armor is None else 'Armor'}: {number(worn)}", *load_steps]
    if reading is None:
        return Defense(base, base, [Line("Armor Class", number(base), where, (*how, _NOT_COUNTED))])
    how.append(contribution(rules, reading))
    if reading.number is None:
        return Defense(None, None, [Line("Armor Class", NOT_DEFINED, where, tuple(how))])
    better = rules.effects[reading.effect].better
    penalty = min(reading.number, 0) if better == "higher" else max(reading.number, 0)
    adjustment = penalty if load and load.band and load.band.loses_armor_bonus else reading.number
    loaded = ["The load takes the bonus away."] if adjustment != reading.number else []
    front = (*how, *loaded, f"{better.capitalize()} is better.", _NOT_COUNTED)
    lines = [Line("Armor Class", number(base + adjustment), where, front)]
    from_behind = base + adjustment
    if combat and combat.bonus_lost_from_behind:
        from_behind = base + penalty
        why = "Where you cannot dodge, as from behind, a bonus is lost but a penalty stays."
        lines.append(Line("From behind", number(from_behind), where, (*how, why)))
    if combat and combat.dodging_save:
        save = reading.number if better == "higher" else -reading.number
        steps = (contribution(rules, reading), "What helps Armor Class adds to the saving throw.")
        lines.append(Line("Save to dodge", signed(save), where, steps))
    return Defense(base + adjustment, from_behind, lines)


def blow(state: State, gear: Gear) -> Blow | None:
    """With the first kind of attack, unless the gear names another."""
    rules, combat = state.rules, state.rules.combat
    if not (combat and combat.attacks):
        return None
    attack_id = gear.attack or next(iter(combat.attacks))
    attack, where = combat.attacks[attack_id], rule_address(rules, "combat")
    hit, hit_steps = _sum(state, attack.hit, attack.hit_penalties)
    cost, load_steps = _load_cost(state, burden(state, gear.load), "hit")
    hit, hit_steps = None if hit is None else hit + cost, (*hit_steps, *load_steps, _NOT_COUNTED)
    bonus, bonus_steps = _sum(state, attack.damage, attack.damage_penalties)
    weapon, weapon_steps = _weapon(state, attack, gear.weapon)
    hit_line = Line("To hit", NOT_DEFINED if hit is None else signed(hit), where, hit_steps)
    how = (*weapon_steps, *bonus_steps)
    if bonus is None or not weapon:
        damage = Line("Damage", NOT_DEFINED if bonus is None else signed(bonus), where, how)
        return Blow(attack_id, hit, bonus, "", None, None, [hit_line, damage])
    dice = f"{weapon}{bonus:+}" if bonus else weapon
    lowest, highest = (end if end is None else dealt(state, end) for end in total_range(dice))
    if lowest is not None:
        how += (f"From {number(lowest)} {'up' if highest is None else f'to {number(highest)}'}.",)
    if combat.minimum_damage is not None:
        how += (f"A hit deals at least {combat.minimum_damage}.",)
    damage = Line("Damage", dice.replace("-", "−"), where, how)
    return Blow(attack_id, hit, bonus, dice, lowest, highest, [hit_line, damage])


def dealt(state: State, rolled: int) -> int:
    combat = state.rules.combat
    return (
        rolled
        if not combat or combat.minimum_damage is None
        else max(rolled, combat.minimum_damage)
    )


def _load_cost(
    state: State, load: Burden | None, key: Literal["hit", "armor_class"]
) -> tuple[int, tuple[str, ...]]:
    bands = state.rules.load.bands if state.rules.load else ()
    if load is None or not any(getattr(band, key) for band in bands):
        return 0, ()
    if load.band is None:
        return 0, (f"What this load costs is {NOT_DEFINED}, so it is not counted.",)
    cost: int = getattr(load.band, key)
    return cost, (f"Load, {load.band.name.lower()}: {signed(cost)}",) if cost else ()


def _sum(
    state: State, effects: tuple[str, ...], penalties: tuple[str, ...]
) -> tuple[int | None, tuple[str, ...]]:
    """`penalties` count only where they take away. An effect in both lists counts once."""
    found = filter(None, map(state.readings.of, dict.fromkeys((*effects, *penalties))))
    readings = [each for each in found if each.effect in effects or (each.number or 0) < 0]
    steps = tuple(contribution(state.rules, reading) for reading in readings)
    if any(reading.cell is None for reading in readings):
        return None, steps
    total = sum(reading.number or 0 for reading in readings)
    return total, steps or ("No score adds to it with this kind of weapon.",)


def _weapon(state: State, attack: Attack, weapon: str) -> tuple[str, tuple[str, ...]]:
    """The weapon's dice, or those that the score gives if they are better on average."""
    reading = state.readings.of(attack.least_dice) if attack.least_dice else None
    if reading and reading.cell is not None:
        least = str(parse(str(reading.cell)))
        if not weapon or odds(weapon).mean < odds(least).mean:
            return least, (f"{origin(state.rules, reading)} gives at least {least}.",)
    return weapon, (f"Weapon: {weapon}",) if weapon else ()
