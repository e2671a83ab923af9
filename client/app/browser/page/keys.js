// Text and the clipboard. SDL hears keys, but a phone's keyboard, an input method, a dead key and pasting all need a real field.
// An unseen one has the focus while one of the game's has, and its changes are typed into the game.
const field = document.getElementById('field');
const PADDING = ' '.repeat(256); // for a phone's Backspace to delete, where the game's field has text that this one never saw

let game, typing = false, heard = [];

function clear() {
    field.value = PADDING;
    heard = [...PADDING];
}

function passChanges() {
    const now = [...field.value];
    let same = 0;
    while (same < heard.length && heard[same] === now[same]) same++;
    for (let i = same; i < heard.length; i++) game._game_press_backspace();
    for (const letter of now.slice(same)) game.ccall('game_type', null, ['string'], [letter]);
    heard = now;
}

export function setTyping(now) {
    if (now === typing) return;
    typing = now;
    clear();
    if (typing)
        field.focus({preventScroll: true});
    else
        field.blur();
}

export function placeField(left, top, width, height) {
    Object.assign(field.style, {left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px`});
}

// By the one way that also works on a page without HTTPS.
export function copy(text) {
    field.value = text;
    field.focus({preventScroll: true});
    field.select();
    document.execCommand('copy');
    clear();
    if (!typing) field.blur();
}

// Before SDL listens. It would take every key for the game: these are the browser's and the input method's.
export function holdBackBrowsersKeys() {
    addEventListener('keydown', (event) => {
        const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey, letter = event.key?.toLowerCase();
        const pastes = typing && ((shortcut && (letter === 'v' || event.code === 'KeyV')) || (event.shiftKey && event.key === 'Insert'));
        const browsers = event.key === 'F12' || (shortcut && ['r', 'l', 'tab'].includes(letter)) || event.target instanceof HTMLButtonElement;
        if (pastes || browsers || event.isComposing || event.keyCode === 229) event.stopImmediatePropagation();
    }, true);
}

export function attach(made, step) {
    game = made;
    field.addEventListener('input', passChanges);
    // A phone shows its keyboard only from within a touch, so the game must answer that touch at once.
    document.getElementById('canvas').addEventListener('touchend', () => {
        if (document.body.dataset.screen === 'play') return;
        step();
        step();
        if (!typing) return;
        field.blur();
        field.focus();
    });
}
