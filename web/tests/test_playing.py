"""Touches, keys, sound and sharing, and browsers that lack something. These need Chromium's own tools."""

import json
from functools import partial
from itertools import pairwise

import desktop
from browser import Json, Screen, wait_until
from chromium import Chromium, finger, stroke_touches, touch
from desktop import action
from page import PageTest

ANY_SWAP = ((3, 3), (4, 3))
READ_CLIPBOARD = "navigator.clipboard.readText()"

LISTEN_AND_FEEL = """
    window.buzzes = [];
    navigator.vibrate = (length) => buzzes.push(length) > 0;
    window.loudBuffers = 0;
    // When each buffer begins and ends. One that is placed in the past begins at once.
    window.spans = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
        window.audio = this.context;
        loudBuffers += this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
        const begin = Math.max(when, audio.currentTime);
        spans.push([begin, begin + this.buffer.duration]);
        start.call(this, when);
    };
"""


class ChromiumTest(PageTest[Chromium]):
    kind = Chromium

    def send(self, touches: list[Json]) -> None:
        self.browser.touch(touches)
        self.wait_for_frames()


class Touches(ChromiumTest):
    screen = Screen(pixel_ratio=2)

    def test_a_win_has_sound_and_haptics_and_nothing_from_outside(self) -> None:
        self.host.script = LISTEN_AND_FEEL
        self.open_with(desktop.save_before_win(2))
        self.win()
        wait_until("there is sound", lambda: self.browser.evaluate("loudBuffers > 20"))
        wait_until("the phone thumps", lambda: self.browser.evaluate("buzzes.some(length => length > 20)"))
        self.assertEqual(self.browser.errors(), [])
        requested = [sent["request"]["url"] for sent in self.browser.heard("Network.requestWillBeSent")]
        self.assertEqual([url for url in requested if not url.startswith(self.host.origin)], [])

    def test_a_cancelled_touch_changes_nothing(self) -> None:
        self.open_with(desktop.new_save())
        corner, first, second, below = map(self.centre, [(0, 0), *ANY_SWAP, (3, 4)])
        # Taken as a release, it would swap the selected piece downwards. The swap that does come shows that the
        # board was listening all along. The tap in the corner clears what an earlier attempt selected.
        cancelled = [touch("Start", finger(below)), touch("Cancel")]
        touches = stroke_touches(corner) + stroke_touches(first) + cancelled + stroke_touches(second)
        self.assertEqual(self.play(partial(self.send, touches)), [action(ANY_SWAP)])

    def test_a_second_finger_changes_nothing(self) -> None:
        self.open_with(desktop.new_save())
        self.browser.evaluate(
            "window.strays = new Set(); for (const kind of ['pointerdown', 'pointermove', 'pointerup'])"
            " addEventListener(kind, event => event.isPrimary || strays.add(kind), true)"
        )
        held, moved = (finger(self.centre(cell)) for cell in ANY_SWAP)
        stray, strayed = (finger(self.centre(cell), 1) for cell in [(1, 6), (2, 6)])
        second_swipe = [touch("Start", held, stray), touch("Move", held, strayed), touch("End", strayed)]
        touches = [touch("Start", held), *second_swipe, touch("Move", moved), touch("End")]
        self.assertEqual(self.play(partial(self.send, touches)), [action(ANY_SWAP)])
        self.assertEqual(self.browser.evaluate("strays.size"), 3)

    def test_the_board_follows_the_screen_and_its_safe_area(self) -> None:
        self.open_with(desktop.new_save())
        for name, width, height, self.notch in [("notch", 360, 800, 180), ("sideways", 740, 360, 0)]:
            self.browser.set_screen(width, height, self.notch)
            wait_until("the canvas fills the screen", partial(self.canvas_is, [width * 2, height * 2]))
            self.play_well()
            self.save_screenshot(name)
        self.assertEqual(self.browser.evaluate("[scrollX, scrollY, visualViewport.scale]"), [0, 0, 1])

    def canvas_is(self, pixels: list[int]) -> bool:
        return bool(
            self.browser.evaluate("['width', 'height'].map(side => document.querySelector('canvas')[side])") == pixels
        )


