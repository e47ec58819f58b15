"""Life-and-death problems, moved to a small board, on which a label costs half as much."""

from pathlib import Path

import numpy as np

from records import Array, parse_moves

BOOK_SIZE, SIZE = 19, 13
# An edge further away than this has no part in a problem.
NEAREST_EDGE = 3


def fit_axis(places: Array) -> Array:
    """Moves rows or columns towards 0, keeping the distance to an edge that matters."""
    if places.min() > BOOK_SIZE - 1 - places.max():
        places = BOOK_SIZE - 1 - places
    return places - max(places.min() - NEAREST_EDGE - 1, 0)


def fit(moves: Array) -> list[int] | None:
    """Set-up stones as moves and passes, with no stone among the last four; None if they need more room."""
    is_stone = moves < BOOK_SIZE * BOOK_SIZE
    rows, columns = map(fit_axis, divmod(moves[is_stone], BOOK_SIZE))
    if max(rows.max(), columns.max()) >= SIZE - NEAREST_EDGE:
        return None
    fitted = np.full(len(moves) + 4, SIZE * SIZE)
    fitted[:len(moves)][is_stone] = rows * SIZE + columns
    return [int(move) for move in fitted]


def read_problems(path: Path) -> list[list[int]]:
    """Reads what ../go-reading/list-problems prints."""
    return [moves for line in path.read_text().splitlines()
            if (moves := fit(parse_moves(BOOK_SIZE, line.split("\t")[-1])))]
