//! A PostgreSQL server that belongs to one test, which can therefore stop it.

use std::fs::{self, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Output};

use tempfile::TempDir;

/// The server refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Cluster {
    home: TempDir,
    port: u16,
}

impl Cluster {
    /// Needs `initdb` and `pg_ctl` on the `PATH`.
    pub fn create() -> Self {
        let home = TempDir::new().unwrap();
        if home.path().metadata().unwrap().uid() == 0 {
            chown(&home, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        // Below the ports that the kernel hands out, so that it stays free through a restart.
        let mut ports = std::iter::repeat_with(|| fastrand::u16(20_000..30_000)).take(100);
        let port = ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap();
        let cluster = Self { home, port };
        cluster.run("initdb", &["--username=postgres", "--auth=trust", "--no-sync", "--locale=C"]);
        cluster.start();
        cluster
    }

    pub fn url(&self) -> String {
        format!("postgres://postgres@127.0.0.1:{}/postgres", self.port)
    }

    pub fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port);
        self.run("pg_ctl", &["start", "--wait", "--log=server.log", "-o", &options]);
    }

    /// Restarts it with a certificate and its key, both in PEM.
    pub fn enable_tls(&self, certificate: &str, key: &str) {
        let (data, owner) = (self.home.path().join("data"), self.home.path().metadata().unwrap());
        for (name, text) in
            [("server.crt", certificate), ("server.key", key), ("postgresql.auto.conf", "ssl = on")]
        {
            let path = data.join(name);
            fs::write(&path, text).unwrap();
            fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
            chown(&path, Some(owner.uid()), Some(owner.gid())).unwrap();
        }
        self.crash();
        self.start();
    }

    /// Stops it as a crash would, with no checkpoint.
    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        let output = tokio::task::block_in_place(|| self.try_run(program, arguments));
        let output = output.unwrap_or_else(|error| panic!("no {program} on the PATH: {error}"));
        assert!(output.status.success(), "{program} failed: {output:?}");
    }

    fn try_run(&self, program: &str, arguments: &[&str]) -> std::io::Result<Output> {
        let owner = self.home.path().metadata()?;
        let mut command = Command::new(program);
        command.args(arguments).env("PGDATA", "data").current_dir(&self.home);
        command.uid(owner.uid()).gid(owner.gid()).output()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // Fails if it is stopped already.
        self.try_run("pg_ctl", &["stop", "--mode=immediate"]).ok();
    }
}
