//! The save's files: damaged, newer, unwritable, and shared with another copy of the game.

use crate::mutate::mutate;
use crate::player::*;
use crate::program::Desk;
use hedgerow::app::scenes::{change_save, run};
use hedgerow::engine::audio::SoundCard;
use hedgerow::engine::{Phase, Touch};
use hedgerow::friends::Trail;
use hedgerow::navigation::{Nav, Route};
use hedgerow::platform::{Shell, Start};
use hedgerow::progress::honeycomb::{PuzzleId, WORLDS};
use hedgerow::progress::{
    Day, Folder, LastScreen, Mode, Save, SaveFile, SaveProblem, SaveSnapshot, SaveWriter, Store, Wallet,
};
use hedgerow::rules::Rng;
use hedgerow::screens::settings::SettingsMessage;
use hedgerow::ui::Message;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, io};

const SAMPLE: &str = "tests/data/saves/format-1.json";

fn with_coins(coins: u32) -> Save {
    let mut save = classic_save(3);
    save.wallet = Wallet::coins(coins);
    save
}

fn snapshot(coins: u32) -> SaveSnapshot {
    SaveSnapshot { save: with_coins(coins), own_change: Default::default() }
}

fn open(desk: &Desk) -> (SaveWriter, Option<Save>) {
    let mut save_writer = SaveWriter::new(Folder(desk.path("data")));
    let save = save_writer.load();
    (save_writer, save)
}

fn keep(save_writer: &mut SaveWriter, coins: u32) -> Option<SaveProblem> {
    save_writer.write(snapshot(coins));
    save_writer.flush();
    save_writer.take_problem()
}

fn text(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path("data").join(name)).unwrap()
}

/// A folder whose disk can be filled, or made to hang.
#[derive(Clone)]
struct Disk {
    folder: Folder,
    is_full: Arc<AtomicBool>,
    stall: Arc<Mutex<()>>,
}

impl Disk {
    fn on(desk: &Desk) -> Self {
        Self { folder: Folder(desk.path("data")), is_full: Arc::default(), stall: Arc::default() }
    }
}

impl Store for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.folder.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        drop(self.stall.lock());
        if self.is_full.load(Ordering::SeqCst) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            self.folder.write(name, bytes)
        }
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.folder.rename(name, new_name)
    }
}

/// The whole game on a store, with no window.
pub struct Copy(pub Shell<SoundCard>);

impl Copy {
    pub fn launch(store: impl Store + Clone + 'static) -> Self {
        let Start { start_screen, save, save_writer, .. } = Start::from_store(store);
        let mut copy = Self(Shell::new(app_with(save, start_screen), None, save_writer));
        copy.settle();
        copy
    }

    pub fn settle(&mut self) {
        for _ in 0..2 {
            self.0.save_and_sync_audio(Duration::ZERO);
            while self.0.next_sync(Duration::ZERO).is_some() {
                std::thread::yield_now();
                self.0.save_and_sync_audio(Duration::ZERO);
            }
            run(&mut self.0.app, Duration::from_millis(500));
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Save)) {
        change_save(&mut self.0.app.cx, change);
        run(&mut self.0.app, FRAME);
        self.settle();
    }

    pub fn save(&self) -> &Save {
        self.0.app.cx.save()
    }

    pub fn send(&mut self, message: impl Message) {
        self.0.app.send(message);
        self.settle();
    }

    pub fn says(&self, text: &str) -> bool {
        self.0.app.text_lines().into_iter().map(|line| line.text).collect::<Vec<_>>().join(" ").contains(text)
    }
}

pub const QUIETER: SettingsMessage = SettingsMessage::Music(-1);

