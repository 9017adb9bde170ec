//! Reads the desktop's setting for larger text. macOS has none that a program can read.

use std::process::{Command, Stdio};

/// 1 is the ordinary size. It runs a program and waits for it, so keep it off the main thread.
#[cfg(windows)]
pub fn read() -> Option<f32> {
    use std::os::windows::process::CommandExt;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let query = ["query", r"HKCU\Software\Microsoft\Accessibility", "/v", "TextScaleFactor"];
    let percent = last_word(Command::new("reg").args(query).creation_flags(CREATE_NO_WINDOW))?;
    Some(f32::from(u16::from_str_radix(percent.strip_prefix("0x")?, 16).ok()?) / 100.0)
}

/// 1 is the ordinary size. It runs a program and waits for it, so keep it off the main thread.
#[cfg(not(windows))]
pub fn read() -> Option<f32> {
    if cfg!(target_vendor = "apple") {
        return None;
    }
    let query = ["get", "org.gnome.desktop.interface", "text-scaling-factor"];
    last_word(Command::new("gsettings").args(query))?.parse().ok()
}

fn last_word(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    String::from_utf8_lossy(&output.stdout).split_whitespace().next_back().map(str::to_owned)
}
