//! Falling capsules, and the gauges on the walls that show how long each effect has left.

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{
    Layer,
    art::{self, Ink},
    motion::{self, Previous},
    shown_if,
};
use crate::{
    Frame,
    levels::{CapsuleKind, Nature},
    rules::{
        TICKS_PER_SECOND,
        capsules::{self, Capsule},
        court,
        effects::Effects,
    },
    state::InRun,
};

const FIRST_GAUGE: DVec2 = DVec2::new(18.0, 84.0);
const GAUGE_SPACING: f64 = 26.0;
const BAR: Vec2 = Vec2::new(capsules::SIZE.x as f32, 3.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(motion::track(|capsule: &Capsule| capsule.position))
        .register_required_components::<Capsule, Sprite>()
        .add_systems(OnEnter(InRun), spawn_gauges)
        .add_systems(Update, (draw_capsules, place_gauges, fill_bars).in_set(Frame::Draw));
}

fn draw_capsules(
    time: Res<Time<Fixed>>,
    effects: Res<Effects>,
    mut capsules: Query<(&Capsule, &Previous, &mut Sprite, &mut Transform)>,
) {
    let light = if effects.has(CapsuleKind::Darkness) { Ink::Grey } else { Ink::White }.color();
    for (capsule, previous, mut sprite, mut transform) in &mut capsules {
        *sprite = Sprite { color: light, ..art::sprite(capsule.kind.row().sprite) };
        *transform = Layer::Capsules.at(previous.toward(capsule.position, &time));
    }
}

#[derive(Component)]
struct Gauge(CapsuleKind);

#[derive(Component)]
struct Bar(CapsuleKind);

fn spawn_gauges(mut commands: Commands) {
    for &kind in CapsuleKind::ALL.iter().filter(|kind| kind.row().seconds > 0) {
        let ink = if is_bad(kind) { Ink::Coral } else { Ink::Green };
        let below = |depth: f32| (Anchor::TOP_LEFT, Transform::from_xyz(-BAR.x / 2.0, -8.0, depth));
        commands.spawn((
            Gauge(kind),
            art::sprite(kind.row().sprite),
            DespawnOnExit(InRun),
            children![
                (art::patch(BAR, Ink::Black), below(0.1)),
                (Bar(kind), art::patch(BAR, ink), below(0.2))
            ],
        ));
    }
}

fn is_bad(kind: CapsuleKind) -> bool {
    kind.row().nature == Nature::Bad
}

/// Good effects stack on the left wall, and bad ones on the right.
fn place_gauges(
    effects: Res<Effects>,
    mut gauges: Query<(&Gauge, &mut Transform, &mut Visibility)>,
) {
    for (&Gauge(kind), mut transform, mut visibility) in &mut gauges {
        visibility.set_if_neq(shown_if(effects.has_time(kind)));
        let above = effects.timed().filter(|&other| {
            effects.has_time(other) && other < kind && is_bad(other) == is_bad(kind)
        });
        let x = if is_bad(kind) { court::SIZE.x - FIRST_GAUGE.x } else { FIRST_GAUGE.x };
        let y = FIRST_GAUGE.y + GAUGE_SPACING * above.count() as f64;
        transform.set_if_neq(Layer::Capsules.at(DVec2::new(x, y)));
    }
}

fn fill_bars(effects: Res<Effects>, mut bars: Query<(&Bar, &mut Sprite)>) {
    for (&Bar(kind), mut sprite) in bars.iter_mut().filter(|(bar, _)| effects.has(bar.0)) {
        let left = effects.ticks_left(kind) as f32 / (kind.row().seconds * TICKS_PER_SECOND) as f32;
        sprite.custom_size = Some(BAR.with_x((BAR.x * left.min(1.0)).ceil()));
    }
}
