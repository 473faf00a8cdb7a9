//! Programs' logs, which are read by their shape.

use gomoku::format::{Format, ReadOptions, Reader};
use gomoku::record::Code;
use gomoku::rules::{Color, Outcome, Rule};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::property::for_all;
use crate::*;

/// Whether a file fails both `--strict` and grading.
pub fn is_stopped(text: &str) -> bool {
    read(text).iter().map(judge).any(|verdict| {
        !verdict.is_valid() || verdict.diagnostics().iter().any(|found| found.code == Code::MaybeMove)
    })
}

#[test]
fn a_point_with_a_garbled_number_beside_a_time_is_stopped() {
    for (line, damaged) in
        [("(X, Y) 10:31:0T", "(x, 4) 10:31:45"), ("X-Y 10:31:0T", "5-x 10:31:45"), ("LR 25T", "Hl 684")]
    {
        let log = five([line; 2], "\n");
        let unfinished = log.rsplit_once('\n').unwrap().0;
        assert!(!is_stopped(unfinished) && is_stopped(&format!("{unfinished}\n{damaged}")), "{damaged}");
    }
}

#[test]
fn a_short_name_or_a_time_above_the_moves_is_no_garbled_move() {
    for (top, lines) in [
        ("Player 1: Bo\nPlayer 2: AI", ["Player 1: LR", "Player 2: LR"]),
        ("Player 1: Li\nPlayer 2: Wu", ["Player 1: LR 25T", "Player 2: LR 25T"]),
        ("10:31:00", ["LR 10:31:0T"; 2]),
        ("# 2", ["X Y"; 2]),
    ] {
        assert!(!is_stopped(&format!("{top}\n{}", five(lines, "\n"))), "{top}");
    }
}

/// Black wins at the last of these.
pub const WIN: [(usize, usize); 9] = [(7, 7), (8, 8), (6, 7), (8, 6), (5, 7), (9, 9), (8, 7), (0, 3), (4, 7)];

/// The text of each move. `N` is its number and `P` its player, from `players`.
fn win_as(template: &str, players: [&str; 2]) -> String {
    let line = |(index, (x, y)): (usize, (usize, usize))| {
        let line = template.replace('N', &(index + 1).to_string()).replace('X', &x.to_string());
        line.replace('Y', &y.to_string()).replace('P', players[index % 2])
    };
    WIN.into_iter().enumerate().map(line).collect()
}

