"""Labels positions and learns from them by turns, until the planned hours are spent. The same command resumes
a run, or joins it on a further core. With an empty data folder it goes on from the checkpoint."""

import argparse
import copy
import json
import time
from pathlib import Path

import numpy as np
import torch

from batches import draw_batch
from label import Labeller
from learning import BATCHES_PER_STEP, LOSS_WEIGHTS, Optimizer, find_gradients, update_average
from native import HERE
from network import Network, load_weights, save_weights
from records import Array, append_labels, read_labels
from state import keep_in_file, locked
from teacher import Teacher
from trunk import MOST_SAMPLES

CHECKPOINT = HERE / "checkpoint" / "go.bin"
SHIPPED = HERE.parents[2] / "data" / "weights" / "go.bin"
WARM_UP_STEPS = 60
STRETCH_SECONDS = 30
SAMPLES_PER_LABEL = 6
# The first labels of a data folder are drawn most often, so there must be many.
FIRST_LABELS = 100_000
COUNTERS = ("labelling_seconds", "learning_seconds", "labels", "samples")


class Run:
    """The processes of a run share all of this through one mapped file."""

    def __init__(self, data: Path, start: Path, blocks: int, channels: int) -> None:
        self.data, self.state, self.random = data, data / "go.state", np.random.default_rng()
        self.network = load_weights(start) if start.exists() else Network(blocks, channels)
        self.optimizer, self.average = Optimizer(self.network), copy.deepcopy(self.network)
        earlier = json.loads(start.with_suffix(".json").read_text()) if start.exists() else {}
        self.totals = {name: torch.tensor(earlier.get(name, 0), dtype=torch.float64) for name in COUNTERS}
        self.batches_here = torch.zeros((), dtype=torch.float64)
        keep_in_file([self.batches_here, *self.totals.values(), *self.network.parameters(),
                      *self.average.parameters(), *self.optimizer.state()], self.state)

    def hours(self) -> float:
        return float(self.totals["labelling_seconds"] + self.totals["learning_seconds"]) / 3600

    def needs_labels(self, labels: dict[int, Array]) -> bool:
        count = sum(len(rows) for rows in labels.values())
        return bool(count < FIRST_LABELS + self.batches_here * MOST_SAMPLES / SAMPLES_PER_LABEL)

    def label(self, labeller: Labeller) -> None:
        began = time.process_time()
        size, labels = labeller.label()
        append_labels(self.data, size, labels)
        with locked(self.state):
            self.totals["labels"] += len(labels)
            self.totals["labelling_seconds"] += time.process_time() - began

    def learn(self, labels: dict[int, Array], rate: float, seconds: float) -> torch.Tensor:
        """Returns the mean losses."""
        until, history = time.process_time() + seconds, []
        while (began := time.process_time()) < until:
            history.append(find_gradients(self.network, draw_batch(labels, MOST_SAMPLES, self.random)))
            with locked(self.state):
                self.optimizer.collect()
                self.batches_here += 1
                steps, extra = divmod(int(self.batches_here), BATCHES_PER_STEP)
                if extra == 0:
                    self.optimizer.step(rate * min(1, steps / WARM_UP_STEPS))
                    update_average(self.average, self.network, steps)
                self.totals["samples"] += MOST_SAMPLES
                self.totals["learning_seconds"] += time.process_time() - began
        return torch.stack(history).mean(0)

    def save(self) -> None:
        """Leaves what a checkpoint consists of in the data folder."""
        with locked(self.state):
            save_weights(self.average, self.data / "go.bin")
            totals = {name: round(float(total)) for name, total in self.totals.items()}
            (self.data / "go.json").write_text(json.dumps(totals, indent=2) + "\n")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="a folder for labels, state and weights")
    parser.add_argument("--games", type=Path, required=True,
                        help="the folder of train-19.txt.xz and amateur-19.tsv.xz")
    parser.add_argument("--problems", type=Path, required=True, help="what list-problems printed")
    parser.add_argument("--teacher", type=Path, required=True, help="a g170 network of KataGo, as .bin.gz")
    parser.add_argument("--hours", type=float, default=36,
                        help="of CPU time, the checkpoint's included; the learning rate falls to 0 by then")
    parser.add_argument("--start", type=Path, default=CHECKPOINT,
                        help="the checkpoint; if there is no such file, a new network begins")
    parser.add_argument("--blocks", type=int, default=12, help="of a new network")
    parser.add_argument("--channels", type=int, default=64, help="of a new network; a multiple of 16")
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    args.data.mkdir(parents=True, exist_ok=True)
    run = Run(args.data, args.start, args.blocks, args.channels)
    labeller = Labeller(Teacher(args.teacher), args.games, args.problems, load_weights(SHIPPED))
    while (left := 1 - run.hours() / args.hours) > 0:
        if run.needs_labels(labels := read_labels(args.data)):
            run.label(labeller)
            continue
        means = zip(LOSS_WEIGHTS, run.learn(labels, left, STRETCH_SECONDS))
        run.save()
        print(f"{run.hours():.2f} hours, {run.totals['samples']:.0f} samples:",
              *(f"{name} {loss:.4f}" for name, loss in means), flush=True)


if __name__ == "__main__":
    main()
