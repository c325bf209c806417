//! Plays two programs of the Gomocup protocol against each other on 15 by 15:
//! `duel RULE OPENINGS GAMES FIRST MS SECOND MS`. Each opening of the file is played from both sides. Prints the first
//! program's wins, draws and losses, and the mean milliseconds that each program really took for a move.

use grid::game::Game;
use grid::{argument, gomocup, target_argument};
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};
use tictactoe::internals::grid_engine::layout::{place, square_at};
use tictactoe::internals::grid_engine::tables::Tables;
use tictactoe::internals::{Rule, Square};

/// Some programs ignore a command that comes straight after their last answer.
const PAUSE: Duration = Duration::from_millis(2);

/// It ends when its input does.
struct Program {
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    ms: u32,
    /// Over all its moves.
    moves: u32,
    time: Duration,
}

impl Program {
    /// Runs the command that is the argument with this number, with the time that follows it.
    fn start(number: usize) -> io::Result<Self> {
        let command: String = argument(number, "a command");
        let mut shell = Command::new("sh");
        let child = shell.args(["-c", &command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.zip(child.stdout).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self {
            input,
            output: BufReader::new(output).lines(),
            ms: argument(number + 1, "a move's milliseconds"),
            moves: 0,
            time: Duration::ZERO,
        })
    }

    /// Skips what the program says besides its answer.
    fn ask<T>(&mut self, question: &str, read: impl Fn(&str) -> Option<T>) -> io::Result<T> {
        writeln!(self.input, "{question}")?;
        for line in self.output.by_ref() {
            let line = line?;
            if line.starts_with("ERROR") || line.starts_with("UNKNOWN") {
                return Err(io::Error::other(format!("{question} was refused: {line}")));
            }
            if let Some(answer) = read(line.trim()) {
                return Ok(answer);
            }
        }
        Err(io::Error::other(format!("no answer to {question}")))
    }

    fn begin(&mut self, size: i32, rule: Rule) -> io::Result<()> {
        thread::sleep(PAUSE);
        self.ask(&format!("START {size}"), |line| (line == "OK").then_some(()))?;
        writeln!(self.input, "INFO rule {}\nINFO timeout_turn {}", gomocup::rule_number(rule), self.ms)
    }

    fn reply(&mut self, game: &Game) -> io::Result<Square> {
        let mark = |(number, &square)| {
            let (column, row) = place(square);
            format!("{column},{row},{}\n", 1 + (game.moves.len() - number) % 2)
        };
        thread::sleep(PAUSE);
        let start = Instant::now();
        let reply = self.ask(
            &format!("BOARD\n{}DONE", game.moves.iter().enumerate().map(mark).collect::<String>()),
            |line| {
                let (column, row) = line.split_once(',')?;
                Some(square_at((column.parse().ok()?, row.parse().ok()?)))
            },
        );
        (self.moves, self.time) = (self.moves + 1, self.time + start.elapsed());
        reply
    }
}

fn main() -> io::Result<()> {
    let openings = fs::read_to_string(argument::<String>(2, "a file of openings"))?;
    let (referee, mut programs) = (Tables::new(target_argument(1)), [Program::start(4)?, Program::start(6)?]);
    let games = openings.lines().flat_map(|opening| [(opening, 0), (opening, 1)]);
    let [mut wins, mut draws, mut losses] = [0; 3];
    for (opening, mut turn) in games.take(argument(3, "a number of games")) {
        let mut game = Game::read(15, opening);
        programs.iter_mut().try_for_each(|program| program.begin(game.size, referee.target.rule))?;
        while game.result(&referee).is_none() {
            let square = programs[turn].reply(&game)?;
            assert!(game.board(&referee).empty().contains(square), "an illegal move after {game}");
            game.moves.push(square);
            turn = 1 - turn;
        }
        *match (game.result(&referee) == Some(1.0), turn) {
            (true, 0) => &mut wins,
            (true, _) => &mut losses,
            (false, _) => &mut draws,
        } += 1;
        eprintln!("{wins} won, {draws} drawn, {losses} lost: {game}");
    }
    let [first, second] =
        programs.map(|program| 1000.0 * program.time.as_secs_f64() / f64::from(program.moves));
    println!("{wins} {draws} {losses} {first:.1} {second:.1}");
    Ok(())
}
