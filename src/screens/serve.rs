//! Serve: the ball waits on the paddle, and a card names the level and says how to launch.

use bevy::prelude::*;

use crate::{
    app::{
        AppSystems, Palette,
        state::{PlayState, Screen},
    },
    rules::court::{Round, Run},
    runs::CurrentMode,
    ui::widgets::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Serve), spawn).add_systems(
        Update,
        hide_while_paused.in_set(AppSystems::Draw).run_if(in_state(Screen::Serve)),
    );
}

/// The card with the level's name.
#[derive(Component)]
struct Caption;

fn spawn(mut commands: Commands, run: Res<Run>, round: Res<Round>, mode: CurrentMode) {
    let mode = mode.get();
    let name = shorten(&round.level_name, 30).to_uppercase();
    let scale = if name.chars().count() <= 18 { 2.0 } else { 1.0 };
    // In the clear space under the bricks, or under the court when the canvas is upright.
    let strip = Node { position_type: PositionType::Absolute, width: percent(100), ..row(0.0) };
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { fit.below_court(62.0) } else { fit.above_bottom(120.0) }
    });
    let card = Node { padding: UiRect::axes(px(8), px(3)), ..column(1.0) };
    let with_keys = "{MOVE} MOVE · {SERVE} SERVE · {PAUSE} PAUSE";
    let with_mouse = format!("CLICK TO SERVE · RIGHT-CLICK TO {}", mode.words().right_click);
    let words = children![
        text(format!("{} · LEVEL {}", mode.caption(&run, &round), run.level), Palette::Cyan),
        big_text(name, Palette::Gold, scale),
        hint(with_keys, &with_mouse, "DRAG TO MOVE · TAP TO SERVE"),
    ];
    let card = children![(card, BackgroundColor(Palette::Black.faded(0.94)), words)];
    commands.spawn((
        Name::new("Serve caption"),
        Caption,
        Page,
        strip,
        place,
        DespawnOnExit(Screen::Serve),
        card,
    ));
}

fn hide_while_paused(play: PlayState, caption: Single<&mut Node, With<Caption>>) {
    set_shown(caption.into_inner(), play.is_running());
}
