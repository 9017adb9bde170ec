//! The font's scripts, its combining marks and its box, and when its parts are read.

use crate::player::*;
use glam::Vec2;
use hedgerow::engine::assets::{AssetLibrary, BuiltIn, Source};
use hedgerow::engine::{Batch, Font, HanForms, TextStyle, TextureCache, Tint};
use hedgerow::progress::{Language, Mode};
use hedgerow::resources::Localize;
use hedgerow::rules::match3::Level;
use hedgerow::sharing::{self, Kind};
use hedgerow::views::Title;
use std::borrow::Cow;
use std::sync::{Arc, Mutex};

fn images_in(font: &Font, forms: HanForms, text: &str) -> Vec<u16> {
    let mut batch = Batch::with_capacity(0);
    font.draw_in(forms, &mut batch, text, Vec2::ZERO, TextStyle::new(40.0, Tint::WHITE));
    batch.quads().iter().map(|quad| quad.image()).collect()
}

fn images(text: &str) -> Vec<u16> {
    images_in(&LOADED.assets.font, HanForms::Chinese, text)
}

#[test]
fn whole_alphabets_and_common_syllables_are_baked() {
    let ranges = ['¡'..='ÿ', 'Ạ'..='ỹ', 'Ѐ'..='џ', 'ぁ'..='ゖ', 'ァ'..='ヺ'];
    let letters = ranges.into_iter().flatten().chain("ĞğİıŞşĂăĐđĨĩŨũƠơƯưŒœẞĄąĘęŁłŐőČčŘřȘșȚțҐґ".chars());
    let lacking = String::from_iter(letters.filter(|letter| !LOADED.assets.font.covers(&letter.to_string())));
    assert_eq!(lacking, "");
    for name in ["민수의 학교 운동장", "小明的城市公园", "東京の学校"] {
        assert!(LOADED.assets.font.covers(name), "{name}");
    }
}

#[test]
fn a_letter_and_its_marks_are_drawn_as_the_letter_that_they_make() {
    let spellings = [
        ("Vie\u{323}\u{302}t Vie\u{302}\u{323}t", "Việt Việt"),
        ("I\u{307}s\u{327}", "İş"),
        ("и\u{306}", "й"),
        ("か\u{3099}は\u{309a}", "がぱ"),
        ("\u{1112}\u{1161}\u{11ab}\u{1100}\u{1173}", "한그"),
        ("a\u{200d}b\u{fe0f}", "ab"),
    ];
    for (apart, whole) in spellings {
        assert_eq!(images(apart), images(whole), "{whole}");
        assert_eq!(LOADED.assets.font.width(apart, 1.0), LOADED.assets.font.width(whole, 1.0), "{whole}");
    }
    let font = &LOADED.assets.font;
    assert_eq!((images("я\u{301}").len(), font.width("я\u{301}", 1.0)), (2, font.width("я", 1.0)));
}

#[test]
fn a_soft_hyphen_is_drawn_only_where_its_line_breaks() {
    let (font, word) = (&LOADED.assets.font, "Gemüse\u{ad}garten");
    assert_eq!(images(word), images("Gemüsegarten"));
    let lines: Vec<_> = font.wrap(word, 40.0, font.width("Gemüsegar", 40.0)).map(images).collect();
    assert_eq!(lines, [images("Gemüse-"), images("garten")]);
}

#[test]
fn a_letter_that_is_lacking_is_a_box_and_stays_in_the_level() {
    const NAME: &str = "Сад 🦔 สวน Vie\u{323}\u{302}t のにわ";
    assert_eq!(images("a🦔ส"), images("a□□"));
    assert!(LOADED.assets.font.covers("□") && !LOADED.assets.font.covers("🦔"));
    let named = level(1).edited(|spec| (spec.id, spec.name) = (None, Some(NAME.into()))).unwrap();
    let message = sharing::pack(Kind::Level, &named.to_json());
    let received = Level::from_json(&sharing::unpack(&message, Kind::Level).unwrap()).unwrap();
    assert_eq!(received.spec().name.as_deref(), Some(NAME));
    assert_eq!(&Title::of(&received, Mode::Practice, &Player::new(map_screen()).app.cx).localized(Language::En), NAME);
}

/// The built-in files, with a list of the files of letters that were read, and one that can be withheld.
#[derive(Clone, Default)]
struct Watched {
    read: Arc<Mutex<Vec<String>>>,
    withheld: Arc<Mutex<&'static str>>,
}

impl Source for Watched {
    fn find(&self, path: &str) -> std::io::Result<Option<Cow<'static, [u8]>>> {
        if path == *self.withheld.lock().unwrap() {
            return Ok(None);
        }
        self.read.lock().unwrap().extend(path.strip_prefix("lettering/").map(str::to_owned));
        BuiltIn.find(path)
    }

    fn kept(&self) -> Option<Arc<dyn Source + Send>> {
        Some(Arc::new(self.clone()))
    }
}

#[test]
fn a_script_is_read_when_a_text_first_needs_it_and_may_arrive_late() {
    let source = Watched::default();
    let (library, pictures) = AssetLibrary::load(&source, &["common"]).unwrap();
    let font = library.font("lettering").unwrap();
    drop(TextureCache::new(pictures.into()));
    assert!(font.covers("Café – 1\u{202f}000…"));
    assert_eq!(*source.read.lock().unwrap(), ["basic.letters"]);
    *source.withheld.lock().unwrap() = "lettering/cyrillic.letters";
    assert!(!font.covers("жук"));
    *source.withheld.lock().unwrap() = "";
    assert!(font.covers("жук") && font.covers("ёж"));
    let read = source.read.lock().unwrap();
    assert_eq!(
        read.iter().filter(|name| *name != "language-names.letters").collect::<Vec<_>>(),
        ["basic.letters", "cyrillic.letters"]
    );
}

#[test]
fn a_shared_letter_has_the_readers_form_unless_its_line_is_in_the_other_language() {
    let first = |forms, text| images_in(&LOADED.assets.font, forms, text)[0];
    assert_ne!(first(HanForms::Chinese, "。"), first(HanForms::Japanese, "。"));
    assert_eq!(first(HanForms::Chinese, "。にわ"), first(HanForms::Japanese, "。"));
    assert_eq!(first(HanForms::Japanese, "。关"), first(HanForms::Chinese, "。"));
}

#[test]
fn a_damaged_part_in_an_artists_folder_is_named_at_launch() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("lettering")).unwrap();
    let whole = BuiltIn.find("lettering/kana.letters").unwrap().unwrap();
    std::fs::write(folder.path().join("lettering/kana.letters"), &whole[..whole.len() - 9]).unwrap();
    let source = hedgerow::engine::assets::Overridden(folder.path().into());
    let error = AssetLibrary::load(&source, &["common"]).err().unwrap().to_string();
    assert!(error.ends_with("kana.letters: the file is cut short or damaged"), "{error}");
}
