//! The Gomocup protocol: what a host and an engine say to each other, and our side as an engine.

mod command;
mod engine;
mod limits;
mod lines;
mod reply;
mod serve;
#[cfg(test)]
mod tests;
mod xy;

pub(crate) use command::{Command, CommandReader, Info, Owner};
pub(crate) use engine::Engine;
pub(crate) use lines::{Line, Lines};
pub(crate) use reply::Reply;
pub(crate) use serve::serve;
pub(crate) use xy::Xy;
