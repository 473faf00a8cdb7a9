//! Dates, results, rules and other facts about a game, as people and programs put them into words.

mod date;
mod fact;
mod result;
mod rule;

pub(in crate::format) use date::date;
pub(in crate::format) use fact::{
    Fact, bare_numbers, fact, facts, sentence, side_to_move, size, tells_result, terms_within, whole_facts,
};
pub(in crate::format) use result::{NO_PLAYERS, Players, SaidResult, result, result_value};
pub(in crate::format) use rule::{NamedRule, rule_named};
