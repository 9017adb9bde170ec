//! Checks the gardens' layouts in `assets/gardens`, and compiles them to Rust tables. `docs/gardens.md` has their format.

use serde_json::Value;
use std::ops::RangeInclusive;

/// A job is a bit in a 16-bit set.
const MOST_JOBS: usize = 16;
const SHOWS: [&str; 7] = ["grow", "build", "clear", "lay", "fill", "paint", "light"];
const ANIMALS: [&str; 8] = ["keeper", "host", "frog", "chick", "owl", "pig", "fox", "rabbit"];
const COORDINATES: RangeInclusive<f64> = -3000.0..=3000.0;
/// Where the tip of a bubble can be, for the whole bubble to be clear of the buttons on the smallest phone.
const BUBBLE_AREA: [RangeInclusive<f64>; 2] = [120.0..=960.0, 540.0..=1850.0];

#[derive(Default)]
pub struct Gardens {
    /// Rows of the table that the save's rules read, and of the one that the screen draws from.
    rules: String,
    layouts: String,
    count: usize,
}

/// The names of the pictures that a layout may use, in the order of the game's regions.
pub struct Pictures<'a> {
    pub art: &'a [String],
    pub drawings: &'a [String],
}

struct Garden<'a> {
    id: &'a str,
    jobs: &'a [Value],
    parts: &'a [Value],
    pictures: &'a Pictures<'a>,
}

impl Gardens {
    /// `episode` is the one that the campaign must have reached. An error names the job or part.
    pub fn add(&mut self, id: &str, episode: u64, layout: &[u8], pictures: &Pictures) -> Result<(), String> {
        let layout: Value = serde_json::from_slice(layout).map_err(|error| error.to_string())?;
        allow_only(&layout, &["stage", "jobs", "parts"])?;
        let garden = Garden { id, jobs: list(&layout, "jobs")?, parts: list(&layout, "parts")?, pictures };
        garden.check_order()?;
        let parts = each("part", garden.parts, |part| garden.part(part))?;
        let (jobs, scenes) = (each("job", garden.jobs, job_rules)?, each("job", garden.jobs, |job| garden.job(job))?);
        let faces = ["keeper-body", "keeper", "keeper-blink", "keeper-happy", "keeper-worried"];
        let keeper = match garden.parts.iter().any(|part| part["animal"] == "keeper") {
            true => format!(
                "Some([{}])",
                faces.map(|face| garden.picture(face)).into_iter().collect::<Result<Vec<_>, _>>()?.join(",")
            ),
            false => "None".to_owned(),
        };
        let (name, stage) = (text_constant(&["garden", id]), point(&layout, "stage")?);
        self.rules += &format!("Garden {{ id: {id:?}, episode: {episode}, jobs: &[{jobs}] }},\n");
        self.layouts += &format!(
            "Layout {{ name: {name}, stage: {stage}, keeper: {keeper}, jobs: &[{scenes}], parts: &[{parts}] }},\n"
        );
        self.count += 1;
        Ok(())
    }

    pub fn rules_code(&self) -> String {
        let Self { rules, count, .. } = self;
        format!("pub const GARDEN_COUNT: usize = {count};\npub static GARDENS: [Garden; GARDEN_COUNT] = [{rules}];")
    }

    pub fn layouts_code(&self, Pictures { drawings, .. }: &Pictures) -> String {
        let layouts = &self.layouts;
        format!(
            "pub static LAYOUTS: [Layout; GARDEN_COUNT] = [{layouts}];\npub(super) const DRAWINGS: &[&str] = &{drawings:?};"
        )
    }
}

