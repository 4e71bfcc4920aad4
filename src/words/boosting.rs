//! The sums of AdaBoost and of gradient boosting.

use super::arithmetic::{fraction, line, number, operator, series};
use super::{Names, Term, Working};
use crate::ensemble::{AdaBoostWeights, Sums};
use crate::message;
use crate::message::Message;
use crate::message::figures::{Wording, exact};

/// A longer sum of weights ends in "…".
const MOST_WEIGHTS: usize = 5;

/// AdaBoostWeights go into further sums, so they have a decimal more than other figures, and the least of them more still.
pub fn finely(wording: Wording, value: f64) -> Message {
    let more = if value == 0.0 { 1 } else { (-value.abs().log10() as u8).clamp(1, 6) };
    Wording { decimals: wording.decimals.saturating_add(more), ..wording }.measure(value)
}

/// One round of AdaBoost. The lists are by training row.
pub struct Reweighting<'a> {
    pub rows: &'a [u32],
    pub before: &'a AdaBoostWeights,
    pub after: &'a AdaBoostWeights,
    pub wrong: &'a [bool],
    pub error: f64,
    pub say: f64,
}

impl Names<'_> {
    /// For two classes most books print half of scikit-learn's say, and so does the page.
    pub fn halves_says(&self) -> bool {
        self.data.classes().len() == 2
    }

    fn printed_say(&self, say: f64) -> f64 {
        if self.halves_says() { say / 2.0 } else { say }
    }

    pub fn say(&self, say: f64) -> Message {
        finely(self.wording, self.printed_say(say))
    }

    /// The error, the say, and the new weights of the first wrong row and the first right one.
    pub fn reweighting(&self, round: &Reweighting, rate: f64) -> Vec<Working> {
        let figure = |value| finely(self.wording, value);
        let (error, say, weights) = (round.error, self.printed_say(round.say), &round.before.of_rows);
        let mut alike: Vec<(Message, usize)> = Vec::new();
        for place in (0..weights.len()).filter(|&place| round.wrong[place]) {
            let weight = figure(weights[place]);
            match alike.iter().position(|(other, _)| *other == weight) {
                Some(known) => alike[known].1 += 1,
                None if alike.len() > MOST_WEIGHTS => {}
                None => alike.push((weight, 1)),
            }
        }
        let part = |(place, (weight, count)): (usize, (Message, usize))| match place {
            MOST_WEIGHTS => vec![operator("…")],
            _ => vec![number(count), operator("×"), number(weight)],
        };
        let errors = series("+", false, alike.into_iter().enumerate().map(part));

        let mut odds = vec![operator("ln"), fraction(figure(1.0 - error), figure(error))];
        if self.halves_says() {
            odds.insert(0, fraction(1_usize, 2_usize));
        } else {
            odds.extend([operator("+"), operator("ln"), number(round.before.classes - 1)]);
        }
        if rate != 1.0 {
            odds = [vec![number(exact(rate)), operator("×"), operator("(")], odds, vec![operator(")")]].concat();
        }
        let mut lines =
            vec![line(message!("sum-error"), errors, figure(error)), line(message!("sum-say"), odds, figure(say))];

        let exponents = [(true, say), (false, if self.halves_says() { -say } else { 0.0 })];
        let [up, down] = exponents.map(|(_, exponent)| libm::exp(exponent));
        let total = error * up + (1.0 - error) * down;
        if !total.is_finite() {
            return lines;
        }
        for (wrong, exponent) in exponents.into_iter().filter(|&(_, exponent)| exponent != 0.0) {
            let terms = vec![Term::Exponential { text: figure(exponent) }];
            lines.push(line(message!("sum-factor", wrong), terms, figure(libm::exp(exponent))));
        }
        let times = |weight: f64, factor: f64| match factor {
            1.0 => vec![number(figure(weight))],
            _ => vec![number(figure(weight)), operator("×"), number(figure(factor))],
        };
        let terms = [times(error, up), vec![operator("+")], times(1.0 - error, down)].concat();
        lines.push(line(message!("sum-all-weights"), terms, figure(total)));
        for (wrong, factor) in [(true, up), (false, down)] {
            let Some(place) = round.wrong.iter().position(|&own| own == wrong) else { continue };
            let terms = [times(weights[place], factor), vec![operator("÷"), number(figure(total))]].concat();
            let label = message!("sum-new-weight", row = round.rows[place] + 1);
            lines.push(line(label, terms, figure(round.after.of_rows[place])));
        }
        lines
    }

    /// A leaf's value, from the residuals at these `places`, and what it adds to their sums.
    pub fn leaf_value(
        &self,
        sums: &Sums,
        class: Option<usize>,
        places: &[usize],
        value: f64,
        rate: f64,
    ) -> Vec<Working> {
        let figure = |value| if class.is_some() { self.wording.measure(value) } else { self.wording.amount(value) };
        let total = |of: &dyn Fn(usize) -> f64| {
            places.iter().map(|&place| sums.weights.get(place).unwrap_or(&1.0) * of(place)).sum::<f64>()
        };
        let (residuals, weighted) = (figure(total(&|place| sums.residual(place, class))), !sums.weights.is_empty());
        let mut lines = vec![line(message!("sum-of-residuals", weighted), Vec::new(), &residuals)];
        let mut terms = Vec::new();
        let divisor = match class {
            Some(class) => {
                let spread = |p: f64| p * (1.0 - p);
                let divisor = figure(total(&|place| spread(sums.probability(place, class))));
                lines.push(line(message!("sum-of-spreads", weighted), Vec::new(), &divisor));
                if let count @ 2.. = sums.classes.len() {
                    terms.extend([fraction(count - 1, count), operator("×")]);
                }
                divisor
            }
            None => places.len().into(),
        };
        terms.push(fraction(residuals, divisor));
        lines.push(line(message!("sum-leaf-value"), terms, figure(value)));
        let terms = vec![number(exact(rate)), operator("×"), number(figure(value))];
        lines.push(line(message!("sum-added"), terms, figure(rate * value)));
        lines
    }

    /// A row's sum in boosting: where it starts, and what the members add. Many are one term.
    pub fn boosted_sum(&self, class: Option<Message>, start: f64, added: &[f64]) -> Working {
        let figure = |value| if class.is_some() { self.wording.measure(value) } else { self.wording.amount(value) };
        let mut terms = vec![number(figure(start))];
        let total: f64 = added.iter().sum();
        for &amount in if added.len() > MOST_WEIGHTS { std::slice::from_ref(&total) } else { added } {
            terms.extend([operator(if amount < 0.0 { "−" } else { "+" }), number(figure(amount.abs()))]);
        }
        let sum = figure(start + total);
        line(class.map_or(message!("member-sum"), |class| message!("sum-of-class", class)), terms, sum)
    }

    /// The mean of what so many members say.
    pub fn mean_of_members(&self, total: f64, count: usize) -> Working {
        let terms = vec![fraction(self.wording.amount(total), count)];
        line(message!("sum-mean"), terms, self.wording.amount(total / count as f64))
    }
}
