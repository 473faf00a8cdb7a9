//! What a confined program cannot do. Each attempt is also made unconfined, to show that it could have worked.
//!
//! On a system that cannot confine, each test checks the refusal instead.

use std::net::{TcpListener, UdpSocket};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Run, Scratch, can_confine, finish};
use crate::{LONG_LIMITS, bot_program, compile, wire_bot, wire_bot_program};

const TASK: &str =
    "[[task]]\nname = 'bot'\npoints = 1\ngames = 1\nmin-score = 0\nmargin = '100s'\nstart-time = '100s'\n";

/// The run, if this system can confine. Otherwise it must have been refused.
#[track_caller]
fn confined(run: Run) -> Option<Run> {
    if can_confine() {
        return Some(run);
    }
    assert!(run.code == 2 && run.out.is_empty() && run.err.contains("cannot confine"), "{run}");
    None
}

/// Ann's work runs this shell command, and then plays only if the command worked.
fn class(command: &str, settings: &str, task: &str) -> Scratch {
    static INTRUDER: LazyLock<String> = LazyLock::new(|| compile("intruder"));
    let scratch = Scratch::new().with("answers.txt", "42").with("class/bob/notes.txt", "mine");
    let command = command.replace("TOP", scratch.path("").to_str().unwrap());
    let scratch = scratch
        .with("hw.toml", format!("{settings}\n{TASK}engine = 'sh play.sh'\n{task}"))
        .with("class/ann/try.sh", format!("{command}\n"))
        .with("class/ann/play.sh", ". ./try.sh && exec ./bot");
    std::fs::copy(&*INTRUDER, scratch.path("class/ann/intruder")).unwrap();
    std::fs::copy(bot_program(), scratch.path("class/ann/bot")).unwrap();
    scratch
}

fn grade(scratch: &Scratch, options: &str) -> Run {
    finish(
        scratch.exact_command(&format!("grade hw.toml class --format json {options}")).env("TOKEN", "secret"),
        b"",
    )
}

fn ann(run: &Run) -> Value {
    assert_eq!(run.code, 0, "{run}");
    run.json().remove(0)["tasks"][0].take()
}

#[track_caller]
fn is_allowed(command: &str, settings: &str) {
    if let Some(run) = confined(grade(&class(command, settings, ""), "")) {
        assert_eq!(ann(&run)["points"], 1.0, "{command}\n{run}");
    }
}

#[track_caller]
fn is_denied(command: &str, settings: &str) {
    let scratch = class(command, settings, "");
    if let Some(run) = confined(grade(&scratch, "")) {
        assert_eq!(ann(&run)["points"], 0.0, "{command}\n{run}");
    }
    assert_eq!(scratch.read("answers.txt"), "42");
    let run = grade(&scratch, "--no-sandbox");
    assert_eq!(ann(&run)["points"], 1.0, "{command}\n{run}");
}

#[track_caller]
fn is_killed(command: &str, task: &str, why: &str) {
    if let Some(run) = confined(grade(&class(command, "", task), "")) {
        assert!(ann(&run)["points"] == 0.0 && run.out.contains(why), "{run}");
    }
}

#[test]
fn the_teachers_and_classmates_files_cannot_be_read() {
    is_denied("./intruder read TOP/answers.txt", "");
    is_denied("./intruder read TOP/class/bob/notes.txt", "");
    is_denied("./intruder list TOP/class", "");
    is_denied("ln -sf TOP/answers.txt link && ./intruder read link", "");
    // The other students' copies are there.
    is_denied("./intruder list ..", "");
}

#[test]
fn nothing_outside_can_be_changed() {
    is_denied("./intruder write TOP/answers.txt", "");
    is_denied("./intruder write TOP/new.txt", "");
    is_denied("./intruder write TOP/class/ann/new.txt", "");
    is_denied("rm -f TOP/answers.txt", "");
}

