// Records in the browser's database, under one rule: a change is a function of the record as it is
// at that moment, run inside the transaction that locks it. A change that the browser refuses
// waits in this tab, and runs again later on whatever is stored by then.

import { siteKey } from "../site.js";

/** @import {Stored} from "./types.js" */
/**
 * Edits a map that holds the one record, if there is one. It may add others under unused ids, and
 * all are written or none. It can run more than once, so it draws no ids or dice of its own.
 * @typedef {(records: Map<string, Stored>) => void} Change
 */

const NAME = siteKey("characters");
const STORE = "records";

/** Fires "change" after this tab has used the database, and "elsewhere" if it found news there. */
export const changes = new EventTarget();

/** @type {Map<string, Stored>} As last read. */
let stored = new Map();
/** @type {Map<string, {change: Change, isOnlyCopy: boolean}[]>} By id, oldest first. */
const waiting = new Map();
/** @type {Map<string, unknown>} The error for each id whose changes were refused. */
const refusals = new Map();
/** @type {unknown} Why the records could not be read, if they could not. */
export let readError = null;

/** The records, with this tab's waiting changes made. */
export function allRecords() {
  const records = new Map(stored);
  for (const [id, queue] of waiting) {
    for (const [key, record] of changed(id, stored.get(id), queue)) records.set(key, record);
    if (!recordAt(id)) records.delete(id);
  }
  return records;
}

/** @param {string} id */
export const recordAt = (id) => changed(id, stored.get(id), waiting.get(id) ?? []).get(id);

/** The error that keeps something of the reader's in this tab alone, if any does. */
export const writeError = () =>
  [...refusals].find(([id]) => waiting.get(id)?.some(({ isOnlyCopy }) => isOnlyCopy))?.[1];

/**
 * @param {string} id
 * @param {Change} change
 * @returns {Promise<boolean>} Whether the browser has stored it.
 */
export function write(id, change, { isOnlyCopy = true } = {}) {
  waiting.set(id, [...(waiting.get(id) ?? []), { change, isOnlyCopy }]);
  return inTurn(async () => {
    const isStored = await flush(id);
    if (isStored) await retry();
    return isStored;
  });
}

/** Reads what is stored now. */
export const read = () =>
  inTurn(async () => {
    const before = JSON.stringify([...stored]);
    await retry();
    try {
      const [ids, records] = await transact("readonly", (store) => [
        store.getAllKeys(),
        store.getAll(),
      ]);
      stored = new Map(ids.result.map((id, place) => [`${id}`, records.result[place]]));
      readError = null;
    } catch (error) {
      readError = error;
    }
    if (JSON.stringify([...stored]) !== before) changes.dispatchEvent(new Event("elsewhere"));
  });

/** @param {string} id @param {Stored | undefined} record @param {{change: Change}[]} queue */
function changed(id, record, queue) {
  const records = new Map(record && [[id, record]]);
  for (const { change } of queue) change(records);
  return records;
}

/** Runs the changes that wait for one record. @param {string} id */
async function flush(id) {
  const queue = waiting.get(id);
  if (!queue) return true;
  /** @type {Map<string, Stored>} */
  let records = new Map();
  try {
    await transact("readwrite", (store, whenRead) =>
      whenRead(store.get(id), (record) => {
        records = changed(id, record, queue);
        for (const [key, value] of records) store.put(value, key);
        if (!records.has(id)) store.delete(id);
      }),
    );
  } catch (error) {
    refusals.set(id, error);
    return false;
  }
  if (!records.has(id)) stored.delete(id);
  for (const [key, record] of records) stored.set(key, record);
  const later = waiting.get(id)?.slice(queue.length) ?? [];
  if (later.length) waiting.set(id, later);
  else waiting.delete(id);
  refusals.delete(id);
  hasWritten = true;
  return true;
}

async function retry() {
  for (const id of [...refusals.keys()]) await flush(id);
}

/** @type {Promise<unknown>} */
let work = Promise.resolve();

/** Resolves once every read and write begun so far has ended. */
export const settled = () => work;

let stepsLeft = 0;
let hasWritten = false;

/** A burst of steps is announced once, at its end. @template T @param {() => Promise<T>} step */
function inTurn(step) {
  stepsLeft++;
  const done = work.then(step).finally(() => {
    if (--stepsLeft) return;
    if (hasWritten) otherTabs.postMessage(null);
    hasWritten = false;
    changes.dispatchEvent(new Event("change"));
  });
  work = done.catch(() => {});
  return done;
}

/** @type {IDBDatabase | null} */
let connection = null;

/**
 * Resolves once the transaction is committed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore, whenRead: (request: IDBRequest, use: (result: any) => void) => void) => T} use
 * @returns {Promise<T>}
 */
async function transact(mode, use) {
  const isReused = Boolean(connection);
  try {
    connection ??= await connect();
    const transaction = connection.transaction(STORE, mode);
    return await new Promise((resolve, reject) => {
      const result = use(transaction.objectStore(STORE), (request, next) => {
        request.onsuccess = () => {
          try {
            next(request.result);
            transaction.commit(); // From here on it no longer needs the page.
          } catch (error) {
            reject(error);
            transaction.abort();
          }
        };
      });
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () =>
        reject(transaction.error ?? new Error("The write was broken off."));
    });
  } catch (error) {
    disconnect();
    // Safari drops the connection of a tab that has slept.
    if (isReused) return transact(mode, use);
    throw error;
  }
}

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = disconnect;
      resolve(request.result);
    };
  });

function disconnect() {
  connection?.close();
  connection = null;
}

let isCatchingUp = false;

/** A burst of news is answered by one reading. */
async function catchUp() {
  if (isCatchingUp) return;
  isCatchingUp = true;
  await settled();
  isCatchingUp = false;
  read();
}

const otherTabs = new BroadcastChannel(NAME);
otherTabs.onmessage = catchUp;
// A tab that slept has missed its messages.
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
addEventListener("beforeunload", (event) => writeError() && event.preventDefault());
