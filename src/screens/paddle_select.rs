//! Paddle Select: choosing a paddle begins the run. A mode may also offer levels to start from.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, Phrase, settings::Settings, state::Screen},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
    phrase,
    rules::powers::Skill,
    runs::{self, Modes, RunSetup, StartingPoint},
    storage::SavedScores,
    ui::widgets::*,
    view::art::{self, PADDLES},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::PaddleSelect), spawn).add_systems(
        PreUpdate,
        (choose_start, handle_input)
            .chain()
            .in_set(AppSystems::HandleInput)
            .run_if(in_state(Screen::PaddleSelect)),
    );
}

/// A card, with its paddle's index in [`PADDLES`].
#[derive(Component, Clone, Copy)]
struct PaddleChoice(usize);

/// The text that names the level to start from. The list is empty if there is no choice.
#[derive(Component)]
struct StartChoice {
    points: Vec<StartingPoint>,
    index: usize,
}

fn spawn(
    mut commands: Commands,
    setup: Res<RunSetup>,
    modes: Res<Modes>,
    scores: Res<SavedScores>,
    settings: Res<Settings>,
) {
    let mut points = Vec::new();
    if setup.level.is_none() {
        points = modes.get(&setup.mode).starting_points(scores.table(&setup.mode));
    }
    let has_choice = points.len() > 1;
    let keys = if has_choice { phrase!("paddle-world-hint") } else { phrase!("paddle-hint") };
    // Up and down choose the starting point, if there is a choice.
    let passed =
        PassesToScreen(if has_choice { vec![Action::Up, Action::Down] } else { Vec::new() });
    let label = points.first().map_or(Phrase::EMPTY, |point| point.label.clone());
    let start_label =
        (StartChoice { points, index: 0 }, Announced::default(), text(label, Palette::Cyan));
    let cards = (0..PADDLES.len())
        .map(|index| (paddle_card(index), FocusFirst(index == settings.paddle % PADDLES.len())));
    commands.spawn((
        page(Screen::PaddleSelect),
        passed,
        children![
            heading(phrase!("paddle-heading")),
            text(phrase!("paddle-note"), Palette::Silver),
            (row(8.0), ControlGrid, Explanation(keys), children_from(cards)),
            (
                Node { display: display_if(has_choice), ..row(4.0) },
                children![
                    (arrow_button("◀", phrase!("paddle-earlier-world")), Shortcut(Action::Up)),
                    (Node { width: px(220), ..row(0.0) }, children![start_label]),
                    (arrow_button("▶", phrase!("paddle-later-world")), Shortcut(Action::Down)),
                ],
            ),
            (row(0.0), children![back_button()]),
            explanation_line(phrase!("paddle-buttons-hint"), Palette::Grey),
        ],
    ));
}

fn paddle_card(index: usize) -> impl Bundle {
    let (name, sprite) = PADDLES[index].clone();
    let skill = Skill::of_paddle(index).info();
    let skill_name = children![art::image(skill.sprite), text(skill.name, Palette::Cyan)];
    let size = sprite.size() * 2.0;
    let frame = Node {
        padding: UiRect::axes(px(3), px(4)),
        width: px(size.x + 8.0),
        align_self: AlignSelf::Stretch,
        ..column(3.0)
    };
    let picture = (art::image(sprite), Node { width: px(size.x), height: px(size.y), ..default() });
    (
        card(frame),
        PaddleChoice(index),
        observe(begin_run),
        children![picture, label(name), (row(4.0), skill_name), text(skill.help, Palette::Silver)],
    )
}

/// Up and down go through the starting points.
fn choose_start(
    actions: Res<Actions>,
    label: Single<(&mut StartChoice, &mut Localized)>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut start, mut text) = label.into_inner();
    let index = wrap_index(start.index, actions.downward(), start.points.len().max(1));
    if index != start.index {
        start.index = index;
        text.0 = start.points[index].label.clone();
        sounds.write(SoundEffect::Paddle.into());
    }
}

fn begin_run(
    activate: On<Activate>,
    mut commands: Commands,
    choices: Query<&PaddleChoice>,
    start: Single<&StartChoice>,
    mut setup: ResMut<RunSetup>,
    mut settings: ResMut<Settings>,
) {
    let Ok(&PaddleChoice(paddle)) = choices.get(activate.entity) else { return };
    settings.paddle = paddle;
    if let Some(point) = start.points.get(start.index) {
        setup.level = Some(point.level);
    }
    commands.queue(runs::begin);
}

fn handle_input(
    actions: Res<Actions>,
    setup: Res<RunSetup>,
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    if actions.has(Action::Back) {
        sounds.write(SoundEffect::Back.into());
        screen.set(setup.came_from);
    }
}
