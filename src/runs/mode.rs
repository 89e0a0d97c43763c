//! What a game mode tells the shared code. Each mode implements [`Mode`] in its own folder under
//! `modes/`, so the shared code never has to ask which mode it is in.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{GameMode, Phrase, SpriteId, state::Screen},
    levels::{ExtraKind, campaign},
    phrase,
    rules::court::{LevelStart, Round, Run, Snapshot},
    storage::{SavedScores, ScoreTable},
    ui::widgets::Tool,
};

/// A way to play. Only the first three methods have no default.
pub trait Mode {
    /// Builds the level that `start.run.level` names. It may change the start, for example to skip
    /// a level or to add a life. `Ok(None)` means that no level is left, which wins the run. An
    /// error is shown to the player.
    fn build_level(&self, start: LevelStart, world: &mut World)
    -> Result<Option<Snapshot>, Phrase>;

    /// The words before the level's number on the card that is shown before a serve.
    fn caption(&self, run: &Run, round: &Round) -> Phrase;

    /// The heading of its table of scores.
    fn table_title(&self) -> Phrase;

    /// The screen to go back to from its table of scores, or from a run that is not begun.
    fn home(&self) -> Screen {
        Screen::Title
    }

    /// Whether its runs and scores are stored. If not, every way out of a run leads to its home.
    fn is_saved(&self) -> bool {
        true
    }

    /// Called just before a new run begins. It may change the [`RunSetup`].
    fn before_run(&self, _world: &mut World) {}

    /// A screen of its own to show after Victory, in place of starting the next level.
    fn screen_after_victory(&self, _run: &Run) -> Option<Screen> {
        None
    }

    /// The world whose backdrop and music a level has.
    fn world_of(&self, level: u32) -> usize {
        campaign::world_of(level)
    }

    /// A level's place in its world, or in a run of a fixed length. The HUD shows it.
    fn place_of(&self, _level: u32) -> Option<Place> {
        None
    }

    /// The levels that Paddle Select offers to start from, if the [`RunSetup`] names none.
    fn starting_points(&self, _scores: &ScoreTable) -> Vec<StartingPoint> {
        Vec::new()
    }

    /// An extra to explain before a serve, because this level is the first to have it.
    fn lesson(&self, _run: &Run) -> Option<ExtraKind> {
        None
    }

    /// The heading of Victory.
    fn victory_title(&self, _run: &Run, _round: &Round) -> Option<Phrase> {
        None
    }

    /// A page that replaces Victory after the level that ends its story.
    fn ending(&self, _run: &Run, _round: &Round) -> Option<Ending> {
        None
    }

    /// Buttons to add to Game Over. The mode handles their actions itself.
    fn game_over_tools(&self) -> Vec<Tool> {
        Vec::new()
    }

    /// All the tables that the player can leaf through from this mode's, in order.
    fn score_tables(&self, own: &GameMode, _scores: &SavedScores) -> Vec<GameMode> {
        vec![own.clone()]
    }

    fn words(&self) -> ModeWords {
        ModeWords::default()
    }
}

/// A level's number among so many, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub number: u32,
    pub count: u32,
}

/// A level from which a run may start.
pub struct StartingPoint {
    pub level: u32,
    pub label: Phrase,
}

/// The words of a mode's last page.
pub struct Ending {
    pub heading: Phrase,
    pub story: Phrase,
    /// These stand in a row above the story.
    pub pictures: Vec<SpriteId>,
    /// Says what comes next, and how to get there.
    pub hint: Phrase,
}

/// The words that a mode changes if it handles quitting or the Back action in its own way.
pub struct ModeWords {
    /// The pause menu's item that leaves the run.
    pub quit: Phrase,
    /// The hints in the pause menu and before a serve, which say what Back does.
    pub pause_hint: Phrase,
    pub serve_hint: Phrase,
    /// A line for Game Over, in place of the run's place in the table.
    pub verdict: Option<Phrase>,
}

impl Default for ModeWords {
    fn default() -> Self {
        Self {
            quit: phrase!("pause-quit"),
            pause_hint: phrase!("pause-hint"),
            serve_hint: phrase!("serve-hint"),
            verdict: None,
        }
    }
}

/// Makes a mode from the number in its [`GameMode`], such as a set's id. The number is 0 if there
/// is none.
type MakeMode = fn(u64) -> Box<dyn Mode>;

/// The modes that plugins have added, by name.
#[derive(Resource, Default)]
pub struct Modes(BTreeMap<String, MakeMode>);

impl Modes {
    /// Stored data may name a mode that this build of the game does not have.
    pub fn has(&self, mode: &GameMode) -> bool {
        self.0.contains_key(mode.name())
    }

    pub fn get(&self, mode: &GameMode) -> Box<dyn Mode> {
        let Some(make) = self.0.get(mode.name()) else {
            panic!("no plugin has called `add_mode` for \"{mode}\"")
        };
        make(mode.number().unwrap_or(0))
    }
}

/// Gives [`App`] the method with which a mode's plugin adds its mode.
pub trait AddMode {
    fn add_mode(&mut self, name: &str, make: MakeMode) -> &mut Self;
}

impl AddMode for App {
    fn add_mode(&mut self, name: &str, make: MakeMode) -> &mut Self {
        assert!(
            GameMode::try_from(name.to_owned()).is_ok(),
            "use only a to z in a mode's name: {name}"
        );
        self.world_mut().resource_mut::<Modes>().0.insert(name.to_owned(), make);
        self
    }
}

/// A system parameter for the mode that the [`GameMode`] resource names.
#[derive(SystemParam)]
pub struct CurrentMode<'w> {
    pub id: Res<'w, GameMode>,
    modes: Res<'w, Modes>,
}

impl CurrentMode<'_> {
    pub fn get(&self) -> Box<dyn Mode> {
        self.modes.get(&self.id)
    }
}

/// The same, for a command.
pub(super) fn current_mode(world: &World) -> Box<dyn Mode> {
    world.resource::<Modes>().get(world.resource())
}
