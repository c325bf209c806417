//! The page's own moves, with any punctuation and move numbers between them.

use super::{Expected, add, read_as, refusal};
use crate::board::{Mark, MoveKind};
use crate::games::{Game, Position, plain};
use crate::study::{Cause, GameTree, Unopened};

/// Words that the page itself puts into a move.
const FILLERS: [&str; 3] = ["from", "to", "and"];

const RESULTS: [&str; 6] = ["1-0", "0-1", "1/2-1/2", "1:0", "0:1", "*"];

/// A coordinate, a number or a word.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    /// Where it begins.
    at: usize,
}

impl Token<'_> {
    fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    fn is_coordinate(&self) -> bool {
        !self.is_number() && self.text.ends_with(|c: char| c.is_ascii_digit())
    }
}

pub fn read(original: &str, expected: Expected) -> Result<GameTree, Unopened> {
    // Each character becomes one of ASCII, and a letter of another script one that begins no coordinate.
    let text: String = original
        .chars()
        .map(|c| if plain(c) == '?' && c.is_alphanumeric() { '\0' } else { plain(c) })
        .collect();
    let text = text.trim_end_matches([' ', '.']);
    let text = RESULTS.iter().find_map(|result| text.strip_suffix(result)?.strip_suffix(' ')).unwrap_or(text);
    let tokens = without_move_numbers(text, tokens(text));
    let read = |game| read_moves(GameTree::new(game, expected.starter), &tokens, original);
    read_as(game_of(&tokens, expected), expected.is_named, read)
}

fn read_moves(mut tree: GameTree, tokens: &[Token], original: &str) -> Result<GameTree, Unopened> {
    let quote =
        |token: Token, length: usize| original.chars().skip(token.at).take(length).collect::<String>();
    let (mut node, mut rest) = (0, tokens);
    while let [first, ..] = *rest {
        let position = tree.nodes()[node].position;
        let is_readable =
            if position.geometry().is_paper() { first.is_coordinate() } else { first.is_number() };
        if !is_readable {
            return Err(refusal(Cause::Unreadable, node, &quote(first, super::QUOTED)));
        }
        let digits = digits_of_a_move(&position);
        let spread =
            rest.get(..digits).filter(|it| it.iter().all(|token| token.text.len() == 1 && token.is_number()));
        if let Some(spread) = spread {
            let written: String = spread.iter().map(|token| token.text).collect();
            node = add(&mut tree, node, position.read(&written).ok(), &written)?;
        } else if position.geometry().group_side.is_some() && first.text.len() % digits == 0 {
            for start in (0..first.text.len()).step_by(digits) {
                let written = &first.text[start..start + digits];
                let mv = tree.nodes()[node].position.parse(written);
                node = add(&mut tree, node, mv, written)?;
            }
        } else {
            let mv = position.read(first.text).ok();
            let written = if mv.is_none() { quote(first, first.text.len()) } else { String::new() };
            node = add(&mut tree, node, mv, &written)?;
        }
        rest = &rest[spread.map_or(1, <[_]>::len)..];
    }
    if node == 0 { Err(Cause::NoMoves.into()) } else { Ok(tree) }
}

fn digits_of_a_move(position: &Position) -> usize {
    match position.move_kind() {
        MoveKind::Place => 1 + usize::from(position.geometry().group_side.is_some()),
        MoveKind::Slide => 2,
        MoveKind::PlaceThree => 3,
    }
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let bytes = text.as_bytes();
    let run =
        |from: usize, has: fn(&u8) -> bool| from + bytes[from..].iter().take_while(|byte| has(byte)).count();
    let (mut tokens, mut at) = (Vec::new(), 0);
    while at < bytes.len() {
        let word = run(at, |&byte| byte.is_ascii_alphabetic() || byte == 0);
        let digits =
            word + usize::from(word == at + 1 && matches!(bytes.get(word), Some(b' ' | b'-' | b',')));
        let end = match run(digits, u8::is_ascii_digit) {
            end if end > digits && word <= at + 1 => end,
            _ => word,
        };
        tokens.extend(
            Some(Token { text: &text[at..end], at }).filter(|it| end > at && !FILLERS.contains(&it.text)),
        );
        at = end.max(at + 1);
    }
    tokens
}

/// A number before `.` or `)` is a move's number among coordinates. Among numbers it is one only if they count up
/// from 1, with moves between them.
fn without_move_numbers<'a>(text: &str, mut tokens: Vec<Token<'a>>) -> Vec<Token<'a>> {
    let is_label =
        |token: &Token| token.is_number() && text[token.at + token.text.len()..].starts_with(['.', ')']);
    let labels = tokens.iter().filter(|token| is_label(token)).map(|token| token.text.parse::<usize>().ok());
    let counts_up =
        labels.into_iter().try_fold(0, |last, label| label.filter(|&it| it == last + 1 || it == last));
    let is_apart = tokens.windows(2).all(|pair| !is_label(&pair[0]) || !is_label(&pair[1]));
    if counts_up.is_some() && is_apart && tokens.first().is_some_and(is_label)
        || tokens.iter().any(Token::is_coordinate)
    {
        tokens.retain(|token| !is_label(token));
    }
    tokens
}

/// Coordinates that the game on the board lacks are five in a row's.
fn game_of(tokens: &[Token], expected: Expected) -> Game {
    let lacks = |game: Game, token: &Token| {
        let start = Position::new(game, Mark::X);
        token.is_coordinate() && (!start.geometry().is_paper() || start.read(token.text).is_err())
    };
    if !expected.is_named && tokens.iter().any(|token| lacks(expected.game, token)) {
        Game::Five15.with_rule(expected.game.rule())
    } else {
        expected.game
    }
}
