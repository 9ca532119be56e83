//! Reading numbers as people list them. Decimals are kept exact, by counting in the smallest unit.

use anyhow::{Context, ensure};
use backtrack_model::text::short_line;

use crate::solve::Document;
use crate::solve::list::MAX_ITEMS;

/// A decimal number: `digits` divided by ten `places` times.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Amount {
    digits: i64,
    pub places: u32,
}

impl Amount {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{}{fraction}", whole.replacen('−', "-", 1)).parse().ok();
        let digits = digits.filter(|_| fraction.bytes().all(|byte| byte.is_ascii_digit()));
        let digits = digits.ok_or_else(|| {
            format!(
                "`{}` is not a number such as 35, -4 or 12.50, of at most 18 digits",
                short_line(text, 40)
            )
        })?;
        Ok(Self { digits, places: fraction.len() as u32 })
    }

    /// The amount in units of its last decimal place, were it written with this many.
    pub fn in_units(self, places: u32) -> anyhow::Result<i64> {
        let scaled =
            10i64.checked_pow(places - self.places).and_then(|unit| unit.checked_mul(self.digits));
        scaled.context("with their decimal places, the numbers need more than 18 digits")
    }
}

/// Each number with its text. Blank lines, `# comments` and opening lines of words are skipped.
pub fn read(document: &Document) -> anyhow::Result<Vec<(&str, Amount)>> {
    let lines = (1..).zip(document.text.lines());
    let lines = lines.map(|(number, line)| (number, line.split("# ").next().unwrap_or_default()));
    let lines = lines.filter(|(_, line)| fields(line).next().is_some());
    let lines: Vec<_> = lines.skip_while(|(_, line)| is_heading(line)).collect();
    let is_column =
        2 * lines.iter().filter(|(_, line)| fields(line).count() == 1).count() > lines.len();

    let mut amounts = Vec::new();
    for &(number, line) in &lines {
        let joins_digits = |mark: u8| {
            line.as_bytes()
                .windows(3)
                .any(|at| at[0].is_ascii_digit() && at[1] == mark && at[2].is_ascii_digit())
        };
        let has_other_separator = lines.len() > 1
            || line.contains(';')
            || line.trim_matches(['[', ']', ' ']).contains([' ', '\t']);
        if has_other_separator && joins_digits(b',') || is_column && joins_digits(b' ') {
            let cause = "a comma or space between digits could part two numbers or belong to one. \
                         Write each as 1234.50: one a line, or all on one line with one kind of separator";
            return Err(document.error(number, cause));
        }
        for field in fields(line) {
            amounts.push((
                field,
                Amount::parse(field).map_err(|cause| document.error(number, cause))?,
            ));
            ensure!(amounts.len() <= MAX_ITEMS, "{} holds over {MAX_ITEMS} numbers", document.name);
        }
    }
    ensure!(!amounts.is_empty(), "{} holds no numbers", document.name);
    Ok(amounts)
}

/// Words with no digits, unless they are what a spreadsheet shows for a missing number.
fn is_heading(line: &str) -> bool {
    let is_missing = |field: &str| {
        field.parse::<f64>().is_ok()
            || field.starts_with('#')
            || field.replace('/', "").eq_ignore_ascii_case("na")
    };
    !line.contains(char::is_numeric) && !fields(line).all(is_missing)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_ascii_whitespace() || ",;[]\"".contains(c))
        .filter(|field| !field.is_empty())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solve::testing::{config, document, soup};

    fn hundredths(text: &str) -> anyhow::Result<Vec<i64>> {
        read(&document(text))?.iter().map(|(_, amount)| amount.in_units(2)).collect()
    }

    #[test]
    fn every_layout_gives_the_same_numbers() {
        for text in
            ["3 -1.5 .25", "[3,-1.50,0.25]", "Amount\r\n\r\n+3;\r\n\"−1.5\"\r\n0.25 # tip\r\n"]
        {
            assert_eq!(hundredths(text).unwrap(), [300, -150, 25], "{text}");
        }
    }

    #[test]
    fn doubtful_text_is_refused_with_its_line() {
        for text in [
            "7\n1,250",
            "\n1,000 2,000",
            "\n1,5;2,5",
            "7\n1 250\n8",
            "Amount\nNaN\n7",
            "7\nseven",
            "7\n1.2.3",
            "7\n.-5",
        ] {
            assert!(hundredths(text).unwrap_err().to_string().contains("line 2"), "{text}");
        }
    }

    proptest! {
        #![proptest_config(config(2000))]

        #[test]
        fn whatever_is_read_stands_in_the_text(text in soup("0123456789999.-−,; \n#e")) {
            for (field, amount) in read(&document(&text)).unwrap_or_default() {
                let written: f64 = field.replace('−', "-").parse()?;
                let exact = amount.digits as f64 / 10f64.powi(amount.places as i32);
                prop_assert!(text.contains(field) && (written - exact).abs() <= written.abs() * 1e-12);
            }
        }
    }
}
