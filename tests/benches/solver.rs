//! Times the solver on a file of renju positions, and a peer on the same file.
//!
//! `cargo bench --bench solver -- FILE [--peer PROGRAM] [--vct NODES]`
//!
//! FILE is tab-separated, with the columns `black`, `white`, `attacker` and `answer` (to the VCF question).
//! The peer is run as `PROGRAM FILE`, and prints `win` or `none` for each position.
//!
//! `cargo bench --bench solver -- FILE --seconds N` needs no answers: it counts the wins by threes and fours that are
//! found in N seconds a position.

use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};

use gomoku::rules::{Board, Color, Rule, Size};
use gomoku::search::{Answer, Budget, Solution, Solver, Threats};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 9;

#[derive(serde::Deserialize)]
struct Problem {
    black: String,
    white: String,
    attacker: Color,
    #[serde(default)]
    answer: String,
}

fn read(path: &str) -> Result<Vec<Problem>> {
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_path(path)?;
    Ok(reader.deserialize().collect::<csv::Result<_>>()?)
}

fn solve_all(path: &str, threats: Threats, budget: &Budget) -> Result<Vec<Solution>> {
    let mut solver = Solver::new();
    let solve = |problem: Problem| {
        let mut board = Board::new(Size::STANDARD);
        for (points, color) in [(problem.black, Color::Black), (problem.white, Color::White)] {
            for point in points.split_whitespace() {
                board.put(point.parse()?, color);
            }
        }
        Ok(solver.solve(&board, Rule::Renju, problem.attacker, threats, budget))
    };
    read(path)?.into_iter().map(solve).collect()
}

/// The best time of some runs, which other work on the machine disturbs least, and what the last one gave.
fn timed<T>(mut run: impl FnMut() -> Result<T>) -> Result<(Duration, T)> {
    let mut times = Vec::new();
    loop {
        let start = Instant::now();
        let result = run()?;
        times.push(start.elapsed());
        if times.len() == RUNS {
            times.sort();
            return Ok((times[0], result));
        }
    }
}

fn summary(solutions: &[Solution]) -> String {
    let count = |word| solutions.iter().filter(|solution| solution.answer.as_str() == word).count();
    let nodes = solutions.iter().map(|solution| solution.nodes);
    format!(
        "{} win, {} none, {} unknown; {} nodes, at most {} for one; longest line {}",
        count("win"),
        count("none"),
        count("unknown"),
        nodes.clone().sum::<u64>(),
        nodes.max().unwrap_or(0),
        solutions.iter().map(|solution| solution.answer.line().len()).max().unwrap_or(0),
    )
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let option = |name: &str| arguments.iter().skip_while(|argument| *argument != name).nth(1);
    let Some(path) = arguments.first() else {
        println!("usage: cargo bench --bench solver -- FILE [--peer PROGRAM] [--vct NODES] [--seconds N]");
        return Ok(());
    };
    if let Some(seconds) = option("--seconds") {
        let budget = Budget::time(Duration::from_secs_f64(seconds.parse()?));
        println!("vct   {}", summary(&solve_all(path, Threats::ThreesAndFours, &budget)?));
        return Ok(());
    }
    let expected: Vec<String> = read(path)?.into_iter().map(|problem| problem.answer).collect();

    let (ours, solutions) = timed(|| solve_all(path, Threats::Fours, &Budget::default()))?;
    assert_eq!(solutions.iter().map(|solution| solution.answer.as_str()).collect::<Vec<_>>(), expected);
    println!("vcf   {ours:.1?}: {}", summary(&solutions));

    if let Some(peer) = option("--peer") {
        let (theirs, output) = timed(|| Ok(Command::new(peer).arg(path).output()?))?;
        assert_eq!(String::from_utf8(output.stdout)?.lines().collect::<Vec<_>>(), expected);
        println!("peer  {theirs:.1?}: ours takes {:.2} of that", ours.div_duration_f64(theirs));
    }
    if let Some(nodes) = option("--vct") {
        let start = Instant::now();
        let by_threes = solve_all(path, Threats::ThreesAndFours, &Budget::nodes(nodes.parse()?))?;
        assert!(
            by_threes.iter().zip(&expected).all(|(found, vcf)| vcf != "win" || found.answer != Answer::None)
        );
        println!("vct   {:.1?}: {}", start.elapsed(), summary(&by_threes));
    }
    Ok(())
}
