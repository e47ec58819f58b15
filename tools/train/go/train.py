"""Trains the network for some minutes of CPU time. The same command resumes a run, or joins it on a further
core: the processes pool their gradients and update the same weights."""

import argparse
import copy
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from batches import Batch, Sampler
from network import Network, Output, load_weights, save_weights
from records import read_labels
from state import keep_in_file, locked
from trunk import Trunk

BATCH = 96
# With more processes than this, gradients are over a step old when they are used, which upsets the score.
BATCHES_PER_STEP = 4
MUON_RATE = 0.008
ADAM_RATE = 0.003
DECAY = 0.04
WARM_UP_STEPS = 30
CHECKPOINT_SECONDS = 15
AVERAGED_STEPS = 100
SILENT_MEAN = 2e-4
WAKING_GRADIENT = 2e-3
LOSS_WEIGHTS = {"policy": 1.0, "ownership": 20.0, "score": 0.2, "spread": 0.05}


def orthogonalize(matrices: Tensor) -> Tensor:
    """Muon's Newton-Schulz iteration (Jordan et al., 2024), which brings every singular value near 1."""
    x = matrices / (matrices.square().sum((1, 2), keepdim=True).sqrt() + 1e-12)
    # Every step multiplies x by a polynomial in its small Gram matrix, so only that needs following.
    gram = x @ x.mT
    product = identity = torch.eye(x.shape[1])
    for _ in range(5):
        factor = 3.4445 * identity - 4.775 * gram + 2.0315 * gram @ gram
        gram, product = factor @ gram @ factor, factor @ product
    return product @ x


class Optimizer:
    """Muon for the convolutions and Adam for the rest."""

    def __init__(self, network: Network) -> None:
        kernels = [weight for weight in network.parameters() if weight.dim() == 4]
        self.groups = [[kernel for kernel in kernels if kernel.shape == shape]
                       for shape in sorted({kernel.shape for kernel in kernels})]
        self.momenta = [torch.zeros(len(group), *group[0].shape) for group in self.groups]
        others = [weight for weight in network.parameters() if weight.dim() != 4]
        self.adam = torch.optim.Adam(others, betas=(0.9, 0.99), fused=True)
        for weight in others:
            self.adam.state[weight] = {"step": torch.zeros(()), "exp_avg": torch.zeros_like(weight),
                                       "exp_avg_sq": torch.zeros_like(weight)}
        self.weights = list(network.parameters())
        self.gradients = [torch.zeros_like(weight) for weight in self.weights]

    def state(self) -> list[Tensor]:
        moments = [moment for each in self.adam.state.values() for moment in each.values()]
        return self.gradients + self.momenta + moments

    def collect(self) -> None:
        for total, weight in zip(self.gradients, self.weights):
            total.add_(weight.grad, alpha=1 / BATCHES_PER_STEP)

    def step(self, rate: float) -> None:
        """Uses up the gradients that were collected."""
        for total, weight in zip(self.gradients, self.weights):
            weight.grad.copy_(total)
            total.zero_()
        torch.nn.utils.clip_grad_norm_(self.weights, 5.0, foreach=True)
        self.adam.param_groups[0]["lr"] = ADAM_RATE * rate
        self.adam.step()
        for group, momentum in zip(self.groups, self.momenta):
            gradients = torch.stack([kernel.grad for kernel in group])
            directions = gradients.lerp(momentum.lerp_(gradients, 0.05), 0.95)
            for kernel, update in zip(group, orthogonalize(directions.flatten(2)).view(directions.shape)):
                kernel.data.mul_(1 - MUON_RATE * rate * DECAY).sub_(update, alpha=MUON_RATE * rate)


