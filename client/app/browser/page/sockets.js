// Servers' addresses, and WebSockets to them. An address is spelled "HOST:PORT" for a plain site at the root of its host, and
// otherwise as the link to the site with "ws" for "http".
const USUAL_PORT = 27450, ASKING_MS = 10000;
const [OPENING, OPEN, CLOSED] = [0, 1, 2]; // LineState
const MAX_WAITING = 20000; // messages that the game has not taken

let ownServer; // the one that served this page
const addresses = [], sockets = new Map();
let lastSocket = 0;

const isLoopback = (host) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(host);

function siteOf(typed) {
    const text = typed.replace(/^[\s"'`<(“”„‘’«]+|[\s"'`>),.;!“”‘’»]+$/g, '');
    const isLink = text.includes('://');
    const site = new URL(isLink ? text.replace(/^http/i, 'ws') : `ws://${/^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(text) ? `[${text}]` : text}`);
    if (!/^wss?:$/.test(site.protocol)) throw new TypeError('not a site');
    if (!isLink && location.protocol === 'https:' && !isLoopback(site.hostname))
        site.protocol = 'wss:';
    else if (!isLink && !/:\d+(\/|$)/.test(text))
        site.port = USUAL_PORT;
    site.pathname = site.pathname.replace(/(\/(play(\/[^/]*)?|boards|players?|socket)?)?$/, '/');
    return site;
}

export function spellAddress(typed) {
    try {
        const site = siteOf(typed), whole = `${site.protocol}//${site.host}${site.pathname}`;
        return siteOf(site.host).href === whole ? site.host : whole;
    } catch {
        return '';
    }
}

// The server to join: the link's, or the one that served the page. A static host has none. Nor has a page that is offline, unless
// its link is of use only with one: then the game says that it does not answer.
export async function findServer(query) {
    const served = await fetch('server.json', {signal: AbortSignal.timeout(ASKING_MS), cache: 'no-store'})
        .then((answer) => answer.status === 404 ? null : answer.json())
        .catch(() => ['room', 'run', 'ghost'].some((part) => query.has(part)) && !query.has('server'));
    if (served) ownServer = spellAddress(new URL('..', location).href);
    return query.get('server') || ownServer;
}

export function linkTo(address) {
    const link = new URL('.', location);
    if (address !== ownServer) link.searchParams.set('server', address);
    return link.href;
}

export function numberAddress(address) {
    if (!addresses.includes(address)) addresses.push(address);
    return addresses.indexOf(address);
}

export function dial(address) {
    const line = {waiting: []};
    sockets.set(++lastSocket, line);
    try {
        line.socket = new WebSocket(new URL('socket', siteOf(addresses[address])));
        line.socket.binaryType = 'arraybuffer';
        line.socket.onmessage = ({data}) => {
            if (data instanceof ArrayBuffer && line.waiting.length < MAX_WAITING)
                line.waiting.push(new Uint8Array(data));
            else
                line.socket.close();
        };
    } catch {
        // A page with HTTPS may not dial a site without.
    }
    return lastSocket;
}

export function hangUp(number) {
    sockets.get(number).socket?.close();
    sockets.delete(number);
}

export function hangUpAll() {
    for (const {socket} of sockets.values()) socket?.close();
}

export function socketState(number) {
    const state = sockets.get(number).socket?.readyState;
    return state === WebSocket.CONNECTING ? OPENING : state === WebSocket.OPEN ? OPEN : CLOSED;
}

export function send(number, bytes) {
    if (socketState(number) === OPEN) sockets.get(number).socket.send(bytes);
}

export const unsent = (number) => sockets.get(number).socket?.bufferedAmount ?? 0;

export function receive(number, room) {
    const {socket, waiting} = sockets.get(number), message = waiting.shift();
    if (message?.length > room.length) socket.close();
    if (!message || message.length > room.length) return -1;
    room.set(message);
    return message.length;
}
