//! Draws falling capsules, and the gauges that show how long each effect has left.

use std::collections::BTreeSet;

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{
    Layer, art,
    motion::{self, PreviousPosition},
    shown_if,
};
use crate::{
    app::{AppSystems, Palette, layout::Shape, state::InRun},
    levels::{CapsuleKind, Effect},
    rules::{
        TICKS_PER_SECOND,
        court::Court,
        powers::{Capsule, Effects, capsules},
    },
};

/// On the wide court: from its side to a gauge's centre, and from its ceiling to the first gauge's.
const MARGIN_ON_WALL: DVec2 = DVec2::new(18.0, 60.0);
/// On the tall court: from its side to the first gauge's centre, and from its floor to their row.
/// That leaves room for the rewind button.
const MARGIN_UNDER_FLOOR: DVec2 = DVec2::new(64.0, 16.0);
const GAUGE_SPACING: DVec2 = DVec2::new(28.0, 26.0);
const BAR_SIZE: Vec2 = Vec2::new(capsules::SIZE.x as f32, 3.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(motion::track(|capsule: &Capsule| capsule.position))
        .register_required_components::<Capsule, Sprite>()
        .add_systems(OnEnter(InRun), spawn_gauges)
        .add_systems(Update, (draw_capsules, place_gauges, fill_bars).in_set(AppSystems::Draw));
}

fn draw_capsules(
    time: Res<Time<Fixed>>,
    effects: Res<Effects>,
    mut capsules: Query<(&Capsule, &PreviousPosition, &mut Sprite, &mut Transform)>,
) {
    let tint = if effects.has(Effect::Darkness) { Palette::Grey } else { Palette::White };
    for (capsule, previous, mut sprite, mut transform) in &mut capsules {
        *sprite = Sprite { color: tint.into(), ..art::sprite(capsule.kind.info().sprite) };
        *transform = Layer::Capsules.at(previous.interpolate(capsule.position, &time));
    }
}

/// The picture of an effect's capsule, which is shown while the effect's timer runs.
#[derive(Component)]
struct Gauge {
    effect: Effect,
    is_bad: bool,
}

/// The bar under a gauge. It is full when the effect has its capsule's whole time left.
#[derive(Component)]
struct Bar {
    effect: Effect,
    full_ticks: u32,
}

fn spawn_gauges(mut commands: Commands) {
    let mut has_gauge = BTreeSet::new();
    for &kind in CapsuleKind::ALL {
        let Some((effect, seconds)) = kind.timed_effect() else { continue };
        // Several capsules may switch on the same effect.
        if !has_gauge.insert(effect) {
            continue;
        }
        let color = if kind.is_bad() { Palette::Coral } else { Palette::Green };
        let below = |z: f32| (Anchor::TOP_LEFT, Transform::from_xyz(-BAR_SIZE.x / 2.0, -8.0, z));
        let bar = Bar { effect, full_ticks: seconds * TICKS_PER_SECOND };
        commands.spawn((
            Name::new("Gauge"),
            Gauge { effect, is_bad: kind.is_bad() },
            art::sprite(kind.info().sprite),
            DespawnOnExit(InRun),
            children![
                (art::rectangle(BAR_SIZE, Palette::Black), below(0.1)),
                (bar, art::rectangle(BAR_SIZE, color), below(0.2))
            ],
        ));
    }
}

/// Lines up the gauges of good effects on the left, and those of bad ones on the right. The tall
/// court's walls are too thin for them, so there they stand in a row under the paddle.
fn place_gauges(
    court: Res<Court>,
    effects: Res<Effects>,
    mut gauges: Query<(&Gauge, &mut Transform, &mut Visibility)>,
) {
    let (first, step) = match court.shape() {
        Shape::Wide => (MARGIN_ON_WALL + DVec2::Y * court.ceiling, GAUGE_SPACING * DVec2::Y),
        Shape::Tall => (MARGIN_UNDER_FLOOR + DVec2::Y * court.floor, GAUGE_SPACING * DVec2::X),
    };
    let (mut next_good, mut next_bad) = (first, first);
    let in_order = gauges.iter_mut().sort_by_key::<&Gauge, Effect>(|gauge| gauge.effect);
    for (gauge, mut transform, mut visibility) in in_order {
        let is_shown = effects.outlasts_tick(gauge.effect);
        visibility.set_if_neq(shown_if(is_shown));
        if is_shown {
            let next = if gauge.is_bad { &mut next_bad } else { &mut next_good };
            let x = if gauge.is_bad { court.size.x - next.x } else { next.x };
            transform.set_if_neq(Layer::Capsules.at(next.with_x(x)));
            *next += step;
        }
    }
}

fn fill_bars(effects: Res<Effects>, mut bars: Query<(&Bar, &mut Sprite)>) {
    for (bar, mut sprite) in bars.iter_mut().filter(|(bar, _)| effects.has(bar.effect)) {
        let share = effects.ticks_left(bar.effect) as f32 / bar.full_ticks as f32;
        sprite.custom_size = Some(BAR_SIZE.with_x((BAR_SIZE.x * share.min(1.0)).ceil()));
    }
}
