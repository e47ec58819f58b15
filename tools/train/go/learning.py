"""One step of learning: the losses, their gradients and the optimiser."""

import torch
from torch import Tensor
from torch.nn import functional

from batches import Batch
from network import ILLEGAL, Network, Output
from records import NO_MOVE
from trunk import Trunk

BATCHES_PER_STEP = 8
MUON_RATE = 0.008
ADAM_RATE = 0.001
DECAY = 0.04
SHIFT_WEIGHT = 0.2
AVERAGED_STEPS = 1000
SILENT_MEAN = 2e-4
WAKING_GRADIENT = 2e-3
LOSS_WEIGHTS = {"policy": 1.0, "ownership": 20.0, "score": 0.6, "spread": 0.05, "people": 0.3}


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


def imitation(output: Output, likeness: Tensor, played: Tensor) -> Tensor:
    """The surprise at each person's move, or zero where there was none that the network could have made."""
    logits = (output.people * likeness[:, :, None]).sum(1)
    surprise = functional.cross_entropy(logits, played, ignore_index=NO_MOVE, reduction="none")
    return surprise * (surprise < -ILLEGAL / 2)


def losses(output: Output, batch: Batch) -> Tensor:
    """In the order of LOSS_WEIGHTS."""
    unit = batch.planes.shape[1] / 3
    legal = batch.policy * (output.policy > ILLEGAL / 2)
    ownership = functional.binary_cross_entropy_with_logits(
        2 * output.ownership, (batch.ownership + 1) / 2, reduction="none").mean(1)
    # Each step shifts all scores alike by several points, which would drown what tells positions apart.
    error = output.score - batch.score
    shift, error = error.mean(), error - error.mean()
    score = functional.huber_loss(error / unit, torch.zeros_like(error), delta=0.5)
    score = score + SHIFT_WEIGHT * functional.huber_loss(shift / unit, torch.zeros_like(shift))
    # The spread is the scale of a logistic distribution, fitted to our error plus the teacher's own doubt.
    miss = (0.4 * batch.deviation * torch.randn_like(error) - error.detach()) / output.spread
    spread = miss + 2 * functional.softplus(-miss) + output.spread.log()
    policy = -(legal * output.policy.log_softmax(1)).sum(1)
    people = imitation(output, batch.likeness, batch.played)
    return torch.stack([loss.mean() for loss in (policy, ownership, score, spread, people)])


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
        mean.data.lerp_(weight.data, 1 / min(1 + steps / 4, AVERAGED_STEPS))
