//! High contrast: a black court with white walls, and no dim text.

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{
    Layer,
    art::{self, Ink},
    shown_if,
};
use crate::{
    Frame,
    rules::court::{self, Court},
    settings::Settings,
    state::InRun,
};

const WALL_WIDTH: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn_walls)
        .add_systems(Update, show_walls.in_set(Frame::Draw))
        .add_systems(PostUpdate, brighten_text);
}

#[derive(Component)]
struct Wall;

/// The colour that a text had.
#[derive(Component)]
struct Brightened(Color);

fn spawn_walls(mut commands: Commands) {
    let Court { left, right, ceiling, .. } = Court::GAME;
    let corner = DVec2::new(left, ceiling) - WALL_WIDTH;
    let side = DVec2::new(WALL_WIDTH, court::SIZE.y - corner.y);
    let top = DVec2::new(right - corner.x, WALL_WIDTH);
    for (place, size) in [(corner, side), (corner, top), (corner.with_x(right), side)] {
        let line = art::patch(size.as_vec2(), Ink::White);
        commands.spawn((
            Wall,
            line,
            Anchor::TOP_LEFT,
            Layer::Bricks.at(place),
            DespawnOnExit(InRun),
        ));
    }
}

fn show_walls(settings: Res<Settings>, mut walls: Query<&mut Visibility, With<Wall>>) {
    for mut visibility in &mut walls {
        visibility.set_if_neq(shown_if(settings.high_contrast));
    }
}

fn brighten_text(
    mut commands: Commands,
    settings: Res<Settings>,
    mut texts: Query<(Entity, &mut TextColor, Option<&Brightened>)>,
) {
    let dim = [Ink::Grey.color(), Ink::Silver.color()];
    for (entity, mut color, brightened) in &mut texts {
        if settings.high_contrast && dim.contains(&color.0) {
            commands.entity(entity).insert(Brightened(color.0));
            color.0 = Ink::White.color();
        } else if let Some(&Brightened(own)) = brightened.filter(|_| !settings.high_contrast) {
            commands.entity(entity).remove::<Brightened>();
            color.0 = own;
        }
    }
}
