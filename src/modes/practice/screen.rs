//! The practice court's buttons and counters.

use bevy::prelude::*;

use super::{
    PracticeClock,
    exercise::{self, Changes, Exercise},
    overlay, tick,
};
use crate::{
    app::{AppSystems, Palette, Phrase, state::Screen},
    input::{Action, Actions, Steering},
    phrase,
    ui::widgets::*,
};

const START: Tool =
    Tool::for_action(phrase!("practice-start"), phrase!("shortcut-ok"), Action::Confirm);
const PAUSE: Tool =
    Tool::for_action(phrase!("practice-pause"), phrase!("shortcut-pause"), Action::Pause);
const RESET: Tool = Tool::for_letter(phrase!("practice-reset"), 'R', GamepadButton::West);
const TICK: Tool = Tool::for_letter(phrase!("practice-tick"), 'T', GamepadButton::RightTrigger);
pub const OVERLAY: Tool =
    Tool::for_letter(phrase!("practice-overlay"), 'O', GamepadButton::LeftTrigger);
pub const CHANGES: Tool = Tool::for_letter(phrase!("practice-changes"), 'C', GamepadButton::North);
const TITLE: Tool =
    Tool::for_action(phrase!("practice-title"), phrase!("shortcut-back"), Action::Back);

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
    let move_button = |arrow: &'static str, name: Phrase, direction: Action| {
        let size = Node { width: px(72), height: px(56), ..default() };
        (
            size,
            children![(
                sized_button(
                    children![big_text(Phrase::verbatim(arrow), Palette::Silver, 2.0)],
                    percent(100)
                ),
                SpokenName(name),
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
        // Left and right move the paddle, so up and down go through the buttons.
        PassesToScreen(vec![Action::Left, Action::Right]),
        root,
        place,
        DespawnOnExit(Screen::Practice),
        children![
            toolbar(vec![START, PAUSE, RESET, TICK, OVERLAY, CHANGES, TITLE]),
            (
                Node { column_gap: px(16), ..row(2.0) },
                children![
                    (Readout::Counters, big_text(Phrase::EMPTY, Palette::White, 2.0)),
                    (Readout::Status, Announced::default(), text(Phrase::EMPTY, Palette::Gold)),
                ],
            ),
            overlay::overlay(),
            (
                move_buttons,
                children![
                    move_button("◀", phrase!("practice-left"), Action::Left),
                    move_button("▶", phrase!("practice-right"), Action::Right)
                ]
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
    mut readouts: Query<(&Readout, &mut Localized)>,
) {
    let Exercise { catches, misses, changes, .. } = *exercise;
    let state = if *clock == PracticeClock::Running {
        phrase!("practice-running")
    } else {
        phrase!("practice-paused")
    };
    let status = if exercise.is_finished() {
        phrase!("practice-finished")
    } else if let Some(target) = changes.target {
        phrase!("practice-target", state = state, target = target)
    } else {
        state
    };
    for (readout, mut text) in &mut readouts {
        let words = match readout {
            Readout::Counters => phrase!("practice-counters", catches = catches, misses = misses),
            Readout::Status => status.clone(),
        };
        text.set_if_neq(Localized(words));
    }
}
