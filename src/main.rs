//! Reads the command line, adds the window, renderer and sound device, and runs.

use bevy::prelude::*;
use breakout::{platform, storage::Saves};

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    use std::process::ExitCode;

    use breakout::{cli::Arguments, screens::FixedSeed, storage::Folder};

    let Arguments { seed, data_dir, command } = Arguments::read();
    if let Some(command) = command {
        return command.run(seed);
    }
    let exit = App::new()
        .add_plugins(platform::plugin)
        .insert_resource(Saves::open(Folder::new(data_dir)))
        .add_plugins(breakout::plugin)
        .insert_resource(FixedSeed(seed))
        .run();
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[cfg(target_family = "wasm")]
fn main() {
    App::new()
        .add_plugins(platform::plugin)
        .insert_resource(Saves::open(breakout::storage::LocalStorage))
        .add_plugins(breakout::plugin)
        .run();
}
