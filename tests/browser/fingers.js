// Several fingers at once, as Chromium's own touch events. Places are in CSS pixels.
export async function fingersOn(page) {
    const tools = await page.context().newCDPSession(page), down = new Map();
    const send = (type, touchPoints) => tools.send('Input.dispatchTouchEvent', {type, touchPoints});
    const fingers = {
        // It lands there, or slides there if it is down.
        put(id, [x, y]) {
            const type = down.has(id) ? 'touchMove' : 'touchStart';
            return send(type, [...down.set(id, {id, x, y}).values()]);
        },
        async lift(id) {
            const point = down.get(id);
            if (down.delete(id)) await send('touchEnd', [point]);
        },
        async tap(place) {
            await fingers.put(9, place);
            await fingers.lift(9);
        },
        cancel() {
            down.clear();
            return send('touchCancel', []);
        },
    };
    return fingers;
}
