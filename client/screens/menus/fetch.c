// The wait for a run's replay.
#include "client/screens/screens.h"

typedef struct {
    ReplayTaker *take;
    void *context;
} Fetch;

static void frame(Shell *shell, void *state) {
    const Fetch *fetch = state;
    const SessionRequest *request = session_replay_request(shell_session(shell));
    Replay *replay = session_take_replay(shell_session(shell));
    if (!replay && request->state != REQUEST_REFUSED && !waiting_card(&shell->ui, "Fetching the replay"))
        return;
    screen_pop(shell);
    if (replay) fetch->take(shell, fetch->context, replay);
    if (request->state == REQUEST_REFUSED) popup_tell(shell, "No replay", request->why);
}

void fetch_open(Shell *shell, uint64_t run, ReplayTaker *take, void *context) {
    static const ScreenClass CLASS = {
        .name = "fetching", .state_size = sizeof(Fetch), .overlay = true, .frame = frame};
    session_ask_replay(shell_session(shell), run);
    *(Fetch *)screen_push(shell, &CLASS) = (Fetch){take, context};
}
