//! A program that uses all of the public library. It must compile, unchanged, against every later release.

use std::borrow::Cow;
use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku::format::{Encoding, Format, Origin, ReadOptions, Reader, Rows, WriteError, Writer};
use gomoku::record::{Code, Diagnostic, HeaderError, Node, Note, Record, Severity};
use gomoku::referee::{Declared, FoulPlayed, Overrides, Referee, RuleSource, Verdict};
use gomoku::rules::{
    Board, Color, Ending, Foul, Fouls, Game, IllegalMove, Move, Opening, OpeningRule, Outcome, ParseError,
    Point, Reason, Rule, Size, Terms,
};
use gomoku::search::{Answer, Budget, Solution, Solver, Threats};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn points_and_boards() {
    let (h8, size) = (Point::new(7, 7).unwrap(), Size::new(15).unwrap());
    assert_eq!((h8.column(), h8.row(), h8.to_string()), (7, 7, "h8".into()));
    assert_eq!((size.lines(), size.area(), size.center(), size.points().count()), (15, 225, h8, 225));
    assert!(size == Size::STANDARD && Size::MAX.contains(h8) && !Size::MIN.contains(h8));
    assert_eq!([Move::from(h8), Move::Pass].map(Move::point), [Some(h8), None]);
    assert_eq!(Color::BOTH.map(Color::opponent), [Color::White, Color::Black]);

    let mut board = Board::new(size);
    assert!(["d8", "e8", "f8", "g8", "i8"].into_iter().all(|text| board.put(point(text), Color::Black)));
    assert_eq!(board.forbidden_points().collect::<Vec<_>>(), [(h8, Foul::Overline)]);
    assert_eq!((board.foul(h8), board.remove(point("i8"))), (Some(Foul::Overline), Some(Color::Black)));
    assert!(board.is_free(h8) && board.wins_at(h8, Color::Black, Rule::Renju) && board.put(h8, Color::Black));
    assert_eq!((board.winning_row(h8, Rule::Renju).count(), board.stone(h8)), (5, Some(Color::Black)));
    assert_eq!(
        (board.size(), board.stones().count(), board.stone_count(), board.is_full()),
        (size, 5, 5, false)
    );
    assert_eq!(Game::from_setup(Terms::default(), board).winning_row().next(), Some(point("d8")));
}

#[test]
fn games() -> Result<(), Box<dyn Error>> {
    let mut terms = Terms::new(Rule::Renju, Size::STANDARD);
    (terms.fouls, terms.first, terms.move_limit) = (Fouls::Claim, Color::Black, Some(200));
    let mut game = Game::new(terms);
    for typed in "h8 h9 i8 i9 g7 a1 g6 a3".split(' ') {
        assert_eq!(game.play(typed.parse()?)?, None);
    }
    assert!(matches!(game.play(point("h8").into()), Err(IllegalMove::Occupied { since: Some(1), .. })));
    assert!(matches!(game.play(point("z1").into()), Err(IllegalMove::OffBoard { size: Size::STANDARD, .. })));
    assert_eq!(game.play(Move::Stone(point("g8")))?, Some(Foul::DoubleThree));
    assert_eq!((game.claimable(), game.claim()), (Some((9, Foul::DoubleThree)), true));
    let Err(IllegalMove::AfterEnd(Ending { outcome, reason, move_number, .. })) = game.play(Move::Pass)
    else {
        panic!("the foul was claimed")
    };
    assert_eq!((outcome, reason, move_number), (Outcome::Win(Color::White), Reason::Forbidden, 9));
    assert_eq!((game.undo(), game.ending(), game.turn()), (Some(point("g8").into()), None, Color::Black));
    assert_eq!((game.at(2).board().stone_count(), game.move_number_at(point("h9"))), (2, Some(2)));
    let opening: Opening = Opening::of(game.moves(), game.terms().size).unwrap();
    assert_eq!((opening.id(), opening.name(), "雨月".parse()), ("D6", "Ugetsu", Ok(opening)));
    assert!(terms.rule.restricts(Color::Black));
    Ok(())
}

