//! `breakout play`: what to open is checked before there is a window.

use std::{io, path::PathBuf};

use clap::Args;

use super::{levels_in, named, range::within};
use crate::{
    app::exchange::Arrival,
    levels::share::{self, CodeError},
    library::files,
    modes::gauntlet::seeds,
    storage::backup::{self, Backup, MAX_BACKUP_BYTES},
};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// A level set file, a level's code or link, or a backup to restore
    file: PathBuf,
    /// The level to start at
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=u32::MAX))]
    level: u32,
}

pub fn read(&Options { ref file, level }: &Options) -> io::Result<Arrival> {
    let given = file.to_string_lossy();
    if let Some(seed) = seeds::from_link(&given).filter(|_| !file.exists()) {
        seed.map_err(io::Error::other)?;
        if level != 1 {
            return Err(io::Error::other("--level: a gauntlet starts at its first level"));
        }
        return Ok(Arrival::Code(given.into_owned()));
    }
    let (arrival, levels) = match share::decode(&given) {
        Ok(shared) => (Arrival::Code(given.into_owned()), vec![shared]),
        Err(error) if error != CodeError::NotACode && !file.exists() => {
            return Err(io::Error::other(error));
        }
        Err(_) => {
            let bytes = files::read_up_to(MAX_BACKUP_BYTES, file).map_err(|it| named(file, it))?;
            let name = files::name_of(file);
            if backup::is_backup(&bytes) {
                Backup::read(&bytes).map_err(|error| named(file, error))?;
                return Ok(Arrival::File { name, bytes, level });
            }
            let levels = levels_in(file, &bytes)?;
            (Arrival::File { name, bytes, level }, levels)
        }
    };
    match levels.get(level as usize - 1..).filter(|ahead| !ahead.is_empty()) {
        None => Err(io::Error::other(format!("--level: the range is 1 to {}", levels.len()))),
        Some(ahead) if ahead.iter().all(|level| level.is_empty()) => {
            Err(io::Error::other(format!("there is nothing to break from level {level} on")))
        }
        Some(_) => Ok(arrival),
    }
}
