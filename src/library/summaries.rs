//! The few facts about each set that the list of sets needs, so that it need not keep them all
//! loaded.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::{
    levels::{Level, SetId},
    storage::SavedSets,
};

/// What is remembered of one set.
pub struct Summary {
    pub level_count: usize,
    /// The numbers, from 1, of the levels that have something to break.
    pub playable: Vec<u32>,
    /// The first of those, which is shown as the set's picture.
    pub cover: Level,
    /// Every author and level name, in lower case.
    pub(super) search_text: String,
    /// The set may have changed. The summary is still shown until the set has been read again.
    is_outdated: bool,
}

impl Summary {
    pub(super) fn of(levels: &[Level]) -> Self {
        let labels = levels.iter().map(|level| format!("{}\n{}\n", level.author, level.name));
        let playable = (1..).zip(levels).filter(|(_, level)| !level.is_empty());
        Self {
            level_count: levels.len(),
            playable: playable.map(|(number, _)| number).collect(),
            cover: levels.iter().find(|level| !level.is_empty()).cloned().unwrap_or_default(),
            search_text: labels.collect::<String>().to_lowercase(),
            is_outdated: false,
        }
    }
}

/// The summaries of the sets that have been read.
#[derive(Resource, Default)]
pub struct Summaries(pub(super) BTreeMap<SetId, Summary>);

impl Summaries {
    pub(super) fn is_up_to_date(&self, id: SetId) -> bool {
        self.0.get(&id).is_some_and(|summary| !summary.is_outdated)
    }
}

/// Marks the summaries of the player's own sets as outdated, because another window may have
/// edited those sets.
pub fn invalidate_summaries(sets: Res<SavedSets>, mut summaries: ResMut<Summaries>) {
    for set in sets.list().iter().filter(|set| set.is_own) {
        if let Some(summary) = summaries.0.get_mut(&set.id) {
            summary.is_outdated = true;
        }
    }
}
