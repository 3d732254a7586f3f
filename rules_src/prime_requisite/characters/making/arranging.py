"""The arranger: a legal placing whenever there is one, and of those a sensible one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from prime_requisite.characters.eligibility import ANY_SCORE, Bound, Bounds, fits, prime_requisites
from prime_requisite.errors import RulesError
from prime_requisite.rules.model import Method, PlacedMethod, PointsMethod, Role, RolledMethod
from prime_requisite.rules.ruleset import Ruleset

from .placing import Placing

MOST_STEPS = 500_000
"""Of the search for where to place dice. Seven dice take a few hundred."""

_USEFUL_TO_ALL: tuple[Role, ...] = ("hit_points", "armor_class")


def arrange(
    rules: Ruleset,
    method: Method,
    totals: Sequence[int],
    bounds: Bounds,
    classes: Sequence[str] = (),
) -> Placing | None:
    """A finished placing within the bounds, if any. The classes say which scores to favour."""
    abilities, primes = rules.generated_abilities, prime_requisites(rules, classes)
    if isinstance(method, PointsMethod):
        return _spend(abilities, method, bounds, primes)
    if not classes:
        plain = plain_placing(rules, method, totals)
        start = method.start if isinstance(method, PlacedMethod) else 0
        scores = {key: start + sum(totals[r] for r in held) for key, held in plain.rolls.items()}
        if fits(scores, bounds):
            return plain
    order = _by_importance(rules, tuple(primes))
    if isinstance(method, RolledMethod):
        return _choose(abilities, method, totals, bounds, order)
    placing = _place(method, totals, bounds, order)
    for hope in _hopes(rules, method, primes) if placing else ():
        tighter = {key: bounds[key].within(hope.get(key, ANY_SCORE)) for key in order}
        if better := _place(method, totals, tighter, order):
            placing, bounds = better, tighter
    return placing


def _hopes(rules: Ruleset, method: PlacedMethod, primes: Sequence[str]) -> Iterator[Bounds]:
    """What is worth more than one top score: no score left extreme, then the experience bonus."""
    if rules.extremes and method.start < rules.extremes.under:
        yield dict.fromkeys(rules.abilities, Bound(rules.extremes.under))
    if len(primes) > 1 and rules.experience and rules.experience.score:
        yield dict.fromkeys(primes, Bound(rules.experience.score))


def plain_placing(
    rules: Ruleset, method: RolledMethod | PlacedMethod, totals: Sequence[int]
) -> Placing:
    """With nothing in mind: the best rolls in the order rolled, or the dice spread evenly."""
    abilities = rules.generated_abilities
    if isinstance(method, RolledMethod):
        best = [max(group, key=totals.__getitem__) for group in _groups(method, totals)]
        kept = sorted(best, key=totals.__getitem__, reverse=True)[: len(abilities)]
        return Placing.one_each(abilities, sorted(kept))
    scores = dict.fromkeys(abilities, method.start)
    rolls: dict[str, tuple[int, ...]] = dict.fromkeys(abilities, ())
    for roll in _highest_first(totals):
        lowest = min(abilities, key=scores.__getitem__)
        if scores[lowest] + totals[roll] <= method.cap:
            scores[lowest] += totals[roll]
            rolls[lowest] += (roll,)
    return Placing(rolls)


@lru_cache
def _by_importance(rules: Ruleset, primes: tuple[str, ...]) -> list[str]:
    effects = (effect for role in _USEFUL_TO_ALL for effect in rules.effects_with_role(role))
    wanted = dict.fromkeys([*primes, *map(rules.ability_with, effects), *rules.abilities])
    return [key for key in wanted if key is not None and key in rules.generated_abilities]


def _highest_first(totals: Sequence[int]) -> list[int]:
    return sorted(range(len(totals)), key=totals.__getitem__, reverse=True)


def _groups(method: RolledMethod, totals: Sequence[int]) -> list[range]:
    return [range(first, first + method.tries) for first in range(0, len(totals), method.tries)]


def _choose(
    abilities: Sequence[str],
    method: RolledMethod,
    totals: Sequence[int],
    bounds: Bounds,
    order: Sequence[str],
) -> Placing | None:
    """Each ability in turn takes the highest total that leaves the others a way to fit."""
    ranked = _highest_first(totals)
    options = {key: [r for r in ranked if bounds[key].admits(totals[r])] for key in abilities}
    can_all_fit = _can_match if method.arrange else _can_follow

    def possible() -> bool:
        return can_all_fit([[r // method.tries for r in rolls] for rolls in options.values()])

    if not possible():
        return None
    for key in order:
        # Only the total is settled here: which of two equal rolls it takes is left open.
        fitting = options[key]
        for total in dict.fromkeys(totals[roll] for roll in fitting):
            options[key] = [roll for roll in fitting if totals[roll] == total]
            if possible():
                break
    for key in order:
        for roll in options[key]:
            options[key] = [roll]
            if possible():
                break
    return Placing.one_each(abilities, [rolls[0] for rolls in options.values()])


def _can_match(options: list[list[int]]) -> bool:
    """Whether each ability can have a group of its own: matching by augmenting paths."""
    holders: dict[int, int] = {}

    def claim(ability: int, tried: set[int]) -> bool:
        for group in options[ability]:
            if group not in tried:
                tried.add(group)
                if group not in holders or claim(holders[group], tried):
                    holders[group] = ability
                    return True
        return False

    return all(claim(ability, set()) for ability in range(len(options)))


def _can_follow(options: list[list[int]]) -> bool:
    """Whether each ability can have a later group than the one before it."""
    last = -1
    for groups in options:
        if not (later := [group for group in groups if group > last]):
            return False
        last = min(later)
    return True


def _place(
    method: PlacedMethod, totals: Sequence[int], bounds: Bounds, order: Sequence[str]
) -> Placing | None:
    """Each ability in turn takes the largest sum of dice that leaves the others a way to fit."""
    needs = [max(bounds[key].low - method.start, 0) for key in order]
    rooms = [min(bounds[key].high, method.cap) - method.start for key in order]
    if any(need > room for need, room in zip(needs, rooms, strict=True)):
        return None
    dead_ends: set[tuple[int, tuple[int, ...]]] = set()
    steps = iter(range(MOST_STEPS))

    def deal(turn: int, dice: tuple[int, ...]) -> dict[str, tuple[int, ...]] | None:
        if turn == len(order):
            return {}
        faces = tuple(totals[roll] for roll in dice)
        if (turn, faces) in dead_ends:
            return None
        most = min(rooms[turn], sum(faces) - sum(needs[turn + 1 :]))
        for wanted in range(most, needs[turn] - 1, -1):
            for hand in _hands(totals, dice, wanted, steps):
                rest = deal(turn + 1, tuple(roll for roll in dice if roll not in hand))
                if rest is not None:
                    return {order[turn]: hand, **rest}
        dead_ends.add((turn, faces))
        return None

    rolls = deal(0, tuple(_highest_first(totals)))
    return None if rolls is None else Placing(rolls)


def _hands(
    totals: Sequence[int], dice: tuple[int, ...], wanted: int, steps: Iterator[int]
) -> Iterator[tuple[int, ...]]:
    """Every way to make a sum, but for those that differ only in dice of equal faces."""
    if next(steps, None) is None:
        raise RulesError("The method has too many dice to search for an arrangement.")
    if wanted == 0:
        yield ()
    for place, roll in enumerate(dice):
        repeats = place > 0 and totals[dice[place - 1]] == totals[roll]
        if totals[roll] <= wanted and not repeats:
            for rest in _hands(totals, dice[place + 1 :], wanted - totals[roll], steps):
                yield (roll, *rest)


def _spend(
    abilities: Sequence[str], method: PointsMethod, bounds: Bounds, primes: Sequence[str]
) -> Placing | None:
    """Points go one by one to the lowest score, with prime requisites kept well ahead."""
    allowed = {key: bounds[key].within(Bound(method.minimum, method.maximum)) for key in abilities}
    scores = {key: bound.low for key, bound in allowed.items()}
    most = sum(bound.high for bound in allowed.values())
    if not fits(scores, allowed) or not sum(scores.values()) <= method.points <= most:
        return None
    lead = (method.maximum - method.minimum + 1) // 2
    for _ in range(method.points - sum(scores.values())):
        below_top = (key for key in abilities if scores[key] < allowed[key].high)
        scores[min(below_top, key=lambda key: scores[key] - lead * (key in primes))] += 1
    return Placing(bought=scores)
