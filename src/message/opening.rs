//! Swaps and offers: what is wrong with those of a record, and how each rule goes.

use std::fmt;

use derive_more::Display;

use crate::rules::word::counted;
use crate::rules::{IllegalDecision, Move, OpeningRule};

/// `name` is an annotation's.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum OpeningFault {
    #[display("[{name}={value}] cannot be read")]
    Unreadable { name: &'static str, value: String },
    #[display("the annotation {name} is given twice")]
    Repeated { name: &'static str },
    #[display("{rule} has no swap here")]
    NoSwapHere { rule: OpeningRule },
    #[display("under {rule} no number of offers is declared here")]
    NoDeclarationHere { rule: OpeningRule },
    #[display("{rule} has no offers here")]
    NoOffersHere { rule: OpeningRule },
    #[display("{played} is not among the offers")]
    NotOffered { played: Move },
    #[display("{illegal}")]
    Illegal { illegal: IllegalDecision },
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub(crate) enum OpeningHelp {
    #[display("write [swap=yes] or [swap=no]")]
    WriteSwap,
    #[display("write a number, as in [declared=3]")]
    WriteDeclared,
    #[display("write points, as in [offers=g9 i8 g7]")]
    WriteOffers,
    #[display("keep one of them")]
    KeepOne,
    #[display("list all the offers, the chosen move among them")]
    ListChosenMove,
    #[display("the offers must be free points, and no two the same by symmetry")]
    OfferAnother,
    #[display("under {rule}: {}", OpeningSteps { rule: *rule })]
    FollowSteps { rule: OpeningRule },
}

impl fmt::Display for IllegalDecision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NotNow => f.write_str("the opening rule has no such step now"),
            Self::DeclaredOutOfRange { max } => write!(f, "the number of fifth moves must be 1 to {max}"),
            Self::OfferCount { offered, wanted } => {
                write!(f, "{} must be offered, not {offered}", counted(wanted, "fifth move"))
            }
            Self::OfferNotFree { point } => write!(f, "the offer {point} is not a free point of the board"),
            Self::OfferRepeated { point } => write!(f, "{point} is offered twice"),
            Self::OfferSymmetric { point, twin } => write!(f, "the offer {point} is symmetric to {twin}"),
        }
    }
}

/// How a rule goes, in a sentence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpeningSteps {
    pub rule: OpeningRule,
}

impl fmt::Display for OpeningSteps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.rule {
            OpeningRule::Center => "move 1 is on the centre",
            OpeningRule::Pro => "move 1 is on the centre, and move 3 outside the central 5x5",
            OpeningRule::LongPro => "move 1 is on the centre, and move 3 outside the central 7x7",
            OpeningRule::Swap => "one player places three stones, and the other may swap",
            OpeningRule::Swap2 => "a swap after move 3, or two more stones and a swap after move 5",
            OpeningRule::Rif => "a swap after move 3, and two offers for move 5",
            OpeningRule::Yamaguchi => {
                "a number declared with move 3, a swap, and that many offers for move 5"
            }
            OpeningRule::Soosyrv8 => {
                "a swap after move 3, 1 to 8 declared with move 4, a swap, and that many offers for move 5"
            }
            OpeningRule::Tarannikov => "a swap after each of moves 1 to 5",
            OpeningRule::Taraguchi10 => {
                "a swap after moves 1 to 3, then swaps after 4 and 5, or no swap and ten offers for move 5"
            }
        })
    }
}
