// node assemble.mjs BIN FOLDER: makes the browser client's folder from the page, the game's files, and what Emscripten left in BIN.
// Every file but the page, the manifest, the service worker and server.json gets a hash in its name, and may be cached for ever.
import {createHash} from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import zlib from 'node:zlib';

const [bin, folder] = process.argv.slice(2);
const root = fileURLToPath(new URL('../..', import.meta.url));
const SMALL_SHEET_BYTES = 20000;

const made = new Map(); // the bytes of each file of the folder
const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 10);
const read = (...parts) => fs.readFileSync(path.resolve(root, ...parts));

function add(name, bytes) {
    const hashed = name.replace(/\.[^.]*$/, (extension) => `.${hashOf(bytes)}${extension}`);
    made.set(hashed, bytes);
    return hashed;
}

function filesIn(place) {
    return fs.readdirSync(path.join(root, place), {withFileTypes: true})
        .flatMap((entry) => entry.isDirectory() ? filesIn(`${place}/${entry.name}`) : `${place}/${entry.name}`).sort();
}

// ---- The game's files: see page/shipped.js

const inGame = (file) => path.resolve('/undercrust', file);

function pack(files) {
    const contents = files.map((file) => read(file));
    const list = JSON.stringify(files.map((file, i) => [inGame(file), contents[i].length]));
    return zlib.gzipSync(Buffer.concat([Buffer.from(`${list}\n`), ...contents]), {level: 9});
}

const packed = (name, files) => ({url: add(name, pack(files)), paths: files.map(inGame)});
const alone = (file) => ({url: add(path.basename(file), read(file)), paths: [inGame(file)]});

const sprites = filesIn('assets/sprites'), pictures = sprites.filter((file) => file.endsWith('.png'));
const large = pictures.filter((file) => read(file).length > SMALL_SHEET_BYTES);
const landmarks = pictures.filter((file) => file.includes('/landmark_') && !large.includes(file));
const themes = [...new Set(landmarks.map((file) => file.match(/_[a-z]+\.png$/)[0]))];
const fonts = read(bin, '../CMakeCache.txt').toString().match(/(?<=^UNIFONT\w*_PATH:FILEPATH=).*/gm);
const later = [
    packed('effects.bin', filesIn('assets/audio/effects')),
    ...themes.map((theme) => packed('landmarks.bin', landmarks.filter((file) => file.endsWith(theme)))),
    ...large.map(alone),
    ...[...filesIn('assets/audio/music'), ...fonts].map((file) => ({...alone(file), onDemand: true})),
];
const first = [
    ...sprites.filter((file) => !large.includes(file) && !landmarks.includes(file)), ...filesIn('assets/fonts'), 'assets/title.run',
    ...filesIn('assets/tiled').filter((file) => /\.(tsx|tx)$/.test(file)), ...filesIn('levels').filter((file) => !file.endsWith('.txt')),
];

// ---- The page

const OTHERS = {
    'game.js': () => read(bin, 'game.js'),
    'game.wasm': () => read(bin, 'game.wasm'),
    'first.bin': () => pack(first),
    'later.js': () => Buffer.from(`export const LATER = ${JSON.stringify(later)};\n`),
    'icon.png': () => read('assets/icon.png'),
    'logo.png': () => read('assets/web/logo.png'),
};
const names = new Map();

// A file of page/, with each "./NAME" in it published and given its name.
function linked(name) {
    return read('client/app/browser/page', name).toString().replace(/(?<=["']\.\/)[a-z]+\.[a-z]+(?=["'])/g, publish);
}

function publish(name) {
    if (name === 'manifest.webmanifest') return made.set(name, Buffer.from(linked(name))) && name;
    if (!names.has(name)) names.set(name, add(name, OTHERS[name]?.() ?? Buffer.from(linked(name))));
    return names.get(name);
}

// Naming the modules saves the round trips of finding one from another.
const index = linked('index.html');
const modules = [...names].filter(([name]) => name.endsWith('.js') && !['metronome.js', 'solver.js'].includes(name));
const preloads = modules.map(([, hashed]) => `<link rel="modulepreload" href="./${hashed}">\n`).join('');
const listed = JSON.stringify([...made.keys()]);
made.set('index.html', Buffer.from(index.replace('</head>', `${preloads}</head>`)));
made.set('worker.js', Buffer.from(linked('worker.js').replace(/\[\/\*.*\*\/\]/, listed).replace('RELEASE', hashOf(listed + index))));
made.set('server.json', Buffer.from('null\n'));

// ---- The folder. The page goes in after all that it names, so a server may be serving it meanwhile.

const ENCODINGS = {
    '.gz': (bytes) => zlib.gzipSync(bytes, {level: 9}),
    '.br': (bytes) => zlib.brotliCompressSync(bytes, {params: {[zlib.constants.BROTLI_PARAM_QUALITY]: 9}}),
};
const kept = new Set();

function write(name, make) {
    const file = path.join(folder, name), isHashed = /\.[\da-f]{10}\./.test(name);
    kept.add(name);
    if (isHashed && fs.existsSync(file)) return;
    fs.writeFileSync(`${file}.tmp`, make());
    fs.renameSync(`${file}.tmp`, file);
}

fs.mkdirSync(folder, {recursive: true});
for (const [name, bytes] of made) {
    write(name, () => bytes);
    if (/^game\.|\.[ot]tf$/.test(name)) for (const [suffix, encode] of Object.entries(ENCODINGS)) write(name + suffix, () => encode(bytes));
}
for (const name of fs.readdirSync(folder)) if (!kept.has(name)) fs.rmSync(path.join(folder, name));
console.error(`The browser client is in ${folder}`);
