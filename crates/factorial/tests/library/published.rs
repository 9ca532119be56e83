use backtrack_core::Budget;
use backtrack_factorial::{Factorial, reference};

#[test]
fn a000142_factorials() {
    let published = "1 1 2 6 24 120 720 5040 40320 362880 3628800 39916800 479001600 6227020800 \
        87178291200 1307674368000 20922789888000 355687428096000 6402373705728000 \
        121645100408832000 2432902008176640000 51090942171709440000 1124000727777607680000";
    for (n, digits) in (0..).zip(published.split(' ')) {
        let factorial = Factorial::new(n).unwrap();
        assert_eq!(factorial.exact(&Budget::unlimited()).unwrap().to_string(), digits);
        assert_eq!(factorial.to_u64(), digits.parse().ok());
        assert_eq!(reference::digits(n), digits);
        assert_eq!(reference::factorial(n), digits.parse().ok());
    }
}
