"""The page, played through Chromium's accessibility tree alone, as a screen reader would."""

import re

from browser import Json, wait_until
from chromium import Chromium
from page import PageTest


class ScreenReader(PageTest[Chromium]):
    kind = Chromium

    def nodes(self, role: str, pattern: str) -> list[Json]:
        tree = self.browser.call("Accessibility.getFullAXTree")["nodes"]
        named = [node for node in tree if not node["ignored"] and node["role"]["value"] == role]
        return [node for node in named if re.search(pattern, node["name"]["value"])]

    def find(self, role: str, pattern: str) -> Json:
        found: list[Json] = []

        def is_there() -> bool:
            found[:] = self.nodes(role, pattern)
            return bool(found)

        wait_until(f"there is a {role} '{pattern}'", is_there)
        return found[0]

    def click(self, pattern: str) -> None:
        """Focuses a node and takes its default action, for which the protocol has no command of its own."""
        button = self.browser.call("DOM.resolveNode", backendNodeId=self.find("button", pattern)["backendDOMNodeId"])
        act = "function () { this.focus(); this.click() }"
        self.browser.call("Runtime.callFunctionOn", objectId=button["object"]["objectId"], functionDeclaration=act)

    def wait_for_focus(self, pattern: str) -> None:
        def has_focus() -> bool:
            states = [state for node in self.nodes("button", pattern) for state in node["properties"]]
            return any(state["name"] == "focused" and state["value"]["value"] for state in states)

        wait_until(f"'{pattern}' has the focus", has_focus)

    def test_level_1_is_won_from_a_first_launch(self) -> None:
        self.open()
        self.assertEqual(self.nodes("button", "Pause"), [])
        self.click("Play with a screen reader")
        self.wait_for_focus("^Row 5, column 4, Frog")
        self.find("status", "")
        self.level = "1"
        x, y = self.centre((3, 4))
        self.assertEqual(
            self.browser.evaluate(f"document.elementFromPoint({x}, {y}).textContent"), "Row 5, column 4, Frog"
        )
        self.click("^Row 5, column 4, Frog")
        self.find("button", "^Row 5, column 4, Frog, Selected")
        self.click("^Row 6, column 4,")
        self.find("StaticText", "Frog match of .* 19 moves left")

        # Keys reach the game from an element, and the focus comes back when a dialog closes.
        self.press("Escape")
        self.find("dialog", "Paused")
        self.wait_for_focus("Resume")
        self.press("Escape")
        self.wait_for_focus("^Row 6, column 4,")

        for left in range(18, 0, -1):
            self.click("List the possible moves")
            self.find("dialog", "Possible moves")
            self.click("Frog match" if self.nodes("button", "Frog match") else "^Row ")
            self.find("StaticText", f"{left} moves? left|Well done")
            if self.nodes("StaticText", "Well done"):
                break
        self.wait_for_focus("Next")
        self.find("StaticText", "^[1-3] stars?$")
        self.assertEqual(self.browser.errors(), [])
