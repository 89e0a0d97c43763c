//! Play: the ball is in flight. `view/` draws the court, so this screen adds only a prompt.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, state::Screen},
    levels::Effect,
    rules::{court::Stall, pieces::Ball, powers::Effects},
    runs::GameClock,
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn)
        .add_systems(Update, write_prompt.in_set(AppSystems::Draw).run_if(in_state(Screen::Play)));
}

/// Says what the button does now, when it does anything.
#[derive(Component)]
struct Prompt;

fn spawn(mut commands: Commands) {
    let node = Node { position_type: PositionType::Absolute, width: percent(100), ..row(0.0) };
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { fit.below_court(60.0) } else { fit.above_bottom(16.0) }
    });
    commands.spawn((
        node,
        place,
        DespawnOnExit(Screen::Play),
        children![(Prompt, text("", Palette::Cyan))],
    ));
}

fn write_prompt(
    stall: Res<Stall>,
    effects: Res<Effects>,
    clock: Res<GameClock>,
    wording: DeviceWording,
    balls: Query<&Ball>,
    mut prompt: Single<&mut Text, With<Prompt>>,
) {
    let press = || wording.of(["{SERVE}", "CLICK", "TAP", "{SERVE}"]);
    let hold =
        || wording.of(["HOLD {SERVE}", "HOLD THE BUTTON", "KEEP A FINGER DOWN", "HOLD {SERVE}"]);
    let words = if clock.is_rewinding {
        "◀◀ REWINDING".to_owned()
    } else if clock.ready_ticks > 0 {
        "GET READY".to_owned()
    } else if stall.drills > 0 {
        format!("DRILLS × {} · AIM AND {} TO SHOOT", stall.drills, press())
    } else if balls.iter().any(|ball| ball.hold.is_some()) {
        format!("{} TO LAUNCH", press())
    } else if effects.has(Effect::Gun) {
        format!("{} TO FIRE", hold())
    } else {
        String::new()
    };
    prompt.set_if_neq(Text(words));
}
