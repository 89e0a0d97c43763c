//! The upgrades, which last for a whole run. Each is a row of `table.rs`: a few [`Rule`]s of the
//! form "when this happens, do that".
//!
//! `triggers.rs` has what can set a rule off, `actions/` has what it can do, and `turns.rs` joins
//! the two in each tick.

mod actions;
pub mod bolts;
mod held;
mod rule;
mod table;
mod triggers;
pub mod turns;

pub use actions::Deed;
pub use bolts::Bolts;
pub use held::{Tallies, Tally, Upgrades};
pub use table::Upgrade;

use crate::app::{Phrase, SpriteId};
use actions::Action;
use rule::Rule;

/// A way to play. Its upgrades share a colour and a sound, and tend to be offered together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Family {
    Swarm,
    Storm,
    Blast,
    Arsenal,
    Guard,
    Fortune,
}

impl Family {
    pub const ALL: [Self; 6] =
        [Self::Swarm, Self::Storm, Self::Blast, Self::Arsenal, Self::Guard, Self::Fortune];

    pub fn name(self) -> Phrase {
        match self {
            Self::Swarm => crate::phrase!("family-swarm"),
            Self::Storm => crate::phrase!("family-storm"),
            Self::Blast => crate::phrase!("family-blast"),
            Self::Arsenal => crate::phrase!("family-arsenal"),
            Self::Guard => crate::phrase!("family-guard"),
            Self::Fortune => crate::phrase!("family-fortune"),
        }
    }
}

/// One row of the table.
pub struct UpgradeInfo {
    /// The keys of its name and of its card's text, in `assets/words/en.ftl`.
    name_key: &'static str,
    help_key: &'static str,
    pub sprite: SpriteId,
    pub family: Family,
    /// The two upgrades that turn into it, if it is a fusion.
    pub parts: Option<[Upgrade; 2]>,
    /// The number that its rules and its card use: with one stack, with two, and so on.
    values: &'static [u32],
    rules: fn(u32) -> Vec<Rule>,
}

impl Upgrade {
    pub fn name(self) -> Phrase {
        Phrase::new(self.info().name_key)
    }

    /// What its card says, with this many stacks.
    pub fn help(self, stacks: u32) -> Phrase {
        let is_fixed = self.max_stacks() == 1;
        let arguments = if is_fixed { vec![] } else { vec![("n", self.value(stacks).into())] };
        Phrase::Message { key: self.info().help_key, arguments }
    }

    /// How many times it can be taken.
    pub fn max_stacks(self) -> u32 {
        self.info().values.len() as u32
    }

    /// The number on its card, with this many stacks.
    pub fn value(self, stacks: u32) -> u32 {
        self.info().values[stacks.clamp(1, self.max_stacks()) as usize - 1]
    }

    pub fn is_fusion(self) -> bool {
        self.info().parts.is_some()
    }

    /// The fusion that it is a part of, and the other part.
    pub fn fusion(self) -> Option<(Self, Self)> {
        Self::ALL.iter().find_map(|&fusion| match fusion.info().parts? {
            [part, other] | [other, part] if part == self => Some((fusion, other)),
            _ => None,
        })
    }

    /// What the summary credits it with, which is what its first action does.
    pub fn deed(self) -> Deed {
        self.rules(1)[0].then[0].deed()
    }

    /// The number to show on its icon, if it counts: how many more are needed, or how many are left.
    pub fn count_shown(self, stacks: u32, tally: Tally) -> Option<u32> {
        self.rules(stacks).iter().find_map(|rule| match rule.then[0] {
            Action::Refill(_) => Some(tally.count),
            _ => (rule.every > 1).then(|| rule.every.saturating_sub(tally.count).max(1)),
        })
    }

    /// Whether it has all that it needs with these upgrades. One that answers shots, for example,
    /// needs something that shoots.
    pub fn can_work_with(self, held: &Upgrades) -> bool {
        let rules = held.held().chain([self]).flat_map(|upgrade| upgrade.rules(1));
        let actions: Vec<Action> = rules.flat_map(|rule| rule.then).collect();
        self.rules(1).iter().all(|rule| rule.when.can_happen_with(&actions))
    }

    fn rules(self, stacks: u32) -> Vec<Rule> {
        (self.info().rules)(self.value(stacks))
    }
}
