// All that passes between the game and its web page. bridge.js hands each page_ call to a module in page/,
// and those call the game_ functions. Texts and bytes are lent for the length of a call.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// ---- Asked of the page

// A link or a start-up that has failed.
void page_fail(const char *why);
// After each frame. `screen` is the top screen's name, or "play".
void page_show_state(const char *screen, bool in_game, bool typing);
bool page_profile_is_new(void);
// Whether fingers are the device's usual pointer, as on a phone.
bool page_is_touched(void);
void page_send_for(const char *path);

void page_copy(const char *text);
// In CSS pixels.
void page_place_field(int x, int y, int width, int height);
void page_set_fullscreen(bool on);
void page_pick_files(const char *folder, const char *extensions);
void page_download(const char *path);

// The spelling of an address that is kept, or "" for what is no address.
void page_spell_address(const char *typed, char *kept, size_t size);
// A link to this page that joins that server.
void page_link_to(const char *address, char *link, size_t size);
bool page_is_secure(void);
// A number for that address, which page_dial() takes.
uint16_t page_number_address(const char *address);
// Gives a number for the socket, which is never 0.
int32_t page_dial(uint16_t address);
void page_hang_up(int32_t socket);
int32_t page_socket_state(int32_t socket); // a LineState
void page_socket_send(int32_t socket, const uint8_t *data, size_t size);
size_t page_socket_unsent(int32_t socket);
// Gives the size of the next message, or -1. One that does not fit closes the socket.
int32_t page_socket_receive(int32_t socket, uint8_t *data, size_t size);

// A worker runs game_solve() on a packed level, and gives its answer back. There is one at a time.
void page_start_solver(const uint8_t *level, size_t size, int32_t aim);
int32_t page_solver_percent(void); // -1 once it has ended
// Ends it. Gives the answer, which the caller frees, or NULL.
void *page_finish_solver(void);
// In the worker.
void page_report_progress(int32_t percent);
void page_report_answer(const void *answer, size_t size);

// ---- Asked of the game

void game_step(void);
void game_type(const char *text);
void game_press_backspace(void);
void game_drop_file(const char *path);
void game_redraw(bool device_was_lost);
void game_leave_fullscreen(void);
// The system has taken a finger for itself.
void game_cancel_tap(void);
void game_solve(const uint8_t *level, size_t size, int32_t aim);
