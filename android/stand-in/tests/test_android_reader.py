"""A screen reader, which has only the view's accessibility nodes and events."""

from typing import NamedTuple

import android_phone
import reference
from android_phone import HOVER_MOVE

HOVER_ENTER = 9


class Node(NamedTuple):
    id: str
    kind: str
    x: str
    y: str
    name: str


class ScreenReader(android_phone.PhoneTest):
    def read(self) -> list[Node]:
        self.phone.app.send("reader read")
        return [Node(*line.split("\t")) for line in (self.phone.data / "nodes.txt").read_text().splitlines()]

    def find(self, start: str) -> Node:
        found: list[Node] = []

        def is_there() -> bool:
            found[:] = [node for node in self.read() if node.name.startswith(start) and node.kind.endswith("Button")]
            return bool(found)

        self.phone.wait_until(f"there is a button '{start}'", is_there)
        return found[0]

    def click(self, start: str) -> None:
        self.phone.app.send(f"reader click {self.find(start).id}")

    def hear(self, pattern: str) -> None:
        self.phone.wait_until(f"the reader has '{pattern}'", lambda: self.read() and self.phone.app.find(pattern))

    def test_a_level_and_a_dialog_are_read_and_worked(self) -> None:
        phone = self.phone
        phone.settings["reader"] = "on"
        phone.launch()
        self.click("Say the moves")
        self.hear("announced: .*moves left")
        first_move = reference.winning_replay()["actions"][0]
        for cell in first_move.split()[1:]:
            column, row = (int(number) + 1 for number in cell.split(","))
            self.click(f"Row {row}, column {column},")
        self.hear(r"announced: .* match of \d")
        phone.wait_until("the move is saved", lambda: phone.actions() == [first_move])

        self.click("Pause")
        self.hear("focused: Resume")
        self.assertIn(("android.app.Dialog", "Paused"), [(node.kind, node.name) for node in self.read()])
        self.click("Resume")
        self.hear("focused: Pause")

    def test_nothing_is_installed_until_a_finger_explores_and_then_it_finds_a_cell(self) -> None:
        phone = self.phone
        phone.launch()
        phone.wait_for_rest()
        self.assertEqual(self.read(), [])

        phone.app.send("set reader on", f"touch {HOVER_ENTER} 1 1")
        cell = self.find("Row 3, column 4,")
        phone.app.send(f"touch {HOVER_MOVE} {cell.x} {cell.y}")
        # Android gives the view only those events that the game has not handled.
        phone.wait_for_log(f"left to the view: motion {HOVER_MOVE} {cell.x} {cell.y}")
        phone.app.send(f"reader hover {HOVER_MOVE} {cell.x} {cell.y}")
        self.hear(f"hovered: {cell.name}")
