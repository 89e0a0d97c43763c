//! The pages of sliders and switches. A control's observer changes its setting, and a system shows
//! each setting on its control. So a change from elsewhere, such as the key that mutes, shows too.

use bevy::{
    ecs::spawn::SpawnWith,
    prelude::*,
    ui::Checked,
    ui_widgets::{SliderPrecision, SliderRange, SliderStep, SliderValue},
};

use super::{
    InSettings, SettingsPage,
    lists::{ASSISTS, Field, PICTURE, SENSITIVITY, SOUND, Setting},
};
use crate::{
    app::{AppSystems, layout::CanFillScreen, settings::Settings},
    audio::{Sound, SoundEffect},
    phrase,
    ui::widgets::*,
};

/// A slider moves in steps of ten percent. Bevy rounds to tens for a precision of -1.
const STEP: (SliderStep, SliderPrecision) = (SliderStep(10.0), SliderPrecision(-1));

pub fn plugin(app: &mut App) {
    for (page, list) in [
        (SettingsPage::Sound, SOUND),
        (SettingsPage::Picture, PICTURE),
        (SettingsPage::Sensitivity, SENSITIVITY),
        (SettingsPage::Assists, ASSISTS),
    ] {
        app.add_systems(OnEnter(page), move |commands: Commands, can_fill: Res<CanFillScreen>| {
            let lacks_full_screen = page == SettingsPage::Picture && !can_fill.0;
            spawn(commands, page, if lacks_full_screen { &list[1..] } else { list });
        });
    }
    app.add_systems(Update, show_values.in_set(AppSystems::Draw).run_if(in_state(InSettings)));
}

/// The setting that a control changes.
#[derive(Component)]
struct Changes(Field);

fn spawn(mut commands: Commands, page: SettingsPage, list: &'static [Setting]) {
    let items = SpawnWith(move |menu: &mut ChildSpawner| {
        for Setting { name, help, field } in list {
            let control = (Changes(*field), Explanation(help.clone()));
            match field {
                Field::Slider(_) => {
                    menu.spawn(slider_item(name.clone(), (control, STEP, observe(slide))))
                }
                Field::Switch(_) => menu.spawn((switch_item(name.clone()), control, observe(flip))),
            };
        }
    });
    let note = Node { display: display_if(page == SettingsPage::Assists), ..default() };
    let content = children![
        wide_menu(Children::spawn(items)),
        explanation_box(),
        (note, children![paragraph(phrase!("settings-assists-note"))]),
    ];
    commands.spawn(super::settings_dialog(page, content, phrase!("settings-change-hint")));
}

fn slide(
    change: On<ValueChange<f32>>,
    mut commands: Commands,
    controls: Query<(&Changes, &SliderValue)>,
    mut settings: ResMut<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    // Each change of the settings is saved, so a drag within one step must not touch them.
    if let Ok((Changes(Field::Slider(field)), old)) = controls.get(change.source)
        && old.0 != change.value
    {
        field(&mut settings).set(change.value as u8);
        commands.entity(change.source).insert(SliderValue(change.value));
        sounds.write(SoundEffect::Type.into());
    }
}

fn flip(
    change: On<ValueChange<bool>>,
    controls: Query<&Changes>,
    mut settings: ResMut<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    if let Ok(Changes(Field::Switch(field))) = controls.get(change.source) {
        *field(&mut settings) = change.value;
        sounds.write(SoundEffect::Type.into());
    }
}

fn show_values(
    mut commands: Commands,
    settings: Res<Settings>,
    controls: Query<(Entity, Ref<Changes>)>,
) {
    for (entity, changes) in &controls {
        if !changes.is_added() && !settings.is_changed() {
            continue;
        }
        // A field's function needs mutable settings, so it reads from a copy.
        let mut settings = settings.clone();
        let mut control = commands.entity(entity);
        match changes.0 {
            Field::Switch(field) => control.queue(set_present::<Checked>(*field(&mut settings))),
            Field::Slider(field) => {
                let slidable = field(&mut settings);
                let (least, most) = slidable.limits();
                control.insert((
                    SliderRange::new(least.into(), most.into()),
                    SliderValue(slidable.get().into()),
                    SpokenValue(phrase!("setting-percent", percent = u32::from(slidable.get()))),
                ))
            }
        };
    }
}
