"""Runs a g170 network of KataGo in batches, which is several times as fast as its own program."""

import gzip
import io
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from trunk import teacher_convolution

VERSION = 8
PLANES = 22
NUMBERS = 19
POINTS_PER_UNIT = 20

Layer = Callable[[Tensor], Tensor]


class Opinion(NamedTuple):
    """From the side to move."""

    policy: Tensor  # logits by index, then the pass
    ownership: Tensor
    lead: Tensor
    deviation: Tensor


class Reader:
    """The file lists named layers in order. Sizes are text, and arrays are floats that follow '@BIN@'."""

    def __init__(self, path: Path) -> None:
        self.file = io.BytesIO(gzip.decompress(path.read_bytes()))

    def words(self, count: int) -> list[str]:
        return [self.file.readline().decode().strip() for _ in range(count)]

    def sizes(self, count: int) -> list[int]:
        """Those that follow a layer's name."""
        return [int(word) for word in self.words(count + 1)[1:]]

    def array(self, *shape: int) -> Tensor:
        if self.file.read(5) != b"@BIN@":
            raise ValueError("The teacher's weights are not in KataGo's binary format")
        values = np.frombuffer(self.file.read(4 * int(np.prod(shape))), "<f4")
        self.file.readline()
        return torch.tensor(values).view(shape)

    def convolution(self) -> Layer:
        height, width, inputs, outputs, _, _ = self.sizes(6)
        kernel = self.array(height, width, inputs, outputs).permute(3, 2, 0, 1)
        if height == 3 and inputs != PLANES:
            return teacher_convolution(kernel)
        kernel = kernel.contiguous(memory_format=torch.channels_last)
        return lambda x: functional.conv2d(x, kernel, padding=height // 2)

    def activation(self) -> Layer:
        """A batch normalisation and the rectifier after it."""
        _, channels, epsilon, has_scale, has_bias = self.words(5)
        mean, variance = self.array(int(channels)), self.array(int(channels))
        scale = (self.array(int(channels)) if int(has_scale) else 1) / (variance + float(epsilon)).sqrt()
        bias = (self.array(int(channels)) if int(has_bias) else 0) - mean * scale
        scale, bias = (each[:, None, None] for each in (scale, bias))
        self.words(1)
        return lambda x: torch.addcmul(bias, x, scale).relu_()

    def linear(self, biased: bool = False) -> Layer:
        matrix = self.array(*self.sizes(2))
        bias = self.array(*self.sizes(1)) if biased else 0
        return lambda x: x @ matrix + bias


def pool(x: Tensor, for_value: bool = False) -> Tensor:
    mean, excess = x.mean((2, 3)), (x.shape[2] - 14) / 10
    last = mean * (excess ** 2 - 0.1) if for_value else x.amax((2, 3))
    return torch.cat([mean, mean * excess, last], 1)


def add_everywhere(x: Tensor, bias: Tensor) -> Tensor:
    return x.add_(bias[:, :, None, None])


class Block:
    def __init__(self, file: Reader) -> None:
        self.pooled = file.words(2)[0] == "gpool_block"
        self.before, self.first = file.activation(), file.convolution()
        if self.pooled:
            self.context = file.convolution(), file.activation(), file.linear()
        self.between, self.second = file.activation(), file.convolution()

    def __call__(self, trunk: Tensor) -> Tensor:
        x = self.before(trunk)
        inner = self.first(x)
        if self.pooled:
            convolve, activate, to_bias = self.context
            add_everywhere(inner, to_bias(pool(activate(convolve(x)))))
        return trunk.add_(self.second(self.between(inner)))


class KataGo:
    def __init__(self, path: Path) -> None:
        file = Reader(path)
        if file.sizes(3) != [VERSION, PLANES, NUMBERS]:
            raise ValueError(f"{path} is not a KataGo network of version {VERSION}")
        blocks = file.sizes(6)[0]
        self.stem, self.numbers = file.convolution(), file.linear()
        self.blocks = [Block(file) for _ in range(blocks)]
        self.tip = file.activation()
        file.words(1)
        self.local, self.context = file.convolution(), (file.convolution(), file.activation(), file.linear())
        self.moves, self.passing = (file.activation(), file.convolution()), file.linear()
        file.words(1)
        self.value, self.hidden = (file.convolution(), file.activation()), file.linear(biased=True)
        file.words(1)
        file.linear(biased=True)  # the winning chance, which we derive from the score
        self.scores, self.ownership = file.linear(biased=True), file.convolution()

    @torch.inference_mode()
    def __call__(self, planes: Tensor, numbers: Tensor) -> Opinion:
        """Takes planes by position, row, column and plane."""
        x = add_everywhere(self.stem(planes.float().permute(0, 3, 1, 2)), self.numbers(numbers))
        for block in self.blocks:
            x = block(x)
        x = self.tip(x)
        convolve, activate, to_bias = self.context
        context = pool(activate(convolve(x)))
        activate, convolve = self.moves
        moves = convolve(activate(add_everywhere(self.local(x), to_bias(context))))
        convolve, activate = self.value
        value = activate(convolve(x))
        scores = self.scores(self.hidden(pool(value, for_value=True)).relu())
        return Opinion(torch.cat([moves.flatten(1), self.passing(context)], 1),
                       self.ownership(value).flatten(1).tanh(), scores[:, 2] * POINTS_PER_UNIT,
                       functional.softplus(scores[:, 1]) * POINTS_PER_UNIT)
