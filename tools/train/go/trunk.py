"""The trunk for training, through winograd.c, which needs a quarter of PyTorch's multiplications."""

import ctypes
import functools
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from native import HERE, compile_library
from network import Network

TILE = 4
MOST_SAMPLES = 32


class Shape(ctypes.Structure):
    _fields_ = [("samples", ctypes.c_int), ("side", ctypes.c_int)]


@functools.cache
def library(inputs: int, outputs: int, teacher: bool = False) -> ctypes.CDLL:
    return compile_library(HERE / "winograd.c", f"-DINPUTS={inputs}", f"-DOUTPUTS={outputs}",
                           f"-DTEACHER={teacher:d}")


def call(function: Any, shape: Shape, *arguments: Tensor | bool | None) -> None:
    assert all(each.is_contiguous() for each in arguments if isinstance(each, Tensor))
    function(shape, *(ctypes.c_void_p(each.data_ptr()) if isinstance(each, Tensor) else each
                      for each in arguments))


@functools.cache
def images(_purpose: int | str, side: int, channels: int) -> Tensor:
    """Kept between steps, because fresh memory is slow and the margins stay zero."""
    stride = -(-side // TILE) * TILE + 2
    return torch.zeros(MOST_SAMPLES, stride, stride, channels)


def image(purpose: int | str, samples: int, side: int, channels: int) -> Tensor:
    assert samples <= MOST_SAMPLES
    return images(purpose, side, channels)[:samples]


def board(padded: Tensor, side: int) -> Tensor:
    return padded[:, 1:side + 1, 1:side + 1]


def teacher_convolution(kernel: Tensor) -> Callable[[Tensor], Tensor]:
    """A plain 3×3 convolution, whose result lasts until the next one with as many outputs."""
    outputs, inputs = kernel.shape[:2]
    code = library(inputs, outputs, teacher=True)
    kernels = kernel.permute(2, 3, 1, 0).contiguous()

    def convolve(x: Tensor) -> Tensor:
        samples, side = x.shape[0], x.shape[2]
        source, output = image("question", samples, side, inputs), image("answer", samples, side, outputs)
        board(source, side).copy_(x.permute(0, 2, 3, 1))
        biases, sums = torch.zeros(2, samples, outputs)
        call(code.sw_forward, Shape(samples, side), kernels, biases, source, None, output, sums)
        return board(output, side).permute(0, 3, 1, 2)

    return convolve


class Layer:
    """One convolution in one step. `context` turns the mean of its input into more bias."""

    def __init__(self, convolution: torch.nn.Conv2d, context: torch.nn.Linear | None = None) -> None:
        self.convolution, self.context = convolution, context
        self.code = library(convolution.in_channels, convolution.out_channels)

    def forward(self, shape: Shape, source: Tensor, means: Tensor, residual: Tensor | None,
                output: Tensor) -> Tensor:
        """Takes the means of the source, and returns those of the output."""
        self.shape, self.source, self.means, self.output = shape, source, means, output
        biases = self.convolution.bias.repeat(shape.samples, 1)
        if self.context:
            biases += self.context(means)
        sums = torch.zeros_like(biases)
        kernels = self.convolution.weight.permute(2, 3, 1, 0).contiguous()
        call(self.code.sw_forward, shape, kernels, biases, source, residual, output, sums)
        self.output_means = sums / shape.side ** 2
        return self.output_means

    def backward(self, gradient: Tensor, mean_gradients: Tensor, keep: bool, target: Tensor | None) -> Tensor:
        """Sets the parameters' gradients, adds the source's to `target`, and returns that of its means."""
        transposed = self.convolution.weight.permute(2, 3, 0, 1).contiguous()
        kernels = torch.empty(transposed.mT.shape)
        biases = torch.zeros_like(mean_gradients)
        call(self.code.sw_backward, self.shape, transposed, self.source, self.output, gradient,
             mean_gradients / self.shape.side ** 2, keep, target, kernels, biases)
        self.convolution.weight.grad = kernels.permute(3, 2, 0, 1).contiguous()
        self.convolution.bias.grad = biases.sum(0)
        if not self.context:
            return torch.zeros_like(biases)
        self.context.weight.grad = biases.T @ self.means
        return biases @ self.context.weight


class Trunk:
    """One pass over square boards. Take gradients as far as `points` and `means`, then call backward()."""

    def __init__(self, network: Network, planes: Tensor) -> None:
        samples, side = planes.shape[:2]
        self.side, self.size = side, (samples, side, network.stem.out_channels)
        source, means = image("planes", samples, side, planes.shape[3]), torch.empty(0)
        board(source, side).copy_(planes)
        with torch.no_grad():
            self.layers = [Layer(network.stem)]
            for block in network.blocks:
                self.layers += [Layer(block.first, block.context), Layer(block.second)]
            for i, layer in enumerate(self.layers):
                residual = image(i - 2, *self.size) if i > 0 and i % 2 == 0 else None
                means = layer.forward(Shape(samples, side), source, means, residual, image(i, *self.size))
                source = layer.output
            self.head = network.points
            self.points = board(self.head(source), side).flatten(1, 2).requires_grad_()
        self.means = means.requires_grad_()

    @torch.no_grad()
    def backward(self) -> None:
        main, inner = image("main gradient", *self.size), image("inner gradient", *self.size)
        margin = main.shape[1] - self.side - 1
        points = functional.pad(self.points.grad.unflatten(1, (self.side, self.side)),
                                (0, 0, 1, margin, 1, margin)).flatten(0, 2)
        self.head.weight.grad = points.T @ self.layers[-1].output.flatten(0, 2)
        self.head.bias.grad = self.points.grad.sum((0, 1))
        torch.mm(points, self.head.weight, out=main.flatten(0, 2))
        means = self.means.grad
        for first, second in zip(self.layers[-2:0:-2], self.layers[:0:-2]):
            means = first.backward(inner, second.backward(main, means, True, inner), False, main)
        self.layers[0].backward(main, means, False, None)
