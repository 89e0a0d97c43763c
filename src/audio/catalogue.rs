//! Each sound and tune, named once and built into the binary.

use super::synth::Piece;
use crate::levels::campaign::WORLDS;

/// Defines [`SoundEffect`] from a list of names, each with its file in `assets/sounds`.
macro_rules! effects {
    ($($name:ident => $file:literal,)*) => {
        /// A short sound. Write a [`Sound`](super::Sound) message to play one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum SoundEffect {
            $($name),*
        }

        impl SoundEffect {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn piece(self) -> Piece {
                parse(match self {
                    $(Self::$name => include_str!(concat!("../../assets/sounds/", $file, ".notes"))),*
                })
            }
        }
    };
}

effects! {
    Back => "back",
    BallLost => "ball-lost",
    Belt => "belt",
    BossDown => "boss-down",
    BossHurt => "boss-hurt",
    BossOpen => "boss-open",
    BossRoar => "boss-roar",
    Brick => "brick",
    CapsuleBad => "capsule-bad",
    CapsuleGood => "capsule-good",
    Chip => "chip",
    Fusion => "fusion",
    UpgradeArsenal => "upgrade-arsenal",
    UpgradeBlast => "upgrade-blast",
    UpgradeFortune => "upgrade-fortune",
    UpgradeGuard => "upgrade-guard",
    UpgradeStorm => "upgrade-storm",
    UpgradeSwarm => "upgrade-swarm",
    Clank => "clank",
    Combo => "combo",
    Confirm => "confirm",
    Crack => "crack",
    Explosion => "explosion",
    ExtraLife => "extra-life",
    FoeDown => "foe-down",
    FoeHit => "foe-hit",
    GameOver => "game-over",
    Grow => "grow",
    Handout => "handout",
    HighScore => "high-score",
    LastLife => "last-life",
    LifeLost => "life-lost",
    Paddle => "paddle",
    Pause => "pause",
    Serve => "serve",
    Shot => "shot",
    Skill => "skill",
    SkillReady => "skill-ready",
    Splat => "splat",
    Type => "type",
    Victory => "victory",
    Wall => "wall",
    Warning => "warning",
}

const WORLD_TUNES: [&str; WORLDS] = [
    include_str!("../../assets/music/world-1.notes"),
    include_str!("../../assets/music/world-2.notes"),
    include_str!("../../assets/music/world-3.notes"),
    include_str!("../../assets/music/world-4.notes"),
    include_str!("../../assets/music/world-5.notes"),
];

const BOSS_TUNES: [&str; WORLDS] = [
    include_str!("../../assets/music/boss-1.notes"),
    include_str!("../../assets/music/boss-2.notes"),
    include_str!("../../assets/music/boss-3.notes"),
    include_str!("../../assets/music/boss-4.notes"),
    include_str!("../../assets/music/boss-5.notes"),
];

/// A piece of music that loops. Worlds and bosses are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Title,
    World(usize),
    Boss(usize),
}

impl Tune {
    pub fn piece(self) -> Piece {
        parse(match self {
            Self::Title => include_str!("../../assets/music/title.notes"),
            Self::World(world) => WORLD_TUNES[world],
            Self::Boss(boss) => BOSS_TUNES[boss],
        })
    }
}

fn parse(notes: &str) -> Piece {
    notes.parse().expect("the synthesiser's tests parse every asset")
}
