//! Lists, searches and loads level sets, wherever they are kept.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{InstalledSets, SetError, Summaries, Summary, files};
use crate::{
    app::{Catalogue, Phrase},
    levels::{
        SetId, campaign,
        text::{self, ParsedSet},
    },
    phrase,
    storage::{SavedSets, StoredSet},
};

/// About this many levels are summarised in a frame, so that a large library opens at once.
const LEVELS_PER_FRAME: usize = 400;
const CAMPAIGN_TITLE: Phrase = phrase!("set-title-campaign");

/// Where a set comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// It is built into the game.
    Campaign,
    /// The player made it in the editor.
    Own,
    /// The player opened it from a file or a code.
    Opened,
    /// It belongs to an installed LBreakout.
    Installed,
}

impl Origin {
    /// Whether the set's levels are in the game's saved data.
    pub fn is_stored(self) -> bool {
        matches!(self, Self::Own | Self::Opened)
    }
}

/// What is known of a set without reading its levels.
#[derive(Clone, Debug, PartialEq)]
pub struct SetInfo {
    pub id: SetId,
    pub name: String,
    pub origin: Origin,
}

impl SetInfo {
    /// What to call the set on screen.
    pub fn title(&self) -> Phrase {
        if self.origin == Origin::Campaign { CAMPAIGN_TITLE } else { Phrase::verbatim(&self.name) }
    }
}

/// A system parameter for reading sets. It borrows mutably only to remember what it has read.
#[derive(SystemParam)]
pub struct SetReader<'w> {
    stored: ResMut<'w, SavedSets>,
    installed: ResMut<'w, InstalledSets>,
    summaries: ResMut<'w, Summaries>,
    catalogue: Res<'w, Catalogue>,
}

impl SetReader<'_> {
    fn all(&mut self) -> Vec<SetInfo> {
        // A search finds the campaign by its title.
        let name = self.catalogue.say(&CAMPAIGN_TITLE);
        let campaign = SetInfo { id: SetId::CAMPAIGN, name, origin: Origin::Campaign };
        let mut sets = vec![campaign];
        for StoredSet { id, name, is_own } in self.stored.list() {
            sets.push(SetInfo {
                id,
                name,
                origin: if is_own { Origin::Own } else { Origin::Opened },
            });
        }
        sets.extend_from_slice(self.installed.list());
        sets
    }

    /// The sets that have every word of the query in their name, an author or a level's name.
    pub fn search(&mut self, query: &str) -> Vec<SetInfo> {
        let query = query.to_lowercase();
        let mut sets = self.all();
        sets.retain(|set| {
            let name = set.name.to_lowercase();
            let inside = self.known_summary(set.id).map_or("", |summary| &summary.search_text);
            query.split_whitespace().all(|word| name.contains(word) || inside.contains(word))
        });
        sets
    }

    /// A set's summary, if the set has been read.
    pub fn known_summary(&self, id: SetId) -> Option<&Summary> {
        self.summaries.0.get(&id)
    }

    /// A set's summary, for which it reads the set if it has to. An unreadable set has no levels.
    pub fn summary(&mut self, id: SetId) -> &Summary {
        if !self.summaries.is_up_to_date(id) {
            let levels = self.load(id).unwrap_or_default().levels;
            self.summaries.0.insert(id, Summary::of(&levels));
        }
        &self.summaries.0[&id]
    }

    /// Reads a set's levels.
    pub fn load(&mut self, id: SetId) -> Result<ParsedSet, SetError> {
        if id == SetId::CAMPAIGN {
            return Ok(ParsedSet { levels: campaign::LEVELS.clone(), ..default() });
        }
        if let Some(path) = self.installed.path_of(id) {
            let bytes = files::read(path)
                .map_err(|error| SetError::Unreadable { path: path.clone(), error })?;
            return text::parse_file(&bytes)
                .map_err(|error| SetError::Invalid { path: path.clone(), error });
        }
        match text::parse_own_text(self.stored.text_of(id)) {
            Ok(levels) => Ok(ParsedSet { levels, ..default() }),
            Err(_) => Err(SetError::Missing),
        }
    }
}

/// Summarises some of the sets that still need it, and asks for another frame until all are done.
pub fn summarise_more(mut reader: SetReader, mut redraw: MessageWriter<RequestRedraw>) {
    let mut levels_read = 0;
    for set in reader.all() {
        if levels_read < LEVELS_PER_FRAME && !reader.summaries.is_up_to_date(set.id) {
            // An empty set counts as one level, because finding that out took time too.
            levels_read += reader.summary(set.id).level_count + 1;
        }
    }
    if levels_read > 0 {
        redraw.write(RequestRedraw);
    }
}
