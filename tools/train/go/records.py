"""Game records and labelled positions as they are stored on disk.

A move is row * size + column, counted from the top left, and size * size is a pass. Black moves first
and the colours alternate.
"""

import lzma
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from state import locked

Array: TypeAlias = NDArray[Any]

NO_MOVE = -1
# A grade is a rank as a number: 1 dan is 0, and 1 kyu is -1.
PROFESSIONAL = 10


class Game(NamedTuple):
    size: int
    counted: bool  # played to the end, so only neutral points are left
    moves: Array
    grades: tuple[int, int] | None = None  # Black's and White's, where people played


def parse_moves(size: int, text: str) -> Array:
    """Reads SGF points that are run together."""
    letters = np.frombuffer(text.encode(), np.uint8).astype(np.int16) - ord("a")
    columns, rows = letters[0::2], letters[1::2]
    return np.where(columns >= size, size * size, rows * size + columns).astype(np.int16)


def parse_grade(rank: str) -> int:
    number = int(rank.rstrip("kd?"))
    return -number if "k" in rank else number - 1


def handicap_moves(size: int, stones: Sequence[int]) -> list[int]:
    """White passes between the stones."""
    return [move for stone in stones for move in (int(stone), size * size)][:-1]


def parse_professional_game(line: str) -> Game:
    size, _komi, result, moves = line.rstrip("\n").split("\t")
    return Game(int(size), result[-1].isdigit(), parse_moves(int(size), moves), (PROFESSIONAL, PROFESSIONAL))


def parse_amateur_game(line: str) -> Game:
    _source, _server, black, white, _komi, result, stones, moves = line.rstrip("\n").split("\t")
    start = np.array(handicap_moves(19, parse_moves(19, stones.strip("-")).tolist()), np.int16)
    return Game(19, result[-1].isdigit(), np.append(start, parse_moves(19, moves)),
                (parse_grade(black), parse_grade(white)))


def read_professional_games(path: Path) -> list[Game]:
    with lzma.open(path, "rt") as lines:
        return [parse_professional_game(line) for line in lines]


def read_amateur_games(path: Path) -> list[Game]:
    with lzma.open(path, "rt") as lines:
        next(lines)
        return [parse_amateur_game(line) for line in lines]


def move_limit(size: int) -> int:
    return size * size * 3 // 2 + 20


def label_type(size: int) -> np.dtype[Any]:
    """One position with the teacher's opinion of it, from Black's side, by area and without komi."""
    area = size * size
    return np.dtype([
        ("moves", "<i2", move_limit(size)),
        ("count", "<i2"),
        ("played", "<i2"),  # what a person of this grade played next, or NO_MOVE
        ("grade", "i1"),
        ("score", "<f4"),
        ("deviation", "<f4"),
        ("policy", "<f2", area + 1),
        ("ownership", "<f2", area),
    ])


def append_labels(folder: Path, size: int, labels: Array) -> None:
    with locked(folder / f"labels-{size}.bin") as file:
        end = file.seek(0, os.SEEK_END)
        file.truncate(end - end % labels.itemsize)  # what an interrupted run left
        file.write(labels.tobytes())


def read_labels(folder: Path) -> dict[int, Array]:
    """Every label in the folder, by board size."""
    labels = {}
    for path in sorted(folder.glob("labels-*.bin")):
        size = int(path.stem.removeprefix("labels-"))
        kind = label_type(size)
        if count := path.stat().st_size // kind.itemsize:
            labels[size] = np.asarray(np.memmap(path, kind, "r", shape=count))
    return labels
