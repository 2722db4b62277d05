//! Games and positions in as few bytes as they can be.
//!
//! Every list and weight that a [`Codec`] uses is part of the format. None may change.

mod coder;
mod parts;

use alloc::vec::Vec;

use UnpackError::{Damaged, OtherGame};
use coder::{ABORTED, VERSION, WITH_BUDGET};
pub(crate) use coder::{Decoder, Encoder, span_at};
pub(crate) use parts::rules_by_name;

use crate::{Budget, Game, Outcome, Player, Reason, Referee, referee::MAX_MOVES};

/// Why bytes are not a packed game or position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnpackError {
    /// The first byte is not a format version that this release reads.
    #[error("unknown packed format version {0}: this release reads versions 1 to 3")]
    UnknownVersion(u8),
    /// The bytes are cut short, changed, or followed by others.
    #[error("the packed bytes are damaged or cut short")]
    Damaged,
    /// The bytes hold another game, or a position of other rules.
    #[error("the packed bytes are of another game or other rules")]
    OtherGame,
    /// The bytes hold a position where a game was asked for, or the reverse.
    #[error("a packed position is not a packed game, nor the reverse")]
    OtherKind,
}

/// A built-in game, whose positions and whole games pack into a few bytes.
///
/// Whole games are packed by [`Referee::pack`]. The form has a version and a checksum, and every
/// later release reads it. It needs the `packed` feature. Other crates cannot implement this trait.
///
/// ```
/// use plansza::{Chess, Game, Pack};
///
/// let chess = Chess::default();
/// let bytes = chess.pack_position(&chess.start());
/// assert!(bytes.len() <= 32);
/// assert_eq!(chess.unpack_position(&bytes), Ok(chess.start()));
/// ```
pub trait Pack: Codec {
    /// A position of these rules, with its counters.
    fn pack_position(&self, position: &Self::Position) -> Vec<u8> {
        let mut output = Encoder::new(VERSION);
        output.weighted(POSITION, &KINDS);
        self.encode_position(position, &mut output);
        output.finish()
    }

    /// Reads what [`pack_position`](Self::pack_position) wrote.
    ///
    /// # Errors
    ///
    /// The bytes are damaged, of a later version, or not a position of these rules.
    fn unpack_position(&self, bytes: &[u8]) -> Result<Self::Position, UnpackError> {
        let mut input = open(bytes, POSITION)?;
        let position = self.decode_position(&mut input)?;
        input.finish()?;
        self.validate(&position).map_err(|_| OtherGame)?;
        Ok(position)
    }
}

