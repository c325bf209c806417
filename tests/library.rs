//! The public interface, as another crate sees it. What compiles here has to keep compiling.

use tictactoe::{Error, Game, Level, Mark, Outcome, Position, Solver};

#[test]
fn ids_read_back() {
    assert!(Game::all().all(|game| game.to_string().parse() == Ok(game)));
    assert!(Level::all().all(|level| level.to_string().parse() == Ok(level)));
    assert_eq!("chess".parse::<Game>(), Err(Error::UnknownGame("chess".into())));
    assert_eq!("human".parse::<Level>(), Err(Error::UnknownLevel("human".into())));
}

#[test]
fn a_position_tells_what_is_on_the_board() {
    let position = Position::from_moves(Game::KitKatToe, " 1 3 2\n5 4 7 ").unwrap();
    assert_eq!((position.game(), position.turn(), position.winner()), (Game::KitKatToe, Some(Mark::O), None));
    assert_eq!(
        [0, 1, 3, 9, 10].map(|cell| position.mark_at(cell)),
        [None, Some(Mark::X), Some(!Mark::X), None, None]
    );
}

#[test]
fn a_move_from_another_position_is_refused() {
    let slide = Position::from_moves(Game::KitKatToeThree, "159 247").unwrap().read_move("5 to 6").unwrap();
    assert!(matches!(Position::new(Game::Classic).play(&slide), Err(Error::IllegalMove(_))));
    let error = Position::from_moves(Game::Classic, "5 5").unwrap_err();
    assert!(error.to_string().starts_with("Move 2"));
}

#[test]
fn a_finished_game_is_judged_for_the_side_that_did_not_move_last() {
    let mut solver = Solver::new();
    for (game, outcome) in [(Game::Classic, Outcome::Loss), (Game::Misere, Outcome::Win)] {
        let over = Position::from_moves(game, "1 4 2 5 3").unwrap();
        let analysis = solver.analyse(&over).unwrap();
        assert_eq!((analysis.verdict().outcome(), analysis.verdict().plies()), (outcome, Some(0)));
        assert_eq!(analysis.moves().count(), 0);
        assert_eq!(solver.choose(&over, Level::Easy, 0), Err(Error::GameOver));
    }
}

#[test]
fn the_same_seed_gives_the_same_move() {
    let (mut solver, start) = (Solver::new(), Position::new(Game::Classic));
    let mut openings =
        |level| (0..20).map(|seed| solver.choose(&start, level, seed).unwrap()).collect::<Vec<_>>();
    assert!(Level::all().all(|level| openings(level) == openings(level)));
}
