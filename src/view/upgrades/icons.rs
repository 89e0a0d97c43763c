//! Draws an icon for each upgrade that is held, at the foot of the court. It has a pip for each
//! stack after the first, shows its count, and lights up when its upgrade acts.

use bevy::{math::DVec2, prelude::*};

use super::{Firings, family_color};
use crate::{
    app::{
        Palette,
        SpriteId::{self, *},
        settings::Settings,
    },
    rules::{
        court::{Court, Round},
        physics::Block,
        powers::{Tallies, Upgrades},
    },
    view::{Layer, pictures::Pictures},
};

/// From the left wall to the first icon's centre, and from one icon to the next.
const MARGIN: f64 = 12.0;
const SPACING: f64 = 23.0;
/// How high an icon jumps when its upgrade acts.
const JUMP: f64 = 3.0;
/// They stand in front of the floor, which runs through them.
const LAYER: Layer = Layer::Capsules;
const DIGITS: [SpriteId; 10] =
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];

/// How much of the wide court's width the icons take, from its left side.
pub fn width_of_icons(upgrades: &Upgrades) -> f64 {
    let count = upgrades.held().count();
    if count == 0 { 0.0 } else { Court::WIDE.left + count as f64 * SPACING }
}

pub(super) fn draw(
    court: Res<Court>,
    round: Res<Round>,
    upgrades: Res<Upgrades>,
    tallies: Res<Tallies>,
    firings: Res<Firings>,
    settings: Res<Settings>,
    mut pictures: ResMut<Pictures>,
) {
    for (index, upgrade) in upgrades.held().enumerate() {
        let (sprite, stacks) = (upgrade.info().sprite, upgrades.stacks(upgrade));
        let size = sprite.size().as_dvec2();
        let mut centre = DVec2::new(court.left + MARGIN + index as f64 * SPACING, court.floor);
        if let Some(latest) = firings.0.iter().rfind(|firing| firing.upgrade == upgrade) {
            let glow = 1.0 - latest.age(&round);
            centre.y -= if settings.reduces_motion() { 0.0 } else { JUMP * glow };
            let color = family_color(upgrade).faded(glow as f32);
            pictures.rectangle(Block::around(centre, size + 4.0), LAYER, color);
        }
        pictures.sprite(sprite, LAYER, centre);
        for pip in 1..stacks {
            let place = centre - size / 2.0 + DVec2::new(3.0 * f64::from(pip), -1.0);
            pictures.rectangle(Block::around(place, DVec2::splat(2.0)), LAYER, Palette::Gold);
        }
        if let Some(count) = upgrade.count_shown(stacks, tallies.of(upgrade)) {
            draw_number(count, centre + size / 2.0 - DVec2::new(1.5, 2.5), &mut pictures);
        }
    }
}

/// `last_digit` is the centre of the digit on the right. The digits' outlines overlap.
fn draw_number(number: u32, last_digit: DVec2, pictures: &mut Pictures) {
    let step = DVec2::X * (f64::from(Digit0.size().x) - 1.0);
    for place in 0..=number.checked_ilog10().unwrap_or(0) {
        let digit = DIGITS[(number / 10_u32.pow(place) % 10) as usize];
        pictures.sprite(digit, LAYER, last_digit - step * f64::from(place));
    }
}
