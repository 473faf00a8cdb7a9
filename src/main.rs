//! The `gomoku` command.

fn main() -> std::process::ExitCode {
    gomoku::run()
}
