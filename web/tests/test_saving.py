"""The save: brought over from localStorage, kept through a kill, shared by two tabs, and refused by the disk."""

import json
from functools import partial

import desktop
from browser import wait_until
from chromium import Chromium
from page import B, PageTest
from windowed import Firefox, WebKit

OLD_SAVE = (desktop.ROOT / "tests/data/saves/format-1.json").read_text()
OLD_FILES = {
    "save.json": OLD_SAVE,
    "save.backup.json": json.dumps(desktop.new_save()),
    "save.damaged-1.json": "{ 损坏 손상",
    "crash.json": "// A report\n{}",
}
OLD_ITEMS = "Object.keys(localStorage).sort()"
BEFORE_EACH_WRITE = """
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...how) {
        const transaction = begin.apply(this, how);
        if (transaction.mode === "readwrite") { %s }
        return transaction;
    };
"""
# As the game does when it goes to the background with a clock running.
WRITE_WHILE_HIDDEN = """
    Object.defineProperty(document, "hidden", { value: true });
    import(document.querySelector("script[src]").src.replace("main", "files")).then((files) => {
        files.write("save.json", "{}");
        return files.flush();
    });
"""


class Saving(PageTest[B]):
    def test_what_localstorage_held_is_brought_over_even_if_the_first_try_is_interrupted(self) -> None:
        self.store_as_before(OLD_FILES)
        self.browser.evaluate("localStorage['another app'] = 'its own'")
        items = self.browser.evaluate(OLD_ITEMS)
        self.host.script = BEFORE_EACH_WRITE % "if (location.search) queueMicrotask(() => transaction.abort())"
        self.open(self.host.url + "?interrupted")
        self.leave()
        self.assertEqual((self.files(), self.browser.evaluate(OLD_ITEMS)), ({}, items))

        self.open()
        self.assertEqual(self.browser.evaluate(OLD_ITEMS), ["another app"])
        files, save, old = self.files(), self.save(), json.loads(OLD_SAVE)
        for name in ["save.damaged-1.json", "crash.json"]:
            self.assertEqual(files[name], OLD_FILES[name])
        # The game may have saved by now, which makes the old save the backup.
        self.assertIn(files["save.backup.json"], [OLD_FILES["save.backup.json"], OLD_SAVE])
        for part in old.keys() - {"settings", "saga"}:
            self.assertEqual(save[part], old[part], part)
        self.assertEqual(save["saga"] | old["saga"], save["saga"])

    def test_the_tab_that_is_being_looked_at_takes_the_game_from_the_other(self) -> None:
        self.open_with(desktop.new_save())
        self.browser.new_tab()
        self.open()
        self.play_well()
        before = self.game()
        self.browser.switch_to(self.tab)
        wait_until("the first tab stops", lambda: "another tab" in self.cover())
        self.save_screenshot("another-tab")
        self.browser.evaluate(WRITE_WHILE_HIDDEN)
        self.assertEqual(self.game(), before)
        self.load(partial(self.tap_button, "Play here"))
        self.assertEqual(self.wait_for_game(), "")
        self.play_well()
        self.assertEqual(self.game()["actions"][:-1], before["actions"])

    def test_a_tab_that_has_not_heard_of_the_other_cannot_write(self) -> None:
        self.host.script = "delete Navigator.prototype.locks"
        self.open_with(desktop.new_save())
        swap = desktop.good_swap(self.game())
        self.browser.new_tab()
        self.open()
        self.play_well()
        self.play_well()
        self.leave()
        before = self.files()
        self.browser.switch_to(self.tab)
        self.repeat_until("the first tab stops", partial(self.swipe, swap), lambda: "another tab" in self.cover())
        self.assertEqual(self.files(), before)

    def test_a_killed_browser_loses_nothing(self) -> None:
        self.open_with(desktop.new_save())
        self.play_well()
        self.play_well()
        before = self.game()
        self.restart_browser()
        self.open()
        self.assertEqual(self.game(), before)
        self.play_well()


