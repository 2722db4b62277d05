//! Packed games and positions: what unpacks is sound, and packs and unpacks to the same.
//!
//! The checksum would stop nearly every input, so each is also tried with the right one added.

#![no_main]

use libfuzzer_sys::fuzz_target;
use plansza::{AnyGame, Game, Pack, Referee};
use plansza_fuzz::laws;

fuzz_target!(|data: &[u8]| {
    unpack(data);
    let checksum = crc::Crc::<u16>::new(&crc::CRC_16_GENIBUS).checksum(data);
    unpack(&[data, &checksum.to_be_bytes()].concat());
});

fn unpack(bytes: &[u8]) {
    if let Ok(referee) = Referee::<AnyGame>::unpack(bytes) {
        let game = referee.game();
        laws::position_reads_back(game, referee.start());
        for (position, mv) in referee.positions().iter().zip(referee.moves()) {
            assert!(game.legal_moves(position).contains(mv));
        }
        assert_eq!(Referee::unpack(&referee.pack()), Ok(referee));
    }
    for (game, rules) in [
        ("chess", "fide"),
        ("mlynek", "twelve"),
        ("morris", "morabaraba"),
        ("morris", "zhi-qi"),
        ("morris", "el-filja"),
    ] {
        let game = AnyGame::new(game, rules).unwrap();
        if let Ok(position) = game.unpack_position(bytes) {
            laws::position_reads_back(&game, &position);
            assert_eq!(
                game.unpack_position(&game.pack_position(&position)),
                Ok(position)
            );
        }
    }
}
