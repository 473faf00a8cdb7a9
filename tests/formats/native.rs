//! The native record.

use gomoku::format::{ReadOptions, Reader};
use gomoku::record::{Node, Note};
use gomoku::rules::Color;

use crate::*;

#[test]
fn each_forgiven_spelling_is_the_same_game() {
    for text in [
        "h8 i9 j10",
        "h8i9j10",
        "H8,I9;J10.",
        "\u{feff}1.h8 2.i9 3.j10\r\n",
        "1. h8 i9\r2. j10\r",
        "1. h8 1... i9 2. j10",
        "1) h8 2) i9 3) j10",
        "１．　ｈ８　２．　Ｉ９｛注｝３．ｊ１０",
        "B h8 W i9 black j10",
        "黑H8，白I9、黑棋：J10",
        "Black: h8\nWhite: i9 {good}\nB: j10!",
        "Black: h8, White: i9\nBlack: j10",
        "h8\n\ni9\u{a0}\n\n\tj10 # done",
        "{a comment}\n  rule :  Renju \nh8 i9 j10",
        "Black: h8.\nWhite: i9.\nj10",
        "H8-I9-J10",
        "h8 i9 j10\n-----\n-----\n-----\n-----\n-----\n-----\n-----\n-----",
        "黑1 H8\n白2 I9\n黑3 J10",
        "1\th8\n2\ti9\n3\tj10",
        "0. h8 1. i9 2. j10",
        "```text\nh8 i9 j10\n```",
        "Moves: 1. h8 2. i9 3. j10",
        "=====\nClub night\n=====\nBlack: Aoi\n-----\nh8 i9 j10\n-----\nGame over",
        "h8 i9 j10\nEvent: Club night",
        "Board size = 19\nRule: Renju (RIF)\nh8 i9 j10",
        "# Club games\n---\nh8 i9 j10",
        "---\nh8 i9 j10\n-----\n\n",
    ] {
        let record = one(text);
        assert_eq!((moves(&record).as_str(), codes(&record).as_str()), ("h8 i9 j10", ""), "{text}");
    }
}

#[test]
fn each_mistake_gets_its_code() {
    for (text, expected) in [
        ("h8 i9 jj10", "syntax"),
        ("h8 i 9", "syntax"),
        ("h1 2 i9", "syntax"),
        ("jj10 i9 h8", "syntax"),
        ("1. hh8", "syntax"),
        ("hh8", "syntax"),
        ("h8 (i9", "syntax"),
        ("h8 i9)", "syntax"),
        ("h8 ()", "syntax"),
        ("(h8) i9", "syntax"),
        ("h8 {a} b}", "syntax"),
        ("h8 [note]", "syntax"),
        ("Move 1: Black h8\nResult: black", "maybe-move? no-reason?"),
        ("Move 1: h8 (2s)\nResult: black", "maybe-move? no-reason?"),
        ("Black: h8\nWhite: h9\nBlack: i8\nWhite: 9i", "syntax"),
        ("Black: c12\n\nh8 i9", "maybe-move?"),
        ("Black: c12\nWhite: Bo\n\nh8 i9", ""),
        ("Black: h8\nWhite: i9\nj10 k11", "maybe-move?"),
        ("h8\ni9\n#REF!\nj10", "maybe-move?"),
        ("h8\ni9\njj", "syntax"),
        ("jj\nh8\ni9", "syntax"),
        ("h8\nand then\ni9", "syntax"),
        ("h8 i9 - j10", "syntax"),
        ("Event: Final at table B2\n# compare h9\nh8", ""),
        ("Result: white\nh8 i9 1-0", "result-mismatch"),
        ("Rule: renju or freestyle\nh8", "header"),
        ("Black: h8 (2s)\nh9", "syntax"),
        ("Move 1: Black plays h8\ni9", "maybe-move?"),
        ("Step 1: Black (7, 7)\nh9", "maybe-move?"),
        ("Black H 8\nh9 i9", "syntax"),
        ("Black: h8 i9 j10\nk11", "maybe-move?"),
        ("Student ID: s1234567\nh8\n---\n# The end.\n", ""),
        ("Rules: renju\nh8", "header"),
        ("Rule renju\nh8", "header"),
        ("size = 19\nh8", "header"),
        ("Result: 2-0\nh8", "header"),
        ("Size: 15x19\nh8", "header"),
        ("Format: 2\nh8", "header"),
        ("Black: A\nblack: B\nh8", "header"),
        ("Setup-Black: h8 x\ni9", "header"),
        ("Setup-Black: h8 h8", "occupied"),
        ("1. h8 2. i9 4. j10 5. g9", "move-number"),
        ("1. h8 i9 2. j10 3. g9", "move-number"),
        ("1. h8 i9 2. j10 k11 l12 3. m13", "move-number"),
        ("1. h8 2. i9 3.", "move-number"),
        ("B h8 B i9 W j10", "wrong-color"),
        ("h8 h0 h8 z99999999999", "off-board occupied off-board"),
        ("Event: only", "no-games"),
        ("\n \n", "no-games"),
        ("Club night\nh8", "title?"),
        ("Passing time\nh8", "title?"),
    ] {
        assert_eq!(codes(&one(text)), expected, "{text}");
    }
}

