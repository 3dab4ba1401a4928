"""Kithway's scene library alone, in a terminal: a camp, a cave that must load, and a bridge that cannot."""

import time
from dataclasses import dataclass

from kithway.scenes import Director, Failure, Modal, Progress, Registry, Scene


@dataclass
class Party:
    """The hand-over: what one scene passes to the next."""

    gems: int = 0


class Camp(Scene):
    def __init__(self, arrival: Party | Failure) -> None:
        super().__init__()
        self.arrival = arrival

    def enter(self) -> None:
        if isinstance(self.arrival, Failure):
            print(f"Back at camp ({self.arrival.error}), still with {self.arrival.hand_over}.")
            self.after(0.1, director.close)
        else:
            print("At camp.")
            self.after(0.1, lambda: director.go("cave", self.arrival))


class Loading(Scene):
    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self.every(0.1, lambda: print(f"Loading {progress.scene_id}: {progress.fraction:.0%}"))


class Breather(Modal):
    """While this is open, the cave's timers stand still."""

    def __init__(self, cave: Scene) -> None:
        self.cave, self.seconds_left = cave, 0.3

    def update(self, seconds: float) -> None:
        self.seconds_left -= seconds
        if self.seconds_left <= 0:
            self.cave.modals.close(self)


class Cave(Scene):
    def __init__(self, party: Party) -> None:
        super().__init__()
        self.party = party

    def enter(self) -> None:
        print("In the cave. The torch is lit.")
        self.own(lambda: print("The torch is out."))
        self.every(0.1, self.dig)
        self.modals.open(Breather(self))

    def dig(self) -> None:
        self.party.gems += 1
        if self.party.gems == 3:
            director.go("bridge", self.party)


def read_bridge() -> None:
    raise FileNotFoundError("the bridge is missing")


registry = Registry()
registry.add("camp", Camp, takes=Party | Failure)
registry.add("loading", Loading, takes=Progress)
registry.add("cave", Cave, takes=Party, loads=lambda party: [lambda: time.sleep(0.1)] * 4)
registry.add("bridge", lambda party: Scene(), takes=Party, loads=lambda party: [read_bridge])

director = Director(registry, fade_seconds=0.2, loading_scene="loading", fallback_scene="camp")
director.go("camp", Party())
while director.scene or director.changing:
    director.update(1 / 60)
    # A program with a window would draw `director.scene` here, darkened by `director.fade`.
    time.sleep(1 / 60)
