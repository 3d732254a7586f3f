"""Armor Class, and what a weapon does in this character's hands."""

from dataclasses import dataclass

from prime_requisite.characters.character import Gear
from prime_requisite.characters.life.readings import Reading
from prime_requisite.characters.life.state import State
from prime_requisite.dice import odds, parse, total_range
from prime_requisite.rules.display import NOT_DEFINED, number, signed
from prime_requisite.rules.model import Attack, LoadBand

from .lines import Line, contribution, origin, rule_address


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


def defense(state: State, gear: Gear, band: LoadBand | None) -> Defense | None:
    rules, combat = state.rules, state.rules.combat
    worn = combat.unarmored_class if gear.armor is None and combat else gear.armor
    if worn is None:
        return None
    reading, where = state.readings.in_role("armor_class"), rule_address(rules, "combat")
    how = [f"{'No armor' if gear.armor is None else 'Armor'}: {number(worn)}"]
    if reading is None:
        return Defense(worn, worn, [Line("Armor Class", number(worn), where, tuple(how))])
    how.append(contribution(rules, reading))
    if reading.number is None:
        return Defense(None, None, [Line("Armor Class", NOT_DEFINED, where, tuple(how))])
    better = rules.effects[reading.effect].better
    penalty = min(reading.number, 0) if better == "higher" else max(reading.number, 0)
    adjustment = penalty if band and band.loses_armor_bonus else reading.number
    loaded = ["The load takes the bonus away."] if adjustment != reading.number else []
    front = (*how, *loaded, f"{better.capitalize()} is better.")
    lines = [Line("Armor Class", number(worn + adjustment), where, front)]
    from_behind = worn + adjustment
    if combat and combat.bonus_lost_from_behind:
        from_behind = worn + penalty
        why = "From behind, or when you cannot move freely, a bonus is lost but a penalty stays."
        lines.append(Line("From behind", number(from_behind), where, (*how, why)))
    if combat and combat.dodging_save:
        save = reading.number if better == "higher" else -reading.number
        steps = (contribution(rules, reading), "What helps Armor Class adds to the saving throw.")
        lines.append(Line("Save to dodge", signed(save), where, steps))
    return Defense(worn + adjustment, from_behind, lines)


def blow(state: State, gear: Gear) -> Blow | None:
    """With the first kind of attack, unless the gear names another."""
    rules, combat = state.rules, state.rules.combat
    if not (combat and combat.attacks):
        return None
    attack_id = gear.attack or next(iter(combat.attacks))
    attack, where = combat.attacks[attack_id], rule_address(rules, "combat")
    hit, hit_steps = _sum(state, attack.hit)
    bonus, bonus_steps = _sum(state, (*attack.damage, *_harmful(state, attack.damage_penalties)))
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


def _harmful(state: State, effects: tuple[str, ...]) -> list[str]:
    readings = filter(None, map(state.readings.of, effects))
    return [reading.effect for reading in readings if (reading.number or 0) < 0]


def _sum(state: State, effects: tuple[str, ...]) -> tuple[int | None, tuple[str, ...]]:
    readings: list[Reading] = list(filter(None, map(state.readings.of, effects)))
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
