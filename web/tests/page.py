"""The page in a browser, seen only as a player or the browser's own tools could see it. It has no test hooks."""

import base64
import json
import tempfile
import time
import unittest
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import desktop
from browser import Browser, Json, Point, Screen, wait_until
from desktop import Cell, Swap
from static_host import StaticHost

SITE = desktop.ROOT / "target/web"
SHOTS = desktop.ROOT / "target/web-shots"

# A read waits for every write that was begun before it, so this shows only what is on the disk.
READ_FILES = """new Promise((resolve) => {
    const opening = indexedDB.open("hedgerow");
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = (event) => { event.preventDefault(); resolve({}) };
    opening.onsuccess = () => {
        const store = opening.result.transaction("files").objectStore("files");
        const [names, texts] = [store.getAllKeys(), store.getAll()];
        texts.onsuccess = () => resolve(Object.fromEntries(names.result.map((name, n) => [name, texts.result[n]])));
        opening.result.close();
    };
})"""

WATCH_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    console.error = (message) => errors.push(message);
"""

# The share of the middle of a screenshot that has the cream colour of the game's dialogs.
CREAM_SHARE = """(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(100, 100).getContext("2d");
    context.drawImage(picture, 0, 0, 100, 100);
    const { data } = context.getImageData(25, 35, 50, 30);
    return data.filter((red, n) => n % 4 === 0 && red > 240 && data[n + 1] > 215 && data[n + 2] > 165).length / 1500;
})"""

B = TypeVar("B", bound=Browser)


class PageTest(unittest.TestCase, Generic[B]):
    kind: type[B]
    screen = Screen()

    def setUp(self) -> None:
        self.host = StaticHost(SITE)
        self.addCleanup(self.host.stop)
        self.notch = 0
        # Whose board the swipes are aimed at.
        self.level = "classic-1"
        self.start_browser(self.new_folder())

    def new_folder(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))

    def start_browser(self, profile: Path) -> None:
        self.profile = profile
        self.browser = self.kind(profile, self.screen)
        self.addCleanup(self.browser.kill)
        self.tab = self.browser.new_tab()

    def restart_browser(self) -> None:
        self.browser.kill()
        self.start_browser(self.profile)

    def leave(self) -> None:
        """Goes to an empty page of the same site."""
        self.load(partial(self.browser.navigate, f"{self.host.origin}/elsewhere"))

    def store_as_before(self, files: dict[str, str]) -> None:
        """Leaves these files where version 0.1 kept them."""
        self.leave()
        items = {f"hedgerow/{name}": text for name, text in files.items()}
        self.browser.evaluate(f"void Object.assign(localStorage, {json.dumps(items)})")

    def open_with(self, save: Json) -> None:
        self.store_as_before({"save.json": json.dumps(save)})
        self.open()

    def open(self, url: str = "") -> None:
        self.assertEqual(self.try_to_open(url), "")

    def try_to_open(self, url: str = "") -> str:
        """Gives what the page says in place of the game, which is nothing if the game is shown."""
        self.load(partial(self.browser.navigate, url or self.host.url))
        return self.wait_for_game()

    def load(self, cause: Callable[[], object]) -> None:
        """Waits for the new document that `cause` leads to."""
        self.browser.evaluate("window.isOld = true")
        cause()
        wait_until("a page loads", self.has_new_document)

    def has_new_document(self) -> bool:
        try:
            return bool(self.browser.evaluate("!window.isOld && document.readyState === 'complete'"))
        except RuntimeError:
            # The old document went while it was being asked.
            return False

    def wait_for_game(self) -> str:
        wait_until("loading ends", lambda: self.browser.evaluate("!document.querySelector('#cover.loading')"))
        if self.browser.evaluate("!!document.querySelector('#cover.lifted')"):
            wait_until("the cover is gone", lambda: not self.cover())
        return self.cover()

    def wait_for_offline_copy(self) -> None:
        wait_until("a worker has the page", lambda: self.browser.evaluate("!!navigator.serviceWorker.controller"))

    def wait_for_frames(self) -> None:
        self.browser.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def cover(self) -> str:
        return str(self.browser.evaluate("document.querySelector('#cover').innerText")).strip()

    def dialog(self) -> str:
        """The text of the page's own dialog, if it is open."""
        return str(self.browser.evaluate("document.querySelector('dialog[open]')?.innerText ?? ''"))

    def game_shows_dialog(self) -> bool:
        return bool(self.browser.evaluate(f"{CREAM_SHARE}('{self.browser.screenshot()}')") > 0.3)

    def files(self) -> dict[str, str]:
        return dict(self.browser.evaluate(READ_FILES))

    def save(self) -> Json:
        return dict(json.loads(self.files().get("save.json", "{}")))

    def game(self) -> Json:
        """The replay of the level in progress, which is empty if there is none."""
        return dict((self.save().get("game") or {}).get("replay", {}))

    def centre(self, cell: Cell) -> Point:
        width, height, ratio = self.browser.evaluate("[innerWidth, innerHeight, devicePixelRatio]")
        board = desktop.board_place(self.level, round(width * ratio), round((height - self.notch) * ratio))
        x, y = (board[axis] + (index + 0.5) * board["cell"] for axis, index in zip("xy", cell, strict=True))
        return x / ratio, y / ratio + self.notch

    def swipe(self, swap: Swap) -> None:
        self.browser.stroke(*map(self.centre, swap))
        self.wait_for_frames()

    def press(self, *chords: str) -> None:
        for chord in chords:
            self.browser.press(chord)
            self.wait_for_frames()

    def tap_button(self, label: str) -> None:
        x, y = self.browser.evaluate(f"""{{
            const button = [...document.querySelectorAll("button")].find((one) => one.innerText === "{label}");
            const box = button.getBoundingClientRect();
            [box.x + box.width / 2, box.y + box.height / 2];
        }}""")
        self.browser.stroke((x, y))

    def repeat_until(self, what: str, act: Callable[[], object], is_done: Callable[[], object]) -> None:
        """For input that the game does not take while something moves."""

        def attempt() -> object:
            act()
            # A dialog that opens by itself ignores a steady run of presses, so leave it a gap.
            deadline = time.monotonic() + 1
            while not (done := is_done()) and time.monotonic() < deadline:
                time.sleep(0.05)
            return done

        wait_until(what, lambda: is_done() or attempt())

    def play(self, gesture: Callable[[], object]) -> list[str]:
        """Gives the actions that the gesture adds to the save, of which a win leaves none."""

        def actions() -> list[str]:
            return list(self.game().get("actions", []))

        before = actions()
        try:
            self.repeat_until("a move is saved", gesture, lambda: actions() != before)
        except TimeoutError as error:
            self.save_screenshot("no-move")
            level = self.game().get("level", {}).get("id")
            raise TimeoutError(f"{error}, on level {level}: see the screenshot in {SHOTS}") from error
        return actions()[len(before) :]

    def play_well(self) -> None:
        swap = desktop.good_swap(self.game())
        self.assertEqual(self.play(partial(self.swipe, swap)), [desktop.action(swap)])

    def win(self) -> None:
        """Plays the rest of the winning game that the save has begun."""
        game = desktop.winning_game()
        for count in range(len(self.game()["actions"]), len(game["actions"])):
            self.assertEqual(self.game()["actions"], game["actions"][:count])
            self.play(partial(self.swipe, desktop.swap_of(game["actions"][count])))
        self.assertGreater(self.save()["saga"]["levels"][game["level"]["id"]]["stars"], 0)

    def save_screenshot(self, name: str) -> None:
        self.wait_for_frames()
        SHOTS.mkdir(parents=True, exist_ok=True)
        (SHOTS / f"{self.kind.__name__.lower()}-{name}.png").write_bytes(base64.b64decode(self.browser.screenshot()))
