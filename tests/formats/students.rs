//! Pairs of numbers, tables and grids, as students' programs and spreadsheets write them.

use gomoku::rules::{Color, Outcome};

use crate::*;

#[test]
fn pairs_and_tables() {
    for text in [
        "7,7\n8,6\n0,14",
        "8 8\n9 7\n1 15",
        "(7, 7)\n\n(8, 6) # good\n(0, 14)\n",
        "[(7, 7), (8, 6), (0, 14)]",
        "[[7,7],[8,6],[0,14]]",
        "7,7 8,6 0,14",
        "\"7\",\"7\"\n\"8\",\"6\"\n\"0\",\"14\"",
        "1. B 7,7\n2. W 8,6\n3. B 0,14",
        "O: 7;7\nX: 8;6\nO: 0;14",
        "Black: Aoi\nSize: 15\nBlack: (7,7)\nWhite: (8,6)\nBlack: (0,14)",
        "x,y\n7,7\n8,6\n0,14",
        "row,col\n7,7\n6,8\n14,0",
        "#,x,y,player\n1,7,7,B\n2,8,6,A\n3,0,14,B",
        "Rule: renju,\nSize: 15\nx,y\n7,7\n8,6\n0,14",
        "(row, col)\n(7, 7)\n(6, 8)\n(14, 0)",
        "x y\n7 7\n8 6\n0 14",
        "sep=;\n\"Move\";\"X\";\"Y\";\"Player\"\n1;\"7\";7;Aoi\n;;;\n2;8,0;6,0;Bo\n3;0;14;Aoi",
        "Homework 3,,\n\nplayer\tx\ty\n1\t8\t8\n-1\t9\t7\n1\t1\t15",
        "move,player\nh8,black\ni9,white\na1,black",
        "column,row\nH,8\nI,9\nA,1",
        "step,move\n0,\"(7, 7)\"\n1,\"(8, 6)\"\n2,\"(0, 14)\"",
    ] {
        let record = one(text);
        assert_eq!((moves(&record).as_str(), codes(&record).as_str()), ("h8 i9 a1", ""), "{text}");
    }
}

#[test]
fn doubts_and_mistakes_are_told() {
    for (text, expected) in [
        ("3,4\n5,6", "ambiguous?"),
        ("x,y\n3,4\n5,6", "ambiguous?"),
        ("My game\n7,7\n8,8", "title?"),
        ("7,7\n8,x\n9,9", "syntax"),
        ("1,7,7\n3,8,8\n4,9,9\n5,6,6", "move-number"),
        ("7,7\n15,0", "off-board"),
        ("1. 7,7\n3. 8,8\n4. 9,9", "move-number"),
        ("x,y\n7,7\n8.5,8", "syntax"),
        ("7,7\n8,8\nx,y\n7,7\n5,5", "maybe-move?"),
        ("Player 1: 7 7\n8 8\n7 7", "occupied"),
        ("Rule renju\n7,7\n8,8", ""),
        ("Rules: renjo\nx,y\n7,7", "header"),
        ("7,7\n8,8\nEvent: two\n6,6", "syntax"),
        ("x,y,player\n7,7,White (Bo)\n8,8,Black (Al)", "maybe-move?"),
        ("x,y,comment\n7,7,\"nice\n7,7,ok\n", "syntax"),
        ("x,y\n7,7,8,8", "syntax"),
        ("x,y,result,reason\n7,7,,\n8,8,white,five", "result-mismatch"),
        ("x,y,size\n7,7,15\n8,8,19", "header"),
        ("15 15\n3 3\n1 1", "ambiguous? maybe-move?"),
        ("7,7\npass\n8,8", ""),
        ("x,y\n-,-\n7,7", "syntax"),
        ("move,x,y\n1,7,7\n3,8,8", "move-number"),
        ("player,x,y\n1,7,7\n1,8,8", "wrong-color"),
    ] {
        assert_eq!(codes(&one(text)), expected, "{text}");
    }
}

#[test]
fn a_game_column_parts_the_games() {
    let games = read("game,x,y\na,7,7\n,8,6\nb,7,7\n\nb,0,0\nc,7,7");
    assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), ["h8 i9", "h8 a15", "h8"]);
}

#[test]
fn a_games_number_is_the_same_however_it_is_spelt() {
    let games = read("game,x,y\n１,7,7\n1,8,6\n1.0,0,0\n20270104100001,7,7\n20270104100002,7,7");
    assert_eq!(games.iter().map(moves).collect::<Vec<_>>(), ["h8 i9 a15", "h8", "h8"]);
}

