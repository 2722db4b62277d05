//! The conversation with the players.

use std::{
    fmt::Display,
    io::{BufRead, Write},
    path::{Path, PathBuf},
};

use plansza::{
    AnyDiagram, AnyGame, AnyMove, AnyMoveError, Language, Notation, Player, Referee, Refusal,
    RefusalKind,
    diagram::{TextStyle, Theme},
    room::Room,
    search::{Proof, Score, Search},
};

use super::{
    advisers::Advisers,
    common::{Result, read_line},
    perfect::{self, Advice},
    storage,
    words::Words,
};

const MAX_LINE_BYTES: usize = 4096;
const HINT_NODES: u64 = 300_000;

type Answer = std::result::Result<(), Refusal<AnyMoveError>>;

pub struct Settings {
    /// The players whose moves the computer makes.
    pub computer: &'static [Player],
    pub opponent: Search<'static>,
    /// Whether the computer plays by the table, if there is one. Hints always use it.
    pub is_perfect: bool,
    pub table: Option<PathBuf>,
    pub advisers: Advisers,
    pub language: Language,
    pub style: TextStyle,
    pub theme: Theme,
}

pub struct Table<W> {
    referee: Referee<AnyGame>,
    /// The game as it was begun or loaded, with any clock and offers. Those are not played on.
    opened: Room<AnyGame>,
    settings: Settings,
    words: &'static Words,
    out: W,
}

impl<W: Write> Table<W> {
    pub fn new(opened: Room<AnyGame>, settings: Settings, out: W) -> Self {
        Self {
            referee: opened.referee().clone(),
            opened,
            words: Words::of(settings.language),
            settings,
            out,
        }
    }

    /// Plays until the input ends or says to quit.
    pub fn run(&mut self, mut input: impl BufRead) -> Result {
        self.values(&self.referee)?;
        self.begin()?;
        if self.person().is_none() {
            return Ok(());
        }
        self.say(self.words.welcome)?;
        loop {
            let name = self.name(self.referee.turn());
            write!(
                self.out,
                "{}> ",
                if self.referee.is_over() { "" } else { &name }
            )?;
            self.out.flush()?;

            let Some(line) = read_line(&mut input, MAX_LINE_BYTES)? else {
                return self.say("");
            };
            if line.len() > MAX_LINE_BYTES {
                self.say(self.words.too_long)?;
                continue;
            }
            let Ok(line) = str::from_utf8(&line) else {
                self.say(self.words.not_utf8)?;
                continue;
            };
            let line = line.trim_start_matches('\u{feff}');
            match line.trim().to_lowercase().as_str() {
                "quit" | "exit" | "koniec" => return Ok(()),
                _ => self.obey(line.trim())?,
            }
        }
    }

    fn obey(&mut self, line: &str) -> Result {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let done = match (command.to_lowercase().as_str(), argument.trim()) {
            ("", _) => return Ok(()),
            ("help" | "pomoc" | "?", _) if self.settings.table.is_some() => {
                return self.say(format_args!(
                    "{}\n{}",
                    self.words.help, self.words.table_help
                ));
            }
            ("help" | "pomoc" | "?", _) => return self.say(self.words.help),
            ("values" | "oceny", "") => return self.list_values(),
            ("hint" | "podpowiedź" | "podpowiedz", "") => return self.hint(),
            ("board" | "plansza", "") => return self.show(),
            ("moves" | "ruchy", from) => return self.list_moves(from),
            ("record" | "zapis", "") => {
                return self.say(self.referee.record_turns(self.settings.language).join(" "));
            }
            ("save" | "zapisz" | "load" | "wczytaj", "") => return self.say(self.words.needs_file),
            ("save" | "zapisz", file) => return self.save(file),
            ("load" | "wczytaj", file) => return self.load(file),
            ("undo" | "cofnij", "") => self.undo(),
            ("claim" | "żądaj" | "zadaj", mv) => self.claim(mv),
            ("draw" | "remis", "") if self.computer_stands_better()? => {
                return self.say(self.words.computer_declines);
            }
            ("draw" | "remis", "") => self.referee.agree_draw(),
            ("resign" | "poddaj", "") => self.referee.resign(self.referee.turn()),
            _ => self.play(line),
        };
        let Err(refusal) = done else {
            return self.go_on();
        };
        self.say(self.referee.explain(&refusal, self.settings.language))?;
        if matches!(refusal.kind(), RefusalKind::Unreadable) {
            self.say(self.words.ask_for_help)?;
        }
        Ok(())
    }

