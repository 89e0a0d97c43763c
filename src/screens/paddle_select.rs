//! The choice of paddle and of starting world, which begins a run.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    audio::{Effect, Sound},
    input::{Action, Actions},
    levels::{Course, campaign},
    runs::{self, Plan},
    settings::Settings,
    state::Screen,
    storage::Saves,
    view::art::{self, Ink, PADDLES},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::PaddleSelect), spawn).add_systems(
        PreUpdate,
        (choose_world, answer)
            .chain()
            .in_set(Frame::AnswerActions)
            .run_if(in_state(Screen::PaddleSelect)),
    );
}

#[derive(Component, Clone, Copy)]
struct Look(usize);

#[derive(Component)]
struct StartingWorld(usize);

fn spawn(mut commands: Commands, saves: Res<Saves>, settings: Res<Settings>, plan: Res<Plan>) {
    let has_worlds = plan.level.is_none() && saves.scores(Course::Campaign).worlds_reached() > 1;
    let keys = if has_worlds {
        "← → PADDLE · ↑ ↓ WORLD · {OK} PLAY · {BACK}"
    } else {
        "← → CHOOSE · {OK} PLAY · {BACK} BACK"
    };
    let cards = Menu { highlighted: settings.paddle % PADDLES.len(), flow: Flow::Row };
    commands.spawn((
        page(Screen::PaddleSelect),
        children![
            heading("CHOOSE A PADDLE"),
            text("They differ in look only.", Ink::Silver),
            (cards, row(8.0), each((0..PADDLES.len()).map(card))),
            (
                Node { display: display_if(has_worlds), ..row(4.0) },
                children![
                    (button("◀"), Shortcut(Action::Up)),
                    (
                        Node { width: px(210), ..row(0.0) },
                        children![(StartingWorld(0), text(world_label(0), Ink::Cyan))]
                    ),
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
    let size = art::region(sprite).size() * 2.0;
    let frame =
        Node { padding: UiRect::axes(px(6), px(16)), border: UiRect::all(px(1)), ..column(10.0) };
    let picture = (art::image(sprite), Node { width: px(size.x), height: px(size.y), ..default() });
    (MenuItem, Look(index), frame, children![picture, text(name, Ink::Silver)])
}

fn world_label(world: usize) -> String {
    format!("FROM {} · LEVEL {}", campaign::world_name(world), campaign::first_level_of(world))
}

fn choose_world(
    (actions, saves, plan): (Res<Actions>, Res<Saves>, Res<Plan>),
    label: Single<(&mut StartingWorld, &mut Text)>,
    mut sounds: MessageWriter<Sound>,
) {
    let (mut world, mut text) = label.into_inner();
    let chosen = wrap(world.0, actions.downward(), saves.scores(Course::Campaign).worlds_reached());
    if chosen != world.0 && plan.level.is_none() {
        (world.0, text.0) = (chosen, world_label(chosen));
        sounds.write(Effect::Paddle.into());
    }
}

fn answer(
    mut commands: Commands,
    (actions, mut plan): (Res<Actions>, ResMut<Plan>),
    chosen: Chosen<Look>,
    world: Single<&StartingWorld>,
    mut settings: ResMut<Settings>,
    mut screen: ResMut<NextState<Screen>>,
    mut sounds: MessageWriter<Sound>,
) {
    if let Some(Look(paddle)) = chosen.get() {
        settings.paddle = paddle;
        plan.level.get_or_insert(campaign::first_level_of(world.0));
        commands.queue(runs::begin);
    } else if actions.has(Action::Back) {
        sounds.write(Effect::Back.into());
        screen.set(if plan.level.is_some() { super::home_of(plan.course) } else { Screen::Title });
    }
}
