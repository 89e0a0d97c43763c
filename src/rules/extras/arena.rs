//! Where the fixtures, the foes and the boss are in this tick, as a ball or a shot meets them.

use bevy::{math::DVec2, prelude::*};
use itertools::Itertools;

use super::{Fixture, Foe};
use crate::rules::{
    bosses::{Boss, PartKind},
    court::Court,
    physics::Block,
    pieces::BrickGrid,
};

/// An index of those entities. Like the [`BrickGrid`], it is rebuilt and not saved.
#[derive(Resource, Clone, Debug, Default)]
pub struct Arena {
    pub solids: Vec<Solid>,
    /// The fixtures that bend a ball, each with the rectangle around it.
    currents: Vec<(Block, Fixture)>,
}

/// Something that a ball bounces off, other than a wall, a paddle or a brick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    pub block: Block,
    pub body: Body,
    pub bounce: Bounce,
}

/// What a solid belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Body {
    Belt,
    /// The foe with this serial number.
    Foe(u32),
    Boss(PartKind),
}

/// How a ball leaves a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bounce {
    Plain,
    /// At a random angle.
    Scatter,
    /// With this lean.
    Fling(f64),
    /// Faster by this much.
    Kick(f64),
}

impl Arena {
    pub fn of<'a>(
        court: &Court,
        fixtures: impl IntoIterator<Item = &'a Fixture>,
        foes: impl IntoIterator<Item = &'a Foe>,
        boss: Option<&Boss>,
    ) -> Self {
        let mut arena = Self::default();
        for fixture in fixtures {
            match fixture.solid(court) {
                Some(solid) => arena.solids.push(solid),
                None => arena.currents.push((fixture.block(court), *fixture)),
            }
        }
        arena.solids.extend(foes.into_iter().flat_map(|foe| foe.solids(court)));
        for part in boss.into_iter().flat_map(|boss| boss.parts(court)) {
            let body = Body::Boss(part.kind);
            arena.solids.push(Solid { block: part.block, body, bounce: Bounce::Plain });
        }
        arena
    }

    /// The solids that are at most this far from a point.
    pub fn solids_near(&self, point: DVec2, distance: f64) -> impl Iterator<Item = Solid> {
        self.solids.iter().copied().filter(move |solid| solid.block.distance_to(point) <= distance)
    }

    pub fn boss_trunk(&self) -> Option<Solid> {
        self.solids.iter().copied().find(|solid| solid.body == Body::Boss(PartKind::Trunk))
    }

    /// What a drill that is shot from this x would hit.
    pub fn drill_target(&self, x: f64, grid: &BrickGrid, court: &Court) -> Option<Block> {
        match self.boss_trunk() {
            Some(trunk) => trunk.block.spans(x).then_some(trunk.block),
            None => grid.lowest_target_at(x, court).map(|cell| grid.block_of(cell, court)),
        }
    }

    /// How far a ball can go from here before anything bends it.
    pub fn distance_to_current(&self, point: DVec2) -> f64 {
        self.currents
            .iter()
            .map(|(block, _)| block.distance_to(point))
            .fold(f64::INFINITY, f64::min)
    }

    /// A ball's velocity after the currents at this point have bent it over this distance.
    pub fn bend(&self, point: DVec2, velocity: DVec2, distance: f64, court: &Court) -> DVec2 {
        let here = self.currents.iter().filter(|(block, _)| block.distance_to(point) == 0.0);
        here.fold(velocity, |velocity, (_, fixture)| fixture.bend(point, velocity, distance, court))
    }
}

/// Rebuilds the arena, after its entities have moved or changed.
pub fn refresh(
    court: Res<Court>,
    fixtures: Query<&Fixture>,
    foes: Query<&Foe>,
    boss: Option<Single<&Boss>>,
    mut arena: ResMut<Arena>,
) {
    let fixtures = fixtures.iter().sorted_by_key(|fixture| fixture.serial);
    let foes = foes.iter().sorted_by_key(|foe| foe.serial);
    *arena = Arena::of(&court, fixtures, foes, boss.map(Single::into_inner));
}
