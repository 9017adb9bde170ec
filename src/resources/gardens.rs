//! What each garden looks like: its parts, and how its jobs are shown. The tables are compiled from `assets/gardens`.

use super::{Art, Feedback, Phrase, Sound, text};
use crate::progress::gardens::GARDEN_COUNT;
use crate::rules::match3::Color;
use glam::{Vec2, vec2};

include!(concat!(env!("OUT_DIR"), "/garden_layouts.rs"));

/// Positions are in the scene's units, of which a phone shows 1080 across.
pub struct Layout {
    pub name: Phrase,
    /// The ground on which the story is acted.
    pub stage: Vec2,
    /// The garden's own animal: its body, and then its head awake, blinking, happy and worried. `None` where that is Fox.
    pub keeper: Option<[Picture; 5]>,
    pub jobs: &'static [JobLayout],
    /// From back to front.
    pub parts: &'static [Part],
}

pub struct JobLayout {
    pub name: Phrase,
    /// What the keeper says when it is done.
    pub quip: Phrase,
    pub show: Show,
    pub icon: Picture,
    /// Where the tip of its bubble points.
    pub bubble: Vec2,
    pub looks: &'static [(Phrase, Picture)],
}

/// A garden's drawing, or any of the game's art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture(pub(super) u16);

impl From<Art> for Picture {
    fn from(art: Art) -> Self {
        Self(art as u16)
    }
}

/// How a job's parts arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Show {
    Grow,
    Build,
    Clear,
    Lay,
    Fill,
    Paint,
    Light,
}

pub struct Part {
    pub subject: Subject,
    /// A picture's top left corner, or the ground under an animal.
    pub x: i16,
    pub y: i16,
    /// For an animal, its head's.
    pub width: i16,
    /// 0 keeps the picture's proportions.
    pub height: i16,
    pub is_flipped: bool,
    pub tint: u32,
    pub when: When,
    /// It shows while the number of finished main jobs is from the first of these to the second.
    pub season: [u8; 2],
    pub motion: Option<&'static Motion>,
}

#[derive(Clone, Copy)]
pub enum Subject {
    Picture(Picture),
    Animal(Actor),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Frog,
    Chick,
    Owl,
    Pig,
    /// Small, like the other five.
    Fox,
    Rabbit,
    /// The garden's own animal.
    Keeper,
    /// Fox in dungarees, as over the board.
    Host,
}

impl Actor {
    /// The colour of the piece that has its face. The keepers have none, and take Fox's.
    pub fn color(self) -> Color {
        [Color::A, Color::B, Color::C, Color::D, Color::E, Color::F, Color::E, Color::E][self as usize]
    }

    /// Each has a voice of its own pitch.
    pub fn chirp(self, feedback: &mut Feedback) {
        feedback.play_step(Sound::Chirp, [1, 5, 0, 2, 3, 4, 6, 3][self as usize]);
    }
}

/// The job, by its place, on which a part depends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    Always,
    Before(u8),
    After(u8),
    /// After the job, and in this one of its looks.
    Look(u8, u8),
}

pub struct Motion {
    pub kind: MotionKind,
    /// In seconds. A negative one runs backwards.
    pub period: f32,
    pub phase: f32,
}

#[derive(Clone, Copy)]
pub enum MotionKind {
    Sway {
        pivot: Vec2,
        degrees: f32,
    },
    Spin {
        pivot: Vec2,
    },
    /// A figure of eight that reaches this far.
    Wander {
        by: Vec2,
    },
    Twinkle,
    /// Fades in, travels as it grows, and fades out.
    Drift {
        by: Vec2,
        grow: f32,
    },
}
