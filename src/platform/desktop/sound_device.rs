//! Opens the sound device again after it has gone, or when there was none at the start.
//!
//! `bevy_kira_audio` opens it once, as its plugin is built, and does not tell when it is lost.

use std::{
    mem,
    ops::Range,
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::{ecs::component::ComponentId, prelude::*, time::common_conditions::on_real_timer};
use bevy_kira_audio::prelude::*;
use kira::{AudioManager, DefaultBackend};

use crate::audio::output;

const CHECK_PERIOD: Duration = Duration::from_secs(1);
/// A device may take this many checks to wake up.
const MOST_MISSED_CHECKS: u32 = 3;
/// How fast a device that works can seem to play, with its buffers taken into account.
const LIKELY_SPEEDS: Range<f64> = 0.1..3.0;
const SEARCH_PERIOD: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    let before = non_send_ids(app.world());
    hush_alsa();
    app.add_plugins(output::plugin);
    let added = non_send_ids(app.world()).into_iter().find(|id| !before.contains(id));
    let device = added.expect("the plugin keeps its device in the world");
    app.insert_resource(Watch {
        device,
        clock: None,
        last_check: (0.0, 0.0),
        missed_checks: 0,
        patience: MOST_MISSED_CHECKS,
        search: None,
    })
    .add_systems(Last, watch.run_if(on_real_timer(CHECK_PERIOD)));
}

#[derive(Resource)]
struct Watch {
    /// The plugin's own data about the device. Its type is private, so it is known only by its id.
    device: ComponentId,
    /// A silence that plays for ever. A lost device stops playing it, or races through it.
    clock: Option<Handle<AudioInstance>>,
    /// The clock's position at the last check, and the real time then, in seconds.
    last_check: (f64, f64),
    missed_checks: u32,
    /// How many checks may be missed. It doubles while reopening does no good.
    patience: u32,
    /// A thread that ends when there is a device again.
    search: Option<JoinHandle<()>>,
}

fn non_send_ids(world: &World) -> Vec<ComponentId> {
    world.storages().non_sends.iter().map(|(id, _)| id).collect()
}

/// ALSA would print eight lines about a missing device, of which the plugin's one says enough.
/// This holds for the thread that calls it.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

fn watch(world: &mut World) {
    world.resource_scope(|world, mut watch: Mut<Watch>| {
        if watch.search.as_ref().is_some_and(|search| !search.is_finished()) {
            return;
        }
        let clock = watch.clock.get_or_insert_with(|| start_clock(world));
        let state = world.resource::<Audio>().state(clock);
        let now =
            (state.position().unwrap_or(0.0), world.resource::<Time<Real>>().elapsed_secs_f64());
        let before = mem::replace(&mut watch.last_check, now);
        let works = LIKELY_SPEEDS.contains(&((now.0 - before.0) / (now.1 - before.1)));
        watch.missed_checks += 1;
        if works {
            (watch.missed_checks, watch.patience) = (0, MOST_MISSED_CHECKS);
        }
        if watch.missed_checks < watch.patience {
            return;
        }
        // With no device at all, the plugin leaves every sound in its queue.
        if state == PlaybackState::Queued && watch.search.is_none() {
            watch.search = Some(thread::spawn(wait_for_a_device));
        } else {
            // This also drops a stream that has lost its device, which keeps a core busy.
            reopen(world, watch.device);
            (watch.clock, watch.search, watch.missed_checks) = (None, None, 0);
            if state != PlaybackState::Queued {
                watch.patience = watch.patience.saturating_mul(2);
            }
        }
    });
}

fn start_clock(world: &mut World) -> Handle<AudioInstance> {
    // An hour, at ten samples a second.
    let (sample_rate, frames) = (10, vec![Frame::ZERO; 36_000].into());
    let sound = StaticSoundData { sample_rate, frames, settings: default(), slice: None };
    let silence = world.resource_mut::<Assets<AudioSource>>().add(AudioSource { sound });
    world.resource::<Audio>().play(silence).looped().handle()
}

fn wait_for_a_device() {
    hush_alsa();
    while AudioManager::<DefaultBackend>::new(default()).is_err() {
        thread::sleep(SEARCH_PERIOD);
    }
}

/// Builds the plugins once more. Their systems are there already, so the new ones are thrown away.
fn reopen(world: &mut World, device: ComponentId) {
    world.remove_non_send_by_id(device);
    let schedules = mem::take(&mut *world.resource_mut::<Schedules>());
    let mut app = App::empty();
    mem::swap(app.world_mut(), world);
    output::plugin(&mut app);
    mem::swap(app.world_mut(), world);
    world.insert_resource(schedules);
}
