//! A casual player's way through the whole campaign, with no booster, side game or friend.

use crate::player::*;
use hedgerow::friends::Trail;
use hedgerow::playtest::{Bot, BotPlayer, DealSearch};
use hedgerow::progress::gardens::GARDEN_COUNT;
use hedgerow::progress::{Attempt, Item, Mode, Save, prices};
use hedgerow::rules::Rng;
use hedgerow::rules::match3::{Action, Level, Replay, Status};

/// A fair deal, played by a `greedy` that guesses at the refills differently from the one that proved it.
fn attempt(level: &Level, seeds: &mut Rng) -> Replay {
    let seed = DealSearch::new(level, seeds.next_u64()).work(level, |_| true).unwrap().seed;
    let (mut replay, mut bot) = (Replay::new(level.clone(), seed), BotPlayer::new(Bot::Greedy, seeds.next_u64()));
    let mut game = replay.start();
    while let Some(swap) = bot.choose(level, &game) {
        let thinking = game.milliseconds_left(level).map(|_| Action::Wait { milliseconds: 2000 });
        for action in thinking.into_iter().chain([swap]) {
            game.play(level, action);
            replay.actions.push(action);
        }
    }
    replay
}

/// The first main job that is on offer, if it can be paid for.
fn next_job(save: &Save) -> Option<(usize, usize)> {
    let garden = (0..GARDEN_COUNT).find(|&garden| !save.gardens.is_finished(garden))?;
    let job = save.gardens.offers(garden).next()?;
    save.can_do_job(garden, job, 0, &LOADED.assets.trails).then_some((garden, job))
}

#[test]
fn a_greedy_player_affords_a_booster_and_a_job_every_few_levels_and_finishes_the_gardens_with_the_campaign() {
    let campaign = &LOADED.assets.trails[Trail::Campaign];
    for player in 0..5 {
        let (mut save, mut seeds) = (Save::new(player), Rng::new(player));
        let (mut wanted, mut bought_at, mut tries) = (Item::NAMED.into_iter().cycle().peekable(), vec![0], Vec::new());
        let (mut jobs_after, mut finished_after) = (Vec::new(), Vec::new());
        let mut found = 0;
        for (number, level) in (1..).zip(campaign.levels()) {
            assert!(
                !save.saga.is_at_gate(&LOADED.assets.trails) || save.open_gate(),
                "player {player} is stuck before level {number}"
            );
            assert_eq!(save.saga.place(&LOADED.assets.trails), Trail::Campaign.at(number));
            let mut games = (1..=40).map(|count| (count, attempt(level, &mut seeds)));
            let (count, game) = games.find(|(_, game)| game.end().status() == Status::Won).expect("it is won unaided");
            save.wallet += save.saga.win(&Attempt::new(game, Mode::Saga)).prize;
            found += save.open_chests(&LOADED.assets.trails).items().map(|(_, count)| count).sum::<u32>();
            tries.push(count);
            while let Some((garden, job)) = next_job(&save) {
                save.do_job(garden, job, 0);
                jobs_after.push(number);
                finished_after.extend(save.gardens.is_finished(garden).then_some(number));
            }
            // Every coin is spent as soon as it can be, so none is left to help with a gate.
            while wanted.next_if(|&(_, item)| save.buy(item)).is_some() {
                bought_at.push(number);
            }
        }
        let (bought, longest_wait) =
            (bought_at.len() - 1, bought_at.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap());
        println!(
            "player {player}: {bought} boosters, at most {longest_wait} levels apart, and {found} from chests; {} stars; {} games, at most {} a level; {:?} left",
            save.saga.stars(),
            tries.iter().sum::<u32>(),
            tries.iter().max().unwrap(),
            save.wallet,
        );
        let gaps: Vec<usize> = jobs_after.windows(2).map(|pair| pair[1] - pair[0]).collect();
        println!("  gardens finished after levels {finished_after:?}; levels between jobs: {gaps:?}");
        assert!(jobs_after[0] == 1 && gaps[..5].iter().all(|&gap| gap <= 2) && gaps.iter().all(|&gap| gap <= 8));
        assert_eq!((finished_after.len(), finished_after.last()), (GARDEN_COUNT, Some(&200)));
        assert!((55..=85).contains(&bought) && longest_wait <= 6 && found == 30);
    }
}

#[test]
fn one_star_on_every_level_is_enough_for_every_gate() {
    for (trail, levels, gates) in [(Trail::Campaign, 200, 9), (Trail::Classic, 120, 5)] {
        let (mut save, mut seeds) = (Save::new(0), Rng::new(0));
        save.saga.trail = trail;
        for level in LOADED.assets.trails[trail].levels() {
            assert!(!save.saga.is_at_gate(&LOADED.assets.trails) || save.open_gate());
            let proof = DealSearch::new(level, seeds.next_u64()).work(level, |_| true).unwrap();
            save.saga.show_solution(level, proof.seed);
            save.wallet += save.saga.win(&Attempt::new(proof, Mode::Saga)).prize;
        }
        assert_eq!((save.saga.stars(), save.saga[trail].gates_open), (levels, gates));
    }
}

#[test]
fn a_player_with_nothing_left_can_earn_a_gate_by_playing_level_1() {
    let (mut save, mut wins) = (Save::new(0), 0);
    let proof = DealSearch::new(level(1), 0).work(level(1), |_| true).unwrap();
    while !save.open_gate() {
        save.wallet += save.saga.win(&Attempt::new(proof.clone(), Mode::Saga)).prize;
        save.buy_gems();
        wins += 1;
        assert!(wins <= prices::KEYS_PER_GATE * prices::GEMS_PER_KEY * 3);
    }
}
