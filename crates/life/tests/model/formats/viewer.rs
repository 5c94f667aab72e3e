//! LifeViewer's commands in comments, and links that carry options.

use life::{About, Format, Pattern, Warning};

fn about(comments: &str) -> About {
    About { comments: comments.into(), ..About::default() }
}

#[test]
fn a_description_is_the_comments_without_their_scripts() {
    for (comments, description) in [
        ("[[ AUTOSTART ]]", ""),
        ("A gun.\n[[ GPS 5 ]]\n  [[ ZOOM 4\nLOOP 30 ]] \nBy Gosper.", "A gun.\nBy Gosper."),
        ("Before [[ GPS 5 ]] after", "Before after"),
        ("Before [[ GPS 5 ]]\nafter", "Before\nafter"),
        ("[[ GPS 5 ]] [[ STEP 2 ]]\nÜber", "Über"),
        ("[[ LABEL 1 1 2 \"a ]] \\\" b\" ]]\nText", "Text"),
        ("One\n\n  two", "One\n\n  two"),
    ] {
        assert_eq!(about(comments).description(), description, "{comments}");
    }
    for prose in ["See [[Glider]].", "[[0,1],[1,0]]", "An open [[ bracket", "]] [["] {
        assert_eq!(about(prose).description(), prose);
    }
}

#[test]
fn commands_about_speed_are_read_and_the_rest_passed_over() {
    for (comments, expected) in [
        ("[[ WIDTH 560 GPS 30 ZOOM 12 AUTOSTART ]]", (true, Some(30), None, None)),
        ("[[ STEP 4 ]] GPS 9\n[[ LOOP\n120 ]]", (false, None, Some(4), Some(120))),
        ("[[ AUTOSTART LOOP 9 ]] [[ AUTOSTART OFF LOOP OFF ]]", (false, None, None, None)),
        ("[[ gps 2 T 100 GPS 60 ]]", (false, Some(2), None, None)),
        ("[[ LABEL 0 0 4 \"Press AUTOSTART or STEP 3\" ]]", (false, None, None, None)),
        ("[[ GPS 0 STEP -1 LOOP 99999999999 GPS ]]", (false, None, None, None)),
        ("[[ AUTOSTART", (false, None, None, None)),
    ] {
        let it = about(comments).viewer_script();
        assert_eq!((it.autostart, it.steps_per_second, it.step, it.loop_after), expected);
    }
}

#[test]
fn a_script_is_found_wherever_posts_put_it_and_is_written_again() {
    for post in [
        "#C [[ GPS 7 ]]\nx = 3, y = 1\n3o!",
        "x = 3, y = 1\r\n3o!\r\n#C [[ GPS 7 ]]\r\n",
        "[code]x = 3, y = 1\n3o!\n[[ GPS 7 ]][/code]",
        "x = 3, y = 1\n3o! [[ GPS 7 ]]",
        "! [[ GPS 7 ]]\nOOO",
    ] {
        let pattern = Pattern::parse(post.as_bytes()).unwrap();
        assert_eq!(pattern.about.description(), "", "{post}");
        let files = [Format::Rle, Format::Cells, Format::Macrocell].map(|it| pattern.write(it));
        for file in files.into_iter().map(Result::unwrap).chain([pattern.to_code()]) {
            let again = Pattern::parse(file.as_bytes()).unwrap();
            assert_eq!(again.about.viewer_script().steps_per_second, Some(7), "{file}");
        }
    }
}

#[test]
fn a_link_with_options_gives_the_same_pattern_as_one_without() {
    let glider = Pattern::parse(b"bo$2bo$3o!").unwrap();
    for value in [glider.to_code(), "bo%242bo%243o!".into()] {
        let link = format!("https://example.org/#embed&play&speed=0.5&loop=120&pattern={value}");
        let iframe = format!("<iframe src=\"{}\" width=\"560\">", link.replace('&', "&amp;"));
        let texts = [format!("#play&pattern={value}"), format!("[{link}]({link})"), iframe, link];
        for text in texts {
            let (read, warnings) = Pattern::parse_with_warnings(text.as_bytes()).unwrap();
            assert_eq!(read.snapshot, glider.snapshot, "{text}");
            assert!(!warnings.contains(&Warning::MorePatterns), "{text}");
        }
    }
    assert!(Pattern::parse(b"https://example.org/#antipattern=3o!").is_err());
}

fn pasted(script: &str) -> (Pattern, Vec<Warning>) {
    let text = format!("x = 0, y = 0, rule = B3/S23\n!\n#C [[ {script} ]]");
    Pattern::parse_with_warnings(text.as_bytes()).unwrap()
}

fn places(pattern: &Pattern) -> Vec<(i64, i64)> {
    let mut places = Vec::from_iter(pattern.snapshot.live().to_vec().iter().map(|it| (it.x, it.y)));
    places.sort_unstable();
    places
}

#[test]
fn cells_that_a_script_pastes_at_the_start_are_on_the_board() {
    let glider = vec![(0, 2), (1, 0), (1, 2), (2, 1), (2, 2)];
    for (script, expected) in [
        ("RLE g bo$2bo$3o! PASTE g 0 0", glider.clone()),
        ("PASTET 0 PASTEMODE OR PASTE bo$2b\n#C o$3o! ZOOM 4", glider),
        ("RLE dot o! 1 1 PASTE dot PASTE dot -5 7", vec![(-4, 8), (1, 1)]),
        // The cell at (2, 1), under each of LifeViewer's matrices.
        ("PASTE $2bo! 10 10 RCW", vec![(9, 12)]),
        ("PASTE $2bo! 0 0 RCCW PASTE $2bo! 0 0 FLIP", vec![(-2, -1), (1, -2)]),
        ("PASTE $2bo! 0 0 FLIPX PASTE $2bo! 0 0 FLIPY", vec![(-2, 1), (2, -1)]),
        ("PASTE $2bo! 0 0 SWAPXY PASTE $2bo! 0 0 SWAPXYFLIP", vec![(-1, -2), (1, 2)]),
    ] {
        let (mut pattern, warnings) = pasted(script);
        assert_eq!((places(&pattern), warnings), (expected, vec![]), "{script}");
        // They are not pasted again into a file that is written later.
        pattern.snapshot.cells = life::Cells::default().into();
        let again = Pattern::parse(pattern.write(Format::Rle).unwrap().as_bytes()).unwrap();
        assert_eq!(places(&again), [], "{script}");
    }
}

#[test]
fn commands_that_would_change_the_run_are_named() {
    for (script, commands) in [
        ("PASTET 30 PASTE o! 0 0", "PASTET"),
        ("KILLGLIDERS PASTET EVERY 30 PASTE o!", "KILLGLIDERS, PASTET"),
        ("PASTEMODE XOR PASTE o!", "PASTEMODE"),
        ("RLE g o! PASTE g[4] 0 0", "PASTE"),
        ("PASTE o! 0 0 XT 1 2", "PASTE"),
    ] {
        let (pattern, warnings) = pasted(script);
        let named = vec![Warning::CommandsIgnored { commands: commands.into() }];
        assert_eq!((places(&pattern), warnings), (vec![], named), "{script}");
    }
}
