//! Who speaks each line of the story, and with what face.

use super::*;
use crate::friends::Trail;
use crate::progress::gardens::{GARDEN_COUNT, SCENES_PER_GARDEN};
use crate::resources::gardens::Actor::{self, Chick, Frog, Host, Keeper, Owl, Pig, Rabbit};
use Face::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Calm,
    Glad,
    Worried,
}

/// A scene's lines, with their speakers.
pub type StoryLines = (&'static [Phrase], &'static [(Actor, Face)]);

/// The story that opens each episode of a trail, and then the one that follows its last level.
pub fn stories(trail: Trail) -> &'static [StoryLines] {
    [&CAMPAIGN[..], &CLASSIC, &[]][trail]
}

/// The scenes of each garden. The first garden opens with the campaign's own first scene, and the last ends the story.
pub const GARDEN_SCENES: [[StoryLines; SCENES_PER_GARDEN as usize]; GARDEN_COUNT] = [
    [
        CAMPAIGN[0],
        (&COTTAGE_HALFWAY, &[(Frog, Glad), (Rabbit, Worried), (Owl, Calm), (Host, Glad)]),
        (&COTTAGE_FINISHED, &[(Chick, Glad), (Pig, Calm), (Owl, Worried), (Host, Glad)]),
    ],
    [
        (&ORCHARD_OPENS, &[(Keeper, Worried), (Pig, Worried), (Host, Calm), (Keeper, Glad)]),
        (&ORCHARD_HALFWAY, &[(Keeper, Glad), (Owl, Calm), (Keeper, Worried), (Pig, Glad)]),
        (&ORCHARD_FINISHED, &[(Keeper, Glad), (Chick, Glad), (Keeper, Worried), (Host, Calm)]),
    ],
    [
        (&MILL_OPENS, &[(Keeper, Worried), (Frog, Worried), (Host, Calm), (Keeper, Glad)]),
        (&MILL_HALFWAY, &[(Keeper, Glad), (Rabbit, Worried), (Keeper, Calm), (Rabbit, Glad)]),
        (&MILL_FINISHED, &[(Keeper, Glad), (Pig, Glad), (Keeper, Calm), (Host, Glad)]),
    ],
    [
        (&KITCHEN_OPENS, &[(Keeper, Calm), (Pig, Worried), (Keeper, Worried), (Host, Glad)]),
        (&KITCHEN_HALFWAY, &[(Keeper, Calm), (Pig, Worried), (Keeper, Glad), (Chick, Glad)]),
        (&KITCHEN_FINISHED, &[(Keeper, Glad), (Owl, Calm), (Keeper, Worried), (Rabbit, Calm)]),
    ],
    [
        (&WOOD_OPENS, &[(Keeper, Calm), (Chick, Worried), (Keeper, Worried), (Host, Calm)]),
        (&WOOD_HALFWAY, &[(Keeper, Calm), (Frog, Glad), (Keeper, Worried), (Owl, Glad)]),
        (&WOOD_FINISHED, &[(Chick, Calm), (Keeper, Glad), (Owl, Glad), (Keeper, Worried), (Host, Glad), (Chick, Glad)]),
    ],
];

const CAMPAIGN: [StoryLines; 11] = [
    (&CAMPAIGN_STORY_1_LINE, &[(Host, Worried), (Owl, Calm), (Pig, Worried), (Chick, Glad)]),
    (&CAMPAIGN_STORY_2_LINE, &[(Rabbit, Worried), (Frog, Calm), (Pig, Glad), (Host, Glad)]),
    (&CAMPAIGN_STORY_3_LINE, &[(Frog, Worried), (Rabbit, Calm), (Chick, Glad), (Owl, Calm)]),
    (&CAMPAIGN_STORY_4_LINE, &[(Owl, Calm), (Chick, Glad), (Pig, Worried), (Host, Calm)]),
    (&CAMPAIGN_STORY_5_LINE, &[(Rabbit, Worried), (Frog, Glad), (Pig, Glad), (Chick, Calm)]),
    (&CAMPAIGN_STORY_6_LINE, &[(Host, Worried), (Owl, Worried), (Rabbit, Calm), (Frog, Glad)]),
    (&CAMPAIGN_STORY_7_LINE, &[(Pig, Glad), (Chick, Glad), (Owl, Calm), (Pig, Calm)]),
    (&CAMPAIGN_STORY_8_LINE, &[(Rabbit, Worried), (Host, Glad), (Chick, Worried), (Rabbit, Calm)]),
    (&CAMPAIGN_STORY_9_LINE, &[(Frog, Worried), (Host, Calm), (Pig, Glad), (Owl, Worried)]),
    (&CAMPAIGN_STORY_10_LINE, &[(Chick, Worried), (Owl, Calm), (Rabbit, Calm), (Host, Glad)]),
    (&CAMPAIGN_STORY_11_LINE, &[(Pig, Worried), (Owl, Calm), (Chick, Glad), (Host, Glad)]),
];

const CLASSIC: [StoryLines; 7] = [
    (&STORY_1_LINE, &[(Frog, Glad), (Pig, Glad), (Owl, Calm), (Chick, Glad)]),
    (&STORY_2_LINE, &[(Rabbit, Worried), (Host, Calm), (Frog, Calm), (Pig, Worried)]),
    (&STORY_3_LINE, &[(Frog, Glad), (Owl, Calm), (Chick, Glad), (Rabbit, Worried)]),
    (&STORY_4_LINE, &[(Chick, Glad), (Pig, Glad), (Rabbit, Worried), (Host, Calm)]),
    (&STORY_5_LINE, &[(Host, Glad), (Frog, Worried), (Pig, Calm), (Owl, Glad)]),
    (&STORY_6_LINE, &[(Chick, Worried), (Host, Calm), (Owl, Calm), (Rabbit, Worried)]),
    (&STORY_7_LINE, &[(Chick, Glad), (Owl, Calm), (Pig, Glad), (Frog, Glad)]),
];
