//! The site over HTTP on this computer, for what a page may do only when it has an address.

use crate::Page;
use crate::page::{must, site};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

/// Serves the site until it is dropped.
pub struct Server {
    socket: SocketAddr,
    stopped: Arc<AtomicBool>,
}

impl Page<'_> {
    /// Starts a server. Requests to it are not faults, until the journey ends.
    #[track_caller]
    pub fn serve(&self) -> Server {
        self.serve_folder(&site())
    }

    /// The same, for another folder than the site's.
    #[track_caller]
    pub fn serve_folder(&self, folder: &Path) -> Server {
        let server = must(Server::start(folder.into()).map_err(Into::into));
        self.browser.allow_server(Some(server.address("")));
        server
    }
}

impl Server {
    fn start(folder: Arc<Path>) -> io::Result<Server> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let server = Server { socket: listener.local_addr()?, stopped: Arc::default() };
        let stopped = Arc::clone(&server.stopped);
        thread::spawn(move || {
            let streams = listener.incoming().flatten();
            for stream in streams.take_while(|_| !stopped.load(Ordering::SeqCst)) {
                // Browsers open connections that they never use, so none may hold up the others.
                let (folder, stopped) = (Arc::clone(&folder), Arc::clone(&stopped));
                thread::spawn(move || answer(stream, &folder, &stopped));
            }
        });
        Ok(server)
    }

    /// The address of a path within the site.
    pub fn address(&self, path: &str) -> String {
        format!("http://{}/{path}", self.socket)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        // A last connection wakes the listener, unless it has stopped already.
        let _ = TcpStream::connect(self.socket);
    }
}

fn answer(mut stream: TcpStream, folder: &Path, stopped: &AtomicBool) -> io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    if stopped.load(Ordering::SeqCst) {
        return Ok(());
    }
    let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
    let path = path.split('?').next().unwrap_or_default();
    let path = if path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    };
    let (status, body) = match fs::read(folder.join(path.trim_start_matches('/'))) {
        Ok(body) if !path.contains("..") => ("200 OK", body),
        _ => ("404 Not Found", Vec::new()),
    };
    let headers = format!("Content-Type: {kind}\r\nContent-Length: {}", body.len());
    write!(stream, "HTTP/1.1 {status}\r\n{headers}\r\nConnection: close\r\n\r\n")?;
    stream.write_all(&body)
}
