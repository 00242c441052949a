//! What an API key says of its tenant. It is a JWT, which only the tenant can verify.

use base64_simd::URL_SAFE_NO_PAD;
use url::Url;

use crate::connections::provider::Recognised;
use crate::contract::{self, FuuzClaims, FuuzOptions, RawValue};
use crate::text::{fingerprint, one_line};

const DOMAIN: &str = ".fuuz.app";
const ENDPOINTS: [(&str, &str); 3] =
    [("mcp", "mcp"), ("flow", "orchestration/executeFlow"), ("webhook", "webhook/post")];
/// Tool names have 46 characters, and the longest of ours needs 13 of them.
const NAME_LENGTH: usize = 27;

pub fn recognise(key: &str) -> Option<Recognised> {
    let [_, payload, _] = key.split('.').collect::<Vec<_>>()[..] else { return None };
    let payload = URL_SAFE_NO_PAD.decode_to_vec(payload.trim_end_matches('=')).ok()?;
    let FuuzClaims { tenant_id, enterprise_id, aud, iss } = contract::parse(&payload.into()).ok()?;
    let slug = slug_of(&[aud, iss].iter().flatten().find_map(RawValue::text)?)?;
    if tenant_id.is_empty() || enterprise_id.is_empty() {
        return None;
    }
    Some(Recognised {
        name: name_for(&tenant_id, &slug),
        title: one_line(&format!("{enterprise_id} / {tenant_id}"), 60),
        endpoints: ENDPOINTS.map(|(name, path)| (name.into(), format!("https://api.{slug}{DOMAIN}/{path}"))).into(),
        options: contract::to_object(&FuuzOptions { tenant_id, enterprise_id, slug, app: None, deploy: None }),
    })
}

pub fn app_url(options: &FuuzOptions) -> String {
    options.app.clone().unwrap_or_else(|| format!("https://{}{DOMAIN}", options.slug))
}

/// The key is sent to where this leads, so the whole host must match.
fn slug_of(host: &str) -> Option<String> {
    let url = Url::parse(&if host.contains("://") { host.to_owned() } else { format!("https://{host}") }).ok()?;
    url.domain()?.strip_suffix(DOMAIN).filter(|slug| is_slug(slug)).map(str::to_owned)
}

pub fn is_slug(slug: &str) -> bool {
    let is_label = |label: &str| label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    slug.split('.').all(|label| !label.is_empty() && is_label(label))
}

/// One tenant id may recur in several environments.
fn name_for(tenant: &str, slug: &str) -> String {
    let whole = format!("fuuz-{tenant}-{}", slug.split('.').next().unwrap_or_default()).to_ascii_lowercase();
    let words = whole.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-");
    if name.len() <= NAME_LENGTH {
        return name;
    }
    format!("{}-{}", name[..NAME_LENGTH - 5].trim_end_matches('-'), fingerprint(&format!("{tenant} {slug}"), 4))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn read(mut claims: Value) -> Option<Recognised> {
        let members = claims.as_object_mut().unwrap();
        members.entry("tenantId").or_insert(json!("plantOne"));
        members.entry("enterpriseId").or_insert(json!("acme"));
        recognise(&format!("e30.{}.made-up", URL_SAFE_NO_PAD.encode_to_string(claims.to_string())))
    }

    #[test]
    fn a_key_names_its_tenant_and_endpoints() {
        for claims in [
            json!({"aud": "build.acme.fuuz.app", "iss": "other.fuuz.app"}),
            json!({"aud": "https://Build.Acme.fuuz.app/login"}),
            json!({"aud": ["a list"], "iss": "build.acme.fuuz.app"}),
        ] {
            let Recognised { name, title, endpoints, options } = read(claims).unwrap();
            assert_eq!((name.as_str(), title.as_str()), ("fuuz-plantone-build", "acme / plantOne"));
            assert_eq!(endpoints["mcp"], "https://api.build.acme.fuuz.app/mcp");
            assert_eq!(endpoints["flow"], "https://api.build.acme.fuuz.app/orchestration/executeFlow");
            assert_eq!(endpoints["webhook"], "https://api.build.acme.fuuz.app/webhook/post");
            assert_eq!(options["slug"], "build.acme");
        }
    }

    #[test]
    fn the_host_must_match_to_its_end() {
        for host in [
            "a.fuuz.app.example.com",
            "a.fuuz.application",
            "a.notfuuz.app",
            "fuuz.app",
            ".fuuz.app",
            "example.com/a.fuuz.app",
            "example.com#.fuuz.app",
            "https://a.fuuz.app@example.com",
        ] {
            assert!(read(json!({"aud": host})).is_none(), "{host}");
        }
        assert!(read(json!({"aud": "a.fuuz.app", "tenantId": ""})).is_none());
        assert!(["", "a.b", "a.!.c", "a.e30.c"].iter().all(|key| recognise(key).is_none()));
    }

    #[test]
    fn long_names_stay_valid_and_apart() {
        let name = |host| read(json!({"aud": host, "tenantId": "Ünit_88 / a very long tenant id"})).unwrap().name;
        let [build, test] = ["build.a.fuuz.app", "test.a.fuuz.app"].map(name);
        assert!(build != test && build.len() <= NAME_LENGTH);
        crate::catalog::names::check_app_id(&build).unwrap();
    }
}
