"""Someone at the window. All that they do goes through SDL's event queue."""

import time
from collections import deque
from weakref import WeakSet

import pygame
from pygame.event import Event

from kithway.desktop.screens.start.title import TitleScreen
from kithway.desktop.shell import Shell
from kithway.jobs import Threads
from tests.desktop.events import button_event, motion_event

MENU_BUTTONS = {
    "keys": ("key:return", "key:up", "key:down", "key:left", "key:right"),
    "pad": ("pad:a", "pad:dpup", "pad:lefty+", "pad:dpleft", "pad:leftx+"),
}


class WatchedThreads(Threads):
    def __init__(self):
        self.tasks = WeakSet()

    def start(self, job):
        self.tasks.add(task := super().start(job))
        return task


class Player:
    def __init__(self, game, device="keys", **options):
        """`device` works the menus: keys, mouse or pad."""
        self.threads = WatchedThreads()
        self.shell, self.device = Shell(game, **{"runner": self.threads} | options), device
        pygame.event.clear()
        self.said = []
        say = self.shell.notices.say
        self.shell.notices.say = lambda text: (self.said.append(text), say(text))
        self.shell.go("menu")
        self.wait()

    @property
    def play(self):
        return self.shell.session.play

    @property
    def scene(self):
        return self.shell.director.scene_id

    @property
    def menu(self):
        """The name of the top modal's class."""
        top = self.shell.screen.modals.top
        return top and type(top).__name__

    @property
    def page(self):
        return self.shell.screen.front

    def wait(self, steps=1):
        for _ in range(steps):
            self.shell.read_events()
            self.shell.step()
            self.shell.runner.work()
            if self.shell.director.changing:
                self.shell.director.finish()

    def wait_until(self, done, steps=3000):
        for _ in range(steps):
            if done():
                return
            self.wait()
            if not all(task.done for task in self.threads.tasks):
                time.sleep(0.01)  # Or all the steps could be spent while a room loads or a save is written.
        raise AssertionError(f"it never happened; the scene is {self.scene}, under {self.menu}")

    def post(self, *events):
        for event in events:
            pygame.event.post(Event(event) if isinstance(event, int) else event)

    def hold(self, button):
        self.post(button_event(button, True))

    def release(self, button):
        self.post(button_event(button, False))

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.release(button)
            self.wait()

    def in_window(self, at):
        return self.shell.window.from_canvas(pygame.Rect(at, (0, 0))).topleft

    def click(self, at):
        at = self.in_window(at)
        self.post(
            motion_event(at), button_event("mouse:1", True, at=at), button_event("mouse:1", False, at=at)
        )
        self.wait()

    def type(self, text):
        self.post(Event(pygame.TEXTINPUT, text=text))
        self.wait()

    def keys_on_page(self):
        return [widget.key for widget in self.page.widgets if widget.key is not None]

    def texts(self):
        """All the words on the front page."""
        fields = (
            getattr(widget, name, "") for widget in self.page.widgets for name in ("text", "note", "value")
        )
        return "\n".join(str(field) for field in fields if field)

    def choose(self, *keys):
        for key in keys:
            self.move_to(key)
            if self.device == "mouse":
                self.click(self.page.focused.box.center)
            else:
                self.tap(MENU_BUTTONS[self.device][0])

    def move_to(self, key):
        assert key in self.keys_on_page()
        if self.device == "mouse":
            self._point_at(key)
        else:
            self.tap(*self._route_to(key))
        assert self.page.focus == key

    def _point_at(self, key):
        for _ in range(100):
            widget, scroll = next(pair for pair in self.page.widgets.items() if pair[0].key == key)
            if scroll is None or scroll.box.collidepoint(widget.box.center):
                break
            notch = 1 if widget.box.y < scroll.box.y else -1
            self.post(motion_event(self.in_window(scroll.box.center)), Event(pygame.MOUSEWHEEL, x=0, y=notch))
            self.wait()
        self.post(motion_event(self.in_window(widget.box.center)))
        self.wait()

    def _route_to(self, key):
        """Found by trying each direction from each widget, with the focus put back afterwards."""
        page = self.page
        start = page.focused.key
        routes, frontier = {start: ()}, deque([start])
        while key not in routes:
            assert frontier, f"no direction leads to {key}"
            here = frontier.popleft()
            for button in MENU_BUTTONS[self.device][1:]:
                self._set_focus(here)
                sideways = button in MENU_BUTTONS[self.device][3:]
                if sideways and type(page.focused).__name__ in ("Stepper", "Slider", "TextField"):
                    continue
                self.tap(button)
                if page.focus not in routes:
                    routes[page.focus] = (*routes[here], button)
                    frontier.append(page.focus)
        self._set_focus(start)
        return routes[key]

    def _set_focus(self, key):
        self.page.focus = key
        self.page.refresh()

    def new_game(self, role="knight", slot=1):
        assert isinstance(self.shell.screen, TitleScreen)
        self.choose("new", ("role", role), ("slot", slot))

    def pause(self):
        self.tap("pad:start" if self.device == "pad" else "key:escape")

    def travel(self, level):
        if self.scene != "world_map":
            self.pause()
            self.choose("world_map")
        self.choose(("level", level))

    def quit_to_menu(self):
        self.pause()
        self.choose("quit")

    def walk_to(self, x):
        hero = self.play.world.hero.body
        button, side = ("key:d", 1) if x > hero.x else ("key:a", -1)
        self.hold(button)
        self.wait_until(lambda: (x - hero.x) * side <= 8)
        self.release(button)
        self.wait(6)

    def use(self, kind, **fields):
        """Walk to the first thing of this class, and press the interact key."""
        things = (thing for thing in self.play.world.layout.things if type(thing) is kind)
        thing = next(thing for thing in things if all(getattr(thing, k) == v for k, v in fields.items()))
        self.walk_to(thing.area.centre_x)
        self.tap("key:w")

    def hear_out(self):
        """Hurry through the lines, until there is something to answer or the talk is over."""
        for _ in range(200):
            if self.menu != "DialogueBox" or self.keys_on_page():
                return self.wait(20)
            self.tap("mouse:1" if self.device == "mouse" else MENU_BUTTONS[self.device][0])
        raise AssertionError("they never stop talking")

    def fight(self):
        world = self.play.world
        for _ in range(1000):
            if world.is_clear:
                return self.wait(30)
            gap = next(world.fights_left())[0] - world.hero.body.x
            self.hold(button := "key:d" if gap > 0 else "key:a")
            self.wait(8 if abs(gap) > 90 else 1)
            self.release(button)
            self.tap("key:j")
        raise AssertionError("the fight never ends")

    def look(self):
        self.shell.draw()
        return self.shell.window.canvas
