//! The on-screen control for rewind, and the line that offers it after a lost ball.

use bevy::prelude::*;

use crate::{
    app::{
        AppSystems, Palette,
        settings::Settings,
        state::{InRun, PlayState, Screen},
    },
    input::Action,
    runs::{GameClock, RewindHistory},
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn)
        .add_systems(Update, draw.in_set(AppSystems::Draw).run_if(in_state(InRun)));
}

#[derive(Component)]
struct Control;

#[derive(Component)]
struct Offer;

/// Both last the whole run and stand above Game Over, so a finger that holds the control keeps it.
fn spawn(mut commands: Commands) {
    let scope = || (GlobalZIndex(2), DespawnOnExit(InRun));
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { fit.below_court(22.0) } else { fit.above_foot(90.0) }
    });
    let side = Node { position_type: PositionType::Absolute, height: px(FINGER_SIZE), ..default() };
    let button = sized_button(children![text("◀◀", Palette::White)], px(FINGER_SIZE));
    commands.spawn((Control, side, place, scope(), children![(button, Held(Action::Rewind))]));

    let line = Node { position_type: PositionType::Absolute, width: percent(100), ..row(0.0) };
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { fit.below_court(36.0) } else { fit.above_foot(16.0) }
    });
    let words = [
        "HOLD {REWIND} TO REWIND",
        "HOLD THE MIDDLE BUTTON TO REWIND",
        "HOLD ◀◀ TO REWIND",
        "HOLD {REWIND} TO REWIND",
    ];
    commands.spawn((Offer, line, place, scope(), children![device_text(words, Palette::Cyan)]));
}

fn draw(
    settings: Res<Settings>,
    history: Res<RewindHistory>,
    clock: Res<GameClock>,
    play: PlayState,
    screen: Res<State<Screen>>,
    control: Single<&mut Node, With<Control>>,
    offer: Single<&mut Node, (With<Offer>, Without<Control>)>,
) {
    let possible = settings.rewind && (play.is_running() || *screen == Screen::GameOver);
    set_shown(control.into_inner(), possible);
    let after_a_loss = *screen != Screen::Play && !history.is_empty();
    set_shown(offer.into_inner(), possible && after_a_loss && !clock.is_rewinding);
}
