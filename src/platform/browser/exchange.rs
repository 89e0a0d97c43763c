//! The browser's clipboard, links and files. `web/exchange.js` is the other half.

use std::cell::RefCell;

use bevy::{prelude::*, window::RequestRedraw};
use wasm_bindgen::prelude::wasm_bindgen;

use super::alarm;
use crate::{
    Frame,
    levels::share::LINK_MARK,
    news::News,
    outside::{Arrival, Inbox, Request},
    runs::SEED_LINK_MARK,
};

#[wasm_bindgen(js_namespace = breakoutExchange)]
extern "C" {
    fn copy(text: &str);
    #[wasm_bindgen(js_name = pageAddress)]
    fn page_address() -> Option<String>;
    #[wasm_bindgen(js_name = askForCode)]
    fn ask_for_code();
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    fn download(name: &str, text: &str);
}

thread_local! {
    /// What the page has handed over since the last frame.
    static ARRIVED: RefCell<Option<Arrival>> = const { RefCell::new(None) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, exchange.before(Frame::FollowRules));
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Vec<u8>) {
    hand_over(Arrival::File { name, bytes, level: 1 });
}

#[wasm_bindgen(js_name = openCode)]
pub fn open_code(code: String) {
    hand_over(Arrival::Code(code));
}

fn hand_over(arrival: Arrival) {
    ARRIVED.set(Some(arrival));
    alarm::wake();
}

fn exchange(
    mut requests: MessageReader<Request>,
    mut inbox: ResMut<Inbox>,
    mut news: ResMut<News>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if let Some(arrival) = ARRIVED.take() {
        inbox.0 = Some(arrival);
        redraw.write(RequestRedraw);
    }
    for request in requests.read() {
        match request {
            Request::Share(code) => {
                let link = page_address().map(|page| format!("{page}{LINK_MARK}{code}"));
                copy(link.as_ref().unwrap_or(code));
                news.tell("Paste it anywhere to share this level.");
            }
            Request::Boast { summary, seed } => {
                let link = page_address().map(|page| format!(" · {page}{SEED_LINK_MARK}{seed}"));
                copy(&format!("{summary}{}", link.unwrap_or_default()));
                news.tell("Paste it anywhere to share this run.");
            }
            Request::Paste => ask_for_code(),
            Request::PickFile => pick_file(),
            Request::Export { file_name, text } => download(file_name, text),
        }
    }
}
