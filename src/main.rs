//! Reads the command line, adds the window, renderer and sound device, and runs the game.

#![windows_subsystem = "windows"]

use bevy::prelude::*;
use breakout::{platform, storage};

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    use breakout::{
        app::exchange::Inbox,
        cli::{Arguments, Launch},
        library::InstalledSets,
        runs::FixedSeed,
    };

    platform::use_parent_console();
    let Arguments { seed, data_dir, command } = Arguments::read();
    let arrival = match command.map(|command| command.run(seed)) {
        Some(Launch::Done(status)) => return status,
        Some(Launch::Window(arrival)) => Some(arrival),
        None => None,
    };
    let folder = storage::Folder::new(data_dir);
    let exports = folder.path().cloned().unwrap_or_default().join("exports");

    let mut app = App::new();
    app.add_plugins(platform::plugin);
    storage::open(app.world_mut(), folder);
    app.add_plugins(breakout::plugin)
        .insert_resource(platform::ExportFolder(exports))
        .insert_resource(FixedSeed(seed))
        .insert_resource(InstalledSets::in_folders(platform::level_folders()))
        .insert_resource(Inbox(arrival));
    platform::run(&mut app)
}

#[cfg(target_family = "wasm")]
fn main() {
    let mut app = App::new();
    app.add_plugins(platform::plugin);
    storage::open(app.world_mut(), storage::LocalStorage);
    app.add_plugins(breakout::plugin).run();
}
