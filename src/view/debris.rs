//! Shards, sparks, blasts and confetti, for the events of the rules.

use bevy::{math::DVec2, prelude::*};

use super::{
    Particle, art,
    particles::{MoveParticles, ParticleRng},
};
use crate::{
    app::{AppSystems, Palette, SpriteId, settings::Settings},
    levels::FoeKind,
    rules::{
        RuleEvent,
        court::Court,
        physics::{Block, on_circle},
        pieces::BrickGrid,
    },
};

/// While there are this many particles, bricks and bounces make no more.
const MAX_PARTICLES: usize = 500;
/// A broken brick falls apart into this many columns and rows of pieces.
const SHARDS: IVec2 = IVec2::new(4, 2);
/// A foe or a boss falls apart into pieces of about this size.
const WRECK_PIECE: f32 = 10.0;
const SPARKS_IN_A_BURST: u32 = 20;
const BLAST_FRAMES: [SpriteId; 4] =
    [SpriteId::Blast0, SpriteId::Blast1, SpriteId::Blast2, SpriteId::Blast3];
const SPARKS_FOR_A_LIFE: usize = 120;
const CONFETTI_FOR_A_LEVEL: usize = 90;
const CONFETTI_COLORS: [Palette; 5] =
    [Palette::Gold, Palette::Pink, Palette::Cyan, Palette::Green, Palette::Orange];

pub fn plugin(app: &mut App) {
    app.add_message::<Confetti>().add_systems(
        Update,
        (spawn_for_events, spawn_confetti).chain().in_set(AppSystems::Draw).before(MoveParticles),
    );
}

/// Asks for this many pieces of confetti, on top of those for a cleared level.
#[derive(Message)]
pub struct Confetti(pub usize);

impl ParticleRng {
    /// A picture that covers this block, cut into so many columns and rows of pieces that fly apart.
    fn shards(
        &mut self,
        id: SpriteId,
        block: Block,
        counts: IVec2,
        seconds: f32,
    ) -> Vec<(Particle, Sprite)> {
        let size_in_atlas = id.size() / counts.as_vec2();
        let mut shards = Vec::new();
        for row in 0..counts.y {
            for column in 0..counts.x {
                // The piece's centre, counted in pieces from the picture's corner.
                let place = IVec2::new(column, row).as_vec2() + 0.5;
                let centre = block.min + place.as_dvec2() * block.size() / counts.as_dvec2();
                let velocity =
                    (centre - block.centre()) * 3.0 + self.within(40.0) - DVec2::Y * 30.0;
                let rect = Rect::from_center_size(
                    id.rect().min + place * size_in_atlas,
                    size_in_atlas - 2.0,
                );
                let sprite = Sprite { rect: Some(rect), ..art::sprite(id) };
                shards.push((Particle::at(centre, seconds).thrown(velocity), sprite));
            }
        }
        shards
    }

    /// The pieces of a foe or a boss.
    fn wreck(&mut self, id: SpriteId, centre: DVec2, seconds: f32) -> Vec<(Particle, Sprite)> {
        let counts = (id.size() / WRECK_PIECE).ceil().as_ivec2();
        self.shards(id, Block::around(centre, id.size().as_dvec2()), counts, seconds)
    }

    /// A ring of sparks that spreads out.
    fn burst(&mut self, at: DVec2, color: Palette, speed: f64) -> Vec<(Particle, Sprite)> {
        let spark = |index: u32| {
            let velocity = on_circle(f64::from(index) / f64::from(SPARKS_IN_A_BURST)) * speed
                + self.within(12.0);
            (Particle::at(at, 0.4).drifting(velocity), art::rectangle(Vec2::splat(2.0), color))
        };
        (0..SPARKS_IN_A_BURST).map(spark).collect()
    }

    pub(super) fn sparks(&mut self, at: DVec2, color: Palette) -> Vec<(Particle, Sprite)> {
        let mut sparks = Vec::new();
        for _ in 0..4 {
            let particle = Particle::at(at, 0.25).thrown(self.within(90.0));
            sparks.push((particle, art::rectangle(Vec2::splat(2.0), color)));
        }
        sparks
    }

