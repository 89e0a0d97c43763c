//! A dialog that asks the player before something is deleted or replaced.

use bevy::prelude::*;

use super::{
    ChoiceObserver, FocusFirst, children_from, column, dialog, heading, hint, menu_item, menu_of,
    observe, paragraph,
};
use crate::{app::Phrase, input::NeedsFreshPress, phrase};

/// A question and a menu of answers. It opens with the `safe` answer highlighted.
pub fn confirmation<Answer: Component + PartialEq, M: Send + Sync + 'static>(
    state: impl States,
    question: Phrase,
    lines: Vec<Phrase>,
    answers: Vec<(Phrase, Answer)>,
    safe: Answer,
    on_answer: impl ChoiceObserver<M>,
) -> impl Bundle {
    let item = move |(name, answer): (Phrase, Answer)| {
        (menu_item(name), FocusFirst(answer == safe), answer, observe(on_answer))
    };
    let content = children![
        heading(question),
        (column(2.0), children_from(lines.into_iter().map(paragraph))),
        menu_of(answers.into_iter().map(item).collect()),
        hint(phrase!("menu-hint")),
    ];
    (NeedsFreshPress, dialog(state, content))
}
