// Real Chromium, a real server and a static host, all on loopback. `cleanUp()` ends whatever was started.
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {chromium} from 'playwright-core';

export {sleep};
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const PLAY_FOLDER = path.join(ROOT, 'build/share/undercrust/play');
export const PHONE = {viewport: {width: 844, height: 390}, deviceScaleFactor: 3, isMobile: true, hasTouch: true};
const SMALLEST = {width: 480, height: 270};
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90000); // for a busy machine that draws in software

const endings = [];
let browser;

export async function cleanUp() {
    for (const end of endings.splice(0).reverse()) await end();
}

export async function closeBrowser() {
    await browser?.close();
    browser = undefined;
}

export function temporaryFolder() {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'undercrust-browser-'));
    endings.push(() => fs.rmSync(folder, {recursive: true}));
    return folder;
}

// Gives the first true value of `look`.
export async function until(what, look) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
        const found = await look();
        if (found) return found;
    }
    throw new Error(`Waited in vain until ${what}`);
}

export function run(program, flags, options = {}) {
    const child = spawn(path.join(ROOT, 'build/bin', program), flags, {stdio: ['ignore', 'pipe', 'pipe'], ...options});
    child.said = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => child.said += text);
    child.ended = once(child, 'close');
    endings.push(() => child.kill() && child.ended);
    return child;
}

export const tool = (...words) => JSON.parse(execFileSync(path.join(ROOT, 'build/bin/undercrust-tool'), [...words, '--json']));

async function freePort() {
    const probe = net.createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const {port} = probe.address();
    await once(probe.close(), 'close');
    return port;
}

// With the levels of tests/browser/levels.
export async function startServer(...flags) {
    const port = await freePort(), address = `127.0.0.1:${port}`, site = `http://${address}/`;
    const child = run('undercrust-server', ['--bind', '127.0.0.1', '--port', port, '--data', temporaryFolder(),
                                            '--levels', path.join(ROOT, 'tests/browser/levels'), ...flags]);
    await until('the server is up', () => fetch(`${site}healthz`).then((answer) => answer.ok, () => false));
    return {child, address, site, api: async (query) => (await fetch(`${site}api/${query}`)).json()};
}

// It knows nothing of the game, and serves `host.folder` under a sub-path.
export async function startStaticHost() {
    const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm'};
    const host = {folder: PLAY_FOLDER};
    const server = http.createServer((request, answer) => {
        const name = new URL(request.url, 'http://host').pathname.split('/').pop() || 'index.html';
        fs.readFile(path.join(host.folder, name), (fault, bytes) =>
            answer.writeHead(fault ? 404 : 200, {'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream'}).end(bytes));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    host.page = `http://127.0.0.1:${server.address().port}/games/bread/`;
    host.stop = () => server.close().closeAllConnections();
    endings.push(host.stop);
    return host;
}

const LAUNCH = {
    executablePath: process.env.PATH.split(':').map((folder) => path.join(folder, 'chromium')).find(fs.existsSync),
    args: ['--enable-unsafe-swiftshader', '--disable-quic'],
};

// A person's browser, with storage of its own.
export async function newVisitor(options = {}) {
    browser ??= await chromium.launch(LAUNCH);
    const context = await browser.newContext({viewport: SMALLEST, serviceWorkers: 'block', ...options});
    context.setDefaultTimeout(PATIENCE_MS);
    endings.push(() => context.close());
    return context;
}

// With a profile on disk. Only such a browser installs pages.
export async function newResident() {
    const context = await chromium.launchPersistentContext(temporaryFolder(), {...LAUNCH, viewport: SMALLEST});
    context.setDefaultTimeout(PATIENCE_MS);
    endings.push(() => context.close());
    return context;
}

// `page.faults` collects what its scripts throw, and what its policy blocks.
export async function openTab(visitor, link) {
    const page = await visitor.newPage();
    page.faults = [];
    page.on('pageerror', (fault) => page.faults.push(fault.stack ?? fault));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && page.faults.push(line.text()));
    await page.goto(link);
    return page;
}

export const screenOf = (page) => page.evaluate(() => document.body.dataset.screen);

export async function reach(page, screen) {
    const shown = () => screenOf(page);
    await until(`the screen is "${screen}"`, async () => page.faults.length || await shown() === screen).catch(async (fault) => {
        throw new Error(`${fault.message}: it is "${await shown()}"`);
    });
    if (page.faults.length) throw new Error(page.faults.join('\n'));
}

export const frames = (page, count) => page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
}, count);

export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await frames(page, 4);
    }
}

// In the game's own pixels, on a page of the usual size.
export async function click(page, x, y) {
    await page.mouse.move(x, y);
    await frames(page, 2);
    await page.mouse.click(x, y);
    await frames(page, 4);
}

// Runs right and keeps jumping, until the results come up.
export async function runDash(page) {
    await reach(page, 'play');
    await page.keyboard.down('ArrowRight');
    await until('the race is over', async () => await page.keyboard.press('Space', {delay: 400}) ?? await screenOf(page) !== 'play');
    await page.keyboard.up('ArrowRight');
}

// Headless Chromium hides no tab, so this does to the page what hiding does: no frames, and the event.
export const setHidden = (page, hidden) => page.evaluate((hidden) => {
    const state = window.hiding ??= {request: requestAnimationFrame, waiting: []};
    window.requestAnimationFrame = hidden ? (call) => state.waiting.push(call) : state.request;
    for (const call of state.waiting.splice(0)) requestAnimationFrame(call);
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}, hidden);

// How many colours the page shows.
export const coloursOf = async (page) => page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    return new Set(new Uint32Array(pen.getImageData(0, 0, picture.width, picture.height).data.buffer)).size;
}, [...await page.screenshot()]);

// What IndexedDB holds: each path's bytes, as text.
export const storedFiles = (page) => page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => request.onsuccess = () => resolve(request.result));
    const database = await result(indexedDB.open('undercrust-1')), files = database.transaction('files').objectStore('files');
    const [paths, records] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
    database.close();
    return Object.fromEntries(paths.map((path, i) => [path.replace('/profile/', ''), new TextDecoder().decode(records[i].bytes)]));
});
