// The editor's search for a route, which solver.js runs in a worker.
let worker, percent, answer;

export function startSolver(level, aim) {
    percent = 0;
    answer = null;
    worker = new Worker('./solver.js', {type: 'module'});
    worker.onmessage = ({data}) => [percent, answer] = typeof data === 'number' ? [data, null] : [-1, data];
    worker.onerror = () => percent = -1;
    worker.postMessage({level, aim});
}

export const solverPercent = () => percent;

export function finishSolver() {
    worker.terminate();
    return answer;
}
