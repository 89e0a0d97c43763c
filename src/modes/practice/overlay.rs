//! Shows the rules at work: the state of each ball, the ticks, and what just happened.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    exercise::{self, Exercise, PracticeTick},
    screen::{OVERLAY, buttons_are_active},
};
use crate::{
    app::{AppSystems, Palette, state::Screen},
    input::Actions,
    rules::{
        RuleEvent, TickEvents,
        court::Player,
        pieces::{Ball, Paddles},
        publish_events,
    },
    ui::widgets::text,
    view::PredictPaths,
};

const LINES_KEPT: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, toggle.in_set(AppSystems::HandleInput).run_if(buttons_are_active))
        .add_systems(
            PracticeTick,
            record_tick
                .after(exercise::count)
                .before(publish_events)
                .run_if(resource_changed::<Exercise>),
        )
        .add_systems(Update, draw.in_set(AppSystems::Draw).run_if(in_state(Screen::Practice)));
}

/// The last few ticks and events, newest first.
#[derive(Component, Default)]
struct Log {
    ticks_this_frame: u32,
    ticks: VecDeque<String>,
    events: VecDeque<String>,
}

pub(super) fn overlay() -> impl Bundle {
    let node = Node { align_self: AlignSelf::Start, margin: UiRect::left(px(8)), ..default() };
    (Log::default(), PredictPaths, node, text("", Palette::Grey))
}

fn toggle(actions: Res<Actions>, mut overlay: Single<&mut Visibility, With<Log>>) {
    if actions.has(OVERLAY.action) {
        overlay.toggle_inherited_hidden();
    }
}

/// Adds a line at the front, and drops the oldest if there are too many.
fn push_line(lines: &mut VecDeque<String>, line: String) {
    lines.push_front(line);
    lines.truncate(LINES_KEPT);
}

/// Logs the balls' positions and the events of one tick.
fn record_tick(
    exercise: Res<Exercise>,
    balls: Query<&Ball>,
    events: Res<TickEvents>,
    mut log: Single<&mut Log>,
) {
    if exercise.ticks == 1 {
        **log = Log::default();
    }
    let balls = balls.iter().sort_by_key::<&Ball, u32>(|ball| ball.serial);
    let positions: Vec<String> = balls.map(|ball| format!("{:.1}", ball.position)).collect();
    push_line(&mut log.ticks, format!("{}: {}", exercise.ticks, positions.join(" ")));
    log.ticks_this_frame += 1;
    for event in events.iter() {
        let name = match event {
            RuleEvent::PaddleHit { .. } => "catch",
            RuleEvent::WallHit { .. } => "wall",
            RuleEvent::BallLost { .. } => "miss",
            _ => continue,
        };
        push_line(&mut log.events, format!("{}: {name}", exercise.ticks));
    }
}

fn draw(
    exercise: Res<Exercise>,
    balls: Query<&Ball>,
    paddles: Paddles,
    overlay: Single<(&mut Log, &mut Text)>,
) {
    let (mut log, mut text) = overlay.into_inner();
    if exercise.ticks == 0 {
        *log = Log::default();
    }
    let paddle = paddles.of(Player::ONE);
    let mut lines = vec![
        format!("TICK {} · {} in the last frame", exercise.ticks, log.ticks_this_frame),
        format!("PADDLE {:.1} to {:.1}", paddle.left(), paddle.left() + paddle.width),
    ];
    log.ticks_this_frame = 0;
    for ball in balls.iter().sort_by_key::<&Ball, u32>(|ball| ball.serial) {
        lines.push(format!("BALL {} {:.2} v {:.0}", ball.serial, ball.position, ball.velocity));
    }
    lines.push(format!("EVENTS {}", Vec::from(log.events.clone()).join(" · ")));
    lines.push("LAST TICKS".to_owned());
    lines.extend(log.ticks.iter().cloned());
    text.set_if_neq(Text(lines.join("\n")));
}
