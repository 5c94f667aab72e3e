//! Rewrites the project's own pages. It relies on their plain style: lower-case tags, and
//! attributes in double quotes.

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const CHARSET: &str = "<meta charset=\"utf-8\">";

/// The page with its stylesheets, icon and scripts inside it. `read` gives the text at an address.
pub fn inlined(page: &str, read: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut whole = page.to_owned();
    for link in tags(page, "link") {
        let address = attribute(link, "href").with_context(|| format!("{link} has no href"))?;
        let inline = match attribute(link, "rel") {
            Some("stylesheet") => element("style", &read(address)?)?,
            Some("icon") => {
                let svg = BASE64_STANDARD.encode(read(address)?);
                link.replace(address, &format!("data:image/svg+xml;base64,{svg}"))
            }
            _ => bail!("cannot put {link} inside the page"),
        };
        whole = whole.replace(link, &inline);
    }
    for script in tags(page, "script") {
        let address = attribute(script, "src").with_context(|| format!("{script} has no src"))?;
        whole = with_script(&whole.replace(&format!("{script}</script>"), ""), &read(address)?)?;
    }
    Ok(whole)
}

/// Adds a script at the end, where it runs as a deferred one would.
pub fn with_script(page: &str, script: &str) -> Result<String> {
    let (body, rest) = page.rsplit_once("</body>").context("the page has no </body>")?;
    Ok(format!("{body}{}\n</body>{rest}", element("script", script)?))
}

/// Adds markup at the top of the head.
pub fn with_head(page: &str, markup: &str) -> Result<String> {
    ensure!(page.contains(CHARSET), "the page has no {CHARSET}");
    Ok(page.replacen(CHARSET, &format!("{CHARSET}\n  {markup}"), 1))
}

/// Adds a Content-Security-Policy that allows the page's own inline scripts and styles, the
/// directives in `allowed`, and nothing else.
pub fn sealed(page: &str, allowed: &str) -> Result<String> {
    let mut policy = format!("default-src 'none'; base-uri 'none'; {allowed}");
    for (name, more) in [("style", ""), ("script", " 'wasm-unsafe-eval'")] {
        let hashes: String = contents(page, name)
            .map(|text| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))))
            .collect();
        if !hashes.is_empty() {
            policy += &format!("; {name}-src{hashes}{more}");
        }
    }
    with_head(page, &format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">"))
}

/// The addresses of the files that the page links to.
pub fn linked_files(page: &str) -> impl Iterator<Item = &str> {
    let addresses = tags(page, "a").filter_map(|link| attribute(link, "href"));
    let is_own = |address: &str| address.is_empty() || address.starts_with('#');
    addresses.filter(move |address| !is_own(address) && !address.contains(':'))
}

/// The page without the paragraphs that link to other files, for when it travels alone.
pub fn alone(page: &str) -> Result<String> {
    let mut page = page.to_owned();
    loop {
        let Some(file) = linked_files(&page).next() else { return Ok(page) };
        let link = page.find(&format!("href=\"{file}\"")).context("a link has an address")?;
        let start = page[..link].rfind("<p>").max(page[..link].rfind("<p "));
        let paragraph = start.and_then(|start| Some(start..start + page[start..].find("</p>")?));
        let paragraph = paragraph.filter(|paragraph| paragraph.contains(&link));
        let paragraph = paragraph.with_context(|| format!("the link to {file} is in no <p>"))?;
        page.replace_range(paragraph.start..paragraph.end + "</p>".len(), "");
    }
}

fn element(name: &str, text: &str) -> Result<String> {
    for mark in [&format!("</{name}"), "<!--"] {
        ensure!(!text.to_ascii_lowercase().contains(mark), "an inline {name} cannot hold {mark}");
    }
    // Browsers hash the text after they have done the same to its line ends.
    Ok(format!("<{name}>{}</{name}>", text.replace("\r\n", "\n")))
}

/// The opening tags of one kind that have attributes.
fn tags<'a>(page: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let starts: Vec<_> = page.match_indices(&format!("<{name} ")).map(|(at, _)| at).collect();
    starts.into_iter().filter_map(|at| page[at..].split_inclusive('>').next())
}

/// The text in each element of one kind that has no attributes.
fn contents<'a>(page: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let end = format!("</{name}>");
    let rests: Vec<_> = page.split(&format!("<{name}>")).skip(1).collect();
    rests.into_iter().filter_map(move |rest| Some(rest.split_once(&end)?.0))
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_keep_their_order_and_scripts_come_last() -> Result<()> {
        let page = r#"<link rel="stylesheet" href="a"><script src="b" defer></script>
            <link href="c" rel="stylesheet"><body><hr></body>"#;
        let expected = "<style>A</style>
            <style>C</style><body><hr><script>B</script>\n</body>";
        assert_eq!(inlined(page, |address| Ok(address.to_uppercase()))?, expected);
        assert!(inlined(page, |_| Ok("'</SCRIPT>'".into())).is_err());
        assert!(inlined(r#"<link rel="preload" href="a">"#, |_| Ok(String::new())).is_err());
        Ok(())
    }

    #[test]
    fn a_page_alone_loses_only_the_paragraphs_that_link_to_files() -> Result<()> {
        let kept = r##"<p>Off. <a href="#top">Up</a> <a href="">Reload</a></p>"##;
        assert_eq!(alone(&format!(r#"{kept}<p id="x">Try <a href="b.html">it</a>.</p>"#))?, kept);
        assert!(alone(&format!(r#"{kept}<a href="b.html">it</a>{kept}"#)).is_err());
        Ok(())
    }
}
