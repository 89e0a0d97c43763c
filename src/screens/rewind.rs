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
        .add_systems(Update, show_or_hide.in_set(AppSystems::Draw).run_if(in_state(InRun)));
}

/// The button to hold.
#[derive(Component)]
struct RewindButton;

/// The line that says how to rewind.
#[derive(Component)]
struct RewindHint;

/// Both last the whole run and are drawn over Game Over, so a finger can keep holding the button.
fn spawn(mut commands: Commands) {
    let on_top_for_run = || (GlobalZIndex(2), DespawnOnExit(InRun));
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { fit.below_court(22.0) } else { fit.above_bottom(90.0) }
    });
    let side = Node { position_type: PositionType::Absolute, height: px(FINGER_SIZE), ..default() };
    let button = sized_button(children![text("◀◀", Palette::White)], px(FINGER_SIZE));
    commands.spawn((
        Name::new("Rewind button"),
        RewindButton,
        side,
        place,
        on_top_for_run(),
        children![(button, Held(Action::Rewind))],
    ));

    let line = Node { position_type: PositionType::Absolute, width: percent(100), ..row(0.0) };
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { fit.below_court(36.0) } else { fit.above_bottom(16.0) }
    });
    let words = [
        "HOLD {REWIND} TO REWIND",
        "HOLD THE MIDDLE BUTTON TO REWIND",
        "HOLD ◀◀ TO REWIND",
        "HOLD {REWIND} TO REWIND",
    ];
    commands.spawn((
        Name::new("Rewind hint"),
        RewindHint,
        line,
        place,
        on_top_for_run(),
        children![device_text(words, Palette::Cyan)],
    ));
}

fn show_or_hide(
    settings: Res<Settings>,
    history: Res<RewindHistory>,
    clock: Res<GameClock>,
    play: PlayState,
    screen: Res<State<Screen>>,
    button: Single<&mut Node, With<RewindButton>>,
    hint: Single<&mut Node, (With<RewindHint>, Without<RewindButton>)>,
) {
    let can_rewind = settings.rewind && (play.is_running() || *screen == Screen::GameOver);
    set_shown(button.into_inner(), can_rewind);
    let has_lost_ball = *screen != Screen::Play && !history.is_empty();
    set_shown(hint.into_inner(), can_rewind && has_lost_ball && !clock.is_rewinding);
}