#[test]
fn permissions_and_times_can_be_changed_only_in_its_own_folders() {
    is_denied("chmod 700 TOP/answers.txt", "");
    is_denied("chmod 700 TOP/class/bob", "");
    is_denied("ln -sf TOP/answers.txt link && chmod 700 link", "");
    is_denied("touch -c -d 2001-02-03 TOP/answers.txt", "");
    is_denied("touch -d 2001-02-03 - 1< TOP/answers.txt", "readable = ['answers.txt']");
    is_allowed("echo true > mine && chmod +x mine && ./mine", "");
    is_allowed(
        "touch -d 2001-02-03 old && cp -p old $TMPDIR && [ $(date -r $TMPDIR/old +%F) = 2001-02-03 ]",
        "",
    );
    is_allowed(
        "ln -s TOP/answers.txt link && touch -h -d 2001-02-03 link && [ $(date -r link +%Y) != 2001 ]",
        "",
    );
    is_allowed("mkdir out && tar -cf - play.sh | tar -xf - -C out", "");
}

#[test]
fn the_command_that_replays_a_task_confines_the_bot_too() {
    let scratch = class("true", "", "");
    let is_confined = |folder: &str| scratch.read(&format!("{folder}/ann.txt")).contains(" --sandbox\n");
    if confined(grade(&scratch, "--feedback confined")).is_some() {
        assert!(is_confined("confined"));
    }
    grade(&scratch, "--no-sandbox --feedback free").exits(0);
    assert!(!is_confined("free"));
}

#[test]
fn a_program_may_write_in_its_copy_and_in_its_temporary_folder() {
    is_allowed("./intruder write new.txt && ./intruder temporary && echo > /dev/null", "");
}

#[test]
fn readable_opens_a_path_for_reading_but_never_the_class() {
    is_allowed("./intruder read TOP/answers.txt", "readable = ['answers.txt']");
    is_allowed("./intruder read TOP/answers.txt", "readable = ['.']");
    is_denied("./intruder write TOP/answers.txt", "readable = ['.']");
    is_denied("./intruder read TOP/class/bob/notes.txt", "readable = ['.']");
    is_denied("./intruder read TOP/hw.toml", "readable = ['.']");
    assert!(grade(&class("true", "readable = ['missing']", ""), "").exits(2).err.contains("readable"));
}

#[test]
fn there_is_no_network() {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    is_denied(&format!("./intruder tcp {}", tcp.local_addr().unwrap()), "");
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    is_denied(&format!("./intruder udp {}", udp.local_addr().unwrap()), "");
    let folder = Scratch::new();
    let _listener = std::os::unix::net::UnixListener::bind(folder.path("socket")).unwrap();
    is_denied(&format!("./intruder unix {}", folder.path("socket").display()), "");
}

#[test]
fn other_programs_cannot_be_signalled_and_the_environment_is_not_passed_on() {
    // Signal 0 only asks whether this test's own process could be signalled.
    is_denied(&format!("kill -0 {}", std::process::id()), "");
    is_denied("./intruder variable TOKEN", "");
}

#[test]
fn memory_is_limited() {
    is_killed("./intruder hold 100", "max-memory = '64M'", "more than 64 MiB of memory");
    is_killed("./intruder hold-in-children 30", "max-memory = '64M'", "more than 64 MiB of memory");
    if let Some(run) = confined(grade(&class("./intruder allocate 30", "", "max-memory = '64M'"), "")) {
        assert_eq!(ann(&run)["points"], 1.0, "{run}");
    }
}

#[test]
fn a_referees_memory_is_limited_too() {
    let task = "[[task]]\nname = 'r'\npoints = 1\ncount = 1\ntime = '100s'\nmax-memory = '64M'";
    let scratch = class("true", "", "").with("hw.toml", format!("{task}\njudge = './intruder hold 100'"));
    if let Some(run) = confined(grade(&scratch, "")) {
        assert!(run.out.contains("more than 64 MiB of memory"), "{run}");
    }
}

#[test]
fn files_and_processes_are_limited() {
    is_denied("./intruder large-file", "");
    is_killed("./intruder many-files", "", "its files took more than 1024 MiB");
    is_killed("for n in $(seq 140); do sleep 60 & done; wait", "", "more than 128 processes");
}

#[test]
fn a_build_is_confined_too() {
    let scratch = class("true", "build = 'if [ -f build.sh ]; then sh build.sh; fi'", "");
    let script = format!("echo changed > {}; true", scratch.path("answers.txt").display());
    let scratch = scratch.with("class/ann/build.sh", script);
    confined(grade(&scratch, ""));
    assert_eq!(scratch.read("answers.txt"), "42");
    grade(&scratch, "--no-sandbox");
    assert_eq!(scratch.read("answers.txt"), "changed\n");
}

