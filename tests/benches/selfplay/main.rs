//! The computer against itself: `cargo bench --bench selfplay -- JOB`. Every job repeats exactly.

// The computer player is private to the library, so its source is compiled in here.
#[cfg(test)]
#[allow(unused)]
#[path = "../../support/property.rs"]
mod property;
#[allow(unused)]
#[path = "../../../src/rules/mod.rs"]
mod rules;
#[allow(unused)]
#[path = "../../../src/search/mod.rs"]
mod search;

mod adam;
mod fit;
mod games;
mod ladder;
mod openings;
mod terms;
mod train;
mod unworded;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const JOBS: &str = "\
ladder [NODES]                play each level against the one below (the default job)
openings RULE COUNT SEED      print even openings, one a line
games RULE COUNT NODES SEED   print games to learn from, with each move's score
train EPOCHS FILE...          print weights for src/search/network/, trained on those games
fit FILE...                   print src/search/weights.in, fitted to those games";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<&str>>()[..] {
        [] | ["ladder"] => ladder::run(ladder::NODES),
        ["ladder", nodes] => ladder::run(nodes.parse()?),
        ["openings", rule, count, seed] => {
            let rule = rule.parse()?;
            let mut random = fastrand::Rng::with_seed(seed.parse()?);
            for _ in 0..count.parse()? {
                let game = openings::even(rule, &mut random, 60, 300_000);
                println!("{}", game.moves().iter().map(ToString::to_string).collect::<String>());
            }
            Ok(())
        }
        ["games", rule, count, nodes, seed] => {
            games::print_games(rule.parse()?, count.parse()?, nodes.parse()?, seed.parse()?)
        }
        ["train", epochs, ref files @ ..] => train::print_network(epochs.parse()?, files),
        ["fit", ref files @ ..] if !files.is_empty() => fit::print_weights(&terms::read(files)?),
        _ => Err(format!("the jobs are:\n{JOBS}").into()),
    }
}
