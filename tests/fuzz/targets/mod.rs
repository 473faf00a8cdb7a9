//! What must hold for any input. Most of it is private, so this is compiled into the crate, for fuzzing and for tests.

mod assignment;
mod class;
mod client;
mod editor;
mod gtp;
mod protocol;
mod reader;

/// Panics if the input shows a bug. A target is a format or one of the words here.
pub fn check(target: &str, bytes: &[u8]) {
    match target {
        "assignment" => assignment::check(bytes),
        "class" => class::check(bytes),
        "client" => client::check(bytes),
        "editor" => editor::check(bytes),
        "gtp" => gtp::check(bytes),
        "lexer" => crate::format::fuzz_lexer::check(&String::from_utf8_lossy(bytes)),
        "protocol" => protocol::check(bytes),
        "any" => reader::check(bytes, None),
        format => reader::check(bytes, Some(format.parse().expect("a target's name"))),
    }
}

#[test]
fn every_seed_passes_its_target() {
    let seeds = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/seeds");
    let files = walkdir::WalkDir::new(seeds).min_depth(2).into_iter().map(|found| found.unwrap().into_path());
    let files = Vec::from_iter(files);
    assert!(!files.is_empty());
    for file in files {
        println!("{}", file.display());
        let target = file.parent().unwrap().file_name().unwrap().to_str().unwrap();
        check(target, &std::fs::read(&file).unwrap());
    }
}
