// A worker that gives a hidden tab its frames, as many as a minimised window has.
setInterval(() => postMessage(0), 50);
