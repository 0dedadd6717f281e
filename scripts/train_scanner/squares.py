"""Makes up squares as the reader cuts them from a photo: 32 pixels a side, paper 0 and usual ink 1."""

import math
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from scripts.train_scanner import glyphs

EMPTY, OTHER = 0, 10
_SIDE, _HALF_CELL = 32, 14
_AXIS = torch.arange(float(_SIDE)) - (_SIDE - 1) / 2
_X, _Y = _AXIS[None, None, :], _AXIS[None, :, None]


def _between(count: int, low: float, high: float) -> Tensor:
    return torch.rand(count, 1, 1) * (high - low) + low


def _sometimes(count: int, chance: float) -> Tensor:
    return torch.rand(count, 1, 1) < chance


def _around_zero(count: int, spread: float | Tensor) -> Tensor:
    return torch.randn(count, 1, 1).clamp(-2.5, 2.5) * spread


def _blur_matrix(width: Tensor) -> Tensor:
    return (-((_X - _Y) ** 2) / (2 * width**2)).clamp(min=-20).softmax(-1)


def _placed(
    bank: Tensor, height: Tensor, x: Tensor, y: Tensor, angle: Tensor, slant: Tensor, width: Tensor
) -> Tensor:
    """Each glyph drawn around (x, y). A negative width mirrors it."""
    scale = glyphs.HEIGHT / height / (glyphs.SIDE / 2)
    cos, sin = angle.cos() * scale, angle.sin() * scale
    across = (_X - x) * ((cos - sin * slant) / width) + (_Y - y) * ((sin + cos * slant) / width)
    down = (_Y - y) * cos - (_X - x) * sin
    return functional.grid_sample(bank[:, None], torch.stack([across, down], -1), align_corners=False)[:, 0]


def _lines(count: int) -> Tensor:
    lines = torch.zeros(count, _SIDE, _SIDE)
    for across, along in ((_X, _Y), (_Y, _X)):
        tilted = across - _around_zero(count, 1.2) - along * _between(count, -0.05, 0.05)
        for side in (-_HALF_CELL, _HALF_CELL):
            distance = (tilted - (side + _between(count, -1, 1))).abs()
            line = (0.6 + _between(count, 0, 1) ** 2 * 1.8 - distance).clamp(0, 1)
            lines = torch.maximum(lines, line * _between(count, 0, 1.6))
    return lines


def _blemishes(count: int) -> Tensor:
    """Creases, specks, shaded squares and the edges of shadows."""
    # A newspaper is folded along its columns and lines.
    square_on = torch.randint(4, (count, 1, 1)) * math.pi / 2 + _around_zero(count, 0.06)
    angle = torch.where(_sometimes(count, 0.6), square_on, _between(count, 0, 2 * math.pi))
    beyond = _X * angle.cos() + (_Y * angle.sin() - _between(count, -14, 14))
    crease = (_between(count, 1, 2) - beyond.abs()).clamp(0, 1)
    crease *= _between(count, -0.3, 0.8) * _sometimes(count, 0.14)
    shadow = (beyond / _between(count, 1, 6)).sigmoid() * (_between(count, 0, 0.6) * _sometimes(count, 0.1))
    distance = ((_X - _between(count, -14, 14)) ** 2 + (_Y - _between(count, -14, 14)) ** 2).sqrt()
    speck = (_between(count, 0.8, 2.2) - distance).clamp(0, 1) * (
        _between(count, 0, 1) * _sometimes(count, 0.1)
    )
    inside = (_X.abs() < _HALF_CELL) & (_Y.abs() < _HALF_CELL)
    return crease + shadow + speck + inside * (_between(count, -0.4, 0.8) * _sometimes(count, 0.15))


