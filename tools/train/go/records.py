"""Game records and labelled positions as they are stored on disk.

A move is row * size + column, counted from the top left, and size * size is a pass. Black moves first
and the colours alternate.
"""

import lzma
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


class Game(NamedTuple):
    size: int
    counted: bool  # played to the end, so only neutral points are left
    moves: Array


def parse_game(line: str) -> Game:
    """Reads 'size, komi, result, moves', separated by tabs, with the moves as SGF points."""
    size_text, _komi, result, text = line.rstrip("\n").split("\t")
    size = int(size_text)
    letters = np.frombuffer(text.replace(" ", "").encode(), np.uint8).astype(np.int16) - ord("a")
    columns, rows = letters[0::2], letters[1::2]
    moves = np.where(columns >= size, size * size, rows * size + columns).astype(np.int16)
    return Game(size, result[-1].isdigit(), moves)


def format_game(size: int, moves: Sequence[int]) -> str:
    """A line that parse_game() reads, with no komi or result."""
    points = [chr(ord("a") + i % size) + chr(ord("a") + i // size) for i in range(size * size)] + ["zz"]
    return f"{size}\t0\t?\t{''.join(points[move] for move in moves)}\n"


def read_games(path: Path) -> list[Game]:
    with lzma.open(path, "rt") as lines:
        return [parse_game(line) for line in lines]


def move_limit(size: int) -> int:
    return size * size * 3 // 2 + 20


def label_type(size: int) -> np.dtype[Any]:
    """One position with the teacher's opinion of it, from Black's side, by area and without komi."""
    area = size * size
    return np.dtype([
        ("moves", "<i2", move_limit(size)),
        ("count", "<i2"),
        ("expert", "?"),  # the moves that led here are worth imitating
        ("score", "<f4"),
        ("deviation", "<f4"),
        ("policy", "<f2", area + 1),
        ("ownership", "<f2", area),
    ])


def append_label(folder: Path, size: int, label: Array) -> None:
    with open(folder / f"labels-{size}.bin", "ab") as file:
        file.truncate(file.tell() - file.tell() % label.itemsize)  # what an interrupted run left
        file.write(label.tobytes())


def read_labels(folder: Path) -> dict[int, Array]:
    """Every label in the folder, by board size."""
    labels = {}
    for path in sorted(folder.glob("labels-*.bin")):
        size = int(path.stem.removeprefix("labels-"))
        kind = label_type(size)
        if count := path.stat().st_size // kind.itemsize:
            labels[size] = np.asarray(np.memmap(path, kind, "r", shape=count))
    return labels
