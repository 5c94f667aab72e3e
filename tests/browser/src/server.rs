//! The site over HTTP on this computer, for what a page may do only when it has an address.

use crate::Page;
use crate::page::{must, site};
use anyhow::Result;
use http::header::CONTENT_TYPE;
use http::{Response, StatusCode};
use http_body_util::Full;
use hyper::body::Bytes;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::{fs, future};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

/// Serves the site until it is dropped, which also closes every open connection.
pub struct Server {
    socket: SocketAddr,
    _runtime: Runtime,
}

impl Page<'_> {
    /// Starts a server. Requests to it are not faults, until the test ends.
    #[track_caller]
    pub fn serve(&self) -> Server {
        self.serve_folder(&site())
    }

    /// The same, for another folder than the site's.
    #[track_caller]
    pub fn serve_folder(&self, folder: &Path) -> Server {
        let server = must(Server::start(folder.to_owned()));
        self.browser.allow_server(Some(server.address("")));
        server
    }
}

impl Server {
    fn start(folder: PathBuf) -> Result<Server> {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_io().build()?;
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0"))?;
        let socket = listener.local_addr()?;
        runtime.spawn(accept(listener, folder));
        Ok(Server { socket, _runtime: runtime })
    }

    /// The address of a path within the site.
    pub fn address(&self, path: &str) -> String {
        format!("http://{}/{path}", self.socket)
    }
}

/// Browsers open connections that they never use, so each has its own task and holds up no other.
async fn accept(listener: TcpListener, folder: PathBuf) {
    while let Ok((stream, _)) = listener.accept().await {
        let folder = folder.clone();
        let files = service_fn(move |request| future::ready(answer(&folder, request.uri().path())));
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), files));
    }
}

fn answer(folder: &Path, path: &str) -> http::Result<Response<Full<Bytes>>> {
    let path = if path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    let body = match fs::read(folder.join(path.trim_start_matches('/'))) {
        Ok(body) if !path.contains("..") => body,
        _ => return Response::builder().status(StatusCode::NOT_FOUND).body(Full::default()),
    };
    let media_type = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    Response::builder().header(CONTENT_TYPE, media_type).body(Full::from(body))
}
