//! The choice between a safer and a richer level.

use bevy::prelude::*;

use super::prepare::{QUIT, choice_card};
use crate::{
    app::{Palette, Phrase},
    levels::{Level, Role},
    modes::gauntlet::{Choice, LEVELS, level_for},
    phrase,
    rules::{court::Run, powers::Route},
    ui::widgets::*,
    view::art,
};

pub fn content(run: &Run) -> impl Bundle + use<> {
    let title = if run.level <= LEVELS {
        phrase!("route-heading", level = run.level, levels = LEVELS)
    } else {
        phrase!("hud-level", level = run.level)
    };
    let target = run.score_to_beat.map(|score| phrase!("route-target", score = score));
    let cards =
        [Route::Safer, Route::Richer].map(|route| route_card(route, &level_for(run, route)));
    let side_by_side = Node { align_items: AlignItems::Stretch, ..row(4.0) };
    children![
        heading(title),
        text(
            phrase!("route-setting", seed = Phrase::verbatim(run.seed), tier = run.tier),
            Palette::Cyan
        ),
        text(target.unwrap_or(phrase!("route-hint")), Palette::Silver),
        list(children![(side_by_side, children_from(cards))]),
        toolbar(vec![QUIT]),
    ]
}

fn route_card(route: Route, level: &Level) -> impl Bundle + use<> {
    let (title, color, speed, reward) = match route {
        Route::Safer => {
            (phrase!("route-safer"), Palette::Green, phrase!("route-usual-ball"), Phrase::EMPTY)
        }
        Route::Richer => (
            phrase!("route-richer"),
            Palette::Gold,
            phrase!("route-faster-ball"),
            phrase!("route-reward"),
        ),
    };
    let foes = level.extras.iter().map(|extra| extra.kind.info());
    let foes = foes.filter(|info| matches!(info.role, Role::Foe(_)) && level.boss().is_none());
    let foes: Vec<ImageNode> = foes.map(|info| art::image(info.sprite)).collect();
    let (name, danger) = match level.boss() {
        Some(boss) => (boss.extra().name(), phrase!("hud-boss")),
        None => {
            let armoured = level.bricks.values().filter(|kind| kind.starting_hits() > 1).count();
            let name = Phrase::verbatim(level.name.to_uppercase());
            (name, phrase!("route-danger", foes = foes.len(), armoured = armoured))
        }
    };
    let frame = Node { width: px(152), padding: UiRect::all(px(3)), ..column(4.0) };
    let content = children![
        big_text(title, color, 2.0),
        picture(level),
        text(name, Palette::Cyan),
        (Node { min_height: px(22), ..row(4.0) }, children_from(foes)),
        text(danger, Palette::Silver),
        text(speed, Palette::Silver),
        text(reward, color),
    ];
    (choice_card(Choice::Route(route), frame), content)
}

/// The level's bricks, with its boss in front of them.
fn picture(level: &Level) -> impl Bundle + use<> {
    let boss = level.boss().map(|boss| {
        let size = boss.info().trunk[0].size();
        let height = size.y.min(52.0);
        let node = Node {
            position_type: PositionType::Absolute,
            width: px(size.x * height / size.y),
            height: px(height),
            ..default()
        };
        (art::image(boss.info().trunk[0]), node, ZIndex(1))
    });
    let centred = || Node { justify_content: JustifyContent::Center, ..column(0.0) };
    let in_front = Node { position_type: PositionType::Absolute, ..centred() };
    (centred(), children![preview(level, 0.25), (in_front, children_from(boss))])
}
