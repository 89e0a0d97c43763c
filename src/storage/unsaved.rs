//! What the store has refused is tried again: between games, at exit, and as the process ends.

use std::{collections::BTreeMap, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer, window::RequestRedraw};

use super::{SavedRun, Saves, Saving, format::Document, slot::Slot};
use crate::{
    settings::{Initials, Settings},
    state::Pause,
};

const RETRY_PERIOD: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    // In play, a large write that fails again and again would hold up the picture.
    let is_time = on_real_timer(RETRY_PERIOD).and_then(not(in_state(Pause::Running)));
    app.add_systems(Last, retry.after(Saving).run_if(on_message::<AppExit>.or_else(is_time)));
}

fn retry(mut saves: ResMut<Saves>, mut redraw: MessageWriter<RequestRedraw>) {
    if !saves.is_all_saved() {
        saves.retry();
        // The banner has to go, even from a picture that is at rest.
        redraw.write_batch(saves.is_all_saved().then_some(RequestRedraw));
    }
}

impl Saves {
    pub fn is_all_saved(&self) -> bool {
        self.records.is_saved()
            && self.settings.is_saved()
            && self.sets.is_saved()
            && self.unlisted.is_empty()
            && self.runs.values().all(Slot::is_saved)
            && self.levels.values().all(Slot::is_saved)
    }

    fn retry(&mut self) {
        let store = &*self.store;
        self.levels.values_mut().for_each(|slot| slot.retry(store));
        self.runs.values_mut().for_each(|slot| slot.retry(store));
        self.records.retry(store);
        self.settings.retry(store);
        self.sets.retry(store);
        self.list_what_is_stored();
    }
}

/// All that would be lost if there were no further frame. It can be saved without the `World`.
pub struct Unsaved {
    saves: Saves,
    run: Option<(SavedRun, Initials)>,
}

impl Unsaved {
    pub fn capture(world: &mut World) -> Option<Self> {
        let is_playing =
            world.get_resource::<State<Pause>>().is_some_and(|it| *it == Pause::Running);
        let name = world.resource::<Settings>().name;
        let run = is_playing.then(|| (SavedRun::capture(world), name));
        let saves = world.resource::<Saves>();
        (is_playing || !saves.is_all_saved()).then(|| {
            let saves = Saves {
                store: saves.store.clone(),
                records: saves.records.unsaved_copy(),
                settings: saves.settings.unsaved_copy(),
                sets: saves.sets.unsaved_copy(),
                unlisted: saves.unlisted.clone(),
                runs: unsaved_copies(&saves.runs),
                levels: unsaved_copies(&saves.levels),
                last_seen: saves.last_seen,
            };
            Self { saves, run }
        })
    }

    pub fn save(mut self) {
        self.saves.retry();
        if let Some((run, name)) = self.run {
            self.saves.keep(run, name);
        }
    }
}

fn unsaved_copies<K: Copy + Ord, T: Document>(
    slots: &BTreeMap<K, Slot<T>>,
) -> BTreeMap<K, Slot<T>> {
    let unsaved = slots.iter().filter(|(_, slot)| !slot.is_saved());
    unsaved.map(|(&key, slot)| (key, slot.unsaved_copy())).collect()
}
