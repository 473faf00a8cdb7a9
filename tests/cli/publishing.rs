//! Pages, animations, figures and sheets. `tests/page` tries the pages in a browser.

use serde_json::{Value, json};

use crate::support::{Scratch, pipe};
use crate::*;

/// What the script is told of each game.
fn games_in(page: &str) -> Vec<Value> {
    let scripts = page.split(r#"<script type="application/json">"#).skip(1);
    scripts.map(|rest| serde_json::from_str(rest.split("</script>").next().unwrap()).unwrap()).collect()
}

fn page_of(record: &str) -> String {
    pipe("convert --to html", record).exits(0).out
}

#[test]
fn a_page_has_the_referees_rulings_for_every_line() {
    let game = &games_in(&page_of(&format!("Rule: renju\n{FORK} (g8 [text=c3:A])")))[0];
    assert_eq!(game["positions"][8], json!({"stone": "a7", "forbidden": [0]}));
    assert_eq!(game["positions"][9], json!({"stone": "h8", "foul": 0}));
    assert_eq!(
        game["positions"][10],
        json!({"parent": 8, "stone": "g8", "labels": [{"point": "c3", "text": "A"}]})
    );
    assert!(game["rulings"][0]["text"].as_str().unwrap().starts_with("h8 is forbidden: 3-3"));
    let game = &games_in(&page_of("Rule: renju\nOpening-Rule: rif\nh8 h9 j10 i9 g9 [offers=g9 i8]"))[0];
    assert_eq!(game["positions"][4]["offers"], json!(["g9", "i8"]));
}

#[test]
fn text_in_a_page_stays_text() {
    let markup = "</script><b>\"'&<!--";
    let record = format!("Black: 王明{markup}\nh8 {{{markup}\n::error::x}} [text=a1:<b>]");
    let page = page_of(&record);
    assert!(
        page.contains("王明") && !page.contains("<b>") && !page.contains("<!--") && !page.contains("\n::")
    );
    assert_eq!(page.matches("</script>").count(), page.matches("<script").count());
    assert!(games_in(&page)[0]["record"].as_str().unwrap().contains(markup));
    assert!(!pipe("diagram --sheet", &record).exits(0).out.contains("<!--"));
}

#[test]
fn a_page_of_a_full_board_is_small_and_names_no_address() {
    // Rows of two stones of a colour, shifted from line to line, never make five.
    let points = (0..20u8).flat_map(|column| (0..20).map(move |row| (column, row)));
    let (black, white): (Vec<_>, Vec<_>) = points.partition(|(column, row)| (column / 2 + row) % 2 == 0);
    let moves = black.into_iter().zip(white).flat_map(|(black, white)| [black, white]);
    let moves: String =
        moves.map(|(column, row)| format!("{}{} [time=1.25] ", char::from(b'a' + column), row + 1)).collect();
    let page = page_of(&format!("Size: 20\n{moves}"));
    assert!(page.len() < 100 << 10, "{}", page.len());
    assert!(page.contains("400. ") && !page.contains("://"));
}

#[test]
fn every_command_that_writes_records_writes_a_page() {
    let scratch =
        Scratch::new().with("a.txt", format!("{BLACK_WINS}\n---\n{WHITE_WINS}")).with("b.txt", BLACK_WINS);
    let games = |args: &str| {
        scratch.run(&format!("{args} -o x.html")).exits(0);
        games_in(&scratch.read("x.html"))
    };
    assert_eq!(games("convert a.txt b.txt").len(), 3);
    assert_eq!(games("find --result white a.txt")[0]["positions"][1]["stone"], "a1");
    assert_eq!(games("find --result draw a.txt").len(), 0);
    assert_eq!(games("merge a.txt").len(), 1);
    let solved = &games("solve --at 8 b.txt")[0];
    assert_eq!(solved["setup"].as_array().unwrap().len(), 8);
    assert_eq!(solved["positions"][1]["row"].as_array().unwrap().len(), 5);
    assert_eq!(games("analyze --nodes 200 b.txt")[0]["positions"][9]["chance"], 100);
    scratch.run("analyze --nodes 200 --chances b.txt -o review.txt").exits(0);
    assert_eq!(games("convert review.txt")[0]["positions"][9]["chance"], 100);

    scratch.run("convert --to html a.txt b.txt -o site/").exits(0);
    assert_eq!(["a", "b"].map(|name| games_in(&scratch.read(&format!("site/{name}.html"))).len()), [2, 1]);
    scratch.run("convert b.txt -o x.html --output-encoding gbk").exits(2);
}

#[test]
fn a_saved_review_keeps_its_turning_point() {
    let scratch = Scratch::new().with("a.txt", "a1 h8 a2 h9 a3 j10 a4 o15 a5");
    scratch.run("analyze --nodes 2000 --chances a.txt -o once.txt").exits(0);
    scratch.run("analyze --nodes 2000 --chances once.txt -o twice.txt").exits(0);
    let review = scratch.read("twice.txt");
    assert_eq!(review.matches("[turn=").count(), 1, "{review}");
    let turn = &games_in(&page_of(&review))[0]["turn"];
    let report = scratch.run("analyze --nodes 2000 --format json a.txt").exits(0).out;
    let number = &serde_json::from_str::<Value>(&report).unwrap()["turning_point"]["move"];
    assert!(turn["first"] == *number && turn["last"] == *number && turn["better"].is_number(), "{turn}");
}

#[test]
fn a_tree_too_large_is_refused_with_the_cut_that_fits() {
    let points: Vec<String> =
        ('b'..='o').flat_map(|column| (1..=15).map(move |row| format!("{column}{row}"))).collect();
    let replies: String = points[105..].iter().map(|point| format!("({point})")).collect();
    let lines: String =
        points[..100].iter().map(|point| format!("({point} a2 {replies} a3 {replies})")).collect();
    let scratch = Scratch::new().with("big.txt", format!("a1 {lines} a2 a3 a4"));
    assert!(scratch.run("convert big.txt -o x.html").exits(1).err.contains("--cut-variations 2 "));
    assert!(!scratch.path("x.html").exists());
    scratch.run("convert big.txt -o x.html --cut-variations 1").exits(0);
    assert_eq!(games_in(&scratch.read("x.html"))[0]["positions"].as_array().unwrap().len(), 1 + 4 + 100);
    scratch.run("convert big.txt --cut-variations 1").exits(2);
}

#[test]
fn an_animation_has_a_frame_a_move() {
    let scratch = Scratch::new().with("a.txt", "Size: 5\nc3 pass a1 e5");
    let delays = |flags: &str| {
        scratch.run(&format!("diagram a.txt -o a.gif {flags}")).exits(0);
        let file = std::fs::File::open(scratch.path("a.gif")).unwrap();
        let frames = gif::DecodeOptions::new().read_info(file).unwrap().into_iter();
        frames.map(|frame| frame.unwrap().delay).collect::<Vec<u16>>()
    };
    assert_eq!(delays(""), [80, 80, 80, 400]);
    assert_eq!(delays("--from-move 2 --at 3 --delay 100ms --crop --caption"), [10, 50]);
    assert_eq!(delays("--at 0"), [400]);
}

#[test]
fn a_figure_is_cropped_captioned_and_numbered_from_a_move() {
    let record = "Black: Aoi\nWhite: Ben\nResult: white\nReason: time\nb2 c3 d3 c4 [text=e5:A] [triangle=b2]";
    let scratch = Scratch::new().with("a.txt", record);
    insta::assert_snapshot!(scratch.run("diagram --crop --from-move 3 --caption a.txt"));
    assert!(scratch.run("diagram a.txt --from-move 3 --renumber").exits(0).out.contains("(O2)"));
    scratch.run("diagram a.txt --from-move 5").exits(2);
    scratch.run("diagram a.txt --crop --caption Fig.~<1> -o a.svg").exits(0);
    let svg = scratch.read("a.svg");
    assert!(svg.contains(r#"width="340""#) && svg.contains("<title>A</title>"));
    assert!(svg.contains("<title>Fig. &lt;1&gt;</title>") && !svg.contains("font"));
}

#[test]
fn a_letter_that_cannot_be_drawn_shows_in_svg_and_is_warned_of_in_pixels() {
    let scratch = Scratch::new().with("a.txt", "Black: דן\nWhite: Иван\nSize: 5\nc3");
    assert_eq!(scratch.run("diagram a.txt --caption -o a.svg").exits(0).err, "");
    assert!(scratch.read("a.svg").contains(">דן (Black)"));
    for file in ["a.png", "a.gif"] {
        let run = scratch.run(&format!("diagram a.txt --caption -o {file}")).exits(0);
        assert!(run.err.contains("no font can draw דן,"), "{run}");
    }
    assert_eq!(scratch.run("diagram a.txt -o a.png").exits(0).err, "");
}

#[test]
fn a_named_font_gives_the_letters_that_ours_lacks() {
    let scratch = Scratch::new()
        .with("a.txt", "Size: 5\nc3")
        .with("regular.ttf", dejavu::serif::regular())
        .with("bold.ttf", dejavu::serif::bold());
    let faces = [dejavu::sans::regular(), dejavu::serif::regular(), dejavu::serif::bold()];
    let faces = faces.map(|font| ttf_parser::Face::parse(font, 0).unwrap());
    let is_only_in_serif =
        |&c: &char| faces.each_ref().map(|face| face.glyph_index(c).is_some()) == [false, true, true];
    let letter = ('a'..=char::MAX).filter(|c| c.is_alphabetic()).find(is_only_in_serif).unwrap();
    for file in ["a.png", "a.gif"] {
        let [regular, bold] = ["regular", "bold"].map(|font| {
            let run = scratch.run(&format!("diagram a.txt --caption {letter} --font {font}.ttf -o {file}"));
            assert_eq!(run.exits(0).err, "");
            std::fs::read(scratch.path(file)).unwrap()
        });
        assert_ne!(regular, bold);
    }
    for flags in ["--font a.txt -o b.png", "--font no-such-family -o b.png", "--font bold.ttf -o b.svg"] {
        assert!(scratch.run(&format!("diagram a.txt {flags}")).exits(2).err.contains("--font"));
    }
}

#[test]
fn a_sheet_accepts_the_lines_that_win_and_any_five() {
    let record = "Setup-Black: h8 i8 j8\nSetup-White: a1 a3 a5\n\nk8 (g8 f8 k8) (c3 g8) (l8? b1 k8) b1 l8";
    let sheet = pipe("diagram --sheet", record).exits(0).out;
    let data = sheet.split(r#"id="solutions">"#).nth(1).unwrap().split("</script>").next().unwrap();
    let choices = &serde_json::from_str::<Value>(data).unwrap()[0]["choices"];
    let points = choices.as_array().unwrap().iter().map(|choice| choice["point"].as_str().unwrap());
    assert_eq!(points.collect::<Vec<_>>(), ["k8", "g8"]);
    assert_eq!(choices[0]["next"][0], json!({"point": "g8", "next": []}));
}

#[test]
fn a_sheet_explains_a_win_by_a_foul_whether_or_not_the_foul_is_played() {
    let setup = "Rule: renju\nSetup-Black: f8 i8 h9 h10 c3\nSetup-White: d4 e5 f6 a15\nFirst: white\n\n";
    for answer in ["", "g7", "g7 h8"] {
        let sheet = pipe("diagram --sheet", format!("{setup}{answer}")).exits(0).out;
        assert!(sheet.contains("Find the win · renju, 15x15"), "{answer}");
        assert!(
            sheet.contains("Black may not play h8") && sheet.contains("h8 is forbidden: 3-3"),
            "{answer}"
        );
    }
}

#[test]
fn a_sheet_keeps_the_answers_apart_and_finds_those_that_are_missing() {
    let setup = "Setup-Black: h8 i8 j8 k8\nSetup-White: g8 a1 a3 a5\n";
    let scratch = Scratch::new()
        .with("p/1.txt", format!("{setup}\n{{Look right.}} l8!"))
        .with("p/2.txt", setup)
        .with("p/3.txt", "h8");
    scratch.run("diagram --sheet p -o sheet.html").exits(0);
    let sheet = scratch.read("sheet.html");
    let (problems, answers) = sheet.split_once(r#"class="answers""#).unwrap();
    assert_eq!(
        (problems.matches("Black to play<").count(), problems.matches("White to play<").count()),
        (2, 1)
    );
    assert!(!problems.contains("l8") && !problems.contains("Look right"));
    assert_eq!(answers.matches("1.\u{a0}l8").count(), 2);
    assert!(answers.contains("Look right.") && answers.contains("found no forced win"));
    scratch.run("diagram --sheet p -o sheet.png").exits(2);
}

#[test]
fn feedback_as_a_page_opens_at_the_move_that_failed() {
    let scratch = Scratch::new()
        .with("a.toml", "[[task]]\nname = \"win\"\npoints = 2\nfile = \"q1.*\"\nexpect = \"black\"\n")
        .with("in/ann/q1.txt", "h8 i9 h8 j10")
        .with("in/bob/q1.txt", WHITE_WINS)
        .with("in/cy/q1.txt", BLACK_WINS)
        .with("in/di/q1.txt", "h8 i9 <b>? j10")
        .with("in/ed/q1.txt", "h8 i9 j10 (k11 k11) l12");
    scratch.run("grade a.toml in --feedback out --feedback-format html").exits(0);
    let [ann, bob, cy, di] = ["ann", "bob", "cy", "di"].map(|name| scratch.read(&format!("out/{name}.html")));
    assert!(games_in(&ann)[0]["start"] == 3 && ann.contains("h8 was taken at move 1"));
    assert!(games_in(&bob)[0]["start"] == 10 && bob.contains(r#"<p class="failure">"#));
    let ed = &games_in(&scratch.read("out/ed.html"))[0];
    assert_eq!(ed["positions"][ed["start"].as_u64().unwrap() as usize]["refused"], "k11");
    assert!(games_in(&cy).is_empty() && cy.contains("<title>cy: 2 "));
    assert!(di.contains("<pre") && !di.contains("<b>"));
}
