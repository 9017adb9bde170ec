"""Drivers and windows that go wrong."""

import android_phone
import reference
from android_phone import Phone
from app_process import ProcessEnded
from reference import Screen


def redraw(phone: Phone) -> None:
    phone.app.send("onNativeWindowRedrawNeeded")
    phone.wait_for_events()


def relaunch(phone: Phone) -> None:
    phone.go_home()
    phone.destroy_activity()
    phone.launch()


def assert_plays_on(phone: Phone) -> None:
    phone.play_move()
    frames = phone.state().frames
    redraw(phone)
    phone.wait_until("a frame is shown", lambda: phone.state().frames > frames)
    phone.assert_shows_level("recovered")


class WindowVulkan(android_phone.PhoneTest):
    def test_a_new_surface_that_cannot_be_configured_is_tried_again(self) -> None:
        phone = self.phone
        phone.launch()
        phone.go_home()
        phone.break_down("configure", 1)
        phone.come_back()
        self.assertTrue(phone.app.find("fault: configure"))
        assert_plays_on(phone)

    def test_a_window_that_dies_before_its_callback_is_waited_out(self) -> None:
        phone = self.phone
        phone.launch()
        phone.play_move()
        phone.may_warn = True
        phone.app.send("abandonWindow")
        redraw(phone)
        phone.wait_for_rest()
        self.assertGreater(phone.state().refused_surfaces, 0)
        phone.go_home()
        phone.come_back()
        self.assertEqual(phone.backend(), self.backend)
        assert_plays_on(phone)


class WindowGl(WindowVulkan):
    backend = "gl"

    def test_a_lost_context_is_replaced(self) -> None:
        phone = self.phone
        phone.launch()
        phone.break_down("gl-context-lost", 1)
        redraw(phone)
        phone.wait_for_log("fault: gl-context-lost")
        assert_plays_on(phone)


class Vulkan(android_phone.PhoneTest):
    def test_a_passing_fault_is_not_held_against_the_back_end(self) -> None:
        phone = self.phone
        phone.launch()
        for fault in ["vulkan-out-of-date", "vulkan-surface-lost", "vulkan-device-lost"]:
            phone.break_down(fault, 1)
            redraw(phone)
            phone.wait_for_log(f"fault: {fault}")
            phone.wait_for_rest()
        assert_plays_on(phone)
        self.assertEqual(phone.backend(), "vulkan")

    def test_a_window_beyond_the_texture_limit_holds_the_whole_picture(self) -> None:
        phone = self.phone
        phone.screen = Screen(360, 3072, notch=0)
        phone.settings["vulkan-texture-limit"] = "2048"
        phone.launch()
        # Android would stretch the picture over the window. X11 leaves it in the corner.
        size = phone.app.find(r"swapchain: (\w+)")[-1]
        self.assertTrue(size.endswith("x2048"), size)
        phone.assert_shows_level("unstretched", size)
        phone.play_move()


class Choice(android_phone.PhoneTest):
    """Which back end is used, when Vulkan is the first choice."""

    def test_vulkan_gives_way_when_it_refuses_a_pipeline(self) -> None:
        phone = self.phone
        phone.settings["vulkan-shader"], phone.may_warn = "always", True
        phone.launch()
        self.assertEqual(phone.backend(), "gl")
        assert_plays_on(phone)
        relaunch(phone)
        self.assertEqual(phone.app.find(r"surface: (\w+)"), ["gl"])

    def test_vulkan_gives_way_when_its_device_is_lost_as_it_takes_the_textures(self) -> None:
        phone = self.phone
        phone.settings["vulkan-wait"], phone.may_warn = "always", True
        phone.launch()
        self.assertEqual(phone.backend(), "gl")
        phone.assert_shows_level("recovered")

    def test_a_back_end_that_used_to_work_gives_way_when_it_refuses_a_shader(self) -> None:
        phone = self.phone
        phone.settings["vulkan-missing"], phone.may_warn = "always", True
        phone.launch()
        # As after an update of the system.
        phone.settings = {"languages": "en-US", "gl-shader": "always"}
        relaunch(phone)
        phone.wait_for_log("fault: gl-shader")
        phone.wait_for_rest()
        self.assertEqual(phone.backend(), "vulkan")
        assert_plays_on(phone)

    def test_a_driver_that_crashes_on_its_second_frame_is_not_used_again(self) -> None:
        phone = self.phone
        phone.settings["crash-on-second-frame"] = "1"
        with self.assertRaises(ProcessEnded):
            phone.launch()
            phone.play_move()
        self.assertTrue(phone.app.find("fault: crash-on-second-frame"))
        del phone.settings["crash-on-second-frame"]
        phone.launch()
        self.assertEqual(phone.backend(), "gl")

    def test_a_driver_that_keeps_losing_its_device_gives_way(self) -> None:
        phone = self.phone
        phone.launch()
        for _ in range(3):
            self.assertEqual(phone.backend(), "vulkan")
            phone.break_down("vulkan-device-lost", 1)
            redraw(phone)
            phone.wait_for_rest()
        self.assertEqual(phone.backend(), "gl")
        assert_plays_on(phone)

    def test_a_kill_after_seconds_of_clean_frames_changes_nothing(self) -> None:
        phone, choice = self.phone, self.phone.data / "no_backup/graphics.txt"
        phone.launch()

        def is_trusted() -> bool:
            redraw(phone)
            return choice.read_text().lower() == "vulkan"

        self.assertEqual(list((phone.data / "files").glob("graphics*")), [], "a backup would carry it to another phone")
        phone.wait_until("the back end is trusted", is_trusted)
        phone.app.kill()
        phone.launch()
        self.assertEqual(phone.backend(), "vulkan")

    def test_a_clean_exit_before_the_first_frame_changes_nothing(self) -> None:
        phone = self.phone
        # As when the screen is locked during the launch.
        phone.create_activity()
        phone.app.send("onPause")
        phone.add_window()
        phone.stop()
        self.assertEqual(phone.state().frames, 0)
        phone.destroy_activity()
        phone.launch()
        self.assertEqual(phone.backend(), "vulkan")

    def test_the_player_can_choose_the_other_in_settings(self) -> None:
        phone = self.phone
        phone.store(reference.save_in_garden())
        phone.launch()
        for scene, label in [("garden", "Settings"), ("settings", "Performance"), ("graphics", "Graphics")]:
            phone.tap_button(scene, label)
            phone.screenshot(label.lower())
        self.assertEqual(phone.backend(), "gl")
        relaunch(phone)
        self.assertEqual(phone.backend(), "gl")

    def test_with_no_back_end_a_dialog_says_why_before_the_game_closes(self) -> None:
        phone = self.phone
        phone.settings |= {"vulkan-missing": "always", "gl-missing": "always"}
        phone.may_warn = True
        phone.create_activity()
        phone.add_window()
        self.assertRegex(phone.wait_for_log("java: AlertDialog.show")[0], r"\[Hedgerow.*\] \[OK\] \w+")
        # The activity's first focus was already on its way, and then the dialog takes it.
        phone.app.send("onWindowFocusChanged 1", "onWindowFocusChanged 0")
        phone.wait_for_rest()
        self.assertEqual(phone.app.find("ANativeActivity_finish"), [])
        phone.app.send("set dialog-closed yes", "onWindowFocusChanged 1")
        phone.wait_for_log("ANativeActivity_finish")
        phone.go_home()
        phone.destroy_activity()
