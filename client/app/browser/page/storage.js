// Keeps the profile's folder in IndexedDB. What a frame changed is stored in one transaction, so a crash leaves the files as
// they were between two frames.
//
// One tab has them at a time. A newcomer opens the database at a higher version, which the browser allows only once the tab
// before it has stored its last changes and closed.
import {cover, warn} from './notices.js';

export const FOLDER = '/profile';
const DATABASE = 'undercrust-1', FILES = 'files'; // the 1 is the version of this format: {bytes, time} by path
const RETRY_MS = 2000;

let FS, database;
let stored = new Map(); // the node that each path had when it was last stored
let changed = false, failing = false, wanted = false;
let inGame, moved;

const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});

async function openAlone(tabs) {
    const before = await result(indexedDB.open(DATABASE));
    before.close();
    const request = indexedDB.open(DATABASE, before.version + 1);
    let ours = false;
    request.onblocked = () => cover('The game is in use in another tab. Close that one, and it starts here.', 'Play here instead', () => tabs.postMessage('leave'));
    request.onupgradeneeded = () => {
        ours = true;
        if (!request.result.objectStoreNames.contains(FILES)) request.result.createObjectStore(FILES);
    };
    const opened = await result(request).catch((fault) => fault.name === 'VersionError' ? null : Promise.reject(fault));
    if (ours) return opened;
    opened?.close(); // two tabs asked for the same version
    return openAlone(tabs);
}

function handOver() {
    store();
    database?.close();
    database = null;
    moved();
}

// Gives the stored files as [path, {bytes, time}]. A tab that is in a game keeps them until it has left it, or is told to.
export async function open(isInGame, onMoved) {
    inGame = isInGame;
    moved = onMoved;
    try {
        const tabs = new BroadcastChannel(DATABASE);
        database = await openAlone(tabs);
        tabs.onmessage = handOver;
        database.onversionchange = () => {
            wanted = true;
            keepChanges();
        };
        const files = database.transaction(FILES).objectStore(FILES);
        const [paths, records] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
        return paths.map((path, i) => [path, records[i]]);
    } catch (fault) {
        database?.close();
        database = null;
        warn(`This browser refuses to store anything (${fault.name}). You can play, but your name, medals and levels last only until you leave.`);
        return [];
    }
}

function* filesIn(folder, path) {
    for (const [name, node] of Object.entries(folder.contents))
        if (FS.isDir(node.mode))
            yield* filesIn(node, `${path}/${name}`);
        else
            yield [`${path}/${name}`, node];
}

const present = () => new Map(filesIn(FS.lookupPath(FOLDER).node, FOLDER));

// Calls `notice` with the arguments of each call of that function of the file system.
function watch(name, notice = () => {}) {
    const original = FS[name];
    FS[name] = (...given) => {
        changed = true;
        notice(...given);
        return original(...given);
    };
}

export function attach(game, kept) {
    FS = game.FS;
    FS.mkdir(FOLDER);
    for (const [path, {bytes, time}] of kept) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        FS.writeFile(path, bytes, {canOwn: true});
        FS.utime(path, time, time);
    }
    stored = present();
    watch('write', (stream) => stream.node.written = true);
    watch('truncate', (file) => (typeof file === 'string' ? FS.lookupPath(file).node : file).written = true);
    watch('rename');
    watch('unlink');
}

// The next try stores all that this one should have.
function storeFailed(before, fault) {
    for (const path of new Set([...before.keys(), ...stored.keys()])) stored.set(path, null);
    setTimeout(() => changed = true, RETRY_MS);
    if (!failing) warn(`This browser is not storing your progress (${fault?.name ?? 'no reason given'}). Free some space, or it lasts only until you leave.`);
    failing = true;
}

function store() {
    if (!changed || !database) return;
    changed = false;
    const before = stored;
    stored = present();
    try {
        const transaction = database.transaction(FILES, 'readwrite', {durability: 'strict'}), files = transaction.objectStore(FILES);
        transaction.onabort = () => storeFailed(before, transaction.error);
        transaction.oncomplete = () => {
            if (failing && ![...stored.values()].includes(null)) warn('');
            failing &&= [...stored.values()].includes(null);
        };
        for (const path of before.keys()) if (!stored.has(path)) files.delete(path);
        for (const [path, node] of stored) {
            if (node.written || before.get(path) !== node) files.put({bytes: FS.readFile(path), time: node.timestamp}, path);
            node.written = false;
        }
        transaction.commit();
    } catch (fault) {
        storeFailed(before, fault);
    }
}

// After each frame.
export function keepChanges() {
    if (wanted && !inGame()) handOver();
    store();
}
