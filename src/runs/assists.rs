//! Tells the rules which assists the player has chosen in the settings.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, settings::Settings},
    rules::court::Assists,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, copy_from_settings.in_set(AppSystems::Steer));
}

fn copy_from_settings(settings: Res<Settings>, mut assists: ResMut<Assists>) {
    *assists = Assists {
        wide_paddle: settings.wide_paddle,
        no_bad_capsules: settings.no_bad_capsules,
        other: settings.guide_line || settings.game_speed != default(),
    };
}
