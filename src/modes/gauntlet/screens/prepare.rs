//! The choices before a level: first the route, and then an upgrade. The screen is entered anew
//! after each, which also saves the run.

use bevy::prelude::*;

use super::{offer, route};
use crate::{
    app::{AppSystems, state::Screen},
    audio::{Sound, SoundEffect},
    input::{Action, Actions, NeedsFreshPress},
    modes::gauntlet::{Choice, choose},
    phrase,
    rules::{court::Snapshot, powers::Draft},
    runs,
    ui::widgets::*,
};

pub const QUIT: Tool =
    Tool::for_action(phrase!("prepare-quit"), phrase!("shortcut-back"), Action::Back);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Prepare), spawn).add_systems(
        PreUpdate,
        handle_tools.in_set(AppSystems::HandleInput).run_if(in_state(Screen::Prepare)),
    );
}

/// What pressing a card chooses.
#[derive(Component, Clone, Copy)]
struct Chooses(Choice);

/// A card that makes this choice.
pub fn choice_card(choice: Choice, node: Node) -> impl Bundle {
    (card(node), Chooses(choice), observe(press_card))
}

fn spawn(world: &mut World) {
    let game = Snapshot::capture(world);
    let guards = (NeedsFreshPress, Cooldown::default());
    if game.draft.route.is_none() {
        world.spawn((dialog(Screen::Prepare, route::content(&game.run)), guards));
    } else {
        world.spawn((dialog(Screen::Prepare, offer::content(&game)), guards));
    }
}

fn press_card(
    activate: On<Activate>,
    mut commands: Commands,
    cards: Query<&Chooses>,
    cooldown: Single<&Cooldown>,
) {
    if let Ok(&Chooses(choice)) = cards.get(activate.entity)
        && cooldown.is_over()
    {
        commands.queue(make(choice));
    }
}

fn handle_tools(
    mut commands: Commands,
    actions: Res<Actions>,
    draft: Res<Draft>,
    cooldown: Single<&Cooldown>,
) {
    if !cooldown.is_over() {
        return;
    }
    let is_offer = draft.route.is_some();
    if actions.has(QUIT.action) {
        commands.queue(runs::quit);
    } else if is_offer && actions.has(offer::REROLL.action) && draft.rerolls > 0 {
        commands.queue(make(Choice::Reroll));
    } else if is_offer && actions.has(offer::DECLINE.action) {
        commands.queue(make(Choice::Decline));
    }
}

/// Returns a command that makes a choice.
fn make(choice: Choice) -> impl Command {
    move |world: &mut World| {
        let game = Snapshot::capture(world);
        if matches!(choice, Choice::Take(offer) if game.upgrades.fusion_with(offer).is_some()) {
            world.write_message(Sound::from(SoundEffect::Fusion));
        }
        runs::go_on_with(choose(&game, choice), world);
    }
}