impl Garden<'_> {
    fn check_order(&self) -> Result<(), String> {
        let is_twice =
            |(index, job): &(usize, &Value)| self.jobs[..*index].iter().any(|other| other["id"] == job["id"]);
        if let Some((_, job)) = self.jobs.iter().enumerate().find(is_twice) {
            Err(format!("two jobs have the id {}", job["id"]))
        } else if self.jobs.len() > MOST_JOBS || self.jobs.first().is_none_or(|first| first["extra"] == true) {
            Err(format!("a garden has from 1 to {MOST_JOBS} jobs, and the first is not an extra"))
        } else if !self.jobs.is_sorted_by_key(|job| job["extra"] == true) {
            Err("the extras must come after the other jobs".to_owned())
        } else {
            Ok(())
        }
    }

    fn job(&self, job: &Value) -> Result<String, String> {
        let id = string(job, "id")?;
        if !self.parts.iter().any(|part| part["after"] == id) {
            return Err(format!("no part shows after \"{id}\""));
        }
        let look = |look: &&str| {
            let part = self
                .parts
                .iter()
                .find(|part| part["after"] == id && part["look"] == *look && part["picture"].is_string());
            let picture =
                self.picture(string(part.ok_or(format!("no picture has the look \"{look}\""))?, "picture")?)?;
            Ok(format!("({}, {picture})", text_constant(&["look", self.id, id, look])))
        };
        let looks = looks(job)?.iter().map(look).collect::<Result<Vec<_>, String>>()?.join(",");
        let is_in_view =
            (0..2).all(|axis| job["bubble"][axis].as_f64().is_some_and(|at| BUBBLE_AREA[axis].contains(&at)));
        if !is_in_view {
            return Err(format!("\"bubble\" must be a point within {BUBBLE_AREA:?}"));
        }
        let [name, quip] = ["job", "quip"].map(|kind| text_constant(&[kind, self.id, id]));
        let (show, icon, bubble) =
            (one_of(job, "show", &SHOWS)?, self.picture(string(job, "icon")?)?, point(job, "bubble")?);
        Ok(format!(
            "JobLayout {{ name: {name}, quip: {quip}, show: Show::{show}, icon: {icon}, bubble: {bubble}, looks: &[{looks}] }}"
        ))
    }

    fn part(&self, part: &Value) -> Result<String, String> {
        let placement = ["picture", "animal", "x", "y", "width", "height", "flip", "tint", "motion"];
        allow_only(part, &[&placement[..], &["before", "after", "look", "done"]].concat())?;
        let subject = match part.get("animal") {
            Some(_) => format!("Subject::Animal(Actor::{})", one_of(part, "animal", &ANIMALS)?),
            None => format!("Subject::Picture({})", self.picture(string(part, "picture")?)?),
        };
        let whole = |key, range| number(part, key, range).map(|number| number.round() as i16);
        let (x, y, width) = (whole("x", COORDINATES)?, whole("y", COORDINATES)?, whole("width", 1.0..=3000.0)?);
        let height = if part.get("height").is_some() { whole("height", 1.0..=3000.0)? } else { 0 };
        let tint = part.get("tint").map_or(Some("#ffffff"), Value::as_str).and_then(|tint| tint.strip_prefix('#'));
        let tint = tint.filter(|digits| digits.len() == 6).and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let tint = tint.ok_or("\"tint\" must be a colour such as \"#8090d0\"")?;
        let season = part.get("done").map_or(Ok([0, u8::MAX]), |range| serde_json::from_value(range.clone()));
        let season =
            season.ok().filter(|[from, to]| from <= to).ok_or("\"done\" must be two counts of jobs, in order")?;
        let motion = part.get("motion").map_or(Ok("None".to_owned()), motion)?;
        let (flip, when) = (part["flip"] == true, self.condition(part)?);
        Ok(format!(
            "Part {{ subject: {subject}, x: {x}, y: {y}, width: {width}, height: {height}, is_flipped: {flip}, tint: {tint:#x},
            when: When::{when}, season: {season:?}, motion: {motion} }}"
        ))
    }

    fn condition(&self, part: &Value) -> Result<String, String> {
        let job =
            |id: &Value| self.jobs.iter().position(|job| job["id"] == *id).ok_or(format!("no job has the id {id}"));
        match (part.get("before"), part.get("after"), part.get("look")) {
            (None, None, None) => Ok("Always".to_owned()),
            (Some(id), None, None) => Ok(format!("Before({})", job(id)?)),
            (None, Some(id), None) => Ok(format!("After({})", job(id)?)),
            (None, Some(id), Some(look)) => {
                let index = looks(&self.jobs[job(id)?])?.iter().position(|name| look == name);
                Ok(format!("Look({}, {})", job(id)?, index.ok_or(format!("the job {id} has no look {look}"))?))
            }
            _ => Err("a part has \"before\" or \"after\" but not both, and \"look\" only with \"after\"".to_owned()),
        }
    }

    fn picture(&self, name: &str) -> Result<String, String> {
        let Pictures { art, drawings } = self.pictures;
        let own = if name.contains('/') { name.replace('/', "-") } else { format!("{}-{name}", self.id) };
        let index = match name.strip_prefix("art:") {
            Some(name) => art.iter().position(|known| known == name),
            None => drawings.iter().position(|known| *known == own).map(|index| art.len() + index),
        };
        Ok(format!(
            "Picture({})",
            index.ok_or(format!("there is no picture \"{name}\": run `scripts/bake gardens` if it is new"))?
        ))
    }
}

