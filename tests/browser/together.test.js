// A browser on a real server, beside a native player over ENet.
import assert from 'node:assert/strict';
import {after, afterEach, test} from 'node:test';
import * as rig from './rig.js';

const {click, newVisitor, openTab, press, reach, runDash, startServer, storedFiles, until} = rig;
afterEach(rig.cleanUp);
after(rig.closeBrowser);

const INVITE = [240, 148];

const native = (server, level, room) => rig.run('undercrust-tool', ['bots', '--connect', server.address, '--level', level, '--room', room,
                                                                   '--name', 'Natif', '--seconds', '300']);
const namesOn = async (server, level) => (await server.api(`boards?level=${level}`)).rows?.map((row) => row.name).sort() ?? [];
const roomOf = async (server, name) => (await server.api('status')).rooms.find((room) => room.players.includes(name));

test('both finish one race, its record is watched and raced from its row, and a reload keeps the name and the medal', async () => {
    const server = await startServer('--rank-bots'), visitor = await newVisitor();
    const page = await openTab(visitor, `${server.site}play?level=dash&room=lunch&name=Ада`);
    await reach(page, 'play');
    native(server, 'dash', 'lunch');
    await until('they share a room', async () => (await roomOf(server, 'Ада'))?.players.length === 2);
    await runDash(page);
    await until('both are on the board', async () => (await namesOn(server, 'dash')).length === 2);
    assert.match(String(await namesOn(server, 'dash')), /^Natif.*,Ада$/);
    const before = await until('the medal is stored', async () => {
        const files = await storedFiles(page);
        return files['career/bests.json']?.includes('"time_medal": "gold"') && files;
    });

    for (const [link, screen] of [['Watch', 'replay'], ['Race', 'play']]) {
        await page.goto(`${server.site}boards?level=dash`);
        await page.locator('tr', {hasText: 'Ада'}).getByRole('link', {name: link}).click();
        await reach(page, screen);
    }
    await until('she is back under her name, which this link lacks', () => roomOf(server, 'Ада'));
    await page.reload();
    await reach(page, 'play');
    const now = await storedFiles(page);
    for (const file of ['player.key', 'career/bests.json']) assert.equal(now[file], before[file]);

    await page.goto(`${server.site}play?name=Mallory`);
    await reach(page, 'rooms');
    assert.equal(JSON.parse((await storedFiles(page))['settings.json']).name, 'Ада');
});

test('both raid together, and share a rank', async () => {
    const server = await startServer('--rank-bots');
    const page = await openTab(await newVisitor(), `${server.site}play?level=vault&room=cellar&name=Ada`);
    await reach(page, 'play');
    await press(page, 'Escape'); // the world waits for her friend
    native(server, 'vault', 'cellar');
    await until('they share it', async () => (await roomOf(server, 'Ada'))?.players.length === 2);
    await press(page, 'Escape');
    await reach(page, 'play');
    await page.keyboard.down('d');
    await until('both are on the board', async () => (await namesOn(server, 'vault')).length === 2);
    assert.deepEqual((await server.api('boards?level=vault')).rows.map((row) => [row.rank, row.party]), [[1, 2], [1, 2]]);
});

test('a friend follows the copied invite link with no menu', async () => {
    const server = await startServer(), host = await newVisitor({permissions: ['clipboard-read']});
    const page = await openTab(host, `${server.site}play?level=vault&room=${encodeURIComponent('café & co')}&name=Ada`);
    await reach(page, 'play');
    await press(page, 'Escape');
    await reach(page, 'pause');
    const link = await until('the link is copied', async () => {
        await click(page, ...INVITE);
        return page.evaluate(() => navigator.clipboard.readText());
    });
    assert.equal(link, `${server.site}play/?room=caf%C3%A9%20%26%20co`);
    await reach(await openTab(await newVisitor(), link), 'play');
    await until('they share a room', async () => (await roomOf(server, 'Ada'))?.players.length === 2);
});

test('at 144 frames a second a race keeps to real time, and is ranked', async () => {
    const server = await startServer(), visitor = await newVisitor();
    await visitor.addInitScript(() => window.requestAnimationFrame = (call) => setTimeout(call, 1000 / 144));
    await runDash(await openTab(visitor, `${server.site}play?level=dash&name=Vite`));
    await until('it is on the board', async () => String(await namesOn(server, 'dash')) === 'Vite');
});

test('a hidden tab keeps its place for longer than a silent one may', async () => {
    const server = await startServer();
    const page = await openTab(await newVisitor(), `${server.site}play?level=vault&name=Ada`);
    await reach(page, 'play');
    let redialled = 0;
    page.on('websocket', () => redialled++);
    await rig.setHidden(page, true);
    await reach(page, 'pause');
    await rig.sleep(12000);
    assert.ok(await roomOf(server, 'Ada'));
    await rig.setHidden(page, false);
    await press(page, 'Escape');
    await reach(page, 'play');
    assert.equal(redialled, 0);
});

test('a page on a static host joins by a pasted address, and a wrong link says what is wrong', async () => {
    const server = await startServer(), host = await rig.startStaticHost();
    const page = await openTab(await newVisitor({permissions: ['clipboard-read', 'clipboard-write']}), `${host.page}?mode=golf`);
    await page.getByText('This link does not work: mode takes race').waitFor();
    await page.getByRole('button', {name: 'Play without it'}).click();
    await page.waitForURL(/[/?]$/);
    await reach(page, 'title');
    await press(page, 'ArrowRight', 'Enter');
    await reach(page, 'servers');
    await page.evaluate((text) => navigator.clipboard.writeText(text), ` ${server.site}boards?level=dash `);
    await press(page, 'Control+v', 'Enter');
    await reach(page, 'rooms');
    assert.equal(JSON.parse((await storedFiles(page))['settings.json']).servers[0].address, server.address);
});
