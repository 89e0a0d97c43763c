//! Level sets as files.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::{
    app::Catalogue,
    levels::text::{self, MAX_SET_BYTES},
    phrase,
};

/// Reads a set file. Of a file that is too large, it reads only enough to tell that it is.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_up_to(MAX_SET_BYTES, path)
}

/// Reads at most `limit + 1` bytes of a file. The extra byte shows that the file is over the limit.
pub fn read_up_to(limit: u64, path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The last part of a path.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A name that is safe for a file on any system, and that LBreakoutHD lists.
pub fn file_name_for(set_name: &str) -> String {
    let make_safe = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    let name: String = set_name.chars().map(make_safe).take(40).collect();
    // Windows reserves some names of up to four characters, such as NUL and COM1, for devices.
    if name.len() <= 4 { format!("{name}_set") } else { name }
}

/// The name that the list shows for the set in this file.
pub(super) fn set_name(file_name: &str) -> String {
    let name = text::tidy_label(file_name.strip_suffix(".txt").unwrap_or(file_name));
    if name.is_empty() { Catalogue::default().say(&phrase!("stored-name-untitled")) } else { name }
}
