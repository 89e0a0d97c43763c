//! Reads the command line, adds the window, renderer and sound device, and runs.

#![windows_subsystem = "windows"]

use bevy::prelude::*;
use breakout::{platform, storage::Saves};

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    use breakout::{
        cli::{Arguments, Launch},
        library::Shelves,
        outside::Inbox,
        runs::FixedSeed,
        storage::Folder,
    };

    platform::use_parent_console();
    let Arguments { seed, data_dir, command } = Arguments::read();
    let arrival = match command.map(|command| command.run(seed)) {
        Some(Launch::Done(status)) => return status,
        Some(Launch::Window(arrival)) => Some(arrival),
        None => None,
    };
    let folder = Folder::new(data_dir);
    let mut app = App::new();
    app.add_plugins(platform::plugin)
        .insert_resource(platform::Exports(
            folder.path().cloned().unwrap_or_default().join("exports"),
        ))
        .insert_resource(Saves::open(folder))
        .add_plugins(breakout::plugin)
        .insert_resource(FixedSeed(seed))
        .insert_resource(Shelves::of(platform::level_folders()))
        .insert_resource(Inbox(arrival));
    platform::run(&mut app)
}

#[cfg(target_family = "wasm")]
fn main() {
    App::new()
        .add_plugins(platform::plugin)
        .insert_resource(Saves::open(breakout::storage::LocalStorage))
        .add_plugins(breakout::plugin)
        .run();
}
