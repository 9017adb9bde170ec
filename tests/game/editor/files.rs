//! The editor on a file, which other programs may change too.

use super::on_a_blank_board;
use crate::mutate::mutate;
use crate::player::{Player, level};
use crate::program::Desk;
use hedgerow::app::StartScreen;
use hedgerow::editing::{Brush, NumberField, TextField, blank_spec};
use hedgerow::engine::Key;
use hedgerow::navigation::{Nav, PlatformRequest};
use hedgerow::progress::{Folder, LevelFile, Save};
use hedgerow::resources::text;
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{Kind, LevelSpec, Limit};
use hedgerow::screens::editor::{Editor, EditorMessage, FileMessage, KeypadField};
use hedgerow::views::Confirm;
use std::fs;
use std::path::PathBuf;

struct Disk(tempfile::TempDir);

impl Disk {
    fn holding(text: &str) -> Self {
        let disk = Self(tempfile::tempdir().unwrap());
        disk.write(text);
        disk
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("mine.json")
    }

    fn write(&self, text: &str) {
        fs::write(self.path(), text).unwrap();
    }

    fn read(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }

    fn file(&self) -> LevelFile {
        LevelFile::new(&self.path(), &Folder(self.0.path().join("data")))
    }

    fn drafts(&self) -> Vec<PathBuf> {
        fs::read_dir(self.0.path().join("data/drafts")).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    fn edit(&self) -> Player {
        let mut designer = self.start_editing();
        designer.frame();
        designer
    }

    fn start_editing(&self) -> Player {
        let mut file = self.file();
        let version = file.read_if_changed().unwrap().unwrap();
        file.accept(&version);
        let opening =
            StartScreen::Standalone(Box::new(|cx| Box::new(Editor::on_file(file, version.spec.unwrap(), cx))));
        Player { search_steps_per_frame: 1, ..Player::new(opening) }
    }
}

fn with_unsaved_changes() -> (Disk, Player) {
    let disk = Disk::holding(&blank_spec().to_json());
    let mut designer = disk.edit();
    designer.paint(Brush::Element(Kind::Moss.fresh()), &[(4, 4)]);
    (disk, designer)
}

fn save(designer: &mut Player) {
    designer.keys(&[Key::Shortcut('s')]);
    designer.wait(0.5);
}

#[test]
fn every_shipped_level_is_saved_as_the_bytes_that_we_ship() {
    for number in 1..=120 {
        let shipped = fs::read_to_string(format!("assets/levels/{number:03}.json")).unwrap();
        // Untidied, so that doing nothing would not pass.
        let disk = Disk::holding(&shipped.replace('\n', "\r\n"));
        disk.edit().keys(&[Key::Shortcut('s')]);
        assert_eq!(disk.read(), shipped);
    }
}

#[test]
fn another_programs_change_is_picked_up_even_from_the_background() {
    let disk = Disk::holding(&blank_spec().to_json());
    let mut designer = disk.edit();
    designer.app.set_in_background(true);
    disk.write("{ \"format\": 1, ");
    designer.wait(1.0);
    assert!(designer.app.toast_text().unwrap().contains("cut short") && designer.draft() == blank_spec());
    disk.write(&level(9).to_json());
    designer.wait(1.0);
    assert_eq!(designer.draft(), *level(9).spec());
}

#[test]
fn when_both_have_changed_nothing_is_lost_until_the_designer_chooses() {
    for answer in [FileMessage::Load, FileMessage::Overwrite] {
        let (disk, mut designer) = with_unsaved_changes();
        let (ours, theirs) = (designer.draft(), level(9).spec());
        for spec in [level(8).spec(), theirs] {
            disk.write(&spec.to_json());
            designer.wait(1.0);
        }
        designer.press(Nav::Close);
        assert!(!designer.sees(answer), "it asked twice");
        save(&mut designer);
        assert_eq!((designer.draft(), disk.read()), (ours.clone(), theirs.to_json()));
        designer.press(answer);
        let winner = if answer == FileMessage::Load { theirs } else { &ours };
        assert_eq!((&designer.draft(), disk.read()), (winner, winner.to_json()));
        drop(designer);
        assert!(disk.drafts().is_empty());
    }
}

#[test]
fn a_change_made_just_before_saving_is_asked_about_even_if_it_is_broken() {
    let (disk, mut designer) = with_unsaved_changes();
    disk.write("half a thought");
    save(&mut designer);
    assert_eq!(disk.read(), "half a thought");
    designer.press(Confirm);
    assert_eq!(disk.read(), designer.draft().to_json());
}

#[test]
fn unsaved_changes_come_back_after_a_kill_and_still_yield_to_a_newer_file() {
    let (disk, killed) = with_unsaved_changes();
    let unsaved = killed.draft();
    drop(killed);
    let mut designer = disk.edit();
    designer.wait(1.0);
    assert_eq!((designer.draft(), disk.read()), (unsaved.clone(), blank_spec().to_json()));
    assert!(!designer.sees(FileMessage::Load));

    drop(designer);
    disk.write(&level(9).to_json());
    let mut designer = disk.edit();
    designer.wait(1.0);
    assert!(designer.draft() == unsaved && designer.sees(FileMessage::Load));
}

#[test]
fn leaving_with_unsaved_changes_asks() {
    for (answer, is_saved) in [(FileMessage::SaveAndLeave, true), (FileMessage::DiscardAndLeave, false)] {
        let (disk, mut designer) = with_unsaved_changes();
        designer.press(Nav::Leave);
        assert_eq!(designer.app.take_platform_request(), None);
        designer.press(answer);
        assert_eq!(designer.app.take_platform_request(), Some(PlatformRequest::Quit));
        drop(designer);
        assert_eq!((disk.read().contains(" M "), disk.drafts().len()), (is_saved, 0));
    }
}

#[test]
fn a_file_that_cannot_be_written_says_why_and_keeps_the_draft() {
    let (disk, mut designer) = with_unsaved_changes();
    let mut permissions = fs::metadata(disk.path()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(disk.path(), permissions).unwrap();
    save(&mut designer);
    assert!(designer.reads("read-only") && disk.read() == blank_spec().to_json());
    let unsaved = designer.draft();
    drop(designer);
    assert_eq!(disk.edit().draft(), unsaved);
}

/// Opens an editor whose worker is stuck at its first job, because its slot's lock is a pipe that nobody reads.
#[cfg(unix)]
fn edit_on_a_stalled_disk(disk: &Disk) -> (Player, impl FnOnce() -> fs::File + Send + use<>) {
    drop(disk.edit());
    let lock = fs::read_dir(disk.0.path().join("data/locks")).unwrap().next().unwrap().unwrap().path();
    fs::remove_file(&lock).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(&lock).status().unwrap().success());
    let release = move || {
        let reader = fs::File::open(&lock).unwrap();
        fs::remove_file(&lock).unwrap();
        reader
    };
    (Player { waits_for_disk: false, ..disk.start_editing() }, release)
}

#[cfg(unix)]
#[test]
fn a_stalled_disk_holds_up_no_touch_and_what_is_painted_during_a_save_stays_unsaved() {
    let disk = Disk::holding(&blank_spec().to_json());
    let (mut designer, release) = edit_on_a_stalled_disk(&disk);
    designer.paint(Brush::Element(Kind::Moss.fresh()), &[(4, 4)]);
    let saved = designer.draft();
    designer.press(Nav::Leave);
    designer.press(FileMessage::SaveAndLeave);
    designer.paint(Brush::Hole, &[(0, 0)]);
    let unsaved = designer.draft();
    assert!(unsaved != saved && disk.read() == blank_spec().to_json() && designer.app.toast_text().is_none());

    release();
    designer.waits_for_disk = true;
    designer.wait(1.0);
    assert_eq!((disk.read(), designer.app.take_platform_request()), (saved.to_json(), None));
    assert!(designer.sees(FileMessage::SaveAndLeave), "it asks again");
    drop(designer);
    assert_eq!(disk.edit().draft(), unsaved);
}

#[cfg(unix)]
#[test]
fn a_save_that_is_unfinished_when_the_program_ends_is_finished() {
    let disk = Disk::holding(&blank_spec().to_json());
    let (mut designer, release) = edit_on_a_stalled_disk(&disk);
    designer.paint(Brush::Element(Kind::Moss.fresh()), &[(4, 4)]);
    save(&mut designer);
    let saved = designer.draft();
    let releasing = std::thread::spawn(release);
    drop(designer);
    assert_eq!(disk.read(), saved.to_json());
    releasing.join().unwrap();
}

#[cfg(unix)]
#[test]
fn an_edit_made_before_the_disk_answers_does_not_cost_the_last_runs_unsaved_changes() {
    let (disk, killed) = with_unsaved_changes();
    let unsaved = killed.draft();
    drop(killed);
    let (mut designer, release) = edit_on_a_stalled_disk(&disk);
    designer.paint(Brush::Hole, &[(0, 0)]);
    release();
    drop(designer);
    assert_eq!(disk.edit().draft(), unsaved);
}

#[cfg(unix)]
#[test]
fn two_saves_that_meet_one_change_ask_once() {
    let disk = Disk::holding(&blank_spec().to_json());
    let (mut designer, release) = edit_on_a_stalled_disk(&disk);
    designer.paint(Brush::Hole, &[(0, 0)]);
    (0..2).for_each(|_| save(&mut designer));
    disk.write(&level(9).to_json());
    release();
    designer.waits_for_disk = true;
    designer.wait(1.0);
    designer.press(FileMessage::Load);
    assert!(!designer.sees(FileMessage::Load) && designer.draft() == *level(9).spec());
}

#[test]
fn saving_from_the_shelf_never_writes_over_anything_but_its_own_last_copy() {
    let (mut designer, disk) = (on_a_blank_board(), Disk::holding(""));
    let read = |name: &str| fs::read_to_string(disk.0.path().join(name)).unwrap();
    designer.app.cx.level_folder = Some(disk.0.path().into());
    save(&mut designer);
    designer.stroke(&[(0, 0)]);
    save(&mut designer);
    assert_eq!(read("level.json"), designer.draft().to_json());
    fs::write(disk.0.path().join("level.json"), "notes").unwrap();
    save(&mut designer);
    assert_eq!((read("level.json"), read("level-2.json")), ("notes".into(), designer.draft().to_json()));
}

#[test]
fn a_damaged_draft_is_set_aside_and_a_damaged_shelf_is_refused() {
    let (disk, _) = with_unsaved_changes();
    let mut rng = Rng::new(5);
    let (path, mut set_aside) = (disk.drafts().remove(0), 0);
    let draft = fs::read(&path).unwrap();
    for _ in 0..300 {
        let damaged = mutate(&draft, &mut rng);
        fs::write(&path, &damaged).unwrap();
        if let Err(error) = disk.file().recover_draft() {
            assert_eq!(fs::read(error.split_once(": ").unwrap().0).unwrap(), damaged);
            set_aside += 1;
        }
    }
    assert!((150..300).contains(&set_aside), "{set_aside}");

    let mut save = on_a_blank_board().save().clone();
    save.my_levels.add(LevelSpec::clone(level(120).spec()));
    let saves = (0..600).filter_map(|_| Save::from_json(&mutate(save.to_json().as_bytes(), &mut rng)).ok());
    let launched = saves.map(|save| Player::launching(&save).frame()).count();
    assert!((1..300).contains(&launched), "{launched}");
}

#[test]
fn edit_refuses_what_it_could_only_destroy_or_never_save() {
    let desk = Desk::new();
    desk.write("notes.json", "{ \"format\": 1, \"gaols\": [] }");
    desk.write("folder/inside", "");
    for (level, cause) in [
        ("notes.json", "notes.json: line 1, column 16: unknown key"),
        ("folder", "folder: it is not an ordinary file"),
        ("nowhere/new.json", "nowhere/new.json: there is no such folder"),
        ("201", "there is no level 201"),
    ] {
        let errors = desk.failure(&format!("edit {level} --data-dir data"), 1);
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_new_files_draft_is_found_once_the_file_exists() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    let open = || LevelFile::new(&folder.path().join("sub/../new.json"), &Folder(folder.path().join("data")));
    let mut file = open();
    file.write(&blank_spec().to_json()).unwrap();
    file.save_draft(Some(level(9).spec())).unwrap();
    drop(file);
    assert_eq!(open().recover_draft(), Ok(Some(level(9).spec().clone())));
}

#[test]
fn saving_while_typing_saves_what_was_typed() {
    let disk = Disk::holding(&blank_spec().to_json());
    let mut designer = disk.edit();
    let mut type_and_save = |command: EditorMessage, letter| {
        designer.app.send(command);
        designer.wait(1.0);
        designer.keys(&[Key::Letter(letter)]);
        save(&mut designer);
        LevelSpec::from_json(disk.read().as_bytes()).unwrap()
    };
    assert_eq!(type_and_save(EditorMessage::Write(TextField::Name), 'Q').name.as_deref(), Some("Q"));
    assert_eq!(type_and_save(EditorMessage::Enter(KeypadField::Level(NumberField::Limit)), '7').limit, Limit::Moves(7));
    assert_eq!(type_and_save(EditorMessage::Enter(KeypadField::Level(NumberField::Limit)), '0').limit, Limit::Moves(7));
    assert!(!designer.app.toast_text().unwrap().contains("Saved"));
}

#[test]
fn two_editors_on_one_file_each_keep_their_own_draft() {
    let (disk, first) = with_unsaved_changes();
    let mut second = disk.edit();
    assert_eq!(second.draft(), blank_spec());
    second.paint(Brush::Element(Kind::Acorn.fresh()), &[(1, 1)]);
    let mut third = disk.edit();
    third.paint(Brush::Hole, &[(2, 2)]);
    third.press(Nav::Leave);
    third.press(FileMessage::DiscardAndLeave);
    let unsaved = [first.draft(), second.draft()];
    drop((first, second, third));
    assert_eq!([disk.edit(), disk.edit()].map(|designer| designer.draft()), unsaved);
}

#[test]
fn saving_keeps_each_comment_with_what_it_is_about() {
    let disk = Disk::holding(
        r#"// For the second episode.
{
    "board": [
        ". . . .", // the top
        /* Keep this
           row open. */
        ". . . .",
        ". . . .",
        // More rows?
    ],
    "format": 1, "name": "a // b",
    "hard": false, // not yet
    // Twenty was too many.
    "limit": {"moves": /* was 20 */ 12}, // tuned
    "goals": [{"kind": "score", "count": 500}],
} // The end.
"#,
    );
    let mut designer = disk.edit();
    designer.paint(Brush::Hole, &[(0, 0)]);
    let expected = r#"// For the second episode.
{
  "format": 1,
  "name": "a // b",
  // not yet
  // Twenty was too many.
  "limit": { "moves": 12 }, /* was 20 */ // tuned
  "goals": [
    { "kind": "score", "count": 500 }
  ],
  "board": [
    "@ . . .", // the top
    /* Keep this
           row open. */
    ". . . .",
    ". . . ."
    // More rows?
  ]
} // The end.
"#;
    for _ in 0..2 {
        save(&mut designer);
        assert_eq!(disk.read(), expected.replace('@', "#"));
    }
}

#[test]
fn no_comment_is_lost_wherever_it_is_and_whatever_the_level_becomes() {
    let mut rng = Rng::new(9);
    for number in 1..120 {
        let (mut old, mut comments, mut is_quoted) = (String::new(), 0, false);
        for letter in level(number).to_json().chars() {
            old.push(letter);
            is_quoted ^= letter == '"';
            if !is_quoted && "{}[],:".contains(letter) && rng.below(3) == 0 {
                let (open, close) = [("//", "\r\n"), ("/*", "\n*/"), ("\n/*", "*/")][rng.below(3) as usize];
                old += &format!("{open}<{comments}>{close}");
                comments += 1;
            }
        }
        let saved = hedgerow::json::with_comments_of(old.as_bytes(), &level(number + 1).to_json());
        assert_eq!(LevelSpec::from_json(saved.as_bytes()).as_ref(), Ok(level(number + 1).spec()), "{saved}");
        assert!((0..comments).all(|comment| saved.matches(&format!("<{comment}>")).count() == 1), "{saved}");
    }
}

#[test]
fn a_copy_that_fails_after_the_editor_has_been_left_is_still_reported() {
    let (mut designer, disk) = (on_a_blank_board(), Disk::holding(""));
    // No folder can be made inside a file.
    designer.app.cx.level_folder = Some(disk.path().join("levels"));
    designer.frame();
    designer.app.send(EditorMessage::File(FileMessage::Save));
    designer.app.send(Nav::Leave);
    // Long enough for the failure to be known while the editor is still fading out.
    std::thread::sleep(std::time::Duration::from_millis(200));
    designer.wait(0.5);
    while !designer.reads(text::EDITOR_CANNOT_SAVE) {
        assert!(designer.frames < 60_000, "nothing was reported");
        designer.frame();
    }
}
