//! Each garden before, during and after its restoration, and the garden's dialogs.

use super::{Scene, change_save, save_at};
use crate::friends::Trail;
use crate::navigation::{Context, Screen};
use crate::progress::gardens::{GARDEN_COUNT, GARDENS};
use crate::progress::{Features, Save};
use crate::resources::Assets;
use crate::screens::garden::{Chapter, GardenMessage, GardenScreen, JobMessage};

/// The cottage's fountain, which has three looks.
const CENTREPIECE: usize = 8;

pub fn scenes() -> Vec<Scene> {
    vec![
        Scene::new("garden", at_stage::<0, 0>),
        Scene::new("garden-half", at_stage::<0, 1>),
        Scene::new("garden-done", at_stage::<0, 2>),
        Scene::new("orchard", at_stage::<1, 0>),
        Scene::new("orchard-half", at_stage::<1, 1>),
        Scene::new("orchard-done", at_stage::<1, 2>),
        Scene::new("mill", at_stage::<2, 0>),
        Scene::new("mill-half", at_stage::<2, 1>),
        Scene::new("mill-done", at_stage::<2, 2>),
        Scene::new("kitchen", at_stage::<3, 0>),
        Scene::new("kitchen-half", at_stage::<3, 1>),
        Scene::new("kitchen-done", at_stage::<3, 2>),
        Scene::new("wood", at_stage::<4, 0>),
        Scene::new("wood-half", at_stage::<4, 1>),
        Scene::new("wood-done", at_stage::<4, 2>),
        Scene::new("garden-job", at_stage::<0, 0>).press(GardenMessage::Job(0)),
        Scene::new("garden-looks", |cx| with_jobs_done(0, 7, cx)).press(GardenMessage::Job(CENTREPIECE)),
        Scene::new("garden-show", |cx| with_jobs_done(0, 2, cx)).press(GardenMessage::Job(2)).press(JobMessage::Pay),
        Scene::new("mill-show", |cx| with_jobs_done(2, 11, cx)).press(GardenMessage::Job(11)).press(JobMessage::Pay),
        Scene::new("garden-extras", with_extras).press(GardenMessage::Job(CENTREPIECE + 1)),
        Scene::new("garden-story", at_stage::<1, 0>).press(Chapter::Garden(1, 0)),
        Scene::new("garden-ending", at_stage::<4, 2>).press(Chapter::Garden(4, 2)),
        Scene::new("garden-album", at_stage::<2, 1>).press(GardenMessage::Album),
        Scene::new("garden-book", at_stage::<2, 1>).press(GardenMessage::StoryBook),
        Scene::new("garden-more", at_stage::<1, 1>).press(GardenMessage::More),
        Scene::new("garden-feature", before_the_map),
    ]
}

/// The save of a player of the campaign who has finished the gardens before this one, done its first `jobs`, and has
/// a few stars over.
pub fn save_in_garden(garden: usize, jobs: usize, assets: &Assets) -> Save {
    let done = |index: usize| if index < garden { GARDENS[index].main_jobs() } else { 0..jobs };
    let stars: u32 = (0..=garden).flat_map(|index| &GARDENS[index].jobs[done(index)]).map(|job| job.stars).sum();
    let level = (stars as usize * 2 / 5 + 3).max(GARDENS[garden].first_level()).min(200);
    let mut save = save_at(Trail::Campaign, level, assets);
    for index in 0..=garden {
        done(index).for_each(|job| save.gardens.do_job(index, job, 0));
        save.gardens.mark_scene_seen(index, save.gardens.scenes_reached(index) - 1);
    }
    save
}

/// `HALVES` is how many halves of the work are done.
fn at_stage<const GARDEN: usize, const HALVES: usize>(cx: &mut Context) -> Box<dyn Screen> {
    with_jobs_done(GARDEN, (GARDENS[GARDEN].main_jobs().len() * HALVES).div_ceil(2), cx)
}

fn with_jobs_done(garden: usize, jobs: usize, cx: &mut Context) -> Box<dyn Screen> {
    let mut save = save_in_garden(garden, jobs, &cx.assets);
    if (garden, jobs) == (0, 0) {
        save.introduced = Features::default();
    }
    cx.account.replace(save);
    Box::new(GardenScreen::new(garden, cx))
}

fn with_extras(cx: &mut Context) -> Box<dyn Screen> {
    at_stage::<{ GARDEN_COUNT - 1 }, 2>(cx);
    Box::new(GardenScreen::new(0, cx))
}

fn before_the_map(cx: &mut Context) -> Box<dyn Screen> {
    let screen = with_jobs_done(0, 3, cx);
    change_save(cx, |save| save.introduced = Features::default());
    screen
}
