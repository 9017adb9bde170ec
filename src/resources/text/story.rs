//! Who speaks each line of the story.

use super::*;
use crate::friends::Trail;
use crate::rules::match3::Color::{self, A as Frog, B as Chick, C as Owl, D as Pig, E as Fox, F as Rabbit};

/// A story's lines, with their speakers.
pub type StoryLines = (&'static [Phrase], &'static [Color]);

/// The story that opens each episode of a trail, and then the one that follows its last level.
pub fn stories(trail: Trail) -> &'static [StoryLines] {
    [&CAMPAIGN[..], &CLASSIC, &[]][trail]
}

const CAMPAIGN: [StoryLines; 11] = [
    (&CAMPAIGN_STORY_1_LINE, &[Fox, Owl, Pig, Chick]),
    (&CAMPAIGN_STORY_2_LINE, &[Rabbit, Frog, Pig, Fox]),
    (&CAMPAIGN_STORY_3_LINE, &[Frog, Rabbit, Chick, Owl]),
    (&CAMPAIGN_STORY_4_LINE, &[Owl, Chick, Pig, Fox]),
    (&CAMPAIGN_STORY_5_LINE, &[Rabbit, Frog, Pig, Chick]),
    (&CAMPAIGN_STORY_6_LINE, &[Fox, Owl, Rabbit, Frog]),
    (&CAMPAIGN_STORY_7_LINE, &[Pig, Chick, Owl, Pig]),
    (&CAMPAIGN_STORY_8_LINE, &[Rabbit, Fox, Chick, Rabbit]),
    (&CAMPAIGN_STORY_9_LINE, &[Frog, Fox, Pig, Owl]),
    (&CAMPAIGN_STORY_10_LINE, &[Chick, Owl, Rabbit, Fox]),
    (&CAMPAIGN_STORY_11_LINE, &[Pig, Owl, Chick, Fox]),
];

const CLASSIC: [StoryLines; 7] = [
    (&STORY_1_LINE, &[Frog, Pig, Owl, Chick]),
    (&STORY_2_LINE, &[Rabbit, Fox, Frog, Pig]),
    (&STORY_3_LINE, &[Frog, Owl, Chick, Rabbit]),
    (&STORY_4_LINE, &[Chick, Pig, Rabbit, Fox]),
    (&STORY_5_LINE, &[Fox, Frog, Pig, Owl]),
    (&STORY_6_LINE, &[Chick, Fox, Owl, Rabbit]),
    (&STORY_7_LINE, &[Chick, Owl, Pig, Frog]),
];
