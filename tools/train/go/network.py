"""The network and its weights file. src/games/go/engine/sw-go-network.c computes the same function."""

import hashlib
import math
import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from features import LEGAL_PLANE, PLANES

MAGIC = b"SWGO"
VERSION = 2
HEADER = struct.Struct("<4sIII")  # magic, version, blocks, channels
ILLEGAL = -1e4
# The network imitates people of these grades: 25, 15 and 5 kyu, and professionals. Others lie between.
IMITATED_GRADES = (-25, -15, -5, 10)


class Output(NamedTuple):
    """From the side to move. The chance of winning is sigmoid((score + komi in its favour) / spread)."""

    policy: Tensor  # logits by index, then the pass
    ownership: Tensor  # its tanh is -1 to 1
    score: Tensor  # by area
    spread: Tensor
    people: Tensor  # logits by imitated grade and index, without the pass


def pool(x: Tensor) -> Tensor:
    return x.permute(0, 2, 3, 1).flatten(1, 2).sum(1) / (x.shape[2] * x.shape[3])


class Block(nn.Module):
    """A residual block. Every other one also sees the mean of the whole board."""

    def __init__(self, channels: int, pooled: bool) -> None:
        super().__init__()
        self.first = nn.Conv2d(channels, channels, 3, padding=1)
        self.second = nn.Conv2d(channels, channels, 3, padding=1)
        self.context = nn.Linear(channels, channels, bias=False) if pooled else None

    def forward(self, x: Tensor) -> Tensor:
        inner = self.first(x)
        if self.context is not None:
            inner += self.context(pool(x))[:, :, None, None]
        return torch.relu_(self.second(inner.relu_()).add_(x))


class Network(nn.Module):
    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.stem = nn.Conv2d(PLANES, channels, 3, padding=1)
        self.blocks = nn.Sequential(*(Block(channels, i % 2 == 1) for i in range(blocks)))
        self.points = nn.Linear(channels, 2 + len(IMITATED_GRADES))  # policy, ownership, people
        self.hidden = nn.Linear(channels + 2, channels)
        self.totals = nn.Linear(channels, 3)  # pass, correction of the score, spread
        for name, weight in self.named_parameters():
            if weight.dim() == 4:
                nn.init.kaiming_normal_(weight)
                weight.data *= 0.1 if "second" in name else 1

    def forward(self, planes: Tensor) -> Output:
        """Takes planes by position, row, column and plane."""
        x = self.blocks(self.stem(planes.permute(0, 3, 1, 2)).relu_())
        return self.read_out(planes, self.points(x.permute(0, 2, 3, 1).flatten(1, 2)), pool(x))

    def read_out(self, planes: Tensor, points: Tensor, means: Tensor) -> Output:
        side = math.sqrt(planes.shape[1] * planes.shape[2])
        by_kind = points.mT.contiguous()
        policy, ownership, people = by_kind[:, 0], by_kind[:, 1], by_kind[:, 2:]
        owned = ownership.tanh()
        doubt = (1 - owned.detach().square()).mean(1, keepdim=True)
        summary = torch.cat([means, doubt, torch.full_like(doubt, side / 19)], 1)
        passing, correction, spread = self.totals(self.hidden(summary).relu()).unbind(1)
        illegal = planes[..., LEGAL_PLANE].flatten(1) == 0
        return Output(torch.cat([policy.masked_fill(illegal, ILLEGAL), passing[:, None]], 1), ownership,
                      owned.sum(1) + correction * side / 4, 0.2 + functional.softplus(spread) * side / 4,
                      people.masked_fill(illegal[:, None], ILLEGAL))


def save_weights(network: Network, path: Path) -> None:
    """The header, every parameter in order as little-endian float32, and the SHA-256 of all that."""
    body = HEADER.pack(MAGIC, VERSION, len(network.blocks), network.stem.out_channels)
    body += b"".join(weight.detach().numpy().astype("<f4").tobytes() for weight in network.parameters())
    partial = path.with_suffix(".partial")
    partial.write_bytes(body + hashlib.sha256(body).digest())
    partial.replace(path)


def load_weights(path: Path) -> Network:
    data = path.read_bytes()
    body, checksum = data[:-32], data[-32:]
    if hashlib.sha256(body).digest() != checksum:
        raise ValueError(f"{path} is damaged: its checksum is wrong")
    magic, version, blocks, channels = HEADER.unpack_from(body)
    if (magic, version) != (MAGIC, VERSION):
        raise ValueError(f"{path} is not a weights file of version {VERSION}")
    network = Network(blocks, channels)
    values = torch.from_numpy(np.frombuffer(body, "<f4", offset=HEADER.size).astype(np.float32))
    nn.utils.vector_to_parameters(values, network.parameters())
    return network
