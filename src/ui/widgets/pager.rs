//! Buttons that turn pages. Left and right turn them too, wherever the focus is.

use bevy::prelude::*;

use super::{
    Activate, FocusFirst, Localized, Page, arrow_button, back_button, display_if, observe, row,
    text, wrap_index,
};
use crate::{
    app::{Palette, Phrase},
    audio::{Sound, SoundEffect},
    input::Action,
    phrase,
    ui::{WidgetSystems, focus::FocusedAction},
};

pub fn plugin(app: &mut App) {
    app.add_observer(turn_by_keys)
        .add_systems(PostUpdate, write_number.in_set(WidgetSystems::Show));
}

/// Which page is on show, counted from 0. A screen draws that page whenever this has changed.
#[derive(Component)]
pub struct Pager {
    pub number: usize,
    pub count: usize,
}

/// Which of a pager's buttons has the focus when its page opens.
#[derive(PartialEq)]
pub enum PagerFocus {
    Next,
    Back,
    Neither,
}

/// A BACK button, with arrows to turn the page if there are several.
pub fn pager(pager: Pager, focus: PagerFocus) -> impl Bundle {
    let turn_by = |step: i32| {
        observe(move |_: On<Activate>, mut commands: Commands| {
            commands.run_system_cached_with(turn, step)
        })
    };
    let arrows = Node { display: display_if(pager.count > 1), ..row(8.0) };
    let parts = children![
        (arrow_button("◀", phrase!("pager-previous")), turn_by(-1)),
        (pager, text(Phrase::EMPTY, Palette::Silver)),
        (
            arrow_button("▶", phrase!("pager-next")),
            turn_by(1),
            FocusFirst(focus == PagerFocus::Next)
        ),
    ];
    (row(8.0), children![(arrows, parts), (back_button(), FocusFirst(focus == PagerFocus::Back))])
}

fn turn_by_keys(
    mut event: On<FocusedAction>,
    mut commands: Commands,
    pages: Query<(), With<Page>>,
    pagers: Query<&Pager>,
) {
    let has_pages = pagers.iter().any(|pager| pager.count > 1);
    if has_pages && pages.contains(event.entity) && event.take(&[Action::Left, Action::Right]) {
        commands.run_system_cached_with(turn, event.action.sideways());
    }
}

fn turn(In(step): In<i32>, mut pager: Single<&mut Pager>, mut sounds: MessageWriter<Sound>) {
    pager.number = wrap_index(pager.number, step, pager.count);
    sounds.write(SoundEffect::Paddle.into());
}

fn write_number(mut pagers: Query<(&Pager, &mut Localized), Changed<Pager>>) {
    for (pager, mut text) in &mut pagers {
        text.0 = phrase!("pager-number", number = pager.number + 1, count = pager.count);
    }
}
