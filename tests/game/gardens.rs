//! The gardens: paying for jobs, their shows, the story, and the features that arrive one at a time.

use crate::player::*;
use glam::vec2;
use hedgerow::app::scenes::{save_at, save_in_garden};
use hedgerow::app::{App, StartScreen};
use hedgerow::engine::Key;
use hedgerow::friends::Trail;
use hedgerow::navigation::{Arrival, Nav, Route};
use hedgerow::progress::gardens::{EXTRA_LOOK, GARDEN_COUNT, GARDENS};
use hedgerow::progress::honeycomb::PuzzleId;
use hedgerow::progress::{Feature, Features, Save, prices};
use hedgerow::resources::gardens::{LAYOUTS, Subject};
use hedgerow::resources::{Sound, Tune, text};
use hedgerow::rules::match3::Status;
use hedgerow::screens::garden::{Chapter, Cutscene, GardenMessage, GardenScreen, Introduction, JobMessage};
use hedgerow::screens::map::MapScreen;
use hedgerow::screens::match3::{LevelCard, Match3Screen};
use hedgerow::screens::settings::SettingsMessage;
use hedgerow::views::{Ending, GameMessage, NextLine};

const BENCH: usize = 6;
const COTTAGE: usize = 9;

fn in_garden(garden: usize, jobs: usize) -> Save {
    save_in_garden(garden, jobs, &LOADED.assets)
}

fn all_finished() -> Save {
    in_garden(GARDEN_COUNT - 1, GARDENS[GARDEN_COUNT - 1].main_jobs().len())
}

fn garden(app: &App) -> &GardenScreen {
    app.showing().expect("the garden is not on the screen")
}

/// The jobs that have a bubble.
fn bubbles(player: &Player) -> Vec<usize> {
    (0..16).filter(|&job| player.sees(GardenMessage::Job(job))).collect()
}

fn do_job(player: &mut Player, job: usize) {
    player.press(GardenMessage::Job(job));
    player.press(JobMessage::Pay);
    player.wait_while(|app| garden(app).is_changing());
    player.wait(0.4);
}

/// Reads every scene and closes every other dialog, until the garden is left alone. Returns the number of lines read.
fn hear_out(player: &mut Player) -> usize {
    let mut lines = 0;
    loop {
        player.wait(4.5);
        if player.sees(GardenMessage::Play) {
            return lines;
        }
        while player.sees(NextLine) {
            player.press(NextLine);
            lines += 1;
        }
        if player.sees(Nav::Close) && !player.sees(NextLine) {
            player.press(Nav::Close);
        }
    }
}

#[test]
fn a_new_player_finishes_the_first_garden_by_touch_alone() {
    let (mut player, trails) = (Player::launching(&Save::new(0)), &LOADED.assets.trails);
    let (mut lines, mut jobs_after, mut features) = (0, Vec::new(), Vec::new());
    while !player.save().gardens.is_finished(0) {
        if player.app.showing::<Match3Screen>().is_none() {
            player.press(GardenMessage::Play);
            if player.app.showing::<LevelCard>().is_none() {
                player.wait(1.0);
                player.press(hedgerow::screens::map::OpenGate);
                player.press(hedgerow::views::Confirm);
                player.wait(3.0);
                player.press(Nav::Close);
                player.wait(2.0);
            }
            player.wait_while(|app| !app.takes_presses());
            player.press_labelled("Play");
        }
        player.settle();
        let proof = player.app.play().attempt().solution.clone().expect("the deal is proven");
        player.follow(&proof);
        assert_eq!(player.app.play().game().status(), Status::Won);
        let level = player.save().saga[Trail::Campaign].furthest_win(&trails[Trail::Campaign]);
        assert!(level <= 24, "the first garden takes too long: {jobs_after:?}");
        let is_offered = player.sees(Route::Home(Arrival::Current));
        assert_eq!(is_offered, player.save().has_garden_news(trails), "after level {level}");
        if is_offered {
            player.press(Route::Home(Arrival::Current))
        } else {
            player.press(Nav::Leave)
        }
        loop {
            lines += hear_out(&mut player);
            let can_pay = |&job: &usize| player.save().can_do_job(0, job, 0, trails);
            let Some(job) = bubbles(&player).into_iter().find(can_pay) else { break };
            do_job(&mut player, job);
            jobs_after.push(level);
        }
        features.push(Feature::NAMED.iter().filter(|(_, it)| player.save().features().contains(*it)).count());
        assert!(player.app.button_nodes().len() <= 12);
    }
    assert!(jobs_after[0] == 1 && jobs_after[..5].windows(2).all(|pair| pair[1] - pair[0] <= 2), "{jobs_after:?}");
    assert_eq!(lines, text::GARDEN_SCENES[0].iter().map(|(lines, _)| lines.len()).sum::<usize>());
    assert!(features[0] == 0 && features.windows(2).all(|pair| pair[1] - pair[0] <= 1), "{features:?}");
    assert!(features[features.len() - 1] >= 4, "{features:?}");
    let relaunched = Player::launching(player.save());
    assert!(garden(&relaunched.app).garden() == 0 && relaunched.save().gardens == player.save().gardens);
}

