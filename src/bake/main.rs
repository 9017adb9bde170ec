//! Bakes `assets/source` and the synthesised sounds into `assets/`. With `--check` it only says what is stale,
//! and given the names of sheets, `gardens`, `glyphs` or `sounds`, it bakes only those. Run it from the project's root.

mod compare;
mod drawing;
mod font;
mod letters;
mod palette;
mod sheet;
mod sounds;
mod stale;
mod typefaces;

use glam::UVec2;
use hedgerow::engine::assets::drawing::Drawing as VectorDrawing;
use serde_json::{Value, json};
use sheet::Drawing;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
/// File contents by their path under `assets/`.
type Files = BTreeMap<String, Vec<u8>>;

/// Each folder of art, the manifest group that it goes in, and its pixels per SVG unit. A cell is 128 units, and
/// 160 pixels is as large as phones and tablets show one.
const FOLDERS: [(&str, &str, f32); 11] = [
    ("ui", "common", 1.25),
    ("host", "common", 1.0),
    ("scenery", "map", 1.0),
    ("pieces", "play", 1.25),
    ("board", "play", 1.25),
    ("elements", "elements", 1.25),
    ("menus", "common", 1.0),
    ("map", "map", 0.85),
    ("editor", "editor", 1.0),
    ("honeycomb", "honeycomb", 1.25),
    ("lanes", "lanes", 1.25),
];
/// Art that dialogs show at twice a cell's size is baked a second time, as `NAME-large`.
const LARGE: [&str; 2] = ["star", "star-empty"];
const LARGE_SCALE: f32 = 2.0;
/// A garden's own animal comes to the front to act the story.
const KEEPER_SCALE: f32 = 1.5;