class Squares:
    def __init__(self, fonts: Path) -> None:
        self.printed = torch.tensor(glyphs.printed_digits(fonts))
        self.written = torch.tensor(glyphs.written_digits(fonts))
        self.signs = torch.tensor(glyphs.other_signs(fonts))

    def batch(self, count: int) -> tuple[Tensor, Tensor, Tensor]:
        """Pictures; what each holds (`EMPTY`, a digit or `OTHER`); and whether that is written by hand."""
        marks, labels, by_hand = self._marks(count)
        is_empty = (labels == EMPTY)[:, None, None]
        softness = 0.35 + _between(count, 0, 1) ** 1.5 * 1.8
        down, across = (_blur_matrix(softness * _between(count, 0.7, 1.3)) for _ in range(2))

        def blurred(pictures: Tensor) -> Tensor:
            return down @ pictures @ across.mT

        marks = blurred(marks)
        # In an empty square the mark is what shines through from the back of the page.
        strength = torch.where(
            is_empty, _between(count, -0.25, 0.22).clamp(min=0), _between(count, 0.3, 1.35)
        )
        pictures = marks * (strength / marks.amax((1, 2), keepdim=True))
        clutter = _lines(count) + _blemishes(count)
        noted = (is_empty & _sometimes(count, 0.2)).flatten()
        clutter[noted] += self._notes(int(noted.sum()))
        pictures += blurred(clutter)
        sharpening = _between(count, -1, 1).clamp(min=0)
        pictures += (pictures - blurred(pictures)) * sharpening
        grain = _blur_matrix(_between(1, 0.4, 1.3))
        noise = grain @ torch.randn(count, _SIDE, _SIDE) @ grain.mT
        pictures += noise * (_between(count, 0, 1) ** 1.5 * 0.11 / noise.std())
        paper = pictures[:, 4:28:2, 4:28:2].flatten(1).quantile(0.3, 1)
        return (pictures - paper[:, None, None])[:, None], labels, by_hand

    def _marks(self, count: int) -> tuple[Tensor, Tensor, Tensor]:
        digits, kind = torch.randint(1, 10, (count,)), torch.rand(count)
        is_empty, is_sign, is_turned = kind < 0.2, (kind > 0.2) & (kind < 0.23), kind > 0.89
        by_hand = (torch.rand(count) < 0.27) & ~is_sign
        hand = by_hand[:, None, None]
        bank = torch.where(hand, self._pick(self.written, digits), self._pick(self.printed, digits))
        bank[is_sign] = self.signs[torch.randint(len(self.signs), (int(is_sign.sum()),))]
        turns = torch.randint(1, 4, (count,)) * is_turned
        # Upside down, these are still digits.
        turns[(turns == 2) & torch.isin(digits, torch.tensor([1, 6, 8, 9]))] = 1
        mirrored = torch.where(is_empty[:, None, None], -1, 1)
        skew = torch.where(
            _sometimes(count, 0.12), 2.0, 1.0
        )  # where the mesh does not quite follow the paper
        marks = _placed(
            bank,
            height=torch.where(hand, _between(count, 12, 26), _between(count, 8.5, 24)),
            x=_around_zero(count, torch.where(hand, 2.0, 1.4 * skew)),
            y=_around_zero(count, torch.where(hand, 2.0, 1.5 * skew)),
            angle=_around_zero(count, torch.where(hand, 0.09, 0.035)) + turns[:, None, None] * math.pi / 2,
            slant=torch.where(hand, _between(count, -0.15, 0.4), _around_zero(count, 0.05) * skew),
            width=_between(count, 0.8, 1.25) * mirrored,
        )
        labels = torch.where(is_empty, EMPTY, torch.where(is_sign | is_turned, OTHER, digits))
        return marks, labels, by_hand

    def _notes(self, count: int) -> Tensor:
        """The small digits with which a solver keeps track."""
        notes = torch.zeros(count, _SIDE, _SIDE)
        for chance in (1, 0.7, 0.6, 0.4):
            digits = torch.randint(1, 10, (count,))
            bank = torch.where(
                _sometimes(count, 0.5), self._pick(self.written, digits), self._pick(self.printed, digits)
            )
            x, y = (torch.randint(-1, 2, (count, 1, 1)) * 8 + _around_zero(count, 1) for _ in range(2))
            upright = torch.zeros(count, 1, 1)
            note = _placed(
                functional.avg_pool2d(bank[:, None], 4)[:, 0],
                _between(count, 4, 7.5),
                x,
                y,
                upright,
                upright,
                upright + 1,
            )
            notes += note * _between(count, 0.4, 1.3) * _sometimes(count, chance)
        return notes

    @staticmethod
    def _pick(bank: Tensor, digits: Tensor) -> Tensor:
        return bank[torch.randint(len(bank), digits.shape), digits - 1]
