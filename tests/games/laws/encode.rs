//! The laws of `Encode`.

use std::{cell::RefCell, collections::HashMap};

use plansza::{Encode, Permutation};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};

use super::{
    common,
    game::{children, wander},
};

/// The slices start full of rubbish, which must not show.
fn mask<G: Encode>(game: &G, position: &G::Position) -> Vec<bool> {
    let mut mask = vec![true; game.action_count()];
    game.write_mask(position, &mut mask).unwrap();
    mask
}

fn planes<G: Encode>(game: &G, position: &G::Position) -> Vec<u32> {
    let mut planes = vec![f32::NAN; game.plane_shape().iter().product()];
    game.write_planes(position, &mut planes).unwrap();
    assert!(planes.iter().all(|cell| cell.is_finite()), "{position:?}");
    planes.into_iter().map(f32::to_bits).collect()
}

fn the_mask_marks_one_action_for_each_legal_move<G: Encode>(game: &G, position: &G::Position) {
    let mut mask = mask(game, position);
    for mv in game.legal_moves(position) {
        let action = game.encode_move(position, mv).unwrap();
        assert_eq!(game.decode_move(position, action), Some(mv), "{position:?}");
        assert!(std::mem::take(&mut mask[action]), "{mv:?} in {position:?}");
    }
    assert!(!mask.contains(&true), "{position:?}");
}

fn all_else_is_refused<G: Encode>(game: &G, position: &G::Position, candidates: &[G::Move]) {
    let mask = mask(game, position);
    // Past the end come the numbers that would wrap round to a legal one.
    let legal = (0..mask.len()).filter(|&action| mask[action]);
    let wrapping = legal.flat_map(|action| [8, 16, usize::BITS - 1].map(|bit| action + (1 << bit)));
    for action in (0..2 * mask.len()).chain(wrapping).chain([usize::MAX]) {
        let is_legal = mask.get(action) == Some(&true);
        let mv = game.decode_move(position, action);
        assert_eq!(mv.is_some(), is_legal, "{action} in {position:?}");
    }
    for &mv in candidates {
        let is_legal = game.check(position, mv).is_ok();
        assert_eq!(
            game.encode_move(position, mv).is_some(),
            is_legal,
            "{mv:?} in {position:?}"
        );
    }
}

fn a_slice_of_another_length_is_left_alone<G: Encode>(game: &G) {
    let lengths = |right: usize| [0, right - 1, right + 1, 2 * right];
    for length in lengths(game.action_count()) {
        let mut mask = vec![true; length];
        assert!(game.write_mask(&game.start(), &mut mask).is_err());
        assert_eq!(mask, vec![true; length]);
    }
    for length in lengths(game.plane_shape().iter().product()) {
        let mut planes = vec![7.0; length];
        assert!(game.write_planes(&game.start(), &mut planes).is_err());
        assert_eq!(planes, vec![7.0; length]);
    }
}

fn permuted<T: Copy>(original: &[T], sources: &[usize]) -> Vec<T> {
    sources.iter().map(|&source| original[source]).collect()
}

fn an_image_plays_alike<G: Encode>(
    game: &G,
    position: &G::Position,
    image: &G::Position,
    symmetry: &Permutation,
) {
    let assert_alike = |position, image: &G::Position| {
        assert_eq!(
            mask(game, image),
            permuted(&mask(game, position), symmetry.actions()),
            "{position:?}"
        );
        assert_eq!(
            planes(game, image),
            permuted(&planes(game, position), symmetry.planes()),
            "{position:?}"
        );
        assert_eq!(game.outcome(image, &[]), game.outcome(position, &[]));
    };
    assert_alike(position, image);
    let (ours, theirs) = (children(game, position), children(game, image));
    for (mv, child) in theirs.iter().step_by(7) {
        let source = symmetry.actions()[game.encode_move(image, *mv).unwrap()];
        let original = game.decode_move(position, source).unwrap();
        assert_alike(
            &ours.iter().find(|(mv, _)| *mv == original).unwrap().1,
            child,
        );
    }
}

/// Holds a game to every law of `Encode`. `images` gives a position under each of the symmetries.
pub fn encodes_lawfully<G: Encode<Position: 'static>>(
    game: &G,
    starts: Vec<G::Position>,
    candidates: &[G::Move],
    images: impl Fn(&G::Position) -> Vec<G::Position>,
    cases: u32,
) {
    a_slice_of_another_length_is_left_alone(game);
    let symmetries = game.symmetries();
    assert!(symmetries[0].actions().is_sorted() && symmetries[0].planes().is_sorted());
    for symmetry in &symmetries {
        let rebuilt = Permutation::new(symmetry.actions().into(), symmetry.planes().into());
        assert_eq!(rebuilt.as_ref(), Some(symmetry));
    }

    let masks_by_planes = RefCell::new(HashMap::new());
    let lines = (select(starts), vec(any::<u16>(), 0..140));
    let result = TestRunner::new(common::cases(cases)).run(&lines, |(start, choices)| {
        let (line, moves) = wander(game, start, &choices);
        let mut seen = masks_by_planes.borrow_mut();
        if seen.len() > 10_000 {
            seen.clear();
        }
        for position in &line {
            the_mask_marks_one_action_for_each_legal_move(game, position);
            let mask = mask(game, position);
            let earlier = seen.entry(planes(game, position)).or_insert(mask.clone());
            assert_eq!(*earlier, mask, "{position:?}");
        }
        for position in [&line[0], &line[line.len() / 3], &line[moves.len()]] {
            all_else_is_refused(game, position, candidates);
        }
        for (position, &choice) in line.iter().zip(&choices).step_by(8) {
            if game.has_symmetries(position) {
                let (images, index) = (images(position), usize::from(choice) % symmetries.len());
                assert_eq!(images.len(), symmetries.len());
                an_image_plays_alike(game, position, &images[index], &symmetries[index]);
            }
        }
        Ok(())
    });
    result.unwrap();
}
