//! Documents as files in a folder.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

use super::Store;

pub struct Folder(Option<PathBuf>);

impl Folder {
    /// The given folder, or else the platform's data folder.
    pub fn new(path: Option<PathBuf>) -> Self {
        Self(path.or_else(|| Some(ProjectDirs::from("", "", "breakout")?.data_dir().to_owned())))
    }

    pub fn path(&self) -> io::Result<&PathBuf> {
        self.0.as_ref().ok_or_else(|| io::Error::other("there is no home folder (see --data-dir)"))
    }

    fn file(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.path()?.join(name).with_extension("json"))
    }
}

/// `AtomicWriteFile` writes `.NAME.json.` and six random letters. The folder may hold others' files.
fn is_temporary(file_name: &str) -> bool {
    let is_ours = [".scores", ".set", ".run-"].iter().any(|it| file_name.starts_with(it));
    is_ours && file_name.split_once(".json.").is_some_and(|(_, random)| random.len() == 6)
}

impl Store for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        let files = fs::read_dir(self.path()?)?.flatten().map(|entry| entry.file_name());
        Ok(files
            .filter_map(|file| Some(file.to_str()?.strip_suffix(".json")?.to_owned()))
            .collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.file(name)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(self.file(name)?)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.file(name)?)
    }

    fn exclusively(&self, work: &mut dyn FnMut()) -> io::Result<()> {
        fs::create_dir_all(self.path()?)?;
        let lock = File::create(self.path()?.join("lock"))?;
        lock.lock()?;
        work();
        Ok(())
    }

    /// Every write holds the lock, so a temporary file that is seen under it is nobody's.
    fn clear_leftovers(&self) {
        let _ = self.exclusively(&mut || {
            let files = self.path().into_iter().flat_map(fs::read_dir).flatten().flatten();
            for file in files.filter(|file| file.file_name().to_str().is_some_and(is_temporary)) {
                let _ = fs::remove_file(file.path());
            }
        });
    }
}
