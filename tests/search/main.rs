//! The solver against plain searches that know only the referee's rules.

mod drawn;
mod fours;
mod plain;
mod threes;
