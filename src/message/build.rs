//! Builds the catalogues of `locales/` into the program.
//!
//! English is compiled to Rust, so that it costs nothing at start and little for each game. That also has the compiler
//! check `locales/en` against the message types. The other languages are embedded as they are.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Variant, VariantKey,
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/message/locales");
    // Windows gives the main thread a stack of 1 MiB. Ask for the 8 MiB that other systems give.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let mut translations = String::new();
    for folder in sorted_entries(Path::new("src/message/locales"))? {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let catalogue = catalogue(&folder)?;
        let path = out.join(format!("{code}.ftl"));
        fs::write(&path, &catalogue)?;
        if code == "en" {
            fs::write(out.join("english.rs"), english(&catalogue))?;
        } else {
            translations += &format!("({code:?}, include_str!({path:?})),");
        }
    }
    fs::write(out.join("catalogues.rs"), format!("[{translations}]"))
}

fn sorted_entries(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// Joins the files of one language, which has a file for each topic.
fn catalogue(folder: &Path) -> io::Result<String> {
    let topics = sorted_entries(folder)?;
    topics.iter().map(|topic| Ok(fs::read_to_string(topic)? + "\n")).collect()
}

/// The macro `wording`, with a rule for each type: a `match` with an arm for each of its messages.
fn english(source: &str) -> String {
    let resource = fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().last().unwrap_or_default();
        panic!("locales/en, near {line:?}: {}", errors[0])
    });
    let messages: BTreeMap<&str, &Message<&str>> = (resource.body.iter())
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
        .map(|message| (message.id.name, message))
        .collect();
    let mut arms: BTreeMap<&str, String> = BTreeMap::new();
    // A message whose name is in lower case is only a part of others.
    for (id, message) in messages.iter().filter(|(id, _)| id.starts_with(char::is_uppercase)) {
        let (kind, path) = match id.split_once('-') {
            Some((kind, variant)) => (kind, format!("Self::{variant}")),
            None => (*id, "Self".into()),
        };
        *arms.entry(kind).or_default() += &match &message.value {
            Some(pattern) => {
                Compiler { messages: &messages, variables: BTreeSet::new() }.arm(id, &path, pattern)
            }
            None => name_arms(message),
        };
    }
    let rule =
        |(kind, arms)| format!("({kind}, $value:expr, $f:ident) => {{ match $value {{\n{arms}}} }};\n");
    format!("macro_rules! wording {{\n{}}}", String::from_iter(arms.into_iter().map(rule)))
}

/// A message of attributes alone names the words of a type, such as those of `Rule`.
fn name_arms(message: &Message<&str>) -> String {
    let id = message.id.name;
    let mut arms = String::new();
    for attribute in &message.attributes {
        let word = attribute.id.name;
        let [PatternElement::TextElement { value }] = &attribute.value.elements[..] else {
            panic!("locales/en: a name in {id} is not plain text")
        };
        arms += &format!("{word:?} => $f({id:?}, {word:?}, {value:?}),\n");
    }
    arms + "word => word.into(),\n"
}

/// Turns one message into Rust.
struct Compiler<'a> {
    messages: &'a BTreeMap<&'a str, &'a Message<&'a str>>,
    variables: BTreeSet<&'a str>,
}

impl<'a> Compiler<'a> {
    fn arm(mut self, id: &str, path: &str, pattern: &Pattern<&'a str>) -> String {
        let english = self.pattern(pattern);
        let fields = String::from_iter(self.variables.iter().map(|name| format!("{name}, ")));
        let arguments = String::from_iter(self.variables.iter().map(|name| format!("({name:?}, {name}), ")));
        format!(
            "{path} {{ {fields}.. }} => if is_translated() {{ translate($f, {id:?}, &[{arguments}]) }} \
             else {{ {english} Ok(()) }},\n"
        )
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> String {
        let statement = |element: &PatternElement<&'a str>| match element {
            PatternElement::TextElement { value } => format!("$f.write_str({value:?})?;"),
            PatternElement::Placeable { expression } => self.expression(expression),
        };
        pattern.elements.iter().map(statement).collect()
    }

    fn expression(&mut self, expression: &Expression<&'a str>) -> String {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                format!("$f.write_str({:?})?;", fluent_syntax::unicode::unescape_unicode_to_string(value))
            }
            Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                let part = self.messages.get(id.name).and_then(|message| message.value.as_ref());
                self.pattern(part.unwrap_or_else(|| panic!("locales/en has no message {}", id.name)))
            }
            Expression::Inline(argument) => format!("Argument::write({}, $f)?;", self.argument(argument)),
            Expression::Select { selector, variants } => self.selection(selector, variants),
        }
    }

    /// An `if` for each variant, and the default variant as the last `else`.
    fn selection(&mut self, selector: &InlineExpression<&'a str>, variants: &[Variant<&'a str>]) -> String {
        let mut cases = String::new();
        let mut default = String::new();
        for variant in variants {
            let condition = self.condition(selector, &variant.key);
            let body = self.pattern(&variant.value);
            if variant.default {
                default = body;
            } else {
                cases += &format!("if {condition} {{ {body} }} else ");
            }
        }
        format!("{cases}{{ {default} }}")
    }

    /// The test of whether the selector picks the variant with this key.
    fn condition(&mut self, selector: &InlineExpression<&'a str>, key: &VariantKey<&'a str>) -> String {
        match (selector, key) {
            (InlineExpression::FunctionReference { id, arguments }, VariantKey::Identifier { name })
                if id.name == "WORD" =>
            {
                format!("Argument::word({}) == {name:?}", self.argument(&arguments.positional[0]))
            }
            (_, VariantKey::Identifier { name }) => {
                format!("Argument::value({}).selects({name:?})", self.argument(selector))
            }
            (_, VariantKey::NumberLiteral { value }) => {
                format!("Argument::number({}) == Some({value}_f64)", self.argument(selector))
            }
        }
    }

    /// A reference to a field, or to a function's result.
    fn argument(&mut self, expression: &InlineExpression<&'a str>) -> String {
        match expression {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
                id.name.into()
            }
            InlineExpression::FunctionReference { id, arguments } if arguments.positional.len() == 1 => {
                let argument = self.argument(&arguments.positional[0]);
                match id.name {
                    "COUNT" => format!("&Argument::count({argument})"),
                    name => format!("&functions::{}(Argument::value({argument}))", name.to_lowercase()),
                }
            }
            other => panic!("locales/en cannot use {other:?}"),
        }
    }
}