#[test]
fn games_are_parted_by_dashes_and_by_headers_but_not_by_a_trailing_result() {
    let text =
        "h8 i9\n\nj10\nResult: black\nReason: time\nResult: white\nReason: time\ng7\nBlack: A\nf6\n---\ne5";
    assert_eq!(read(text).iter().map(moves).collect::<Vec<_>>(), ["h8 i9 j10", "g7", "f6", "e5"]);
    let results_last = "h8 i9\nResult: black\n# fine\nh7\nResult: white\n";
    assert_eq!(read(results_last).iter().map(moves).collect::<Vec<_>>(), ["h8 i9", "h7"]);
}

#[test]
fn a_comment_may_hold_anything_but_an_open_one_costs_only_its_game() {
    let record = one("h8 {one\n---\nBlack: A\n\\} \\u{7b} \\q} i9");
    let first = record.main_line().next().unwrap();
    assert_eq!(record.notes(first).collect::<Vec<_>>(), [Note::Comment("one\n---\nBlack: A\n} { \\q")]);
    assert_eq!(
        all_codes("h8 {open\n---\ni9 {closed}\n---\nj10 {open\n---\nk11"),
        ["syntax", "", "syntax", ""]
    );
}

#[test]
fn a_player_named_like_a_move_is_escaped() {
    let mut record = one("h8");
    record.set_header("Black", "b2").unwrap();
    assert_eq!(one(canonical(&record)).player(Color::Black), Some("b2"));
}

#[test]
fn a_header_that_looks_like_another_format_does_not_make_it_one() {
    for header in ["White: 12,15", "Event: (;GM[4];B[aa])", "Event: a,x,y"] {
        assert_eq!(moves(&one(format!("{header}\n\n1. h8 [1s]  2. i9 {{fine}}"))), "h8 i9", "{header}");
    }
}

#[test]
fn the_canonical_form() {
    let text = "# on top\nzed: 1\nresult: WHITE\nsize: 15X15\nBlack: 葵 #1\n{Opening words.}\nh8!? i9 ({First} h9 (g9) j10) (pass) j10 [time=1.50] [k=a\\]b] # why\ng7";
    insta::assert_snapshot!(canonical(&one(text)), @r"
    # on top
    Black: 葵 #1
    Size: 15
    Result: white
    zed: 1

    {Opening words.}
    1. h8!?  2. i9
      (2. h9 {First}  3. j10)
      (2. g9)
      (2. pass)
    3. j10 [1.5s] [k=a\]b] # why
    4. g7
    ");
    assert_eq!(one(text).notes(Node::ROOT).count(), 2);
}

#[test]
fn places_count_characters_also_far_into_a_file() {
    let text = format!("{}{{葵}} h8 ｊｊ\n", "h8 i9\n---\n".repeat(40_000));
    let mut reader = Reader::new(text.as_bytes(), "", ReadOptions::default());
    let last = reader.by_ref().nth(40_000).unwrap().unwrap();
    assert_eq!(reader.locate(&last.diagnostics()[0]), Some((80_001, 8)));
}

#[test]
fn lines_are_told_from_one_game() {
    assert_eq!(all_codes("h8i9j10\nh8h9h10\n"), ["", ""]);
    assert_eq!(all_codes("h8i9j10\ng7f6e5\n"), ["ambiguous?", ""]);
    assert_eq!(all_codes("white h8 i9 j10\ndraw h8 i9 jj\nunknown h8 pass i9"), ["", "syntax", ""]);
    assert_eq!(all_codes("h8 i9 j10\ng7 f6 e5\n"), [""]);
    assert_eq!(all_codes("black h8\nwhite i9\n"), [""]);
}

#[test]
fn a_comment_may_begin_like_a_header() {
    for text in
        ["{Rule renju\nwas agreed.} h8 i9", "{ule: renju\nx} h8 i9", "h8 i9\n({Size 19\nsuits it.} a1)"]
    {
        assert_eq!((moves(&one(text)), codes(&one(text))), ("h8 i9".into(), String::new()), "{text}");
    }
}

