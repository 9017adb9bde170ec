//! Running the real program.

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const OPENGL_ES_3: [(&str, &str); 3] =
    [("WGPU_BACKEND", "gl"), ("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLES_VERSION_OVERRIDE", "3.0")];
pub const VULKAN: [(&str, &str); 1] = [("WGPU_BACKEND", "vulkan")];

/// An empty folder to run in, with no display.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// `arguments` are parted by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("RUST_LOG")
            // A test that forgets `--data-dir` must not reach the developer's own save.
            .env("XDG_DATA_HOME", self.0.path())
            .env("XDG_RUNTIME_DIR", self.0.path());
        command
    }

    pub fn text(&self, arguments: &str) -> String {
        String::from_utf8(succeeded(self.command(arguments).output().unwrap()).stdout).unwrap()
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(arguments)).unwrap()
    }

    /// Gives standard error, having checked the exit status.
    pub fn failure(&self, arguments: &str, status: i32) -> String {
        let output = self.command(arguments).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {errors}");
        errors
    }
}

pub fn succeeded(output: Output) -> Output {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}