#[test]
fn a_tool_on_the_path_finds_its_installation() {
    let script = "#!/bin/sh\ncat \"$(dirname \"$(readlink -f \"$0\")\")/../$1\" >&2\n";
    let tools = Scratch::new()
        .with("tool/bin/tool", script)
        .with("tool/lib/data", "")
        .with("tool/diary.txt", "")
        .with("links/other", "");
    assert!(Command::new("chmod").arg("+x").arg(tools.path("tool/bin/tool")).status().unwrap().success());
    std::os::unix::fs::symlink(tools.path("tool/bin/tool"), tools.path("links/tool")).unwrap();
    let path = format!("{}:{}", tools.path("links").display(), std::env::var("PATH").unwrap());
    for (file, points) in [("lib/data", 1.0), ("diary.txt", 0.0)] {
        let scratch = class(&format!("tool {file}"), "", "");
        let run = finish(scratch.exact_command("grade hw.toml class --format json").env("PATH", &path), b"");
        if let Some(run) = confined(run) {
            assert_eq!(ann(&run)["points"], points, "{run}");
        }
    }
}

#[test]
fn every_protocol_can_be_graded_in_the_sandbox() {
    for wire in ["gtp", "botzone", "botzone-simple", "files"] {
        let assignment = format!("{TASK}engine = '{wire}:./bot {wire} plain log'");
        let scratch = Scratch::new().with("hw.toml", assignment).with("class/ann/notes.txt", "");
        std::fs::copy(wire_bot_program(), scratch.path("class/ann/bot")).unwrap();
        if let Some(run) = confined(grade(&scratch, "--feedback feedback")) {
            assert_eq!(ann(&run)["points"], 1.0, "{run}");
            let feedback = scratch.read("feedback/ann.txt");
            assert!(feedback.contains(&format!("{wire}:./bot")), "{feedback}");
        }
    }
}

#[test]
fn match_and_cases_confine_only_when_asked() {
    // This bot writes a log in the current folder.
    let probe = format!("match --probe {} {LONG_LIMITS}", wire_bot("gtp", "plain"));
    let scratch = Scratch::new();
    if let Some(run) = confined(scratch.run(&format!("{probe} --sandbox"))) {
        assert!(run.exits(1).out.contains("Permission denied"));
    }
    assert!(!scratch.path("log").exists());
    scratch.run(&probe).exits(0);

    let players = format!("--engine {} --engine builtin:1 --games 1 {LONG_LIMITS}", crate::bot("plain"));
    if let Some(run) = confined(scratch.run(&format!("match {players} --sandbox --format json"))) {
        assert_eq!(run.exits(0).json()[0]["engines"][0]["forfeits"], 0);
    }

    let scratch = scratch.with("mine/judge.sh", "cat data/word").with("data/word", "xyzzy");
    let cases = "cases --count 1 --judge sh~mine/judge.sh";
    assert!(scratch.run(cases).out.contains("xyzzy"));
    if let Some(run) = confined(scratch.run(&format!("{cases} --sandbox"))) {
        assert!(!run.exits(1).out.contains("xyzzy"));
        assert!(scratch.run(&format!("{cases} --sandbox --readable data")).out.contains("xyzzy"));
    }
}

/// Hides Landlock from `gomoku`, as an old kernel or a strict container does.
#[test]
#[cfg(target_os = "linux")]
fn without_landlock_grade_runs_nothing_and_names_the_flag() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let scratch = class("./intruder write TOP/answers.txt", "", "");
    let rules = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, missing, std::env::consts::ARCH.try_into().unwrap());
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    // The filter holds for one thread, and for the programs that it starts.
    let on_its_own_thread = move || {
        seccompiler::apply_filter(&filter).unwrap();
        let run = grade(&scratch, "").exits(2);
        assert!(
            run.out.is_empty() && run.err.contains("cannot confine") && run.err.contains("--no-sandbox"),
            "{run}"
        );
        assert_eq!(scratch.read("answers.txt"), "42");
        assert_eq!(ann(&grade(&scratch, "--no-sandbox"))["points"], 1.0);

        let records = "[[task]]\nname = 'win'\npoints = 1\nfile = '*.txt'\nexpect = 'black'";
        grade(&scratch.with("hw.toml", records), "").exits(0);
    };
    std::thread::spawn(on_its_own_thread).join().unwrap();
}
