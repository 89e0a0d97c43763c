//! Draws tides, wells, belts, vines, and the frost on floes.

use bevy::{math::DVec2, prelude::*};

use super::{
    Layer,
    pictures::{AddPictures, Pictures},
};
use crate::{
    app::{
        Palette,
        SpriteId::{self, *},
        settings::Settings,
    },
    levels::{Motion, Role},
    rules::{
        court::Court,
        extras::{Fixture, Mover, Vine, fixtures::WELL_RADIUS, vines::LEAF},
        physics::{Block, on_circle},
        pieces::BrickGrid,
    },
};

const WAVE_SPACING: DVec2 = DVec2::new(56.0, 14.0);
/// How far a wave goes in a tick, at the tide's fullest.
const WAVE_SPEED: f64 = 0.35;
const BELT_FRAMES: [SpriteId; 4] = [Belt0, Belt1, Belt2, Belt3];
const WELL_FRAMES: [SpriteId; 4] = [Well0, Well1, Well2, Well3];
const TICKS_PER_BELT_FRAME: u32 = 5;
const TICKS_PER_WELL_FRAME: u32 = 12;
/// A well's edge is a ring of dots. Inside it, arms of dust wind inward.
const EDGE_DOTS: u32 = 48;
const DUST_ARMS: u32 = 4;
const DUST_PER_ARM: u32 = 9;
const TICKS_TO_FALL_IN: f64 = 360.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_fixtures, draw_vines, draw_frost).chain().in_set(AddPictures));
}

/// With reduced motion they stand still. Their arrows still say which way they push.
fn draw_fixtures(
    court: Res<Court>,
    settings: Res<Settings>,
    fixtures: Query<&Fixture>,
    mut pictures: ResMut<Pictures>,
) {
    for fixture in fixtures.iter().sort_by_key::<&Fixture, u32>(|fixture| fixture.serial) {
        let (ticks, drift) =
            if settings.reduces_motion() { (0, 0.0) } else { (fixture.ticks, fixture.drift) };
        let block = fixture.block(&court);
        match fixture.extra.role() {
            Role::Tide => draw_tide(block, fixture.flow(), drift, &mut pictures),
            Role::Well => draw_well(block.centre(), ticks, &court, &mut pictures),
            _ => draw_belt(fixture, ticks, &court, &mut pictures),
        }
    }
}

/// The waves fade as the tide turns.
fn draw_tide(water: Block, flow: f64, drift: f64, pictures: &mut Pictures) {
    pictures.rectangle(water, Layer::Currents, Palette::Blue.faded(0.07));
    for y in [water.min.y, water.max.y - 1.0] {
        let edge = Block { min: water.min.with_y(y), max: water.max.with_y(y + 1.0) };
        pictures.rectangle(edge, Layer::Currents, Palette::Cobalt);
    }
    let counts = (water.size() / WAVE_SPACING).round().max(DVec2::ONE);
    let spacing = water.size() / counts;
    let half_wave = f64::from(TideWave.size().x) / 2.0;
    for row in 0..counts.y as u32 {
        for column in 0..counts.x as u32 {
            let place = DVec2::new(f64::from(column) + f64::from(row) / 2.0, f64::from(row) + 0.5)
                * spacing;
            let x = (place.x + drift * WAVE_SPEED).rem_euclid(water.size().x);
            if (half_wave..water.size().x - half_wave).contains(&x) {
                let wave = pictures.sprite(TideWave, Layer::Currents, water.min + place.with_x(x));
                wave.flip_x = flow < 0.0;
                wave.color.set_alpha(flow.abs() as f32 * 0.7);
            }
        }
    }
}

fn draw_well(heart: DVec2, ticks: u32, court: &Court, pictures: &mut Pictures) {
    let mut dot = |turn: f64, radius: f64, color: Color| {
        let block = Block::around(heart + on_circle(turn) * radius, DVec2::splat(2.0));
        if block.min.x > court.left && block.max.x < court.right && block.min.y > court.ceiling {
            pictures.rectangle(block, Layer::OnBricks, color);
        }
    };
    for index in 0..EDGE_DOTS {
        dot(f64::from(index) / f64::from(EDGE_DOTS), WELL_RADIUS, Palette::Violet.color());
    }
    for arm in 0..DUST_ARMS {
        for index in 0..DUST_PER_ARM {
            let fallen = (f64::from(index) / f64::from(DUST_PER_ARM)
                + f64::from(ticks) / TICKS_TO_FALL_IN)
                .fract();
            let turn = f64::from(arm) / f64::from(DUST_ARMS) + fallen * fallen / 2.0;
            dot(turn, WELL_RADIUS * (1.0 - fallen), Palette::Violet.faded(0.2 + fallen as f32));
        }
    }
    let frame = WELL_FRAMES[(ticks / TICKS_PER_WELL_FRAME) as usize % WELL_FRAMES.len()];
    pictures.sprite(frame, Layer::Currents, heart);
}

fn draw_belt(belt: &Fixture, ticks: u32, court: &Court, pictures: &mut Pictures) {
    let frame = BELT_FRAMES[(ticks / TICKS_PER_BELT_FRAME) as usize % BELT_FRAMES.len()];
    for cell in belt.extra.area().cells() {
        let sprite =
            pictures.sprite(frame.on_court(court.shape()), Layer::OnBricks, court.centre_of(cell));
        sprite.flip_x = belt.extra.direction() < 0.0;
    }
}

/// A bud marks each empty cell in which a vine can still grow.
fn draw_vines(
    court: Res<Court>,
    grid: Res<BrickGrid>,
    vines: Query<&Vine>,
    mut pictures: ResMut<Pictures>,
) {
    for vine in vines.iter().filter(|vine| grid.has(vine.root())) {
        for cell in vine.cells() {
            let centre = grid.centre_of(cell, &court);
            match grid.kind_at(cell) {
                Some(LEAF) => pictures.sprite(VineLeaf, Layer::OnBricks, centre),
                None if vine.leaves_left > 0 => pictures.sprite(VineBud, Layer::Currents, centre),
                _ => continue,
            };
        }
        pictures.sprite(VineRoot, Layer::OnBricks, grid.centre_of(vine.root(), &court));
    }
}

/// Each brick of a floe has an edge of ice, and the middle one has arrows.
fn draw_frost(
    court: Res<Court>,
    grid: Res<BrickGrid>,
    movers: Query<&Mover>,
    mut pictures: ResMut<Pictures>,
) {
    for floe in movers.iter().filter(|mover| mover.motion == Motion::Glide) {
        let cells = floe.extra.area().cells().filter(|&cell| grid.has(cell));
        let blocks: Vec<Block> = cells.map(|cell| grid.block_of(cell, &court)).collect();
        for &Block { min, max } in &blocks {
            for (top, color) in [(max.y - 3.0, Palette::White), (max.y - 2.0, Palette::Cyan)] {
                pictures.rectangle(Block { min: min.with_y(top), max }, Layer::OnBricks, color);
            }
        }
        if let Some(middle) = blocks.get(blocks.len() / 2) {
            pictures.sprite(FloeFrost, Layer::OnBricks, middle.centre());
        }
    }
}
