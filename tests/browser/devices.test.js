// The screen, the sound, text and gamepads, on a static host.
import assert from 'node:assert/strict';
import {after, afterEach, test} from 'node:test';
import * as rig from './rig.js';

const {coloursOf, newVisitor, openTab, press, reach, startStaticHost, storedFiles, until} = rig;
afterEach(rig.cleanUp);
after(rig.closeBrowser);

const canvasSize = (page) => page.evaluate(() => String([canvas.width, canvas.height]));

test('the picture fills a dense screen, follows a resize, and comes back after its context is lost', async () => {
    const host = await startStaticHost();
    const page = await openTab(await newVisitor({deviceScaleFactor: 2, viewport: {width: 500, height: 280}}), `${host.page}?level=descent`);
    await reach(page, 'play');
    assert.equal(await canvasSize(page), '1000,560');
    await page.setViewportSize({width: 450, height: 250});
    await until('a size between two scales is drawn at the larger', async () => await canvasSize(page) === '972,540');
    await page.setViewportSize({width: 300, height: 170});
    await until('it has followed', async () => await canvasSize(page) === '600,340');
    await until('the floor is drawn', async () => await coloursOf(page) > 1000);
    await page.evaluate(() => (window.loser = canvas.getContext('webgl').getExtension('WEBGL_lose_context')).loseContext());
    await until('it is gone', async () => await coloursOf(page) < 100);
    await page.evaluate(() => window.loser.restoreContext());
    await until('the floor is drawn again', async () => await coloursOf(page) > 1000);
    await reach(page, 'play');
});

test('the keys of play are not the page\'s, F11 fills the screen, and there is sound', async () => {
    const host = await startStaticHost(), visitor = await newVisitor();
    await visitor.addInitScript(() => {
        const connect = AudioNode.prototype.connect;
        AudioNode.prototype.connect = function (to) {
            window.meter = connect.call(this, this.context.createAnalyser());
            return connect.call(this, to);
        };
    });
    const page = await openTab(visitor, `${host.page}?level=paris/01-montmartre`);
    await reach(page, 'play');
    await page.evaluate(() => addEventListener('keydown', (event) => event.defaultPrevented || (window.loose = event.key)));
    await press(page, 'Space', 'ArrowDown', 'ArrowUp', 'ArrowRight', 'Tab');
    assert.equal(await page.evaluate(() => window.loose), undefined);
    await until('something is heard', () => page.evaluate(() => {
        const samples = new Float32Array(2048);
        window.meter.getFloatTimeDomainData(samples);
        return Math.max(...samples) > 0.01;
    }));
    await press(page, 'F11');
    await until('it fills the screen', () => page.evaluate(() => !!document.fullscreenElement));
    await page.evaluate(() => document.exitFullscreen());
    await until('the setting has followed', async () => !JSON.parse((await storedFiles(page))['settings.json']).fullscreen);
});

test('a name is typed by keys, by an input method and by a phone\'s keyboard', async () => {
    const host = await startStaticHost(), visitor = await newVisitor({hasTouch: true});
    const page = await openTab(visitor, `${host.page}?name=Adx`), tools = await visitor.newCDPSession(page);
    await reach(page, 'title');
    await until('the name is asked for', async () => {
        await page.touchscreen.tap(...(await rig.screenOf(page) === 'title' ? [60, 263] : [140, 206]));
        await rig.frames(page, 4);
        return await rig.screenOf(page) === 'popup';
    });
    await until('the page\'s field has the focus', () => page.evaluate(() => document.activeElement.id === 'field'));
    await press(page, 'End');
    await page.evaluate(() => document.execCommand('delete')); // a phone's Backspace is no key
    await press(page, 'a', 'Space');
    for (const text of ['p', 'ぱ', 'ぱん']) await tools.send('Input.imeSetComposition', {text, selectionStart: 1, selectionEnd: 1});
    await page.keyboard.insertText('パン');
    await press(page, 'Enter');
    await reach(page, 'player');
    await until('it is stored', async () => JSON.parse((await storedFiles(page))['settings.json']).name !== 'Adx');
    assert.equal(JSON.parse((await storedFiles(page))['settings.json']).name, 'Ada パン');
});

test('a gamepad works the menus', async () => {
    const host = await startStaticHost(), page = await openTab(await newVisitor(), host.page);
    await reach(page, 'title');
    await page.evaluate(() => {
        const gamepad = {id: 'pad', index: 0, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0],
                         buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
        navigator.getGamepads = () => [gamepad];
        dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad}));
    });
    await rig.frames(page, 2);
    await page.evaluate(() => {
        const [gamepad] = navigator.getGamepads();
        gamepad.buttons[0] = {pressed: true, value: 1};
        gamepad.timestamp++;
    });
    await reach(page, 'story');
});
