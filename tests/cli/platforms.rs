//! A class from a learning platform, and its marks back into it.

use std::io::Read;

use crate::course::{WIN, class, rows, zip};
use crate::support::Scratch;
use crate::*;

const CANVAS: &str = "Student,ID,SIS Login ID,Section,Quiz (554),HW1 (555),Current Score\n\
    ,,,,,Manual Posting,\n    Points Possible,,,,5.00,2.00,(read only)\n\
    \"Lee, Ann\",101,alee,A,5.00,,\n\"Lee, Ann\",102,alee2,A,,,\n=Cy,103,cy,B,,,\n\"Ng, Di\",104,di,B,,EX,\n";
const MOODLE: &str = "\u{feff}Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,\
    Last modified (submission),Last modified (grade),Feedback comments\n\
    Participant 7001,Ann Lee,a@example.org,Submitted for grading,,100.00,Yes,Monday,-,\"Good,\nso far\"\n\
    Participant 7002,Bo Slate,late@example.org,Submitted for grading - 2 hours late,,100.00,Yes,Tuesday,-,\n\
    Participant 7003,Cy Ng,c@example.org,No submission,,100.00,Yes,-,-,\n";

fn course(keys: &str, roster: &str, files: &[(&str, &str)]) -> Scratch {
    class(&format!("roster = 'r.csv'\n{keys}\n{WIN}"), files).with("r.csv", roster).with("in.zip", zip(files))
}

#[test]
fn canvas_goes_from_its_download_to_its_import() {
    let files = [
        ("leeann_101_9001_q1.txt", WHITE_WINS),
        ("leeann_101_10000_q1-1.txt", BLACK_WINS),
        ("leeann_101_9002_2027_notes.pdf", "?"),
        ("leeann_LATE_102_9003_q1.txt", WHITE_WINS),
        ("leeann_LATE_102_text.html", "<p>Sorry</p>"),
        ("goneed_199_9004_q1.txt", BLACK_WINS),
    ];
    let semicolons = CANVAS.replace(',', ";").replace("; ", ", ").replace(".00", ",00").replace('\n', "\r\n");
    for (roster, download) in [(CANVAS, "in"), (CANVAS, "in.zip"), (&semicolons, "in.zip")] {
        let run =
            course("title = 'hw1'", roster, &files).run(&format!("grade a.toml {download} --format canvas"));
        let expected = "Student,ID,SIS Login ID,Section,HW1 (555)\n\"Lee, Ann\",101,alee,A,2.00\n\
            \"Lee, Ann\",102,alee2,A,0.00\n'=Cy,103,cy,B,0.00\n\"Ng, Di\",104,di,B,EX\n";
        assert_eq!((run.code, run.out.as_str()), (0, expected), "{run}");
        for warning in
            ["leeann_101_9001_q1.txt", "late: 102 Lee", "goneed_199_9004_q1.txt is not on the roster"]
        {
            assert!(run.err.contains(warning), "{warning}: {run}");
        }
        assert!(!run.err.contains("scaled"), "{run}");
    }
}

#[test]
fn canvas_needs_no_roster_and_unpacks_a_students_zip() {
    let scratch = class(&format!("title = 'HW1'\n{WIN}"), &[("李明_101_9001_report.pdf", "?")])
        .with("in/李明_101_9002_hw.zip", zip(&[("hw/q1.txt", BLACK_WINS)]));
    let run = scratch.run("grade a.toml in --format canvas").exits(0);
    assert_eq!(run.out, "Student,ID,Section,HW1\nPoints Possible,,,2.00\n李明,101,,2.00\n");
}

#[test]
fn an_import_that_would_be_wrong_is_refused() {
    let ann = [("leeann_101_9001_q1.txt", BLACK_WINS)];
    let other_assignment = [("Ann Lee_8001_assignsubmission_file/q1.txt", BLACK_WINS)];
    for (keys, roster, files, format, complaint) in [
        ("", CANVAS, ann, "canvas", "`Quiz (554)` or `HW1 (555)`"),
        ("title = 'HW2'", CANVAS, ann, "canvas", "`Quiz (554)` or `HW1 (555)`"),
        ("", MOODLE, ann, "canvas", "export of Canvas"),
        ("", CANVAS, ann, "moodle", "worksheet"),
        ("", MOODLE, other_assignment, "moodle", "no work belongs"),
        ("", &MOODLE.replace("Maximum Grade", "Scale"), ann, "moodle", "points"),
        ("title = 'HW1'", &CANVAS.replace("101", "1.01E+02"), ann, "canvas", "line 4: `1.01E+02`"),
    ] {
        let run = course(keys, roster, &files).run(&format!("grade a.toml in --format {format}")).exits(2);
        assert!(run.err.contains(complaint) && run.out.is_empty(), "{complaint}: {run}");
    }
}

