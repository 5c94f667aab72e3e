//! How a rule table reaches its pattern: in the same text, in a zip archive, or from the caller.

use std::io::Write;

use life::{Archive, Error, Format, Pattern, Rule};

use super::states::{FUSE, read};

const RLE: &str = "#N Lit\nx = 2, y = 1, rule = Fuse\nAB!\n";

fn rule(text: &str) -> Rule {
    Rule::from_file(text.as_bytes()).unwrap().unwrap()
}

fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, text) in members {
        let file = archive.new_file(*name).compression_method(rawzip::CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let level = flate2::Compression::fast();
        let mut writer = config.wrap(flate2::write::DeflateEncoder::new(&mut entry, level));
        writer.write_all(text.as_bytes()).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

#[test]
fn a_rule_is_found_anywhere_in_a_post_and_stays_out_of_the_comments() {
    let expected = Pattern::parse_with_rules(RLE.as_bytes(), &[rule(FUSE)]).unwrap();
    let with_example = FUSE.replace("@TABLE", "Try this:\nx = 1, y = 1\nA!\n@TABLE");
    for text in [
        format!("{RLE}{FUSE}"),
        format!("{}{FUSE}", RLE.trim_end()),
        format!("{RLE}\n@RULE Other\n@TABLE\nbroken\n{with_example}"),
        format!("{with_example}\n{RLE}"),
        format!("The rule: [code]{}[/code]\nA fuse:\n[code]{RLE}[/code]", FUSE.trim_end()),
        format!("```\n{RLE}```\nIt needs\n```\n{FUSE}```\nEnjoy."),
        format!("```\n{FUSE}```\n```\n{RLE}```"),
        format!("You wrote:\n> {}", format!("{RLE}{FUSE}").replace('\n', "\r\n> ")),
        expected.0.write(Format::Rle).unwrap(),
    ] {
        assert_eq!(Pattern::parse_with_warnings(text.as_bytes()), Ok(expected.clone()), "{text}");
        assert!(Rule::from_file(text.as_bytes()).is_none(), "{text}");
    }
    assert!(read(&format!("{RLE}{FUSE}#C [[ AUTOSTART ]]")).about.viewer_script().autostart);
}

#[test]
fn the_text_comes_before_the_caller_and_the_caller_before_what_is_built_in() {
    let states = |text: &str, given: &str| {
        Pattern::parse_with_rules(text.as_bytes(), &[rule(given)]).unwrap().0.snapshot.rule.states()
    };
    assert_eq!(states(&format!("{RLE}{FUSE}"), &FUSE.replace(":3", ":5")), 3);
    assert_eq!(states(&RLE.replace("Fuse", "WireWorld"), &FUSE.replace("Fuse", "WireWorld")), 3);
    assert_eq!(states(&RLE.replace("Fuse", "WireWorld"), FUSE), 4);
    assert_eq!(states(&format!("{RLE}@RULE Fuse\n@COLORS\n1 0 0 0"), FUSE), 3);
}

#[test]
fn a_missing_rule_a_lone_rule_and_a_damaged_rule_are_told_apart() {
    for text in [RLE, "[M2]\n#R Fuse:T8,8\n1 1 2 0 0", "#MCell\n#GOLLY Fuse\n#L AB"] {
        assert_eq!(
            Pattern::parse(text.as_bytes()),
            Err(Error::RuleMissing { name: "Fuse".into() })
        );
    }
    assert_eq!(Pattern::parse(FUSE.as_bytes()), Err(Error::OnlyRule { name: "Fuse".into() }));
    let damaged = format!("{RLE}{}", FUSE.replace("1,2,", "1,7,"));
    let message = Pattern::parse(damaged.as_bytes()).unwrap_err().to_string();
    assert!(message.starts_with("Line 9: “7” is not a state from 0 to 2"), "{message}");
}

#[test]
fn an_archive_lists_its_patterns_and_lends_them_its_rules() {
    let mut members = vec![
        ("__MACOSX/._lit.rle", "junk"),
        ("README", "Hello"),
        ("notes.txt", "Hello"),
        ("init.lua", "local g = golly()"),
        ("rules/Fuse.rule", FUSE),
        ("demo/lit.rle", RLE),
    ];
    assert_eq!(Pattern::parse(&zip(&members)), Ok(read(&format!("{RLE}{FUSE}"))));

    members.push(("row", "3o!"));
    let bytes = zip(&members);
    assert_eq!(Pattern::parse(&bytes), Err(Error::ZipChoice { names: "demo/lit.rle, row".into() }));
    let archive = Archive::new(&bytes).unwrap().unwrap();
    assert_eq!(archive.patterns(), ["demo/lit.rle", "row"]);
    assert_eq!(archive.open("row", &[]).unwrap().0, read("3o!"));

    assert_eq!(Pattern::parse(&zip(&members[..2])), Err(Error::ZipEmpty));
    assert_eq!(Pattern::parse(&zip(&members[3..5])), Err(Error::GollyScript));
    let damaged = zip(&[("Fuse.rule", &FUSE.replace(":3", ":1")), ("lit.rle", RLE)]);
    let message = Pattern::parse(&damaged).unwrap_err().to_string();
    assert_eq!(message, "In “Fuse.rule”: Line 3: “n_states” cannot be “1” here.");
}

#[test]
fn a_damaged_archive_never_gives_another_pattern() {
    let whole = zip(&[("row.rle", "x = 3, y = 1\n3o!")]);
    for at in 4..whole.len() {
        assert_eq!(Pattern::parse(&whole[..at]), Err(Error::ZipDamaged));
        let mut bytes = whole.clone();
        bytes[at] ^= 4;
        assert!(Pattern::parse(&bytes).ok().is_none_or(|pattern| pattern == read("3o!")));
    }
}

#[test]
fn a_member_is_inflated_only_up_to_the_limit() {
    let long = ".".repeat((64 << 20) + 1);
    assert_eq!(
        Pattern::parse(&zip(&[("a.rle", &long)])),
        Err(Error::TextTooLong { mebibytes: 64 })
    );
}
