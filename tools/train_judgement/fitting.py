"""TD(λ): each position is fitted to what the turns after it made of its chance of a win."""

from itertools import pairwise
from typing import Any

import jax
import numpy as np
import optax

from game.ai.match.network import Layer
from game.ai.match.survey import LONGEST_GAME
from tools.train_judgement.examples import OPEN, Examples, Positions

HIDDEN = (28, 12)
EPOCHS, BATCH, RATE = 60, 256, 2e-3
DECAY = 0.12
SPARSITY = 4e-5  # the price of using one more of the survey's numbers
LAMBDA = 0.55
_CHUNK = 20_000  # positions judged at once

Network = list[tuple[Any, Any]]  # each layer's weights and biases


def _log_odds(network: Network, data: Positions) -> Any:
    *hidden, (last, bias) = network
    numbers = data.numbers.astype(np.float32)
    for weights, biases in hidden:
        numbers = jax.nn.silu(numbers @ weights + biases)
    corrections = (numbers @ last + bias)[..., 0]
    return (data.advantages + (corrections * data.signs).sum(-1)) / data.spreads


def _chances(network: Network, data: Positions) -> np.ndarray:
    chunks = (slice(at, at + _CHUNK) for at in range(0, len(data.results), _CHUNK))
    odds = np.concatenate([jax.jit(_log_odds)(network, data.some(each)) for each in chunks])
    return np.where(data.results == OPEN, jax.nn.sigmoid(odds), data.results)


def _surprises(chances: np.ndarray, data: Examples) -> np.ndarray:
    """What each turn's choices changed in home's chance of a win."""
    return np.bincount(data.turns, data.chances * chances[data.ends]) - chances[data.starts]


def _targets(chances: np.ndarray, data: Examples) -> np.ndarray:
    later = surprises = _surprises(chances, data)
    for _ in range(LONGEST_GAME):
        later = surprises + LAMBDA * np.where(data.is_last, 0, np.roll(later, -1))
    return chances[data.starts] + later


def _loss(network: Network, batch: Positions, targets: Any, stress: Any) -> Any:
    errors = optax.sigmoid_binary_cross_entropy(_log_odds(network, batch), targets)
    used = jax.numpy.sqrt((network[0][0] ** 2).sum(1) + 1e-8)
    return (stress * errors).mean() + SPARSITY * used.sum()


def fitted(data: Examples) -> Network:
    rng = np.random.default_rng(0)
    sizes = pairwise((data.positions.numbers.shape[-1], *HIDDEN, 1))
    network = [(rng.normal(size=size) / size[0] ** 0.5, np.zeros(size[1])) for size in sizes]
    network[-1] = (network[-1][0] / 10, network[-1][1])
    numbers = data.positions.numbers
    mean = numbers[data.starts].mean((0, 1), dtype=np.float32).astype(np.float16)
    centred = data.positions._replace(numbers=numbers - mean)
    batches = len(data.starts) // BATCH
    schedule = optax.cosine_decay_schedule(RATE, EPOCHS * batches, 0.02)
    optimiser = optax.adamw(schedule, weight_decay=DECAY, mask=[(True, False)] * len(network))

    def step(network: Network, state: Any, *batch: Any) -> tuple[Network, Any]:
        changes, state = optimiser.update(jax.grad(_loss)(network, *batch), state, network)
        return optax.apply_updates(network, changes), state

    quick_step, state = jax.jit(step), optimiser.init(network)
    for _ in range(EPOCHS):
        chances = _chances(network, centred)
        targets, before = _targets(chances, data), chances[data.starts]
        stress = 1 / (0.25 + 3 * before * (1 - before))  # or a one-sided game would teach nothing
        for turns in rng.permutation(len(before))[: batches * BATCH].reshape(batches, BATCH):
            batch = centred.some(data.starts[turns])
            network, state = quick_step(network, state, batch, targets[turns], stress[turns])
    (weights, biases), *rest = network
    return [(weights, biases - mean @ weights), *rest]


def surprise(network: Network, data: Examples) -> float:
    """In a typical turn. The less, the better the network foresees the play."""
    return float(_surprises(_chances(network, data.positions), data).std())


def layers(network: Network) -> list[Layer]:
    return [
        Layer(*(np.asarray(part, float).round(4).tolist() for part in (weights.T, biases)))
        for weights, biases in network
    ]
