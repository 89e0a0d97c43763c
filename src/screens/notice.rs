//! Tells the player when something is wrong with their saved data. It stays out of the way of play.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    state::{OnCourt, Running, Screen},
    storage::Saves,
    view::art::Ink,
};

pub fn plugin(app: &mut App) {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        padding: UiRect::axes(px(8), px(2)),
        ..row(0.0)
    };
    let words = (Notice, text("", Ink::White));
    app.world_mut().spawn((
        node,
        BackgroundColor(Ink::Maroon.into()),
        GlobalZIndex(2),
        children![words],
    ));
    app.add_systems(Update, draw.in_set(Frame::Draw));
}

#[derive(Component)]
struct Notice;

fn draw(
    saves: Res<Saves>,
    (screen, on_court, running): (Res<State<Screen>>, Option<Res<State<OnCourt>>>, Running),
    notice: Single<(&mut Text, &ChildOf), With<Notice>>,
    mut nodes: Query<&mut Node>,
) -> Result {
    let (mut text, banner) = notice.into_inner();
    let at_rest = on_court.is_none() || *screen == Screen::GameOver || running.game_is_paused();
    let trouble = saves.trouble().filter(|_| at_rest);
    text.set_if_neq(Text(trouble.map(ToString::to_string).unwrap_or_default()));
    show(nodes.get_mut(banner.parent())?, trouble.is_some());
    Ok(())
}