fn job_rules(job: &Value) -> Result<String, String> {
    allow_only(job, &["id", "stars", "show", "icon", "bubble", "looks", "extra_look", "extra", "after_level"])?;
    let (id, stars, looks) = (string(job, "id")?, number(job, "stars", 1.0..=99.0)? as u32, looks(job)?);
    let after_level =
        if job.get("after_level").is_some() { number(job, "after_level", 1.0..=200.0)? as usize } else { 0 };
    let is_extra = job["extra"] == true;
    Ok(format!(
        "Job {{ id: {id:?}, stars: {stars}, looks: &{looks:?}, is_extra: {is_extra}, after_level: {after_level} }}"
    ))
}

/// With the extra look last.
fn looks(job: &Value) -> Result<Vec<&str>, String> {
    let usual = job["looks"].as_array().map_or(&[][..], Vec::as_slice);
    let names = usual.iter().chain(job.get("extra_look")).map(Value::as_str).collect::<Option<Vec<_>>>();
    let names = names.filter(|names| usual.len() == 3 || names.is_empty());
    names.ok_or("\"looks\" must be three names, and only a job that has them can have an \"extra_look\"".to_owned())
}

fn motion(motion: &Value) -> Result<String, String> {
    allow_only(motion, &["kind", "period", "phase", "pivot", "degrees", "by", "grow"])?;
    let or = |key, usual: f64, range| if motion.get(key).is_some() { number(motion, key, range) } else { Ok(usual) };
    let kind = match string(motion, "kind")? {
        "sway" => format!(
            "Sway {{ pivot: {}, degrees: {:?} }}",
            point(motion, "pivot")?,
            number(motion, "degrees", -90.0..=90.0)?
        ),
        "spin" => format!("Spin {{ pivot: {} }}", point(motion, "pivot")?),
        "wander" => format!("Wander {{ by: {} }}", point(motion, "by")?),
        "twinkle" => "Twinkle".to_owned(),
        "drift" => format!("Drift {{ by: {}, grow: {:?} }}", point(motion, "by")?, or("grow", 1.0, 0.0..=8.0)?),
        other => return Err(format!("\"{other}\" is not sway, spin, wander, twinkle or drift")),
    };
    let (period, phase) = (number(motion, "period", -600.0..=600.0)?, or("phase", 0.0, 0.0..=1.0)?);
    if period.abs() < 0.34 {
        return Err("a motion may not repeat more than three times a second".to_owned());
    }
    Ok(format!("Some(&Motion {{ kind: MotionKind::{kind}, period: {period:?}, phase: {phase:?} }})"))
}

/// The code for every item of a list. An error names the item by its place, from 1, and quotes it.
fn each(what: &str, items: &[Value], code: impl Fn(&Value) -> Result<String, String>) -> Result<String, String> {
    let rows =
        (1..).zip(items).map(|(place, item)| code(item).map_err(|cause| format!("{what} {place}: {cause}, in {item}")));
    Ok(rows.collect::<Result<Vec<_>, _>>()?.join(",\n"))
}

/// The compiler then says if `assets/text` lacks the key.
fn text_constant(words: &[&str]) -> String {
    format!("text::{}", words.join("_").replace('-', "_").to_uppercase())
}

fn allow_only(object: &Value, keys: &[&str]) -> Result<(), String> {
    match object.as_object().ok_or("expected an object")?.keys().find(|key| !keys.contains(&key.as_str())) {
        Some(key) => Err(format!("unknown key \"{key}\"")),
        None => Ok(()),
    }
}

fn list<'a>(object: &'a Value, key: &str) -> Result<&'a [Value], String> {
    object[key].as_array().map(Vec::as_slice).ok_or(format!("\"{key}\" must be a list"))
}

fn string<'a>(object: &'a Value, key: &str) -> Result<&'a str, String> {
    object[key].as_str().ok_or(format!("\"{key}\" must be a name"))
}

/// As the name of an enum's variant.
fn one_of(object: &Value, key: &str, names: &[&str]) -> Result<String, String> {
    let name = object[key].as_str().filter(|name| names.contains(name));
    name.map(|name| name[..1].to_uppercase() + &name[1..])
        .ok_or(format!("\"{key}\" must be one of {}", names.join(", ")))
}

fn number(object: &Value, key: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let number = object[key].as_f64().filter(|number| range.contains(number));
    number.ok_or(format!("\"{key}\" must be a number from {} to {}", range.start(), range.end()))
}

fn point(object: &Value, key: &str) -> Result<String, String> {
    let [x, y]: [f32; 2] =
        serde_json::from_value(object[key].clone()).map_err(|_| format!("\"{key}\" must be [x, y]"))?;
    Ok(format!("vec2({x:?}, {y:?})"))
}
