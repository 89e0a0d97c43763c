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
        ticks,
    },
    view::{art, combo_color, combo_multiplier},
};

const HEIGHT: f32 = 20.0;
/// The room at each end, for the full-screen and pause buttons.
const MARGIN: f32 = 44.0;
const THROB_TICKS: u32 = ticks(0.8);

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
    let bar = Node {
        position_type: PositionType::Absolute,
        left: px(MARGIN),
        right: px(MARGIN),
        height: px(HEIGHT),
        ..default()
    };
    // The tall court has room for a second line.
    let second_line = Responsive(|node, fit| {
        node.display = display_if(fit.upright);
        node.position_type = PositionType::Absolute;
        node.top = px(HEIGHT + 4.0);
        node.right = px(0);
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
            (Readout::Combo, text(Phrase::EMPTY, Palette::Gold), second_line),
        ],
    ));
}

/// The pause button. Any other click serves or fires.
fn spawn_controls(mut commands: Commands) {
    commands.spawn((Name::new("Click to serve"), ClickAnywhere, DespawnOnExit(Pause::Running)));
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        width: px(FINGER_SIZE),
        padding: UiRect::top(px(4)),
        ..column(0.0)
    };
    let place = Responsive(|node, fit| {
        node.height = if fit.touch { fit.control_size() } else { px(HEIGHT) };
        node.min_width = fit.control_size();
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
}

fn update_readouts(
    run: Res<Run>,
    round: Res<Round>,
    effects: Res<Effects>,
    mut readouts: Query<(&Readout, &mut Localized, &mut TextColor)>,
) {
    for (readout, mut text, mut color) in &mut readouts {
        let words = match readout {
            Readout::Score if effects.has(Effect::Darkness) => Phrase::verbatim("???"),
            Readout::Score => match run.score_to_beat {
                Some(target) if run.score <= target => {
                    phrase!("hud-score-and-target", score = run.score, target = target)
                }
                Some(_) => phrase!("hud-score-past-target", score = run.score),
                None => run.score.into(),
            },
            Readout::Combo if round.combo > 1 => {
                color.set_if_neq(TextColor(combo_color(round.combo).into()));
                phrase!(
                    "hud-combo",
                    combo = round.combo,
                    multiplier = combo_multiplier(round.combo)
                )
            }
            Readout::Combo => Phrase::EMPTY,
            Readout::Level if round.boss.is_some() => phrase!("hud-boss"),
            Readout::Level => phrase!("hud-level", level = run.level),
        };
        text.set_if_neq(Localized(words));
    }
}

/// The last heart throbs, as a warning.
fn update_hearts(
    run: Res<Run>,
    round: Res<Round>,
    settings: Res<Settings>,
    mut hearts: Query<(&Heart, &mut ImageNode, &mut Node)>,
) {
    // It follows the rules' time, so that it stands still in a pause.
    let is_throbbing = run.lives == 1 && !round.is_over() && !settings.reduces_motion();
    let is_lit = is_throbbing && round.ticks % THROB_TICKS > THROB_TICKS * 2 / 3;
    let full = if is_lit { SpriteId::HeartLit } else { SpriteId::Heart };
    for (&Heart(index), mut image, node) in &mut hearts {
        let sprite = if index < run.lives { full } else { SpriteId::HeartEmpty };
        if image.rect != Some(sprite.rect()) {
            image.rect = Some(sprite.rect());
        }
        set_shown(node, index < run.lives.max(STARTING_LIVES));
    }
}

fn update_mute_icon(settings: Res<Settings>, icon: Single<&mut Node, With<MuteIcon>>) {
    set_shown(icon.into_inner(), settings.muted);
}
