"""Turns labels into batches of training samples."""

import functools
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from features import features
from records import Array

# A label in an experts' game also serves the positions up to this many moves before it: the expert's move is
# the policy, and the label tells how things stood a little later. So one evaluation yields many samples.
EXPERT_REACH = 40
EXPERT_WEIGHT = 6  # one share for the label's own position, like any other label
FORGET_HISTORY = 0.04  # set-up positions have no last moves


class Batch(NamedTuple):
    """From the side to move."""

    planes: Tensor
    policy: Tensor
    ownership: Tensor
    score: Tensor
    deviation: Tensor
    trust: Tensor  # in ownership and score: less, the further ahead the label lies


@functools.cache
def symmetries(size: int) -> list[Array]:
    """For each of the eight, where every move goes."""
    grid = np.arange(size * size, dtype=np.int16).reshape(size, size)
    return [np.append(np.rot90(side, turns), size * size) for side in (grid, grid.T) for turns in range(4)]


def make_sample(size: int, label: Array, random: np.random.Generator) -> tuple[Array, ...]:
    count = int(label["count"])
    looks_back = label["expert"] and random.integers(EXPERT_WEIGHT) > 0
    back = int(random.integers(min(count, EXPERT_REACH))) + 1 if looks_back else 0
    turn = symmetries(size)[random.integers(8)]
    moves = turn[label["moves"][:count]]
    policy, ownership = np.zeros(size * size + 1, np.float32), np.empty(size * size, np.float32)
    if back:
        policy[moves[count - back]] = 1
    else:
        policy[turn] = label["policy"]
    sign = -1 if (count - back) % 2 else 1
    ownership[turn[:-1]] = label["ownership"] * sign
    moves = moves[:count - back]
    if random.random() < FORGET_HISTORY:
        moves = np.append(moves, [size * size] * 4)
    numbers = np.array([label["score"] * sign, label["deviation"], 1 / (1 + back / 12)])
    return features(size, size, moves), policy, ownership, numbers


class Sampler:
    """A batch has one board size, drawn in proportion to the samples that its labels hold."""

    def __init__(self, labels: dict[int, Array]) -> None:
        self.labels = labels
        self.reach = {size: np.cumsum(np.where(rows["expert"], EXPERT_WEIGHT, 1))
                      for size, rows in labels.items()}
        self.random = np.random.default_rng()

    def draw(self, count: int) -> Batch:
        totals = np.array([reach[-1] for reach in self.reach.values()])
        size = int(self.random.choice(list(self.reach), p=totals / totals.sum()))
        reach = self.reach[size]
        rows = np.searchsorted(reach, self.random.integers(reach[-1], size=count), side="right")
        samples = [make_sample(size, self.labels[size][row], self.random) for row in rows]
        planes, policy, ownership, numbers = (torch.from_numpy(np.stack(part)) for part in zip(*samples))
        return Batch(planes, policy, ownership, *numbers.float().unbind(1))