#[test]
fn spending_takes_two_presses_and_no_star_from_a_level_a_gate_or_a_key() {
    let before = in_garden(0, 3);
    let mut player = Player::launching(&before);
    assert_eq!(bubbles(&player), [3, 4, 5]);
    player.press(GardenMessage::Job(3));
    player.keys(&[Key::Enter]);
    assert_eq!(player.save().gardens, before.gardens);
    player.press(JobMessage::Pay);
    assert_eq!(player.save().stars_to_spend(), before.stars_to_spend() - GARDENS[0].jobs[3].stars);
    assert_eq!((&player.save().saga, player.save().wallet), (&before.saga, before.wallet));
}

#[test]
fn a_job_that_cannot_be_paid_for_says_how_many_stars_are_missing_and_offers_a_level() {
    let mut save = save_at(Trail::Campaign, 2, &LOADED.assets);
    (0..2).for_each(|job| save.gardens.do_job(0, job, 0));
    let short = GARDENS[0].jobs[3].stars - save.stars_to_spend();
    let mut player = Player::launching(&save);
    hear_out(&mut player);
    player.press(GardenMessage::Job(3));
    assert!(player.reads(text::GardenStarsShort { stars: short }) && !player.sees(JobMessage::Pay));
    player.app.send(JobMessage::Pay);
    assert_eq!(player.save().gardens, save.gardens);
    player.wait(1.0);
    player.press(GardenMessage::Job(3));
    player.press(JobMessage::Play);
    assert!(player.app.showing::<LevelCard>().is_some());
}

#[test]
fn a_look_is_chosen_with_the_job_and_changed_later_for_nothing() {
    let mut player = Player::launching(&in_garden(0, BENCH));
    player.press(GardenMessage::Job(BENCH));
    player.press(JobMessage::Look(2));
    assert!(!player.save().gardens[0].is_done(BENCH) && !player.sees(JobMessage::Look(EXTRA_LOOK)));
    player.press(JobMessage::Pay);
    hear_out(&mut player);
    let stars = player.save().stars_to_spend();
    assert_eq!(player.save().gardens[0].look(BENCH), 2);
    player.press(GardenMessage::Looks);
    assert_eq!(bubbles(&player), [BENCH]);
    player.press(GardenMessage::Job(BENCH));
    player.press(JobMessage::Look(1));
    let saved = Player::launching(player.save()).save().clone();
    assert_eq!((saved.gardens[0].look(BENCH), saved.stars_to_spend()), (1, stars));
}

#[test]
fn a_show_has_its_sounds_takes_a_few_seconds_and_is_hurried_by_a_touch() {
    let length = |hurries: bool| {
        let mut player = Player::launching(&in_garden(0, 2));
        player.press(GardenMessage::Job(2));
        player.press(JobMessage::Pay);
        if hurries {
            player.tap_at(vec2(270.0, 500.0));
        }
        let seconds = player.wait_while(|app| garden(app).is_changing());
        let heard = |sound: Sound| player.heard.iter().any(|(_, note)| note.sample == sound as usize);
        assert!([Sound::Gather, Sound::Crate, Sound::Praise, Sound::Twinkle].into_iter().all(heard));
        assert!(player.reads(LAYOUTS[0].jobs[2].quip));
        seconds
    };
    let (whole, hurried) = (length(false), length(true));
    assert!((2.0..4.0).contains(&whole) && hurried < whole - 1.0, "{whole} and {hurried}");
}

