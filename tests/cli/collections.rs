//! `find` and `stats`.

use insta::assert_snapshot;

use crate::support::Scratch;
use crate::*;

fn league() -> Scratch {
    let games = [
        "Black: Aoi\nWhite: Bo\nResult: black\nReason: time\nh8 h9 i9 j10 g7".into(),
        "Black: Bo\nWhite: 王明\nResult: draw\nReason: agreement\nh8 g8 g7 f6 i9".into(),
        "Black: 王明\nWhite: Aoi\nResult: white\nReason: resignation\ni9 h9 h8 a1".into(),
        format!("Black: Aoi\nWhite: 王明\n{BLACK_WINS} o1 o2"),
        "h8 i9 jj10".into(),
        format!("Black: Bo\nWhite: Aoi\nRule: renju\n{FORK}"),
    ];
    Scratch::new().with("league.txt", games.join("\n---\n"))
}

#[test]
fn each_condition_picks_its_games() {
    let scratch = league();
    for (flags, count) in [
        ("", 6),
        ("--position h8~h9~i9", 3),
        ("--position i7~h7~h8", 3),
        ("--position h8~i9~h9", 0),
        ("--opening 花月", 2),
        ("--opening d4,I1 --result draw", 1),
        ("--player aoi", 4),
        ("--result white", 2),
        ("--reason forbidden,time", 2),
        ("--min-moves 5 --max-moves 9", 3),
        ("--valid", 4),
        ("--invalid", 2),
        ("--trim --valid", 5),
        ("--unique", 5),
        ("--player nobody", 0),
    ] {
        assert_eq!(
            scratch.run(&format!("find --count league.txt {flags}")).exits(0).out,
            format!("{count}\n"),
            "{flags}"
        );
    }
    scratch.run("find --position h8~h8 league.txt").exits(2);
}

#[test]
fn cleaning_a_collection_keeps_the_rejects_with_their_reasons() {
    let scratch = league();
    let run = scratch.run("find --trim --valid --unique --to lines --rejects rejects.txt league.txt");
    assert_snapshot!(format!("{run}--- rejects\n{}", scratch.read("rejects.txt")));
    scratch.run("find --rejects league.txt league.txt").exits(2);
    scratch.run("find --valid league.txt -o out/ --rejects out/league.txt").exits(0);
    assert!(
        scratch.read("out/league.txt").contains("X-Rejected")
            && scratch.read("out/league~2.txt").contains("Aoi")
    );
    scratch.run("find league.txt -o out/../x.txt --rejects x.txt").exits(2);
}

#[test]
fn counts_and_standings() {
    let scratch = league();
    let flags = [
        "",
        "--format json",
        "--by player",
        "--by opening --format csv",
        "--by rule --format json",
        "--next h8~h9~i9",
        "--next h8",
    ];
    assert_snapshot!(
        flags
            .map(|flags| format!("$ stats {flags}\n{}", scratch.run(&format!("stats league.txt {flags}"))))
            .concat()
    );
}

#[test]
fn finding_nothing_in_a_picked_game_leaves_no_stale_output() {
    let scratch = Scratch::new().with("game.txt", BLACK_WINS).with("found.txt", WHITE_WINS);
    scratch.run("find --game 1 --result white game.txt -o found.txt").exits(0);
    assert_eq!(scratch.read("found.txt"), "");
}

#[test]
fn groups_have_the_keys_that_check_gives() {
    let scratch = Scratch::new().with("games.txt", "Black: ?\nh8 h9 i8\n---\nh8 a1 a2");
    let openings = scratch.run("stats --by opening --format json games.txt").exits(0);
    assert_eq!([field(&openings, "/opening"), field(&openings, "/name")], ["null D6", "null Ugetsu"]);
    let players = scratch.run("stats --by player --format json games.txt").exits(0);
    assert_eq!([field(&players, "/player"), field(&players, "/games")], ["null ?", "3 1"]);
}

#[test]
fn a_file_of_another_game_holds_no_game() {
    let scratch = Scratch::new().with("go.sgf", "(;GM[1]SZ[19]KM[6.5]RU[Japanese];B[pd];W[dd])");
    assert_eq!(scratch.run("find --count go.sgf").exits(1).out, "0\n");
    assert_eq!(field(&scratch.run("stats --format json go.sgf").exits(1), "/games"), "0");
}

#[test]
fn a_duplicate_names_its_twin() {
    let scratch = Scratch::new()
        .with("a.txt", "h8 h9 a1")
        .with("b.txt", "h8h9a1\nh8h9a2\nh8h9a2\nh8h9a3\n")
        .with("c.txt", "h8 h9 o3");
    let run = scratch.run("find --unique --count .").exits(0);
    let twins: Vec<&str> = run.err.lines().filter_map(|line| line.split(" repeats ./").nth(1)).collect();
    assert_eq!(twins, ["a.txt", "b.txt:2", "b.txt:4"], "{run}");
}
