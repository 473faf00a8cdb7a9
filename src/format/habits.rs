//! Dates, results and rule names as other programs write them.

use std::borrow::Cow;

use nom::Parser;
use nom::character::complete::one_of;
use nom::combinator::opt;

use super::lex::{folded, number};
use crate::rules::word::Word;
use crate::rules::{Color, OpeningRule, Outcome, Reason, Rule};

/// A date that starts with its year, as `2026-12-25`. Any other stays as it is, since its order is not known.
pub(super) fn date(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    match (number, one_of("-./年"), number, one_of("-./月"), number, opt(one_of("日"))).parse(text) {
        Ok((rest, (year @ 1000..=9999, _, month @ 1..=12, _, day @ 1..=31, _))) => {
            format!("{year}-{month:02}-{day:02}{rest}").into()
        }
        _ => text.into(),
    }
}

/// The rule and the opening rule that a name such as `Renju`, `Soosyrv-8` or `4` stands for.
pub(super) fn rule_named(name: &str) -> (Option<Rule>, Option<OpeningRule>) {
    if let Ok(rule) = Rule::from_word(name) {
        return (Some(rule), None);
    }
    if let Ok(code) = name.trim().parse() {
        return (Rule::from_gomocup_code(code), None);
    }
    let name = folded(name);
    let bare: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    let has = |words: &[&str]| words.iter().any(|word| bare.contains(word));
    let has_word = |word: &str| name.split(|c: char| !c.is_alphanumeric()).any(|part| part == word);
    let opening = [
        (has(&["soosyrv8"]), OpeningRule::Soosyrv8),
        (has(&["taraguchi10"]), OpeningRule::Taraguchi10),
        (has(&["tarannikov"]), OpeningRule::Tarannikov),
        (has(&["yamaguchi"]), OpeningRule::Yamaguchi),
        (has(&["swap2"]), OpeningRule::Swap2),
        (bare == "rif", OpeningRule::Rif),
    ];
    let renju =
        ["renju", "soosyrv", "taraguchi", "tarannikov", "yamaguchi", "sakata", "连珠", "連珠", "有禁"];
    let rule = [
        (has(&["freestyle", "无禁", "無禁"]), Rule::Freestyle),
        (has(&renju) || has_word("rif"), Rule::Renju),
        (has(&["standard", "exactfive", "exactlyfive"]), Rule::Standard),
        (has_word("caro"), Rule::Caro),
    ];
    (
        rule.iter().find(|(fits, _)| *fits).map(|&(_, rule)| rule),
        opening.iter().find(|(fits, _)| *fits).map(|&(_, rule)| rule),
    )
}

/// A result in Chinese or Japanese: who won (胜) or lost (负), or a draw.
pub(super) fn result_in_cjk(text: &str) -> Option<(Outcome, Option<Reason>)> {
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    if has(&["抓禁", "禁手负", "禁手負"]) {
        return Some((Outcome::Win(Color::White), Some(Reason::Forbidden)));
    }
    if has(&["和棋", "和局", "平局", "満局"]) {
        return Some((Outcome::Draw, None));
    }
    // In "白超时，黑胜" the side that counts is the one named last before the verb.
    let verb = text.find(['胜', '勝', '负', '負'])?;
    let last_of = |black: &str, white: &str| {
        let mut before = text[..verb].chars().rev();
        before
            .find_map(|c| Color::BOTH.into_iter().zip([black, white]).find(|(_, words)| words.contains(c)))
            .map(|(color, _)| color)
    };
    // "First" and "second" name the sides only where no colour does: "白先胜" is White to play and win.
    let side = last_of("黑黒", "白").or_else(|| last_of("先", "后後"))?;
    let winner = if text[verb..].starts_with(['胜', '勝']) { side } else { side.opponent() };
    let reasons = [(["超时", "時間"], Reason::Time), (["中盘", "认输"], Reason::Resignation)];
    Some((Outcome::Win(winner), reasons.into_iter().find(|(words, _)| has(words)).map(|(_, reason)| reason)))
}
