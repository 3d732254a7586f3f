"""Checks of a layer against the whole that it makes with the layers below it."""

from prime_requisite.rules.layers import Layer
from prime_requisite.rules.library import Library

from .shaping import Shaper


def check_layer(layer: Layer, library: Library, shaper: Shaper) -> None:
    pass
