//! Reads the JSON that cargo writes, which is trusted to be well formed.

use std::iter::Peekable;
use std::str::Chars;

#[derive(Debug, PartialEq)]
pub enum Json {
    Null,
    /// A string, or the spelling of a number, `true` or `false`.
    Text(String),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn parse(text: &str) -> Option<Json> {
        Parser { rest: text.chars().peekable() }.value()
    }

    /// A member of an object, or else null.
    pub fn get(&self, key: &str) -> &Json {
        let Json::Object(members) = self else { return &Json::Null };
        members.iter().find(|(name, _)| name == key).map_or(&Json::Null, |(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        let Json::Text(text) = self else { return None };
        Some(text)
    }

    pub fn items(&self) -> &[Json] {
        let Json::Array(items) = self else { return &[] };
        items
    }
}

struct Parser<'a> {
    rest: Peekable<Chars<'a>>,
}

impl Parser<'_> {
    fn value(&mut self) -> Option<Json> {
        if self.takes('{') {
            self.list('}', Parser::member).map(Json::Object)
        } else if self.takes('[') {
            self.list(']', Parser::value).map(Json::Array)
        } else if self.takes('"') {
            self.rest_of_string().map(Json::Text)
        } else {
            self.word()
        }
    }

    /// Takes a sign if it comes next, after any whitespace.
    fn takes(&mut self, sign: char) -> bool {
        while self.rest.next_if(char::is_ascii_whitespace).is_some() {}
        self.rest.next_if_eq(&sign).is_some()
    }

    fn list<T>(&mut self, end: char, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        while !self.takes(end) {
            items.push(item(self)?);
            self.takes(',');
        }
        Some(items)
    }

    fn member(&mut self) -> Option<(String, Json)> {
        let Json::Text(key) = self.value()? else { return None };
        self.takes(':');
        Some((key, self.value()?))
    }

    fn word(&mut self) -> Option<Json> {
        let mut word = String::new();
        while let Some(next) = self.rest.next_if(|&c| c.is_alphanumeric() || "+-.".contains(c)) {
            word.push(next);
        }
        match word.as_str() {
            "" => None,
            "null" => Some(Json::Null),
            _ => Some(Json::Text(word)),
        }
    }

    fn rest_of_string(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            match self.rest.next()? {
                '"' => return Some(text),
                '\\' => text.push(self.escaped()?),
                plain => text.push(plain),
            }
        }
    }

    /// What follows a backslash. Cargo keeps `\u` for control characters, so it writes no pairs.
    fn escaped(&mut self) -> Option<char> {
        match self.rest.next()? {
            'b' => Some('\x08'),
            'f' => Some('\x0c'),
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            'u' => {
                let digits: String = self.rest.by_ref().take(4).collect();
                char::from_u32(u32::from_str_radix(&digits, 16).ok()?)
            }
            itself => Some(itself),
        }
    }
}
