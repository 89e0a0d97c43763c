//! The picture behind everything. Only the one on show is kept decoded.

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{Layer, art, shown_if};
use crate::{
    Frame,
    layout::{COURT, Layout},
    levels::{Course, campaign::WORLDS},
    rules::score::Run,
    settings::Settings,
    state::{InRun, Screen},
};

const TITLE: &[u8] = include_bytes!("../../assets/backdrops/title.png");
const PRACTICE: &[u8] = include_bytes!("../../assets/backdrops/practice.png");
const WORLD_SCENES: [&[u8]; WORLDS] = [
    include_bytes!("../../assets/backdrops/world-1.png"),
    include_bytes!("../../assets/backdrops/world-2.png"),
    include_bytes!("../../assets/backdrops/world-3.png"),
    include_bytes!("../../assets/backdrops/world-4.png"),
    include_bytes!("../../assets/backdrops/world-5.png"),
];

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((Backdrop(None), Sprite::default(), Anchor::BOTTOM_CENTER));
    app.add_systems(Update, show_scene.in_set(Frame::Draw));
}

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Title,
    Practice,
    World(usize),
}

#[derive(Component)]
struct Backdrop(Option<Scene>);

fn show_scene(
    (screen, in_run, course): (Res<State<Screen>>, Option<Res<State<InRun>>>, Res<Course>),
    (run, layout, settings): (Res<Run>, Res<Layout>, Res<Settings>),
    backdrop: Single<(&mut Backdrop, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut shown, mut sprite, mut transform, mut visibility) = backdrop.into_inner();
    visibility.set_if_neq(shown_if(!settings.high_contrast));
    let scene = match **screen {
        _ if in_run.is_some() => Scene::World(course.world_of(run.level)),
        Screen::Practice | Screen::Editor => Scene::Practice,
        _ => Scene::Title,
    };
    if shown.0.replace(scene) != Some(scene) {
        sprite.image = images.add(art::decode(match scene {
            Scene::Title => TITLE,
            Scene::Practice => PRACTICE,
            Scene::World(world) => WORLD_SCENES[world],
        }));
    }
    // Behind the menus the skyline stands at the foot of the canvas, however tall that is.
    let foot = if scene == Scene::Title { layout.canvas.y as f32 } else { COURT.y };
    transform.set_if_neq(Layer::Backdrop.at(DVec2::from(COURT.with_y(foot) * Vec2::new(0.5, 1.0))));
}