#[test]
fn grids_with_and_without_labels() {
    for text in [
        "XXXXX\nOOOO.\n.....\n.....\n.....",
        "xxxxx\noooo-\n-----\n-----\n-----",
        "  a b c d e\n5 ● ● ● ● ●\n4 ○ ○ ○ ○ +\n3 + + + + +\n2 + + + + +\n1 + + + + +\nBlack wins!",
        "+-----------+\n| X X X X X |\n| O O O O . |\n| . . . . . |\n| . . . . . |\n| . . . . . |\n+-----------+",
        "1 1 1 1 1\n2 2 2 2 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0",
        "  A B C D E\nA X X X X X\nB O O O O .\nC . . . . .\nD . . . . .\nE . . . . .",
        "■■■■■\n△△△△□\n□□□□□\n□□□□□\n□□□□□",
        "X X X X X\nO O O O 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0",
        "@ @ @ @ @\n# # # # .\n. . . . .\n. . . . .\n. . . . .",
        "|X|X|X|X|X|\n+-+-+-+-+-+\n|O|O|O|O| |\n| | | | | |\n| | | | | |\n| | | | | |",
        "0 0 0 0 0\n1 1 1 1 -1\n-1 -1 -1 -1 -1\n-1 -1 -1 -1 -1\n-1 -1 -1 -1 -1",
        "array([[1., 1., 1., 1., 1.],\n [2., 2., 2., 2., 0.],\n [0., 0., 0., 0., 0.],\n [0., 0., 0., 0., 0.],\n [0., 0., 0., 0., 0.]], dtype=float32)",
        "[[1,1,1,1,1],[2,2,2,2,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]",
        r#"{"board": ["XXXXX", "OOOO.", ".....", ".....", "....."]}"#,
        "11111\n22220\n00000\n00000\n00000",
        "  0 1 2 3 4\n0 1 1 1 1 1\n1 2 2 2 2 0\n2 0 0 0 0 0\n3 0 0 0 0 0\n4 0 0 0 0 0",
        "[[1, 1, 1, 1, 1],\n [-1, -1, -1, -1, 0],\n [0, 0, 0, 0, 0],\n [0, 0, 0, 0, 0],\n [0, 0, 0, 0, 0]]",
    ] {
        let record = one(text);
        assert_eq!(record.header("Setup-White").as_deref(), Some("a4 b4 c4 d4"), "{text}");
        assert_eq!(
            (judge(&record).outcome(), record.size().lines()),
            (Some(Outcome::Win(Color::Black)), 5),
            "{text}"
        );
    }
}

#[test]
fn a_grid_that_no_game_reaches_is_reported() {
    for (rows, expected) in [
        ("XXX.. O.... ..... ..... .....", "position"),
        ("XXXXX OOOOO ..... ..... .....", "position"),
        ("XXXXX OOOO. O.... ..... .....", "position"),
        ("X.... ..... ..... ..... .....  ..... .XX.. ..Q.. ..... .....", "syntax"),
        ("XX... O..... ..... ..... .....", "syntax"),
    ] {
        assert_eq!(codes(&one(rows.replace(' ', "\n"))), expected, "{rows}");
    }
    assert_eq!(moves(&one("{\nXXXXX\nOOOO.\n.....\n.....\n.....\n}\nh8 i9")), "h8 i9");
}

#[test]
fn a_table_hides_no_move() {
    for (text, expected) in [
        ("move,x,y,x,y\n1,7,7,8,8\n2,6,6,5,5", "ambiguous"),
        ("move,row,col,ai_row,ai_col\n1,7,7,8,8\n2,6,6,5,5", "ambiguous"),
        ("index,ply,x,y\n0,1,7,7\n1,2,6,6", ""),
        ("move,x,y\n1,7,7\n1,8,8\n2,6,6\n3,1,1\n3,2,2", "move-number"),
        ("move,x,y\n1,7,7\n2,8,8\n2,6,6\n3,1,1", "move-number"),
        ("move,x,y\n1.,7,7\n2.,8,8\n5.,6,6", "move-number"),
        ("move,x,y\n0,7,7\n0,8,8\n1,6,6\n1,5,5", ""),
        ("First: white\nmove,x,y,player\n1,7,7,1\n2,8,8,2\n2,6,6,1", ""),
        ("First: white\nO 7,7\nX 7,8", ""),
    ] {
        assert_eq!(codes(&one(text)), expected, "{text}");
    }
    assert_eq!(
        read("game,x,y\n#1,7,7\n# A remark.\n#1,8,6\n2,7,7").iter().map(moves).collect::<Vec<_>>(),
        ["h8 i9", "h8"]
    );
}

#[test]
fn any_line_of_dashes_parts_games_of_pairs() {
    assert_eq!(all_codes("7,7\n7,8\n--- \n7,7\n8,8\n-----\n7,7\n"), ["", "", ""]);
}

const GRID: &str = ".....\n.....\n..X..\n..O..\n.....\n";

#[test]
fn moves_beside_a_grid_are_not_passed_over_in_silence() {
    for (above, expected) in [
        ("2,2\n2,3\n", ""),
        ("2,2\n0,0\n", "maybe-move?"),
        ("Moves: c3 c2 c3\n", "maybe-move? occupied"),
        ("a1\n", "maybe-move?"),
        ("Last move: c2\n", ""),
        ("5 5\n", ""),
    ] {
        assert_eq!(codes(&one(format!("{above}{GRID}"))), expected, "{above}");
    }
}

#[test]
fn a_result_under_a_grid_is_that_grids() {
    let (white, draw) = ("Result: white\nReason: time\n", "Result: draw\nReason: agreement\n");
    for text in [
        format!("{GRID}{white}---\n{draw}{GRID}"),
        format!("{GRID}{white}{GRID}{draw}"),
        format!("{white}{GRID}{draw}{GRID}"),
    ] {
        let outcomes: Vec<_> = read(&text).iter().map(|game| judge(game).outcome()).collect();
        assert_eq!(outcomes, [Some(Outcome::Win(Color::White)), Some(Outcome::Draw)], "{text}");
    }
}

#[test]
fn a_foul_that_only_a_grid_shows_is_named_as_lost() {
    let grid = one("Rule: renju\n.......\nXXXXXX.\n.......\nO.O.O..\n.......\nO.O....\n.......\n");
    assert_eq!(["native", "sgf", "json"].map(|format| write(&grid, format).1.len()), [1, 1, 0]);
    assert!(write(&one(GRID), "native").1.is_empty());
}

#[test]
fn a_result_in_a_students_own_words_is_kept_from_the_last_row() {
    let record = one("x,y,result\n7,7,\n8,8,going\n0,0,I gave up\n");
    assert_eq!(record.header("X-Result").as_deref(), Some("I gave up"));
}
