//! The build script. It builds the files under `assets/` into the program, and generates names for them.

mod gardens;
mod messages;
mod text;

use jsonc_parser::JsonValue;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The folders of `assets` that no program or APK holds: the sources of the art, the text and the gardens' layouts,
/// which are compiled to tables, and the web page's previews. Android's scripts read the list too.
const UNSHIPPED: &str = include_str!("unshipped-assets.txt");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=assets");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "macos") {
        // cpal names two functions for recording that came with macOS 14.2. The game never calls them, and with a
        // weak link it starts on systems that lack them.
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
    let root = env::current_dir()?.join("assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?);
    let mut table = String::from("&[\n");
    let is_for_the_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    for file in files_under(&root)? {
        let name = file.strip_prefix(&root).unwrap_or(&file).to_string_lossy().replace('\\', "/");
        if !is_built_in(&name, is_for_the_web) {
            continue;
        }
        table += &format!("({name:?}, include_bytes!({file:?})),\n");
    }
    fs::write(out.join("built_in.rs"), table + "]")?;
    let art = pictures(&root.join("sheets"))?;
    fs::write(out.join("art.rs"), named("Art", &art))?;
    if let Err(error) = compile_gardens(&root, &art, &out) {
        println!("cargo::error={error}");
    }
    let indexes = [level_index("CAMPAIGN", &root.join("campaign"))?, level_index("CLASSIC", &root.join("levels"))?];
    fs::write(out.join("level_index.rs"), indexes.concat())?;
    fs::write(out.join("sound.rs"), named("Sound", &sounds(&root.join("sounds"))?))?;
    match text::compile(&root.join("text"), is_for_the_web) {
        Ok(code) => {
            fs::write(out.join("language.rs"), code.language)?;
            fs::write(out.join("text.rs"), code.text)?;
            for (language, file) in code.files {
                fs::write(out.join(format!("{language}.text")), file)?;
            }
        }
        Err(error) => println!("cargo::error={error}"),
    }
    Ok(())
}

fn compile_gardens(root: &Path, art: &[String], out: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let read = |name: &str| fs::read(root.join(name)).map_err(|error| format!("assets/{name}: {error}"));
    let parse = |name| serde_json::from_slice::<Value>(&read(name)?).map_err(|error| format!("assets/{name}: {error}"));
    let (manifest, order) = (parse("manifest.json")?, parse("gardens/order.json")?);
    let files = manifest["resources"].as_array().into_iter().flatten().filter(|file| file["type"] == "drawings");
    let names = files.filter_map(|file| file["subkeys"].as_str()).flat_map(|names| names.split(','));
    let drawings: Vec<String> = names.map(str::to_owned).collect();
    let (mut gardens, pictures) = (gardens::Gardens::default(), gardens::Pictures { art, drawings: &drawings });
    for entry in order.as_array().into_iter().flatten() {
        let both = entry["garden"].as_str().zip(entry["episode"].as_u64());
        let (id, episode) = both.ok_or(format!("assets/gardens/order.json: {entry} lacks a garden or an episode"))?;
        let name = format!("gardens/{id}.json");
        gardens.add(id, episode, &read(&name)?, &pictures).map_err(|error| format!("assets/{name}: {error}"))?;
    }
    fs::write(out.join("gardens.rs"), gardens.rules_code())?;
    Ok(fs::write(out.join("garden_layouts.rs"), gardens.layouts_code(&pictures))?)
}

fn is_built_in(name: &str, is_for_the_web: bool) -> bool {
    match name.split('/').next() {
        // A page starts with previews, and downloads the pictures, letters and sounds by themselves.
        Some("previews") if is_for_the_web => !name.contains(".letters"),
        Some("lettering") if is_for_the_web => {
            matches!(name, "lettering/basic.letters" | "lettering/language-names.letters")
        }
        Some(folder) if UNSHIPPED.lines().any(|line| line == folder) => false,
        Some("sounds" | "drawings") => !is_for_the_web,
        _ => !(is_for_the_web && name.ends_with(".png")),
    }
}

/// The frames of every sheet.
fn pictures(sheets: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for file in files_under(sheets)?.iter().filter(|file| file.extension().is_some_and(|kind| kind == "json")) {
        let sheet: Value = serde_json::from_slice(&fs::read(file)?)?;
        let frames = sheet["frames"].as_object().into_iter().flat_map(|frames| frames.keys());
        names.extend(frames.cloned());
    }
    Ok(names)
}

/// A constant with each level's id, and whether it is hard.
fn level_index(name: &str, folder: &Path) -> Result<String, Box<dyn std::error::Error>> {
    let mut index = Vec::new();
    for file in (1..).map(|number| folder.join(format!("{number:03}.json"))).take_while(|file| file.exists()) {
        let in_file = |cause: &dyn std::fmt::Display| format!("{}: {cause}", file.display());
        let text = fs::read_to_string(&file).map_err(|error| in_file(&error))?;
        // Levels may have comments, which serde_json refuses.
        let parsed = jsonc_parser::parse_to_value(text.trim_start_matches('\u{feff}'), &Default::default());
        let Some(JsonValue::Object(level)) = parsed.map_err(|error| in_file(&error))? else {
            return Err(in_file(&"expected an object in { }").into());
        };
        let id = level.get_string("id").ok_or_else(|| in_file(&"a shipped level needs an \"id\""))?;
        index.push((id.to_string(), level.get_boolean("hard") == Some(true)));
    }
    Ok(format!("const {name}: &[(&str, bool)] = &{index:?};\n"))
}

fn sounds(folder: &Path) -> io::Result<Vec<String>> {
    Ok(files_under(folder)?.iter().filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned())).collect())
}

/// An enum in which `fx-glow` is `FxGlow`.
fn named(kind: &str, names: &[String]) -> String {
    let variants: Vec<String> = names.iter().map(|name| text::camel_case(name)).collect();
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum {kind} {{ {} }}
        impl {kind} {{ pub const NAMES: &[&str] = &{names:?}; }}",
        variants.join(",\n")
    )
}

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { files.extend(files_under(&path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}
