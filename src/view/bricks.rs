//! Draws the bricks, and the darkness that can hide them.

use bevy::prelude::*;

use super::{Layer, art, shown_if};
use crate::{
    app::{AppSystems, Palette, settings::Settings, state::InRun},
    levels::Effect,
    rules::{
        court::Court,
        pieces::{Brick, BrickGrid},
        powers::Effects,
    },
};

/// Unbreakable bricks are drawn dark, so with high contrast their colours are multiplied by this.
const UNBREAKABLE_BOOST: Color = Color::linear_rgb(4.0, 4.0, 3.0);
const SECONDS_TO_DARKEN: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn_darkness).add_systems(
        Update,
        ((draw_bricks, follow_movers).chain(), draw_darkness.run_if(in_state(InRun)))
            .in_set(AppSystems::Draw),
    );
}

/// Gives a sprite to each brick that is new or has changed.
fn draw_bricks(
    mut commands: Commands,
    court: Res<Court>,
    settings: Res<Settings>,
    bricks: Query<(Entity, Ref<Brick>)>,
) {
    for (entity, brick) in &bricks {
        if !brick.is_changed() && !settings.is_changed() {
            continue;
        }
        let mut sprite = art::sprite(brick.kind.sprite(brick.hits_left).on_court(court.shape()));
        if settings.high_contrast && !brick.kind.is_target() {
            sprite.color = UNBREAKABLE_BOOST;
        }
        let transform = Layer::Bricks.at(court.centre_of(brick.cell));
        commands.entity(entity).insert((sprite, transform, shown_if(!brick.is_unseen())));
    }
}

/// Puts each brick that moves where it is now.
fn follow_movers(
    court: Res<Court>,
    grid: Res<BrickGrid>,
    mut bricks: Query<(&Brick, &mut Transform)>,
) {
    for (brick, mut transform) in &mut bricks {
        if grid.group_of(brick.cell).is_some() {
            transform.set_if_neq(Layer::Bricks.at(grid.centre_of(brick.cell, &court)));
        }
    }
}

/// A black rectangle over the bricks, which is transparent until the darkness effect is on.
#[derive(Component)]
struct Darkness;

fn spawn_darkness(mut commands: Commands) {
    let sprite = art::rectangle(Vec2::ZERO, Palette::Black.faded(0.0));
    commands.spawn((Name::new("Darkness"), Darkness, sprite, DespawnOnExit(InRun)));
}

fn draw_darkness(
    time: Res<Time>,
    court: Res<Court>,
    effects: Res<Effects>,
    darkness: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Darkness>>,
) {
    let (mut sprite, mut transform, mut visibility) = darkness.into_inner();
    let step = time.delta_secs() / SECONDS_TO_DARKEN;
    let change = if effects.has(Effect::Darkness) { step } else { -step };
    let alpha = (sprite.color.alpha() + change).clamp(0.0, 1.0);
    sprite.color.set_alpha(alpha);
    sprite.custom_size = Some(court.size.as_vec2());
    transform.set_if_neq(Layer::Darkness.at(court.size / 2.0));
    visibility.set_if_neq(shown_if(alpha > 0.0));
}
