// What the page itself says, over the game or in its place.
const element = (id) => document.getElementById(id);

// Covers the game. With a label, there is a button.
export function cover(text, label, pressed) {
    element('cover').hidden = false;
    element('cover-text').textContent = text;
    Object.assign(element('cover-button'), {hidden: !label, textContent: label, onclick: pressed});
}

export function uncover() {
    element('cover').hidden = true;
}

// It stays until it is pressed, or replaced. Without a text, it goes.
export function warn(text) {
    const warning = element('warning');
    Object.assign(warning, {hidden: !text, textContent: `${text} ✕`, onclick: () => warn('')});
}
