//! The practice court's buttons and counters.

use bevy::prelude::*;

use super::{
    PracticeClock,
    exercise::{self, Changes, Exercise},
    overlay, tick,
};
use crate::{
    app::{AppSystems, Palette, state::Screen},
    input::{Action, Actions, Steering},
    ui::widgets::*,
};

const START: Tool = Tool::for_action("START", "{OK}", Action::Confirm);
const PAUSE: Tool = Tool::for_action("PAUSE", "{PAUSE}", Action::Pause);
const RESET: Tool = Tool::for_letter("RESET", "R", GamepadButton::West);
const TICK: Tool = Tool::for_letter("TICK", "T", GamepadButton::RightTrigger);
pub const OVERLAY: Tool = Tool::for_letter("OVERLAY", "O", GamepadButton::LeftTrigger);
pub const CHANGES: Tool = Tool::for_letter("CHANGES", "C", GamepadButton::North);
const TITLE: Tool = Tool::for_action("TITLE", "{BACK}", Action::Back);

pub fn plugin(app: &mut App) {
    let run_one_tick = (Steering::write_intent, tick)
        .chain()
        .after(AppSystems::Steer)
        .run_if(in_state(PracticeClock::Paused))
        .run_if(|actions: Res<Actions>| actions.has(TICK.action));
    app.add_systems(OnEnter(Screen::Practice), (reset_exercise, spawn))
        .add_systems(
            PreUpdate,
            (handle_input.in_set(AppSystems::HandleInput).run_if(buttons_are_active), run_one_tick),
        )
        .add_systems(
            Update,
            update_readouts.in_set(AppSystems::Draw).run_if(in_state(Screen::Practice)),
        );
}

/// The two texts under the buttons.
#[derive(Component)]
enum Readout {
    Counters,
    Status,
}

/// A run condition: this screen is open, and the panel of changes does not cover its buttons.
pub fn buttons_are_active(clock: Option<Res<State<PracticeClock>>>) -> bool {
    clock.is_some_and(|clock| *clock != PracticeClock::Changing)
}

fn reset_exercise(world: &mut World) {
    exercise::reset(Changes::default(), world);
}

fn spawn(mut commands: Commands) {
    let move_button = |label: &'static str, direction: Action| {
        let size = Node { width: px(72), height: px(56), ..default() };
        (
            size,
            children![(
                sized_button(children![big_text(label, Palette::Silver, 2.0)], percent(100)),
                Held(direction)
            )],
        )
    };
    let root = Node { position_type: PositionType::Absolute, width: percent(100), ..column(4.0) };
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { fit.below_court(4.0) } else { px(4) };
        node.bottom = if fit.upright { px(12) } else { px(44) };
    });
    let move_buttons = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        left: px(6),
        right: px(6),
        justify_content: JustifyContent::SpaceBetween,
        ..default()
    };
    commands.spawn((
        Name::new("Practice controls"),
        Page,
        root,
        place,
        DespawnOnExit(Screen::Practice),
        children![
            toolbar(&[START, PAUSE, RESET, TICK, OVERLAY, CHANGES, TITLE]),
            (
                Node { column_gap: px(16), ..row(2.0) },
                children![
                    (Readout::Counters, big_text("", Palette::White, 2.0)),
                    (Readout::Status, text("", Palette::Gold)),
                ],
            ),
            overlay::overlay(),
            (
                move_buttons,
                children![move_button("◀", Action::Left), move_button("▶", Action::Right)]
            ),
        ],
    ));
}

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    exercise: Res<Exercise>,
    mut clock: ResMut<NextState<PracticeClock>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for &action in &actions.pressed {
        if action == START.action && !actions.has(Action::Interrupt) {
            clock.set(PracticeClock::Running);
        } else if [PAUSE.action, TICK.action, Action::Interrupt].contains(&action) {
            clock.set(PracticeClock::Paused);
        } else if action == RESET.action {
            restart(exercise.changes, &mut commands);
            clock.set(PracticeClock::Paused);
        } else if action == CHANGES.action {
            clock.set(PracticeClock::Changing);
        } else if action == TITLE.action {
            screen.set(Screen::Title);
        }
    }
}

/// Puts the exercise back at its start, with these changes.
pub fn restart(changes: Changes, commands: &mut Commands) {
    commands.queue(move |world: &mut World| exercise::reset(changes, world));
}

fn update_readouts(
    exercise: Res<Exercise>,
    clock: Res<State<PracticeClock>>,
    mut readouts: Query<(&Readout, &mut Text)>,
) {
    let Exercise { catches, misses, changes, .. } = *exercise;
    let state = if *clock == PracticeClock::Running { "RUNNING" } else { "PAUSED" };
    let status = if exercise.is_finished() {
        "TARGET REACHED · RESET TO GO AGAIN".to_owned()
    } else if let Some(target) = changes.target {
        format!("{state} · TARGET {target}")
    } else {
        state.to_owned()
    };
    for (readout, mut text) in &mut readouts {
        let words = match readout {
            Readout::Counters => format!("CATCHES {catches}  MISSES {misses}"),
            Readout::Status => status.clone(),
        };
        text.set_if_neq(Text(words));
    }
}
