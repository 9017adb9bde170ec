//! The boundaries in `docs/architecture.md` that the compiler does not keep.

use std::collections::BTreeSet;
use std::iter::Peekable;
use std::path::{Path, PathBuf};

/// Each source file under `folder`, without its comments.
pub fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let code = std::fs::read_to_string(&path)
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect::<Vec<_>>()
            .join("\n");
        vec![(path, code)]
    };
    std::fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn files_naming(word: &str) -> Vec<PathBuf> {
    let names_it =
        |code: &str| code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|found| found == word);
    sources(Path::new("src")).into_iter().filter(|(_, code)| names_it(code)).map(|(path, _)| path).collect()
}

#[test]
fn each_outside_library_is_named_in_one_module() {
    for (word, home) in [
        ("wgpu", "src/engine/gpu"),
        ("kira", "src/engine/audio"),
        ("cpal", "src/engine/audio"),
        ("winit", "src/platform"),
        ("unsafe", "src/platform"),
    ] {
        let strays: Vec<_> = files_naming(word).into_iter().filter(|path| !path.starts_with(home)).collect();
        assert!(strays.is_empty(), "{word} is named in {strays:?}");
    }
    assert!(!files_naming("wgpu").is_empty());
}

/// Each module of the library may use only those before it.
const LAYERS: [&str; 15] = [
    "json",
    "sharing",
    "rules",
    "playtest",
    "editing",
    "friends",
    "engine",
    "progress",
    "resources",
    "ui",
    "navigation",
    "views",
    "screens",
    "app",
    "platform",
];

/// The first two parts of every path in `code` that starts with `crate` or `super`, seen from the module `home`.
fn modules_used(home: &[&str], code: &str) -> BTreeSet<Vec<String>> {
    let spaced = code.replace("::", " :: ").replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let is_separator = |letter: char| !letter.is_alphanumeric() && !"_:{},".contains(letter);
    let mut tokens = spaced.split(is_separator).filter(|token| !token.is_empty()).peekable();
    let mut found = BTreeSet::new();
    while let Some(token) = tokens.peek() {
        if matches!(*token, "crate" | "super") {
            read_path(home.iter().map(|part| part.to_string()).collect(), &mut tokens, &mut found);
        } else {
            tokens.next();
        }
    }
    found
}

fn read_path<'a>(
    mut path: Vec<String>,
    tokens: &mut Peekable<impl Iterator<Item = &'a str>>,
    found: &mut BTreeSet<Vec<String>>,
) {
    while let Some(token) = tokens.next() {
        match token {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "{" => {
                while tokens.next_if_eq(&"}").is_none() && tokens.peek().is_some() {
                    read_path(path.clone(), tokens, found);
                    while tokens.next_if(|&token| token != "}" && token != ",").is_some() {}
                    tokens.next_if_eq(&",");
                }
                return;
            }
            name => path.push(name.to_owned()),
        }
        if tokens.next_if_eq(&"::").is_none() {
            break;
        }
    }
    path.truncate(2);
    found.insert(path);
}

/// The imports in one file that go the wrong way.
fn wrong_imports(file: &str, code: &str) -> Vec<String> {
    let home: Vec<&str> = file.trim_end_matches(".rs").split('/').skip(1).filter(|&part| part != "mod").collect();
    let rank = |module: &str| LAYERS.iter().position(|&layer| layer == module);
    let is_wrong = |used: &Vec<String>| match (&home[..], &used[..]) {
        (["screens", own, ..], [layer, other]) if layer == "screens" => own != other,
        (["engine", ..], [layer, ..]) => layer != "engine" && layer != "json",
        (["ui", ..], [layer, ..]) if layer == "progress" || layer == "rules" => true,
        ([own, ..], [layer, ..]) => rank(own).is_some() && rank(layer) > rank(own),
        _ => false,
    };
    modules_used(&home, code).iter().filter(|used| is_wrong(used)).map(|used| used.join("::")).collect()
}

#[test]
fn imports_go_one_way_and_no_screen_imports_another() {
    let mut folders = BTreeSet::new();
    for (path, code) in sources(Path::new("src")) {
        let file = path.to_str().unwrap().replace('\\', "/");
        // A unit test's `super` is the file that it is in.
        let code = code.split("mod tests {").next().unwrap();
        assert_eq!(wrong_imports(&file, code), [""; 0], "{file}");
        folders.extend(file.split('/').nth(1).filter(|part| !part.ends_with(".rs")).map(str::to_owned));
    }
    let programs = ["bake", "cli"];
    assert_eq!(folders, LAYERS.into_iter().chain(programs).map(str::to_owned).collect(), "each folder needs a layer");
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    for (file, code, wrong) in [
        ("src/screens/map/bars.rs", "use super::super::shop::Shop;", "screens::shop"),
        ("src/screens/map/mod.rs", "use super::shop;", "screens::shop"),
        ("src/screens/map/bars.rs", "use crate::{ui::Panel as Box, screens::{map::Land, shop}};", "screens::shop"),
        ("src/ui/panel.rs", "fn f() { crate::app::run(); }", "app::run"),
        ("src/engine/gpu/mod.rs", "use crate::{json, rules::Rng};", "rules::Rng"),
        ("src/rules/rng.rs", "use super::{super::engine::Rect, file};", "engine::Rect"),
    ] {
        assert_eq!(wrong_imports(file, code), [wrong], "{code}");
    }
}

#[test]
fn no_screen_edits_the_save_directly() {
    let replacing = sources(Path::new("src/screens")).into_iter().filter(|(_, code)| code.contains("account.replace("));
    assert_eq!(replacing.map(|(path, _)| path).collect::<Vec<_>>(), Vec::<PathBuf>::new());
}

#[test]
fn the_rules_use_no_floats_clocks_files_or_unordered_maps() {
    let impure = ["f32", "f64", "HashMap", "HashSet", "Instant", "SystemTime", "fs", "thread", "StdRng", "SmallRng"];
    for word in impure {
        assert!(!files_naming(word).iter().any(|path| path.starts_with("src/rules")), "the rules name {word}");
    }
}
