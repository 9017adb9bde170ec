//! Every reader that we wrote, each followed by what the game goes on to do with a file that it accepts. Any panic is a
//! fault. The fuzzer runs these, and the tests run them again on what it found.

use glam::uvec2;
use hedgerow::app::{App, StartScreen};
use hedgerow::editing::Pack;
use hedgerow::engine::assets::drawing::Drawing;
use hedgerow::engine::assets::{AssetLibrary, BuiltIn, Source};
use hedgerow::engine::audio::Sample;
use hedgerow::engine::{Batch, LetterFile};
use hedgerow::friends::{Friends, Trail, envelope};
use hedgerow::navigation::SystemInfo;
use hedgerow::playtest::honeycomb::Solver;
use hedgerow::progress::{Folder, LastScreen, LevelFile, Save, SaveFile};
use hedgerow::resources::Assets;
use hedgerow::rules::match3::{Game, Level, LevelSpec, Replay};
use hedgerow::rules::{ReadError, honeycomb, lanes};
use hedgerow::screens::honeycomb::PuzzleRole;
use hedgerow::sharing::{self, Kind, armour};
use hedgerow::ui::Viewport;
use std::borrow::Cow;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

pub struct Reader {
    pub name: &'static str,
    /// Files that it accepts, from the project's root. A folder stands for the files in it.
    pub samples: &'static [&'static str],
    /// Says whether the file was accepted.
    pub read: fn(&[u8]) -> bool,
}

pub const READERS: [Reader; 19] = [
    Reader { name: "level", samples: &["assets/levels", "tests/data/levels"], read: level },
    Reader { name: "unfinished-level", samples: &["tests/data/levels"], read: unfinished_level },
    Reader { name: "pack", samples: &["tests/data/packs"], read: pack },
    Reader { name: "draft", samples: &["tests/data/drafts"], read: draft },
    Reader { name: "replay", samples: &["tests/data/replays"], read: replay },
    Reader { name: "honeycomb", samples: &["assets/honeycomb"], read: puzzles },
    Reader { name: "honeycomb-replay", samples: &["tests/data/honeycomb/replay.json"], read: honeycomb_replay },
    Reader { name: "lanes", samples: &["assets/lanes"], read: lawn },
    Reader {
        name: "lanes-replay",
        samples: &["tests/data/lanes/wins", "tests/data/lanes/every-kind.json"],
        read: lanes_replay,
    },
    Reader { name: "save", samples: &["tests/data/saves"], read: save },
    Reader { name: "card", samples: &["tests/data/cards", "tests/data/card-body.bin"], read: card },
    Reader { name: "message", samples: &["tests/data/messages"], read: message },
    Reader { name: "manifest", samples: &["tests/data/assets/manifest.json"], read: |file| art("manifest.json", file) },
    Reader { name: "atlas", samples: &["tests/data/assets/atlases"], read: |file| art("sheet.json", file) },
    Reader { name: "picture", samples: &["tests/data/assets/pictures"], read: picture },
    Reader {
        name: "font",
        samples: &["tests/data/assets/font.json", "tests/data/assets/font-2.json"],
        read: |file| art("font.json", file),
    },
    Reader { name: "letters", samples: &["tests/data/assets/font.letters"], read: letters },
    Reader { name: "drawing", samples: &["tests/data/assets/drawings"], read: drawing },
    Reader {
        name: "sound",
        samples: &["tests/data/assets/sounds", "tests/data/art/notes"],
        read: |file| Sample::decode(file).is_ok(),
    },
];

static KIT: LazyLock<Arc<Assets>> = LazyLock::new(|| Assets::load(&BuiltIn).unwrap().assets);

/// A refusal must be one short line.
fn accepted<T>(outcome: Result<T, ReadError>, then: impl FnOnce(T)) -> bool {
    let complaint = outcome.map(then).err().map(|error| error.to_string());
    assert!(complaint.iter().all(|text| (1..600).contains(&text.len()) && !text.contains('\n')), "{complaint:?}");
    complaint.is_none()
}

