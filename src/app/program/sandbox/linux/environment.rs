//! The environment of a confined program. The host's own may hold passwords and tokens, so only what tools need is kept.

use std::env;
use std::path::Path;
use std::process::Command;

/// Variables that list folders, which the program may read too.
pub const FOLDER_LISTS: [&str; 11] = [
    "CLASSPATH",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "C_INCLUDE_PATH",
    "GOROOT",
    "JAVA_HOME",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "NODE_PATH",
    "PYTHONPATH",
    "RUSTUP_HOME",
];
const SETTINGS: [&str; 16] = [
    "CC",
    "CFLAGS",
    "CONDA_PREFIX",
    "CXX",
    "CXXFLAGS",
    "DOTNET_ROOT",
    "HOME",
    "LANG",
    "LANGUAGE",
    "LDFLAGS",
    "LOGNAME",
    "PATH",
    "RUSTUP_TOOLCHAIN",
    "TZ",
    "USER",
    "VIRTUAL_ENV",
];
const PREFIXES: [&str; 6] = ["ASDF_", "LC_", "OMP_", "PYENV_", "PYTHON", "RBENV_"];

pub fn set(command: &mut Command, scratch: &Path, max_memory: Option<usize>) {
    let is_kept = |name: &str| {
        FOLDER_LISTS.contains(&name)
            || SETTINGS.contains(&name)
            || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    };
    command.env_clear();
    command.envs(env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_kept)));
    command.env("TMPDIR", scratch).env("XDG_CACHE_HOME", scratch).env("CARGO_HOME", scratch);
    // Java ignores TMPDIR.
    let mut java_options = format!("-Djava.io.tmpdir=\"{}\"", scratch.display());
    if let Some(bytes) = max_memory {
        // Java otherwise sizes its heap by the machine's memory, and passes the limit with garbage alone.
        java_options += &format!(" -XX:MaxRAM={bytes} -XX:MaxRAMPercentage=60 -XX:+UseSerialGC");
    }
    command.env("JAVA_TOOL_OPTIONS", java_options);
}
