"""Games that our own network plays without search, for the teacher to correct."""

import numpy as np
import torch

from features import features
from mistakes import sloppy_move
from network import Network
from records import handicap_moves, move_limit
from trunk import Trunk


def opening(size: int, random: np.random.Generator) -> list[int]:
    """One game in four starts with handicap stones."""
    margin = 3 if size >= 13 else 2
    lines = [margin, size // 2, size - 1 - margin]
    stars = random.permutation(list({row * size + column for row in lines for column in lines}))
    stones = stars[:random.integers(2, size // 2 + 1)] if size >= 7 and random.random() < 0.25 else []
    return handicap_moves(size, stones)


def play_games(network: Network, size: int, count: int, random: np.random.Generator) -> list[list[int]]:
    games = [(opening(size, random), random.uniform(0.7, 1.3)) for _ in range(count)]
    while running := [(moves, temperature) for moves, temperature in games
                      if len(moves) < move_limit(size) and moves[-2:] != [size * size] * 2]:
        planes = torch.from_numpy(np.stack([features(size, size, np.array(moves)) for moves, _ in running]))
        with torch.no_grad():
            trunk = Trunk(network, planes)
            policies = network.read_out(planes, trunk.points, trunk.means).policy.softmax(1).numpy()
        for (moves, temperature), policy in zip(running, policies):
            moves.append(sloppy_move(policy, temperature, random))
    return [moves for moves, _ in games]
