//! Games as numbers, for learning.

use alloc::{vec, vec::Vec};

use crate::Game;

/// A game that a neural network can play: numbered actions in, and planes of numbers out.
///
/// Both are from the side of the player to move. The layouts of the built-in games are the same
/// in every release; `docs/learning.md` draws them.
///
/// # Laws
///
/// - In each position, [`encode_move`](Self::encode_move) and [`decode_move`](Self::decode_move)
///   pair the legal moves one to one with the actions that the mask marks, and refuse all else.
/// - Positions with equal planes have equal masks.
/// - The mask and the planes replace all that the slice held, and an error leaves it unchanged.
/// - Where [`has_symmetries`](Self::has_symmetries) holds, play that is permuted by one of the
///   [`symmetries`](Self::symmetries) has the permuted masks and planes, and the same result.
///
/// # Examples
///
/// ```
/// use plansza::{Chess, Encode, Game};
///
/// let game = Chess::default();
/// let mut position = game.start();
/// let mut mask = vec![false; game.action_count()];
/// let mut planes = vec![0.0; game.plane_shape().iter().product()];
///
/// game.write_mask(&position, &mut mask)?;
/// game.write_planes(&position, &mut planes)?;
/// let action = mask.iter().position(|&is_legal| is_legal).unwrap();
/// let mv = game.decode_move(&position, action).unwrap();
/// game.play_unchecked(&mut position, mv);
/// assert_eq!(mv.to_string(), "a2a3");
/// # Ok::<(), plansza::WrongLength>(())
/// ```
pub trait Encode: Game {
    /// How many actions there are, in any position. They count from 0.
    fn action_count(&self) -> usize;

    /// The action that plays a move, or `None` if the move is illegal.
    ///
    /// ```
    /// use plansza::{Chess, Encode, Game};
    ///
    /// let game = Chess::fide();
    /// let (start, mv) = (game.start(), "e2e4".parse()?);
    /// let action = game.encode_move(&start, mv).unwrap();
    /// assert_eq!(game.decode_move(&start, action), Some(mv));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn encode_move(&self, position: &Self::Position, mv: Self::Move) -> Option<usize>;

    /// The legal move that an action plays, if there is one. Any number may be passed.
    fn decode_move(&self, position: &Self::Position, action: usize) -> Option<Self::Move>;

    /// The number of planes, of rows in a plane, and of cells in a row.
    fn plane_shape(&self) -> [usize; 3];

    /// Describes a position, plane after plane and row after row.
    ///
    /// # Errors
    ///
    /// The length of `planes` is not the product of [`plane_shape`](Self::plane_shape).
    fn write_planes(
        &self,
        position: &Self::Position,
        planes: &mut [f32],
    ) -> Result<(), WrongLength>;

    /// Says for each action whether it is legal.
    ///
    /// Like [`generate`](Game::generate), it knows movement only: a drawn game may have actions.
    ///
    /// ```
    /// use plansza::{Chess, Encode, Game};
    ///
    /// let game = Chess::fide();
    /// let mut mask = vec![false; game.action_count()];
    /// game.write_mask(&game.start(), &mut mask)?;
    /// assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The length of `mask` is not [`action_count`](Self::action_count).
    fn write_mask(&self, position: &Self::Position, mask: &mut [bool]) -> Result<(), WrongLength> {
        WrongLength::check(mask, self.action_count())?;
        mask.fill(false);
        let moves = self.legal_moves(position);
        for action in moves.iter().flat_map(|&mv| self.encode_move(position, mv)) {
            mask[action] = true;
        }
        Ok(())
    }

    /// Ways to turn the board that change nothing about the game, the identity first.
    ///
    /// Each makes another training example out of one. Keep the list: each call builds it.
    fn symmetries(&self) -> Vec<Permutation> {
        vec![Permutation::identity(self)]
    }

