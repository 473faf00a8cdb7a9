//! Plays against a shell that only prints the input. The input's first line names the protocol.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::app::program::Fault;
use crate::app::protocol::{AnalysisRequest, Client, Conditions, launch, playable};
use crate::rules::{Game, Point, Rule, Size, Terms};

/// The lines of nonsense save the host from waiting when the input has run out.
const GOMOCUP_SCRIPT: &str = r#"cat "$0"; printf "\n?\n?\n?\n?\n"; while read line; do :; done"#;

fn analyze(client: &mut dyn Client, game: &Game) -> Result<Point, Fault> {
    let request = AnalysisRequest { lines: 3, time: Duration::from_secs(1), stop: &AtomicBool::new(false) };
    let lines = client.analyze(game, &request, &mut |_| {})?;
    for line in &lines {
        assert!(line.points.len() == 1 || playable(game, line.points.clone()) == line.points);
        assert!(line.win_rate.is_none() || line.comparable_score().is_some());
    }
    Ok(lines[0].points[0])
}

fn play(client: &mut dyn Client) -> Result<(), Fault> {
    let mut game = Game::new(Terms::new(Rule::Renju, Size::default()));
    client.start(game.terms())?;
    for _ in 0..2 {
        let point = analyze(client, &game)?;
        game.play(point.into()).expect("a client gives only free points");
        let answer = Size::default().points().find(|&point| game.board().is_free(point)).unwrap();
        game.play(answer.into()).unwrap();
    }
    Ok(())
}

pub fn check(bytes: &[u8]) {
    let Some(end) = memchr::memchr(b'\n', bytes) else { return };
    let (wire, script) = match &bytes[..end] {
        b"gomocup" => ("gomocup", GOMOCUP_SCRIPT),
        b"gtp" => ("gtp", r#"exec cat "$0""#),
        b"botzone" => ("botzone", r#"exec cat "$0""#),
        b"botzone-simple" => ("botzone-simple", r#"exec cat "$0""#),
        b"files" => ("files", r#"exec cp "$0" "$2""#),
        _ => return,
    };
    let output = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&output, &bytes[end + 1..]).unwrap();
    let engine = format!("{wire}:sh -c '{script}' '{}'", output.path().display()).parse().unwrap();
    if let Err(fault) = play(&mut *launch(&engine, Conditions::default()).unwrap()) {
        let message = fault.message.to_string();
        assert!(message.len() < 1000 && !message.contains(['\r', '\n']), "{message:?}");
    }
}
