//! The physics' types and functions, as WGSL declares them.

use super::expr::{self, Expr};
use crate::math::Vector;
use crate::physics::Particle;
use crate::physics::boundary::{Beside, Image};
use crate::physics::stir::{Brush, Paddle};
use crate::physics::tension::Response;

/// What a printed function can take and return.
pub trait Value {
    const TYPE: &'static str;
    /// The value of a variable.
    fn named(name: &str) -> Self;
    /// An expression that gives this value.
    fn text(&self) -> String;
}

impl Value for Expr {
    const TYPE: &'static str = "f32";
    fn named(name: &str) -> Self {
        Self::named(name.into())
    }
    fn text(&self) -> String {
        self.to_string()
    }
}

pub type Vect<const D: usize> = Vector<Expr, D>;

impl<const D: usize> Value for Vect<D> {
    const TYPE: &'static str = "Vector";
    fn named(name: &str) -> Self {
        Self::from_fn(|axis| Expr::named(format!("{name}[{axis}]")))
    }
    fn text(&self) -> String {
        format!("Vector({})", self.0.map(|component| component.text()).join(", "))
    }
}

/// A scalar and a vector that are found together, such as a distance and its normal.
pub struct Both<T, const D: usize> {
    pub scalar: T,
    pub vector: Vector<T, D>,
}

impl<const D: usize> From<(Expr, Vect<D>)> for Both<Expr, D> {
    fn from((scalar, vector): (Expr, Vect<D>)) -> Self {
        Self { scalar, vector }
    }
}

pub struct Motion<T, const D: usize> {
    pub position: Vector<T, D>,
    pub velocity: Vector<T, D>,
}

pub fn type_of<V: Value>(_: &V) -> &'static str {
    V::TYPE
}

macro_rules! structs {
    ($($name:ident { $($field:ident),* })*) => {
        $(impl<const D: usize> Value for $name<Expr, D> {
            const TYPE: &'static str = stringify!($name);
            fn named(name: &str) -> Self {
                Self { $($field: Value::named(&format!("{name}.{}", stringify!($field)))),* }
            }
            fn text(&self) -> String {
                format!("{}({})", Self::TYPE, [$(self.$field.text()),*].join(", "))
            }
        })*

        pub fn declarations<const D: usize>() -> String {
            let structs = [$({
                let example = $name::<Expr, D>::named("");
                let fields = [$(format!("{}: {}", stringify!($field), type_of(&example.$field))),*];
                format!("struct {} {{ {} }}\n", stringify!($name), fields.join(", "))
            }),*];
            format!("alias Vector = vec{D}f;\n{}", structs.concat())
        }
    };
}

structs! {
    Particle { position, velocity, pressure, inverse_density, excess_density }
    Image { flip, shift, velocity_flip }
    Response { to_colour, to_inward }
    Beside { weight, pressure, flow }
    Brush { center, axis, inverse_radius }
    Paddle { brush, velocity, push }
    Both { scalar, vector }
    Motion { position, velocity }
}

/// A function that ends in `result`, and holds all the statements written on the way to it.
pub fn function(name: &str, arguments: &[(&str, &str)], result: impl Value) -> String {
    let arguments: Vec<_> = arguments.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
    let (kind, body) = (type_of(&result), expr::take_body());
    format!("fn {name}({}) -> {kind} {{\n{body}    return {};\n}}\n", arguments.join(", "), result.text())
}

/// Runs each body once, on arguments that know only their names, and gives the WGSL that results.
macro_rules! functions {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) $body:block)*) => {
        [$({
            $(let $argument = <$kind as Value>::named(stringify!($argument));)*
            function(stringify!($name), &[$((stringify!($argument), <$kind as Value>::TYPE)),*], $body)
        }),*]
        .concat()
    };
}

pub(super) use functions;