fn main() -> ExitCode {
    let (assets, arguments) = (Path::new("assets"), std::env::args().skip(1).collect::<Vec<_>>());
    let outcome = match &arguments[..] {
        [flag] if flag == "--check" => bake(assets, &[]).and_then(|files| stale::fail_if_stale(assets, &files)),
        parts => bake(assets, parts).and_then(|files| stale::refresh(assets, &files)),
    };
    outcome.inspect_err(|error| eprintln!("bake: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[derive(Default)]
struct Output {
    files: Files,
    resources: Vec<Value>,
    groups: BTreeMap<&'static str, Vec<String>>,
}

/// Bakes `parts`, or everything if none is named. Other parts reuse their existing baked files.
fn bake(assets: &Path, parts: &[String]) -> Result<Files> {
    let known: Vec<&str> = FOLDERS.iter().map(|&(folder, ..)| folder).chain(["gardens", "glyphs", "sounds"]).collect();
    if let Some(unknown) = parts.iter().find(|part| !known.contains(&part.as_str())) {
        return Err(format!("unknown argument {unknown}: expected --check, or some of {}", known.join(", ")).into());
    }
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let mut output = Output::default();
    for (folder, group, scale) in FOLDERS {
        let source = assets.join("source/art").join(folder);
        match source.exists() {
            true if is_wanted(folder) || !assets.join(format!("sheets/{folder}.json")).exists() => {
                output.add_sheet(group, folder, &render_folder(&source, scale)?)?
            }
            true => output.keep_sheet(group, folder, assets)?,
            false => drop(output.groups.entry(group).or_default()),
        }
    }
    for garden in sorted_paths(&assets.join("source/gardens"))? {
        output.add_garden(&garden, (!is_wanted("gardens")).then_some(assets))?;
    }
    let mut lettering = if is_wanted("glyphs") {
        font::bake(&assets.join("source/fonts"), &letters::written_in(&assets.join("text"))?)?
    } else {
        baked_lettering(assets)?
    };
    let index = lettering.remove(font::INDEX).ok_or("the lettering is missing: bake glyphs")?;
    output.add("common", json!({"name": "lettering", "type": "font", "url": font::INDEX}), index);
    output.files.append(&mut lettering);
    let mut sounds = if is_wanted("sounds") { sounds::files() } else { files_in(&assets.join("sounds"))? };
    sounds.sort();
    for (file, bytes) in sounds {
        let name = file.split('.').next();
        output.add("play", json!({"name": name, "type": "sound", "url": format!("sounds/{file}")}), bytes);
    }
    let groups: Vec<Value> =
        output.groups.iter().map(|(name, keys)| json!({"name": name, "keys": keys.join(",")})).collect();
    output.files.insert("manifest.json".into(), pretty(&json!({"groups": groups, "resources": output.resources})));
    Ok(output.files)
}

impl Output {
    fn add(&mut self, group: &'static str, resource: Value, bytes: Vec<u8>) {
        let text = |key| resource[key].as_str().unwrap_or_default().to_owned();
        self.groups.entry(group).or_default().push(text("name"));
        self.files.insert(text("url"), bytes);
        self.resources.push(resource);
    }

    fn add_sheet(&mut self, group: &'static str, name: &str, drawings: &[Drawing]) -> Result<()> {
        let pack = |is_preview| sheet::pack(drawings, is_preview).map_err(|error| format!("the {name} sheet: {error}"));
        let (png, frames) = pack(false)?;
        self.files.insert(format!("previews/{name}.png"), pack(true)?.0);
        self.list_sheet(group, name, png, &json!({"file": format!("{name}.png"), "frames": frames}));
        Ok(())
    }

    fn keep_sheet(&mut self, group: &'static str, name: &str, assets: &Path) -> Result<()> {
        let read = |kind| fs::read(assets.join(format!("sheets/{name}.{kind}")));
        let preview = format!("previews/{name}.png");
        self.files.insert(preview.clone(), fs::read(assets.join(preview))?);
        self.list_sheet(group, name, read("png")?, &serde_json::from_slice(&read("json")?)?);
        Ok(())
    }

    /// With `baked_in`, it reuses the files that are there.
    fn add_garden(&mut self, source: &Path, baked_in: Option<&Path>) -> Result<()> {
        let garden = source.file_name().unwrap_or_default().to_string_lossy();
        let urls = ["drawings", "previews"].map(|folder| format!("{folder}/{garden}.bin"));
        let [file, preview] = match baked_in {
            Some(assets) => [fs::read(assets.join(&urls[0]))?, fs::read(assets.join(&urls[1]))?],
            None => {
                let drawings = compile_folder(source, &garden)?;
                [false, true].map(|is_preview| VectorDrawing::write_all(&drawings, is_preview))
            }
        };
        let names: Vec<String> =
            VectorDrawing::read_all(file.clone().into())?.into_iter().map(|(name, _)| name).collect();
        let [url, preview_url] = urls;
        self.files.insert(preview_url, preview);
        self.add("gardens", json!({"name": garden, "type": "drawings", "url": url, "subkeys": names.join(",")}), file);
        Ok(())
    }

    fn list_sheet(&mut self, group: &'static str, name: &str, png: Vec<u8>, sheet: &Value) {
        self.files.insert(format!("sheets/{name}.png"), png);
        let frames = sheet["frames"].as_object().into_iter().flat_map(|frames| frames.keys());
        let subkeys = frames.map(String::as_str).collect::<Vec<_>>().join(",");
        let resource = json!({"name": name, "type": "sheet", "url": format!("sheets/{name}.json"), "subkeys": subkeys});
        self.add(group, resource, pretty(sheet));
    }
}

fn baked_lettering(assets: &Path) -> Result<Files> {
    let mut files = Files::new();
    for folder in ["lettering", "previews", "sheets"] {
        let paths =
            files_in(&assets.join(folder))?.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes));
        files.extend(paths.filter(|(path, _)| font::makes(path)));
    }
    Ok(files)
}

fn files_in(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let named = |entry: fs::DirEntry| Ok((entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?));
    fs::read_dir(folder)?.map(|entry| named(entry?)).collect()
}

fn sorted_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn svg_files(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf>> {
    Ok(sorted_paths(folder)?.into_iter().filter(|path| path.extension().is_some_and(|extension| extension == "svg")))
}

/// Each drawing's name, which starts with the garden's, its size and its commands.
fn compile_folder(folder: &Path, garden: &str) -> Result<Vec<(String, UVec2, Vec<u8>)>> {
    let compile = |path: PathBuf| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let compiled = drawing::compile(&fs::read(&path)?, if name.starts_with("keeper") { KEEPER_SCALE } else { 1.0 });
        let (size, commands) = compiled.map_err(|error| format!("{}: {error}", path.display()))?;
        Ok((format!("{garden}-{name}"), size, commands))
    };
    svg_files(folder)?.map(compile).collect()
}

fn render_folder(folder: &Path, scale: f32) -> Result<Vec<Drawing>> {
    let mut drawings = Vec::new();
    for path in svg_files(folder)? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let render =
            |name, scale| Drawing::from_svg(name, &path, scale).map_err(|error| format!("{}: {error}", path.display()));
        drawings.push(render(name.to_string(), scale)?);
        if LARGE.contains(&&*name) {
            drawings.push(render(format!("{name}-large"), LARGE_SCALE)?);
        }
    }
    Ok(drawings)
}

fn pretty(value: &Value) -> Vec<u8> {
    format!("{value:#}\n").into_bytes()
}