    fn begin(&mut self) -> Result {
        if self.has_clock_or_offer() {
            self.say(self.words.clock_set_aside)?;
        }
        self.go_on()
    }

    /// Lets the computer move while it is its turn, then shows the board.
    fn go_on(&mut self) -> Result {
        while self.is_computers_turn() {
            let (opponent, table) = (&self.settings.opponent, self.settings.table.as_deref());
            let turn = match table.filter(|_| self.settings.is_perfect) {
                Some(table) => perfect::choose(table, &self.referee, opponent)?.map(|it| it.turn),
                None => self.settings.advisers.choose(&self.referee, opponent)?,
            };
            let Some(turn) = turn else { break };
            let name = self.name(self.referee.turn());
            self.say(format_args!("{name}: {}", self.write_turn(&turn)))?;
            turn.into_iter().try_for_each(|mv| self.referee.play(mv))?;
        }
        self.show()
    }

    fn hint(&mut self) -> Result {
        let Some(advice) = self.advice()? else {
            return self.say(self.words.no_moves);
        };
        let (words, mover) = (self.words, self.referee.turn());
        let mut text = format!("{}: {}.", words.hint, self.write_turn(&advice.turn));
        if advice.winner.is_some() || self.settings.table.is_some() {
            let prospect = advice
                .winner
                .map_or(1, |winner| if winner == mover { 0 } else { 2 });
            text += &match advice.is_certain {
                true => format!(" {}.", words.prospects[prospect]),
                false => format!(" {}, {}.", words.prospects[prospect], words.may_be_spoilt),
            };
        }
        if let Some(plies) = advice.plies {
            text += &format!(" {}: {plies}.", words.plies_left);
        }
        self.say(text)
    }

    /// The best turn at full strength. Without a table, only a win that is proved is named.
    fn advice(&self) -> Result<Option<Advice>> {
        let search = Search::default().with_nodes(HINT_NODES);
        if let Some(table) = &self.settings.table {
            return perfect::choose(table, &self.referee, &search);
        }
        if self.settings.advisers.are_given() {
            let turn = self.settings.advisers.choose(&self.referee, &search)?;
            return Ok(turn.map(|turn| Advice {
                turn,
                winner: None,
                is_certain: true,
                plies: None,
            }));
        }
        Ok(search.choose(&self.referee).map(|choice| {
            let plies = match choice.score() {
                Score::WinIn(plies) => match search.prove(&self.referee, plies) {
                    Proof::Win(win) if win.line.starts_with(choice.turn()) => Some(win.plies),
                    _ => None,
                },
                _ => None,
            };
            let (turn, winner) = (choice.turn().to_vec(), plies.and(Some(self.referee.turn())));
            Advice {
                turn,
                winner,
                is_certain: true,
                plies,
            }
        }))
    }

    fn write_turn(&self, turn: &[AnyMove]) -> String {
        let (game, position) = (self.referee.game(), self.referee.position());
        game.record_turn(position, turn, self.settings.language)
    }

    fn show(&mut self) -> Result {
        self.draw_board("")?;
        let language = self.settings.language;
        if let Some(outcome) = self.referee.outcome() {
            self.say(outcome.explain(language))?;
        } else if let Some(reason) = self.referee.claimable_draw() {
            let reason = self.referee.game().explain_reason(reason, language);
            self.say(format_args!("{}: {reason}", self.words.may_claim))?;
        } else if self.owes_capture() {
            let men = self.list(&self.referee.legal_moves());
            self.say(format_args!("{} {men}", self.words.which_man))?;
        }
        Ok(())
    }

    fn draw_board(&mut self, selected: &str) -> Result {
        // Only chessmen have a home side, so the other boards stay upright.
        let is_chess = !matches!(self.referee.game(), AnyGame::Mlynek(_) | AnyGame::Morris(_));
        let viewer = self.person().filter(|_| is_chess).unwrap_or(Player::First);
        let diagram = AnyDiagram::new(&self.referee)
            .seen_by(viewer)
            .select(selected);
        let text = diagram
            .theme(self.settings.theme)
            .to_text(self.settings.style);
        self.say(format_args!("\n{text}\n"))
    }

    /// The moves as on a score sheet, in the order of the alphabet.
    fn list(&self, moves: &[AnyMove]) -> String {
        let (game, position) = (self.referee.game(), self.referee.position());
        let write = |&mv| game.record_move(position, mv, self.settings.language);
        let mut texts: Vec<_> = moves.iter().map(write).collect();
        texts.sort_unstable();
        texts.join(" ")
    }

