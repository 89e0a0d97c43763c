//! The meter that combos fill. It is also the button with which a finger spends it.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    app::{
        AppSystems, Palette, SpriteId,
        state::{InRun, Pause},
    },
    input::{Action, Steering},
    phrase,
    rules::{
        pieces::Paddles,
        powers::{Meter, skills::FULL_CHARGE},
    },
    view::art,
};

const SIZE: f32 = 32.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Pause::Running), spawn)
        .add_systems(Update, draw.in_set(AppSystems::Draw).run_if(in_state(InRun)));
}

/// The frame, whose colour says whether the skill is ready.
#[derive(Component)]
struct Frame;

/// What rises inside the frame.
#[derive(Component)]
struct Fill;

#[derive(Component)]
struct Icon;

/// It stands on the right, as the rewind button does on the left.
fn spawn(mut commands: Commands) {
    let corner = Node { position_type: PositionType::Absolute, right: px(0), ..row(0.0) };
    let place = Responsive(|node, fit| {
        node.top = fit.above_bottom(if fit.upright { LARGEST_FINGER_SIZE } else { 90.0 });
        node.width = if fit.touch { fit.control_size() } else { px(FINGER_SIZE) };
        node.height = node.width;
    });
    let frame = Node { width: px(SIZE), height: px(SIZE), border: UiRect::all(px(2)), ..row(0.0) };
    let fill = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        ..default()
    };
    commands.spawn((
        Name::new("Skill button"),
        corner,
        place,
        pressable(),
        SpokenName(phrase!("hud-skill")),
        Shortcut(Action::Skill),
        DespawnOnExit(Pause::Running),
        children![(
            Frame,
            frame,
            BackgroundColor(Palette::Black.into()),
            children![(Fill, fill), (Icon, art::image(SpriteId::SkillShield))]
        )],
    ));
}

/// It fills while it charges, and drains while the skill is in use.
fn draw(
    paddles: Paddles,
    mut frame: Single<&mut BorderColor, With<Frame>>,
    fill: Single<(&mut Node, &mut BackgroundColor), With<Fill>>,
    mut icon: Single<&mut ImageNode, With<Icon>>,
) {
    let meter = paddles.of(Steering::PLAYER).meter;
    let Meter { skill: Some(skill), charge, active_ticks } = meter else { return };
    let info = skill.info();
    let (share, border, color) = if active_ticks > 0 {
        (active_ticks as f32 / info.ticks as f32, Palette::Cyan, Palette::Lagoon)
    } else if meter.ready_skill().is_some() {
        (1.0, Palette::Yellow, Palette::Rust)
    } else {
        (charge as f32 / FULL_CHARGE as f32, Palette::Steel, Palette::Cobalt)
    };
    let (node, mut background) = fill.into_inner();
    node.map_unchanged(|node| &mut node.height).set_if_neq(px((share * (SIZE - 4.0)).round()));
    background.set_if_neq(BackgroundColor(color.into()));
    frame.set_if_neq(BorderColor::all(border.color()));
    if icon.rect != Some(info.sprite.rect()) {
        icon.rect = Some(info.sprite.rect());
    }
}
