//! A value of every saved type. Release 0.1.1 wrote these into `golden/formats`.

use plansza::{
    AnyGame, Chess, Mlynek, Morris, Outcome,
    Player::{First, Second},
    Reason, Referee, chess,
    mlynek::{self, morris},
    room::{Clock, Offer, Room, TimeControl},
};
use serde::{Deserialize, Serialize};

use super::{at, game, room};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Samples {
    pub rules: (Chess, Mlynek, Morris),
    pub any_rules: [AnyGame; 3],
    pub positions: (chess::Position, mlynek::Position, morris::Position),
    pub moves: (chess::Move, mlynek::Move, [morris::Move; 4]),
    pub endings: [Outcome<Reason<chess::Ending>>; 2],
    pub referees: (Referee<Chess>, Referee<Mlynek>, Referee<Morris>),
    pub any_referees: [Referee<AnyGame>; 3],
    pub rooms: (Room<Chess>, Room<Mlynek>, Room<Morris>),
    pub any_rooms: [Room<AnyGame>; 3],
    pub clock: Clock,
    pub controls: [TimeControl; 3],
}

pub fn samples() -> Samples {
    let mut chess = room(Chess::fide(), "40/5400+30:1800+30", "f3 e5 g4 Qh4");
    let mate = chess.referee().clone();
    chess.undo(at(45)).unwrap();
    chess.offer(First, Offer::Draw, at(46)).unwrap();
    chess.offer(Second, Offer::TakeBack, at(47)).unwrap();
    let mut mlynek = room(Mlynek::six(), "300", "a5 a1 c5 c1 e5xa1");
    mlynek.resign(First, at(55)).unwrap();
    let morris = room(Morris::six(), "*60", "a5 a1 c5 c1 e5xa1 b4");
    let won = game(Morris::six(), "BB./.../WW.B/.../..W b 0 0 0 20", "e3-e5xa3");
    let [a, b] = [0, 1].map(|index| mlynek::Point::from_index(index).unwrap());
    let steps = [
        morris::Move::place(a),
        morris::Move::step(a, b),
        morris::Move::take(b),
        morris::Move::PASS,
    ];
    Samples {
        rules: (Chess::fide(), Mlynek::six(), Morris::six()),
        any_rules: [
            Chess::casual().into(),
            Mlynek::six().into(),
            Morris::six().into(),
        ],
        positions: (
            *mate.position(),
            *mlynek.referee().position(),
            morris.referee().positions()[5],
        ),
        moves: (mate.moves()[0], mlynek.referee().moves()[4], steps),
        endings: [
            mate.outcome().unwrap().into(),
            Outcome::draw(Reason::Agreement),
        ],
        any_referees: [(&mate).into(), mlynek.referee().into(), (&won).into()],
        any_rooms: [
            (&room(Chess::casual(), "60d5", "f3 e5 g4 Qh4")).into(),
            (&mlynek).into(),
            (&morris).into(),
        ],
        referees: (mate, mlynek.referee().clone(), won),
        clock: chess.clock().clone(),
        rooms: (chess, mlynek, morris),
        controls: ["300", "-", "40/9000:*60"].map(|text| text.parse().unwrap()),
    }
}
