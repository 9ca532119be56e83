//! The `trace!` line of a learner's function. It reports the call's start, and later its end.
//!
//! Each report is written at once, so that none is lost if the solver then hangs or crashes.

use std::fmt::{self, Debug, Write as _};
use std::io::Write as _;

/// How much of one value is reported.
const MAX_VALUE_BYTES: usize = 64 << 10;

#[macro_export]
macro_rules! trace {
    ($($value:expr),* $(,)?) => {
        #[cfg(not(trace))]
        ::core::compile_error!("write `#[cfg(trace)]` before `trace!`");
        let _call = {
            fn here() {}
            let values: &[(&str, &dyn ::core::fmt::Debug)] = &[$((::core::stringify!($value), &&$value)),*];
            $crate::trace::Call::start(::core::any::type_name_of_val(&here), values)
        };
    };
}

/// Lives as long as the call that it reports.
pub struct Call;

impl Call {
    /// `place` is the path of an item inside the traced function.
    #[inline(never)]
    pub fn start(place: &str, values: &[(&str, &dyn Debug)]) -> Self {
        let function = place.rsplit("::").skip(1).find(|name| !name.starts_with('{'));
        let mut line = format!(">{}", function.unwrap_or(place));
        for (name, value) in values {
            for text in [format_args!("{}", name.trim_start_matches("self.")), format_args!("{value:?}")] {
                let mut field = Field(String::new());
                let _ = field.write_fmt(text);
                line = line + "\t" + &field.0.replace(['\t', '\n', '\r'], " ");
            }
        }
        report(&(line + "\n"));
        Self
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        // A panic leaves its calls open, so that the trace ends where it happened.
        if !std::thread::panicking() {
            report("<\n");
        }
    }
}

/// Text that refuses to grow past its limit.
struct Field(String);

impl fmt::Write for Field {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 += text;
        if self.0.len() > MAX_VALUE_BYTES { Err(fmt::Error) } else { Ok(()) }
    }
}

fn report(line: &str) {
    if let Some(mut answers) = crate::ANSWERS.get() {
        let _ = answers.write_all(line.as_bytes());
    }
}
