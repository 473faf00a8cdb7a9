//! Reads the input as a roster, and each of its lines as the name of a file in a platform's download.

use std::collections::HashSet;
use std::path::{Component, PathBuf};

use crate::app::grade::course::download::{uploads, without_number};
use crate::app::grade::course::roster::Roster;
use crate::format::decode_text;

pub fn check(bytes: &[u8]) {
    let text = decode_text(bytes, None);
    let mut ids = HashSet::new();
    match Roster::parse(&text) {
        Ok(roster) => {
            assert!(!roster.students.is_empty());
            // An import takes its headings from these columns.
            if let Some(sheet) = roster.worksheet {
                let columns = [Some(sheet.identifier), sheet.name, sheet.grade, sheet.maximum];
                assert!(columns.into_iter().flatten().all(|column| column < roster.headings.len()));
            }
            assert!(
                roster.students.into_iter().all(|one| !one.student.is_empty() && ids.insert(one.student))
            );
        }
        Err(error) => assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line), "{error}"),
    }
    let is_one_name =
        |path: &PathBuf| matches!(Vec::from_iter(path.components())[..], [Component::Normal(_)]);
    let entries: Vec<PathBuf> = text.lines().map(PathBuf::from).filter(is_one_name).collect();
    let count = entries.len();
    let (uploads, others) = uploads(entries, |word| ids.contains(word));
    assert_eq!(uploads.len() + others.len(), count);
    for upload in uploads {
        assert!(!upload.id.is_empty());
        assert_eq!(without_number(&upload.file).is_empty(), upload.file.is_empty());
    }
}