#[test]
fn each_write_is_in_the_backup_too() {
    let desk = Desk::new();
    let (mut save_writer, none) = open(&desk);
    assert_eq!(
        (none, keep(&mut save_writer, 1), keep(&mut save_writer, 2), keep(&mut save_writer, 2)),
        (None, None, None, None)
    );
    assert_eq!(Save::from_json(text(&desk, "save.backup.json").as_bytes()), Ok(with_coins(2)));
    assert_eq!(open(&desk).1, Some(with_coins(2)));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told_that_the_backup_was_loaded() {
    let (desk, good) = (Desk::new(), with_coins(7).to_json());
    let damages = [
        String::new(),
        good[..good.len() / 2].to_owned(),
        good.replace("\"coins\":7", "\"coins\":-7"),
        "\0".repeat(9 << 20),
    ];
    for (number, damaged) in (1..).zip(damages) {
        desk.write("data/save.json", &damaged);
        desk.write("data/save.backup.json", &good);
        let copy = Copy::launch(Folder(desk.path("data")));
        assert!(copy.says("its backup has been loaded") && copy.says(&format!("save.damaged-{number}.json")));
        assert!(text(&desk, &format!("save.damaged-{number}.json")) == damaged);
        assert_eq!(open(&desk).1.unwrap().wallet.coins, 7);
    }
}

#[test]
fn when_the_backup_is_damaged_too_both_are_set_aside_and_a_new_game_begins() {
    let desk = Desk::new();
    desk.write("data/save.json", "one");
    desk.write("data/save.backup.json", "two");
    let copy = Copy::launch(Folder(desk.path("data")));
    assert!(copy.says("no good backup") && copy.0.app.play().level() == campaign_level(1));
    assert_eq!([text(&desk, "save.damaged-1.json"), text(&desk, "save.damaged-2.json")], ["one", "two"]);
}

#[test]
fn a_newer_or_unreadable_save_is_left_untouched_while_the_game_plays_on() {
    let newer = r#"{"format": 4, "unheard_of": true}"#;
    for (name, said) in [("data/save.json", "from a newer Hedgerow"), ("data/save.json/inner", "cannot be opened")] {
        let desk = Desk::new();
        desk.write(name, newer);
        let mut copy = Copy::launch(Folder(desk.path("data")));
        assert!(copy.says(said));
        copy.send(Nav::Close);
        copy.send(Route::Settings);
        copy.send(QUIETER);

        assert_eq!(copy.0.app.cx.save().settings.music, 6);
        assert_eq!(fs::read_to_string(desk.path(name)).unwrap(), newer);
        assert!(!desk.path("data/save.backup.json").exists() && !desk.path("data/save.damaged-1.json").exists());
    }
}

#[test]
fn a_save_that_cannot_be_opened_gives_way_to_the_backup() {
    let desk = Desk::new();
    desk.write("data/save.json/inner", "");
    desk.write("data/save.backup.json", with_coins(7).to_json());
    assert_eq!(open(&desk).1, Some(with_coins(7)));
}

#[test]
fn a_full_disk_is_told_once_and_the_save_catches_up_when_there_is_room() {
    let desk = Desk::new();
    desk.write("data/save.json", with_coins(5).to_json());
    let disk = Disk::on(&desk);
    let mut copy = Copy::launch(disk.clone());
    disk.is_full.store(true, Ordering::SeqCst);
    copy.send(Route::Settings);
    copy.send(QUIETER);

    assert!(copy.says("cannot be saved"));
    copy.send(Nav::Close);
    copy.send(QUIETER);

    assert!(!copy.says("cannot be saved") && open(&desk).1.unwrap().settings.music == 7);
    disk.is_full.store(false, Ordering::SeqCst);
    copy.send(QUIETER);

    assert_eq!(open(&desk).1.unwrap().settings.music, 4);
}

#[test]
fn a_merge_that_could_not_be_written_pays_nothing_twice_when_another_copy_turns_up() {
    let (desk, elsewhere) = (Desk::new(), Desk::new());
    desk.write("data/save.json", with_coins(0).to_json());
    let disk = Disk::on(&desk);
    let mut copy = Copy::launch(disk.clone());
    copy.change(|save| save.wallet.coins += 900);
    let older = text(&desk, "save.json");
    copy.change(|save| save.wallet.coins += 50);
    elsewhere.write("data/save.json", text(&desk, "save.json"));
    Copy::launch(Folder(elsewhere.path("data"))).change(|save| save.wallet.coins += 7);
    for (turns_up, is_full) in [(older, true), (text(&elsewhere, "save.json"), false)] {
        desk.write("data/save.json", turns_up);
        disk.is_full.store(is_full, Ordering::SeqCst);
        copy.change(|save| save.settings.music -= 1);
    }
    assert_eq!(open(&desk).1.unwrap().wallet.coins, 957);
}

#[test]
fn a_folder_that_cannot_be_made_is_told() {
    let desk = Desk::new();
    desk.write("data", "a file in the folder's way");
    assert!(Copy::launch(Folder(desk.path("data"))).says("cannot be saved"));
}

#[test]
fn a_disk_that_hangs_holds_no_frame_up() {
    let desk = Desk::new();
    let disk = Disk::on(&desk);
    let mut save_writer = SaveWriter::new(disk.clone());
    save_writer.load();
    let stalled = disk.stall.lock().unwrap();
    (1..=50).for_each(|coins| save_writer.write(snapshot(coins)));
    assert!(save_writer.take_problem().is_none() && save_writer.is_busy());
    drop(stalled);
    save_writer.flush();
    assert_eq!(open(&desk).1, Some(with_coins(50)));
}

#[test]
fn a_touch_does_not_wait_for_a_disk_that_hangs() {
    let desk = Desk::new();
    desk.write("data/save.json", with_coins(5).to_json());
    let disk = Disk::on(&desk);
    let mut copy = Copy::launch(disk.clone());
    copy.0.set_visible(true, Duration::ZERO);
    copy.send(Route::Settings);
    let stalled = disk.stall.lock().unwrap();
    let quieter = copy.0.app.button_area(QUIETER).unwrap().center();
    for _ in 0..3 {
        for phase in [Phase::Down, Phase::Up] {
            copy.0.touch(Touch { finger: 1, phase, at: quieter }, Duration::ZERO);
            copy.0.save_and_sync_audio(Duration::ZERO);
        }
    }
    assert_eq!(copy.0.app.cx.save().settings.music, 4);
    drop(stalled);
    copy.settle();
    assert_eq!(open(&desk).1.unwrap().settings.music, 4);
}

#[cfg(unix)]
#[test]
fn a_link_whose_target_is_away_is_left_as_it_is_and_play_joins_the_save_when_it_is_back() {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("data")).unwrap();
    std::os::unix::fs::symlink(desk.path("stick/save.json"), desk.path("data/save.json")).unwrap();
    let mut copy = Copy::launch(Folder(desk.path("data")));
    assert!(copy.says("cannot be opened"));
    copy.change(|save| save.wallet.coins += 3);
    desk.write("stick/save.json", with_coins(500).to_json());
    copy.change(|save| save.wallet.coins += 4);
    assert!(desk.path("data/save.json").is_symlink());
    assert_eq!(Save::from_json(&fs::read(desk.path("stick/save.json")).unwrap()).unwrap().wallet.coins, 507);
}

