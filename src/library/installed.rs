//! The sets of an LBreakout that is installed on the same machine. They are only ever read.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{Origin, SetInfo, files};
use crate::levels::SetId;

/// The folders of such sets, and what was found in them. They are searched when first needed.
#[derive(Resource, Default)]
pub struct InstalledSets {
    unsearched_folders: Vec<PathBuf>,
    files: BTreeMap<SetId, PathBuf>,
    /// In the order of their names.
    sets: Vec<SetInfo>,
}

impl InstalledSets {
    pub fn in_folders(folders: Vec<PathBuf>) -> Self {
        Self { unsearched_folders: folders, ..default() }
    }

    pub(super) fn list(&mut self) -> &[SetInfo] {
        self.search_folders();
        &self.sets
    }

    pub(super) fn path_of(&mut self, id: SetId) -> Option<&PathBuf> {
        self.search_folders();
        self.files.get(&id)
    }

    fn search_folders(&mut self) {
        if self.unsearched_folders.is_empty() {
            return;
        }
        // A folder or a file that cannot be read is passed over.
        for folder in std::mem::take(&mut self.unsearched_folders) {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
                let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
                if entry.path().is_file() && !is_hidden {
                    self.add_file(entry.path());
                }
            }
        }
        for (&id, path) in &self.files {
            let name = files::set_name(&files::name_of(path));
            self.sets.push(SetInfo { id, name, origin: Origin::Installed });
        }
        self.sets.sort_by_cached_key(|set| set.name.to_lowercase());
    }

    /// A set's id comes from its file's name, so it keeps its scores when the file is updated.
    fn add_file(&mut self, path: PathBuf) {
        let id = SetId::of(path.file_name().unwrap_or_default().as_encoded_bytes());
        match self.files.get(&id) {
            None => {
                self.files.insert(id, path);
            }
            // LBreakout2 and LBreakoutHD install many of the same sets.
            Some(earlier) if size_of(earlier) == size_of(&path) => {}
            // A different set with the same name gets an id from its whole path.
            Some(_) => {
                self.files.insert(SetId::of(path.as_os_str().as_encoded_bytes()), path);
            }
        }
    }
}

fn size_of(path: &Path) -> Option<u64> {
    path.metadata().map(|data| data.len()).ok()
}
