"""Turns labels into batches of training samples."""

import functools
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from features import features
from network import IMITATED_GRADES
from records import NO_MOVE, Array

FORGET_HISTORY = 0.04  # set-up positions have no last moves


class Batch(NamedTuple):
    """From the side to move."""

    planes: Tensor
    policy: Tensor
    ownership: Tensor
    played: Tensor  # a person's move, or NO_MOVE
    likeness: Tensor  # that person's share of each imitated grade
    score: Tensor
    deviation: Tensor


@functools.cache
def symmetries(size: int) -> list[Array]:
    """For each of the eight, where every move goes."""
    grid = np.arange(size * size, dtype=np.int16).reshape(size, size)
    return [np.append(np.rot90(side, turns), size * size) for side in (grid, grid.T) for turns in range(4)]


@functools.cache
def likeness(grade: int) -> Array:
    return np.array([np.interp(grade, IMITATED_GRADES, row) for row in np.eye(len(IMITATED_GRADES))],
                    np.float32)


def make_sample(size: int, label: Array, random: np.random.Generator) -> tuple[Array, ...]:
    count, played = int(label["count"]), int(label["played"])
    turn = symmetries(size)[random.integers(8)]
    moves = turn[label["moves"][:count]]
    sign = -1 if count % 2 else 1
    policy, ownership = np.empty(size * size + 1, np.float32), np.empty(size * size, np.float32)
    policy[turn] = label["policy"]
    ownership[turn[:-1]] = label["ownership"] * sign
    if random.random() < FORGET_HISTORY:
        moves = np.append(moves, [size * size] * 4)
    return (features(size, size, moves), policy, ownership,
            np.int64(NO_MOVE if played == NO_MOVE else turn[played]), likeness(int(label["grade"])),
            np.float32(label["score"] * sign), np.float32(label["deviation"]))


def make_batch(size: int, labels: Array, random: np.random.Generator) -> Batch:
    samples = [make_sample(size, label, random) for label in labels]
    return Batch(*(torch.from_numpy(np.stack(part)) for part in zip(*samples)))


def draw_batch(labels: dict[int, Array], count: int, random: np.random.Generator) -> Batch:
    """A batch has one board size, drawn in proportion to its labels."""
    totals = np.array([len(rows) for rows in labels.values()])
    size = int(random.choice(list(labels), p=totals / totals.sum()))
    # The density rises towards the newest labels, because the old ones have been drawn more often.
    rows = (np.sqrt(random.random(count)) * len(labels[size])).astype(np.int64)
    return make_batch(size, labels[size][rows], random)
