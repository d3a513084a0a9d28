//! The ways that a command can end badly, and their exit statuses.

use meniscus::SceneError;
use meniscus::gpu::GpuError;
use std::process::ExitCode;

pub const EXIT_STATUSES: &str = "\
Exit status:
  0    Success
  1    The run blew up, a mark was missed, the GPU cannot be used, or a file could not be written
  2    Bad arguments or a bad scene; nothing was written
  130  Interrupted; the files written so far are complete";

pub enum Failure {
    Failed(String),
    BadInput(String),
    Interrupted,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Failed(message) => (1, message),
            Self::BadInput(message) => (2, message),
            Self::Interrupted => return ExitCode::from(130),
        };
        eprintln!("error: {message}");
        ExitCode::from(status)
    }
}

impl From<SceneError> for Failure {
    fn from(error: SceneError) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<GpuError> for Failure {
    fn from(error: GpuError) -> Self {
        Self::Failed(error.to_string())
    }
}
