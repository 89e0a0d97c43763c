//! Smooth movement between ticks.

use bevy::{math::DVec2, prelude::*};

/// A move longer than this in one tick is a jump, which is not smoothed.
const LONGEST_GLIDE: f64 = 40.0;

/// Where something was before the latest tick.
#[derive(Component, Clone, Copy)]
pub struct Previous(pub DVec2);

impl Previous {
    /// Where to draw it, given where it is now.
    pub fn toward(self, now: DVec2, time: &Time<Fixed>) -> DVec2 {
        let glides = self.0.distance(now) <= LONGEST_GLIDE;
        if glides { self.0.lerp(now, time.overstep_fraction_f64()) } else { now }
    }
}

/// A plugin that keeps a [`Previous`] on each entity with this component.
pub fn track<T: Component>(position: fn(&T) -> DVec2) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        app.add_observer(move |add: On<Add, T>, things: Query<&T>, mut commands: Commands| {
            if let Ok(thing) = things.get(add.entity) {
                commands.entity(add.entity).insert(Previous(position(thing)));
            }
        })
        .add_systems(FixedFirst, move |mut things: Query<(&T, &mut Previous)>| {
            for (thing, mut previous) in &mut things {
                previous.0 = position(thing);
            }
        });
    }
}
