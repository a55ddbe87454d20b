"""A small network, which `tools/train_judgement` fits to self-play.

It is worked out in plain Python, which is quick enough at this size and adds nothing to the launch.
"""

from functools import cache
from math import exp
from operator import mul

from msgspec import Struct, json

from game.paths import ASSETS

WEIGHTS = ASSETS / "judgement.json"


class Layer(Struct):
    weights: list[list[float]]  # a row for each unit
    biases: list[float]

    def sums(self, numbers: list[float]) -> list[float]:
        units = zip(self.weights, self.biases, strict=True)
        return [sum(map(mul, weights, numbers), bias) for weights, bias in units]


@cache
def _layers() -> list[Layer]:
    return json.decode(WEIGHTS.read_bytes(), type=list[Layer])


def correction(numbers: list[float]) -> float:
    """What a sphere is worth beyond its promise, in points, from its row of the survey."""
    *hidden, last = _layers()
    numbers = list(map(float, numbers))  # floats multiply faster
    for layer in hidden:
        numbers = [total / (1 + exp(-total)) for total in layer.sums(numbers)]
    return last.sums(numbers)[0]
