// node bench.js: the browser client's figures, in Chromium against a server on loopback. Run tests/browser/run first.
import fs from 'node:fs';
import * as rig from './rig.js';

const RACE = 'paris/01-montmartre', WINDOW = {viewport: {width: 1280, height: 720}};
const MBIT_20 = {offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: 5e6 / 8};
const quantile = (values, share) => values.sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

// From a cold link until the server has been sent a run's first inputs. With gzip, which is all that plain HTTP gets.
async function coldStart(server) {
    const visitor = await rig.newVisitor({...WINDOW, extraHTTPHeaders: {'Accept-Encoding': 'gzip'}}), page = await visitor.newPage();
    const tools = await visitor.newCDPSession(page);
    let bytes = 0;
    tools.on('Network.loadingFinished', ({encodedDataLength}) => bytes += encodedDataLength);
    tools.on('Network.webSocketFrameReceived', ({response}) => bytes += response.payloadData.length * 3 / 4);
    await tools.send('Network.enable');
    await tools.send('Network.emulateNetworkConditions', MBIT_20);
    const inputs = async () => Number((await (await fetch(`${server.site}metrics`)).text()).match(/^undercrust_inputs_total (\d+)/m)[1]);
    const before = await inputs(), began = performance.now();
    await page.goto(`${server.site}play?level=${RACE}`);
    await page.waitForFunction(() => document.body.dataset.screen === 'play');
    await page.waitForFunction(() => performance.getEntriesByType('resource').some(({name}) => name.includes('paris_morning')));
    await page.keyboard.down('ArrowRight');
    while (await inputs() === before) await rig.sleep(10);
    console.log(`cold link to moving: ${((performance.now() - began) / 1000).toFixed(2)} s, ${(bytes / 1e6).toFixed(2)} MB`);
    await visitor.close();
}

// The proportional set size of the page's process.
async function megabytesOf(visitor) {
    const {processInfo} = await (await visitor.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const sizeOf = ({id}) => Number(fs.readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').match(/^Pss: +(\d+)/m)[1]) / 1000;
    return Math.max(...processInfo.filter(({type}) => type === 'renderer').map(sizeOf)).toFixed(0);
}

// The time that the page's thread spends in each frame's callback, once all has come.
async function frameWork(what, link, joined) {
    const visitor = await rig.newVisitor(WINDOW);
    await visitor.addInitScript(() => {
        const request = requestAnimationFrame;
        window.works = [];
        window.requestAnimationFrame = (call) => request((time) => {
            const began = performance.now();
            call(time);
            window.works.push(performance.now() - began);
        });
    });
    const page = await rig.openTab(visitor, link);
    await rig.reach(page, 'play');
    await rig.press(page, 'ArrowRight');
    await rig.frames(page, 400); // an effect is decoded in each
    await joined();
    await page.keyboard.down('ArrowRight');
    await page.evaluate(() => window.works = []);
    await rig.sleep(10000);
    const works = await page.evaluate(() => window.works), [median, worst] = [0.5, 0.99].map((share) => quantile(works, share).toFixed(1));
    console.log(`${what}: ${median} ms a frame, ${worst} ms at the 99th percentile, of ${works.length}; ${await megabytesOf(visitor)} MB`);
    if (process.argv[2]) await page.screenshot({path: `${process.argv[2]}/${what}.png`});
    await visitor.close();
}

const server = await rig.startServer('--rank-bots');
const bots = (level, count) => async () => {
    rig.run('undercrust-tool', ['bots', '--connect', server.address, '--level', level, '--room', count, '--count', count, '--seconds', '15']);
    await rig.sleep(2000);
};
try {
    for (let i = 0; i < 3; i++) await coldStart(server);
    await frameWork('64 racers', `${server.site}play?level=${RACE}&room=63`, bots(RACE, 63));
    await frameWork('a lit dungeon', `${server.site}play?level=descent&room=3`, bots('descent', 3));
    await frameWork('alone', `${(await rig.startStaticHost()).page}?level=descent`, async () => {});
} finally {
    await rig.cleanUp();
    await rig.closeBrowser();
}
