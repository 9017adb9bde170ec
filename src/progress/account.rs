//! The only way for a screen to change the save. Every price is charged and every prize is paid here.

use super::honeycomb::{HoneycombLevels, PuzzleId, SavedPuzzle};
use super::lanes::LanesLevels;
use super::my_levels::MyLevels;
use super::{
    Ancestry, Attempt, Balance, Feature, Gift, Item, LastScreen, Mode, OtherCopy, PlayerRole, Save, Settings, Tool,
    Wallet, prices,
};
use crate::friends::{CardError, ImportSummary, LevelKey, Profile, Trail, Trails};
use crate::rules::{honeycomb, lanes, match3};
use std::sync::Arc;

/// The save in use. All that changes in answer to one input is written together, so a crash cannot keep a move
/// without the booster that it spent or the prize that it won.
pub struct Account {
    save: Save,
    revision: u64,
    /// The balance that the save would have without this launch's own play.
    opening_balance: Balance,
    trails: Trails,
    puzzle_order: Arc<[u32]>,
    lanes_order: Arc<[u32]>,
}

/// What is written to the save's file.
pub struct SaveSnapshot {
    pub save: Save,
    /// What this launch has gained and spent in that game, without what it has merged in.
    pub own_change: Balance,
}

/// The current state of a game that counts towards the player's progress.
#[derive(Clone, Copy)]
pub enum PlayedGame<'a> {
    Match3(&'a Attempt, &'a match3::Game),
    Honeycomb {
        id: PuzzleId,
        replay: &'a honeycomb::Replay,
        game: &'a honeycomb::Game,
        hints_used: u8,
        before_restart: &'a [honeycomb::Action],
    },
    Lanes(&'a lanes::Replay, &'a lanes::Game),
}

/// What a finished game earned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reward {
    pub stars: u8,
    /// How many stars it has added to those that the player can spend.
    pub new_stars: u8,
    pub prize: Wallet,
    /// Whether it beat the bot with no boost.
    pub has_earned_badge: bool,
    /// What was in the chest that it opened, besides `prize`.
    pub chest: Gift,
    /// The streak's length after a first win, and otherwise 0.
    pub wins_in_a_row: u32,
    /// The count of stamps after a new one, and otherwise 0.
    pub stamps: u32,
}

impl Account {
    pub fn new(save: Save, trails: &Trails, puzzles: &HoneycombLevels, lanes_levels: &LanesLevels) -> Self {
        let mut account = Self {
            save: Save::new(0),
            revision: 0,
            opening_balance: Balance::default(),
            trails: trails.clone(),
            puzzle_order: puzzles.saved_ids(),
            lanes_order: lanes_levels.saved_ids(),
        };
        account.save = account.in_shipped_order(save);
        account.opening_balance = account.balance();
        account
    }

