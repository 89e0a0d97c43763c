//! The question that comes before anything is destroyed.

use bevy::prelude::*;

use super::{column, dialog, each, heading, hint, menu, text};
use crate::{input::Deliberate, view::art::Ink};

/// The first answer is highlighted, so it must be the safe one.
pub fn question<S: States, Answer: Component>(
    state: S,
    title: &'static str,
    lines: Vec<String>,
    answers: Vec<(&'static str, Answer)>,
) -> impl Bundle {
    let content = children![
        heading(title),
        (column(2.0), each(lines.into_iter().map(|line| text(line, Ink::Silver)))),
        menu(answers),
        hint("↑ ↓ CHOOSE · {OK} SELECT · {BACK} BACK", "CLICK TO CHOOSE", "TAP TO CHOOSE"),
    ];
    (Deliberate, dialog(state, content))
}