#[test]
fn moodle_gets_its_worksheet_and_a_zip_of_feedback() {
    let layouts = ["_assignsubmission_file/", "_assignsubmission_file_/", "_assignsubmission_file_"];
    for layout in layouts {
        let starts = ["Ann Lee_7001", "Bo Slate_7002"].map(|who| format!("{who}{layout}"));
        let names = starts.clone().map(|start| start + "q1.txt");
        let typed = ("Ann Lee_7001_assignsubmission_onlinetext/onlinetext.html", "<p>Hello</p>");
        let scratch = course("", MOODLE, &[(&names[0], BLACK_WINS), (&names[1], WHITE_WINS), typed]);
        let run = scratch.run("grade a.toml in.zip --format moodle --feedback out.zip").exits(0);
        let expected = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n\
            Participant 7001,Ann Lee,100.00,100.00,-\nParticipant 7002,Bo Slate,0.00,100.00,-\n\
            Participant 7003,Cy Ng,0.00,100.00,-\n";
        assert_eq!(run.out, expected);
        assert!(run.err.contains("late: 7002 Bo Slate\n") && run.err.contains("scaled"), "{run}");
        let mut feedback =
            zip::ZipArchive::new(std::fs::File::open(scratch.path("out.zip")).unwrap()).unwrap();
        let mut text = String::new();
        feedback.by_name(&format!("{}feedback.txt", starts[1])).unwrap().read_to_string(&mut text).unwrap();
        assert!(text.starts_with("7002 (Bo Slate): 0 of 2") && feedback.len() == 3, "{text}");
        scratch.run("grade a.toml in.zip --feedback out.zip").exits(0);
        assert!(scratch.run("grade a.toml in.zip --feedback in.zip").exits(2).out.is_empty());
    }
}

#[test]
fn a_worksheet_may_be_in_any_language() {
    let roster = "标识,全名,学号,状态,成绩,最高成绩,成绩可更改,最后修改（提交）,最后修改（成绩）,评语\n\
        参与者7001,王明,2027001,已提交 - 迟交 2 小时,1.00,\"2,00\",是,周一,-,\n";
    let scratch = course("", roster, &[("王明_7001_assignsubmission_file/q1.txt", BLACK_WINS)]);
    let run = scratch.run("grade a.toml in.zip --format moodle").exits(0);
    assert_eq!(run.out, "标识,全名,成绩,最高成绩,最后修改（成绩）\n参与者7001,王明,2.00,\"2,00\",-\n");
    assert_eq!(rows(&scratch), ["7001,王明,2,2,,true"]);
    let with_empty_columns = scratch.with("r.csv", roster.replace('\n', ",,\r\n"));
    assert_eq!(rows(&with_empty_columns), ["7001,王明,2,2,,true"]);
}

#[test]
fn blackboards_last_attempt_counts() {
    let roster = "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"HW_1 [Total Pts: 2 Score] |13\"\n\
        \"Lee\"\t\"Ann\"\t\"a_lee\"\t\"\"\n\"Lee\"\t\"Bo\"\t\"lee\"\t\"\"\n";
    let utf16: Vec<u8> = format!("\u{feff}{roster}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        ("HW_1_a_lee_attempt_2027-01-04-10-52-33_q1.txt", WHITE_WINS),
        ("HW_1_a_lee_attempt_2027-01-05-00-00-01_q1.txt", BLACK_WINS),
        ("HW_1_a_lee_attempt_2027-01-05-00-00-01.txt", "Name: Ann Lee"),
        ("HW_1_lee_attempt_2027-01-04-23-59-59_q1.txt", WHITE_WINS),
    ];
    let scratch = course("due = 2027-01-04", "", &files).with("r.csv", utf16);
    assert_eq!(rows(&scratch), ["a_lee,Ann Lee,2,2,,true", "lee,Bo Lee,0,0,,false"]);
    assert_eq!(rows(&class(WIN, &files)), ["a_lee,,2,2,,false", "lee,,0,0,,false"]);
}

#[test]
fn a_repository_is_matched_by_its_whole_username() {
    let roster = "\"identifier\",\"github_username\",\"github_id\",\"name\"\n\
        \"s1\",\"Ann-Lee\",\"1\",\"\"\n\"s2\",\"lee\",\"2\",\"Bo\"\n\"s3\",\"\",\"\",\"\"\n\"s4\",\"di\",\"4\",\"\"\n";
    let files = [
        ("hw-1-ann-lee/q1.txt", BLACK_WINS),
        ("hw-1-cy-lee/q1.txt", BLACK_WINS),
        ("hw-1-di/q1.txt", WHITE_WINS),
    ];
    let expected = ["s1,,2,2,", "s2,Bo,0,0,", "s3,,0,0,", "s4,,0,0,", "hw-1-cy-lee,,2,2,"];
    assert_eq!(rows(&course("", roster, &files)), expected);
}

