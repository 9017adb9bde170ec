"""What the game asks of the system: its bars and gestures, sharing, typing, languages and the launch's intent."""

import json

import android_phone
import reference
from android_phone import KEY_BACK
from reference import Screen


class Gestures(android_phone.PhoneTest):
    def excluded(self) -> list[list[int]]:
        self.phone.wait_for_rest()
        calls = self.phone.app.find(r"java: setSystemGestureExclusionRects (.*)")
        return list(json.loads(calls[-1])) if calls else []

    def test_the_back_gesture_is_kept_off_the_board_only_while_it_is_played(self) -> None:
        phone, board = self.phone, self.phone.screen.board()
        phone.launch()
        self.assertEqual(len(self.excluded()), 1)
        edges = [board["x"], board["y"]]
        edges += [board["x"] + board["columns"] * board["cell"], board["y"] + board["rows"] * board["cell"]]
        for found, expected in zip(self.excluded()[0], edges, strict=True):
            self.assertAlmostEqual(found, expected, delta=board["cell"] / 4)
        phone.press(KEY_BACK)
        self.assertEqual(self.excluded(), [])

    def test_the_bars_are_hidden_whenever_the_focus_comes(self) -> None:
        phone = self.phone
        phone.launch()
        phone.pause()
        phone.resume()
        phone.wait_for_rest()
        show_transient_bars_by_swipe, system_bars = "2", "7"
        self.assertEqual(phone.app.find(r"java: setSystemBarsBehavior (\d+)"), [show_transient_bars_by_swipe] * 2)
        self.assertEqual(phone.app.find(r"java: hide (\d+)"), [system_bars] * 2)


class GesturesApi29(Gestures):
    """The first with a Back gesture, and the last with the old way to hide the bars."""

    api_level = 29

    def test_the_bars_are_hidden_whenever_the_focus_comes(self) -> None:
        phone = self.phone
        phone.launch()
        phone.pause()
        phone.resume()
        phone.wait_for_rest()
        wanted = 2 | 4096  # SYSTEM_UI_FLAG_HIDE_NAVIGATION and SYSTEM_UI_FLAG_IMMERSIVE_STICKY
        calls = phone.app.find(r"java: setSystemUiVisibility (\d+)")
        self.assertEqual([int(flags) & wanted for flags in calls], [wanted] * 2)


class SharingApi36(android_phone.PhoneTest):
    def setUp(self) -> None:
        super().setUp()
        self.phone.store(reference.save_in_garden())
        self.phone.launch()
        self.phone.tap_button("orchard", "More")
        self.phone.tap_button("garden-more", "Friends")

    def share(self) -> str:
        phone, before = self.phone, self.phone.app.find("java: startActivity")
        phone.tap_button("no-friends", "Share")
        phone.wait_until("the share sheet opens", lambda: phone.app.find("java: startActivity") != before)
        self.assertIn("CHOOSER android.intent.action.SEND text/plain", phone.app.find("java: startActivity")[-1])
        return (phone.data / "shared.txt").read_text()

    def test_a_card_is_shared_and_the_game_goes_on_whether_it_is_sent_or_not(self) -> None:
        phone = self.phone
        phone.screenshot("friends")
        card = self.share()
        self.assertIn("HedgerowCard3x", card)
        # Cancelled: the sheet lay over the game, and goes.
        phone.pause()
        phone.resume()
        self.assertEqual(self.share(), card)
        # Sent: another app covered the game.
        phone.go_home()
        phone.come_back()
        self.assertEqual(self.share(), card)

    def test_a_card_is_pasted_after_an_empty_clipboard_and_a_refusal(self) -> None:
        phone = self.phone
        phone.tap_button("no-friends", "Paste")
        phone.wait_for_log("java: getPrimaryClip")
        phone.screenshot("empty")

        phone.break_down("refuse", "getPrimaryClip")
        phone.tap_button("no-friends", "Paste")
        phone.wait_for_log("W/.*SecurityException")
        phone.mend("refuse")
        self.assertFalse(phone.save().get("friends"))

        # Java's own form of UTF-8 differs from Rust's in emoji and in NUL.
        card = (reference.ROOT / "tests/data/cards/version-1.txt").read_text()
        (phone.data / "clipboard.txt").write_text(f"Play with me \N{FROG FACE}\0 你好\n{card}")
        phone.tap_button("no-friends", "Paste")
        phone.wait_until("there is a friend", lambda: phone.save().get("friends"))
        phone.screenshot("new-friend")


