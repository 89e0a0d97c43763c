//! A line that explains whichever control has the focus.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{Localized, row, text};
use crate::{
    app::{Palette, Phrase},
    ui::WidgetSystems,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, write_lines.in_set(WidgetSystems::Show));
}

/// What the [`explanation_line`] says while the focus is on or inside this node.
#[derive(Component)]
pub struct Explanation(pub Phrase);

/// Marks the line, and holds what it says about a control with no [`Explanation`].
#[derive(Component)]
pub struct ExplanationLine(Phrase);

pub fn explanation_line(otherwise: Phrase, color: Palette) -> impl Bundle {
    (ExplanationLine(otherwise), text(Phrase::EMPTY, color))
}

/// The line in a dialog. Its size is fixed, so that the controls stay still as it changes.
pub fn explanation_box() -> impl Bundle {
    let room = Node { width: px(290), min_height: px(24), flex_shrink: 0.0, ..row(0.0) };
    (room, children![explanation_line(Phrase::EMPTY, Palette::White)])
}

fn write_lines(
    focus: Res<InputFocus>,
    parents: Query<&ChildOf>,
    explanations: Query<&Explanation>,
    mut lines: Query<(&ExplanationLine, &mut Localized)>,
) {
    let Some(focused) = focus.get() else { return };
    let around = std::iter::once(focused).chain(parents.iter_ancestors(focused));
    let nearest = explanations.iter_many(around).matched().next();
    for (ExplanationLine(otherwise), mut text) in &mut lines {
        let phrase = nearest.map_or(otherwise, |Explanation(phrase)| phrase);
        text.set_if_neq(Localized(phrase.clone()));
    }
}
