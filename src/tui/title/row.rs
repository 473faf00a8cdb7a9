//! The title screen's rows: what each sets, shows and means.

use std::time::Duration;

use crate::message::title::{RowHelp, RowLabel, RowValue};
use crate::play::{FoulPolicy, Keys, PlayerKind, Seat, Settings, Stones, Strength, TimeControl, UndoPolicy};
use crate::rules::word::Word;
use crate::rules::{Color, OpeningRule, Rule, Size};
use crate::tui::theme::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Start,
    Resume,
    Rule,
    Size,
    Player(Color),
    Name(Color),
    Level,
    First,
    Opening,
    Fouls,
    Clock,
    Undo,
    Stones,
    Keys,
}

pub const ROWS: [Row; 16] = {
    use Color::{Black, White};
    use Row::*;
    [
        Start,
        Resume,
        Rule,
        Size,
        Player(Black),
        Name(Black),
        Player(White),
        Name(White),
        Level,
        First,
        Opening,
        Fouls,
        Clock,
        Undo,
        Stones,
        Keys,
    ]
};

/// Moves a value on by `by` places among its choices, going round.
fn cycle<T: PartialEq>(value: &mut T, choices: impl IntoIterator<Item = T>, by: isize) {
    let mut choices: Vec<T> = choices.into_iter().collect();
    let at = choices.iter().position(|choice| choice == value).unwrap_or(0);
    *value = choices.swap_remove((at as isize + by).rem_euclid(choices.len() as isize) as usize);
}

fn cycle_word<T: Word + PartialEq>(value: &mut T, by: isize) {
    cycle(value, T::WORDS.iter().map(|&(_, choice)| choice), by);
}

impl Row {
    pub fn change(self, settings: &mut Settings, by: isize) {
        match self {
            Self::Start | Self::Resume | Self::Name(_) => {}
            Self::Rule => cycle_word(&mut settings.terms.rule, by),
            Self::Size => cycle(&mut settings.terms.size, (0..=Size::MAX.lines()).filter_map(Size::new), by),
            Self::Player(color) => cycle(
                &mut settings.player_mut(Seat(color)).kind,
                [PlayerKind::Person, PlayerKind::Computer],
                by,
            ),
            Self::Level => cycle(&mut settings.strength.level, 1..=Strength::TOP_LEVEL, by),
            Self::First => cycle_word(&mut settings.terms.first, by),
            Self::Opening => cycle(
                &mut settings.opening_rule,
                [None].into_iter().chain(OpeningRule::WORDS.iter().map(|&(_, rule)| Some(rule))),
                by,
            ),
            Self::Fouls => cycle_word(&mut settings.fouls, by),
            Self::Clock => {
                // Seconds of main time, byoyomi and increment.
                let usual = [
                    [0, 0, 0],
                    [60, 0, 2],
                    [300, 0, 3],
                    [600, 0, 5],
                    [600, 30, 0],
                    [1200, 60, 0],
                    [3600, 0, 30],
                    [0, 30, 0],
                ];
                let clock =
                    |[main, byoyomi, increment]: [Duration; 3]| TimeControl::new(main, byoyomi, increment);
                cycle(&mut settings.clock, usual.map(|seconds| clock(seconds.map(Duration::from_secs))), by);
            }
            Self::Undo => cycle_word(&mut settings.undo, by),
            Self::Stones => {
                let pairs = [("X", "O"), ("黑", "白"), ("⚫", "⚪"), ("■", "□")];
                let pairs = pairs.map(|(black, white)| Some(Stones::new(black, white)));
                cycle(&mut settings.stones, [None].into_iter().chain(pairs), by);
            }
            Self::Keys => cycle_word(&mut settings.keys, by),
        }
    }

    /// Its label and its value.
    pub fn shown(self, settings: &Settings, theme: &Theme) -> (RowLabel, String) {
        let or_none = |value: Option<String>| value.unwrap_or_else(|| RowValue::None.to_string());
        match self {
            Self::Start => (RowLabel::Start, String::new()),
            Self::Resume => (RowLabel::Resume, String::new()),
            Self::Rule => (RowLabel::Rule, settings.terms.rule.to_string()),
            Self::Size => (RowLabel::Size, settings.terms.size.to_string()),
            Self::Player(color) => (
                RowLabel::Player { color },
                if settings.is_person(Seat(color)) { RowValue::Person } else { RowValue::Computer }
                    .to_string(),
            ),
            Self::Name(color) => (RowLabel::Name, settings.player(Seat(color)).name.clone()),
            Self::Level => (RowLabel::Level, settings.strength.level.to_string()),
            Self::First => (RowLabel::First, settings.terms.first.to_string()),
            Self::Opening => (RowLabel::Opening, or_none(settings.opening_rule.map(|rule| rule.to_string()))),
            Self::Fouls => (RowLabel::Fouls, settings.fouls.to_string()),
            Self::Clock => (RowLabel::Clock, or_none(settings.clock.map(|clock| clock.to_string()))),
            Self::Undo => (RowLabel::Undo, settings.undo.to_string()),
            Self::Stones => (RowLabel::Stones, theme.stones(settings.stones.as_ref()).to_string()),
            Self::Keys => (RowLabel::Keys, settings.keys.to_string()),
        }
    }

    pub fn meaning(self, settings: &Settings) -> Option<RowHelp> {
        Some(match self {
            Self::Start | Self::Resume => RowHelp::Saving,
            Self::Rule => match settings.terms.rule {
                Rule::Freestyle => RowHelp::Freestyle,
                Rule::Standard => RowHelp::Standard,
                Rule::Renju => RowHelp::Renju,
                Rule::Caro => RowHelp::Caro,
                Rule::CaroOverline => RowHelp::CaroOverline,
            },
            Self::Size | Self::First | Self::Player(_) => return None,
            Self::Name(_) => RowHelp::Name,
            Self::Level => RowHelp::Level,
            Self::Opening => RowHelp::Opening,
            Self::Fouls => match settings.fouls {
                FoulPolicy::Refuse => RowHelp::FoulsRefused,
                FoulPolicy::Lose => RowHelp::FoulsLose,
                FoulPolicy::Claim => RowHelp::FoulsClaimed,
            },
            Self::Clock => RowHelp::Clock,
            Self::Undo if settings.undo == UndoPolicy::Once => RowHelp::UndoOnce,
            Self::Undo => RowHelp::Undo,
            Self::Stones => RowHelp::Stones,
            Self::Keys if settings.keys == Keys::Split => RowHelp::SplitKeys,
            Self::Keys => RowHelp::SharedKeys,
        })
    }
}
