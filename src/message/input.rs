//! Why a path, a folder or an archive gave no game.

use derive_more::Display;

use crate::rules::word::counted;

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum InputMessage {
    /// The cause is in the system's words.
    #[display("cannot read it: {cause}")]
    Unreadable { cause: String },
    #[display("check the path")]
    CheckPath,
    #[display("check the file and its permissions")]
    CheckPermissions,
    #[display("there is no record in this folder")]
    EmptyFolder,
    #[display("files are found by extension, such as .txt or .sgf; name any other outright")]
    NameOtherFiles,
    #[display("there is no record in this archive")]
    EmptyArchive,
    #[display("files are found by extension, such as .txt or .sgf")]
    FoundByExtension,
    #[display("this zip is too large to read from a pipe or another archive")]
    ZipTooLarge,
    #[display("save it as a file of its own, or raise --max-game-size")]
    SaveZipApart,
    #[display("the archive is cut off, damaged or locked: {cause}")]
    DamagedArchive { cause: String },
    #[display("it unpacks to more than {mebibytes} MiB or {files} files")]
    TooLargeToUnpack { mebibytes: u64, files: usize },
    #[display("its member {member} would lie outside its folder")]
    MemberOutside { member: String },
    #[display("get it again, or unpack it first")]
    FetchArchiveAgain,
    #[display("the archive has this name more than once, and only the last was read")]
    RepeatedMember,
    #[display("pack the files again, each with a name of its own")]
    PackAgain,
    #[display("{} skipped by name or extension: {first}{}", counted(*count, "file"), if *count > 1 { ", …" } else { "" })]
    SkippedFiles { count: usize, first: String },
    #[display("this is an Office document, not a game record")]
    OfficeDocument,
    #[display("save it as plain text or CSV")]
    SaveAsText,
    #[display("there is no game {game}")]
    NoSuchGame { game: usize },
    #[display("the last is --game {game}")]
    LastGame { game: usize },
    #[display("this file was skipped, for its name or its extension")]
    Skipped,
    #[display("rename it, as to game.txt, or take it out of the folder")]
    RenameSkipped,
}