#[test]
fn words() {
    macro_rules! spelt {
        ($kind:ident, $words:literal, $($variant:ident)+) => {
            for (value, word) in [$($kind::$variant),+].into_iter().zip($words.split(' ')) {
                let (parsed, json): (Result<$kind, ParseError>, _) = (word.parse(), serde_json::json!(word));
                assert_eq!((value.as_str(), value.to_string(), parsed), (word, word.into(), Ok(value)));
                assert_eq!(serde_json::to_value(value).unwrap(), json);
                assert_eq!(serde_json::from_value::<$kind>(json).unwrap(), value);
            }
        };
    }
    spelt!(Color, "black white", Black White);
    spelt!(Outcome, "draw unfinished", Draw Unfinished);
    spelt!(Rule, "freestyle standard renju caro caro-overline", Freestyle Standard Renju Caro CaroOverline);
    spelt!(Fouls, "lose claim", Lose Claim);
    spelt!(Foul, "overline double-four double-three", Overline DoubleFour DoubleThree);
    spelt!(Reason, "five forbidden full-board passes move-limit", Five Forbidden FullBoard Passes MoveLimit);
    spelt!(Reason, "resignation time forfeit agreement", Resignation Time Forfeit Agreement);
    spelt!(OpeningRule, "center pro long-pro swap swap2 rif", Center Pro LongPro Swap Swap2 Rif);
    spelt!(OpeningRule, "yamaguchi soosyrv-8 tarannikov taraguchi-10", Yamaguchi Soosyrv8 Tarannikov Taraguchi10);
    spelt!(RuleSource, "flag record format assumed", Flag Record Format Assumed);
    spelt!(Severity, "error warning", Error Warning);
    spelt!(Code, "syntax header occupied off-board after-end", Syntax Header Occupied OffBoard AfterEnd);
    spelt!(Code, "move-number wrong-color result-mismatch opening", MoveNumber WrongColor ResultMismatch Opening);
    spelt!(Code, "no-games limit expectation format unreadable", NoGames Limit Expectation Format Unreadable);
    spelt!(Code, "position encoding title ambiguous rule-assumed", Position Encoding Title Ambiguous RuleAssumed);
    spelt!(Code, "overridden foul-lapsed no-reason skipped more", Overridden FoulLapsed NoReason Skipped More);
    spelt!(Origin, "0 1", Zero One);
    spelt!(Rows, "top bottom", Top Bottom);
    spelt!(Threats, "vcf vct", Fours ThreesAndFours);
}

#[test]
fn building_and_writing_a_record() -> Result<(), Box<dyn Error>> {
    let mut record = Record::new();
    record.set_header("Black", "Aoi")?;
    assert!(matches!(record.set_header("Size", "4"), Err(HeaderError::Value { header: "Size", .. })));
    assert_eq!(record.set_header("Rules", "renju"), Err(HeaderError::NearMiss { meant: "Rule" }));
    assert_eq!(record.set_header("h8", ""), Err(HeaderError::Name));
    assert_eq!(record.set_header("Format", "999"), Err(HeaderError::LaterFormat(999)));
    assert_eq!(record.headers().collect::<Vec<_>>(), [("Black", Cow::from("Aoi"))]);
    assert_eq!((record.header("black").as_deref(), record.player(Color::Black)), (Some("Aoi"), Some("Aoi")));
    assert_eq!((record.rule(), record.size()), (None, Size::STANDARD));

    let [first, other] = ["h8", "a1"].map(|text| record.add_move(Node::ROOT, point(text).into()));
    let time = Note::Time(Duration::from_secs(2));
    let notes = [Note::Mark("!"), Note::Comment("c"), time, Note::Annotation("n", "v"), Note::Remark("r")];
    notes.into_iter().for_each(|note| record.add_note(first, note));
    assert!(record.notes(first).eq(notes) && record.main_line().eq([first]));
    assert!(record.children(Node::ROOT).eq([first, other]));
    assert_eq!((record.parent(other), record.move_count()), (Some(Node::ROOT), 2));
    assert_eq!(record.move_at(other), Some(point("a1").into()));

    let psq: Format = "psq".parse()?;
    let mut writer = Writer::new(Vec::new(), psq);
    let losses: Vec<String> = writer.write(&record)?;
    assert!(!losses.is_empty() && matches!(writer.write(&record), Err(WriteError::SecondGame(_))));
    assert!(writer.into_inner().starts_with(b"Piskvorky"));
    assert!(
        Format::all().any(|format| format == psq) && psq.is_writable() && Format::NATIVE.name() == "native"
    );
    Ok(())
}

