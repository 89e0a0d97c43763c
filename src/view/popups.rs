//! Names and points that float up from the court.

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{
    Particle,
    art::{self, FONT_SIZE},
    combo_color, combo_multiplier,
};
use crate::{
    app::{AppSystems, Catalogue, Palette, Phrase},
    levels::CapsuleKind,
    phrase,
    rules::{
        RuleEvent,
        court::{Court, Player, score::tier_reached_by},
        pieces::{BrickGrid, Paddle},
    },
};

const MAX_POINTS_POPUPS: usize = 6;
const MAX_NAME_POPUPS: usize = 4;
const LETTER_WIDTH: f64 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_points, show_multipliers, show_names)
            .before(AppSystems::Draw)
            .after(AppSystems::FollowRules),
    );
}

/// Marks the points that a brick scored.
#[derive(Component)]
struct PointsPopup;

/// Marks the name of something that a paddle got.
#[derive(Component)]
struct NamePopup;

/// A text that floats upwards for `seconds`. It is anchored by its corner, because a centred odd
/// width would fall between pixels.
fn popup(
    text: String,
    color: Palette,
    centre: DVec2,
    seconds: f32,
    scale: f32,
    court: &Court,
) -> impl Bundle {
    let size =
        DVec2::new(text.chars().count() as f64 * LETTER_WIDTH, FONT_SIZE.into()) * f64::from(scale);
    let corner = centre.with_x(court.keep_inside(centre.x, size.x)) - size / 2.0;
    (
        Text2d(text),
        art::font(scale),
        TextColor(color.into()),
        TextBackgroundColor(Palette::Black.faded(0.92)),
        Anchor::TOP_LEFT,
        Particle::at(corner, seconds).floating(24.0),
    )
}

/// Shows points where they were scored, unless too many are on show already.
fn show_points(
    mut commands: Commands,
    mut events: MessageReader<RuleEvent>,
    court: Res<Court>,
    grid: Res<BrickGrid>,
    shown: Query<(), With<PointsPopup>>,
) {
    let mut count = shown.iter().len();
    for event in events.read() {
        let (points, place, color) = match *event {
            RuleEvent::BrickScored { brick, points, combo, .. } => {
                let color = if combo > 1 { combo_color(combo) } else { Palette::Silver };
                (points, grid.centre_of(brick.cell, &court), color)
            }
            RuleEvent::FoeBeaten { points, at, .. } | RuleEvent::BossWounded { points, at, .. } => {
                (points, at, Palette::Gold)
            }
            _ => continue,
        };
        if points > 0 && count < MAX_POINTS_POPUPS {
            commands
                .spawn((PointsPopup, popup(points.to_string(), color, place, 0.5, 1.0, &court)));
            count += 1;
        }
    }
}

/// Shows the multiplier in large figures when a combo reaches a new tier.
fn show_multipliers(
    mut commands: Commands,
    mut events: MessageReader<RuleEvent>,
    court: Res<Court>,
    grid: Res<BrickGrid>,
    catalogue: Res<Catalogue>,
) {
    let reached = events.read().filter(|event| tier_reached_by(event).is_some());
    if let Some(&RuleEvent::BrickScored { brick, combo, .. }) = reached.last() {
        let text = catalogue.say(&combo_multiplier(combo));
        // Under the brick, clear of its points.
        let place = grid.centre_of(brick.cell, &court) + DVec2::Y * f64::from(2.0 * FONT_SIZE);
        commands.spawn(popup(text, combo_color(combo), place, 0.7, 2.0, &court));
    }
}

/// Names what was caught, above its paddle. When many names are on show, a good one may be left
/// out, but each kind of bad capsule is always named.
fn show_names(
    mut commands: Commands,
    mut events: MessageReader<RuleEvent>,
    court: Res<Court>,
    catalogue: Res<Catalogue>,
    paddles: Query<&Paddle>,
    shown: Query<&Text2d, With<NamePopup>>,
) {
    let mut on_show: Vec<String> = shown.iter().map(|text| text.0.clone()).collect();
    for event in events.read() {
        let (player, label) = match *event {
            RuleEvent::LifeGained => (
                Player::ONE,
                Label { words: phrase!("popup-life"), color: Palette::Pink, is_bad: false },
            ),
            RuleEvent::CapsuleCaught { player, kind } => (player, capsule_label(kind)),
            RuleEvent::SkillUsed { player, skill } => {
                (player, Label { words: skill.info().name, color: Palette::Cyan, is_bad: false })
            }
            RuleEvent::PaddleChipped { player } => (
                player,
                Label { words: phrase!("popup-chipped"), color: Palette::Coral, is_bad: true },
            ),
            RuleEvent::AttackBlocked { player } => (
                player,
                Label { words: phrase!("popup-blocked"), color: Palette::Cyan, is_bad: false },
            ),
            _ => continue,
        };
        let Some(paddle) = paddles.iter().find(|paddle| paddle.player == player) else { continue };
        let Label { words, color, is_bad } = label;
        let text = catalogue.say(&words);
        if on_show.len() < MAX_NAME_POPUPS || (is_bad && !on_show.contains(&text)) {
            on_show.push(text.clone());
            let height = on_show.len() as f32 * FONT_SIZE;
            let place = DVec2::new(paddle.x, court.paddle_top - f64::from(height));
            commands.spawn((NamePopup, popup(text, color, place, 1.1, 1.0, &court)));
        }
    }
}

/// What a [`NamePopup`] says, and whether that is bad for the player.
struct Label {
    words: Phrase,
    color: Palette,
    is_bad: bool,
}

/// A capsule's points if it gives any, or else its name.
fn capsule_label(kind: CapsuleKind) -> Label {
    let is_bad = kind.is_bad();
    if kind.points() > 0 {
        let words = phrase!("popup-points", points = Phrase::verbatim(kind.points()));
        return Label { words, color: Palette::Gold, is_bad };
    }
    let color = if is_bad { Palette::Coral } else { Palette::Green };
    Label { words: kind.name(), color, is_bad }
}
