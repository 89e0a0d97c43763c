//! The map of the campaign: every level with its medals, and the bosses. Any that is reached can be
//! played again.

mod cards;
mod stop;

use bevy::{input_focus::InputFocus, prelude::*, ui::InteractionDisabled};

use super::{
    Goals, RUSH, bosses,
    medals::{MEDALS, best_time, medal_lines},
};
use crate::{
    app::{AppSystems, Palette, Phrase, state::Screen},
    input::{Action, Actions, Device},
    levels::{
        Level,
        campaign::{self, LAST_LEVEL, WORLDS},
    },
    phrase,
    runs::RunSetup,
    screens::{
        settings::ShowsSavedData,
        title::{TitleChoice, TitleEntry, TitleMenu},
    },
    storage::{SavedScores, reload_scores},
    ui::widgets::*,
    view::art,
};
use cards::{boss_row, world_row};
use stop::Stop;

pub fn plugin(app: &mut App) {
    TitleMenu::of(app).modes.push(TitleEntry {
        name: phrase!("title-map"),
        explanation: phrase!("title-map.help"),
        choice: TitleChoice::Open(Screen::Map),
    });
    app.insert_resource(ChosenLevel(Stop::Level(1)))
        .add_systems(OnEnter(Screen::Map), (reload_scores, spawn).chain())
        .add_systems(
            PreUpdate,
            handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Map)),
        )
        .add_systems(
            Update,
            (follow_focus, (lock_controls, describe_level).run_if(needs_describing))
                .chain()
                .in_set(AppSystems::Draw)
                .run_if(in_state(Screen::Map)),
        );
}

/// The level whose card had the focus last. It outlasts the screen, so a replay comes back to it.
#[derive(Resource, PartialEq)]
struct ChosenLevel(Stop);

/// The node that describes the chosen level.
#[derive(Component)]
struct LevelPane;

/// A finger cannot hover, so its tap on a card only chooses the level. This button plays it.
#[derive(Component)]
struct PlayButton;

#[derive(Component)]
struct RushButton;

fn spawn(mut commands: Commands, scores: Res<SavedScores>, chosen: Res<ChosenLevel>) {
    let table = scores.table(&campaign::GAME_MODE);
    let worlds: Vec<_> = (0..WORLDS).map(|world| world_row(world, table, chosen.0)).collect();
    let rows = Children::spawn((SpawnIter(worlds.into_iter()), Spawn(boss_row(&scores, chosen.0))));
    let won = scores.medal_count();
    let total = phrase!("map-medals", won = won, all = LAST_LEVEL as usize * MEDALS.len());
    let for_touch = Responsive(|node, fit| node.display = display_if(fit.touch));
    let play = children![(PlayButton, button(phrase!("map-play")), observe(play_chosen))];
    let side = children![
        (LevelPane, Announced::default(), Node { min_height: px(0), ..column(2.0) }),
        (row(2.0), children![(row(0.0), for_touch, play), back_button()]),
    ];
    let halves = Responsive(|node, fit| {
        node.flex_direction = if fit.upright { FlexDirection::Column } else { FlexDirection::Row };
        // Stretching bounds the list's height, so that it scrolls when fingers need taller cards.
        node.align_items = if fit.upright { AlignItems::Center } else { AlignItems::Stretch };
    });
    let both = children![
        list((ControlGrid, rows)),
        (
            Node {
                width: px(284),
                flex_shrink: 0.0,
                justify_content: JustifyContent::Center,
                ..column(4.0)
            },
            side
        ),
    ];
    commands.spawn((
        page(Screen::Map),
        ShowsSavedData,
        children![
            (row(12.0), children![heading(phrase!("title-map")), text(total, Palette::Silver)]),
            (
                Node {
                    column_gap: px(8),
                    min_height: px(0),
                    padding: UiRect::all(px(2)),
                    border: UiRect::all(px(1)),
                    ..column(4.0)
                },
                BackgroundColor(Palette::Night.into()),
                BorderColor::all(Palette::Slate.color()),
                halves,
                both
            ),
            hint(phrase!("map-hint")),
        ],
    ));
}

