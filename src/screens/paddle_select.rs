//! Paddle Select: choosing a paddle begins the run. A mode may also offer levels to start from.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Palette, settings::Settings, state::Screen},
    audio::{Sound, SoundEffect},
    input::{Action, Actions},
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
    let keys = if has_choice {
        "← → PADDLE · ↑ ↓ WORLD · {OK} PLAY · {BACK}"
    } else {
        "← → CHOOSE · {OK} PLAY · {BACK} BACK"
    };
    let label = points.first().map(|point| point.label.clone()).unwrap_or_default();
    let start_label = (StartChoice { points, index: 0 }, text(label, Palette::Cyan));
    let cards = Menu { highlighted: settings.paddle % PADDLES.len(), flow: Flow::Row };
    commands.spawn((
        page(Screen::PaddleSelect),
        children![
            heading("CHOOSE A PADDLE"),
            text("They differ in look only.", Palette::Silver),
            (cards, row(8.0), children_from((0..PADDLES.len()).map(card))),
            (
                Node { display: display_if(has_choice), ..row(4.0) },
                children![
                    (button("◀"), Shortcut(Action::Up)),
                    (Node { width: px(210), ..row(0.0) }, children![start_label]),
                    (button("▶"), Shortcut(Action::Down)),
                ],
            ),
            (button("BACK"), Shortcut(Action::Back)),
            hint(keys, "CLICK A PADDLE TO PLAY", "TAP A PADDLE TO PLAY"),
        ],
    ));
}

fn card(index: usize) -> impl Bundle {
    let (name, sprite) = PADDLES[index];
    let size = sprite.size() * 2.0;
    let frame =
        Node { padding: UiRect::axes(px(6), px(16)), border: UiRect::all(px(1)), ..column(10.0) };
    let picture = (art::image(sprite), Node { width: px(size.x), height: px(size.y), ..default() });
    (MenuItem, PaddleChoice(index), frame, children![picture, text(name, Palette::Silver)])
}

/// Up and down go through the starting points.
fn choose_start(
    actions: Res<Actions>,
    label: Single<(&mut StartChoice, &mut Text)>,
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

fn handle_input(
    mut commands: Commands,
    actions: Res<Actions>,
    chosen: Chosen<PaddleChoice>,
    start: Single<&StartChoice>,
    mut setup: ResMut<RunSetup>,
    mut settings: ResMut<Settings>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if let Some(PaddleChoice(paddle)) = chosen.get() {
        settings.paddle = paddle;
        if let Some(point) = start.points.get(start.index) {
            setup.level = Some(point.level);
        }
        commands.queue(runs::begin);
    } else if actions.has(Action::Back) {
        commands.write_message(Sound::from(SoundEffect::Back));
        screen.set(setup.came_from);
    }
}