#[test]
fn every_garden_has_three_choices_of_looks_water_that_moves_animals_extras_and_its_own_tune() {
    for (index, (rules, layout)) in GARDENS.iter().zip(&LAYOUTS).enumerate() {
        let main_jobs = &rules.jobs[rules.main_jobs()];
        assert!((9..=12).contains(&main_jobs.len()) && rules.jobs.len() > main_jobs.len(), "{}", rules.id);
        assert!(main_jobs.iter().filter(|job| job.looks.len() >= 3).count() >= 3, "{}", rules.id);
        assert!(layout.parts.iter().filter(|part| matches!(part.subject, Subject::Animal(_))).count() >= 4);
        let mut player = Player::launching(&all_finished());
        player.app.send(Route::Garden(index));
        player.wait(2.0);
        let earlier = player.batch.sprites().to_vec();
        player.wait(0.3);
        let moved = earlier.iter().zip(player.batch.sprites()).filter(|(a, b)| a.bounds() != b.bounds()).count();
        assert!(moved >= 10, "{moved} sprites move in {}", rules.id);
        assert_eq!(player.app.tune(), [Tune::Cottage, Tune::Orchard, Tune::Mill, Tune::Kitchen, Tune::Wood][index]);
    }
}

#[test]
fn an_animal_answers_a_touch_and_so_does_a_finished_job() {
    let cottage = StartScreen::InGame(Box::new(|cx| Box::new(GardenScreen::new(0, cx))));
    let mut player = Player::of(app_with(in_garden(0, 10), cottage));
    player.wait(2.0);
    let mut touch = |x: f32, y: f32| {
        player.heard.clear();
        // The phone is half as wide as the scene, and shows all of its height.
        player.tap_at(vec2(x, y) / 2.0);
        player.wait(1.0);
        (player.heard.iter().map(|(_, note)| note.sample).collect::<Vec<_>>(), bubbles(&player))
    };
    let animal = LAYOUTS[0].parts.iter().find(|part| matches!(part.subject, Subject::Animal(_))).unwrap();
    assert_eq!(touch(animal.x.into(), f32::from(animal.y) - 30.0), (vec![Sound::Chirp as usize], vec![]));
    assert_eq!(touch(760.0, 620.0), (vec![Sound::Wand as usize], vec![COTTAGE]));
}

#[test]
fn later_gardens_wait_for_the_campaign_however_many_stars_there_are() {
    let trails = &LOADED.assets.trails;
    let mut save = save_at(Trail::Classic, 120, &LOADED.assets);
    GARDENS[0].main_jobs().for_each(|job| save.gardens.do_job(0, job, 0));
    assert!(save.stars_to_spend() > 100 && !save.is_garden_open(1) && !save.can_do_job(1, 0, 0, trails));
    let mut player = Player::launching(&save);
    hear_out(&mut player);
    player.press(GardenMessage::NextGarden);
    assert_eq!((garden(&player.app).garden(), player.app.toast_text()), (0, Some("Opens at campaign level 21")));
    save.saga[Trail::Campaign].gates_open = 9;
    assert_eq!(
        (0..GARDEN_COUNT).map(|garden| save.is_garden_open(garden)).collect::<Vec<_>>(),
        [true, true, false, false, false]
    );

    let last = GARDENS[GARDEN_COUNT - 1].main_jobs().len() - 1;
    let nearly = in_garden(GARDEN_COUNT - 1, last);
    assert!(nearly.stars_to_spend() >= GARDENS[GARDEN_COUNT - 1].jobs[last].stars);
    assert_eq!(nearly.level_awaited(GARDEN_COUNT - 1, last, trails), Some(200));
    assert!(!nearly.can_do_job(GARDEN_COUNT - 1, last, 0, trails));
}

#[test]
fn a_finished_garden_that_loses_a_job_to_damage_stays_finished_and_pays_no_second_chest() {
    let damaged = in_garden(1, 0).to_json().replace("\"oak\"", "\"oka\"");
    let file = hedgerow::progress::SaveFile::from_json(damaged.as_bytes()).unwrap();
    assert!(file.salvage.dropped.len() == 1 && file.save.gardens.is_finished(0));
}

#[test]
fn the_side_games_stars_count() {
    let mut save = Save::new(0);
    save.honeycomb.win(PuzzleId { world: 0, index: 0 }, 3);
    save.lanes.win(1);
    assert_eq!(save.stars_to_spend(), 4);
}

