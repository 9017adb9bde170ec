//! Animation timings and speeds, in seconds unless stated otherwise.

use crate::engine::Seconds;

/// A touched piece swells.
pub const TOUCH: Seconds = 0.1;
/// A swap. One that bounces back takes this long each way.
pub const SWAP: Seconds = 0.12;
pub const CLEAR: Seconds = 0.10;
pub const BETWEEN_WAVES: Seconds = 0.08;
/// Fall speeds are in cells a second, and gravity is in cells a second squared.
pub const FIRST_FALL_SPEED: f32 = 2.0;
pub const TOP_FALL_SPEED: f32 = 20.0;
pub const GRAVITY: f32 = 62.0;
pub const LANDING: Seconds = 0.14;
/// A special, or moss, swells into place.
pub const APPEAR: Seconds = 0.22;
pub const KNOCK: Seconds = 0.22;

pub const RAY: Seconds = 0.14;
pub const BETWEEN_SPARKS: Seconds = 0.035;

pub const TOOL_SWING: Seconds = 0.26;
pub const BELT: Seconds = 0.34;
/// A key's journey to a door, and a pot's from a shed.
pub const TOSS: Seconds = 0.4;
/// A hedgehog walks one cell.
pub const STEP: Seconds = 0.17;
pub const BURROW: Seconds = 0.5;
pub const LANTERNS_GLOW: Seconds = 0.35;
pub const MIST_LIFT: Seconds = 0.6;
pub const GNOME_LEAP: Seconds = 0.7;
pub const ACORN_EXIT: Seconds = 0.16;
pub const FUSE_OUT: Seconds = 0.3;
/// Time to read a notice before what it announces begins.
pub const ANNOUNCE: Seconds = 0.65;
pub const SHUFFLE: Seconds = 0.6;
/// An icon's flight to or from a counter in the HUD.
pub const FLIGHT: Seconds = 0.5;
pub const POINTS: Seconds = 0.75;
pub const PARTICLE: Seconds = 0.5;
pub const QUAKE: Seconds = 0.3;
/// How many times as fast the board plays once it has been touched.
pub const HURRY: Seconds = 3.0;
/// Each wave after the first `UNHURRIED_WAVES` adds `TEMPO_PER_WAVE` to the animation speed.
pub const UNHURRIED_WAVES: u32 = 3;
pub const TEMPO_PER_WAVE: Seconds = 0.15;
pub const FINALE_TEMPO: Seconds = 1.35;
/// A move that would take longer to watch is sped up to fit, its finale included.
pub const LONGEST_MOVE: Seconds = 6.5;
/// A wave with its fall, for estimating the length of a move.
pub const USUAL_WAVE: Seconds = 0.6;

/// How long idle motion goes on after the last touch: usually, and with the battery saver.
pub const IDLE: Seconds = 30.0;
pub const SHORT_IDLE: Seconds = 8.0;
pub const IDLE_FADE: Seconds = 1.0;
/// The time between frames while nothing but idle motion is running.
pub const IDLE_FRAME: Seconds = 1.0 / 20.0;

/// The idle times at which pieces blink and hints are shown.
pub const BLINKS_AT: [Seconds; 3] = [1.7, 3.4, 6.8];
pub const HINTS_AT: [Seconds; 2] = [5.0, 8.0];
pub const BLINK: Seconds = 0.14;
pub const WIGGLE: Seconds = 0.9;

pub const DIALOG: Seconds = 0.2;
pub const BETWEEN_STARS: Seconds = 0.3;
/// The fade out, and the fade in, of a change of screen.
pub const SCREEN_FADE: Seconds = 0.16;
pub const BANNER: Seconds = 1.5;
/// The longest time from the end of one tap to the start of the next, for the two to be a double tap.
pub const DOUBLE_TAP: Seconds = 0.45;
/// Touches with gaps shorter than this are one run, made without looking.
pub const RUN_GAP: Seconds = 0.75;
/// How long a dialog ignores presses if it can spend or erase something.
pub const LONG_INPUT_DELAY: Seconds = 0.45;
pub const STORY_LINE: Seconds = 1.6;
pub const TOAST: Seconds = 2.6;
/// A counter swells as it changes.
pub const BUMP: Seconds = 0.25;
pub const SCORE_ROLL: Seconds = 0.4;
/// The pause between the actions of a replay that is being watched.
pub const WATCH_PAUSE: Seconds = 0.8;
/// The length of one swipe of the pointing hand, and how long a lesson repeats it.
pub const HAND_SWIPE: Seconds = 1.3;
pub const LESSON_SWIPES: Seconds = 6.0 * HAND_SWIPE;

/// A Honeycomb tile's flip, and the delay before the next tile out starts its own.
pub const HEX_FLIP: Seconds = 0.26;
pub const HEX_RIPPLE: Seconds = 0.085;
/// One world slides over to the next.
pub const HEX_PAGE: Seconds = 0.3;

/// On the map: the wait for the screen's fade-in, the pin's hop to the next level, and that level's highlight.
pub const BEFORE_HOP: Seconds = 0.1;
pub const HOP: Seconds = 0.42;
pub const WELCOME: Seconds = 0.4;
/// The locks drop, the gate swings open and the clouds part.
pub const GATE_OPENING: Seconds = 2.0;
/// The map's automatic scroll to a level or gate.
pub const TRAVEL: Seconds = 0.6;
/// Sails turn and bees hover for this long after the map was last touched.
pub const WIND: Seconds = 7.0;

// Garden Watch. All but the last run on the game's clock.
pub const SUN_FALL: Seconds = 1.8;
/// A pest comes out of the hedge.
pub const EMERGE: Seconds = 0.7;
pub const HEALTH: Seconds = 2.5;
pub const STAIN: Seconds = 2.0;
pub const REFUSAL: Seconds = 0.5;