#[test]
fn more_shapes_of_one_game() {
    let colors = ["black", "white"];
    let objects = win_as(r#"{"x": X, "y": Y},"#, colors);
    let json = format!(r#"{{"moves": [{}]}}"#, objects.trim_end_matches(','));
    for text in [
        win_as("P\nX\nY\n", ["B", "W"]),
        format!("size: 15\nmoves:\n{}winner: black\n", win_as("  - player: P\n    x: X\n    y: Y\n", colors)),
        win_as("P's turn\nEnter row: Y\nEnter column: X\n", colors),
        win_as("\x1b[1;31mP\x1b[0m plays (X, Y)\n", colors),
        win_as("PX,Y\n", ["", "TURN "]),
        format!("```json\n{json}\n```\n"),
        format!("// saved game\n{json}"),
        format!("{{'size': 15, 'over': 1, 'moves': [{}]}}", win_as("{'x': X, 'y': Y}, ", colors)),
        format!(r#"{{"events": [{{"type": "start"}}, {objects} {{"type": "end"}}]}}"#),
        format!(r#"{{"stones": {{{}}}}}"#, win_as(r#""X,Y": "P","#, colors).trim_end_matches(',')),
        win_as("P (np.int64(X), np.int64(Y))\n", colors),
        win_as("P (X,Y)\n", colors).replacen("black", "BLACK", 2),
        format!("id,game_id,color,x,y\n{}", win_as("10N,3,P,X,Y\n", colors)),
        format!("<?xml version='1.0'?>\n<game>\n{}</game>\n", win_as("<move by='P' x='X' y='Y'/>\n", colors)),
        "20191204 ai_demo_2 112 128 111 98 110 144 113 45 109\n".into(),
    ] {
        let record = one(&text);
        assert_eq!((&*moves(&record), &*codes(&record)), ("h8 i7 g8 i9 f8 j6 i8 a12 e8", ""), "{text}");
    }
}

#[test]
fn colours_are_dropped_where_two_chunks_meet() {
    let game = win_as("\x1b[1;31mN. P\x1b[0m \x1b[4m(X, Y)\x1b[0m\n", ["black", "white"]);
    assert_eq!(all_codes(game.repeat(1200)), [""; 1200]);
}

#[test]
fn what_is_left_of_a_damaged_line_is_stopped() {
    for (template, players, whole, damaged) in [
        ("P(X, Y)\n", ["黑棋", "白棋"], "黑棋(4, 7)", "黑"),
        ("P: (X, Y)\n", ["player 1", "player 2"], "player 1: (7, 7)", "play"),
        ("P: <X, Y>\n", ["Black", "White"], "Black: <4, 7>", "Black:l<4, 7>"),
        ("P X,Y score=N\n", ["Black", "White"], "8,6 score=4", "8,1"),
        ("P X,Y\n", ["Black", "White"], "8,6", "8,1;"),
        ("P X,Y\n", ["Black", "White"], "8,6", "8,1.0"),
        ("X Y\n", ["", ""], "8 6", ";1 6"),
        ("P plays X Y\n", ["player 1", "computer"], "1 plays 4 7", "1 plays 8"),
        ("row Y, col X (N.5s)\n", ["", ""], "row 7, col 4", "zz"),
    ] {
        let log = win_as(template, players);
        assert!(!is_stopped(&log) && is_stopped(&log.replace(whole, damaged)), "{damaged}");
    }
    assert!(is_stopped("0 3 W\n4 7 B\n5 7 B\n6 7 W\n7 7 B\n8 6 W\n8 7 B\n8 8 W\n"));
    for text in [
        "Black: A1\nWhite: B2\n",
        "7,7\n8,8\n6,7\n0,3\n4,\n",
        "1 B,H8\n#2 W,H9\n#3 B,G7\n",
        "game,turn,x,y\n1,2,8,8\n1,3,6,7\n1,4,0,3\n1,5,9,9\n",
        "id,game,color,x,y\n42,1,white,8,8\n43,1,black,6,7\n44,1,white,0,3\n45,1,black,9,9\n",
        "game,turn,x,y\n1,1,7,7\n1,2,8,8\n1,3,0,3\n2,2,6,7\n2,3,0,3\n2,4,9,9\n",
        "turn,x,y\n1,7,7\n2,8,8\n4,6,7\n3,0,3\n5,9,9\n6,5,2\n7,1,8\n",
        "H8\nI9\nNone\n",
        "[7][7]\n[8][8]\n[6][7]\n[4\n[0][3]\n",
        "Black: H8\nWhite: I9\nBlack: G7\nBl\n",
        "15\n7 7\n8 8\n6 7\n3\n0 3\n9 9\n5 5\n",
        "wait\nx: 112\nwait\no: 113\nwait\nx: 97\nwait\no: 98\nwait\nthen row 8, col 8\n",
    ] {
        assert!(is_stopped(text), "{text}");
    }
}

#[test]
fn a_move_number_is_no_part_of_a_point() {
    let log =
        "第1手 7 7 depth 7\n第2手 6 7 depth 6\n第3手 7 6 depth 9\n第4手 6 8 depth 9\n第5手 6 6 depth 0\n";
    assert_eq!(moves(&one(log)), "h8 g8 h9 g7 g9");
}

#[test]
fn stones_in_the_order_of_the_board_are_a_position() {
    let stones = "W (0,3)\nB (4,7)\nB (5,7)\nB (6,7)\nB (7,7)\nW (8,6)\nB (8,7)\nW (8,8)\nW (9,9)\n";
    let record = one(stones);
    assert_eq!((&*moves(&record), judge(&record).outcome()), ("", Some(Outcome::Win(Color::Black))));
    assert!(is_stopped(&stones.replace("W (0,3)", "B (0,3)")));
    // A game may be in that order too, and is no position for losing a move.
    assert!(is_stopped("B (0,0)\nW (0,1)\nB (1,0)\nB (2,0)\nW (2,1)\nB (3,0)\nW (3,1)\n"));
}

#[test]
fn a_printed_board_shows_how_rows_count_and_that_no_move_is_hidden() {
    let board = "X......\n.O.....\n.X.....\n...O...\n.......\n.......\n.......\n";
    let record = one(format!("score\n5 5\n1. Black A0\n2. White B1\n3. Black B2\n4. White D3\n{board}"));
    assert_eq!((&*moves(&record), &*codes(&record)), ("a1 b2 b3 d4", ""));
}

/// The board after so many moves of `WIN`, as a JSON array with a row on each line.
fn board_after(moves: usize) -> String {
    let mut rows = [[0; 15]; 15];
    for (index, &(x, y)) in WIN[..moves].iter().enumerate() {
        rows[y][x] = 1 + index % 2;
    }
    format!("{rows:?}").replace("], ", "],\n")
}

/// The text of each move, with `B` as the board before it or after it, and `C` as its cell.
fn with_boards(template: &str, is_before: bool) -> String {
    let text = |(index, (x, y)): (usize, (usize, usize))| {
        let text = template.replace('X', &x.to_string()).replace('Y', &y.to_string());
        text.replace('C', &(15 * y + x).to_string())
            .replace('B', &board_after(index + usize::from(!is_before)))
    };
    WIN.into_iter().enumerate().map(text).collect()
}

#[test]
fn the_last_move_is_not_lost_where_each_board_comes_before_its_move() {
    let as_json = |element, is_before| format!("[{}]", with_boards(element, is_before).trim_end_matches(','));
    for element in [r#"{"state": B, "action": C},"#, r#"{"x": X, "y": Y, "board": B},"#] {
        for is_before in [true, false] {
            let record = one(as_json(element, is_before));
            assert_eq!(
                (&*moves(&record), &*codes(&record)),
                ("h8 i7 g8 i9 f8 j6 i8 a12 e8", ""),
                "{element}"
            );
        }
    }
    let unnamed = r#"{"input": B, "label": C},"#;
    assert!(!judge(&one(as_json(unnamed, true))).is_valid());
    assert_eq!(codes(&one(as_json(unnamed, false))), "");
    for lines in ["B\naction: C\n", "B\nrow? Y\ncolumn? X\n"] {
        assert!(!judge(&one(with_boards(lines, true))).is_valid(), "{lines}");
        assert_eq!(
            judge(&one(with_boards(lines, false))).outcome(),
            Some(Outcome::Win(Color::Black)),
            "{lines}"
        );
    }
}

#[test]
fn a_list_for_each_player_is_not_played_as_it_stands() {
    let [first, second] =
        [0, 1].map(|start| Vec::from_iter(WIN.iter().skip(start).step_by(2).map(|&(x, y)| [x, y])));
    let list = |points: &[[usize; 2]]| String::from_iter(points.iter().map(|[x, y]| format!("({x},{y}) ")));
    let lines = |[one, other]: [&str; 2]| format!("{one}{}\n{other}{}\n", list(&first), list(&second));
    for text in [
        lines(["X: ", "O: "]),
        format!(r#"{{"X": {first:?}, "O": {second:?}}}"#),
        format!(r#"{{"p1_moves": {first:?}, "p2_moves": {second:?}}}"#),
        format!(r#"{{"whiteMoves": {second:?}, "blackMoves": {first:?}}}"#),
        format!(r#"{{"players": [{{"moves": {first:?}}}, {{"moves": {second:?}}}]}}"#),
        format!(r#"{{"players": [{{"color": "white", "moves": {second:?}}}, {{"moves": {first:?}}}]}}"#),
    ] {
        assert_eq!(moves(&one(&text)), "h8 i7 g8 i9 f8 j6 i8 a12 e8", "{text}");
    }
    assert!(is_stopped(&lines(["Aoi: ", "Bo: "])) && is_stopped(&lines(["", ""])));
    assert!(is_stopped(&lines(["5\n", "4\n"]).replace(") (", ")\n(")));
    // Without a five, it is one game on two lines.
    assert!(!is_stopped(&lines(["", ""]).replace("(4,7)", "(4,1)")));
}

#[test]
fn what_would_change_the_game_is_not_passed_over() {
    let mut unfinished = win_as("P (X,Y)\n", ["Black", "White"]);
    unfinished.truncate(unfinished.rfind("Black").unwrap());
    assert!(!is_stopped(&unfinished) && !is_stopped(&format!("n_in_row: 5\n{unfinished}")));
    for text in [
        format!("n_in_row: 4\n{unfinished}"),
        unfinished.replace("Black", "AI plays").replace("White", "AI plays"),
        "row: 1\ncol: 2\nBo (7,7)\nrow: 3\ncol: 4\nBo (0,3)\nrow: 9\ncol: 5\nBo (8,1)\nrow: 2\ncol: 6\nBo (4,4)\n".into(),
        "1. (7,7)  5. (5,7)\n2. (8,8)  6. (9,9)\n3. (6,7)  7. (8,7)\n4. (8,6)  8. (0,3)\n".into(),
        r#"{"size": 15, "moves": [112, 128, 111, 98, 110, 144], "last_move": 113}"#.into(),
        r#"{"moves": [[8, 8], [6, 7], [0, 3], [9, 9]], "center": [7, 7]}"#.into(),
        r#"{"moves": [[7, 7], [8, 8], [6, 7], [0, 3], [9, 9]], "currentStep": 4}"#.into(),
        "Your cell: 112\nBo (8,8)\nYour cell: 96\nBo (0,3)\nYour cell: 130\nBo (9,1)\nYour cell: 47\nBo (4,4)\n".into(),
        "Bo (8,8)\nAoi chose 112 today\nBo (0,3)\nAoi chose 96 today\nBo (9,1)\nAoi chose 130 today\nBo (4,4)\n".into(),
    ] {
        assert!(is_stopped(&text), "{text}");
    }
}

#[test]
fn a_coordinate_that_counts_by_chance_is_no_second_counter() {
    assert!(is_stopped("1) 7-7 1\n2) 8-7 2\n3) 9-7 0\n4) 7-8 9\n5) 8-8 5\n6) 9-9 1\n7) 8-6 8\n8) 9-6 4\n"));
}

#[test]
fn of_two_numbers_that_may_be_the_cell_only_a_label_chooses() {
    let log = |label: &str| {
        let turns = [(64, 112), (175, 98), (46, 113), (95, 99), (60, 127), (156, 97)].into_iter().enumerate();
        let line = |(index, (other, cell))| {
            format!("{} effort {other} {label} {cell}\n", ["Black", "White"][index % 2_usize])
        };
        format!("Size: 15\n{}", String::from_iter(turns.map(line)))
    };
    assert!(codes(&one(log("then"))).split(' ').any(|code| code == "ambiguous"));
    for label in ["position", "action"] {
        let record = one(log(label));
        assert_eq!((&*moves(&record), &*codes(&record)), ("h8 i9 i8 j9 h7 h9", ""));
    }
}

#[test]
fn a_label_means_the_same_in_any_letter_case() {
    let log = win_as("P row Y, col X\n", ["흑", "백"]);
    assert_eq!(moves(&one(log.replacen("row", "rOw", 1))), moves(&one(log)));
}

#[test]
fn a_score_sheet_may_name_its_columns() {
    let record = one("Move\tBlack\tWhite\n1\tH8\tI8\n2\tG7\tJ9\n3\tF6\n");
    assert_eq!((&*moves(&record), &*codes(&record)), ("h8 i8 g7 j9 f6", "title?"));
}

#[test]
fn a_label_that_may_have_been_a_move_is_no_player_after_converting() {
    let written = canonical(&one("Black: Aoi\nWhit e: h9\nh8\n"));
    assert_eq!(canonical(&one(&written)), written);
}

#[test]
fn many_comments_do_not_hide_the_moves_below_them() {
    let comments = String::from_iter((0..600).map(|index| format!("{{{}}}\n", index * 37 % 200)));
    assert_eq!(moves(&one(comments + "1. b15\n")), "b15");
}

#[test]
fn a_point_may_be_given_twice_in_one_notation() {
    let element =
        |(column, row)| format!(r#"{{"column": "{column}", "row": {row}, "point": "{column}{row}"}}"#);
    let json = format!("[{}]", [('H', 8), ('H', 9), ('J', 7), ('C', 11), ('K', 2)].map(element).join(","));
    assert_eq!((&*moves(&one(&json)), &*codes(&one(&json))), ("h8 h9 j7 c11 k2", ""));
    assert!(is_stopped(&json.replace("J7", "J6")));
    assert!(is_stopped("move,answer\nd4,d4\ne6,e6\n"));
}

#[test]
fn a_row_beyond_every_board_is_not_taken_for_a_cell() {
    let element = |(turn, row, column)| format!(r#"{{"turn": {turn}, "row": {row}, "col": {column}}}"#);
    let elements = [(1, 24, 40), (2, 31, 33), (3, 28, 35), (4, 40, 29), (5, 36, 38)].map(element);
    let record = one(format!(r#"{{"moves": [{}]}}"#, elements.join(",")));
    assert!(judge(&record).diagnostics().iter().any(|found| found.code == Code::OffBoard));
}

#[test]
fn a_line_of_json_for_each_board_is_one_game() {
    for element in [r#"{"board": B}@"#, r#"{"x": X, "y": Y, "board": B}@"#] {
        let game = with_boards(element, false).replace('\n', "").replace('@', "\n");
        let games = read(game.repeat(2));
        assert_eq!(Vec::from_iter(games.iter().map(moves)), ["h8 i7 g8 i9 f8 j6 i8 a12 e8"; 2], "{element}");
        assert_eq!(all_codes(game.repeat(2)), [""; 2], "{element}");
    }
}

#[test]
fn json_may_have_the_scores_that_python_writes() {
    for (score, gap) in [("Infinity", " "), ("-Infinity", "\n"), ("NaN", "\n")] {
        let list = win_as(&format!(r#"{{"x": X,{gap}"y": Y,{gap}"score": 0.N}},{gap}"#), ["", ""]);
        let list = list.trim_end().trim_end_matches(',');
        let game = format!(r#"{{"moves": [{list}]}}"#).replace("0.9", score);
        let record = one(&game);
        assert_eq!((&*moves(&record), &*codes(&record)), ("h8 i7 g8 i9 f8 j6 i8 a12 e8", ""), "{game}");
        assert!(is_stopped(&game.replace(r#""x": 4"#, &format!(r#""x": {score}"#))), "{game}");
    }
}

#[test]
fn long_json_is_read_wherever_its_sample_ends() {
    let list = win_as("[X, Y],", ["", ""]);
    let list = list.trim_end_matches(',');
    let two_scores = "-Infinity,-1.5e+07,";
    let scores = two_scores.repeat(20_000);
    for padding in 0..two_scores.len() {
        let game = format!(r#"{{{}"moves": [{list}], "scores": [{scores}NaN]}}"#, " ".repeat(padding));
        assert_eq!(moves(&one(game)), "h8 i7 g8 i9 f8 j6 i8 a12 e8", "{padding}");
    }
}

#[test]
fn one_players_moves_are_not_played_as_both_players() {
    for name in ["AI", "You"] {
        assert!(is_stopped(&win_as("P played (X, Y)\n", [name; 2]).replace("(4, 7)", "(0, 0)")), "{name}");
    }
}

#[test]
fn a_stack_of_boards_has_its_last_move_on_top() {
    for element in ["B@", r#"{"board": B}@"#, r#"{"x": X, "y": Y, "board": "B"}@"#] {
        let stack =
            Vec::from_iter(with_boards(element, false).replace('\n', "").rsplit('@').skip(1)).join(",");
        let record = one(format!(r#"{{"history": [{stack}]}}"#));
        assert_eq!((&*moves(&record), &*codes(&record)), ("h8 i7 g8 i9 f8 j6 i8 a12 e8", ""), "{element}");
    }
}

#[test]
fn the_five_that_won_is_no_game_of_its_own() {
    let game = win_as("(X, Y) ", ["", ""]);
    let five = "(4, 7) (5, 7) (6, 7) (7, 7) (8, 7)";
    let two_games = |text: String| text.replace("7)", "2)") + &text;
    assert_eq!(all_codes(two_games(format!("Moves: {game}\nWinning line: {five}\n"))), [""; 2]);
    assert!(is_stopped(&two_games(format!("{game}\n{five}\n"))));
}

#[test]
fn a_long_log_is_read_as_a_short_one_is() {
    for game in [
        win_as("rY cX\n", ["", ""]).replace(" c", "c"),
        win_as("rYcX P\n", ["alg1", "alg2"]),
        five(["Your move\nLR"; 2], "\n") + "\n",
    ] {
        for count in [1, 300] {
            let games = read(format!("size=15\n{game}\n").repeat(count));
            let winners = Vec::from_iter(games.iter().map(|game| judge(game).outcome()));
            assert_eq!(winners, vec![Some(Outcome::Win(Color::Black)); count], "{game}");
        }
    }
}

#[test]
fn a_game_may_start_with_a_pass() {
    let record = one("Aoi pass\nBo (7,7)\nAoi (8,8)\nBo (0,7)\nAoi (9,9)\nBo (5,7)\n");
    assert_eq!((&*moves(&record), &*codes(&record)), ("pass h8 i7 a8 j6 f8", ""));
}

#[test]
fn a_width_and_a_height_give_the_size() {
    let record = one(format!("width: 20\nheight: 17\n{}", win_as("P (X, Y)\n", ["Black", "White"])));
    assert_eq!((record.size().lines(), &*codes(&record)), (20, ""));
}

#[test]
fn every_remark_in_a_log_is_kept() {
    let record = one("15 15\n# size\n7 7 # centre\n# as usual\n# 2\n8 8\n0 3\n-1 -1 # end\n");
    assert_eq!(
        canonical(&record),
        "Size: 15\n\n{15 15}\n# size\n1. h8 # centre\n# as usual\n# 2\n2. i7  3. a12  4. pass # end\n"
    );
}

fn format_and_verdict(text: &str) -> (Option<Format>, Vec<String>) {
    let mut reader = Reader::new(text.as_bytes(), "", ReadOptions::default());
    let games = reader
        .by_ref()
        .map(Result::unwrap)
        .map(|game| format!("{} {:?} {}", moves(&game), judge(&game).outcome(), codes(&game)))
        .collect();
    (reader.format(), games)
}

#[test]
fn a_comment_changes_neither_the_format_nor_the_verdict() {
    // A comment may go at each `|`.
    let records = [
        "|h8 |i9|",
        "|h8i9j10|",
        "|Black: Aoi\n|Rule: renju\n\n|1. h8 |2. i9|\n|3. j10|\n|Result: white\nReason: time\n|",
        "|Black: h8 |\n|White: i9 |\n|Black: j10\n|",
        "|Club night\n|h8|\n|i9|\n|j10|\n",
        "|Setup-Black: h8\n|",
        "|Result: black\nReason: forfeit\n|",
        "|1. h8 h9 |2. i8 i9 3. j8 j9 4. k8 k9 5. l8 |1-0 |\n---\n|h8|",
    ];
    let own = samples().into_iter().filter_map(|(.., bytes)| String::from_utf8(bytes).ok());
    let others = [
        "7,7,100\n8,6,200",
        "x,y\n7,7",
        "\"a\": 1",
        "\"moves\": [1, 2, 3, 4]",
        "[C5][a][b]",
        "h8i9j10\ng7f6e5",
        "White: 9i",
    ];
    let quotes: Vec<String> =
        own.chain(others.map(String::from)).map(|text| text.replace(['{', '}', '\\'], "")).collect();
    for_all(
        1500,
        (select(records.to_vec()), any::<Index>(), select(quotes), select(vec!["", "\n"])),
        |(record, place, quote, edge)| {
            let places: Vec<usize> = record.match_indices('|').map(|(at, _)| at).collect();
            let (before, after) = record.split_at(*place.get(&places));
            let end = if before.is_empty() || before.ends_with('\n') { "\n" } else { "" };
            let commented =
                format!("{}{{{edge}{quote}{edge}}}{end}{}", before.replace('|', ""), after.replace('|', ""));
            let plain = format_and_verdict(&record.replace('|', ""));
            assert_eq!(
                (plain.0, format_and_verdict(&commented)),
                (Some(Format::NATIVE), plain),
                "{commented}"
            );
        },
    );
}

#[test]
fn other_shapes_and_json() {
    for text in [
        "1. (7,7) (8,6)\n2. (0,14)",
        "7,7,-1\n8,6,1\n0,14,-1",
        "112,98,210",
        "3\n7\t7\n8\t6\n0\t14",
        "15 15\n7 7\n8 6\n0 14",
        "| 1 | Black | H8 |\n|---|---|---|\n| 2 | White | I9 |\n| 3 | Black | A1 |",
        "H8 - I9 - A1",
        "15 15 5\n7 7 1\n8 6 2\n0 14 1",
        "sep=;\n1;7;7\n2;8;6\n3;0;14",
        "Black: R2D2\nWhite: C3PO\nBlack (7,7)\nWhite (8,6)\nBlack (0,14)",
        "7.000e+00 7.000e+00\n8.000e+00 6.000e+00\n0.000e+00 1.400e+01",
        r#"{"record": {"1": [7, 7], "2": [8, 6], "10": [0, 14]}}"#,
        r#"[["\u9ed1", 7, 7], ["\u767d", 8, 6], ["\u9ed1", 0, 14]]"#,
        "Your turn\nYou: 7 7\nYour turn\nComputer: 8 6\nYour turn\nYou: 0 14",
        "{'x': 7, 'y': 7}\n{'x': 8, 'y': 6}\n{'x': 0, 'y': 14}",
        "{\"x\": 7, \"y\": 7}\n{\"x\": 8, \"y\": 6}\n{\"x\": 0, \"y\": 14}",
        r#"{"moves": ["H8", "I9", "A1"]}"#,
        r#"{"moves": "h8 i9 a1"}"#,
        r#"{"game": {"size": 15, "steps": [[7, 7, 1], [8, 6, 2], [0, 14, 1]]}}"#,
        r#"[{"row": 7, "player": "black", "col": 7}, {"row": 6, "player": "white", "col": 8}, {"row": 14, "player": "black", "col": 0}]"#,
        r#"{"requests": [{"x": 7, "y": 7}, {"x": 0, "y": 14}], "responses": [{"x": 8, "y": 6}]}"#,
        r#"{"black": [[7, 7], [0, 14]], "white": [[8, 6]]}"#,
        "[\n  [\n    7,\n    7\n  ],\n  [\n    8,\n    6\n  ],\n  [\n    0,\n    14\n  ]\n]",
    ] {
        let record = one(text);
        assert_eq!((moves(&record).as_str(), codes(&record).as_str()), ("h8 i9 a1", ""), "{text}");
    }
}

/// Black's five along row 8, from a line for each move in which `N`, `X`, `Y`, `L`, `R` and `T` stand for its number, point and time.
fn five(lines: [&str; 2], between: &str) -> String {
    let line = |index: usize| {
        let (x, y) = (7 + index / 2, 7 - index % 2);
        let fields = [('N', index + 1), ('X', x), ('Y', y), ('R', 15 - y), ('T', index * index * 7 % 10)];
        let line = lines[index % 2].replace('L', &char::from(b'A' + x as u8).to_string());
        fields.iter().fold(line, |line, (name, value)| line.replace(*name, &value.to_string()))
    };
    (0..9).map(line).collect::<Vec<_>>().join(between)
}

#[test]
fn numbers_in_names_and_bare_times_are_no_part_of_the_point() {
    for (lines, between) in [
        (["Zug N - Player 1 plays X Y", "Zug N - Computer plays X Y"], "\n"),
        (["Player 1: xX yY", "Computer: xX yY"], "\n"),
        (["N, Spalte X Zeile Y"; 2], "\n"),
    ] {
        let text = five(lines, between);
        assert_eq!(moves(&one(&text)), "h8 h9 i8 i9 j8 j9 k8 k9 l8", "{text}");
        assert!(!is_stopped(&text), "{text}");
    }
    let signs = "1 X | (H,8)\n2 O | (G,8)\n3 X | (G,9)\n4 O | (H,7)\n5 X | (H,9)\n6 O | (I,9)";
    assert_eq!(moves(&one(signs)), "h8 g8 g9 h7 h9 i9");
}

#[test]
fn damage_that_leaves_the_shape_of_a_move_is_stopped() {
    for (lines, between, whole, damaged) in [
        (
            ["N수 Black: row=Y, col=X", "N수 White: row=Y, col=X"],
            " | ",
            "3수 Black: row=7, col=8",
            "3수 Black: row=7, col=",
        ),
        (["Ход N: X/Y"; 2], "; ", "1: 7/7", "1: ??"),
        (["LR | Чёрные 922ms", "LR | Белые 80ms"], "\n", "L8", "L"),
        (["N手目 Black落子于X, Y Ts", "N手目 White落子于X, Y Ts"], "\n", "于7, 7", "于7, "),
        (["[N] Player 1 X Y", "[N] Computer X Y"], "\n", "1 10 7", "1 ??"),
        (["N) Player 1 (X,Y) 1.5s", "N) Computer (X,Y) 2.5s"], "\n", "11,7", "11,x"),
        (["N. Чёрные: RL Tms", "N. Белые: RL Tms"], "\n", "8I", "I"),
        (["[10:30:0N] Player 1 | [X][Y]", "[10:30:0N] Computer | [X][Y]"], "\n", "[7][7]", "[7][x]"),
        (["[info] RL 玩家 score=T", "[info] RL 电脑 score=T"], "\n", "8H", "xH"),
        (["LR,Schwarz [10:30:0N]", "LR,Weiß [10:30:0N]"], "\n", "L8", "xx"),
    ] {
        let text = format!("{}\n", five(lines, between));
        assert!(!is_stopped(&text), "{text}");
        assert!(is_stopped(&text.replacen(whole, damaged, 1)), "{damaged} in {text}");
    }
}

#[test]
fn no_move_ends_inside_a_decimal() {
    let moves =
        "0_0 1.513  1_0 7.538  0_1 1.537  1_1 0.081  0_ 4.875  1_2 7.915  0_3 3.171  1_3 0.393  0_4 7.074";
    assert!(is_stopped(&format!("棋盘大小：15x15\n{moves}\nWinner: Black\n")));
}

#[test]
fn the_escapes_of_a_header_are_no_moves() {
    let value = r"e \u{0}\u{1}\u{0}\u{0}\u{0}\u{0}\u{0}\u{0}\u{5}\u{0}\u{0}\u{0}\u{0}\u{0}\u{0}\u{8}size: 7";
    let record = one(format!("Result: unfinished\nulR: {value}\n"));
    assert!(record.move_count() == 0 && judge(&record).is_valid(), "{record:?}");
}

#[test]
fn games_in_one_log_stay_apart() {
    let game = "1. Aoi 7 7\n2. Bo 7 8\n3. Aoi 8 8\n4. Bo 6 6\n5. Aoi 9 9\n6. Bo 5 7\n";
    let json = r#"{"moves": [[7, 7], [7, 8], [8, 8], [6, 6], [9, 9], [5, 7]]}"#;
    for text in [
        format!("Game 1\n{game}\nGame 2\n{game}"),
        format!("{game}---\n{game}"),
        format!("{json}\n{json}"),
        format!("{{\"games\": [{json}, {json}]}}"),
    ] {
        assert_eq!(read(&text).iter().map(moves).collect::<Vec<_>>(), ["h8 h7 i7 g9 j6 f8"; 2], "{text}");
    }
}

#[test]
fn a_damaged_last_move_stays_with_its_game() {
    assert_eq!(all_codes("7,7\n7,8\n8,x\n---\n7,7\n6,6"), ["syntax", ""]);
}

#[test]
fn a_first_move_is_no_size_on_another_board() {
    assert_eq!(moves(&one("Size: 20\n15 2\n0 0\n1 1")), "p18 a20 b19");
}

#[test]
fn the_lines_round_the_moves_state_facts() {
    let five = "1 7 7\n2 0 0\n1 8 7\n2 0 2\n1 9 7\n2 0 4\n1 10 7\n2 0 6\n1 11 7\n";
    for (top, bottom, expected) in [
        ("", "Player 1 wins!", ""),
        ("", "Winning row: (7,7) (8,7) (9,7) (10,7) (11,7)", ""),
        ("", "Winner: 2", "result-mismatch"),
        ("结果：白胜\n", "", "result-mismatch"),
        ("Total moves: 10\n", "", "maybe-move?"),
        ("Board size: 9\n", "", "off-board off-board off-board"),
        ("Rule: five in a row\n", "", "header?"),
        ("Opening h8 h9\n", "", "maybe-move?"),
    ] {
        assert_eq!(codes(&one(format!("{top}{five}{bottom}"))), expected, "{top} {bottom}");
    }
    let record = one(format!("黑方：葵\nルール：連珠\n19\n{five}"));
    assert_eq!(
        (record.player(Color::Black), record.rule(), record.size().lines()),
        (Some("葵"), Some(Rule::Renju), 19)
    );
}

fn with(text: &str, set: impl Fn(&mut ReadOptions)) -> Record {
    let mut options = ReadOptions::default();
    set(&mut options);
    read_with(text, "", options).remove(0)
}

#[test]
fn white_may_start_and_swap_colors_makes_it_black() {
    let log = "White plays (7,7)\nBlack plays (7,8)\nWhite plays (8,8)";
    assert_eq!(
        (one(log).header("First").as_deref(), codes(&one(log)).as_str()),
        (Some("white"), "maybe-move?")
    );
    let swapped = with(log, |options| options.swap_colors = true);
    assert_eq!((swapped.header("First").as_deref(), codes(&swapped).as_str()), (Some("black"), ""));
    let grid = "OOOOO\nXXXX.\n.....\n.....\n.....";
    assert!(judge(&one(grid)).diagnostics()[0].help.as_ref().unwrap().contains("--swap-colors"));
    assert_eq!(
        judge(&with(grid, |options| options.swap_colors = true)).outcome(),
        Some(Outcome::Win(Color::Black))
    );
}

#[test]
fn a_pattern_reads_the_rest_and_loses_no_line() {
    let by_pattern = |text: &str| {
        with(text, |options| options.pattern = r"(?<color>[pq])(?<x>\d\d)(?<y>\d\d)".parse().ok())
    };
    assert_eq!(moves(&by_pattern("Saved game\np0707 q0806\nthinking\np0014")), "h8 i9 a1");
    for (text, expected) in [
        ("p0707\nq086\np0014", "syntax wrong-color"),
        ("p0707\nq08061\np0014", "syntax wrong-color"),
        ("p0707\np0806", "wrong-color"),
        ("p0707\nq0806\np001", "syntax"),
    ] {
        assert_eq!(codes(&by_pattern(text)), expected, "{text}");
    }
    assert_eq!(codes(&by_pattern("p0707 q086 p0014")), "syntax");
    assert!(one("0707\n0806\n0014").diagnostics()[0].help.as_ref().unwrap().contains("--pattern"));
    for bad in ["(", r"\d+", r"(?<x>\d+)", r"(?<point>.)(?<colour>.)"] {
        assert!(bad.parse::<gomoku::format::Pattern>().is_err(), "{bad}");
    }
}

#[test]
fn a_first_or_last_move_in_other_words_is_stopped() {
    let log = five(["Player: (X, Y)", "Computer: (X, Y)"], "\n");
    for top in ["Computer opens at (3, 12)", "I start at row 3, col 12\nYour turn", "电脑先下 3,12"] {
        assert!(is_stopped(&format!("{top}\n{log}")), "{top}");
    }
    let quiet = ["Aoi likes (7, 7)", "Played on May 3rd at noon", "Max move time: 1,5"];
    for top in quiet {
        assert!(!is_stopped(&format!("{top}\n{log}")), "{top}");
    }
    assert!(is_stopped("Computer opens at H8\nAoi plays I9\nBo plays I8\nAoi plays J9\nBo plays J8\n"));
    let unfinished = log.rsplit_once('\n').unwrap().0;
    for bottom in ["Winning move: row 7, col 11", "Winning move: 11,7", "He wins at x=11 y=7"] {
        assert!(is_stopped(&format!("{unfinished}\n{bottom}")), "{bottom}");
    }
}

#[test]
fn a_move_that_was_refused_or_taken_back_is_stopped() {
    let log = five(["Aoi plays (X, Y)", "Bo plays (X, Y)"], "\n");
    for ending in [" - invalid move", " UNDONE", "\nundo", " 悔棋"] {
        assert!(is_stopped(&format!("{log}{ending}")), "{ending}");
    }
    assert!(!is_stopped(&format!("{log} # no undo\nIllegal moves: 0")));
    assert!(!is_stopped(&five(["Edmundo (X, Y) undo=no", "Bo (X, Y) undo=no"], "\n")));
    assert!(is_stopped("x,y,event\n7,7,click\n8,8,hover\n8,7,click\n9,9,click\n6,6,click\n"));
    assert!(is_stopped(
        r#"[{"x":7,"y":7,"is":"ok"},{"x":8,"y":9,"is":"rejected"},{"x":6,"y":3,"is":"ok"},{"x":5,"y":3,"is":"ok"},{"x":4,"y":9,"is":"ok"}]"#
    ));
}

#[test]
fn json_beside_a_finished_game_may_only_repeat_its_points() {
    let moves = format!("[{}]", five(["[X, Y]", "[X, Y]"], ", "));
    for (other, is_lost) in [
        (r#""row": [[7, 7], [8, 7], [9, 7], [10, 7], [11, 7]]"#, false),
        (r#""last_move": [11, 7]"#, false),
        (r#""last": {"x": 11, "y": 7}"#, false),
        (r#""score": [3, 2]"#, false),
        (r#""game2": [[7, 7], [2, 9], [3, 4], [12, 5], [9, 9]]"#, true),
        (r#""opening": [[3, 3], [4, 6], [9, 2]]"#, true),
        (r#""first_move": [3, 12]"#, true),
        (r#""first": {"x": 3, "y": 12}"#, true),
    ] {
        assert_eq!(is_stopped(&format!(r#"{{"moves": {moves}, {other}}}"#)), is_lost, "{other}");
    }
    let game = r#"{"black": [[7, 7], [8, 7], [3, 9]], "white": [[1, 2], [5, 3], [9, 9]]}"#;
    assert!(!is_stopped(game));
    assert_eq!(read(format!(r#"{{"a": {game}, "b": {}}}"#, game.replace('9', "4"))).len(), 2);
}

#[test]
fn colours_that_a_guessed_encoding_turns_into_names_get_a_warning() {
    let text = five(["白 X Y", "黑 X Y"], "\n");
    let record = one(encoding_rs::GBK.encode(&text).0);
    let is_told = judge(&record).diagnostics().iter().any(|found| found.code == Code::Encoding);
    assert!(is_told || judge(&record).outcome() == judge(&one(&text)).outcome(), "{}", codes(&record));
}
