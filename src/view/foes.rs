//! Draws the foes, and each attack with the spot on which it will land.

use bevy::{math::DVec2, prelude::*};

use super::{
    Layer, art,
    pictures::{AddPictures, Pictures},
};
use crate::{
    app::{Palette, SpriteId, settings::Settings},
    levels::FoeKind,
    rules::{
        court::{Court, Round},
        extras::{Attack, Foe, attacks::WIND_UP_TICKS},
        physics::Block,
        pieces::paddle,
        ticks,
    },
};

/// A foe fades in during this time before it comes back.
const RETURN_TICKS: u32 = ticks(1.0);
const OUTLINE: f64 = 2.0;
const PIP_SIZE: DVec2 = DVec2::new(4.0, 2.0);
/// A spot glows upward in this many bands, each fainter than the last.
const GLOW_BANDS: u32 = 4;
const BAND_HEIGHT: f64 = 10.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_foes, draw_attacks).chain().in_set(AddPictures));
}

fn picture_of(foe: &Foe) -> SpriteId {
    let is_second = match foe.kind {
        FoeKind::Gull | FoeKind::Saucer => foe.ticks % ticks(0.5) > ticks(0.25),
        FoeKind::Bee => foe.ticks % ticks(0.15) > ticks(0.075),
        FoeKind::Piston => foe.is_hot(),
        FoeKind::Icicle => false,
    };
    foe.kind.info().sprites[usize::from(is_second)]
}

/// A foe that has been hit shows the hits that it has left.
fn draw_foes(court: Res<Court>, foes: Query<&Foe>, mut pictures: ResMut<Pictures>) {
    for foe in foes.iter().filter(|foe| foe.away_ticks < RETURN_TICKS) {
        let block = foe.block(&court);
        let alpha = if foe.is_away() {
            0.3 * (1.0 - foe.away_ticks as f32 / RETURN_TICKS as f32)
        } else {
            1.0
        };
        if let Some(rod) = foe.rod(&court) {
            pictures.add(art::sprite(SpriteId::PistonRod), Layer::Foes, rod).color.set_alpha(alpha);
        }
        // Four black copies give it an outline, so that it stands out from bricks.
        let outline = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y]
            .map(|shift| (shift * OUTLINE, Palette::Black));
        for (shift, color) in outline.into_iter().chain([(DVec2::ZERO, Palette::White)]) {
            let sprite = pictures.sprite(picture_of(foe), Layer::Foes, block.centre() + shift);
            sprite.flip_x = foe.faces_left;
            sprite.color = color.faded(alpha);
        }
        if foe.hits_left < foe.kind.info().hits {
            for index in 0..foe.hits_left {
                let across =
                    (f64::from(index) - f64::from(foe.hits_left - 1) / 2.0) * (PIP_SIZE.x + 2.0);
                let centre = DVec2::new(block.centre().x + across, block.max.y + PIP_SIZE.y);
                pictures.rectangle(Block::around(centre, PIP_SIZE), Layer::Foes, Palette::Coral);
            }
        }
    }
}

fn draw_attacks(
    court: Res<Court>,
    round: Res<Round>,
    settings: Res<Settings>,
    attacks: Query<&Attack>,
    mut pictures: ResMut<Pictures>,
) {
    for attack in attacks.iter().filter(|_| !round.is_over()) {
        let trembles = attack.ticks < WIND_UP_TICKS && !settings.reduces_motion();
        let shift = if trembles { tremble(attack.ticks) } else { DVec2::ZERO };
        pictures.sprite(attack.kind.info().0, Layer::Capsules, attack.position(&court) + shift);

        let spot = attack.spot(&court);
        let strip = |top: f64, height: f64| Block {
            min: spot.min.with_y(top),
            max: spot.max.with_y(top + height),
        };
        let foot = court.paddle_top + paddle::HEIGHT;
        for band in 1..=GLOW_BANDS {
            let height = f64::from(band) * BAND_HEIGHT;
            pictures.rectangle(
                strip(foot - height, height),
                Layer::Guides,
                Palette::Red.faded(0.06),
            );
        }
        pictures.rectangle(strip(foot + 1.0, 2.0), Layer::Guides, Palette::Red);
        pictures.sprite(
            SpriteId::AttackMark,
            Layer::Guides,
            spot.centre() - DVec2::Y * BAND_HEIGHT,
        );
    }
}

/// A small shift that goes from side to side.
pub(super) fn tremble(ticks: u32) -> DVec2 {
    if ticks % 12 < 6 { DVec2::X } else { DVec2::NEG_X }
}