#[test]
fn reading_and_judging() -> Result<(), Box<dyn Error>> {
    let mut options = ReadOptions::default();
    (options.format, options.encoding) = (Some(Format::NATIVE), Some("utf-8".parse::<Encoding>()?));
    (options.size, options.rule, options.origin, options.rows) = (None, None, None, Some(Rows::Bottom));
    (options.transpose, options.skip_i, options.max_game_size) = (false, false, 1 << 20);
    let mut overrides = Overrides::default();
    (overrides.rule, overrides.size, overrides.fouls) = (Some(Rule::Renju), None, None);
    let text = "Result: white\nh8 h9 i8 i9 g7 a1 g6 a3 g8\n---\nh8 hh\n";
    let (mut reader, mut record) = (Reader::new(text.as_bytes(), "games.txt", options), Record::default());
    let mut referee = Referee::new(overrides);

    assert!(reader.read_into(&mut record)? && reader.format() == Some(Format::NATIVE));
    let verdict: &Verdict = referee.judge(&record);
    let white = Outcome::Win(Color::White);
    assert_eq!((verdict.outcome(), verdict.reason()), (Some(white), Some(Reason::Forbidden)));
    assert!(verdict.is_valid() && verdict.row().is_empty() && verdict.diagnostics().is_empty());
    assert!(matches!(verdict.declared(), Some(Declared { outcome, reason: None, .. }) if outcome == white));
    let [FoulPlayed { move_number: 9, point: foul, kind: Foul::DoubleThree, lapsed: false, .. }] =
        *verdict.fouls()
    else {
        panic!("{verdict:?}")
    };
    assert_eq!((verdict.game().move_number_at(foul), verdict.moves()), (Some(9), 9));
    assert_eq!((verdict.terms().rule, verdict.rule_source()), (Rule::Renju, RuleSource::Flag));
    assert_eq!((verdict.board(), verdict.opening().map(Opening::id)), (verdict.game().ending(), Some("D6")));

    let broken: Record = reader.next().unwrap()?;
    let fault: &Diagnostic = &broken.diagnostics()[0];
    assert_eq!((fault.severity, fault.code), (Severity::Error, Code::Syntax));
    assert_eq!((fault.move_number, fault.variation, reader.locate(fault)), (Some(2), None, Some((4, 4))));
    assert!(!fault.message.is_empty() && fault.help.is_some());
    assert!(matches!(Writer::new(Vec::new(), Format::NATIVE).write(&broken), Err(WriteError::Incomplete)));
    Ok(())
}

#[test]
fn solving() {
    let mut board = Board::new(Size::STANDARD);
    assert!(["a1", "a2", "a3", "a4"].into_iter().all(|text| board.put(point(text), Color::Black)));
    let solve =
        |side, budget: &Budget| Solver::new().solve(&board, Rule::Renju, side, Threats::Fours, budget);
    let Solution { answer, nodes: 0.., .. } = solve(Color::Black, &Budget::nodes(Budget::DEFAULT_NODES));
    assert_eq!((answer.as_str(), answer.line()), ("win", &[point("a5")][..]));
    assert_eq!(answer, Answer::Win(vec![point("a5")]));
    assert_eq!(solve(Color::White, &Budget::default()).answer, Answer::None);
    assert_eq!(Answer::Unknown.as_str(), "unknown");
    let minute = Duration::from_secs(60);
    let budget = Budget::new(Some(9), Budget::time(minute).time).with_stop(Arc::new(AtomicBool::new(false)));
    assert_eq!((budget.nodes, budget.time, budget.stop.is_some()), (Some(9), Some(minute), true));
}

#[test]
fn values_cross_threads() {
    let (record, mut referee, solver) = (Record::new(), Referee::default(), Solver::default());
    let judged = std::thread::spawn(move || (referee.judge(&record).clone(), solver));
    assert_eq!(judged.join().unwrap().0.outcome(), Some(Outcome::Unfinished));
}

#[test]
fn patterns_and_exchanged_colors() {
    let mut options = ReadOptions::default();
    let pattern: gomoku::format::Pattern = r"(?<color>[BW])@(?<point>[a-o]\d+)".parse().unwrap();
    (options.pattern, options.swap_colors) = (Some(pattern), true);
    let record = Reader::new("W@h8 B@i9 W@j10".as_bytes(), "game.log", options).next().unwrap().unwrap();
    assert_eq!(Referee::default().judge(&record).game().board().stone(point("h8")), Some(Color::Black));
    for name in ["rif", "yamaguchi", "soosyrv-8", "tarannikov", "taraguchi-10"] {
        assert_eq!(name.parse::<OpeningRule>().unwrap().to_string(), name);
    }
}

#[test]
fn lines_that_are_ignored_or_split_games_and_a_pointer_into_json() {
    use gomoku::format::{LinePattern, Pointer};
    let lengths = |text: &str, options: ReadOptions| -> Vec<usize> {
        Reader::new(text.as_bytes(), "game.log", options)
            .map(|game| game.unwrap().main_line().count())
            .collect()
    };
    let mut options = ReadOptions::default();
    options.ignore = vec!["^hint".parse::<LinePattern>().unwrap()];
    options.split = Some("^next".parse().unwrap());
    assert_eq!(lengths("(7,7)\nhint (1,1)\n(8,8)\n(7,8)\nnext\n(7,7)\n(6,6)\n", options), [3, 2]);
    let mut options = ReadOptions::default();
    options.select = Some("/played".parse::<Pointer>().unwrap());
    assert_eq!(lengths(r#"{"hints":["a1","a2"],"played":["h8","i9","j9"]}"#, options), [3]);
}
