//! The code that we write for a learner, all of it derived from a task's signature.

use backtrack_model::exercise::Exercise;
use backtrack_model::oracle::has_a_huge_integer;
use backtrack_model::signature::{Signature, Type};
use serde_json::Value;

/// Lines stay readable in a narrow terminal.
pub(super) const COMMENT_WIDTH: usize = 76;

/// Writing code in one language.
pub trait Writing {
    /// What starts a comment that runs to the end of its line.
    fn line_comment(&self) -> &'static str;

    /// A task's function, up to its body.
    fn header(&self, signature: &Signature) -> String;

    /// The file that a learner starts from.
    fn starter(&self, exercise: &Exercise) -> String;

    /// An expression of type `kind` that equals `json`, which may be any junk that a solver gave.
    fn value(&self, kind: &Type, json: &Value) -> String;

    /// A test called `name`, which makes a `call` that gives a `kind` and asserts something of that.
    fn test(&self, name: &str, call: &str, kind: &Type, assertion: Assertion) -> String;

    /// The [`value`](Self::value) as it is passed to a task.
    fn argument(&self, kind: &Type, json: &Value) -> String {
        self.value(kind, json)
    }

    /// The [`value`](Self::value) for reading, and not for pasting.
    fn plain_value(&self, kind: &Type, json: &Value) -> String {
        self.value(kind, json)
    }

    /// A call of the function on `input`.
    fn call(&self, signature: &Signature, input: &Value) -> String {
        let arguments = signature.arguments.iter();
        let arguments = arguments.map(|(name, kind)| self.argument(kind, &input[name]));
        format!("{}({})", signature.name, Vec::from_iter(arguments).join(", "))
    }
}

/// What a test asserts of an answer. Each text is an expression, or a list of them.
pub enum Assertion {
    /// It is this.
    Equals(String),
    /// It is this list, once both are sorted.
    SameWhenSorted {
        /// The list.
        expected: String,
        /// Whether each of its entries is sorted too.
        inside_too: bool,
    },
    /// It is one of these.
    OneOf(String),
    /// It is a solution, and not this one.
    SomeBut(Option<String>),
}

/// The `items` of a list or tuple, with commas between them.
pub(super) fn items(language: &dyn Writing, kinds: &[Type], items: &[Value]) -> String {
    let items = items.iter().zip(kinds.iter().cycle());
    Vec::from_iter(items.map(|(item, kind)| language.value(kind, item))).join(", ")
}

/// The digits of an integer that was too large for JSON, and so is kept as text.
pub(super) fn huge_integer<'a>(kind: &Type, json: &'a Value) -> Option<&'a str> {
    json.as_str().filter(|digits| matches!(kind, Type::Integer(_)) && has_a_huge_integer(digits))
}

/// Each line on a new one, one level in.
pub(super) fn indented(lines: &[String]) -> String {
    lines.iter().map(|line| format!("\n    {line}")).collect()
}
