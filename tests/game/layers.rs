//! The folders of `src/` are layers, and each may use only those below it.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// From the top down. Two folders on one line may not use each other.
const LAYERS: &[&[&str]] = &[
    &["platform"],
    &["cli"],
    &["modes"],
    &["editor"],
    &["screens"],
    &["runs"],
    &["library"],
    &["ui"],
    &["view", "audio"],
    &["input"],
    &["storage"],
    &["autopilot"],
    &["rules"],
    &["levels"],
    &["app"],
];

struct SourceFile {
    /// Its path below `src/`.
    path: PathBuf,
    /// Its text, without comment lines and without spaces.
    code: String,
}

impl SourceFile {
    fn new(path: &Path, text: &str) -> Self {
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        Self { path: path.to_owned(), code: lines.flat_map(str::split_whitespace).collect() }
    }

    fn folder(&self) -> &str {
        self.path.iter().next().unwrap().to_str().unwrap()
    }

    /// The folders that it names after `crate::`, or after enough `super::` to get there.
    fn folders_used(&self) -> Vec<&str> {
        let depth = self.path.iter().count() - usize::from(self.path.ends_with("mod.rs"));
        let roots = ["crate::".to_owned(), "super::".repeat(depth)];
        roots.iter().flat_map(|root| self.code.split(root).skip(1)).flat_map(first_names).collect()
    }

    fn faults(&self) -> Vec<String> {
        let Some(own_layer) = layer_of(self.folder()) else {
            return vec![format!("{} is in no layer", self.path.display())];
        };
        let is_not_below = |used: &&str| {
            // `phrase!` belongs to `app/`, but Rust exports a macro from the crate's root.
            *used != "phrase"
                && *used != self.folder()
                && layer_of(used).is_none_or(|layer| layer <= own_layer)
        };
        let fault = |used| format!("{} uses `{used}`, which is not below it", self.path.display());
        self.folders_used().into_iter().filter(is_not_below).map(fault).collect()
    }
}

fn layer_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

/// Gives `a` for `a::b`, and both `a` and `d` for `{a::{b,c},d}`.
fn first_names(path: &str) -> Vec<&str> {
    let name_at = |start: usize| {
        path[start..].split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    };
    if !path.starts_with('{') {
        return vec![name_at(0)];
    }
    let mut names = Vec::new();
    let mut depth = 0;
    for (index, letter) in path.char_indices() {
        match letter {
            '{' => depth += 1,
            '}' if depth == 1 => break,
            '}' => depth -= 1,
            _ => {}
        }
        if depth == 1 && matches!(letter, '{' | ',') {
            names.push(name_at(index + 1));
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// Every file but `main.rs` and `lib.rs`, which stand above all layers.
fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    let mut folders = vec![root.clone()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                files.push(SourceFile::new(
                    path.strip_prefix(&root).unwrap(),
                    &fs::read_to_string(&path).unwrap(),
                ));
            }
        }
    }
    files.retain(|file| !matches!(file.folder(), "main.rs" | "lib.rs"));
    files
}

/// Each file in these folders that has one of these pieces of code, with that piece.
fn mentions(folders: &[&str], pieces: &[String]) -> Vec<String> {
    let mut found = Vec::new();
    for file in source_files().iter().filter(|file| folders.contains(&file.folder())) {
        for piece in pieces.iter().filter(|&piece| file.code.contains(piece)) {
            found.push(format!("{} has {piece}", file.path.display()));
        }
    }
    found
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let faults: Vec<_> = source_files().iter().flat_map(SourceFile::faults).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_check_finds_each_way_to_use_a_folder_above() {
    for (path, code, fault_count) in [
        ("rules/a.rs", "use crate::{levels::{Cell, Level}, rules::b};", 0),
        ("rules/a.rs", "use crate::{levels::{Cell, Level}, view::art,\n};", 1),
        ("rules/a.rs", "fn f() { crate::input::g() }", 1),
        ("rules/mod.rs", "use super::screens;", 1),
        ("rules/court/a.rs", "use super::super::super::ui;", 1),
        ("view/a.rs", "use crate::audio::Sound;", 1),
        ("loose.rs", "", 1),
    ] {
        assert_eq!(SourceFile::new(Path::new(path), code).faults().len(), fault_count, "{code}");
    }
}

#[test]
fn storage_and_the_rules_know_no_screen() {
    let states = ["state::", "Screen::", "in_state("].map(String::from);
    assert_eq!(mentions(&["storage", "autopilot", "rules", "levels"], &states), [""; 0]);
}

#[test]
fn screens_view_and_audio_do_not_write_the_rules() {
    let resources = ["Court", "Run", "Round", "Stall", "Dice", "Effects", "Upgrades", "BrickGrid"];
    let mut writes: Vec<_> = resources.iter().map(|name| format!("ResMut<{name}>")).collect();
    writes.extend(resources.map(|name| format!("resource_mut::<{name}>")));
    writes.extend(
        ["Paddle,", "Ball,", "Brick,", "Paddle>", "Ball>", "Brick>"]
            .map(|name| format!("&mut{name}")),
    );
    assert_eq!(mentions(&["editor", "screens", "ui", "view", "audio"], &writes), [""; 0]);
}
