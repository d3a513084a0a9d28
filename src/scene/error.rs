//! Why a scene was refused.

use std::fmt;

/// A problem with a scene, and the key that has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SceneError {
    /// Such as `bodies[0].box.max`. It is empty if the problem is with the scene as a whole.
    pub path: String,
    pub problem: String,
}

impl SceneError {
    pub fn new(path: impl Into<String>, problem: impl Into<String>) -> Self {
        Self { path: path.into(), problem: problem.into() }
    }
}

impl fmt::Display for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.path.is_empty() { f.write_str(&self.problem) } else { write!(f, "{}: {}", self.path, self.problem) }
    }
}

impl std::error::Error for SceneError {}
