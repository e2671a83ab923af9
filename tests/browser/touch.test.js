// A phone, with real touch events and the real clock.
import assert from 'node:assert/strict';
import {after, afterEach, test} from 'node:test';
import {fingersOn} from './fingers.js';
import * as rig from './rig.js';

const {frames, newVisitor, openTab, reach, until} = rig;
afterEach(rig.cleanUp);
after(rig.closeBrowser);

const SMALL_PHONE = {...rig.PHONE, viewport: {width: 667, height: 375}, deviceScaleFactor: 2};
const STICK = [100, 280], JUMP = [615, 300], CHAT = [517, 27], MENU = [637, 27], RESUME = [333, 103];
const fieldHasFocus = (page) => page.evaluate(() => document.activeElement.id === 'field');

async function inARace() {
    const server = await rig.startServer();
    const page = await openTab(await newVisitor(SMALL_PHONE), `${server.site}play?level=dash&name=Pouce`);
    await reach(page, 'play');
    return {server, page, fingers: await fingersOn(page)};
}

test('the front page shows Play without scrolling, however the phone is held', async () => {
    const page = await openTab(await newVisitor(SMALL_PHONE), (await rig.startServer()).site);
    for (const [width, height] of [[667, 375], [844, 390], [375, 667]]) {
        await page.setViewportSize({width, height});
        const play = await page.locator('.welcome .go').boundingBox();
        assert.ok(play.y + play.height / 2 < height, `at ${width} by ${height} it is ${play.y} down`);
    }
});

test('two thumbs run and jump to a ranked finish', async () => {
    const {server, page, fingers} = await inARace();
    await fingers.put(0, STICK);
    await fingers.put(0, [STICK[0] + 20, STICK[1]]);
    await until('the race is over', async () => {
        await fingers.put(1, JUMP);
        await rig.sleep(400);
        await fingers.lift(1);
        return await rig.screenOf(page) !== 'play';
    });
    await until('it is on the board', async () => JSON.stringify(await server.api('boards?level=dash')).includes('Pouce'));
});

test('chat brings up the keyboard, and a touch that is cancelled presses nothing', async () => {
    const {page, fingers} = await inARace();
    await fingers.tap(CHAT);
    await reach(page, 'chat');
    await until('the field has the focus', () => fieldHasFocus(page));
    await page.keyboard.press('Enter');
    await reach(page, 'play');

    await fingers.tap(MENU);
    await reach(page, 'pause');
    await fingers.put(0, RESUME);
    await frames(page, 4);
    await fingers.cancel();
    await frames(page, 4);
    assert.equal(await rig.screenOf(page), 'pause');
    await fingers.tap(RESUME);
    await reach(page, 'play');
});
