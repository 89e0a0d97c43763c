//! `breakout play`: checks the file, code or link before the window opens.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::Args;

use super::{english, file_error, parse_levels, range::within};
use crate::{
    app::exchange::Arrival,
    levels::{
        Level,
        share::{self, CodeError},
    },
    library::files,
    modes::gauntlet::Challenge,
    storage::backup::{self, Backup, MAX_BACKUP_BYTES},
};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// A level set file, a level's code or link, a gauntlet's link, or a backup to restore
    file: PathBuf,
    /// The level to start at
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=u32::MAX))]
    level: u32,
}

/// Works out what the argument is, and returns it for the game to open.
pub fn read(options: &Options) -> io::Result<Arrival> {
    let file = &options.file;
    let level = options.level;
    let argument = file.to_string_lossy();
    if let Some(seed) = Challenge::from_link(&argument)
        && !file.exists()
    {
        seed.map_err(|error| io::Error::other(english(error)))?;
        if level != 1 {
            return Err(io::Error::other("--level: a gauntlet starts at its first level"));
        }
        return Ok(Arrival::Code(argument.into_owned()));
    }
    match share::decode(&argument) {
        Ok(shared) => {
            check_start_level(&[shared], level)?;
            Ok(Arrival::Code(argument.into_owned()))
        }
        // It looks like a code and names no file, so the code's error is the useful one.
        Err(error) if error != CodeError::NotACode && !file.exists() => {
            Err(io::Error::other(english(error)))
        }
        Err(_) => read_file(file, level),
    }
}

/// Reads a backup or a level set, and checks that the game can open it.
fn read_file(path: &Path, level: u32) -> io::Result<Arrival> {
    let bytes =
        files::read_up_to(MAX_BACKUP_BYTES, path).map_err(|error| file_error(path, error))?;
    if backup::is_backup(&bytes) {
        Backup::read(&bytes).map_err(|error| file_error(path, english(error)))?;
    } else {
        check_start_level(&parse_levels(path, &bytes)?, level)?;
    }
    Ok(Arrival::File { name: files::name_of(path), bytes, start_level: level })
}

/// Checks that the level with this number exists, and that it or a later one has a target.
fn check_start_level(levels: &[Level], number: u32) -> io::Result<()> {
    let index = number as usize - 1;
    if index >= levels.len() {
        return Err(io::Error::other(format!("--level: the range is 1 to {}", levels.len())));
    }
    if levels[index..].iter().all(Level::is_empty) {
        return Err(io::Error::other(format!("there is nothing to break from level {number} on")));
    }
    Ok(())
}
