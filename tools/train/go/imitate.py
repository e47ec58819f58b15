"""Teaches a network what people of each rank play. It needs no teacher, only their games."""

import argparse
import copy
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from batches import FORGET_HISTORY, likeness, symmetries
from features import features
from learning import BATCHES_PER_STEP, Optimizer, imitation, update_average, wake_silent_channels
from network import Network, load_weights, save_weights
from records import NO_MOVE, Array, Game, read_amateur_games, read_professional_games
from trunk import MOST_SAMPLES, Trunk

WARM_UP_STEPS = 30
STEPS_BETWEEN_SAVES = 100
HIGHEST_RATE = 0.6
# No amateur games on small boards are at hand, so professionals keep the network at home on them.
SHARES = {"amateur-19.tsv.xz": 0.84, "train-19.txt.xz": 0.1, "train-9.txt.xz": 0.05, "train-13.txt.xz": 0.01}


def draw_move(game: Game, random: np.random.Generator) -> tuple[Array, ...]:
    """A position's planes, the move that was played there, and its player's share of each imitated grade."""
    assert game.grades
    size, count = game.size, int(random.integers(len(game.moves)))
    *moves, played = symmetries(size)[random.integers(8)][game.moves[:count + 1]]
    if random.random() < FORGET_HISTORY:
        moves += [size * size] * 4
    return (features(size, size, np.array(moves)), np.int64(NO_MOVE if played == size * size else played),
            likeness(game.grades[count % 2]))


def find_gradients(network: Network, games: list[Game], random: np.random.Generator) -> Tensor:
    samples = [draw_move(games[i], random) for i in random.integers(len(games), size=MOST_SAMPLES)]
    planes, played, shares = (torch.from_numpy(np.stack(part)) for part in zip(*samples))
    trunk = Trunk(network, planes)
    loss = imitation(network.read_out(planes, trunk.points, trunk.means), shares, played).mean()
    for tensor in (trunk.means, *network.parameters()):
        tensor.grad = torch.zeros_like(tensor)
    torch.autograd.backward(loss)
    trunk.backward()
    wake_silent_channels(trunk)
    return loss.detach()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=Path, required=True, help="the folder of " + ", ".join(SHARES))
    parser.add_argument("--start", type=Path, required=True, help="the weights to go on from")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=30,
                        help="of CPU time; the learning rate falls to 0 by then")
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    sources = [(read_amateur_games if "amateur" in name else read_professional_games)(args.games / name)
               for name in SHARES]
    network, random = load_weights(args.start), np.random.default_rng()
    optimizer, average = Optimizer(network), copy.deepcopy(network)
    steps, began, history = 0, time.process_time(), []
    while (left := 1 - (time.process_time() - began) / 60 / args.minutes) > 0:
        for source in random.choice(len(sources), BATCHES_PER_STEP, p=list(SHARES.values())):
            history.append(find_gradients(network, sources[source], random))
            optimizer.collect()
        steps += 1
        optimizer.step(HIGHEST_RATE * left * min(1, steps / WARM_UP_STEPS))
        update_average(average, network, steps)
        if steps % STEPS_BETWEEN_SAVES == 0:
            save_weights(average, args.output)
            print(f"{steps * BATCHES_PER_STEP * MOST_SAMPLES} moves: loss {np.mean(history):.4f}", flush=True)
            history.clear()
    save_weights(average, args.output)


if __name__ == "__main__":
    main()
