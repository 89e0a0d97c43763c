//! Words and points that float up from the court.

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{
    Particle,
    art::{self, FONT_SIZE, Ink},
};
use crate::{
    Frame,
    layout::Layout,
    levels::{CapsuleKind, Nature},
    rules::{
        RuleEvent,
        court::{self, Court, PADDLE_TOP},
        paddle::Paddle,
    },
};

const MOST_SCORES: usize = 6;
const MOST_NAMES: usize = 4;
/// From this combo on, points are shown in gold.
const GOLDEN_COMBO: u32 = 3;
const LETTER_WIDTH: f64 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_points, show_names).before(Frame::Draw).after(Frame::FollowRules),
    );
}

#[derive(Component)]
struct Points;

#[derive(Component)]
struct Name;

/// Text is anchored by its corner, because a centred odd width would fall between pixels.
fn popup(words: String, ink: Ink, centre: DVec2, seconds: f32, layout: &Layout) -> impl Bundle {
    let scale = layout.ui_scale();
    let size = DVec2::new(words.len() as f64 * LETTER_WIDTH, FONT_SIZE.into()) * f64::from(scale);
    let corner = centre.with_x(Court::GAME.keep_inside(centre.x, size.x)) - size / 2.0;
    (
        Text2d(words),
        art::font(scale),
        TextColor(ink.into()),
        TextBackgroundColor(Ink::Black.faded(0.92)),
        Anchor::TOP_LEFT,
        Particle::at(corner, seconds).floating(24.0),
    )
}

fn show_points(
    mut commands: Commands,
    mut events: MessageReader<RuleEvent>,
    layout: Res<Layout>,
    shown: Query<(), With<Points>>,
) {
    let mut count = shown.iter().len();
    for event in events.read() {
        if let RuleEvent::BrickBroken { brick, points: points @ 1.., combo } = *event
            && count < MOST_SCORES
        {
            let ink = if combo >= GOLDEN_COMBO { Ink::Gold } else { Ink::Silver };
            let place = court::block_of(brick.cell).centre();
            commands.spawn((Points, popup(points.to_string(), ink, place, 0.5, &layout)));
            count += 1;
        }
    }
}

/// When names crowd, good news may be left out. A bad capsule is always named, once.
fn show_names(
    mut commands: Commands,
    mut events: MessageReader<RuleEvent>,
    layout: Res<Layout>,
    paddle: Single<&Paddle>,
    shown: Query<&Text2d, With<Name>>,
) {
    let mut on_show: Vec<String> = shown.iter().map(|text| text.0.clone()).collect();
    for event in events.read() {
        let ((words, ink), is_bad) = match *event {
            RuleEvent::LifeGained => (("1 UP".to_owned(), Ink::Pink), false),
            RuleEvent::CapsuleCaught { kind } => (name_of(kind), kind.row().nature == Nature::Bad),
            _ => continue,
        };
        if on_show.len() < MOST_NAMES || is_bad && !on_show.contains(&words) {
            on_show.push(words.clone());
            let height = on_show.len() as f32 * FONT_SIZE * layout.ui_scale();
            let place = DVec2::new(paddle.x, PADDLE_TOP - f64::from(height));
            commands.spawn((Name, popup(words, ink, place, 1.1, &layout)));
        }
    }
}

fn name_of(kind: CapsuleKind) -> (String, Ink) {
    let row = kind.row();
    match row.nature {
        _ if row.points > 0 => (format!("+{}", row.points), Ink::Gold),
        Nature::Bad => (row.name.to_owned(), Ink::Coral),
        Nature::Good | Nature::Unknown => (row.name.to_owned(), Ink::Green),
    }
}
