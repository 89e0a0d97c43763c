//! The level sets that can be played: the campaign, the stored ones, and those of an installed
//! LBreakout. [`SetReader`] finds and loads them, and [`SetWriter`] adds and removes them.

mod arrivals;
mod error;
pub mod files;
mod installed;
mod reader;
mod summaries;
mod writer;

use bevy::prelude::*;

pub use arrivals::{AcceptsPagePaste, IncomingText};
pub use error::{PasteRefused, SetError, about_file};
pub use installed::InstalledSets;
pub use reader::{Origin, SetInfo, SetReader, summarise_more};
pub use summaries::{Summaries, Summary, invalidate_summaries};
pub use writer::SetWriter;

pub fn plugin(app: &mut App) {
    app.init_resource::<InstalledSets>().init_resource::<Summaries>().add_plugins(arrivals::plugin);
}
