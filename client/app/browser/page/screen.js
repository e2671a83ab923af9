// The canvas, the full screen and the sound's device.
export const canvas = document.getElementById('canvas');
const AUDIO_RATE = 44100;

let fullscreen = false;

// The game scales by whole pixels, and shows at most 640 × 360 of them (client/view/canvas.h). Where that would leave wide
// borders, or not fit, it is drawn at the next scale and the browser shrinks it: 900 × 500 is drawn as 972 × 540.
export function pixelRatio() {
    const {width, height} = canvas.getBoundingClientRect();
    const fit = Math.min(width / 480, height / 270) * devicePixelRatio, scale = Math.floor(fit);
    const shrunk = fit > 0 && fit > scale && Math.max(width / 640, height / 360) * devicePixelRatio > scale * 1.1;
    canvas.style.imageRendering = shrunk ? 'auto' : '';
    return devicePixelRatio * (shrunk ? (scale + 1.001) / fit : 1);
}

// A browser allows sound and the full screen only after a press.
function onPress(act) {
    for (const type of ['keydown', 'pointerup', 'touchend']) addEventListener(type, act, true);
}

// At the game's own rate, so that the browser resamples it and SDL need not.
export function createAudio() {
    const audio = new AudioContext({sampleRate: AUDIO_RATE});
    const follow = () => audio.state === 'closed' || (document.hidden ? audio.suspend() : audio.resume());
    onPress(follow);
    document.addEventListener('visibilitychange', follow);
    return audio;
}

async function followFullscreen() {
    if (fullscreen === !!document.fullscreenElement) return;
    if (!fullscreen) return document.exitFullscreen();
    try {
        await document.documentElement.requestFullscreen({navigationUI: 'hide'});
        await navigator.keyboard?.lock(['Escape']); // it pauses; held, it still leaves
        await window.screen.orientation.lock('landscape');
    } catch {
        // The next press tries again, and only some devices can lock.
    }
}

export function setFullscreen(on) {
    fullscreen = on;
    followFullscreen();
}

export function attach(game) {
    onPress(followFullscreen);
    document.addEventListener('fullscreenchange', () => {
        if (document.fullscreenElement || !fullscreen) return;
        fullscreen = false;
        game._game_leave_fullscreen();
    });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('touchcancel', () => game._game_cancel_tap()); // SDL tells it as a lift
    canvas.addEventListener('mousedown', () => focus()); // in a frame, keys go elsewhere until then
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault()); // which asks for it back
    canvas.addEventListener('webglcontextrestored', () => game._game_redraw(true));
}
