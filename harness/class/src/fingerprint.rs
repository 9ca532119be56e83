//! Names for content, which nobody can make collide.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::{env, fs, io};

use backtrack_grader::Source;

use crate::intake::{Class, Work};

/// The fingerprints of the sources in `samples/class`.
const SAMPLES: [&str; 3] = [
    "6d444a9d5d51fcef4078f07526e10e940488c6c01f37a23b4ce7a9059169919a",
    "b1fd8f6de1372b71db6f1fc4d339a030a2387b664a5d5aeee18aa294c60dd3a3",
    "40385ddf0f774d64c79348d576c8f5d76026f99cf6b9202692f02a18464c8631",
];

/// The SHA-256 of `value`, in hexadecimal. Only text gives the same one in every build.
pub fn of(value: impl Hash) -> String {
    let mut hasher = Sha256(hmac_sha256::Hash::new());
    value.hash(&mut hasher);
    hasher.0.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The same for one source in every build, and short enough for a command line.
pub fn of_source(source: &Source) -> String {
    let files = source.files.iter().map(|(path, text)| of((path.to_string_lossy(), text)));
    of((source.root.to_string_lossy(), files.collect::<String>()))[..20].into()
}

/// A digest of the running program. No learner chooses these bytes, so a fast hash will do.
pub fn of_this_program() -> io::Result<u64> {
    let mut hasher = DefaultHasher::new();
    hasher.write(&fs::read(env::current_exe()?)?);
    Ok(hasher.finish())
}

/// Whether every source in `class` is one of our own samples, which need no confinement.
pub fn is_sample(class: &Class) -> bool {
    class.submissions.iter().flat_map(|learner| learner.work.values()).all(|work| match work {
        Work::Found { source, .. } => {
            source.files.values().all(|text| SAMPLES.contains(&&*of(text)))
        }
        Work::Held(_) => true,
    })
}

struct Sha256(hmac_sha256::Hash);

impl Hasher for Sha256 {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        unreachable!("the whole digest is taken instead")
    }
}
