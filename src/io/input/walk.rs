//! Finding the records in a folder.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

use super::{Content, Input, Inputs, unreadable};
use crate::format::Format;
use crate::record::{Code, Diagnostic};

pub(super) fn has_record_extension(path: &Path) -> bool {
    path.extension().and_then(OsStr::to_str).is_some_and(|extension| {
        ["gz", "zip"].iter().any(|packed| packed.eq_ignore_ascii_case(extension))
            || Format::all().any(|format| format.owns(extension))
    })
}

pub(super) fn folder(folder: &Path, inputs: &mut Inputs) {
    let (listed, skipped) = (inputs.list.len(), inputs.skipped.len());
    let by_name =
        |a: &walkdir::DirEntry, b: &walkdir::DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
    let mut walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by(by_name).into_iter();
    while let Some(found) = walk.next() {
        let (path, is_folder) = match found {
            Ok(entry) => (entry.path().to_owned(), entry.file_type().is_dir()),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                if error.loop_ancestor().is_none() && path.is_dir() {
                    inputs.list.push(Input::fault(
                        path.to_string_lossy().into(),
                        unreadable(&io::Error::from(error)),
                    ));
                    continue;
                }
                (path, false)
            }
        };
        let first = path.file_name().and_then(|name| name.as_encoded_bytes().first().copied());
        let is_left_out = matches!(first, Some(b'.' | b'_'));
        if is_folder && is_left_out {
            walk.skip_current_dir();
        }
        let input = (!is_left_out && !is_folder && has_record_extension(&path)).then(|| Input::named(&path));
        // A pipe in a folder would never end.
        match input.filter(|input| !matches!(input.content, Content::File(_, None))) {
            Some(input) => inputs.list.push(Input { walked: true, ..input }),
            None if first == Some(b'.') || (is_folder && !is_left_out) => {}
            None => inputs.skipped.push(path),
        }
    }
    if inputs.list.len() == listed {
        let help = match inputs.skipped.len() - skipped {
            0 => "check the path",
            _ => "files are found by extension, such as .txt or .sgf; name any other outright",
        };
        let fault = Diagnostic::error(Code::NoGames, "there is no record in this folder").help(help);
        inputs.list.push(Input::fault(folder.to_string_lossy().into(), fault));
    }
}