    fn list_moves(&mut self, from: &str) -> Result {
        let (game, position) = (self.referee.game(), self.referee.position());
        let from = from.to_lowercase();
        let mut moves = self.referee.legal_moves();
        moves.retain(|&mv| {
            game.write_move(position, mv)
                .to_lowercase()
                .starts_with(&from)
        });
        if moves.is_empty() {
            return self.say(self.words.no_moves);
        }
        if !from.is_empty() {
            self.draw_board(&from)?;
        }
        self.say(self.list(&moves))
    }

    fn list_values(&mut self) -> Result {
        let Some(by_value) = self.values(&self.referee)? else {
            return self.say(self.words.needs_table);
        };
        for (value, moves) in self.words.values.iter().zip(&by_value) {
            if !moves.is_empty() {
                self.say(format_args!("{value}: {}", self.list(moves)))?;
            }
        }
        Ok(())
    }

    /// Plays a step or a whole turn. Where a capture is owed, the man's point alone will do.
    fn play(&mut self, text: &str) -> Answer {
        if self.owes_capture() {
            match self.referee.play_turn(&format!("x{text}")) {
                Err(refusal) if *refusal.kind() == RefusalKind::Unreadable => {}
                answer => return answer,
            }
        }
        self.referee.play_turn(text)
    }

    /// Goes back to the start of a person's turn, or the computer would only move again.
    fn undo(&mut self) -> Answer {
        if !self.referee.undo_turn()?.is_empty() {
            while self.is_computers_turn() && self.referee.undo_turn().is_ok() {}
        }
        Ok(())
    }

    fn claim(&mut self, mv: &str) -> Answer {
        match mv {
            "" => self.referee.claim_draw()?,
            _ => self.referee.claim_draw_with(self.referee.read_move(mv)?)?,
        };
        Ok(())
    }

    fn save(&mut self, file: &str) -> Result {
        let (path, table) = (Path::new(file), self.settings.table.as_deref());
        let keeps_room = self.has_clock_or_offer() && *self.opened.referee() == self.referee;
        let saved = if keeps_room {
            storage::save(&self.opened, path, table)
        } else {
            storage::save(&self.referee, path, table)
        };
        match saved {
            Ok(()) if self.has_clock_or_offer() && !keeps_room => {
                let Words {
                    saved,
                    without_clock,
                    ..
                } = self.words;
                self.say(format_args!("{saved} {file}, {without_clock}"))
            }
            Ok(()) => self.say(format_args!("{} {file}", self.words.saved)),
            Err(error) => self.say(format_args!("{} {file}: {error}", self.words.not_saved)),
        }
    }

    fn load(&mut self, file: &str) -> Result {
        let loaded = storage::load(Path::new(file), Some(self.referee.game().name()));
        match loaded.and_then(|room| self.values(room.referee()).and(Ok(room))) {
            Ok(room) => {
                (self.referee, self.opened) = (room.referee().clone(), room);
                self.begin()
            }
            Err(error) => self.say(format_args!("{} {file}: {error}", self.words.not_loaded)),
        }
    }

    /// What the table says, if there is one.
    fn values(&self, referee: &Referee<AnyGame>) -> Result<Option<[Vec<AnyMove>; 3]>> {
        let table = self.settings.table.as_deref();
        table.map(|path| perfect::values(path, referee)).transpose()
    }

    fn computer_stands_better(&self) -> Result<bool> {
        if self.settings.computer.is_empty() {
            return Ok(false);
        }
        // It is the person's turn.
        Ok(match self.settings.table {
            Some(_) => (self.advice()?).is_some_and(|it| it.winner == Some(!self.referee.turn())),
            None => {
                let choice = Search::default()
                    .with_nodes(HINT_NODES)
                    .choose(&self.referee);
                choice.is_some_and(|it| {
                    matches!(it.score(), Score::LossIn(_) | Score::Estimate(..-50))
                })
            }
        })
    }

    fn has_clock_or_offer(&self) -> bool {
        self.opened != Room::from(self.opened.referee().clone())
    }

    fn owes_capture(&self) -> bool {
        matches!(self.referee.legal_moves()[..], [AnyMove::Morris(step), ..] if step.is_capture())
    }

    fn is_computers_turn(&self) -> bool {
        self.settings.computer.contains(&self.referee.turn())
    }

    /// The first player who is not the computer.
    fn person(&self) -> Option<Player> {
        Player::ALL
            .into_iter()
            .find(|player| !self.settings.computer.contains(player))
    }

    fn name(&self, player: Player) -> String {
        self.referee
            .game()
            .player_name(player, self.settings.language)
    }

    fn say(&mut self, text: impl Display) -> Result {
        Ok(writeln!(self.out, "{text}")?)
    }
}
