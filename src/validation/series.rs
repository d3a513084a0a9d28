//! A number followed over time, and the statistics that the cases need.

/// Pairs of time and value, in order.
#[derive(Default)]
pub(super) struct Series(Vec<[f64; 2]>);

impl Series {
    pub fn push(&mut self, time: f64, value: f64) {
        self.0.push([time, value]);
    }

    pub fn points(&self) -> impl Iterator<Item = [f64; 2]> {
        self.0.iter().copied()
    }

    pub fn first(&self) -> f64 {
        self.0[0][1]
    }

    pub fn last(&self) -> f64 {
        self.0[self.0.len() - 1][1]
    }

    pub fn peak(&self) -> f64 {
        self.points().map(|[_, value]| value).fold(f64::NEG_INFINITY, f64::max)
    }

    /// The mean over the last tenth of the run so far.
    pub fn lately(&self) -> f64 {
        mean(self.points().skip(self.0.len() * 9 / 10).map(|[_, value]| value))
    }

    /// The value at a time, by linear interpolation, if the run has got that far.
    pub fn at(&self, time: f64) -> Option<f64> {
        let after = self.0.partition_point(|&[t, _]| t < time).max(1);
        let ([t0, a], [t1, b]) = (self.0[after - 1], *self.0.get(after)?);
        Some(a + (b - a) * (time - t0) / (t1 - t0))
    }

    /// The period of a swing that starts at its middle, from the last time that it passed there
    /// after a whole number of periods. It is NaN before the first.
    pub fn period(&self) -> f64 {
        let middle = self.first();
        let swing = self.points().map(|[_, value]| (value - middle).abs()).fold(0.0, f64::max);
        let (mut side, mut crossings, mut period) = (0.0, 0, f64::NAN);
        for (&[t0, a], &[t1, b]) in self.0.iter().zip(&self.0[1..]) {
            let (a, b) = (a - middle, b - middle);
            if side * b < 0.0 {
                (side, crossings) = (0.0, crossings + 1);
                if crossings % 2 == 0 {
                    period = (t0 + (t1 - t0) * a / (a - b)) / f64::from(crossings / 2);
                }
            } else if b.abs() > 0.1 * swing {
                // Only a real swing counts, not noise about the middle.
                side = b.signum();
            }
        }
        period
    }
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

pub(super) fn rms(values: impl Iterator<Item = f64>) -> f64 {
    mean(values.map(|value| value * value)).sqrt()
}

pub(super) fn variance(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let middle = mean(values.clone());
    mean(values.map(|value| (value - middle) * (value - middle)))
}

pub(super) fn relative_error(measured: f64, exact: f64) -> f64 {
    (measured / exact - 1.0).abs()
}