#[test]
fn a_finished_garden_is_visited_from_the_album_and_after_the_fifth_it_sells_extras() {
    let mut player = Player::launching(&in_garden(1, 3));
    player.press(GardenMessage::Album);
    player.press(Route::Garden(2));
    assert_eq!(garden(&player.app).garden(), 1);
    player.press(Route::Garden(0));
    assert_eq!((garden(&player.app).garden(), bubbles(&player)), (0, vec![]));

    let mut player = Player::launching(&all_finished());
    player.app.send(Route::Garden(0));
    player.wait(1.0);
    let (stars, extra) = (player.save().stars_to_spend(), GARDENS[0].main_jobs().end);
    do_job(&mut player, extra);
    player.press(GardenMessage::Looks);
    player.press(GardenMessage::Job(COTTAGE));
    player.press(JobMessage::Look(EXTRA_LOOK));
    player.press(JobMessage::Pay);
    let mut saved = Player::launching(player.save());
    let left = stars - GARDENS[0].jobs[extra].stars - prices::EXTRA_LOOK_STARS;
    assert_eq!((saved.save().gardens[0].look(COTTAGE), saved.save().stars_to_spend()), (EXTRA_LOOK, left));
    assert!(saved.app.cx.account.do_job(0, COTTAGE, 0));
    assert_eq!(Player::launching(saved.save()).save().job_price(0, COTTAGE, EXTRA_LOOK), Some(0));
}

#[test]
fn a_veteran_spends_spare_stars_on_the_first_gardens_extras_and_keeps_enough_for_the_second() {
    let extra = GARDENS[0].main_jobs().end;
    let orchard: u32 = GARDENS[1].main_jobs().map(|job| GARDENS[1].jobs[job].stars).sum();
    let with_first_garden = |mut save: Save| {
        GARDENS[0].main_jobs().for_each(|job| save.do_job(0, job, 0));
        save.gardens.mark_scene_seen(0, 2);
        save
    };
    let mut player = Player::launching(&with_first_garden(classic_save(120)));
    do_job(&mut player, extra);
    assert!(player.save().gardens[0].is_done(extra) && !player.save().is_garden_open(1));

    let mut has_bought = Vec::new();
    for reached in [30, 50, 60, 70, 80, 100] {
        let mut save = with_first_garden(classic_save(reached));
        let kept = save.stars_to_spend().min(orchard);
        for job in extra..GARDENS[0].jobs.len() {
            if save.can_do_job(0, job, 0, &LOADED.assets.trails) {
                save.do_job(0, job, 0);
            }
        }
        assert!(save.stars_to_spend() >= kept, "at level {reached}");
        has_bought.push(save.gardens[0].is_done(extra));
    }
    assert_eq!((has_bought[0], has_bought[5]), (false, true));
}

#[test]
fn a_scene_can_be_skipped_is_not_shown_twice_and_is_seen_again_from_the_book() {
    let mut player = Player::launching(&in_garden(0, 4));
    do_job(&mut player, 4);
    player.wait_while(|app| app.showing::<Cutscene>().is_none());
    player.press(Nav::Close);
    let mut player = Player::launching(player.save());
    assert_eq!(hear_out(&mut player), 0);
    player.press(GardenMessage::Album);
    player.press(GardenMessage::StoryBook);
    assert!(
        player.sees(Chapter::Garden(0, 0)) && !player.sees(Chapter::Garden(0, 2)) && !player.sees(Chapter::Episode(1))
    );
    player.press(Chapter::Garden(0, 1));
    assert!(player.reads(text::COTTAGE_HALFWAY[0]));
    assert_eq!(hear_out(&mut player), text::COTTAGE_HALFWAY.len());
}

#[test]
fn the_story_has_every_episode_and_scene_once_and_ends_in_the_last_garden() {
    let chapters = Chapter::all();
    let episodes: Vec<_> =
        chapters.iter().filter_map(|it| if let Chapter::Episode(n) = it { Some(*n) } else { None }).collect();
    assert_eq!(episodes, (1..=10).collect::<Vec<_>>());
    assert_eq!((chapters.len(), chapters[0], chapters[24]), (25, Chapter::Garden(0, 0), Chapter::Garden(4, 2)));
    for (lines, speakers) in chapters.into_iter().map(Chapter::script) {
        assert_eq!(lines.len(), speakers.len());
    }
}

