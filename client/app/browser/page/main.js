// Starts the game with the flags that the link gives, and runs its frames. Each module below does some of page.h.
import createGame from './game.js';
import * as files from './files.js';
import * as keys from './keys.js';
import {cover, uncover} from './notices.js';
import * as screen from './screen.js';
import * as shipped from './shipped.js';
import * as sockets from './sockets.js';
import * as solver from './solving.js';
import * as storage from './storage.js';

const PARTS_OF_A_LINK = ['level', 'room', 'name', 'mode', 'seed', 'run', 'ghost'];

let game, stopped = false, inGame = false;

function stop(text, label, pressed = () => location.reload()) {
    if (stopped) return;
    stopped = true;
    sockets.hangUpAll();
    game?.SDL2.audioContext?.close();
    document.body.dataset.screen = 'stopped';
    cover(text, label, pressed);
}

function fail(why) {
    const sentence = why.replace(/(^|\s)--/g, '$1').replace(/\.?$/, '.');
    if (location.search && !document.body.dataset.screen)
        stop(`This link does not work: ${sentence}`, 'Play without it', () => location.search = '');
    else
        stop(`The game has stopped: ${sentence}`, 'Start again');
}

function showState(name, playing, typing) {
    if (document.body.dataset.screen !== name) document.body.dataset.screen = name;
    inGame = playing;
    keys.setTyping(typing);
}

function step() {
    if (stopped) return;
    try {
        game._game_step();
    } catch (fault) {
        fail(String(fault));
        throw fault;
    }
    storage.keepChanges();
}

function runFrames() {
    const frame = () => {
        requestAnimationFrame(frame);
        step();
    };
    frame();
    // A hidden tab gets no frames, and its own timers slow to one a minute. A worker's do not.
    new Worker('./metronome.js').onmessage = () => document.hidden && step();
    document.addEventListener('visibilitychange', step);
}

function flagsOf(query, server) {
    const flags = PARTS_OF_A_LINK.filter((part) => query.get(part)).map((part) => `--${part}=${query.get(part)}`);
    return [`--profile=${storage.FOLDER}`, ...flags, ...(server ? [`--connect=${server}`] : [])];
}

async function fetchTheRest() {
    await shipped.fetchTheRest();
    // A browser may put off looking for a newer worker, but takes one of another address at once. This file's name is the release's.
    navigator.serviceWorker?.register(`worker.js?${import.meta.url.split('/').pop()}`).catch(console.warn);
}

async function start() {
    const query = new URLSearchParams(location.search);
    const page = {fail, showState, ...files, ...keys, ...screen, ...shipped, ...sockets, ...solver};
    const [made, first, kept, server] = await Promise.all([
        createGame({page, canvas: screen.canvas, SDL2: {audioContext: screen.createAudio()}, locateFile: () => './game.wasm'}),
        shipped.fetchFirst(),
        storage.open(() => inGame, () => stop('The game has moved to another tab.', 'Play here')),
        sockets.findServer(query),
    ]);
    game = made;
    page.profileIsNew = kept.length === 0;
    shipped.attach(game, first);
    storage.attach(game, kept);
    files.attach(game);
    screen.attach(game);
    keys.holdBackBrowsersKeys();
    game.callMain(flagsOf(query, server));
    if (stopped) return;
    keys.attach(game, step);
    runFrames();
    uncover();
    fetchTheRest();
}

start().catch((fault) => {
    stop(`The game could not start: ${fault.message ?? fault}`, 'Try again');
    throw fault;
});
