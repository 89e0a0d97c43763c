//! Draws the boss, its health and its death.

use bevy::{math::DVec2, prelude::*};

use super::{
    Layer,
    debris::blast,
    foes::tremble,
    particles::ParticleRng,
    pictures::{AddPictures, Pictures},
};
use crate::{
    app::{Palette, SpriteId, settings::Settings, state::Pause},
    rules::{
        bosses::{Boss, PHASES, PartKind, Stage, fight::DEATH_TICKS},
        court::Court,
        extras::{Attack, attacks::WIND_UP_TICKS},
        physics::Block,
        ticks,
    },
};

const TICKS_PER_FRAME: u32 = ticks(0.3);
/// A wound lights the boss up for this long.
const FLASH_TICKS: u32 = ticks(0.12);
const FLASH: Color = Color::linear_rgb(3.0, 2.4, 2.4);
/// A boss's colours are multiplied by these in each phase, so it reddens as it weakens.
const TINTS: [Color; PHASES] =
    [Color::WHITE, Color::linear_rgb(1.15, 0.85, 0.85), Color::linear_rgb(1.4, 0.65, 0.6)];
const BAR_SIZE: DVec2 = DVec2::new(264.0, 4.0);
const BAR_COLORS: [Palette; PHASES] = [Palette::Gold, Palette::Orange, Palette::Red];
const TICKS_BETWEEN_BLASTS: u32 = ticks(0.125);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_boss, draw_health).chain().in_set(AddPictures))
        .add_systems(FixedPostUpdate, blow_up.run_if(in_state(Pause::Running)));
}

fn picture_of_trunk(boss: &Boss, is_winding_up: bool) -> SpriteId {
    let [first, second, angry, beaten] = boss.kind.info().trunk;
    match boss.stage {
        Stage::Reeling | Stage::Dying => beaten,
        Stage::Roaring => angry,
        _ if is_winding_up => angry,
        _ if (boss.stage_ticks / TICKS_PER_FRAME).is_multiple_of(2) => first,
        _ => second,
    }
}

fn draw_boss(
    court: Res<Court>,
    settings: Res<Settings>,
    boss: Single<&Boss>,
    attacks: Query<&Attack>,
    mut pictures: ResMut<Pictures>,
) {
    let is_winding_up = attacks.iter().any(|attack| attack.ticks < WIND_UP_TICKS);
    let is_upset = !matches!(boss.stage, Stage::Entering | Stage::Fighting);
    let mut color = TINTS[boss.phase()];
    let mut shift = DVec2::ZERO;
    if settings.reduces_motion() && boss.stage == Stage::Dying {
        color.set_alpha(1.0 - boss.stage_ticks as f32 / DEATH_TICKS as f32);
    } else if is_upset && !settings.reduces_motion() {
        shift = tremble(boss.stage_ticks);
        if boss.stage_ticks < FLASH_TICKS {
            color = FLASH;
        }
    }
    for part in boss.parts(&court) {
        let sprite = match part.kind {
            PartKind::Trunk => picture_of_trunk(&boss, is_winding_up),
            PartKind::WeakPoint if boss.is_beaten() => boss.kind.info().weak_point[1],
            _ => part.sprite,
        };
        pictures.sprite(sprite, Layer::Foes, part.block.centre() + shift).color = color;
    }
}

/// A bar under the ceiling, with a piece for each wound that the boss can take. It fills as the boss
/// enters.
fn draw_health(court: Res<Court>, boss: Single<&Boss>, mut pictures: ResMut<Pictures>) {
    let centre = DVec2::new(court.middle(), court.ceiling + BAR_SIZE.y);
    let bar = Block::around(centre, BAR_SIZE);
    pictures.rectangle(Block::around(centre, BAR_SIZE + 4.0), Layer::Guides, Palette::Silver);
    pictures.rectangle(Block::around(centre, BAR_SIZE + 2.0), Layer::Guides, Palette::Black);
    let count = boss.kind.full_health();
    let filled = (f64::from(boss.health) * boss.pose.arrival) as u32;
    let edge =
        |index: u32| (bar.min.x + (BAR_SIZE.x + 1.0) * f64::from(index) / f64::from(count)).round();
    for index in 0..count {
        let piece =
            Block { min: bar.min.with_x(edge(index)), max: bar.max.with_x(edge(index + 1) - 1.0) };
        let phase = ((count - 1 - index) * PHASES as u32 / count) as usize;
        let color = if index < filled { BAR_COLORS[phase] } else { Palette::Navy };
        pictures.rectangle(piece, Layer::Guides, color);
    }
}

/// Blasts break out all over a dying boss. `debris.rs` then shatters it.
fn blow_up(
    mut commands: Commands,
    court: Res<Court>,
    settings: Res<Settings>,
    boss: Single<&Boss>,
    mut rng: ResMut<ParticleRng>,
) {
    let is_due =
        boss.stage == Stage::Dying && boss.stage_ticks.is_multiple_of(TICKS_BETWEEN_BLASTS);
    if is_due && !settings.reduces_motion() {
        let at =
            boss.centre(&court) + rng.within(0.5) * boss.kind.info().trunk[0].size().as_dvec2();
        commands.spawn(blast(at));
        commands.spawn_batch(rng.sparks(at, Palette::Yellow));
    }
}
