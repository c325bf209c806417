//! The lines of the statistics in a save.

use super::{read_score, write_score};
use crate::named::Named;
use crate::play::{MAX_RECEIPTS, Receipt, RoundId, Row, Statistics, Streak, Tally};
use crate::record::lines::{Reader, Writer};

const TALLY_KEYS: [&str; 2] = ["unaided", "helped"];

pub fn write(statistics: &Statistics, out: &mut Writer) {
    for row in &statistics.rows {
        out.line("results").word(row.game.id()).word(row.opponent.id());
        for (key, tally) in TALLY_KEYS.iter().zip(&row.tallies) {
            write_score(tally.score, out.line(key));
            out.numbers(&[tally.moves, tally.mistakes]);
        }
        let (latest, before) = row.latest;
        out.line("streak").word(row.streak.0.id()).numbers(&[row.streak.1, latest.of_match, latest.number]);
        out.word(before.0.id()).numbers(&[before.1]);
    }
    for receipt in &statistics.receipts {
        out.line("counted").numbers(&[receipt.round.of_match, receipt.round.number]);
        out.word(receipt.game.id()).word(receipt.opponent.id()).word(receipt.outcome.id());
        out.numbers(&[receipt.moves, receipt.mistakes]);
        out.flag("helped", receipt.helped).flag("linked", receipt.linked);
    }
}

pub fn read(r: &mut Reader) -> Statistics {
    let round_id = |r: &mut Reader| RoundId { of_match: r.number(), number: r.number() };
    let streak = |r: &mut Reader| Streak(r.id(), r.number());
    let mut statistics = Statistics::default();
    while r.has("results") {
        let (game, opponent) = (r.id(), r.id());
        r.expect(statistics.row(game, opponent).is_none());
        let mut tallies = [Tally::default(); 2];
        for (key, tally) in TALLY_KEYS.iter().zip(&mut tallies) {
            *tally = Tally { score: read_score(r.line(key)), moves: r.number(), mistakes: r.number() };
        }
        let (streak, latest) = (streak(r.line("streak")), (round_id(r), streak(r)));
        statistics.rows.push(Row { game, opponent, tallies, streak, latest });
    }
    while statistics.receipts.len() < MAX_RECEIPTS && r.has("counted") {
        statistics.receipts.push(Receipt {
            round: round_id(r),
            game: r.id(),
            opponent: r.id(),
            outcome: r.id(),
            moves: r.number(),
            mistakes: r.number(),
            helped: r.flag("helped"),
            linked: r.flag("linked"),
        });
    }
    statistics
}
