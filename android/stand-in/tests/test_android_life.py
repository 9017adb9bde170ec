"""Launching, leaving and coming back, on the oldest and the newest Android and on both back ends."""

import android_phone
import reference
import test_android_short
from android_phone import CANCEL, DOWN, KEY_BACK, MOVE, UP
from reference import Screen


class WinApi36Gl(test_android_short.Api36Vulkan):
    backend = "gl"


class WinApi26Gl(test_android_short.Api36Vulkan):
    api_level, backend = 26, "gl"


class WinApi26Vulkan(test_android_short.Api36Vulkan):
    api_level = 26


class LifeApi36Vulkan(android_phone.PhoneTest):
    def test_a_kill_and_a_destroyed_activity_keep_the_game(self) -> None:
        phone = self.phone
        phone.launch()
        phone.play_move()
        kept = phone.actions()
        phone.wait_for_rest()
        phone.go_home()
        phone.app.send("onLowMemory")
        phone.app.kill()

        phone.launch()
        phone.assert_shows_level("after-the-kill")
        phone.go_home()
        phone.destroy_activity()

        phone.launch()
        self.assertEqual((phone.actions(), phone.backend()), (kept, self.backend))
        phone.play_move()

    def test_the_board_follows_the_insets_and_the_size(self) -> None:
        phone = self.phone
        phone.screen = Screen(notch=160)
        phone.launch()
        phone.assert_shows_level("deep-notch")
        phone.play_move()
        phone.resize(Screen(720, 360, notch=0))
        phone.assert_shows_level("sideways")
        phone.play_move()

    def test_back_pauses_a_level_and_leaves_from_the_map(self) -> None:
        phone = self.phone
        phone.launch()
        phone.press(KEY_BACK)
        paused = phone.screenshot("paused")
        self.assertGreater(reference.difference(paused, phone.screen.picture()), android_phone.MOST_DIFFERENCE)
        phone.press(KEY_BACK)
        phone.play_move()
        self.assertEqual(phone.app.find("java: moveTaskToBack"), [])
        phone.go_home()
        phone.destroy_activity()

        phone.store(reference.save_in_garden())
        phone.launch()
        phone.screenshot("garden")
        phone.press(KEY_BACK)
        phone.wait_for_log("java: moveTaskToBack true")
        self.assertEqual(phone.app.find("ANativeActivity_finish|left to the system"), [])

    def test_a_full_disk_spoils_no_save_and_the_game_is_saved_once_there_is_room(self) -> None:
        phone, win = self.phone, reference.winning_replay()["actions"]
        phone.launch()
        phone.wait_for_rest()
        before = phone.save()
        phone.break_down("disk-full")
        phone.swipe(win[0])
        phone.wait_for_log("fault: disk-full")
        told = phone.screenshot("told")
        self.assertGreater(reference.difference(told, phone.screen.picture()), android_phone.MOST_DIFFERENCE)
        self.assertEqual(phone.save(), before)
        phone.press(KEY_BACK)
        phone.mend("disk-full")
        phone.go_home()
        self.assertEqual(phone.actions(), win[:1])
        self.assertEqual(list(phone.data.rglob(".save*")), [])


class LifeApi26Gl(LifeApi36Vulkan):
    api_level, backend = 26, "gl"


class LifeApi28(android_phone.PhoneTest):
    """Cut-outs are read in a third way at API 28 and 29."""

    api_level, backend = 28, "gl"

    def test_the_board_keeps_clear_of_a_cutout(self) -> None:
        self.phone.screen = Screen(notch=160)
        self.phone.launch()
        self.phone.assert_shows_level("deep-notch")
        self.phone.play_move()


class Life(android_phone.PhoneTest):
    def test_a_first_launch_has_music_and_teaches_a_swap(self) -> None:
        phone = self.phone
        (phone.data / "files/save.json").unlink()
        phone.launch()
        phone.wait_for_sound()
        phone.screenshot("lesson")
        swap, (start, end) = reference.first_lesson(phone.screen)
        # This skips the level's opening, if that is still going on.
        phone.tap((phone.screen.width / 2, phone.screen.height / 4))
        phone.touch((DOWN, start), (MOVE, end), (UP, end))
        phone.wait_until("the move is saved", phone.actions)
        self.assertEqual(phone.actions(), [swap])

    def test_a_kill_during_a_cascade_keeps_the_move(self) -> None:
        phone = self.phone
        phone.launch()
        phone.play_move()
        phone.app.kill()
        phone.launch()
        self.assertEqual(phone.actions(), reference.winning_replay()["actions"][:1])
        phone.play_move()

    def test_a_touch_that_the_system_takes_away_changes_nothing(self) -> None:
        phone = self.phone
        phone.launch()
        first, second = phone.screen.swipe_for(reference.winning_replay()["actions"][0])
        phone.tap(first)
        phone.touch((DOWN, second), (CANCEL, second))
        phone.wait_for_rest()
        self.assertEqual(phone.actions(), [])

    def test_a_resize_during_a_pause_is_drawn_on_resuming_without_focus(self) -> None:
        phone = self.phone
        phone.launch()
        phone.wait_for_rest()
        phone.pause()
        phone.resize(Screen(720, 360, notch=40))
        phone.wait_for_events()
        phone.app.send("onResume")
        phone.assert_shows_level("resumed")
