//! The story's chapters in their order, and the dialog from which any that has been reached is seen again.

use crate::engine::{Rect, TextStyle};
use crate::friends::Trail;
use crate::navigation::{Context, Dialog, Layer, Nav};
use crate::progress::gardens::{GARDENS, SCENES_PER_GARDEN};
use crate::progress::{Account, Save};
use crate::resources::gardens::LAYOUTS;
use crate::resources::text::{self, StoryLines};
use crate::resources::{Art, Localize};
use crate::ui::{AnyMessage, Message, Painter, Panel, ScrollList, palette};
use crate::views::row_well;
use glam::{Vec2, vec2};

const ROW: f32 = 164.0;
const MOST_ROWS_IN_VIEW: f32 = 6.5;

/// As a message, it asks the garden to act it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    /// The scene that opens an episode of the campaign, from 0, or follows the last.
    Episode(usize),
    /// A garden, and one of its scenes.
    Garden(usize, u8),
}

impl Message for Chapter {}

impl Chapter {
    /// Each garden's scenes follow those of the episodes that are played while it is restored.
    pub fn all() -> Vec<Self> {
        let (mut chapters, episodes) = (Vec::new(), text::stories(Trail::Campaign).len());
        for (garden, first) in GARDENS.iter().map(|garden| garden.episode - 1).enumerate() {
            let end = GARDENS.get(garden + 1).map_or(episodes, |next| next.episode - 1);
            let middle = (first + 1).midpoint(end + 1).min(end);
            // The first garden's opening is the first episode's.
            chapters.extend((garden > 0).then_some(Self::Episode(first)));
            for (scene, following) in (0..SCENES_PER_GARDEN).zip([first + 1..middle, middle..end, 0..0]) {
                chapters.push(Self::Garden(garden, scene));
                chapters.extend(following.map(Self::Episode));
            }
        }
        chapters
    }

    pub fn script(self) -> StoryLines {
        match self {
            Self::Episode(episode) => {
                text::stories(Trail::Campaign)[episode.min(text::stories(Trail::Campaign).len() - 1)]
            }
            Self::Garden(garden, scene) => text::GARDEN_SCENES[garden][usize::from(scene)],
        }
    }

    pub fn mark_seen(self, account: &mut Account) {
        match self {
            Self::Episode(episode) => account.mark_story_seen(Trail::Campaign, episode),
            Self::Garden(garden, scene) => account.mark_garden_scene_seen(garden, scene),
        }
    }

    fn is_seen(self, save: &Save) -> bool {
        match self {
            Self::Episode(episode) => episode < save.saga[Trail::Campaign].stories_seen,
            Self::Garden(garden, scene) => {
                save.is_garden_open(garden)
                    && scene < save.gardens.scene_due(garden).unwrap_or(save.gardens.scenes_reached(garden))
            }
        }
    }
}

pub struct StoryBook {
    chapters: Vec<Chapter>,
    list: ScrollList,
}

impl Default for StoryBook {
    fn default() -> Self {
        Self { chapters: Vec::new(), list: ScrollList::new(ROW, 0.0) }
    }
}

impl StoryBook {
    fn height(&self) -> f32 {
        ROW * (self.chapters.len() as f32).clamp(1.0, MOST_ROWS_IN_VIEW)
    }
}

fn draw_row(painter: &mut Painter, chapter: Chapter, row: Rect) {
    let is_last = |episode: usize| episode + 1 == text::stories(Trail::Campaign).len();
    let (name, number) = match chapter {
        Chapter::Garden(garden, _) => (LAYOUTS[garden].name, 0),
        Chapter::Episode(episode) if is_last(episode) => (text::STORY_THE_SUMMIT, 0),
        Chapter::Episode(episode) => (text::EPISODE_NAME[Trail::Campaign.scenery(episode)], episode + 1),
    };
    let (scenes, episode) =
        ([text::STORY_ARRIVING, text::STORY_HALFWAY, text::STORY_IN_BLOOM], text::Episode { number });
    let note: &dyn Localize = match chapter {
        Chapter::Garden(_, scene) => &scenes[usize::from(scene)],
        Chapter::Episode(_) if number == 0 => &text::TRAIL_CAMPAIGN,
        Chapter::Episode(_) => &episode,
    };
    painter.button(chapter, name, row, |painter| {
        let row = Rect::around(Vec2::ZERO, row.size());
        row_well(painter, row);
        painter.art(Art::RoundBlue, vec2(row.max.x - 80.0, 2.0), 108.0);
        painter.art(Art::IconPlay, vec2(row.max.x - 77.0, -2.0), 56.0);
        painter.text(name, vec2(row.min.x + 36.0, -26.0), TextStyle::new(52.0, palette::TEXT).left().within(560.0));
        painter.text(note, vec2(row.min.x + 36.0, 34.0), TextStyle::new(40.0, palette::SOFT_TEXT).left().within(560.0));
    });
}

impl Dialog for StoryBook {
    fn layout(&self, panel: &mut Panel) {
        panel.title(Art::PillBlue, text::THE_STORY);
        panel.gap(16.0);
        panel.row(self.height(), |painter, area| {
            self.list.draw(painter, area, |painter, index, row| draw_row(painter, self.chapters[index], row));
            self.list.draw_thumb(painter, Rect::new(area.max.x + 16.0, area.min.y + 50.0, 0.0, area.size().y - 100.0));
        });
        panel.gap(40.0);
        panel.close_button(Nav::Close);
    }
}

impl Layer for StoryBook {
    /// The scene is acted in the garden, so the book makes way.
    fn on_message(&mut self, message: &AnyMessage, cx: &mut Context) -> bool {
        if message.get::<Chapter>().is_some() {
            cx.close();
        }
        false
    }

    fn refresh(&mut self, cx: &Context) {
        self.chapters = Chapter::all().into_iter().filter(|chapter| chapter.is_seen(cx.save())).collect();
        self.list.set_size(self.chapters.len(), self.height(), cx.now());
    }

    fn scroll_list(&mut self) -> Option<(&mut ScrollList, f32)> {
        Some((&mut self.list, 1.0))
    }
}
