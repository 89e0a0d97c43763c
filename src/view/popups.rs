//! Words and points that float up from the court.

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{
    Particle,
    art::{self, FONT_SIZE},
};
use crate::{
    app::{AppSystems, Palette, layout::Layout},
    levels::CapsuleKind,
    rules::{
        RuleEvent,
        court::{Court, Player},
        pieces::Paddle,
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
        (show_points, show_names).before(AppSystems::Draw).after(AppSystems::FollowRules),
    );
}

/// Marks the points that a brick paid.
#[derive(Component)]
struct PointsPopup;

/// Marks the name of something that a paddle got.
#[derive(Component)]
struct NamePopup;

/// Text is anchored by its corner, because a centred odd width would fall between pixels.
fn popup(
    words: String,
    color: Palette,
    centre: DVec2,
    seconds: f32,
    layout: &Layout,
    court: &Court,
) -> impl Bundle {
    let scale = layout.ui_scale();
    let size = DVec2::new(words.len() as f64 * LETTER_WIDTH, FONT_SIZE.into()) * f64::from(scale);
    let corner = centre.with_x(court.keep_inside(centre.x, size.x)) - size / 2.0;
    (
        Text2d(words),
        art::font(scale),
        TextColor(color.into()),
        TextBackgroundColor(Palette::Black.faded(0.92)),
        Anchor::TOP_LEFT,
        Particle::at(corner, seconds).floating(24.0),
    )
}

fn show_points(
    mut commands: Commands,
    mut events: MessageReader<RuleEvent>,
    layout: Res<Layout>,
    court: Res<Court>,
    shown: Query<(), With<PointsPopup>>,
) {
    let mut count = shown.iter().len();
    for event in events.read() {
        if let RuleEvent::BrickScored { brick, points, combo, .. } = *event
            && points > 0
            && count < MOST_SCORES
        {
            let color = if combo >= GOLDEN_COMBO { Palette::Gold } else { Palette::Silver };
            let place = court.centre_of(brick.cell);
            commands.spawn((
                PointsPopup,
                popup(points.to_string(), color, place, 0.5, &layout, &court),
            ));
            count += 1;
        }
    }
}

/// Names what was caught, above its paddle. When many names are on show, a good one may be left
/// out, but each kind of bad capsule is always named.
fn show_names(
    mut commands: Commands,
    mut events: MessageReader<RuleEvent>,
    layout: Res<Layout>,
    court: Res<Court>,
    paddles: Query<&Paddle>,
    shown: Query<&Text2d, With<NamePopup>>,
) {
    let mut on_show: Vec<String> = shown.iter().map(|text| text.0.clone()).collect();
    for event in events.read() {
        let (player, (words, color), is_bad) = match *event {
            RuleEvent::LifeGained => (Player::ONE, ("1 UP".to_owned(), Palette::Pink), false),
            RuleEvent::CapsuleCaught { player, kind } => (player, name_of(kind), kind.is_bad()),
            _ => continue,
        };
        let Some(paddle) = paddles.iter().find(|paddle| paddle.player == player) else { continue };
        if on_show.len() < MOST_NAMES || is_bad && !on_show.contains(&words) {
            on_show.push(words.clone());
            let height = on_show.len() as f32 * FONT_SIZE * layout.ui_scale();
            let place = DVec2::new(paddle.x, court.paddle_top - f64::from(height));
            commands.spawn((NamePopup, popup(words, color, place, 1.1, &layout, &court)));
        }
    }
}

fn name_of(kind: CapsuleKind) -> (String, Palette) {
    if kind.points() > 0 {
        return (format!("+{}", kind.points()), Palette::Gold);
    }
    (kind.info().name.to_owned(), if kind.is_bad() { Palette::Coral } else { Palette::Green })
}
