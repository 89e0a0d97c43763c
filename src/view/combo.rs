//! Shows the combo as two columns of light, which climb the walls and change colour as it grows.

use bevy::{math::DVec2, prelude::*, sprite::Anchor};

use super::{Layer, art};
use crate::{
    app::{AppSystems, Palette, Phrase, settings::Settings, state::InRun},
    phrase,
    rules::court::{
        Court, Round,
        score::{COMBO_TIERS, combo_tenths, combo_tier},
    },
};

/// The colour of a combo below the first tier, and then of each tier.
const COLORS: [Palette; COMBO_TIERS.len() + 1] =
    [Palette::Cyan, Palette::Green, Palette::Gold, Palette::Pink];
/// The lights reach the ceiling at this combo, which pays the most.
const FULL_COMBO: u32 = COMBO_TIERS[COMBO_TIERS.len() - 1];
/// How quickly a light follows the combo. After a second, the gap is smaller by e to this power.
const FOLLOW_RATE: f32 = 12.0;
/// A light is a bright line on the wall's face and a faint glow beside it, as widths and opacities.
const BANDS: [(f32, f32); 3] = [(2.0, 1.0), (5.0, 0.16), (10.0, 0.08)];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InRun), spawn_lights)
        .add_systems(Update, draw_lights.in_set(AppSystems::Draw).run_if(in_state(InRun)));
}

pub fn combo_color(combo: u32) -> Palette {
    COLORS[combo_tier(combo)]
}

/// What a combo multiplies a brick's points by, such as "×1.5".
pub fn combo_multiplier(combo: u32) -> Phrase {
    let tenths = combo_tenths(combo);
    phrase!("combo-multiplier", whole = tenths / 10, tenths = tenths % 10)
}

/// One band of the light on one wall.
#[derive(Component)]
pub struct ComboLight {
    is_left: bool,
    width: f32,
    opacity: f32,
    /// How far up the wall it reaches, from 0 to 1.
    share: f32,
}

fn spawn_lights(mut commands: Commands) {
    for (is_left, anchor) in [(true, Anchor::BOTTOM_LEFT), (false, Anchor::BOTTOM_RIGHT)] {
        for (width, opacity) in BANDS {
            commands.spawn((
                Name::new("Combo light"),
                ComboLight { is_left, width, opacity, share: 0.0 },
                art::rectangle(Vec2::ZERO, Palette::White),
                anchor,
                DespawnOnExit(InRun),
            ));
        }
    }
}

fn draw_lights(
    time: Res<Time>,
    court: Res<Court>,
    round: Res<Round>,
    settings: Res<Settings>,
    mut lights: Query<(&mut ComboLight, &mut Sprite, &mut Transform)>,
) {
    // One brick is no combo yet.
    let combo = if round.is_over() { 0 } else { round.combo };
    let wanted = (combo.saturating_sub(1) as f32 / (FULL_COMBO - 1) as f32).min(1.0);
    for (mut light, mut sprite, mut transform) in &mut lights {
        if settings.reduces_motion() {
            light.share = wanted;
        } else {
            light.share.smooth_nudge(&wanted, FOLLOW_RATE, time.delta_secs());
        }
        let height = (light.share * (court.paddle_top - court.ceiling) as f32).round();
        sprite.custom_size = Some(Vec2::new(light.width, height));
        // A light that is draining keeps the colour that it had.
        if combo > 1 {
            sprite.color = combo_color(combo).faded(light.opacity);
        }
        let x = if light.is_left { court.left } else { court.right };
        transform.set_if_neq(Layer::Glow.at(DVec2::new(x, court.paddle_top)));
    }
}
