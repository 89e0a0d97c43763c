//! Documents as files in a folder.

use std::{
    fs::{self, File},
    io::{ErrorKind, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

use super::{SaveError, Store};

/// The desktop's [`Store`]. It has no path if none was given and the user has no home folder.
pub struct Folder(Option<PathBuf>);

impl Folder {
    /// The given folder, or else the platform's data folder.
    pub fn new(path: Option<PathBuf>) -> Self {
        Self(path.or_else(platform_data_folder))
    }

    pub fn path(&self) -> Result<&PathBuf, SaveError> {
        self.0.as_ref().ok_or(SaveError::NoHomeFolder)
    }

    fn file(&self, name: &str) -> Result<PathBuf, SaveError> {
        Ok(self.path()?.join(name).with_extension("json"))
    }
}

fn platform_data_folder() -> Option<PathBuf> {
    let folders = ProjectDirs::from("", "", "breakout")?;
    Some(folders.data_dir().to_owned())
}

/// Whether this is one of the game's temporary files, which `AtomicWriteFile` names `.NAME.json.`
/// and six random letters. The name is checked because the folder may hold other programs' files.
fn is_temporary(file_name: &str) -> bool {
    let is_ours = [".scores", ".set", ".run-"].iter().any(|prefix| file_name.starts_with(prefix));
    is_ours && file_name.split_once(".json.").is_some_and(|(_, random)| random.len() == 6)
}

impl Store for Folder {
    fn names(&self) -> Result<Vec<String>, SaveError> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.path()?)?.flatten() {
            if let Some(file_name) = entry.file_name().to_str()
                && let Some(name) = file_name.strip_suffix(".json")
            {
                names.push(name.to_owned());
            }
        }
        Ok(names)
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, SaveError> {
        match fs::read(self.file(name)?) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SaveError> {
        let mut file = AtomicWriteFile::open(self.file(name)?)?;
        file.write_all(bytes)?;
        Ok(file.commit()?)
    }

    fn remove(&self, name: &str) -> Result<(), SaveError> {
        Ok(fs::remove_file(self.file(name)?)?)
    }

    fn exclusively(&self, work: &mut dyn FnMut()) -> Result<(), SaveError> {
        fs::create_dir_all(self.path()?)?;
        let lock = File::create(self.path()?.join("lock"))?;
        // The lock is released when the file is dropped.
        lock.lock()?;
        work();
        Ok(())
    }

    /// Removes temporary files that an interrupted write has left. Every write holds the lock, so
    /// none of them is in use while this holds it.
    fn clear_leftovers(&self) {
        let _ = self.exclusively(&mut || {
            let Ok(path) = self.path() else { return };
            let Ok(entries) = fs::read_dir(path) else { return };
            for entry in entries.flatten() {
                if entry.file_name().to_str().is_some_and(is_temporary) {
                    let _ = fs::remove_file(entry.path());
                }
            }
        });
    }
}
