//! The programs that come from the system: where it keeps each, and in which package.
//! Those that go into the project's own cache are in `tools`.

mod install;

use crate::system::Packages;
pub use install::{Program, ensure_present, install_missing, missing, require};

/// Chrome comes first, because Ubuntu allows a sandbox to it and not to an unpackaged Chromium.
pub const CHROME: Program = Program {
    name: "Chrome or Chromium",
    places: &[
        "google-chrome",
        "google-chrome-stable",
        "/snap/bin/chromium",
        "chromium",
        "chromium-browser",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "$HOME/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "$ProgramFiles/Google/Chrome/Application/chrome.exe",
        "$ProgramFiles(x86)/Google/Chrome/Application/chrome.exe",
        "$LOCALAPPDATA/Google/Chrome/Application/chrome.exe",
    ],
    packages: Packages {
        debian: &["chromium"],
        ubuntu: &["chromium-browser"],
        fedora: &["chromium"],
        arch: &["chromium"],
        homebrew: &["google-chrome"],
        winget: &["Google.Chrome"],
    },
    supplier: "https://www.google.com/chrome",
};

/// Ubuntu and Arch pack the driver with Chromium. For Chrome, `browsers` fetches one that matches.
pub const CHROMEDRIVER: Program = Program {
    name: "chromedriver",
    places: &["$CHROMEWEBDRIVER/chromedriver", "chromedriver", "/snap/bin/chromium.chromedriver"],
    packages: Packages {
        debian: &["chromium-driver"],
        fedora: &["chromedriver"],
        ..Packages::NONE
    },
    supplier: "https://developer.chrome.com/docs/chromedriver",
};

pub const FIREFOX: Program = Program {
    name: "Firefox",
    places: &[
        // Ahead of `PATH`, where Ubuntu has a script that only starts the snap.
        "/snap/bin/firefox",
        "firefox",
        "firefox-esr",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "$HOME/Applications/Firefox.app/Contents/MacOS/firefox",
        "$ProgramFiles/Mozilla Firefox/firefox.exe",
        "$ProgramFiles(x86)/Mozilla Firefox/firefox.exe",
        "$LOCALAPPDATA/Mozilla Firefox/firefox.exe",
    ],
    packages: Packages {
        debian: &["firefox-esr"],
        ubuntu: &["firefox"],
        fedora: &["firefox"],
        arch: &["firefox"],
        homebrew: &["firefox"],
        winget: &["Mozilla.Firefox"],
    },
    supplier: "https://www.mozilla.org/firefox",
};

pub const NPM: Program = Program {
    name: "npm",
    places: &["npm"],
    packages: Packages {
        fedora: &["nodejs", "npm"],
        arch: &["nodejs", "npm"],
        homebrew: &["node"],
        winget: &["OpenJS.NodeJS.LTS"],
        ..Packages::apt(&["nodejs", "npm"])
    },
    supplier: "https://nodejs.org",
};

/// Golly without its window: the reference for pattern files.
pub const BGOLLY: Program = Program {
    name: "Golly's bgolly",
    places: &["bgolly", "/Applications/Golly/bgolly", "$ProgramFiles/Golly/bgolly.exe"],
    packages: Packages { fedora: &["golly"], homebrew: &["golly"], ..Packages::apt(&["golly"]) },
    supplier: "https://golly.sourceforge.io",
};

pub const XZ: Program = Program {
    name: "xz",
    places: &["xz"],
    packages: Packages {
        fedora: &["xz"],
        arch: &["xz"],
        homebrew: &["xz"],
        ..Packages::apt(&["xz-utils"])
    },
    supplier: "https://tukaani.org/xz",
};

pub const PIP: Program = Program {
    name: "pip",
    places: &["pip3", "pip"],
    packages: Packages {
        fedora: &["python3-pip"],
        arch: &["python-pip"],
        homebrew: &["python"],
        ..Packages::apt(&["python3-pip"])
    },
    supplier: "https://www.python.org",
};

pub const GXX: Program = Program {
    name: "g++",
    places: &["g++"],
    packages: Packages { fedora: &["gcc-c++"], arch: &["gcc"], ..Packages::apt(&["g++"]) },
    supplier: "https://gcc.gnu.org",
};

/// The screen reader, and the programs that stand in for a desktop around it.
pub const ORCA_DESKTOP: [&Program; 6] = [
    &from_apt(&["orca"], &["orca", "at-spi2-core"]),
    &from_apt(&["speech-dispatcher"], &["speech-dispatcher"]),
    &from_apt(&["Xvfb"], &["xvfb", "x11-xkb-utils", "xkb-data"]),
    &from_apt(&["dbus-launch"], &["dbus-x11"]),
    &from_apt(&["openbox"], &["openbox"]),
    &from_apt(&["xdotool"], &["xdotool"]),
];

/// WebKit's driver, whose package brings the browser.
pub const WEBKIT_DRIVER: Program = from_apt(&["WebKitWebDriver"], &["webkit2gtk-driver"]);

pub const XVFB_RUN: Program = from_apt(&["xvfb-run"], &["xvfb", "xauth"]);

const fn from_apt(places: &'static [&'static str], packages: &'static [&'static str]) -> Program {
    let supplier = "your system's packages";
    Program { name: places[0], places, packages: Packages::apt(packages), supplier }
}