class SharingApi26(SharingApi36):
    api_level, backend = 26, "gl"


class TypingApi36(android_phone.PhoneTest):
    def test_a_level_is_named_in_the_systems_text_field(self) -> None:
        phone, field = self.phone, self.phone.data / "field.txt"
        level = reference.winning_replay()["level"] | {"name": "Pond"}
        phone.store(reference.save_in_garden(place="editor", shelf={"levels": [level], "open": 0}))
        phone.screen = Screen(360, 840)
        phone.launch()
        phone.tap_button("editor", "Name")
        show_keyboard = 5
        phone.wait_for_log(f"java: setSoftInputMode {show_keyboard}")
        self.assertEqual(phone.app.find(r"java: AlertDialog.show (.*)"), ["[Name] [OK] EditText"])
        self.assertEqual(field.read_text(), "Pond")
        phone.screenshot("asked")

        # A call that comes while the dialog is open leaves it open.
        field.write_text("Unfinished")
        phone.pause()
        phone.resume()
        phone.wait_for_rest()
        self.assertEqual(phone.save()["shelf"]["levels"][0]["name"], "Pond")

        name = "Пруд 庭 \N{FROG FACE}"
        field.write_text(name)
        phone.app.send("onWindowFocusChanged 0", "set dialog-closed yes", "onWindowFocusChanged 1")
        phone.wait_until("the name is saved", lambda: phone.save()["shelf"]["levels"][0]["name"] == name)
        phone.screenshot("named")


class TypingApi26(TypingApi36):
    api_level, backend = 26, "gl"


class CrashReport(android_phone.PhoneTest):
    def test_one_too_long_for_the_share_sheet_goes_to_the_clipboard(self) -> None:
        phone, report = self.phone, "// A long game.\n" * 4000
        (phone.data / "files/crash.new.json").write_text(report)
        phone.launch()
        phone.screenshot("offered")
        # Share, on a dialog that `hedgerow shot` cannot draw.
        phone.tap((246, 427))
        phone.wait_for_log("java: setPrimaryClip")
        self.assertEqual((phone.data / "clipboard.txt").read_text(), report)
        self.assertEqual(phone.app.find("java: startActivity"), [])


class LanguagesApi36(android_phone.PhoneTest):
    def test_the_language_is_the_first_of_the_systems_that_the_game_speaks(self) -> None:
        phone = self.phone
        for languages, expected in [("zh-Hans-CN,en-US", "zh"), ("pl-PL,ko-KR,en-US", "ko"), ("pl-PL", "en")]:
            phone.settings["languages"] = languages
            phone.launch()
            phone.assert_shows_level(expected)
            seen = phone.screenshot(expected)
            likest = min(["en", "zh", "ko"], key=lambda one: reference.difference(seen, phone.screen.picture(one)))
            self.assertEqual(likest, expected, languages)
            phone.go_home()
            phone.destroy_activity()


class LanguagesApi26(LanguagesApi36):
    api_level, backend = 26, "gl"


class BenchmarkApi36(android_phone.PhoneTest):
    def test_the_benchmark_intent_leaves_a_report_where_adb_can_reach_it(self) -> None:
        phone, report = self.phone, self.phone.data / "external/bench.json"
        phone.screen = Screen(180, 360, notch=0)
        phone.settings["intent-extra"] = "bench"
        phone.launch()
        phone.wait_until("there is a report", report.exists, patience=10)
        phone.screenshot("report")
        scenes = json.loads(report.read_text())
        self.assertEqual(set(scenes), {"rest", "cascade", "map", "lanes", "stress"})
        self.assertEqual({(*scene["size"], scene["frames"] > 0) for scene in scenes.values()}, {(180, 360, True)})


class BenchmarkApi26(android_phone.PhoneTest):
    """The whole benchmark takes a minute, so here it is only begun."""

    api_level, backend = 26, "gl"

    def test_the_intent_starts_the_benchmark_and_back_stops_it(self) -> None:
        phone = self.phone
        phone.settings["intent-extra"] = "bench"
        phone.launch()
        phone.wait_until("it has drawn for a while", lambda: phone.state().frames > 50)
        # With no benchmark to stop, this would pause the level.
        phone.press(KEY_BACK)
        phone.assert_shows_level("stopped")