class Keys(ChromiumTest):
    def test_the_browser_keeps_its_keys_and_the_focus_can_leave(self) -> None:
        self.open_with(desktop.save_in_garden())
        self.browser.evaluate("window.keys = []; addEventListener('keydown', (event) => keys.push(event), true)")
        self.press("F5", "F12", "Control+=", "Control+-", "Control+l", "ArrowUp", "Control+s", " ", "Tab", "Shift+Tab")
        taken = self.browser.evaluate("keys.filter((event) => event.defaultPrevented).map((event) => event.key)")
        self.assertEqual(taken, ["ArrowUp", "s", " ", "Tab", "Tab"])
        self.browser.evaluate("void document.body.prepend(document.createElement('input'))")
        self.assertEqual(self.browser.evaluate("document.activeElement.tagName"), "CANVAS")
        self.press("Shift+Tab")
        self.assertEqual(self.browser.evaluate("document.activeElement.tagName"), "INPUT")
        self.press("Tab")
        self.assertEqual(self.browser.evaluate("document.activeElement.tagName"), "CANVAS")
        wheel = "document.querySelector('canvas').dispatchEvent(new WheelEvent('wheel', { cancelable: true, ctrlKey }))"
        self.assertEqual(self.browser.evaluate(f"[true, false].map((ctrlKey) => {wheel})"), [True, False])


class Sound(ChromiumTest):
    def start_music(self) -> None:
        self.host.script += LISTEN_AND_FEEL
        self.open_with(desktop.new_save(settings={"effects": 0}))
        self.assertEqual(self.browser.evaluate("spans"), [])
        self.browser.stroke(self.centre((0, 0)))
        wait_until("there is music", lambda: self.browser.evaluate("loudBuffers > 20"))

    def test_the_first_touch_starts_the_music_and_a_stall_does_not_make_it_overlap(self) -> None:
        self.start_music()
        count = self.browser.evaluate("for (const end = audio.currentTime + 1; audio.currentTime < end;); spans.length")
        wait_until("it goes on", lambda: self.browser.evaluate("spans.length") > count + 50)
        gaps = [later[0] - earlier[1] for earlier, later in pairwise(self.browser.evaluate("spans"))]
        self.assertGreater(gaps[count - 1], 0.5)
        self.assertAlmostEqual(min(gaps), 0)
        self.assertEqual(self.browser.errors(), [])

    def test_losing_the_focus_stops_the_sound_and_frees_the_mixer(self) -> None:
        self.start_music()
        memory = "import(document.querySelector('script[src]').src.replace('main', 'hedgerow'))"
        memory += ".then((game) => game.default()).then((exports) => exports.memory.buffer.byteLength)"
        cycle = """(async (times) => {
            const canvas = document.querySelector("canvas");
            for (let n = 0; n < times; n++) for (const change of ["blur", "focus"]) await canvas[change]();
        })"""
        self.browser.evaluate(f"{cycle}(20)")
        before = self.browser.evaluate(memory)
        self.browser.evaluate(f"{cycle}(1000)")
        self.assertLess(self.browser.evaluate(memory) - before, 1 << 20)
        self.browser.evaluate("document.querySelector('canvas').blur()")
        wait_until("the sound stops", lambda: self.browser.evaluate("audio.state") == "suspended")
        self.browser.evaluate("loudBuffers = 0; document.querySelector('canvas').focus()")
        wait_until("the music is back", lambda: self.browser.evaluate("loudBuffers > 20"))
        self.assertEqual(self.browser.errors(), [])


