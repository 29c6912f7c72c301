"""Divides the work on a project evenly among processes."""

from typing import NamedTuple

# Each process that has a part of a collection loads all of it, so more of them would cost memory and save no time.
_MOST_PARTS = 4


class Part(NamedTuple):
    """Every `of`-th piece of the work on one collection, starting with piece `number`."""

    collection: int
    number: int = 0
    of: int = 1

    @property
    def pieces(self) -> slice:
        return slice(self.number, None, self.of)


def divide(sizes: list[int], processes: int) -> list[list[Part]]:
    """A share for each process that gets work, and one at least. `sizes` are the collections' numbers of skills."""
    total = max(sum(sizes), 1)
    parts = []
    for collection, size in enumerate(sizes):
        count = min(max(round(processes * size / total), 1), _MOST_PARTS)
        parts += [(size / count, Part(collection, number, count)) for number in range(count)]
    shares: list[list[Part]] = [[] for _ in range(processes)]
    loads = [0.0] * processes
    for weight, part in sorted(parts, key=lambda weighed: -weighed[0]):
        lightest = loads.index(min(loads))
        shares[lightest].append(part)
        loads[lightest] += weight
    return [share for share in shares if share] or [[]]
