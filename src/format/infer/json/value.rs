//! Walking JSON text without copying it. `syntax` checks that it is valid; each text here is a slice of it.

use memchr::{memchr2, memchr3};

use crate::format::infer::moves::MAX_MOVES;
use crate::format::text::written_point::WrittenPoint;

/// How deep a game may lie in a file.
pub(super) const MAX_DEPTH: usize = 16;
/// The key of a list that has an object for each of the two players.
pub(super) const PLAYERS: &str = "players";

pub(super) fn is_container(value: &str) -> bool {
    value.starts_with(['[', '{'])
}

/// A string without its quotes, and any other value as it is.
pub(super) fn unquoted(value: &str) -> &str {
    value.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(value)
}

#[inline]
pub(super) fn past_comma(text: &str) -> &str {
    let skipped =
        text.bytes().take_while(|byte| byte.is_ascii_whitespace() || matches!(byte, b',' | b':')).count();
    &text[skipped..]
}

/// The length of the string that some bytes start with.
#[inline]
fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        // Most strings are short keys.
        let rest = bytes.get(at..)?;
        let is_special = |byte: &u8| matches!(byte, b'"' | b'\\');
        at += rest.iter().take(16).position(is_special).or_else(|| memchr2(b'"', b'\\', rest))?;
        if bytes[at] == b'"' {
            return Some(at + 1);
        }
        at += 2;
    }
}

/// The value that a text starts with. `None` if the text ends inside it.
#[inline]
pub(super) fn first_value(text: &str) -> Option<&str> {
    let bytes = text.as_bytes();
    let length = match bytes.first()? {
        b'"' => string_length(bytes)?,
        b'[' => array_length(bytes)?,
        b'{' => object_length(bytes)?,
        b']' | b'}' => return None,
        _ => {
            bytes.iter().position(|byte| byte.is_ascii_whitespace() || matches!(byte, b',' | b']' | b'}'))?
        }
    };
    text.get(..length)
}

fn object_length(bytes: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (0, 0usize);
    loop {
        match bytes.get(at)? {
            b'"' => at += string_length(&bytes[at..])? - 1,
            b'[' => at += array_length(&bytes[at..])? - 1,
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(at + 1),
            b'}' => depth -= 1,
            _ => {}
        }
        at += 1;
    }
}

/// Jumps from one square bracket to the next. The quotes between them tell whether it is inside a string.
fn array_length(bytes: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (0, 0usize);
    let mut is_in_string = false;
    loop {
        let rest = bytes.get(at..)?;
        let is_special = |byte: &u8| matches!(byte, b'[' | b']' | b'\\');
        let plain = rest.iter().take(8).position(is_special).or_else(|| memchr3(b'[', b']', b'\\', rest))?;
        is_in_string ^= rest[..plain].iter().fold(false, |is_odd, &byte| is_odd ^ (byte == b'"'));
        at += plain + 1;
        match rest[plain] {
            b'\\' => at += 1,
            _ if is_in_string => {}
            b'[' => depth += 1,
            _ if depth == 1 => return Some(at),
            _ => depth -= 1,
        }
    }
}

/// An element of an array, whose key is empty, or a member of an object.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member<'a> {
    pub key: &'a str,
    pub value: &'a str,
    /// From the key to the end of the value.
    pub text: &'a str,
}

/// The member that a text starts with, after any comma.
#[inline]
pub(super) fn first_member(text: &str, has_key: bool) -> Option<Member<'_>> {
    let start = past_comma(text);
    let key = if has_key { first_value(start)? } else { "" };
    let rest = past_comma(&start[key.len()..]);
    let value = first_value(rest)?;
    Some(Member { key: unquoted(key), value, text: &start[..start.len() - rest.len() + value.len()] })
}

/// What an array or an object holds, as far as the text goes.
#[inline]
pub(super) fn members(container: &str) -> impl Iterator<Item = Member<'_>> + Clone {
    let has_keys = container.starts_with('{');
    let mut rest = if is_container(container) { &container[1..] } else { "" };
    std::iter::from_fn(move || {
        rest = past_comma(rest);
        let member = first_member(rest, has_keys)?;
        rest = &rest[member.text.len()..];
        Some(member)
    })
}

/// The values that follow one another in a text.
pub(super) fn sequence(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = past_comma(text);
        let value = first_value(text)?;
        text = &text[value.len()..];
        Some(value)
    })
}

/// The value at the end of some keys and indices.
pub(super) fn follow<'a>(value: &'a str, path: &[String]) -> Option<&'a str> {
    path.iter().try_fold(value, |value, step| {
        let member = match step.parse() {
            Ok(index) if value.starts_with('[') => members(value).nth(index),
            _ => members(value).find(|member| member.key == step),
        };
        Some(member?.value)
    })
}

/// Whether an object's keys number its members, which makes it a list.
pub(super) fn is_numbered(value: &str) -> bool {
    has_only(value, |member| member.key.parse::<u16>().is_ok())
}

/// Whether an object is as `{"7,7": "black"}` is, which makes it a list too.
fn is_keyed_by_points(value: &str) -> bool {
    has_only(value, |member| {
        member.key.contains(',') && WrittenPoint::of_one(member.key).is_some() && !is_container(member.value)
    })
}

fn has_only(object: &str, is_wanted: impl Fn(Member) -> bool) -> bool {
    object.starts_with('{') && members(object).all(is_wanted) && members(object).nth(2).is_some()
}

/// The elements of a list, in order.
pub(super) fn elements(list: &str) -> Vec<&str> {
    let all = members(list).take(2 * MAX_MOVES);
    if is_keyed_by_points(list) {
        return all.map(|member| member.text).collect();
    } else if list.starts_with('[') {
        return all.map(|member| member.value).collect();
    }
    let mut numbered = Vec::from_iter(all);
    numbered.sort_by_key(|member| member.key.parse::<u16>().ok());
    numbered.into_iter().map(|member| member.value).collect()
}

/// Visits every list and plain value inside the objects of a value, with the keys that lead to it.
pub(super) fn visit<'a>(
    member: Member<'a>,
    path: &mut Vec<&'a str>,
    take: &mut dyn FnMut(Member<'a>, &[&'a str]),
) {
    let is_list = is_numbered(member.value) || is_keyed_by_points(member.value);
    let are_players = member.key == PLAYERS
        && member.value.starts_with('[')
        && members(member.value).map(|player| player.value.starts_with('{')).eq([true; 2]);
    if !(member.value.starts_with('{') || are_players) || path.len() == MAX_DEPTH || is_list {
        return take(member, path);
    }
    for (index, inner) in members(member.value).enumerate() {
        path.push(if are_players { ["0", "1"][index] } else { inner.key });
        visit(inner, path, take);
        path.pop();
    }
}

impl<'a> Member<'a> {
    pub const fn root(value: &'a str) -> Self {
        Self { key: "", value, text: value }
    }
}
