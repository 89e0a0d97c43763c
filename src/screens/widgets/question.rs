//! The question that comes before anything is destroyed.

use bevy::prelude::*;

use super::{column, dialog, each, heading, hint, menu::menu_from, text};
use crate::{input::Deliberate, view::art::Ink};

/// It opens with the safe answer highlighted.
pub fn question<S: States, Answer: Component + PartialEq>(
    state: S,
    title: &'static str,
    lines: Vec<String>,
    answers: Vec<(&'static str, Answer)>,
    safe: Answer,
) -> impl Bundle {
    let highlighted = answers.iter().position(|(_, answer)| *answer == safe).unwrap_or(0);
    let content = children![
        heading(title),
        (column(2.0), each(lines.into_iter().map(|line| text(line, Ink::Silver)))),
        menu_from(highlighted, answers),
        hint("↑ ↓ CHOOSE · {OK} SELECT · {BACK} BACK", "CLICK TO CHOOSE", "TAP TO CHOOSE"),
    ];
    (Deliberate, dialog(state, content))
}
