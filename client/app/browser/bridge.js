// The page_ functions of page.h, as Emscripten links them. Each turns pointers into values, and calls `Module.page`.
mergeInto(LibraryManager.library, {
    // In place of Emscripten's. SDL sizes the canvas by the first, and calls the second, which waits for the GPU, at each change of target.
    emscripten_get_device_pixel_ratio: function () { return Module.page.pixelRatio(); },
    emscripten_glCheckFramebufferStatus: function () { return GLctx.FRAMEBUFFER_COMPLETE; },

    page_fail__deps: ['$dynCall'], // which SDL's sound uses without saying so
    page_fail: function (why) { Module.page.fail(UTF8ToString(why)); },
    page_show_state: function (screen, inGame, typing) { Module.page.showState(UTF8ToString(screen), !!inGame, !!typing); },
    page_profile_is_new: function () { return Module.page.profileIsNew; },
    page_is_touched: function () { return matchMedia('(pointer: coarse)').matches; },
    page_send_for: function (path) { Module.page.sendFor(UTF8ToString(path)); },

    page_copy: function (text) { Module.page.copy(UTF8ToString(text)); },
    page_place_field: function (x, y, width, height) { Module.page.placeField(x, y, width, height); },
    page_set_fullscreen: function (on) { Module.page.setFullscreen(!!on); },
    page_pick_files: function (folder, extensions) { Module.page.pickFiles(UTF8ToString(folder), UTF8ToString(extensions)); },
    page_download: function (path) { Module.page.download(UTF8ToString(path)); },

    page_spell_address: function (typed, kept, size) { stringToUTF8(Module.page.spellAddress(UTF8ToString(typed)), kept, size); },
    page_link_to: function (address, link, size) { stringToUTF8(Module.page.linkTo(UTF8ToString(address)), link, size); },
    page_is_secure: function () { return location.protocol === 'https:'; },
    page_number_address: function (address) { return Module.page.numberAddress(UTF8ToString(address)); },
    page_dial: function (address) { return Module.page.dial(address); },
    page_hang_up: function (socket) { Module.page.hangUp(socket); },
    page_socket_state: function (socket) { return Module.page.socketState(socket); },
    page_socket_send: function (socket, data, size) { Module.page.send(socket, HEAPU8.subarray(data, data + size)); },
    page_socket_unsent: function (socket) { return Module.page.unsent(socket); },
    page_socket_receive: function (socket, data, size) { return Module.page.receive(socket, HEAPU8.subarray(data, data + size)); },

    page_start_solver: function (level, size, aim) { Module.page.startSolver(HEAPU8.slice(level, level + size), aim); },
    page_solver_percent: function () { return Module.page.solverPercent(); },
    page_finish_solver: function () {
        var answer = Module.page.finishSolver();
        if (!answer) return 0;
        var copy = _malloc(answer.length);
        HEAPU8.set(answer, copy);
        return copy;
    },
    page_report_progress: function (percent) { postMessage(percent); },
    page_report_answer: function (answer, size) { postMessage(HEAPU8.slice(answer, answer + size)); },
});
