//! The choice of an upgrade between two levels of a gauntlet.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    Frame,
    input::Deliberate,
    rules::{Snapshot, effects::Effects, gauntlet, score::Run, upgrades::Upgrade},
    state::Screen,
    view::art::{self, Ink},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Upgrade), spawn).add_systems(
        PreUpdate,
        answer.in_set(Frame::AnswerActions).run_if(in_state(Screen::Upgrade)),
    );
}

#[derive(Component, Clone, Copy)]
struct Offer(Upgrade);

pub fn label(upgrade: Upgrade, stacks: u32) -> String {
    let name = upgrade.row().name;
    if stacks > 1 { format!("{name} × {stacks}") } else { name.to_owned() }
}

/// The upgrades that are held, each with its icon, and with its line of help or else its name.
pub fn build(effects: &Effects, explained: bool) -> impl Bundle + use<> {
    let entry = |upgrade: Upgrade| {
        let stacks = effects.stacks(upgrade);
        let words = match (explained, stacks) {
            (false, _) => label(upgrade, stacks),
            (true, 1) => upgrade.row().help.to_owned(),
            (true, _) => format!("{} ×{stacks}", upgrade.row().help),
        };
        let line = Node { column_gap: px(3), align_items: AlignItems::Center, ..default() };
        (line, children![art::image(&upgrade.sprite()), text(words, Ink::Silver)])
    };
    let list = match explained {
        true => Node { align_items: AlignItems::Start, ..column(0.0) },
        false => Node { max_width: px(290), column_gap: px(8), ..row(1.0) },
    };
    let display = display_if(effects.upgrades().next().is_some());
    (Node { display, ..list }, each(effects.upgrades().map(entry).collect::<Vec<_>>()))
}

fn spawn(mut commands: Commands, run: Res<Run>, effects: Res<Effects>) {
    let card = |upgrade: Upgrade| {
        let size = art::region(&upgrade.sprite()).size() * 2.0;
        let icon = (
            art::image(&upgrade.sprite()),
            Node { width: px(size.x), height: px(size.y), ..default() },
        );
        let name = big_text(label(upgrade, effects.stacks(upgrade) + 1), Ink::White, 2.0);
        let frame = Node {
            width: px(290),
            padding: UiRect::all(px(4)),
            border: UiRect::all(px(1)),
            ..column(2.0)
        };
        (
            MenuItem,
            Offer(upgrade),
            frame,
            children![(row(8.0), children![icon, name]), text(upgrade.row().help, Ink::Silver)],
        )
    };
    let cards: Vec<_> = gauntlet::offers(&run, &effects).into_iter().map(card).collect();
    let content = children![
        heading("TAKE AN UPGRADE"),
        (Menu { highlighted: 0, flow: Flow::Grid(1) }, column(4.0), each(cards)),
        build(&effects, false),
        hint("↑ ↓ CHOOSE · {OK} TAKE", "CLICK TO TAKE ONE", "TAP TO TAKE ONE"),
    ];
    commands.spawn((dialog(Screen::Upgrade, content), Deliberate, Cooldown::default()));
}

fn answer(
    mut commands: Commands,
    (chosen, cooldown): (Chosen<Offer>, Single<&Cooldown>),
    mut screen: ResMut<NextState<Screen>>,
) {
    if let Some(Offer(upgrade)) = chosen.get().filter(|_| cooldown.is_over()) {
        commands.queue(move |world: &mut World| {
            gauntlet::next(&Snapshot::capture(world), Some(upgrade)).spawn(world)
        });
        screen.set(Screen::Serve);
    }
}
