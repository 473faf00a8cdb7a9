//! Only Linux can confine a program. Elsewhere no sandbox can be made, so the types here have no values.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use super::Confinement;
use crate::app::program::messages::{CannotConfine, Excess};

pub fn prepare(_: &[PathBuf], _: &[PathBuf]) -> Result<Vec<PathBuf>, CannotConfine> {
    Err(CannotConfine::NoLandlock)
}

#[derive(Debug)]
pub enum Rules {}

impl Rules {
    pub(in crate::app::program) fn new(_: &Confinement) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub enum Enclosure {}

impl Enclosure {
    pub(in crate::app::program) fn around(_: &mut Command, _: &Confinement) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn start(&self, _: impl FnOnce() -> io::Result<u32>) -> io::Result<u32> {
        match *self {}
    }

    pub fn watch(self, _: u32, _: impl FnOnce()) -> io::Result<Watcher> {
        match self {}
    }
}

pub enum Watcher {}

impl Watcher {
    pub fn excess(&self) -> Option<Excess> {
        match *self {}
    }
}
