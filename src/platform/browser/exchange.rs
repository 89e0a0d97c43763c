//! The browser's clipboard, links and files. The page's side of this is in `web/exchange.js`.

use std::cell::RefCell;

use bevy::{prelude::*, window::RequestRedraw};
use wasm_bindgen::prelude::wasm_bindgen;

use super::wake;
use crate::{
    app::{
        Catalogue, Notice, Phrase,
        exchange::{Arrival, Inbox, InboxSystems, PlatformRequest},
    },
    levels::share::LINK_MARK,
    phrase,
};

#[wasm_bindgen(js_namespace = breakoutExchange)]
extern "C" {
    /// Opens a phone's share sheet. Elsewhere it copies the text, and then passes these words to
    /// `tell`.
    fn share(text: &str, on_copied: &str);
    #[wasm_bindgen(js_name = pageAddress)]
    fn page_address() -> Option<String>;
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    fn download(name: &str, text: &str);
}

thread_local! {
    /// What the page has handed over since the last frame.
    static ARRIVED: RefCell<Option<Arrival>> = const { RefCell::new(None) };
    static NOTICE: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, exchange_with_page.in_set(InboxSystems::Fill));
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Vec<u8>) {
    hand_over(Arrival::File { name, bytes, start_level: 1 });
}

#[wasm_bindgen(js_name = openCode)]
pub fn open_code(code: String) {
    hand_over(Arrival::Code(code));
}

#[wasm_bindgen]
pub fn paste(text: String) {
    hand_over(Arrival::PagePaste(text));
}

/// The page calls this to show the player a notice.
#[wasm_bindgen]
pub fn tell(words: String) {
    NOTICE.set(Some(words));
    wake::wake();
}

fn hand_over(arrival: Arrival) {
    ARRIVED.set(Some(arrival));
    wake::wake();
}

/// Takes what the page has handed over, and asks it to carry out the game's requests.
fn exchange_with_page(
    mut requests: MessageReader<PlatformRequest>,
    catalogue: Res<Catalogue>,
    mut inbox: ResMut<Inbox>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if let Some(arrival) = ARRIVED.take() {
        inbox.0 = Some(arrival);
        redraw.write(RequestRedraw);
    }
    if let Some(words) = NOTICE.take() {
        notice.show(Phrase::Verbatim(words));
    }
    for request in requests.read() {
        match request {
            PlatformRequest::CopyLevelCode(code) => {
                let link = page_address().map(|page| format!("{page}{LINK_MARK}{code}"));
                let on_copied = catalogue.say(&phrase!("browser-level-copied"));
                share(link.as_ref().unwrap_or(code), &on_copied);
            }
            PlatformRequest::CopyRunSummary { summary, link_ending } => {
                let link = Phrase::Verbatim(page_address().unwrap_or_default() + link_ending);
                let summary = Phrase::verbatim(summary);
                let text = phrase!("browser-summary-with-link", summary = summary, link = link);
                share(&catalogue.say(&text), &catalogue.say(&phrase!("browser-run-copied")));
            }
            // A page may not read the clipboard unasked, so the game opens a text field instead.
            PlatformRequest::Paste => {}
            PlatformRequest::PickFile => pick_file(),
            PlatformRequest::Export { file_name, text, remark } => {
                download(file_name, text);
                if let Some(remark) = remark {
                    notice.show(remark.clone());
                }
            }
        }
    }
}
