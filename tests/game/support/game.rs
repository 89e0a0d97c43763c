//! The whole game as an `App` with no window, renderer or sound device.

use std::{path::Path, time::Duration};

use bevy::{
    ecs::{resource::IsResource, system::SystemIdMarker},
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowCloseRequested},
    winit::WinitPlugin,
};
use breakout::{
    app::{
        exchange::{Arrival, Inbox, PlatformRequest},
        settings::Settings,
        state::{Pause, Screen},
    },
    audio::{Sound, SoundEffect},
    platform::{EnginePlugins, RendererPlugin},
    rules::{
        TICKS_PER_SECOND,
        bosses::Stage,
        court::{Phase, Run, Snapshot},
        powers::Upgrades,
        ticks,
    },
    runs::{FixedSeed, GameClock, READY_TICKS},
    storage::{self, Folder, Store},
    ui::screen_reader::Announcement,
};
use tempfile::TempDir;

use super::{CAMPAIGN, FALLING_OUT, FAR_CORNER, Inspect, PADDING, SavedData, stage, under};

/// The length of one tick of the rules.
pub const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// The whole game, run one frame at a time. It dereferences to its Bevy `World`.
#[derive(Deref, DerefMut)]
pub struct Game {
    #[deref]
    world: World,
    pub window: Entity,
    /// The folder of saves, which is deleted when the game is dropped.
    _folder: Option<TempDir>,
}

/// The messages of one type that have been sent. Bevy itself soon drops them.
#[derive(Resource)]
struct Collected<T> {
    messages: Vec<T>,
}

/// A plugin that copies every message of type `T` into [`Collected`].
fn collect<T: Message + Clone>(app: &mut App) {
    let copy_messages = |mut reader: MessageReader<T>, mut collected: ResMut<Collected<T>>| {
        collected.messages.extend(reader.read().cloned());
    };
    app.insert_resource(Collected::<T> { messages: Vec::new() }).add_systems(Last, copy_messages);
}

/// An app with the game's plugins, except those that need a window, a graphics driver or a gamepad.
pub fn headless(store: impl Store) -> App {
    let no_driver = WgpuSettings { backends: None, ..default() };
    let engine = EnginePlugins
        .build()
        .disable::<WinitPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<RendererPlugin>()
        .add_after::<RendererPlugin>(RenderPlugin {
            render_creation: no_driver.into(),
            ..default()
        });
    let mut app = App::new();
    app.add_plugins(engine);
    storage::open(app.world_mut(), store);
    app.add_plugins(breakout::plugin).insert_resource(FixedSeed(Some(1)));
    app
}

