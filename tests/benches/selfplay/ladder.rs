//! Each level against the one below it.

use crate::rules::{Color, Game, Outcome, Rule};
use crate::search::{Budget, Computer, Level};
use crate::{Result, openings};

pub const NODES: u64 = 100_000;
const OPENINGS: usize = 50;
/// Of 100 games, a draw counting half.
const MIN_SCORE: f64 = 70.0;

pub fn run(nodes: u64) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    let openings: Vec<Game> =
        (0..OPENINGS).map(|_| openings::even(Rule::Freestyle, &mut random, 100, 20_000)).collect();
    let mut all_pass = true;
    for (weak, strong) in Level::ALL.into_iter().zip(Level::ALL.into_iter().skip(1)) {
        let [mut won, mut drawn, mut lost] = [0_u32; 3];
        for (opening, color) in openings.iter().flat_map(|opening| Color::BOTH.map(|color| (opening, color)))
        {
            let levels = if color == Color::Black { [strong, weak] } else { [weak, strong] };
            let players = levels.map(|level| Computer::new(level, random.u64(..)));
            match play(opening.clone(), players, &Budget::nodes(nodes))? {
                Outcome::Win(winner) if winner == color => won += 1,
                Outcome::Win(_) => lost += 1,
                _ => drawn += 1,
            }
        }
        let score = f64::from(won) + f64::from(drawn) / 2.0;
        println!("level {strong} against {weak}: {score}% ({won} won, {drawn} drawn, {lost} lost)");
        all_pass &= score >= MIN_SCORE;
    }
    if all_pass { Ok(()) } else { Err(format!("a level scores under {MIN_SCORE}%").into()) }
}

fn play(mut game: Game, mut players: [Computer; 2], budget: &Budget) -> Result<Outcome> {
    while let Some(choice) = players[game.turn() as usize].choose(&game, None, budget) {
        game.play(choice.point.into())?;
    }
    Ok(game.ending().ok_or("a player gave no move")?.outcome)
}
