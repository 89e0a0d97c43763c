//! The practice court: its counters and buttons.

mod changes;
mod overlay;

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame, clock,
    input::{Action, Actions, Steering},
    rules::practice::{self, Changes, Exercise},
    state::{PracticeClock, Screen},
    view::art::Ink,
};

const TOOLS: [Tool; 7] = [
    Tool::of("START", "{OK}", Action::Confirm),
    Tool::of("PAUSE", "{PAUSE}", Action::Pause),
    Tool::new("RESET", "R", GamepadButton::West),
    Tool::new("TICK", "T", GamepadButton::RightTrigger),
    Tool::new("OVERLAY", "O", GamepadButton::LeftTrigger),
    Tool::new("CHANGES", "C", GamepadButton::North),
    Tool::of("TITLE", "{BACK}", Action::Back),
];
const RESET: Action = TOOLS[2].action;
const STEP: Action = TOOLS[3].action;
const OVERLAY: Action = TOOLS[4].action;
const CHANGES: Action = TOOLS[5].action;

pub fn plugin(app: &mut App) {
    app.init_resource::<Exercise>()
        .add_plugins((changes::plugin, overlay::plugin))
        .add_systems(OnEnter(Screen::Practice), (open, spawn))
        .add_systems(
            PreUpdate,
            (
                answer.in_set(Frame::AnswerActions).run_if(controls_work),
                (Steering::write_intent, clock::tick_practice)
                    .chain()
                    .after(Frame::Steer)
                    .run_if(in_state(PracticeClock::Paused))
                    .run_if(|actions: Res<Actions>| actions.has(STEP)),
            ),
        )
        .add_systems(Update, write_counters.in_set(Frame::Draw).run_if(in_state(Screen::Practice)));
}

#[derive(Component)]
enum Readout {
    Counters,
    Status,
}

fn controls_work(clock: Option<Res<State<PracticeClock>>>) -> bool {
    clock.is_some_and(|clock| *clock != PracticeClock::Changing)
}

fn open(world: &mut World) {
    practice::reset(Changes::default(), world);
}

fn spawn(mut commands: Commands) {
    let mover = |label: &'static str, way: Action| {
        let size = Node { width: px(72), height: px(56), ..default() };
        (
            size,
            children![(
                sized_button(children![big_text(label, Ink::Silver, 2.0)], percent(100)),
                Held(way)
            )],
        )
    };
    let root = Node { position_type: PositionType::Absolute, width: percent(100), ..column(4.0) };
    let place = Responsive(|node, fit| {
        (node.top, node.bottom) =
            if fit.upright { (below_court(4.0), px(12)) } else { (px(4), px(44)) };
    });
    let movers = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        left: px(6),
        right: px(6),
        justify_content: JustifyContent::SpaceBetween,
        ..default()
    };
    commands.spawn((
        Page,
        root,
        place,
        DespawnOnExit(Screen::Practice),
        children![
            toolbar(&TOOLS),
            (
                Node { column_gap: px(16), ..row(2.0) },
                children![
                    (Readout::Counters, big_text("", Ink::White, 2.0)),
                    (Readout::Status, text("", Ink::Gold)),
                ],
            ),
            overlay::overlay(),
            (movers, children![mover("◀", Action::Left), mover("▶", Action::Right)]),
        ],
    ));
}

fn answer(
    mut commands: Commands,
    (actions, exercise): (Res<Actions>, Res<Exercise>),
    mut clock: ResMut<NextState<PracticeClock>>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for &action in &actions.pressed {
        match action {
            Action::Confirm if !actions.has(Action::Interrupt) => clock.set(PracticeClock::Running),
            Action::Pause | Action::Interrupt | STEP => clock.set(PracticeClock::Paused),
            RESET => {
                restart(exercise.changes, &mut commands);
                clock.set(PracticeClock::Paused);
            }
            CHANGES => clock.set(PracticeClock::Changing),
            Action::Back => screen.set(Screen::Title),
            _ => {}
        }
    }
}

fn restart(changes: Changes, commands: &mut Commands) {
    commands.queue(move |world: &mut World| practice::reset(changes, world));
}

fn write_counters(
    exercise: Res<Exercise>,
    clock: Res<State<PracticeClock>>,
    mut readouts: Query<(&Readout, &mut Text)>,
) {
    let Exercise { catches, misses, changes, .. } = *exercise;
    let state = if *clock == PracticeClock::Running { "RUNNING" } else { "PAUSED" };
    for (readout, mut text) in &mut readouts {
        text.set_if_neq(Text(match (readout, changes.target) {
            (Readout::Counters, _) => format!("CATCHES {catches}  MISSES {misses}"),
            (Readout::Status, _) if exercise.is_finished() => {
                "TARGET REACHED · RESET TO GO AGAIN".to_owned()
            }
            (Readout::Status, Some(target)) => format!("{state} · TARGET {target}"),
            (Readout::Status, None) => state.to_owned(),
        }));
    }
}
