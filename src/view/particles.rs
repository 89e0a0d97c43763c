//! Particles: short-lived sprites that are only for show. `debris.rs` makes most of them.

use bevy::{math::DVec2, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Layer;
use crate::{
    app::{AppSystems, Palette, SpriteId, state::PlayState},
    rules::court::{Court, LevelScoped},
};

const GRAVITY: f64 = 520.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(ParticleRng(Xoshiro256PlusPlus::seed_from_u64(0))).add_systems(
        Update,
        (move_particles.run_if(|play: PlayState| !play.is_paused()), animate)
            .chain()
            .in_set(AppSystems::Draw)
            .in_set(MoveParticles),
    );
}

/// A system that spawns particles runs before this, so that they are placed in their first frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct MoveParticles;

/// A short-lived sprite or text that is only for show.
#[derive(Component, Clone, Copy)]
#[require(LevelScoped, Transform)]
pub struct Particle {
    position: DVec2,
    velocity: DVec2,
    gravity: f64,
    age: f32,
    lifetime: f32,
    layer: Layer,
    animation: Animation,
}

/// How a particle looks as it gets older.
#[derive(Clone, Copy)]
enum Animation {
    Fade,
    ShrinkFrom(f32),
    Frames(&'static [SpriteId]),
}

impl Particle {
    /// A particle that stays in one place, and fades out within `lifetime` seconds.
    pub(super) fn at(position: DVec2, lifetime: f32) -> Self {
        Self {
            position,
            velocity: DVec2::ZERO,
            gravity: 0.0,
            age: 0.0,
            lifetime,
            layer: Layer::Particles,
            animation: Animation::Fade,
        }
    }

    /// Makes it a square that shrinks from this width, instead of fading.
    pub(super) fn shrinking(self, width: f32) -> Self {
        Self { animation: Animation::ShrinkFrom(width), ..self }
    }

    /// Makes it go through these pictures, instead of fading.
    pub(super) fn animated(self, frames: &'static [SpriteId]) -> Self {
        Self { animation: Animation::Frames(frames), ..self }
    }

    /// Makes it rise at a steady speed, on the popups' layer.
    pub(super) fn floating(self, speed: f64) -> Self {
        Self { velocity: DVec2::NEG_Y * speed, layer: Layer::Popups, ..self }
    }

    /// Gives it a steady velocity.
    pub(super) fn drifting(self, velocity: DVec2) -> Self {
        Self { velocity, ..self }
    }

    /// Gives it a velocity, and lets gravity pull it down.
    pub(super) fn thrown(self, velocity: DVec2) -> Self {
        Self { velocity, gravity: GRAVITY, ..self }
    }
}

/// Random numbers for particles. The rules have their own, so drawing cannot change a game.
#[derive(Resource)]
pub(super) struct ParticleRng(Xoshiro256PlusPlus);

impl ParticleRng {
    /// A vector whose x and y are each between `-limit` and `limit`.
    pub(super) fn within(&mut self, limit: f64) -> DVec2 {
        DVec2::new(self.0.random_range(-limit..limit), self.0.random_range(-limit..limit))
    }

    pub(super) fn pick(&mut self, colors: &[Palette]) -> Palette {
        colors[self.0.random_range(0..colors.len())]
    }
}

/// Moves and ages each particle, and despawns those that are done.
fn move_particles(
    mut commands: Commands,
    time: Res<Time>,
    court: Res<Court>,
    mut particles: Query<(Entity, &mut Particle)>,
) {
    for (entity, particle) in &mut particles {
        let particle = particle.into_inner();
        particle.age += time.delta_secs();
        particle.velocity.y += particle.gravity * time.delta_secs_f64();
        particle.position += particle.velocity * time.delta_secs_f64();
        if particle.age >= particle.lifetime || particle.position.y > court.size.y {
            commands.entity(entity).despawn();
        }
    }
}

/// Places each particle, and sets its look from its age.
fn animate(mut particles: Query<(&Particle, &mut Transform, Option<&mut Sprite>)>) {
    for (particle, mut transform, sprite) in &mut particles {
        *transform = particle.layer.at(particle.position);
        let Some(mut sprite) = sprite else { continue };
        let progress = particle.age / particle.lifetime;
        match particle.animation {
            Animation::Fade => sprite.color.set_alpha((2.0 - 2.0 * progress).min(1.0)),
            Animation::ShrinkFrom(width) => {
                // The width stays even, so that the square covers whole pixels.
                sprite.custom_size =
                    Some(Vec2::splat((width * (1.0 - progress) / 2.0).ceil() * 2.0));
            }
            Animation::Frames(frames) => {
                let frame = (progress * frames.len() as f32) as usize;
                sprite.rect = Some(frames[frame.min(frames.len() - 1)].rect());
            }
        }
    }
}
