//! Opens a level set or a level's code that has arrived, and starts a run of it. If it cannot be
//! read, the player is told why and stays on the same screen.

use bevy::prelude::*;

use super::run_of_set;
use crate::{
    app::{
        Notice, Phrase,
        exchange::{Arrival, Inbox, InboxSystems},
        state::Screen,
    },
    levels::{
        SetId,
        share::{self, CodeError},
        text,
    },
    library::{IncomingText, SetWriter, about_file},
    modes::gauntlet::Challenge,
    runs::PendingRun,
};

const FIRST_LEVEL: u32 = 1;

pub fn plugin(app: &mut App) {
    // Backups and gauntlet links have been taken from the inbox before these run.
    app.add_systems(Update, (open_code, open_file).chain().in_set(InboxSystems::TakeTheRest));
}

fn open_code(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    mut incoming: IncomingText,
    mut writer: SetWriter,
    mut notice: ResMut<Notice>,
) {
    // Text that is pasted into the web page is ignored if it does not look like a code, except on
    // the list of sets, where the player gets an error for it.
    let is_meant_as_code = !incoming.is_page_paste() || *screen == Screen::Levels;
    // On a screen that must not be interrupted, a pasted code comes back as a refusal.
    let Some(code_or_refusal) = incoming.take_if(|text| is_meant_as_code || looks_like_code(text))
    else {
        return;
    };
    match code_or_refusal.map_err(Phrase::from).and_then(|code| import_code(&code, &mut writer)) {
        Ok(id) => commands.insert_resource(PendingRun(run_of_set(id, FIRST_LEVEL))),
        Err(error) => notice.show(error),
    }
}

/// Says what is wrong with text that is meant as a level's code or a gauntlet's link.
pub fn check_code(text: &str) -> Result<(), Phrase> {
    match Challenge::from_link(text) {
        Some(seed) => seed.map(drop).map_err(Phrase::from),
        None => share::decode(text).map(drop).map_err(Phrase::from),
    }
}

fn looks_like_code(text: &str) -> bool {
    !matches!(share::decode(text), Err(CodeError::NotACode | CodeError::TooLong))
}

fn import_code(code: &str, writer: &mut SetWriter) -> Result<SetId, Phrase> {
    let level = share::decode(code)?;
    Ok(writer.import(&level.name.clone(), &[level])?)
}

/// It empties the inbox, so text that no system has taken is dropped here.
fn open_file(
    mut commands: Commands,
    mut inbox: ResMut<Inbox>,
    mut writer: SetWriter,
    mut notice: ResMut<Notice>,
) {
    let Some(Arrival::File { name, bytes, start_level }) = inbox.0.take() else { return };
    let set = match text::parse_file(&bytes) {
        Ok(set) => set,
        Err(error) => return notice.show(about_file(&name, error)),
    };
    notice.0 = set.warning().map(|warning| about_file(&name, warning));
    match writer.import(&name, &set.levels) {
        Ok(id) => commands.insert_resource(PendingRun(run_of_set(id, start_level))),
        Err(error) => notice.show(error),
    }
}
