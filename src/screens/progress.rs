//! A row of marks under the level's number, which shows its place in its world.

use std::cmp::Ordering;

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, state::InRun},
    rules::court::Run,
    runs::{CurrentMode, Place},
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn)
        .add_systems(Update, draw.in_set(AppSystems::Draw).run_if(in_state(InRun)));
}

/// The row, and the place that it shows.
#[derive(Component)]
pub struct ProgressMarks(pub Option<Place>);

fn spawn(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(16),
        width: percent(100),
        ..row(2.0)
    };
    commands.spawn((
        Name::new("Progress marks"),
        ProgressMarks(None),
        node,
        // It is part of the HUD.
        GlobalZIndex(-1),
        DespawnOnExit(InRun),
    ));
}

fn draw(
    mut commands: Commands,
    run: Res<Run>,
    mode: CurrentMode,
    marks: Single<(Entity, &mut ProgressMarks)>,
) {
    let (entity, mut marks) = marks.into_inner();
    let place = mode.get().place_of(run.level);
    if marks.0 == place {
        return;
    }
    marks.0 = place;
    commands.entity(entity).despawn_children();
    let Some(Place { number, count }) = place else { return };
    let mark = |index: u32| {
        let (height, color) = match index.cmp(&number) {
            Ordering::Less => (2, Palette::Cyan),
            Ordering::Equal => (4, Palette::Gold),
            Ordering::Greater => (2, Palette::Slate),
        };
        (Node { width: px(6), height: px(height), ..default() }, BackgroundColor(color.into()))
    };
    commands.entity(entity).insert(children_from((1..=count).map(mark)));
}
