"""The manifest, lasting storage, and the way from a Safari tab to the Home Screen.

No browser here is Safari. The tests give the page Safari's `navigator.standalone`, and stand in for installing by
opening the manifest's start address in an empty profile.
"""

import json
from functools import partial

import desktop
from browser import Json, wait_until
from chromium import Chromium
from page import B, PageTest
from windowed import WebKit

SAFARI_TAB = """
    navigator.standalone = false;
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    // The page's policy lets only the browser fetch a manifest that the page has made.
    const createObjectURL = URL.createObjectURL;
    window.blobs = {};
    URL.createObjectURL = (blob) => { const url = createObjectURL(blob); blobs[url] = blob; return url };
"""
HOME_SCREEN = "navigator.standalone = true;"
LINKED_MANIFEST = "blobs[document.querySelector('link[rel=manifest]').href].text()"
# The address's query, such as `?ko,2`, gives the browser's language and how many days have passed.
LANGUAGE_AND_DAY = """
    const [language, days] = location.search.slice(1).split(",");
    Object.defineProperty(navigator, "languages", { value: [language] });
    const now = Date.now;
    Date.now = () => now() + Number(days ?? 0) * 24 * 60 * 60 * 1000;
"""
CLIPPED_PARTS = """[...document.querySelectorAll("dialog[open] *")].filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !isOnScreen || part.scrollWidth > part.clientWidth;
}).map((part) => part.innerText)"""
# About what Safari's bars leave of the smallest iPhone's screen.
SMALL_SCREENS = {"upright": (320, 454), "sideways": (568, 232)}


def save_with_a_star(**changes: object) -> Json:
    level = desktop.first_level()["level"]["id"]
    saga = {"trail": "classic", "gates_open": 0, "stories_heard": 1, "levels": {level: {"stars": 1}}}
    return desktop.save_in_garden(saga=saga, **changes)


class Carrying(PageTest[B]):
    def open_installed_app(self, start_url: str) -> None:
        self.browser.kill()
        self.host.script = HOME_SCREEN
        self.start_browser(self.new_folder())
        self.open(start_url)

    def test_safari_invites_after_the_first_win_and_the_save_is_carried_once(self) -> None:
        self.host.script = SAFARI_TAB
        self.open_with(desktop.save_before_win(1))
        self.win()
        wait_until("the win is shown", self.game_shows_dialog)
        self.assertEqual(self.dialog(), "")
        self.repeat_until("the page invites", partial(self.press, "Enter"), self.dialog)
        self.save_screenshot("invitation")
        self.tap_button("Show me how")
        wait_until("the steps are shown", lambda: "Add to Home Screen" in self.dialog())
        self.save_screenshot("install-steps")
        carried, start_url = self.save(), json.loads(self.browser.evaluate(LINKED_MANIFEST))["start_url"]
        self.assertEqual(self.browser.evaluate("location.href"), self.host.url + "#played")

        self.open_installed_app(start_url)
        self.assertEqual((self.dialog(), self.browser.evaluate("location.href")), ("", self.host.url))
        for part in ["profile", "wallet"]:
            self.assertEqual(self.save()[part], carried[part])
        self.assertEqual(self.save()["saga"]["levels"], carried["saga"]["levels"])
        self.repeat_until("the next level begins", partial(self.press, "Enter"), self.game)
        newer = self.game()
        self.leave()
        self.open(start_url)
        self.assertEqual(self.game(), newer)
        self.assertEqual([request for request in self.host.requests if "wallet" in request], [])


class WebKitCarrying(Carrying[WebKit]):
    kind = WebKit


