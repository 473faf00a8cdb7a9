//! The title screen's rows: what each sets, shows and means.

use std::time::Duration;

use crate::play::{
    FoulPolicy, Keys, OPENING_RULES, PlayerKind, Seat, Settings, Stones, Strength, TimeControl, UndoPolicy,
};
use crate::rules::word::Word;
use crate::rules::{Color, Rule, Size};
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
            Self::Opening => {
                cycle(&mut settings.opening_rule, [None].into_iter().chain(OPENING_RULES.map(Some)), by)
            }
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
    pub fn shown(self, settings: &Settings, theme: &Theme) -> (&'static str, String) {
        let or_none = |value: Option<String>| value.unwrap_or("none".into());
        match self {
            Self::Start => ("Start the game", String::new()),
            Self::Resume => ("Resume the last game", String::new()),
            Self::Rule => ("Rule", settings.terms.rule.to_string()),
            Self::Size => ("Size", settings.terms.size.to_string()),
            Self::Player(color) => {
                (color.title(), if settings.is_person(Seat(color)) { "person" } else { "computer" }.into())
            }
            Self::Name(color) => ("  name", settings.player(Seat(color)).name.clone()),
            Self::Level => ("Level", settings.strength.level.to_string()),
            Self::First => ("First move", settings.terms.first.to_string()),
            Self::Opening => ("Opening rule", or_none(settings.opening_rule.map(|rule| rule.to_string()))),
            Self::Fouls => ("Fouls", settings.fouls.to_string()),
            Self::Clock => ("Clock", or_none(settings.clock.map(|clock| clock.to_string()))),
            Self::Undo => ("Undo", settings.undo.to_string()),
            Self::Stones => ("Stones", theme.stones(settings.stones.as_ref()).to_string()),
            Self::Keys => ("Keys", settings.keys.to_string()),
        }
    }

    pub fn meaning(self, settings: &Settings) -> &'static str {
        match self {
            Self::Start | Self::Resume => "Every move is saved at once.",
            Self::Rule => match settings.terms.rule {
                Rule::Freestyle => "Five or more in a row win.",
                Rule::Standard => "Exactly five in a row win.",
                Rule::Renju => "Black may not make a double-three, a double-four or an overline.",
                Rule::Caro => "Exactly five win, unless both ends are blocked.",
                Rule::CaroOverline => "Five win unless both ends are blocked; six or more always do.",
            },
            Self::Size | Self::First | Self::Player(_) => "",
            Self::Name(_) => "Type a name for the record, or leave it empty.",
            Self::Level => "How well the computer plays: 1 is for a child, 5 is its best.",
            Self::Opening => "A start that evens out Black's advantage. The game leads you through it.",
            Self::Fouls => match settings.fouls {
                FoulPolicy::Refuse => "Under renju, a forbidden move is explained and not played.",
                FoulPolicy::Lose => "Under renju, a forbidden move loses at once.",
                FoulPolicy::Claim => "Under renju, a forbidden move loses if White spots it.",
            },
            Self::Clock => "For other times: --time, --byoyomi, --increment.",
            Self::Undo if settings.undo == UndoPolicy::Once => {
                "One take-back a turn, and none after the end."
            }
            Self::Undo => "Whether moves may be taken back.",
            Self::Stones => "For any other two glyphs: --stones.",
            Self::Keys if settings.keys == Keys::Split => {
                "The first player has WASD and Space, the second the arrows and Enter."
            }
            Self::Keys => "Either player may use any key.",
        }
    }
}