/// Opens the game, and draws it until it has come to rest, and again after Back.
fn look_at(save: Save, opening: StartScreen) {
    let mut app = App::new(KIT.clone(), save, opening, SystemInfo::default(), Viewport::plain(uvec2(540, 1170)));
    let mut batch = Batch::with_capacity(Batch::USUAL_CAPACITY);
    for frame in 0..8 {
        app.draw(&mut batch);
        assert!(batch.quads().iter().all(|quad| quad.bounds().size().is_finite()));
        app.advance(Duration::from_millis(80));
        if frame == 4 {
            app.back();
        }
    }
}

fn level(file: &[u8]) -> bool {
    accepted(Level::from_json(file), |level| {
        assert_eq!(Level::from_json(level.to_json().as_bytes()).as_ref(), Ok(&level));
        let mut game = Game::new(&level, 1, &[]);
        for turn in 0..6 {
            game.legal_swaps().take(turn + 1).last().map(|swap| game.play(&level, swap));
        }
        look_at(Save::new(0), StartScreen::level(level, Some(1)));
    })
}

fn unfinished_level(file: &[u8]) -> bool {
    accepted(LevelSpec::from_json(file), |spec| {
        assert_eq!(LevelSpec::from_json(spec.to_json().as_bytes()).as_ref(), Ok(&spec));
        let mut save = Save::new(0);
        save.last_screen = LastScreen::Editor;
        save.my_levels.add(spec);
        look_at(save, StartScreen::Saved);
    })
}

fn pack(file: &[u8]) -> bool {
    accepted(Pack::from_json(file), |pack| {
        assert_eq!(Pack::from_json(pack.to_json().as_bytes()).as_ref(), Ok(&pack));
        assert!(pack.places_in(&pack).into_iter().eq((0..pack.levels.len()).map(Some)));
        look_at(Save::new(0), StartScreen::pack(pack));
    })
}

fn draft(file: &[u8]) -> bool {
    let data = tempfile::tempdir().unwrap();
    let open = || LevelFile::new(&data.path().join("level.json"), &Folder(data.path().into()));
    open().save_draft(Some(KIT.trails.level_or_first(Trail::Campaign.at(1)).spec())).unwrap();
    let kept = std::fs::read_dir(data.path().join("drafts")).unwrap().next().unwrap().unwrap();
    std::fs::write(kept.path(), file).unwrap();
    open().recover_draft().is_ok()
}

fn replay(file: &[u8]) -> bool {
    accepted(Replay::from_json(file), |replay| {
        assert_eq!(Replay::from_json(replay.to_json().as_bytes()).as_ref(), Ok(&replay));
        replay.end().hash();
        look_at(Save::new(0), StartScreen::watch(replay));
    })
}

fn puzzles(file: &[u8]) -> bool {
    accepted(honeycomb::Puzzle::list_from_json(file), |puzzles| {
        for puzzle in &puzzles {
            assert_eq!(honeycomb::Puzzle::from_json(puzzle.to_json().as_bytes()).as_ref(), Ok(puzzle));
        }
        puzzles.first().map(|puzzle| Solver::new(&puzzle.board, 2000).finish());
    })
}

fn honeycomb_replay(file: &[u8]) -> bool {
    accepted(honeycomb::Replay::from_json(file), |replay| {
        assert_eq!(honeycomb::Replay::from_json(replay.to_json().as_bytes()).as_ref(), Ok(&replay));
        replay.end().hash();
        look_at(Save::new(0), StartScreen::honeycomb(replay, PuzzleRole::Practice));
    })
}

fn lawn(file: &[u8]) -> bool {
    accepted(lanes::Level::from_json(file), |level| {
        assert_eq!(lanes::Level::from_json(level.to_json().as_bytes()).as_ref(), Ok(&level));
        lanes::Game::new(&level, 1).play(&level, lanes::Action::Wait { milliseconds: 40_000 }).ok();
        look_at(Save::new(0), StartScreen::lanes(level, Some(1)));
    })
}

fn lanes_replay(file: &[u8]) -> bool {
    accepted(lanes::Replay::from_json(file), |replay| {
        assert_eq!(lanes::Replay::from_json(replay.to_json().as_bytes()).as_ref(), Ok(&replay));
        replay.end().hash();
        look_at(Save::new(0), StartScreen::watch_lanes(replay));
    })
}