class FirefoxSaving(Saving[Firefox]):
    kind = Firefox


class WebKitSaving(Saving[WebKit]):
    kind = WebKit


class ChromiumSaving(Saving[Chromium]):
    kind = Chromium

    def test_writes_wait_for_the_disk_and_outlive_a_dropped_connection(self) -> None:
        self.host.script = BEFORE_EACH_WRITE % (
            "(window.durabilities ??= new Set()).add(transaction.durability); window.connection = this"
        )
        self.open_with(desktop.new_save())
        self.browser.evaluate("connection.close()")
        self.play_well()
        self.assertEqual(self.browser.evaluate("[...durabilities]"), ["strict"])

    def test_a_full_disk_is_told_and_the_move_is_saved_when_there_is_room(self) -> None:
        self.browser.call("Storage.overrideQuotaForOrigin", origin=self.host.origin, quotaSize=1 << 20)
        # Chromium remembers for a while how much room there is, so the write grows and the room stays. It compresses
        # what it stores, so the filler is noise.
        noise = "new Uint8Array(2 << 20).map(() => Math.random() * 256)"
        grow = f"if (window.isFull) transaction.objectStore('files').put({noise}, 'filler')"
        self.host.script = "delete Navigator.prototype.serviceWorker;" + BEFORE_EACH_WRITE % grow
        self.open_with(desktop.new_save())
        game = self.game()
        first = desktop.good_swap(game)
        self.browser.evaluate("window.isFull = true")
        self.repeat_until("the game says so", partial(self.swipe, first), self.game_shows_dialog)
        self.save_screenshot("disk-full")
        self.assertIn("Quota", " ".join(self.browser.console("warning")))
        self.assertEqual(self.game(), game)
        self.browser.evaluate("window.isFull = false")
        self.repeat_until("the message goes", partial(self.press, "Enter"), lambda: not self.game_shows_dialog())
        second = desktop.good_swap(game | {"actions": [desktop.action(first)]})
        self.repeat_until("both are saved", partial(self.swipe, second), lambda: len(self.game()["actions"]) > 1)
        self.assertEqual(self.game()["actions"], [desktop.action(first), desktop.action(second)])

    def test_a_save_that_turns_up_in_localstorage_again_is_merged_and_paid_once(self) -> None:
        self.open_with(desktop.new_save())
        old = json.loads(OLD_SAVE)
        richer = old | {"wallet": old["wallet"] | {"coins": old["wallet"]["coins"] + 10}}
        for turns_up, expected in [(old, old), (richer, richer), (richer, richer), (desktop.new_save(), richer)]:
            self.open_with(turns_up)
            wait_until("the game has merged it", lambda: "save.pending.json" not in self.files())
            self.assertEqual(self.save()["saga"]["levels"], old["saga"]["levels"])
            self.assertEqual(self.save()["wallet"], expected["wallet"])

    def test_a_reload_keeps_a_first_launchs_game(self) -> None:
        self.open()
        self.level, swap = "1", desktop.first_lesson()
        self.assertEqual(self.play(partial(self.swipe, swap)), [desktop.action(swap)])
        before = self.game()
        self.open()
        self.wait_for_frames()
        self.assertEqual(self.game(), before)

    def test_losing_the_gpu_keeps_the_game(self) -> None:
        self.open_with(desktop.new_save())
        self.play_well()
        before = self.game()
        self.browser.evaluate(
            "window.gpu = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');"
            "gpu.loseContext()"
        )
        wait_until("the page says so", lambda: "graphics" in self.cover())
        self.load(partial(self.browser.evaluate, "gpu.restoreContext()"))
        self.assertEqual(self.wait_for_game(), "")
        self.play_well()
        after = self.game()
        self.assertEqual(after | {"actions": after["actions"][:-1]}, before)

    def test_a_damaged_save_is_set_aside(self) -> None:
        self.store_as_before({"save.json": "{ not a save"})
        self.open()
        self.assertEqual(self.files()["save.damaged-1.json"], "{ not a save")


# Only its subclasses have a browser.
del Saving
