// What a browser keeps, on a static host.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, afterEach, test} from 'node:test';
import * as rig from './rig.js';

const {click, newVisitor, openTab, press, reach, startStaticHost, storedFiles, until} = rig;
afterEach(rig.cleanUp);
after(rig.closeBrowser);

const DOWNLOAD = [240, 224];

const settingsOf = async (page) => JSON.parse((await storedFiles(page))['settings.json']);

async function toggleShake(page) {
    await reach(page, 'title');
    await press(page, ...Array(5).fill('ArrowRight'), 'Enter');
    await reach(page, 'settings');
    await press(page, ...Array(4).fill('ArrowDown'), 'Enter');
}

test('a setting and the key survive a crash', async () => {
    const host = await startStaticHost(), visitor = await newVisitor(), page = await openTab(visitor, host.page);
    await toggleShake(page);
    await until('it is stored with the screen still open', async () => !(await settingsOf(page)).shake);
    const key = (await storedFiles(page))['player.key'];
    const crashed = page.waitForEvent('crash');
    (await visitor.newCDPSession(page)).send('Page.crash').catch(() => {}); // it is never answered
    await crashed;
    const again = await openTab(visitor, host.page);
    await toggleShake(again);
    await until('it is turned back', async () => (await settingsOf(again)).shake);
    assert.equal((await storedFiles(again))['player.key'], key);
});

test('a second tab takes over from a menu, asks before it ends a game, and the first stores no more', async () => {
    const host = await startStaticHost(), visitor = await newVisitor(), first = await openTab(visitor, host.page);
    await toggleShake(first);
    const second = await openTab(visitor, `${host.page}?level=chamber`);
    await reach(second, 'play');
    await first.getByText('The game has moved to another tab.').waitFor();
    await first.keyboard.press('Enter');
    assert.equal((await settingsOf(second)).shake, false);

    await first.getByRole('button', {name: 'Play here'}).click();
    const instead = first.getByRole('button', {name: 'Play here instead'});
    await instead.waitFor();
    assert.notEqual(await rig.screenOf(second), 'stopped');
    await instead.click();
    await reach(first, 'title');
    await reach(second, 'stopped');
    const files = await storedFiles(first);
    assert.match(files['server/undercrust.db'], /^SQLite format 3/);
    assert.equal((await settingsOf(first)).shake, false);
});

test('storage that is refused, or full, is said to be, and what waited is stored once there is room', async () => {
    const host = await startStaticHost(), refusing = await newVisitor();
    await refusing.addInitScript(() => indexedDB.open = () => { throw new DOMException('', 'SecurityError'); });
    const refused = await openTab(refusing, `${host.page}?level=chamber`);
    await reach(refused, 'play');
    assert.match(await refused.getByRole('alert').textContent(), /refuses to store anything \(SecurityError\)/);
    await refusing.close();

    const visitor = await newVisitor(), page = await openTab(visitor, host.page);
    await reach(page, 'title');
    await page.evaluate(() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...given) {
            if (window.full) throw new DOMException('', 'QuotaExceededError');
            return put.apply(this, given);
        };
        window.full = true;
    });
    await toggleShake(page);
    await page.getByText('not storing your progress (QuotaExceededError)').waitFor();
    assert.equal((await settingsOf(page)).shake, true);
    await page.evaluate(() => window.full = false);
    await page.getByRole('alert').waitFor({state: 'hidden'});
    assert.equal((await settingsOf(page)).shake, false);
});

test('the editor opens a file, solves it, keeps unsaved work through a closed tab, and downloads it for solo play', async () => {
    const host = await startStaticHost(), visitor = await newVisitor(), level = path.join(rig.ROOT, 'assets/tiled/starter-race.tmx');
    const openEditor = async () => {
        const page = await openTab(visitor, host.page);
        await reach(page, 'title');
        await press(page, ...Array(4).fill('ArrowRight'), 'Enter');
        await reach(page, 'editor');
        return page;
    };
    const first = await openEditor();
    const [chooser] = await Promise.all([first.waitForEvent('filechooser'), click(first, 240, 55)]);
    await chooser.setFiles(level);
    await until('it is stored', async () => (await storedFiles(first))['levels/starter-race.tmx']);
    const [worker] = await Promise.all([first.waitForEvent('worker'), press(first, 'F7')]);
    await new Promise((ended) => worker.on('close', ended));
    await click(first, 300, 100);
    await until('the work is stored', async () => Object.keys(await storedFiles(first)).some((name) => /^autosave.*tmx$/.test(name)));
    await first.close();

    const page = await openEditor();
    await click(page, 240, 76);
    await press(page, 'Escape');
    const [download] = await Promise.all([page.waitForEvent('download'), click(page, ...DOWNLOAD)]);
    const saved = path.join(rig.temporaryFolder(), download.suggestedFilename());
    await download.saveAs(saved);
    assert.equal(path.basename(saved), 'starter-race.tmx');
    assert.equal(rig.tool('level', 'check', saved).solid, rig.tool('level', 'check', level).solid + 1);

    await page.goto(`${host.page}?level=starter-race`);
    await rig.runDash(page);
    await until('the run is stored', async () => (await storedFiles(page))['career/bests.json']?.includes('starter-race'));
});

test('it plays offline once it has been visited, and a new release replaces the kept one', async () => {
    const host = await startStaticHost(), page = await openTab(await rig.newResident(), host.page);
    const kept = () => page.evaluate(async () => navigator.serviceWorker.controller && String(await caches.keys()));
    await reach(page, 'title');
    await press(page, 'a');
    const old = await until('it is kept', kept);
    const {installabilityErrors} = await (await page.context().newCDPSession(page)).send('Page.getInstallabilityErrors');
    assert.deepEqual(installabilityErrors, []);

    host.folder = rig.temporaryFolder();
    const renamed = (text) => text.replace(/\bmain\.\w+\.js/g, 'main.newer.js');
    for (const name of fs.readdirSync(rig.PLAY_FOLDER)) fs.copyFileSync(path.join(rig.PLAY_FOLDER, name), path.join(host.folder, renamed(name)));
    for (const [name, from, to] of [['index.html', 'lang="en"', 'lang="en-GB"'], ['worker.js', "PREFIX + '", "PREFIX + 'newer"]])
        fs.writeFileSync(path.join(host.folder, name), renamed(fs.readFileSync(path.join(host.folder, name), 'utf8').replace(from, to)));
    await page.reload();
    assert.equal(await page.locator('html').getAttribute('lang'), 'en-GB');
    await reach(page, 'title');
    await press(page, 'a');
    await until('the new one alone is kept', async () => ![old, null].includes(await kept()) && !(await kept()).includes(','));

    host.stop();
    await page.goto(`${host.page}?level=descent`);
    await reach(page, 'play');
    assert.equal(await page.locator('html').getAttribute('lang'), 'en-GB');
    await until('the floor is drawn', async () => await rig.coloursOf(page) > 1000);
    assert.equal(await page.getByRole('alert').count(), 0);
});
