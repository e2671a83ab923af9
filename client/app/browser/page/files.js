// The player's own files, in and out through the browser.
import {warn} from './notices.js';

const MAX_BYTES = 64 << 20;

let game;

export function attach(made) {
    game = made;
}

// "name.tmx", "name-2.tmx" and so on.
function freePath(folder, name) {
    let path = `${folder}/${name}`;
    for (let number = 2; game.FS.analyzePath(path).exists; number++) path = `${folder}/${name.replace(/(\.[^.]*)?$/, `-${number}$1`)}`;
    return path;
}

// Files that are chosen together may name each other, so they keep their names, in a folder of their own.
async function take(files, folder) {
    const large = files.find((file) => file.size > MAX_BYTES);
    if (large) return warn(`${large.name} is over the limit of ${MAX_BYTES >> 20} MB.`);
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    if (files.length > 1) folder = freePath(folder, files[0].name.replace(/\.[^.]*$/, ''));
    game.FS.mkdirTree(folder);
    const paths = files.map((file) => freePath(folder, file.name.replace(/^\.+/, '')));
    paths.forEach((path, i) => game.FS.writeFile(path, new Uint8Array(contents[i])));
    for (const path of paths) game.ccall('game_drop_file', null, ['string'], [path]);
}

export function pickFiles(folder, extensions) {
    const input = Object.assign(document.createElement('input'), {type: 'file', accept: extensions, multiple: extensions.includes(',')});
    input.onchange = () => take([...input.files], folder).catch((fault) => warn(`That file cannot be read: ${fault.message}`));
    input.click();
}

export function download(path) {
    const href = URL.createObjectURL(new Blob([game.FS.readFile(path)], {type: 'application/octet-stream'}));
    Object.assign(document.createElement('a'), {href, download: path.slice(path.lastIndexOf('/') + 1)}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}
