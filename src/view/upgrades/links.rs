//! Joins what set an upgrade off to what it acted on. Each family has its own kind of line, which
//! runs to the target as fast as a bolt does, and then fades.

use bevy::{math::DVec2, prelude::*};
use itertools::Itertools;

use super::{Firing, Firings, SHOWN_TICKS, family_color};
use crate::{
    app::Palette,
    rules::{
        court::Round,
        physics::wave,
        powers::{Family, upgrades::bolts::FLIGHT_TICKS},
    },
    view::{Layer, pictures::Pictures},
};

/// A line is made of pieces of about this length.
const PIECE_LENGTH: f64 = 18.0;
const ZIGZAG: f64 = 6.0;
/// An arc's height, as a share of its length.
const ARC: f64 = 0.25;
/// The half width of the mark around a target, when it is smallest and when it is largest.
const MARK_SIZES: (f64, f64) = (6.0, 14.0);
/// A line that is shorter than this would say nothing, so the upgrade's icon rises there too.
const SHORTEST_LINE: f64 = 24.0;
const ICON_RISE: f64 = 16.0;

pub(super) fn draw(round: Res<Round>, firings: Res<Firings>, mut pictures: ResMut<Pictures>) {
    for firing in &firings.0 {
        let age = firing.age(&round);
        let (strokes, opacity) = (strokes(firing, age), (1.0 - age * age) as f32);
        // A dark edge keeps it clear in front of bricks of its own colour.
        for (width, color) in [(4.0, Palette::Black), (2.0, family_color(firing.upgrade))] {
            for &stroke in &strokes {
                pictures.line(stroke, width, Layer::Guides, color.faded(opacity));
            }
        }
    }
    let short = firings.0.iter().filter(|firing| firing.from.distance(firing.to) < SHORTEST_LINE);
    // Each upgrade shows one icon at most, for its latest firing.
    for firing in short.rev().sorted_by_key(|it| it.upgrade).dedup_by(|a, b| a.upgrade == b.upgrade)
    {
        let age = firing.age(&round);
        let place = firing.to - DVec2::Y * ICON_RISE * (0.75 + age);
        let icon = pictures.sprite(firing.upgrade.info().sprite, Layer::Guides, place);
        icon.color.set_alpha((1.0 - age * age) as f32);
    }
}

/// The straight pieces of the line and of the mark.
fn strokes(firing: &Firing, age: f64) -> Vec<(DVec2, DVec2)> {
    let reached = (age * f64::from(SHOWN_TICKS) + 1.0) / f64::from(FLIGHT_TICKS);
    let is_dashed = matches!(firing.upgrade.info().family, Family::Swarm | Family::Fortune);
    let piece =
        |(start, end): (DVec2, DVec2)| (start, if is_dashed { start.midpoint(end) } else { end });
    let line = path(firing, reached.min(1.0)).into_iter().tuple_windows().map(piece);
    line.chain(mark(firing, age).map(|(start, end)| (firing.to + start, firing.to + end))).collect()
}

/// The corners of the line, as far as this share of its way.
fn path(firing: &Firing, reached: f64) -> Vec<DVec2> {
    let way = firing.to - firing.from;
    let across = way.normalize_or_zero().perp();
    let pieces = (way.length() / PIECE_LENGTH).ceil().max(1.0) as u32;
    let corner = |index: u32| {
        let share = f64::from(index) / f64::from(pieces);
        let bulge = 4.0 * share * (1.0 - share);
        let offset = match firing.upgrade.info().family {
            Family::Storm => {
                let jag = wave(f64::from(index) * 0.41 + firing.to.x * 0.13);
                across * ZIGZAG * jag * bulge.sqrt()
            }
            Family::Blast => across * way.x.signum() * -ARC * way.length() * bulge,
            _ => DVec2::ZERO,
        };
        firing.from + way * share + offset
    };
    (0..=(f64::from(pieces) * reached).ceil() as u32).map(corner).collect()
}

/// The four strokes around the target, from its centre. A lock-on closes in, and others burst out.
fn mark(firing: &Firing, age: f64) -> [(DVec2, DVec2); 4] {
    let (small, large) = MARK_SIZES;
    [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y].map(|side| {
        let (growing, shrinking) = (small.lerp(large, age), large.lerp(small, age));
        let corner = (side + side.perp()) * 0.7;
        match firing.upgrade.info().family {
            Family::Arsenal => (side * shrinking, side * (shrinking - 5.0)),
            Family::Swarm | Family::Guard => (side * growing, side.perp() * growing),
            _ => (corner * growing, corner * (growing - 4.0)),
        }
    })
}
