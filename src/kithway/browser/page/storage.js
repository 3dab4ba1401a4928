// Keeps the player's files. Python reads and writes a folder in memory, and that is mirrored in IndexedDB.

import { complain, dismiss, withdraw } from "./messages.js";

export const DATA_FOLDER = "/data";

// Many games share one origin on a site such as itch.io.
const NAME = `kithway:${kithway.manifest.id}`;
// On a reload, the page that is going away may hold the lock for a moment longer.
const MILLISECONDS_FOR_A_RELOAD = 1000;

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = (event) => reject(event.target.error ?? new Error("aborted"));
  });

/** Waits until no other tab has this game, and keeps them out for as long as this one is open. */
async function beTheOnlyTab() {
  const timer = setTimeout(() => complain("tab"), MILLISECONDS_FOR_A_RELOAD);
  try {
    await new Promise((granted, refused) => {
      navigator.locks.request(NAME, () => new Promise(granted)).catch(refused);
    });
  } finally {
    clearTimeout(timer);
    withdraw("tab");
  }
}

export class Storage {
  #files;
  #openSaves;
  #isAllowed = false;
  /** By path: what each file was like when it was last sent to the database, and when one last arrived there. */
  #sent = new Map();
  #kept = new Map();
  #hasFailed = false;

  /** `files` is Python's file system. `openSaves` shows the player how to download their saves. */
  constructor(files, openSaves) {
    this.#files = files;
    this.#openSaves = openSaves;
  }

  /** Whether leaving the page now would lose something. */
  get isBehind() {
    return this.#hasFailed;
  }

  /** If this fails, the game can be played, but nothing is ever written: that might bury a save that is there. */
  async restore() {
    this.#files.mkdirTree(DATA_FOLDER);
    try {
      await beTheOnlyTab();
      const store = (await this.#open()).transaction("files").objectStore("files");
      const [paths, contents] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
      paths.forEach((path, index) => {
        this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#files.writeFile(path, contents[index]);
      });
      this.#kept = this.#sent = this.#stamps();
      this.#isAllowed = true;
    } catch (error) {
      this.#complain(error);
    }
  }

  /** Write all that has changed, in one transaction, so that a slot and its backup never disagree. */
  async keep() {
    const now = this.#stamps();
    if (now.size === this.#sent.size && [...now].every(([path, stamp]) => this.#sent.get(path) === stamp))
      return;
    const known = [this.#sent, this.#kept];
    this.#sent = now;
    if (!this.#isAllowed) {
      this.#hasFailed = true;
      return;
    }
    let transaction;
    try {
      transaction = (this.database ?? (await this.#open())).transaction("files", "readwrite", {
        durability: "strict",
      });
      const [store, done] = [transaction.objectStore("files"), outcome(transaction)];
      done.catch(() => {}); // It is awaited below, unless a put throws first.
      for (const [path, stamp] of now) {
        if (known.some((stamps) => stamps.get(path) !== stamp)) store.put(this.#files.readFile(path), path);
      }
      for (const path of known.flatMap((stamps) => [...stamps.keys()]))
        if (!now.has(path)) store.delete(path);
      transaction.commit();
      transaction = null;
      await done;
      this.#kept = now;
      this.#hasFailed = false;
      withdraw("storage");
    } catch (error) {
      transaction?.abort();
      if (!this.#hasFailed) this.#complain(error);
      this.#hasFailed = true;
    }
  }

  async #open() {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    this.database = await outcome(request);
    this.database.onclose = () => (this.database = null);
    return this.database;
  }

  #complain(error) {
    // A page that is not served over HTTPS has no locks.
    const detail = isSecureContext ? `${error.name}: ${error.message}` : "HTTPS";
    complain("storage", { detail, answers: { saves: this.#openSaves, close: dismiss } });
  }

  /** Something for each file that changes whenever the file does. */
  #stamps(folder = DATA_FOLDER, stamps = new Map()) {
    for (const name of this.#files.readdir(folder).filter((each) => each !== "." && each !== "..")) {
      const path = `${folder}/${name}`;
      const { mode, ino, size, mtime } = this.#files.stat(path);
      if (this.#files.isDir(mode)) this.#stamps(path, stamps);
      else stamps.set(path, `${ino} ${size} ${Number(mtime)}`);
    }
    return stamps;
  }
}
