//! A private desktop with no screen and no loudspeaker, on which Orca reads a browser.

use anyhow::{Context, Result, bail, ensure};
use browser::{Engine, Value};
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);

/// Debian keeps this off `PATH`.
const BUS_LAUNCHER: &str = "/usr/libexec/at-spi-bus-launcher";

const VOICE: &str = "AudioOutputMethod \"libao\"\nAddModule \"dummy\" \"sd_dummy\" \"\"\n";

/// Everything it started stops when it is dropped.
pub struct Desktop {
    home: TempDir,
    variables: Vec<(&'static str, String)>,
    programs: Vec<Child>,
}

impl Desktop {
    pub fn start() -> Result<Self> {
        let home = tempfile::tempdir()?;
        let path = home.path().display().to_string();
        let (socket, bus) = (format!("{path}/speech"), format!("unix:path={path}/bus"));
        let mut variables = vec![
            ("PATH", env::var("PATH")?),
            ("LANG", "C.UTF-8".into()),
            ("GSETTINGS_BACKEND", "memory".into()),
            ("GNOME_ACCESSIBILITY", "1".into()),
            ("ACCESSIBILITY_ENABLED", "1".into()),
            ("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1".into()),
            ("SPEECHD_ADDRESS", format!("unix_socket:{socket}")),
            ("DBUS_SESSION_BUS_ADDRESS", bus.clone()),
        ];
        for name in ["HOME", "TMPDIR", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"] {
            variables.push((name, path.clone()));
        }
        let mut it = Self { home, variables, programs: Vec::new() };
        fs::write(it.file(".libao"), "default_driver=null\n")?;
        fs::write(it.file("speechd.conf"), VOICE)?;
        // Every version of Orca runs this file, though they take different options.
        fs::create_dir(it.file("orca"))?;
        fs::write(it.file("orca/orca-customizations.py"), include_str!("customizations.py"))?;

        it.launch("Xvfb", &["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"])?;
        let display = it.wait_for("Xvfb.out", "\n")?;
        it.variables.push(("DISPLAY", format!(":{}", display.trim())));
        it.launch("dbus-daemon", &["--session", "--print-address", "--address", &bus])?;
        it.wait_for("dbus-daemon.out", "\n")?;
        it.launch(BUS_LAUNCHER, &["--launch-immediately"])?;
        it.launch("openbox", &[])?;
        let voice = ["-s", "-t", "0", "-C", &path, "-c", "unix_socket", "-S", &socket];
        it.launch("speech-dispatcher", &voice)?;
        it.launch("orca", &["--debug-file", "orca.log"])?;
        it.wait_for("orca.log", "Screen reader on").context("is another Orca running?")?;
        Ok(it)
    }

    /// Opens a window, with the settings that keep the tests' browsers off the network.
    pub fn browse(&mut self, engine: Engine, address: &str) -> Result<()> {
        let settings: Value = serde_json::from_str(include_str!("../webdriver.json"))?;
        let program = env::var(engine.to_string().to_uppercase())
            .context("`cargo xtask screen-reader` says where the browser is")?;
        fs::create_dir(self.file("profile"))?;
        if engine == Engine::Firefox {
            let prefs = settings["moz:firefoxOptions"]["prefs"].as_object().context("no prefs")?;
            let lines = prefs.iter().map(|(name, value)| format!("user_pref({name:?}, {value});"));
            let prefs = lines.collect::<String>() + include_str!("user.js");
            fs::write(self.file("profile/user.js"), prefs)?;
            return self.launch(&program, &["--offline", "--profile", "profile", address]);
        }
        let args = settings["goog:chromeOptions"]["args"].as_array().context("no args")?;
        let mut args: Vec<&str> = args.iter().filter_map(Value::as_str).collect();
        args.retain(|&arg| arg != "--headless");
        if self.home.path().metadata()?.uid() == 0 {
            args.push("--no-sandbox");
        }
        args.extend(["--force-renderer-accessibility", "--user-data-dir=profile", address]);
        self.launch(&program, &args)
    }

    /// Presses a key as a keyboard would, so that Orca gets it before the page does.
    pub fn press(&self, key: &str) -> Result<()> {
        ensure!(self.command("xdotool").args(["key", key]).status()?.success(), "no key {key}");
        Ok(())
    }

    /// Orca's log so far.
    pub fn log(&self) -> String {
        self.read("orca.log")
    }

    fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.file(name)).unwrap_or_default()).into()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.variables.clone()).current_dir(self.home.path());
        command
    }

    /// Each program leads a process group, so that its children stop with it.
    fn launch(&mut self, program: &str, args: &[&str]) -> Result<()> {
        let name = Path::new(program).file_name().unwrap_or_default().display();
        let output = File::create(self.file(&format!("{name}.out")))?;
        let errors = File::options().create(true).append(true).open(self.file("errors"))?;
        let mut command = self.command(program);
        command.args(args).process_group(0).stdin(Stdio::null()).stdout(output).stderr(errors);
        self.programs.push(command.spawn().with_context(|| format!("cannot start {program}"))?);
        Ok(())
    }

    fn wait_for(&self, file: &str, part: &str) -> Result<String> {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            let text = self.read(file);
            if text.contains(part) {
                return Ok(text);
            }
            thread::sleep(Duration::from_millis(50));
        }
        bail!("{file} never held {part:?}:\n{}", self.read("errors"))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // The display goes last and gently, to take its socket with it. An error here means that
        // the program has stopped already.
        while let Some(mut program) = self.programs.pop() {
            let signal = if self.programs.is_empty() { "TERM" } else { "KILL" };
            let kill = format!("kill -{signal} -{}", program.id());
            let _ = Command::new("sh").args(["-c", &kill]).output();
            let _ = program.wait();
        }
    }
}