impl Game {
    /// The game at its title screen, with nothing saved yet.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let game = Self::in_folder(folder.path());
        Self { _folder: Some(folder), ..game }
    }

    /// Launches the game with its saves in this folder. A second call acts as a restart.
    pub fn in_folder(path: &Path) -> Self {
        Self::of(headless(Folder::new(Some(path.to_owned()))))
    }

    /// Finishes building the app, and runs it until the title screen is up.
    pub fn of(mut app: App) -> Self {
        app.add_plugins((collect::<Sound>, collect::<PlatformRequest>, collect::<Announcement>));
        app.finish();
        app.cleanup();
        let mut world = std::mem::take(app.world_mut());
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(&world).unwrap();
        let mut game = Self { world, window, _folder: None };
        game.frames(2);
        game
    }

    /// Runs one frame, in which this much time passes.
    pub fn frame_of(&mut self, duration: Duration) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(duration));
        self.run_schedule(Main);
        self.clear_trackers();
    }

    /// Runs this many frames of one tick each.
    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.frame_of(TICK);
        }
    }

    /// Lets time pass in frames of a twentieth of a second, the longest that the game allows.
    pub fn seconds(&mut self, seconds: f64) {
        let frame_count = (seconds * 20.0).round() as u32;
        for _ in 0..frame_count {
            self.frame_of(TICK * (TICKS_PER_SECOND / 20));
        }
    }

    pub fn screen(&self) -> Screen {
        **self.resource::<State<Screen>>()
    }

    pub fn is_paused(&self) -> bool {
        self.get_resource::<State<Pause>>().is_some_and(|pause| *pause == Pause::Paused)
    }

    /// The current run's level, lives and score. This does not advance the game.
    pub fn run(&self) -> Run {
        *self.resource()
    }

    pub fn snapshot(&mut self) -> Snapshot {
        Snapshot::capture(self)
    }

    /// How many entities there are, apart from those in which Bevy keeps resources and systems.
    pub fn entity_count(&mut self) -> usize {
        self.query_filtered::<(), (Without<IsResource>, Without<SystemIdMarker>)>()
            .iter(self)
            .count()
    }

    /// Changes the settings, and lets the change take effect.
    pub fn set(&mut self, edit: fn(&mut Settings)) {
        edit(&mut self.resource_mut());
        self.frames(2);
    }

    pub fn settings(&self) -> &Settings {
        self.resource()
    }

    /// Runs this many ticks, and returns how far the paddle moved to the right.
    pub fn paddle_travel(&mut self, ticks: u32) -> f64 {
        let before = self.paddle().x;
        self.frames(ticks);
        self.paddle().x - before
    }

    /// The campaign's top ten, as (name, score).
    pub fn table(&self) -> Vec<(String, u64)> {
        self.scores(CAMPAIGN)
            .top_ten()
            .iter()
            .map(|entry| (entry.name.into(), entry.score))
            .collect()
    }

    /// The sounds that were played since the last call.
    pub fn sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.resource_mut::<Collected<Sound>>().messages)
    }

    /// What a screen reader in a browser was told since the last call. See [`Self::listen`].
    pub fn announcements(&mut self) -> Vec<String> {
        let heard = std::mem::take(&mut self.resource_mut::<Collected<Announcement>>().messages);
        heard.into_iter().map(|Announcement(words)| words).collect()
    }

    /// Takes the latest request to the platform. Fails if there is none.
    pub fn request(&mut self) -> PlatformRequest {
        self.resource_mut::<Collected<PlatformRequest>>().messages.pop().unwrap()
    }

    /// Hands the game a file or a share code, as the platform does after a drop or a paste.
    pub fn receive(&mut self, arrival: Arrival) {
        self.insert_resource(Inbox(Some(arrival)));
        self.frames(4);
    }

    /// Like [`Self::sounds`], but returns only each sound's effect.
    pub fn effects_heard(&mut self) -> Vec<SoundEffect> {
        self.sounds().iter().map(|sound| sound.effect).collect()
    }

    /// Each text on screen, with its entity. The made-up language's padding is left out.
    pub fn texts(&mut self) -> Vec<(String, Entity)> {
        let mut texts = self.query::<(Entity, &Text, &ComputedNode, &InheritedVisibility)>();
        (texts.iter(self))
            .filter(|(_, text, node, shown)| shown.get() && !node.is_empty() && !text.is_empty())
            .map(|(entity, text, ..)| (text.replace(PADDING, ""), entity))
            .collect()
    }

    /// Each text on screen.
    pub fn words(&mut self) -> Vec<String> {
        self.texts().into_iter().map(|(text, _)| text).collect()
    }

    /// How many pages the pager on screen has.
    pub fn page_count(&mut self) -> usize {
        // The pager reads like "1 / 3".
        let total_in = |text: &String| {
            let (_page, total) = text.split_once(" / ")?;
            total.parse().ok()
        };
        self.words().iter().find_map(total_in).unwrap()
    }

    /// Whether any text on screen contains these words.
    pub fn shows(&mut self, words: &str) -> bool {
        self.words().iter().any(|text| text.contains(words))
    }

    /// Asserts [`Self::shows`]. A failure lists what is on screen.
    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        assert!(self.shows(words), "no {words:?} in {:?}", self.words());
    }

    /// Goes from the title to the first serve of a new run, which replaces any saved one.
    pub fn start(&mut self) {
        if self.shows("CONTINUE") {
            self.tap(KeyCode::ArrowDown);
        }
        self.tap(KeyCode::Enter);
        self.tap(KeyCode::Enter);
        if self.screen() == Screen::ReplaceRun {
            self.tap(KeyCode::ArrowDown);
            self.tap(KeyCode::ArrowDown);
            self.tap(KeyCode::Enter);
        }
        assert_eq!(self.screen(), Screen::Serve);
    }

    /// Clicks on each of these labels in turn.
    pub fn click_through(&mut self, labels: &[&str]) {
        for label in labels {
            self.click_on(label);
        }
    }

    /// Leaves a pause, and waits until the balls fly again.
    pub fn resume(&mut self) {
        self.tap(KeyCode::KeyP);
        self.frames(READY_TICKS);
    }

    /// A new game at its first serve.
    pub fn started() -> Self {
        let mut game = Self::new();
        game.start();
        game
    }

    /// Replaces the level in play with a staged one, and runs three frames of it. The score, lives
    /// and upgrades are kept.
    pub fn put(&mut self, mut staged: Snapshot) {
        staged.paddles[0].meter = self.paddle().meter;
        let upgrades = self.resource::<Upgrades>().clone();
        let draft = *self.resource();
        Snapshot { run: self.run(), upgrades, draft, ..staged }.spawn(self);
        self.resource_mut::<GameClock>().ready_ticks = 0;
        self.frames(3);
    }

    /// Wins the level, by staging a ball just under its last brick.
    pub fn clear_level(&mut self) {
        self.put(stage(&[(5, 5, 'd')], &[under(5, 5)]));
    }

    /// Wins the fight that is on after 70 seconds, by staging its boss's last moment.
    pub fn beat_boss(&mut self) {
        let mut staged = self.snapshot();
        let boss = staged.extras.boss.as_mut().unwrap();
        (boss.health, boss.stage, boss.stage_ticks) = (0, Stage::Gone, ticks(10.0));
        staged.round.phase = Phase::InFlight;
        staged.round.ticks = ticks(70.0);
        self.put(staged);
        assert_eq!(self.screen(), Screen::Victory);
    }

    /// Loses a life, by staging a ball that is falling out, and waits until the next can be served.
    pub fn lose_life(&mut self) {
        self.put(stage(&[FAR_CORNER], &[FALLING_OUT]));
        if self.screen() == Screen::Play {
            self.seconds(0.85);
        }
    }

    /// Loses the last life with this score.
    pub fn lose_run(&mut self, score: u64) {
        let mut run = self.resource_mut::<Run>();
        run.lives = 1;
        run.score = score;
        self.lose_life();
        assert_eq!(self.screen(), Screen::GameOver);
    }

    /// Waits until Victory or Game Over takes input, and presses Enter.
    pub fn leave_result_screen(&mut self) {
        self.seconds(0.55);
        self.tap(KeyCode::Enter);
    }

    /// Takes the safer route of a gauntlet, and its first offer.
    pub fn prepare(&mut self) {
        (0..2).for_each(|_| self.leave_result_screen());
        assert_eq!(self.screen(), Screen::Serve);
    }

    /// Plays a run that enters this name and score in the top ten, and goes back to the title.
    pub fn play_and_enter_score(&mut self, name: &str, score: u64) {
        self.start();
        self.lose_run(score);
        self.leave_result_screen();
        self.write(name);
        self.tap(KeyCode::Enter);
        assert_eq!(self.screen(), Screen::HighScore);
        self.tap(KeyCode::Escape);
    }

    /// Closes the window as its close button does.
    pub fn close(&mut self) {
        let window = self.window;
        self.write_message(WindowCloseRequested { window });
        while self.resource::<Messages<AppExit>>().is_empty() {
            self.frames(1);
        }
    }
}
