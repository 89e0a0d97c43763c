//! Opens the sound device again after it has gone, or when there was none at the start.
//!
//! `bevy_kira_audio` opens it once, as its plugin is built, and does not report its loss.
//! So this module plays a silent sound as a clock, and checks that it advances at the right speed.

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
/// How many checks in a row must fail before the device is reopened. One may be slow to wake up.
const MAX_FAILED_CHECKS: u32 = 3;
/// How fast a device that works can seem to play, with its buffers taken into account.
const LIKELY_SPEEDS: Range<f64> = 0.1..3.0;
/// How often to look for a device while there is none.
const SEARCH_PERIOD: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    let ids_before = non_send_ids(app.world());
    silence_alsa_errors();
    app.add_plugins(output::plugin);
    let added = non_send_ids(app.world()).into_iter().find(|id| !ids_before.contains(id));
    let device = added.expect("the plugin keeps its device in the world");
    app.insert_resource(DeviceMonitor {
        device,
        clock: None,
        last_reading: ClockReading::default(),
        failed_checks: 0,
        failure_limit: MAX_FAILED_CHECKS,
        search: None,
    })
    .add_systems(Last, check_device.run_if(on_real_timer(CHECK_PERIOD)));
}

/// What is known about whether the sound device works.
#[derive(Resource)]
struct DeviceMonitor {
    /// The plugin's own data about the device. Its type is private, so it is known only by its id.
    device: ComponentId,
    /// A silent sound that loops. A lost device stops playing it, or plays it far too fast.
    clock: Option<Handle<AudioInstance>>,
    last_reading: ClockReading,
    /// How many checks in a row have failed.
    failed_checks: u32,
    /// After this many failed checks the device is reopened. It doubles while that does not help.
    failure_limit: u32,
    /// A thread that ends when there is a device again.
    search: Option<JoinHandle<()>>,
}

/// How far the silent sound had played at one moment of real time.
#[derive(Clone, Copy, Default)]
struct ClockReading {
    played_seconds: f64,
    real_seconds: f64,
}

impl ClockReading {
    /// How fast the sound has played since an earlier reading. The right speed is 1.
    fn speed_since(self, earlier: Self) -> f64 {
        (self.played_seconds - earlier.played_seconds) / (self.real_seconds - earlier.real_seconds)
    }
}

/// The ids of the world's data that must stay on the main thread, as a sound device must.
fn non_send_ids(world: &World) -> Vec<ComponentId> {
    world.storages().non_sends.iter().map(|(id, _)| id).collect()
}

/// Stops ALSA from printing errors on the calling thread. It would print eight lines about a
/// missing device, and the plugin's one line is enough.
fn silence_alsa_errors() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// Checks that the device still plays. After too many failures, it reopens it or waits for one.
fn check_device(world: &mut World) {
    world.resource_scope(|world, mut monitor: Mut<DeviceMonitor>| {
        if monitor.search.as_ref().is_some_and(|search| !search.is_finished()) {
            return;
        }
        let clock = monitor.clock.get_or_insert_with(|| start_clock(world));
        let state = world.resource::<Audio>().state(clock);
        let reading = ClockReading {
            played_seconds: state.position().unwrap_or(0.0),
            real_seconds: world.resource::<Time<Real>>().elapsed_secs_f64(),
        };
        let speed = reading.speed_since(monitor.last_reading);
        monitor.last_reading = reading;
        if LIKELY_SPEEDS.contains(&speed) {
            monitor.failed_checks = 0;
            monitor.failure_limit = MAX_FAILED_CHECKS;
            return;
        }
        monitor.failed_checks += 1;
        if monitor.failed_checks < monitor.failure_limit {
            return;
        }

        // With no device at all, the plugin leaves every sound in its queue.
        let has_device = state != PlaybackState::Queued;
        if !has_device && monitor.search.is_none() {
            monitor.search = Some(thread::spawn(wait_for_a_device));
            return;
        }
        // This also drops a stream that has lost its device, which would keep a core busy.
        reopen(world, monitor.device);
        monitor.clock = None;
        monitor.search = None;
        monitor.failed_checks = 0;
        if has_device {
            monitor.failure_limit = monitor.failure_limit.saturating_mul(2);
        }
    });
}

/// Starts the silent sound whose position the checks read.
fn start_clock(world: &mut World) -> Handle<AudioInstance> {
    // An hour, at ten samples a second.
    let sample_rate = 10;
    let frames = vec![Frame::ZERO; 36_000].into();
    let sound = StaticSoundData { sample_rate, frames, settings: default(), slice: None };
    let silence = world.resource_mut::<Assets<AudioSource>>().add(AudioSource { sound });
    world.resource::<Audio>().play(silence).looped().handle()
}

/// Blocks until a sound device can be opened. It runs on its own thread.
fn wait_for_a_device() {
    silence_alsa_errors();
    while AudioManager::<DefaultBackend>::new(default()).is_err() {
        thread::sleep(SEARCH_PERIOD);
    }
}

/// Opens the device again by building the audio plugins once more. Their systems are already in the
/// schedules, so the new copies are thrown away.
fn reopen(world: &mut World, device: ComponentId) {
    world.remove_non_send_by_id(device);
    let schedules = mem::take(&mut *world.resource_mut::<Schedules>());
    // A plugin needs an `App`, so the world is lent to an empty one.
    let mut app = App::empty();
    mem::swap(app.world_mut(), world);
    output::plugin(&mut app);
    mem::swap(app.world_mut(), world);
    world.insert_resource(schedules);
}
