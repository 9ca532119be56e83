//! The chain of calls from n down to 0, and the products on the way back.

use backtrack_model::picture::{Item, Mark, Picture};
use backtrack_model::trace::{Traced, Tracer};

use super::input::UpTo;
use crate::BigUint;

pub fn factorial(input: &UpTo<{ super::MAX_N }>, tracer: &mut Tracer) -> Traced {
    let show = |value: &BigUint| format!("{:?}", u64::try_from(value).ok());
    Chain { name: "factorial", top: input.n, show }.call(input.n, tracer).map(drop)
}

pub fn digits(input: &UpTo<{ super::MAX_DIGITS_N }>, tracer: &mut Tracer) -> Traced {
    Chain { name: "digits", top: input.n, show: BigUint::to_string }.call(input.n, tracer).map(drop)
}

struct Chain {
    name: &'static str,
    top: u32,
    show: fn(&BigUint) -> String,
}

impl Chain {
    fn call(&self, n: u32, tracer: &mut Tracer) -> Traced<BigUint> {
        tracer.enter(format!("{}({n})", self.name), self.draw(n, None))?;
        let value = if n == 0 { BigUint::from(1u8) } else { self.call(n - 1, tracer)? * n };
        let shown = backtrack_model::text::shorten(&(self.show)(&value), 40);
        tracer.redraw(self.draw(n, Some(&shown)));
        tracer.give(shown);
        Ok(value)
    }

    /// The calls that wait to multiply, the nearest first, and what this one returns.
    fn draw(&self, n: u32, value: Option<&str>) -> Picture {
        Picture::lists([
            ("n", Item::row([n], |_| Mark::Current)),
            ("waiting", Item::row((n + 1..=self.top).take(12), |_| Mark::Plain)),
            ("returns", Item::row(value, |_| Mark::Chosen)),
        ])
    }
}
