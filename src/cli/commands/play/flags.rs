//! The flags that set up a game.

use std::num::NonZeroU64;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::engine;
use crate::arena::{CommandLine, Engine};
use crate::cli::options::{duration, from_one, from_zero, one_of, word};
use crate::play::{
    FoulPolicy, Keys, OPENING_RULES, Player, PlayerKind, Seat, Settings, Sides, Stones, Strength,
    TimeControl, UndoPolicy,
};
use crate::referee::Overrides;
use crate::rules::{Color, OpeningRule, Rule, Size};

#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "The game")]
pub struct Setup {
    /// What wins [default: freestyle]
    #[arg(long, value_parser = word::<Rule>(), ignore_case = true)]
    rule: Option<Rule>,
    /// The board, 5 to 26 lines [default: 15]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// Whether a forbidden move is refused, loses at once, or loses if White claims it [default: refuse]
    #[arg(long, value_name = "POLICY", value_parser = word::<FoulPolicy>(), ignore_case = true)]
    fouls: Option<FoulPolicy>,
    /// Open the game by this rule
    #[arg(long, value_name = "RULE", value_parser = one_of(OPENING_RULES.map(|rule| (rule.as_str(), rule))), ignore_case = true)]
    opening_rule: Option<OpeningRule>,
    /// Who makes move 1 [default: black]
    #[arg(long, value_name = "COLOR", value_parser = word::<Color>(), ignore_case = true)]
    first: Option<Color>,
    /// Take-backs; `once` is one a turn, and none after the end [default: unlimited]
    #[arg(long, value_name = "POLICY", value_parser = word::<UndoPolicy>(), ignore_case = true)]
    undo: Option<UndoPolicy>,
    /// Each player's time for the game, as in 20m
    #[arg(long, value_name = "TIME", value_parser = duration)]
    time: Option<Duration>,
    /// The time for each move once --time has run out
    #[arg(long, value_name = "TIME", value_parser = duration)]
    byoyomi: Option<Duration>,
    /// Time added after each move
    #[arg(long, value_name = "TIME", value_parser = duration, requires = "time", conflicts_with = "byoyomi")]
    increment: Option<Duration>,
    /// Two glyphs for the stones, Black's first, as in XO or 黑白
    #[arg(long, value_name = "GLYPHS")]
    stones: Option<Stones>,

    /// The name of the player who starts with Black
    #[arg(long, value_name = "NAME", help_heading = PLAYERS)]
    black: Option<String>,
    /// The name of the player who starts with White
    #[arg(long, value_name = "NAME", help_heading = PLAYERS)]
    white: Option<String>,
    /// With `split`, the first player has WASD and Space, the second the arrows and Enter [default: shared]
    #[arg(long, value_name = "LAYOUT", value_parser = word::<Keys>(), ignore_case = true, help_heading = PLAYERS)]
    keys: Option<Keys>,
    /// The colour that the computer, or the --engine, starts with
    #[arg(long, value_name = "COLOR", value_parser = word::<Sides>(), ignore_case = true, help_heading = PLAYERS)]
    computer: Option<Sides>,
    /// Play against this Gomocup engine: a command line, or builtin:LEVEL. It is not sandboxed
    #[arg(long, value_name = "COMMAND", conflicts_with = "level", help_heading = PLAYERS)]
    engine: Option<Engine>,
    /// How well the computer plays, from 1 (for a child) to 5 [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(Strength::TOP_LEVEL)), help_heading = PLAYERS)]
    level: Option<u8>,
    /// The seed of the computer's choices; with --nodes, a game repeats exactly [default: random]
    #[arg(long, value_name = "N", help_heading = PLAYERS, value_parser = from_zero::<u64>)]
    seed: Option<u64>,
    /// The most positions to visit for a move
    #[arg(long, value_name = "N", help_heading = PLAYERS, value_parser = from_one::<NonZeroU64>)]
    nodes: Option<NonZeroU64>,
    /// The longest that a program thinks about a move [default: 2s, unless --nodes is given]
    #[arg(long, value_name = "TIME", value_parser = duration, help_heading = PLAYERS)]
    turn_time: Option<Duration>,
}

const PLAYERS: &str = "The players";

impl Setup {
    /// The settings of a new game.
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings { opening_rule: self.opening_rule, ..Settings::default() };
        settings.terms.first = self.first.unwrap_or_default();
        settings.strength.seed = fastrand::u32(..).into();
        if self.time.or(self.byoyomi).is_some() {
            let [main, byoyomi, increment] =
                [self.time, self.byoyomi, self.increment].map(Option::unwrap_or_default);
            let clock = TimeControl::new(main, byoyomi, increment);
            settings.clock =
                Some(clock.context("that leaves no time for a move; raise --time or --byoyomi")?);
        }
        self.adjust(&mut settings);
        settings.fault().map_or(Ok(settings), |fault| Err(anyhow!(fault)))
    }

    /// Applies the flags that a resumed game takes too.
    pub fn adjust(&self, settings: &mut Settings) {
        settings.terms.rule = self.rule.unwrap_or(settings.terms.rule);
        settings.terms.size = self.size.unwrap_or(settings.terms.size);
        settings.fouls = self.fouls.unwrap_or(settings.fouls);
        settings.undo = self.undo.unwrap_or(settings.undo);
        settings.keys = self.keys.unwrap_or(settings.keys);
        settings.stones = self.stones.clone().or(settings.stones.take());
        let Strength { level, seed, nodes, turn_time } = settings.strength;
        settings.strength = Strength {
            level: self.level().unwrap_or(level),
            seed: self.seed.unwrap_or(seed),
            nodes: self.nodes.map(u64::from).or(nodes),
            turn_time: self.turn_time.or(turn_time),
        };
        self.seat_programs(settings);
        for (seat, name) in Seat::BOTH.into_iter().zip([&self.black, &self.white]) {
            if let Some(name) = name {
                settings.player_mut(seat).name = name.trim().into();
            }
        }
    }

    fn seat_programs(&self, settings: &mut Settings) {
        let seated = Sides::of(|color| !settings.is_person(Seat(color)));
        let sides = match (self.computer, seated) {
            (Some(sides), _) => sides,
            _ if self.engine.is_none() && self.level.is_none() => return,
            // By custom the person moves first.
            (None, Sides::Neither) => Sides::of(|color| color != settings.terms.first),
            (None, seated) => seated,
        };
        for seat in Seat::BOTH {
            let (kind, name) = match (sides.has(seat.0), self.external_engine()) {
                (true, Some(command)) => (PlayerKind::Engine, engine::name(command)),
                (true, None) => (PlayerKind::Computer, String::new()),
                (false, _) => (PlayerKind::Person, String::new()),
            };
            if settings.player(seat).kind != kind {
                *settings.player_mut(seat) = Player { name, kind };
            }
        }
    }

    fn level(&self) -> Option<u8> {
        if let Some(Engine::Builtin(level)) = self.engine { Some(level.number()) } else { self.level }
    }

    pub const fn external_engine(&self) -> Option<&CommandLine> {
        if let Some(Engine::External(command)) = &self.engine { Some(command) } else { None }
    }

    /// The terms by which a resumed record is judged.
    pub fn overrides(&self) -> Overrides {
        Overrides { rule: self.rule, size: self.size, fouls: self.fouls.map(FoulPolicy::judged) }
    }
}
