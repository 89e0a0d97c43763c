//! All the sets that can be played: the campaign, the stored ones, and those of an installed LBreakout.

use std::{collections::BTreeMap, fs, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use crate::{
    levels::{
        Course, Level, SetId, campaign,
        text::{self, Set},
    },
    set_files,
    state::Screen,
    storage::{Saves, StoredSet},
};

/// Sets are read about this many levels to a frame, so that a large library opens at once.
const LEVELS_PER_FRAME: usize = 400;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelves>()
        .init_resource::<Summaries>()
        .add_systems(OnEnter(Screen::Levels), doubt_own_sets)
        .add_systems(Update, summarise.run_if(in_state(Screen::Levels)));
}

/// The folders of other games' sets, and what was found in them.
#[derive(Resource, Default)]
pub struct Shelves {
    unread: Vec<PathBuf>,
    files: BTreeMap<SetId, PathBuf>,
    /// In the order of their names.
    cards: Vec<Card>,
}

impl Shelves {
    pub fn of(folders: Vec<PathBuf>) -> Self {
        Self { unread: folders, ..default() }
    }

    fn read(&mut self) -> &Self {
        if !self.unread.is_empty() {
            self.find_files();
            let card = |(&id, path): (&SetId, &PathBuf)| Card {
                course: Course::Set(id),
                name: set_name(&set_files::name_of(path)),
                origin: Origin::Installed,
            };
            self.cards = self.files.iter().map(card).collect();
            self.cards.sort_by_cached_key(|card| card.name.to_lowercase());
        }
        self
    }

    /// A set goes by its name, so that it keeps its scores through an update. The two LBreakouts
    /// have many sets in common, which are told from namesakes by their size.
    fn find_files(&mut self) {
        let size = |path: &PathBuf| path.metadata().map(|data| data.len()).ok();
        let entries = self.unread.drain(..).flat_map(fs::read_dir).flatten().flatten();
        for entry in entries.filter(|entry| entry.path().is_file()) {
            let (name, path) = (entry.file_name(), entry.path());
            if name.as_encoded_bytes().starts_with(b".") {
                continue;
            }
            let first =
                self.files.entry(SetId::of(name.as_encoded_bytes())).or_insert(path.clone());
            if *first != path && size(first) != size(&path) {
                self.files.insert(SetId::of(path.as_os_str().as_encoded_bytes()), path);
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Campaign,
    Own,
    Opened,
    Installed,
}

impl Origin {
    /// Whether the game holds the set's levels in its saved data.
    pub fn is_stored(self) -> bool {
        matches!(self, Self::Own | Self::Opened)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub course: Course,
    pub name: String,
    pub origin: Origin,
}

pub struct Summary {
    pub levels: usize,
    /// The numbers of those that have something to break.
    pub playable: Vec<u32>,
    /// The first that has something to break.
    pub cover: Level,
    /// Each author and level name, in lower case, to search in.
    words: String,
    /// One that is not is still shown, until the set has been read again.
    is_current: bool,
}

#[derive(Resource, Default, Deref)]
pub struct Summaries(BTreeMap<Course, Summary>);

impl Summaries {
    fn has_current(&self, course: Course) -> bool {
        self.get(&course).is_some_and(|summary| summary.is_current)
    }
}

#[derive(SystemParam)]
pub struct Library<'w> {
    pub saves: ResMut<'w, Saves>,
    pub summaries: ResMut<'w, Summaries>,
    shelves: ResMut<'w, Shelves>,
}

impl Library<'_> {
    fn cards(&mut self) -> Vec<Card> {
        let campaign = Card {
            course: Course::Campaign,
            name: "Campaign".to_owned(),
            origin: Origin::Campaign,
        };
        let stored = self.saves.sets().into_iter().map(|set| Card {
            course: Course::Set(set.id),
            name: set.name,
            origin: if set.is_own { Origin::Own } else { Origin::Opened },
        });
        let installed = self.shelves.read().cards.iter().cloned();
        [campaign].into_iter().chain(stored).chain(installed).collect()
    }

    /// The sets in whose name, authors or level names each of these words is found.
    pub fn search(&mut self, query: &str) -> Vec<Card> {
        let (query, mut cards) = (query.to_lowercase(), self.cards());
        cards.retain(|card| {
            let inside = self.summaries.get(&card.course).map_or("", |summary| &summary.words);
            let name = card.name.to_lowercase();
            query.split_whitespace().all(|word| name.contains(word) || inside.contains(word))
        });
        cards
    }

    pub fn summary(&mut self, course: Course) -> &Summary {
        if !self.summaries.has_current(course) {
            let levels = self.load(course).unwrap_or_default().levels;
            let labels = levels.iter().map(|level| format!("{}\n{}\n", level.author, level.name));
            let words = labels.collect::<String>().to_lowercase();
            let cover = levels.iter().find(|level| !level.is_empty()).cloned().unwrap_or_default();
            let playable =
                (1..).zip(&levels).filter(|it| !it.1.is_empty()).map(|it| it.0).collect();
            let summary =
                Summary { levels: levels.len(), playable, cover, words, is_current: true };
            self.summaries.0.insert(course, summary);
        }
        &self.summaries[&course]
    }

    /// The error is written for the player.
    pub fn load(&mut self, course: Course) -> Result<Set, String> {
        let of = |levels: Vec<Level>| Set { levels, ..default() };
        let Course::Set(id) = course else { return Ok(of(campaign::LEVELS.clone())) };
        let Some(path) = self.shelves.read().files.get(&id) else {
            let stored = text::parse_set(self.saves.text_of(id)).map(of);
            return stored.map_err(|_| "The levels of this set are no longer here.".to_owned());
        };
        let named = |error: &dyn std::error::Error| format!("{}: {error}", path.display());
        text::parse_file(&set_files::read(path).map_err(|it| named(&it))?).map_err(|it| named(&it))
    }

    /// Keeps someone else's levels. Opening them again finds the same set, with its scores.
    /// The error is written for the player.
    pub fn take_in(&mut self, name: &str, levels: &[Level]) -> Result<Course, String> {
        let text = text::write_set(levels);
        let id = SetId::of(text.as_bytes());
        let (name, kilobytes) = (set_name(name), text.len().div_ceil(1000));
        let refusal = format!("{name}: the storage has no room for its {kilobytes} kB.");
        self.summaries.0.remove(&Course::Set(id));
        let fits = self.saves.keep_set_if_it_fits(StoredSet { id, name, is_own: false }, text);
        if fits { Ok(Course::Set(id)) } else { Err(refusal) }
    }

    pub fn keep(&mut self, set: StoredSet, text: String) {
        self.summaries.0.remove(&Course::Set(set.id));
        self.saves.keep_set(set, text);
    }
}

fn set_name(file_name: &str) -> String {
    let name = text::tidy_label(file_name.strip_suffix(".txt").unwrap_or(file_name));
    if name.is_empty() { "Untitled".to_owned() } else { name }
}

/// Another window may have edited them.
fn doubt_own_sets(saves: Res<Saves>, mut summaries: ResMut<Summaries>) {
    for set in saves.sets().iter().filter(|set| set.is_own) {
        summaries.0.entry(Course::Set(set.id)).and_modify(|summary| summary.is_current = false);
    }
}

fn summarise(mut library: Library, mut redraw: MessageWriter<RequestRedraw>) {
    let mut read = 0;
    for Card { course, .. } in library.cards() {
        if read < LEVELS_PER_FRAME && !library.summaries.has_current(course) {
            read += library.summary(course).levels + 1;
        }
    }
    redraw.write_batch((read > 0).then_some(RequestRedraw));
}