#[test]
fn a_teachers_own_list_fits_any_download() {
    let roster = "student,name\ns1,Ann Lee\n7002,Bo Li\ns3,Cy Ng\ns4,Di Wu\n";
    let files = [
        ("leeann_101_9001_q1.txt", BLACK_WINS),
        ("Cy Ng_7002_assignsubmission_file_q1.txt", BLACK_WINS),
        ("s4_project.txt", BLACK_WINS),
    ];
    let expected =
        ["s1,Ann Lee,2,2,,false", "7002,Bo Li,0,0,,false", "s3,Cy Ng,2,2,,false", "s4,Di Wu,2,2,,false"];
    assert_eq!(rows(&course("", roster, &files)), expected);
}

#[test]
fn a_mark_that_may_be_anothers_is_not_imported() {
    let files = [
        ("Ann Lee/q1.txt", BLACK_WINS),
        ("cy/q1.txt", BLACK_WINS),
        ("cy.txt", WHITE_WINS),
        ("di/q1.txt", BLACK_WINS),
    ];
    let run = course("title = 'Quiz'", CANVAS, &files).run("grade a.toml in --format canvas").exits(0);
    assert_eq!(run.out, "Student,ID,SIS Login ID,Section,Quiz (554)\n\"Ng, Di\",104,di,B,5.00\n");
    assert!(run.err.contains("of 101 or 102") && run.err.contains("second submission of 103"), "{run}");

    let run = course("title = 'Quiz'", CANVAS, &[files[3], ("who/q1.txt", BLACK_WINS)])
        .run("grade a.toml in --format canvas")
        .exits(0);
    assert!(run.out.lines().count() == 2 && run.err.contains("101, 102, 103 and who"), "{run}");
}

#[test]
fn a_files_name_may_give_its_student_and_its_task() {
    let two_tasks = WIN.to_owned() + &WIN.replace("'win'", "'again'").replace("q1", "q2");
    let files = [("ann_q1.txt", WHITE_WINS), ("ann_q2.txt", BLACK_WINS), ("bo.txt", BLACK_WINS)];
    let run = class(&two_tasks, &files).run("grade a.toml in --format csv").exits(0);
    assert!(run.out.ends_with("\nann,,0,2,2,\nbo,,0,0,0,\n"), "{run}");
    assert!(run.err.contains("bo.txt") && run.err.contains("nobody earned a point for win"), "{run}");
}

#[test]
fn a_zipped_folder_is_a_class_and_a_date_is_no_canvas_id() {
    let files = [("class/ann_2027_01_04.txt", BLACK_WINS), ("class/bo_2027_01_05.txt", WHITE_WINS)];
    let run = class(WIN, &[]).with("in.zip", zip(&files)).run("grade a.toml in.zip --format json").exits(0);
    assert_eq!([field(&run, "/student"), field(&run, "/total")], ["ann_2027_01_04 bo_2027_01_05", "2.0 0.0"]);
}

#[test]
fn a_teachers_list_is_not_taken_for_a_platforms() {
    for roster in [
        "ID,First name,Last name,Section\ns01,Ann,Lee,A\ns02,Bo,Li,A\n",
        "Student,First name,Last name,Username\ns01,Ann,Lee,alee\ns02,Bo,Li,bli\n",
        "ID,Name,Year,Q1,Q2,Exam (mid),Exam (final)\ns01,Ann Lee,B,7,8,9,9\ns02,Bo Li,B,6,5,4,3\n",
    ] {
        let found = rows(&course("", roster, &[("s01/q1.txt", BLACK_WINS)]));
        assert_eq!(found, ["s01,Ann Lee,2,2,", "s02,Bo Li,0,0,"], "{roster}");
    }
}

#[test]
fn a_spreadsheet_may_have_saved_the_export_of_canvas() {
    let roster = "Grades\r\nSection;Student;ID;HW1（555）\r\n;Points Possible;;1.000,00\r\nA;Lee, Ann;101.0;\r\n;;;\r\n";
    let scratch = course("", roster, &[("leeann_101_9001_q1.txt", BLACK_WINS)]);
    let run = scratch.run("grade a.toml in.zip --format canvas").exits(0);
    assert_eq!(run.out, "Student,ID,Section,HW1（555）\n\"Lee, Ann\",101,A,1000.00\n");
}

#[test]
fn markdown_round_a_roster_is_no_student() {
    for roster in [
        "```csv\nidentifier,github_username,github_id,name\ns1,ann,1,Ann\n```\n",
        "| student | name |\n|:---|---|\n| s1 | Ann |\n",
    ] {
        assert_eq!(rows(&course("", roster, &[("s1/q1.txt", BLACK_WINS)])), ["s1,Ann,2,2,"]);
    }
}
