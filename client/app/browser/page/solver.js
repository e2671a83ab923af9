// A worker that solves one level. It posts its progress as numbers, and then its answer; -1 where it has none.
import createGame from './game.js';

onmessage = async ({data: {level, aim}}) => {
    try {
        const game = await createGame({locateFile: () => './game.wasm'});
        const copy = game._malloc(level.length);
        game.HEAPU8.set(level, copy);
        game._game_solve(copy, level.length, aim);
    } catch {
        postMessage(-1);
    }
};
