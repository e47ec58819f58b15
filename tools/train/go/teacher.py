"""KataGo's network as a teacher, asked without any search, under area rules with simple ko."""

import ctypes
import functools
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from katago import NUMBERS, PLANES, POINTS_PER_UNIT, KataGo
from native import BOARD_SOURCES, HERE, compile_library
from records import NO_MOVE, Array, label_type

LEGAL_BIT = 31
KOMI, KOMI_PARITY = 5, 18


class Question(NamedTuple):
    """The network is most exact in a close game, so the komi should be near the expected score."""

    moves: Sequence[int]
    komi: float


@functools.cache
def library() -> ctypes.CDLL:
    return compile_library(HERE / "katago-planes.c", *BOARD_SOURCES)


def input_planes(size: int, moves: Sequence[int]) -> Array:
    """KataGo's planes by row, column and plane, and the legal moves at LEGAL_BIT."""
    played, words = np.array(moves, np.int16), np.empty(size * size, "<u4")
    library().sw_katago_planes(size, ctypes.c_void_p(played.ctypes.data), len(played),
                               ctypes.c_void_p(words.ctypes.data))
    return np.unpackbits(words.view(np.uint8), bitorder="little").reshape(size, size, -1)


def sign_to_move(moves: Sequence[int]) -> int:
    return -1 if len(moves) % 2 else 1


def input_numbers(size: int, question: Question) -> Array:
    numbers = np.zeros(NUMBERS, np.float32)
    komi = -question.komi * sign_to_move(question.moves)
    numbers[KOMI] = komi / POINTS_PER_UNIT
    # Area scores go in steps of two. This triangular wave rises through zero where komi allows a draw.
    numbers[KOMI_PARITY] = 0.5 - abs((komi - size + 0.5) % 2 - 1)
    return numbers


class Teacher:
    def __init__(self, model: Path) -> None:
        self.network = KataGo(model)

    def label(self, size: int, questions: Sequence[Question]) -> Array:
        planes = torch.from_numpy(np.stack([input_planes(size, each.moves) for each in questions]))
        numbers = torch.from_numpy(np.stack([input_numbers(size, each) for each in questions]))
        opinion = self.network(planes[..., :PLANES], numbers)
        legal = torch.cat([planes[..., LEGAL_BIT].flatten(1), torch.ones(len(questions), 1)], 1)
        signs = np.array([sign_to_move(each.moves) for each in questions], np.float32)
        labels = np.zeros(len(questions), label_type(size))
        for label, (moves, _) in zip(labels, questions):
            label["moves"][:len(moves)], label["count"] = moves, len(moves)
        labels["played"] = NO_MOVE
        labels["score"] = opinion.lead.numpy() * signs + [each.komi for each in questions]
        labels["deviation"] = opinion.deviation.numpy()
        labels["policy"] = (opinion.policy + legal.log()).softmax(1).numpy()
        labels["ownership"] = opinion.ownership.numpy() * signs[:, None]
        return labels
