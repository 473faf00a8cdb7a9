//! The facts that a message is given.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::displayed;
use crate::message::names::Nothing;
use crate::rules::explain::Fork;
use crate::rules::{Decision, Move, Point, Size};

/// A field of a message.
///
/// English calls `write`, `word` and `count`, none of which allocates. Other languages give `value` to Fluent.
pub(crate) trait Argument {
    /// Writes what `{ $field }` stands for.
    fn write(&self, out: &mut impl Write) -> fmt::Result;

    /// Appends the same text to a `String`. This is faster than `write!`, and cannot fail.
    #[inline]
    fn push_to(&self, text: &mut String) {
        let _ = self.write(text);
    }

    /// `WORD($field)`: the word in records and flags. It is `other` by default, so that a user's text selects nothing.
    #[inline]
    fn word(&self) -> &'static str {
        "other"
    }

    /// `COUNT($field)`: the length of a list.
    #[inline]
    fn count(&self) -> usize {
        1
    }

    /// The number that a selector is given, if it is one. This is faster than `value`.
    #[inline]
    fn number(&self) -> Option<f64> {
        if let Value::Number(number) = self.value() { Some(number) } else { None }
    }

    /// What a selector or a function is given.
    fn value(&self) -> Value {
        Value::Text(fmt::from_fn(|f| self.write(f)).to_string())
    }
}

/// An [`Argument`] of any type. `Argument` itself cannot be `dyn`, since `write` is generic.
pub(crate) trait AnyArgument {
    fn to_value(&self) -> Value;
}

impl<T: Argument> AnyArgument for T {
    fn to_value(&self) -> Value {
        self.value()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(f64),
    Text(String),
    /// `word` is the same in every language.
    Named {
        name: Cow<'static, str>,
        word: &'static str,
    },
    List(Vec<Value>),
}

impl Value {
    /// Whether the value picks the variant with this key, by the plural rule of English.
    #[inline]
    pub fn selects(&self, key: &str) -> bool {
        match self {
            Self::Number(number) => key == "one" && *number == 1.0,
            Self::Text(text) => text == key,
            Self::Named { .. } | Self::List(_) => false,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => f.write_str(text),
            Self::Named { name, .. } => f.write_str(name),
            Self::List(items) => items.write(f),
        }
    }
}

impl Argument for Value {
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write!(out, "{self}")
    }

    fn word(&self) -> &'static str {
        if let Self::Named { word, .. } = self { word } else { "other" }
    }

    fn count(&self) -> usize {
        if let Self::List(items) = self { items.len() } else { 1 }
    }

    fn value(&self) -> Value {
        self.clone()
    }
}

displayed!(String, char, Move, Fork, Decision);

impl Argument for str {
    #[inline]
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        out.write_str(self)
    }
}

impl Argument for Point {
    #[inline]
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Argument for Size {
    #[inline]
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        self.lines().write(out)?;
        out.write_char('x')?;
        self.lines().write(out)
    }
}

/// Writes a number below 1,000, as most are.
#[inline(always)]
fn write_small(out: &mut impl Write, number: u16) -> fmt::Result {
    let digit = |place: u16| char::from(b'0' + (number / place % 10) as u8);
    if number > 99 {
        out.write_char(digit(100))?;
    }
    if number > 9 {
        out.write_char(digit(10))?;
    }
    out.write_char(digit(1))
}

macro_rules! integers {
    ($($kind:ty),+) => {$(
        impl Argument for $kind {
            #[inline]
            fn write(&self, out: &mut impl Write) -> fmt::Result {
                match u16::try_from(*self) {
                    Ok(number @ ..1000) => write_small(out, number),
                    _ => out.write_str(itoa::Buffer::new().format(*self)),
                }
            }

            #[inline]
            fn number(&self) -> Option<f64> {
                Some(*self as f64)
            }

            #[inline]
            fn value(&self) -> Value {
                Value::Number(*self as f64)
            }
        }
    )+};
}

integers!(u8, u16, u32, u64, usize, i32);

impl Argument for f64 {
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write!(out, "{self}")
    }

    fn value(&self) -> Value {
        Value::Number(*self)
    }
}

/// In seconds, to the millisecond.
impl Argument for Duration {
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write!(out, "{}", self.as_millis() as f64 / 1000.0)
    }
}

impl Argument for PathBuf {
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        write!(out, "{}", self.display())
    }
}

impl Argument for bool {
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        out.write_str(self.word())
    }

    #[inline]
    fn word(&self) -> &'static str {
        if *self { "yes" } else { "no" }
    }

    fn value(&self) -> Value {
        Value::Named { name: self.word().into(), word: self.word() }
    }
}

impl<T: Argument> Argument for Option<T> {
    #[inline]
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        match self {
            Some(value) => value.write(out),
            None => Nothing.write(out),
        }
    }

    #[inline]
    fn word(&self) -> &'static str {
        self.as_ref().map_or("none", T::word)
    }

    fn count(&self) -> usize {
        self.as_ref().map_or(1, T::count)
    }

    fn value(&self) -> Value {
        match self {
            Some(value) => value.value(),
            None => Value::Named { name: Nothing.to_string().into(), word: self.word() },
        }
    }
}

/// Items are separated by spaces, as moves are, unless a function such as `AND` joins them.
impl<T: Argument> Argument for [T] {
    #[inline]
    fn write(&self, out: &mut impl Write) -> fmt::Result {
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                out.write_char(' ')?;
            }
            item.write(out)?;
        }
        Ok(())
    }

    #[inline]
    fn count(&self) -> usize {
        self.len()
    }

    fn value(&self) -> Value {
        Value::List(self.iter().map(T::value).collect())
    }
}

/// Lets a pointer stand in a message for the value that it points to.
macro_rules! pointer {
    ($($header:tt)+) => {
        $($header)+ {
            #[inline]
            fn write(&self, out: &mut impl Write) -> fmt::Result {
                (**self).write(out)
            }

            #[inline]
            fn word(&self) -> &'static str {
                (**self).word()
            }

            #[inline]
            fn count(&self) -> usize {
                (**self).count()
            }

            #[inline]
            fn number(&self) -> Option<f64> {
                (**self).number()
            }

            #[inline]
            fn value(&self) -> Value {
                (**self).value()
            }
        }
    };
}

pointer!(impl<T: Argument + ?Sized> Argument for &T);
pointer!(impl<T: Argument + ?Sized> Argument for Box<T>);
pointer!(impl<T: Argument> Argument for Vec<T>);
