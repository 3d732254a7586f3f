"""The slow and obvious odds: roll the real roller on every possible run of faces."""

from collections import Counter
from fractions import Fraction

from hypothesis import strategies as st

from prime_requisite.dice import parse, roll


class OutOfFacesError(Exception):
    pass


class Script:
    def __init__(self, faces):
        self.faces = iter(faces)

    def throw(self, sides):
        for face in self.faces:
            return face
        raise OutOfFacesError(sides)


def every_roll(expression):
    """The chance of each total, for dice that must come to an end."""
    parsed, chances, runs = parse(expression), Counter(), [((), 1)]
    while runs:
        faces, one_in = runs.pop()
        try:
            chances[roll(parsed, Script(faces)).total] += Fraction(1, one_in)
        except OutOfFacesError as stop:
            (sides,) = stop.args
            runs += [((*faces, face), one_in * sides) for face in range(1, sides + 1)]
    return dict(chances)


@st.composite
def small_dice(draw, most=3):
    count, sides = draw(st.integers(1, most)), draw(st.integers(1, 4))
    text = f"{count}d{sides}" + draw(st.sampled_from(["", "", "ro1", "ro>2", "ro<=2"]))
    text += draw(st.sampled_from(["", "", "min2", "max3", "min2max3"]))
    for _ in range(2):
        if count > 1 and draw(st.booleans()):
            word, number = (
                draw(st.sampled_from(["kh", "kl", "dh", "dl"])),
                draw(st.integers(1, count - 1)),
            )
            text += f"{word}{number}"
            count = number if word[0] == "k" else count - number
    return text


@st.composite
def small_expressions(draw):
    left, right = draw(small_dice()), draw(small_dice(most=1))
    symbol, other = draw(st.sampled_from("+-*/")), draw(st.sampled_from("+-*/"))
    number = draw(st.sampled_from([-3, -1, 2, 5]))
    return draw(
        st.sampled_from(
            [left, f"({left}{other}{number}){symbol}({right})", f"-{right}{symbol}({left})"]
        )
    )
