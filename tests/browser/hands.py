"""Someone at the browser. They look at the game's state, and act only by real keys or touches."""

MENU = "shell.screen.front"
KEYS = {"left": "a", "right": "d", "jump": "Space", "attack": "j", "interact": "w", "pause": "Escape"}


def _with_tuples(key):
    """JSON has made a list of each tuple."""
    return tuple(map(_with_tuples, key)) if isinstance(key, list) else key


class Hands:
    def __init__(self, tab):
        self.tab = tab

    def on_page(self, x, y):
        """Where a point of the canvas is."""
        box = self.tab.frame.locator("#screen").bounding_box()
        width, height = self.tab.ask("shell.area.size")
        return box["x"] + x * box["width"] / width, box["y"] + y * box["height"] / height

    def keys_on_page(self):
        keys = self.tab.ask(f"[w.key for w in {MENU}.widgets if w.key is not None] if {MENU} else []")
        return list(_with_tuples(keys))

    def choose(self, *keys):
        for key in keys:
            self.tab.wait_for(f"{MENU} and any(w.key == {key!r} for w in {MENU}.widgets)")
            self._choose(key)
            self.tab.settle()

    def centre_of(self, key):
        return self.tab.ask(f"next(w.box.center for w in {MENU}.widgets if w.key == {key!r})")

    def tap(self, control, milliseconds=30):
        self.hold(control, True)
        self.tab.page.wait_for_timeout(milliseconds)
        self.hold(control, False)
        self.tab.settle()

    def walk_to(self, x):
        for _ in range(400):
            if abs(gap := x - self.tab.ask("play.world.hero.body.x")) < 24:
                return
            self.tap("right" if gap > 0 else "left", min(abs(gap), 600))
        raise AssertionError("the hero never arrives")

    def talk(self):
        """To the nearest person."""
        people = self.tab.ask(
            "[t.area.centre_x for t in play.world.layout.things"
            " if type(t).__name__ == 'Npc' and t.id not in play.world.facts.absent]"
        )
        here = self.tab.ask("play.world.hero.body.x")
        self.walk_to(min(people, key=lambda x: abs(x - here)))
        self.tap("interact")
        self.tab.wait_for("play.state.conversation")

    def hear_out(self):
        """Until no one is talking. They leave when they can, and otherwise give the first answer."""

        def go_on():
            if keys := self.keys_on_page():
                self.tab.wait_for(f"{MENU}._asked_for > 0.3")
                self.choose("leave" if "leave" in keys else keys[0])
            else:
                self.confirm()

        self.tab.wait_until(lambda: self.tab.ask("not play.state.conversation") or go_on(), "the talk's end")
        self.tab.wait_for("not shell.screen.modals")

    def fight(self):
        """Head right, and attack what comes, until something has been beaten."""
        nearest = (
            "min([m.body.x - play.world.hero.body.x for m in play.world.state.monsters] or [999], key=abs)"
        )
        for _ in range(400):
            if self.tab.ask("play.hero.experience or play.hero.level > 1"):
                return
            gap, was_at = self.tab.ask(f"[{nearest}, play.world.hero.body.x]")
            way = "right" if gap > 0 else "left"
            self.tap(way, 250 if abs(gap) > 120 else 10)
            if abs(gap) > 120 and abs(self.tab.ask("play.world.hero.body.x") - was_at) < 10:
                self.hold(way, True)
                self.tap("jump", 400)
                self.hold(way, False)
            self.tap("attack")
        raise AssertionError("the fight never ends")


class OnKeys(Hands):
    def hold(self, control, is_down):
        keyboard = self.tab.page.keyboard
        (keyboard.down if is_down else keyboard.up)(KEYS[control])

    def confirm(self):
        self.tab.page.keyboard.press("Enter")
        self.tab.settle()

    def _choose(self, key):
        for _ in range(40):
            if self.tab.ask(f"{MENU}.focused.key == {key!r}"):
                return self.confirm()
            (x, y), (to_x, to_y) = self.tab.ask(f"{MENU}.focused.box.center"), self.centre_of(key)
            across, down = "Right" if to_x > x else "Left", "Down" if to_y > y else "Up"
            self.tab.page.keyboard.press("Arrow" + (across if abs(to_x - x) > abs(to_y - y) else down))
            self.tab.settle()
        raise AssertionError(f"the arrows never lead to {key}")


class OnGlass(Hands):
    def __init__(self, tab):
        super().__init__(tab)
        self._device = tab.page.context.new_cdp_session(tab.page)
        self._fingers = {}

    def hold(self, control, is_down):
        if is_down:
            is_stick = control in ("left", "right")
            box = self.tab.frame.locator("#stick" if is_stick else f"[data-control={control}]").bounding_box()
            across = {"left": 0.25, "right": 0.75}.get(control, 0.5)
            at = {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"] / 2}
            self._fingers[control] = {"id": list(KEYS).index(control), **at}
        points = list(self._fingers.values()) if is_down else [self._fingers.pop(control)]
        self._device.send(
            "Input.dispatchTouchEvent",
            {"type": "touchStart" if is_down else "touchEnd", "touchPoints": points},
        )

    def confirm(self):
        self.tab.page.touchscreen.tap(*self.on_page(640, 200))
        self.tab.settle()

    def _choose(self, key):
        self.tab.page.touchscreen.tap(*self.on_page(*self.centre_of(key)))
