//! Debris, sparks, blasts and confetti.

use bevy::{math::DVec2, prelude::*};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Layer,
    art::{self, Ink},
    bricks,
};
use crate::{
    Frame,
    levels::campaign,
    rules::{LevelScoped, RuleEvent, bricks::Brick, court, score::Run},
    settings::Settings,
    state::Running,
};

/// Past this many, a frame's further events go without.
const MOST_PARTICLES: usize = 500;
const GRAVITY: f64 = 520.0;
const SHARDS: IVec2 = IVec2::new(5, 2);
const BLAST_FRAMES: [&str; 4] = ["blast-0", "blast-1", "blast-2", "blast-3"];
const CONFETTI: [Ink; 5] = [Ink::Gold, Ink::Pink, Ink::Cyan, Ink::Green, Ink::Orange];

pub fn plugin(app: &mut App) {
    app.insert_resource(Scatter(Xoshiro256PlusPlus::seed_from_u64(0))).add_systems(
        Update,
        (react, age.run_if(|running: Running| !running.game_is_paused()), animate)
            .chain()
            .in_set(Frame::Draw),
    );
}

/// Something short-lived that is only for show.
#[derive(Component, Clone, Copy)]
#[require(LevelScoped, Transform)]
pub struct Particle {
    position: DVec2,
    velocity: DVec2,
    gravity: f64,
    age: f32,
    lifetime: f32,
    layer: Layer,
    change: Change,
}

#[derive(Clone, Copy)]
enum Change {
    Fade,
    ShrinkFrom(f32),
    Frames(&'static [&'static str]),
}

impl Particle {
    pub(super) fn at(position: DVec2, lifetime: f32) -> Self {
        let (velocity, layer) = (DVec2::ZERO, Layer::Particles);
        Self { position, velocity, gravity: 0.0, age: 0.0, lifetime, layer, change: Change::Fade }
    }

    pub(super) fn shrinking(self, width: f32) -> Self {
        Self { change: Change::ShrinkFrom(width), ..self }
    }

    pub(super) fn floating(self, speed: f64) -> Self {
        Self { velocity: DVec2::NEG_Y * speed, layer: Layer::Popups, ..self }
    }

    fn thrown(self, velocity: DVec2) -> Self {
        Self { velocity, gravity: GRAVITY, ..self }
    }
}

/// Chance for effects. The rules have their own, which nothing here can disturb.
#[derive(Resource)]
struct Scatter(Xoshiro256PlusPlus);

impl Scatter {
    fn within(&mut self, limit: f64) -> DVec2 {
        DVec2::from_array([(); 2].map(|()| self.0.random_range(-limit..limit)))
    }

    /// The brick's own picture, in pieces.
    fn shards(&mut self, brick: &Brick) -> Vec<(Particle, Sprite)> {
        let (whole, block) = (bricks::sprite_of(brick), court::block_of(brick.cell));
        let size = court::CELL_SIZE / SHARDS.as_dvec2();
        let shard = |index: i32| {
            let corner = IVec2::new(index % SHARDS.x, index / SHARDS.x).as_dvec2() * size;
            let centre = block.min + corner + size / 2.0;
            let velocity = (centre - block.centre()) * 3.0 + self.within(40.0) - DVec2::Y * 30.0;
            let cut = |rect: Rect| {
                Rect::from_center_size(
                    rect.min + (corner + size / 2.0).as_vec2(),
                    size.as_vec2() - 2.0,
                )
            };
            (
                Particle::at(centre, 0.5).thrown(velocity),
                Sprite { rect: whole.rect.map(cut), ..whole.clone() },
            )
        };
        (0..SHARDS.element_product()).map(shard).collect()
    }

    fn sparks(&mut self, at: DVec2, ink: Ink) -> Vec<(Particle, Sprite)> {
        let spark = |_| {
            (Particle::at(at, 0.25).thrown(self.within(90.0)), art::patch(Vec2::splat(2.0), ink))
        };
        (0..4).map(spark).collect()
    }

    fn confetti(&mut self, count: usize) -> Vec<(Particle, Sprite)> {
        let piece = |index: usize| {
            let start = DVec2::new(court::SIZE.x / 2.0 + self.within(260.0).x, court::FLOOR);
            let velocity = self.within(130.0) - DVec2::Y * 420.0;
            (
                Particle::at(start, 1.4).thrown(velocity),
                art::patch(Vec2::new(4.0, 2.0), CONFETTI[index % CONFETTI.len()]),
            )
        };
        (0..count).map(piece).collect()
    }
}

fn react(
    mut commands: Commands,
    mut events: MessageReader<RuleEvent>,
    mut scatter: ResMut<Scatter>,
    (run, settings): (Res<Run>, Res<Settings>),
    existing: Query<(), With<Particle>>,
) {
    let mut count = existing.iter().len();
    for event in events.read() {
        let particles = match *event {
            RuleEvent::LevelCleared | RuleEvent::Exploded { .. } if settings.reduces_motion() => {
                continue;
            }
            RuleEvent::LevelCleared => {
                scatter.confetti(if run.level == campaign::LAST_LEVEL { 400 } else { 90 })
            }
            _ if count >= MOST_PARTICLES => continue,
            RuleEvent::BrickBroken { brick, .. } => scatter.shards(&brick),
            RuleEvent::BrickCracked { brick } => {
                scatter.sparks(court::block_of(brick.cell).centre(), Ink::Gold)
            }
            RuleEvent::BrickResisted { at } => scatter.sparks(at, Ink::Grey),
            RuleEvent::PaddleHit { at } => scatter.sparks(at, Ink::Cyan),
            RuleEvent::Exploded { cell } => {
                let blast = Particle::at(court::block_of(cell).centre(), 0.36);
                vec![(
                    Particle { change: Change::Frames(&BLAST_FRAMES), ..blast },
                    art::sprite(BLAST_FRAMES[0]),
                )]
            }
            _ => continue,
        };
        count += particles.len();
        commands.spawn_batch(particles);
    }
}

fn age(mut commands: Commands, time: Res<Time>, mut particles: Query<(Entity, &mut Particle)>) {
    for (entity, particle) in &mut particles {
        let particle = particle.into_inner();
        particle.age += time.delta_secs();
        particle.velocity.y += particle.gravity * time.delta_secs_f64();
        particle.position += particle.velocity * time.delta_secs_f64();
        if particle.age >= particle.lifetime || particle.position.y > court::SIZE.y {
            commands.entity(entity).despawn();
        }
    }
}

fn animate(mut particles: Query<(&Particle, &mut Transform, Option<&mut Sprite>)>) {
    for (particle, mut transform, sprite) in &mut particles {
        *transform = particle.layer.at(particle.position);
        let Some(mut sprite) = sprite else { continue };
        let spent = particle.age / particle.lifetime;
        match particle.change {
            Change::Fade => sprite.color.set_alpha((2.0 - 2.0 * spent).min(1.0)),
            Change::ShrinkFrom(width) => {
                sprite.custom_size = Some(Vec2::splat((width * (1.0 - spent) / 2.0).ceil() * 2.0));
            }
            Change::Frames(frames) => {
                let frame = (spent * frames.len() as f32) as usize;
                sprite.rect = Some(art::region(frames[frame.min(frames.len() - 1)]));
            }
        }
    }
}
