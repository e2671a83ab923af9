// A level's way from the editor in one browser to a player in another.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, afterEach, test} from 'node:test';
import * as rig from './rig.js';

const {click, frames, newVisitor, openTab, press, reach, runDash, startServer, storedFiles, until} = rig;
afterEach(rig.cleanUp);
after(rig.closeBrowser);

const OPEN_A_FILE = [240, 55], PUBLISH = [240, 204];

async function publishDash(page) {
    await reach(page, 'rooms');
    await press(page, 'Escape');
    await reach(page, 'title');
    await press(page, ...Array(4).fill('ArrowRight'), 'Enter');
    await reach(page, 'editor');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, ...OPEN_A_FILE)]);
    await chooser.setFiles(path.join(rig.ROOT, 'tests/browser/levels/dash.tmx'));
    await until('it is stored', async () => (await storedFiles(page))['levels/dash.tmx']);
    await press(page, 'Escape');
    await click(page, ...PUBLISH);
    await reach(page, 'publishing');
    await press(page, 'Enter');
    await runDash(page);
    await reach(page, 'publishing');
    await rig.sleep(1000); // for the keys of play to rest
    await press(page, 'Enter');
}

test('a level is published from a browser, and its link plays it in another, which downloads its data', async () => {
    const server = await startServer(), permissions = ['clipboard-read', 'clipboard-write'];
    const author = await openTab(await newVisitor({permissions}), `${server.site}play/?name=Odile`);
    await publishDash(author);
    await until('it is published', () => /Odile published/.test(server.child.said));
    await reach(author, 'publishing');
    await frames(author, 4);
    await press(author, 'ArrowRight', 'Enter');
    const link = await until('the link is copied', () => author.evaluate(() => navigator.clipboard.readText()));
    assert.match(link, /\/play\/\?level=[A-Z0-9]{8}\b/);
    await author.close();

    const player = await openTab(await newVisitor(), `${link}&name=Rival`), code = new URL(link).searchParams.get('level');
    await runDash(player);
    await until('the run is on its board', async () => JSON.stringify(await server.api(`boards?level=${code}`)).includes('Rival'));
    await rig.sleep(2000);
    await press(player, 't');
    await reach(player, 'chat');
    await player.keyboard.type('/export', {delay: 50});
    const [download] = await Promise.all([player.waitForEvent('download'), press(player, 'Enter')]);
    assert.equal(download.suggestedFilename(), 'undercrust-my-data.json');
    assert.match(fs.readFileSync(await download.path(), 'utf8'), /Rival/);
});
