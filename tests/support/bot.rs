//! A bot's binary, run as an operator would run it, against the stand-in.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};

use tempfile::TempDir;
use tokio::process::{Child, Command};
use tokio::time::timeout;

use super::standin::{Discord, Login, PATIENCE};

/// A `serve` process with a store of its own. Dropping it kills the process.
pub struct Bot {
    // Declared first, so that the process is killed before its directory goes.
    process: Option<Child>,
    binary: PathBuf,
    home: TempDir,
    env: Vec<(OsString, OsString)>,
    login: Login,
    proxy: Option<String>,
}

impl Bot {
    /// A bot that is not running yet.
    pub fn new(binary: impl Into<PathBuf>, discord: &Discord) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("ca.pem"), discord.ca_pem()).unwrap();
        let (login, proxy) = (discord.login(), Some(discord.url().to_owned()));
        let bot = Self { process: None, binary: binary.into(), home, env: vec![], login, proxy };
        let (store, token) = (bot.store(), bot.login.token().to_owned());
        bot.env("DISCORD_TOKEN", token)
            .env("SUREPICK_STORE", store)
            .env("SUREPICK_OPS_LISTEN", "127.0.0.1:0")
            // In either mode, so that a stray request ends on loopback.
            .env("HTTPS_PROXY", discord.https_proxy())
    }

    /// Sets a variable, replacing any default.
    pub fn env(mut self, key: &str, value: impl AsRef<OsStr>) -> Self {
        self.set_env(key, value);
        self
    }

    /// Sets a variable for the next start.
    pub fn set_env(&mut self, key: &str, value: impl AsRef<OsStr>) {
        self.env.push((key.into(), value.as_ref().into()));
    }

    /// Without a REST proxy, and so with serenity's rate limiter.
    pub fn production(mut self) -> Self {
        self.proxy = None;
        let ca = self.home().join("ca.pem");
        self.env("SUREPICK_DISCORD_CA", ca)
    }

    /// Returns once the bot has been sent READY.
    pub async fn start(mut self) -> Self {
        self.restart().await;
        self
    }

    /// Kills the bot if it runs, and starts it on the same store.
    pub async fn restart(&mut self) {
        self.try_start().await.expect("the bot exited before it was ready");
    }

    /// Like [`Self::restart`], for a bot that may exit instead.
    pub async fn try_start(&mut self) -> Result<(), ExitStatus> {
        self.kill().await;
        let log = File::options().create(true).append(true).open(self.log()).unwrap();
        let mut command = self.command();
        command.arg("serve").stdout(log.try_clone().unwrap()).stderr(log);
        let process = self.process.insert(command.spawn().unwrap());
        tokio::select! {
            () = self.login.ready() => Ok(()),
            status = process.wait() => Err(status.unwrap()),
        }
    }

    /// The binary with this bot's environment and no other, for commands such as `backup`.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.binary);
        command.env_clear().env("HOME", self.home()).env("NO_COLOR", "1");
        command.envs(self.proxy.iter().map(|url| ("SUREPICK_DISCORD_PROXY", url)));
        command.envs(self.env.iter().cloned());
        command.current_dir(self.home()).stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    /// `kill -9`. Users who wait for this bot stop waiting.
    pub async fn kill(&mut self) {
        if let Some(process) = &mut self.process {
            // Fails only if it has exited already.
            process.start_kill().ok();
            self.exited().await;
        }
    }

    /// Sends SIGTERM, and waits for the exit.
    pub async fn terminate(&mut self) -> ExitStatus {
        let signal = format!("kill -TERM {}", self.pid());
        assert!(Command::new("sh").args(["-c", &signal]).status().await.unwrap().success());
        self.exited().await
    }

    /// Waits for the bot to exit.
    pub async fn exited(&mut self) -> ExitStatus {
        let mut process = self.process.take().expect("the bot was not started");
        let status = timeout(PATIENCE, process.wait()).await.expect("the bot did not exit");
        self.login.end();
        status.unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().and_then(Child::id).expect("the bot is not running")
    }

    /// Resident memory in bytes. Linux only.
    pub fn resident_memory(&self) -> u64 {
        self.memory("VmRSS:")
    }

    /// The part of that which is heap and stacks. The rest is mostly the binary.
    pub fn anonymous_memory(&self) -> u64 {
        self.memory("RssAnon:")
    }

    fn memory(&self, field: &str) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim_end_matches("kB").trim().parse::<u64>().unwrap() * 1024
    }

    /// The bot's temporary home and working directory.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// The default `SUREPICK_STORE`.
    pub fn store(&self) -> PathBuf {
        self.home().join("store")
    }

    /// Both output streams of every run so far.
    pub fn logs(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log()).unwrap_or_default()).into_owned()
    }

    fn log(&self) -> PathBuf {
        self.home().join("bot.log")
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.login.end();
        if std::thread::panicking() {
            let logs = self.logs();
            let lines: Vec<_> = logs.lines().collect();
            eprintln!(
                "The bot's log ends:\n{}",
                lines[lines.len().saturating_sub(60)..].join("\n")
            );
        }
    }
}
