//! What games are written as: records in a format, or a page.

use crate::app::render::html::{self, GamePage};
use crate::format::messages::Loss;
use crate::format::{Format, WriteError, Writer, split_name};
use crate::record::Record;
use crate::referee::Referee;

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Target {
    #[from]
    Records(Format),
    /// `cut_variations` is the number of the last move that a variation keeps.
    Page { cut_variations: Option<usize> },
}

impl Target {
    pub const PAGE: Self = Self::Page { cut_variations: None };

    pub const fn name(self) -> &'static str {
        match self {
            Self::Records(format) => format.name(),
            Self::Page { .. } => "html",
        }
    }

    /// The extensions of its files, the usual one first.
    pub const fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Records(format) => format.extensions(),
            Self::Page { .. } => &["html", "htm"],
        }
    }

    pub fn owns(self, extension: &str) -> bool {
        self.extensions().iter().any(|own| own.eq_ignore_ascii_case(extension))
    }

    pub const fn is_page(self) -> bool {
        matches!(self, Self::Page { .. })
    }

    /// The format of its records. A page has a native one to download.
    pub const fn format(self) -> Format {
        match self {
            Self::Records(format) => format,
            Self::Page { .. } => Format::NATIVE,
        }
    }

    /// Adds one game, from the file `source`, to `out`, and names what was left out.
    pub fn encode(self, record: &Record, source: &str, out: &mut Vec<u8>) -> Result<Vec<Loss>, WriteError> {
        let cut = match self {
            Self::Records(format) => return format.encode(record, out),
            Self::Page { cut_variations } => {
                cut_variations.map(|last| html::with_variations_cut(record, last))
            }
        };
        let record = cut.as_ref().unwrap_or(record);
        if record.move_count() > html::MAX_MOVES && !record.diagnostics.has_errors() {
            return Err(WriteError::TooLargeForPage {
                moves: record.move_count(),
                limit: html::MAX_MOVES,
                cut: html::deepest_cut(record),
            });
        }
        let download = native_text(record)?;
        let mut referee = Referee::default();
        // `solve` and `analyze` write another record than the one that was judged.
        let verdict = referee.judge(record);
        let page = GamePage {
            record,
            verdict,
            name: stem(source),
            title: None,
            download: Some(&download),
            failure: None,
        };
        page.section().encode(out).map_err(std::io::Error::from)?;
        Ok(Vec::new())
    }
}

pub fn native_text(record: &Record) -> Result<String, WriteError> {
    let mut writer = Writer::new(Vec::new(), Format::NATIVE);
    writer.write(record)?;
    Ok(String::from_utf8_lossy(&writer.into_inner()).into())
}

/// What to name a file that is made from this one.
pub fn stem(source: &str) -> &str {
    Some(split_name(source).0).filter(|stem| !["", "-", "."].contains(stem)).unwrap_or("game")
}
