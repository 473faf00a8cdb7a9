//! A game in progress: whose turn it is, what happened, and what cannot be done.

use std::path::PathBuf;

use derive_more::Display;

use super::engine::{CannotStart, EngineFault};
use super::referee::BoardExtent;
use super::verdict::{Announcement, NonWinningRow};
use super::zone::ZoneName;
use crate::rules::word::{counted, list};
use crate::rules::{Color, Decision, IllegalDecision, Move, OpeningRule, Point, Rule, Size};

/// A player. Until a swap is settled, a player has no colour.
#[derive(Clone, Debug, Display)]
pub enum Who {
    #[display("{} ({name})", color.title())]
    ColorAndName { color: Color, name: String },
    #[display("{} (Player {number})", color.title())]
    ColorAndNumber { color: Color, number: usize },
    #[display("{}", color.title())]
    Color { color: Color },
    #[display("{name}")]
    Name { name: String },
    #[display("Player {number}")]
    Number { number: usize },
}

/// What the game waits for, or how it ended.
#[derive(Clone, Debug, Display)]
pub enum GameStatus {
    #[display("{result}")]
    Over { result: Announcement<Who> },
    #[display("{who} offers a draw")]
    DrawOffered { who: Who },
    #[display("{who} is choosing")]
    Choosing { who: Who },
    #[display("Move {number}: {who} is thinking")]
    Thinking { number: usize, who: Who },
    #[display("Move {number}: {who} to play")]
    ToPlay { number: usize, who: Who },
    #[display("Move {number}: {who} to play {zone}")]
    ToPlayIn { number: usize, who: Who, zone: ZoneName },
    #[display("Move {number}: {who} places a {color} stone ({} to go)", counted(*left, "stone"))]
    ToPlace { number: usize, who: Who, color: Color, left: usize },
    #[display("{who} takes black or white")]
    ToChoose { who: Who },
    #[display("{who} takes black or white, or adds two stones")]
    ToChooseOrAdd { who: Who },
    #[display("Move {number}: {who} places a {color} stone {zone}")]
    ToPlaceIn { number: usize, who: Who, color: Color, zone: ZoneName },
    #[display("Move {number}: {who} to play {zone}, or to offer {count} fifth moves")]
    ToPlayInOrOffer { number: usize, who: Who, zone: ZoneName, count: usize },
    #[display("{who} takes black or white, or offers {count} fifth moves as Black")]
    ToChooseOrOffer { who: Who, count: usize },
    #[display("{who} takes black or white; Black will offer {}", counted(*count, "fifth move"))]
    ToChooseWithOffers { who: Who, count: usize },
    #[display("{who} declares the number of fifth moves, 1 to {max}")]
    ToDeclare { who: Who, max: usize },
    #[display("Move 5: {who} to offer {}", counted(*count, "point"))]
    ToOffer { who: Who, count: usize },
    #[display("Move 5: {who} to offer {count} points ({left} to go)")]
    ToOfferMore { who: Who, count: usize, left: usize },
    #[display("Move 5: {who} to keep one offer: {}", list(offers, "or"))]
    ToKeep { who: Who, offers: Vec<Point> },
}

/// Something that has just happened.
#[derive(Clone, Debug, Display)]
pub enum GameEvent {
    #[display("{who} plays {point}.")]
    Played { who: Who, point: Point },
    #[display("{who} passes.")]
    Passed { who: Who },
    #[display("{who} takes {}.", color.title())]
    TookColor { who: Who, color: Color },
    #[display("{who} adds two stones.")]
    AddedStones { who: Who },
    #[display("{who} declares {}.", counted(*count, "fifth move"))]
    Declared { who: Who, count: usize },
    #[display("{who} offers {}.", list(points, "and"))]
    Offered { who: Who, points: Vec<Point> },
    #[display("{who} keeps {point}.")]
    Kept { who: Who, point: Point },
    #[display("{who} claims the foul.")]
    Claimed { who: Who },
    #[display("{who} accepts the draw.")]
    AcceptedDraw { who: Who },
    #[display("{who} declines the draw.")]
    DeclinedDraw { who: Who },
    #[display("{who} forfeits: {why}")]
    Forfeited { who: Who, why: Forfeit },
    #[display("Took back {}.", list(actions, "and"))]
    TookBack { actions: Vec<ActionName> },
    #[display("Redid {}.", list(actions, "and"))]
    Redid { actions: Vec<ActionName> },
    #[display("{row}.")]
    RowDidNotWin { row: NonWinningRow },
    #[display("{result}.")]
    Ended { result: Announcement<Who> },
    #[display("A new game.")]
    NewGame,
    #[display("Thinking about a hint.")]
    FindingHint,
    #[display("Hint: {next}.")]
    HintMove { next: Move },
    #[display("Hint: {decision}.")]
    HintDecision { decision: Decision },
    #[display("There is no hint.")]
    NoHint,
    #[display("Saved to {}.", path.display())]
    Saved { path: PathBuf },
    #[display("Not saved: {why}. The game goes on; try: save FILE")]
    NotSaved { why: String },
    #[display("{why}")]
    Rejected { why: Rejection },
}