#[test]
fn a_stray_character_does_not_hide_moves_in_a_header() {
    for listed in ["h8 i9.", "h8 i9 j10!", "h8 i9 j1O g7 g8", "h8-i9-j10", "1. h8 -> 2. i9 -> 3. j10"] {
        assert_eq!(
            codes(&one(format!("Played: {listed}\nResult: white\nReason: time"))),
            "maybe-move?",
            "{listed}"
        );
        let mut record = one("h8");
        record.set_header("Moves", listed).unwrap();
        assert_eq!(one(canonical(&record)).header("Moves").as_deref(), Some(listed));
    }
    assert_eq!(codes(&one("Note: h8 i9 j10 is an opening that we like\nOpening: D4 Kagetsu\nh8")), "");
}

#[test]
fn dashes_after_a_colour_are_a_pass_among_moves_and_a_name_among_headers() {
    assert_eq!(moves(&one("Black: h8\nWhite: --\nBlack: i9\n")), "h8 pass i9");
    assert_eq!(moves(&one("Black: Aoi\nWhite: --\nh8 i9\n")), "h8 i9");
}

#[test]
fn a_record_may_quote_any_other_format() {
    let quotes = [
        "[label=game,move]".to_owned(),
        "X-Columns: a\nColumns: n,x,y".into(),
        "{\n7,7\n8,8\n9,9\n6,6\n}".into(),
        "{\n0,0, -1,1, 2,2\n0,0, -1,2, 2,3\n0,0, -1,3, 2,4\n0,0, 1,3, 2,4\n}".into(),
        format!("{{\n{}}}", "..X.O\n".repeat(5)),
    ];
    for quote in quotes {
        for (before, after, played) in [("", "1. h8  2. i9 {fine}", "h8 i9"), ("Setup-Black: h8\n", "", "")] {
            let record = one(format!("{before}{quote}\n{after}\n"));
            assert_eq!((moves(&record), codes(&record)), (played.into(), String::new()), "{quote}");
            assert_eq!(canonical(&one(canonical(&record))), canonical(&record));
        }
    }
}

#[test]
fn a_comment_that_swallows_moves_is_pointed_out() {
    for text in ["1. h8 {good 2. i9 3. j10! {bad}", "h8 {good\ni9j10{bad} g7", "h8 ｛好 i9 ｛坏｝"] {
        assert_eq!(codes(&one(text)), "ambiguous?", "{text}");
        assert_eq!(codes(&one(canonical(&one(text)))), "", "{text}");
    }
    for text in ["h8 {a {brace} i9", "h8 {i9 is better} j10 {fine}", "h8 {i9 \\u{7b}} j10"] {
        assert_eq!(codes(&one(text)), "", "{text}");
    }
}

#[test]
fn a_record_may_start_as_other_files_do() {
    let mustard = format!("#{}mustard", " ".repeat(255));
    let headers = ["GIF89a: no", "SQLite format: 3", "Piskvorky 15x15: club", &mustard];
    for start in headers.into_iter().chain([r#"{\u{22}a": 1}"#, r"{ \u{5b}C5][Aoi]}"]) {
        let record = one(format!("{start}\n1. h8  2. i9\n"));
        let back = one(canonical(&record));
        assert_eq!((moves(&back), codes(&back)), ("h8 i9".into(), String::new()), "{start}");
        assert_eq!(canonical(&back), canonical(&record));
    }
}

#[test]
fn the_digits_of_an_escape_make_no_move_of_a_header() {
    for (name, value) in [("Move1", "@\0"), ("Turn 2", "late\u{1b}"), ("Step 3", "slow ")] {
        let mut record = one("h8 i9");
        record.set_header(name, value).unwrap();
        let back = one(canonical(&record));
        assert_eq!((back.header(name).as_deref(), codes(&back).as_str()), (Some(value), ""));
    }
}

#[test]
fn a_result_and_a_rule_may_be_given_in_words() {
    let five = "h8 h9 i8 i9 j8 j9 k8 k9 l8";
    for text in [
        "Result: White wins\n@",
        "Winner: white\n@",
        "@\n胜者：白方",
        "@ 0-1",
        "@\nWhite wins!",
        "@\n백 승리",
        "@\n黒負け",
    ] {
        let record = one(text.replace('@', five));
        assert_eq!(
            (record.header("Result").as_deref(), codes(&record).as_str()),
            (Some("white"), "result-mismatch"),
            "{text}"
        );
    }
    for (header, rule) in [
        ("规则：无禁手", "freestyle"),
        ("ルール: 連珠", "renju"),
        ("규칙: 렌주룰", "renju"),
        ("Rule: Standard gomoku", "standard"),
    ] {
        assert_eq!(one(format!("{header}\nh8")).header("Rule").as_deref(), Some(rule), "{header}");
    }
    assert_eq!(one(format!("Expected winner: white\nBoard: 7\n{five}")).headers().count(), 2);
}
