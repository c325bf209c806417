//! The public interface, as another crate sees it. What compiles here has to keep compiling.

use std::collections::HashSet;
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
fn a_position_displays_as_its_board() {
    assert_eq!(Position::from_moves(Game::Classic, "5 1").unwrap().to_string(), "O 2 3\n4 X 6\n7 8 9");
    let ultimate = Position::from_moves(Game::Ultimate, "12").unwrap().to_string();
    assert!(ultimate.starts_with(" .  X  . | 21 22 23 |  .  .  .\n") && ultimate.lines().count() == 11);
}

#[test]
fn a_move_from_another_position_is_refused() {
    let slide = Position::from_moves(Game::KitKatToeThree, "159 247").unwrap().read_move("5 to 6").unwrap();
    assert!(matches!(Position::new(Game::Classic).play(&slide), Err(Error::IllegalMove(_))));
    let first_of = |game| Position::new(game).moves().remove(0);
    let foreign = Position::new(Game::Classic).play(&first_of(Game::Ultimate));
    assert!(matches!(foreign, Err(Error::IllegalMove(cause)) if cause.contains("another kind of board")));
    assert!(Position::new(Game::Misere).play(&first_of(Game::Classic)).is_ok());
    let error = Position::from_moves(Game::Classic, "5 5").unwrap_err();
    assert!(error.to_string().starts_with("Move 2"));
}

#[test]
fn a_finished_game_is_valued_for_the_side_that_did_not_move_last() {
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

#[test]
fn other_seeds_give_other_moves() {
    let mut solver = Solver::new();
    for (game, level) in
        Level::all().map(|level| (Game::Classic, level)).chain([(Game::Ultimate, Level::Easy)])
    {
        let openings: HashSet<_> =
            (0..20).map(|seed| solver.choose(&Position::new(game), level, seed).unwrap()).collect();
        assert!(openings.len() > 1, "{level} at {game}");
    }
}

#[test]
fn ultimate_is_played_but_not_analysed() {
    let (mut solver, position) = (Solver::new(), Position::from_moves(Game::Ultimate, "53 35").unwrap());
    assert_eq!(
        [53, 35, 55, 5].map(|cell| position.mark_at(cell)),
        [Some(Mark::X), Some(Mark::O), None, None]
    );
    assert_eq!((Position::new(Game::Ultimate).moves().len(), position.moves().len()), (81, 8));
    assert_eq!(position.read_move("1").unwrap().to_string(), "51");
    assert!(matches!(position.read_move("11"), Err(Error::IllegalMove(_))));
    assert_eq!(solver.analyse(&position), Err(Error::Unsolved(Game::Ultimate)));
    for level in Level::all() {
        let mv = solver.choose(&position, level, 1).unwrap();
        assert!(position.moves().contains(&mv));
        assert_eq!(solver.choose(&position, level, 1), Ok(mv));
    }
}

#[test]
fn the_engine_beats_easy_at_ultimate_to_the_end() {
    let (mut solver, mut position) = (Solver::new(), Position::new(Game::Ultimate));
    for (seed, level) in (0..).zip([Level::Hard, Level::Easy].into_iter().cycle()) {
        let Ok(mv) = solver.choose(&position, level, seed) else { break };
        position = position.play(&mv).unwrap();
    }
    assert_eq!((position.turn(), position.winner()), (None, Some(Mark::X)));
    assert_eq!(solver.choose(&position, Level::Perfect, 0), Err(Error::GameOver));
}

#[test]
fn the_public_types_can_cross_threads_and_panics() {
    fn check<T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    check::<(Solver, Position, tictactoe::Move, tictactoe::Analysis, Error)>();
}
