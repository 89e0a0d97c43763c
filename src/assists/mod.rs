//! Tells the rules which assists the player has chosen, and runs the game backward.

mod rewind;

use bevy::prelude::*;

pub use rewind::History;

use crate::{Frame, rules::assists::Assists, settings::Settings};

pub fn plugin(app: &mut App) {
    app.add_plugins(rewind::plugin).add_systems(PreUpdate, tell_the_rules.in_set(Frame::Steer));
}

fn tell_the_rules(settings: Res<Settings>, mut assists: ResMut<Assists>) {
    *assists = Assists {
        wide_paddle: settings.wide_paddle,
        no_bad_capsules: settings.no_bad_capsules,
        other: settings.guide_line || settings.game_speed != default(),
    };
}
