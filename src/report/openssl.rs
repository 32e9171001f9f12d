//! Shell commands that repeat the hashing with no Faircheck at all.

use crate::words::Step;

/// One command for the commit, and one for each hash up to the first that the outcome is read from.
pub(super) fn commands(steps: &[Step]) -> Vec<String> {
    let mut commands = Vec::new();
    for step in steps {
        match step {
            Step::SeedHash { seed, .. } => commands.push(digest(seed.bytes(), "SHA256")),
            Step::TaggedHash { tag, bytes, .. } => {
                commands.push(digest(&[tag.as_bytes(), bytes.bytes()].concat(), "SHA256"))
            }
            Step::Sha512 { message, .. } => commands.push(digest(message.bytes(), "SHA512")),
            Step::Hmac { hash, key, message, .. } => {
                commands.push(format!("{} {}", digest(message.bytes(), hash), keyed(key.bytes())));
                break;
            }
            _ => {}
        }
    }
    commands
}

/// Whatever a shell, `printf` or a terminal could act on is written in octal.
fn digest(bytes: &[u8], hash: &str) -> String {
    let escaped = |byte: &u8| if is_plain(*byte) { char::from(*byte).into() } else { format!("\\{byte:03o}") };
    // A leading dash would be read as an option.
    let text: String = bytes.iter().map(escaped).collect();
    let text = text.strip_prefix('-').map_or(text.clone(), |rest| format!("\\055{rest}"));
    format!("printf '{text}' | openssl dgst -{}", hash.to_ascii_lowercase())
}

fn keyed(key: &[u8]) -> String {
    match str::from_utf8(key) {
        Ok(text) if text.bytes().all(is_plain) => format!("-hmac '{text}'"),
        _ => format!("-mac HMAC -macopt hexkey:{}", hex::encode(key)),
    }
}

fn is_plain(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_:.,/|".contains(&byte)
}
