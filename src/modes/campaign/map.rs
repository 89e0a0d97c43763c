//! The map of the campaign: every level with its medals. Any that is reached can be played again.

use bevy::{input_focus::InputFocus, prelude::*, ui::InteractionDisabled};

use super::{
    Goals,
    medals::{MEDALS, best_time, medal_icon, medal_lines},
    replay,
};
use crate::{
    app::{AppSystems, Palette, Phrase, state::Screen},
    input::{Action, Actions, Device},
    levels::{
        Level,
        campaign::{self, LAST_LEVEL, LEVELS_PER_WORLD, WORLDS},
    },
    phrase,
    runs::{self, RunSetup},
    screens::{
        settings::ShowsSavedData,
        title::{TitleChoice, TitleEntry, TitleMenu},
    },
    storage::{SavedScores, ScoreTable, reload_scores},
    ui::widgets::*,
};

const WORLD_COLORS: [Palette; WORLDS] =
    [Palette::Blue, Palette::Green, Palette::Orange, Palette::Cyan, Palette::Violet];

pub fn plugin(app: &mut App) {
    TitleMenu::of(app).modes.push(TitleEntry {
        name: phrase!("title-map"),
        explanation: phrase!("title-map.help"),
        choice: TitleChoice::Open(Screen::Map),
    });
    app.insert_resource(ChosenLevel(1))
        .add_systems(OnEnter(Screen::Map), (reload_scores, spawn).chain())
        .add_systems(
            PreUpdate,
            handle_input.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Map)),
        )
        .add_systems(
            Update,
            (follow_focus, describe_level)
                .chain()
                .in_set(AppSystems::Draw)
                .run_if(in_state(Screen::Map)),
        );
}

/// The level whose card had the focus last. It outlasts the screen, so a replay comes back to it.
#[derive(Resource, PartialEq)]
struct ChosenLevel(u32);

/// The card of the level with this number.
#[derive(Component)]
struct LevelCard(u32);

/// The node that describes the chosen level.
#[derive(Component)]
struct LevelPane;

/// A finger cannot hover, so its tap on a card only chooses the level. This button plays it.
#[derive(Component)]
struct PlayButton;

fn is_reached(level: u32, table: &ScoreTable) -> bool {
    level <= table.furthest_level.max(1)
}

fn spawn(mut commands: Commands, scores: Res<SavedScores>, chosen: Res<ChosenLevel>) {
    let table = scores.table(&campaign::GAME_MODE);
    let worlds = (0..WORLDS).map(|world| world_row(world, table, chosen.0));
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
    });
    let both = children![
        list((ControlGrid, children_from(worlds))),
        (Node { width: px(284), flex_shrink: 0.0, ..column(4.0) }, side),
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

/// A world's name, and its levels side by side.
fn world_row(world: usize, table: &ScoreTable, chosen: u32) -> impl Bundle + use<> {
    let first = campaign::first_level_of(world);
    let cards = (first..first + LEVELS_PER_WORLD)
        .map(|level| (level_card(level, table), FocusFirst(level == chosen)));
    let cards: Vec<_> = cards.collect();
    let name = text(campaign::world_name(world), WORLD_COLORS[world]);
    (
        Node { align_items: AlignItems::Start, ..column(0.0) },
        children![name, (Node { column_gap: px(1), ..default() }, children_from(cards))],
    )
}

fn level_card(level: u32, table: &ScoreTable) -> impl Bundle + use<> {
    let record = table.records.get(&level);
    let medals = MEDALS.map(|(medal, sprite)| medal_icon(medal, sprite, record));
    let frame = Node {
        width: px(FINGER_SIZE),
        height: px(FINGER_SIZE),
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    let won = record.map_or(0, |record| record.medals.len());
    (
        card(frame),
        LevelCard(level),
        SpokenName(phrase!("map-card", level = level, medals = won)),
        observe(press_card),
        children![label(level.into()), (row(0.0), children_from(medals))],
    )
}

fn follow_focus(focus: Res<InputFocus>, cards: Query<&LevelCard>, mut chosen: ResMut<ChosenLevel>) {
    if let Some(&LevelCard(level)) = cards.iter_many(focus.get()).next() {
        chosen.set_if_neq(ChosenLevel(level));
    }
}

/// Shows the chosen level and its goals, and disables the controls that would play a locked one.
fn describe_level(
    mut commands: Commands,
    chosen: Res<ChosenLevel>,
    scores: Res<SavedScores>,
    pane: Single<(Entity, Ref<LevelPane>)>,
    controls: Query<(Entity, Option<&LevelCard>), Or<(With<LevelCard>, With<PlayButton>)>>,
) {
    let (pane, marker) = pane.into_inner();
    if !chosen.is_changed() && !marker.is_added() {
        return;
    }
    let table = scores.table(&campaign::GAME_MODE);
    for (control, card) in &controls {
        let level = card.map_or(chosen.0, |card| card.0);
        commands
            .entity(control)
            .queue(set_present::<InteractionDisabled>(!is_reached(level, table)));
    }

    // A level keeps its picture and its name secret until it is reached.
    let no_level = Level::default();
    let (level, name) = if is_reached(chosen.0, table) {
        let level = &campaign::LEVELS[chosen.0 as usize - 1];
        (level, Phrase::verbatim(&level.name))
    } else {
        (&no_level, phrase!("set-not-reached"))
    };
    let goals = Goals::of(chosen.0).expect("each designed level has goals");
    let record = table.records.get(&chosen.0);
    commands.entity(pane).despawn_children().insert(children![
        (Node::default(), Responsive::WIDE_ONLY, children![small_preview(level)]),
        text(phrase!("map-level", level = chosen.0, name = name), Palette::White),
        medal_lines(goals, record),
        best_time(record),
    ]);
}

fn press_card(
    activate: On<Activate>,
    mut commands: Commands,
    cards: Query<&LevelCard>,
    device: Res<Device>,
) {
    if let Ok(&LevelCard(level)) = cards.get(activate.entity)
        && *device != Device::Touch
    {
        play(level, &mut commands);
    }
}

fn play_chosen(_: On<Activate>, mut commands: Commands, chosen: Res<ChosenLevel>) {
    play(chosen.0, &mut commands);
}

fn play(level: u32, commands: &mut Commands) {
    commands.insert_resource(RunSetup { level: Some(level), ..RunSetup::new(replay::GAME_MODE) });
    commands.queue(runs::begin);
}

fn handle_input(actions: Res<Actions>, mut screen: ResMut<NextState<Screen>>) {
    if actions.has(Action::Back) {
        screen.set(Screen::Title);
    }
}
