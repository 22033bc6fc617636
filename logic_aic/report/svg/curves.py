"""The course of each link: the gentlest curve that keeps clear of digits and of earlier links."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from logic_aic.report.svg.geometry import CELL, MARGIN, RADIUS, SIZE, Point, centre, spot, xy
from logic_aic.sudoku.cells import Candidate, Mask, cell_of, members

_Cubic: TypeAlias = tuple[Point, Point, Point, Point]

_STEP = 3  # between the points at which a curve is tested
_SQUARES = SIZE // 2 + 1  # the map of costs has a square for each 2 by 2 units
_DIGIT, _NEAR_DIGIT, _NODE, _LINK, _RULE, _OUTSIDE = 40, 3, 45, 7, 2, 60
_SMALL, _LARGE = complex(6, 7.5), complex(12, 16)  # half the room that a digit needs
_SHORTEST = 2 * RADIUS + 25  # a shorter link would not show whether it is dashed
_MOST_CAREFUL = 150  # later links choose among a few curves only


class Curve(NamedTuple):
    path: str
    points: list[Point]

    def arrival(self, distance: float) -> Point:
        """The last point that is this far from the end."""
        end = after = self.points[-1]
        for point in reversed(self.points):
            if (far := abs(point - end)) >= distance:
                near = abs(after - end)
                return after + (point - after) * (distance - near) / (far - near)
            after = point
        return after


@cache
def _weights(count: int) -> list[tuple[float, float, float, float]]:
    shares = (index / count for index in range(count))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]


def _length(cubic: _Cubic) -> float:
    a, b, c, d = cubic
    return (abs(b - a) + abs(c - b) + abs(d - c) + abs(d - a)) / 2


def _points(cubics: list[_Cubic]) -> Iterator[Point]:
    for a, b, c, d in cubics:
        for wa, wb, wc, wd in _weights(int(_length((a, b, c, d)) / _STEP) + 1):
            yield a * wa + b * wb + c * wc + d * wd


@lru_cache(maxsize=64)
def _shapes(length: int) -> list[tuple[float, list[_Cubic]]]:
    """Curves from 0 to `length` on the real axis, each with its price, the cheapest first."""
    shapes: list[tuple[float, list[_Cubic]]] = []
    reach = min(24 + length * 0.26, 130)
    for first, second in product(range(-7, 8), repeat=2):
        bend = abs(first - second) * 2.5 + abs(abs(first + second) - 4) * 1.5 + (first * second < 0) * 14
        for share in (0.3, 0.08) if length > CELL else (0.3, -0.15):
            b, c = (
                complex(share * length, reach * first / 7),
                complex((1 - share) * length, reach * second / 7),
            )
            if _length((0, b, c, length)) >= _SHORTEST:
                shapes.append((bend + (share != 0.3) * 6, [(0, b, c, length)]))
    # Along a row or column the only free way may be the lane between two lines of candidates.
    lanes = (-33, -22, -17, -11, 11, 17, 22, 33) if length > CELL else ()
    for first, second, ramp in product(lanes, lanes, (20, 36)):
        b, c = complex(ramp, first), complex(length - ramp, second)
        way = (c - b) / abs(c - b)
        lane = (b, b + (c - b) / 3, c - (c - b) / 3, c)
        leave = (0j, complex(ramp * 0.25, first * 0.7), b - way * ramp * 0.5, b)
        arrive = (c, c + way * ramp * 0.5, complex(length - ramp * 0.25, second * 0.7), complex(length))
        if abs(first - second) * 4 < length - 2 * ramp:
            shapes.append((22 + abs(first - second) + abs(first + second) / 4, [leave, lane, arrive]))
    return sorted(shapes, key=lambda shape: shape[0])


def _square(point: Point) -> int:
    """Many points lie on whole numbers, where rounding that differs between machines must not decide."""
    return int(point.imag + 0.001) // 2 * _SQUARES + int(point.real + 0.001) // 2


def _squares(middle: Point, half: Point) -> Iterator[int]:
    low, high = middle - half, middle + half
    for row in range(round(low.imag / 2), round(high.imag / 2)):
        yield from range(row * _SQUARES + round(low.real / 2), row * _SQUARES + round(high.real / 2))


class Router:
    """Lays links one after another over a grid that shows these candidates, solved digits and discs."""

    def __init__(self, small: Mask, large: Mask, discs: Mask) -> None:
        self._costs = [0] * _SQUARES**2
        self._digits: dict[int, Candidate] = {}
        self._laid: dict[tuple[Candidate, Candidate, bool], Curve] = {}
        self.crossed: Mask = 0  # the digits that a link could not avoid
        for line in range(MARGIN, SIZE, CELL):
            weight = 1 if (line - MARGIN) % (3 * CELL) else 2  # a link is easily lost in a box's border
            self._charge(complex(line, SIZE / 2), complex(2 * weight, 4.5 * CELL), _RULE * weight)
            self._charge(complex(SIZE / 2, line), complex(4.5 * CELL, 2 * weight), _RULE * weight)
        for member in members(small | large):
            is_large = large >> member & 1
            middle = centre(cell_of(member)) if is_large else spot(member)
            if discs >> member & 1 and not is_large:
                self._charge(middle, complex(RADIUS + 1, RADIUS + 1), _NODE)
            else:
                half = _LARGE if is_large else _SMALL
                self._charge(middle, half, _DIGIT)
                self._charge(middle, half + 2 + 1j, _NEAR_DIGIT)
                self._digits.update(dict.fromkeys(_squares(middle, half), member))

    def _charge(self, middle: Point, half: Point, cost: int) -> None:
        for square in _squares(middle, half):
            self._costs[square] += cost

    def curve(self, first: Candidate, second: Candidate, is_strong: bool) -> Curve:
        """A link that is used again, in either direction, keeps its course."""
        if back := self._laid.get((second, first, is_strong)):
            return Curve(back.path, back.points[::-1])
        if (first, second, is_strong) not in self._laid:
            self._laid[first, second, is_strong] = self._lay(spot(first), spot(second))
        return self._laid[first, second, is_strong]

    def _lay(self, start: Point, end: Point) -> Curve:
        length = round(abs(end - start))
        turn = (end - start) / length
        best: list[_Cubic] = []
        least = float("inf")
        for price, shape in _shapes(length)[: None if len(self._laid) < _MOST_CAREFUL else 6]:
            if price >= least:
                break
            cubics = [
                (start + a * turn, start + b * turn, start + c * turn, start + d * turn)
                for a, b, c, d in shape
            ]
            if (cost := self._cost(cubics, price, least)) < least:
                best, least = cubics, cost
        points = [*_points(best), end]
        for point in points:
            if self._is_inside(point):
                self._charge(point, 3 + 3j, _LINK)
                if (digit := self._digits.get(_square(point))) is not None:
                    self.crossed |= 1 << digit
        return Curve(f"M{xy(start)}" + "".join(f"C{xy(b)} {xy(c)} {xy(d)}" for _, b, c, d in best), points)

    def clearing(self, curve: Curve) -> Point:
        """A point near the middle of the curve where a sign covers least."""
        middle = len(curve.points) // 2

        def badness(index: int) -> float:
            point = curve.points[index]
            covered = sum(square in self._digits for square in _squares(point, 7 + 7j))
            return covered + abs(index - middle) / 4

        return curve.points[min(range(middle // 2, middle + middle // 2 + 1), key=badness)]

    @staticmethod
    def _is_inside(point: Point) -> bool:
        return MARGIN - 6 < point.real < SIZE - MARGIN + 12 and MARGIN - 6 < point.imag < SIZE - MARGIN + 12

    def _cost(self, cubics: list[_Cubic], cost: float, enough: float) -> float:
        start, end = cubics[0][0], cubics[-1][-1]
        for point in _points(cubics):
            here = self._costs[_square(point)] if self._is_inside(point) else _OUTSIDE
            if here and abs(point - start) > RADIUS + 5 < abs(point - end):
                cost += here
                if cost >= enough:
                    break
        return cost
