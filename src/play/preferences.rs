//! What the title screen remembers. It is kept as a game with no moves, whose headers hold every setting.

use std::time::Instant;

use super::saved::read_settings;
use super::store::{encode, save_state, state_folder};
use super::{PlayerKind, Seat, Session, Settings};
use crate::format::{ReadOptions, Reader};
use crate::referee::Referee;
use crate::rules::Color;

const FILE: &str = ".title";
const OPPONENT: &str = "Play-Opponent";
const FRIEND: &str = "friend";

#[derive(Clone, Debug)]
pub struct Preferences {
    /// Those of a game against the computer. A game with a friend differs only in who plays.
    pub settings: Settings,
    /// Whether the last game that was started was with a friend.
    pub prefers_friend: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        let mut settings = Settings::default();
        settings.player_mut(Seat(Color::White)).kind = PlayerKind::Computer;
        Self { settings, prefers_friend: false }
    }
}

impl Preferences {
    /// The last choice, or the defaults if there is none that can be read.
    pub fn load() -> Self {
        Self::read().unwrap_or_default()
    }

    fn read() -> Option<Self> {
        let path = Some(state_folder().ok()?.join(FILE)).filter(|path| path.is_file())?;
        let record =
            Reader::new(std::fs::File::open(path).ok()?, FILE, ReadOptions::default()).next()?.ok()?;
        let settings = read_settings(&record, Referee::default().judge(&record)).ok()?;
        let is_usable = settings.seats(PlayerKind::Computer) && !settings.seats(PlayerKind::Engine);
        is_usable
            .then(|| Self { settings, prefers_friend: record.header(OPPONENT).as_deref() == Some(FRIEND) })
    }

    /// A choice that cannot be remembered is only asked for again, so a failure is not reported.
    pub fn save(&self) {
        let now = Instant::now();
        let mut record = Session::new(self.settings.clone(), now).record(now);
        if self.prefers_friend {
            let _ = record.add_other(OPPONENT, FRIEND);
        }
        let _ = encode(&record).and_then(|bytes| save_state(FILE, &bytes));
    }

    /// The settings of the game that was chosen.
    pub fn game(&self) -> Settings {
        let mut settings = self.settings.clone();
        for player in &mut settings.players {
            match (self.prefers_friend, player.kind) {
                (true, _) => player.kind = PlayerKind::Person,
                // The name is the friend's.
                (false, PlayerKind::Computer) => player.name.clear(),
                (false, _) => {}
            }
            player.name = player.name.trim().into();
        }
        settings
    }
}
