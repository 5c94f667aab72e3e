//! Opening patterns, and writing them out.

use crate::support::*;
use app::{Effect, library};
use life::{Format, Pattern, Shape};

fn file(name: &str, bytes: &[u8]) -> Command {
    Files::Open(Input { name: name.into(), bytes: Some(bytes.into()) }).into()
}

#[test]
fn a_file_opens_paused_under_its_own_rule_and_undo_takes_it_back() {
    let start = State::empty(Shape::Torus, 9, 9).with(0, 0, "OO OO");
    let mut tab = Tab::showing(&start);
    tab.send(Play::Autoplay(true));
    let text = b"#N Ant\n#O Guy\n#C Small\nx = 3, y = 3, rule = 23/36\nbo$2bo$3o!";
    let frame = tab.send(file("a.rle", text));
    assert!(!frame.autoplay);
    assert!(tab.hear(1000.0).concat().contains("Opened “Ant”."));
    tab.reload();
    assert_eq!([&tab.frame.about.author, &tab.frame.about.comments], ["Guy", "Small"]);
    assert_eq!([tab.field(field::RULE), tab.field(field::WORLD)], ["B36/S23", "infinite"]);
    assert_eq!(tab.state(), State::empty(Shape::Infinite, 0, 0).with(0, 0, GLIDER));
    assert_eq!(tab.send(file("row.txt", b"3o!")).about.name, "row.txt");
    assert_eq!(tab.send(Edit::Undo).about.name, "Ant");
}

#[test]
fn a_refusal_names_the_file_and_the_cause_and_changes_nothing() {
    let start = State::empty(Shape::Torus, 9, 9).with(0, 0, GLIDER);
    let mut tab = Tab::showing(&start);
    for (command, cause) in [
        (file("cat.exe", b"MZ\x90\0\x03\0\0\0"), "is not a pattern"),
        (file("a.rle", b"x = 2, y = 2\noo$\no?!"), "a.rle: Line 3"),
        (file("huge.rle", b"99999999999o!"), "limit of 256 MiB"),
        (Files::Open(Input { name: "folder".into(), bytes: None }).into(), "could not read folder"),
        (Files::Paste("eggs\nmilk".into()).into(), "is not a pattern"),
        (Files::Open(Vec::new().into()).into(), "no pattern here"),
    ] {
        assert!(tab.send(command).problem.contains(cause), "{cause}: {}", tab.frame.problem);
        assert_eq!(tab.state(), start);
    }
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), Tab::new().state());
}

#[test]
fn every_library_pattern_opens_wholly_in_view_with_its_credit() {
    let mut tab = Tab::new();
    for (index, entry) in library::entries().iter().enumerate() {
        let frame = tab.begin(Files::OpenEntry(index));
        assert_eq!([&frame.about.name, &frame.about.author], [entry.name, entry.credit]);
        let shown = frame.board.picture.dots().iter().filter(|&&alive| alive).count();
        assert_eq!(shown as u128, entry.cells().population(), "{}", entry.name);
    }
}

#[test]
fn an_export_reads_back_and_says_when_its_format_loses_the_rule_or_world() {
    let mut tab = Tab::new();
    tab.send(file("../my ant.rle.gz", b"x = 3, y = 3, rule = B36/S23:T9,8\nbo$2bo$3o!"));
    for (format, expected, keeps) in [
        (Format::Rle, "my-ant.rle", true),
        (Format::Macrocell, "my-ant.mc", true),
        (Format::Life106, "my-ant.lif", true),
        (Format::Cells, "my-ant.cells", false),
    ] {
        let frame = tab.send(Files::Export(Export::File(format))).clone();
        let [Effect::Download { name, bytes, .. }] = &frame.effects[..] else { panic!("no file") };
        let read = Pattern::parse(bytes).unwrap().snapshot;
        assert_eq!((&**name, read.cells.population()), (expected, 5));
        assert_eq!([read == tab.app.life().snapshot(), frame.notice.is_empty()], [keeps; 2]);
        let copy = Effect::Copy(String::from_utf8(bytes.clone()).unwrap());
        assert_eq!(tab.send(Files::Export(Export::Clipboard(format))).effects, [copy]);
        assert_eq!(tab.send(Host::Copied(true)).notice == "Pattern copied.", keeps);
    }
}

#[test]
fn a_pattern_too_large_for_a_format_is_refused_with_advice() {
    let mut tab = Tab::new();
    tab.read("#Life 1.06\n0 0\n1000000000 1000000000");
    let frame = tab.send(Files::Export(Export::File(Format::Cells)));
    assert!(frame.effects.is_empty() && frame.problem.contains("Macrocell"), "{}", frame.problem);
}

#[test]
fn a_file_that_is_read_in_part_says_so_however_it_arrives() {
    let text = "x = 3, y = 3, rule = B3/S23\nbo$2bo$";
    let link = Host::Navigate(format!("#pattern={}", text.replace('\n', "%0A")));
    for command in [file("a.rle", text.as_bytes()), Files::Paste(text.into()).into(), link.into()] {
        let mut tab = Tab::new();
        let frame = tab.send(command);
        assert!(frame.notice.contains("may be cut off") && frame.population == "2");
    }
}