/// How a game packs its parts. Other crates cannot name it.
pub trait Codec: Game + Sized {
    fn encode_rules(&self, output: &mut Encoder);
    fn decode_rules(input: &mut Decoder<'_>) -> Result<Self, UnpackError>;

    fn encode_position(&self, position: &Self::Position, output: &mut Encoder);
    fn decode_position(&self, input: &mut Decoder<'_>) -> Result<Self::Position, UnpackError>;

    fn encode_move(&self, at: Context<'_, Self>, mv: Self::Move, output: &mut Encoder);
    /// Damaged input may give an illegal move.
    fn decode_move(&self, at: Context<'_, Self>, input: &mut Decoder<'_>) -> Unpacked<Self::Move>;

    /// Every ending of the game. Their order is part of the format.
    fn endings(&self) -> Vec<Self::Reason>;
}

pub(crate) type Unpacked<T> = Result<T, UnpackError>;

/// Where in a game a move is played.
#[derive(Debug)]
pub struct Context<'a, G: Game> {
    pub(crate) position: &'a G::Position,
    /// The move before, with the position in which it was played.
    pub(crate) last: Option<(&'a G::Position, G::Move)>,
}

const GAME: usize = 0;
const POSITION: usize = 1;
const KINDS: [u32; 2] = [7, 1];

/// The usual start, and another.
const STARTS: [u32; 2] = [15, 1];

/// The winners of a game that has ended. A game that goes on comes before them.
const WINNERS: [Option<Player>; 3] = [None, Some(Player::First), Some(Player::Second)];

/// The reasons that any game has. Those of its rules come after them.
const fn reasons<R>() -> [Reason<R>; 4] {
    use Reason::{Agreement, Recorded, Resignation, Timeout};
    [Resignation, Agreement, Timeout, Recorded]
}

fn open(bytes: &[u8], kind: usize) -> Result<Decoder<'_>, UnpackError> {
    let mut input = Decoder::new(bytes)?;
    if input.weighted(&KINDS)? != kind {
        return Err(UnpackError::OtherKind);
    }
    Ok(input)
}

impl<G: Pack> Referee<G> {
    /// The whole game in a few bytes: its rules, start, moves and ending, and its budget if one
    /// was set.
    ///
    /// A move of chess takes about half a byte.
    ///
    /// ```
    /// use plansza::{Chess, Referee};
    ///
    /// let mut chess = Referee::new(Chess::default());
    /// for mv in ["f3", "e5", "g4", "Qh4#"] {
    ///     chess.play_text(mv)?;
    /// }
    /// let bytes = chess.pack();
    /// assert!(bytes.len() < 12);
    /// assert_eq!(Referee::unpack(&bytes)?, chess);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pack(&self) -> Vec<u8> {
        let version = match self.budget {
            _ if self.is_aborted() => ABORTED,
            Some(_) => WITH_BUDGET,
            None => VERSION,
        };
        let (game, mut output) = (self.game(), Encoder::new(version));
        output.weighted(GAME, &KINDS);
        game.encode_rules(&mut output);
        let is_set_up = *self.start() != game.start();
        output.weighted(is_set_up.into(), &STARTS);
        if is_set_up {
            game.encode_position(self.start(), &mut output);
        }
        match version {
            ABORTED => output.flag(self.budget.is_some()),
            _ => encode_ending(game, self.outcome().map(Outcome::from), &mut output),
        }
        output.number(self.moves().len() as u32);
        let mut last = None;
        for (position, &mv) in self.positions().iter().zip(self.moves()) {
            game.encode_move(Context { position, last }, mv, &mut output);
            last = Some((position, mv));
        }
        if let Some(budget) = self.budget {
            output.serialized(&budget.positions());
        }
        output.finish()
    }

    /// Reads what [`pack`](Self::pack) wrote, and checks it as [`from_record`](Self::from_record)
    /// does.
    ///
    /// ```
    /// use plansza::{Chess, Mlynek, Referee, UnpackError};
    ///
    /// let bytes = Referee::new(Mlynek::six()).pack();
    /// assert_eq!(Referee::<Mlynek>::unpack(&bytes)?.game(), &Mlynek::six());
    /// assert_eq!(Referee::<Chess>::unpack(&bytes), Err(UnpackError::OtherGame));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The bytes are damaged, of a later version, or of another game.
    pub fn unpack(bytes: &[u8]) -> Result<Self, UnpackError> {
        let mut input = open(bytes, GAME)?;
        let game = G::decode_rules(&mut input)?;
        let mut position = match input.weighted(&STARTS)? {
            0 => game.start(),
            _ => game.decode_position(&mut input)?,
        };
        game.validate(&position).map_err(|_| Damaged)?;
        let (ending, has_budget) = match bytes[0] {
            ABORTED => (Some(Outcome::unscored(Reason::Aborted)), input.flag()?),
            version => (decode_ending(&game, &mut input)?, version == WITH_BUDGET),
        };
        let length = input.number()? as usize;
        if length > MAX_MOVES {
            return Err(Damaged);
        }
        let mut positions = Vec::with_capacity(length + 1);
        let mut moves = Vec::with_capacity(length);
        for _ in 0..length {
            let at = Context {
                position: &position,
                last: positions.last().zip(moves.last().copied()),
            };
            let mv = game.decode_move(at, &mut input)?;
            positions.push(position.clone());
            moves.push(mv);
            game.play(&mut position, mv).map_err(|_| Damaged)?;
        }
        let budget = has_budget.then(|| input.serialized());
        input.finish()?;
        positions.push(position);
        let referee = Self::replayed(game, positions, moves, ending);
        let mut referee = referee.map_err(|_| Damaged)?;
        referee.budget = budget.transpose()?.map(Budget::new);
        Ok(referee)
    }
}

type Ending<G> = Option<Outcome<Reason<<G as Game>::Reason>>>;

fn encode_ending<G: Codec>(game: &G, ending: Ending<G>, output: &mut Encoder) {
    let Some(ending) = ending else {
        return output.index(0, WINNERS.len() + 1);
    };
    let winner = ending.winner().map_or(0, |player| player as usize + 1);
    output.index(winner + 1, WINNERS.len() + 1);
    let reason = match ending.reason() {
        // A record may give chess a draw by a variant's rule, for which the format has no place.
        Reason::Rules(reason) if !game.endings().contains(&reason) => Reason::Recorded,
        reason => reason,
    };
    output.place(&reason, &reasons());
    if let Reason::Rules(reason) = reason {
        output.place(&reason, &game.endings());
    }
}

fn decode_ending<G: Codec>(game: &G, input: &mut Decoder<'_>) -> Result<Ending<G>, UnpackError> {
    let Some(winner) = input.index(WINNERS.len() + 1)?.checked_sub(1) else {
        return Ok(None);
    };
    let reason = match input.place(&reasons())? {
        Some(reason) => reason,
        None => Reason::Rules(input.place(&game.endings())?.ok_or(Damaged)?),
    };
    Ok(Some(Outcome::new(WINNERS[winner], reason)))
}
