//! A banner for news, and for trouble with the saved data, which waits for a break in play.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    news::News,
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
    let words = (Notice, text("", Ink::White), TextLayout::linebreak(LineBreak::WordOrCharacter));
    app.world_mut().spawn((node, GlobalZIndex(2), children![words]));
    app.add_systems(Update, draw.in_set(Frame::Draw));
}

#[derive(Component)]
struct Notice;

fn draw(
    (saves, news): (Res<Saves>, Res<News>),
    (screen, on_court, running): (Res<State<Screen>>, Option<Res<State<OnCourt>>>, Running),
    notice: Single<(&mut Text, &ChildOf), With<Notice>>,
    mut banners: Query<(&mut Node, &mut BackgroundColor)>,
) -> Result {
    let (mut text, banner) = notice.into_inner();
    let at_rest = on_court.is_none() || *screen == Screen::GameOver || running.game_is_paused();
    let trouble = saves.trouble().filter(|_| at_rest);
    let words = news.0.clone().or(trouble.map(ToString::to_string));
    let (node, mut ground) = banners.get_mut(banner.parent())?;
    show(node, words.is_some());
    ground.set_if_neq(BackgroundColor(
        if news.0.is_some() { Ink::Indigo } else { Ink::Maroon }.into(),
    ));
    text.set_if_neq(Text(words.unwrap_or_default()));
    Ok(())
}
