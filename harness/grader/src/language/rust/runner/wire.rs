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

pub(crate) trait Decode: Sized {
    fn decode(reader: &mut Reader) -> Self;

    fn decode_list(reader: &mut Reader) -> Vec<Self> {
        let mut items = Vec::new();
        reader.skip('[');
        while !reader.skip(']') {
            items.push(Self::decode(reader));
            reader.skip(',');
        }
        items
    }
}

pub(crate) trait Encode: Sized {
    fn encode(&self, line: &mut String);

    fn encode_list(items: &[Self], line: &mut String) {
        line.push('[');
        for (index, item) in items.iter().enumerate() {
            if index > 0 {
                line.push(',');
            }
            item.encode(line);
        }
        line.push(']');
    }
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

impl Decode for char {
    fn decode(reader: &mut Reader) -> Self {
        String::decode(reader).parse().expect("one character")
    }

    fn decode_list(reader: &mut Reader) -> Vec<Self> {
        String::decode(reader).chars().collect()
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(reader: &mut Reader) -> Self {
        T::decode_list(reader)
    }
}

impl<T: Decode> Decode for Option<T> {
    fn decode(reader: &mut Reader) -> Self {
        if reader.0.starts_with("null") {
            reader.word();
            return None;
        }
        Some(T::decode(reader))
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

impl Encode for char {
    fn encode(&self, line: &mut String) {
        Self::encode_list(&[*self], line);
    }

    fn encode_list(row: &[Self], line: &mut String) {
        String::from_iter(row).encode(line);
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, line: &mut String) {
        T::encode_list(self, line);
    }
}

macro_rules! tuple {
    ($($mark:literal $kind:ident $at:tt)*) => {
        impl<$($kind: Decode),*> Decode for ($($kind),*) {
            fn decode(reader: &mut Reader) -> Self {
                let parts = ($({ reader.skip($mark); $kind::decode(reader) }),*);
                reader.skip(']');
                parts
            }
        }
        impl<$($kind: Encode),*> Encode for ($($kind),*) {
            fn encode(&self, line: &mut String) {
                $(line.push($mark); self.$at.encode(line);)*
                line.push(']');
            }
        }
    };
}
tuple!('[' A 0 ',' B 1);
tuple!('[' A 0 ',' B 1 ',' C 2);

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, line: &mut String) {
        match self {
            Some(value) => value.encode(line),
            None => line.push_str("null"),
        }
    }
}
