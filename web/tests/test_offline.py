"""Starting with no network, and updating, in each browser."""

import re
import shutil
import subprocess
from functools import partial
from pathlib import Path

import desktop
from browser import Screen, wait_until
from chromium import Chromium
from page import SITE, WATCH_ERRORS, B, PageTest
from windowed import Firefox, WebKit

# Gives the state that the new worker ends in.
UPDATE = """navigator.serviceWorker.getRegistration().then((registration) => new Promise((resolve, reject) => {
    const follow = (worker) => {
        worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state);
    };
    registration.onupdatefound = () => follow(registration.installing);
    if (registration.installing) follow(registration.installing);
    else registration.update().catch(() => resolve("redundant"));
}))"""
HAS_WHOLE_COPY = """caches.keys().then(async (names) => {
    const cacheName = names.find((name) => name.endsWith("%s"));
    return Boolean(cacheName && (await caches.match("index.html", { cacheName })));
})"""
IS_SETTLED = """navigator.serviceWorker.getRegistration().then(({ installing, waiting, active }) =>
    !installing && !waiting && active.state === "activated")"""
INDEX = "fetch('./').then((answer) => answer.text())"
LOADED = "performance.getEntriesByType('resource').map((entry) => entry.name).join(' ')"


def app_folder(site: Path) -> Path:
    (folder,) = site.glob("app-*")
    return folder


class Offline(PageTest[B]):
    screen = Screen(320, 480, pixel_ratio=3)

    def test_opened_once_it_wins_level_1_with_the_server_stopped_at_a_pixel_ratio_of_3(self) -> None:
        self.open_with(desktop.save_before_win(len(desktop.winning_game()["actions"])))
        self.wait_for_offline_copy()
        self.host.stop()
        self.restart_browser()
        self.open()
        self.browser.evaluate(WATCH_ERRORS)
        self.assertEqual(self.browser.evaluate("document.querySelector('canvas').width / innerWidth"), 3)
        self.save_screenshot("offline-start")
        self.win()
        wait_until("the win is shown", self.game_shows_dialog)
        self.save_screenshot("offline-won")
        self.assertEqual(self.browser.evaluate("errors"), [])


class SlowNetwork(PageTest[Chromium]):
    kind = Chromium
    screen = Screen(320, 480, pixel_ratio=2)

    def test_level_1_is_played_before_the_rest_arrives_and_then_the_whole_is_kept(self) -> None:
        self.host.alter = lambda name, content: None if name.endswith("rest.bin") else content
        self.open_with(desktop.new_save())
        self.play_well()
        self.save_screenshot("before-the-rest")
        self.assertEqual(self.browser.evaluate("caches.keys()"), [])
        self.host.alter = lambda _, content: content
        self.wait_for_offline_copy()
        self.assertIn("the sounds have arrived", " ".join(self.browser.console("info")))
        self.play_well()
        self.save_screenshot("after-the-rest")
        self.assertEqual([error for error in self.browser.errors() if "404" not in str(error)], [])

    def test_the_players_language_comes_before_the_rest_and_no_other_does(self) -> None:
        self.host.alter = lambda name, content: None if name.endswith("rest.bin") else content
        self.open_with(desktop.new_save(settings={"music": 0, "language": "ko"}))
        self.save_screenshot("korean-before-the-rest")
        self.assertEqual(re.findall(r"language-\w+", self.browser.evaluate(LOADED)), ["language-ko"])
        self.host.alter = lambda _, content: content
        self.wait_for_offline_copy()
        self.play_well()
        self.save_screenshot("korean-after-the-rest")
        self.assertEqual([error for error in self.browser.errors() if "404" not in str(error)], [])


class Updating(PageTest[B]):
    def release(self, mark: str) -> Path:
        """Publishes another version in place of the one that is being served."""
        game, site = self.new_folder(), self.new_folder() / "site"
        shutil.copy(app_folder(SITE) / "hedgerow_bg.wasm", game)
        (game / "hedgerow.js").write_text((app_folder(SITE) / "hedgerow.js").read_text() + f"window.mark = '{mark}';")
        subprocess.run([desktop.ROOT / "web/pack.py", game, site], check=True)
        self.host.site = site
        return site

    def versions_loaded(self) -> set[str]:
        return set(re.findall(r"app-\w+", self.browser.evaluate(LOADED)))

    def versions_cached(self) -> set[str]:
        return {name.split()[-1] for name in self.browser.evaluate("caches.keys()")}

    def test_a_broken_update_changes_nothing_and_a_whole_one_waits_for_the_next_launch(self) -> None:
        old = app_folder(SITE).name
        self.open_with(desktop.new_save())
        self.wait_for_offline_copy()
        new = app_folder(self.release("second")).name
        faults = {
            "a file is missing": lambda name, content: None if name.endswith("style.css") else content,
            "a file is cut short": lambda name, content: content[:999] if name.endswith(".wasm") else content,
            "the index is old": lambda name, content: (SITE / name).read_bytes() if name == "index.html" else content,
        }
        for fault, self.host.alter in faults.items():
            self.assertEqual(self.browser.evaluate(UPDATE), "redundant", fault)
            self.assertEqual(self.versions_cached(), {old}, fault)
        self.leave()
        self.open()
        self.assertEqual(self.versions_loaded(), {old})

        self.host.alter = lambda _, content: content
        # As when the player comes back to the app.
        come_back = partial(self.browser.evaluate, "document.dispatchEvent(new Event('visibilitychange'))")
        self.repeat_until("the update is fetched", come_back, lambda: self.browser.evaluate(HAS_WHOLE_COPY % new))
        # Chromium keeps the old worker for as long as it has requests to answer, so none is made meanwhile.
        wait_until("the update is active", lambda: self.browser.evaluate(IS_SETTLED))
        self.assertIn(new, self.browser.evaluate(INDEX))
        self.play_well()
        self.assertEqual(self.browser.evaluate(f"fetch('{old}/panel.svg').then((answer) => answer.status)"), 200)
        self.assertIsNone(self.browser.evaluate("window.mark"))

        before = self.game()
        self.leave()
        self.host.stop()
        self.open()
        self.assertEqual((self.browser.evaluate("window.mark"), self.versions_loaded()), ("second", {new}))
        self.play_well()
        self.assertEqual(self.game()["actions"][:-1], before["actions"])


class ChromiumOffline(Offline[Chromium]):
    kind = Chromium


class FirefoxOffline(Offline[Firefox]):
    kind = Firefox


class WebKitOffline(Offline[WebKit]):
    kind = WebKit


class ChromiumUpdating(Updating[Chromium]):
    kind = Chromium

    def test_only_two_versions_are_kept_and_an_emptied_cache_is_filled_again(self) -> None:
        self.open()
        self.wait_for_offline_copy()
        self.browser.evaluate("caches.open('another app').then(() => {})")
        versions = set()
        for mark in ["second", "third"]:
            versions.add(newest := app_folder(self.release(mark)).name)
            self.assertEqual(self.browser.evaluate(UPDATE), "activated")
        self.assertEqual(self.versions_cached(), versions | {"app"})
        self.browser.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
        self.open()
        wait_until("the index is cached", lambda: self.browser.evaluate("caches.match('index.html').then(Boolean)"))
        self.assertEqual(self.versions_cached(), {newest})


class FirefoxUpdating(Updating[Firefox]):
    kind = Firefox


class WebKitUpdating(Updating[WebKit]):
    kind = WebKit


# Only their subclasses have a browser.
del Offline, Updating
