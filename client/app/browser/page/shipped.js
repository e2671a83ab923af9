// The files that ship with the game. deploy/browser/assemble.mjs packs those that it starts with; the others come behind, or
// as soon as they are needed. A pack is gzip of a line of JSON, [[path, size], …], and then each file's bytes.
import {LATER} from './later.js';
import {warn} from './notices.js';

const RETRY_MS = 3000, IDLE_MS = 10000;

// No sound may play before the first press, so until then, or until the page has idled, the line is for what the eye needs.
const underWay = new Promise((go) => {
    for (const type of ['keydown', 'pointerdown', 'gamepadconnected']) addEventListener(type, go, {capture: true, once: true});
    setTimeout(go, IDLE_MS);
});

let game;
const asked = new Map(); // the promise of each address

async function fetchWhole(url) {
    const answer = await fetch(url);
    if (!answer.ok) throw new Error(`${url} is missing (${answer.status})`);
    return answer;
}

async function fetchPack(url) {
    const stream = (await fetchWhole(url)).body.pipeThrough(new DecompressionStream('gzip'));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    let at = bytes.indexOf(10) + 1;
    return JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))).map(([path, size]) => [path, bytes.subarray(at, at += size)]);
}

function put(path, bytes) {
    game.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    game.FS.writeFile(path, bytes, {canOwn: true});
}

async function bring({url, paths}) {
    if (url.endsWith('.ogg')) await underWay;
    for (let failed = false; ; failed = true) {
        try {
            const files = paths.length > 1 ? await fetchPack(url) : [[paths[0], new Uint8Array(await (await fetchWhole(url)).arrayBuffer())]];
            for (const [path, bytes] of files) put(path, bytes);
            game._game_redraw(false);
            if (failed) warn('');
            return;
        } catch {
            if (!failed) warn('Some pictures or sounds have not come. The game keeps trying; if that lasts, reload the page.');
            await new Promise((again) => setTimeout(again, RETRY_MS));
        }
    }
}

function ask(part) {
    if (!asked.has(part.url)) asked.set(part.url, bring(part));
    return asked.get(part.url);
}

export const fetchFirst = () => fetchPack('./first.bin');

export function attach(made, first) {
    game = made;
    for (const [path, bytes] of first) put(path, bytes);
    for (const path of LATER.flatMap((part) => part.paths)) put(path, new Uint8Array());
}

export function sendFor(path) {
    ask(LATER.find((part) => part.paths.includes(path)));
}

// One at a time, so that play keeps its share of the line.
export async function fetchTheRest() {
    await underWay;
    for (const part of LATER) if (!part.onDemand) await ask(part);
}
