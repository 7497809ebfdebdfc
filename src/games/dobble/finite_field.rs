//! The field of q elements, for a prime power q. Unless q is prime, it is not the integers modulo q.

/// Sums and products of the elements `0..order`.
///
/// An element's digits in base p are the coefficients of a polynomial in x, lowest first.
pub struct FiniteField {
    /// q.
    order: usize,
    /// p, of which q is a power.
    prime: usize,
    /// The powers of x from 1, which are all the elements but 0.
    powers: Vec<usize>,
}

/// The prime that `number` is a power of, if there is one.
pub fn prime_of(number: usize) -> Option<usize> {
    let prime = (2..=number).find(|&divisor| number.is_multiple_of(divisor))?;
    (prime.pow(number.ilog(prime)) == number).then_some(prime)
}

impl FiniteField {
    /// None unless `order` is a prime power.
    pub fn new(order: usize) -> Option<Self> {
        let mut field = Self {
            order,
            prime: prime_of(order)?,
            powers: Vec::new(),
        };
        field.powers = (1..order).find_map(|overflow| field.powers_of_x(overflow))?;
        Some(field)
    }

    /// The powers of x, if they are all the elements but 0 when the first power that has too many
    /// digits is taken to be `overflow`.
    fn powers_of_x(&self, overflow: usize) -> Option<Vec<usize>> {
        let top_place = self.order / self.prime;
        let mut powers = Vec::new();
        let mut power = 1;
        while !powers.contains(&power) {
            powers.push(power);
            let top_digit = power / top_place;
            power = power % top_place * self.prime;
            for _ in 0..top_digit {
                power = self.sum(power, overflow);
            }
        }
        (power == 1 && powers.len() == self.order - 1).then_some(powers)
    }

    /// a + b, digit by digit.
    pub fn sum(&self, a: usize, b: usize) -> usize {
        let mut sum = 0;
        let mut place = 1;
        while place < self.order {
            sum += (a / place + b / place) % self.prime * place;
            place *= self.prime;
        }
        sum
    }

    /// a · b, by adding their exponents.
    pub fn product(&self, a: usize, b: usize) -> usize {
        let exponent = |element| self.powers.iter().position(|&power| power == element);
        match (exponent(a), exponent(b)) {
            (Some(a), Some(b)) => self.powers[(a + b) % self.powers.len()],
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_prime_power_has_a_field_and_no_other_number_does() {
        let orders: Vec<_> = (0..=27)
            .filter(|&q| FiniteField::new(q).is_some())
            .collect();
        assert_eq!(
            orders,
            [2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27]
        );
        for q in orders {
            let field = FiniteField::new(q).unwrap();
            for a in 0..q {
                assert!(a == 0 || (0..q).any(|b| field.product(a, b) == 1));
                for (b, c) in (0..q * q).map(|pair| (pair / q, pair % q)) {
                    let apart = field.sum(field.product(a, b), field.product(a, c));
                    assert_eq!(field.product(a, field.sum(b, c)), apart);
                }
            }
        }
    }
}