/// Something that can be taken back.
#[derive(Clone, Copy, Debug, Display)]
pub enum ActionName {
    #[display("{point}")]
    Stone { point: Point },
    #[display("the pass")]
    Pass,
    #[display("the choice")]
    Choice,
    #[display("the declaration")]
    Declaration,
    #[display("the offers")]
    Offers,
    #[display("the claim")]
    Claim,
    #[display("the loss on time")]
    LossOnTime,
    #[display("the resignation")]
    Resignation,
    #[display("the forfeit")]
    Forfeit,
    #[display("the agreement")]
    Agreement,
}

/// Why a program loses a game against a person.
#[derive(Clone, Debug, Display)]
pub enum Forfeit {
    #[display("it gave no move")]
    NoMove,
    #[display("it stopped")]
    Stopped,
    #[display("it {fault}.")]
    Fault { fault: EngineFault },
    #[display("{why}")]
    CannotStart { why: CannotStart },
    #[display("`{command}` {fault}; test it with `gomoku match --probe`")]
    FaultAtStart { command: String, fault: EngineFault },
    #[display("{why}")]
    Rejected { why: Box<Rejection> },
}

/// Why a command was not carried out.
#[derive(Clone, Debug, Display)]
pub enum Rejection {
    #[display("\"{typed}\" is not a point or a command. Type one point, such as h8, or help.")]
    UnknownCommand { typed: String },
    #[display("Name the point, as in: why h8")]
    WhyNeedsPoint,
    #[display("The game is over.")]
    GameOver,
    #[display("Too late: the flag has fallen.")]
    FlagFell,
    #[display("No person plays in this game.")]
    NoPerson,
    #[display("Wait: it is the turn of {who}.")]
    NotYourTurn { who: Who },
    #[display("{point} was taken at move {earlier}: choose a free point.")]
    Taken { point: Point, earlier: usize },
    #[display("{point} holds a setup stone: choose a free point.")]
    SetupStone { point: Point },
    #[display("{point} is off a {size} board: {}.", BoardExtent { size: *size })]
    OffBoard { point: Point, size: Size },
    #[display("{point} is not a free point.")]
    NotFree { point: Point },
    #[display("Move {number} must be {zone}.")]
    OutsideZone { number: usize, zone: ZoneName },
    #[display("No move yet. {who} takes black or white.")]
    ChooseFirst { who: Who },
    #[display("No move yet. {who} takes black or white, or adds two stones.")]
    ChooseOrAddFirst { who: Who },
    #[display("No move yet. {who} declares the number of fifth moves, 1 to {max}, as in: declare 2")]
    DeclareFirst { who: Who, max: usize },
    #[display("No move yet. {who} offers {}: type offer and the points.", counted(*count, "fifth move"))]
    OfferFirst { who: Who, count: usize },
    #[display("Move 5 must be one of the offers: {}.", list(offers, "or"))]
    NotOffered { offers: Vec<Point> },
    #[display("Give the number, as in: declare 2")]
    DeclareNeedsNumber,
    #[display("Name the points, as in: offer g9 i8")]
    OfferNeedsPoints,
    #[display("There is no number to declare now.")]
    NothingToDeclare,
    #[display("No fifth moves can be offered now.")]
    NothingToOffer,
    #[display("Not allowed: {illegal}.")]
    Illegal { illegal: IllegalDecision },
    #[display("The opening's stones cannot be passed.")]
    PassInOpening,
    #[display("No stones may be added now: take black or white.")]
    CannotAdd,
    #[display("There is no colour to choose now.")]
    NothingToChoose,
    #[display("Only White can claim a foul.")]
    OnlyWhiteClaims,
    #[display("There is no foul to claim.")]
    NothingToClaim,
    #[display("Fouls are claimed only in a renju game with --fouls claim.")]
    ClaimsOff,
    #[display("No point is forbidden under {rule}.")]
    NoFouls { rule: Rule },
    #[display("In this game, spotting fouls is up to the players.")]
    FoulsHidden,
    #[display("No draw has been offered.")]
    NoDrawOffer,
    #[display("Undo is off in this game.")]
    UndoOff,
    #[display("There is no move of yours to take back.")]
    NothingToUndo,
    #[display("This game allows no take-back after the end.")]
    UndoAfterEnd,
    #[display("This game allows one take-back a turn, and it has been used.")]
    UndoUsed,
    #[display("There is nothing to redo.")]
    NothingToRedo,
    #[display("A new game would lose this one: save it to another file first.")]
    RestartWouldLoseGame,
    #[display("{} exists: give another name, or play with --force.", path.display())]
    FileExists { path: PathBuf },
    #[display("Not saved: {why}.")]
    NotSaved { why: String },
}

/// Why no game can be played with some settings.
#[derive(Clone, Debug, Display)]
pub enum BadSettings {
    #[display("the opening rule {rule} starts with Black; let Black move first")]
    WhiteFirst { rule: OpeningRule },
    #[display(
        "the Gomocup protocol has no commands for {rule}; use swap2, --openings, or built-in engines only"
    )]
    NotInProtocol { rule: OpeningRule },
    #[display("under {rule} move {number} must be {zone}, and {size} has no such point; take a larger board")]
    BoardTooSmall { rule: OpeningRule, number: usize, zone: ZoneName, size: Size },
}

/// A clock that is in byoyomi.
#[derive(Clone, Debug, Display)]
#[display("byo {time}")]
pub struct Byoyomi {
    pub time: String,
}
