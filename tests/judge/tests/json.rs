//! The reader of cargo's JSON.

use crate::judge::json::Json;

#[test]
fn every_escape_is_undone() {
    let json = Json::parse(r#""\"\\\/\b\f\n\r\t\u001b é""#).unwrap();
    assert_eq!(json.text(), Some("\"\\/\x08\x0c\n\r\t\x1b é"));
}

#[test]
fn values_nest() {
    let json = Json::parse(r#"{"a": [{}, [], null, {"b": -1.5e3}], "c": true}"#).unwrap();
    assert_eq!(json.get("a").items()[3].get("b").text(), Some("-1.5e3"));
    assert_eq!(json.get("c").text(), Some("true"));
}

#[test]
fn a_member_that_is_null_or_missing_has_no_text() {
    let json = Json::parse(r#"{"executable": null}"#).unwrap();
    assert_eq!(json.get("executable").text(), None);
    assert_eq!(json.get("absent").get("too").text(), None);
}

#[test]
fn a_line_that_is_cut_short_is_no_value() {
    let whole = r#"{"a": ["b\u0000", 1]}"#;
    for length in 0..whole.len() {
        assert_eq!(Json::parse(&whole[..length]), None, "{}", &whole[..length]);
    }
}
