// The service worker, which keeps one release for playing offline. Its list changes with each release, so the browser installs
// it anew. The page itself comes from the network whenever that answers, and names the files of the latest release.
const FILES = [/* deploy/browser/assemble.mjs lists them */];
const PREFIX = `undercrust ${registration.scope} `, CACHE = PREFIX + 'RELEASE';
const PATIENCE_MS = 3000;

addEventListener('install', (event) => event.waitUntil((async () => {
    const cache = await caches.open(CACHE);
    for (const file of FILES) await cache.add(file);
    await cache.add(new Request('./', {cache: 'no-cache'}));
    await skipWaiting();
})()));

addEventListener('activate', (event) => event.waitUntil((async () => {
    for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
    await clients.claim();
})()));

const kept = (request) => caches.match(request, {cacheName: CACHE, ignoreVary: true});

async function page(request) {
    try {
        const answer = await fetch(request.url, {cache: 'no-cache', redirect: 'manual', signal: AbortSignal.timeout(PATIENCE_MS)});
        if (answer.status < 500) return answer;
    } catch {
        // Offline.
    }
    return kept('./');
}

addEventListener('fetch', (event) => {
    const {request} = event;
    if (request.mode === 'navigate')
        event.respondWith(page(request));
    else if (FILES.includes(request.url.slice(registration.scope.length)))
        event.respondWith(kept(request).then((answer) => answer ?? fetch(request)));
});