fn save(file: &[u8]) -> bool {
    let Ok(SaveFile { save, .. }) = SaveFile::from_json(file) else { return false };
    assert_eq!(Save::from_json(save.to_json().as_bytes()).map(|again| again.to_json()), Ok(save.to_json()));
    for place in [LastScreen::Level, LastScreen::Home, LastScreen::Honeycomb, LastScreen::Lanes, LastScreen::Editor] {
        let mut save = save.clone();
        save.last_screen = place;
        look_at(save, StartScreen::Saved);
    }
    true
}

/// As a message, and as the body of a card, since no random change gets past the checksum.
fn card(file: &[u8]) -> bool {
    let (mut friends, own, levels) = (Friends::default(), Save::new(0).profile, &KIT.trails);
    let messages = [
        String::from_utf8_lossy(file).into_owned(),
        envelope::seal(1, file),
        envelope::seal(2, file),
        envelope::seal(3, file),
    ];
    let imported = messages.iter().filter(|message| friends.import(message, &own, levels).is_ok()).count();
    let mut save = Save::new(0);
    save.friends = friends;
    assert_eq!(Save::from_json(save.to_json().as_bytes()), Ok(save));
    imported > 0
}

/// As a chat's message, and as the compressed bytes in one.
fn message(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(file);
    drop(sharing::unpack(&armour::seal(Kind::Level, 1, file), Kind::Level));
    drop(sharing::unpack_several(&text));
    match sharing::kind_in(&text, Kind::Level) {
        Some(Kind::Card) => card(file),
        Some(kind) => sharing::unpack(&text, kind).is_ok(),
        None => false,
    }
}

/// With its checksums put right, for the same reason.
fn picture(file: &[u8]) -> bool {
    let (mut png, mut start) = (file.to_vec(), 8);
    while let Some(&length) = png.get(start..).and_then(<[u8]>::first_chunk)
        && let end = start + 8 + u32::from_be_bytes(length) as usize
        && end + 4 <= png.len()
    {
        let checksum = crc32fast::hash(&png[start + 4..end]);
        png[end..end + 4].copy_from_slice(&checksum.to_be_bytes());
        start = end + 4;
    }
    art("sheet.png", &png)
}

fn letters(file: &[u8]) -> bool {
    LetterFile::read(file.to_vec().into()).is_ok_and(|file| {
        for index in 0..file.count() {
            assert!(file.letter(index).is_none_or(|letter| file.find(letter) == Some(index)));
            drop(file.shape(index).zip(file.outline(index)).map(|(shape, outline)| shape.texels(&outline)));
        }
        true
    })
}

/// The fuzzer could never get past a file's checksum, so its input is wrapped as the commands of one drawing.
fn drawing(commands: &[u8]) -> bool {
    let file = Drawing::write_all(&[("fuzzed".into(), uvec2(400, 400), commands.to_vec())], false);
    let drawings = Drawing::read_all(file.into()).unwrap();
    drawings[0].1.texels(uvec2(100, 100)).iter().any(|texel| texel[3] > 0)
}

/// Loads a small set of assets with one of its files replaced, and makes all their texels.
fn art(path: &str, file: &[u8]) -> bool {
    struct Replaced<'a>(&'a str, &'a [u8]);
    impl Source for Replaced<'_> {
        fn find(&self, path: &str) -> std::io::Result<Option<Cow<'static, [u8]>>> {
            Ok(Some(Cow::Borrowed(match path {
                _ if path == self.0 => return Ok(Some(self.1.to_vec().into())),
                "manifest.json" => include_bytes!("../data/assets/manifest.json"),
                "font.json" => include_bytes!("../data/assets/font.json"),
                "font.letters" => include_bytes!("../data/assets/font.letters"),
                "sheet.json" => include_bytes!("../data/assets/atlases/egret.json"),
                "sheet.png" => include_bytes!("../data/assets/pictures/colors.png"),
                _ => return Ok(None),
            })))
        }
    }
    AssetLibrary::load(&Replaced(path, file), &["all"]).is_ok_and(|(_, images)| {
        (0..images.count() as u16).for_each(|id| drop([0, 3, 7].map(|step| images.patch(id, step))));
        true
    })
}
