//! Weighing what a record declares against what its board shows.

use super::{Declared, RuleSource, Verdict, describe};
use crate::record::{Code, Diagnostic, Header, Record};
use crate::rules::word::{Word, list};
use crate::rules::{Color, Fouls, Outcome, Reason};

pub(super) fn settle(record: &Record, verdict: &mut Verdict) {
    let stated = record.stated();
    // Some reasons go with only one result.
    let implied = || {
        [Outcome::Draw, Outcome::Win(Color::White)].into_iter().find(|&outcome| {
            stated
                .reason
                .is_some_and(|reason| reason.fits(outcome) && !reason.fits(Outcome::Win(Color::Black)))
        })
    };
    verdict.declared =
        stated.result.or_else(implied).map(|outcome| Declared { outcome, reason: stated.reason });
    if verdict.terms().fouls == Fouls::Claim && !verdict.fouls.is_empty() {
        settle_claims(record, verdict);
    }
    if verdict.rule_source == RuleSource::Assumed && verdict.row.len() > 5 {
        let message =
            format!("a row of {} wins only because the rule is assumed to be freestyle", verdict.row.len());
        let warning =
            Diagnostic::warning(Code::RuleAssumed, message).help("state it with a Rule header or --rule");
        verdict.diagnostics.push(on_move(warning, record, verdict.lawful_moves));
    }
    let fault = match verdict.declared {
        Some(declared) => weigh(record, verdict, declared),
        None => stated.reason.map(|reason| {
            let warning =
                Diagnostic::warning(Code::Header, format!("the reason {reason} is given without a result"));
            warning.help("add `Result: black` or `Result: white`").at(record.header_span(Header::Reason))
        }),
    };
    if let Some(fault) = fault {
        verdict.diagnostics.push(fault);
    }
}

fn on_move(diagnostic: Diagnostic, record: &Record, number: usize) -> Diagnostic {
    diagnostic.on_move(number).at(record.span_of_move(number))
}

/// Between people a foul counts only if White claims it, and records seldom say so outright.
fn settle_claims(record: &Record, verdict: &mut Verdict) {
    let on_last_move = verdict.game.claimable().is_some_and(|(number, _)| number == verdict.moves);
    let claimed = match verdict.declared {
        Some(Declared { reason: Some(reason), .. }) => reason == Reason::Forbidden,
        Some(Declared { outcome, .. }) => on_last_move && outcome == Outcome::Win(Color::White),
        None => on_last_move,
    };
    let whole = verdict.lawful_moves == verdict.moves;
    let standing = (claimed && whole && verdict.game.claim())
        .then(|| verdict.board())
        .flatten()
        .map(|ending| ending.move_number);
    // In a game that is saved for later, White may yet claim the last move.
    let pending =
        verdict.declared.filter(|declared| declared.outcome == Outcome::Unfinished).map(|_| verdict.moves);
    for foul in verdict.fouls.iter_mut().filter(|foul| Some(foul.move_number) != standing) {
        foul.lapsed = Some(foul.move_number) != pending;
        let claim = if foul.lapsed { "did not claim it" } else { "has yet to claim it" };
        let (number, point, kind) = (foul.move_number, foul.point, foul.kind);
        let message = format!("move {number} (Black): {point} is forbidden ({kind}), but White {claim}");
        let warning = Diagnostic::warning(Code::FoulLapsed, message).help("--fouls lose ends the game there");
        verdict.diagnostics.push(on_move(warning, record, number));
    }
}

#[inline]
fn weigh(record: &Record, verdict: &Verdict, declared: Declared) -> Option<Diagnostic> {
    let board = verdict.board();
    let agrees = |reason: Reason| declared.reason.is_none_or(|declared| declared == reason);
    if board.is_some_and(|ending| ending.outcome == declared.outcome && agrees(ending.reason)) {
        return None;
    }
    let fault = doubt(record, verdict, declared)?;
    let span = record.header_span(Header::Result);
    let fault = Diagnostic { move_number: board.map(|ending| ending.move_number), ..fault };
    Some(fault.at(if span.is_empty() { record.header_span(Header::Reason) } else { span }))
}

fn doubt(record: &Record, verdict: &Verdict, Declared { outcome, reason }: Declared) -> Option<Diagnostic> {
    if let Some(reason) = reason.filter(|reason| !reason.fits(outcome)) {
        let fitting = Reason::WORDS.iter().filter(|(_, other)| other.fits(outcome)).map(|(word, _)| word);
        let help = match outcome {
            Outcome::Unfinished => "remove the reason, or give the result".into(),
            _ => format!("with that result the reason is {}", list(fitting, "or")),
        };
        let message = format!("the result {outcome} cannot have the reason {reason}");
        return Some(Diagnostic::error(Code::ResultMismatch, message).help(help));
    }
    // Where moves are unread or unplayable, the board is not the one that the players had.
    let board = verdict.board();
    if record.diagnostics.has_errors() || (board.is_none() && verdict.lawful_moves < verdict.moves) {
        return None;
    }
    let message = || {
        let shown = board.map_or("the board is undecided".into(), |ending| {
            describe::ending(&verdict.game, ending, &verdict.row)
        });
        let idle = describe::idle_row(&verdict.game).map_or(String::new(), |idle| format!(" ({idle})"));
        let reason = reason.map_or(String::new(), |reason| format!(" ({reason})"));
        format!("the record declares {outcome}{reason}, but {shown}{idle}")
    };
    match (board, reason) {
        (Some(ending), _) if ending.outcome != outcome => {
            let rule = verdict.terms().rule;
            let help =
                format!("make the result {}, or check the moves and the rule ({rule})", ending.outcome);
            Some(Diagnostic::error(Code::ResultMismatch, message()).help(help))
        }
        (_, Some(Reason::Five | Reason::FullBoard | Reason::Passes)) => {
            let help = "add any moves that are missing, or give the true reason";
            Some(Diagnostic::error(Code::ResultMismatch, message()).help(help))
        }
        (_, Some(Reason::Forbidden)) => {
            let help = "add the forbidden move, which some programs leave out, and judge by renju";
            Some(Diagnostic::warning(Code::ResultMismatch, message()).help(help))
        }
        (_, Some(Reason::MoveLimit)) => {
            let help = format!("the header `Move-Limit: {}` would put the draw on the board", verdict.moves);
            Some(Diagnostic::warning(Code::ResultMismatch, message()).help(help))
        }
        (None, None) if record.implied.reason_expected && outcome != Outcome::Unfinished => {
            let usual = if outcome == Outcome::Draw { Reason::Agreement } else { Reason::Resignation };
            Some(
                Diagnostic::warning(Code::NoReason, message())
                    .help(format!("say why, as with `Reason: {usual}`")),
            )
        }
        _ => None,
    }
}
