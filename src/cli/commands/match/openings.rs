//! The openings of a match, from a record file in any format.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::Args;
use crate::cli::console::{Console, Output, Status};
use crate::cli::options::ReadArgs;
use crate::format::ReadOptions;
use crate::io::entry::Entry;
use crate::io::input::Inputs;
use crate::io::pipeline::{Part, Pipeline};
use crate::rules::{Color, Game, Move, Terms};

/// One or more, all on the terms of the match.
pub fn read(path: &Path, args: &Args, console: &mut Console) -> Result<Vec<Game>> {
    let inputs = Inputs::find(&[path.into()])?;
    let read = ReadArgs {
        rule: args.rule,
        size: args.size,
        from: args.from,
        fouls: None,
        game: None,
        encoding: None,
        origin: None,
        rows: None,
        transpose: false,
        skip_i: false,
        max_game_size: ReadOptions::default().max_game_size,
        jobs: Some(args.jobs),
    };
    let take = |entry: &mut Entry, part: &mut Part<Vec<(String, Game)>>| {
        entry.fail_if_invalid(part);
        entry.verdict.first_error().iter().for_each(|fault| entry.report(fault, part));
        part.data.push((entry.label(), entry.verdict.game().at(args.opening_moves.unwrap_or(usize::MAX))));
    };
    let mut games = Vec::new();
    Pipeline::new(&inputs, &read).run(console, take, |more, _| {
        games.extend(more);
        Ok(())
    })?;
    ensure!(console.status() == Status::Passed, "mend the openings in {} first", path.display());
    let (_, first) = games.first().with_context(|| format!("{} holds no opening", path.display()))?;
    let terms = args.terms(first.terms());
    games
        .iter()
        .map(|(label, game)| replay(game, terms).with_context(|| format!("the opening {label}")))
        .collect()
}

fn replay(game: &Game, terms: Terms) -> Result<Game> {
    let size = game.terms().size;
    ensure!(size == terms.size, "it is for {size}, and the first for {}; give --size", terms.size);
    ensure!(
        game.at(0).board().stone_count() == 0
            && game.terms().first == Color::Black
            && !game.moves().contains(&Move::Pass),
        "engines know no setup stones or passes; write it as moves, with Black first"
    );
    let mut opening = Game::new(terms);
    for &played in game.moves() {
        opening.play(played)?;
        if let Some(ending) = opening.ending() {
            bail!("it ends the game at move {}; shorten it with --opening-moves", ending.move_number);
        }
    }
    Ok(opening)
}