#[test]
fn the_large_button_follows_the_trail_last_played_then_the_campaign_and_then_the_wilds() {
    let label = |save: &Save| {
        let mut player = Player::launching(save);
        hear_out(&mut player);
        let area = player.app.button_area(GardenMessage::Play).unwrap();
        player.app.button_nodes().into_iter().find(|node| node.area == area).unwrap().label
    };
    assert_eq!(label(&classic_save(7)), "Classic 7");
    assert_eq!(label(&classic_save(121)), "Level 1");
    assert_eq!(label(&save_at(Trail::Campaign, 201, &LOADED.assets)), "Wild 1");
}

#[test]
fn next_takes_two_taps_before_there_is_a_map() {
    let mut save = save_at(Trail::Campaign, 2, &LOADED.assets);
    save.introduced = Features::default();
    let win = hedgerow::playtest::stored_proofs(campaign_level(2)).next().unwrap();
    let mut player = Player::of(app_with(save, in_saga(win)));
    player.wait_while(|app| app.showing::<Ending>().is_none());
    player.press(GameMessage::Next);
    assert!(player.app.showing::<MapScreen>().is_none() && player.reads(text::Level { number: 3 }));
    player.press_labelled("Play");
    assert!(player.app.play().level() == campaign_level(3));
}

#[test]
fn fox_introduces_one_feature_in_a_visit_and_settings_opens_them_all() {
    let mut save = in_garden(1, 6);
    save.introduced = Features::default();
    let mut player = Player::launching(&save);
    player.wait(1.0);
    assert!(player.app.showing::<Introduction>().is_some() && player.reads(text::ABOUT_FEATURE[0]));
    player.press(Nav::Close);
    player.wait(2.0);
    assert!(player.sees(Route::Map(Arrival::Current)) && !player.sees(GardenMessage::More));
    player.press(Route::Map(Arrival::Current));
    assert!(!player.sees(Route::Honeycomb) && !player.sees(Route::Trails));
    player.press(Route::Settings);
    player.app.wheel(1e6);
    player.wait(1.0);
    player.press(SettingsMessage::OpenEverything);
    player.press(Nav::Close);
    assert!(
        [Route::Honeycomb, Route::Lanes, Route::Modes, Route::MyLevels, Route::Friends, Route::Trails]
            .into_iter()
            .all(|it| player.sees(it))
    );
}

#[test]
fn a_save_of_the_first_release_has_every_feature_and_all_its_stars_to_spend() {
    let save = Save::from_json(&std::fs::read("tests/data/saves/format-1.json").unwrap()).unwrap();
    let player = Player::of(app_with(save, StartScreen::Saved));
    let save = player.save();
    assert_eq!(save.features(), Features::ALL);
    assert!(save.saga.stars() > 0 && save.stars_to_spend() >= save.saga.stars() + save.honeycomb.all_stars());
    assert_eq!(save.started_over().features(), Features::ALL);
}

#[test]
fn a_page_whose_gardens_have_not_arrived_uses_the_map() {
    let mut player = Player::launching(&in_garden(0, 3));
    player.app.cx.has_garden_art = false;
    player.app.send(Route::Home(Arrival::Current));
    player.wait(1.0);
    player.press_labelled("Garden");
    assert!(player.app.showing::<MapScreen>().is_some() && player.app.toast_text().is_some());
    player.app.cx.has_garden_art = true;
    player.press_labelled("Garden");
    assert_eq!(garden(&player.app).garden(), 0);
}

#[test]
fn the_buttons_wait_for_the_scene_or_the_chest_that_a_job_brings() {
    for (jobs_done, job) in [(4, 4), (9, COTTAGE)] {
        let mut save = in_garden(0, jobs_done);
        save.saga = save_at(Trail::Campaign, 40, &LOADED.assets).saga;
        let mut player = Player::launching(&save);
        hear_out(&mut player);
        do_job(&mut player, job);
        assert!(!player.sees(GardenMessage::Play) && bubbles(&player).is_empty() && !player.sees(NextLine));
        assert!(hear_out(&mut player) > 0);
    }
}

#[test]
fn a_levels_card_says_nothing_of_friends_until_fox_has() {
    for (level, has_friends) in [(2, false), (20, true)] {
        let mut save = save_at(Trail::Campaign, level, &LOADED.assets);
        save.introduced = if has_friends { Features::ALL } else { Features::default() };
        let mut player = Player::launching(&save);
        hear_out(&mut player);
        player.press(GardenMessage::Play);
        assert!(player.app.showing::<LevelCard>().is_some());
        assert_eq!(player.reads(text::FRIENDS_TITLE), has_friends);
    }
}