def losses(output: Output, batch: Batch) -> Tensor:
    """In the order of LOSS_WEIGHTS."""
    unit = batch.planes.shape[1] / 3
    legal = batch.policy * (output.policy > -1e3)
    ownership = functional.binary_cross_entropy_with_logits(
        2 * output.ownership, (batch.ownership + 1) / 2, reduction="none").mean(1)
    score = functional.huber_loss(output.score / unit, batch.score / unit, reduction="none")
    # The spread is the scale of a logistic distribution, fitted to our error plus the teacher's own doubt.
    outcome = batch.score + 0.4 * batch.deviation * torch.randn_like(batch.score)
    miss = (outcome - output.score.detach()) / output.spread
    spread = miss + 2 * functional.softplus(-miss) + output.spread.log()
    return torch.stack([-(legal * output.policy.log_softmax(1)).sum(1).mean(),
                        *((loss * batch.trust).mean() for loss in (ownership, score, spread))])


def wake_silent_channels(trunk: Trunk) -> None:
    """A rectifier that never fires gets no gradient, so it would be lost for good. This raises its bias."""
    for layer in trunk.layers:
        layer.convolution.bias.grad -= WAKING_GRADIENT * (layer.output_means.detach().mean(0) < SILENT_MEAN)


def find_gradients(network: Network, batch: Batch) -> Tensor:
    """Returns the losses."""
    trunk = Trunk(network, batch.planes)
    parts = losses(network.read_out(batch.planes, trunk.points, trunk.means), batch)
    network.zero_grad()
    torch.autograd.backward(parts @ torch.tensor(list(LOSS_WEIGHTS.values())))
    trunk.backward()
    wake_silent_channels(trunk)
    return parts.detach()


def update_average(average: Network, network: Network, steps: int) -> None:
    """The running mean has less noise than the last step, so a run that is cut short is still of use."""
    for mean, weight in zip(average.parameters(), network.parameters()):
        mean.data.lerp_(weight.data, 1 / min(1 + steps / 8, AVERAGED_STEPS))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the weights file; the run's state is kept beside it")
    parser.add_argument("--data", type=Path, required=True, help="the folder that label.py filled")
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument("--start", type=Path, help="weights to continue from, instead of a new network")
    parser.add_argument("--blocks", type=int, default=7, help="a shallower start is deepened")
    parser.add_argument("--channels", type=int, default=32, help="a multiple of 16")
    parser.add_argument("--rate", type=float, nargs=2, default=[1, 0], metavar=("FIRST", "LAST"),
                        help="the learning rate goes linearly between these shares of the full rate")
    return parser.parse_args()


def main() -> None:
    args = parse_arguments()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network = load_weights(args.start) if args.start else Network(args.blocks, args.channels)
    network.deepen(args.blocks)
    optimizer, average = Optimizer(network), copy.deepcopy(network)
    seconds, batches = (torch.zeros((), dtype=torch.float64) for _ in range(2))
    state = args.output.with_suffix(".state")
    keep_in_file([seconds, batches, *network.parameters(), *average.parameters(), *optimizer.state()], state)
    while seconds < args.minutes * 60:
        sampler = Sampler(read_labels(args.data))  # again each time, because labelling may be going on
        until = time.process_time() + CHECKPOINT_SECONDS
        history = []
        while (began := time.process_time()) < until and (done := float(seconds) / (args.minutes * 60)) < 1:
            history.append(find_gradients(network, sampler.draw(BATCH)))
            with locked(state):
                optimizer.collect()
                batches += 1
                steps, extra = divmod(int(batches), BATCHES_PER_STEP)
                if extra == 0:
                    rate = args.rate[0] + (args.rate[1] - args.rate[0]) * done
                    optimizer.step(rate * min(1, steps / WARM_UP_STEPS))
                    update_average(average, network, steps)
                seconds += time.process_time() - began
        with locked(state):
            save_weights(average, args.output)
        if history:
            means = (f"{name} {loss:.4f}" for name, loss in zip(LOSS_WEIGHTS, torch.stack(history).mean(0)))
            print(f"{seconds / 60:.1f} min, {batches * BATCH:.0f} samples:", *means, flush=True)


if __name__ == "__main__":
    main()
