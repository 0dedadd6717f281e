"""Trains the network that reads a sudoku's squares, on made-up squares only. See docs/photos.md.

It needs torch, NumPy and Pillow, and nothing of Speeltafel.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from scripts.train_scanner.glyphs import PACKAGES
from scripts.train_scanner.squares import EMPTY, Squares

WEIGHTS = Path(__file__).parents[2] / "src/speeltafel/sudoku/scanning/network.npz"
BATCH = 128
# Channels in and out, the kernel's side, and the stride. `scanning/network.py` has the same strides.
CONVOLUTIONS = [(1, 16, 5, 2), (16, 32, 3, 2), (32, 32, 3, 1), (32, 48, 3, 2)]


def new_network() -> nn.Sequential:
    """Its outputs are eleven for what a square holds, and one for whether that is written by hand."""
    layers: list[nn.Module] = []
    for inputs, outputs, side, stride in CONVOLUTIONS:
        layers += [
            nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(),
        ]
    network = nn.Sequential(*layers, nn.Flatten(), nn.Linear(48 * 4 * 4, 64), nn.ReLU(), nn.Linear(64, 12))
    return network.to(memory_format=torch.channels_last)


def train(network: nn.Sequential, squares: Squares, steps: int) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, steps, pct_start=0.08, anneal_strategy="linear"
    )
    for _ in range(steps):
        pictures, labels, by_hand = squares.batch(BATCH)
        with torch.autocast("cpu", torch.bfloat16):
            outputs = network(pictures).float()
        loss = functional.cross_entropy(
            outputs[:, :-1], labels
        ) + functional.binary_cross_entropy_with_logits(
            outputs[:, -1], by_hand.float(), weight=(labels != EMPTY).float()
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    network.eval()


def report(network: nn.Sequential, squares: Squares) -> None:
    pictures, labels, by_hand = squares.batch(4000)
    outputs = network(pictures)
    read = (outputs[:, :-1].argmax(1) == labels)[~by_hand].float().mean()
    told_apart = ((outputs[:, -1] > 0) == by_hand)[labels != EMPTY].float().mean()
    print(
        f"Of new made-up squares, {read:.1%} are read right, and in {told_apart:.1%} pen is told from print."
    )


def save(network: nn.Sequential, file: Path) -> None:
    layers = [
        torch.nn.utils.fuse_conv_bn_eval(layer, network[index + 1]) if isinstance(layer, nn.Conv2d) else layer
        for index, layer in enumerate(network)
        if isinstance(layer, nn.Conv2d | nn.Linear)
    ]
    arrays = {
        f"{name}{number}": values.detach().contiguous().numpy().astype(np.float16)
        for number, layer in enumerate(layers)
        for name, values in layer.named_parameters()
    }
    np.savez_compressed(file, **arrays)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "fonts", type=Path, help=f"a folder with the fonts of these Debian packages: {PACKAGES}"
    )
    parser.add_argument("--steps", type=int, default=7500)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    made_up, learner = Squares(arguments.fonts), new_network()
    train(learner, made_up, arguments.steps)
    report(learner, made_up)
    save(learner, arguments.output)
