"""Which places lead to which, given what may be relied on."""

from collections import defaultdict

from kithway.ground.premises import Mask


class Links:
    """Places are numbers. Those that always lead to each other are merged, which keeps searches short."""

    def __init__(self) -> None:
        self._merged: dict[int, int] = {}
        self._out: dict[int, list[tuple[int, Mask]]] = defaultdict(list)
        self._searches: dict[tuple[int, Mask], dict[int, int]] = {}

    def group(self, place: int) -> int:
        """The one place that stands for all that are merged with this."""
        group = place
        while group in self._merged:
            group = self._merged[group]
        if group != place:
            self._merged[place] = group
        return group

    def leads(self, start: int, end: int, mask: Mask) -> bool:
        return self.group(start) == self.group(end) or self.group(end) in self._search(start, mask)

    def has_a_way_on(self, start: int) -> bool:
        return len(self._search(start, 0)) > 1

    def add(self, start: int, end: int, mask: Mask) -> None:
        self._out[self.group(start)].append((end, mask))
        self._searches.clear()
        if not mask:
            self._merge_loop(start, end)

    def merge_all(self) -> None:
        """A link that closes two loops at once merges only one. This finds the others."""
        for start, links in list(self._out.items()):
            for end in [end for end, mask in links if not mask]:
                self._merge_loop(start, end)

    def _merge_loop(self, start: int, end: int) -> None:
        place, last = self.group(start), self.group(end)
        if place == last or place not in (came_from := self._search(end, 0)):
            return
        links = self._out[last]
        while place != last:
            self._merged[place] = last
            links += self._out.pop(place, ())
            place = came_from[place]
        self._out[last] = [(other, mask) for other, mask in links if self.group(other) != last]
        self._searches.clear()

    def _search(self, start: int, mask: Mask) -> dict[int, int]:
        """Each group that can be reached, with the one before it."""
        start = self.group(start)
        if (start, mask) not in self._searches:
            came_from = self._searches[start, mask] = {start: start}
            queue = [start]
            for place in queue:
                for end, needs in self._out.get(place, ()):
                    if not needs & ~mask and (group := self.group(end)) not in came_from:
                        came_from[group] = place
                        queue.append(group)
        return self._searches[start, mask]
