//! Bricks, and the darkness that can hide them.

use bevy::prelude::*;

use super::{
    Layer,
    art::{self, Ink},
    shown_if,
};
use crate::{
    Frame,
    layout::COURT,
    levels::CapsuleKind,
    rules::{bricks::Brick, court, effects::Effects},
    settings::Settings,
    state::InRun,
};

/// Unbreakable bricks are drawn dark, which is too dark for high contrast.
const UNBREAKABLE_BOOST: Color = Color::linear_rgb(4.0, 4.0, 3.0);
const SECONDS_TO_DARKEN: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn_darkness)
        .add_systems(Update, (draw_bricks, darken).in_set(Frame::Draw));
}

pub fn sprite_of(brick: &Brick) -> Sprite {
    art::sprite(brick.kind.sprite(brick.hits_left))
}

fn draw_bricks(
    mut commands: Commands,
    settings: Res<Settings>,
    bricks: Query<(Entity, Ref<Brick>)>,
) {
    for (entity, brick) in bricks.iter().filter(|it| it.1.is_changed() || settings.is_changed()) {
        let mut sprite = sprite_of(&brick);
        if settings.high_contrast && !brick.kind.counts() {
            sprite.color = UNBREAKABLE_BOOST;
        }
        let place = Layer::Bricks.at(court::block_of(brick.cell).centre());
        commands.entity(entity).insert((sprite, place, shown_if(!brick.is_unseen())));
    }
}

#[derive(Component)]
struct Darkness;

fn spawn_darkness(mut commands: Commands) {
    let veil = art::patch(COURT, Ink::Black.faded(0.0));
    commands.spawn((Darkness, veil, Layer::Darkness.at(court::SIZE / 2.0), DespawnOnExit(InRun)));
}

fn darken(
    time: Res<Time>,
    effects: Res<Effects>,
    veil: Single<(&mut Sprite, &mut Visibility), With<Darkness>>,
) {
    let (mut sprite, mut visibility) = veil.into_inner();
    let way = if effects.has(CapsuleKind::Darkness) { 1.0 } else { -1.0 };
    let alpha =
        (sprite.color.alpha() + way * time.delta_secs() / SECONDS_TO_DARKEN).clamp(0.0, 1.0);
    sprite.color.set_alpha(alpha);
    visibility.set_if_neq(shown_if(alpha > 0.0));
}
