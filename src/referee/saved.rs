//! The saved-game format. It shares its version numbers with a room's, since a room opens both.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{MAX_MOVES, Reason, Referee};
use crate::{
    Budget, Game, Outcome,
    saved::{self, Added, First, Form, Versioned},
};

pub(crate) const PLAIN: u64 = 1;
pub(crate) const WITH_BUDGET: u64 = 4;
pub(crate) const ABORTED: u64 = 5;
pub(crate) const KEYS: &[&str] = &["version", "rules", "start", "moves", "ending", "budget"];

#[derive(Serialize, Deserialize)]
#[serde(rename = "Referee", deny_unknown_fields)]
struct RefereeForm<G, P, M, R> {
    version: u64,
    rules: G,
    start: P,
    #[serde(deserialize_with = "read_moves")]
    #[serde(bound(deserialize = "M: Deserialize<'de>"))]
    moves: Vec<M>,
    ending: Option<Outcome<Reason<R>>>,
    #[serde(default, skip_serializing_if = "Added::is_absent")]
    budget: Added<u64>,
}

impl<G, P, M, R> Form for RefereeForm<G, P, M, R> {
    const VERSIONS: &[u64] = &[PLAIN, WITH_BUDGET, ABORTED];
}

fn read_moves<'de, M: Deserialize<'de>, D: Deserializer<'de>>(list: D) -> Result<Vec<M>, D::Error> {
    saved::read_list(list, MAX_MOVES, "moves")
}

impl<G: Game<Reason: Serialize>> Referee<G> {
    /// The saved game, given its rules, start and moves in the types that write them.
    pub(crate) fn form(
        &self,
        rules: impl Serialize,
        start: impl Serialize,
        moves: Vec<impl Serialize>,
    ) -> impl Serialize {
        let version = match self.budget {
            _ if self.is_aborted() => ABORTED,
            Some(_) => WITH_BUDGET,
            None => PLAIN,
        };
        RefereeForm {
            version,
            rules,
            start,
            moves,
            ending: self.ending(),
            budget: Added::new(version != PLAIN, self.budget.map(Budget::positions)),
        }
    }
}

/// Writes format version 1: `version`, `rules`, `start`, `moves` and `ending`. If a budget was set,
/// it writes version 4, which adds `budget`. An aborted game has version 5, with the keys of 4.
impl<G> Serialize for Referee<G>
where
    G: Game<Position: Serialize, Move: Serialize, Reason: Serialize> + Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = self.form(&self.game, self.start(), self.moves.clone());
        form.serialize(serializer)
    }
}

/// Checks the version, then replays the game through [`Referee::from_record`].
impl<'de, G> Deserialize<'de> for Referee<G>
where
    G: Game<Position: Deserialize<'de>, Move: Deserialize<'de>, Reason: Deserialize<'de>>,
    G: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form: RefereeForm<G, _, _, _> = saved::read_versioned(deserializer)?;
        let referee = Self::from_record(form.rules, form.start, form.moves, form.ending);
        let mut referee = referee.map_err(Error::custom)?;
        referee.budget = form.budget.value.map(Budget::new);
        Ok(referee)
    }
}

impl<'de, G, P, M, R> Versioned<'de> for RefereeForm<G, P, M, R>
where
    Self: Deserialize<'de>,
{
    const NAME: &'static str = "Referee";
    const KEYS: &'static [&'static str] = KEYS;

    fn length(first: &First) -> usize {
        if matches!(first, First::Version(PLAIN)) {
            5
        } else {
            6
        }
    }

    fn read<D: Deserializer<'de>>(first: First, whole: D) -> Result<Self, D::Error> {
        saved::read_form(first, whole)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Reason", rename = "Reason", rename_all = "kebab-case")]
enum ReasonForm<R> {
    Rules(R),
    Resignation,
    Agreement,
    Timeout,
    Recorded,
    Aborted,
}

impl<R: Serialize> Serialize for Reason<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Rules(reason) => saved::write_variant(serializer, ("Reason", 0, "rules"), reason),
            _ => ReasonForm::serialize(self, serializer),
        }
    }
}

impl<'de, R: Deserialize<'de>> Deserialize<'de> for Reason<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(transparent, bound = "R: Deserialize<'de>")]
        struct Derived<R>(#[serde(with = "ReasonForm")] Reason<R>);
        saved::read_enum(deserializer).map(|Derived(reason)| reason)
    }
}