class Sharing(ChromiumTest):
    def open_friends(self) -> None:
        """By way of the level's card, and the invitation above its Play button."""
        self.browser.call("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.open_with(desktop.save_in_garden())
        self.press("Tab", "Enter", "Tab", "Shift+Tab", "Enter")

    def test_a_card_is_copied_where_there_is_no_share_sheet_and_a_friends_is_pasted(self) -> None:
        self.host.script = "delete Navigator.prototype.share"
        self.open_friends()
        self.press("Control+c")
        wait_until("a card is copied", lambda: "HedgerowCard" in self.browser.evaluate(READ_CLIPBOARD))
        card = (desktop.ROOT / "tests/data/cards/version-1.txt").read_text()
        self.browser.evaluate(f"navigator.clipboard.writeText({json.dumps(card)})")
        self.press("Control+v")
        wait_until("there is a friend", lambda: self.save().get("friends"))
        self.save_screenshot("new-friend")
        self.assertEqual(self.browser.errors(), [])

    def test_a_card_is_pasted_into_a_field_where_the_clipboard_is_refused(self) -> None:
        self.host.script = "Clipboard.prototype.readText = () => Promise.reject(new Error('not allowed'))"
        self.open_friends()
        self.press("Control+v")
        wait_until("the page asks for the text", self.dialog)
        self.save_screenshot("pasting")
        card = (desktop.ROOT / "tests/data/cards/version-1.txt").read_text()
        self.browser.evaluate(
            f"{{ const clipboardData = new DataTransfer(); clipboardData.setData('text', {json.dumps(card)});"
            " document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData })) }"
        )
        wait_until("there is a friend", lambda: self.save().get("friends"))

    def test_a_card_goes_to_the_share_sheet_while_the_browser_still_allows_it(self) -> None:
        self.host.script = (
            "navigator.share = async ({ text }) =>"
            " window.shared = [text.slice(0, 14), navigator.userActivation.isActive]"
        )
        self.open_friends()
        self.press("Control+c")
        wait_until("it is shared", lambda: self.browser.evaluate("window.shared"))
        self.assertEqual(self.browser.evaluate("shared"), ["HedgerowCard3x", True])
        self.assertEqual(self.browser.evaluate(READ_CLIPBOARD), "")


class Typing(ChromiumTest):
    screen = Screen(360, 840)

    def test_a_level_is_named_through_an_input_method(self) -> None:
        level = desktop.first_level()["level"] | {"name": "Pond"}
        self.open_with(desktop.save_in_garden(place="editor", shelf={"levels": [level], "open": 0}))
        name_button = desktop.button("editor", "Name", 360, 840)
        self.repeat_until("the page asks for the name", partial(self.browser.stroke, name_button), self.dialog)
        self.assertEqual(self.browser.evaluate("document.activeElement.value"), "Pond")
        self.browser.call("Input.imeSetComposition", text="にわ", selectionStart=2, selectionEnd=2)
        self.save_screenshot("typing")
        self.browser.call("Input.insertText", text="庭 <b>")
        self.press("Enter")
        wait_until("the name is saved", lambda: self.save()["shelf"]["levels"][0]["name"] == "庭 <b>")
        self.assertEqual((self.dialog(), self.browser.evaluate("document.activeElement.tagName")), ("", "CANVAS"))
        self.save_screenshot("named")
        self.assertEqual(self.browser.errors(), [])


class Lacking(ChromiumTest):
    def test_it_plays_without_sound_vibration_a_worker_or_wasm_unsafe_eval(self) -> None:
        self.host.script = """
            delete window.AudioContext;
            for (const feature of ["vibrate", "serviceWorker", "storage"]) delete Navigator.prototype[feature];
        """
        # Safari 15 skips this keyword of the page's policy.
        self.host.alter = lambda name, content: (
            content.replace(b"'wasm-unsafe-eval'", b"") if name == "index.html" else content
        )
        self.open_with(desktop.new_save())
        self.play_well()
        self.play_well()
        self.assertEqual(self.browser.errors(), [])

    def test_it_plays_without_storage_having_said_so(self) -> None:
        self.host.script = LISTEN_AND_FEEL + (
            "for (const storage of ['localStorage', 'indexedDB'])"
            " Object.defineProperty(window, storage, { get() { throw new DOMException('Forbidden') } })"
        )
        self.open()
        self.assertIn("save.json: Forbidden", " ".join(self.browser.console("warning")))
        wait_until("the game says so", self.game_shows_dialog)
        self.save_screenshot("no-storage")
        self.press("Escape")
        self.level, swap = "1", desktop.first_lesson()
        self.repeat_until("a swap is felt", partial(self.swipe, swap), lambda: self.browser.evaluate("buzzes"))
        self.assertEqual(self.browser.errors(), [])

    def test_it_says_when_there_is_no_webgl_2_in_the_browsers_language(self) -> None:
        self.host.script = """
            HTMLCanvasElement.prototype.getContext = () => null;
            Object.defineProperty(navigator, "languages", { value: ["nl", "zh-CN", "en"] });
        """
        self.assertIn("游戏需要 WebGL 2", self.try_to_open())
        self.save_screenshot("no-webgl")

    def test_it_says_when_the_game_does_not_arrive(self) -> None:
        self.host.alter = lambda name, content: None if name.endswith(".wasm") else content
        self.assertIn("could not be loaded", self.try_to_open())
        self.host.alter = lambda _, content: content
        self.load(partial(self.tap_button, "Try again"))
        self.assertEqual(self.wait_for_game(), "")
