//! The conversation with the players.

use std::{
    fmt::Display,
    io::{self, BufRead, Read, Write},
    path::Path,
};

use plansza::{
    Language, Player, Referee, Refusal, RefusalKind, Undone,
    diagram::{TextStyle, Theme},
};

use super::{
    games::{Playable, View},
    opponent, storage,
    words::Words,
};

const MAX_LINE_BYTES: usize = 4096;

pub struct Settings {
    /// The players whose moves the computer makes.
    pub computer: &'static [Player],
    pub depth: u8,
    pub seed: u64,
    pub language: Language,
    pub style: TextStyle,
    pub theme: Theme,
}

pub struct Table<G: Playable, W> {
    referee: Referee<G>,
    settings: Settings,
    words: &'static Words,
    rng: fastrand::Rng,
    out: W,
}

impl<G: Playable, W: Write> Table<G, W> {
    pub fn new(referee: Referee<G>, settings: Settings, out: W) -> Self {
        Self {
            referee,
            words: Words::of(settings.language),
            rng: fastrand::Rng::with_seed(settings.seed),
            settings,
            out,
        }
    }

    /// Plays until the input ends or says to quit.
    pub fn run(&mut self, mut input: impl BufRead) -> io::Result<()> {
        self.go_on()?;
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

            let mut line = Vec::new();
            let mut limited = input.by_ref().take(MAX_LINE_BYTES as u64);
            if limited.read_until(b'\n', &mut line)? == 0 {
                return self.say("");
            }
            if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
                self.say(self.words.too_long)?;
                continue;
            }
            let line = String::from_utf8_lossy(&line);
            match line.trim().to_lowercase().as_str() {
                "quit" | "exit" | "koniec" => return Ok(()),
                _ => self.obey(line.trim())?,
            }
        }
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let done = match (command.to_lowercase().as_str(), argument.trim()) {
            ("", _) => return Ok(()),
            ("help" | "pomoc" | "?", _) => return self.say(self.words.help),
            ("board" | "plansza", "") => return self.show(),
            ("moves" | "ruchy", from) => return self.list_moves(from),
            ("record" | "zapis", "") => {
                return self.say(self.referee.record(self.settings.language).join(" "));
            }
            ("save" | "zapisz" | "load" | "wczytaj", "") => return self.say(self.words.needs_file),
            ("save" | "zapisz", file) => return self.save(file),
            ("load" | "wczytaj", file) => return self.load(file),
            ("undo" | "cofnij", "") => self.undo(),
            ("claim" | "żądaj" | "zadaj", mv) => self.claim(mv),
            ("draw" | "remis", "") if self.computer_stands_better() => {
                return self.say(self.words.computer_declines);
            }
            ("draw" | "remis", "") => self.referee.agree_draw(),
            ("resign" | "poddaj", "") => self.referee.resign(self.referee.turn()),
            _ => self.referee.play_text(line).map(drop),
        };
        let Err(refusal) = done else {
            return self.go_on();
        };
        self.say(self.referee.explain(&refusal, self.settings.language))?;
        if matches!(refusal.kind(), RefusalKind::Unreadable) {
            self.say(self.words.hint)?;
        }
        Ok(())
    }

    /// Lets the computer move while it is its turn, then shows the board.
    fn go_on(&mut self) -> io::Result<()> {
        while self.is_computers_turn() {
            let Some(mv) = opponent::choose(&self.referee, self.settings.depth, &mut self.rng)
            else {
                break;
            };
            let (game, position) = (self.referee.game(), self.referee.position());
            let text = game.record_move(position, mv, self.settings.language);
            self.say(format_args!("{}: {text}", self.name(self.referee.turn())))?;
            let played = self.referee.play(mv);
            played.map_err(io::Error::other)?;
        }
        self.show()
    }

    fn show(&mut self) -> io::Result<()> {
        self.draw_board("")?;
        let language = self.settings.language;
        if let Some(outcome) = self.referee.outcome() {
            self.say(outcome.explain(language))?;
        } else if let Some(reason) = self.referee.claimable_draw() {
            let reason = self.referee.game().explain_reason(reason, language);
            self.say(format_args!("{}: {reason}", self.words.may_claim))?;
        }
        Ok(())
    }

    fn draw_board(&mut self, selected: &str) -> io::Result<()> {
        let view = View {
            viewer: self.person().unwrap_or(Player::First),
            selected,
            style: self.settings.style,
            theme: self.settings.theme,
        };
        self.say(format_args!("\n{}\n", G::draw(&self.referee, &view)))
    }

    fn list_moves(&mut self, from: &str) -> io::Result<()> {
        let (game, position) = (self.referee.game(), self.referee.position());
        let from = from.to_lowercase();
        let mut moves = self.referee.legal_moves();
        moves.retain(|&mv| game.write_move(position, mv).starts_with(&from));
        let write = |&mv| game.record_move(position, mv, self.settings.language);
        let mut texts: Vec<_> = moves.iter().map(write).collect();
        texts.sort_unstable();
        if !from.is_empty() && !texts.is_empty() {
            self.draw_board(&from)?;
        }
        self.say(if texts.is_empty() {
            self.words.no_moves.into()
        } else {
            texts.join(" ")
        })
    }

    /// Goes back to a person's turn, or the computer would only move again.
    fn undo(&mut self) -> Result<(), Refusal<G::MoveError>> {
        if let Undone::Move(_) = self.referee.undo()? {
            while self.is_computers_turn() && self.referee.undo().is_ok() {}
        }
        Ok(())
    }

    fn claim(&mut self, mv: &str) -> Result<(), Refusal<G::MoveError>> {
        match mv {
            "" => self.referee.claim_draw()?,
            _ => self.referee.claim_draw_with(self.referee.read_move(mv)?)?,
        };
        Ok(())
    }

    fn save(&mut self, file: &str) -> io::Result<()> {
        match storage::save(&self.referee, Path::new(file)) {
            Ok(()) => self.say(format_args!("{} {file}", self.words.saved)),
            Err(error) => self.say(format_args!("{} {file}: {error}", self.words.not_saved)),
        }
    }

    fn load(&mut self, file: &str) -> io::Result<()> {
        match storage::load(Path::new(file)) {
            Ok(referee) => {
                self.referee = referee;
                self.go_on()
            }
            Err(error) => self.say(format_args!("{} {file}: {error}", self.words.not_loaded)),
        }
    }

    fn computer_stands_better(&self) -> bool {
        let (game, position) = (self.referee.game(), self.referee.position());
        let is_ahead = |&player| game.advantage(position, player) > 0;
        !self.referee.is_over() && self.settings.computer.iter().any(is_ahead)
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

    fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }
}
