//! A dialog that asks the player before something is deleted or replaced.

use bevy::prelude::*;

use super::{children_from, column, dialog, heading, hint, menu::menu_from, text};
use crate::{app::Palette, input::NeedsFreshPress};

/// A question and a menu of answers. It opens with the `safe` answer highlighted.
pub fn confirmation<S: States, Answer: Component + PartialEq>(
    state: S,
    title: &'static str,
    lines: Vec<String>,
    answers: Vec<(&'static str, Answer)>,
    safe: Answer,
) -> impl Bundle {
    let highlighted = answers.iter().position(|(_, answer)| *answer == safe).unwrap_or(0);
    let content = children![
        heading(title),
        (column(2.0), children_from(lines.into_iter().map(|line| text(line, Palette::Silver)))),
        menu_from(highlighted, answers),
        hint("↑ ↓ CHOOSE · {OK} SELECT · {BACK} BACK", "CLICK TO CHOOSE", "TAP TO CHOOSE"),
    ];
    (NeedsFreshPress, dialog(state, content))
}
