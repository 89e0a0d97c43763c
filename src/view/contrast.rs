//! High contrast: a black court with white walls, and no dim text.

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{Layer, art, shown_if};
use crate::{
    app::{AppSystems, Palette, settings::Settings, state::InRun},
    rules::court::{Court, LevelScoped},
};

const WALL_WIDTH: f64 = 2.0;

pub fn plugin(app: &mut App) {
    let has_new_court = in_state(InRun).and_then(resource_changed::<Court>);
    app.add_systems(
        Update,
        (spawn_walls.run_if(has_new_court), show_walls).chain().in_set(AppSystems::Draw),
    )
    .add_systems(PostUpdate, brighten_text);
}

/// A white line along the ceiling or a side.
#[derive(Component)]
struct Wall;

/// The colour that a text had before it was made white.
#[derive(Component)]
struct Brightened(Color);

/// Spawns the left, top and right lines. They are visible only with high contrast.
fn spawn_walls(mut commands: Commands, court: Res<Court>) {
    let Court { left, right, ceiling, .. } = *court;
    let corner = DVec2::new(left, ceiling) - WALL_WIDTH;
    let side = DVec2::new(WALL_WIDTH, court.size.y - corner.y);
    let top = DVec2::new(right - corner.x, WALL_WIDTH);
    for (place, size) in [(corner, side), (corner, top), (corner.with_x(right), side)] {
        let line = art::rectangle(size.as_vec2(), Palette::White);
        commands.spawn((
            Name::new("Wall"),
            Wall,
            line,
            Anchor::TOP_LEFT,
            Layer::Bricks.at(place),
            LevelScoped,
        ));
    }
}

fn show_walls(settings: Res<Settings>, mut walls: Query<&mut Visibility, With<Wall>>) {
    for mut visibility in &mut walls {
        visibility.set_if_neq(shown_if(settings.high_contrast));
    }
}

/// Makes dim text white while high contrast is on, and restores its colour when it is turned off.
fn brighten_text(
    mut commands: Commands,
    settings: Res<Settings>,
    mut texts: Query<(Entity, &mut TextColor, Option<&Brightened>)>,
) {
    let dim = [Palette::Grey.color(), Palette::Silver.color()];
    for (entity, mut color, brightened) in &mut texts {
        if settings.high_contrast && dim.contains(&color.0) {
            commands.entity(entity).insert(Brightened(color.0));
            color.0 = Palette::White.color();
        } else if !settings.high_contrast
            && let Some(&Brightened(original)) = brightened
        {
            commands.entity(entity).remove::<Brightened>();
            color.0 = original;
        }
    }
}
