//! The game's tests, in one binary because each binary links all of Bevy.
//!
//! A name that starts with a code, such as `r1`, is a row of `docs/faults.md`.

mod support;

mod assists;
mod autopilot;
mod bricks;
mod capsules;
mod collisions;
mod command_line;
mod continuing;
mod editor;
mod effects_on_show;
mod gamepad;
mod gauntlet;
mod geometry;
mod input;
mod legibility;
mod levels;
mod pointing;
mod practice;
mod real_sets;
mod rebinding;
mod runs;
mod saves;
mod screens;
mod set_formats;
mod sets;
mod settings;
mod soak;
mod sound;
mod stalls;
mod upgrades;
mod window;
