//! The names that people and programs give to rules.

use crate::format::text::lex::folded;
use crate::format::text::vocabulary::{RULE_FILLERS, RULES};
use crate::rules::word::Word;
use crate::rules::{OpeningRule, Rule};

/// What a name such as `Renju (RIF)` or `Soosyrv-8` stands for.
#[derive(Clone, Copy, Default)]
pub(in crate::format) struct NamedRule {
    pub rule: Option<Rule>,
    pub opening_rule: Option<OpeningRule>,
    /// Whether every word outside brackets was understood.
    pub is_exact: bool,
}

pub(in crate::format) fn rule_named(name: &str) -> NamedRule {
    if let Ok(rule) = Rule::from_word(name) {
        return NamedRule { rule: Some(rule), opening_rule: None, is_exact: true };
    }
    let name = folded(name);
    let (outside, _) = name.split_once(['(', '[']).unwrap_or((&name, ""));
    let bare = |text: &str| -> String { text.chars().filter(|c| c.is_alphanumeric()).collect() };
    if let Ok(rule) = Rule::from_word(outside.trim()) {
        return NamedRule {
            rule: Some(rule),
            opening_rule: rule_named_inside(&bare(&name)).1,
            is_exact: true,
        };
    }
    let (mut rule, mut opening_rule, mut unknown) = rule_named_inside(&bare(&name));
    // These two are short enough to be found inside other words.
    for (word, named) in [("rif", Rule::Renju), ("caro", Rule::Caro)] {
        if name.split(|c: char| !c.is_alphanumeric()).any(|part| part == word) {
            rule = rule.filter(|&rule| rule != Rule::Standard).or(Some(named));
            unknown = unknown.replacen(word, "", 1);
        }
    }
    if unknown.is_empty() && bare(&name).starts_with("rif") {
        opening_rule = opening_rule.or(Some(OpeningRule::Rif));
    }
    let is_exact = unknown.is_empty() || rule_named_inside(&bare(outside)).2.is_empty();
    NamedRule { rule, opening_rule, is_exact: is_exact && rule.is_some() }
}

/// The first rule and opening rule that the letters name, and the letters that name nothing.
fn rule_named_inside(letters: &str) -> (Option<Rule>, Option<OpeningRule>, String) {
    let (mut rule, mut opening_rule, mut unknown) = (None, None, letters.to_owned());
    for &(named, opening, words) in RULES {
        // A second rule stays unknown, but "standard renju" is renju.
        let agrees = rule.is_none() || [None, rule, Some(Rule::Standard)].contains(&named);
        if !agrees {
            continue;
        }
        for word in words.split(' ') {
            if unknown.contains(word) {
                (rule, opening_rule) = (rule.or(named), opening_rule.or(opening));
                unknown = unknown.replace(word, "");
            }
        }
    }
    (rule, opening_rule, RULE_FILLERS.split(' ').fold(unknown, |unknown, word| unknown.replace(word, "")))
}
