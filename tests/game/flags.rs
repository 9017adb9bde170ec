//! A flag is honoured or refused, before or after the command's name.

use crate::program::Desk;

#[test]
fn a_flag_that_would_do_nothing_is_refused_on_either_side() {
    let desk = Desk::new();
    let (size, trace, assets) = ("--size 90x160", "--trace trace.json", "--assets .");
    for (command, flags) in [
        ("check a.json", &[size, trace][..]),
        ("sim 1", &[size, trace]),
        ("deal 1", &[size, trace]),
        ("shot 1 --out a.png", &[trace]),
        ("replay a.json", &[size, trace, assets]),
        ("share a.json", &[size, trace, assets]),
        ("generate 1", &[size, trace, assets]),
        ("solve a.json", &[size, trace, assets]),
        ("atlas a.json", &[size, trace, assets]),
        ("export-assets art", &[size, trace, assets]),
    ] {
        for flag in flags {
            let complaint = format!("has no use for {}", flag.split(' ').next().unwrap());
            for line in [format!("{flag} {command}"), format!("{command} {flag}")] {
                assert!(desk.failure(&line, 2).contains(&complaint), "{line}");
            }
        }
    }
    assert!(!desk.text("sim --help").contains("--size") && desk.text("replay --help").contains("--size"));
}

#[test]
fn a_flag_on_both_sides_is_refused() {
    for (flag, value) in [("--size", "9x9"), ("--assets", "."), ("--data-dir", "."), ("--trace", "t.json")] {
        let errors = Desk::new().failure(&format!("{flag} {value} play 1 {flag}={value}"), 2);
        assert!(errors.contains(&format!("{flag} is given twice")), "{errors}");
    }
}

#[test]
fn a_size_before_the_command_is_its_own() {
    let desk = Desk::new();
    desk.text("--size 90x160 shot 1 --out shot.png");
    assert_eq!(image::image_dimensions(desk.path("shot.png")).unwrap(), (90, 160));
    desk.write("game.json", desk.text("deal 1"));
    for line in ["--size 90x160 replay game.json --watch", "replay game.json --watch --size 90x160"] {
        assert!(desk.failure(line, 1).contains("cannot open a window"), "{line}");
    }
}

#[test]
fn only_a_honeycomb_file_has_a_puzzle_to_choose() {
    let desk = Desk::new();
    desk.write("level.json", desk.text("generate 1"));
    for command in ["play 1", "play level.json", "shot map --out shot.png"] {
        assert!(
            desk.failure(&format!("{command} --puzzle 2"), 1).contains("--puzzle has nothing to choose"),
            "{command}"
        );
    }
}
