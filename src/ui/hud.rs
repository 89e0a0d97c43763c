//! The score, level and hearts, shown throughout a run.

use bevy::prelude::*;

use super::widgets::*;
use crate::{
    app::{
        AppSystems, Palette, Phrase, SpriteId,
        settings::Settings,
        state::{InRun, Pause},
    },
    input::Action,
    levels::Effect,
    phrase,
    rules::{
        court::{
            Round, Run,
            score::{MAX_LIVES, STARTING_LIVES},
        },
        powers::Effects,
    },
    view::art,
};

const HEIGHT: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn)
        .add_systems(OnEnter(Pause::Running), spawn_controls)
        .add_systems(
            Update,
            (update_readouts, update_hearts, update_mute_icon)
                .in_set(AppSystems::Draw)
                .run_if(in_state(InRun)),
        );
}

/// Which number a text shows.
#[derive(Component)]
enum Readout {
    Score,
    Combo,
    Level,
}

/// One life, with its index from 0.
#[derive(Component)]
struct Heart(u32);

/// The icon that shows while the sound is muted.
#[derive(Component)]
struct MuteIcon;

fn spawn(mut commands: Commands) {
    let bar = Node { position_type: PositionType::Absolute, height: px(HEIGHT), ..default() };
    let place = Responsive(|node, fit| {
        let margin = if fit.upright { px(8) } else { px(44) };
        node.top = if fit.upright { fit.below_court(2.0) } else { px(0) };
        node.left = margin;
        node.right = margin;
    });
    let part = |justify_content: JustifyContent, gap: f32| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content,
        column_gap: px(gap),
        ..default()
    };
    let mute_icon = (MuteIcon, art::image(SpriteId::IconMuted));
    let hearts = (0..MAX_LIVES).map(|index| (Heart(index), art::image(SpriteId::Heart)));
    commands.spawn((
        Name::new("HUD"),
        // The card before a serve covers the level's number.
        GlobalZIndex(-1),
        bar,
        place,
        DespawnOnExit(InRun),
        children![
            (
                part(JustifyContent::Start, 8.0),
                children![
                    (text(phrase!("figure-score"), Palette::Grey), Responsive::WIDE_ONLY),
                    (Readout::Score, text(Phrase::EMPTY, Palette::White)),
                    (Readout::Combo, text(Phrase::EMPTY, Palette::Gold), Responsive::WIDE_ONLY),
                ],
            ),
            (row(0.0), children![(Readout::Level, text(Phrase::EMPTY, Palette::Silver))]),
            (
                part(JustifyContent::End, 6.0),
                children![mute_icon, (row(2.0), children_from(hearts))]
            ),
        ],
    ));
}

/// The pause button, and a pad to drag on an upright phone. Any other click serves or fires.
fn spawn_controls(mut commands: Commands) {
    commands.spawn((Name::new("Click to serve"), ClickAnywhere, DespawnOnExit(Pause::Running)));
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        width: px(FINGER_SIZE),
        ..column(0.0)
    };
    let place = Responsive(|node, fit| {
        node.top = if fit.upright { fit.below_court(HEIGHT + 2.0) } else { px(0) };
        node.height = px(if fit.touch { FINGER_SIZE } else { HEIGHT });
        node.padding.top = px(if fit.upright { 14 } else { 4 });
    });
    commands.spawn((
        Name::new("Pause button"),
        corner,
        place,
        pressable(),
        SpokenName(phrase!("hud-pause")),
        Shortcut(Action::Pause),
        DespawnOnExit(Pause::Running),
        children![art::image(SpriteId::IconPause)],
    ));

    let pad = Node {
        position_type: PositionType::Absolute,
        left: px(8),
        right: px(8),
        bottom: px(24),
        border: UiRect::all(px(1)),
        ..row(0.0)
    };
    commands.spawn((
        Name::new("Drag pad"),
        pad,
        Responsive(|node, fit| {
            node.top = fit.below_court(124.0);
            node.display = display_if(fit.upright && fit.touch);
        }),
        BackgroundColor(Palette::Night.into()),
        BorderColor::all(Palette::Indigo.color()),
        DespawnOnExit(Pause::Running),
        children![text(phrase!("hud-drag-here"), Palette::Grey)],
    ));
}

fn update_readouts(
    run: Res<Run>,
    round: Res<Round>,
    effects: Res<Effects>,
    mut readouts: Query<(&Readout, &mut Localized)>,
) {
    for (readout, mut text) in &mut readouts {
        let words = match readout {
            Readout::Score if effects.has(Effect::Darkness) => Phrase::verbatim("???"),
            Readout::Score => run.score.into(),
            Readout::Combo if round.combo > 1 => phrase!("hud-combo", combo = round.combo),
            Readout::Combo => Phrase::EMPTY,
            Readout::Level => phrase!("hud-level", level = run.level),
        };
        text.set_if_neq(Localized(words));
    }
}

fn update_hearts(run: Res<Run>, mut hearts: Query<(&Heart, &mut ImageNode, &mut Node)>) {
    for (&Heart(index), mut image, node) in &mut hearts {
        let sprite = if index < run.lives { SpriteId::Heart } else { SpriteId::HeartEmpty };
        if image.rect != Some(sprite.rect()) {
            image.rect = Some(sprite.rect());
        }
        set_shown(node, index < run.lives.max(STARTING_LIVES));
    }
}

fn update_mute_icon(settings: Res<Settings>, icon: Single<&mut Node, With<MuteIcon>>) {
    set_shown(icon.into_inner(), settings.muted);
}
