//! A number that writes down what is done to it. Running an equation on it prints that equation as WGSL.

use crate::math::Real;
use std::cell::RefCell;
use std::fmt::{self, Write};
use std::ops::{Add, Div, Mul, Neg, Sub};

/// A term of a shader. Equations copy their numbers freely, so its text stays on the tape.
#[derive(Clone, Copy, Debug)]
pub struct Expr(usize);

#[derive(Default)]
struct Tape {
    terms: Vec<String>,
    /// The statements of the function that is being printed.
    body: String,
    /// While this is present, constants go here instead of into the text.
    parameters: Option<Vec<f32>>,
}

thread_local! {
    static TAPE: RefCell<Tape> = RefCell::default();
}

impl Expr {
    /// Something that the shader already has a name for.
    pub fn named(text: String) -> Self {
        TAPE.with_borrow_mut(|tape| {
            tape.terms.push(text);
            Self(tape.terms.len() - 1)
        })
    }

    /// Writes a statement, and stands for its result.
    fn from_statement(formula: String) -> Self {
        Self::named(TAPE.with_borrow_mut(|tape| {
            let name = format!("t{}", tape.body.lines().count());
            writeln!(tape.body, "    let {name} = {formula};").expect("strings grow");
            name
        }))
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        TAPE.with_borrow(|tape| f.write_str(&tape.terms[self.0]))
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $symbol:literal),*) => {$(
        impl $operator for Expr {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self::from_statement(format!("{self} {} {other}", $symbol))
            }
        }
    )*};
}
operators!(Add add "+", Sub sub "-", Mul mul "*", Div div "/");

impl Neg for Expr {
    type Output = Self;
    fn neg(self) -> Self {
        Self::from_statement(format!("-({self})"))
    }
}

impl Real for Expr {
    fn of(value: f64) -> Self {
        Self::named(TAPE.with_borrow_mut(|tape| match &mut tape.parameters {
            Some(values) => {
                values.push(value as f32);
                format!("parameters[{}][{}]", (values.len() - 1) / 4, (values.len() - 1) % 4)
            }
            // WGSL refuses a literal that rounds up past the largest float.
            None => format!("{:?}f", value.clamp(-1e38, 1e38) as f32),
        }))
    }

    fn sqrt(self) -> Self {
        Self::from_statement(format!("sqrt({self})"))
    }

    fn max(self, other: Self) -> Self {
        Self::from_statement(format!("max({self}, {other})"))
    }

    fn min(self, other: Self) -> Self {
        Self::from_statement(format!("min({self}, {other})"))
    }

    fn if_negative(self, then: Self, otherwise: Self) -> Self {
        Self::from_statement(format!("select({otherwise}, {then}, {self} < 0f)"))
    }
}

/// Starts a shader. The constants that `build` makes are read from the uniform `parameters`, and
/// are returned to fill it, so that they can change while the shader's text stays the same.
pub fn with_parameters<R>(build: impl FnOnce() -> R) -> (R, Vec<f32>) {
    TAPE.set(Tape { parameters: Some(Vec::new()), ..Tape::default() });
    let built = build();
    (built, TAPE.with_borrow_mut(|tape| tape.parameters.take()).unwrap_or_default())
}

/// The statements written since the last call.
pub fn take_body() -> String {
    TAPE.with_borrow_mut(|tape| std::mem::take(&mut tape.body))
}
