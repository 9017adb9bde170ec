"""A phone with the game installed. It plays the part of Android, whose orders of events README.md gives sources for,
and of the player."""

import json
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path

import reference
from app_process import ABI, PATIENCE_SECONDS, AppProcess, ProcessEnded, State
from reference import Json, Point, Screen

SHOTS = reference.ROOT / "target/android-shots" / ABI

DOWN, UP, MOVE, CANCEL, HOVER_MOVE = 0, 1, 2, 3, 7
KEY_BACK, KEY_VOLUME_UP, KEY_MEDIA_PLAY_PAUSE = 4, 24, 85

# The level differs from its reference picture by less than this whatever is on the board. A blank window, or a
# level that is laid out for another size, differs by more.
MOST_DIFFERENCE = 0.1


class Phone:
    def __init__(self, name: str, api_level: int, data: Path) -> None:
        self.name, self.api_level, self.data = name, api_level, data
        self.screen = Screen()
        # The stand-in's settings at each launch.
        self.settings = {"languages": "en-US"}
        self.launches: list[AppProcess] = []
        # Until a test says that something is wrong with the phone, a warning from the game fails it.
        self.may_warn = False
        for folder in (data / "files", data / "external", SHOTS):
            folder.mkdir(parents=True, exist_ok=True)

    @property
    def app(self) -> AppProcess:
        return self.launches[-1]

    # Android

    def create_activity(self) -> None:
        """As far as the window, which comes later and may never come."""
        log_file = SHOTS / f"{self.name}-{len(self.launches) + 1}.log"
        self.launches.append(AppProcess(self.api_level, self.data, log_file))
        settings = [f"set {name} {value}" for name, value in self.settings.items()]
        self.app.send(*settings, "onCreate", "onStart", "onResume", "onInputQueueCreated")

    def add_window(self) -> None:
        size = f"{self.screen.width} {self.screen.height}"
        self.set_insets()
        self.app.send(f"onNativeWindowCreated {size}", f"onNativeWindowResized {size}")
        self.app.send("onContentRectChanged", "onNativeWindowRedrawNeeded")

    def set_insets(self) -> None:
        """The top is covered by a cut-out from API 28, and before that by a status bar."""
        notch, has_cutout = self.screen.notch, self.api_level >= 28
        self.app.send(f"set bars 0 {0 if has_cutout else notch} 0 {notch // 2}")
        self.app.send(f"set cutout 0 {notch} 0 0" if has_cutout and notch else "set cutout")

    def show(self) -> None:
        frames = self.state().frames
        self.add_window()
        self.app.send("onWindowFocusChanged 1")
        self.wait_until("a frame is shown", lambda: self.state().frames > frames)

    def launch(self) -> None:
        self.create_activity()
        self.show()

    def resize(self, screen: Screen) -> None:
        self.screen = screen
        self.set_insets()
        # The game may well hear of the configuration before the window has its new size.
        self.app.send("onConfigurationChanged")
        self.wait_for_events()
        self.app.send(f"onNativeWindowResized {screen.width} {screen.height}")
        self.app.send("onContentRectChanged", "onNativeWindowRedrawNeeded")

    def pause(self) -> None:
        self.app.send("onPause", "onWindowFocusChanged 0")

    def resume(self) -> None:
        self.app.send("onResume", "onWindowFocusChanged 1")

    def stop(self) -> None:
        if self.api_level >= 28:
            self.app.send("onNativeWindowDestroyed", "onStop", "onSaveInstanceState")
        else:
            self.app.send("onSaveInstanceState", "onStop", "onNativeWindowDestroyed")

    def go_home(self) -> None:
        self.pause()
        self.stop()

    def come_back(self) -> None:
        self.app.send("onStart", "onResume")
        self.show()

    def destroy_activity(self) -> None:
        """The game must then end its process cleanly, since it cannot serve a second activity."""
        self.app.send("onInputQueueDestroyed")
        try:
            self.app.send("onDestroy")
        except ProcessEnded:
            if self.app.process.returncode != 0:
                raise
        else:
            raise AssertionError("the process outlived its activity")

    def break_down(self, fault: str, times: int | str = "always") -> None:
        self.may_warn = True
        self.app.send(f"set {fault} {times}")

    def mend(self, fault: str) -> None:
        self.app.send(f"set {fault}")

    # The player

    def touch(self, *steps: tuple[int, Point]) -> None:
        """The board takes no touches while it moves, so this waits before as well as after."""
        self.wait_for_rest()
        self.app.send(*(f"touch {action} {x} {y}" for action, (x, y) in steps))
        self.wait_until("the touches are taken", lambda: self.state().unfinished_events == 0)

    def tap(self, point: Point) -> None:
        self.touch((DOWN, point), (UP, point))
        # The game would drop another tap within 0.45 s, as the second half of a double tap.
        time.sleep(0.5)

    def tap_button(self, scene: str, label: str) -> None:
        self.tap(self.screen.button(scene, label))

    def swipe(self, action: str) -> None:
        start, end = self.screen.swipe_for(action)
        self.touch((DOWN, start), (MOVE, end), (UP, end))

    def press(self, key: int) -> None:
        self.app.send(f"key {DOWN} {key}", f"key {UP} {key}")
        self.wait_for_rest()

    def play_move(self) -> None:
        """Swipes the next move of the win, and returns once it is saved, which is usually during its cascade."""
        win, before = reference.winning_replay()["actions"], self.actions()
        # A won game is no longer in the save.
        expected = win[: len(before) + 1] if len(before) + 1 < len(win) else []
        self.swipe(win[len(before)])
        self.wait_until("the move is over or saved", lambda: self.state().is_at_rest or self.actions() != before)
        if self.actions() != expected:
            raise AssertionError(f"the save has the moves {self.actions()}, and should have {expected}")

    # What can be seen

    def state(self) -> State:
        return self.app.send("state")

    def wait_until(self, what: str, condition: Callable[[], object], patience: int = 1) -> None:
        deadline = time.monotonic() + patience * PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise AssertionError(f"gave up waiting until {what}\n{self.app.log_tail()}")
            if self.app.find("ANativeActivity_finish") and not condition():
                raise AssertionError(f"the game closed before {what}\n{self.app.log_tail()}")
            self.state()
            time.sleep(0.05)

    def wait_for_log(self, pattern: str) -> list[str]:
        self.wait_until(f"the log has '{pattern}'", lambda: self.app.find(pattern))
        return self.app.find(pattern)

    def wait_for_events(self) -> None:
        """Until the game has heard all that was sent. It ignores a hovering pointer, so one serves as a marker."""
        self.app.send(f"touch {HOVER_MOVE} 0 0")
        self.wait_until("the game takes its events", lambda: self.state().unfinished_events == 0)

    def wait_for_rest(self) -> None:
        self.wait_for_events()
        self.wait_until("the game is at rest", lambda: self.state().is_at_rest)

    def wait_for_sound(self) -> None:
        before = self.state().loud_buffers
        self.wait_until("there is sound", lambda: self.state().loud_buffers > before)

    def wait_for_silence(self) -> None:
        self.wait_until("no stream is playing", lambda: self.state().streams_playing == 0)

    def backend(self) -> str:
        """`vulkan` or `gl`: whichever made the last surface."""
        return self.app.find(r"surface: (\w+)")[-1]

    def store(self, save: Json) -> None:
        # The game would merge the backup of an earlier launch into it.
        (self.data / "files/save.backup.json").unlink(missing_ok=True)
        (self.data / "files/save.json").write_text(json.dumps(save))

    def save(self) -> Json:
        save: Json = json.loads((self.data / "files/save.json").read_text())
        return save

    def actions(self) -> list[str]:
        game = self.save().get("game")
        return list(game["replay"]["actions"]) if game else []

    def screenshot(self, name: str, size: str | None = None) -> Path:
        self.wait_for_rest()
        file, size = SHOTS / f"{self.name}-{name}.png", size or f"{self.screen.width}x{self.screen.height}"
        reference.run("import", "-silent", "-window", "root", "-crop", f"{size}+0+0", "+repage", file)
        return file

    def assert_shows_level(self, name: str, size: str | None = None) -> None:
        """Vulkan shows a frame some time after it is given, so a wrong picture is looked at again."""

        def is_shown() -> bool:
            return reference.difference(self.screenshot(name, size), self.screen.picture()) < MOST_DIFFERENCE

        self.wait_until(f"{self.name}-{name}.png shows the level as the desktop program draws it", is_shown)

    def complaints(self) -> list[str]:
        pattern = "BROKEN RULE|STAND-IN|F/" + ("" if self.may_warn else "|[WE]/")
        return [line for launch in self.launches for line in launch.find(pattern)]


class PhoneTest(unittest.TestCase):
    """Each test has a new phone, with a save at the start of level 1."""

    api_level = 36
    backend = "vulkan"

    def setUp(self) -> None:
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        name = f"{type(self).__name__}-{self._testMethodName.removeprefix('test_')}"
        self.phone = Phone(name, self.api_level, data)
        self.addCleanup(self.switch_off)
        self.phone.store(reference.new_save())
        first_choice = "vulkan" if self.api_level >= 29 else "gl"
        if self.backend != first_choice:
            self.phone.settings[f"{first_choice}-missing"] = "always"
            self.phone.may_warn = True

    def switch_off(self) -> None:
        for launch in self.phone.launches:
            launch.kill()
        self.assertEqual(self.phone.complaints()[:10], [])
