//! The banner at the foot of the picture. It shows the [`Notice`], or else an error in saving.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    app::{
        AppSystems, Notice, Palette, Phrase,
        state::{OnCourt, PlayState, Screen},
    },
    input::{Action, Actions, Pointing},
    storage::SaveStatus,
};

pub fn plugin(app: &mut App) {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        padding: UiRect::axes(px(8), px(2)),
        ..row(0.0)
    };
    let banner = app
        .world_mut()
        .spawn((Name::new("Banner"), Banner, Announced::default(), node, GlobalZIndex(2)))
        .id();
    // A file's name can be longer than a line, with no space in it.
    app.world_mut()
        .spawn((BannerText, text(Phrase::EMPTY, Palette::White), ChildOf(banner)))
        .insert(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
    app.add_systems(
        PreUpdate,
        clear_notice.after(AppSystems::ReadDevices).before(AppSystems::Intercept),
    )
    .add_systems(Update, draw.in_set(AppSystems::Draw));
}

#[derive(Component)]
struct Banner;

#[derive(Component)]
struct BannerText;

/// A notice stays until the player's next press.
fn clear_notice(actions: Res<Actions>, pointer: Res<Pointing>, mut notice: ResMut<Notice>) {
    let has_pressed = actions.pressed.iter().any(|&action| action != Action::Interrupt);
    if notice.0.is_some() && (has_pressed || pointer.click.is_some()) {
        notice.0 = None;
    }
}

fn draw(
    notice: Res<Notice>,
    status: SaveStatus,
    screen: Res<State<Screen>>,
    on_court: Option<Res<State<OnCourt>>>,
    play: PlayState,
    banner: Single<(&mut Node, &mut BackgroundColor), With<Banner>>,
    mut text: Single<&mut Localized, With<BannerText>>,
) {
    // An error in saving waits for a break in play.
    let is_break = on_court.is_none() || *screen == Screen::GameOver || play.is_paused();
    let (words, color) = match (&notice.0, status.error()) {
        (Some(notice), _) => (notice.clone(), Palette::Indigo),
        (None, Some(error)) if is_break => (error.into(), Palette::Maroon),
        (None, _) => (Phrase::EMPTY, Palette::Maroon),
    };
    let (node, mut background) = banner.into_inner();
    set_shown(node, words != Phrase::EMPTY);
    background.set_if_neq(BackgroundColor(color.into()));
    text.set_if_neq(Localized(words));
}
