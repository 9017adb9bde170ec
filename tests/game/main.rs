//! The whole game, tested as one program so that it is linked once.

mod architecture;
mod assets;
mod atlases;
mod bench;
mod boosters;
mod budgets;
mod campaign;
mod commands;
mod desktop;
mod dialogs;
mod economy;
mod editor;
mod elements;
mod fair_deals;
mod friends;
mod fuzzed;
mod gestures;
mod honeycomb;
mod honeycomb_commands;
mod kept_games;
mod kills;
mod lanes;
mod layout;
mod lifecycle;
mod map;
mod menus;
mod merging;
mod monkey;
mod music;
#[path = "../support/mutate.rs"]
mod mutate;
mod outputs;
mod pictures;
mod player;
mod profiler;
mod program;
#[path = "../support/random_level.rs"]
mod random_level;
#[path = "../support/readers.rs"]
mod readers;
mod saga;
mod salvage;
mod saving;
mod scenes;
mod second_thoughts;
mod sharing;
mod show;
mod show_me;
mod side_game_shows;
mod slow_levels;
mod sound;
mod stray_touches;
mod text;
mod textures;
mod time;
mod window;