    pub fn snapshot(&self) -> SaveSnapshot {
        SaveSnapshot { save: self.save.clone(), own_change: self.balance() - self.opening_balance }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Goes up whenever the save may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn replace(&mut self, save: Save) {
        let is_another_game = save.game_id() != self.save.game_id();
        *self.edit() = self.in_shipped_order(save);
        if is_another_game {
            self.opening_balance = self.balance();
        }
    }

    /// Merges another copy of the save into this one. Returns true if what is on the screen no longer belongs to the
    /// save: that copy has played on in the open game, or has been started over or replaced by an import.
    pub fn merge(&mut self, other: OtherCopy) -> bool {
        let ancestry = match other.ancestry {
            Ancestry::Base(base) => Ancestry::Base(self.in_shipped_order(*base).into()),
            ancestry => ancestry,
        };
        let ours = &self.save;
        let merged = ours.merged(&OtherCopy { save: self.in_shipped_order(other.save), ancestry }, &self.trails);
        let has_game_changed = match ours.last_screen {
            LastScreen::Level => merged.game != ours.game,
            LastScreen::Honeycomb => merged.honeycomb.open_game() != ours.honeycomb.open_game(),
            LastScreen::Lanes => merged.lanes.open_game() != ours.lanes.open_game(),
            LastScreen::Home | LastScreen::Editor => false,
        };
        let is_stale = has_game_changed || merged.epoch > ours.epoch && merged.profile.id == ours.profile.id;
        self.opening_balance = self.opening_balance + merged.balance(&self.trails) - self.balance();
        self.replace(merged);
        is_stale
    }

    pub fn settings_mut(&mut self) -> &mut Settings {
        &mut self.edit().settings
    }

    pub fn profile_mut(&mut self) -> &mut Profile {
        &mut self.edit().profile
    }

    pub fn my_levels_mut(&mut self) -> &mut MyLevels {
        &mut self.edit().my_levels
    }

    /// For a change that may take levels away. Their unfinished games go with them.
    pub fn change_my_levels(&mut self, change: impl FnOnce(&mut MyLevels)) {
        self.edit().keep_features_in_use();
        change(self.my_levels_mut());
        self.drop_games_of_missing_levels();
    }

    /// The player has come to a menu, where the next launch opens. The game that they left is put aside.
    pub fn enter_menu(&mut self, menu: LastScreen) {
        let save = self.edit();
        save.last_screen = menu;
        match menu {
            LastScreen::Home => self.put_game_aside(),
            LastScreen::Honeycomb => save.honeycomb.is_suspended = true,
            LastScreen::Lanes => save.lanes.suspend(),
            LastScreen::Level | LastScreen::Editor => {}
        }
    }

    /// Starts or resumes a match-3 game, and charges for its starting boosters. Those of the game that it replaces come
    /// back first: a starting booster is used up only by a win.
    pub fn begin(&mut self, attempt: &Attempt) {
        if attempt.role != PlayerRole::Playing {
            return;
        }
        if attempt.is_autosaved() {
            self.put_game_aside();
        }
        if let Some(replaced) = self.edit().suspended.take(attempt.mode, &attempt.game.level) {
            self.refund_boosters(&replaced);
        }
        if attempt.is_autosaved() {
            attempt.own_boosters().for_each(|booster| self.use_item(Item::StartBooster(booster)));
        }
        self.store_attempt(attempt);
    }

    /// Ends the lost game that is on the screen, which could otherwise still be continued.
    pub fn abandon_game(&mut self) {
        if let Some(attempt) = self.edit().game.take() {
            self.refund_boosters(&attempt);
        }
    }

    /// Puts a lost game back to how it was after its first `actions`, and gives back the tools used since.
    pub fn rewind(&mut self, lost: &Attempt, actions: usize) -> Attempt {
        if lost.is_autosaved() {
            for tool in lost.game.actions[actions..].iter().filter_map(|&action| Tool::used_by(action)) {
                self.edit().inventory.add(Item::Tool(tool));
            }
        }
        let rewound = lost.rewound_to(actions);
        self.store_attempt(&rewound);
        rewound
    }

    /// Stores a game in progress, so that the next launch opens on it.
    pub fn autosave(&mut self, played: PlayedGame) {
        match played {
            PlayedGame::Match3(attempt, game) => {
                self.store_attempt(attempt);
                self.edit().modes.record_score(attempt.mode, attempt.earlier_score + game.score());
            }
            PlayedGame::Honeycomb { replay, hints_used, before_restart, .. } => {
                let save = self.edit();
                save.last_screen = LastScreen::Honeycomb;
                save.honeycomb.store_game(SavedPuzzle {
                    replay: replay.clone(),
                    hints_used,
                    before_restart: before_restart.to_vec(),
                });
            }
            PlayedGame::Lanes(replay, _) => {
                let save = self.edit();
                save.last_screen = LastScreen::Lanes;
                save.lanes.store_game(replay);
            }
        }
    }

    /// Records the end of a game, removes the game from the save and pays its prize. Call it once for each ending.
    pub fn finish(&mut self, played: PlayedGame) -> Reward {
        self.autosave(played);
        let (trails, stars_before) = (self.trails.clone(), self.save.stars_earned());
        let save = self.edit();
        let mut reward = Reward::default();
        match played {
            // A lost level stays in the save, since it can still be continued. Its first ending counts as the loss.
            PlayedGame::Match3(attempt, game) if attempt.mode == Mode::Saga && game.status() != match3::Status::Won => {
                if !attempt.is_rewound && !attempt.game.actions.contains(&match3::Action::Continue) {
                    save.saga.lose(&attempt.game.level);
                }
            }
            PlayedGame::Match3(attempt, game) if attempt.mode == Mode::Pack => {
                save.suspended.take(attempt.mode, &attempt.game.level);
                reward.stars = save.my_levels.packs.finish(attempt, game);
            }
            PlayedGame::Match3(attempt, _) if attempt.mode == Mode::Practice => {
                save.suspended.take(attempt.mode, &attempt.game.level);
            }
            PlayedGame::Match3(attempt, _) => {
                save.last_screen = LastScreen::Home;
                save.game = None;
                if attempt.mode == Mode::Saga {
                    reward = save.saga.win(attempt);
                    reward.chest = save.open_chests(&trails);
                } else if let Mode::Daily(day) = attempt.mode {
                    reward = save.modes.stamps.stamp(day);
                    save.receive(reward.chest);
                }
            }
            PlayedGame::Honeycomb { id, game, replay, .. } => {
                save.honeycomb.remove_game(&replay.puzzle);
                (reward.stars, reward.prize) = (game.stars(), save.honeycomb.win(id, game.stars()));
            }
            PlayedGame::Lanes(replay, game) => {
                save.lanes.remove_game(&replay.level);
                if game.status() == lanes::Status::Won {
                    reward.prize = save.lanes.win(save.lanes.number_of(&replay.level).unwrap_or(0));
                }
            }
        }
        save.wallet += reward.prize;
        reward.new_stars = (save.stars_earned() - stars_before) as u8;
        reward
    }

    /// Notes that the player has seen this deal won, so that their own win on it is not ranked.
    pub fn show_solution(&mut self, game: &match3::Replay) {
        self.edit().saga.show_solution(&game.level, game.seed);
    }

    /// `story` counts from 0. The campaign's first is also the first garden's opening scene.
    pub fn mark_story_seen(&mut self, trail: Trail, story: usize) {
        let progress = &mut self.edit().saga[trail];
        progress.stories_seen = progress.stories_seen.max(story + 1);
        if trail == Trail::Campaign && story == 0 {
            self.save.gardens.mark_scene_seen(0, 0);
        }
    }

    /// The player has seen the choice of trails, so the campaign is no longer news.
    pub fn choose_trail(&mut self, trail: Trail) {
        let saga = &mut self.edit().saga;
        (saga.trail, saga.is_campaign_news) = (trail, false);
    }

    pub fn mark_garden_scene_seen(&mut self, garden: usize, scene: u8) {
        self.edit().gardens.mark_scene_seen(garden, scene);
        // No scene comes before the campaign's first story.
        self.mark_story_seen(Trail::Campaign, 0);
    }

    /// Returns what they held.
    pub fn open_passed_chests(&mut self) -> Gift {
        let trails = self.trails.clone();
        self.edit().open_chests(&trails)
    }

    pub fn introduce(&mut self, feature: Feature) {
        self.edit().introduced = self.save.introduced.with(feature);
    }

    /// Pays for a garden's job, or changes its look. Returns false, and changes nothing, if that cannot be done.
    pub fn do_job(&mut self, garden: usize, job: usize, look: usize) -> bool {
        let is_allowed = self.save.can_do_job(garden, job, look, &self.trails);
        if is_allowed {
            self.edit().do_job(garden, job, look);
        }
        is_allowed
    }

    pub fn check_wild_claims(&mut self, level: &match3::Level) {
        self.edit().friends.check_wild_claims(level);
    }

    pub fn mark_card_seen(&mut self, name: &str) {
        self.edit().saga.mark_card_seen(name);
    }

    pub fn decline_gifts(&mut self, is_declined: bool) {
        self.edit().saga.streak.is_declined = is_declined;
    }

    pub fn use_item(&mut self, item: Item) {
        self.edit().inventory.spend(item);
    }

    /// This and the next three return false, and change nothing, if the player cannot afford it.
    pub fn buy(&mut self, item: Item) -> bool {
        self.edit().buy(item)
    }

    pub fn buy_gems(&mut self) -> bool {
        self.edit().buy_gems()
    }

    pub fn open_gate(&mut self) -> bool {
        self.edit().open_gate()
    }

    pub fn pay_to_continue(&mut self) -> bool {
        self.edit().wallet.pay(prices::CONTINUE)
    }

    /// Imports the friend cards in a pasted message. Returns a summary, and the keys earned for new friends.
    pub fn add_cards(&mut self, text: &str) -> Result<(ImportSummary, Wallet), CardError> {
        let mut friends = self.save.friends.clone();
        let summary = friends.import(text, &self.save.profile, &self.trails)?;
        let mut keys = 0;
        if summary.changed {
            let save = self.edit();
            for newcomer in friends.all().iter().rev().take(summary.new_friends) {
                keys += u32::from(save.claim_friend_key(newcomer.profile.id));
            }
            save.friends = friends;
        }
        Ok((summary, Wallet::keys(keys)))
    }

    pub fn remove_friend(&mut self, id: u64) {
        self.edit().keep_features_in_use();
        self.save.friends.remove(id);
    }

    /// A game of one of the player's own levels or packs is stored as if they had left it, since a launch opens there.
    fn store_attempt(&mut self, attempt: &Attempt) {
        let place = self.trails.place_of(LevelKey::of(&attempt.game.level)).filter(|_| attempt.mode == Mode::Saga);
        let save = self.edit();
        if attempt.is_autosaved() {
            save.saga.trail = place.map_or(save.saga.trail, |place| place.trail);
            save.last_screen = LastScreen::Level;
            save.game = Some(attempt.clone());
        } else if attempt.has_begun() && save.my_levels.has_level_of(attempt) {
            save.suspended.put(attempt.clone());
            self.drop_games_of_missing_levels();
        }
    }

    fn drop_games_of_missing_levels(&mut self) {
        let save = self.edit();
        // A level is given an id when it is put in a pack, and is still the same level.
        for game in save.suspended.0.iter_mut().filter(|game| game.mode == Mode::Practice) {
            if !save.my_levels.has_level_of(game)
                && let Some(own) = save.my_levels.under_another_id(game.game.level.spec())
                && let Ok(level) = own.checked()
            {
                Arc::make_mut(game).game.level = level;
            }
        }
        save.suspended.retain(|game| game.is_autosaved() || save.my_levels.has_level_of(game));
    }

    fn put_game_aside(&mut self) {
        match self.edit().game.take() {
            Some(attempt) if attempt.has_begun() => self.save.suspended.put(attempt),
            Some(attempt) => self.refund_boosters(&attempt),
            None => {}
        }
    }

    fn refund_boosters(&mut self, attempt: &Attempt) {
        if attempt.is_autosaved() {
            attempt.own_boosters().for_each(|booster| self.edit().inventory.add(Item::StartBooster(booster)));
        }
    }

    fn balance(&self) -> Balance {
        self.save.balance(&self.trails)
    }

    fn in_shipped_order(&self, mut save: Save) -> Save {
        save.honeycomb.order = self.puzzle_order.clone();
        save.lanes.order = self.lanes_order.clone();
        save
    }

    fn edit(&mut self) -> &mut Save {
        self.revision += 1;
        &mut self.save
    }
}
