//! Typed moves.

use super::catalog::English;
use super::support::{after, cell, seeded, written};
use super::tab::Tab;
use crate::board::{Group, MoveKind};
use crate::games::{Game, Illegal, Position};
use crate::session::Event;
use crate::words::Namer;
use proptest::prelude::*;
use std::collections::HashSet;

/// X holds 1, 5 and 9, and O holds 2, 4 and 7.
fn positions() -> [Position; 3] {
    [after(Game::Classic, "1"), after(Game::KitKatToeThree, ""), after(Game::KitKatToeThree, "159 247")]
}

fn read(position: &Position, text: &str) -> String {
    written(position, position.read(text).unwrap())
}

#[test]
fn what_people_type_is_read_generously() {
    let forms: [(&str, &[&str]); 3] = [
        ("5", &["5", "  5 ", "\t5\r\n", "\u{feff}5", "５", "٥", "۵", "\u{200f}٥", "\u{a0}5\u{3000}"]),
        ("158", &["158", "1 5 8", "1,5,8", "8, 5, 1", "１，５，８", "١،٥،٨", "1、5、8", "1-5-8", "851"]),
        (
            "5-6",
            &["56", "5 6", "5-6", "5,6", "5 to 6", "5TO6", "5->6", "5 → 6", "5–6", "5 — 6", "5−6", "５－６"],
        ),
    ];
    for (position, (written, forms)) in positions().iter().zip(forms) {
        for form in forms {
            assert_eq!(
                position.read(form).map(|mv| position.geometry().write(mv)),
                Ok(written.to_owned()),
                "{form:?}"
            );
        }
    }
}

#[test]
fn each_refusal_has_its_own_cause_and_message() {
    let (place, three) = ((Game::Classic, "1"), (Game::KitKatToeThree, ""));
    let (slide, sent) = ((Game::KitKatToeThree, "159 247"), (Game::Ultimate, "51 15 52 25 53 39"));
    let cases: [((Game, &str), &[&str], Illegal); 15] = [
        (sent, &["11", "1 1"], Illegal::WrongGroup(Group(8))),
        (sent, &["54"], Illegal::GroupClosed(Group(4))),
        ((Game::Ultimate, ""), &["5", "531"], Illegal::NotGroupAndSquare),
        (place, &["", " ", "five", "5x", "5.0", "5,", "+5", "5,,6", "²", "😀"], Illegal::Unreadable),
        (place, &["0", "12", "10", "-5", "99999999999999999999"], Illegal::OutOfRange),
        (place, &["1"], Illegal::Taken(cell(1))),
        (place, &["5 6"], Illegal::WrongCount(MoveKind::Place)),
        (three, &["1", "1 5", "1589"], Illegal::WrongCount(MoveKind::PlaceThree)),
        (three, &["1 1 5", "151", "5 1 1"], Illegal::Twice(cell(1))),
        (three, &["123", "7 4 1"], Illegal::SetIsLine),
        (slide, &["5", "563"], Illegal::WrongCount(MoveKind::Slide)),
        (slide, &["2 3"], Illegal::NotYours(cell(2))),
        (slide, &["3 6"], Illegal::NoPiece(cell(3))),
        (slide, &["5 3"], Illegal::NotAdjacent(cell(3))),
        ((Game::Classic, "1 4 2 5 3"), &["9", "x"], Illegal::Over),
    ];
    let mut messages = HashSet::new();
    for ((game, moves), texts, cause) in cases {
        let position = after(game, moves);
        texts.iter().for_each(|text| assert_eq!(position.read(text), Err(cause), "{text:?}"));
        let mut tab = Tab::with("");
        let error = tab
            .visit(&format!("game={game}&moves={moves}"))
            .send(Event::Typed(texts[0].into()))
            .text("error");
        assert!(!error.is_empty() && messages.insert(error) && tab.moves() == moves);
    }
    let [_, three, slide] = positions();
    assert_eq!(slide.read("5 5"), Err(Illegal::Twice(cell(5))));
    assert_eq!(slide.read("5 2"), Err(Illegal::Taken(cell(2))));
    assert_eq!(three.read("1 5 10"), Err(Illegal::OutOfRange));
}

#[test]
fn a_move_is_read_as_the_page_words_it() {
    for position in positions().into_iter().chain([after(Game::Ultimate, "")]) {
        for mv in position.moves() {
            assert_eq!(position.read(&Namer(position.geometry()).mv(mv).in_language(&English)), Ok(mv));
        }
    }
    let [_, three, slide] = positions();
    assert_eq!(read(&three, "1, 5, and 9"), "159");
    assert_eq!(read(&slide, "From 5 to 6"), "5-6");
}

#[test]
fn in_ultimate_one_digit_is_enough_where_the_board_is_forced() {
    for form in ["53", "5 3", "5-3", "5,3", "５３", "3"] {
        assert_eq!(read(&after(Game::Ultimate, "15"), form), "53");
    }
    assert_eq!(after(Game::Ultimate, "15").read("50"), Err(Illegal::OutOfRange));
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_is_refused_or_is_a_legal_move(text in "[0-9 ,>→tTo٠-٩０-９-]{0,7}|\\PC{0,8}") {
        for position in positions().into_iter().chain([after(Game::Ultimate, "15")]) {
            prop_assert!(position.read(&text).ok().is_none_or(|mv| position.moves().contains(&mv)));
        }
    }
}

#[test]
fn a_record_holds_a_move_only_as_it_is_written() {
    let [place, three, slide] = positions();
    let sent = after(Game::Ultimate, "15");
    for (position, text) in [
        (place, "５"),
        (three, "851"),
        (three, "1-5-8"),
        (slide, "5to6"),
        (slide, "5->6"),
        (sent, "3"),
        (sent, "5-3"),
    ] {
        assert!(position.read(text).is_ok() && position.parse(text).is_none(), "{text}");
    }
    for text in ["", "-", "05", "+5", "5-", "-56", "5--6", "1158", "115", "55"] {
        assert!([place, three, slide].iter().all(|position| position.parse(text).is_none()), "{text}");
    }
    assert_eq!(slide.parse("56"), slide.read("5-6").ok());
}