    /// Red sparks that leap up all along the floor.
    fn splash(&mut self, court: &Court) -> Vec<(Particle, Sprite)> {
        let mut sparks = Vec::new();
        for _ in 0..SPARKS_FOR_A_LIFE {
            let x = court.middle() + self.within(court.inner_width() / 2.0).x;
            let velocity = self.within(70.0) * DVec2::new(0.3, 1.0) - DVec2::Y * 170.0;
            let color = self.pick(&[Palette::Red, Palette::Coral, Palette::Crimson]);
            let particle = Particle::at(DVec2::new(x, court.floor), 0.6).thrown(velocity);
            sparks.push((particle, art::rectangle(Vec2::new(2.0, 4.0), color)));
        }
        sparks
    }

    /// Coloured pieces that are thrown up from the floor.
    fn confetti(&mut self, count: usize, court: &Court) -> Vec<(Particle, Sprite)> {
        let spread = court.inner_width() / 2.0 - 20.0;
        let mut pieces = Vec::new();
        for index in 0..count {
            let start = DVec2::new(court.middle() + self.within(spread).x, court.floor);
            let velocity = self.within(130.0) - DVec2::Y * 420.0 * court.pace;
            let color = CONFETTI_COLORS[index % CONFETTI_COLORS.len()];
            let sprite = art::rectangle(Vec2::new(4.0, 2.0), color);
            pieces.push((Particle::at(start, 1.4).thrown(velocity), sprite));
        }
        pieces
    }
}

/// Spawns the particles for each event of the rules.
fn spawn_for_events(
    mut commands: Commands,
    court: Res<Court>,
    grid: Res<BrickGrid>,
    settings: Res<Settings>,
    existing: Query<(), With<Particle>>,
    mut events: MessageReader<RuleEvent>,
    mut rng: ResMut<ParticleRng>,
) {
    let mut count = existing.iter().len();
    let may_flash = !settings.reduces_motion();
    for event in events.read() {
        let particles = match *event {
            RuleEvent::LevelCleared => {
                commands.write_message(Confetti(CONFETTI_FOR_A_LEVEL));
                continue;
            }
            _ if count >= MAX_PARTICLES => continue,
            RuleEvent::BrickBroken { brick, .. } => {
                let id = brick.kind.sprite(brick.hits_left).on_court(court.shape());
                rng.shards(id, grid.block_of(brick.cell, &court), SHARDS, 0.5)
            }
            RuleEvent::BrickCracked { brick, .. } => {
                rng.sparks(grid.centre_of(brick.cell, &court), Palette::Gold)
            }
            RuleEvent::BrickResisted { at } => rng.sparks(at, Palette::Grey),
            RuleEvent::PaddleHit { at, .. } => rng.sparks(at, Palette::Cyan),
            RuleEvent::LifeLost if may_flash => rng.splash(&court),
            RuleEvent::Exploded { cell } if may_flash => vec![blast(grid.centre_of(cell, &court))],
            RuleEvent::FoeHurt { at } => rng.sparks(at, Palette::Gold),
            // An icicle falls whole.
            RuleEvent::FoeBeaten { kind, at, .. } if kind != FoeKind::Icicle => {
                rng.wreck(kind.info().sprites[0], at, 0.7)
            }
            RuleEvent::AttackLanded { at } => rng.burst(at, Palette::Coral, 50.0),
            RuleEvent::LimbLost { at, .. } => rng.burst(at, Palette::Pink, 70.0),
            RuleEvent::BossWounded { at, .. } => rng.burst(at, Palette::Yellow, 160.0),
            RuleEvent::BossShattered { kind, at } if may_flash => {
                let [.., beaten] = kind.info().trunk;
                [rng.wreck(beaten, at, 1.2), rng.burst(at, Palette::Gold, 400.0)].concat()
            }
            _ => continue,
        };
        count += particles.len();
        commands.spawn_batch(particles);
    }
}

pub(super) fn blast(position: DVec2) -> (Particle, Sprite) {
    (Particle::at(position, 0.36).animated(&BLAST_FRAMES), art::sprite(BLAST_FRAMES[0]))
}

fn spawn_confetti(
    mut commands: Commands,
    court: Res<Court>,
    settings: Res<Settings>,
    mut requests: MessageReader<Confetti>,
    mut rng: ResMut<ParticleRng>,
) {
    for &Confetti(count) in requests.read() {
        if !settings.reduces_motion() {
            commands.spawn_batch(rng.confetti(count, &court));
        }
    }
}
