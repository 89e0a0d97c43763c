//! The game's tests, in one binary because each binary links all of Bevy.
//!
//! A name that starts with a code, such as `r1`, is a row of `docs/faults.md`.

mod support;

mod assists;
mod autopilot;
mod back_button;
mod backups;
mod bricks;
mod capsules;
mod collisions;
mod command_line;
mod continuing;
mod damage;
mod editor;
mod effects_on_show;
mod full_storage;
mod gamepad;
mod gauntlet;
mod geometry;
mod golden;
mod input;
mod layers;
mod legibility;
mod levels;
mod long_words;
mod monitors;
mod pointing;
mod practice;
mod real_sets;
mod rebinding;
mod results;
mod runs;
mod saves;
mod screen_reader;
mod screens;
mod set_formats;
mod sets;
mod settings;
mod slips;
mod soak;
mod sound;
mod stalls;
mod steady_paddle;
mod tables;
mod tall_court;
mod text_fields;
mod two_players;
mod two_windows;
mod typed_files;
mod upgrade_pairs;
mod upgrades;
mod vibration;
mod widgets;
mod window;
mod words;