    /// Whether all the [`symmetries`](Self::symmetries) hold from this position on.
    ///
    /// If not, use the identity alone. In chess they hold once nobody may castle.
    fn has_symmetries(&self, _position: &Self::Position) -> bool {
        true
    }
}

/// A symmetry of a game, as the indices from which an image takes its entries.
///
/// ```
/// use plansza::{Chess, Encode};
///
/// let game = Chess::default();
/// let mirror = &game.symmetries()[1];
/// let position = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1".parse()?;
/// assert!(game.has_symmetries(&position));
///
/// let mut mask = vec![false; game.action_count()];
/// game.write_mask(&position, &mut mask)?;
/// let image: Vec<bool> = mirror.actions().iter().map(|&source| mask[source]).collect();
///
/// game.write_mask(&position.mirrored().unwrap(), &mut mask)?;
/// assert_eq!(image, mask);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation {
    actions: Vec<usize>,
    planes: Vec<usize>,
}

impl Permutation {
    /// A symmetry for a game of your own, if each list holds each of its own indices once.
    ///
    /// ```
    /// use plansza::Permutation;
    ///
    /// assert!(Permutation::new(vec![1, 0, 2], vec![0]).is_some());
    /// assert!(Permutation::new(vec![1, 1, 2], vec![0]).is_none());
    /// ```
    pub fn new(actions: Vec<usize>, planes: Vec<usize>) -> Option<Self> {
        let is_permutation = |list: &[usize]| {
            let mut unseen = vec![true; list.len()];
            (list.iter()).all(|&index| unseen.get_mut(index).is_some_and(core::mem::take))
        };
        (is_permutation(&actions) && is_permutation(&planes)).then_some(Self { actions, planes })
    }

    /// The symmetry whose image takes each action, and each cell of every plane, from these.
    pub(crate) fn from_sources(
        game: &(impl Encode + ?Sized),
        action: impl Fn(usize) -> usize,
        cell: impl Fn(usize) -> usize,
    ) -> Self {
        let [planes, rows, columns] = game.plane_shape();
        let cells = rows * columns;
        let source = |index| index - index % cells + cell(index % cells);
        Self {
            actions: (0..game.action_count()).map(action).collect(),
            planes: (0..planes * cells).map(source).collect(),
        }
    }

    pub(crate) fn identity(game: &(impl Encode + ?Sized)) -> Self {
        Self::from_sources(game, |action| action, |cell| cell)
    }

    /// For a mask or a policy: `image[i]` is `original[actions[i]]`.
    pub fn actions(&self) -> &[usize] {
        &self.actions
    }

    /// The symmetry that undoes this one. Its [`actions`](Self::actions) give the image of one
    /// action.
    ///
    /// ```
    /// use plansza::{Encode, Morris};
    ///
    /// for symmetry in Morris::standard().symmetries() {
    ///     let image = symmetry.inverse().actions()[4];
    ///     assert_eq!(symmetry.actions()[image], 4);
    /// }
    /// ```
    #[must_use]
    pub fn inverse(&self) -> Self {
        let inverse = |sources: &[usize]| {
            let mut images = vec![0; sources.len()];
            for (image, &source) in sources.iter().enumerate() {
                images[source] = image;
            }
            images
        };
        Self {
            actions: inverse(&self.actions),
            planes: inverse(&self.planes),
        }
    }

    /// For all the planes as one slice: `image[i]` is `original[planes[i]]`.
    pub fn planes(&self) -> &[usize] {
        &self.planes
    }
}

/// A slice for a mask or for planes is too long or too short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the slice has {found} entries, and must have {expected}")]
pub struct WrongLength {
    found: usize,
    expected: usize,
}

impl WrongLength {
    /// The test with which an implementation of [`Encode`] starts to write.
    ///
    /// # Errors
    ///
    /// The slice has another length than `expected`.
    #[inline]
    pub fn check<T>(slice: &[T], expected: usize) -> Result<(), Self> {
        match slice.len() {
            found if found == expected => Ok(()),
            found => Err(Self { found, expected }),
        }
    }
}