fn follow_focus(focus: Res<InputFocus>, cards: Query<&Stop>, mut chosen: ResMut<ChosenLevel>) {
    if let Some(&stop) = cards.iter_many(focus.get()).matched().next() {
        chosen.set_if_neq(ChosenLevel(stop));
    }
}

fn has_a_row(scores: &SavedScores) -> bool {
    bosses::beaten(scores).count() > 1
}

fn needs_describing(chosen: Res<ChosenLevel>, new_panes: Query<(), Added<LevelPane>>) -> bool {
    chosen.is_changed() || !new_panes.is_empty()
}

/// Disables the controls that would play something that is not reached.
fn lock_controls(
    mut commands: Commands,
    chosen: Res<ChosenLevel>,
    scores: Res<SavedScores>,
    controls: Query<(Entity, Option<&Stop>), Or<(With<Stop>, With<PlayButton>)>>,
    rush: Single<Entity, With<RushButton>>,
) {
    let table = scores.table(&campaign::GAME_MODE);
    for (control, stop) in &controls {
        let is_reached = stop.unwrap_or(&chosen.0).is_reached(table);
        commands.entity(control).queue(set_present::<InteractionDisabled>(!is_reached));
    }

    commands.entity(*rush).queue(set_present::<InteractionDisabled>(!has_a_row(&scores)));
}

/// Shows the chosen level and its goals, or the chosen boss. Each keeps its picture and its name
/// secret until it is reached.
fn describe_level(
    mut commands: Commands,
    chosen: Res<ChosenLevel>,
    scores: Res<SavedScores>,
    pane: Single<Entity, With<LevelPane>>,
) {
    let table = scores.table(&campaign::GAME_MODE);
    let no_level = Level::default();
    let (level, name) = if chosen.0.is_reached(table) {
        (chosen.0.level(), Phrase::verbatim(&chosen.0.level().name))
    } else {
        (&no_level, phrase!("set-not-reached"))
    };
    let mut pane = commands.entity(*pane);
    pane.despawn_children();
    match chosen.0 {
        Stop::Level(number) => {
            let goals = Goals::of(number).expect("each designed level has goals");
            let record = table.records.get(&number);
            pane.insert(children![
                (Node::default(), Responsive::WIDE_ONLY, children![preview(level, 0.5)]),
                text(phrase!("map-level", level = number, name = name), Palette::White),
                medal_lines(goals, record),
                best_time(record),
            ])
        }
        Stop::Boss(number) => {
            let picture = level.boss().map(|boss| art::image(boss.info().trunk[0]));
            let help = level.boss().map_or(Phrase::EMPTY, |boss| boss.extra().help());
            let note = if has_a_row(&scores) { Phrase::EMPTY } else { phrase!("map-rush.help") };
            // These take the room of a level's picture and medals, so that nothing moves.
            let frame = Node { height: px(108), ..row(0.0) };
            let lines =
                Node { min_height: px(40), justify_content: JustifyContent::Center, ..column(2.0) };
            pane.insert(children![
                (frame, Responsive::WIDE_ONLY, children_from(picture)),
                text(name, Palette::White),
                (lines, children![text(help, Palette::Silver), text(note, Palette::Grey)]),
                best_time(scores.table(&RUSH).records.get(&number)),
            ])
        }
    };
}

fn press_card(
    activate: On<Activate>,
    mut commands: Commands,
    cards: Query<&Stop>,
    device: Res<Device>,
) {
    if let Ok(stop) = cards.get(activate.entity)
        && *device != Device::Touch
    {
        choose_paddle(stop.run(), &mut commands);
    }
}

fn play_chosen(_: On<Activate>, mut commands: Commands, chosen: Res<ChosenLevel>) {
    choose_paddle(chosen.0.run(), &mut commands);
}

fn play_rush(_: On<Activate>, mut commands: Commands) {
    choose_paddle(RunSetup::new(RUSH), &mut commands);
}

fn choose_paddle(setup: RunSetup, commands: &mut Commands) {
    commands.insert_resource(RunSetup { came_from: Screen::Map, ..setup });
    commands.set_state(Screen::PaddleSelect);
}

fn handle_input(actions: Res<Actions>, mut screen: ResMut<NextState<Screen>>) {
    if actions.has(Action::Back) {
        screen.set(Screen::Title);
    }
}
