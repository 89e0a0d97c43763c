//! The on-screen control for rewind, and the line that offers it after a lost ball.

use bevy::prelude::*;

use crate::{
    app::{
        AppSystems, Palette, Phrase,
        settings::Settings,
        state::{InRun, PlayState, Screen},
    },
    input::Action,
    phrase,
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

/// The button lasts the whole run and is drawn over Game Over, so a finger can keep holding it.
fn spawn(mut commands: Commands) {
    let place = Responsive(|node, fit| {
        node.top = fit.above_bottom(if fit.upright { LARGEST_FINGER_SIZE } else { 90.0 });
    });
    let side = Node { position_type: PositionType::Absolute, height: px(FINGER_SIZE), ..default() };
    let button = sized_button(children![label(Phrase::verbatim("◀◀"))], px(FINGER_SIZE));
    commands.spawn((
        Name::new("Rewind button"),
        RewindButton,
        side,
        place,
        GlobalZIndex(2),
        DespawnOnExit(InRun),
        children![(button, SpokenName(phrase!("rewind-button")), Held(Action::Rewind))],
    ));
}

/// A line for a screen that follows a lost ball. It shows only while that can be undone.
pub(super) fn rewind_hint() -> impl Bundle {
    (RewindHint, text(phrase!("rewind-hint"), Palette::Cyan))
}

fn show_or_hide(
    settings: Res<Settings>,
    history: Res<RewindHistory>,
    clock: Res<GameClock>,
    play: PlayState,
    screen: Res<State<Screen>>,
    button: Single<&mut Node, With<RewindButton>>,
    mut hints: Query<&mut Node, (With<RewindHint>, Without<RewindButton>)>,
) {
    let can_rewind = settings.rewind && (play.is_running() || *screen == Screen::GameOver);
    set_shown(button.into_inner(), can_rewind);
    for hint in &mut hints {
        set_shown(hint, can_rewind && !history.is_empty() && !clock.is_rewinding);
    }
}
