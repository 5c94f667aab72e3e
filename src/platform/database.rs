//! IndexedDB, as one store of UTF-8 bytes under text keys, and Web Locks.

use std::cell::RefCell;
use std::rc::Rc;

use app::{Change, Database, Items, Pending, StorageError};
use js_sys::{Array, Function, JSON, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::storage::storage_error;
use crate::dom::{self};

const NAME: &str = "checkbox-life";
const VERSION: u32 = 1;
const STORE: &str = "boards";

#[wasm_bindgen]
extern "C" {
    /// The promise of a lock. Awaiting it would keep a task in memory for as long as that is held.
    type LockRequest;

    #[wasm_bindgen(method)]
    fn catch(this: &LockRequest, refused: &Function);

    /// It throws on a page that is not a secure context, which has no locks.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"], js_name = request)]
    fn request_lock(
        name: &str,
        options: &JsValue,
        granted: &JsValue,
    ) -> Result<LockRequest, JsValue>;
}

/// It connects when it is first used, and again if the browser has closed the connection.
#[derive(Clone, Default)]
pub struct IndexedDb(Rc<RefCell<Option<IdbDatabase>>>);

impl IndexedDb {
    async fn begin(&self, mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
        let begin = |database: &IdbDatabase| {
            database.transaction_with_str_and_mode(STORE, mode)?.object_store(STORE)
        };
        if let Some(Ok(store)) = self.0.borrow().as_ref().map(begin) {
            return Ok(store);
        }
        let database = connect().await?;
        begin(self.0.borrow_mut().insert(database))
    }
}

impl Database for IndexedDb {
    fn read(&self, prefixes: Vec<String>) -> Pending<Result<Items, StorageError>> {
        let database = self.clone();
        let read = async move {
            get_all(&database.begin(IdbTransactionMode::Readonly).await?, &prefixes).await
        };
        Box::pin(async { read.await.map_err(storage_error) })
    }

    fn update(
        &self,
        prefixes: Vec<String>,
        decide: Box<dyn FnOnce(Items) -> Vec<Change>>,
    ) -> Pending<Result<(), StorageError>> {
        let database = self.clone();
        let update = async move {
            let store = database.begin(IdbTransactionMode::Readwrite).await?;
            let transaction = store.transaction();
            let end = JsFuture::from(Promise::new(&mut |complete, abort| {
                transaction.set_oncomplete(Some(&complete));
                transaction.set_onabort(Some(&abort));
            }));
            let changes = get_all(&store, &prefixes).await.map(decide);
            let made = changes.and_then(|it| it.into_iter().try_for_each(|it| apply(&store, it)));
            if made.is_err() {
                let _ = transaction.abort();
            }
            made.and(end.await.map(drop).map_err(|_| transaction.error().into()))
        };
        Box::pin(async { update.await.map_err(storage_error) })
    }

    fn lock(&self, name: &str) -> Pending<bool> {
        let answer = JsFuture::from(Promise::new(&mut |resolve: Function, refuse: Function| {
            let granted = Closure::once_into_js(move |lock: JsValue| {
                let _ = resolve.call1(&JsValue::NULL, &lock);
                // A lock is held until this promise settles, which it never does.
                lock.is_truthy().then(|| Promise::new(&mut |_, _| {}))
            });
            let options = JSON::parse(r#"{ "ifAvailable": true }"#).unwrap_throw();
            match request_lock(name, &options, &granted) {
                Ok(request) => request.catch(&refuse),
                Err(_) => drop(refuse.call0(&JsValue::NULL)),
            }
        }));
        Box::pin(async { answer.await.is_ok_and(|lock| lock.is_truthy()) })
    }

    fn date(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random_id(&self) -> u64 {
        (js_sys::Math::random() * u64::MAX as f64) as u64
    }
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = dom::window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
    let opening = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        let database: IdbDatabase = opening.result().unwrap_throw().unchecked_into();
        database.create_object_store(STORE).unwrap_throw();
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database: IdbDatabase = result_of(&request).await?.unchecked_into();
    // An open connection would hold up a later version, or clearing the site's data.
    let outdated = database.clone();
    let close = Closure::once_into_js(move || outdated.close());
    database.set_onversionchange(Some(close.unchecked_ref()));
    Ok(database)
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let end = Promise::new(&mut |success, error| {
        request.set_onsuccess(Some(&success));
        request.set_onerror(Some(&error));
    });
    if let Err(event) = JsFuture::from(end).await {
        // Otherwise Firefox reports it as an uncaught error too.
        event.unchecked_ref::<web_sys::Event>().prevent_default();
        return Err(request.error()?.into());
    }
    request.result()
}

fn starting_with(prefix: &str) -> Result<IdbKeyRange, JsValue> {
    IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())
}

async fn get_all(store: &IdbObjectStore, prefixes: &[String]) -> Result<Items, JsValue> {
    let mut requests = Vec::new();
    for prefix in prefixes {
        let range = starting_with(prefix)?;
        requests.push([store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?]);
    }
    // A transaction answers its requests in order.
    if let Some([_, last]) = requests.last() {
        result_of(last).await?;
    }
    let mut items = Items::new();
    for [keys, values] in requests {
        let [keys, values]: [Array; 2] = [keys.result()?.into(), values.result()?.into()];
        for (key, value) in keys.iter().zip(values) {
            let bytes = value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
            items.insert(
                key.as_string().unwrap_or_default(),
                String::from_utf8_lossy(&bytes).into(),
            );
        }
    }
    Ok(items)
}

fn apply(store: &IdbObjectStore, change: Change) -> Result<(), JsValue> {
    match change {
        Change::Put(key, text) => {
            store.put_with_key(&Uint8Array::from(text.as_bytes()), &key.into())?
        }
        Change::Delete(prefix) => store.delete(&starting_with(&prefix)?.into())?,
    };
    Ok(())
}
