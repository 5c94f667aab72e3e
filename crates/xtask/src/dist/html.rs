//! Rewrites the project's own pages. Whatever is not rewritten stays the same, byte for byte.

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use lol_html::html_content::{ContentType, Element};
use lol_html::{RewriteStrSettings, element, rewrite_str, text};
use sha2::{Digest, Sha256};

/// The page with its stylesheets, icon and scripts inside it. `read` gives the text at an address.
pub fn inlined(page: &str, read: impl Fn(&str) -> Result<String>) -> Result<String> {
    let page = rewrite(page, "link", |link| {
        let address = attribute(link, "href")?;
        match attribute(link, "rel")?.as_str() {
            "stylesheet" => link.replace(&inline("style", &read(&address)?)?, ContentType::Html),
            "icon" => {
                let svg = BASE64_STANDARD.encode(read(&address)?);
                link.set_attribute("href", &format!("data:image/svg+xml;base64,{svg}"))?;
            }
            _ => bail!("cannot put {address} inside the page"),
        }
        Ok(())
    })?;
    rewrite(&page, "script[src]", |script| {
        script.replace(&inline("script", &read(&attribute(script, "src")?)?)?, ContentType::Html);
        Ok(())
    })
}

/// Adds a script at the end, where it runs as a deferred one would.
pub fn with_script(page: &str, script: &str) -> Result<String> {
    let script = inline("script", script)? + "\n";
    let longer = rewrite(page, "body", |body| {
        body.append(&script, ContentType::Html);
        Ok(())
    })?;
    ensure!(longer != page, "the page has no </body>");
    Ok(longer)
}

/// Adds markup at the top of the head.
pub fn with_head(page: &str, markup: &str) -> Result<String> {
    let longer = rewrite(page, "meta[charset]", |charset| {
        charset.after(&format!("\n  {markup}"), ContentType::Html);
        Ok(())
    })?;
    ensure!(longer != page, "the page has no <meta charset>");
    Ok(longer)
}

/// Adds a Content-Security-Policy that allows the page's own inline scripts and styles, the
/// directives in `allowed`, and nothing else.
pub fn with_policy(page: &str, allowed: &str) -> Result<String> {
    let mut policy = format!("default-src 'none'; base-uri 'none'; {allowed}");
    for (name, more) in [("style", ""), ("script", " 'wasm-unsafe-eval'")] {
        let hashes: String = texts(page, name)?
            .iter()
            .map(|text| format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text))))
            .collect();
        if !hashes.is_empty() {
            policy += &format!("; {name}-src{hashes}{more}");
        }
    }
    with_head(page, &format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">"))
}

/// Links to a file beside the page: not to the page itself, a place in it, or a whole address.
const FILE_LINK: &str = "a[href]:not([href='']):not([href^='#']):not([href*=':'])";

/// The addresses of the files that the page links to.
pub fn linked_files(page: &str) -> Result<Vec<String>> {
    let mut addresses = Vec::new();
    rewrite(page, FILE_LINK, |link| {
        addresses.push(attribute(link, "href")?);
        Ok(())
    })?;
    Ok(addresses)
}

/// The page without the paragraphs that link to other files, which a single file cannot reach.
pub fn without_file_links(page: &str) -> Result<String> {
    // A streaming parser meets a paragraph before its links, so a first pass counts up to them.
    let mut has_link = Vec::new();
    rewrite(page, &format!("p, p {FILE_LINK}"), |element| {
        if element.tag_name() == "p" {
            has_link.push(false);
        } else if let Some(paragraph) = has_link.last_mut() {
            *paragraph = true;
        }
        Ok(())
    })?;
    let mut has_link = has_link.into_iter();
    let page = rewrite(page, "p", |paragraph| {
        if has_link.next() == Some(true) {
            paragraph.remove();
        }
        Ok(())
    })?;
    if let Some(file) = linked_files(&page)?.first() {
        bail!("the link to {file} is in no <p>");
    }
    Ok(page)
}

/// A `<style>` or `<script>` that holds `text`.
fn inline(name: &str, text: &str) -> Result<String> {
    for mark in [&format!("</{name}"), "<!--"] {
        ensure!(!text.to_ascii_lowercase().contains(mark), "an inline {name} cannot hold {mark}");
    }
    // Browsers change line ends in this way before they compare the text with its hash.
    Ok(format!("<{name}>{}</{name}>", text.replace("\r\n", "\n")))
}

/// The page after `edit` has been given each element that `selector` finds.
fn rewrite(
    page: &str,
    selector: &str,
    mut edit: impl FnMut(&mut Element) -> Result<()>,
) -> Result<String> {
    let handler = element!(selector, |element| Ok(edit(element)?));
    Ok(rewrite_str(page, RewriteStrSettings::new().append_element_content_handler(handler))?)
}

/// The text in each element that `selector` finds.
fn texts(page: &str, selector: &str) -> Result<Vec<String>> {
    let (mut texts, mut current) = (Vec::new(), String::new());
    let handler = text!(selector, |chunk| {
        current += chunk.as_str();
        if chunk.last_in_text_node() {
            texts.push(std::mem::take(&mut current));
        }
        Ok(())
    });
    rewrite_str(page, RewriteStrSettings::new().append_element_content_handler(handler))?;
    Ok(texts)
}

fn attribute(element: &Element, name: &str) -> Result<String> {
    element.get_attribute(name).with_context(|| format!("a <{}> has no {name}", element.tag_name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_and_scripts_keep_their_places() -> Result<()> {
        let page = r#"<link rel="stylesheet" href="a"><script src="b" async></script>
            <link href="c" rel="stylesheet"><body><hr></body>"#;
        let expected = "<style>A</style><script>B</script>
            <style>C</style><body><hr></body>";
        assert_eq!(inlined(page, |address| Ok(address.to_uppercase()))?, expected);
        assert!(inlined(page, |_| Ok("'</SCRIPT>'".into())).is_err());
        assert!(inlined(r#"<link rel="preload" href="a">"#, |_| Ok(String::new())).is_err());
        Ok(())
    }

    #[test]
    fn a_page_alone_loses_only_the_paragraphs_that_link_to_files() -> Result<()> {
        let kept = r##"<p>Off. <a href="#top">Up</a> <a href="">Reload</a></p>"##;
        assert_eq!(
            without_file_links(&format!(r#"{kept}<p id="x">Try <a href="b.html">it</a>.</p>"#))?,
            kept
        );
        assert!(without_file_links(&format!(r#"{kept}<a href="b.html">it</a>{kept}"#)).is_err());
        Ok(())
    }

    #[test]
    fn markup_is_read_as_a_browser_reads_it() -> Result<()> {
        let comment = r#"<!-- <link rel="stylesheet" href="old"> -->"#;
        let page = format!("{comment}<LINK rel=stylesheet\nhref='a'>");
        let whole = inlined(&page, |address| Ok(address.to_uppercase()))?;
        assert_eq!(whole, format!("{comment}<style>A</style>"));
        assert_eq!(texts("<script>'<style>a</style>'</script><style>b</style>", "style")?, ["b"]);
        Ok(())
    }
}
