//! Playing and ending any game.

use plansza::{Game, Notation, Player, RefusalKind};
use wasm_bindgen::prelude::*;

use super::{
    border::{self, Record, Referee, rows},
    errors::{Result, error, refused},
    line::Line,
};
use crate::game;

#[wasm_bindgen]
impl Line {
    pub fn rules_text(&self) -> String {
        game::write_rules(&self.rules)
    }

    pub fn position_text(&self) -> String {
        self.rules.write_position(self.position())
    }

    /// Plays a move, or the steps of one turn, and gives a row for each.
    pub fn play(&mut self, text: &str, is_polish: bool) -> Result<String> {
        let (before, language) = (
            self.plies.len(),
            plansza::Language::ALL[usize::from(is_polish)],
        );
        let steps = self.rules.split_turn(self.position(), text);
        let played = steps.into_iter().try_for_each(|step| {
            if self.plies.len() > before && self.has_ended_turn() {
                return Err(refused(
                    &self.rules,
                    &RefusalKind::NotYourTurn.into(),
                    language,
                ));
            }
            self.push(step, language)
        });
        played.inspect_err(|_| self.truncate(before))?;
        Ok(rows(before..self.plies.len(), |index, out| {
            let (position, after) = (&self.positions[index], &self.positions[index + 1]);
            game::describe(&self.rules, position, self.plies[index], after, out);
        }))
    }

    pub fn is_over(&self) -> bool {
        self.rules.outcome(self.position(), self.past()).is_some()
    }

    pub fn ending_code(&self) -> Option<String> {
        let outcome = self.rules.outcome(self.position(), self.past())?;
        Some(self.rules.reason_code(outcome.reason()).into())
    }

    pub fn can_claim_draw(&self) -> bool {
        (self.rules.claimable_draw(self.position(), self.past())).is_some()
    }

    /// The winner, the code and the sentence of the ending that these tags and the board show.
    pub fn outcome(
        &self,
        result: &str,
        termination: &str,
        language: &str,
    ) -> Result<Option<String>> {
        let language = border::language(language)?;
        Ok(self
            .ended_referee(result, termination)?
            .outcome()
            .map(|verdict| {
                let winner = verdict.winner().map_or("", |it| self.rules.player_code(it));
                [winner, verdict.code(), &verdict.explain(language)].join("\t")
            }))
    }

    /// The tags `Result` and `Termination` of a game that ends here. `loser` is a player's code.
    pub fn declare(&self, what: &str, loser: &str, language: &str) -> Result<String> {
        let (mut referee, language) = (self.referee()?, border::language(language)?);
        let is_loser = |&player: &Player| self.rules.player_code(player) == loser;
        let loser = Player::ALL.into_iter().find(is_loser);
        let loser = loser.ok_or_else(|| error("bad-argument", &"No player has that colour."))?;
        let declared = match what {
            "resignation" => referee.resign(loser),
            "timeout" => referee.time_out(loser),
            "agreement" => referee.agree_draw(),
            _ => referee.claim_draw().map(drop),
        };
        declared.map_err(|refusal| refused(&self.rules, &refusal, language))?;
        let record = Record::from_referee(&referee);
        let tags = ["Result", "Termination"].map(|name| record.tag(name).unwrap_or_default());
        Ok(tags.join("\t"))
    }

    /// The error for going on with a game that has ended.
    pub fn game_over(&self, language: &str) -> Result<JsValue> {
        let refusal = RefusalKind::GameOver.into();
        Ok(refused(&self.rules, &refusal, border::language(language)?))
    }

    /// The tags that say where the game starts, and under which rules.
    pub fn start_tags(&self) -> Result<String> {
        let start = Referee::from_position(self.rules.clone(), self.positions[0]);
        let record = Record::from_referee(&start.map_err(|cause| error("bad-position", &cause))?);
        let tags = record
            .tags()
            .iter()
            .filter(|(name, _)| !matches!(*name, "Result" | "Termination"));
        Ok(rows(tags, |(name, value), out| {
            out.extend([name, "\t", value])
        }))
    }

    pub fn perft(&self, depth: u8) -> f64 {
        self.rules.perft(self.position(), depth) as f64
    }
}

impl Line {
    pub fn past(&self) -> &[border::Position] {
        &self.positions[..self.plies.len()]
    }

    fn has_ended_turn(&self) -> bool {
        let last = self.past().last().zip(self.plies.last().copied().flatten());
        last.is_none_or(|(position, mv)| self.rules.ends_turn(position, mv))
    }

    /// The legal moves that pass a test, as text or in full.
    pub fn list(&self, is_verbose: bool, is_wanted: impl Fn(border::Move) -> bool) -> String {
        let (rules, position) = (&self.rules, self.position());
        let moves = rules.legal_moves(position);
        let wanted = moves.iter().copied().filter(|&mv| is_wanted(mv));
        rows(wanted, |mv, out| {
            if is_verbose {
                let mut after = *position;
                rules.play_unchecked(&mut after, mv);
                game::describe(rules, position, Some(mv), &after, out);
            } else {
                game::append_move(rules, position, mv, out);
            }
        })
    }
}