class ChromiumCarrying(Carrying[Chromium]):
    kind = Chromium

    def check_dialog(self, name: str, words: str) -> None:
        wait_until(f"the dialog says {words}", lambda: words in self.dialog())
        for way, (width, height) in SMALL_SCREENS.items():
            self.browser.set_screen(width, height)
            self.wait_for_frames()
            self.save_screenshot(f"{name}-{way}")
            self.assertEqual(self.browser.evaluate(CLIPPED_PARTS), [], f"{name}, {way}")

    def test_a_save_that_does_not_arrive_is_explained_once_in_each_language(self) -> None:
        self.host.script = HOME_SCREEN + LANGUAGE_AND_DAY
        cut_short = "#save=%7B%22cut+short"
        for language, fragment, export in [
            ("zh", "#played", "导出"),
            ("ko", "#save=", "내보내기"),
            ("en", cut_short, "Export"),
        ]:
            self.leave()
            self.browser.call("Storage.clearDataForOrigin", origin=self.host.origin, storageTypes="indexeddb")
            self.open(f"{self.host.url}?{language}{fragment}")
            self.check_dialog(f"left-behind-{language}", export)
        self.tap_button("OK")
        wait_until("there is a save", self.save)
        self.leave()
        self.open(self.host.url + "#played")
        self.assertEqual(self.dialog(), "")

    def test_the_browser_reads_the_carried_manifest_and_forgets_it_after_more_play(self) -> None:
        self.host.script = SAFARI_TAB
        self.open_with(save_with_a_star())
        self.tap_button("Show me how")
        wait_until("the steps are shown", lambda: "Add to Home Screen" in self.dialog())
        manifest = self.browser.call("Page.getAppManifest")
        self.assertEqual(manifest["errors"], [])
        self.assertTrue(manifest["manifest"]["startUrl"].startswith(self.host.url + "#save=%7B"))
        self.tap_button("OK")
        wait_until("the steps go", lambda: not self.dialog())
        self.repeat_until("a level begins", partial(self.press, "Enter"), self.game)
        self.repeat_until("it pauses", partial(self.press, "p"), self.game_shows_dialog)
        # The fourth button of the pause goes back to the garden.
        self.press("Tab", "Tab", "Tab", "Tab")
        self.load(partial(self.browser.press, "Enter"))
        self.assertEqual(self.wait_for_game(), "")
        self.assertEqual(self.browser.call("Page.getAppManifest")["url"], "")

    def test_the_invitation_comes_every_three_days_and_fits_in_each_language(self) -> None:
        self.host.script = SAFARI_TAB + LANGUAGE_AND_DAY
        self.store_as_before({"save.json": json.dumps(save_with_a_star())})
        for language, day, show_me, share in [
            ("en", 0, "Show me how", "Share"),
            ("zh", 4, "看看怎么做", "共享"),
            ("ko", 8, "방법 보기", "공유"),
        ]:
            self.open(f"{self.host.url}?{language},{day}")
            self.check_dialog(f"invitation-{language}", show_me)
            self.tap_button(show_me)
            self.check_dialog(f"install-steps-{language}", share)
        self.open(f"{self.host.url}?ko,10")
        self.assertEqual(self.dialog(), "")

    def test_the_invitation_is_in_the_language_chosen_in_settings_and_can_be_declined(self) -> None:
        self.host.script = SAFARI_TAB
        self.open_with(save_with_a_star(settings={"music": 0, "language": "ko"}))
        self.tap_button("나중에")
        wait_until("the invitation goes", lambda: not self.dialog())
        self.assertEqual(self.browser.call("Page.getAppManifest")["url"], "")
        self.repeat_until("a level begins", partial(self.press, "Enter"), self.game)

    def test_chromium_can_install_it_and_is_asked_for_lasting_storage_once_there_is_a_star(self) -> None:
        self.host.script = "window.asked = 0; navigator.storage.persist = async () => ++asked < 0"
        self.open_with(desktop.save_in_garden())
        self.wait_for_offline_copy()
        self.assertEqual(self.browser.call("Page.getInstallabilityErrors")["installabilityErrors"], [])
        self.assertEqual(self.browser.call("Page.getAppManifest")["manifest"]["startUrl"], self.host.url)
        self.assertEqual(self.browser.evaluate("asked"), 0)
        self.open_with(save_with_a_star())
        wait_until("it asks", lambda: self.browser.evaluate("asked"))
        self.assertEqual(self.dialog(), "")
        self.open()
        self.assertEqual(self.browser.evaluate("asked"), 0)


# Only its subclasses have a browser.
del Carrying
