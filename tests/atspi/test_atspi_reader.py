"""The desktop program, played through AT-SPI alone, as Orca would. scripts/test-reader runs it."""

import os
import re
import subprocess
import time
import unittest
from collections.abc import Callable
from typing import Any, TypeVar

import pyatspi  # type: ignore
from gi.repository import GLib  # type: ignore

PATIENCE_SECONDS = 180
T = TypeVar("T")


def setUpModule() -> None:
    """A screen reader sets this as it starts."""
    address = ["--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"]
    value = ["string:org.a11y.Status", "string:IsEnabled", "variant:boolean:true"]
    subprocess.run(["dbus-send", "--print-reply", *address, *value], check=True, stdout=subprocess.DEVNULL)


class Reader(unittest.TestCase):
    def launch(self, *arguments: str) -> None:
        self.heard: list[str] = []
        self.focused: list[str] = []
        for listener, kind in [(self.on_announcement, "announcement"), (self.on_focus, "state-changed:focused")]:
            pyatspi.Registry.registerEventListener(listener, f"object:{kind}")
            self.addCleanup(pyatspi.Registry.deregisterEventListener, listener, f"object:{kind}")
        command = [os.environ["HEDGEROW"], "play", *arguments, "--size", "270x480", "--mute"]
        self.game = self.enterContext(subprocess.Popen(command, env=os.environ | {"LANG": "C", "LANGUAGE": "en"}))
        self.addCleanup(self.game.kill)
        self.button("Pause")
        # There is no window manager to do this.
        subprocess.run("xdotool search --sync --onlyvisible --name Hedgerow windowfocus".split(), check=True)

    def on_announcement(self, event: Any) -> None:  # noqa: ANN401
        self.heard.append(event.any_data)

    def on_focus(self, event: Any) -> None:  # noqa: ANN401
        if event.detail1:
            self.focused.append(event.source.name)

    def wait_for(self, what: str, find: Callable[[], T | None]) -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline and self.game.poll() is None:
            while GLib.MainContext.default().iteration(False):
                pass
            if found := find():
                return found
            time.sleep(0.05)
        self.fail(f"gave up waiting for {what}, having heard {self.heard} and focused {self.focused}")

    def layer(self) -> Any:  # noqa: ANN401
        """The screen or dialog in front."""
        apps = [app for app in pyatspi.Registry.getDesktop(0) if app and app.get_process_id() == self.game.pid]
        return apps[0][0][0]

    def button(self, pattern: str) -> Any:  # noqa: ANN401
        def find() -> object:
            try:
                named = (node for node in self.layer() if node and re.match(pattern, node.name))
                return next((node for node in named if node.getRole() == pyatspi.ROLE_PUSH_BUTTON), None)
            except (GLib.Error, IndexError, TypeError):
                # The tree changed while it was being walked.
                return None

        return self.wait_for(f"a button '{pattern}'", find)

    def click(self, pattern: str) -> None:
        self.assertTrue(self.button(pattern).queryAction().doAction(0))

    def hear(self, pattern: str) -> re.Match[str]:
        """Waits for an announcement, and forgets it and those before it."""
        found = self.wait_for(f"'{pattern}'", lambda: next(filter(re.compile(pattern).search, self.heard), None))
        del self.heard[: self.heard.index(found) + 1]
        match = re.search(pattern, found)
        assert match
        return match

    def test_level_1_is_won(self) -> None:
        self.launch("1", "--seed", "1000000")
        self.click("Say the goals")
        self.hear("Frog: 40 to go")
        self.click("Row 5, column 4, Frog")
        self.hear("Selected")
        self.click("Row 6, column 4,")
        while self.hear(r"(\d+) moves? left|Well done").group(1) != "19":
            pass
        while True:
            self.click("List the possible moves")
            self.button("Close")
            self.assertEqual((self.layer().getRole(), self.layer().name), (pyatspi.ROLE_DIALOG, "Possible moves"))
            has_frogs = any("Frog match" in node.name for node in self.layer())
            self.click("Row .*Frog match" if has_frogs else "Row ")
            if not self.hear(r"(\d+) moves? left|Well done").group(1):
                break
        self.hear("complete")
        self.wait_for("the focus to be on the dialog's button", lambda: self.focused[-1:] in (["Next"], ["Again"]))

    def test_a_honeycomb_puzzle_is_won(self) -> None:
        self.launch("assets/honeycomb/01.json", "--puzzle", "2")
        left = "some"
        while left != "0":
            self.heard.clear()
            self.click("Hint")
            self.click(self.hear(r"Try: (Row \d+, column \d+)").group(1) + ",")
            left = self.hear(r"(\d+) to cap\. Taps: [1-9]").group(1)
        self.hear("3 stars")