#[cfg(unix)]
#[test]
fn a_private_save_and_its_copies_stay_private() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    for (name, mode) in [("data/save.json", 0o600), ("data/save.backup.json", 0o644)] {
        desk.write(name, with_coins(1).to_json());
        fs::set_permissions(desk.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    Copy::launch(Folder(desk.path("data"))).change(|save| save.wallet.coins = 2);
    for name in ["data/save.json", "data/save.backup.json"] {
        assert_eq!(fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777, 0o600, "{name}");
    }
}

#[test]
fn a_mutated_save_is_refused_or_opens_without_a_panic() {
    let sample = fs::read(SAMPLE).unwrap();
    let mut rng = Rng::new(6);
    let opened = (0..1500)
        .filter_map(|_| SaveFile::from_json(&mutate(&sample, &mut rng)).ok().map(|file| file.save))
        .inspect(|save| {
            Player::launching(save).wait(0.1);
        });
    assert!((10..1400).contains(&opened.count()));
}

/// No later version may change this test, except to follow a migration.
#[test]
fn the_sample_save_of_format_1_opens_whole() {
    let bytes = fs::read(SAMPLE).unwrap();
    let (save, file) = (Save::from_json(&bytes).unwrap(), serde_json::from_slice::<serde_json::Value>(&bytes).unwrap());
    let written: serde_json::Value = serde_json::from_str(&save.to_json()).unwrap();
    for key in ["profile", "place", "wallet", "boosters", "game", "friends", "key_givers", "shelf"] {
        assert_eq!(written[key], file[key], "something in {key} was dropped");
    }
    for part in ["settings", "saga"] {
        assert!(file[part].as_object().unwrap().iter().all(|(key, value)| written[part][key] == *value), "{part}");
    }
    // Format 2 has these in other places.
    let (modes, honeycomb) = (&file["modes"], &file["honeycomb"]);
    let scores = [Mode::Relaxed, Mode::Sprint, Mode::Daily(Day(modes["day"].as_u64().unwrap() as u32))];
    assert_eq!(
        scores.map(|mode| save.modes.best(mode)),
        ["relaxed", "sprint", "daily"].map(|key| modes[key].as_u64().unwrap())
    );
    assert!(written["put_aside"][0] == modes["put_aside"] && written["lanes"]["games"][0] == file["lanes"]["game"]);
    for world in 0..WORLDS {
        let digits: String = PuzzleId::all_in(world).map(|id| save.honeycomb.stars(id).to_string()).collect();
        assert_eq!(digits, honeycomb["stars"][world]);
    }
    assert!(["game", "hints_used"].iter().all(|key| written["honeycomb"]["games"][0][key] == honeycomb[key]));
    assert_eq!(save.lanes.furthest_win(), file["lanes"]["won"]);
    assert_eq!((save.saga[Trail::Classic].current(classic()), save.saga.best_games().count()), (24, 23));
    assert!(!save.friends.all().is_empty() && save.lanes.open_game().is_some());
    let game = save.game.as_ref().unwrap().game.end();
    assert_eq!(Player::launching(&save).app.play().game(), &game);
    for place in [LastScreen::Home, LastScreen::Honeycomb, LastScreen::Lanes, LastScreen::Editor] {
        let mut elsewhere = save.clone();
        elsewhere.last_screen = place;
        let mut player = Player::launching(&elsewhere);
        player.wait(1.0);
        assert_eq!(player.save().last_screen, place);
    }
}

/// No later version may change this test, except to follow a migration.
#[test]
fn the_sample_save_of_format_2_opens_whole() {
    let bytes = fs::read("tests/data/saves/format-2.json").unwrap();
    let (save, file) = (Save::from_json(&bytes).unwrap(), serde_json::from_slice::<serde_json::Value>(&bytes).unwrap());
    assert!(holds(&serde_json::from_str(&save.to_json()).unwrap(), &file), "something was dropped");
    assert_eq!(
        (save.saga[Trail::Classic].current(classic()), save.replaced.len(), save.suspended.all().count()),
        (24, 1, 1)
    );
    assert!(save.honeycomb.all_stars() > 0 && save.lanes.furthest_win() > 0);
}

#[test]
fn the_sample_save_with_a_firing_among_new_elements_opens_whole() {
    let bytes = fs::read("tests/data/saves/format-2-firing.json").unwrap();
    let (save, file) = (Save::from_json(&bytes).unwrap(), serde_json::from_slice::<serde_json::Value>(&bytes).unwrap());
    assert!(holds(&serde_json::from_str(&save.to_json()).unwrap(), &file), "something was dropped");
    assert_eq!(Player::launching(&save).actions(), ["swap 3,3 3,4", "fire 0,3", "swap 0,2 0,3"]);
}

/// Whether everything in `part` is in `whole`, which may have gained keys.
fn holds(whole: &serde_json::Value, part: &serde_json::Value) -> bool {
    match part {
        serde_json::Value::Object(keys) => {
            // A save is written in the newest format, whichever it was read in.
            keys.iter().all(|(key, value)| key == "format" || holds(&whole[key], value))
        }
        serde_json::Value::Array(items) => items.iter().enumerate().all(|(index, item)| holds(&whole[index], item)),
        _ => whole == part,
    }
}
