//! Files are written beside their place and then renamed, so that a failure leaves the old one whole.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;

use crate::io::input::folder_of;

/// A file being written. Dropped before [`Self::commit`], it leaves no trace.
pub struct AtomicFile {
    file: File,
    /// `None` for a device or a pipe, which is written directly.
    temporary: Option<TempPath>,
    path: PathBuf,
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

impl AtomicFile {
    pub fn create(path: &Path) -> Result<Self> {
        Self::open(path).with_context(|| cannot_write(path))
    }

    fn open(path: &Path) -> Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(Self {
                file: File::options().write(true).open(path)?,
                temporary: None,
                path: path.into(),
            });
        }
        ensure!(old.as_ref().is_none_or(|old| !old.permissions().readonly()), "it is read-only");
        // A link keeps leading to the file.
        let path = if path.is_symlink() { path.canonicalize().unwrap_or(path.into()) } else { path.into() };
        let folder = folder_of(&path);
        let made =
            tempfile::Builder::new().prefix(".gomoku-").make_in(folder, |path| File::create_new(path))?;
        let (file, temporary) = made.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, temporary: Some(temporary), path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.file.write_all(bytes).with_context(|| cannot_write(&self.path))
    }

    pub fn commit(self) -> Result<()> {
        let Self { file, temporary: Some(temporary), path } = self else { return Ok(()) };
        // Only where a crash could cost an older file is it worth waiting for the disk.
        if path.exists() {
            file.sync_data().with_context(|| cannot_write(&path))?;
        }
        drop(file);
        temporary.persist(&path).map_err(|failure| failure.error).with_context(|| cannot_write(&path))
    }
}

/// Writes a whole file at once.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut draft = AtomicFile::create(path)?;
    draft.write(bytes)?;
    draft.commit()
}
