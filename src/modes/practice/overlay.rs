//! Shows the rules at work: the state of each ball, the ticks, and what just happened.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    exercise::{self, Exercise, PracticeTick},
    screen::{OVERLAY, buttons_are_active},
};
use crate::{
    app::{AppSystems, Palette, Phrase, state::Screen},
    input::Actions,
    phrase,
    rules::{
        RuleEvent, TickEvents,
        court::Player,
        pieces::{Ball, Paddles},
        publish_events,
    },
    ui::widgets::{Localized, Wording, left_text},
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
    events: VecDeque<Phrase>,
}

pub(super) fn overlay() -> impl Bundle {
    let node = Node { align_self: AlignSelf::Start, margin: UiRect::left(px(8)), ..default() };
    (Log::default(), PredictPaths, node, left_text(Phrase::EMPTY, Palette::Grey))
}

fn toggle(actions: Res<Actions>, mut overlay: Single<&mut Visibility, With<Log>>) {
    if actions.has(OVERLAY.action) {
        overlay.toggle_inherited_hidden();
    }
}

/// Adds a line at the front, and drops the oldest if there are too many.
fn push_line<Line>(lines: &mut VecDeque<Line>, line: Line) {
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
        let tick = Phrase::verbatim(exercise.ticks);
        let line = match event {
            RuleEvent::PaddleHit { .. } => phrase!("overlay-catch", tick = tick),
            RuleEvent::WallHit { .. } => phrase!("overlay-wall", tick = tick),
            RuleEvent::BallLost { .. } => phrase!("overlay-miss", tick = tick),
            _ => continue,
        };
        push_line(&mut log.events, line);
    }
}

fn draw(
    exercise: Res<Exercise>,
    balls: Query<&Ball>,
    paddles: Paddles,
    wording: Wording,
    overlay: Single<(&mut Log, &mut Localized)>,
) {
    let (mut log, mut text) = overlay.into_inner();
    if exercise.ticks == 0 {
        *log = Log::default();
    }
    let paddle = paddles.of(Player::ONE);
    let (from, to) =
        (format!("{:.1}", paddle.left()), format!("{:.1}", paddle.left() + paddle.width));
    let mut lines = vec![
        phrase!(
            "overlay-tick",
            tick = Phrase::verbatim(exercise.ticks),
            ticks = log.ticks_this_frame
        ),
        phrase!("overlay-paddle", from = Phrase::Verbatim(from), to = Phrase::Verbatim(to)),
    ];
    log.ticks_this_frame = 0;
    for ball in balls.iter().sort_by_key::<&Ball, u32>(|ball| ball.serial) {
        let position = Phrase::Verbatim(format!("{:.2}", ball.position));
        let velocity = Phrase::Verbatim(format!("{:.0}", ball.velocity));
        lines.push(phrase!(
            "overlay-ball",
            serial = ball.serial,
            position = position,
            velocity = velocity
        ));
    }
    let events: Vec<String> = log.events.iter().map(|event| wording.say(event)).collect();
    lines.push(phrase!("overlay-events", events = Phrase::Verbatim(events.join(" · "))));
    lines.push(phrase!("overlay-last-ticks"));
    lines.extend(log.ticks.iter().map(Phrase::verbatim));
    let lines: Vec<String> = lines.iter().map(|line| wording.say(line)).collect();
    text.set_if_neq(Localized(Phrase::Verbatim(lines.join("\n"))));
}
