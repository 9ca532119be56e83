//! Just enough JSON for the runner, which may use only the standard library.
//!
//! Requests come from the harness alone, with no spaces and their fields in a known order.

use std::fmt::Write;

/// The unread part of a request.
pub struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    pub(crate) fn new(request: &'a str) -> Self {
        Self(request)
    }

    /// The value of the next field.
    pub(crate) fn field<T: Decode>(&mut self) -> T {
        self.enter_field();
        T::decode(self)
    }

    /// Skips the name of the next field.
    pub(crate) fn enter_field(&mut self) {
        self.0 = self.0.split_once(':').expect("another field").1;
    }

    fn skip(&mut self, symbol: char) -> bool {
        self.0.strip_prefix(symbol).map(|rest| self.0 = rest).is_some()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(length);
        taken
    }

    /// A number or a truth value.
    fn word(&mut self) -> &'a str {
        self.take(self.0.bytes().position(|byte| matches!(byte, b',' | b']' | b'}')).expect("an end"))
    }
}

pub(crate) trait Decode {
    fn decode(reader: &mut Reader) -> Self;
}

pub(crate) trait Encode {
    fn encode(&self, line: &mut String);
}

macro_rules! words {
    ($($kind:ty)*) => {$(
        impl Decode for $kind {
            fn decode(reader: &mut Reader) -> Self {
                reader.word().parse().expect("a value of the argument's type")
            }
        }
        impl Encode for $kind {
            fn encode(&self, line: &mut String) {
                let _ = write!(line, "{self}");
            }
        }
    )*};
}
words!(bool u8 u16 u32 u64 usize i8 i16 i32 i64);

impl Decode for String {
    fn decode(reader: &mut Reader) -> Self {
        let mut text = String::new();
        reader.skip('"');
        loop {
            text += reader.take(reader.0.find(['"', '\\']).expect("a closing quote"));
            if reader.take(1) == "\"" {
                return text;
            }
            text.push(match reader.take(1) {
                "n" => '\n',
                "r" => '\r',
                "t" => '\t',
                "b" => '\u{8}',
                "f" => '\u{c}',
                "u" => u8::from_str_radix(reader.take(4), 16).expect("a control character").into(),
                itself => itself.as_bytes()[0].into(),
            });
        }
    }
}

impl Decode for Vec<char> {
    fn decode(reader: &mut Reader) -> Self {
        String::decode(reader).chars().collect()
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(reader: &mut Reader) -> Self {
        let mut items = Vec::new();
        reader.skip('[');
        while !reader.skip(']') {
            items.push(T::decode(reader));
            reader.skip(',');
        }
        items
    }
}

impl<T: Decode + Copy> Decode for (T, T) {
    fn decode(reader: &mut Reader) -> Self {
        let pair = Vec::<T>::decode(reader);
        (pair[0], pair[1])
    }
}

impl Encode for String {
    fn encode(&self, line: &mut String) {
        line.push('"');
        for character in self.chars() {
            match character {
                '"' | '\\' | '\0'..' ' => drop(write!(line, "\\u{:04x}", character as u32)),
                _ => line.push(character),
            }
        }
        line.push('"');
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, line: &mut String) {
        line.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                line.push(',');
            }
            item.encode(line);
        }
        line.push(']');
    }
}

impl<T: Encode> Encode for (T, T) {
    fn encode(&self, line: &mut String) {
        line.push('[');
        self.0.encode(line);
        line.push(',');
        self.1.encode(line);
        line.push(']');
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, line: &mut String) {
        match self {
            Some(value) => value.encode(line),
            None => line.push_str("null"),
        }
    }
}
